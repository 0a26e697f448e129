//! The values of numeric literals, and their range checks.

use jfront_reader::{CodePoint, UnicodeReader};
use smol_str::SmolStr;

use crate::{LiteralValue, TokenKind};

/// The radix of a numeric literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Radix {
    /// `0b101`
    Binary = 2,
    /// `017`. As in javac, the literal `0` is octal too.
    Octal = 8,
    /// `15`, `1.5`
    Decimal = 10,
    /// `0xF`, `0x1p3`
    Hex = 16,
}

impl Radix {
    /// Returns the radix of the numeric token of `kind` whose source text is `text`.
    pub fn from_token(kind: TokenKind, text: &str) -> Self {
        let mut reader = UnicodeReader::new(text);
        match (reader.accept_char('0'), reader.current().to_ascii()) {
            (true, Some(b'x' | b'X')) => Self::Hex,
            (true, Some(b'b' | b'B')) => Self::Binary,
            (true, _) if is_integer_literal(kind) => Self::Octal,
            _ => Self::Decimal,
        }
    }
}

/// The reason that a lexically valid numeric literal has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    /// An octal or binary literal has a digit that is not less than its radix.
    InvalidDigit {
        /// The radix of the literal.
        radix: Radix,
        /// The index of the invalid digit, not counting underscores or a `0b` prefix.
        index: u32,
    },
    /// An integer does not fit its type.
    IntegerTooLarge,
    /// A floating-point number rounds to infinity.
    FloatTooLarge,
    /// A nonzero floating-point number rounds to zero.
    FloatTooSmall,
}

/// Checks that the numeric token `text`, negated if `is_negated`, is a valid value of its type.
///
/// # Errors
/// If the literal is out of range or has an invalid digit.
#[inline]
pub fn check_number(kind: TokenKind, text: &str, is_negated: bool) -> Result<(), NumberError> {
    // Most literals are too short to be out of range, so their values need not be computed.
    let is_trivially_in_range = match (kind, text.as_bytes()) {
        (TokenKind::IntLiteral, [b'0', b'x' | b'X', digits @ ..]) => digits.len() <= 8,
        (TokenKind::LongLiteral, [b'0', b'x' | b'X', digits @ .., _]) => digits.len() <= 16,
        (TokenKind::IntLiteral, [b'0'] | [b'1'..=b'9', ..]) => text.len() <= 9,
        (TokenKind::LongLiteral, [b'0', _] | [b'1'..=b'9', ..]) => text.len() <= 19,
        (TokenKind::IntLiteral | TokenKind::LongLiteral, _) => false,
        _ => text.len() < 38 && !text.bytes().any(|byte| matches!(byte, b'e' | b'E' | b'p' | b'P' | b'\\')),
    };
    if is_trivially_in_range { Ok(()) } else { NumericLiteral::from_token(kind, text).to_value(is_negated).map(drop) }
}

/// A numeric token, split into its radix and digits.
pub(crate) struct NumericLiteral {
    kind: TokenKind,
    pub(crate) radix: Radix,
    /// The text without the radix prefix, underscores and `L` suffix.
    pub(crate) digits: SmolStr,
}

impl NumericLiteral {
    pub(crate) fn from_token(kind: TokenKind, text: &str) -> Self {
        let radix = Radix::from_token(kind, text);
        let unescaped: SmolStr;
        let mut digits = text;
        if text.contains(['_', '\\']) {
            unescaped = UnicodeReader::new(text)
                .filter(|&code_point| code_point != '_')
                .map(CodePoint::to_char_lossy)
                .collect();
            digits = &unescaped;
        }
        if matches!(radix, Radix::Hex | Radix::Binary) {
            digits = &digits[2..];
        }
        Self { kind, radix, digits: digits.trim_end_matches(['l', 'L']).into() }
    }

    pub(crate) fn to_value(&self, is_negated: bool) -> Result<LiteralValue, NumberError> {
        let sign = if is_negated { -1 } else { 1 };
        Ok(match self.kind {
            TokenKind::IntLiteral => {
                LiteralValue::Int((self.parse_magnitude(32, is_negated)? as i32).wrapping_mul(sign))
            }
            TokenKind::LongLiteral => {
                LiteralValue::Long((self.parse_magnitude(64, is_negated)? as i64).wrapping_mul(sign.into()))
            }
            TokenKind::FloatLiteral => LiteralValue::Float(self.parse_float(&BINARY32)? as f32 * sign as f32),
            _ => LiteralValue::Double(self.parse_float(&BINARY64)? * f64::from(sign)),
        })
    }

