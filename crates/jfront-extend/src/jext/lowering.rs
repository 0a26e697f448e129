//! Lowers the EBNF syntax tree of a `.jext` file to a BNF [`Grammar`].
//!
//! `?` and groups are inlined: the enclosing alternative gets one production for each combination, up to
//! [`MAX_INLINED_SEQUENCES`]. A separate rule with an empty production would force the LR(1) parser to reduce before it
//! has enough lookahead. `+` and `*` become a generated left-recursive rule.

use std::collections::HashMap;

use jfront_reader::Span;

use super::error::{GrammarError, make_error};
use super::grammar::{
    Entry, Grammar, LabeledSymbol, PrecedenceLevel, Production, Rule, START_RULE, Symbol, Terminal, TerminalKind,
};
use super::java_nonterminal::JavaNonterminal;
use super::syntax::{self, Alternative, Atom, AtomKind, File, Item};

const MAX_INLINED_SEQUENCES: usize = 32;
const MAX_TERMINALS: usize = 500;
/// The limit on the symbols in all productions, counting the left-hand sides.
const MAX_SYMBOLS: usize = 10_000;

/// The right-hand side of a production, or a part of one.
type Sequence = Vec<LabeledSymbol>;

/// Lowers `file`, whose spans refer to `text`.
pub(super) fn lower_file(file: &File, text: &str) -> Result<Grammar, GrammarError> {
    let grammar = Grammar { ignores_case: file.ignores_case, ..Grammar::default() };
    let mut builder = GrammarBuilder { text, grammar, generated_rules: HashMap::new(), symbol_count: 0 };
    builder.declare_symbols(file)?;
    for (alternative_index, (_, rule, alternative)) in file.iter_alternatives().enumerate() {
        builder.lower_alternative(rule, alternative, alternative_index)?;
    }
    if builder.grammar.entries.is_empty() {
        let help = "add an entry, such as `statement hello \"{\" \"}\" => System.out.println(\"hello\");`";
        return Err(make_error(Span::empty(0), "this file declares no keyword", help));
    }
    Ok(builder.grammar)
}

struct GrammarBuilder<'s> {
    text: &'s str,
    grammar: Grammar,
    /// The index of each generated rule, keyed by its sequences and whether it repeats. Rules are deduplicated because
    /// two identical ones would cause a reduce/reduce conflict.
    generated_rules: HashMap<(Vec<Sequence>, bool), usize>,
    symbol_count: usize,
}

