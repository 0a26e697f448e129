//! Descriptors of how each node kind stores its fields. The tables of descriptors are in `generated::kinds`.

/// The descriptor of one field of a node kind.
#[derive(Debug)]
pub struct Field {
    /// The field's name in dumps.
    pub name: &'static str,
    pub(crate) storage: FieldStorage,
}

impl Field {
    pub(crate) const fn new(name: &'static str, storage: FieldStorage) -> Self {
        Self { name, storage }
    }
}

/// The type of a field and its location in the node.
#[derive(Clone, Copy, Debug)]
pub(crate) enum FieldStorage {
    /// A node id, in the slot with this index.
    Child(u8),
    /// A list id, in the slot with this index.
    List(u8),
    /// The id of a list of lists, in the slot with this index.
    Lists(u8),
    /// A name id, in the slot with this index and the payload.
    Name(u8),
    /// A literal's value id, in the node's only slot and the payload.
    Value,
    /// A modifier set, in the payload.
    Keywords,
    /// A boolean, in the flag bit with this offset.
    Flag(u8),
    /// An index into `constant_names`, in `bit_count` flag bits from `bit_offset`.
    Enum { bit_offset: u8, bit_count: u8, constant_names: &'static [&'static str] },
}

/// The slot layout of a node kind.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) slot_count: u8,
    /// The number of slots that hold a child or a list of children. These slots come first.
    pub(crate) child_slot_count: u8,
    /// Bit `i` is set if slot `i` holds a list or a list of lists.
    pub(crate) list_mask: u16,
    /// Bit `i` is set if slot `i` holds a list of lists.
    pub(crate) nested_list_mask: u16,
    /// Whether the last slot holds the node's preferred position.
    pub(crate) has_pos_slot: bool,
    pub(crate) child_order: ChildOrder,
}

/// How the source order of a node's children relates to the order of their slots.
#[derive(Clone, Copy)]
pub(crate) enum ChildOrder {
    /// Source order is slot order.
    Sequential,
    /// Source order is slot order if the list in the slot with this index is empty.
    SequentialIfEmpty(u8),
    /// The children must be sorted by start offset to get source order.
    Interleaved,
}
