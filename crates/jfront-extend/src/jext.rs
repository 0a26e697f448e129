//! Extensions defined by `.jext` files. They use only the parser's public plugin API.
//!
//! | Module | Job |
//! |---|---|
//! | `parser` | Parses the file into the tree in `syntax` |
//! | `lowering` | Lowers that tree to the BNF productions in `grammar` |
//! | `lexer`, `lr_table`, `actions` | Build the token DFA, the LR(1) table and the semantic actions |
//! | `checks`, `triggers` | Reject grammars that are ambiguous, in themselves or with Java |
//! | `language` | Runs these steps and holds their results |
//! | `plugin`, `driver` | Parse and expand one use of a keyword |

mod actions;
mod checks;
mod describe;
mod driver;
mod error;
mod grammar;
mod java_nonterminal;
mod language;
mod lexer;
mod lowering;
mod lr_table;
mod parser;
mod plugin;
mod syntax;
mod triggers;

use std::fmt;
use std::sync::Arc;

use jfront_parser::{Keyword, KeywordTable, ParseOptions, Parsed, Position};
use jfront_reader::Source;

pub use self::error::LoadError;
use self::error::make_error;
use self::language::Language;
pub use self::parser::MAX_JEXT_LEN;
use self::plugin::{TraceBuffer, create_keyword};
use crate::tokens::scan_token;

/// The name and the text of each `.jext` file that is bundled with jfront.
pub const BUNDLED_EXTENSIONS: &[(&str, &str)] = &[
    ("calc", include_str!("../bundled/calc.jext")),
    ("greet", include_str!("../bundled/greet.jext")),
    ("query", include_str!("../bundled/query.jext")),
    ("sql", include_str!("../bundled/sql.jext")),
    ("unless", include_str!("../bundled/unless.jext")),
];

/// A loaded `.jext` file. `docs/extensions.md` describes the format.
///
/// ```
/// use jfront_extend::{Extension, desugar};
/// use jfront_parser::{KeywordTable, ParseOptions};
///
/// let extension = Extension::load(
///     r#"token NAME: String = /[a-z]+/;
///        expression names "{" n:NAME* "}" => java.util.List.of(#n);"#,
/// )?;
/// let mut keywords = KeywordTable::new();
/// extension.register_keywords(&mut keywords)?;
/// let parsed = ParseOptions::default().with_keywords(keywords).parse_expression("names { ann bo }");
/// assert_eq!(desugar(&parsed).unwrap().text(), r#"java.util.List.of("ann", "bo")"#);
/// # Ok::<(), jfront_extend::LoadError>(())
/// ```
#[derive(Clone)]
pub struct Extension {
    language: Arc<Language>,
}

impl Extension {
    /// Parses and validates `source` as a `.jext` file.
    ///
    /// # Errors
    /// The first error in `source`.
    pub fn load(source: impl Into<Source>) -> Result<Self, LoadError> {
        let source = source.into();
        let language = Language::from_source(&source).map_err(|error| LoadError::new(source, error))?;
        let extension = Self { language: Arc::new(language) };
        // The table rejects reserved words and duplicate keywords.
        extension.register_keywords(&mut KeywordTable::new())?;
        Ok(extension)
    }

    /// Loads the [bundled](BUNDLED_EXTENSIONS) extension called `name`, or returns `None` if there is none.
    pub fn load_bundled(name: &str) -> Option<Self> {
        let (_, text) = BUNDLED_EXTENSIONS.iter().find(|(bundled_name, _)| *bundled_name == name)?;
        Some(Self::load(Source::named(format!("{name}.jext"), *text)).expect("bundled extensions are valid"))
    }

    /// The `.jext` file.
    pub fn source(&self) -> &Source {
        &self.language.source
    }

    /// Yields the keywords that the extension declares, in source order.
    pub fn iter_keywords(&self) -> impl Iterator<Item = Keyword> {
        (0..self.language.grammar.entries.len()).map(|entry_index| create_keyword(&self.language, entry_index, None))
    }

    /// Adds the extension's keywords to `table`.
    ///
    /// # Errors
    /// If `table` already contains one of them.
    pub fn register_keywords(&self, table: &mut KeywordTable) -> Result<(), LoadError> {
        self.iter_keywords().zip(&self.language.grammar.entries).try_for_each(|(keyword, entry)| {
            table.add_keyword(keyword).map_err(|error| {
                LoadError::new(self.source().clone(), make_error(entry.span, error.to_string(), "choose another word"))
            })
        })
    }

    /// Parses `sample`, one use of a keyword. Also returns a trace with one line for each shift and each reduction.
    pub fn trace_sample(&self, sample: impl Into<Source>) -> (Parsed, String) {
        let (sample, entries, trace) = (sample.into(), &self.language.grammar.entries, TraceBuffer::default());
        let table = (0..entries.len())
            .map(|entry_index| create_keyword(&self.language, entry_index, Some(trace.clone())))
            .try_fold(KeywordTable::new(), KeywordTable::with)
            .expect("`load` has validated the keywords");
        let first_word = &sample.text()[scan_token(sample.text(), 0).span];
        let position = table.get(first_word).map_or(entries[0].position, Keyword::position);
        let options = ParseOptions::default().with_keywords(table);
        let parsed = match position {
            Position::Statement => options.parse_statement(&sample),
            Position::Expression => options.parse_expression(&sample),
            Position::Member => options.parse_member(&sample),
        };
        (parsed, trace.lock().map_or_default(|text| text.clone()))
    }
}

impl fmt::Debug for Extension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Extension").field(self.source()).finish()
    }
}
