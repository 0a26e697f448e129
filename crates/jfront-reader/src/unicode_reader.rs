//! The first lexical translation step: decoding `\uXXXX` escapes (JLS 3.3).

use std::ops::Range;

use crate::{CodePoint, Span};

const HIGH_SURROGATES: Range<u32> = 0xD800..0xDC00;

/// Reads a text one code point at a time, with escapes translated and escaped surrogate pairs joined.
///
/// ```
/// use jfront_reader::UnicodeReader;
///
/// let text: String = UnicodeReader::new(r"caf\u00e9").map(|code_point| code_point.to_char_lossy()).collect();
/// assert_eq!(text, "café");
/// ```
#[derive(Clone, Debug)]
pub struct UnicodeReader<'a> {
    text: &'a str,
    /// The offset of the source text that encodes `current`.
    start: usize,
    /// The offset after the source text that encodes `current`.
    end: usize,
    current: CodePoint,
    /// Whether `current` is a backslash that is not the second of a pair.
    is_unpaired_backslash: bool,
    malformed_escape: Option<Span>,
}

/// The result of parsing a Unicode escape. `end` is the offset after the parsed text.
enum Escape {
    /// An escape that encodes the UTF-16 code unit `unit`.
    Valid { unit: u16, end: usize },
    /// A `\u` with fewer than four hex digits.
    Malformed { end: usize },
    /// The text does not start with `\u`.
    None,
}

impl<'a> UnicodeReader<'a> {
    /// Creates a reader at the start of `text`.
    pub fn new(text: &'a str) -> Self {
        Self::with_offset(text, 0)
    }

    /// Creates a reader at `offset`, which must be on a character boundary and not inside a run of backslashes.
    #[inline]
    pub fn with_offset(text: &'a str, offset: u32) -> Self {
        let (start, current) = (offset as usize, CodePoint::END_OF_INPUT);
        let mut reader =
            Self { text, start, end: start, current, is_unpaired_backslash: false, malformed_escape: None };
        reader.advance();
        reader
    }

    /// The current code point, or [`CodePoint::END_OF_INPUT`] at the end of the text.
    #[inline]
    pub fn current(&self) -> CodePoint {
        self.current
    }

    /// The offset of the current code point.
    #[inline]
    pub fn offset(&self) -> u32 {
        self.start as u32
    }

    /// Returns the span of the current code point: a character, an escape or a pair of escapes.
    pub fn get_span(&self) -> Span {
        Span::new(self.start as u32, self.end as u32)
    }

    /// Whether the reader is at the end of the text.
    #[inline]
    pub fn is_at_end(&self) -> bool {
        self.current == CodePoint::END_OF_INPUT
    }

    /// Whether the current code point is `expected`.
    #[inline]
    pub fn is_at_char(&self, expected: char) -> bool {
        self.current == expected
    }

    /// Consumes the current code point if it is `expected`, and returns whether it was.
    #[inline]
    pub fn accept_char(&mut self, expected: char) -> bool {
        let is_match = self.is_at_char(expected);
        if is_match {
            self.advance();
        }
        is_match
    }

    /// Consumes `expected` if the remaining input starts with it, and returns whether it did.
    pub fn accept_str(&mut self, expected: &str) -> bool {
        let mut lookahead = self.clone();
        let is_match = expected.chars().all(|character| lookahead.accept_char(character));
        if is_match {
            *self = lookahead;
        }
        is_match
    }

    /// Consumes one LF, CRLF or CR, and returns whether there was one.
    pub fn accept_line_terminator(&mut self) -> bool {
        self.accept_char('\r') | self.accept_char('\n')
    }

    /// Consumes code points while they satisfy `predicate`.
    #[inline]
    pub fn advance_while(&mut self, predicate: impl Fn(CodePoint) -> bool) {
        while !self.is_at_end() && predicate(self.current) {
            self.advance();
        }
    }

