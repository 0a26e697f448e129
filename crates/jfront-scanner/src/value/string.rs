//! The values of character literals, string literals and text blocks.

use std::fmt;

use jfront_reader::{CodePoint, UnicodeReader};
use smol_str::SmolStr;

/// A Java string. Unlike a Rust string it may contain unpaired surrogates.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct JavaString {
    /// The text, with U+FFFD for each unpaired surrogate.
    lossy: SmolStr,
    /// The UTF-16 code units, stored only if there is an unpaired surrogate.
    exact_units: Option<Box<[u16]>>,
}

impl JavaString {
    /// Creates a string from the UTF-16 code units `units`.
    pub fn from_utf16(units: &[u16]) -> Self {
        match String::from_utf16(units) {
            Ok(text) => text.into(),
            Err(_) => Self { lossy: String::from_utf16_lossy(units).into(), exact_units: Some(units.into()) },
        }
    }

    /// Returns the text, or `None` if it contains an unpaired surrogate.
    pub fn as_str(&self) -> Option<&str> {
        self.exact_units.is_none().then_some(&self.lossy)
    }

    /// Returns the text, with U+FFFD for each unpaired surrogate.
    pub fn as_str_lossy(&self) -> &str {
        &self.lossy
    }

    /// Iterates over the UTF-16 code units, including unpaired surrogates.
    pub fn encode_utf16(&self) -> impl Iterator<Item = u16> {
        let exact_units = self.exact_units.iter().flatten().copied();
        self.as_str().unwrap_or_default().encode_utf16().chain(exact_units)
    }

    /// Decodes `literal`, the source text of a valid character literal, string literal or text block.
    pub(crate) fn from_literal(literal: &str) -> Self {
        if memchr::memchr3(b'\\', b'\n', b'\r', literal.as_bytes()).is_none() {
            return strip_quotes(literal).into();
        }
        let mut reader = UnicodeReader::new(literal);
        let content =
            if reader.accept_str(r#"""""#) { read_text_block_content(reader) } else { read_quoted_content(reader) };
        Self::from_utf16(&translate_escapes(&content))
    }
}

fn strip_quotes(literal: &str) -> &str {
    literal.get(1..literal.len().saturating_sub(1)).unwrap_or_default()
}

/// Returns the code points between the quotes of the string or character literal at `reader`.
fn read_quoted_content(reader: UnicodeReader<'_>) -> Vec<CodePoint> {
    let mut content: Vec<_> = reader.skip(1).collect();
    content.pop();
    content
}

/// Returns the content of a text block, with line terminators normalized to LF and incidental white space removed
/// (JLS 3.10.6). `reader` is positioned after the opening delimiter.
fn read_text_block_content(mut reader: UnicodeReader<'_>) -> Vec<CodePoint> {
    let line_feed = CodePoint::from('\n');
    reader.advance_while(|code_point| !code_point.is_line_terminator());
    reader.accept_line_terminator();
    let mut content: Vec<_> =
        std::iter::from_fn(|| if reader.accept_line_terminator() { Some(line_feed) } else { reader.next() }).collect();
    content.truncate(content.len().saturating_sub(3));

    let lines: Vec<_> = content.split(|&code_point| code_point == line_feed).collect();
    let measure_indentation =
        |line: &[CodePoint]| line.iter().position(|code_point| !code_point.is_strippable_white_space());
    // The line of the closing delimiter contributes to the common indentation even if it is blank.
    let last_line_indentation = lines.last().map_or(0, |line| measure_indentation(line).unwrap_or(line.len()));
    let common_indentation =
        lines.iter().filter_map(|line| measure_indentation(line)).fold(last_line_indentation, usize::min);
    let stripped_lines =
        lines.iter().map(|line| match line.iter().rposition(|code_point| !code_point.is_strippable_white_space()) {
            Some(last_index) => &line[common_indentation..=last_index],
            None => &[],
        });
    stripped_lines.collect::<Vec<_>>().join(&line_feed)
}

/// Translates the escape sequences in `content` and encodes the result as UTF-16.
fn translate_escapes(content: &[CodePoint]) -> Vec<u16> {
    let mut units = Vec::with_capacity(content.len());
    let mut input = content.iter().copied();
    while let Some(code_point) = input.next() {
        match code_point.to_char() {
            Some('\\') => match parse_escape_sequence(&mut input) {
                Some(unit) => units.push(unit.into()),
                // In a text block, a backslash followed by a line terminator is a line continuation.
                None => _ = input.next(),
            },
            Some(character) => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
            None => units.push(code_point.to_u32() as u16),
        }
    }
    units
}

/// Parses an `EscapeSequence` (JLS 3.10.7) from `input`, which starts after the backslash, and returns its value.
///
/// Returns `None` and consumes nothing if the sequence is invalid.
pub(crate) fn parse_escape_sequence(input: &mut (impl Iterator<Item = CodePoint> + Clone)) -> Option<u8> {
    let first_byte = input.clone().next()?.to_ascii()?;
    let mut value = match first_byte {
        b'b' => 0x08,
        b's' => b' ',
        b't' => b'\t',
        b'n' => b'\n',
        b'f' => 0x0C,
        b'r' => b'\r',
        b'"' | b'\'' | b'\\' => first_byte,
        b'0'..=b'7' => first_byte - b'0',
        _ => return None,
    };
    input.next();
    let max_additional_digits = match first_byte {
        b'0'..=b'3' => 2,
        b'4'..=b'7' => 1,
        _ => 0,
    };
    for _ in 0..max_additional_digits {
        let Some(digit @ b'0'..=b'7') = input.clone().next().and_then(CodePoint::to_ascii) else { break };
        value = value * 8 + (digit - b'0');
        input.next();
    }
    Some(value)
}

impl From<&str> for JavaString {
    fn from(text: &str) -> Self {
        Self { lossy: text.into(), exact_units: None }
    }
}

impl From<String> for JavaString {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl PartialEq<str> for JavaString {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == Some(other)
    }
}

impl fmt::Debug for JavaString {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.exact_units {
            Some(units) => write!(f, "{units:04X?}"),
            None => self.lossy.fmt(f),
        }
    }
}
