//! The output buffer of the dumps, with the formatting of numbers, strings and positions that they share.

use core::fmt::NumBuffer;
use std::io::{self, Write};

use jfront_diagnostics::is_invisible;
use jfront_reader::{LineMap, Span};
use jfront_scanner::{JavaString, LiteralValue};

/// The number of buffered bytes at which the buffer is flushed. It is small enough to stay in the CPU cache.
const FLUSH_THRESHOLD: usize = 64 << 10;

/// Indentation wraps around after this many levels, which keeps the dump of a long chain linear in size.
const MAX_INDENTATION_LEVELS: u32 = 40;

/// A buffered writer. Appending is infallible; I/O errors occur only when the buffer is flushed.
pub(super) struct Output<'w> {
    buffer: Vec<u8>,
    writer: &'w mut dyn Write,
}

/// A short string, padded to a fixed size so that copying it needs neither a `memcpy` call nor a branch on its length.
pub(super) struct PaddedStr {
    bytes: [u8; 48],
    len: usize,
}

impl PaddedStr {
    pub(super) fn new(text: &str) -> Self {
        let mut bytes = [0; _];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, len: text.len() }
    }
}

impl<'w> Output<'w> {
    /// Calls `write_contents` with a buffer for `writer`, then flushes the buffer.
    pub(super) fn write_buffered(
        writer: &'w mut dyn Write,
        write_contents: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut output = Self { buffer: Vec::with_capacity(FLUSH_THRESHOLD + FLUSH_THRESHOLD / 8), writer };
        write_contents(&mut output)?;
        output.flush_buffer()
    }

    /// The number of bytes buffered since the last flush.
    pub(super) fn len(&self) -> usize {
        self.buffer.len()
    }

    #[inline]
    pub(super) fn flush_if_full(&mut self) -> io::Result<()> {
        if self.buffer.len() < FLUSH_THRESHOLD { Ok(()) } else { self.flush_buffer() }
    }

    fn flush_buffer(&mut self) -> io::Result<()> {
        self.writer.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(())
    }

    /// Writes `text` without escaping.
    #[inline]
    pub(super) fn write_raw(&mut self, text: &str) -> &mut Self {
        self.buffer.extend_from_slice(text.as_bytes());
        self
    }

    /// Writes `text` without escaping, and without its padding.
    #[inline]
    pub(super) fn write_padded_str(&mut self, text: &PaddedStr) -> &mut Self {
        let end = self.buffer.len() + text.len;
        self.buffer.extend_from_slice(&text.bytes);
        self.buffer.truncate(end);
        self
    }

    #[inline]
    fn write_spaces(&mut self, count: usize) -> &mut Self {
        self.buffer.resize(self.buffer.len() + count, b' ');
        self
    }

    /// Writes at least one space, and more until [`len`](Self::len) reaches `target_len`.
    pub(super) fn pad_to_len(&mut self, target_len: usize) -> &mut Self {
        self.write_spaces(target_len.saturating_sub(self.len()).max(1))
    }

    /// Writes two spaces for each level of `depth`. A prefix such as `+40| ` replaces the levels that wrapped around.
    #[inline]
    pub(super) fn write_indentation(&mut self, depth: u32) -> &mut Self {
        let level_count = depth % MAX_INDENTATION_LEVELS;
        if depth >= MAX_INDENTATION_LEVELS {
            self.write_raw("+").write_unsigned(depth - level_count).write_raw("| ");
        }
        self.write_spaces(2 * level_count as usize)
    }

    /// Writes the lines and columns of `span`, as in `1:5-2:1`.
    pub(super) fn write_position_range(&mut self, lines: LineMap<'_>, span: Span) -> &mut Self {
        let (start, end) = (lines.line_column(span.start), lines.line_column(span.end));
        self.write_unsigned(start.line).write_raw(":").write_unsigned(start.column).write_raw("-");
        self.write_unsigned(end.line).write_raw(":").write_unsigned(end.column)
    }

