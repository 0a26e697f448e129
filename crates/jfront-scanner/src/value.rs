//! The values of literals, decoded from their source text.

mod number;
mod string;

pub(crate) use self::number::NumericLiteral;
pub use self::number::{NumberError, Radix, check_number};
pub use self::string::JavaString;
pub(crate) use self::string::parse_escape_sequence;
use crate::TokenKind;

/// The value of a literal.
#[derive(Clone, Debug, PartialEq)]
pub enum LiteralValue {
    /// An `int`.
    Int(i32),
    /// A `long`.
    Long(i64),
    /// A `float`.
    Float(f32),
    /// A `double`.
    Double(f64),
    /// A `char`: one UTF-16 code unit.
    Char(u16),
    /// A string or a text block.
    String(JavaString),
    /// `true` or `false`.
    Boolean(bool),
    /// `null`.
    Null,
}

impl LiteralValue {
    /// Decodes the value of the token of `kind` whose source text is `text`. A number is negated if `is_negated`.
    ///
    /// Returns `None` if the token is not a literal or is out of range.
    pub fn from_token(kind: TokenKind, text: &str, is_negated: bool) -> Option<Self> {
        match kind {
            TokenKind::IntLiteral | TokenKind::LongLiteral | TokenKind::FloatLiteral | TokenKind::DoubleLiteral => {
                NumericLiteral::from_token(kind, text).to_value(is_negated).ok()
            }
            TokenKind::CharLiteral => JavaString::from_literal(text).encode_utf16().next().map(Self::Char),
            TokenKind::StringLiteral => Some(Self::String(JavaString::from_literal(text))),
            TokenKind::True | TokenKind::False => Some(Self::Boolean(kind == TokenKind::True)),
            TokenKind::Null => Some(Self::Null),
            _ => None,
        }
    }
}

macro_rules! impl_from_rust_types {
    ($($variant:ident($rust_type:ty)),*) => {$(
        impl From<$rust_type> for LiteralValue {
            fn from(value: $rust_type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

impl_from_rust_types!(Int(i32), Long(i64), Float(f32), Double(f64), Boolean(bool), String(&str), String(String));
