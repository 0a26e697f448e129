//! Detects overlapping edits.

use std::collections::{BTreeMap, BTreeSet};

use jfront_reader::Span;

/// The source ranges that the accepted edits rewrite or depend on.
#[derive(Default)]
pub(super) struct EditedRanges {
    /// The disjoint spans that are rewritten, as a map from start offset to end offset.
    rewritten: BTreeMap<u32, u32>,
    /// The insertion points: nodes with an insertion before or after them, and replaced empty modifiers. An edit may
    /// rewrite exactly such a node, but not a span that strictly encloses it.
    anchors: BTreeSet<Span>,
}

/// A conflict between the span that a new edit requests and the span of an existing edit.
pub(super) struct Overlap {
    pub(super) requested: Span,
    pub(super) existing: Span,
}

impl EditedRanges {
    /// Reserves all of `spans`, or none if one overlaps an existing edit. An empty span becomes an anchor.
    pub(super) fn reserve_spans(&mut self, spans: &[Span]) -> Result<(), Overlap> {
        for &requested in spans {
            if let Some(existing) = self.find_overlap(requested) {
                return Err(Overlap { requested, existing });
            }
        }
        for &span in spans {
            if span.is_empty() {
                self.add_anchor(span);
            } else {
                self.rewritten.insert(span.start, span.end);
            }
        }
        Ok(())
    }

    /// Returns a rewritten span that intersects `span`, or an anchor that rewriting `span` would invalidate.
    fn find_overlap(&self, span: Span) -> Option<Span> {
        let rewritten = self.find_last_rewritten_before(span.end).filter(|rewritten| rewritten.end > span.start);
        let mut anchors = self.anchors.range(Span::empty(span.start)..=Span::empty(span.end)).copied();
        let is_invalidated = |&anchor: &Span| {
            if span.is_empty() {
                anchor == span
            } else {
                span.contains_span(anchor) && anchor != span && span.contains(anchor.start)
            }
        };
        rewritten.or_else(|| anchors.find(is_invalidated))
    }

    /// Returns an error if a rewritten span strictly encloses `anchor`.
    pub(super) fn check_anchor(&self, anchor: Span) -> Result<(), Overlap> {
        match self.find_last_rewritten_before(anchor.start + 1) {
            Some(existing) if existing.contains_span(anchor) && existing != anchor => {
                Err(Overlap { requested: anchor, existing })
            }
            _ => Ok(()),
        }
    }

    pub(super) fn add_anchor(&mut self, anchor: Span) {
        self.anchors.insert(anchor);
    }

    /// Returns the last rewritten span that starts before `offset`.
    fn find_last_rewritten_before(&self, offset: u32) -> Option<Span> {
        self.rewritten.range(..offset).next_back().map(|(&start, &end)| Span::new(start, end))
    }
}
