//! The lexer for an extension's tokens.
//!
//! It selects the longest match. Among matches of equal length a literal has priority, and then the earliest
//! declaration.

mod dfa;
mod patterns;

use std::collections::BTreeSet;

use jfront_parser::{Reported, UseSite};
use jfront_reader::Span;
use regex_syntax::hir::Hir;

use self::dfa::{Dfa, MAX_DFA_BYTES};
use self::patterns::{Pattern, collect_patterns};
use super::error::{GrammarError, make_error};
use super::grammar::Grammar;
use super::syntax::File;

pub(super) struct Lexer {
    /// From the highest priority to the lowest. The DFA refers to patterns by their index here.
    pub(super) patterns: Vec<Pattern>,
    pub(super) dfa: Dfa,
}

/// A token in the text of a use.
#[derive(Clone, Copy)]
pub(super) struct Lexeme {
    /// `None` if no pattern matches. `span` then covers one character, or is empty at the end of the text.
    pub(super) terminal: Option<usize>,
    pub(super) span: Span,
}

impl Lexer {
    /// Builds the lexer for the tokens of `file` and the literals of `grammar`. Their spans refer to `text`.
    pub(super) fn new(file: &File, grammar: &Grammar, text: &str) -> Result<Self, GrammarError> {
        let patterns = collect_patterns(file, grammar, text);
        let regexes = patterns.iter().map(|pattern| pattern.parse_regex(file.ignores_case));
        let regexes = regexes.collect::<Result<Vec<_>, _>>()?;
        let dfa = Dfa::from_regexes(&regexes).ok_or_else(|| {
            let span = file.token_declarations.last().map_or(Span::empty(0), |declaration| declaration.regex);
            let message = format!("the tokens need a DFA larger than the limit of {} MiB", MAX_DFA_BYTES >> 20);
            let help = "look for counted repetitions, such as `.{20}`, and for Unicode classes, such as `\\w`";
            make_error(span, message, help)
        })?;
        let lexer = Self { patterns, dfa };
        lexer.check_patterns(grammar, &regexes)?;
        Ok(lexer)
    }

    /// Scans the first token at or after `offset` in the text of `site`, ignoring matches of `skip` patterns.
    pub(super) fn scan_lexeme(&self, site: &mut UseSite<'_, '_>, mut offset: u32) -> Result<Lexeme, Reported> {
        loop {
            let remaining_text = &site.text()[offset as usize..];
            let (longest_match, scanned_len) = self.dfa.find_longest_match(remaining_text.as_bytes());
            // The DFA can scan far past the end of each match, which is quadratic in total, so it is budgeted.
            site.consume_expansion_budget(scanned_len)?;
            let (terminal, len) = match longest_match {
                Some(longest_match) => (self.patterns[longest_match.pattern].terminal, longest_match.len),
                None => (None, remaining_text.chars().next().map_or(0, char::len_utf8)),
            };
            let span = Span::new(offset, offset + len as u32);
            if terminal.is_some() || longest_match.is_none() {
                return Ok(Lexeme { terminal, span });
            }
            offset = span.end;
        }
    }

    /// Collects the bytes that a lexeme of `terminal` can start with.
    pub(super) fn collect_first_bytes(&self, terminal: usize) -> Vec<u8> {
        self.dfa.collect_first_bytes(|pattern| self.patterns[pattern].terminal == Some(terminal))
    }

    /// Rejects a token that matches the empty string or can never be produced. `regexes` is parallel to `patterns`.
    fn check_patterns(&self, grammar: &Grammar, regexes: &[Hir]) -> Result<(), GrammarError> {
        let accepted_patterns: BTreeSet<_> =
            self.dfa.states.iter().filter_map(|state| state.accepted_pattern).collect();
        for (index, (pattern, regex)) in self.patterns.iter().zip(regexes).enumerate() {
            let Some(terminal) = pattern.terminal else { continue };
            let (problem, help) = match regex.properties().minimum_len() {
                None => ("never matches", "one of its character classes is empty"),
                Some(0) => (
                    "matches the empty string",
                    "replace `*` by `+`, and write `?` after the token where it is optional",
                ),
                _ if accepted_patterns.contains(&index) => continue,
                _ => (
                    "is shadowed: every string that it matches is also matched by a literal, an earlier token or `skip`",
                    "among matches of equal length the first declaration has priority, so declare the more specific token first",
                ),
            };
            let message = format!("the token {} {problem}", grammar.format_terminal(terminal));
            return Err(make_error(pattern.span, message, help));
        }
        Ok(())
    }
}
