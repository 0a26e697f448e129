//! Scanning of a whole text without parsing. Memory use is bounded regardless of the number of errors.

use jfront_diagnostics::Diagnostic;
use jfront_parser::MAX_ERRORS;
use jfront_reader::Source;
use jfront_scanner::{CompactToken, Scanner, TokenKind};

/// The number of tokens scanned per batch.
const BATCH_SIZE: usize = 256;

/// Returns the lexical errors in `source`, without parsing it.
///
/// If there are more than [`MAX_ERRORS`], the excess is replaced by one `jfront.limit.errors` diagnostic.
pub fn find_lexical_errors(source: &Source) -> Vec<Diagnostic> {
    let mut scanner = Scanner::new(source.text());
    let mut batch = Vec::new();
    while scanner.errors().len() <= MAX_ERRORS && scan_next_batch(&mut scanner, &mut batch) {}
    let mut errors: Vec<_> = scanner.take_errors_before(u32::MAX).take(MAX_ERRORS + 1).collect();
    if let Some(first_excess) = errors.get_mut(MAX_ERRORS) {
        let message = format!("only the first {MAX_ERRORS} errors are reported; the next is here");
        *first_excess = Diagnostic::error("jfront.limit.errors", first_excess.span, message);
    }
    errors
}

/// Calls `on_token` with each token of `text`, including the `Eof` token. Lexical errors are discarded.
pub(crate) fn for_each_token<E>(text: &str, mut on_token: impl FnMut(CompactToken) -> Result<(), E>) -> Result<(), E> {
    let mut scanner = Scanner::new(text);
    let mut batch = Vec::new();
    loop {
        let has_more_tokens = scan_next_batch(&mut scanner, &mut batch);
        scanner.take_errors_before(u32::MAX).for_each(drop);
        batch.iter().copied().try_for_each(&mut on_token)?;
        if !has_more_tokens {
            return Ok(());
        }
    }
}

/// Replaces the contents of `batch` with the next tokens, and returns whether more tokens follow.
fn scan_next_batch(scanner: &mut Scanner<'_>, batch: &mut Vec<CompactToken>) -> bool {
    batch.clear();
    scanner.scan_batch(batch, BATCH_SIZE);
    batch.last().is_some_and(|token| token.kind != TokenKind::Eof)
}
