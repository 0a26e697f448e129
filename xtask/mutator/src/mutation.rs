//! One mutation, and the mapping of offsets from the original text to the mutant.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// The operation that a [`Mutation`] performs.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum MutationKind {
    /// Deletes a token.
    Delete,
    /// Inserts a token before another.
    Insert,
    /// Replaces a token with a different one.
    Replace,
    /// Deletes everything from an offset to the end of the text.
    Truncate,
}

/// The replacement of one byte range of a text.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Mutation {
    /// The operation.
    pub kind: MutationKind,
    /// The replaced byte range of the original text.
    pub range: Range<usize>,
    /// The deleted or replaced token, for display. Empty for other kinds.
    removed_token: String,
    replacement: String,
}

impl Mutation {
    /// Creates a mutation that replaces `range` with `replacement`. `removed_token` is used only for display.
    pub fn new(kind: MutationKind, range: Range<usize>, removed_token: &str, replacement: &str) -> Self {
        Self { kind, range, removed_token: removed_token.to_owned(), replacement: replacement.to_owned() }
    }

    /// Returns the mutant of `text`.
    pub fn apply_to(&self, text: &str) -> String {
        [&text[..self.range.start], &self.replacement, &text[self.range.end..]].concat()
    }

    /// Whether the mutation changes the text in `span`. An insertion at `span.start` counts, since the inserted token
    /// can be a modifier of the declaration in `span`.
    pub fn affects_span(&self, span: &Range<usize>) -> bool {
        self.range.start < span.end && span.start < self.range.end.max(self.range.start + 1)
    }

    /// Maps `offset` from the original text to the mutant.
    pub fn map_offset(&self, offset: usize) -> usize {
        if offset <= self.range.start {
            offset
        } else {
            offset.max(self.range.end) - self.range.len() + self.replacement.len()
        }
    }

    /// Maps `span`, which the mutation must not affect, from the original text to the mutant.
    pub fn map_span(&self, span: &Range<usize>) -> Range<usize> {
        let start = self.map_offset(span.start);
        start..start + span.len()
    }

    /// Returns this mutation with its range mapped to the mutant that `earlier` produces.
    pub fn rebase_onto(&self, earlier: &Self) -> Self {
        Self { range: earlier.map_span(&self.range), ..self.clone() }
    }
}

impl fmt::Display for Mutation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [removed, inserted] = [&self.removed_token, self.replacement.trim()].map(|token| format!("{token:?}"));
        match self.kind {
            MutationKind::Delete => write!(formatter, "delete {removed:.30}"),
            MutationKind::Insert => write!(formatter, "insert {inserted:.30}"),
            MutationKind::Replace => write!(formatter, "replace {removed:.30} with {inserted:.30}"),
            MutationKind::Truncate => write!(formatter, "truncate"),
        }
    }
}
