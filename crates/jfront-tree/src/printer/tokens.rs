//! Formats names and literals. Escaping ensures that their contents cannot inject code or be invisible in the output.

use std::fmt::{Binary, Display, LowerHex, Octal};

use jfront_diagnostics::is_invisible;
use jfront_reader::CodePoint;

use crate::{Literal, LiteralValue, Radix};

/// How the first token of an expression interacts with a preceding `+` or `-`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LeadingSign {
    /// `+` or `++`.
    Plus,
    /// `-`, `--` or a negative literal.
    Minus,
    /// A positive decimal integer. The parser would merge a preceding `-` into the literal.
    DecimalInteger,
    None,
}

static IS_ASCII_IDENTIFIER_PART: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0_u8);
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
        byte += 1;
    }
    table
};

#[inline]
pub(super) fn write_name(name: &str, output: &mut String) {
    let has_valid_start = name.as_bytes().first().is_some_and(|byte| !byte.is_ascii_digit());
    if has_valid_start && name.bytes().all(|byte| IS_ASCII_IDENTIFIER_PART[usize::from(byte)]) {
        output.push_str(name);
    } else {
        write_name_with_escapes(name, output);
    }
}

#[cold]
fn write_name_with_escapes(name: &str, output: &mut String) {
    if name.is_empty() {
        output.push('_');
    }
    for (index, character) in name.char_indices() {
        let code_point = CodePoint::from(character);
        let is_valid = if index == 0 { code_point.is_identifier_start() } else { code_point.is_identifier_part() };
        if is_valid {
            write_char_escaping_invisible(character, output);
        } else {
            // Java would translate `\u003b` to `;`, so write Rust's `\u{3b}`, which Java rejects.
            output.extend(character.escape_unicode());
        }
    }
}

pub(super) fn write_literal(literal: Literal<'_>, output: &mut String) {
    if let Some((_, span)) = literal.get_source_token() {
        let token = &literal.tree().source().text()[span];
        // `fold` with `&` has no early exit, so it can be vectorized.
        if token.bytes().fold(true, |is_printable_ascii, byte| is_printable_ascii & matches!(byte, b' '..=b'~')) {
            output.push_str(if literal.span().start < span.start { "-" } else { "" });
            return output.push_str(token);
        }
    }
    match literal.value() {
        LiteralValue::Int(value) => output.push_str(&format_integer(value, literal.radix())),
        LiteralValue::Long(value) => output.push_str(&(format_integer(value, literal.radix()) + "L")),
        LiteralValue::Float(value) => output.push_str(&format_float(value.into(), format!("{value:?}"), "f")),
        LiteralValue::Double(value) => output.push_str(&format_float(value, format!("{value:?}"), "")),
        LiteralValue::Char(unit) => write_quoted('\'', std::iter::once(unit), output),
        LiteralValue::String(text) => write_quoted('"', text.encode_utf16(), output),
        LiteralValue::Boolean(value) => output.push_str(if value { "true" } else { "false" }),
        LiteralValue::Null => output.push_str("null"),
    }
}

fn format_integer(value: impl Display + Binary + Octal + LowerHex, radix: Radix) -> String {
    match radix {
        Radix::Binary => format!("0b{value:b}"),
        // The scanner, like javac's, treats `0` as octal, so zero must print as `0` and not `00`.
        Radix::Octal => format!("0{}", format!("{value:o}").trim_start_matches('0')),
        Radix::Decimal => value.to_string(),
        Radix::Hex => format!("0x{value:x}"),
    }
}

/// Infinities and NaN have no literal. They are printed as a division, because a name like `Double` can be shadowed.
fn format_float(value: f64, digits: String, suffix: &str) -> String {
    let dividend = match value {
        _ if value.is_finite() => return digits + suffix,
        f64::INFINITY => "1.0",
        f64::NEG_INFINITY => "-1.0",
        _ => "0.0",
    };
    format!("({dividend}{suffix} / 0.0{suffix})")
}

fn write_quoted(quote: char, code_units: impl Iterator<Item = u16>, output: &mut String) {
    output.push(quote);
    let mut follows_surrogate = false;
    for decoded in char::decode_utf16(code_units) {
        let is_surrogate = decoded.is_err();
        match decoded {
            // After an unpaired surrogate, javac tracks backslash parity wrongly and misparses an escape after `\\`.
            Ok('\\') if follows_surrogate => output.push_str(r"\134"),
            Ok(character) if character == quote || character == '\\' => output.extend(['\\', character]),
            Ok('\n') => output.push_str(r"\n"),
            Ok('\r') => output.push_str(r"\r"),
            Ok('\t') => output.push_str(r"\t"),
            Ok(character) => write_char_escaping_invisible(character, output),
            Err(error) => write_unicode_escape(error.unpaired_surrogate(), output),
        }
        follows_surrogate = is_surrogate;
    }
    output.push(quote);
}

fn write_char_escaping_invisible(character: char, output: &mut String) {
    if is_invisible(character) {
        character.encode_utf16(&mut [0; 2]).iter().for_each(|&unit| write_unicode_escape(unit, output));
    } else {
        output.push(character);
    }
}

fn write_unicode_escape(unit: u16, output: &mut String) {
    output.push_str(&format!(r"\u{unit:04x}"));
}

pub(super) fn get_literal_sign(literal: Literal<'_>) -> LeadingSign {
    let value = match literal.value() {
        LiteralValue::Int(value) => value.into(),
        LiteralValue::Long(value) => value,
        _ if is_negated_float(literal) => return LeadingSign::Minus,
        _ => return LeadingSign::None,
    };
    match value {
        _ if literal.radix() != Radix::Decimal => LeadingSign::None,
        ..0 => LeadingSign::Minus,
        0 => LeadingSign::None,
        1.. => LeadingSign::DecimalInteger,
    }
}

/// Returns whether `literal` is a negative floating-point value, which is printed as a unary minus and an operand.
/// Only a synthetic value can be, because the parser produces a `Unary` for `-1.0`.
#[inline]
pub(super) fn is_negated_float(literal: Literal<'_>) -> bool {
    let is_negated = |value: f64| value.is_finite() && value.is_sign_negative();
    literal.get_source_token().is_none()
        && match literal.value() {
            LiteralValue::Float(value) => is_negated(value.into()),
            LiteralValue::Double(value) => is_negated(value),
            _ => false,
        }
}
