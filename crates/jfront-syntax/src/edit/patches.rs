//! Text-level patches, and their application to the source.

use std::cmp::Reverse;

use jfront_reader::{CodePoint, HORIZONTAL_WHITE_SPACE, Span};

use super::layout::{
    NEWLINE_CHARS, get_line_terminator, is_first_on_line, is_last_on_line, skip_spaces_backward, skip_spaces_forward,
};

/// The lowest rank. The insertion goes outside all others at its offset.
pub(super) const OUTERMOST_RANK: usize = 0;

/// The highest rank. The insertion goes inside all others at its offset.
pub(super) const INNERMOST_RANK: usize = usize::MAX;

/// An unordered set of patches.
///
/// Insertions at the same offset are ordered by *rank*, the preorder index of the node that they are attached to. A
/// node has a greater rank than its ancestors.
#[derive(Default)]
pub(super) struct Patches(Vec<Patch>);

struct Patch {
    span: Span,
    order: PatchOrder,
    /// `None` deletes `span` together with the adjacent whitespace that becomes redundant.
    replacement: Option<String>,
}

/// The sort key for patches at the same offset.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PatchOrder {
    /// An insertion after a node of this rank. Inner nodes sort first.
    After(Reverse<usize>),
    /// An insertion before a node of this rank. Outer nodes sort first.
    Before(usize),
    Replace,
}

impl Patches {
    pub(super) fn replace_span(&mut self, span: Span, text: impl Into<String>) {
        self.0.push(Patch { span, order: PatchOrder::Replace, replacement: Some(text.into()) });
    }

    /// Deletes `span`, and the adjacent whitespace that becomes redundant.
    pub(super) fn delete_span(&mut self, span: Span) {
        self.0.push(Patch { span, order: PatchOrder::Replace, replacement: None });
    }

    /// Inserts `text` before the node of `rank` that starts at `offset`.
    pub(super) fn insert_before(&mut self, offset: u32, rank: usize, text: impl Into<String>) {
        let order = PatchOrder::Before(rank);
        self.0.push(Patch { span: Span::empty(offset), order, replacement: Some(text.into()) });
    }

    /// Inserts `text` after the node of `rank` that ends at `offset`.
    pub(super) fn insert_after(&mut self, offset: u32, rank: usize, text: impl Into<String>) {
        let order = PatchOrder::After(Reverse(rank));
        self.0.push(Patch { span: Span::empty(offset), order, replacement: Some(text.into()) });
    }

    /// Returns the patched `text`, and the disjoint replacements that produce it.
    pub(super) fn apply_to(self, text: &str) -> (String, Vec<(Span, String)>) {
        let mut replacements = self.into_replacements(text);
        let (mut output, mut copied_end) = (String::with_capacity(text.len()), 0);
        for (span, replacement) in &mut replacements {
            output.push_str(&text[Span::new(copied_end, span.start)]);
            let (previous_char, next_char) = (output.chars().next_back(), text[span.end as usize..].chars().next());
            if needs_space_between(previous_char, replacement.chars().next().or(next_char)) {
                replacement.insert(0, ' ');
            }
            if needs_space_between(replacement.chars().next_back(), next_char) {
                replacement.push(' ');
            }
            output.push_str(replacement);
            copied_end = span.end;
        }
        output.push_str(&text[copied_end as usize..]);
        replacements.retain(|(span, replacement)| text[*span] != **replacement);
        (output, replacements)
    }

    /// Sorts the patches, and merges adjacent or overlapping ones into disjoint replacements.
    fn into_replacements(mut self, text: &str) -> Vec<(Span, String)> {
        self.0.sort_by_key(|patch| (patch.span.start, patch.order, patch.span.end));
        // First merge deletions that only whitespace separates, so that their surrounding whitespace is trimmed once.
        self.0.dedup_by(|patch, previous| {
            let can_merge = previous.replacement.is_none()
                && patch.replacement.is_none()
                && text
                    .get(previous.span.end as usize..patch.span.start as usize)
                    .is_none_or(|gap| gap.trim_ascii().is_empty());
            if can_merge {
                previous.span = previous.span.cover(patch.span);
            }
            can_merge
        });
        let mut replacements: Vec<(Span, String)> = Vec::new();
        for (index, patch) in self.0.iter().enumerate() {
            let previous_end = replacements.last().map_or(0, |(span, _)| span.end);
            let next_start = self.0.get(index + 1).map_or(text.len() as u32, |next| next.span.start);
            let bounds = Span::new(previous_end, next_start.max(previous_end));
            let (span, replacement) = match &patch.replacement {
                Some(replacement) => (patch.span, replacement.as_str()),
                None => (extend_over_whitespace(text, patch.span, bounds), ""),
            };
            match replacements.last_mut() {
                Some((merged_span, merged_text)) if span.start <= merged_span.end => {
                    if needs_space_between(merged_text.chars().next_back(), replacement.chars().next()) {
                        merged_text.push(' ');
                    }
                    merged_text.push_str(replacement);
                    *merged_span = merged_span.cover(span);
                }
                _ => replacements.push((span, replacement.to_owned())),
            }
        }
        replacements
    }
}

/// Extends the deleted `span` over the whitespace that its deletion makes redundant. Returns `span` unchanged if the
/// result would exceed `bounds`, the range between the adjacent patches.
fn extend_over_whitespace(text: &str, span: Span, bounds: Span) -> Span {
    let (start, end) = (skip_spaces_backward(text, span.start), skip_spaces_forward(text, span.end));
    let (prefix, suffix) = (&text[..span.start as usize], &text[end as usize..]);
    let extended = match (is_first_on_line(text, span.start), is_last_on_line(text, span.end)) {
        (true, true) => extend_over_line_terminators(text, Span::new(start, end)),
        (true, false) => Span::new(span.start, end),
        (false, true) => Span::new(start, end),
        _ if suffix.starts_with([';', ',', ')', '>', ':']) => Span::new(start, end),
        _ if prefix.ends_with(HORIZONTAL_WHITE_SPACE) || prefix.ends_with(['(', '<', '{', '.']) => {
            Span::new(span.start, end)
        }
        _ => span,
    };
    if bounds.contains_span(extended) { extended } else { span }
}

/// Extends the deleted `lines` over their last line terminator. Also includes a following empty line if it would
/// end up after another empty line, after `{` or at the start of the file.
fn extend_over_line_terminators(text: &str, lines: Span) -> Span {
    let skip_terminator = |offset| offset + get_line_terminator(text, offset).len() as u32;
    let end = skip_terminator(lines.end);
    let prefix = &text[..lines.start as usize];
    let prefix = prefix.strip_suffix("\r\n").unwrap_or_else(|| prefix.trim_suffix(NEWLINE_CHARS));
    let is_empty_line_redundant = prefix.is_empty() || prefix.ends_with(NEWLINE_CHARS) || prefix.ends_with('{');
    Span::new(lines.start, if is_empty_line_redundant { skip_terminator(end) } else { end })
}

/// Returns whether `left` and `right`, which belong to different tokens, would lex as one token or start a comment
/// if they were adjacent.
fn needs_space_between(left: Option<char>, right: Option<char>) -> bool {
    let is_word_char = |c: char| c != '\u{FEFF}' && (c == '\\' || CodePoint::from(c).is_identifier_part());
    left.zip(right).is_some_and(|(left, right)| {
        is_word_char(left) && is_word_char(right)
            || matches!((left, right), ('+', '+') | ('-', '-') | ('/', '/' | '*') | (':', ':') | ('"', '"'))
    })
}
