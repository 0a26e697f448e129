//! Maps offsets in desugared text to offsets in the original text.

/// A partition of the output into segments, in ascending order.
#[derive(Clone, Debug, Default)]
pub(super) struct SourceMap {
    segments: Vec<Segment>,
}

/// The output from `output_start` to the start of the next segment.
#[derive(Clone, Copy, Debug)]
struct Segment {
    output_start: usize,
    origin: Origin,
}

/// How the offsets of a segment map to the original text.
#[derive(Clone, Copy, Debug)]
pub(super) enum Origin {
    /// The segment is a copy of the original text that starts at this offset.
    Copied(u32),
    /// The segment is generated text, and all of it maps to this offset.
    Synthetic(u32),
}

impl SourceMap {
    /// Starts a segment at the current end of `output`.
    pub(super) fn start_segment(&mut self, origin: Origin, output: &str) {
        self.segments.push(Segment { output_start: output.len(), origin });
    }

    pub(super) fn to_original_offset(&self, output_offset: u32) -> u32 {
        let started_count = self.segments.partition_point(|segment| segment.output_start <= output_offset as usize);
        self.segments[..started_count].last().map_or(output_offset, |segment| match segment.origin {
            Origin::Copied(original_start) => original_start + (output_offset - segment.output_start as u32),
            Origin::Synthetic(original_offset) => original_offset,
        })
    }
}
