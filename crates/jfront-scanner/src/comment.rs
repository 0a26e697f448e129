//! Comments. The scanner skips them, so they are located on demand by a separate search.

use jfront_reader::{CodePoint, Span, UnicodeReader};

use crate::fast_path;
use crate::lexer::Lexer;

/// A comment in a source text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Comment {
    /// The syntactic form of the comment.
    pub style: CommentStyle,
    /// The span, including the delimiters. A line comment ends before its line terminator.
    pub span: Span,
}

/// The syntactic form of a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CommentStyle {
    /// `// ...`
    Line,
    /// `/* ... */`
    Block,
    /// `/// ...`, one line of a Markdown doc comment.
    DocLine,
    /// `/** ... */`
    DocBlock,
}

impl CommentStyle {
    fn from_text(comment: &str) -> Self {
        let mut after_slash = UnicodeReader::new(comment).skip(1).map(CodePoint::to_char_lossy);
        match [after_slash.next(), after_slash.next(), after_slash.next()] {
            [Some('/'), Some('/'), _] => Self::DocLine,
            [Some('/'), ..] => Self::Line,
            [_, Some('*'), Some(next)] if next != '/' => Self::DocBlock,
            _ => Self::Block,
        }
    }
}

/// Returns the comments within `search_span` of `text`, in source order.
///
/// `search_span` must contain Java, and must not start or end inside a token or comment.
pub fn find_comments(text: &str, search_span: Span) -> impl Iterator<Item = Comment> {
    let (bytes, mut offset) = (text.as_bytes(), search_span.start as usize);
    std::iter::from_fn(move || {
        loop {
            let start = fast_path::find_comment_or_quote(bytes.get(..search_span.end as usize)?, offset)?;
            if let Some(end) = fast_path::find_quoted_literal_end(bytes, start) {
                offset = end;
            } else if let Some(end) =
                fast_path::find_comment_end(bytes, start).or_else(|| Lexer::find_comment_end(text, start))
            {
                offset = end;
                let style = CommentStyle::from_text(&text[start..end]);
                return Some(Comment { style, span: Span::new(start as u32, end as u32) });
            } else {
                offset = Lexer::find_input_element_end(text, start).max(start + 1);
            }
        }
    })
}
