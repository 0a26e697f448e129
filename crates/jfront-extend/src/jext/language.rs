//! The compiled form of a `.jext` file.

use jfront_parser::Trigger;
use jfront_reader::Source;

use super::actions::{Action, build_actions};
use super::checks::GrammarChecker;
use super::error::GrammarError;
use super::grammar::Grammar;
use super::lexer::Lexer;
use super::lowering::lower_file;
use super::lr_table::LrTable;
use super::parser::parse_file;
use super::triggers::find_triggers;

pub(super) struct Language {
    pub(super) source: Source,
    pub(super) grammar: Grammar,
    pub(super) lexer: Lexer,
    pub(super) table: LrTable,
    /// The action of each alternative, in source order.
    pub(super) actions: Vec<Action>,
    /// The triggers of each of the grammar's entries.
    pub(super) triggers: Vec<Vec<Trigger>>,
}

impl Language {
    /// Compiles `source`, stopping at the first error.
    pub(super) fn from_source(source: &Source) -> Result<Self, GrammarError> {
        let text = source.text();
        let file = parse_file(text)?;
        let grammar = lower_file(&file, text)?;
        let lexer = Lexer::new(&file, &grammar, text)?;
        let actions = build_actions(&file, &grammar, text)?;
        let table = LrTable::new(&grammar)?;

        let checker = GrammarChecker::new(&grammar, &lexer, &table);
        checker.check_conflicts(source)?;
        let triggers = grammar.entries.iter().map(|entry| find_triggers(entry, &grammar, &table));
        let triggers = triggers.collect::<Result<_, _>>()?;
        checker.check_java_boundaries()?;

        Ok(Self { source: source.clone(), grammar, lexer, table, actions, triggers })
    }
}
