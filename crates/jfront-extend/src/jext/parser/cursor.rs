//! A token cursor over a `.jext` file. Identifiers, string literals and comments follow Java's lexical grammar.

use jfront_reader::Span;
use jfront_scanner::{CompactToken, TokenKind};

use crate::jext::error::{GrammarError, make_error};
use crate::tokens::{is_word, scan_token};

/// The maximum number of characters of an unexpected token that an error message quotes.
const MAX_QUOTED_CHARS: usize = 40;

pub(super) struct Cursor<'s> {
    pub(super) text: &'s str,
    /// The next token, which is not yet consumed.
    pub(super) token: CompactToken,
    /// The end offset of the consumed text.
    pub(super) previous_end: u32,
}

impl<'s> Cursor<'s> {
    pub(super) fn new(text: &'s str) -> Self {
        Self { text, token: scan_token(text, 0), previous_end: 0 }
    }

    pub(super) fn get_token_text(&self) -> &'s str {
        &self.text[self.token.span]
    }

    /// Consumes the text up to `offset`, which need not be a token boundary.
    pub(super) fn advance_to(&mut self, offset: u32) {
        (self.previous_end, self.token) = (offset, scan_token(self.text, offset));
    }

    pub(super) fn consume_token(&mut self) -> Span {
        let span = self.token.span;
        self.advance_to(span.end);
        span
    }

    /// Compares text instead of token kinds, because the Java scanner would split `*=>` into `*=` and `>`.
    pub(super) fn is_at(&self, punctuation: &str) -> bool {
        self.text[self.token.span.start as usize..].starts_with(punctuation)
    }

    pub(super) fn is_at_eof(&self) -> bool {
        self.token.kind == TokenKind::Eof
    }

    /// Consumes `punctuation` if it is next, and returns whether it was.
    pub(super) fn consume_if(&mut self, punctuation: &str) -> bool {
        let is_match = self.is_at(punctuation);
        if is_match {
            self.advance_to(self.token.span.start + punctuation.len() as u32);
        }
        is_match
    }

    /// If the next token is one of `keywords`, consumes it and returns the associated value.
    pub(super) fn consume_keyword<V: Copy>(&mut self, keywords: &[(&str, V)]) -> Option<V> {
        let &(_, value) = keywords.iter().find(|(keyword, _)| *keyword == self.get_token_text())?;
        self.consume_token();
        Some(value)
    }

    pub(super) fn expect_punctuation(&mut self, punctuation: &str, help: &str) -> Result<(), GrammarError> {
        if self.consume_if(punctuation) {
            return Ok(());
        }
        Err(self.make_expected_error(&format!("`{punctuation}`"), help))
    }

    /// Consumes an identifier or a Java keyword. `expected` describes it in the error message.
    pub(super) fn expect_word(&mut self, expected: &str, help: &str) -> Result<Span, GrammarError> {
        if is_word(self.token) { Ok(self.consume_token()) } else { Err(self.make_expected_error(expected, help)) }
    }

    /// Consumes one token or, at `(` or `{`, everything up to and including the matching bracket.
    pub(super) fn skip_token_tree(&mut self) -> Result<(), GrammarError> {
        let mut open_brackets = Vec::new();
        loop {
            match (self.token.kind, open_brackets.last()) {
                (TokenKind::LParen, _) => open_brackets.push((TokenKind::RParen, self.token.span)),
                (TokenKind::LBrace, _) => open_brackets.push((TokenKind::RBrace, self.token.span)),
                (kind, Some(&(closing_kind, _))) if kind == closing_kind => _ = open_brackets.pop(),
                (TokenKind::RParen | TokenKind::RBrace | TokenKind::Eof, Some(&(_, opening_span))) => {
                    let help = "the brackets in a template must be balanced";
                    return Err(make_error(opening_span, "this bracket is not closed", help));
                }
                _ => {}
            }
            self.consume_token();
            if open_brackets.is_empty() {
                return Ok(());
            }
        }
    }

    /// Makes the error "expected `expected`, found ..." at the next token.
    pub(super) fn make_expected_error(&self, expected: &str, help: &str) -> GrammarError {
        let found = match self.get_token_text().lines().next() {
            Some(line) => format!("`{}`", line.chars().take(MAX_QUOTED_CHARS).collect::<String>()),
            None => "the end of the file".to_owned(),
        };
        make_error(self.token.span, format!("expected {expected}, found {found}"), help)
    }
}
