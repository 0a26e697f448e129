//! Code that the tests of `jfront-syntax`, the benchmark worker and the round-trip checker share.

#[expect(dead_code, reason = "the example's `main` is not called")]
#[path = "../../../crates/jfront/examples/linter.rs"]
mod linter;
mod lossless;

use fastrand::Rng;
use jfront::extend::{BUNDLED_EXTENSIONS, Extension, KeywordTable, Retrial};
use jfront::{Diagnostic, ParseOptions, Parsed};
use jfront_mutator::Mutator;
use jfront_scanner::Scanner;

pub use self::lossless::check_lossless_tree;

/// Returns parse options with `retrial` and every bundled extension.
pub fn load_all_extensions() -> anyhow::Result<ParseOptions> {
    let mut keywords = KeywordTable::new().with(Retrial)?;
    for extension in BUNDLED_EXTENSIONS.iter().filter_map(|(name, _)| Extension::load_bundled(name)) {
        extension.register_keywords(&mut keywords)?;
    }
    Ok(ParseOptions::default().with_keywords(keywords))
}

/// Returns a mutator for `text`, with the token ranges from jfront's scanner.
pub fn create_mutator(text: &str) -> Mutator<'_> {
    let mut scanner = Scanner::new(text);
    let spans = scanner.iter_compact_tokens().map(|token| token.span);
    Mutator::new(text, spans.filter(|span| !span.is_empty()).map(|span| span.range()).collect())
}

/// Returns `text` with one random mutation of any kind, including those that cause a lexical error.
pub fn mutate_text(text: &str, rng: &mut Rng) -> String {
    create_mutator(text).with_non_tokens().generate_mutant(rng)
}

/// Runs the linter of `crates/jfront/examples/linter.rs` on `parsed`.
pub fn run_example_linter(parsed: &Parsed) -> Vec<Diagnostic> {
    linter::lint(parsed)
}
