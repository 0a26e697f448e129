//! The token cursor. Tokens are scanned in batches.
//!
//! A lookahead `distance` counts tokens from the current one, which is at distance 0.

use jfront_reader::{Span, UnicodeReader};
use jfront_scanner::{CompactToken, MAX_RECOVERED_ERRORS, Scanner, TokenKind};

use crate::JavacParser;
use crate::lookahead::LookaheadMemo;
use crate::recovery::BraceRepairs;

/// Large enough to amortize each call to the scanner, and small enough for a batch to stay in the L1 cache.
const BATCH_SIZE: usize = 512;

/// The scanned tokens that follow the current one.
pub(crate) struct TokenBuffer<'a> {
    pub(crate) scanner: Scanner<'a>,
    tokens: Vec<CompactToken>,
    /// The index in `tokens` of the token at distance 1.
    next_index: usize,
    repairs: &'a BraceRepairs,
}

impl<'a> TokenBuffer<'a> {
    pub(crate) fn new(text: &'a str, repairs: &'a BraceRepairs) -> Self {
        Self { scanner: Scanner::new(text), tokens: Vec::with_capacity(BATCH_SIZE + 64), next_index: 0, repairs }
    }

    /// Drops the consumed tokens and appends a batch. `previous_end` is the end offset of the parser's current token.
    fn scan_batch(&mut self, previous_end: u32) {
        self.tokens.drain(..std::mem::take(&mut self.next_index));
        let batch_start_index = self.tokens.len();
        let batch_start_offset = self.tokens.last().map_or(previous_end, |token| token.span.end);
        self.scanner.scan_batch(&mut self.tokens, BATCH_SIZE);
        self.repairs.apply_to_tokens(&mut self.tokens, batch_start_index, batch_start_offset);
    }
}

impl JavacParser<'_> {
    /// Consumes the current token and returns its span.
    #[inline(always)]
    pub(crate) fn consume_token(&mut self) -> Span {
        let consumed_span = self.token.span;
        self.token = self.peek_token(1);
        self.token_buffer.next_index += 1;
        self.previous_end = consumed_span.end;
        consumed_span
    }

    /// The kind of the token at `distance`.
    #[inline(always)]
    pub(crate) fn peek_kind(&mut self, distance: usize) -> TokenKind {
        self.peek_token(distance).kind
    }

    /// The token at `distance`.
    #[inline(always)]
    pub(crate) fn peek_token(&mut self, distance: usize) -> CompactToken {
        #[cfg(test)]
        crate::lookahead::tests::record_token_read();
        let Some(buffer_distance) = distance.checked_sub(1) else { return self.token };
        match self.token_buffer.tokens.get(self.token_buffer.next_index + buffer_distance) {
            Some(&token) => token,
            None => self.fill_buffer(buffer_distance),
        }
    }

    /// Scans until the buffer holds the token at `next_index + buffer_distance`, and returns that token.
    #[cold]
    #[inline(never)]
    fn fill_buffer(&mut self, buffer_distance: usize) -> CompactToken {
        self.report_lexical_errors_before(self.previous_end);
        if self.log.error_count() >= MAX_RECOVERED_ERRORS {
            self.token_buffer.tokens.extend(self.token_buffer.scanner.skip_remaining_text());
        }
        while self.token_buffer.next_index + buffer_distance >= self.token_buffer.tokens.len() {
            self.token_buffer.scan_batch(self.token.span.end);
        }
        self.token_buffer.tokens[self.token_buffer.next_index + buffer_distance]
    }

    /// Consumes a `>`, splitting it from a longer token such as `>>` or `>=` if necessary. Returns whether it did.
    #[inline]
    pub(crate) fn accept_closing_angle(&mut self) -> bool {
        let Some(remainder_kind) = self.get_token_kind().strip_leading_gt() else {
            return self.accept_token(TokenKind::Gt);
        };
        self.previous_end = UnicodeReader::with_offset(self.text, self.get_token_start()).get_span().end;
        self.token = CompactToken::new(remainder_kind, Span::new(self.previous_end, self.token.span.end));
        true
    }

    /// Discards the tokens and lexical errors from byte offset `discard_from` on, and resumes scanning at `resume_at`.
    pub(crate) fn restart_scanner(&mut self, discard_from: u32, resume_at: u32) {
        self.token_buffer.scanner.restart_at(discard_from);
        self.token_buffer.scanner.restart_at(resume_at);
        self.token_buffer.next_index = 0;
        self.memo = LookaheadMemo::default();
        self.token_buffer.tokens.clear();
        self.token = CompactToken::new(TokenKind::Eof, Span::empty(resume_at));
        self.consume_token();
    }
}
