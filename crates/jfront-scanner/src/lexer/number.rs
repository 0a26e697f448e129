//! Integer and floating-point literals (JLS 3.10.1, 3.10.2).

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;

use super::Lexer;
use crate::TokenKind;

impl Lexer<'_> {
    /// `IntegerLiteral | FloatingPointLiteral`
    pub(super) fn parse_number(&mut self) -> TokenKind {
        if self.reader.accept_str("0x") || self.reader.accept_str("0X") {
            self.parse_hex_number()
        } else if self.reader.accept_str("0b") || self.reader.accept_str("0B") {
            self.parse_binary_number()
        } else {
            self.parse_decimal_number()
        }
    }

    /// `Digits [IntegerTypeSuffix] | Digits ["." [Digits]] [ExponentPart] [FloatTypeSuffix]`
    fn parse_decimal_number(&mut self) -> TokenKind {
        let mut lookahead = self.reader.clone();
        if lookahead.accept_char('0') && lookahead.is_at_char('_') {
            let underscore_span = lookahead.get_span();
            lookahead.advance_while(|code_point| code_point == '_');
            if lookahead.current().to_digit(10).is_none() {
                self.report_misplaced_underscore(underscore_span);
            }
        }
        self.parse_digits(10);
        let is_float = self.reader.accept_char('.') || "eEfFdD".chars().any(|letter| self.reader.is_at_char(letter));
        if is_float { self.parse_decimal_fraction() } else { self.parse_integer_suffix() }
    }

    /// `[Digits] [ExponentPart] [FloatTypeSuffix]`
    pub(super) fn parse_decimal_fraction(&mut self) -> TokenKind {
        self.parse_digits(10);
        if self.accept_letter('e') {
            self.parse_exponent();
        }
        self.parse_float_suffix()
    }

    /// `HexDigits [IntegerTypeSuffix] | [HexDigits] ["." [HexDigits]] BinaryExponent [FloatTypeSuffix]`
    fn parse_hex_number(&mut self) -> TokenKind {
        let has_integer_part = self.parse_digits(16);
        let has_point = self.reader.accept_char('.');
        if !((has_point && self.parse_digits(16)) | has_integer_part) {
            self.report_literal_error("invalid.hex.number", "a hexadecimal number needs a digit");
        }
        if self.accept_letter('p') {
            self.parse_exponent();
        } else if has_point {
            let message = "a hexadecimal floating-point number needs an exponent, such as `p0`";
            self.report_literal_error("malformed.fp.lit", message);
        } else {
            return self.parse_integer_suffix();
        }
        self.parse_float_suffix()
    }

    /// `BinaryDigits [IntegerTypeSuffix]`
    ///
    /// The digits 2 to 9 are included in the token, and are reported when its value is computed.
    fn parse_binary_number(&mut self) -> TokenKind {
        if !self.parse_digits(10) {
            self.report_literal_error("invalid.binary.number", "a binary number needs a digit");
        }
        self.parse_integer_suffix()
    }

    /// `[Sign] Digits`
    fn parse_exponent(&mut self) {
        if !self.reader.accept_char('+') {
            self.reader.accept_char('-');
        }
        if !self.parse_digits(10) {
            self.report_literal_error("malformed.fp.lit", "the exponent of this number has no digits");
        }
    }

    /// `Digit [{Digit | "_"} Digit]`
    ///
    /// Returns whether there was at least one digit of `radix`.
    fn parse_digits(&mut self, radix: u32) -> bool {
        let (mut has_digit, mut trailing_underscore) = (false, None);
        loop {
            let (code_point, span) = (self.reader.current(), self.reader.get_span());
            if code_point == '_' {
                trailing_underscore = Some(span);
                if !has_digit {
                    self.report_misplaced_underscore(span);
                }
            } else if code_point.to_digit(radix).is_some() {
                (has_digit, trailing_underscore) = (true, None);
                if code_point.to_ascii().is_none() {
                    let message = "a number may contain only ASCII digits";
                    self.report_error(Diagnostic::error("illegal.nonascii.digit", span, message));
                }
            } else {
                break;
            }
            self.reader.advance();
        }
        if let Some(span) = trailing_underscore {
            self.report_misplaced_underscore(span);
        }
        has_digit
    }

    /// `[IntegerTypeSuffix]`
    fn parse_integer_suffix(&mut self) -> TokenKind {
        if self.accept_letter('l') { TokenKind::LongLiteral } else { TokenKind::IntLiteral }
    }

    /// `[FloatTypeSuffix]`
    fn parse_float_suffix(&mut self) -> TokenKind {
        if self.accept_letter('f') {
            return TokenKind::FloatLiteral;
        }
        self.accept_letter('d');
        TokenKind::DoubleLiteral
    }

    pub(super) fn is_at_ascii_digit(&self) -> bool {
        self.reader.current().to_ascii().is_some_and(|byte| byte.is_ascii_digit())
    }

    /// Consumes the letter `lower_case` in either case, and returns whether it was present.
    fn accept_letter(&mut self, lower_case: char) -> bool {
        self.reader.accept_char(lower_case) || self.reader.accept_char(lower_case.to_ascii_uppercase())
    }

    fn report_misplaced_underscore(&mut self, span: Span) {
        if self.error.is_none() {
            let error = Diagnostic::error("illegal.underscore", span, "an underscore must be between two digits");
            self.report_error(error.with_suggestion(span, ""));
        }
    }
}
