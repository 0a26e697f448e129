//! A javac-like Java front-end: reads Java 8 to 25 into javac's tree, with no JVM.
//!
//! [`parse`] returns a [`tree`] and diagnostics for any text.
//!
//! ```
//! use jfront::tree::MethodDecl;
//!
//! let parsed = jfront::parse("class A { void run() { go() } int size() { return 0; } }");
//! let methods: Vec<_> = parsed.unit().descendants::<MethodDecl>().map(MethodDecl::name).collect();
//! assert_eq!(methods, ["run", "size"]);
//!
//! let missing_semicolon = &parsed.diagnostics()[0];
//! assert_eq!(missing_semicolon.code, "expected");
//! assert_eq!(parsed.source().lines().line_column(missing_semicolon.pos).to_string(), "1:28");
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Parse an older release, or a standalone expression, statement, member or type | [`ParseOptions`] |
//! | Parse files and directories, in parallel | [`Project`], [`parse_file`], [`analyze`], [`Files`] |
//! | Navigate a tree | [`tree::Node`], [`tree::Visitor`] |
//! | Convert offsets to lines and columns | [`Source::lines`] |
//! | Render an error | [`Diagnostic::render`] |
//! | Find comments, and those of a node | [`tree::Tree::comments`], [`tree::Node::leading_comments`] |
//! | Read Javadoc | [`doc`] |
//! | Read every token, comment and space | [`syntax`] |
//! | Rewrite code, and save it | [`edit`], [`Project::save`] |
//! | Print a tree or tokens, as text or JSON | [`dump`] |
//! | Add a keyword, or desugar its uses | [`extend`] |
//!
//! Every offset is a byte offset into the UTF-8 text of a [`Source`]. There is no global state, so any number of
//! threads can parse at once.

pub mod dump;
pub mod extend;
mod files;

use std::path::Path;

pub use jfront_diagnostics::{Diagnostic, Escaped, Label, Severity, Style, Suggestion, TextEdit, display_name};
#[doc(inline)]
pub use jfront_doc as doc;
pub use jfront_parser::{ParseOptions, Parsed, Release, UnknownRelease};
pub use jfront_project::{
    Encoding, File, FileContents, FileId, ParsedFile, Project, ProjectBuilder, ReadError, Settings, UnknownEncoding,
};
pub use jfront_reader::{ColumnUnit, LineColumn, LineMap, Source, Span};
pub use jfront_scanner::{Comment, CommentStyle, TokenKind};
#[doc(inline)]
pub use jfront_syntax::{edit, syntax};
#[doc(inline)]
pub use jfront_tree as tree;

pub use crate::files::Files;

/// Parses a compilation unit of the latest release, with no extensions. [`ParseOptions`] has the other settings.
pub fn parse(source: impl Into<Source>) -> Parsed {
    ParseOptions::default().parse(source)
}

/// Parses the file at `path` with the settings of its `jfront.toml`, which each call loads. For many files, use a
/// [`Project`].
///
/// # Errors
/// If the file, its `jfront.toml` or an extension cannot be read. Syntax errors are diagnostics of the result.
pub fn parse_file(path: impl AsRef<Path>) -> Result<Parsed, ReadError> {
    Files::default().parse(path)
}

/// Parses each Java file below `path` on all cores, and returns the result of `analysis` for each; see
/// [`Project::analyze`].
pub fn analyze<R: Send>(path: impl AsRef<Path>, analysis: impl Fn(Parsed) -> R + Sync) -> Vec<Result<R, ReadError>> {
    Files::default().analyze(path, analysis)
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryGuide;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/javadoc.md")]
struct JavadocGuide;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/editing.md")]
struct EditingGuide;
