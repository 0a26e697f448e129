//! Tests of the payloads and values of literals.

use expect_test::expect;
use jfront_scanner::{LiteralValue, Payload, Scanner, Token, TokenKind, check_number};

use crate::check_table;

fn scan_literal(text: &str) -> Token {
    let token = Scanner::new(text).iter_tokens().next().unwrap();
    assert_eq!((&text[token.span], token.kind == TokenKind::Error), (text, false));
    token
}

fn format_payload(text: &str) -> String {
    match scan_literal(text).payload {
        Payload::Numeric { radix, digits, value } => format!("{radix:?} {digits} {value:?}"),
        other => format!("{other:?}"),
    }
}

fn decode_value(text: &str) -> Option<LiteralValue> {
    LiteralValue::from_token(scan_literal(text).kind, text, false)
}

#[test]
fn integer_literals_are_decoded() {
    let texts = ["0", "00", "0_7", "1_000", "0xFFFF_FFFF", "0XcafeL", "0b1__01", "037777777777", r"\u0031\u004c"];
    check_table(
        &texts,
        format_payload,
        expect![[r#"
        0 => Octal 0 Some(Int(0))
        00 => Octal 00 Some(Int(0))
        0_7 => Octal 07 Some(Int(7))
        1_000 => Decimal 1000 Some(Int(1000))
        0xFFFF_FFFF => Hex FFFFFFFF Some(Int(-1))
        0XcafeL => Hex cafe Some(Long(51966))
        0b1__01 => Binary 101 Some(Int(5))
        037777777777 => Octal 037777777777 Some(Int(-1))
        \u0031\u004c => Decimal 1 Some(Long(1))
    "#]],
    );
}

#[test]
fn floating_point_literals_are_decoded() {
    let texts = [
        "1.",
        ".5",
        "1e3",
        "09.5",
        "1f",
        "1_0.0_1E-0_1D",
        "0x1p3",
        "0x.8P1f",
        "0xfp0d",
        "4.9e-324",
        "0x1p-1074",
        "0x1.fffffep127f",
        "0x1.000001p0f",
        "0x1.000003p0f",
        "0x1.0000010000000000000000000000001p0f",
        "0e999999999999",
    ];
    check_table(
        &texts,
        format_payload,
        expect![[r#"
            1. => Decimal 1. Some(Double(1.0))
            .5 => Decimal .5 Some(Double(0.5))
            1e3 => Decimal 1e3 Some(Double(1000.0))
            09.5 => Decimal 09.5 Some(Double(9.5))
            1f => Decimal 1f Some(Float(1.0))
            1_0.0_1E-0_1D => Decimal 10.01E-01D Some(Double(1.001))
            0x1p3 => Hex 1p3 Some(Double(8.0))
            0x.8P1f => Hex .8P1f Some(Float(1.0))
            0xfp0d => Hex fp0d Some(Double(15.0))
            4.9e-324 => Decimal 4.9e-324 Some(Double(5e-324))
            0x1p-1074 => Hex 1p-1074 Some(Double(5e-324))
            0x1.fffffep127f => Hex 1.fffffep127f Some(Float(3.4028235e38))
            0x1.000001p0f => Hex 1.000001p0f Some(Float(1.0))
            0x1.000003p0f => Hex 1.000003p0f Some(Float(1.0000002))
            0x1.0000010000000000000000000000001p0f => Hex 1.0000010000000000000000000000001p0f Some(Float(1.0000001))
            0e999999999999 => Decimal 0e999999999999 Some(Double(0.0))
        "#]],
    );
}

#[test]
fn range_check_is_exact_at_the_limits() {
    let texts = [
        "2147483647",
        "2147483648",
        "2147483649",
        "9223372036854775808L",
        "9223372036854775809L",
        "0x1_0000_0000",
        "040000000000",
        "08",
        "0b12",
        "3.4028235e38f",
        "3.4028236e38f",
        "1e309",
        "1e-46f",
        "0x1p-1075",
        "0x1.1p-1075",
    ];
    let format_range_checks = |text: &str| {
        let [positive, negated] =
            [false, true].map(|is_negated| check_number(scan_literal(text).kind, text, is_negated));
        if positive == negated { format!("{positive:?}") } else { format!("{positive:?}, negated {negated:?}") }
    };
    check_table(
        &texts,
        format_range_checks,
        expect![[r#"
        2147483647 => Ok(())
        2147483648 => Err(IntegerTooLarge), negated Ok(())
        2147483649 => Err(IntegerTooLarge)
        9223372036854775808L => Err(IntegerTooLarge), negated Ok(())
        9223372036854775809L => Err(IntegerTooLarge)
        0x1_0000_0000 => Err(IntegerTooLarge)
        040000000000 => Err(IntegerTooLarge)
        08 => Err(InvalidDigit { radix: Octal, index: 1 })
        0b12 => Err(InvalidDigit { radix: Binary, index: 1 })
        3.4028235e38f => Ok(())
        3.4028236e38f => Err(FloatTooLarge)
        1e309 => Err(FloatTooLarge)
        1e-46f => Err(FloatTooSmall)
        0x1p-1075 => Err(FloatTooSmall)
        0x1.1p-1075 => Ok(())
    "#]],
    );
}

#[test]
fn length_based_range_check_agrees_with_the_decoded_value() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let digits: String =
            (0..rng.usize(1..45)).map(|_| rng.choice(["0", "0", "1", "2", "7", "9"]).unwrap()).collect();
        let affixes = [("", ""), ("", "L"), ("0x", ""), ("0x", "L"), ("", "f"), ("0.", "f"), (".", ""), ("0x", "p0f")];
        let (prefix, suffix) = rng.choice(affixes).unwrap();
        let text = format!("{prefix}{digits}{suffix}");
        assert_eq!(
            check_number(scan_literal(&text).kind, &text, false).is_ok(),
            decode_value(&text).is_some(),
            "{text}"
        );
    }
}

#[test]
fn hexadecimal_doubles_round_trip_and_round_to_the_nearest_float() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        // Short fractions, and exponents around a float's range, make ties and subnormal floats common.
        let fraction = rng.u64(..1 << 52) & u64::MAX << rng.u32(..52);
        let biased_exponent = if rng.bool() { rng.u64(..2047) } else { rng.u64(860..1160) };
        let number = f64::from_bits(biased_exponent << 52 | fraction);
        let text = format!("0x{}.{fraction:013x}p{}", biased_exponent.min(1), biased_exponent.max(1) as i64 - 1023);
        assert_eq!(decode_value(&text), Some(number.into()), "{text}");
        let float = Some(number as f32).filter(|float| float.is_finite() && (*float != 0.0 || number == 0.0));
        assert_eq!(decode_value(&format!("{text}f")), float.map(LiteralValue::from), "{text}f");
    }
}

#[test]
fn character_and_string_literals_are_decoded() {
    let texts = [
        "'a'",
        r"'\''",
        r"'\377'",
        r"'\u005c\u005c'",
        r"'\uD800'",
        r#""""#,
        r#""\b\s\t\n\f\r\"\'\\""#,
        r#""\0\08\400""#,
        r#""\\u0041""#,
        r#"\u0022a\u0022"#,
        r#""\uD83D\uDE00😀""#,
        r#""a\uDC00""#,
    ];
    check_table(
        &texts,
        format_payload,
        expect![[r#"
        'a' => String("a")
        '\'' => String("'")
        '\377' => String("ÿ")
        '\u005c\u005c' => String("\\")
        '\uD800' => String([D800])
        "" => String("")
        "\b\s\t\n\f\r\"\'\\" => String("\u{8} \t\n\u{c}\r\"'\\")
        "\0\08\400" => String("\0\08 0")
        "\\u0041" => String("\\u0041")
        \u0022a\u0022 => String("a")
        "\uD83D\uDE00😀" => String("😀😀")
        "a\uDC00" => String([0061, DC00])
    "#]],
    );
}

#[test]
fn text_blocks_are_decoded() {
    let contents = [
        "\n",
        "\n  a\n   b\n  ",
        "\n  a\n",
        "\n  a\n    ",
        "  \r\n  a\r  b\r\n  c",
        "\n a  \n\n b\\s\n ",
        "\n a\\\n b",
        "\n \"a\"\" \\\"\"\"\n ",
        "\n\ta\n b\\n  c",
        "\n a\\u000a b",
    ];
    check_table(
        &contents,
        |content| format_payload(&format!(r#""""{content}""""#)),
        expect![[r#"
        ␊ => String("")
        ␊  a␊   b␊   => String("a\n b\n")
        ␊  a␊ => String("  a\n")
        ␊  a␊     => String("a\n")
          ␍␊  a␍  b␍␊  c => String("a\nb\nc")
        ␊ a  ␊␊ b\s␊  => String("a\n\nb \n")
        ␊ a\␊ b => String("ab")
        ␊ "a"" \"""␊  => String("\"a\"\" \"\"\"\n")
        ␊<U+0009>a␊ b\n  c => String("a\nb\n  c")
        ␊ a\u000a b => String("a\nb")
    "#]],
    );
}

#[test]
fn boolean_and_null_literals_are_decoded() {
    let values = ["true", "false", "null", "nil"].map(decode_value);
    assert_eq!(values, [Some(true.into()), Some(false.into()), Some(LiteralValue::Null), None]);
}
