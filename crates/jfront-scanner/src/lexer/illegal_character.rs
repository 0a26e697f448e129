//! Diagnostics for characters that cannot start a token, with names and fixes for Unicode confusables.

use jfront_diagnostics::Diagnostic;
use jfront_reader::CodePoint;

use super::{CONTROL_Z, Lexer};
use crate::TokenKind;

impl Lexer<'_> {
    /// Consumes and reports a character that cannot start a token.
    ///
    /// Returns `None` for an invisible character, which is skipped like white space.
    pub(super) fn parse_illegal_character(&mut self) -> Option<TokenKind> {
        let code_point = self.reader.current();
        // A non-ASCII digit is reported as part of a numeric literal.
        if code_point.to_digit(10).is_some() {
            return Some(self.parse_number());
        }
        self.reader.advance();
        let (span, character) = (self.get_consumed_span(), code_point.to_char_lossy());
        let (name, replacement) = describe_confusable(character).unzip();
        let should_skip = is_invisible(code_point);
        let message = match name {
            Some(name) => format!("{name} ({code_point:?}) is not allowed in Java code"),
            None if character == '`' => "a backquote is not allowed in Java code".to_owned(),
            None if should_skip || code_point.to_char().is_none() => {
                format!("the invisible character {code_point:?} is not allowed in Java code")
            }
            None => format!("the character `{character}` ({code_point:?}) is not allowed in Java code"),
        };
        let error = Diagnostic::error("illegal.char", span, message);
        self.report_error(match replacement {
            Some(replacement) => error.with_suggestion(span, replacement),
            None => error,
        });
        if should_skip {
            self.reader.advance_while(|code_point| is_invisible(code_point) && code_point != CONTROL_Z);
            return None;
        }
        self.skip_curly_quotation(character);
        Some(TokenKind::Error)
    }

    /// If `opening_quote` is a left curly quote, consumes the rest of `“text”`, so that the pair causes only one error.
    fn skip_curly_quotation(&mut self, opening_quote: char) {
        let closing_quotes = match opening_quote {
            '“' => ['”', '"'],
            '‘' => ['’', '\''],
            _ => return,
        };
        let mut lookahead = self.reader.clone();
        lookahead.advance_while(|code_point| {
            !code_point.is_line_terminator()
                && code_point != opening_quote
                && !closing_quotes.contains(&code_point.to_char_lossy())
        });
        if closing_quotes.into_iter().any(|quote| lookahead.accept_char(quote)) {
            self.reader = lookahead;
        }
    }
}

fn is_invisible(code_point: CodePoint) -> bool {
    code_point.to_char_lossy().is_whitespace() || code_point.is_identifier_ignorable()
}

/// Returns the name of `character` and its ASCII replacement, if word processors or web pages commonly substitute it
/// for ASCII text.
fn describe_confusable(character: char) -> Option<(&'static str, &'static str)> {
    Some(match character {
        '\u{A0}' | '\u{2007}' | '\u{202F}' => ("a no-break space", " "),
        '\u{2000}'..='\u{200A}' | '\u{205F}' => ("a typographic space", " "),
        '\u{3000}' => ("an ideographic space", " "),
        '\u{200B}' | '\u{2060}' => ("a zero-width space", ""),
        '\u{FEFF}' => ("a byte order mark", ""),
        '\u{2028}' | '\u{2029}' => ("a Unicode line separator", "\n"),
        '“' | '”' | '„' => ("a curly quote", "\""),
        '‘' | '’' => ("a curly quote", "'"),
        '‐' | '‑' | '–' | '—' | '−' => ("a typographic dash", "-"),
        '…' => ("an ellipsis character", "..."),
        '；' => ("a full-width semicolon", ";"),
        '\u{37E}' => ("a Greek question mark", ";"),
        '，' => ("a full-width comma", ","),
        '（' => ("a full-width parenthesis", "("),
        '）' => ("a full-width parenthesis", ")"),
        _ => return None,
    })
}
