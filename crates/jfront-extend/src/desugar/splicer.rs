//! Interleaves original text with printed expansions, preserving line numbers.

use std::cmp::Reverse;
use std::ops::Range;

use jfront_reader::{CodePoint, LineMap, Span};
use jfront_tree::{ExtensionUse, Node, Printer, Tree};

use super::Desugared;
use super::single_line::write_on_single_line;
use super::source_map::{Origin, SourceMap};

// The splicer recurses once for each nested use, up to the parser's nesting limit, so it grows the stack on demand.
const STACK_RED_ZONE: usize = 256 << 10;
const STACK_SEGMENT_SIZE: usize = 4 << 20;

pub(super) struct Splicer<'t> {
    tree: &'t Tree,
    text: &'t str,
    line_map: LineMap<'t>,
    /// The number of the line that is being written, in both the output and the original text.
    current_line: u32,
    source_map: SourceMap,
    /// The comments between the fragments of a use that are not yet written, in descending order of offset.
    pending_comments: Vec<Span>,
}

/// How original text is laid out in the output.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// Each line is written at its original line number.
    OriginalLines,
    /// The output is already past the text's first line, so the text must not add a line terminator.
    SingleLine,
}

impl<'t> Splicer<'t> {
    pub(super) fn desugar_tree(tree: &'t Tree) -> Desugared<'t> {
        let text = tree.source().text();
        let mut splicer = Self {
            tree,
            text,
            line_map: tree.source().lines(),
            current_line: 1,
            source_map: SourceMap::default(),
            pending_comments: collect_comments_between_fragments(tree),
        };
        let mut output = String::with_capacity(text.len());
        let replacements = splicer.write_span(Span::new(0, text.len() as u32), Layout::OriginalLines, &mut output);
        Desugared { text: output.into(), source_map: splicer.source_map, replacements }
    }

    /// Writes the text in `span` with its uses replaced. Returns the span and the output range of each outermost use.
    fn write_span(&mut self, span: Span, layout: Layout, output: &mut String) -> Vec<(Span, Range<usize>)> {
        let (mut offset, mut replacements) = (span.start, Vec::new());
        while let Some(extension_use) = self.find_first_use(Span::new(offset, span.end)) {
            self.copy_text(Span::new(offset, extension_use.span.start), layout, output);
            let output_start = output.len();
            self.replace_use(extension_use, layout, output);
            replacements.push((extension_use.span, output_start..output.len()));
            offset = extension_use.span.end;
        }
        self.copy_text(Span::new(offset, span.end), layout, output);
        replacements
    }

    /// Finds the first use that lies entirely within `span`.
    fn find_first_use(&self, span: Span) -> Option<&'t ExtensionUse> {
        let uses = self.tree.extension_uses();
        uses[uses.partition_point(|candidate| candidate.span.start < span.start)..]
            .iter()
            .take_while(|candidate| candidate.span.start < span.end)
            .find(|candidate| span.contains_span(candidate.span))
    }

    fn copy_text(&mut self, span: Span, layout: Layout, output: &mut String) {
        match layout {
            Layout::OriginalLines => {
                self.source_map.start_segment(Origin::Copied(span.start), output);
                output.push_str(&self.text[span]);
                self.current_line = self.line_map.line(span.end);
            }
            Layout::SingleLine => write_on_single_line(self.text, span, &mut self.source_map, output),
        }
    }

    /// Writes the expansion of a use that is surrounded by copied text, with any brackets and spaces needed there.
    fn replace_use(&mut self, extension_use: &'t ExtensionUse, layout: Layout, output: &mut String) {
        let &ExtensionUse { keyword_span, span, ref roots, .. } = extension_use;
        let (opening, closing) = roots.first().map_or_default(|&root| select_brackets(self.tree.get_node(root)));
        self.source_map.start_segment(Origin::Synthetic(keyword_span.start), output);
        if output.ends_with(can_merge_with_neighbor) {
            output.push(' ');
        }
        self.advance_to_offset(keyword_span.start, layout, output);
        output.push_str(opening);
        self.write_expansion(extension_use, layout, output);
        output.push_str(closing);
        self.advance_to_offset(span.end, layout, output);
        let following_text = &self.text[span.end as usize..];
        if following_text.starts_with(can_merge_with_neighbor) && output.ends_with(can_merge_with_neighbor) {
            output.push(' ');
        }
    }

