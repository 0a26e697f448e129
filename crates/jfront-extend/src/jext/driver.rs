//! The LR driver, which parses one use of a keyword with an extension's lexer and table and delegates Java nonterminals to the
//! Java parser.

mod messages;
mod recovery;
mod token_values;

use std::fmt::Write;
use std::sync::Mutex;

use jfront_parser::{Reported, Trigger, UseSite};
use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::NodeId;

use self::messages::{format_parsed_terminal, format_unexpected_lexeme, quote_excerpt};
use self::recovery::BracketTracker;
use self::token_values::make_token_node;
use super::actions::SemanticValue;
use super::grammar::{Entry, Production, TerminalKind};
use super::java_nonterminal::JavaNonterminal;
use super::language::Language;
use super::lexer::Lexeme;
use super::lr_table::{LrAction, LrTable};
use crate::template::TemplateArgument;
use crate::tokens::scan_token;

/// Parses the use of `entry` at `site` and returns its expansion. After an error, it skips the rest of the use.
pub(super) fn parse_use(
    language: &Language,
    entry: &Entry,
    site: &mut UseSite<'_, '_>,
    trace: Option<&Mutex<String>>,
) -> Result<TemplateArgument, Reported> {
    let mut driver = Driver {
        language,
        offset: site.offset(),
        site,
        trace,
        is_after_java: true,
        state_stack: vec![LrTable::START_STATE],
        value_starts: vec![0],
        value_stack: Vec::new(),
        brackets: BracketTracker::default(),
    };
    let expansion = driver.parse_entry(entry);
    let end_offset = match expansion {
        Ok(_) => driver.offset,
        Err(_) => driver.brackets.find_end_of_use(language, driver.site, driver.offset),
    };
    driver.advance_java_parser(end_offset);
    expansion
}

struct Driver<'l, 's, 'p, 'a> {
    language: &'l Language,
    site: &'s mut UseSite<'p, 'a>,
    trace: Option<&'l Mutex<String>>,
    /// The end of the consumed text. The Java parser's offset is updated only when it has to resume.
    offset: u32,
    /// Whether the Java parser, rather than the extension's lexer, consumed the text before `offset`.
    is_after_java: bool,
    state_stack: Vec<usize>,
    /// Parallel to `state_stack`: the index in `value_stack` of the first value of the symbol that entered each state.
    value_starts: Vec<usize>,
    value_stack: Vec<SemanticValue<'l>>,
    brackets: BracketTracker,
}

