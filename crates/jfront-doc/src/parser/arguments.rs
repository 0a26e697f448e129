//! Tag arguments that contain no nested nodes: names, words, strings, references and raw text.

use std::ops::Range;

use jfront_reader::CodePoint;

use super::{Parser, TagResult, UNCLOSED_TAG_MESSAGE};
use crate::{Reference, Text};

/// The kinds of target that a tag allows in its reference.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ReferenceTarget {
    /// No member and no `##` anchor.
    Type,
    /// No `##` anchor. A name without `#` denotes a member.
    Constant,
    /// A module, package, type, member or `##` anchor.
    Any,
}

/// Approximates `Character.isUnicodeIdentifierStart`: Java identifier start characters, excluding symbols such as `$`.
fn is_name_start(c: char) -> bool {
    if c.is_ascii() { c.is_ascii_alphabetic() } else { c.is_alphabetic() && CodePoint::from(c).is_identifier_start() }
}

pub(super) fn is_name_part(c: char) -> bool {
    c != '$' && CodePoint::from(c).is_identifier_part()
}

impl<'c> Parser<'c> {
    /// Parses a name that may also contain `extra_chars` after its first character.
    pub(super) fn parse_name(&mut self, extra_chars: &[char]) -> Option<&'c str> {
        let is_part = |c| is_name_part(c) || extra_chars.contains(&c);
        self.peek_rest().starts_with(is_name_start).then(|| &self.text[self.consume_while(is_part)])
    }

    pub(super) fn parse_tag_name(&mut self) -> TagResult<&'c str> {
        self.parse_name(&['.', '-', ':']).ok_or("expected the name of a tag after `@`")
    }

    pub(super) fn parse_java_identifier(&mut self) -> TagResult<Text> {
        if !self.peek_rest().starts_with(|c| CodePoint::from(c).is_identifier_start()) {
            return Err("expected an identifier");
        }
        let range = self.consume_while(|c| CodePoint::from(c).is_identifier_part());
        Ok(self.content.extract_text(range))
    }

    fn is_at_block_tag(&self) -> bool {
        self.is_at(b'@') && self.at_line_start
    }

    /// Parses a double-quoted string. The result includes the quotes.
    pub(super) fn parse_quoted_string(&mut self) -> TagResult<Text> {
        let start = self.offset;
        self.consume_char();
        while self.peek_byte().is_some() && !self.is_at_block_tag() {
            if self.accept_byte(b'"') {
                return Ok(self.content.extract_text(start..self.offset));
            }
            self.consume_text(1);
        }
        Err("expected a closing quote")
    }

    /// Parses the text up to the next whitespace or unmatched `}`.
    pub(super) fn parse_word(&mut self) -> TagResult<Text> {
        let (start, mut brace_depth) = (self.offset, 0);
        loop {
            match self.peek_byte() {
                None => return Err("unexpected end of the comment"),
                Some(b'@') if self.at_line_start => return Err("expected a word"),
                Some(b'}') if brace_depth == 0 => break,
                Some(byte) if byte.is_ascii_whitespace() => break,
                Some(byte) => brace_depth += i32::from(byte == b'{') - i32::from(byte == b'}'),
            }
            self.consume_char();
            self.at_line_start = false;
        }
        Ok(self.content.extract_text(start..self.offset))
    }

    /// Consumes text through the next unmatched `}`, and returns its range excluding that brace.
    pub(super) fn consume_through_closing_brace(&mut self) -> TagResult<Range<usize>> {
        let (start, mut brace_depth) = (self.offset, 0_usize);
        loop {
            self.consume_text_until(b"{}");
            if self.accept_byte(b'{') {
                brace_depth += 1;
                self.at_line_start = false;
            } else if !self.accept_byte(b'}') {
                return Err(UNCLOSED_TAG_MESSAGE);
            } else if brace_depth == 0 {
                return Ok(start..self.offset - 1);
            } else {
                brace_depth -= 1;
                self.at_line_start = false;
            }
        }
    }

    /// Parses a reference, or returns `None` if the next byte is `}`.
    pub(super) fn parse_optional_reference(&mut self, target: ReferenceTarget) -> TagResult<Option<Box<Reference>>> {
        if self.is_at(b'}') { Ok(None) } else { self.parse_reference(target).map(Some) }
    }

    /// Parses a reference. It ends at `}`, at a block tag, or at whitespace outside parentheses and angle brackets.
    pub(super) fn parse_reference(&mut self, target: ReferenceTarget) -> TagResult<Box<Reference>> {
        let (start, mut bracket_depth) = (self.offset, 0);
        while let Some(byte) = self.peek_byte() {
            match byte {
                b'(' | b'<' => bracket_depth += 1,
                b')' | b'>' => bracket_depth -= 1,
                b'}' => break,
                b'@' if self.at_line_start => break,
                _ if byte.is_ascii_whitespace() && bracket_depth == 0 => break,
                _ => {}
            }
            self.consume_text(1);
        }
        self.at_line_start &= !self.is_at(b'}');
        let signature = &self.text[start..self.offset];
        let to_source_span = |range: Range<usize>| self.content.to_source_span(start + range.start..start + range.end);
        let reference = Reference::parse(signature, target == ReferenceTarget::Constant, &to_source_span)
            .filter(|_| bracket_depth <= 0)
            .ok_or("expected a reference, such as `java.util.List#add(Object)`")?;
        if reference.anchor.is_some() && target != ReferenceTarget::Any {
            return Err("this reference cannot have `##`");
        }
        if reference.member.is_some() && target == ReferenceTarget::Type {
            return Err("expected a type, not a member");
        }
        Ok(Box::new(reference))
    }
}
