//! A bit set of byte offsets with a constant-time rank query.

const BLOCK_BITS: usize = u64::BITS as usize;

/// An immutable set of offsets into a text.
pub(crate) struct OffsetSet {
    blocks: Box<[Block]>,
}

/// [`BLOCK_BITS`] consecutive offsets.
#[derive(Clone, Copy, Default)]
struct Block {
    /// Bit `i` is set if the block's offset `i` is in the set.
    bits: u64,
    /// The number of set bits in all preceding blocks.
    preceding_count: u32,
}

impl OffsetSet {
    /// Creates the set of `offsets`, none of which exceeds `max_offset`.
    pub(crate) fn new(max_offset: usize, offsets: impl Iterator<Item = usize>) -> Self {
        let mut blocks = vec![Block::default(); max_offset / BLOCK_BITS + 1].into_boxed_slice();
        offsets.for_each(|offset| blocks[offset / BLOCK_BITS].bits |= 1 << (offset % BLOCK_BITS));
        let mut total_count = 0;
        for block in &mut blocks {
            block.preceding_count = total_count;
            total_count += block.bits.count_ones();
        }
        Self { blocks }
    }

    /// Counts the elements that are less than `offset`, which is at most the `max_offset` of the set.
    #[inline]
    pub(crate) fn count_below(&self, offset: u32) -> u32 {
        let Block { bits, preceding_count } = self.blocks[offset as usize / BLOCK_BITS];
        preceding_count + (bits & !(u64::MAX << (offset as usize % BLOCK_BITS))).count_ones()
    }
}
