//! Keyword extensions: the [`Retrial`] plugin, [`Template`]s for other plugins, an [`Extension`] loaded from a `.jext`
//! file, and [`desugar()`], which translates source text that uses extension keywords to plain Java.
//!
//! A *use* is one occurrence of an extension keyword in Java source, with the text that its extension parses. Its
//! *expansion* is the tree that replaces it, and its *fragments* are the pieces of ordinary Java inside it.
//!
//! ```
//! use jfront_extend::{Retrial, desugar};
//! use jfront_parser::{KeywordTable, ParseOptions};
//!
//! let options = ParseOptions::default().with_keywords(KeywordTable::new().with(Retrial)?);
//! let parsed = options.parse_statement("retrial (!done) (3) { work(); }");
//! assert_eq!(
//!     desugar(&parsed).unwrap().text(),
//!     "{ int $retrial_counter = 0; while ($retrial_counter++ < 3 && !done) { work(); } }",
//! );
//! # Ok::<(), jfront_parser::KeywordError>(())
//! ```

mod desugar;
mod jext;
mod retrial;
mod template;
mod tokens;

pub use self::desugar::{Desugared, desugar};
pub use self::jext::{BUNDLED_EXTENSIONS, Extension, LoadError, MAX_JEXT_LEN};
pub use self::retrial::Retrial;
pub use self::template::{Template, TemplateArgument};
