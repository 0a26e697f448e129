//! Reflective access to a node's fields, for code that handles all node kinds uniformly.

use crate::generated::kinds::{FIELDS, LAYOUTS, NAMES};
use crate::layout::{Field, FieldStorage, Layout};
use crate::list::{List, Lists};
use crate::modifiers::ModifierSet;
use crate::tree::Node;
use crate::{Literal, NodeKind};

/// The value of a field.
#[derive(Clone, Copy, Debug)]
pub enum Value<'t> {
    /// An optional node, list or name that is absent.
    Absent,
    /// A node.
    Node(Node<'t>),
    /// A list of nodes.
    List(List<'t, Node<'t>>),
    /// A list of lists of nodes.
    Lists(Lists<'t, Node<'t>>),
    /// A name.
    Name(&'t str),
    /// A boolean flag.
    Flag(bool),
    /// The name of an enum constant, such as `less_than`.
    EnumConstant(&'static str),
    /// A set of modifier keywords.
    Keywords(ModifierSet),
    /// The value of a literal, not yet decoded. [`Literal::value`] decodes it.
    Literal(Literal<'t>),
}

impl NodeKind {
    /// Returns the kind's name in dumps, which is also the name of its view.
    #[inline]
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// Returns the descriptors of the kind's fields.
    #[inline]
    pub fn get_fields(self) -> &'static [Field] {
        FIELDS[self as usize]
    }

    #[inline]
    pub(crate) fn get_layout(self) -> Layout {
        LAYOUTS[self as usize]
    }
}

impl<'t> Node<'t> {
    /// Iterates over the descriptor and value of each of the node's fields.
    #[inline]
    pub fn iter_fields(self) -> impl DoubleEndedIterator<Item = (&'static Field, Value<'t>)> + use<'t> {
        self.kind().get_fields().iter().map(move |field| (field, self.read_field(field)))
    }

    /// Returns the value of the field at `index` in [`NodeKind::get_fields`], or `None` if `index` is out of bounds.
    #[inline]
    pub fn get_field(self, index: usize) -> Option<Value<'t>> {
        self.kind().get_fields().get(index).map(|field| self.read_field(field))
    }

    #[inline]
    fn read_field(self, field: &Field) -> Value<'t> {
        match field.storage {
            FieldStorage::Child(slot_index) => self.read_child(slot_index.into()).map_or(Value::Absent, Value::Node),
            FieldStorage::List(slot_index) => self.read_list(slot_index.into()).map_or(Value::Absent, Value::List),
            FieldStorage::Lists(slot_index) => Value::Lists(self.read_lists(slot_index.into())),
            FieldStorage::Name(slot_index) => self.read_name(slot_index.into()).map_or(Value::Absent, Value::Name),
            FieldStorage::Value => Value::Literal(Literal(self)),
            FieldStorage::Keywords => Value::Keywords(self.read_modifier_set()),
            FieldStorage::Flag(bit_offset) => Value::Flag(self.read_flag_bits(bit_offset, 1) != 0),
            FieldStorage::Enum { bit_offset, bit_count, constant_names } => {
                Value::EnumConstant(constant_names[self.read_flag_bits(bit_offset, bit_count)])
            }
        }
    }
}
