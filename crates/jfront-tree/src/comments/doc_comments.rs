//! Maps each token to the doc comment that precedes it.

use jfront_reader::{Span, UnicodeReader};
use jfront_scanner::{Comment, CommentStyle};

use super::white_space::{find_white_space_end, iter_comment_runs};
use crate::Tree;

impl Tree {
    /// Returns the span of the last doc comment between the token at `token_start` and the previous token.
    #[doc(hidden)]
    pub fn find_doc_comment_before(&self, token_start: u32) -> Option<Span> {
        let doc_comments = self.get_doc_comments();
        let index = doc_comments.binary_search_by_key(&token_start, |&(token_start, _)| token_start).ok()?;
        let (_, comment_span) = doc_comments[index];
        Some(comment_span)
    }

    /// Returns whether a doc comment precedes any token in `span` other than the first.
    #[doc(hidden)]
    pub fn has_doc_comment_in(&self, span: Span) -> bool {
        let doc_comments = self.get_doc_comments();
        let index = doc_comments.partition_point(|&(token_start, _)| token_start <= span.start);
        doc_comments.get(index).is_some_and(|&(token_start, _)| token_start < span.end)
    }

    /// Returns the start offset of each token that has a doc comment, and the span of that comment.
    fn get_doc_comments(&self) -> &[(u32, Span)] {
        let text = self.source.text();
        let make_entry = |run: &[Comment]| {
            let comment_span = find_last_doc_comment(text, run)?;
            Some((find_white_space_end(text, run[run.len() - 1].span.end), comment_span))
        };
        self.comment_table.doc_comments.get_or_init(|| iter_comment_runs(self).filter_map(make_entry).collect())
    }
}

/// Returns whether javac treats `comment` as a doc comment, which includes `/**/`.
fn is_doc_comment(text: &str, comment: &Comment) -> bool {
    match comment.style {
        CommentStyle::DocBlock | CommentStyle::DocLine => true,
        CommentStyle::Block => &text[comment.span] == "/**/",
        CommentStyle::Line => false,
    }
}

/// Returns the span of the last doc comment in `run`. `///` comments on consecutive lines count as one doc comment.
fn find_last_doc_comment(text: &str, run: &[Comment]) -> Option<Span> {
    let is_continuation = |previous: &Comment, next: &Comment| {
        let separator = &text[Span::new(previous.span.end, next.span.start)];
        [previous.style, next.style] == [CommentStyle::DocLine; 2] && !has_blank_line(separator)
    };
    let lines = run.chunk_by(is_continuation).rfind(|lines| is_doc_comment(text, &lines[0]))?;
    Some(lines[0].span.cover(lines[lines.len() - 1].span))
}

/// Returns whether `separator`, the white space after a line comment, contains a second line terminator.
fn has_blank_line(separator: &str) -> bool {
    let mut reader = UnicodeReader::new(separator);
    reader.accept_line_terminator();
    reader.any(|code_point| code_point.is_line_terminator())
}
