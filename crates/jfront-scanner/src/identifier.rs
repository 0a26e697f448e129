//! Normalization of identifiers (JLS 3.8).

use jfront_reader::{CodePoint, UnicodeReader};
use smol_str::SmolStr;

/// Returns the name of the identifier `text`, with Unicode escapes translated and ignorable characters removed.
pub fn normalize_identifier(text: &str) -> SmolStr {
    if text.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\') {
        return text.into();
    }
    // javac retains ignorable characters outside the Basic Multilingual Plane.
    let is_retained = |code_point: &CodePoint| !code_point.is_identifier_ignorable() || code_point.to_u32() > 0xFFFF;
    UnicodeReader::new(text).filter(is_retained).map(CodePoint::to_char_lossy).collect()
}
