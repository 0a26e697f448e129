//! Errors in parsing and expanding a template.

use jfront_diagnostics::Diagnostic;
use jfront_parser::{Reported, UseSite};
use jfront_reader::Span;

/// An error in the text of a template, detected when it is parsed.
pub(super) type TemplateError = Box<Diagnostic>;

pub(super) fn make_error(span: Span, message: impl Into<String>, help: impl Into<String>) -> TemplateError {
    Box::new(Diagnostic::error("jfront.template", span, message).with_help(help))
}

/// An error in the arguments of a template, detected when it is expanded for a use.
#[derive(Debug, thiserror::Error)]
pub(super) enum ExpansionError<'t> {
    #[error("expected {expected} template arguments, one for each placeholder; found {found}")]
    ArgumentCountMismatch { expected: usize, found: usize },
    #[error("`#{first_name}` and `#{second_name}` are repeated together, but have {first_len} and {second_len} items")]
    ListLengthMismatch { first_name: &'t str, first_len: usize, second_name: &'t str, second_len: usize },
    #[error("the arguments of this use are not valid for `{template_text}` in the extension's template")]
    InvalidArgument { template_text: &'t str },
    #[error("the extension's template does not expand to a node that is valid at this position")]
    InvalidResult,
}

impl ExpansionError<'_> {
    /// Reports the error at the keyword of the use.
    pub(super) fn report_at(self, site: &mut UseSite<'_, '_>) -> Reported {
        site.error(site.keyword_span(), self.to_string())
    }
}