    /// Writes the offsets of `span` as JSON keys, as in `"start":4,"end":9`.
    #[inline]
    pub(super) fn write_span_keys(&mut self, span: Span) -> &mut Self {
        self.write_raw(r#""start":"#).write_unsigned(span.start).write_raw(r#","end":"#).write_unsigned(span.end)
    }

    /// Writes a JSON array, calling `write_element` for each of `elements`.
    pub(super) fn write_array<T>(
        &mut self,
        elements: impl IntoIterator<Item = T>,
        mut write_element: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        self.write_raw("[");
        for (index, element) in elements.into_iter().enumerate() {
            write_element(if index == 0 { self } else { self.write_raw(",") }, element);
        }
        self.write_raw("]")
    }

    #[inline]
    pub(super) fn write_unsigned(&mut self, number: u32) -> &mut Self {
        self.write_raw(number.format_into(&mut NumBuffer::new()))
    }

    pub(super) fn write_bool(&mut self, value: bool) -> &mut Self {
        self.write_raw(if value { "true" } else { "false" })
    }

    /// Writes `value` without a type suffix. A floating-point number has the shortest digits that round-trip.
    pub(super) fn write_literal(&mut self, value: &LiteralValue) -> &mut Self {
        match *value {
            LiteralValue::Int(number) => self.write_raw(number.format_into(&mut NumBuffer::new())),
            LiteralValue::Long(number) => self.write_raw(number.format_into(&mut NumBuffer::new())),
            LiteralValue::Float(number) => self.write_raw(zmij::Buffer::new().format(number)),
            LiteralValue::Double(number) => self.write_raw(zmij::Buffer::new().format(number)),
            LiteralValue::Char(unit) => self.write_java_string(&JavaString::from_utf16(&[unit])),
            LiteralValue::String(ref text) => self.write_java_string(text),
            LiteralValue::Boolean(flag) => self.write_bool(flag),
            LiteralValue::Null => self.write_raw("null"),
        }
    }

    /// Writes `text` as a string literal that is valid in JSON and in Java, and is safe to print to a terminal.
    #[inline]
    pub(super) fn write_string(&mut self, text: &str) -> &mut Self {
        self.write_raw("\"").write_escaped(text).write_raw("\"")
    }

    /// Writes `text` like [`write_string`](Self::write_string), without the quotes.
    #[inline]
    pub(super) fn write_escaped(&mut self, text: &str) -> &mut Self {
        // Unlike `all`, `fold` has no early exit, so the compiler vectorizes it. Nearly all strings need no escapes.
        let is_safe = text.bytes().fold(true, |is_safe, byte| is_safe & is_safe_ascii(byte));
        if is_safe { self.write_raw(text) } else { self.write_escaped_slow_path(text) }
    }

    /// Writes `text` like [`write_string`](Self::write_string), with a `\u` escape for each unpaired surrogate. The
    /// result is valid Java, but some JSON parsers reject it.
    pub(super) fn write_java_string(&mut self, text: &JavaString) -> &mut Self {
        if let Some(text) = text.as_str() {
            return self.write_string(text);
        }
        self.write_raw("\"");
        for decoded in char::decode_utf16(text.encode_utf16()) {
            match decoded {
                Ok(character) => self.write_escaped_char(character),
                Err(error) => self.write_unicode_escape(error.unpaired_surrogate()),
            };
        }
        self.write_raw("\"")
    }

    /// Writes `value` after a JSON key. Some JSON parsers reject unpaired surrogates, so those are replaced with
    /// U+FFFD, and the exact code units follow under the key `utf16`.
    pub(super) fn write_json_string_value(&mut self, value: &JavaString) -> &mut Self {
        self.write_string(value.as_str_lossy());
        if value.as_str().is_none() {
            self.write_raw(r#","utf16":"#)
                .write_array(value.encode_utf16(), |out, unit| _ = out.write_unsigned(unit.into()));
        }
        self
    }

    fn write_escaped_slow_path(&mut self, mut text: &str) -> &mut Self {
        loop {
            let safe_len = text.bytes().position(|byte| !is_safe_ascii(byte)).unwrap_or(text.len());
            let (safe_prefix, remaining) = text.split_at(safe_len);
            self.write_raw(safe_prefix);
            let mut chars = remaining.chars();
            let Some(character) = chars.next() else { return self };
            self.write_escaped_char(character);
            text = chars.as_str();
        }
    }

    #[inline]
    fn write_escaped_char(&mut self, character: char) -> &mut Self {
        match character {
            '"' => self.write_raw("\\\""),
            '\\' => self.write_raw("\\\\"),
            '\n' => self.write_raw("\\n"),
            '\r' => self.write_raw("\\r"),
            '\t' => self.write_raw("\\t"),
            _ if is_invisible(character) => {
                character.encode_utf16(&mut [0; 2]).iter().fold(self, |out, &unit| out.write_unicode_escape(unit))
            }
            _ => self.write_raw(character.encode_utf8(&mut [0; 4])),
        }
    }

    fn write_unicode_escape(&mut self, unit: u16) -> &mut Self {
        let hex_digits = [12, 8, 4, 0].map(|shift| b"0123456789abcdef"[usize::from(unit >> shift & 15)]);
        self.write_raw("\\u").buffer.extend_from_slice(&hex_digits);
        self
    }
}

/// Whether `byte` is printable ASCII that needs no escape in a string literal.
#[inline]
fn is_safe_ascii(byte: u8) -> bool {
    matches!(byte, b' '..=b'~') & (byte != b'"') & (byte != b'\\')
}
