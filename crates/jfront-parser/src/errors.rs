//! Reporting errors, with javac's codes and at javac's positions.

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::{ErroneousId, ListId};

use crate::JavacParser;
use crate::release::Feature;

/// The maximum number of errors reported for one text. One further diagnostic says that the limit was reached.
pub const MAX_ERRORS: usize = 100;

/// The maximum length in bytes of a name or literal quoted in a message.
const MAX_QUOTED_LEN: usize = 40;

/// The diagnostics reported so far.
#[derive(Default)]
pub(crate) struct DiagnosticLog {
    diagnostics: Vec<Diagnostic>,
    /// Includes the errors beyond [`MAX_ERRORS`], which are not stored.
    error_count: usize,
    /// A bit for each [`Feature`] already reported as unsupported by the release. Each is reported only once.
    reported_features: u32,
    /// Whether an error already accounts for the end of the file, which suppresses `premature.eof`.
    is_eof_reported: bool,
}

impl DiagnosticLog {
    pub(crate) fn add_diagnostic(&mut self, diagnostic: Diagnostic) {
        self.error_count += usize::from(diagnostic.is_error());
        if self.error_count <= MAX_ERRORS {
            self.diagnostics.push(diagnostic);
        } else if self.error_count == MAX_ERRORS + 1 && diagnostic.is_error() {
            let message = format!("only the first {MAX_ERRORS} errors are reported; the next is here");
            self.diagnostics.push(Diagnostic::error("jfront.limit.errors", diagnostic.span, message));
        }
    }

    pub(crate) fn error_count(&self) -> usize {
        self.error_count
    }

    /// Applies `amend` to the last diagnostic, unless that is `jfront.limit.errors`.
    pub(crate) fn amend_last_diagnostic(&mut self, amend: impl FnOnce(Diagnostic) -> Diagnostic) {
        let last_diagnostic = self.diagnostics.pop_if(|_| self.error_count <= MAX_ERRORS);
        self.diagnostics.extend(last_diagnostic.map(amend));
    }

    pub(crate) fn into_diagnostics(self) -> Vec<Diagnostic> {
        self.diagnostics
    }
}

