//! Replaces each repeated occurrence of a node by a copy, so that every node has its own id and one parent.
//!
//! While a tree is built, a fragment that an expansion repeats is stored once and referenced from several parents. A
//! side table keyed on node ids needs distinct nodes, because the occurrences can have different types and scopes. Only
//! the modifiers and the element type of `int a, b;` stay shared, as in javac.

use std::collections::HashMap;

use crate::AnyNode;
use crate::id::ListId;
use crate::internal::Slot;
use crate::printer::have_shared_declaration;
use crate::tree::{Node, NodeId, Tree};

impl Node<'_> {
    /// Returns whether the node is in a copy of a repeated subtree. The root of a copy is [shared](Self::is_shared), so
    /// default walks skip it.
    pub fn is_copy(self) -> bool {
        self.tree.find_original(self.id).is_some()
    }

    /// Returns the node of which this is a [copy](Self::is_copy), or else this node.
    pub fn get_original(self) -> Self {
        self.tree.find_original(self.id).map_or(self, |original_id| self.tree.get_node(original_id))
    }
}

impl Tree {
    /// Copies the repeated subtrees below `root`, in time proportional to the size of the result.
    pub(crate) fn copy_repetitions(&mut self, root: NodeId) {
        let has_parent = vec![false; self.nodes.len()];
        let mut copier =
            RepetitionCopier { tree: self, has_parent, declaration_parts: HashMap::new(), stack: Vec::new() };
        copier.stack.push(PendingNode { id: root, declaration: None });
        while let Some(parent) = copier.stack.pop() {
            copier.resolve_children(parent);
        }
    }

    fn find_original(&self, id: NodeId) -> Option<NodeId> {
        let first_copy_index = self.nodes.len() - self.original_ids.len();
        self.get_node(id).index().checked_sub(first_copy_index).map(|copy_index| self.original_ids[copy_index])
    }

    /// Allocates a node with the same fields as `id`.
    fn allocate_shallow_copy(&mut self, id: NodeId) -> NodeId {
        let node = self.get_node(id);
        let (mut data, original_id) = (*node.get_data(), node.get_original().id());
        let slot_count = usize::from(data.kind.get_layout().slot_count);
        if slot_count > 1 {
            let first_slot_index = data.slot_or_index as usize;
            data.slot_or_index = self.slots.len() as u32;
            self.slots.extend_from_within(first_slot_index..first_slot_index + slot_count);
        }
        self.original_ids.push(original_id);
        NodeId::from_arena_index(self.nodes.alloc(data))
    }

    fn set_slot(&mut self, id: NodeId, slot_index: usize, slot: u32) {
        let data = &mut self.nodes[id.to_arena_index()];
        match data.kind.get_layout().slot_count {
            1 => data.slot_or_index = slot,
            _ => self.slots[data.slot_or_index as usize + slot_index] = slot,
        }
    }

    /// Returns a list with `items`. `old_list` is never modified, because another node can reference it too.
    fn replace_list(&mut self, old_list: u32, items: &[u32]) -> u32 {
        if self.get_list_items(old_list) == items {
            return old_list;
        }
        let new_list = ListId::<NodeId>::from_slot(self.slots.len() as u32);
        self.slots.push(items.len() as u32);
        self.slots.extend(items);
        new_list.to_slot()
    }
}

/// A preorder traversal that resolves each child reference to the child itself or to a copy of it.
struct RepetitionCopier<'t> {
    tree: &'t mut Tree,
    /// For each original node, whether a reference to it has been resolved to the node itself.
    has_parent: Vec<bool>,
    /// The resolved modifiers and type nodes of each declaration, by the declaration and the unresolved id.
    declaration_parts: HashMap<(DeclarationId, NodeId), NodeId>,
    stack: Vec<PendingNode>,
}

/// Identifies a variable declaration by the resolved id of its first variable.
type DeclarationId = NodeId;

/// A node whose child references are not resolved yet.
#[derive(Clone, Copy)]
struct PendingNode {
    id: NodeId,
    /// The declaration, if the node is one of its variables or is an array type of one.
    declaration: Option<DeclarationId>,
}

