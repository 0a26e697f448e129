//! Tokens with their decoded payloads and preceding comments.

use jfront_reader::Span;
use smol_str::SmolStr;

use crate::value::NumericLiteral;
use crate::{Comment, JavaString, LiteralValue, Radix, TokenKind, normalize_identifier};

/// A token, with its payload and the comments before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    /// The kind of the token.
    pub kind: TokenKind,
    /// The span of the token in the source text.
    pub span: Span,
    /// The decoded name or value.
    pub payload: Payload,
    /// The comments between the previous token and this one.
    pub comments: Vec<Comment>,
}

/// The decoded name or value of a token.
#[derive(Clone, Debug, PartialEq)]
pub enum Payload {
    /// The token is a separator, an operator or an error.
    None,
    /// The name of an identifier or keyword.
    Named(SmolStr),
    /// The value of a character literal, a string literal or a text block.
    String(JavaString),
    /// An integer or floating-point literal.
    Numeric {
        /// The radix of `digits`.
        radix: Radix,
        /// The text without the `0x` or `0b` prefix, underscores and `L` suffix. As in javac, `f` and `d` are retained.
        digits: SmolStr,
        /// The value, or `None` if it is out of range. `2147483648` is in range only after a minus sign.
        value: Option<LiteralValue>,
    },
}

impl Payload {
    /// Decodes the payload of a token. `text` must be the source text of a scanned token of `kind`.
    pub fn from_token(kind: TokenKind, text: &str) -> Self {
        use TokenKind::{CharLiteral, DoubleLiteral, FloatLiteral, Identifier, IntLiteral, LongLiteral, StringLiteral};
        match kind {
            CharLiteral | StringLiteral => Self::String(JavaString::from_literal(text)),
            IntLiteral | LongLiteral | FloatLiteral | DoubleLiteral => {
                let literal = NumericLiteral::from_token(kind, text);
                Self::Numeric { value: literal.to_value(false).ok(), radix: literal.radix, digits: literal.digits }
            }
            _ if kind == Identifier || kind.is_keyword() => Self::Named(normalize_identifier(text)),
            _ => Self::None,
        }
    }
}
