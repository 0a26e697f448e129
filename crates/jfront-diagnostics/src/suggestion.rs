//! The text edits that fix an error.

use jfront_reader::Span;

/// The replacement of one span of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextEdit {
    /// The span to replace, which is empty for an insertion.
    pub span: Span,
    /// The new text, which is empty for a deletion.
    pub replacement: String,
}

/// One or more edits to the file of a diagnostic that together fix it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// Non-empty, sorted by span, and disjoint.
    edits: Vec<TextEdit>,
}

impl Suggestion {
    pub(crate) fn new(edit: TextEdit) -> Self {
        Self { edits: vec![edit] }
    }

    /// Insertions at the same offset keep the order in which they were added.
    pub(crate) fn add_edit(&mut self, edit: TextEdit) {
        let overlaps = |other: &TextEdit| other.span.start < edit.span.end && edit.span.start < other.span.end;
        assert!(!self.edits.iter().any(overlaps), "the edit at {:?} overlaps another edit", edit.span);
        self.edits.insert(self.edits.partition_point(|other| other.span <= edit.span), edit);
    }

    /// The edits in source order. They do not overlap.
    pub fn edits(&self) -> &[TextEdit] {
        &self.edits
    }

    /// Returns the single edit to `text` that has the effect of all edits.
    pub fn merge_edits(&self, text: &str) -> TextEdit {
        let mut merged = TextEdit { span: Span::empty(self.edits[0].span.start), replacement: String::new() };
        for edit in &self.edits {
            merged.replacement.push_str(&text[Span::new(merged.span.end, edit.span.start)]);
            merged.replacement.push_str(&edit.replacement);
            merged.span.end = edit.span.end;
        }
        merged
    }
}