impl RepetitionCopier<'_> {
    fn resolve_children(&mut self, parent: PendingNode) {
        let (layout, stack_len) = (self.tree.get_node(parent.id).kind().get_layout(), self.stack.len());
        for slot_index in 0..usize::from(layout.child_slot_count) {
            let slot = self.tree.get_node(parent.id).get_slots()[slot_index];
            let resolved_slot = match (layout.list_mask >> slot_index & 1, layout.nested_list_mask >> slot_index & 1) {
                (0, _) => NodeId::from_slot(slot).map(|child| self.resolve_field(parent, child)).to_slot(),
                (_, 0) => self.resolve_list(parent, slot),
                _ => self.resolve_nested_list(parent, slot),
            };
            self.tree.set_slot(parent.id, slot_index, resolved_slot);
        }
        // The first variable of a declaration must be resolved before those that share its parts.
        self.stack[stack_len..].reverse();
    }

    fn resolve_field(&mut self, parent: PendingNode, child: NodeId) -> NodeId {
        let Some(declaration) = parent.declaration.filter(|_| is_declaration_part(self.tree, parent.id, child)) else {
            return self.resolve_child(parent.id, child, |_| None);
        };
        if let Some(part) = self.declaration_parts.get(&(declaration, child)) {
            return part.shared();
        }
        let part = self.resolve_child(parent.id, child, |_| Some(declaration));
        self.declaration_parts.insert((declaration, child), part);
        part
    }

    fn resolve_list(&mut self, parent: PendingNode, list: u32) -> u32 {
        let items: Vec<_> = self.tree.get_list_items(list).iter().filter_map(|&slot| NodeId::from_slot(slot)).collect();
        let groups: Vec<_> =
            items.chunk_by(|&previous, &next| continues_declaration(self.tree, previous, next)).collect();
        let mut resolved_items = Vec::with_capacity(items.len());
        for group in groups {
            let mut declaration = None;
            for &item in group {
                let resolved_item = match group {
                    [_] => self.resolve_field(parent, item),
                    _ => self.resolve_child(parent.id, item, |id| Some(*declaration.get_or_insert(id))),
                };
                resolved_items.push(resolved_item.to_slot());
            }
        }
        self.tree.replace_list(list, &resolved_items)
    }

    fn resolve_nested_list(&mut self, parent: PendingNode, outer_list: u32) -> u32 {
        let inner_lists = self.tree.get_list_items(outer_list).to_vec();
        let resolved_lists: Vec<_> = inner_lists.into_iter().map(|list| self.resolve_list(parent, list)).collect();
        self.tree.replace_list(outer_list, &resolved_lists)
    }

    /// Returns `child` if this is its first unmarked occurrence, and otherwise a copy, whose root is marked as shared.
    fn resolve_child(
        &mut self,
        parent: NodeId,
        child: NodeId,
        get_declaration: impl FnOnce(NodeId) -> Option<DeclarationId>,
    ) -> NodeId {
        let is_in_copy = self.tree.get_node(parent).is_copy();
        let child_index = self.tree.get_node(child).index();
        let is_repeated =
            child.is_shared() || !is_in_copy && std::mem::replace(&mut self.has_parent[child_index], true);
        let id = if is_repeated || is_in_copy { self.tree.allocate_shallow_copy(child) } else { child };
        self.stack.push(PendingNode { id, declaration: get_declaration(id) });
        if is_repeated { id.shared() } else { id }
    }
}

/// Whether `previous` and `next` are consecutive variables of one declaration, as in `int a, b;`.
fn continues_declaration(tree: &Tree, previous: NodeId, next: NodeId) -> bool {
    match (tree.get_node(previous).typed(), tree.get_node(next).typed()) {
        (AnyNode::VariableDecl(previous), AnyNode::VariableDecl(next)) => {
            // A plugin can share modifiers between unrelated variables, so a synthetic one must share its type too.
            let is_same_type = || previous.ty().or(next.ty()).is_none() || have_shared_declaration(previous, next);
            next.modifiers().is_shared()
                && previous.modifiers() == next.modifiers()
                && (!next.is_synthetic() || is_same_type())
        }
        _ => false,
    }
}

/// Whether the variables of a declaration can share `child`, which is a field of `parent`.
fn is_declaration_part(tree: &Tree, parent: NodeId, child: NodeId) -> bool {
    match tree.get_node(parent).typed() {
        AnyNode::VariableDecl(variable) => variable.initializer().is_none_or(|initializer| initializer.id() != child),
        // After a syntax error in the brackets of a variable, its element type is in an `Erroneous` node.
        AnyNode::ArrayTypeTree(_) | AnyNode::AnnotatedType(_) | AnyNode::Erroneous(_) => true,
        _ => false,
    }
}
