//! Generates valid Java from a template so that the parser can read it, and maps spans in that Java back to the file.
//!
//! | In the template | In the generated Java |
//! |---|---|
//! | `#name`, `get##name` | `$$name`, `get$$name` |
//! | `#name` as the expression of a statement | `$$name($$)` |
//! | `#name` for statements or members | `{$$name($$);}` |
//! | `#modifiers` | `@$$modifiers` |
//! | `#(`, `)*`, and a `;` after statements or members | a space |

use jfront_diagnostics::Diagnostic;
use jfront_parser::{ParseOptions, Parsed, Position};
use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::Tree;

use super::error::{TemplateError, make_error};
use super::substitutions::{Substitution, SubstitutionKind, find_substitutions};
use crate::tokens::scan_token;

/// Replaces `#` and `##` in the generated Java, where it is part of an identifier.
pub(super) const PLACEHOLDER_MARKER: &str = "$$";

/// The text of a template, and the substitutions that turn it into Java.
#[derive(Debug)]
pub(super) struct PlaceholderSource {
    template: String,
    /// The offset of `template` in its file.
    file_offset: u32,
    /// The Java before and after the template, which encloses its elements in one call, block or class.
    wrapper: (&'static str, &'static str),
    substitutions: Vec<Substitution>,
}

impl PlaceholderSource {
    /// Parses the template `text[span]`. The spans of the returned tree refer to the generated Java.
    pub(super) fn parse(
        text: &str,
        span: Span,
        position: Position,
        placeholders: &[(&str, Position)],
    ) -> Result<(Self, Tree), TemplateError> {
        let (wrapper, parse_java): (_, fn(&ParseOptions, String) -> Parsed) = match position {
            Position::Expression => (("$(", "\n)"), ParseOptions::parse_expression),
            Position::Statement => (("{", "\n}"), ParseOptions::parse_statement),
            Position::Member => (("class $ {", "\n}"), ParseOptions::parse_member),
        };
        let substitutions = find_substitutions(&text[..span.end as usize], span.start, placeholders)?;
        let mut source = Self { template: text[span].to_owned(), file_offset: span.start, wrapper, substitutions };
        loop {
            let parsed = parse_java(&ParseOptions::default(), source.generate_java());
            let Some(error) = parsed.diagnostics().iter().find(|diagnostic| source.is_template_error(diagnostic))
            else {
                return Ok((source, parsed.into_tree()));
            };
            // Whether a placeholder is the expression of a statement is only known after parsing. If it is, the parser
            // reports `not.stmt` for the identifier, so substitute a call and parse again.
            let is_cause = |candidate: &&mut Substitution| {
                error.code == "not.stmt"
                    && candidate.kind == SubstitutionKind::Name
                    && candidate.java_span == error.span
            };
            match source.substitutions.iter_mut().find(is_cause) {
                Some(substitution) => substitution.kind = SubstitutionKind::Call,
                None => return Err(source.translate_syntax_error(error)),
            }
        }
    }

    /// Applies the substitutions, and sets the `java_span` of each.
    fn generate_java(&mut self) -> String {
        let (wrapper_start, wrapper_end) = self.wrapper;
        let (mut java, mut copied_end) = (wrapper_start.to_owned(), 0);
        for Substitution { kind, file_span, java_span } in &mut self.substitutions {
            let range = (file_span.start - self.file_offset) as usize..(file_span.end - self.file_offset) as usize;
            java.push_str(&self.template[copied_end..range.start]);
            copied_end = range.end;
            let (prefix, name) = split_placeholder(&self.template[range]);
            let replacement = match kind {
                SubstitutionKind::Name => format!("{prefix}{PLACEHOLDER_MARKER}{name}"),
                SubstitutionKind::Call => format!("{PLACEHOLDER_MARKER}{name}({PLACEHOLDER_MARKER})"),
                SubstitutionKind::Block => format!("{{{PLACEHOLDER_MARKER}{name}({PLACEHOLDER_MARKER});}}"),
                SubstitutionKind::Annotation => format!("@{PLACEHOLDER_MARKER}{name}"),
                SubstitutionKind::RepetitionStart | SubstitutionKind::RepetitionEnd | SubstitutionKind::Semicolon => {
                    String::new()
                }
            };
            // Without the space, `return#x` would become the single identifier `return$$x`.
            java.push(' ');
            *java_span = Span::new(java.len() as u32, (java.len() + replacement.len()) as u32);
            java.push_str(&replacement);
        }
        java + &self.template[copied_end..] + wrapper_end
    }

