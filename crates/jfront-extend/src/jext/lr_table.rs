//! The LR(1) table of a grammar, built by `lrtable`. Terminals and productions have the same indices as in the grammar.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt::{self, Write};

use cfgrammar::yacc::{YaccGrammar, YaccKind, YaccOriginalActionKind};
use cfgrammar::{PIdx, TIdx};
use jfront_reader::Span;
use lrtable::{Minimiser, StIdx, StateGraph, StateTable};

use super::error::{GrammarError, make_error};
use super::grammar::{Grammar, START_RULE, Symbol};

const MAX_STATES: usize = 2000;

/// The limit on consecutive reductions that pop no state of the original stack. Resolving a conflict by precedence can
/// produce a table that reduces forever.
const MAX_REDUCTIONS_WITHOUT_PROGRESS: usize = 2 * MAX_STATES;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LrAction {
    /// Consumes the terminal and pushes this state.
    Shift(usize),
    /// Reduces by the production with this index.
    Reduce(usize),
    Accept,
}

/// An LR(0) item: a production of which the first `dot` symbols have been parsed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct LrItem {
    pub(super) production: usize,
    pub(super) dot: usize,
}

/// In `state` with the lookahead `terminal`, reducing by `production` is not the only possible action.
pub(super) struct Conflict {
    pub(super) state: usize,
    pub(super) terminal: usize,
    pub(super) production: usize,
    /// The second production of a reduce/reduce conflict, or `None` for a shift/reduce conflict.
    pub(super) other_production: Option<usize>,
}

pub(super) struct LrTable {
    yacc_grammar: YaccGrammar,
    state_graph: StateGraph<u32>,
    state_table: StateTable<u32>,
    /// Maps a rule index of `yacc_grammar` to an index in `Grammar::rules`.
    rule_indices: Vec<usize>,
}

impl LrTable {
    pub(super) const START_STATE: usize = 0;

    pub(super) fn new(grammar: &Grammar) -> Result<Self, GrammarError> {
        if has_too_many_states(grammar) {
            let message = format!("the grammar needs more than the limit of {MAX_STATES} parser states");
            let help = "factor the common parts of alternatives into rules";
            return Err(make_error(grammar.entries[0].span, message, help));
        }
        let yacc_kind = YaccKind::Original(YaccOriginalActionKind::NoAction);
        let yacc_source = fmt::from_fn(|f| write_yacc_source(grammar, f)).to_string();
        let yacc_grammar = YaccGrammar::new(yacc_kind, &yacc_source).expect("every symbol of the grammar is declared");
        let (state_graph, state_table) = lrtable::from_yacc(&yacc_grammar, Minimiser::Pager)
            .map_err(|error| make_error(Span::empty(0), error.to_string(), "look for a rule that derives itself"))?;
        // Rule `n` is named `Rn`. The only other rule is the augmented start rule.
        let rule_names = yacc_grammar.iter_rules().map(|rule| yacc_grammar.rule_name_str(rule));
        let rule_indices = rule_names.map(|name| name.trim_prefix('R').parse().unwrap_or(START_RULE)).collect();
        Ok(Self { yacc_grammar, state_graph, state_table, rule_indices })
    }

    pub(super) fn count_states(&self) -> usize {
        self.state_graph.all_states_len().into()
    }

    /// Returns the terminal that marks the end of input, which is the end of the keyword's use. Its index is greater than that of every other terminal.
    pub(super) fn get_end_terminal(&self) -> usize {
        self.yacc_grammar.eof_token_idx().into()
    }

    pub(super) fn get_action(&self, state: usize, terminal: usize) -> Option<LrAction> {
        match self.state_table.action(StIdx(state as u32), TIdx(terminal as u32)) {
            lrtable::Action::Shift(next_state) => Some(LrAction::Shift(next_state.into())),
            lrtable::Action::Reduce(production) => Some(LrAction::Reduce(production.into())),
            lrtable::Action::Accept => Some(LrAction::Accept),
            lrtable::Action::Error => None,
        }
    }

    /// Yields each terminal for which `state` has an action, with that action.
    pub(super) fn iter_actions(&self, state: usize) -> impl Iterator<Item = (usize, LrAction)> {
        let terminals = self.state_table.state_actions(StIdx(state as u32)).map(usize::from);
        terminals.filter_map(move |terminal| Some((terminal, self.get_action(state, terminal)?)))
    }

    /// Returns the state to push after a reduction by `production` has left `state` on top of the stack.
    pub(super) fn get_goto_state(&self, state: usize, production: usize) -> usize {
        let rule = self.yacc_grammar.prod_to_rule(PIdx(production as u32));
        let goto_state = self.state_table.goto(StIdx(state as u32), rule);
        goto_state.expect("a state has a goto entry for each rule in its closure").into()
    }

