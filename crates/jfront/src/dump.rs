//! Serialization of trees, tokens and diagnostics as human-readable text or as JSON.
//!
//! Every dump is streamed, does not recurse over the tree, and escapes control and bidirectional characters in the
//! source and its file name. Output is buffered internally. `docs/cli.md` and `docs/json.md` specify the formats.
//!
//! ```
//! let parsed = jfront::ParseOptions::default().parse_expression("a + 1");
//! let mut text = Vec::new();
//! jfront::dump::write_tree(parsed.source(), parsed.root(), &mut text)?;
//! assert_eq!(
//!     String::from_utf8(text)?,
//!     "\
//! <input>: Binary operator=plus 1:1-1:6
//!   left: Ident name=a 1:1-1:2
//!   right: Literal int=1 1:5-1:6
//! "
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod doc_model;
mod json;
mod lexical;
mod output;
mod syntax;
mod text;
mod tokens;

use std::io::{self, Write};

use jfront_diagnostics::Diagnostic;
use jfront_reader::Source;
use jfront_syntax::syntax::SyntaxTree;
use jfront_tree::Node;

pub use self::lexical::find_lexical_errors;
use self::output::Output;

/// The keys that [`json()`] writes in addition to `file` and `diagnostics`.
#[derive(Clone, Copy, Debug)]
pub enum Contents<'t> {
    /// No additional keys.
    Nothing,
    /// The tree under this node, as `tree`.
    Tree(Node<'t>),
    /// The tree under this node, as `tree`, with the doc comment of each declaration as `doc`.
    TreeWithDocs(Node<'t>),
    /// The tokens of the source, as `tokens`, and its comments, as `comments`.
    Tokens,
    /// The lossless tree, as `cst`.
    Syntax(&'t SyntaxTree<'t>),
}

/// Writes the tree under `root`, which was parsed from `source`, with one line for each node.
///
/// # Errors
/// If writing to `writer` fails.
pub fn write_tree(source: &Source, root: Node<'_>, mut writer: impl Write) -> io::Result<()> {
    Output::write_buffered(&mut writer, |out| text::write_tree(out, source, root, false))
}

/// Writes the same text as [`write_tree`], plus the doc comment of each declaration.
///
/// # Errors
/// If writing to `writer` fails.
pub fn write_tree_with_docs(source: &Source, root: Node<'_>, mut writer: impl Write) -> io::Result<()> {
    Output::write_buffered(&mut writer, |out| text::write_tree(out, source, root, true))
}

/// Writes the lossless tree `syntax`, with one line for each node and token.
///
/// # Errors
/// If writing to `writer` fails.
pub fn write_lossless_tree(syntax: &SyntaxTree<'_>, mut writer: impl Write) -> io::Result<()> {
    Output::write_buffered(&mut writer, |out| syntax::write_text(out, syntax))
}

/// Writes the tokens and comments of `source`, with one line for each.
///
/// # Errors
/// If writing to `writer` fails.
pub fn write_tokens(source: &Source, mut writer: impl Write) -> io::Result<()> {
    Output::write_buffered(&mut writer, |out| tokens::write_text(out, source))
}

/// Writes a one-line JSON object with the file name of `source`, `diagnostics` and `contents`.
///
/// # Errors
/// If writing to `writer` fails.
pub fn json(
    source: &Source,
    diagnostics: &[Diagnostic],
    contents: Contents<'_>,
    mut writer: impl Write,
) -> io::Result<()> {
    Output::write_buffered(&mut writer, |out| json::write_file(out, source, diagnostics, contents))
}