    /// Prints the synthetic nodes of `extension_use`, and copies the source text of the fragments between them.
    fn write_expansion(&mut self, extension_use: &'t ExtensionUse, layout: Layout, output: &mut String) {
        let (tree, origin) = (self.tree, Origin::Synthetic(extension_use.keyword_span.start));
        self.source_map.start_segment(origin, output);
        let write_if_fragment = |node: Node<'t>, output: &mut String| {
            let nested_use = node.extension_use().filter(|owner| owner.span != extension_use.span);
            let is_fragment = nested_use.is_some() || !node.is_synthetic();
            if is_fragment {
                self.write_fragment(node.span(), nested_use, layout, output);
                self.source_map.start_segment(origin, output);
            }
            is_fragment
        };
        let mut printer = Printer::new().with_single_line().with_hook(write_if_fragment);
        let roots = extension_use.roots.iter().map(|&root| tree.get_node(root));
        stacker::maybe_grow(STACK_RED_ZONE, STACK_SEGMENT_SIZE, || printer.print_nodes(roots, output));
    }

    /// Writes the fragment in `span`, on its original lines unless the output is past them. `nested_use` is set if the
    /// whole fragment is another use.
    fn write_fragment(
        &mut self,
        span: Span,
        nested_use: Option<&'t ExtensionUse>,
        layout: Layout,
        output: &mut String,
    ) {
        let layout = if self.current_line > self.line_map.line(span.start) { Layout::SingleLine } else { layout };
        self.advance_to_offset(span.start, layout, output);
        match nested_use {
            Some(nested_use) => self.write_expansion(nested_use, layout, output),
            None => drop(self.write_span(span, layout, output)),
        }
    }

    /// Writes the pending comments before `offset`, and advances the output to the line of `offset`.
    fn advance_to_offset(&mut self, offset: u32, layout: Layout, output: &mut String) {
        if layout == Layout::SingleLine {
            return;
        }
        while let Some(comment) = self.pending_comments.pop_if(|comment| comment.start < offset) {
            self.write_comment(comment, output);
        }
        self.advance_to_line(self.line_map.line(offset), output);
    }

    fn write_comment(&mut self, span: Span, output: &mut String) {
        let (line, following_text) = (self.line_map.line(span.start), &self.text[span.end as usize..]);
        let is_block_comment = self.text[span].starts_with("/*");
        // A line comment that ends at a Unicode-escaped line terminator is dropped: it would include the code after it.
        if line >= self.current_line && (is_block_comment || following_text.starts_with(['\n', '\r'])) {
            self.advance_to_line(line, output);
            let leading_space = if output.ends_with([' ', '\t', '\n', '\r']) { "" } else { " " };
            output.extend([leading_space, &self.text[span], if is_block_comment { " " } else { "" }]);
            self.current_line = self.line_map.line(span.end);
        }
    }

    /// Copies the original line terminators up to `target_line`, and the indentation of that line.
    fn advance_to_line(&mut self, target_line: u32, output: &mut String) {
        if target_line <= self.current_line {
            return;
        }
        for line in self.current_line..target_line {
            let terminator = Span::new(self.line_map.line_span(line).end, self.line_map.line_span(line + 1).start);
            // Without a separator, a standalone CR and the next line's LF would form a single CRLF terminator.
            if output.ends_with('\r') && self.text[terminator].starts_with('\n') {
                output.push(' ');
            }
            output.push_str(&self.text[terminator]);
        }
        let line_text = &self.text[self.line_map.line_span(target_line)];
        output.push_str(&line_text[..line_text.len() - line_text.trim_start_matches([' ', '\t']).len()]);
        self.current_line = target_line;
    }
}

/// Collects the comments that are inside a use but outside its fragments, in descending order of offset.
fn collect_comments_between_fragments(tree: &Tree) -> Vec<Span> {
    let mut comments = Vec::new();
    for extension_use in tree.extension_uses() {
        let fragment_spans = extension_use.fragments.iter().map(|&fragment| tree.get_node(fragment).span());
        let mut gap_start = extension_use.span.start;
        for next_span in fragment_spans.chain([Span::empty(extension_use.span.end)]) {
            let gap = Span::new(gap_start, next_span.start.max(gap_start));
            comments.extend(tree.comments_in(gap).iter().map(|comment| comment.span));
            gap_start = gap_start.max(next_span.end);
        }
    }
    comments.sort_by_key(|span| Reverse(span.start));
    comments.dedup();
    comments
}

/// Selects the opening and closing brackets that make the printed `root` parse back to the same position in the tree.
fn select_brackets(root: Node<'_>) -> (&'static str, &'static str) {
    match root.parent() {
        Some(parent) if root.needs_parentheses(parent, root) => ("(", ")"),
        Some(parent) if root.needs_braces(parent, root) => ("{ ", " }"),
        _ => ("", ""),
    }
}

/// Whether `character` can form a single token with an adjacent character.
fn can_merge_with_neighbor(character: char) -> bool {
    CodePoint::from(character).is_identifier_part() || "+-*/%&|^<>=:.\"\\".contains(character)
}
