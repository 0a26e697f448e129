//! Lookup tables that decide, from its first byte and the byte after it, whether a candidate is a complete token.

use crate::TokenKind;
use crate::keyword_lookup::KeywordInfo;

/// Every byte.
const ANY_BYTE: u8 = 1;
/// A backslash, a control character or a non-ASCII byte. It may continue the preceding token as a Unicode escape, an
/// ignorable character or an identifier part, so only the lexer can find the end of that token.
const NEEDS_LEXER: u8 = 2;
const DIGIT_OR_DOT: u8 = 4;
const EQUALS_SIGN: u8 = 8;
/// The second character of an operator or comment delimiter, other than `=`.
const OPERATOR_PART: u8 = 16;

/// The set of class flags of each byte value.
pub(super) static BYTE_CLASSES: [u8; 256] = {
    let mut classes = [ANY_BYTE; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] |= match byte as u8 {
            b'\t' | b'\n' | b'\r' => 0,
            b'\\' | ..b' ' | 0x7F.. => NEEDS_LEXER,
            b'0'..=b'9' | b'.' => DIGIT_OR_DOT,
            b'=' => EQUALS_SIGN,
            b'>' | b'<' | b':' | b'&' | b'|' | b'+' | b'-' | b'/' | b'*' => OPERATOR_PART,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

/// The properties of a candidate that depend only on its first byte.
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub(super) struct FirstByteInfo {
    /// The classification of the candidate if it is a complete token and not a keyword.
    pub(super) default_keyword_info: KeywordInfo,
    /// The candidate is a complete token if the byte after it is in none of these [`BYTE_CLASSES`].
    pub(super) continuation_classes: u8,
}

impl FirstByteInfo {
    const fn new(kind: TokenKind, continuation_classes: u8) -> Self {
        Self { default_keyword_info: KeywordInfo::from_kind(kind), continuation_classes }
    }
}

pub(super) static FIRST_BYTE_INFO: [FirstByteInfo; 256] = {
    // Literals and illegal characters keep this entry, so they are never treated as complete tokens.
    let mut table = [FirstByteInfo::new(TokenKind::Error, ANY_BYTE); 256];
    let mut byte: u8 = 0;
    while byte < 128 {
        table[byte as usize] = match (byte, TokenKind::from_punctuation(byte)) {
            (b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'$', _) => FirstByteInfo::new(TokenKind::Identifier, NEEDS_LEXER),
            (b'.', Some(kind)) => FirstByteInfo::new(kind, NEEDS_LEXER | DIGIT_OR_DOT),
            (_, Some(kind)) if kind.is_standalone_punctuation() => FirstByteInfo::new(kind, 0),
            (_, Some(kind)) => FirstByteInfo::new(kind, NEEDS_LEXER | EQUALS_SIGN | OPERATOR_PART),
            (_, None) => table[byte as usize],
        };
        byte += 1;
    }
    table
};

/// Whether only the lexer can find the end of a token that `next_byte` directly follows.
#[inline(always)]
pub(super) fn is_lexer_needed_before(next_byte: u8) -> bool {
    BYTE_CLASSES[usize::from(next_byte)] & NEEDS_LEXER != 0
}
