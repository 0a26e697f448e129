//! The tables from which [`LineMap`](crate::LineMap) computes lines and columns in constant time.
//!
//! The text dumps convert two offsets for every node, and a generated file may be a single line of several megabytes.
//! A lookup therefore uses rank queries on bit sets, instead of a binary search followed by a scan of the line.

use crate::BYTE_ORDER_MARK;
use crate::offset_set::OffsetSet;

/// The line starts and multibyte characters of a text. An `offset` argument must not exceed the length of that text.
pub(crate) struct LineIndex {
    line_starts: Box<[LineStart]>,
    /// The offset of the last byte of each line terminator.
    terminators: OffsetSet,
    /// `None` if the text is ASCII.
    multibyte: Option<MultibyteIndex>,
}

/// The position of the first character of a line.
#[derive(Clone, Copy)]
pub(crate) struct LineStart {
    /// The number of bytes before the line.
    pub(crate) offset: u32,
    /// The number of characters before the line.
    pub(crate) char_offset: u32,
}

/// The offsets at which counts of bytes, characters and UTF-16 code units diverge.
struct MultibyteIndex {
    /// The UTF-8 continuation bytes, which do not start a character.
    continuation_bytes: OffsetSet,
    /// The first byte of each supplementary character, which has four bytes and two UTF-16 code units.
    supplementary_chars: OffsetSet,
}

impl LineIndex {
    pub(crate) fn new(text: &str) -> Self {
        let bytes = text.as_bytes();
        let multibyte = (!bytes.is_ascii()).then(|| MultibyteIndex {
            continuation_bytes: find_non_ascii_bytes(bytes, |byte| byte & 0xC0 == 0x80),
            supplementary_chars: find_non_ascii_bytes(bytes, |byte| byte >= 0xF0),
        });
        let first_line_offset = text.len() - text.trim_prefix(BYTE_ORDER_MARK).len();
        let terminator_offsets =
            memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&offset| !bytes[offset..].starts_with(b"\r\n"));
        let line_starts: Box<[_]> = std::iter::once(first_line_offset as u32)
            .chain(terminator_offsets.map(|offset| offset as u32 + 1))
            .map(|offset| LineStart { offset, char_offset: to_char_offset(multibyte.as_ref(), offset) })
            .collect();
        let terminators = OffsetSet::new(bytes.len(), line_starts[1..].iter().map(|start| start.offset as usize - 1));
        Self { line_starts, terminators, multibyte }
    }

    /// The start of every line. There is at least one line, and it starts after the byte order mark, if any.
    #[inline]
    pub(crate) fn line_starts(&self) -> &[LineStart] {
        &self.line_starts
    }

    /// Returns the index in [`line_starts`](Self::line_starts) of the line that contains `offset`.
    #[inline]
    pub(crate) fn find_line(&self, offset: u32) -> u32 {
        self.terminators.count_below(offset)
    }

    /// Counts the characters that start before `offset`.
    #[inline]
    pub(crate) fn count_chars_before(&self, offset: u32) -> u32 {
        to_char_offset(self.multibyte.as_ref(), offset)
    }

    /// Counts the UTF-16 code units of the characters that start before `offset`.
    pub(crate) fn count_utf16_units_before(&self, offset: u32) -> u32 {
        let pair_count = self.multibyte.as_ref().map_or(0, |index| index.supplementary_chars.count_below(offset));
        self.count_chars_before(offset) + pair_count
    }
}

#[inline]
fn to_char_offset(multibyte: Option<&MultibyteIndex>, offset: u32) -> u32 {
    offset - multibyte.map_or(0, |index| index.continuation_bytes.count_below(offset))
}

/// Returns the offsets of the bytes of `text` that satisfy `predicate`, which is false for ASCII.
fn find_non_ascii_bytes(text: &[u8], predicate: impl Fn(u8) -> bool) -> OffsetSet {
    // Most chunks are ASCII, and one vectorized test skips each of those.
    const CHUNK_LEN: usize = 64;
    let chunks = text.chunks(CHUNK_LEN).zip((0..).step_by(CHUNK_LEN)).filter(|(chunk, _)| !chunk.is_ascii());
    let bytes = chunks.flat_map(|(chunk, chunk_offset)| chunk.iter().zip(chunk_offset..));
    OffsetSet::new(text.len(), bytes.filter(|&(&byte, _)| predicate(byte)).map(|(_, offset)| offset))
}
