//! One repair of an unmatched brace, and its diagnostic.

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::{CompactToken, TokenKind};

/// Either inserts the brace that matches `unmatched_brace`, or deletes `unmatched_brace`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Repair {
    pub(super) unmatched_brace: CompactToken,
    /// The end offset of the token after which the matching brace is inserted, or `None` for a deletion.
    pub(super) insertion_offset: Option<u32>,
    /// The lines around `unmatched_brace` and around `insertion_offset`. An error in them is attributed to the brace.
    pub(super) affected_spans: [Span; 2],
}

impl Repair {
    /// Whether `error` is close enough to the repair to be attributed to the unmatched brace.
    pub(super) fn is_near(self, error: &Diagnostic) -> bool {
        self.affected_spans.iter().any(|span| span.contains_span(Span::empty(error.pos)))
    }

    /// The error to report if the parser reported none near the repair.
    pub(super) fn make_error(self) -> Diagnostic {
        match (self.insertion_offset, self.unmatched_brace.kind) {
            (Some(offset), TokenKind::LBrace) => Diagnostic::error("expected", Span::empty(offset), "expected `}`"),
            (Some(offset), _) => Diagnostic::error("expected", Span::empty(offset), "expected `{`"),
            (None, _) => Diagnostic::error("expected", self.unmatched_brace.span, "this brace is unmatched"),
        }
    }

    /// Suggests the repair in `error`, and labels the unmatched brace instead of the one that counting would select.
    pub(super) fn annotate_error(self, mut error: Diagnostic) -> Diagnostic {
        let (label, matching_brace) = match self.unmatched_brace.kind {
            TokenKind::LBrace => ("the indentation suggests that this is not closed", "}"),
            _ => ("the indentation suggests that this is unmatched", "{"),
        };
        error.labels.clear();
        let error = error.with_label(self.unmatched_brace.span, label);
        match self.insertion_offset {
            Some(offset) => error.with_suggestion(Span::empty(offset), format!(" {matching_brace}")),
            None => error.with_suggestion(self.unmatched_brace.span, ""),
        }
    }
}