impl GrammarBuilder<'_> {
    /// Declares the Java nonterminals, tokens, rules and precedence levels, so that alternatives can refer to them.
    fn declare_symbols(&mut self, file: &File) -> Result<(), GrammarError> {
        for nonterminal in JavaNonterminal::ALL {
            let terminal = self.add_terminal(TerminalKind::Java(nonterminal), nonterminal.as_str(), Span::empty(0))?;
            self.grammar.symbols_by_name.insert(nonterminal.as_str().to_owned(), Symbol::Terminal(terminal));
        }
        for (name, token_type) in file.token_declarations.iter().filter_map(|declaration| declaration.name_and_type) {
            self.declare_terminal(TerminalKind::Token(token_type), name)?;
        }
        self.grammar.rules.push(Rule { name: "use".to_owned(), declaration_index: None });
        for (index, rule) in file.rules.iter().enumerate().filter(|(_, rule)| !rule.is_entry) {
            self.bind_name(rule.name, Symbol::Rule(self.grammar.rules.len()))?;
            self.grammar.rules.push(Rule { name: self.text[rule.name].to_owned(), declaration_index: Some(index) });
        }
        for (level, declaration) in file.precedence_declarations.iter().enumerate() {
            let associativity = self.text[declaration.associativity].to_owned();
            self.grammar.precedence_levels.push(PrecedenceLevel { associativity, terminals: Vec::new() });
            declaration.operators.iter().try_for_each(|operator| self.assign_precedence(operator, level))?;
        }
        Ok(())
    }

    fn assign_precedence(&mut self, operator: &Atom, level: usize) -> Result<(), GrammarError> {
        let span = operator.span;
        if matches!(operator.kind, AtomKind::Name) && self.grammar.find_symbol(&self.text[span]).is_none() {
            self.declare_terminal(TerminalKind::Precedence, span)?;
        }
        match self.resolve_atom(operator)? {
            Symbol::Terminal(terminal) if !self.has_precedence(terminal) => {
                self.grammar.precedence_levels[level].terminals.push(terminal);
                Ok(())
            }
            Symbol::Terminal(_) => Err(make_error(span, "this operator already has a precedence", "list it once")),
            Symbol::Rule(_) => Err(make_error(span, "a rule cannot have a precedence", "list its literals and tokens")),
        }
    }

    fn has_precedence(&self, terminal: usize) -> bool {
        self.grammar.precedence_levels.iter().any(|level| level.terminals.contains(&terminal))
    }

    fn declare_terminal(&mut self, kind: TerminalKind, name: Span) -> Result<(), GrammarError> {
        let terminal = self.add_terminal(kind, &self.text[name], name)?;
        self.bind_name(name, Symbol::Terminal(terminal))
    }

    fn bind_name(&mut self, name: Span, symbol: Symbol) -> Result<(), GrammarError> {
        if self.grammar.symbols_by_name.insert(self.text[name].to_owned(), symbol).is_some() {
            let help = "the names of tokens, rules and Java nonterminals must all be distinct";
            return Err(make_error(name, format!("`{}` is declared twice", &self.text[name]), help));
        }
        Ok(())
    }

    /// Adds a terminal and returns its index.
    fn add_terminal(&mut self, kind: TerminalKind, text: &str, span: Span) -> Result<usize, GrammarError> {
        if self.grammar.terminals.len() == MAX_TERMINALS {
            let message = format!("the file has more than the limit of {MAX_TERMINALS} tokens, literals and keywords");
            return Err(make_error(span, message, "replace several literals by one token that matches them all"));
        }
        self.grammar.terminals.push(Terminal { kind, text: text.to_owned(), span });
        Ok(self.grammar.terminals.len() - 1)
    }

    fn add_production(&mut self, production: Production) -> Result<(), GrammarError> {
        self.symbol_count += production.symbols.len() + 1;
        if self.symbol_count > MAX_SYMBOLS {
            let message = format!("the grammar is larger than the limit of {MAX_SYMBOLS} symbols");
            return Err(make_error(
                production.span,
                message,
                "move each sequence of optional items to a separate rule",
            ));
        }
        self.grammar.productions.push(production);
        Ok(())
    }

    fn lower_alternative(
        &mut self,
        declaration: &syntax::Rule,
        alternative: &Alternative,
        alternative_index: usize,
    ) -> Result<(), GrammarError> {
        let &syntax::Rule { name, position, is_entry, .. } = declaration;
        let mut sequences = self.lower_items(&alternative.items, &[])?;
        let rule = match self.grammar.find_symbol(&self.text[name]) {
            Some(Symbol::Rule(rule)) if !is_entry => rule,
            _ => {
                let keyword_terminal = self.add_terminal(TerminalKind::Keyword, &self.text[name], name)?;
                self.grammar.entries.push(Entry { keyword_terminal, position, span: name });
                sequences = concatenate_pairs(&[make_sequence(Symbol::Terminal(keyword_terminal))], &sequences);
                START_RULE
            }
        };
        let precedence = alternative.precedence.as_ref().map(|atom| self.resolve_precedence(atom)).transpose()?;
        let (alternative, span) = (Some(alternative_index), alternative.span);
        sequences
            .into_iter()
            .try_for_each(|symbols| self.add_production(Production { rule, symbols, precedence, alternative, span }))
    }

    /// Returns the symbol sequences that `items` can match. `group_labels` are the labels of the enclosing groups.
    fn lower_items(&mut self, items: &[Item], group_labels: &[String]) -> Result<Vec<Sequence>, GrammarError> {
        let mut sequences = vec![Vec::new()];
        for item in items {
            let mut suffixes = self.lower_item(item, group_labels)?;
            if suffixes.len() > 1 && sequences.len() * suffixes.len() > MAX_INLINED_SEQUENCES {
                suffixes = self.generate_rule(suffixes, false, item.atom.span)?;
            }
            match &suffixes[..] {
                [suffix] => sequences.iter_mut().for_each(|sequence| sequence.extend_from_slice(suffix)),
                _ => sequences = concatenate_pairs(&sequences, &suffixes),
            }
        }
        Ok(sequences)
    }

    fn lower_item(&mut self, item: &Item, group_labels: &[String]) -> Result<Vec<Sequence>, GrammarError> {
        let item_label = item.label.map(|label| self.text[label].to_owned());
        let labels: Vec<_> = group_labels.iter().cloned().chain(item_label).collect();
        let mut sequences = match &item.atom.kind {
            AtomKind::Group(choices) => {
                choices.iter().map(|items| self.lower_items(items, &labels)).collect::<Result<Vec<_>, _>>()?.concat()
            }
            _ => vec![vec![LabeledSymbol { symbol: self.resolve_item_symbol(&item.atom)?, labels }]],
        };
        let is_nullable = item.is_optional || sequences.iter().any(Vec::is_empty);
        sequences.retain(|sequence| !sequence.is_empty());
        if item.is_repeated && !sequences.is_empty() {
            sequences = self.generate_rule(sequences, true, item.atom.span)?;
        }
        sequences.extend(is_nullable.then(Vec::new));
        Ok(sequences)
    }

    /// Generates a rule that matches one of `sequences`, or one or more if `is_repeated`, and returns a reference to
    /// it. The rule has no action, so its values are passed to the alternative that contains it.
    fn generate_rule(
        &mut self,
        sequences: Vec<Sequence>,
        is_repeated: bool,
        span: Span,
    ) -> Result<Vec<Sequence>, GrammarError> {
        let new_rule = self.grammar.rules.len();
        let rule = *self.generated_rules.entry((sequences.clone(), is_repeated)).or_insert(new_rule);
        let reference = vec![make_sequence(Symbol::Rule(rule))];
        if rule == new_rule {
            let words: Vec<_> = self.text[span].split_whitespace().collect();
            let name = words.join(" ") + if is_repeated { "+" } else { "" };
            self.grammar.rules.push(Rule { name, declaration_index: None });
            let recursive_sequences = if is_repeated { concatenate_pairs(&reference, &sequences) } else { Vec::new() };
            for symbols in sequences.into_iter().chain(recursive_sequences) {
                self.add_production(Production { rule, symbols, precedence: None, alternative: None, span })?;
            }
        }
        Ok(reference)
    }

    /// Resolves the operand of `%prec` to a terminal.
    fn resolve_precedence(&mut self, atom: &Atom) -> Result<usize, GrammarError> {
        match self.resolve_atom(atom) {
            Ok(Symbol::Terminal(terminal)) if self.has_precedence(terminal) => Ok(terminal),
            _ => {
                let help = "list it after `left`, `right` or `nonassoc`";
                Err(make_error(atom.span, "the operand of `%prec` has no precedence", help))
            }
        }
    }

    /// Resolves an atom of an alternative, where a name that is declared only as a precedence is not allowed.
    fn resolve_item_symbol(&mut self, atom: &Atom) -> Result<Symbol, GrammarError> {
        match self.resolve_atom(atom)? {
            Symbol::Terminal(terminal) if self.grammar.terminals[terminal].kind == TerminalKind::Precedence => {
                Err(self.make_unknown_name_error(atom.span))
            }
            symbol => Ok(symbol),
        }
    }

    /// Resolves a name or a literal. The first occurrence of a literal adds its terminal.
    fn resolve_atom(&mut self, atom: &Atom) -> Result<Symbol, GrammarError> {
        let AtomKind::Literal(text) = &atom.kind else {
            let symbol = self.grammar.find_symbol(&self.text[atom.span]);
            return symbol.ok_or_else(|| self.make_unknown_name_error(atom.span));
        };
        if let Some(terminal) = self.grammar.find_literal(text) {
            return Ok(Symbol::Terminal(terminal));
        }
        let terminal = self.add_terminal(TerminalKind::Literal, text, atom.span)?;
        self.grammar.terminals_by_literal.insert(self.grammar.fold_case(text), terminal);
        Ok(Symbol::Terminal(terminal))
    }

    fn make_unknown_name_error(&self, span: Span) -> GrammarError {
        let name = &self.text[span];
        let literal_help = format!("or write \"{name}\" for the literal");
        let (symbol_kind, help) = if name.contains(char::is_lowercase) {
            let java_names = JavaNonterminal::ALL.map(JavaNonterminal::as_str).join(", ");
            ("rule", format!("declare it with `rule {name}`, {literal_help}. The Java nonterminals are {java_names}"))
        } else {
            ("token", format!("declare it with `token {name}: String = /.../;`, {literal_help}"))
        };
        make_error(span, format!("unknown {symbol_kind} `{name}`"), help)
    }
}

/// Makes a sequence of one unlabeled `symbol`.
fn make_sequence(symbol: Symbol) -> Sequence {
    vec![LabeledSymbol { symbol, labels: Vec::new() }]
}

/// Concatenates each of `prefixes` with each of `suffixes`.
fn concatenate_pairs(prefixes: &[Sequence], suffixes: &[Sequence]) -> Vec<Sequence> {
    prefixes.iter().flat_map(|prefix| suffixes.iter().map(move |suffix| [&prefix[..], suffix].concat())).collect()
}
