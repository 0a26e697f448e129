//! A byte-level DFA that finds the longest match of several regular expressions.
//!
//! `regex-automata` builds the automaton. It is copied into a plain table in which a state accepts as soon as a match
//! is complete (the library delays matches by one byte), and from which the dead states are removed.

use regex_automata::dfa::{Automaton, StartKind, dense};
use regex_automata::nfa::thompson::{self, WhichCaptures};
use regex_automata::util::start;
use regex_automata::{Anchored, MatchKind};
use regex_syntax::hir::Hir;
use rustc_hash::FxHashMap;

pub(super) const MAX_DFA_BYTES: usize = 8 << 20;
const MAX_NFA_BYTES: usize = MAX_DFA_BYTES / 8;
const START_STATE: usize = 0;

type DenseDfa = dense::DFA<Vec<u32>>;

pub(crate) struct Dfa {
    /// The equivalence class of each byte. Bytes that no pattern distinguishes share a class.
    byte_classes: [u8; 256],
    pub(crate) states: Vec<DfaState>,
}

pub(crate) struct DfaState {
    /// The index of the next state for each byte class, or `None` if no match can continue with that class.
    transitions: Vec<Option<u32>>,
    /// The lowest index among the patterns that match the input up to this state.
    pub(crate) accepted_pattern: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Match {
    pub(super) pattern: usize,
    pub(super) len: usize,
}

impl Dfa {
    /// Returns `None` if the automaton exceeds a size limit.
    pub(super) fn from_regexes(regexes: &[Hir]) -> Option<Self> {
        let dense_dfa = build_dense_dfa(regexes)?;
        let byte_classes = std::array::from_fn(|byte| dense_dfa.byte_classes().get(byte as u8));
        Some(Self { byte_classes, states: remove_dead_states(copy_states(&dense_dfa, &byte_classes)) })
    }

    /// Returns the longest match at the start of `text`, and the number of bytes scanned to find it.
    ///
    /// Every line terminator is read as `\n`, so that matches do not depend on the file's line endings.
    pub(super) fn find_longest_match(&self, text: &[u8]) -> (Option<Match>, usize) {
        let (mut state, mut longest_match, mut len) = (&self.states[START_STATE], None, 0);
        loop {
            let (byte, width) = match text[len..] {
                [] => return (longest_match, len),
                [b'\r', b'\n', ..] => (b'\n', 2),
                [b'\r', ..] => (b'\n', 1),
                [byte, ..] => (byte, 1),
            };
            let Some(next_state) = self.get_next_state(state, byte) else { return (longest_match, len) };
            (state, len) = (&self.states[next_state], len + width);
            longest_match = state.accepted_pattern.map(|pattern| Match { pattern, len }).or(longest_match);
        }
    }

    /// Returns the index of the state that follows `state` on `byte`.
    pub(crate) fn get_next_state(&self, state: &DfaState, byte: u8) -> Option<usize> {
        state.transitions[usize::from(self.byte_classes[usize::from(byte)])].map(|index| index as usize)
    }

