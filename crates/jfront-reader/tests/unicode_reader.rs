//! Tests the translation of escapes on examples, and on random texts against a reference implementation of JLS 3.3.

use jfront_reader::{CodePoint, Span, UnicodeReader};

fn translate_escapes(text: &str) -> String {
    UnicodeReader::new(text).map(CodePoint::to_char_lossy).collect()
}

/// Returns each code point with its span, and `reader` at the end of the text.
fn read_to_end(mut reader: UnicodeReader<'_>) -> (Vec<(CodePoint, Span)>, UnicodeReader<'_>) {
    let mut code_points = Vec::new();
    while !reader.is_at_end() {
        code_points.push((reader.current(), reader.get_span()));
        reader.advance();
    }
    (code_points, reader)
}

fn find_malformed_escape(text: &str) -> Option<&str> {
    read_to_end(UnicodeReader::new(text)).1.malformed_escape().map(|span| &text[span])
}

fn generate_text(rng: &mut fastrand::Rng, fragments: &[&str]) -> String {
    (0..rng.usize(..12)).map(|_| fragments[rng.usize(..fragments.len())]).collect()
}

/// Implements JLS 3.3 on UTF-16 code units, with javac's one deviation. Returns `None` if an escape is malformed.
fn translate_with_reference(mut text: &str) -> Option<Vec<u16>> {
    let mut units = Vec::new();
    let (mut after_escape, mut backslash_count) = (false, 0);
    while let Some(character) = text.chars().next() {
        let after_high_surrogate = matches!(units.last(), Some(0xD800..0xDC00));
        after_escape = text.starts_with(r"\u") && (after_escape || backslash_count % 2 == 0);
        if after_escape {
            let (digits, rest) = text[1..].trim_start_matches('u').split_at_checked(4)?;
            units.push(u16::from_str_radix(digits, 16).ok()?);
            text = rest;
        } else {
            units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
            text = &text[character.len_utf8()..];
        }
        backslash_count = match units.last() {
            // The deviation: javac counts this backslash twice.
            Some(0x5C) if after_high_surrogate && !after_escape => backslash_count + 2,
            Some(0x5C) => backslash_count + 1,
            _ => 0,
        };
    }
    Some(units)
}

const FRAGMENTS: &[&str] =
    &[r"\", r"\", r"\u005c", r"\uu005C", r"\u0041", r"\uD83D", r"\uDE00", "u0041", "u", "c", "0", "é", "😀", "\n"];

#[test]
fn escapes_are_translated_once() {
    assert_eq!(translate_escapes(r"\u0041\uuuu00e9 \U0041"), r"Aé \U0041");
    assert_eq!(translate_escapes(r"\u005cu0041"), r"\u0041");
}

#[test]
fn paired_backslash_does_not_start_an_escape() {
    assert_eq!(translate_escapes(r"\\u0041"), r"\\u0041");
    assert_eq!(translate_escapes(r"\\\u0041"), r"\\A");
    assert_eq!(translate_escapes(r"\u005c\u0041"), r"\A");
    assert_eq!(translate_escapes(r"\u005c\\u0041"), r"\\A");
}

#[test]
fn escaped_surrogates_join_only_in_pairs() {
    let (code_points, _) = read_to_end(UnicodeReader::new(r"\uD83D\uD83D\uDE00\uDE00"));
    let surrogate = CodePoint::from_utf16_unit;
    let pair = CodePoint::from('😀');
    assert_eq!(
        code_points,
        [(surrogate(0xD83D), Span::new(0, 6)), (pair, Span::new(6, 18)), (surrogate(0xDE00), Span::new(18, 24))]
    );
}

#[test]
fn backslash_after_an_unpaired_high_surrogate_does_not_pair() {
    assert_eq!(translate_escapes(r"\uD800\\u0041"), "\u{FFFD}\\A");
    assert_eq!(translate_escapes(r"\uDC00\\u0041"), "\u{FFFD}\\\\u0041");
}

#[test]
fn escape_accepts_digits_of_any_script() {
    assert_eq!(translate_escapes(r"\u００４Ａ\u٠٠٤١"), "JA");
    assert_eq!(find_malformed_escape(r"\u004𝟏"), Some(r"\u004"));
}

#[test]
fn first_malformed_escape_is_recorded_and_reading_continues() {
    assert_eq!(find_malformed_escape(r"a\u00g \uu"), Some(r"\u00"));
    assert_eq!(translate_escapes(r"a\u00g \uu"), "ag ");
    assert_eq!(find_malformed_escape(r"\u"), Some(r"\u"));
    assert_eq!(find_malformed_escape(r"\\users"), None);
}

#[test]
fn accept_advances_only_on_a_complete_match() {
    let mut reader = UnicodeReader::new(r"a\u0062c");
    assert!(!reader.accept_char('b') && !reader.accept_str("abd"));
    assert_eq!(reader.offset(), 0);
    assert!(reader.accept_str("ab"));
    assert_eq!(reader.offset(), 7);
    assert!(reader.accept_char('c') && reader.is_at_end());
}

#[test]
fn line_terminator_is_lf_cr_or_crlf() {
    for (text, end) in [("\n\r", 1), ("\r\n\n", 2), ("\r\r", 1), (r"\u000d\u000a", 12), ("\x0C", 0), ("", 0)] {
        let mut reader = UnicodeReader::new(text);
        assert_eq!((reader.accept_line_terminator(), reader.offset()), (end > 0, end), "{text:?}");
    }
}

#[test]
fn advance_at_the_end_has_no_effect() {
    let mut reader = UnicodeReader::new("aé");
    reader.advance_while(|_| true);
    reader.advance();
    assert_eq!((reader.current(), reader.get_span()), (CodePoint::END_OF_INPUT, Span::empty(3)));
}

#[test]
fn translation_of_random_texts_matches_the_reference() {
    let mut rng = fastrand::Rng::with_seed(33);
    for _ in 0..20_000 {
        let text = generate_text(&mut rng, FRAGMENTS);
        let expected = translate_with_reference(&text);
        assert_eq!(find_malformed_escape(&text).is_some(), expected.is_none(), "{text}");
        if let Some(units) = expected {
            let decoded = char::decode_utf16(units).map(|result| {
                result.map_or_else(|error| CodePoint::from_utf16_unit(error.unpaired_surrogate()), CodePoint::from)
            });
            assert!(UnicodeReader::new(&text).eq(decoded), "{text}");
        }
    }
}

#[test]
fn spans_partition_a_random_text_and_reading_can_restart_at_their_boundaries() {
    let mut rng = fastrand::Rng::with_seed(34);
    for text in
        (0..5_000).map(|_| generate_text(&mut rng, FRAGMENTS)).filter(|text| find_malformed_escape(text).is_none())
    {
        let (code_points, _) = read_to_end(UnicodeReader::new(&text));
        assert_eq!(code_points.iter().map(|&(_, span)| &text[span.range()]).collect::<String>(), text);
        // A backslash or an unpaired surrogate affects how the following text is read.
        let can_restart_after = |code_point: CodePoint| !matches!(code_point.to_char(), None | Some('\\'));
        for (index, &(_, span)) in
            code_points.iter().enumerate().filter(|(_, (code_point, _))| can_restart_after(*code_point))
        {
            assert_eq!(read_to_end(UnicodeReader::with_offset(&text, span.end)).0, code_points[index + 1..], "{text}");
        }
    }
}
