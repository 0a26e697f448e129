//! Scans a template for the syntax that is not Java: placeholders and repetition delimiters.

use jfront_parser::Position;
use jfront_reader::Span;
use jfront_scanner::TokenKind;

use super::error::{TemplateError, make_error};
use crate::tokens::{is_word, scan_token};

/// The name of the built-in placeholder `#labels:`.
pub(super) const LABELS_PLACEHOLDER: &str = "labels";
/// The name of the built-in placeholder `#modifiers`.
pub(super) const MODIFIERS_PLACEHOLDER: &str = "modifiers";

/// Bounds the parse time, because the template may be parsed once more for each placeholder.
const MAX_PLACEHOLDERS: usize = 1000;

/// A range of a template that is replaced before the template is parsed as Java.
#[derive(Clone, Copy, Debug)]
pub(super) struct Substitution {
    pub(super) kind: SubstitutionKind,
    /// The replaced range in the file that contains the template.
    pub(super) file_span: Span,
    /// The range of the replacement in the generated Java. It is empty until that is generated.
    pub(super) java_span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SubstitutionKind {
    /// A placeholder that is replaced by an identifier.
    Name,
    /// A placeholder that is the expression of an expression statement, and is replaced by a method call.
    Call,
    /// A placeholder for statements or members, which is replaced by a block.
    Block,
    /// `#modifiers`, which is replaced by an annotation.
    Annotation,
    /// `#(`
    RepetitionStart,
    /// `)*`
    RepetitionEnd,
    /// The optional `;` after a `Block` placeholder. It is removed because an empty statement could be unreachable, or
    /// separate an `if` from its `else`.
    Semicolon,
}

/// Finds the substitutions in `text[offset..]`, in source order.
pub(super) fn find_substitutions(
    text: &str,
    mut offset: u32,
    placeholders: &[(&str, Position)],
) -> Result<Vec<Substitution>, TemplateError> {
    let mut substitutions = Vec::new();
    // Inside a repetition: the span of its `#(`, and the nesting depth of the parentheses within it.
    let mut open_repetition = None::<(Span, usize)>;
    let (mut is_after_arrow, mut is_after_statement) = (false, false);
    while substitutions.len() <= MAX_PLACEHOLDERS {
        let token = scan_token(text, offset);
        let (from_token, after_token) = (&text[token.span.start as usize..], &text[token.span.end as usize..]);
        let delimiter_span = Span::new(token.span.start, token.span.start + "#(".len() as u32);
        let (span, kind) = match (token.kind, open_repetition) {
            (TokenKind::Eof, None) => return Ok(substitutions),
            (TokenKind::Semi, _) if is_after_statement => (token.span, Some(SubstitutionKind::Semicolon)),
            (TokenKind::RParen, Some((_, 0))) if after_token.starts_with('*') => {
                (delimiter_span, Some(SubstitutionKind::RepetitionEnd))
            }
            (TokenKind::Eof, Some((opening, _))) | (TokenKind::RParen, Some((opening, 0))) => {
                return Err(make_error(opening, "this repetition does not end with `)*`", "write `#( element )*`"));
            }
            (_, Some(_)) if from_token.starts_with("#(") => {
                let help = "build the inner list in a separate rule";
                return Err(make_error(delimiter_span, "repetitions cannot be nested", help));
            }
            (_, None) if from_token.starts_with("#(") => (delimiter_span, Some(SubstitutionKind::RepetitionStart)),
            _ if from_token.starts_with('#') => scan_placeholder(text, token.span, placeholders)?,
            _ if is_word(token) && after_token.starts_with("##") => {
                scan_placeholder(text, Span::new(token.span.start, token.span.end + "##".len() as u32), placeholders)?
            }
            _ => (token.span, None),
        };
        open_repetition = match (kind, open_repetition) {
            (Some(SubstitutionKind::RepetitionStart), _) => Some((span, 0)),
            (Some(SubstitutionKind::RepetitionEnd), _) => None,
            (_, Some((opening, depth))) if token.kind == TokenKind::LParen => Some((opening, depth + 1)),
            (_, Some((opening, depth))) if token.kind == TokenKind::RParen => Some((opening, depth - 1)),
            _ => open_repetition,
        };
        substitutions.extend(kind.map(|kind| Substitution { kind, file_span: span, java_span: Span::empty(0) }));
        // A `;` after a lambda body terminates the enclosing statement, so it must be kept.
        is_after_statement = kind == Some(SubstitutionKind::Block) && !is_after_arrow;
        (offset, is_after_arrow) = (span.end, token.kind == TokenKind::Arrow);
    }
    let message = format!("a template can have at most {MAX_PLACEHOLDERS} placeholders");
    Err(make_error(Span::empty(offset), message, "split it into rules"))
}

/// Scans the placeholder whose `#` or `prefix##` is at `sigil`. Returns its whole span and its kind.
fn scan_placeholder(
    text: &str,
    sigil: Span,
    placeholders: &[(&str, Position)],
) -> Result<(Span, Option<SubstitutionKind>), TemplateError> {
    let name_token = scan_token(text, sigil.end);
    if !is_word(name_token) || name_token.span.start != sigil.end {
        let message = "expected a placeholder name directly after `#`";
        return Err(make_error(sigil, message, "write `#name` or `#( element )*`"));
    }
    let (span, name, has_prefix) = (sigil.cover(name_token.span), &text[name_token.span], text[sigil].ends_with("##"));
    let kind = match placeholders.iter().find(|(declared_name, _)| *declared_name == name) {
        Some((_, Position::Expression)) => SubstitutionKind::Name,
        Some(_) if has_prefix => {
            let help = format!("the item with the label `{name}` must be an `Identifier`");
            return Err(make_error(span, "only an identifier placeholder can have a prefix", help));
        }
        Some(_) => SubstitutionKind::Block,
        None if name == LABELS_PLACEHOLDER && scan_token(text, span.end).kind == TokenKind::Colon && !has_prefix => {
            SubstitutionKind::Name
        }
        None if name == MODIFIERS_PLACEHOLDER && !has_prefix => SubstitutionKind::Annotation,
        None => {
            let declared: Vec<_> =
                placeholders.iter().map(|(declared_name, _)| format!("`#{declared_name}`")).collect();
            let declared = if declared.is_empty() { "none".to_owned() } else { declared.join(", ") };
            let help =
                format!("declare it by labeling an item, as in `{name}:item`; declared placeholders: {declared}");
            return Err(make_error(span, format!("unknown placeholder `#{name}`"), help));
        }
    };
    Ok((span, Some(kind)))
}