impl JavacParser<'_> {
    /// Reports `diagnostic` without entering recovery, for an error after which parsing can continue normally.
    #[cold]
    pub(crate) fn report_diagnostic(&mut self, diagnostic: Diagnostic) {
        self.report_lexical_errors();
        if !self.recovery.is_suppressing_diagnostics() {
            self.log.add_diagnostic(diagnostic);
        }
    }

    /// Reports an error without entering recovery.
    #[cold]
    pub(crate) fn report_error(&mut self, code: &'static str, span: Span, message: &str) {
        self.report_diagnostic(Diagnostic::error(code, span, message));
    }

    /// Reports `diagnostic` and enters recovery, which suppresses diagnostics until the next statement or member.
    #[cold]
    pub(crate) fn report_and_enter_recovery(&mut self, diagnostic: Diagnostic) {
        self.report_diagnostic(diagnostic);
        self.recovery.enter_recovery();
    }

    #[cold]
    pub(crate) fn report_error_and_enter_recovery(&mut self, code: &'static str, span: Span, message: &str) {
        self.report_and_enter_recovery(Diagnostic::error(code, span, message));
    }

    /// Reports `diagnostic` as a failure to parse at the current token, and enters recovery.
    ///
    /// As in javac, the code becomes `premature.eof` at the end of the file. Nothing is reported at an `Error` token,
    /// which has its own lexical error.
    #[cold]
    pub(crate) fn report_syntax_error(&mut self, mut diagnostic: Diagnostic) {
        self.report_lexical_errors();
        let is_already_reported = self.is_at(TokenKind::Error)
            || self.is_at(TokenKind::Eof) && std::mem::replace(&mut self.log.is_eof_reported, true);
        if !is_already_reported {
            diagnostic.code = if self.is_at(TokenKind::Eof) { "premature.eof" } else { diagnostic.code };
            self.report_diagnostic(diagnostic);
        }
        self.recovery.enter_recovery();
    }

    /// Reports `diagnostic` for an exceeded limit, and skips to the end of the file.
    #[cold]
    pub(crate) fn abort_parse(&mut self, diagnostic: Diagnostic) {
        self.report_lexical_errors();
        self.log.add_diagnostic(diagnostic);
        self.log.is_eof_reported = true;
        self.restart_scanner(self.get_token_start(), self.text.len() as u32);
        self.recovery.suppress_remaining_diagnostics();
    }

    /// Reports at the current token that the construct described by `expected` is missing, and enters recovery.
    #[cold]
    pub(crate) fn report_unexpected_token(&mut self, code: &'static str, expected: &str) {
        let error = self.make_expected_error(code, self.token.span, expected);
        self.report_syntax_error(error);
    }

    /// Calls [`Self::report_unexpected_token`], and returns an `Erroneous` node for the missing construct.
    #[cold]
    pub(crate) fn report_missing_node(&mut self, code: &'static str, expected: &str) -> ErroneousId {
        let start = self.get_token_start();
        self.report_unexpected_token(code, expected);
        self.accept_token(TokenKind::Error);
        self.finish_node(start).erroneous(ListId::EMPTY)
    }

    /// Like [`Self::report_unexpected_token`], but positions the error at the end of the last consumed token.
    #[cold]
    pub(crate) fn report_missing_after_previous_token(&mut self, code: &'static str, expected: &str) {
        let error = self.make_expected_error(code, Span::empty(self.previous_end), expected);
        self.report_syntax_error(error);
    }

    /// Reports that a token of `kind` is missing, and returns the empty span where it belongs. `opening` is the bracket
    /// that the token would close.
    #[cold]
    #[inline(never)]
    pub(crate) fn report_missing_token(&mut self, kind: TokenKind, opening: Option<Span>) -> Span {
        let expected = kind.text().map_or_else(|| describe_token_kind(kind).to_owned(), |text| format!("`{text}`"));
        self.report_missing_one_of("expected", &expected, kind, opening)
    }

    /// Like [`Self::report_missing_token`], where `expected` lists several tokens and `kind` is the most likely of
    /// them.
    #[cold]
    pub(crate) fn report_missing_one_of(
        &mut self,
        code: &'static str,
        expected: &str,
        kind: TokenKind,
        opening: Option<Span>,
    ) -> Span {
        let insertion_span = Span::empty(self.previous_end);
        let mut error = self.make_expected_error(code, insertion_span, expected);
        if let Some(opening) = opening.filter(|opening| !opening.is_empty()) {
            error = error.with_label(opening, "this is not closed");
        }
        if let Some(text) = kind.text().filter(|_| self.can_suggest_insertion(kind)) {
            error = error.with_suggestion(insertion_span, text);
        }
        self.report_syntax_error(error);
        insertion_span
    }

    /// Whether the current token plausibly follows a token of `kind`, so that inserting one is likely to be the whole
    /// fix.
    fn can_suggest_insertion(&self, kind: TokenKind) -> bool {
        match kind {
            TokenKind::Semi => self.is_at(TokenKind::RBrace) || self.measure_token_indentation().is_some(),
            TokenKind::RParen | TokenKind::RBracket => self.is_at(TokenKind::Semi) || self.is_at(TokenKind::LBrace),
            _ => false,
        }
    }

    /// Returns an error at `span` whose message contrasts `expected` with the current token.
    pub(crate) fn make_expected_error(&self, code: &'static str, span: Span, expected: &str) -> Diagnostic {
        let actual = match self.get_token_kind() {
            TokenKind::Eof => describe_token_kind(TokenKind::Eof).to_owned(),
            kind if kind.is_keyword() => format!("the keyword {}", self.quote_source(self.token.span)),
            _ => self.quote_source(self.token.span),
        };
        Diagnostic::error(code, span, format!("expected {expected}, found {actual}"))
    }

    /// Returns the text of `span` in backquotes, truncated to its first line and [`MAX_QUOTED_LEN`].
    pub(crate) fn quote_source(&self, span: Span) -> String {
        let text = &self.text[span];
        let prefix = &text[..text.ceil_char_boundary(MAX_QUOTED_LEN)];
        let quoted = prefix.find(['\n', '\r']).map_or(prefix, |line_end| &prefix[..line_end]);
        format!("`{quoted}{}`", if quoted.len() < text.len() { "..." } else { "" })
    }

    /// Reports the use of `feature` at the current token, if the release does not have it.
    #[inline]
    pub(crate) fn require_feature(&mut self, feature: Feature) {
        self.require_feature_at(feature, self.token.span);
    }

    #[inline]
    pub(crate) fn require_feature_at(&mut self, feature: Feature, span: Span) {
        if !self.release.has_feature(feature) {
            self.report_unsupported_feature(feature, span);
        }
    }

    #[cold]
    fn report_unsupported_feature(&mut self, feature: Feature, span: Span) {
        let bit = 1 << feature as u32;
        if self.log.reported_features & bit != 0 || self.recovery.is_suppressing_diagnostics() {
            return;
        }
        self.log.reported_features |= bit;
        let code = match feature {
            Feature::InstanceofPatterns => "feature.not.supported.in.source",
            _ => "feature.not.supported.in.source.plural",
        };
        let message = format!(
            "{} need Java {}, and the release is {}",
            feature.get_display_name(),
            feature.get_first_release(),
            self.release
        );
        self.report_diagnostic(
            Diagnostic::error(code, span, message)
                .with_help(format!("use `--release {}` or later", feature.get_first_release())),
        );
    }

    /// Reports the scanner's errors up to the end of the current token, which is as far as javac has scanned.
    pub(crate) fn report_lexical_errors(&mut self) {
        self.report_lexical_errors_before(self.token.span.end.max(self.get_token_start() + 1));
    }

    pub(crate) fn report_lexical_errors_before(&mut self, offset: u32) {
        for error in self.token_buffer.scanner.take_errors_before(offset) {
            self.log.is_eof_reported |= matches!(error.code, "unclosed.comment" | "unclosed.text.block");
            self.log.add_diagnostic(error);
        }
    }
}

/// Describes a token `kind` that has no fixed text.
fn describe_token_kind(kind: TokenKind) -> &'static str {
    match kind {
        TokenKind::Eof => "the end of the file",
        TokenKind::Identifier => "a name",
        TokenKind::CharLiteral => "a character",
        TokenKind::StringLiteral => "a string",
        _ => "a number",
    }
}
