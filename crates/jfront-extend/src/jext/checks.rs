//! Rejects a grammar that has LR(1) conflicts, or in which the boundary between its tokens and Java is ambiguous.

use std::cell::OnceCell;
use std::iter::successors;

use jfront_reader::{Source, Span};
use jfront_scanner::TokenKind;

use super::error::{GrammarError, make_error};
use super::grammar::{Grammar, Symbol, Terminal, TerminalKind};
use super::java_nonterminal::{JavaNonterminal, classify_first_token};
use super::lexer::Lexer;
use super::lr_table::{Conflict, LrTable};

/// The last edge on the shortest path from the start state to another state.
#[derive(Clone, Copy)]
struct Predecessor {
    state: usize,
    symbol: Symbol,
}

pub(super) struct GrammarChecker<'c> {
    grammar: &'c Grammar,
    lexer: &'c Lexer,
    table: &'c LrTable,
    /// The states in breadth-first order, so that the first error has the shortest example.
    states_by_distance: Vec<usize>,
    /// Indexed by state. `None` for the start state.
    predecessors: Vec<Option<Predecessor>>,
    /// For each terminal, the kinds of Java token that its text can start with. Computed lazily.
    first_token_kinds: Vec<OnceCell<Vec<TokenKind>>>,
}

impl<'c> GrammarChecker<'c> {
    pub(super) fn new(grammar: &'c Grammar, lexer: &'c Lexer, table: &'c LrTable) -> Self {
        let (states_by_distance, predecessors) = find_shortest_paths(table);
        let first_token_kinds = vec![OnceCell::new(); grammar.terminals.len()];
        Self { grammar, lexer, table, states_by_distance, predecessors, first_token_kinds }
    }

    /// Reports the conflict that is closest to the start state. `source` is the `.jext` file.
    pub(super) fn check_conflicts(&self, source: &Source) -> Result<(), GrammarError> {
        let get_sort_key = |conflict: &Conflict| {
            (self.states_by_distance.iter().position(|&state| state == conflict.state), conflict.terminal)
        };
        let Some(conflict) = self.table.collect_conflicts().into_iter().min_by_key(get_sort_key) else { return Ok(()) };
        let get_span = |production: usize| self.grammar.productions[production].span;
        let get_line = |production: usize| source.lines().line(get_span(production).start);
        let (other_action, help) = match conflict.other_production {
            None => (
                "continue it".to_owned(),
                "give the operators a precedence with `left`, `right` or `nonassoc`, or add a literal that distinguishes the two cases",
            ),
            Some(other_production) => (
                format!("the one at line {}", get_line(other_production)),
                "the two alternatives match the same text; merge them, or add a literal that distinguishes them",
            ),
        };
        let (prefix, line) = (self.format_shortest_prefix(conflict.state), get_line(conflict.production));
        let lookahead = self.grammar.format_terminal(conflict.terminal);
        let message =
            format!("conflict: after `{prefix}`, {lookahead} could end the rule at line {line} or {other_action}");
        Err(make_error(get_span(conflict.production), message, help))
    }

    /// Checks each point at which control passes between the extension's lexer and the Java parser.
    pub(super) fn check_java_boundaries(&self) -> Result<(), GrammarError> {
        self.states_by_distance.iter().try_for_each(|&state| {
            self.check_use_end(state)?;
            self.check_java_start(state)?;
            self.check_java_end(state)
        })
    }

    /// The text after a use is Java, so the end of a use must be recognizable without lookahead. If a use can end in
    /// `state`, no other action may be possible, and the last terminal may not be a regular-expression token.
    fn check_use_end(&self, state: usize) -> Result<(), GrammarError> {
        let Some(end_action) = self.table.get_action(state, self.table.get_end_terminal()) else { return Ok(()) };
        let help = "end the entry with a literal or a Java nonterminal that is not optional";
        if let Some((lookahead, _)) = self.table.iter_actions(state).find(|&(_, action)| action != end_action) {
            let message = format!("the use could end or continue with {}", self.grammar.format_terminal(lookahead));
            return Err(self.make_state_error(state, &message, help));
        }
        if let Some(Terminal { kind: TerminalKind::Token(_), text: name, .. }) = self.get_incoming_terminal(state) {
            return Err(self.make_state_error(state, &format!("the use ends with the token {name}"), help));
        }
        Ok(())
    }

