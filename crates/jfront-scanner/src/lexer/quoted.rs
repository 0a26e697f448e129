//! Character literals, string literals and text blocks (JLS 3.10.4 to 3.10.7).

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;

use super::Lexer;
use crate::TokenKind;
use crate::value::parse_escape_sequence;

const TEXT_BLOCK_DELIMITER: &str = r#"""""#;

impl Lexer<'_> {
    /// `CharacterLiteral = "'" (SingleCharacter | EscapeSequence) "'"`
    pub(super) fn parse_character_literal(&mut self) -> TokenKind {
        self.reader.advance();
        let first_char = self.reader.current();
        if self.reader.accept_char('\'') {
            self.reader.accept_char('\'');
            self.report_literal_error("empty.char.lit", r"a character literal needs a character; a quote is `'\''`");
        } else if first_char.is_line_terminator() {
            let message = r"a character literal cannot contain a line terminator; use `\n`";
            self.report_literal_error("illegal.line.end.in.char.lit", message);
        } else {
            self.parse_literal_character();
            if first_char.to_char().is_some_and(|character| character.len_utf16() == 2) {
                let message = "this character does not fit in a `char`; put it in a string";
                self.report_literal_error("illegal.char.literal.multiple.surrogates", message);
            }
            if !self.reader.accept_char('\'') {
                self.report_unclosed_character_literal();
            }
        }
        TokenKind::CharLiteral
    }

    /// Reports a missing closing quote. If the line has a later `'`, the literal is assumed to be a string in single
    /// quotes and is consumed through that quote.
    fn report_unclosed_character_literal(&mut self) {
        // Bounding the lookahead keeps the time linear on a line with many unclosed quotes.
        const MAX_LOOKAHEAD: usize = 200;
        let mut rest_of_line =
            self.reader.clone().take(MAX_LOOKAHEAD).take_while(|code_point| !code_point.is_line_terminator());
        let Some(quote_index) = rest_of_line.position(|code_point| code_point == '\'') else {
            return self.report_literal_error("unclosed.char.lit", "this character literal has no closing `'`");
        };
        self.reader.nth(quote_index);
        let message = "a character literal contains one character; use `\"` for a string";
        self.report_literal_error("unclosed.char.lit", message);
    }

    /// `StringLiteral = '"' {StringCharacter} '"'`
    pub(super) fn parse_string_or_text_block(&mut self) -> TokenKind {
        if self.reader.accept_str(TEXT_BLOCK_DELIMITER) {
            return self.parse_text_block();
        }
        self.reader.advance();
        while !self.reader.accept_char('"') {
            if self.reader.is_at_end() || self.reader.current().is_line_terminator() {
                self.report_literal_error("unclosed.str.lit", "this string has no closing `\"` on its line");
                break;
            }
            self.parse_literal_character();
        }
        TokenKind::StringLiteral
    }

    /// `TextBlock = '"""' {TextBlockWhiteSpace} LineTerminator {TextBlockCharacter} '"""'`
    fn parse_text_block(&mut self) -> TokenKind {
        let delimiter_span = self.get_consumed_span();
        self.reader.advance_while(|code_point| code_point.is_white_space() && !code_point.is_line_terminator());
        if !self.reader.accept_line_terminator() {
            let message = "the text of a text block starts on the line after `\"\"\"`";
            let error = Diagnostic::error("illegal.text.block.open", delimiter_span, message);
            self.report_error(error.with_pos(self.reader.offset()));
        }
        while !(self.reader.is_at_char('"') && self.reader.accept_str(TEXT_BLOCK_DELIMITER)) {
            if self.reader.is_at_end() {
                let message = "this text block has no closing `\"\"\"`";
                self.report_error(Diagnostic::error("unclosed.text.block", delimiter_span, message));
                break;
            }
            let is_line_continuation = self.reader.is_at_char('\\')
                && self.reader.clone().nth(1).is_some_and(|code_point| code_point.is_line_terminator());
            if is_line_continuation { self.reader.advance() } else { self.parse_literal_character() }
        }
        TokenKind::StringLiteral
    }

    /// `InputCharacter | EscapeSequence`
    fn parse_literal_character(&mut self) {
        let backslash_span = self.reader.get_span();
        let is_escape = self.reader.is_at_char('\\');
        self.reader.advance();
        if is_escape && parse_escape_sequence(&mut self.reader).is_none() && self.error.is_none() {
            let escape_span = Span::new(backslash_span.start, self.reader.get_span().end);
            let error = Diagnostic::error("illegal.esc.char", escape_span, "Java has no such escape sequence");
            self.report_error(error.with_pos(self.reader.offset()).with_suggestion(backslash_span, r"\\"));
        }
    }
}