    /// Whether `diagnostic` is an error in the template itself. The block that replaces a member placeholder parses as
    /// an initializer, which is an error in an interface or a record, and must be ignored.
    fn is_template_error(&self, diagnostic: &Diagnostic) -> bool {
        let mut blocks = self.iter_substitutions(SubstitutionKind::Block);
        let is_generated_initializer = diagnostic.code.contains("initializer.not.allowed")
            && blocks.any(|block| block.java_span.start == diagnostic.span.start);
        diagnostic.is_error() && !is_generated_initializer
    }

    /// Rewrites `error`, which refers to the generated Java, in terms of the template.
    fn translate_syntax_error(&self, error: &Diagnostic) -> TemplateError {
        let message = error.message.replace(PLACEHOLDER_MARKER, "#");
        let message = match message.rsplit_once("found ").zip(self.describe_generated_token(error.span)) {
            Some(((expected, _), found)) => format!("this template is not valid Java: {expected}found {found}"),
            None => format!("this template is not valid Java: {message}"),
        };
        let default_help = "a template is Java in which each `#placeholder` represents one node of its kind";
        make_error(self.to_file_span(error.span), message, error.help.as_deref().unwrap_or(default_help))
    }

    /// If the unexpected token of an error at `java_span` is generated, describes what the template has there.
    fn describe_generated_token(&self, java_span: Span) -> Option<String> {
        // The error may be at the end of the previous token, before the source's space and the generated one.
        let token_starts = java_span.start..=java_span.end + 2;
        let mut blocks = self.iter_substitutions(SubstitutionKind::Block);
        if let Some(block) = blocks.find(|block| token_starts.contains(&block.java_span.start)) {
            return Some(format!("the statement or member placeholder `{}`", self.get_text(block.file_span)));
        }
        let next_token = scan_token(&self.template, self.to_file_span(java_span).start - self.file_offset);
        (next_token.kind == TokenKind::Eof).then(|| "the end of the template".to_owned())
    }

    /// Converts a span in the generated Java to a span in the template's file.
    pub(super) fn to_file_span(&self, java_span: Span) -> Span {
        let start = self.to_file_offset(java_span.start, |span| span.start);
        Span::new(start, self.to_file_offset(java_span.end, |span| span.end).max(start))
    }

    /// An offset inside a replacement maps to the bound of the replaced span that `select_bound` returns.
    fn to_file_offset(&self, java_offset: u32, select_bound: fn(Span) -> u32) -> u32 {
        let started_count = self.substitutions.partition_point(|candidate| candidate.java_span.start <= java_offset);
        let file_offset = match self.substitutions[..started_count].last() {
            Some(enclosing) if java_offset < enclosing.java_span.end => select_bound(enclosing.file_span),
            Some(previous) => previous.file_span.end + (java_offset - previous.java_span.end),
            None => self.file_offset + java_offset.saturating_sub(self.wrapper.0.len() as u32),
        };
        file_offset.min(self.file_offset + self.template.len() as u32)
    }

    /// Returns the first line of the template text that corresponds to `java_span`.
    pub(super) fn get_first_line(&self, java_span: Span) -> &str {
        self.get_text(self.to_file_span(java_span)).lines().next().unwrap_or_default()
    }

    fn get_text(&self, file_span: Span) -> &str {
        &self.template.as_str()[Span::new(file_span.start - self.file_offset, file_span.end - self.file_offset)]
    }

    /// Finds the file span of the first occurrence of the placeholder `name`.
    pub(super) fn find_span(&self, name: &str) -> Option<Span> {
        let mut spans = self.substitutions.iter().map(|substitution| substitution.file_span);
        spans.find(|&span| split_placeholder(self.get_text(span)).1 == name)
    }

    /// Yields the Java span and the file span of each `#( ... )*`.
    pub(super) fn iter_repetition_spans(&self) -> impl Iterator<Item = (Span, Span)> {
        self.iter_substitutions(SubstitutionKind::RepetitionStart)
            .zip(self.iter_substitutions(SubstitutionKind::RepetitionEnd))
            .map(|(start, end)| (start.java_span.cover(end.java_span), start.file_span.cover(end.file_span)))
    }

    fn iter_substitutions(&self, kind: SubstitutionKind) -> impl Iterator<Item = &Substitution> {
        self.substitutions.iter().filter(move |substitution| substitution.kind == kind)
    }
}

/// Splits `prefix##name` or `#name` into its prefix and name. Both are empty if `text` has no `#`.
fn split_placeholder(text: &str) -> (&str, &str) {
    text.split_once('#').map_or_default(|(prefix, name)| (prefix, name.trim_prefix('#')))
}
