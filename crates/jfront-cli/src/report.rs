//! The messages about one file, and the counts from which the summary and the exit status are computed.

use std::fmt::{self, Display};
use std::ops::AddAssign;
use std::process::ExitCode;

use jfront::{Diagnostic, Escaped, ReadError, Source, Style};
use jfront_build::BuildError;

use crate::error::CliError;

/// The text for standard error about one file or failure, with its counts.
pub(crate) struct Report {
    pub(crate) messages: String,
    pub(crate) counts: DiagnosticCounts,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DiagnosticCounts {
    pub(crate) files: usize,
    files_with_errors: usize,
    errors: usize,
    warnings: usize,
    /// Failures other than errors in source text, such as a path that cannot be read.
    failures: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ExitStatus {
    Success = 0,
    /// A Java file or a `.jext` file has errors.
    InvalidInput = 1,
    /// A usage error, or an I/O or configuration failure.
    Failure = 2,
}

impl Report {
    /// Counts one file and its `diagnostics`, without messages.
    pub(crate) fn count_diagnostics(diagnostics: &[Diagnostic]) -> Self {
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
        let warnings = diagnostics.len() - errors;
        let counts = DiagnosticCounts { files: 1, files_with_errors: errors.min(1), errors, warnings, failures: 0 };
        Self { messages: String::new(), counts }
    }

    /// Counts the file `source` and renders its `diagnostics` in `style`.
    pub(crate) fn render_diagnostics(diagnostics: &[Diagnostic], source: &Source, style: Style) -> Self {
        let messages = diagnostics.iter().map(|diagnostic| diagnostic.render(source, style)).collect();
        Self { messages, ..Self::count_diagnostics(diagnostics) }
    }

    /// Renders `error`. One that is about source text counts as an error, and any other as a failure.
    pub(crate) fn render_error(error: impl Into<CliError>, style: Style) -> Self {
        let one_error = DiagnosticCounts { errors: 1, ..DiagnosticCounts::default() };
        let one_failure = DiagnosticCounts { failures: 1, ..DiagnosticCounts::default() };
        let (messages, counts) = match error.into() {
            CliError::Read(ReadError::InvalidExtension { file, diagnostic }) => {
                (diagnostic.render(&file, style), one_error)
            }
            CliError::Build(BuildError::InvalidSources(messages)) => (messages, one_error),
            error => (format!("error: {}\n", Escaped(&error.to_string())), one_failure),
        };
        Self { messages, counts }
    }
}

impl DiagnosticCounts {
    pub(crate) fn get_exit_status(self) -> ExitStatus {
        match self {
            Self { failures: 1.., .. } => ExitStatus::Failure,
            Self { errors: 1.., .. } => ExitStatus::InvalidInput,
            _ => ExitStatus::Success,
        }
    }
}

impl AddAssign for DiagnosticCounts {
    fn add_assign(&mut self, other: Self) {
        self.files += other.files;
        self.files_with_errors += other.files_with_errors;
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.failures += other.failures;
    }
}

/// `Checked 12 files: 3 errors in 2 files, 1 warning`
impl Display for DiagnosticCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Checked {}: ", format_count(self.files, "file"))?;
        match self.errors {
            0 => f.write_str("no errors")?,
            errors => format_count(errors, "error").fmt(f)?,
        }
        if self.files > 1 && self.files_with_errors > 0 {
            write!(f, " in {}", format_count(self.files_with_errors, "file"))?;
        }
        if self.warnings > 0 {
            write!(f, ", {}", format_count(self.warnings, "warning"))?;
        }
        if self.failures > 0 {
            write!(f, "; {} could not be read", format_count(self.failures, "path"))?;
        }
        Ok(())
    }
}

/// `1 file`, `2 files`
fn format_count(count: usize, noun: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" }))
}

impl From<ExitStatus> for ExitCode {
    fn from(status: ExitStatus) -> Self {
        Self::from(status as u8)
    }
}
