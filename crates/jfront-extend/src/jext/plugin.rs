//! Adapts an entry of a `.jext` file to the parser's `Plugin` trait.

use std::marker::PhantomData;
use std::sync::{Arc, Mutex};

use jfront_parser::{Expansion, Keyword, Plugin, Position, Reported, Trigger, UseSite};
use jfront_tree::{ExprId, MemberId, StmtId};

use super::driver::parse_use;
use super::grammar::Entry;
use super::language::Language;

/// Receives one line for each shift and each reduction.
pub(super) type TraceBuffer = Arc<Mutex<String>>;

/// Creates the keyword for the entry of `language` at `entry_index`.
pub(super) fn create_keyword(language: &Arc<Language>, entry_index: usize, trace: Option<TraceBuffer>) -> Keyword {
    let language = Arc::clone(language);
    match language.grammar.entries[entry_index].position {
        Position::Statement => EntryPlugin::<StmtId>::new(language, entry_index, trace).into(),
        Position::Expression => EntryPlugin::<ExprId>::new(language, entry_index, trace).into(),
        Position::Member => EntryPlugin::<Vec<MemberId>>::new(language, entry_index, trace).into(),
    }
}

struct EntryPlugin<E> {
    language: Arc<Language>,
    entry_index: usize,
    trace: Option<TraceBuffer>,
    expansion: PhantomData<fn() -> E>,
}

impl<E> EntryPlugin<E> {
    fn new(language: Arc<Language>, entry_index: usize, trace: Option<TraceBuffer>) -> Self {
        Self { language, entry_index, trace, expansion: PhantomData }
    }

    fn get_entry(&self) -> &Entry {
        &self.language.grammar.entries[self.entry_index]
    }
}

impl<E: Expansion> Plugin for EntryPlugin<E> {
    type Expansion = E;

    fn keyword(&self) -> &str {
        &self.language.source.text()[self.get_entry().span]
    }

    fn triggers(&self) -> &[Trigger] {
        &self.language.triggers[self.entry_index]
    }

    fn expand(&self, site: &mut UseSite<'_, '_>) -> Result<E, Reported> {
        parse_use(&self.language, self.get_entry(), site, self.trace.as_deref())?.into_expansion(site)
    }
}
