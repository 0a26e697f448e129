//! The scanner, which produces the tokens of a text in batches and can restart at any offset.

use jfront_diagnostics::Diagnostic;
use jfront_reader::{BYTE_ORDER_MARK, MAX_SOURCE_LEN, Span};

use crate::lexer::Lexer;
use crate::{CompactToken, Payload, Token, TokenKind, fast_path, find_comments};

/// The number of tokens that the iterators scan per batch.
const BATCH_SIZE: usize = 256;

/// The number of lexical errors after which the scanner assumes that the text is not Java, and returns the remainder
/// as one `Error` token.
pub const MAX_RECOVERED_ERRORS: usize = 10_000;

/// Splits a Java text into tokens.
///
/// Scanning never fails. Invalid text becomes an [`Error`](TokenKind::Error) token, or is skipped if it is a comment or
/// resembles white space. In both cases a diagnostic is added to [`errors`](Self::errors).
#[derive(Clone, Debug)]
pub struct Scanner<'a> {
    text: &'a str,
    offset: u32,
    errors: Vec<Diagnostic>,
    /// The number of errors removed from `errors` by the caller, which still count toward [`MAX_RECOVERED_ERRORS`].
    removed_error_count: usize,
}

impl<'a> Scanner<'a> {
    /// Creates a scanner at the start of `text`, after a byte order mark if there is one.
    ///
    /// A text longer than [`MAX_SOURCE_LEN`] has no tokens and one error.
    pub fn new(text: &'a str) -> Self {
        if text.len() > MAX_SOURCE_LEN {
            let message = format!("the text is larger than the limit of {} MiB", MAX_SOURCE_LEN >> 20);
            let errors = vec![Diagnostic::error("jfront.limit.size", Span::empty(0), message)];
            return Self { text: "", offset: 0, errors, removed_error_count: 0 };
        }
        let offset = (text.len() - text.trim_prefix(BYTE_ORDER_MARK).len()) as u32;
        Self { text, offset, errors: Vec::new(), removed_error_count: 0 }
    }

    /// Resumes scanning at `offset`, and discards the errors that start at or after it.
    ///
    /// # Panics
    /// If `offset` is not on a character boundary.
    pub fn restart_at(&mut self, offset: u32) {
        assert!(self.text.is_char_boundary(offset as usize), "offset {offset} is not on a character boundary");
        self.offset = offset;
        self.errors.truncate(self.errors.partition_point(|error| error.span.start < offset));
    }

    /// The errors in the text scanned so far, in source order.
    pub fn errors(&self) -> &[Diagnostic] {
        &self.errors
    }

    /// Removes and returns the errors that start before `offset`.
    pub fn take_errors_before(&mut self, offset: u32) -> impl Iterator<Item = Diagnostic> {
        let count = self.errors.partition_point(|error| error.span.start < offset);
        self.removed_error_count += count;
        self.errors.drain(..count)
    }

    /// Skips the remaining text and returns it as one [`Error`](TokenKind::Error) token, or `None` if it is empty.
    pub fn skip_remaining_text(&mut self) -> Option<CompactToken> {
        let end = self.text.len() as u32;
        let remaining_span = Span::new(std::mem::replace(&mut self.offset, end), end);
        (!remaining_span.is_empty()).then(|| CompactToken::new(TokenKind::Error, remaining_span))
    }

    /// Appends at least `min_count` tokens to `tokens`. If fewer remain, appends those and an
    /// [`Eof`](TokenKind::Eof) token.
    pub fn scan_batch(&mut self, tokens: &mut Vec<CompactToken>, min_count: usize) {
        let target_len = tokens.len() + min_count;
        loop {
            self.offset = fast_path::scan_tokens(self.text.as_bytes(), self.offset as usize, tokens, target_len) as u32;
            if tokens.len() >= target_len {
                return;
            }
            let token = Lexer::scan_next_token(self.text, self.offset, &mut self.errors);
            self.offset = token.span.end;
            tokens.push(token);
            if token.kind == TokenKind::Eof {
                return;
            }
            if self.removed_error_count + self.errors.len() >= MAX_RECOVERED_ERRORS {
                tokens.extend(self.skip_remaining_text());
            }
        }
    }

    /// Iterates over the remaining tokens in compact form, excluding the `Eof` token.
    pub fn iter_compact_tokens(&mut self) -> impl Iterator<Item = CompactToken> {
        let (mut batch, mut next_index) = (Vec::new(), 0);
        std::iter::from_fn(move || {
            if next_index == batch.len() {
                batch.clear();
                self.scan_batch(&mut batch, BATCH_SIZE);
                next_index = 0;
            }
            next_index += 1;
            Some(batch[next_index - 1]).filter(|token| token.kind != TokenKind::Eof)
        })
    }

    /// Iterates over the remaining tokens with their payloads and preceding comments, excluding the `Eof` token.
    /// Use [`find_comments`] for the comments after the last token.
    pub fn iter_tokens(&mut self) -> impl Iterator<Item = Token> {
        let (text, mut previous_end) = (self.text, self.offset);
        self.iter_compact_tokens().map(move |CompactToken { kind, span, .. }| {
            let trivia_span = Span::new(std::mem::replace(&mut previous_end, span.end), span.start);
            Token {
                kind,
                span,
                payload: Payload::from_token(kind, &text[span]),
                comments: find_comments(text, trivia_span).collect(),
            }
        })
    }
}
