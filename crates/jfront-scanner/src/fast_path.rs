//! The scanner's fast path, which handles nearly all tokens: those that are valid and have a common ASCII form.
//!
//! Branch mispredictions dominate the cost of scanning. The text is therefore processed in 64-byte windows: bit masks
//! give the boundaries of every *candidate* token in the window, and table lookups give their kinds. A candidate is a
//! maximal run of ASCII identifier characters, or any other single byte that is not white space. Only comments,
//! literals and multi-character operators need a branch.

mod byte_classes;
mod lexemes;
mod simd;

use jfront_reader::Span;

use self::byte_classes::{BYTE_CLASSES, FIRST_BYTE_INFO};
pub(crate) use self::lexemes::{find_comment_end, find_comment_or_quote, find_quoted_literal_end};
use self::simd::{match_byte, match_range, to_bitmask};
use crate::keyword_lookup::LookupKey;
use crate::{CompactToken, TokenKind};

const WINDOW_LEN: usize = 64;

/// A window and the 16 bytes after it, so that a [`LookupKey`] can be loaded at any index in the window.
type WindowBytes = [u8; WINDOW_LEN + 16];

/// Appends the tokens of `text` from `offset` on, until `tokens` has at least `target_len` elements or the next token
/// needs the lexer. Returns the offset at which to resume.
pub(crate) fn scan_tokens(text: &[u8], mut offset: usize, tokens: &mut Vec<CompactToken>, target_len: usize) -> usize {
    while tokens.len() < target_len {
        let padded_tail;
        let window: &WindowBytes = match text[offset..].first_chunk() {
            Some(window) => window,
            None => {
                padded_tail = simd::pad_with_nul(&text[offset..]);
                &padded_tail
            }
        };
        match scan_window(text, offset, window, tokens) {
            Ok(next_window_offset) => offset = next_window_offset,
            Err(fallback_offset) => return fallback_offset,
        }
    }
    offset
}

/// Appends the tokens that start in `window`, which is at offset `base` of `text`.
///
/// Returns the offset of the next window, or `Err` with the offset of a lexeme that needs the lexer.
#[inline(always)]
fn scan_window(text: &[u8], base: usize, window: &WindowBytes, tokens: &mut Vec<CompactToken>) -> Result<usize, usize> {
    let CandidateMasks { mut first_bytes, mut last_bytes } = CandidateMasks::from_window(window);
    while last_bytes != 0 {
        // Neither `%` in this loop changes its operand; each lets the compiler omit a bounds check.
        let (start, end) =
            (first_bytes.trailing_zeros() as usize % WINDOW_LEN, last_bytes.trailing_zeros() as usize + 1);
        let info = FIRST_BYTE_INFO[usize::from(window[start])];
        let is_complete_token = info.continuation_classes & BYTE_CLASSES[usize::from(window[end])] == 0;
        if is_complete_token {
            let key = LookupKey::from_prefix(window[start..].first_chunk().unwrap(), (end - start) % 128);
            let keyword_info = key.find_keyword_or(info.default_keyword_info);
            tokens.push(CompactToken::from_keyword_info(keyword_info, make_span(base + start, base + end)));
            first_bytes &= first_bytes - 1;
            last_bytes &= last_bytes - 1;
            continue;
        }
        let lexeme_end = scan_lexeme(text, base + start, base + end, tokens).ok_or(base + start)?;
        if lexeme_end - base >= WINDOW_LEN {
            return Ok(lexeme_end);
        }
        let unread_mask = u64::MAX << (lexeme_end - base);
        first_bytes &= unread_mask;
        last_bytes &= unread_mask;
    }
    // The next window starts at the candidate that reaches the end of this one, if any. A candidate that fills the
    // whole window needs the lexer.
    match first_bytes.trailing_zeros() as usize {
        0 => Err(base),
        next_start => Ok(base + next_start),
    }
}

/// Scans the comment, literal or operator that starts with the candidate at `start..end`, and appends it to `tokens`
/// unless it is a comment. Returns its end, or `None` if it needs the lexer.
#[inline(always)]
fn scan_lexeme(text: &[u8], start: usize, end: usize, tokens: &mut Vec<CompactToken>) -> Option<usize> {
    let (kind, end) = match *text.get(start)? {
        b'"' => (TokenKind::StringLiteral, lexemes::find_string_end(text, start)?),
        b'/' if matches!(text.get(end), Some(b'/' | b'*')) => return find_comment_end(text, start),
        b'0'..=b'9' => (lexemes::classify_integer(&text[start..end], *text.get(end)?)?, end),
        b'\'' => (TokenKind::CharLiteral, lexemes::find_char_literal_end(text, start)?),
        _ => lexemes::scan_operator(text, start)?,
    };
    tokens.push(CompactToken::new(kind, make_span(start, end)));
    Some(end)
}

#[inline(always)]
fn make_span(start: usize, end: usize) -> Span {
    Span::new(start as u32, end as u32)
}

/// The boundaries of the candidates in a window. Bit `i` of each mask corresponds to byte `i`.
struct CandidateMasks {
    first_bytes: u64,
    /// Has no bit for a run of identifier characters at the end of the window, which may continue after it.
    last_bytes: u64,
}

impl CandidateMasks {
    #[inline(always)]
    fn from_window(window: &WindowBytes) -> Self {
        let (mut identifier_mask, mut white_space_mask) = (0, 0);
        for (index, &chunk) in window[..WINDOW_LEN].as_chunks::<16>().0.iter().enumerate() {
            let bytes = wide::u8x16::from(chunk);
            // Setting bit 5 converts an ASCII letter to lower case.
            let letters = match_range(bytes | wide::u8x16::splat(0x20), b'a', b'z');
            let identifier_parts =
                letters | match_range(bytes, b'0', b'9') | match_byte(bytes, b'_') | match_byte(bytes, b'$');
            let white_space = match_byte(bytes, b' ') | match_range(bytes, b'\t', b'\n') | match_byte(bytes, b'\r');
            identifier_mask |= u64::from(to_bitmask(identifier_parts)) << (16 * index);
            white_space_mask |= u64::from(to_bitmask(white_space)) << (16 * index);
        }
        let single_byte_mask = !(identifier_mask | white_space_mask);
        let continued_mask = identifier_mask >> 1 | 1 << (WINDOW_LEN - 1);
        Self {
            first_bytes: single_byte_mask | identifier_mask & !(identifier_mask << 1),
            last_bytes: single_byte_mask | identifier_mask & !continued_mask,
        }
    }
}
