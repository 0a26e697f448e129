//! Offset translation between a derived text and its original.

/// A bidirectional offset map for a derived text that is a concatenation of segments of an original text.
#[derive(Default)]
pub(crate) struct OffsetMap {
    /// In ascending order. The first segment starts at derived offset 0.
    segments: Vec<Segment>,
}

#[derive(Clone, Copy)]
struct Segment {
    derived_start: u32,
    original_start: u32,
}

impl Segment {
    fn to_original(self, derived_offset: usize) -> usize {
        self.original_start as usize + derived_offset - self.derived_start as usize
    }

    fn to_derived(self, original_offset: usize) -> usize {
        self.derived_start as usize + original_offset - self.original_start as usize
    }
}

impl OffsetMap {
    pub(crate) fn with_capacity(segment_count: usize) -> Self {
        Self { segments: Vec::with_capacity(segment_count) }
    }

    pub(crate) fn add_segment(&mut self, derived_start: usize, original_start: usize) {
        self.segments.push(Segment { derived_start: derived_start as u32, original_start: original_start as u32 });
    }

    /// Maps `derived_offset` to `original_offset`, adding a segment only if the last one does not already do so.
    pub(crate) fn add_mapping(&mut self, derived_offset: usize, original_offset: usize) {
        if self.segments.last().is_none_or(|last| last.to_original(derived_offset) != original_offset) {
            self.add_segment(derived_offset, original_offset);
        }
    }

    /// An offset on the boundary of two segments maps to the start of the second.
    pub(crate) fn to_original(&self, derived_offset: usize) -> usize {
        let next_index = self.segments.partition_point(|segment| segment.derived_start as usize <= derived_offset);
        self.segments[next_index - 1].to_original(derived_offset)
    }

    /// The inverse of [`to_original`](Self::to_original).
    pub(crate) fn to_derived(&self, original_offset: usize) -> usize {
        let next_index = self.segments.partition_point(|segment| segment.original_start as usize <= original_offset);
        self.segments[next_index - 1].to_derived(original_offset)
    }
}
