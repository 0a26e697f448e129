//! Repairs missing and extra braces.
//!
//! One unmatched brace changes the meaning of all the text after it, so it is repaired in the token stream and the
//! text is parsed again. The number of repairs is at most the difference between the counts of `{` and `}`.

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::{CompactToken, Scanner, TokenKind};

use super::outline::Outline;
use super::repair::Repair;
use crate::{MAX_ERRORS, Parsed};

/// With more unmatched braces than this, the text is too malformed for its indentation to be reliable.
const MAX_REPAIRS: usize = 16;

pub(crate) struct BraceRepairs(Vec<Repair>);

impl BraceRepairs {
    pub(crate) const NONE: Self = Self(Vec::new());

    /// Returns the repairs that the text of `original`, a parse without repairs, needs.
    pub(crate) fn find_repairs(original: &Parsed) -> Option<Self> {
        let first_error = original.diagnostics.iter().find(|diagnostic| diagnostic.is_error())?;
        if original.has_foreign_text || first_error.code.starts_with("jfront.limit") {
            return None;
        }
        let text = original.source().text();
        let balance = compute_brace_balance(text);
        let unmatched_count = balance.unsigned_abs();
        if !(1..=MAX_REPAIRS).contains(&unmatched_count) {
            return None;
        }
        let outline = Outline::from_text(text);
        let repairs = if balance > 0 {
            outline.repair_opening_braces(unmatched_count)
        } else {
            outline.repair_closing_braces(unmatched_count)
        };
        (!repairs.is_empty()).then_some(Self(repairs))
    }

    /// Applies the repairs to the batch `tokens[first_index..]`, which follows a token that ends at `previous_end`.
    /// A deleted brace becomes an `Error` token, and an inserted one has an empty span.
    #[inline]
    pub(crate) fn apply_to_tokens(&self, tokens: &mut Vec<CompactToken>, first_index: usize, previous_end: u32) {
        for Repair { unmatched_brace, insertion_offset, .. } in &self.0 {
            let offset = insertion_offset.unwrap_or(unmatched_brace.span.start);
            let index = first_index + tokens[first_index..].partition_point(|token| token.span.start < offset);
            match (insertion_offset, tokens.get_mut(index)) {
                (None, Some(token)) if token.span == unmatched_brace.span => token.kind = TokenKind::Error,
                (Some(_), Some(next_token))
                    if offset >= previous_end && (next_token.kind != TokenKind::Eof || index > first_index) =>
                {
                    let kind =
                        if unmatched_brace.kind == TokenKind::LBrace { TokenKind::RBrace } else { TokenKind::LBrace };
                    tokens.insert(index, CompactToken::new(kind, Span::empty(offset)));
                }
                _ => {}
            }
        }
    }

    /// Returns `repaired` with the errors from [`Self::merge_errors`], or `original` if the repairs would add more
    /// than one diagnostic each.
    pub(crate) fn select_parse_result(&self, original: Parsed, mut repaired: Parsed) -> Parsed {
        let Some(first_error_index) = original.diagnostics.iter().position(Diagnostic::is_error) else {
            return original;
        };
        if repaired.diagnostics.len() > MAX_ERRORS {
            return original;
        }
        let errors = repaired.diagnostics.split_off(first_error_index.min(repaired.diagnostics.len()));
        repaired.diagnostics.extend(self.merge_errors(&original.diagnostics[first_error_index], errors));
        let limit = MAX_ERRORS.min(original.diagnostics.len() + self.0.len());
        if repaired.diagnostics.len() > limit { original } else { repaired }
    }

    /// Returns the `errors` of the repaired text, with exactly one for each repair and with javac's `first_error` at
    /// the front. If `errors` does not contain `first_error`, it becomes the error of the earliest repair.
    fn merge_errors(&self, first_error: &Diagnostic, mut errors: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let is_first_error = |error: &Diagnostic| (error.code, error.pos) == (first_error.code, first_error.pos);
        let mut pending_first_error = (!errors.iter().any(is_first_error)).then(|| first_error.clone());
        let mut repairs = self.0.clone();
        repairs.sort_by_key(|repair| repair.unmatched_brace.span);
        let mut merged_errors = Vec::new();
        for repair in repairs {
            let nearby_error =
                errors.extract_if(.., |error| repair.is_near(error)).min_by_key(|error| !is_first_error(error));
            let error = pending_first_error.take().or(nearby_error).unwrap_or_else(|| repair.make_error());
            merged_errors.push(repair.annotate_error(error));
        }
        merged_errors.append(&mut errors);
        merged_errors.sort_by_key(|error| (!is_first_error(error), error.pos));
        merged_errors.dedup_by(|error, previous| error.code == "premature.eof" && previous.code == error.code);
        merged_errors
    }
}

/// The number of `{` tokens in `text` minus the number of `}` tokens.
fn compute_brace_balance(text: &str) -> isize {
    const BATCH_SIZE: usize = 512;
    let mut scanner = Scanner::new(text);
    let mut batch = Vec::new();
    let mut balance = 0;
    while batch.last().is_none_or(|token: &CompactToken| token.kind != TokenKind::Eof) {
        batch.clear();
        scanner.scan_batch(&mut batch, BATCH_SIZE);
        scanner.take_errors_before(u32::MAX).for_each(drop);
        balance += batch
            .iter()
            .map(|token| isize::from(token.kind == TokenKind::LBrace) - isize::from(token.kind == TokenKind::RBrace))
            .sum::<isize>();
    }
    balance
}
