//! Compares the character classes with the JDK's on every code point.

use jfront_reader::CodePoint;

/// The output of `xtask/oracle/CharacterClasses.java`. `cargo xtask codegen` regenerates it.
const JDK_CLASSES: &str = include_str!("jdk_characters.txt");

const CODE_POINT_COUNT: u32 = char::MAX as u32 + 1;

/// Returns the code points of the class `name` in [`JDK_CLASSES`].
fn parse_jdk_class(name: &str) -> impl Iterator<Item = usize> {
    let ranges = JDK_CLASSES.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).unwrap();
    let parse_hex = |digits| usize::from_str_radix(digits, 16).unwrap();
    ranges.split(' ').flat_map(move |range| {
        let (first, last) = range.split_once('-').unwrap();
        parse_hex(first)..=parse_hex(last)
    })
}

fn iter_code_points() -> impl Iterator<Item = CodePoint> {
    (0..CODE_POINT_COUNT)
        .map(|value| char::from_u32(value).map_or(CodePoint::from_utf16_unit(value as u16), CodePoint::from))
}

#[track_caller]
fn check_class(name: &str, is_member: fn(CodePoint) -> bool) {
    let mut expected = vec![false; CODE_POINT_COUNT as usize];
    parse_jdk_class(name).for_each(|member| expected[member] = true);
    for (code_point, expected) in iter_code_points().zip(expected) {
        assert_eq!(is_member(code_point), expected, "{name} of {code_point:?}");
    }
    assert!(!is_member(CodePoint::END_OF_INPUT));
}

#[test]
fn identifier_start_matches_the_jdk() {
    check_class("identifier_start", CodePoint::is_identifier_start);
}

#[test]
fn identifier_part_matches_the_jdk() {
    check_class("identifier_part", CodePoint::is_identifier_part);
}

#[test]
fn identifier_ignorable_matches_the_jdk() {
    check_class("identifier_ignorable", CodePoint::is_identifier_ignorable);
}

#[test]
fn strippable_white_space_matches_the_jdk() {
    check_class("whitespace", CodePoint::is_strippable_white_space);
}

#[test]
fn digit_values_match_the_jdk() {
    let mut expected = vec![None; CODE_POINT_COUNT as usize];
    for value in 0..36 {
        parse_jdk_class(&format!("digit_{value}")).for_each(|digit| expected[digit] = Some(value));
    }
    for (code_point, expected) in iter_code_points().zip(expected) {
        assert_eq!(code_point.to_digit(36), expected, "{code_point:?}");
    }
    assert_eq!(CodePoint::END_OF_INPUT.to_digit(36), None);
}

#[test]
fn digit_value_must_be_less_than_the_radix() {
    for (digit, value) in [('1', 1), ('8', 8), ('٩', 9), ('f', 15), ('Ｇ', 16), ('ｚ', 35)] {
        assert_eq!(CodePoint::from(digit).to_digit(value + 1), Some(value), "{digit}");
        assert_eq!(CodePoint::from(digit).to_digit(value), None, "{digit}");
    }
}

#[test]
fn radix_out_of_range_has_no_digits() {
    for radix in [0, 1, 37, u32::MAX] {
        assert_eq!(CodePoint::from('0').to_digit(radix), None, "{radix}");
    }
}

#[test]
fn white_space_is_the_five_characters_of_the_jls() {
    let white_space: String =
        iter_code_points().filter(|code_point| code_point.is_white_space()).map(CodePoint::to_char_lossy).collect();
    assert_eq!(white_space, "\t\n\x0C\r ");
}
