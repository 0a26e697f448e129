//! The accessors that nodes of all kinds have.

use std::fmt;
use std::hash::{Hash, Hasher};

use jfront_reader::Span;
use la_arena::ArenaMap;

use crate::list::{List, Lists};
use crate::storage::{ArenaIndex, NodeData};
use crate::tree::{Node, NodeId, Tree};
use crate::view::View;
use crate::walk::Step;
use crate::{AnyNode, NodeKind};

impl<'t> Node<'t> {
    /// Returns the tree that contains the node.
    #[inline]
    pub fn tree(self) -> &'t Tree {
        self.tree
    }

    /// Returns the node's id, without the [shared](Self::is_shared) mark.
    #[inline]
    pub fn id(self) -> NodeId {
        NodeId::from_arena_index(self.id.to_arena_index())
    }

    /// Returns the node's arena index, which is less than [`Tree::node_count`]. Use it as the key of a side table.
    #[inline]
    pub fn index(self) -> usize {
        self.id.to_arena_index().into_raw().into_u32() as usize
    }

    /// Returns whether the node was reached as a repeated occurrence: as the type or modifiers of `b` in `int a, b;`,
    /// or as the root of a [copy](Self::is_copy).
    #[inline]
    pub fn is_shared(self) -> bool {
        self.id.is_shared()
    }

    /// Returns the node's kind.
    #[inline]
    pub fn kind(self) -> NodeKind {
        self.get_data().kind
    }

    /// Converts the node to the view `T`, or returns `None` if `T` does not include the node's kind.
    #[inline]
    pub fn cast<T: View<'t>>(self) -> Option<T> {
        T::from_node(self)
    }

    /// Converts the node to an enum with one variant for each kind.
    #[inline]
    pub fn typed(self) -> AnyNode<'t> {
        self.cast().expect("`AnyNode` has a variant for every kind")
    }

    /// Returns the node's source range. It is contained in the parent's span, and is empty if the node has no text.
    #[inline]
    pub fn span(self) -> Span {
        self.get_data().span
    }

    /// Returns javac's preferred position: the offset of the operator, of the method or variable name, or otherwise
    /// of the node's start.
    #[inline]
    pub fn pos(self) -> u32 {
        match self.get_slots().last() {
            Some(&pos) if self.kind().get_layout().has_pos_slot => pos,
            _ => self.span().start,
        }
    }

    /// Returns the source text in the node's span.
    pub fn text(self) -> &'t str {
        &self.tree.source.text()[self.span()]
    }

    /// Returns whether the node was generated rather than parsed, like the `new` of an enum constant or the expansion
    /// of an extension keyword.
    #[inline]
    pub fn is_synthetic(self) -> bool {
        self.get_data().flags & NodeData::SYNTHETIC_FLAG != 0
    }

    /// Returns the parent node. The first call on a tree computes all parents in one walk.
    pub fn parent(self) -> Option<Self> {
        let root = self.tree.get_node(self.tree.root?);
        let parents = self.tree.parents.get_or_init(|| compute_parents(root));
        parents.get(self.id.to_arena_index()).map(|&parent_id| self.tree.get_node(parent_id))
    }

    /// Iterates over the node's ancestors, from its parent to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + use<'t> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    #[inline]
    pub(crate) fn get_data(self) -> &'t NodeData {
        &self.tree.nodes[self.id.to_arena_index()]
    }

    #[inline]
    pub(crate) fn get_slots(self) -> &'t [u32] {
        let data = self.get_data();
        self.tree.get_node_slots(data, data.kind.get_layout())
    }

    #[inline]
    pub(crate) fn read_flag_bits(self, bit_offset: u8, bit_count: u8) -> usize {
        usize::from(self.get_data().flags >> bit_offset) & ((1 << bit_count) - 1)
    }

    #[inline]
    pub(crate) fn read_child<T: View<'t>>(self, slot_index: usize) -> Option<T> {
        self.tree.get_node(NodeId::from_slot(self.get_slots()[slot_index])?).cast()
    }

    #[inline]
    pub(crate) fn read_list<T: View<'t>>(self, slot_index: usize) -> Option<List<'t, T>> {
        let list_slot = self.get_slots()[slot_index];
        (list_slot != 0).then(|| List::new(self.tree, list_slot))
    }

    #[inline]
    pub(crate) fn read_lists<T: View<'t>>(self, slot_index: usize) -> Lists<'t, T> {
        Lists::new(self.tree, self.get_slots()[slot_index])
    }
}

/// Maps each node below `root` to its parent.
fn compute_parents(root: Node<'_>) -> ArenaMap<ArenaIndex, NodeId> {
    let mut parents = ArenaMap::with_capacity(root.tree.nodes.len());
    let mut ancestors = Vec::new();
    let mut walk = root.walk().with_shared();
    while let Some(step) = walk.next() {
        match step {
            // In `int a, b;`, the parent of the type and the modifiers is `a`.
            Step::Enter(node) if node.is_shared() && parents.contains_idx(node.id.to_arena_index()) => {
                walk.skip_children();
                ancestors.push(node.id());
            }
            Step::Enter(node) => {
                parents.extend(ancestors.last().map(|&parent_id| (node.id.to_arena_index(), parent_id)));
                ancestors.push(node.id());
            }
            Step::Leave(_) => _ = ancestors.pop(),
        }
    }
    parents
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && std::ptr::eq(self.tree, other.tree)
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}@{:?}", self.kind().name(), self.span())
    }
}
