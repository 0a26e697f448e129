//! Extracts the content of a doc comment, and maps content offsets back to the source file.

use std::borrow::Cow;
use std::ops::Range;

use jfront_reader::{CodePoint, Span, UnicodeReader};

use crate::Text;
use crate::offset_map::OffsetMap;

/// The text of a doc comment without delimiters, margins and common indentation, with `\u` escapes translated.
pub(crate) struct Content {
    /// Line terminators are normalized to LF.
    pub(crate) text: String,
    pub(crate) is_markdown: bool,
    /// Maps offsets in `text` to offsets in the unescaped comment.
    line_map: OffsetMap,
    /// Maps offsets in the unescaped comment to offsets in the source file.
    escape_map: OffsetMap,
}

impl Content {
    /// Extracts the content of the comment at `span` in `source_text`.
    pub(crate) fn from_comment(source_text: &str, span: Span) -> Self {
        let (comment, escape_map) = translate_escapes(&source_text[span], span.start as usize);
        let is_markdown = comment.starts_with("//");
        let lines = if is_markdown { split_markdown_comment(&comment) } else { split_block_comment(&comment) };
        let is_indentation = |c: char| if is_markdown { c.is_ascii_whitespace() } else { is_java_whitespace(c) };
        let indents = lines.iter().filter_map(|line| comment[line.clone()].chars().position(|c| !is_indentation(c)));
        let common_indent = indents.min().unwrap_or(0);
        let mut text = String::with_capacity(comment.len());
        let mut line_map = OffsetMap::with_capacity(lines.len());
        for line in lines {
            let mut chars = comment[line.clone()].chars();
            chars.by_ref().take(common_indent).for_each(drop);
            line_map.add_segment(text.len(), line.end - chars.as_str().len());
            text.push_str(chars.as_str());
            text.push('\n');
        }
        text.pop();
        Self { text, is_markdown, line_map, escape_map }
    }

    /// Converts `range` in `self.text` to a span in the source file.
    pub(crate) fn to_source_span(&self, range: Range<usize>) -> Span {
        let to_source_offset = |offset| self.escape_map.to_original(self.line_map.to_original(offset)) as u32;
        Span::new(to_source_offset(range.start), to_source_offset(range.end))
    }

    /// The inverse of [`to_source_span`](Self::to_source_span).
    pub(crate) fn to_content_range(&self, span: Span) -> Range<usize> {
        let to_content_offset = |offset| self.line_map.to_derived(self.escape_map.to_derived(offset as usize));
        to_content_offset(span.start)..to_content_offset(span.end)
    }

    /// Copies `range` of `self.text`, with its source span.
    pub(crate) fn extract_text(&self, range: Range<usize>) -> Text {
        Text { text: self.text[range.clone()].into(), span: self.to_source_span(range) }
    }
}

/// Equivalent to `Character.isWhitespace`.
pub(crate) fn is_java_whitespace(c: char) -> bool {
    c == ' ' || !c.is_ascii_graphic() && CodePoint::from(c).is_strippable_white_space()
}

/// Excludes form feed, which doc comments do not treat as horizontal whitespace.
pub(crate) fn is_horizontal_whitespace(c: char) -> bool {
    matches!(c, ' ' | '\t')
}

pub(crate) fn is_doc_whitespace(c: char) -> bool {
    is_horizontal_whitespace(c) || c == '\n'
}

/// Translates the `\u` escapes in `comment`, which starts at `comment_start` in the source file. Also returns the
/// map from offsets in the result to source offsets.
fn translate_escapes(comment: &str, comment_start: usize) -> (Cow<'_, str>, OffsetMap) {
    let mut escape_map = OffsetMap::default();
    escape_map.add_segment(0, comment_start);
    if memchr::memchr(b'\\', comment.as_bytes()).is_none() {
        return (comment.into(), escape_map);
    }
    let (mut reader, mut unescaped) = (UnicodeReader::new(comment), String::with_capacity(comment.len()));
    while let Some(code_point) = reader.next() {
        unescaped.push(code_point.to_char_lossy());
        escape_map.add_mapping(unescaped.len(), comment_start + reader.offset() as usize);
    }
    (unescaped.into(), escape_map)
}

/// Returns the line ranges of a `/** ... */` comment, excluding asterisks at the start of a line and before `*/`.
fn split_block_comment(comment: &str) -> Vec<Range<usize>> {
    let body_start = "/**".len();
    let body = &comment[body_start..];
    let body = body.strip_suffix("*/").map_or(body, |body| body.trim_end_matches('*'));
    let body_end = body_start + body.len();
    let mut lines = split_lines(comment, body_end - body.trim_start_matches('*').len()..body_end);
    for (index, line) in lines.iter_mut().enumerate() {
        let unindented = comment[line.clone()].trim_ascii_start();
        if index == 0 || unindented.is_empty() || unindented.starts_with('*') {
            line.start = line.end - unindented.trim_start_matches('*').len();
        }
    }
    if lines.len() > 1 && lines[0].is_empty() {
        lines.remove(0);
    }
    lines
}

/// Returns the line ranges of a `///` comment, excluding the `///` prefixes.
fn split_markdown_comment(comment: &str) -> Vec<Range<usize>> {
    let mut lines = split_lines(comment, 0..comment.len());
    for line in &mut lines {
        line.start = line.end - comment[line.clone()].trim_ascii_start().trim_prefix("///").len();
    }
    lines
}

/// Splits `range` of `text` at LF, CR and CRLF. The returned ranges exclude the line terminators.
fn split_lines(text: &str, range: Range<usize>) -> Vec<Range<usize>> {
    let (bytes, mut line_start) = (text.as_bytes(), range.start);
    let mut lines = Vec::with_capacity(range.len() / 32 + 2);
    for line_end in memchr::memchr2_iter(b'\n', b'\r', &bytes[range.clone()]).map(|index| range.start + index) {
        if bytes[line_end - 1..=line_end] != *b"\r\n" {
            lines.push(line_start..line_end);
        }
        line_start = line_end + 1;
    }
    lines.push(line_start..range.end);
    lines
}
