//! Attaches each comment to exactly one node, as a leading, trailing or inner comment.

use std::collections::BTreeMap;

use jfront_reader::Span;
use jfront_scanner::{Comment, CommentStyle};

use super::white_space::{find_white_space_end, find_white_space_start, iter_comment_runs};
use crate::storage::{AttachedComments, CommentPlacement};
use crate::{Node, NodeId, NodeKind, Step, Tree, VariableDecl};

/// The text between two adjacent tokens that contains at least one comment, and the outermost nodes next to it.
struct CommentGap<'t> {
    comments: &'t [Comment],
    /// From the end of the previous token to the start of the next token.
    span: Span,
    /// If the gap follows a `,` or `;`, the end of the token before that separator. Otherwise `span.start`.
    end_before_separator: u32,
    /// The outermost node that ends at `span.start`.
    preceding_node: Option<NodeId>,
    /// The outermost node that ends at `end_before_separator`.
    node_before_separator: Option<NodeId>,
    /// The outermost node that starts at `span.end`.
    following_node: Option<NodeId>,
}

pub(super) fn attach_comments(tree: &Tree) -> AttachedComments {
    let text = tree.source.text();
    let mut gaps = collect_gaps(tree);
    assign_adjacent_nodes(tree, &mut gaps);

    let mut attached_comments = AttachedComments::new();
    let mut attach_to_node = |id: NodeId, placement, comments: &[Comment]| {
        if !comments.is_empty() {
            attached_comments.entry((id.to_arena_index(), placement)).or_default().extend(comments);
        }
    };
    // The comments that are neither leading nor trailing, keyed by the start offset of their gap.
    let mut unattached_comments = BTreeMap::new();
    for gap in &gaps {
        let mut remaining = gap.comments;
        if let Some(id) = gap.preceding_node.or(gap.node_before_separator) {
            let trailing = remaining.split_off(..gap.count_trailing_comments(text)).unwrap_or_default();
            attach_to_node(id, CommentPlacement::Trailing, trailing);
        }
        match gap.following_node {
            Some(id) => attach_to_node(id, CommentPlacement::Leading, remaining),
            None => _ = unattached_comments.insert(gap.span.start, remaining),
        }
    }
    // In postorder, the first node that contains a gap is the innermost one.
    for step in tree.root().walk() {
        let Step::Leave(node) = step else { continue };
        let span = if node == tree.root() { Some(Span::new(0, u32::MAX)) } else { get_attachment_span(node) };
        let Some(span) = span else { continue };
        for (_, comments) in unattached_comments.extract_if(span.start..span.end, |_, _| true) {
            attach_to_node(node.id(), CommentPlacement::Inner, comments);
        }
    }
    attached_comments
}

impl CommentGap<'_> {
    /// Returns how many of `self.comments`, counted from the first, are trailing comments of the preceding node.
    fn count_trailing_comments(&self, text: &str) -> usize {
        let has_line_break = |start, end| text[Span::new(start, end)].contains(['\n', '\r']);
        if self.following_node.is_some() && !has_line_break(self.span.start, self.span.end) {
            return 0;
        }
        let mut previous_end = self.span.start;
        let is_trailing = |comment: &&Comment| {
            let is_doc_comment = matches!(comment.style, CommentStyle::DocBlock | CommentStyle::DocLine);
            let is_on_new_line = has_line_break(previous_end, comment.span.start);
            previous_end = comment.span.end;
            !(is_on_new_line || is_doc_comment && self.following_node.is_some())
        };
        self.comments.iter().take_while(is_trailing).count()
    }
}

/// Returns the gaps of `tree` in source order, with their node fields set to `None`.
fn collect_gaps(tree: &Tree) -> Vec<CommentGap<'_>> {
    let text = tree.source.text();
    let mut gaps: Vec<CommentGap<'_>> = Vec::new();
    for comments in iter_comment_runs(tree) {
        let start = find_white_space_start(text, comments[0].span.start);
        let end = find_white_space_end(text, comments[comments.len() - 1].span.end);
        let end_before_separator = if text[..start as usize].ends_with([',', ';']) {
            let separator_start = start - 1;
            match gaps.last() {
                Some(previous_gap) if previous_gap.span.end == separator_start => previous_gap.span.start,
                _ => find_white_space_start(text, separator_start),
            }
        } else {
            start
        };
        gaps.push(CommentGap {
            comments,
            span: Span::new(start, end),
            end_before_separator,
            preceding_node: None,
            node_before_separator: None,
            following_node: None,
        });
    }
    gaps
}

/// Sets the node fields of `gaps`. In preorder, the first node that is adjacent to a gap is the outermost one.
fn assign_adjacent_nodes(tree: &Tree, gaps: &mut [CommentGap<'_>]) {
    for node in tree.root().descendants::<Node>() {
        let Some(span) = get_attachment_span(node) else { continue };
        if let Ok(index) = gaps.binary_search_by_key(&span.start, |gap| gap.span.end) {
            gaps[index].following_node.get_or_insert(node.id());
        }
        // Two gaps can follow the node: one before a separator and one after it.
        let next_gap_index = gaps.partition_point(|gap| gap.span.start < span.end);
        for gap in gaps[next_gap_index..].iter_mut().take(2) {
            if gap.span.start == span.end {
                gap.preceding_node.get_or_insert(node.id());
            } else if gap.end_before_separator == span.end {
                gap.node_before_separator.get_or_insert(node.id());
            }
        }
    }
}

/// Returns the span that decides which comments attach to `node`, or `None` if `node` cannot have comments.
///
/// It excludes shared children, so the span for `b` in `int a, b;` starts at its name.
fn get_attachment_span(node: Node<'_>) -> Option<Span> {
    let span = node.span();
    let is_parser_generated = node.is_synthetic() && node.extension_use().is_none();
    if is_parser_generated || span.is_empty() || node.kind() == NodeKind::CompilationUnit {
        return None;
    }
    let is_subsequent_declarator = node.cast::<VariableDecl>().is_some_and(|variable| variable.modifiers().is_shared());
    Some(if is_subsequent_declarator { Span::new(node.pos().min(span.end), span.end) } else { span })
}
