//! Errors and warnings about a source text, as data.

use jfront_reader::{Source, Span};

use crate::suggestion::{Suggestion, TextEdit};

/// Whether a diagnostic is an error or a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    /// The text is not valid Java.
    Error,
    /// jfront accepts the text, but other tools may reject it.
    Warning,
}

/// An error or a warning about a source text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether this is an error or a warning.
    pub severity: Severity,
    /// javac's key without `compiler.err.`, such as `illegal.start.of.expr`, or one that starts with `jfront.`.
    pub code: &'static str,
    /// The offset that javac reports.
    pub pos: u32,
    /// The span to underline. It is empty where a token is missing.
    pub span: Span,
    /// A one-line description. It may quote the source, so escape it before writing it to a terminal.
    pub message: String,
    /// Secondary spans that explain the diagnostic, in its own file or in others.
    pub labels: Vec<Label>,
    /// Advice on how to fix the error.
    pub help: Option<String>,
    /// The fix, if there is exactly one obvious fix.
    pub suggestion: Option<Suggestion>,
}

/// A message about a secondary span.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The file that `span` is in, or `None` for the file of the diagnostic.
    pub source: Option<Source>,
    /// The span to underline.
    pub span: Span,
    /// The text to show beside the span.
    pub message: String,
}

impl Severity {
    /// `error` or `warning`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

impl Diagnostic {
    /// An error about `span`, reported at its start.
    pub fn error(code: &'static str, span: Span, message: impl Into<String>) -> Self {
        let (severity, pos, message) = (Severity::Error, span.start, message.into());
        Self { severity, code, pos, span, message, labels: Vec::new(), help: None, suggestion: None }
    }

    /// A warning about `span`, reported at its start.
    pub fn warning(code: &'static str, span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, span, message) }
    }

    /// Sets `pos`, for an error that javac does not report at `span.start`.
    pub fn with_pos(self, pos: u32) -> Self {
        Self { pos, ..self }
    }

    /// Adds a label on `span` in the file of the diagnostic.
    pub fn with_label(mut self, span: Span, message: impl Into<String>) -> Self {
        self.labels.push(Label { source: None, span, message: message.into() });
        self
    }

    /// Adds a label on `span` in `source`, which is another file than that of the diagnostic.
    pub fn with_label_in(mut self, source: &Source, span: Span, message: impl Into<String>) -> Self {
        self.labels.push(Label { source: Some(source.clone()), span, message: message.into() });
        self
    }

    /// Sets the `help` message.
    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Adds an edit to the suggested fix, which replaces `span` with `replacement`.
    ///
    /// # Panics
    /// If `span` overlaps that of an earlier edit.
    pub fn with_suggestion(mut self, span: Span, replacement: impl Into<String>) -> Self {
        let edit = TextEdit { span, replacement: replacement.into() };
        match &mut self.suggestion {
            Some(suggestion) => suggestion.add_edit(edit),
            None => self.suggestion = Some(Suggestion::new(edit)),
        }
        self
    }

    /// Whether the severity is [`Severity::Error`].
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
