//! Property tests on random concatenations of tokens, partial tokens and invalid characters.

use fastrand::Rng;
use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;

use crate::lexer::Lexer;
use crate::{CompactToken, ContextualKeyword, Scanner, TokenKind, find_comments};

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    " ", " ", "\n", "\r", "\t", "\u{C}", "\u{B}", "\0", "\u{7F}", "\u{A0}", "\u{200B}", "é", "😀", "٣", "“", "”", "#",
    "a", "Name", "$", "e", "f", "L", "p", "x", "u", "s", "0", "1", "9", "0x", "0b", "1.5",
    "'", "'a'", r"'\n'", "\"", "\"text\"", "\"\"\"\n", "//", "/*", "*/", "/** doc */", r"\", r"\\", r"\u",
    r"\u0041", r"\u000a", r"\u0022", r"\u0027", r"\u005c", r"\u002a", r"\u002f", r"\u003d", r"\u0030", r"\uD83D", r"\uDE00",
];

/// Generates a text from a small random set of fragments, so that each pair of them is often adjacent. Long runs of
/// one character shift the fragments across the window boundaries of the fast path.
fn generate_text(rng: &mut Rng) -> String {
    let generate_fragment = |rng: &mut Rng| match rng.u8(..40) {
        0 => rng.choice(["a", " ", "7"]).unwrap().repeat(rng.usize(..140)),
        1 => rng.choice(ContextualKeyword::ALL).unwrap().text().to_owned(),
        2..12 => rng.choice(TokenKind::ALL).unwrap().text().unwrap_or(" ").to_owned(),
        _ => (*rng.choice(FRAGMENTS).unwrap()).to_owned(),
    };
    let fragments: Vec<_> = (0..rng.usize(2..14)).map(|_| generate_fragment(rng)).collect();
    (0..rng.usize(..90)).map(|_| fragments[rng.usize(..fragments.len())].as_str()).collect()
}

fn check_random_texts(check_property: impl Fn(&str, &mut Rng)) {
    let mut rng = Rng::with_seed(1);
    for _ in 0..10_000 {
        check_property(&generate_text(&mut rng), &mut rng);
    }
}

/// Scans `text` from `offset` with the fast path enabled.
fn run_scanner(text: &str, offset: u32) -> (Vec<CompactToken>, Vec<Diagnostic>) {
    let mut scanner = Scanner::new(text);
    scanner.restart_at(offset);
    (scanner.iter_compact_tokens().collect(), scanner.errors().to_vec())
}

/// Scans `text` from `offset` with the lexer alone.
fn run_lexer(text: &str, mut offset: u32) -> (Vec<CompactToken>, Vec<Diagnostic>) {
    let mut errors = Vec::new();
    let tokens = std::iter::from_fn(|| {
        let token = Lexer::scan_next_token(text, offset, &mut errors);
        offset = token.span.end;
        (token.kind != TokenKind::Eof).then_some(token)
    });
    (tokens.collect(), errors)
}

#[test]
fn fast_path_matches_the_lexer_from_any_offset() {
    check_random_texts(|text, rng| {
        let random_offset = rng.choice(text.char_indices().map(|(offset, _)| offset as u32).collect::<Vec<_>>());
        for offset in [0, random_offset.unwrap_or(0)] {
            let (scanned, lexed) = (run_scanner(text, offset), run_lexer(text, offset));
            let first_mismatch = scanned.0.iter().zip(&lexed.0).find(|(scanned, lexed)| scanned != lexed);
            assert!(scanned == lexed, "{first_mismatch:?} in {text:?} from {offset}");
        }
    });
}

#[test]
fn fast_path_and_lexer_agree_on_comment_ends() {
    check_random_texts(|text, _| {
        for second_char in ["/", "*"] {
            // A comment that starts with a Unicode escape is always scanned by the lexer.
            let (unescaped, escaped) = (format!("     /{second_char}{text}"), format!(r"\u002f{second_char}{text}"));
            assert_eq!(run_scanner(&unescaped, 0).0, run_scanner(&escaped, 0).0, "{unescaped:?}");
        }
    });
}

#[test]
fn tokens_comments_and_errors_are_in_order_and_on_character_boundaries() {
    check_random_texts(|text, _| {
        let mut scanner = Scanner::new(text);
        let tokens: Vec<_> = scanner.iter_tokens().collect();
        let mut spans: Vec<_> = tokens
            .iter()
            .flat_map(|token| token.comments.iter().map(|comment| comment.span).chain([token.span]))
            .collect();
        let trailing_span = Span::new(spans.last().map_or(0, |span| span.end), text.len() as u32);
        spans.extend(find_comments(text, trailing_span).map(|comment| comment.span));
        assert!(spans.iter().all(|&span| !text[span].is_empty()), "{text:?}");
        assert!(spans.is_sorted_by(|previous, next| previous.end <= next.start), "{text:?}");

        let errors = scanner.errors();
        assert!(errors.is_sorted_by_key(|error| error.span.start), "{text:?}");
        let is_on_char_boundaries =
            |error: &Diagnostic| text.get(error.span.range()).and(text.get(error.pos as usize..)).is_some();
        assert!(errors.iter().all(is_on_char_boundaries), "{text:?}");
        assert!(tokens.iter().filter(|token| token.kind == TokenKind::Error).count() <= errors.len(), "{text:?}");
    });
}