impl<'l> Driver<'l, '_, '_, '_> {
    fn parse_entry(&mut self, entry: &Entry) -> Result<TemplateArgument, Reported> {
        self.shift_terminal(entry.keyword_terminal, self.site.keyword_span(), None)?;
        if matches!(self.site.trigger(), Trigger::ArgumentThenBrace | Trigger::ArgumentThenParenthesis) {
            self.shift_trigger_argument()?;
        }
        let end_terminal = self.language.table.get_end_terminal();
        while !self.is_expected(end_terminal) {
            self.consume_next_terminal()?;
        }
        self.shift_terminal(end_terminal, Span::empty(self.offset), None)?;
        Ok(self.value_stack.pop().map_or_default(|value| value.nodes))
    }

    /// Shifts the `"(" Expression ")"` that the Java parser has already consumed to recognize the trigger.
    fn shift_trigger_argument(&mut self) -> Result<(), Reported> {
        let (grammar, argument) = (&self.language.grammar, self.site.argument()?);
        let [opening, closing] =
            ["(", ")"].map(|text| grammar.find_literal(text).expect("an entry with this trigger contains parentheses"));
        let span = self.site.maker().get_node(argument).span();
        self.shift_terminal(opening, Span::empty(span.start), None)?;
        self.shift_terminal(JavaNonterminal::Expression.to_terminal(), span, Some(argument.into()))?;
        self.shift_terminal(closing, Span::empty(span.end), None)
    }

    fn consume_next_terminal(&mut self) -> Result<(), Reported> {
        let text = self.site.text();
        let lexeme = self.language.lexer.scan_lexeme(self.site, self.offset)?;
        if let Some(terminal) = lexeme.terminal
            && self.is_expected(terminal)
        {
            return self.consume_token(terminal, lexeme.span);
        }
        // A Java fragment is terminated by a Java token. Try that token as a literal, because the longest match may be
        // a token such as `[^$]+` that includes it.
        let java_token = scan_token(text, lexeme.span.start);
        if self.is_after_java
            && let Some(terminal) = self.language.grammar.find_literal(&text[java_token.span])
            && self.is_expected(terminal)
        {
            return self.consume_token(terminal, java_token.span);
        }
        match JavaNonterminal::ALL.into_iter().find(|nonterminal| self.is_expected(nonterminal.to_terminal())) {
            Some(nonterminal) if nonterminal.can_start_with(java_token.kind) || java_token.kind == TokenKind::Error => {
                self.consume_java(nonterminal, java_token.span.start)
            }
            _ => Err(self.report_unexpected_lexeme(lexeme)),
        }
    }

    /// Whether `terminal` can be shifted or accepted, after any reductions.
    fn is_expected(&self, terminal: usize) -> bool {
        self.language.table.simulate_shift(&self.state_stack, terminal).is_some()
    }

    /// Consumes the token or literal in `span`.
    fn consume_token(&mut self, terminal: usize, span: Span) -> Result<(), Reported> {
        (self.offset, self.is_after_java) = (span.end, false);
        if let TerminalKind::Token(token_type) = self.language.grammar.terminals[terminal].kind {
            let node = make_token_node(token_type, span, self.site)?;
            return self.shift_terminal(terminal, span, Some(node.into()));
        }
        self.brackets.track_brackets(&self.site.text()[span]);
        self.shift_terminal(terminal, span, None)?;
        self.check_word_boundary(terminal, span)
    }

    /// Reports an error if `literal` ends inside a word and Java can follow it. Otherwise `"at" Identifier` would
    /// match `attr`.
    fn check_word_boundary(&mut self, literal: usize, span: Span) -> Result<(), Reported> {
        let (text, Language { grammar, table, .. }) = (self.site.text(), self.language);
        let is_inside_word =
            text[span].ends_with(char::is_alphabetic) && text[span.end as usize..].starts_with(char::is_alphabetic);
        let mut java_terminals =
            JavaNonterminal::ALL.into_iter().map(JavaNonterminal::to_terminal).chain([table.get_end_terminal()]);
        if !is_inside_word || !java_terminals.any(|terminal| self.is_expected(terminal)) {
            return Ok(());
        }
        let word_span = span.cover(scan_token(text, span.end).span);
        let (expected, found) = (grammar.format_terminal(literal), quote_excerpt(&text[word_span]));
        Err(self.site.error(word_span, format!("expected {expected}, found {found}")))
    }

    /// Parses `nonterminal` at the offset `start` with the Java parser, and shifts it.
    fn consume_java(&mut self, nonterminal: JavaNonterminal, start: u32) -> Result<(), Reported> {
        if !self.is_after_java || self.site.token().span.start != start {
            self.advance_java_parser(start);
        }
        let result = nonterminal.parse_at(self.site);
        // Error recovery resumes at `offset`, so it is updated before an error is propagated.
        (self.offset, self.is_after_java) = (self.site.offset().max(start), true);
        self.shift_terminal(nonterminal.to_terminal(), Span::new(start, self.offset), Some(result?))
    }

    fn advance_java_parser(&mut self, offset: u32) {
        if offset > self.site.offset() {
            self.site.skip_to(offset);
        }
    }

    /// Performs the reductions for the lookahead `terminal`, which must be expected, and then shifts it with `node` as
    /// its value.
    fn shift_terminal(&mut self, terminal: usize, span: Span, node: Option<NodeId>) -> Result<(), Reported> {
        let Language { grammar, table, .. } = self.language;
        loop {
            match table.get_action(self.get_current_state(), terminal) {
                Some(LrAction::Reduce(production)) => self.reduce_production(production)?,
                Some(LrAction::Shift(next_state)) => {
                    self.push_state(next_state, self.value_stack.len());
                    self.value_stack.extend(node.map(|node| SemanticValue { nodes: node.into(), labels: &[] }));
                    self.trace_step(|| {
                        format!("read {}", format_parsed_terminal(grammar, terminal, &self.site.text()[span]))
                    });
                    return Ok(());
                }
                Some(LrAction::Accept) | None => return Ok(()),
            }
        }
    }

    fn reduce_production(&mut self, production_index: usize) -> Result<(), Reported> {
        let Language { grammar, table, actions, .. } = self.language;
        let production = &grammar.productions[production_index];
        let base_depth = self.state_stack.len() - production.symbols.len();
        self.label_values(production, base_depth);
        let value_start = self.value_starts.get(base_depth).copied().unwrap_or(self.value_stack.len());
        if let Some(alternative) = production.alternative {
            let nodes = actions[alternative].compute_value(self.site, self.value_stack.split_off(value_start))?;
            self.value_stack.push(SemanticValue { nodes, labels: &[] });
        }
        self.state_stack.truncate(base_depth);
        self.value_starts.truncate(base_depth);
        self.push_state(table.get_goto_state(self.get_current_state(), production_index), value_start);
        self.trace_step(|| format!("end  {}", grammar.format_production(production_index, None)));
        Ok(())
    }

    /// Labels the values of the symbols of `production`, whose states start at `base_depth`. The values of a generated
    /// rule were labeled when its own productions were reduced.
    fn label_values(&mut self, production: &'l Production, base_depth: usize) {
        for (labeled, &value_index) in production.symbols.iter().zip(&self.value_starts[base_depth..]) {
            if self.language.grammar.has_value(labeled.symbol) {
                self.value_stack[value_index].labels = &labeled.labels;
            }
        }
    }

    fn get_current_state(&self) -> usize {
        self.state_stack[self.state_stack.len() - 1]
    }

    fn push_state(&mut self, state: usize, value_start: usize) {
        self.state_stack.push(state);
        self.value_starts.push(value_start);
    }

    fn report_unexpected_lexeme(&mut self, lexeme: Lexeme) -> Reported {
        let Language { grammar, table, .. } = self.language;
        let expected_terminals = (0..table.get_end_terminal()).filter(|&terminal| self.is_expected(terminal));
        let message = format_unexpected_lexeme(grammar, expected_terminals, lexeme, self.site.text());
        self.site.error(lexeme.span, message)
    }

    /// Appends a line to the trace. `format_step` is called only if tracing is enabled.
    fn trace_step(&self, format_step: impl FnOnce() -> String) {
        if let Some(mut trace) = self.trace.and_then(|trace| trace.lock().ok()) {
            _ = writeln!(trace, "{:<60} state {}", format_step(), self.get_current_state());
        }
    }
}
