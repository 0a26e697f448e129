//! Tests of restarting the scanner at another offset, and of removing the errors before an offset.

use jfront_scanner::Scanner;

fn scan_remaining_tokens<'a>(scanner: &mut Scanner<'a>, text: &'a str) -> Vec<&'a str> {
    scanner.iter_compact_tokens().map(|token| &text[token.span]).collect()
}

fn get_error_offsets(scanner: &Scanner<'_>) -> Vec<u32> {
    scanner.errors().iter().map(|error| error.span.start).collect()
}

#[test]
fn restart_skips_non_java_text_and_discards_its_errors() {
    let text = "# /var/* ; a # b";
    let mut scanner = Scanner::new(text);
    assert_eq!(scan_remaining_tokens(&mut scanner, text), ["#", "/", "var"]);
    assert_eq!(get_error_offsets(&scanner), [0, 6]);

    scanner.restart_at(2);
    assert_eq!(get_error_offsets(&scanner), [0]);
    scanner.restart_at(8);
    assert_eq!(scan_remaining_tokens(&mut scanner, text), [";", "a", "#", "b"]);
    assert_eq!(get_error_offsets(&scanner), [0, 13]);
}

#[test]
fn restart_inside_a_token_splits_it() {
    let text = "a>>=b";
    let mut scanner = Scanner::new(text);
    scanner.restart_at(2);
    assert_eq!(scan_remaining_tokens(&mut scanner, text), [">=", "b"]);
    scanner.restart_at(5);
    assert_eq!(scan_remaining_tokens(&mut scanner, text), [""; 0]);
}

#[test]
fn errors_before_an_offset_are_removed_in_order() {
    let text = "# # #";
    let mut scanner = Scanner::new(text);
    scan_remaining_tokens(&mut scanner, text);
    assert_eq!(scanner.take_errors_before(4).map(|error| error.pos).collect::<Vec<_>>(), [0, 2]);
    assert_eq!(get_error_offsets(&scanner), [4]);
}

#[test]
#[should_panic(expected = "not on a character boundary")]
fn restart_inside_a_character_panics() {
    Scanner::new("é").restart_at(1);
}
