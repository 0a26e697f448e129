//! Scans single Java tokens in text that is only partly Java.

use jfront_scanner::{CompactToken, Scanner, TokenKind};

/// Scans the first token at or after `offset`, skipping white space and comments.
pub(crate) fn scan_token(text: &str, offset: u32) -> CompactToken {
    let (mut scanner, mut tokens) = (Scanner::new(text), Vec::new());
    if offset > 0 {
        scanner.restart_at(offset);
    }
    scanner.scan_batch(&mut tokens, 1);
    tokens[0]
}

/// Whether `token` is an identifier or a keyword.
pub(crate) fn is_word(token: CompactToken) -> bool {
    token.kind == TokenKind::Identifier || token.kind.is_keyword()
}

/// Whether `text` is exactly one identifier, with no Unicode escapes or ignorable characters.
pub(crate) fn is_identifier(text: &str) -> bool {
    let token = scan_token(text, 0);
    token.kind == TokenKind::Identifier && !token.needs_normalization && token.span.range() == (0..text.len())
}
