//! Measures the indentation of tokens.

use jfront_reader::{BYTE_ORDER_MARK, HORIZONTAL_WHITE_SPACE};

const TAB_WIDTH: u32 = 8;
/// The maximum number of bytes searched backward for the start of a comment, which keeps the search linear on any text.
const MAX_COMMENT_SEARCH_LEN: usize = 256;

/// The indentation in columns of the token at `offset`, or `None` if anything but block comments precedes it on its
/// line.
pub(super) fn measure_indentation(text: &str, offset: u32) -> Option<u32> {
    let mut prefix = &text[..offset as usize];
    while let Some(stripped) = strip_trailing_comment(prefix.trim_end_matches(HORIZONTAL_WHITE_SPACE)) {
        prefix = stripped;
    }
    let trimmed = prefix.trim_end_matches(HORIZONTAL_WHITE_SPACE);
    let add_blank_width =
        |width: u32, blank: u8| if blank == b'\t' { (width + 1).next_multiple_of(TAB_WIDTH) } else { width + 1 };
    let starts_line = trimmed.is_empty() || trimmed.ends_with(['\n', '\r']) || trimmed == BYTE_ORDER_MARK;
    starts_line.then(|| prefix[trimmed.len()..].bytes().fold(0, add_blank_width))
}

/// Returns `text` without its trailing block comment, or `None` if it has none.
fn strip_trailing_comment(text: &str) -> Option<&str> {
    let unterminated = text.strip_suffix("*/")?;
    let body_len =
        unterminated.as_bytes().windows(2).rev().take(MAX_COMMENT_SEARCH_LEN).position(|pair| pair == b"/*")?;
    Some(&unterminated[..unterminated.len() - body_len - 2])
}
