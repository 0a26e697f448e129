//! Types that only the other jfront crates use. They are not part of the public API and can change in any release.

use std::marker::PhantomData;

/// A field value in its stored form: one 32-bit slot and, for some types, the node's 16-bit payload. An absent field
/// is 0 in both.
pub trait Slot: Copy {
    /// Returns the value to store in the field's slot.
    fn to_slot(self) -> u32;

    /// Returns the value to store in the node's payload.
    fn to_payload(self) -> u16 {
        0
    }
}

impl<T: Slot> Slot for Option<T> {
    #[inline]
    fn to_slot(self) -> u32 {
        self.map_or(0, T::to_slot)
    }

    #[inline]
    fn to_payload(self) -> u16 {
        self.map_or(0, T::to_payload)
    }
}

/// A list under construction. Open lists form a stack: only the most recently opened one can be extended or closed.
#[derive(Debug)]
#[must_use]
pub struct OpenList<T> {
    /// The index of the list's first item in `TreeMaker::open_list_items`.
    pub(crate) start_index: usize,
    pub(crate) item_type: PhantomData<T>,
}

/// A length of the node arena. Two checkpoints delimit the nodes allocated between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Checkpoint(pub(crate) u32);
