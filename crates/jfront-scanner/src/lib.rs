//! Java's lexical structure (JLS 3): the [`Scanner`], tokens, comments and literal values.
//!
//! ```
//! use jfront_scanner::{Scanner, TokenKind};
//!
//! let kinds: Vec<_> = Scanner::new("int x = 1;").iter_tokens().map(|token| token.kind).collect();
//! assert_eq!(kinds, [TokenKind::Int, TokenKind::Identifier, TokenKind::Eq, TokenKind::IntLiteral, TokenKind::Semi]);
//! ```
//!
//! `lexer` implements the complete lexical grammar, one code point at a time. `fast_path` scans the common tokens with
//! SIMD instructions, and falls back to `lexer` for errors, rare literal forms and most Unicode escapes.

mod comment;
mod compact_token;
mod fast_path;
mod identifier;
mod keyword_lookup;
mod kind;
mod lexer;
#[cfg(test)]
mod property_tests;
mod scanner;
mod token;
mod value;

pub use comment::{Comment, CommentStyle, find_comments};
pub use compact_token::CompactToken;
pub use identifier::normalize_identifier;
pub use kind::{ContextualKeyword, TokenKind};
pub use scanner::{MAX_RECOVERED_ERRORS, Scanner};
pub use token::{Payload, Token};
pub use value::{JavaString, LiteralValue, NumberError, Radix, check_number};
