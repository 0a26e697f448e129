//! Tests lines and columns on examples, and on random texts against a naive reference implementation.

use jfront_reader::{BYTE_ORDER_MARK, ColumnUnit, LineColumn, Source};

const COLUMN_UNITS: [ColumnUnit; 3] = [ColumnUnit::Character, ColumnUnit::Utf8, ColumnUnit::Utf16];

fn split_lines(text: &str) -> Vec<&str> {
    let source = Source::new(text);
    (1..=source.lines().line_count()).map(|line| &text[source.lines().line_span(line)]).collect()
}

fn format_position(text: &str, offset: u32) -> String {
    Source::new(text).lines().line_column(offset).to_string()
}

/// The reference for `LineMap::line_column_in`: scans `text` from its start to `offset`.
fn compute_position_naively(text: &str, unit: ColumnUnit, offset: usize) -> LineColumn {
    let mut position = LineColumn { line: 1, column: 1 };
    for (char_start, character) in text[..offset].char_indices() {
        match character {
            '\u{FEFF}' if char_start == 0 => {}
            '\n' | '\r' if !text[char_start..].starts_with("\r\n") => {
                position = LineColumn { line: position.line + 1, column: 1 };
            }
            _ => {
                position.column += match unit {
                    ColumnUnit::Character => 1,
                    ColumnUnit::Utf8 => character.len_utf8() as u32,
                    ColumnUnit::Utf16 => character.len_utf16() as u32,
                }
            }
        }
    }
    position
}

#[test]
fn lines_end_at_lf_cr_and_crlf() {
    assert_eq!(split_lines("a\nb\rc\r\nd\n\re"), ["a", "b", "c", "d", "", "e"]);
    assert_eq!(split_lines("a\r\n"), ["a", ""]);
    assert_eq!(split_lines(""), [""]);
}

#[test]
fn other_separators_and_escapes_do_not_end_a_line() {
    let text = "a\x0B\x0C\u{85}\u{2028}\\u000ab";
    assert_eq!(split_lines(text), [text]);
}

#[test]
fn line_terminator_belongs_to_the_preceding_line() {
    assert_eq!([1, 2, 3].map(|offset| format_position("a\r\nb", offset)), ["1:2", "1:3", "2:1"]);
}

#[test]
fn columns_count_characters() {
    assert_eq!([1, 3, 7].map(|offset| format_position("\té😀", offset)), ["1:2", "1:3", "1:4"]);
}

#[test]
fn byte_order_mark_is_excluded_from_the_first_line() {
    let text = format!("{BYTE_ORDER_MARK}ab");
    assert_eq!(split_lines(&text), ["ab"]);
    assert_eq!([0, 3, 4].map(|offset| format_position(&text, offset)), ["1:1", "1:1", "1:2"]);
}

#[test]
fn offset_past_the_end_is_clamped() {
    assert_eq!([4, 5, u32::MAX].map(|offset| format_position("a\né", offset)), ["2:2"; 3]);
    assert_eq!(Source::new("a\né").lines().line(u32::MAX), 2);
}

/// A lookup that scanned the line would make this test read several terabytes.
#[test]
fn every_column_of_a_multi_megabyte_line_is_computed() {
    const CHAR_COUNT: u32 = 1 << 20;
    let source = Source::new("😀".repeat(CHAR_COUNT as usize));
    for char_index in 0..=CHAR_COUNT {
        let columns = COLUMN_UNITS.map(|unit| source.lines().line_column_in(unit, 4 * char_index).column);
        assert_eq!(columns, [char_index + 1, 4 * char_index + 1, 2 * char_index + 1]);
    }
}

#[test]
fn positions_in_random_texts_match_the_naive_reference() {
    const FRAGMENTS: [&str; 10] =
        ["a", "a long run of ASCII text, ", "\t", "\n", "\r", "\r\n", "é", "名", "😀", BYTE_ORDER_MARK];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        // A prefix of `FRAGMENTS` also yields texts that are ASCII or have a single line.
        let fragments = &FRAGMENTS[..rng.usize(1..=FRAGMENTS.len())];
        let text: String = (0..rng.usize(..130)).map(|_| *rng.choice(fragments).unwrap()).collect();
        let source = Source::new(text.as_str());
        for offset in (0..=text.len()).filter(|&offset| text.is_char_boundary(offset)) {
            let unit = rng.choice(COLUMN_UNITS).unwrap();
            let expected = compute_position_naively(&text, unit, offset);
            assert_eq!(source.lines().line_column_in(unit, offset as u32), expected, "{unit:?} {offset} in {text:?}");
            assert_eq!(source.lines().line(offset as u32), expected.line, "{offset} in {text:?}");
        }
    }
}

#[test]
fn text_joined_from_random_lines_has_those_lines_and_positions() {
    let mut rng = fastrand::Rng::with_seed(35);
    for _ in 0..2_000 {
        let mut text = rng.choice(["", BYTE_ORDER_MARK]).unwrap().to_owned();
        let (mut expected_lines, mut expected_positions) = (Vec::new(), Vec::new());
        for line in 1..=rng.u32(1..8) {
            // An LF directly after a CR would form a single CRLF terminator.
            let terminators: &[&str] = if text.ends_with('\r') { &["\r", "\r\n"] } else { &["\n", "\r", "\r\n"] };
            if line > 1 {
                text.push_str(rng.choice(terminators).unwrap());
            }
            let content: String = (0..rng.usize(..4)).map(|_| rng.choice(['a', '\t', 'é', '😀']).unwrap()).collect();
            let offsets = content.char_indices().map(|(offset, _)| offset).chain([content.len()]);
            expected_positions
                .extend(offsets.zip(1..).map(|(offset, column)| (text.len() + offset, LineColumn { line, column })));
            text.push_str(&content);
            expected_lines.push(content);
        }
        assert_eq!(split_lines(&text), expected_lines, "{text:?}");
        let source = Source::new(text.as_str());
        for (offset, expected) in expected_positions {
            assert_eq!(source.lines().line_column(offset as u32), expected, "{offset} in {text:?}");
        }
    }
}
