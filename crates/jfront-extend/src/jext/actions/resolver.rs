//! Resolves the names in an alternative to their definitions.

use jfront_parser::Position;
use jfront_reader::Span;

use crate::jext::grammar::{Grammar, Symbol, TerminalKind};
use crate::jext::syntax::File;

/// A syntax tree, the grammar that was lowered from it, and the text that their spans refer to.
#[derive(Clone, Copy)]
pub(super) struct NameResolver<'f> {
    pub(super) file: &'f File,
    pub(super) grammar: &'f Grammar,
    pub(super) text: &'f str,
}

pub(super) enum Definition<'f> {
    /// An index into [`File::rules`].
    Rule(usize),
    Terminal(&'f TerminalKind),
}

impl<'f> NameResolver<'f> {
    pub(super) fn resolve_name(self, name: Span) -> Definition<'f> {
        match self.grammar.find_symbol(&self.text[name]).expect("lowering rejects unknown names") {
            Symbol::Rule(rule) => {
                Definition::Rule(self.grammar.rules[rule].declaration_index.expect("a named rule has a declaration"))
            }
            Symbol::Terminal(terminal) => Definition::Terminal(&self.grammar.terminals[terminal].kind),
        }
    }

    /// Returns the kind of node that the symbol called `name` produces.
    pub(super) fn resolve_position(self, name: Span) -> Position {
        match self.resolve_name(name) {
            Definition::Rule(index) => self.file.rules[index].position,
            Definition::Terminal(TerminalKind::Java(nonterminal)) => nonterminal.to_position(),
            Definition::Terminal(_) => Position::Expression,
        }
    }
}
