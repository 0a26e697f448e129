//! Inline tags, such as `{@code ...}` and `{@link ...}`.

use super::arguments::{ReferenceTarget, is_name_part};
use super::attributes::is_value_end;
use super::{MAX_TAG_NESTING, Parser, TagResult, Terminator};
use crate::content::is_horizontal_whitespace;
use crate::{DocKind, DocTree, Text};

const EXPECTED_BRACE_MESSAGE: &str = "expected `}`";

impl Parser<'_> {
    /// `InlineTag = "{@" Name Arguments "}"`
    pub(super) fn parse_inline_tag(&mut self) -> DocTree {
        let start = self.offset;
        self.offset += "{@".len();
        self.tag_depth += 1;
        let result = match self.parse_tag_name() {
            Ok(_) if self.tag_depth > MAX_TAG_NESTING => {
                self.consume_through_closing_brace().and(Err("tags are nested too deeply"))
            }
            tag_name => tag_name.and_then(|tag_name| self.parse_inline_tag_arguments(tag_name)),
        };
        self.tag_depth -= 1;
        match result {
            Ok(kind) => self.make_tree(start..self.offset, kind),
            Err(message) => self.make_erroneous(start, message),
        }
    }

    /// Parses the rest of the tag after `tag_name`, including the closing brace.
    fn parse_inline_tag_arguments(&mut self, tag_name: &str) -> TagResult {
        if let "code" | "literal" = tag_name {
            self.accept_byte(b' ');
            return self.parse_raw_text().map(if tag_name == "code" { DocKind::Code } else { DocKind::Literal });
        }
        self.skip_whitespace();
        Ok(match tag_name {
            "docRoot" => self.expect_closing_brace_or_skip_tag().map(|()| DocKind::DocRoot)?,
            "index" => self.parse_index_tag()?,
            "inheritDoc" => self.parse_inherit_doc_tag()?,
            "link" | "linkplain" => {
                let reference = self.parse_optional_reference(ReferenceTarget::Any)?;
                DocKind::Link { plain: tag_name == "linkplain", reference, label: self.parse_inline_description() }
            }
            "return" => DocKind::Return { inline: true, description: self.parse_inline_description() },
            "snippet" => self.parse_snippet_tag()?,
            "summary" => DocKind::Summary(self.parse_inline_description()),
            "systemProperty" => self.parse_system_property_tag()?,
            "value" => self.parse_value_tag()?,
            _ => {
                let Text { span, text } = self.parse_raw_text()?;
                let content = vec![DocTree { span, kind: DocKind::Text(text) }];
                DocKind::UnknownInlineTag { name: tag_name.into(), content }
            }
        })
    }

    /// Parses uninterpreted text, and consumes the closing brace after it.
    fn parse_raw_text(&mut self) -> TagResult<Text> {
        self.consume_through_closing_brace().map(|range| self.content.extract_text(range))
    }

    fn parse_inline_description(&mut self) -> Vec<DocTree> {
        self.skip_whitespace();
        self.parse_description(Terminator::ClosingBrace)
    }

    /// `"{@index" (Word | String) Description "}"`
    fn parse_index_tag(&mut self) -> TagResult {
        let search_term = match self.peek_byte() {
            Some(b'}') => return Err("expected a search term"),
            Some(b'"') => self.parse_quoted_string()?,
            _ => self.parse_word()?,
        };
        self.skip_whitespace();
        let description = if self.accept_byte(b'}') { Vec::new() } else { self.parse_inline_description() };
        Ok(DocKind::Index { search_term, description })
    }

    /// `"{@inheritDoc" [Reference] "}"`
    fn parse_inherit_doc_tag(&mut self) -> TagResult {
        let supertype = self.parse_optional_reference(ReferenceTarget::Type)?;
        self.expect_closing_brace_or_skip_tag().map(|()| DocKind::InheritDoc(supertype))
    }

    /// `"{@snippet" {Attribute} [":" Newline Text] "}"`
    fn parse_snippet_tag(&mut self) -> TagResult {
        let attributes = self.parse_attributes(Self::parse_snippet_attribute_value);
        if self.accept_byte(b'}') {
            return Ok(DocKind::Snippet { attributes, body: None });
        }
        if !self.accept_byte(b':') {
            return Err("expected an attribute, `:` or `}`");
        }
        self.consume_while(is_horizontal_whitespace);
        if !self.is_at(b'\n') {
            return Err("a snippet's body starts on the line after `:`");
        }
        self.consume_char();
        Ok(DocKind::Snippet { attributes, body: Some(self.parse_raw_text()?) })
    }

    /// `Value = [Text]`. Unlike in HTML, `:` and `}` also end an unquoted value.
    fn parse_snippet_attribute_value(&mut self, quote: Option<u8>) -> Vec<DocTree> {
        let is_end = |byte| is_value_end(byte, quote) || quote.is_none() && matches!(byte, b':' | b'}');
        let range = self.consume_while(|c| !c.is_ascii() || !is_end(c as u8));
        if range.is_empty() {
            return Vec::new();
        }
        vec![self.make_tree(range.clone(), DocKind::Text(self.text[range].into()))]
    }

    /// `"{@systemProperty" Name "}"`
    fn parse_system_property_tag(&mut self) -> TagResult {
        if self.is_at(b'}') {
            return Err("expected the name of a property");
        }
        let start = self.offset;
        self.consume_char();
        let name = &self.text[start..self.consume_while(|c| is_name_part(c) || c == '.').end];
        self.expect_closing_brace().map(|()| DocKind::SystemProperty(name.into()))
    }

    /// `"{@value" [Format | String] [Reference] "}"`
    fn parse_value_tag(&mut self) -> TagResult {
        let format = match self.peek_byte() {
            Some(b'%') => Some(self.parse_word()?),
            Some(b'"') => Some(self.parse_quoted_string()?),
            _ => None,
        };
        self.skip_whitespace();
        let reference = self.parse_optional_reference(ReferenceTarget::Constant)?;
        self.expect_closing_brace().map(|()| DocKind::Value { format, reference })
    }

    /// Consumes the next non-whitespace character, and returns an error unless it is `}`.
    fn expect_closing_brace(&mut self) -> TagResult<()> {
        self.skip_whitespace();
        let is_closed = self.is_at(b'}');
        self.consume_char();
        if is_closed { Ok(()) } else { Err(EXPECTED_BRACE_MESSAGE) }
    }

    /// Consumes the rest of the tag, and returns an error unless only whitespace precedes its `}`.
    fn expect_closing_brace_or_skip_tag(&mut self) -> TagResult<()> {
        self.skip_whitespace();
        if self.consume_through_closing_brace()?.is_empty() { Ok(()) } else { Err(EXPECTED_BRACE_MESSAGE) }
    }
}
