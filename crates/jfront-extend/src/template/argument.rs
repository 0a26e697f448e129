//! The nodes that replace a placeholder.

use std::collections::VecDeque;

use jfront_parser::{Expansion, Reported, UseSite};
use jfront_tree::{Id, NodeId};

use super::error::ExpansionError;

/// The argument for one placeholder of a [`Template`](super::Template): a node id, or a `Vec` of ids for a list.
#[derive(Clone, Debug, Default)]
pub struct TemplateArgument {
    pub(crate) nodes: VecDeque<NodeId>,
    /// Whether a repetition iterates over `nodes`. A list may have exactly one element.
    pub(crate) is_list: bool,
}

impl TemplateArgument {
    /// Appends the nodes of `other`. Only the shorter sequence is moved, so building a list from either end is O(n).
    pub(crate) fn append_nodes(&mut self, mut other: Self) {
        if other.nodes.len() > self.nodes.len() {
            std::mem::swap(&mut self.nodes, &mut other.nodes);
            other.nodes.into_iter().rev().for_each(|node| self.nodes.push_front(node));
        } else {
            self.nodes.append(&mut other.nodes);
        }
    }

    /// Returns a clone and then marks the ids in `self` as shared, so that only the first parent owns the nodes.
    pub(crate) fn clone_and_mark_shared(&mut self) -> Self {
        let clone = self.clone();
        self.nodes.iter_mut().for_each(|node| *node = node.shared());
        clone
    }

    /// Returns the number of nodes, or `None` if the argument is not a list.
    pub(super) fn get_list_len(&self) -> Option<usize> {
        self.is_list.then_some(self.nodes.len())
    }

    /// Converts the nodes to `E`, or reports an error at `site` if their number or kind does not match it.
    pub(crate) fn into_expansion<E: Expansion>(mut self, site: &mut UseSite<'_, '_>) -> Result<E, Reported> {
        E::from_nodes(self.nodes.make_contiguous(), site.maker())
            .ok_or_else(|| ExpansionError::InvalidResult.report_at(site))
    }
}

impl<K> From<Id<K>> for TemplateArgument
where
    NodeId: From<Id<K>>,
{
    fn from(node: Id<K>) -> Self {
        Self { nodes: VecDeque::from([node.into()]), is_list: false }
    }
}

impl<K> From<Vec<Id<K>>> for TemplateArgument
where
    NodeId: From<Id<K>>,
{
    fn from(nodes: Vec<Id<K>>) -> Self {
        Self { nodes: nodes.into_iter().map(NodeId::from).collect(), is_list: true }
    }
}
