//! Primitives that inspect and consume the content at the current offset.
//!
//! Consuming *text* clears `at_line_start`, unless the text is whitespace or ends with a newline and indentation.
//! Consuming *markup* never clears it, so a block tag can follow markup at the start of a line.

use std::ops::Range;

use wide::u8x16;

use super::Parser;
use crate::content::{is_doc_whitespace, is_horizontal_whitespace};

impl<'c> Parser<'c> {
    /// Returns the unconsumed content.
    pub(super) fn peek_rest(&self) -> &'c str {
        &self.text[self.offset..]
    }

    pub(super) fn peek_byte(&self) -> Option<u8> {
        self.text.as_bytes().get(self.offset).copied()
    }

    pub(super) fn is_at(&self, byte: u8) -> bool {
        self.peek_byte() == Some(byte)
    }

    /// Returns the end of the consumed content, excluding trailing whitespace.
    pub(super) fn get_trimmed_offset(&self) -> usize {
        self.text[..self.offset].trim_end_matches(is_doc_whitespace).len()
    }

    /// Consumes `len` bytes as markup.
    pub(super) fn consume_markup(&mut self, len: usize) {
        self.at_line_start |= self.peek_rest().as_bytes()[..len].contains(&b'\n');
        self.offset += len;
    }

    /// Consumes one character as markup. Does nothing at the end of the content.
    pub(super) fn consume_char(&mut self) {
        self.consume_markup(self.peek_rest().chars().next().map_or(0, char::len_utf8));
    }

    /// Consumes the next byte if it equals `byte`, and returns whether it did.
    pub(super) fn accept_byte(&mut self, byte: u8) -> bool {
        let is_match = self.is_at(byte);
        self.offset += usize::from(is_match);
        is_match
    }

    /// Consumes `len` bytes as text.
    pub(super) fn consume_text(&mut self, len: usize) {
        let consumed = &self.text.as_bytes()[self.offset..self.offset + len];
        if let Some(&last_byte) = consumed.iter().rfind(|&&byte| !is_horizontal_whitespace(byte.into())) {
            self.at_line_start = last_byte == b'\n';
        }
        self.offset += len;
    }

    /// Consumes text up to the first byte in `delimiters`, which must be ASCII, or to the end of the content.
    #[inline]
    pub(super) fn consume_text_until<const N: usize>(&mut self, delimiters: &[u8; N]) {
        let rest = self.peek_rest().as_bytes();
        let (chunks, tail) = rest.as_chunks::<16>();
        let index_in_chunks = chunks.iter().enumerate().find_map(|(chunk_index, &chunk)| {
            let add_matches = |mask, &delimiter| mask | u8x16::from(chunk).simd_eq(u8x16::splat(delimiter));
            let match_bits = delimiters.iter().fold(u8x16::ZERO, add_matches).to_bitmask();
            (match_bits != 0).then(|| 16 * chunk_index + match_bits.trailing_zeros() as usize)
        });
        let is_text = |byte: &&u8| delimiters.iter().all(|delimiter| delimiter != *byte);
        let find_in_tail = || rest.len() - tail.iter().skip_while(is_text).count();
        self.consume_text(index_in_chunks.unwrap_or_else(find_in_tail));
    }

    /// Consumes characters as markup while they satisfy `predicate`, and returns their range.
    #[inline]
    pub(super) fn consume_while(&mut self, predicate: impl Fn(char) -> bool) -> Range<usize> {
        let (start, rest) = (self.offset, self.peek_rest());
        self.consume_markup(rest.len() - rest.trim_start_matches(predicate).len());
        start..self.offset
    }

    pub(super) fn skip_whitespace(&mut self) {
        self.consume_while(|c| c.is_ascii_whitespace());
    }

    /// Rewinds to `offset` after an unterminated construct, and subtracts the distance from `backtrack_budget`.
    pub(super) fn backtrack_to(&mut self, offset: usize) {
        self.backtrack_budget = self.backtrack_budget.saturating_sub(self.offset - offset);
        self.offset = offset;
    }
}
