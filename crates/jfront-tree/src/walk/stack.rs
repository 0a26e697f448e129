//! The stack of nodes that a walk has not yet entered.
//!
//! Branch mispredictions dominate the cost of a walk, so pushes are branch-free where possible: an optional child or
//! a short list is always written to the buffer, and only the increment of `len` depends on the data.

use std::cmp::Reverse;

use crate::layout::{ChildOrder, Layout};
use crate::tree::{Node, NodeId, Tree};

/// The maximum length of a list that is pushed with a fixed-size copy. Nearly all lists are this short.
const MAX_SHORT_LIST_LEN: usize = 3;
/// An upper bound on the number of entries that one node writes if all of its lists are short.
const MAX_ENTRIES_PER_NODE: usize = 32;

#[derive(Clone, Copy, Debug, Default)]
struct StackEntry {
    /// The node's id, encoded as a slot.
    slot: u32,
    /// The number of ancestors that the walk has entered.
    depth: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct TraversalStack {
    /// `buffer[..len]` is the stack. The remainder is scratch space for the unconditional writes.
    buffer: Vec<StackEntry>,
    len: usize,
}

impl TraversalStack {
    /// Removes and returns the next node and its depth.
    #[inline(always)]
    pub(super) fn pop_node(&mut self) -> Option<(NodeId, usize)> {
        self.len = self.len.checked_sub(1)?;
        let StackEntry { slot, depth } = self.buffer[self.len];
        Some((NodeId::from_slot(slot)?, depth as usize))
    }

    /// Pushes the children of `node` with depth `child_depth`, then [pops](Self::pop_node) the next node.
    #[inline(always)]
    pub(super) fn descend_into(&mut self, node: Node<'_>, child_depth: usize) -> Option<(NodeId, usize)> {
        let layout = node.kind().get_layout();
        let depth = child_depth as u32;
        // Passing constant layouts for the most common cases specializes `push_children` to straight-line code.
        let make_constant_layout = |child_slot_count| Layout {
            child_slot_count,
            list_mask: 0,
            nested_list_mask: 0,
            child_order: ChildOrder::Sequential,
            ..layout
        };
        let first_child = match layout {
            Layout { child_slot_count: 0, .. } => None,
            Layout { child_slot_count: 1, list_mask: 0, child_order: ChildOrder::Sequential, .. } => {
                self.push_children(node, make_constant_layout(1), depth)
            }
            Layout { child_slot_count: 2, list_mask: 0, child_order: ChildOrder::Sequential, .. } => {
                self.push_children(node, make_constant_layout(2), depth)
            }
            _ => self.push_children(node, layout, depth),
        };
        first_child.map(|id| (id, child_depth)).or_else(|| self.pop_node())
    }

    /// Pushes the children of `node` in reverse source order. If slot 0 holds a single node that is known to come
    /// first, returns that node instead of pushing it.
    #[inline(always)]
    fn push_children(&mut self, node: Node<'_>, layout: Layout, depth: u32) -> Option<NodeId> {
        self.reserve_entries(MAX_ENTRIES_PER_NODE);
        let tree = node.tree();
        let slots = tree.get_node_slots(node.get_data(), layout);
        let initial_len = self.len;
        let is_in_source_order = match layout.child_order {
            ChildOrder::Sequential => true,
            ChildOrder::SequentialIfEmpty(slot_index) => tree.get_list_items(slots[usize::from(slot_index)]).is_empty(),
            ChildOrder::Interleaved => false,
        };
        let first_child = NodeId::from_slot(slots[0]).filter(|_| is_in_source_order && layout.list_mask & 1 == 0);
        for index in (0..usize::from(layout.child_slot_count)).rev() {
            match (layout.list_mask >> index & 1, layout.nested_list_mask >> index & 1) {
                (0, _) if index == 0 && first_child.is_some() => {}
                (0, _) => self.push_if_present(slots[index], depth),
                (_, 0) => self.push_list(tree, slots[index], depth),
                _ => {
                    let inner_list_slots = tree.get_list_items(slots[index]);
                    inner_list_slots.iter().rev().for_each(|&list_slot| self.push_list(tree, list_slot, depth));
                }
            }
        }
        if !is_in_source_order && !node.is_synthetic() {
            sort_by_descending_start(&mut self.buffer[initial_len..self.len], tree);
        }
        first_child
    }

    #[inline(always)]
    fn push_if_present(&mut self, slot: u32, depth: u32) {
        self.buffer[self.len] = StackEntry { slot, depth };
        self.len += usize::from(slot != 0);
    }

    #[inline(always)]
    fn push_list(&mut self, tree: &Tree, list_slot: u32, depth: u32) {
        let list_len = tree.slots[list_slot as usize] as usize;
        self.reserve_entries(list_len + MAX_ENTRIES_PER_NODE);
        let write_reversed = |entries: &mut [StackEntry], slots: &[u32]| {
            entries.iter_mut().zip(slots.iter().rev()).for_each(|(entry, &slot)| *entry = StackEntry { slot, depth });
        };
        // For a short list, copy the fixed-size window that ends at its last item. The excess goes to scratch space.
        match tree.slots[..=list_slot as usize + list_len].last_chunk::<MAX_SHORT_LIST_LEN>() {
            Some(window) if list_len <= MAX_SHORT_LIST_LEN => {
                write_reversed(&mut self.buffer[self.len..][..MAX_SHORT_LIST_LEN], window);
            }
            _ => write_reversed(&mut self.buffer[self.len..], tree.get_list_items(list_slot)),
        }
        self.len += list_len;
    }

    #[inline(always)]
    fn reserve_entries(&mut self, additional: usize) {
        if self.len + additional > self.buffer.len() {
            // Passing the buffer by value keeps `self` from escaping, so its fields can stay in registers.
            self.buffer = grow_buffer(std::mem::take(&mut self.buffer), 2 * (self.len + additional));
        }
    }
}

#[cold]
fn grow_buffer(mut buffer: Vec<StackEntry>, new_len: usize) -> Vec<StackEntry> {
    buffer.resize(new_len, StackEntry::default());
    buffer
}

#[inline(never)]
fn sort_by_descending_start(entries: &mut [StackEntry], tree: &Tree) {
    entries.sort_by_key(|entry| Reverse(NodeId::from_slot(entry.slot).map(|id| tree.get_node(id).span().start)));
}
