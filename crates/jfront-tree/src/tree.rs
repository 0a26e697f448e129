//! The tree: an arena of 16-byte nodes and one array of slots for their fields.
//!
//! [`Tree`], [`Node`], [`NodeId`] and [`ExtensionUse`] are mutually recursive types, so they are defined together.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use jfront_reader::{Source, Span};
use la_arena::{Arena, ArenaMap};
use smol_str::SmolStr;

use crate::id::{Id, RESERVED_SLOTS};
use crate::internal::Checkpoint;
use crate::layout::Layout;
use crate::storage::{ArenaIndex, CommentTable, NodeData, SyntheticName, SyntheticValue};

/// A syntax tree and its source text.
#[derive(Clone)]
pub struct Tree {
    pub(crate) source: Source,
    pub(crate) nodes: Arena<NodeData>,
    /// The slots of each node that has more than one, and each list as its length followed by its items.
    pub(crate) slots: Vec<u32>,
    pub(crate) synthetic_names: Vec<SyntheticName>,
    pub(crate) synthetic_values: Vec<SyntheticValue>,
    pub(crate) extension_uses: Vec<ExtensionUse>,
    /// The last nodes of the arena are copies of repeated nodes. This has the original of each, in arena order.
    pub(crate) original_ids: Vec<NodeId>,
    /// `None` until `TreeMaker::finish`.
    pub(crate) root: Option<NodeId>,
    pub(crate) comment_table: CommentTable,
    /// The parent of each node, computed by the first call to [`Node::parent`].
    pub(crate) parents: OnceLock<ArenaMap<ArenaIndex, NodeId>>,
}

/// A view of a node of any kind.
///
/// `==` compares identity: the same node of the same tree. [`Node::is_like`] compares structure.
#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub(crate) tree: &'t Tree,
    /// The id as the parent stores it, including the shared mark.
    pub(crate) id: NodeId,
}

/// The id of a node of any kind.
pub type NodeId = Id<Node<'static>>;

/// One use of an extension keyword.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ExtensionUse {
    /// The keyword.
    pub keyword: SmolStr,
    /// The span of the keyword.
    pub keyword_span: Span,
    /// The source range that the expansion replaces, including any labels or modifiers that the extension consumed.
    pub span: Span,
    /// The root nodes of the expansion: one expression, one statement, or any number of members.
    pub roots: Vec<NodeId>,
    /// The Java fragments inside the use, in source order. The expansion can contain each one any number of times.
    pub fragments: Vec<NodeId>,
    /// The arena range that contains the synthetic nodes of the expansion.
    pub(crate) arena_range: Range<Checkpoint>,
}

impl Tree {
    /// Creates a tree with no nodes and with capacity for about `node_capacity` nodes.
    pub(crate) fn with_capacity(source: Source, node_capacity: usize) -> Self {
        let mut slots = Vec::with_capacity(2 * node_capacity);
        slots.extend(RESERVED_SLOTS);
        Self {
            source,
            nodes: Arena::with_capacity(node_capacity),
            slots,
            synthetic_names: Vec::new(),
            synthetic_values: Vec::new(),
            extension_uses: Vec::new(),
            original_ids: Vec::new(),
            root: None,
            comment_table: CommentTable::default(),
            parents: OnceLock::new(),
        }
    }

    /// Returns the root node.
    pub fn root(&self) -> Node<'_> {
        self.get_node(self.root.expect("`TreeMaker::finish` sets the root"))
    }

    /// Returns the node with the given `id`.
    ///
    /// # Panics
    /// Methods of the returned node can panic if `id` belongs to another tree.
    #[inline]
    pub fn get_node(&self, id: impl Into<NodeId>) -> Node<'_> {
        Node { tree: self, id: id.into() }
    }

    /// Returns the source text that the spans refer to.
    #[inline]
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Returns the number of allocated nodes, including any that are unreachable from the root.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Returns the heap size of the nodes in bytes. It excludes the source text, which the [`Source`] owns.
    #[doc(hidden)]
    pub fn get_heap_size(&self) -> usize {
        self.nodes.len() * size_of::<NodeData>()
            + self.slots.capacity() * size_of::<u32>()
            + self.original_ids.capacity() * size_of::<NodeId>()
            + self.synthetic_names.capacity() * size_of::<SyntheticName>()
            + self.synthetic_values.capacity() * size_of::<SyntheticValue>()
    }

    /// Returns the slots of the node `data`. `layout` must be the layout of `data.kind`.
    #[inline(always)]
    pub(crate) fn get_node_slots<'t>(&'t self, data: &'t NodeData, layout: Layout) -> &'t [u32] {
        match layout.slot_count {
            1 => std::slice::from_ref(&data.slot_or_index),
            slot_count => &self.slots[data.slot_or_index as usize..][..slot_count.into()],
        }
    }

    /// Returns the items of the list whose id is `list_slot`.
    #[inline]
    pub(crate) fn get_list_items(&self, list_slot: u32) -> &[u32] {
        let (len, items) = self.slots[list_slot as usize..].split_first().expect("a list starts with its length");
        &items[..*len as usize]
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Tree").field("source", &self.source).field("nodes", &self.nodes.len()).finish()
    }
}
