//! Formats the source text of a keyword's use for syntax errors and trace lines.

use crate::jext::grammar::{Grammar, Symbol};
use crate::jext::lexer::Lexeme;

const MAX_EXCERPT_CHARS: usize = 40;

/// Formats "expected ..., found ..." for `lexeme`, whose span refers to `text`.
pub(super) fn format_unexpected_lexeme(
    grammar: &Grammar,
    expected_terminals: impl Iterator<Item = usize>,
    lexeme: Lexeme,
    text: &str,
) -> String {
    let mut expected_names: Vec<_> = expected_terminals.map(|terminal| grammar.format_terminal(terminal)).collect();
    // List words and token names before quoted punctuation.
    expected_names.sort_by_key(|name| name.starts_with('"'));
    let expected = match expected_names.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} or {last}", others.join(", ")),
        None => "nothing more".to_owned(),
    };
    let found = match lexeme.terminal {
        _ if lexeme.span.is_empty() => "the end of the file".to_owned(),
        Some(terminal) => format_parsed_terminal(grammar, terminal, &text[lexeme.span]),
        None => format!("{}, which starts no token", quote_excerpt(&text[lexeme.span])),
    };
    format!("expected {expected}, found {found}")
}

/// Formats the name of `terminal`, followed by `matched_text` if it is a token or a Java nonterminal.
pub(super) fn format_parsed_terminal(grammar: &Grammar, terminal: usize, matched_text: &str) -> String {
    let name = grammar.format_terminal(terminal);
    if grammar.has_value(Symbol::Terminal(terminal)) { format!("{name} {}", quote_excerpt(matched_text)) } else { name }
}

/// Quotes the first [`MAX_EXCERPT_CHARS`] characters of `text` in backticks, with control characters escaped.
pub(super) fn quote_excerpt(text: &str) -> String {
    let (mut excerpt, mut characters) = (String::new(), text.chars());
    for character in characters.by_ref().take(MAX_EXCERPT_CHARS) {
        if character.is_control() {
            excerpt.extend(character.escape_debug());
        } else {
            excerpt.push(character);
        }
    }
    let ellipsis = if characters.next().is_some() { "..." } else { "" };
    format!("`{excerpt}{ellipsis}`")
}
