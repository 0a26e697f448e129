//! Errors in a `.jext` file.

use std::fmt;

use jfront_diagnostics::{Diagnostic, Style};
use jfront_reader::{Source, Span};

/// An error whose spans refer to the `.jext` file that is being loaded.
pub(super) type GrammarError = Box<Diagnostic>;

pub(super) fn make_error(span: Span, message: impl Into<String>, help: impl Into<String>) -> GrammarError {
    Box::new(Diagnostic::error("jfront.jext", span, message).with_help(help))
}

/// An error in a `.jext` file. `Display` renders it as a diagnostic with a source excerpt.
#[derive(Clone)]
pub struct LoadError {
    file: Source,
    diagnostic: GrammarError,
}

impl LoadError {
    pub(super) fn new(file: Source, diagnostic: GrammarError) -> Self {
        Self { file, diagnostic }
    }

    /// The `.jext` file that contains the error.
    pub fn file(&self) -> &Source {
        &self.file
    }

    /// The message and the span of the error.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.diagnostic.render(&self.file, Style::Text).trim_end())
    }
}

/// Delegates to `Display`, because `unwrap` and an error returned from `main` print the `Debug` form.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for LoadError {}
