//! Property tests on seeded random text: the parser terminates, its invariants hold, and the tree of a valid text
//! covers all of its tokens.

use fastrand::Rng;
use jfront::{ParseOptions, Parsed, Release, TokenKind};
use jfront_scanner::Scanner;

use crate::fixtures::read_sources;
use crate::fragments::EntryPoint;
use crate::invariants;

const ENTRY_POINTS: [EntryPoint; 5] = [
    ParseOptions::parse,
    ParseOptions::parse_expression,
    ParseOptions::parse_statement,
    ParseOptions::parse_member,
    ParseOptions::parse_type,
];

/// Samples of the token kinds that have no fixed text, and duplicates that make structural tokens more frequent.
const EXTRA_TOKEN_TEXTS: &str = "a a a B B é 1 -1 08 1e999 'c' \"s\" \"\"\"\nt\"\"\" var yield record sealed non-sealed \
    permits when module open requires \\u0061 \\u007b \\u003e> # \u{A0} \" /* \n \n \n\t \
    { { } } ( ( ) ) ; ; , . < > [ ] @ @A = ->";

fn list_token_texts() -> Vec<&'static str> {
    TokenKind::ALL.iter().filter_map(|kind| kind.text()).chain(EXTRA_TOKEN_TEXTS.split(' ')).collect()
}

fn choose_random_release(random: &mut Rng) -> ParseOptions {
    ParseOptions::default().with_release(Release::new(random.u8(8..40)).unwrap_or_default())
}

fn check_properties(parsed: &Parsed) {
    invariants::check_invariants(parsed);
    let (text, root) = (parsed.source().text(), parsed.root());
    if parsed.has_errors() {
        return;
    }
    // As in javac, stray semicolons, `open`, and annotations that end a file may be in no node.
    let (mut scanner, is_empty) = (Scanner::new(text), root.children().len() == 0);
    for token in scanner.iter_compact_tokens().filter(|token| token.kind != TokenKind::Semi && !is_empty) {
        assert!(root.span().contains_span(token.span), "{token:?} is dropped with no error from {text:?}");
    }
    assert!(scanner.errors().is_empty(), "a lexical error is not reported in {text:?}");
}

#[test]
fn parses_random_token_sequences() {
    let (mut random, token_texts) = (Rng::with_seed(1), list_token_texts());
    for _ in 0..5_000 {
        let tokens: Vec<_> = (0..random.usize(..30)).map(|_| token_texts[random.usize(..token_texts.len())]).collect();
        let options = choose_random_release(&mut random);
        ENTRY_POINTS.iter().for_each(|entry_point| check_properties(&entry_point(&options, tokens.join(" ").into())));
    }
}

#[test]
fn parses_mutated_fixtures() {
    let (mut random, token_texts) = (Rng::with_seed(2), list_token_texts());
    for source in read_sources("parser") {
        for _ in 0..20 {
            let mut text = source.text().to_owned();
            (0..random.usize(1..4)).for_each(|_| mutate_token(&mut text, &token_texts, &mut random));
            check_properties(&choose_random_release(&mut random).parse(text));
        }
    }
}

/// Deletes, replaces or inserts one random token in `text`, or truncates `text` at a token.
fn mutate_token(text: &mut String, token_texts: &[&str], random: &mut Rng) {
    let tokens: Vec<_> = Scanner::new(text).iter_compact_tokens().collect();
    let Some(token) = random.choice(tokens).map(|token| token.span.range()) else { return };
    let token_text = format!(" {} ", token_texts[random.usize(..token_texts.len())]);
    match random.u8(..7) {
        0 | 1 => text.replace_range(token, ""),
        2 | 3 => text.replace_range(token, &token_text),
        4 | 5 => text.insert_str(token.start, &token_text),
        _ => text.truncate(token.start),
    }
}
