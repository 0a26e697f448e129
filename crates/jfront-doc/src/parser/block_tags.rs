//! Block tags, such as `@param` and `@see`.

use jfront_reader::CodePoint;

use super::arguments::ReferenceTarget;
use super::{Parser, TagResult, Terminator};
use crate::content::{is_doc_whitespace, is_horizontal_whitespace};
use crate::{DocKind, DocTree, Reference, Text};

/// The standard tags that are not valid as block tags.
const INLINE_ONLY_TAGS: [&str; 11] = [
    "code",
    "docRoot",
    "index",
    "inheritDoc",
    "link",
    "linkplain",
    "literal",
    "snippet",
    "summary",
    "systemProperty",
    "value",
];

impl Parser<'_> {
    /// `BlockTag = "@" Name Arguments`
    pub(super) fn parse_block_tag(&mut self) -> DocTree {
        let start = self.offset;
        self.consume_text(1);
        let tag_name = self.parse_tag_name();
        if tag_name.is_ok_and(|tag_name| INLINE_ONLY_TAGS.contains(&tag_name)) {
            // As in javac, this ends parsing of the comment unless the next byte is `@`.
            return self.make_erroneous(start, "an inline tag must be enclosed in braces");
        }
        match tag_name.and_then(|tag_name| self.parse_block_tag_arguments(tag_name)) {
            Ok(kind) => {
                let mut tag = self.make_tree(start..self.get_trimmed_offset(), kind);
                let last_child_end = tag.children().next_back().map(|child| child.span.end);
                tag.span.end = last_child_end.unwrap_or(tag.span.end);
                tag
            }
            Err(message) => {
                // Skip to the next block tag, and discard the links in the skipped text.
                let link_count = self.markdown_links.len();
                self.parse_description(Terminator::BlockTag);
                self.markdown_links.truncate(link_count);
                self.make_erroneous(start, message)
            }
        }
    }

    /// Parses the rest of the tag after `tag_name`.
    fn parse_block_tag_arguments(&mut self, tag_name: &str) -> TagResult {
        Ok(match tag_name {
            "author" => DocKind::Author(self.parse_block_description()),
            "deprecated" => DocKind::Deprecated(self.parse_block_description()),
            "hidden" => DocKind::Hidden(self.parse_block_description()),
            "param" => self.parse_param_tag()?,
            "provides" => {
                DocKind::Provides { service: self.parse_type_reference()?, description: self.parse_block_description() }
            }
            "return" => DocKind::Return { inline: false, description: self.parse_block_description() },
            "see" => DocKind::See(self.parse_see_tag()?),
            "serial" => DocKind::Serial(self.parse_block_description()),
            "serialData" => DocKind::SerialData(self.parse_block_description()),
            "serialField" => {
                self.skip_whitespace();
                let (name, ty) = (self.parse_java_identifier()?, self.parse_type_reference()?);
                self.skip_whitespace();
                DocKind::SerialField { name, ty, description: self.parse_block_description() }
            }
            "since" => DocKind::Since(self.parse_block_description()),
            "spec" => self.parse_spec_tag()?,
            "throws" | "exception" => {
                let (exception, description) = (self.parse_type_reference()?, self.parse_block_description());
                DocKind::Throws { as_exception: tag_name == "exception", exception, description }
            }
            "uses" => {
                DocKind::Uses { service: self.parse_type_reference()?, description: self.parse_block_description() }
            }
            "version" => DocKind::Version(self.parse_block_description()),
            _ => DocKind::UnknownBlockTag { name: tag_name.into(), content: self.parse_block_description() },
        })
    }

    fn parse_block_description(&mut self) -> Vec<DocTree> {
        if self.content.is_markdown {
            self.consume_while(is_horizontal_whitespace);
        } else {
            self.consume_while(is_doc_whitespace);
        }
        self.parse_description(Terminator::BlockTag)
    }

    fn parse_type_reference(&mut self) -> TagResult<Option<Box<Reference>>> {
        self.skip_whitespace();
        self.parse_optional_reference(ReferenceTarget::Type)
    }

    /// `"@param" (Identifier | "<" Identifier ">") Description`
    fn parse_param_tag(&mut self) -> TagResult {
        self.skip_whitespace();
        let type_parameter = self.accept_byte(b'<');
        let name = self.parse_java_identifier()?;
        if type_parameter && !self.accept_byte(b'>') {
            return Err("expected `>`");
        }
        self.skip_whitespace();
        Ok(DocKind::Param { name, type_parameter, description: self.parse_block_description() })
    }

    /// `"@see" (String | Html Description | Reference Description)`
    fn parse_see_tag(&mut self) -> TagResult<Vec<DocTree>> {
        self.skip_whitespace();
        match self.peek_rest().chars().next() {
            Some('"') => {
                let Text { span, text } = self.parse_quoted_string()?;
                self.skip_whitespace();
                match self.peek_byte() {
                    None | Some(b'@') => Ok(vec![DocTree { span, kind: DocKind::Text(text) }]),
                    Some(_) => Err("expected nothing after the string"),
                }
            }
            Some('<') => Ok(self.parse_block_description()),
            Some(c) if c == '#' || CodePoint::from(c).is_identifier_start() => {
                let reference = self.parse_reference(ReferenceTarget::Any)?;
                let mut trees = self.parse_block_description();
                trees.insert(0, DocTree { span: reference.span, kind: DocKind::Reference(reference) });
                Ok(trees)
            }
            _ => Err("expected a reference, a string or HTML"),
        }
    }

    /// `"@spec" Word Description`
    fn parse_spec_tag(&mut self) -> TagResult {
        self.skip_whitespace();
        let url = self.parse_word()?;
        self.skip_whitespace();
        let title = self.parse_block_description();
        if url.text.is_empty() || title.is_empty() {
            return Err("expected a URL and a title");
        }
        Ok(DocKind::Spec { url, title })
    }
}
