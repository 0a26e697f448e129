//! SIMD comparisons of 16 bytes at a time. Each `match_` function sets the matching lanes to `0xFF`.

use wide::u8x16;

#[inline(always)]
pub(super) fn match_byte(bytes: u8x16, expected: u8) -> u8x16 {
    bytes.simd_eq(u8x16::splat(expected))
}

#[inline(always)]
pub(super) fn match_at_most(bytes: u8x16, max: u8) -> u8x16 {
    bytes.min(u8x16::splat(max)).simd_eq(bytes)
}

/// Matches the bytes in `min..=max`.
#[inline(always)]
pub(super) fn match_range(bytes: u8x16, min: u8, max: u8) -> u8x16 {
    match_at_most(bytes - u8x16::splat(min), max - min)
}

/// Returns a mask in which bit `i` is set if lane `i` matched.
#[inline(always)]
pub(super) fn to_bitmask(lanes: u8x16) -> u32 {
    lanes.to_bitmask()
}

/// Pads `tail`, the last bytes of a text, to `N` bytes. The fast path falls back to the lexer at a NUL byte.
#[cold]
pub(super) fn pad_with_nul<const N: usize>(tail: &[u8]) -> [u8; N] {
    let mut bytes = [0; N];
    bytes[..tail.len()].copy_from_slice(tail);
    bytes
}

/// Returns the first offset in `text`, at or after `offset`, whose lane `matcher` sets.
///
/// The arguments of `matcher` are 16 bytes and, lane by lane, the bytes that follow them.
#[inline(always)]
pub(super) fn find_match(text: &[u8], mut offset: usize, matcher: impl Fn(u8x16, u8x16) -> u8x16) -> Option<usize> {
    loop {
        let padded_tail;
        let remaining = text.get(offset..)?;
        let chunk: &[u8; 33] = match remaining.first_chunk() {
            Some(chunk) => chunk,
            None => {
                padded_tail = pad_with_nul(remaining);
                &padded_tail
            }
        };
        let load_at = |start: usize| u8x16::from(*chunk[start..].first_chunk().unwrap());
        let match_mask =
            to_bitmask(matcher(load_at(0), load_at(1))) | to_bitmask(matcher(load_at(16), load_at(17))) << 16;
        if match_mask != 0 {
            let match_offset = offset + match_mask.trailing_zeros() as usize;
            return (match_offset < text.len()).then_some(match_offset);
        }
        offset += 32;
    }
}