    /// Collects the bytes that can start a match of a pattern whose index satisfies `is_target_pattern`.
    pub(super) fn collect_first_bytes(&self, is_target_pattern: impl Fn(usize) -> bool) -> Vec<u8> {
        let can_reach_target =
            compute_reachability(&self.states, |state| state.accepted_pattern.is_some_and(&is_target_pattern));
        let start_state = &self.states[START_STATE];
        (0..=u8::MAX)
            .filter(|&byte| self.get_next_state(start_state, byte).is_some_and(|index| can_reach_target[index]))
            .collect()
    }
}

fn build_dense_dfa(regexes: &[Hir]) -> Option<DenseDfa> {
    let nfa_config = thompson::Config::new().which_captures(WhichCaptures::None).nfa_size_limit(Some(MAX_NFA_BYTES));
    let nfa = thompson::Compiler::new().configure(nfa_config).build_many_from_hir(regexes).ok()?;
    let dfa_config = dense::Config::new()
        .match_kind(MatchKind::All)
        .start_kind(StartKind::Anchored)
        .accelerate(false)
        .dfa_size_limit(Some(MAX_DFA_BYTES))
        .determinize_size_limit(Some(MAX_DFA_BYTES));
    dense::Builder::new().configure(dfa_config).build_from_nfa(&nfa).ok()
}

/// Copies the reachable states of `dense_dfa` in breadth-first order.
fn copy_states(dense_dfa: &DenseDfa, byte_classes: &[u8; 256]) -> Vec<DfaState> {
    let start_config = start::Config::new().anchored(Anchored::Yes);
    let start_id = dense_dfa.start_state(&start_config).expect("the DFA has an anchored start state");
    // `\r` is read as `\n`, so a class that contains only `\r` has no representative and no transitions.
    let class_representatives: Vec<Option<u8>> = (0..=byte_classes[255])
        .map(|class| (0..=u8::MAX).find(|&byte| byte_classes[usize::from(byte)] == class && byte != b'\r'))
        .collect();
    let (mut queue, mut indices_by_id) = (vec![start_id], FxHashMap::from_iter([(start_id, START_STATE as u32)]));
    let mut states = Vec::new();
    while let Some(&id) = queue.get(states.len()) {
        let mut intern_state = |next_id| {
            *indices_by_id.entry(next_id).or_insert_with(|| {
                queue.push(next_id);
                queue.len() as u32 - 1
            })
        };
        let transitions = class_representatives
            .iter()
            .map(|representative| representative.map(|byte| intern_state(dense_dfa.next_state(id, byte))))
            .collect();
        // The end-of-input transition flushes the delayed matches.
        let end_id = dense_dfa.next_eoi_state(id);
        let match_count = if dense_dfa.is_match_state(end_id) { dense_dfa.match_len(end_id) } else { 0 };
        let accepted_pattern = (0..match_count).map(|index| dense_dfa.match_pattern(end_id, index).as_usize()).min();
        states.push(DfaState { transitions, accepted_pattern });
    }
    states
}

/// Removes the states that cannot reach an accepting state, except the start state, and renumbers the others.
fn remove_dead_states(states: Vec<DfaState>) -> Vec<DfaState> {
    let mut liveness = compute_reachability(&states, |state| state.accepted_pattern.is_some());
    liveness[START_STATE] = true;
    let mut unused_indices = 0..;
    let new_indices: Vec<Option<u32>> =
        liveness.iter().map(|&is_live| if is_live { unused_indices.next() } else { None }).collect();
    let renumber_targets = |state: DfaState| DfaState {
        transitions: state.transitions.into_iter().map(|target| new_indices[target? as usize]).collect(),
        accepted_pattern: state.accepted_pattern,
    };
    states.into_iter().zip(liveness).filter(|&(_, is_live)| is_live).map(|(state, _)| renumber_targets(state)).collect()
}

/// Computes, for each of `states`, whether it can reach a state that satisfies `is_target`.
fn compute_reachability(states: &[DfaState], is_target: impl Fn(&DfaState) -> bool) -> Vec<bool> {
    let mut predecessors = vec![Vec::new(); states.len()];
    for (index, state) in states.iter().enumerate() {
        state.transitions.iter().flatten().for_each(|&target| predecessors[target as usize].push(index));
    }
    let mut can_reach_target: Vec<bool> = states.iter().map(is_target).collect();
    let mut worklist: Vec<usize> = (0..states.len()).filter(|&index| can_reach_target[index]).collect();
    while let Some(index) = worklist.pop() {
        for &predecessor in &predecessors[index] {
            if !std::mem::replace(&mut can_reach_target[predecessor], true) {
                worklist.push(predecessor);
            }
        }
    }
    can_reach_target
}