    /// The span of the first `\u` read so far that lacks four hex digits. The reader skips such an escape.
    pub fn malformed_escape(&self) -> Option<Span> {
        self.malformed_escape
    }

    /// Advances to the next code point.
    #[inline]
    pub fn advance(&mut self) {
        self.start = self.end;
        match self.text.as_bytes().get(self.start) {
            Some(&byte) if byte.is_ascii() && byte != b'\\' => {
                (self.current, self.end, self.is_unpaired_backslash) = (char::from(byte).into(), self.start + 1, false);
            }
            _ => self.read_slow_path(),
        }
    }

    /// Reads the code point at `start`, where there is a backslash, a non-ASCII character or the end of the text.
    #[cold]
    fn read_slow_path(&mut self) {
        // In `\\u0041` the second backslash pairs with the first and starts no escape. This does not apply if the
        // first is itself the escape for U+005C, whose last digit is `c` or `C`.
        let follows_raw_backslash = self.is_unpaired_backslash && !self.text[..self.start].ends_with(['c', 'C']);
        loop {
            match if follows_raw_backslash { Escape::None } else { self.parse_escape_at(self.start) } {
                Escape::Valid { unit, end } => break self.read_escaped_char(unit, end),
                Escape::None => break self.read_raw_char(),
                Escape::Malformed { end } => {
                    self.malformed_escape.get_or_insert(Span::new(self.start as u32, end as u32));
                    self.start = end;
                }
            }
        }
        self.is_unpaired_backslash =
            self.is_at_char('\\') && !self.is_unpaired_backslash || self.breaks_backslash_parity();
    }

    /// Whether `current` is an unpaired high surrogate followed by a backslash that starts no escape.
    ///
    /// javac counts that backslash twice, and therefore rejects `"\uD800\\u0041"`.
    fn breaks_backslash_parity(&self) -> bool {
        let remaining = &self.text[self.end..];
        HIGH_SURROGATES.contains(&self.current.to_u32()) && remaining.starts_with('\\') && !remaining.starts_with("\\u")
    }

    fn read_raw_char(&mut self) {
        let character = self.text[self.start..].chars().next();
        self.current = character.map_or(CodePoint::END_OF_INPUT, CodePoint::from);
        self.end = self.start + character.map_or(0, char::len_utf8);
    }

    /// Reads the escape for `unit` that ends at `end`, and the following escape if the two are a surrogate pair.
    fn read_escaped_char(&mut self, unit: u16, end: usize) {
        (self.current, self.end) = (CodePoint::from_utf16_unit(unit), end);
        if HIGH_SURROGATES.contains(&unit.into())
            && let Escape::Valid { unit: low_surrogate, end } = self.parse_escape_at(end)
            && let Some(Ok(character)) = char::decode_utf16([unit, low_surrogate]).next()
        {
            (self.current, self.end) = (character.into(), end);
        }
    }

    /// `UnicodeEscape = \ u {u} HexDigit HexDigit HexDigit HexDigit`
    fn parse_escape_at(&self, offset: usize) -> Escape {
        let Some(after_prefix) = self.text[offset..].strip_prefix("\\u") else { return Escape::None };
        let digits = after_prefix.trim_start_matches('u');
        let (mut unit, mut end) = (0, self.text.len() - digits.len());
        let mut digits = digits.chars();
        for _ in 0..4 {
            // javac reads the digits one UTF-16 code unit at a time, so a supplementary digit is invalid.
            if let Some(digit) = digits.next().filter(|digit| digit.len_utf16() == 1)
                && let Some(value) = CodePoint::from(digit).to_digit(16)
            {
                unit = unit << 4 | value as u16;
                end += digit.len_utf8();
            } else {
                return Escape::Malformed { end };
            }
        }
        Escape::Valid { unit, end }
    }
}

impl Iterator for UnicodeReader<'_> {
    type Item = CodePoint;

    fn next(&mut self) -> Option<CodePoint> {
        let current = (!self.is_at_end()).then_some(self.current)?;
        self.advance();
        Some(current)
    }
}
