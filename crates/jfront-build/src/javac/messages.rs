//! Translates the paths, lines and carets in javac's messages from the desugared copies to the original files.
//!
//! Messages are processed as bytes, because javac writes them in the encoding of the locale.

use std::collections::{HashMap, VecDeque};
use std::io::{self, BufRead, Write};
use std::iter;
use std::path::{MAIN_SEPARATOR, Path};

use bstr::ByteSlice;
use jfront_extend::{Desugared, desugar};
use jfront_parser::Parsed;
use jfront_reader::{Source, Span};

use super::desugared_sources::DesugaredSources;

pub(super) struct MessageTranslator<'s> {
    sources: &'s DesugaredSources<'s>,
    /// The common prefix of all paths in overlays.
    overlay_prefix: String,
    /// The source map of each desugared copy, by the path of the copy.
    source_maps: HashMap<&'s [u8], SourceMap<'s>>,
}

/// Maps positions in a desugared copy to its original.
struct SourceMap<'s> {
    original: &'s Parsed,
    desugared: Desugared<'s>,
    /// The text that javac read.
    copy: Source,
}

/// The first line of a javac message about a desugared copy: `path:line: message`.
struct MessageHeader<'m, 's> {
    source_map: &'m SourceMap<'s>,
    line_number: u32,
    message: &'m [u8],
}

impl<'s> MessageTranslator<'s> {
    pub(super) fn new(sources: &'s DesugaredSources<'s>) -> Self {
        let source_maps = sources.originals.iter().filter_map(|(copy_path, original)| {
            let desugared = desugar(original)?;
            let copy = Source::new(desugared.text());
            Some((copy_path.as_os_str().as_encoded_bytes(), SourceMap { original, desugared, copy }))
        });
        let overlay_prefix = format!("{}{MAIN_SEPARATOR}", sources.directory.display());
        Self { sources, overlay_prefix, source_maps: source_maps.collect() }
    }

    /// Copies `javac_output` to `writer`, translated.
    pub(super) fn translate_output(&self, javac_output: impl BufRead, writer: &mut impl Write) -> io::Result<()> {
        let (mut lines, mut lookahead) = (javac_output.split(b'\n'), VecDeque::new());
        let mut invalid_files: Vec<_> = self.sources.invalid_files.iter().collect();
        while let Some(line) = lookahead.pop_front().map(Ok).or_else(|| lines.next()).transpose()? {
            let translated_line = self.translate_paths(&line);
            // If javac has loaded a file that could not be desugared, jfront's errors for it precede javac's.
            for (_, errors) in invalid_files.extract_if(.., |(path, _)| is_message_about(&translated_line, path)) {
                writer.write_all(errors.as_bytes())?;
            }
            if let Some(MessageHeader { source_map, line_number, message }) = self.parse_header(&line) {
                // The header is followed by the quoted source line and the caret line.
                lookahead.extend(lines.by_ref().take(2 - lookahead.len()).collect::<io::Result<Vec<_>>>()?);
                if let Some(column) = lookahead.get(1).and_then(|line| parse_caret_column(line)) {
                    source_map.write_message(
                        line_number,
                        column,
                        &self.translate_paths(message),
                        &lookahead[0],
                        writer,
                    )?;
                    lookahead.clear();
                    continue;
                }
            }
            writer.write_all(&[&translated_line, &b"\n"[..]].concat())?;
        }
        Ok(())
    }

