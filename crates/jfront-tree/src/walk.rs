//! Iterative depth-first traversal in source order.

mod stack;

use self::stack::TraversalStack;
use crate::Visitor;
use crate::flow::Flow;
use crate::tree::{Node, NodeId, Tree};
use crate::view::View;

/// One event of a [`Walk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'t> {
    /// The walk enters the node, before its children.
    Enter(Node<'t>),
    /// The walk leaves the node, after its children.
    Leave(Node<'t>),
}

/// An iterator that yields one [`Step::Enter`] and one [`Step::Leave`] for each node of a subtree.
#[derive(Clone, Debug)]
pub struct Walk<'t> {
    tree: &'t Tree,
    stack: TraversalStack,
    /// The next node to enter and its depth, if it has already been popped from `stack`.
    next_entry: Option<(NodeId, usize)>,
    /// The nodes that have been entered and not yet left, outermost first.
    ancestors: Vec<NodeId>,
    /// The most recently entered node, until its children are pushed on `stack`.
    unexpanded_node: Option<Node<'t>>,
    filter: NodeFilter,
}

#[derive(Clone, Copy, Debug)]
struct NodeFilter {
    includes_shared: bool,
    includes_synthetic: bool,
}

impl<'t> Walk<'t> {
    /// Skips the children of the node that was just entered.
    #[inline]
    pub fn skip_children(&mut self) {
        self.unexpanded_node = None;
    }

    /// Also visits each [shared](Node::is_shared) node: the type and modifiers of `b` in `int a, b;`, and copies.
    pub fn with_shared(self) -> Self {
        Self { filter: NodeFilter { includes_shared: true, ..self.filter }, ..self }
    }

    /// Omits [synthetic](Node::is_synthetic) nodes, but still visits their non-synthetic descendants.
    pub fn without_synthetic(self) -> Self {
        Self { filter: NodeFilter { includes_synthetic: false, ..self.filter }, ..self }
    }

    /// Calls `visitor` for each remaining step of the walk.
    pub fn run_visitor(mut self, visitor: &mut impl Visitor<'t>) {
        self.load_next_entry();
        let Self { tree, mut stack, mut next_entry, mut ancestors, filter, .. } = self;
        loop {
            // If `visitor` does not override `leave`, the optimizer removes this loop, whose exit is the most often
            // mispredicted branch of the walk.
            let depth = next_entry.map_or(0, |(_, depth)| depth);
            ancestors[depth..].iter().rev().for_each(|&id| visitor.leave(tree.get_node(id)));
            ancestors.truncate(depth);
            let Some(node) = next_entry.map(|(id, _)| tree.get_node(id)) else { return };
            let flow = filter.get_flow_if_excluded(node).unwrap_or_else(|| {
                ancestors.extend(next_entry.map(|(id, _)| id));
                visitor.enter(node)
            });
            next_entry = match flow {
                Flow::Continue => stack.descend_into(node, ancestors.len()),
                Flow::Skip => stack.pop_node(),
                Flow::Stop => return,
            };
        }
    }

    #[inline(always)]
    fn load_next_entry(&mut self) {
        self.next_entry = match self.unexpanded_node.take() {
            Some(node) => self.stack.descend_into(node, self.ancestors.len()),
            None => self.next_entry.or_else(|| self.stack.pop_node()),
        };
    }
}

impl NodeFilter {
    /// Returns `None` if `node` is included. Otherwise, returns whether to skip or visit its children.
    #[inline(always)]
    fn get_flow_if_excluded(self, node: Node<'_>) -> Option<Flow> {
        if node.is_shared() && !self.includes_shared {
            Some(Flow::Skip)
        } else {
            (!self.includes_synthetic && node.is_synthetic()).then_some(Flow::Continue)
        }
    }
}

impl<'t> Iterator for Walk<'t> {
    type Item = Step<'t>;

    #[inline]
    fn next(&mut self) -> Option<Step<'t>> {
        loop {
            self.load_next_entry();
            if self.ancestors.len() > self.next_entry.map_or(0, |(_, depth)| depth) {
                return self.ancestors.pop().map(|id| Step::Leave(self.tree.get_node(id)));
            }
            let (id, _) = self.next_entry.take()?;
            let node = self.tree.get_node(id);
            let exclusion_flow = self.filter.get_flow_if_excluded(node);
            self.unexpanded_node = (exclusion_flow != Some(Flow::Skip)).then_some(node);
            if exclusion_flow.is_none() {
                self.ancestors.push(id);
                return Some(Step::Enter(node));
            }
        }
    }
}

impl<'t> Node<'t> {
    /// Returns a depth-first walk over this node and its descendants.
    pub fn walk(self) -> Walk<'t> {
        Walk {
            tree: self.tree,
            stack: TraversalStack::default(),
            next_entry: Some((self.id(), 0)),
            ancestors: Vec::with_capacity(32),
            unexpanded_node: None,
            filter: NodeFilter { includes_shared: false, includes_synthetic: true },
        }
    }

    /// Calls `visitor` for this node and its descendants.
    pub fn accept(self, visitor: &mut impl Visitor<'t>) {
        self.walk().run_visitor(visitor);
    }

    /// Iterates in preorder over the nodes of this subtree that are a `T`, including this node.
    pub fn descendants<T: View<'t>>(self) -> impl Iterator<Item = T> + use<'t, T> {
        let mut stack = TraversalStack::default();
        let mut next_id = Some(self.id());
        std::iter::from_fn(move || {
            loop {
                let node = self.tree.get_node(next_id?);
                next_id =
                    if node.is_shared() { stack.pop_node() } else { stack.descend_into(node, 0) }.map(|(id, _)| id);
                if let Some(view) = node.cast().filter(|_| !node.is_shared()) {
                    return Some(view);
                }
            }
        })
    }

    /// Iterates over the node's children in source order, excluding [shared](Self::is_shared) children.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + use<'t> {
        self.iter_children_with_shared().filter(|child| !child.is_shared()).collect::<Vec<_>>().into_iter()
    }

    /// Like [`children`](Self::children), but includes shared children.
    pub(crate) fn iter_children_with_shared(self) -> impl Iterator<Item = Self> + use<'t> {
        let mut stack = TraversalStack::default();
        std::iter::successors(stack.descend_into(self, 0), move |_| stack.pop_node())
            .map(move |(id, _)| self.tree.get_node(id))
    }
}
