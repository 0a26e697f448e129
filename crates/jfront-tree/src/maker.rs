//! Tree construction. The constructor for each node kind is in `generated::maker`.

use jfront_reader::{Source, Span};

use crate::NodeKind;
use crate::id::{Id, ListId, NameId, ValueId};
use crate::storage::NodeData;
use crate::tree::{Node, NodeId, Tree};
use crate::view::View;

/// Builds a [`Tree`] bottom-up: `maker.at(pos).while_loop(condition, body)`.
#[derive(Debug)]
pub struct TreeMaker {
    pub(crate) tree: Tree,
    /// The items of all open lists, as a stack with the innermost list on top.
    pub(crate) open_list_items: Vec<u32>,
}

/// Builds one node at a given source position. It has a constructor method for each node kind.
#[derive(Debug)]
#[must_use]
pub struct NodeBuilder<'m> {
    pub(crate) maker: &'m mut TreeMaker,
    pub(crate) pos: u32,
    span: Span,
    is_synthetic: bool,
}

/// A constructor argument that can be stored in a tree to get an id of type `T`: a `&str` for a [`NameId`], an array
/// or `Vec` of ids for a [`ListId`], or a constant such as `1` for a [`ValueId`].
pub trait Store<T> {
    /// Stores `self` in the tree of `maker` and returns its id.
    fn store_in(self, maker: &mut TreeMaker) -> T;
}

/// Implements [`Store`] as the identity for each `$id` type, whose data is already in the tree.
macro_rules! impl_identity_store {
    ($($(<$item:ident>)? for $id:ty),*) => {$(
        impl$(<$item>)? Store<$id> for $id {
            #[inline]
            fn store_in(self, _: &mut TreeMaker) -> Self {
                self
            }
        }
    )*};
}

impl_identity_store!(for NameId, for ValueId, <T> for ListId<T>);

impl TreeMaker {
    /// Creates a maker for a tree whose spans refer to `source`.
    pub fn new(source: impl Into<Source>) -> Self {
        Self::with_capacity(source.into(), 0)
    }

    /// Like [`new`](Self::new), but preallocates about `node_capacity` nodes.
    #[doc(hidden)]
    pub fn with_capacity(source: Source, node_capacity: usize) -> Self {
        Self { tree: Tree::with_capacity(source, node_capacity), open_list_items: Vec::with_capacity(64) }
    }

    /// Starts a synthetic node at the offset `pos`. Its span is extended to cover its children.
    #[inline]
    pub fn at(&mut self, pos: u32) -> NodeBuilder<'_> {
        self.at_span(Span::empty(pos)).mark_synthetic()
    }

    /// Starts a node that was parsed from the source text in `span`.
    #[doc(hidden)]
    #[inline]
    pub fn at_span(&mut self, span: Span) -> NodeBuilder<'_> {
        NodeBuilder { maker: self, pos: span.start, span, is_synthetic: false }
    }

    /// Returns a view of the already allocated node `id`.
    #[inline]
    pub fn get_node(&self, id: impl Into<NodeId>) -> Node<'_> {
        self.tree.get_node(id)
    }

    /// Converts `id` to an `Id<K>`, or returns `None` if its node is not a `K`: `maker.cast::<Block>(statement)`.
    #[inline]
    pub fn cast<K: View<'static>>(&self, id: impl Into<NodeId>) -> Option<Id<K>> {
        let id = id.into();
        K::accepts(self.get_node(id).kind()).then_some(id.cast_unchecked())
    }

    /// Returns the source text that the spans refer to.
    pub fn source(&self) -> &Source {
        &self.tree.source
    }

    /// Returns the completed tree, with `root` as its root node. Each repeated occurrence of a node becomes a
    /// [copy](Node::is_copy).
    pub fn finish(mut self, root: impl Into<NodeId>) -> Tree {
        let root = root.into();
        self.tree.copy_repetitions(root);
        self.finish_without_repetitions(root)
    }

    /// Like [`finish`](Self::finish) for a tree in which no node is repeated, which saves a traversal.
    #[doc(hidden)]
    pub fn finish_without_repetitions(self, root: impl Into<NodeId>) -> Tree {
        let mut tree = Tree { root: Some(root.into()), ..self.tree };
        tree.nodes.shrink_to_fit();
        tree.slots.shrink_to_fit();
        tree.synthetic_names.shrink_to_fit();
        tree.sort_extension_uses();
        tree
    }

    #[cold]
    fn extend_span_over_children(&mut self, id: NodeId) {
        let node = self.get_node(id);
        let span = node.iter_children_with_shared().fold(node.span(), |span, child| span.cover(child.span()));
        self.tree.nodes[id.to_arena_index()].span = span;
    }
}

impl NodeBuilder<'_> {
    /// Sets the node's [preferred position](Node::pos). It has no effect on kinds that do not store one.
    #[doc(hidden)]
    #[inline]
    pub fn with_pos(self, pos: u32) -> Self {
        Self { pos, ..self }
    }

    /// Marks the node as [synthetic](Node::is_synthetic).
    #[doc(hidden)]
    #[inline]
    pub fn mark_synthetic(self) -> Self {
        Self { is_synthetic: true, ..self }
    }

    #[inline(always)]
    pub(crate) fn allocate_node<K, const N: usize>(
        self,
        kind: NodeKind,
        flags: u8,
        payload: u16,
        slots: [u32; N],
    ) -> Id<K> {
        let tree = &mut self.maker.tree;
        let slot_or_index = match slots[..] {
            [] => 0,
            [slot] => slot,
            _ => {
                let first_slot_index = tree.slots.len() as u32;
                tree.slots.extend_from_slice(&slots);
                first_slot_index
            }
        };
        let flags = if self.is_synthetic { flags | NodeData::SYNTHETIC_FLAG } else { flags };
        let data = NodeData { span: self.span, slot_or_index, kind, flags, payload };
        let id = NodeId::from_arena_index(tree.nodes.alloc(data));
        if self.is_synthetic {
            self.maker.extend_span_over_children(id);
        }
        id.cast_unchecked()
    }
}
