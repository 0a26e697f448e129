//! Derives the triggers of an entry from the LR table.

use jfront_parser::{Position, Trigger};

use super::error::{GrammarError, make_error};
use super::grammar::{Entry, Grammar, Symbol, Terminal, TerminalKind};
use super::lr_table::LrTable;

/// Finds the triggers of `entry` by a depth-first search over the terminal sequences that a use can start with.
///
/// It is an error if any sequence does not start with a trigger, because such a use could be valid Java.
pub(super) fn find_triggers(entry: &Entry, grammar: &Grammar, table: &LrTable) -> Result<Vec<Trigger>, GrammarError> {
    let mut triggers = Vec::new();
    // Each element is a state stack, the terminals that produced it, and the next terminal to try.
    let mut worklist = vec![(vec![LrTable::START_STATE], Vec::new(), entry.keyword_terminal)];
    while let Some((mut stack, mut prefix, terminal)) = worklist.pop() {
        let Some((retained_len, pushed_states)) = table.simulate_shift(&stack, terminal) else { continue };
        stack.splice(retained_len.., pushed_states);
        prefix.push(terminal);
        let after_keyword: Vec<&str> = prefix[1..].iter().map(|&terminal| get_match_text(grammar, terminal)).collect();
        let is_brace = |text: &str| text.starts_with('{') || text == "Block";
        let trigger = match (entry.position, &after_keyword[..]) {
            // A proper prefix of a trigger: try every terminal after it.
            (Position::Statement | Position::Member, [] | ["Type"])
            | (Position::Statement | Position::Expression, [] | ["("] | ["(", "Expression"])
            | (Position::Statement | Position::Expression, ["(", "Expression", ")"]) => {
                worklist.extend((0..=table.get_end_terminal()).rev().map(|next| (stack.clone(), prefix.clone(), next)));
                continue;
            }
            (_, ["Type", "Identifier"]) => Trigger::Declaration,
            (Position::Statement | Position::Expression, [text]) if is_brace(text) => Trigger::Brace,
            (_, [_, _, _, text]) if is_brace(text) => Trigger::ArgumentThenBrace,
            (_, [_, _, _, text]) if text.starts_with('(') => Trigger::ArgumentThenParenthesis,
            _ => {
                prefix.retain(|&terminal| terminal != table.get_end_terminal());
                return Err(make_missing_trigger_error(entry, grammar, &prefix));
            }
        };
        if !triggers.contains(&trigger) {
            triggers.push(trigger);
        }
    }
    Ok(triggers)
}

/// Returns the name of a Java nonterminal or the text of a punctuation literal. No other terminal can be part of a
/// trigger, so the result for those is empty.
fn get_match_text(grammar: &Grammar, terminal: usize) -> &str {
    match grammar.terminals.get(terminal) {
        Some(Terminal { kind: TerminalKind::Java(_), text, .. }) => text,
        Some(Terminal { kind: TerminalKind::Literal, text, .. }) if !text.starts_with(char::is_alphabetic) => text,
        _ => "",
    }
}

fn make_missing_trigger_error(entry: &Entry, grammar: &Grammar, prefix: &[usize]) -> GrammarError {
    let bracket_triggers = r#"`"{"`, `"(" Expression ")" "{"` or `"(" Expression ")" "("`; a Block counts as `"{"`"#;
    let help = match entry.position {
        Position::Statement => format!("the keyword must be followed by `Type Identifier`, {bracket_triggers}"),
        Position::Expression => format!("the keyword must be followed by {bracket_triggers}"),
        Position::Member => "the keyword must be followed by `Type Identifier`".to_owned(),
    };
    let prefix = grammar.format_symbols(prefix.iter().copied().map(Symbol::Terminal));
    make_error(entry.span, format!("this entry has no trigger: a use that starts with `{prefix}` could be Java"), help)
}
