//! Literals (JLS 3.10).

use jfront_diagnostics::Diagnostic;
use jfront_reader::{Span, UnicodeReader};
use jfront_scanner::{NumberError, Radix, TokenKind, check_number};
use jfront_tree::{ExprId, ListId};

use crate::JavacParser;
use crate::release::Feature;

impl JavacParser<'_> {
    /// Whether the current `-` is part of a literal. As in javac, it is if a decimal integer follows.
    #[inline]
    pub(crate) fn is_at_negative_literal(&mut self) -> bool {
        let next = self.peek_token(1);
        matches!(next.kind, TokenKind::IntLiteral | TokenKind::LongLiteral)
            && Radix::from_token(next.kind, &self.text[next.span]) == Radix::Decimal
    }

    /// JLS 3.10: `Literal = ["-"] Number | Character | String | TextBlock | "true" | "false" | "null"`
    ///
    /// If `start` is before the current token, the caller has consumed a minus sign there.
    #[inline]
    pub(crate) fn parse_literal(&mut self, start: u32) -> ExprId {
        let kind = self.token.kind;
        let span = self.token.span;
        if matches!(
            kind,
            TokenKind::IntLiteral | TokenKind::LongLiteral | TokenKind::FloatLiteral | TokenKind::DoubleLiteral
        ) {
            if let Err(error) = check_number(kind, &self.text[span], start < span.start) {
                return self.report_invalid_number(start, error);
            }
        } else if !self.release.has_feature(Feature::TextBlocks) {
            self.report_text_block_syntax();
        }
        self.consume_token();
        let value = self.maker.make_source_value_id(kind, span.start);
        self.finish_node(start).literal(value)
    }

    /// Reports `error` for the current number token, and consumes the token as an `Erroneous` node.
    #[cold]
    fn report_invalid_number(&mut self, start: u32, error: NumberError) -> ExprId {
        let span = self.token.span;
        let type_name = self.token.kind.name().trim_end_matches("literal");
        let too_large_message = format!("this number is too large for the type `{type_name}`");
        self.report_diagnostic(match error {
            NumberError::InvalidDigit { radix, index } => {
                make_invalid_digit_error(span, radix).with_pos(span.start + index)
            }
            NumberError::IntegerTooLarge if self.is_at(TokenKind::IntLiteral) => {
                Diagnostic::error("int.number.too.large", span, too_large_message)
                    .with_help("a `long` literal ends in `L`")
            }
            NumberError::IntegerTooLarge => Diagnostic::error("int.number.too.large", span, too_large_message),
            NumberError::FloatTooLarge => Diagnostic::error("fp.number.too.large", span, too_large_message),
            NumberError::FloatTooSmall => Diagnostic::error(
                "fp.number.too.small",
                span,
                format!("this nonzero number underflows to 0 in the type `{type_name}`"),
            ),
        });
        self.consume_token();
        self.finish_node(start).erroneous(ListId::EMPTY).into()
    }

    /// Reports a text block or a `\s` escape in the current token. Both need [`Feature::TextBlocks`].
    fn report_text_block_syntax(&mut self) {
        let Span { start, end } = self.token.span;
        let mut reader = UnicodeReader::with_offset(self.text, start);
        if reader.accept_str(r#"""""#) {
            return self.require_feature(Feature::TextBlocks);
        }
        while reader.offset() < end {
            if reader.accept_char('\\') && reader.is_at_char('s') {
                return self.require_feature_at(Feature::TextBlocks, reader.get_span());
            }
            reader.advance();
        }
    }
}

fn make_invalid_digit_error(span: Span, radix: Radix) -> Diagnostic {
    match radix {
        Radix::Binary => Diagnostic::error("illegal.digit.in.binary.literal", span, "a binary number has only 0 and 1"),
        _ => Diagnostic::error("illegal.digit.in.octal.literal", span, "an octal number has no 8 or 9")
            .with_help("a number that starts with 0 is octal"),
    }
}
