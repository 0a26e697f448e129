//! The attribute syntax that HTML start tags and `{@snippet}` share.

use super::Parser;
use crate::{Attribute, DocTree, ValueKind};

/// Parses an attribute value, given its opening quote. Does not consume the closing quote.
type ValueParser<'c> = fn(&mut Parser<'c>, Option<u8>) -> Vec<DocTree>;

/// Returns whether `byte` ends an attribute value that starts with `quote`, or an unquoted one if `quote` is `None`.
#[inline]
pub(super) fn is_value_end(byte: u8, quote: Option<u8>) -> bool {
    match quote {
        Some(quote) => byte == quote,
        None => byte.is_ascii_whitespace() || b"\"'`=<>".contains(&byte),
    }
}

impl<'c> Parser<'c> {
    /// `{Attribute}`, including the surrounding whitespace.
    pub(super) fn parse_attributes(&mut self, parse_value: ValueParser<'c>) -> Vec<Attribute> {
        self.skip_whitespace();
        std::iter::from_fn(|| self.parse_attribute(parse_value)).collect()
    }

    /// `Attribute = Name ["=" Value]`
    fn parse_attribute(&mut self, parse_value: ValueParser<'c>) -> Option<Attribute> {
        let start = self.offset;
        let name = self.parse_name(&['-'])?.into();
        let (mut end, mut value_kind, mut value) = (self.offset, ValueKind::Empty, Vec::new());
        self.skip_whitespace();
        if self.accept_byte(b'=') {
            self.skip_whitespace();
            let quote = self.peek_byte().filter(|&byte| matches!(byte, b'"' | b'\'') && self.accept_byte(byte));
            value_kind = match quote {
                Some(b'"') => ValueKind::Double,
                Some(_) => ValueKind::Single,
                None => ValueKind::Unquoted,
            };
            value = parse_value(self, quote);
            if let Some(quote) = quote {
                self.accept_byte(quote);
            }
            end = self.get_trimmed_offset();
            self.skip_whitespace();
        }
        Some(Attribute { span: self.content.to_source_span(start..end), name, value_kind, value })
    }
}
