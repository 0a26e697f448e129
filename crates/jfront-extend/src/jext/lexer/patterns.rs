//! The regular expressions of an extension's literals, tokens and `skip` declarations.

use jfront_reader::Span;
use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Hir, HirKind};

use crate::jext::error::{GrammarError, make_error};
use crate::jext::grammar::{Grammar, Symbol, TerminalKind};
use crate::jext::syntax::File;

/// Matches Java's white space and comments. It applies if the file has no `skip` declaration.
const DEFAULT_SKIP_REGEX: &str = r"[ \t\f\n]+|//.*|/\*([^*]|\*+[^*/])*\*+/";
const MAX_REGEX_DEPTH: u32 = 50;

pub(crate) struct Pattern {
    /// `None` for a `skip` pattern.
    pub(crate) terminal: Option<usize>,
    pub(crate) regex: String,
    /// The span of the literal or the regular expression in the `.jext` file.
    pub(super) span: Span,
}

/// Collects the patterns from the highest priority to the lowest: the literals, then the declarations in source order.
pub(super) fn collect_patterns(file: &File, grammar: &Grammar, text: &str) -> Vec<Pattern> {
    let literals = grammar.terminals.iter().enumerate().filter(|(_, terminal)| terminal.kind == TerminalKind::Literal);
    let literal_patterns = literals.map(|(index, literal)| Pattern {
        terminal: Some(index),
        regex: regex_syntax::escape(&literal.text),
        span: literal.span,
    });
    let declared_patterns = file.token_declarations.iter().map(|declaration| {
        let terminal = match declaration.name_and_type.and_then(|(name, _)| grammar.find_symbol(&text[name])) {
            Some(Symbol::Terminal(terminal)) => Some(terminal),
            _ => None,
        };
        Pattern { terminal, regex: text[declaration.regex].to_owned(), span: declaration.regex }
    });
    let has_skip = file.token_declarations.iter().any(|declaration| declaration.name_and_type.is_none());
    let default_skip =
        (!has_skip).then(|| Pattern { terminal: None, regex: DEFAULT_SKIP_REGEX.to_owned(), span: Span::empty(0) });
    literal_patterns.chain(declared_patterns).chain(default_skip).collect()
}

impl Pattern {
    /// Parses the regular expression, and rejects the features that longest-match lexing does not support.
    pub(super) fn parse_regex(&self, ignores_case: bool) -> Result<Hir, GrammarError> {
        // The default pattern has no letters, and case-folding its negated classes would only slow down loading.
        let is_case_insensitive = ignores_case && self.regex != DEFAULT_SKIP_REGEX;
        let mut parser = ParserBuilder::new().case_insensitive(is_case_insensitive).nest_limit(MAX_REGEX_DEPTH).build();
        let regex = parser.parse(&self.regex).map_err(|error| self.translate_regex_error(&error))?;
        if !regex.properties().look_set().is_empty() {
            let help = "a token ends with its longest match; write `\\^` and `\\$` to match those characters";
            return Err(make_error(self.span, "a token cannot have `^`, `$` or `\\b`", help));
        }
        if has_lazy_repetition(&regex) {
            let help = "a token is always the longest match; exclude the closing character, as in `\"[^\"]*\"`";
            return Err(make_error(self.span, "a token cannot have a lazy repetition such as `*?`", help));
        }
        Ok(regex)
    }

    fn translate_regex_error(&self, error: &regex_syntax::Error) -> GrammarError {
        let to_file_span = |regex_span: &regex_syntax::ast::Span| {
            Span::new(self.span.start + regex_span.start.offset as u32, self.span.start + regex_span.end.offset as u32)
        };
        let (cause, span) = match error {
            regex_syntax::Error::Parse(error) => (error.kind().to_string(), to_file_span(error.span())),
            regex_syntax::Error::Translate(error) => (error.kind().to_string(), to_file_span(error.span())),
            _ => (error.to_string(), self.span),
        };
        let help = "escape any of `\\ . + * ? ( ) | [ ] { } ^ $ /` with a backslash to match it literally";
        make_error(span, format!("invalid regular expression: {cause}"), help)
    }
}

fn has_lazy_repetition(regex: &Hir) -> bool {
    matches!(regex.kind(), HirKind::Repetition(repetition) if !repetition.greedy)
        || regex.kind().subs().iter().any(has_lazy_repetition)
}
