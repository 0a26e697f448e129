//! Fast-path scanning of comments, literals and operators.
//!
//! A function that scans a lexeme returns `None` if the lexeme is of another kind or needs the lexer.

use super::byte_classes::is_lexer_needed_before;
use super::simd::{find_match, match_at_most, match_byte};
use crate::TokenKind;

/// Returns the end of the comment that starts at `start`.
#[inline(always)]
pub(crate) fn find_comment_end(text: &[u8], start: usize) -> Option<usize> {
    let is_block = match text.get(start..start + 2)? {
        b"/*" => true,
        b"//" => false,
        _ => return None,
    };
    let mut offset = start + 2;
    loop {
        let match_offset = if is_block {
            find_match(text, offset, |bytes, next_bytes| {
                match_byte(bytes, b'*') & match_byte(next_bytes, b'/') | match_byte(bytes, b'\\')
            })?
        } else {
            find_match(text, offset, |bytes, _| {
                match_byte(bytes, b'\n') | match_byte(bytes, b'\r') | match_byte(bytes, b'\\')
            })?
        };
        offset = match text[match_offset..] {
            [b'\\', b'u', ..] => match_offset + measure_inert_unicode_escape(&text[match_offset..])?,
            [b'\\', b'\\', ..] => match_offset + 2,
            [b'\\', ..] => match_offset + 1,
            _ => return Some(if is_block { match_offset + 2 } else { match_offset }),
        };
    }
}

/// Returns the first offset at or after `offset` where a comment or a quoted literal may start. A backslash matches
/// too, because a Unicode escape may encode the delimiter.
#[inline]
pub(crate) fn find_comment_or_quote(text: &[u8], offset: usize) -> Option<usize> {
    find_match(text, offset, |bytes, next_bytes| {
        let comment_starts = match_byte(bytes, b'/')
            & (match_byte(next_bytes, b'/') | match_byte(next_bytes, b'*') | match_byte(next_bytes, b'\\'));
        comment_starts | match_byte(bytes, b'\\') | match_byte(bytes, b'"') | match_byte(bytes, b'\'')
    })
}

/// Returns the end of the string or character literal that starts at `start`.
#[inline]
pub(crate) fn find_quoted_literal_end(text: &[u8], start: usize) -> Option<usize> {
    match text[start] {
        b'"' => find_string_end(text, start),
        b'\'' => find_char_literal_end(text, start),
        _ => None,
    }
}

/// Returns the end of the string literal that starts at `start`.
#[inline(always)]
pub(super) fn find_string_end(text: &[u8], start: usize) -> Option<usize> {
    let mut offset = start + 1;
    loop {
        let match_offset = find_match(text, offset, |bytes, _| {
            match_byte(bytes, b'"') | match_byte(bytes, b'\\') | match_at_most(bytes, b'\r')
        })?;
        match text[match_offset..] {
            // These quotes may be part of the opening delimiter of a text block.
            [b'"', b'"' | b'\\', ..] => return None,
            [b'"', ..] => return Some(match_offset + 1),
            _ => offset = match_offset + measure_escape(&text[match_offset..])?,
        }
    }
}

/// Returns the end of the character literal that starts at `start`.
pub(super) fn find_char_literal_end(text: &[u8], start: usize) -> Option<usize> {
    let content = &text[start + 1..];
    let len = match content.first()? {
        b'\\' => measure_escape(content)?,
        b'\'' => return None,
        b' '..=b'~' => 1,
        _ => return None,
    };
    matches!(content[len..], [b'\'', next_byte, ..] if !is_lexer_needed_before(next_byte)).then_some(start + len + 2)
}

/// Returns the number of bytes to skip for the escape at the start of `text`.
#[inline(always)]
fn measure_escape(text: &[u8]) -> Option<usize> {
    match text {
        [b'\\', b'b' | b't' | b'n' | b'f' | b'r' | b'"' | b'\'' | b'\\' | b'0'..=b'7', ..] => Some(2),
        _ => measure_inert_unicode_escape(text),
    }
}

/// Returns the length of the Unicode escape at the start of `text`, provided that it is *inert*: it encodes no
/// surrogate, and no character that can delimit a comment or literal or start an escape sequence.
#[inline]
fn measure_inert_unicode_escape(text: &[u8]) -> Option<usize> {
    let digits: &[u8; 4] = text.strip_prefix(b"\\u")?.first_chunk()?;
    let unit = digits.iter().try_fold(0, |unit, &digit| Some(unit << 4 | char::from(digit).to_digit(16)?))?;
    let is_significant =
        char::from_u32(unit).is_none_or(|character| matches!(character, '\n' | '\r' | '"' | '\'' | '\\' | '*' | '/'));
    (!is_significant).then_some(6)
}

/// Returns the kind of `candidate` if it is an integer literal of decimal or hex digits without underscores.
/// `next_byte` is the byte after `candidate`.
#[inline(always)]
pub(super) fn classify_integer(candidate: &[u8], next_byte: u8) -> Option<TokenKind> {
    let (kind, digits) = match candidate {
        [digits @ .., b'L' | b'l'] => (TokenKind::LongLiteral, digits),
        digits => (TokenKind::IntLiteral, digits),
    };
    let is_well_formed = match digits {
        [b'0', b'x' | b'X', digits @ ..] => !digits.is_empty() && digits.iter().all(u8::is_ascii_hexdigit),
        digits => digits.iter().all(u8::is_ascii_digit),
    };
    (is_well_formed && next_byte != b'.' && !is_lexer_needed_before(next_byte)).then_some(kind)
}

/// Returns the kind and end of the operator that starts at `start`.
#[inline(always)]
pub(super) fn scan_operator(text: &[u8], start: usize) -> Option<(TokenKind, usize)> {
    let mut kind = TokenKind::from_punctuation(text[start]).filter(|&kind| kind != TokenKind::Dot)?;
    let mut end = start + 1;
    while let Some(extended_kind) = kind.extend_operator(*text.get(end)?) {
        (kind, end) = (extended_kind, end + 1);
    }
    (!is_lexer_needed_before(text[end])).then_some((kind, end))
}