    /// Simulates the reductions and the shift for the lookahead `terminal`, without modifying `stack`.
    ///
    /// Returns the length of the prefix of `stack` that remains and the states that are pushed onto it, or `None` if
    /// `terminal` is a syntax error.
    pub(super) fn simulate_shift(&self, stack: &[usize], terminal: usize) -> Option<(usize, Vec<usize>)> {
        let (mut prefix_len, mut pushed_states, mut reductions_without_progress) = (stack.len(), Vec::new(), 0);
        let get_top_state =
            |prefix_len: usize, pushed_states: &[usize]| pushed_states.last().copied().unwrap_or(stack[prefix_len - 1]);
        while reductions_without_progress < MAX_REDUCTIONS_WITHOUT_PROGRESS {
            match self.get_action(get_top_state(prefix_len, &pushed_states), terminal)? {
                LrAction::Accept => return Some((prefix_len, pushed_states)),
                LrAction::Shift(next_state) => {
                    pushed_states.push(next_state);
                    return Some((prefix_len, pushed_states));
                }
                LrAction::Reduce(production) => {
                    let pop_count = self.yacc_grammar.prod(PIdx(production as u32)).len();
                    let has_progress = pop_count > pushed_states.len();
                    reductions_without_progress = if has_progress { 0 } else { reductions_without_progress + 1 };
                    prefix_len -= pop_count.saturating_sub(pushed_states.len());
                    pushed_states.truncate(pushed_states.len().saturating_sub(pop_count));
                    pushed_states.push(self.get_goto_state(get_top_state(prefix_len, &pushed_states), production));
                }
            }
        }
        None
    }

    /// Collects the outgoing edges of `state` as pairs of a symbol and a target state, sorted by symbol.
    pub(super) fn collect_edges(&self, state: usize) -> Vec<(Symbol, usize)> {
        let to_symbol = |yacc_symbol| match yacc_symbol {
            cfgrammar::Symbol::Token(terminal) => Symbol::Terminal(usize::from(terminal)),
            cfgrammar::Symbol::Rule(rule) => Symbol::Rule(self.rule_indices[usize::from(rule)]),
        };
        let edges = self.state_graph.edges(StIdx(state as u32)).iter();
        let mut edges: Vec<_> = edges.map(|(&symbol, &target)| (to_symbol(symbol), usize::from(target))).collect();
        edges.sort_unstable();
        edges
    }

    /// Collects the kernel items of `state`, except those of the augmented start production.
    pub(super) fn collect_kernel_items(&self, state: usize) -> BTreeSet<LrItem> {
        let items = self.state_graph.core_state(StIdx(state as u32)).items.keys();
        items
            .filter(|(production, _)| *production != self.yacc_grammar.start_prod())
            .map(|&(production, dot)| LrItem { production: production.into(), dot: dot.into() })
            .collect()
    }

    pub(super) fn collect_conflicts(&self) -> Vec<Conflict> {
        let Some(conflicts) = self.state_table.conflicts() else { return Vec::new() };
        let shift_reduce = conflicts.sr_conflicts().map(|&(terminal, first, state)| (state, terminal, first, None));
        let reduce_reduce =
            conflicts.rr_conflicts().map(|&(terminal, first, second, state)| (state, terminal, first, Some(second)));
        shift_reduce
            .chain(reduce_reduce)
            .map(|(state, terminal, production, other_production)| Conflict {
                state: state.into(),
                terminal: terminal.into(),
                production: production.into(),
                other_production: other_production.map(usize::from),
            })
            .collect()
    }
}

/// Writes `grammar` in yacc syntax, the input format of `cfgrammar`. Terminal `n` is named `Tn`, and rule `n` is `Rn`.
fn write_yacc_source(grammar: &Grammar, output: &mut impl Write) -> fmt::Result {
    write!(output, "%start R{START_RULE}\n%token")?;
    (0..grammar.terminals.len()).try_for_each(|terminal| write!(output, " T{terminal}"))?;
    for level in grammar.precedence_levels.iter().filter(|level| !level.terminals.is_empty()) {
        write!(output, "\n%{}", level.associativity)?;
        level.terminals.iter().try_for_each(|terminal| write!(output, " T{terminal}"))?;
    }
    writeln!(output, "\n%%")?;
    for production in &grammar.productions {
        write!(output, "R{}:", production.rule)?;
        production.symbols.iter().try_for_each(|labeled| match labeled.symbol {
            Symbol::Terminal(terminal) => write!(output, " T{terminal}"),
            Symbol::Rule(rule) => write!(output, " R{rule}"),
        })?;
        if let Some(terminal) = production.precedence {
            write!(output, " %prec T{terminal}")?;
        }
        writeln!(output, ";")?;
    }
    Ok(())
}

/// Whether the LR(0) automaton has more than [`MAX_STATES`] states. This is checked first because the count can be
/// exponential in the size of the grammar, and `lrtable` cannot be interrupted.
fn has_too_many_states(grammar: &Grammar) -> bool {
    let mut initial_items = vec![Vec::new(); grammar.rules.len()];
    for (index, production) in grammar.productions.iter().enumerate() {
        initial_items[production.rule].push(LrItem { production: index, dot: 0 });
    }
    let (mut kernels, mut worklist) = (HashSet::new(), vec![initial_items[START_RULE].clone()]);
    while kernels.len() <= MAX_STATES
        && let Some(mut items) = worklist.pop()
    {
        let mut successors = BTreeMap::<Symbol, BTreeSet<LrItem>>::new();
        while let Some(LrItem { production, dot }) = items.pop() {
            let Some(next) = grammar.productions[production].symbols.get(dot) else { continue };
            if let Symbol::Rule(rule) = next.symbol
                && !successors.contains_key(&next.symbol)
            {
                items.extend(&initial_items[rule]);
            }
            successors.entry(next.symbol).or_default().insert(LrItem { production, dot: dot + 1 });
        }
        worklist.extend(successors.into_values().filter(|kernel| kernels.insert(kernel.clone())).map(Vec::from_iter));
    }
    kernels.len() > MAX_STATES
}
