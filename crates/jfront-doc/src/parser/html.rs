//! HTML tags, comments and entities.

use super::attributes::is_value_end;
use super::{Description, Parser};
use crate::{DocKind, DocTree};

const MALFORMED_HTML_MESSAGE: &str = "malformed HTML; write `&lt;` for the character";

impl Parser<'_> {
    /// `Entity = "&" (Name | "#" Digits | "#x" HexDigits) ";"`
    pub(super) fn parse_entity(&mut self) -> DocTree {
        let start = self.offset;
        self.offset += 1;
        let has_name_or_number = if self.accept_byte(b'#') {
            let radix = if self.accept_byte(b'x') || self.accept_byte(b'X') { 16 } else { 10 };
            !self.consume_while(|c| c.is_digit(radix)).is_empty()
        } else {
            self.parse_name(&[]).is_some()
        };
        if has_name_or_number && self.accept_byte(b';') {
            return self.make_tree(start..self.offset, DocKind::Entity(self.text[start + 1..self.offset - 1].into()));
        }
        self.make_erroneous(start, "malformed entity; write `&amp;` for the character")
    }

    /// `Html = StartElement | EndElement | Comment | CData | DocType`
    pub(super) fn parse_html(&mut self) -> DocTree {
        let start = self.offset;
        self.offset += 1;
        if self.is_at(b'!') && !self.peek_rest().starts_with("!-") && !self.is_at_doctype() {
            return self.parse_cdata(start);
        }
        let kind = match self.peek_byte() {
            _ if self.backtrack_budget == 0 => None,
            Some(b'/') => self.parse_end_element(),
            Some(b'!') if self.is_at_doctype() => self.parse_doctype(),
            Some(b'!') => self.parse_html_comment(start),
            _ => self.parse_start_element(),
        };
        let Some(kind) = kind else {
            self.backtrack_to(start + 1);
            return self.make_erroneous(start, MALFORMED_HTML_MESSAGE);
        };
        self.make_tree(start..self.offset, kind)
    }

    /// `StartElement = "<" Name {Attribute} ["/"] ">"`
    fn parse_start_element(&mut self) -> Option<DocKind> {
        let name = self.parse_name(&[])?.into();
        let attributes = self.parse_attributes(Self::parse_html_attribute_value);
        let self_closing = self.accept_byte(b'/');
        self.accept_byte(b'>').then_some(DocKind::StartElement { name, attributes, self_closing })
    }

    /// `Value = {Text | Entity | InlineTag}`
    fn parse_html_attribute_value(&mut self, quote: Option<u8>) -> Vec<DocTree> {
        let mut value = Description { pending_start: self.offset, ..Description::default() };
        loop {
            self.consume_while(|c| !c.is_ascii() || !(is_value_end(c as u8, quote) || matches!(c, '&' | '{')));
            match self.peek_byte() {
                Some(b'&') => self.append_tree(&mut value, Self::parse_entity),
                Some(b'{') if self.peek_rest().starts_with("{@") => {
                    self.append_tree(&mut value, Self::parse_inline_tag);
                }
                Some(b'{') => self.consume_text(1),
                _ => break,
            }
        }
        self.flush_pending_text(&mut value, self.offset);
        value.trees
    }

    /// `EndElement = "</" Name ">"`
    fn parse_end_element(&mut self) -> Option<DocKind> {
        self.offset += 1;
        let name = self.parse_name(&[])?;
        self.skip_whitespace();
        self.accept_byte(b'>').then(|| DocKind::EndElement(name.into()))
    }

    /// `Comment = "<!--" Text "-->"`. `start` is the offset of `<`.
    fn parse_html_comment(&mut self, start: usize) -> Option<DocKind> {
        if !self.peek_rest().starts_with("!--") {
            return None;
        }
        self.offset += "!--".len();
        self.consume_through("-->").then(|| DocKind::Comment(self.text[start..self.offset].into()))
    }

    fn is_at_doctype(&self) -> bool {
        self.peek_rest().as_bytes().split_first_chunk::<8>().is_some_and(|(keyword, rest)| {
            keyword.eq_ignore_ascii_case(b"!doctype") && !rest.first().is_some_and(u8::is_ascii_alphanumeric)
        })
    }

    /// `DocType = "<!doctype" Text ">"`
    fn parse_doctype(&mut self) -> Option<DocKind> {
        self.offset += "!doctype".len();
        self.skip_whitespace();
        let start = self.offset;
        self.consume_through(">").then(|| DocKind::DocType(self.text[start..self.offset - 1].into()))
    }

    /// `CData = "<![CDATA[" Text "]]>"`, which becomes a text node. `start` is the offset of `<`.
    fn parse_cdata(&mut self, start: usize) -> DocTree {
        if "![CDATA[".bytes().all(|byte| self.accept_byte(byte)) && self.consume_through("]]>") {
            return self.make_tree(start..self.offset, DocKind::Text(self.text[start..self.offset].into()));
        }
        self.make_erroneous(start, MALFORMED_HTML_MESSAGE)
    }

    /// Consumes markup up to and including `delimiter`. If there is none, consumes all content and returns `false`.
    fn consume_through(&mut self, delimiter: &str) -> bool {
        let delimiter_index = self.peek_rest().find(delimiter);
        self.consume_markup(delimiter_index.map_or(self.peek_rest().len(), |index| index + delimiter.len()));
        delimiter_index.is_some()
    }
}
