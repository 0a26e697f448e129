//! Describes an extension's automata, for debugging its grammar. The format is human-readable and may change.

use std::collections::BTreeMap;
use std::fmt;

use super::Extension;
use super::grammar::Symbol;
use super::language::Language;
use super::lr_table::{LrAction, LrItem};

impl Extension {
    /// Lists the patterns of the literals, tokens and `skip` declarations, from the highest priority to the lowest.
    pub fn describe_tokens(&self) -> String {
        fmt::from_fn(|f| write_patterns(&self.language, f)).to_string()
    }

    /// Lists the byte equivalence classes: the sets of bytes that have the same transition in every DFA state.
    pub fn describe_classes(&self) -> String {
        fmt::from_fn(|f| write_byte_classes(&self.language, f)).to_string()
    }

    /// Lists the states and transitions of the DFA that matches the tokens in UTF-8 text.
    pub fn describe_dfa(&self) -> String {
        fmt::from_fn(|f| write_dfa(&self.language, f)).to_string()
    }

    /// Lists the states of the LR parser, each with its kernel items, transitions and reductions.
    pub fn describe_states(&self) -> String {
        let state_count = self.language.table.count_states();
        fmt::from_fn(|f| (0..state_count).try_for_each(|state| write_lr_state(&self.language, state, f))).to_string()
    }
}

fn write_patterns(language: &Language, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (index, pattern) in language.lexer.patterns.iter().enumerate() {
        writeln!(f, "{:<16} /{}/", format_pattern_name(language, index), pattern.regex)?;
    }
    Ok(())
}

fn write_byte_classes(language: &Language, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let dfa = &language.lexer.dfa;
    let collect_targets = |byte| dfa.states.iter().map(|state| dfa.get_next_state(state, byte)).collect::<Vec<_>>();
    let classes = group_by_key((0..=u8::MAX).map(|byte| (collect_targets(byte), byte)));
    let mut classes: Vec<_> = classes.into_values().collect();
    classes.sort();
    for (index, bytes) in classes.iter().enumerate() {
        writeln!(f, "class {index}: {}", format_byte_class(bytes))?;
    }
    Ok(())
}

fn write_dfa(language: &Language, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let dfa = &language.lexer.dfa;
    for (index, state) in dfa.states.iter().enumerate() {
        match state.accepted_pattern {
            Some(pattern) => writeln!(f, "state {index}, ends {}", format_pattern_name(language, pattern))?,
            None => writeln!(f, "state {index}")?,
        }
        let transitions = (0..=u8::MAX).filter_map(|byte| Some((dfa.get_next_state(state, byte)?, byte)));
        for (target, bytes) in group_by_key(transitions) {
            writeln!(f, "    {} -> {target}", format_byte_class(&bytes))?;
        }
    }
    Ok(())
}

fn write_lr_state(language: &Language, state: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Language { grammar, table, .. } = language;
    writeln!(f, "state {state}")?;
    for LrItem { production, dot } in table.collect_kernel_items(state) {
        writeln!(f, "  {}", grammar.format_production(production, Some(dot)))?;
    }
    for (symbol, target) in table.collect_edges(state) {
        // The state graph still has the edge of a shift that a precedence has overridden.
        let is_overridden = matches!(symbol, Symbol::Terminal(terminal)
            if table.get_action(state, terminal) != Some(LrAction::Shift(target)));
        if !is_overridden {
            writeln!(f, "    {} -> {target}", grammar.format_symbol(symbol))?;
        }
    }
    let reductions = table.iter_actions(state).filter_map(|(terminal, action)| match action {
        LrAction::Reduce(production) => Some((production, Symbol::Terminal(terminal))),
        _ => None,
    });
    for (production, lookaheads) in group_by_key(reductions) {
        let (lookaheads, production) =
            (grammar.format_symbols(lookaheads), grammar.format_production(production, None));
        writeln!(f, "    before {lookaheads}: end {production}")?;
    }
    Ok(())
}

fn format_pattern_name(language: &Language, pattern_index: usize) -> String {
    let terminal = language.lexer.patterns[pattern_index].terminal;
    terminal.map_or_else(|| "skip".to_owned(), |terminal| language.grammar.format_terminal(terminal))
}

/// Formats `bytes`, which must be in ascending order, as a character class such as `[0-9_]`.
fn format_byte_class(bytes: &[u8]) -> String {
    let ranges = bytes.chunk_by(|previous, next| previous + 1 == *next).map(|range| match range {
        [first, _, .., last] => format!("{}-{}", first.escape_ascii(), last.escape_ascii()),
        _ => range.escape_ascii().to_string(),
    });
    format!("[{}]", ranges.collect::<String>())
}

fn group_by_key<K: Ord, V>(pairs: impl Iterator<Item = (K, V)>) -> BTreeMap<K, Vec<V>> {
    let mut groups = BTreeMap::<K, Vec<V>>::new();
    pairs.for_each(|(key, value)| groups.entry(key).or_default().push(value));
    groups
}