    fn parse_header<'m>(&'m self, line: &'m [u8]) -> Option<MessageHeader<'m, 's>> {
        let (source_map, rest) = self.strip_copy_path(line)?;
        let (digits, message) = rest.strip_prefix(b":")?.split_once_str(":")?;
        let line_number = digits.to_str().ok()?.parse().ok()?;
        let is_in_range = (1..=source_map.copy.lines().line_count()).contains(&line_number);
        is_in_range.then_some(MessageHeader { source_map, line_number, message })
    }

    /// If `text` starts with the path of a desugared copy, returns its source map and the rest of `text`.
    fn strip_copy_path<'t>(&self, text: &'t [u8]) -> Option<(&SourceMap<'s>, &'t [u8])> {
        let mut splits = text.find_iter(".java").map(|start| text.split_at(start + ".java".len()));
        splits.find_map(|(path, rest)| Some((self.source_maps.get(path)?, rest)))
    }

    /// If `text` starts with the path of an overlay, returns its source root and the rest of `text`.
    fn strip_overlay_path<'t>(&self, text: &'t [u8]) -> Option<(&[u8], &'t [u8])> {
        let text = text.strip_prefix(self.overlay_prefix.as_bytes())?;
        let (digits, rest) = text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
        let root = self.sources.roots.get(digits.to_str().ok()?.parse::<usize>().ok()?)?.as_os_str();
        Some((if root.is_empty() { b"." } else { root.as_encoded_bytes() }, rest))
    }

    /// Replaces each overlay path in `text` by the original path.
    fn translate_paths(&self, mut text: &[u8]) -> Vec<u8> {
        let mut translated = Vec::new();
        while let Some(start) = text.find(&self.overlay_prefix) {
            let (prefix, path) = text.split_at(start);
            let file =
                self.strip_copy_path(path).map(|(source_map, rest)| (source_map.get_original_name().as_bytes(), rest));
            let (original_path, rest) =
                file.or_else(|| self.strip_overlay_path(path)).unwrap_or(path.split_at(self.overlay_prefix.len()));
            translated.extend([prefix, original_path].concat());
            text = rest;
        }
        [&translated, text].concat()
    }
}

impl SourceMap<'_> {
    fn get_original_name(&self) -> &str {
        self.original.source().name().expect("a file has a name")
    }

    /// Writes a `message` that javac reported at `line_number` and the UTF-16 `column` of the copy, with the
    /// corresponding position in the original. `quoted_line` is the line as javac printed it.
    fn write_message(
        &self,
        line_number: u32,
        column: usize,
        message: &[u8],
        quoted_line: &[u8],
        writer: &mut impl Write,
    ) -> io::Result<()> {
        let copy_line_span = self.copy.lines().line_span(line_number);
        let copy_line = &self.copy.text()[copy_line_span];
        let offset = self.desugared.to_original_offset(copy_line_span.start + to_utf8_offset(copy_line, column));
        let (text, lines) = (self.original.source().text(), self.original.source().lines());
        let line_span = lines.line_span(lines.line(offset));
        // An unchanged line keeps javac's bytes, which are in the encoding of the locale.
        let quoted_line = if text[line_span] == *copy_line { quoted_line } else { text[line_span].as_bytes() };
        let units_before_caret = text[Span::new(line_span.start, offset)].encode_utf16();
        let indentation: String =
            units_before_caret.map(|unit| if unit == u16::from(b'\t') { '\t' } else { ' ' }).collect();

        write!(writer, "{}:{}:", self.get_original_name(), lines.line(offset))?;
        writer.write_all(&[message, b"\n", quoted_line, b"\n", indentation.as_bytes(), b"^\n"].concat())?;
        let extension_uses = self.original.tree().extension_uses();
        match extension_uses.iter().find(|extension_use| extension_use.keyword_span.start == offset) {
            Some(extension_use) => writeln!(writer, "  in the code that `{}` expands to", extension_use.keyword),
            None => Ok(()),
        }
    }
}

fn is_message_about(line: &[u8], path: &Path) -> bool {
    line.strip_prefix(path.as_os_str().as_encoded_bytes()).is_some_and(|rest| rest.starts_with(b":"))
}

/// If `line` is only indentation and a caret, returns the length of the indentation.
fn parse_caret_column(line: &[u8]) -> Option<usize> {
    let indentation = line.trim_ascii_end().strip_suffix(b"^")?;
    indentation.iter().all(|&byte| matches!(byte, b' ' | b'\t')).then_some(indentation.len())
}

/// Converts an offset into `text` from UTF-16 code units to bytes, clamped to the length of `text`.
fn to_utf8_offset(text: &str, utf16_offset: usize) -> u32 {
    let mut unit_offsets = text.char_indices().flat_map(|(offset, c)| iter::repeat_n(offset, c.len_utf16()));
    unit_offsets.nth(utf16_offset).unwrap_or(text.len()) as u32
}