    /// If a Java nonterminal is expected in `state`, no other lookahead may start with one of its first tokens.
    /// Lookaheads that cause the same reduction are skipped here, and checked in the state after that reduction.
    fn check_java_start(&self, state: usize) -> Result<(), GrammarError> {
        for nonterminal in JavaNonterminal::ALL {
            let Some(java_action) = self.table.get_action(state, nonterminal.to_terminal()) else { continue };
            for (lookahead, action) in self.table.iter_actions(state) {
                if action == java_action || lookahead == self.table.get_end_terminal() {
                    continue;
                }
                let (java_name, other_name) = (nonterminal.as_str(), self.grammar.format_terminal(lookahead));
                if matches!(self.grammar.terminals[lookahead].kind, TerminalKind::Java(_)) {
                    let message =
                        format!("both {java_name} and {other_name} can follow, but only one Java nonterminal may");
                    return Err(self.make_state_error(state, &message, "put a literal before each"));
                }
                if self.get_first_token_kinds(lookahead).iter().any(|&kind| nonterminal.can_start_with(kind)) {
                    let message = format!("{other_name} could be parsed as the start of the Java {java_name}");
                    let help = "put brackets around the Java, or use a literal that cannot start it";
                    return Err(self.make_state_error(state, &message, help));
                }
            }
        }
        Ok(())
    }

    /// If `state` follows a Java nonterminal, no lookahead may start with a token that could continue that nonterminal.
    fn check_java_end(&self, state: usize) -> Result<(), GrammarError> {
        let Some(&Terminal { kind: TerminalKind::Java(nonterminal), .. }) = self.get_incoming_terminal(state) else {
            return Ok(());
        };
        let is_ambiguous = |&lookahead: &usize| {
            lookahead != self.table.get_end_terminal()
                && self.get_first_token_kinds(lookahead).iter().any(|&kind| nonterminal.can_continue_with(kind))
        };
        if let Some(lookahead) = self.table.iter_actions(state).map(|(lookahead, _)| lookahead).find(is_ambiguous) {
            let (java_name, other_name) = (nonterminal.as_str(), self.grammar.format_terminal(lookahead));
            let message = format!("{other_name} could be parsed as a continuation of the Java {java_name}");
            let help = "put brackets around the Java, or follow it with a word, `,`, `;` or `:`";
            return Err(self.make_state_error(state, &message, help));
        }
        Ok(())
    }

    fn get_first_token_kinds(&self, terminal: usize) -> &[TokenKind] {
        let classify_byte = |byte: u8| match byte {
            b'_' | 0x80.. => TokenKind::Identifier,
            _ => classify_first_token(&char::from(byte).to_string()),
        };
        let Terminal { kind, text, .. } = &self.grammar.terminals[terminal];
        self.first_token_kinds[terminal].get_or_init(|| match kind {
            TerminalKind::Java(nonterminal) => {
                TokenKind::ALL.iter().copied().filter(|&kind| nonterminal.can_start_with(kind)).collect()
            }
            TerminalKind::Token(_) => self.lexer.collect_first_bytes(terminal).into_iter().map(classify_byte).collect(),
            _ => vec![classify_first_token(text), classify_first_token(&self.grammar.fold_case(text))],
        })
    }

    /// Returns the terminal whose shift enters `state`, or `None` for the start state and for a goto target.
    fn get_incoming_terminal(&self, state: usize) -> Option<&Terminal> {
        match self.predecessors[state]?.symbol {
            Symbol::Terminal(terminal) => Some(&self.grammar.terminals[terminal]),
            Symbol::Rule(_) => None,
        }
    }

    /// Makes an error at the production of the first kernel item of `state`, with an example that reaches `state`.
    fn make_state_error(&self, state: usize, message: &str, help: &str) -> GrammarError {
        let items = self.table.collect_kernel_items(state);
        let span = items.first().map_or(Span::empty(0), |item| self.grammar.productions[item.production].span);
        make_error(span, format!("after `{}`, {message}", self.format_shortest_prefix(state)), help)
    }

    /// Formats the shortest sequence of symbols that leads from the start state to `state`.
    fn format_shortest_prefix(&self, state: usize) -> String {
        let path = successors(self.predecessors[state], |predecessor| self.predecessors[predecessor.state]);
        let reversed_symbols: Vec<_> = path.map(|predecessor| predecessor.symbol).collect();
        self.grammar.format_symbols(reversed_symbols.into_iter().rev())
    }
}

/// Searches the state graph breadth-first. Returns the states in visit order, and the predecessor of each state.
fn find_shortest_paths(table: &LrTable) -> (Vec<usize>, Vec<Option<Predecessor>>) {
    let (mut queue, mut predecessors) = (vec![LrTable::START_STATE], vec![None; table.count_states()]);
    let mut visited_count = 0;
    while let Some(&state) = queue.get(visited_count) {
        for (symbol, target) in table.collect_edges(state) {
            if predecessors[target].is_none() {
                predecessors[target] = Some(Predecessor { state, symbol });
                queue.push(target);
            }
        }
        visited_count += 1;
    }
    (queue, predecessors)
}
