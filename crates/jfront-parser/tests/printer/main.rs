//! Tests of the tree printer. They are in this crate because they parse the printed text to verify it.

mod deep_trees;
mod formatting;
mod random_trees;
mod splicing;
mod synthetic_trees;

use jfront_parser::{ParseOptions, Parsed};

#[track_caller]
fn expect_no_errors(parsed: Parsed) -> Parsed {
    assert!(!parsed.has_errors(), "{:?} in\n{:.2000}", parsed.diagnostics()[0], parsed.source().text());
    parsed
}

#[track_caller]
fn parse_expression(text: &str) -> Parsed {
    expect_no_errors(ParseOptions::default().parse_expression(text))
}

#[track_caller]
fn parse_statement(text: &str) -> Parsed {
    expect_no_errors(ParseOptions::default().parse_statement(text))
}
