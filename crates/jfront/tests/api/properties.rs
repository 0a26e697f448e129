//! Property tests of the dumps and rendered diagnostics of arbitrary input.

use jfront::Style;
use jfront_diagnostics::is_invisible;
use serde_json::Value;

use crate::{dump_tokens_json, dump_tokens_text, dump_tree_json, dump_tree_text};

/// Tokens are separated by spaces, so that the test can replace them individually.
const VALID_SOURCE: &str = r#"import a . * ; @ A ( { 1 } ) enum E { X ( 'é' ) { } ; < T > int f ( T ... t ) [ ] { a : for ( var x :
    new int @ B [ 1 ] [ ] ) switch ( x ) { case R ( _ ) when b -> g ( "s" , ( ) -> 0.1f ) ; } } int a , b ; }"#;

/// Invisible characters, malformed tokens and other input that needs escaping or causes a lexical error.
const EDGE_CASE_TOKENS: [&str; 12] = [
    "\u{1B}",
    "\u{202E}",
    "a\u{200B}b",
    "a\u{E0001}",
    r"\u",
    r"'\uD800'",
    "\"\u{9B}\"",
    "\r",
    "\"",
    "/*",
    "1e999",
    "😀",
];

#[test]
fn dumps_of_mutated_sources_are_escaped_and_json_dumps_are_well_formed() {
    let tokens: Vec<_> = VALID_SOURCE.split(' ').collect();
    assert!(!jfront::parse(VALID_SOURCE).has_errors());
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..1_000 {
        let mut mutated_tokens = tokens.clone();
        for _ in 0..rng.usize(1..4) {
            let replacements = if rng.bool() { &tokens[..] } else { &EDGE_CASE_TOKENS[..] };
            mutated_tokens[rng.usize(..tokens.len())] = replacements[rng.usize(..replacements.len())];
        }
        let parsed = jfront::parse(mutated_tokens.join(" "));
        let source = parsed.source();
        let json_dumps = [dump_tree_json(&parsed), dump_tokens_json(source)];
        for json in &json_dumps {
            assert!(serde_json::from_str::<Value>(json).is_ok() && json.lines().count() == 1, "{mutated_tokens:?}");
        }
        let diagnostics =
            parsed.diagnostics().iter().map(|diagnostic| diagnostic.render(source, Style::Text)).collect();
        for output in json_dumps.into_iter().chain([dump_tree_text(&parsed), dump_tokens_text(source), diagnostics]) {
            assert!(!output.contains(|character| character != '\n' && is_invisible(character)), "{mutated_tokens:?}");
        }
    }
}
