//! Comment text with its source span.

use jfront_reader::Span;
use smol_str::SmolStr;

/// A name or a run of text in a doc comment, with its source span.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// The span in the source file. For multi-line text it includes the margins (leading `*` or `///`).
    pub span: Span,
    /// The text without margins, with `\u` escapes translated and line terminators normalized to LF.
    pub text: SmolStr,
}
