//! A recursive-descent parser for Java 8 to 25 that builds javac's tree.
//!
//! ```
//! use jfront_parser::ParseOptions;
//! use jfront_tree::MethodDecl;
//!
//! let parsed = ParseOptions::default().parse("class A { void run() {} }");
//! assert!(!parsed.has_errors());
//! let names: Vec<_> = parsed.unit().descendants::<MethodDecl>().map(MethodDecl::name).collect();
//! assert_eq!(names, ["run"]);
//! ```
//!
//! `grammar` has one function for each production, and `lookahead` chooses between productions with a common prefix.
//! `errors` reports diagnostics, and `recovery` resynchronizes the parser after an error. `keywords` lets a
//! [`Plugin`] extend the grammar.

mod cursor;
mod errors;
mod grammar;
mod keywords;
mod lookahead;
mod options;
mod parser;
mod recovery;
mod release;
mod token_set;

pub use errors::MAX_ERRORS;
pub use keywords::{Expansion, Keyword, KeywordError, KeywordTable, Plugin, Position, Reported, Trigger, UseSite};
pub use options::{ParseOptions, Parsed};
pub(crate) use parser::JavacParser;
pub use parser::MAX_NESTING;
pub use release::{Release, UnknownRelease};
