//! Comment queries. The parser does not record comments; the first query scans the source text for them.

mod attachment;
mod doc_comments;
mod white_space;

use jfront_reader::{MAX_SOURCE_LEN, Span};
use jfront_scanner::Comment;

use self::attachment::attach_comments;
use self::white_space::find_white_space_start;
use crate::storage::CommentPlacement;
use crate::{Node, Tree, TreeMaker};

impl Tree {
    /// Returns all comments in source order. Text that an extension scans itself is not searched for comments.
    ///
    /// Each comment is attached to exactly one node, as a [leading](Node::leading_comments),
    /// [trailing](Node::trailing_comments) or [inner](Node::inner_comments) comment.
    pub fn comments(&self) -> &[Comment] {
        self.comment_table.all_comments.get_or_init(|| {
            let text = if self.source.text().len() <= MAX_SOURCE_LEN { self.source.text() } else { "" };
            let mut comments = Vec::new();
            let mut java_start = 0;
            for non_java_span in self.comment_table.non_java_spans.iter().chain([&Span::empty(text.len() as u32)]) {
                comments.extend(jfront_scanner::find_comments(text, Span::new(java_start, non_java_span.start)));
                java_start = non_java_span.end;
            }
            comments
        })
    }

    /// Returns the source ranges that extensions scan themselves, in ascending order. They need not contain Java.
    #[doc(hidden)]
    pub fn get_non_java_spans(&self) -> &[Span] {
        &self.comment_table.non_java_spans
    }

    /// Returns the comments that are entirely inside `span`.
    pub fn comments_in(&self, span: Span) -> &[Comment] {
        let comments = self.comments();
        let comments = &comments[comments.partition_point(|comment| comment.span.start < span.start)..];
        &comments[..comments.partition_point(|comment| comment.span.end <= span.end)]
    }

    /// Returns the comments between the token that starts at `token_start` and the previous token.
    #[doc(hidden)]
    pub fn find_comments_before(&self, token_start: u32) -> &[Comment] {
        let preceding = self.comments_in(Span::new(0, token_start));
        let mut run_start = token_start;
        let is_adjacent = |comment: &&Comment| {
            let next_start = std::mem::replace(&mut run_start, comment.span.start);
            find_white_space_start(self.source.text(), next_start) <= comment.span.end
        };
        &preceding[preceding.len() - preceding.iter().rev().take_while(is_adjacent).count()..]
    }
}

/// The first call to any of these methods attaches all comments of the tree. `docs/javadoc.md` has examples.
impl<'t> Node<'t> {
    /// Returns the comments directly before the node, excluding the trailing comments of the previous node. If
    /// several nodes start at the same offset, only the outermost has leading comments.
    pub fn leading_comments(self) -> &'t [Comment] {
        self.get_attached_comments(CommentPlacement::Leading)
    }

    /// Returns the comments after the node on its last line, optionally after a `,` or `;`. If several nodes end at
    /// the same offset, only the outermost has trailing comments.
    ///
    /// A comment is instead a leading comment of the next node if that node starts on the same line, or if the
    /// comment is a doc comment.
    pub fn trailing_comments(self) -> &'t [Comment] {
        self.get_attached_comments(CommentPlacement::Trailing)
    }

    /// Returns the comments inside the node and outside its children that are neither leading nor trailing comments.
    pub fn inner_comments(self) -> &'t [Comment] {
        self.get_attached_comments(CommentPlacement::Inner)
    }

    fn get_attached_comments(self, placement: CommentPlacement) -> &'t [Comment] {
        let attached_comments = self.tree.comment_table.attached_comments.get_or_init(|| attach_comments(self.tree));
        attached_comments.get(&(self.get_original().id.to_arena_index(), placement)).map_or_default(Vec::as_slice)
    }
}

impl TreeMaker {
    /// Records that the source text in `span` is not Java. `span` must follow all previously recorded spans.
    #[doc(hidden)]
    pub fn add_non_java_span(&mut self, span: Span) {
        self.tree.comment_table.non_java_spans.push(span);
    }
}
