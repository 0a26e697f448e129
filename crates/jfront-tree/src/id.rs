//! Ids of nodes, lists, names and literal values. An id refers to data in a tree without borrowing the tree.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::num::NonZeroU32;

use jfront_scanner::TokenKind;

use crate::internal::Slot;
use crate::storage::ArenaIndex;

/// The id of a node of the kind or group `K`. It is valid only for the tree that contains the node.
pub struct Id<K> {
    /// The arena index plus one, so that `Option<Id<K>>` is also 4 bytes. The top bit is [`SHARED_BIT`].
    raw: NonZeroU32,
    kind: PhantomData<fn() -> K>,
}

const SHARED_BIT: u32 = 1 << 31;

impl<K> Id<K> {
    /// Returns this id marked as shared, for a repeated occurrence of the node. In the finished tree, that occurrence is
    /// a [copy](crate::Node::is_copy) that default walks skip.
    #[inline]
    pub fn shared(self) -> Self {
        Self { raw: self.raw | SHARED_BIT, ..self }
    }

    #[inline]
    pub(crate) fn is_shared(self) -> bool {
        self.raw.get() & SHARED_BIT != 0
    }

    #[inline]
    pub(crate) fn from_arena_index(index: ArenaIndex) -> Self {
        Self { raw: NonZeroU32::MIN.saturating_add(index.into_raw().into_u32()), kind: PhantomData }
    }

    #[inline]
    pub(crate) fn to_arena_index(self) -> ArenaIndex {
        ArenaIndex::from_raw(((self.raw.get() & !SHARED_BIT) - 1).into())
    }

    /// Decodes a child slot. Returns `None` if `slot` is 0, which encodes an absent child.
    #[inline]
    pub(crate) fn from_slot(slot: u32) -> Option<Self> {
        Some(Self { raw: NonZeroU32::new(slot)?, kind: PhantomData })
    }

    /// Changes the kind parameter to `Target` without checking the node's kind.
    #[inline]
    pub(crate) fn cast_unchecked<Target>(self) -> Id<Target> {
        Id { raw: self.raw, kind: PhantomData }
    }
}

/// Implements `From<$member>` for `$group`, for each `$member` id type.
macro_rules! impl_upcasts {
    ($($member:ty),* => $group:ty) => {$(
        impl From<$member> for $group {
            #[inline]
            fn from(id: $member) -> Self {
                id.cast_unchecked()
            }
        }
    )*};
}
pub(crate) use impl_upcasts;

impl<K> Slot for Id<K> {
    #[inline]
    fn to_slot(self) -> u32 {
        self.raw.get()
    }
}

impl<K> Clone for Id<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for Id<K> {}

impl<K> PartialEq for Id<K> {
    fn eq(&self, other: &Self) -> bool {
        self.to_arena_index() == other.to_arena_index()
    }
}

impl<K> Eq for Id<K> {}

impl<K> Hash for Id<K> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_arena_index().hash(state);
    }
}

impl<K> fmt::Debug for Id<K> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Id({})", self.to_arena_index().into_raw())
    }
}

/// The id of a list whose items are ids of type `T`. [`TreeMaker::list`](crate::TreeMaker::list) creates one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListId<T> {
    /// The index in `Tree::slots` of the list's length, which the items follow.
    slot_index: u32,
    item_type: PhantomData<T>,
}

/// The first two slots of every tree: the lengths of the absent list (index 0) and of [`ListId::EMPTY`] (index 1).
pub(crate) const RESERVED_SLOTS: [u32; 2] = [0, 0];

impl<T> ListId<T> {
    /// The empty list.
    pub const EMPTY: Self = Self::from_slot(1);

    /// Returns whether the list has no items.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.slot_index == Self::EMPTY.slot_index
    }

    #[inline]
    pub(crate) const fn from_slot(slot_index: u32) -> Self {
        Self { slot_index, item_type: PhantomData }
    }
}

impl<T: Copy> Slot for ListId<T> {
    #[inline]
    fn to_slot(self) -> u32 {
        self.slot_index
    }
}

/// The id of a name. [`TreeMaker::name`](crate::TreeMaker::name) creates one.
#[derive(Clone, Copy, Debug)]
pub struct NameId {
    /// The name's source offset or, if `len` is 0, its index in `Tree::synthetic_names` plus one.
    pub(crate) offset_or_index: u32,
    /// The name's length in the source text, in bytes.
    pub(crate) len: u16,
}

impl Slot for NameId {
    #[inline]
    fn to_slot(self) -> u32 {
        self.offset_or_index
    }

    #[inline]
    fn to_payload(self) -> u16 {
        self.len
    }
}

/// The id of a literal's value. [`TreeMaker::add_value`](crate::TreeMaker::add_value) creates one.
#[derive(Clone, Copy, Debug)]
pub struct ValueId {
    /// The token's source offset or, if `token_kind` is [`Self::SYNTHETIC_KIND`], the value's index in
    /// `Tree::synthetic_values`.
    pub(crate) offset_or_index: u32,
    pub(crate) token_kind: TokenKind,
}

impl ValueId {
    /// The sentinel `token_kind` of a value that has no token.
    pub(crate) const SYNTHETIC_KIND: TokenKind = TokenKind::Eof;
}

impl Slot for ValueId {
    #[inline]
    fn to_slot(self) -> u32 {
        self.offset_or_index
    }

    #[inline]
    fn to_payload(self) -> u16 {
        self.token_kind as u16
    }
}
