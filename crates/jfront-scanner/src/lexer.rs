//! The complete lexical grammar of Java (JLS 3.5 to 3.12), with error reporting. Reads one code point at a time.

mod illegal_character;
mod number;
mod quoted;

use jfront_diagnostics::Diagnostic;
use jfront_reader::{CodePoint, Span, UnicodeReader};

use crate::keyword_lookup::{KeywordInfo, LookupKey};
use crate::{CompactToken, TokenKind, fast_path, normalize_identifier};

/// The ASCII SUB character, which ends the input if it occurs between tokens (JLS 3.5).
const CONTROL_Z: char = '\x1A';

/// Reads one input element: a token, a comment or a run of white space.
pub(crate) struct Lexer<'a> {
    text: &'a str,
    reader: UnicodeReader<'a>,
    /// The offset of the input element.
    start: u32,
    /// The first error in the input element.
    error: Option<Diagnostic>,
}

impl<'a> Lexer<'a> {
    fn new(text: &'a str, start: u32) -> Self {
        Self { text, reader: UnicodeReader::with_offset(text, start), start, error: None }
    }

    /// Returns the first token at or after `offset`.
    ///
    /// Appends to `errors` at most one error for the token, and at most one for the text skipped before it.
    #[inline(never)]
    pub(crate) fn scan_next_token(text: &'a str, mut offset: u32, errors: &mut Vec<Diagnostic>) -> CompactToken {
        let initial_error_count = errors.len();
        loop {
            let mut lexer = Self::new(text, offset);
            if let Some(token) = lexer.peek_standalone_punctuation() {
                return token;
            }
            let token = lexer.parse_input_element();
            offset = lexer.reader.offset();
            let error = lexer.into_error();
            match token {
                None => errors.extend(error.filter(|_| errors.len() == initial_error_count)),
                Some(token) => {
                    let is_valid = error.is_none() || token.kind == TokenKind::Eof;
                    errors.extend(error);
                    return if is_valid { token } else { CompactToken::new(TokenKind::Error, token.span) };
                }
            }
        }
    }

    /// Returns the end of the comment that starts at `start`, or `None` if no comment starts there.
    pub(crate) fn find_comment_end(text: &'a str, start: usize) -> Option<usize> {
        let mut lexer = Self::new(text, start as u32);
        lexer.parse_comment().then(|| lexer.reader.offset() as usize)
    }

    /// Returns the end of the input element that starts at `start`.
    pub(crate) fn find_input_element_end(text: &'a str, start: usize) -> usize {
        let mut lexer = Self::new(text, start as u32);
        lexer.parse_input_element();
        lexer.reader.offset() as usize
    }

    /// Returns the current character as a token if it is not a prefix of another token.
    ///
    /// The reader does not advance: the following text may belong to an extension, and need not be valid Java.
    fn peek_standalone_punctuation(&self) -> Option<CompactToken> {
        let kind = TokenKind::from_punctuation(self.reader.current().to_ascii()?)?;
        (kind.is_standalone_punctuation() && self.reader.offset() == self.start)
            .then(|| CompactToken::new(kind, self.reader.get_span()))
    }

    /// `InputElement = WhiteSpace | Comment | Token`
    ///
    /// Returns `None` if the element is not a token.
    fn parse_input_element(&mut self) -> Option<CompactToken> {
        let first_char = self.reader.current();
        let kind = match first_char.to_char_lossy() {
            // The reader skipped a malformed escape, which is not part of the following element.
            _ if self.reader.offset() > self.start => return None,
            _ if self.reader.is_at_end() || first_char == CONTROL_Z => {
                return Some(CompactToken::new(TokenKind::Eof, Span::empty(self.reader.offset())));
            }
            _ if first_char.is_white_space() => {
                self.reader.advance_while(CodePoint::is_white_space);
                return None;
            }
            '/' if self.parse_comment() => return None,
            '0'..='9' => self.parse_number(),
            '.' => self.parse_dot_prefixed_token(),
            '"' => self.parse_string_or_text_block(),
            '\'' => self.parse_character_literal(),
            _ if first_char.is_identifier_start() => return Some(self.parse_identifier_or_keyword()),
            _ => self.parse_operator().or_else(|| self.parse_illegal_character())?,
        };
        Some(CompactToken::new(kind, self.get_consumed_span()))
    }

