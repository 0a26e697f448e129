//! Keyword extensions: load an [`Extension`] from a `.jext` file, write a [`Plugin`] in Rust, and [`desugar`] their
//! uses to plain Java.
//!
//! `docs/extensions.md` and `docs/plugins.md` are the guides.
//!
//! ```
//! use jfront::ParseOptions;
//! use jfront::extend::{KeywordTable, Retrial, desugar};
//!
//! let options = ParseOptions::default().with_keywords(KeywordTable::new().with(Retrial)?);
//! let parsed = options.parse("class A { void f() { retrial (busy()) (3) { pause(); } } }");
//! assert!(desugar(&parsed).unwrap().text().contains("while ($retrial_counter++ < 3 && busy()) { pause(); }"));
//! # Ok::<(), jfront::extend::KeywordError>(())
//! ```

pub use jfront_extend::{
    BUNDLED_EXTENSIONS, Desugared, Extension, LoadError, Retrial, Template, TemplateArgument, desugar,
};
pub use jfront_parser::{Expansion, Keyword, KeywordError, KeywordTable, Plugin, Position, Reported, Trigger, UseSite};
pub use jfront_scanner::{CompactToken, ContextualKeyword};
