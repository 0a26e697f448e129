//! Queries for the line breaks, indentation and comments around a source offset.

use jfront_reader::{HORIZONTAL_WHITE_SPACE, Span};
use jfront_scanner::{Comment, CommentStyle};
use jfront_tree::Tree;

pub(super) const NEWLINE_CHARS: [char; 2] = ['\n', '\r'];

pub(super) struct Layout<'t> {
    tree: &'t Tree,
    pub(super) text: &'t str,
    /// The terminator of the first line, or LF if there is none. Inserted lines use it.
    pub(super) line_terminator: &'t str,
}

impl<'t> Layout<'t> {
    pub(super) fn new(tree: &'t Tree) -> Self {
        let text = tree.source().text();
        let line_terminator = text.find(NEWLINE_CHARS).map_or("\n", |offset| get_line_terminator(text, offset as u32));
        Self { tree, text, line_terminator }
    }

    /// Returns the indentation of the line that contains `offset`.
    pub(super) fn get_indentation(&self, offset: u32) -> &'t str {
        let lines = self.tree.source().lines();
        let line_start = lines.line_span(lines.line(offset)).start;
        &self.text[Span::new(line_start, skip_spaces_forward(self.text, line_start))]
    }

    /// Returns a line terminator followed by the indentation of the line that contains `offset`.
    pub(super) fn make_line_break(&self, offset: u32) -> String {
        [self.line_terminator, self.get_indentation(offset)].concat()
    }

    /// Returns the whitespace to put between the item at `offset` and an inserted sibling: a line break if the item
    /// starts its line, otherwise a space.
    pub(super) fn make_item_spacing(&self, offset: u32) -> String {
        if is_first_on_line(self.text, offset) { self.make_line_break(offset) } else { " ".to_owned() }
    }

    /// Returns the spans of the doc comments before the declaration that starts at `offset`.
    pub(super) fn find_doc_comments(&self, offset: u32) -> impl Iterator<Item = Span> {
        let is_doc = |comment: &&Comment| matches!(comment.style, CommentStyle::DocBlock | CommentStyle::DocLine);
        self.tree.find_comments_before(offset).iter().filter(is_doc).map(|comment| comment.span)
    }

    /// Returns the start of the item at `offset`, extended over its doc comment and the comment lines directly above.
    pub(super) fn find_start_with_comments(&self, offset: u32) -> u32 {
        let mut start = self.find_doc_comments(offset).next().map_or(offset, |span| span.start);
        for Comment { span, .. } in self.tree.find_comments_before(start).iter().rev() {
            let gap = &self.text[Span::new(span.end, start)];
            let newline_count = gap.replace("\r\n", "\n").matches(NEWLINE_CHARS).count();
            if newline_count > 1 || !is_first_on_line(self.text, span.start) {
                break;
            }
            start = span.start;
        }
        start
    }

    /// Returns the end of the comments after `offset`, if the rest of the line consists of one or more comments.
    pub(super) fn find_trailing_comments_end(&self, offset: u32) -> Option<u32> {
        let mut comments_end = None;
        for Comment { span, .. } in self.tree.comments_in(Span::new(offset, u32::MAX)) {
            if span.start != skip_spaces_forward(self.text, comments_end.unwrap_or(offset)) {
                break;
            }
            comments_end = Some(span.end);
        }
        comments_end.filter(|&end| is_last_on_line(self.text, end))
    }
}

/// Returns the start of the horizontal whitespace that ends at `offset`.
pub(super) fn skip_spaces_backward(text: &str, offset: u32) -> u32 {
    text[..offset as usize].trim_end_matches(HORIZONTAL_WHITE_SPACE).len() as u32
}

/// Returns the end of the horizontal whitespace that starts at `offset`.
pub(super) fn skip_spaces_forward(text: &str, offset: u32) -> u32 {
    (text.len() - text[offset as usize..].trim_start_matches(HORIZONTAL_WHITE_SPACE).len()) as u32
}

/// Returns whether only whitespace precedes `offset` on its line.
pub(super) fn is_first_on_line(text: &str, offset: u32) -> bool {
    let prefix = &text[..skip_spaces_backward(text, offset) as usize];
    prefix.is_empty() || prefix == jfront_reader::BYTE_ORDER_MARK || prefix.ends_with(NEWLINE_CHARS)
}

/// Returns whether only whitespace follows `offset` on its line.
pub(super) fn is_last_on_line(text: &str, offset: u32) -> bool {
    let suffix = &text[skip_spaces_forward(text, offset) as usize..];
    suffix.is_empty() || suffix.starts_with(NEWLINE_CHARS)
}

/// Returns the line terminator that starts at `offset`, or an empty string if there is none.
pub(super) fn get_line_terminator(text: &str, offset: u32) -> &'static str {
    let suffix = &text[offset as usize..];
    ["\r\n", "\n", "\r"].into_iter().find(|terminator| suffix.starts_with(terminator)).unwrap_or_default()
}
