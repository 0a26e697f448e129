//! An extension's grammar as BNF productions, with names resolved to indices.

use std::collections::HashMap;

use jfront_parser::Position;
use jfront_reader::Span;

use super::java_nonterminal::JavaNonterminal;
use super::syntax::TokenType;

/// The index of the start rule, whose productions are those of the entries.
pub(super) const START_RULE: usize = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TerminalKind {
    Literal,
    Token(TokenType),
    Java(JavaNonterminal),
    /// The keyword of an entry.
    Keyword,
    /// A name that occurs only in a precedence declaration and after `%prec`.
    Precedence,
}

pub(super) struct Terminal {
    pub(super) kind: TerminalKind,
    /// The text of a literal, or the name of any other terminal.
    pub(super) text: String,
    pub(super) span: Span,
}

pub(super) struct Rule {
    pub(super) name: String,
    /// The index in `File::rules`. `None` for the start rule and for rules that are generated from EBNF operators.
    pub(super) declaration_index: Option<usize>,
}

/// An index into [`Grammar::terminals`] or [`Grammar::rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Symbol {
    Terminal(usize),
    Rule(usize),
}

/// One symbol on the right-hand side of a production.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct LabeledSymbol {
    pub(super) symbol: Symbol,
    /// The label of the item and the labels of its enclosing groups.
    pub(super) labels: Vec<String>,
}

pub(super) struct Production {
    pub(super) rule: usize,
    pub(super) symbols: Vec<LabeledSymbol>,
    /// The terminal after `%prec`.
    pub(super) precedence: Option<usize>,
    /// The index of the alternative that this was lowered from. `None` for the productions of a generated rule.
    pub(super) alternative: Option<usize>,
    pub(super) span: Span,
}

pub(super) struct Entry {
    pub(super) keyword_terminal: usize,
    pub(super) position: Position,
    /// The span of the keyword.
    pub(super) span: Span,
}

pub(super) struct PrecedenceLevel {
    /// `left`, `right` or `nonassoc`.
    pub(super) associativity: String,
    pub(super) terminals: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Grammar {
    /// Starts with [`JavaNonterminal::ALL`].
    pub(super) terminals: Vec<Terminal>,
    pub(super) rules: Vec<Rule>,
    pub(super) productions: Vec<Production>,
    /// From the lowest precedence to the highest.
    pub(super) precedence_levels: Vec<PrecedenceLevel>,
    pub(super) entries: Vec<Entry>,
    pub(super) ignores_case: bool,
    pub(super) symbols_by_name: HashMap<String, Symbol>,
    /// The terminal of each literal, keyed by its [case-folded](Self::fold_case) text.
    pub(super) terminals_by_literal: HashMap<String, usize>,
}

impl Grammar {
    /// Finds the token, rule or Java nonterminal called `name`.
    pub(super) fn find_symbol(&self, name: &str) -> Option<Symbol> {
        self.symbols_by_name.get(name).copied()
    }

    /// Finds the terminal of the literal `text`.
    pub(super) fn find_literal(&self, text: &str) -> Option<usize> {
        self.terminals_by_literal.get(&self.fold_case(text)).copied()
    }

    /// Converts `literal` to lowercase if the grammar ignores case.
    pub(super) fn fold_case(&self, literal: &str) -> String {
        if self.ignores_case { literal.to_lowercase() } else { literal.to_owned() }
    }

    /// Whether parsing `symbol` pushes exactly one semantic value. A literal pushes none, and a generated rule leaves
    /// the values of its own symbols on the stack.
    pub(super) fn has_value(&self, symbol: Symbol) -> bool {
        match symbol {
            Symbol::Rule(rule) => self.rules[rule].declaration_index.is_some(),
            Symbol::Terminal(terminal) => {
                matches!(self.terminals[terminal].kind, TerminalKind::Token(_) | TerminalKind::Java(_))
            }
        }
    }

    /// Formats `terminal` for a message. A literal is quoted unless it is alphabetic.
    pub(super) fn format_terminal(&self, terminal: usize) -> String {
        match self.terminals.get(terminal) {
            Some(Terminal { kind: TerminalKind::Literal, text, .. }) if !text.chars().all(char::is_alphabetic) => {
                format!("{text:?}")
            }
            Some(terminal) => terminal.text.clone(),
            // The LR table's end marker has the index `terminals.len()`.
            None => "the end of the use".to_owned(),
        }
    }

    pub(super) fn format_symbol(&self, symbol: Symbol) -> String {
        match symbol {
            Symbol::Rule(rule) => self.rules[rule].name.clone(),
            Symbol::Terminal(terminal) => self.format_terminal(terminal),
        }
    }

    pub(super) fn format_symbols(&self, symbols: impl IntoIterator<Item = Symbol>) -> String {
        symbols.into_iter().map(|symbol| self.format_symbol(symbol)).collect::<Vec<_>>().join(" ")
    }

    /// Formats a production as `rule = symbols`. If `dot` is given, a `•` follows that many symbols.
    pub(super) fn format_production(&self, production_index: usize, dot: Option<usize>) -> String {
        let Production { rule, symbols, .. } = &self.productions[production_index];
        let mut names: Vec<_> = symbols.iter().map(|labeled| self.format_symbol(labeled.symbol)).collect();
        if let Some(dot) = dot {
            names.insert(dot, "•".to_owned());
        }
        format!("{} = {}", self.rules[*rule].name, names.join(" "))
    }
}