    /// `Comment = "//" {InputCharacter} | "/*" CommentTail`
    ///
    /// Returns whether there was a comment.
    fn parse_comment(&mut self) -> bool {
        if let Some(end) = fast_path::find_comment_end(self.text.as_bytes(), self.start as usize) {
            self.reader = UnicodeReader::with_offset(self.text, end as u32);
        } else if self.reader.accept_str("//") {
            self.reader.advance_while(|code_point| !code_point.is_line_terminator());
        } else if self.reader.accept_str("/*") {
            self.parse_comment_tail();
        } else {
            return false;
        }
        true
    }

    /// `CommentTail`: the text up to and including the next `*/`.
    fn parse_comment_tail(&mut self) {
        let delimiter_span = self.get_consumed_span();
        while !self.reader.is_at_end() {
            self.reader.advance_while(|code_point| code_point != '*');
            self.reader.advance_while(|code_point| code_point == '*');
            if self.reader.accept_char('/') {
                return;
            }
        }
        let error = Diagnostic::error("unclosed.comment", delimiter_span, "this comment is never closed");
        self.report_error(error.with_help("end it with `*/`"));
    }

    /// `Identifier | Keyword | BooleanLiteral | NullLiteral`
    fn parse_identifier_or_keyword(&mut self) -> CompactToken {
        self.reader.advance_while(CodePoint::is_identifier_part);
        let span = self.get_consumed_span();
        let name = normalize_identifier(&self.text[span]);
        let info = LookupKey::from_name(&name).find_keyword_or(KeywordInfo::from_kind(TokenKind::Identifier));
        CompactToken { needs_normalization: name != self.text[span], ..CompactToken::from_keyword_info(info, span) }
    }

    /// `"." | "..." | "." Digits [ExponentPart] [FloatTypeSuffix]`
    fn parse_dot_prefixed_token(&mut self) -> TokenKind {
        if self.reader.accept_str("...") {
            return TokenKind::Ellipsis;
        }
        self.reader.advance();
        if self.is_at_ascii_digit() {
            return self.parse_decimal_fraction();
        }
        if self.reader.is_at_char('.') {
            let second_dot_span = self.reader.get_span();
            self.reader.advance();
            let error = Diagnostic::error("illegal.dot", self.get_consumed_span(), "`..` is not a Java operator");
            self.report_error(error.with_pos(second_dot_span.start));
        }
        TokenKind::Dot
    }

    /// `Separator | Operator`
    fn parse_operator(&mut self) -> Option<TokenKind> {
        let mut kind = TokenKind::from_punctuation(self.reader.current().to_ascii()?)?;
        self.reader.advance();
        while let Some(next_byte) = self.reader.current().to_ascii()
            && let Some(extended_kind) = kind.extend_operator(next_byte)
        {
            kind = extended_kind;
            self.reader.advance();
        }
        Some(kind)
    }

    /// Returns the span of the text consumed so far.
    fn get_consumed_span(&self) -> Span {
        Span::new(self.start, self.reader.offset())
    }

    /// Records `error`, unless the input element has an earlier error or a malformed Unicode escape.
    fn report_error(&mut self, error: Diagnostic) {
        self.error = self.error.take().or_else(|| self.make_escape_error()).or(Some(error));
    }

    /// Reports an error whose span is the consumed part of a literal.
    fn report_literal_error(&mut self, code: &'static str, message: &str) {
        self.report_error(Diagnostic::error(code, self.get_consumed_span(), message));
    }

    fn into_error(self) -> Option<Diagnostic> {
        let escape_error = self.make_escape_error();
        self.error.or(escape_error)
    }

    /// Returns the error for the first malformed Unicode escape that the reader has skipped, if any.
    fn make_escape_error(&self) -> Option<Diagnostic> {
        let escape_span = self.reader.malformed_escape()?;
        let error = Diagnostic::error("illegal.unicode.esc", escape_span, r"`\u` must be followed by four hex digits");
        let help = r"Java reads `\u` as an escape even in comments; write `\\u` for the text";
        Some(error.with_pos(escape_span.end).with_help(help))
    }
}
