//! Finds the extent of the white space around comments, including white space written as Unicode escapes.

use jfront_reader::{CodePoint, UnicodeReader};
use jfront_scanner::Comment;

use crate::Tree;

/// Splits the comments of `tree` into runs. The comments of a run are separated only by white space.
pub(super) fn iter_comment_runs(tree: &Tree) -> impl Iterator<Item = &[Comment]> {
    let text = tree.source.text();
    tree.comments().chunk_by(|previous, next| find_white_space_end(text, previous.span.end) >= next.span.start)
}

/// Returns the end of the white space that starts at `offset`.
pub(super) fn find_white_space_end(text: &str, offset: u32) -> u32 {
    let ascii_end = text.len() - text[offset as usize..].trim_ascii_start().len();
    let mut reader = UnicodeReader::with_offset(text, ascii_end as u32);
    reader.advance_while(CodePoint::is_white_space);
    reader.offset()
}

/// Returns the start of the white space that ends at `offset`.
pub(super) fn find_white_space_start(text: &str, offset: u32) -> u32 {
    let mut prefix = &text[..offset as usize];
    loop {
        prefix = prefix.trim_ascii_end();
        match strip_unicode_escape_suffix(prefix) {
            Some(rest) if UnicodeReader::with_offset(text, rest.len() as u32).current().is_white_space() => {
                prefix = rest
            }
            _ => return prefix.len() as u32,
        }
    }
}

/// Strips a trailing `\`, one or more `u` and four more bytes from `text`. It does not check that those are digits.
fn strip_unicode_escape_suffix(text: &str) -> Option<&str> {
    let without_digits = text.get(..text.len().saturating_sub(4))?;
    without_digits.strip_suffix('u')?.trim_end_matches('u').strip_suffix('\\')
}
