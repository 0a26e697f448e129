//! Tests of the public API of the `jfront` crate.

mod codemod;
mod comments;
mod docs;
mod dumps;
mod examples;
mod files;
mod properties;
mod queries;

use std::io;

use jfront::dump::{self, Contents};
use jfront::{Parsed, Source};

/// Returns the UTF-8 text that `write` writes to its argument.
fn capture_output(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn dump_tree_text(parsed: &Parsed) -> String {
    capture_output(|writer| dump::write_tree(parsed.source(), parsed.root(), writer))
}

fn dump_tree_json(parsed: &Parsed) -> String {
    capture_output(|writer| dump::json(parsed.source(), parsed.diagnostics(), Contents::Tree(parsed.root()), writer))
}

fn dump_tokens_text(source: &Source) -> String {
    capture_output(|writer| dump::write_tokens(source, writer))
}

fn dump_tokens_json(source: &Source) -> String {
    capture_output(|writer| dump::json(source, &jfront::dump::find_lexical_errors(source), Contents::Tokens, writer))
}
