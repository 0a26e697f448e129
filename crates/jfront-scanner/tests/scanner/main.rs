//! Tests of the scanner's public API. `cargo xtask conformance --tokens` compares the scanner with javac's.

mod comments;
mod errors;
mod restart;
mod tokens;
mod values;

use expect_test::Expect;
use jfront_scanner::Scanner;

/// Compares `expected` with a table that has the row `text => describe(text)` for each of `texts`.
fn check_table(texts: &[&str], describe: impl Fn(&str) -> String, expected: Expect) {
    let format_row = |text: &&str| format!("{} => {}\n", to_single_line(text), to_single_line(&describe(text)));
    expected.assert_eq(&texts.iter().map(format_row).collect::<String>());
}

/// Replaces the line terminators and invisible characters of `text` with visible symbols.
fn to_single_line(text: &str) -> String {
    jfront_diagnostics::Escaped(&text.replace('\n', "␊").replace('\r', "␍")).to_string()
}

/// Formats each token of `text` as `kind[text]`.
fn format_tokens(text: &str) -> String {
    let mut scanner = Scanner::new(text);
    let tokens = scanner.iter_compact_tokens().map(|token| format!("{}[{}]", token.kind.name(), &text[token.span]));
    tokens.collect::<Vec<_>>().join(" ")
}