    /// Parses the digits of an integer of `bit_width` bits. A decimal literal must fit the signed range; the other
    /// radixes may set the sign bit.
    fn parse_magnitude(&self, bit_width: u32, is_negated: bool) -> Result<u64, NumberError> {
        let radix = self.radix;
        if let Some(index) = self.digits.chars().position(|digit| !digit.is_digit(radix as u32)) {
            return Err(NumberError::InvalidDigit { radix, index: index as u32 });
        }
        let unsigned_max = u64::MAX >> (64 - bit_width);
        let max = if radix == Radix::Decimal { unsigned_max / 2 + u64::from(is_negated) } else { unsigned_max };
        u64::from_str_radix(&self.digits, radix as u32)
            .ok()
            .filter(|&magnitude| magnitude <= max)
            .ok_or(NumberError::IntegerTooLarge)
    }

    fn parse_float(&self, format: &FloatFormat) -> Result<f64, NumberError> {
        let exponent_indicators = if self.radix == Radix::Hex { ['p', 'P'] } else { ['e', 'E'] };
        let digits = self.digits.trim_end_matches(['f', 'F', 'd', 'D']);
        let (significand, exponent) = digits.split_once(exponent_indicators).unwrap_or((digits, "0"));
        let value = match self.radix {
            Radix::Hex => format.round_hex_float(significand, exponent),
            _ => (format.parse_decimal)(digits).unwrap_or(f64::INFINITY),
        };
        if value > format.max {
            Err(NumberError::FloatTooLarge)
        } else if value == 0.0 && significand.contains(|character| !matches!(character, '0' | '.')) {
            Err(NumberError::FloatTooSmall)
        } else {
            Ok(value)
        }
    }
}

fn is_integer_literal(kind: TokenKind) -> bool {
    matches!(kind, TokenKind::IntLiteral | TokenKind::LongLiteral)
}

/// An IEEE 754 format. Values of both formats are stored as `f64`, which represents every `f32` exactly.
struct FloatFormat {
    /// The number of significand bits, including the implicit bit.
    precision: i64,
    /// The base-2 exponent of the smallest positive subnormal value.
    min_exponent: i64,
    max: f64,
    parse_decimal: fn(&str) -> Option<f64>,
}

const BINARY32: FloatFormat = FloatFormat {
    precision: 24,
    min_exponent: -149,
    max: f32::MAX as f64,
    parse_decimal: |text| text.parse::<f32>().ok().map(f64::from),
};

const BINARY64: FloatFormat =
    FloatFormat { precision: 53, min_exponent: -1074, max: f64::MAX, parse_decimal: |text| text.parse().ok() };

impl FloatFormat {
    /// Rounds the hexadecimal `significand` × 2^`exponent` to the nearest value of this format, with ties to even.
    fn round_hex_float(&self, significand: &str, exponent: &str) -> f64 {
        let (bits, exponent) = parse_hex_float(significand, exponent);
        let bit_count = i64::from(128 - bits.leading_zeros());
        let shift = (bit_count - self.precision).max(self.min_exponent - exponent).clamp(0, 127);
        let (truncated, remainder, half) = (bits >> shift, bits & ((1 << shift) - 1), (1 << shift) >> 1);
        let rounded =
            truncated + u128::from(shift > 0 && (remainder > half || remainder == half && truncated & 1 == 1));
        // The scaling has two steps, because `powi` may underflow to zero for a subnormal power of two.
        let scale = (exponent + shift).clamp(-2000, 2000) as i32;
        rounded as f64 * 2f64.powi(scale / 2) * 2f64.powi(scale - scale / 2)
    }
}

/// Converts a hexadecimal floating-point literal to `(bits, exponent)`, whose value is `bits` × 2^`exponent`.
///
/// Digits that do not fit in `bits` are ORed into its lowest bit, which is the sticky bit for rounding.
fn parse_hex_float(significand: &str, exponent: &str) -> (u128, i64) {
    const EXPONENT_LIMIT: i64 = 1 << 40;
    let saturated_exponent = if exponent.starts_with('-') { -EXPONENT_LIMIT } else { EXPONENT_LIMIT };
    let fraction_len = significand.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let mut exponent =
        exponent.parse().unwrap_or(saturated_exponent).clamp(-EXPONENT_LIMIT, EXPONENT_LIMIT) - 4 * fraction_len as i64;
    let mut bits: u128 = 0;
    for digit in significand.chars().filter_map(|character| character.to_digit(16)) {
        if bits >> 96 == 0 {
            bits = bits << 4 | u128::from(digit);
        } else {
            bits |= u128::from(digit != 0);
            exponent += 4;
        }
    }
    (bits, exponent)
}
