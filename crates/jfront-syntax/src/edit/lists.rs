//! The syntactic lists that contain edited nodes, and the pending change to each item.
//!
//! A field with a single child is modelled as a list of one item.

use std::collections::{BTreeMap, HashMap, HashSet};

use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::{Node, NodeKind, Stmt, Value};

use crate::syntax::{SyntaxKind, SyntaxNode, SyntaxToken, SyntaxTree};

/// The syntax of a list, which determines how items are inserted and deleted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ListStyle {
    /// Items with only whitespace between them, such as statements, members and annotations.
    Unseparated,
    /// Items with this token between them.
    Separated(TokenKind),
    /// The variables of a declaration that has more than one.
    Declarators,
    /// The single body statement of an `if`, a loop, a label or a switch rule. It can be wrapped in a block.
    Body,
    /// A single child that can be deleted.
    Optional,
    /// A child that cannot be deleted.
    Required,
}

pub(super) struct List {
    pub(super) style: ListStyle,
    pub(super) items: Vec<Item>,
    /// Keyed by index in `items`.
    pub(super) changes: BTreeMap<usize, ItemChange>,
    /// The start offset of the node that contains the list.
    pub(super) parent_start: u32,
    pub(super) parent_kind: NodeKind,
    /// Present only for [`ListStyle::Declarators`].
    pub(super) declaration: Option<SharedDeclaration>,
    deleted_count: usize,
}

/// The declaration that contains a list of declarators.
#[derive(Clone, Copy)]
pub(super) struct SharedDeclaration {
    /// The declaration's item in the enclosing list.
    item_id: ItemId,
    /// The modifiers and type that the declarators share.
    pub(super) prefix: Span,
    /// Whether an edit to one declarator has reserved `prefix`. Edits to the others share that reservation.
    is_prefix_reserved: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Item {
    pub(super) span: Span,
    pub(super) kind: SyntaxKind,
    /// The preorder index in the lossless tree, which orders insertions at the same offset.
    pub(super) rank: usize,
    pub(super) previous_token: Option<JavaToken>,
    pub(super) next_token: Option<JavaToken>,
}

/// A leaf of the lossless tree that is neither trivia nor an extension's non-Java token.
#[derive(Clone, Copy)]
pub(super) struct JavaToken {
    pub(super) kind: TokenKind,
    pub(super) span: Span,
}

/// The combined effect of all edits to one item.
#[derive(Clone, Default)]
pub(super) struct ItemChange {
    pub(super) inserted_before: Vec<String>,
    pub(super) inserted_after: Vec<String>,
    /// Whether the item is deleted or replaced.
    pub(super) is_removed: bool,
    pub(super) replacement: Option<String>,
    /// Whether `replacement` must be enclosed in braces.
    pub(super) needs_block: bool,
    /// For a declarator: the span of the shared type, and the text of this declarator's new type.
    pub(super) type_replacement: Option<(Span, String)>,
}

/// Identifies an item in a [`ListTable`].
#[derive(Clone, Copy)]
pub(super) struct ItemId {
    list_index: usize,
    item_index: usize,
}

/// The side of an item on which code is inserted.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Before,
    After,
}

/// The lists of each node that has an edited child. They are added on the first edit to a child.
#[derive(Default)]
pub(super) struct ListTable {
    lists: Vec<List>,
    /// Keyed by [`SyntaxNode::index`].
    item_ids: HashMap<usize, ItemId>,
    /// The [`Node::index`] of each node whose lists have been added.
    indexed_parents: HashSet<usize>,
    /// All Java tokens in source order, collected on first use.
    tokens: Vec<JavaToken>,
}

impl ListTable {
    /// Returns the item for `node`, adding the lists of its parent if necessary. Returns `None` if `node` has no
    /// source text.
    pub(super) fn find_item(&mut self, syntax: &SyntaxTree<'_>, node: Node<'_>) -> Option<ItemId> {
        let syntax_node = syntax.of(node)?;
        if node.extension_use().is_some_and(|extension_use| !extension_use.roots.contains(&node.id())) {
            return None;
        }
        if let Some(parent) = node.parent()
            && !syntax_node.is_extension_fragment()
            && self.indexed_parents.insert(parent.index())
        {
            self.add_child_lists(syntax, parent);
        }
        let item_node = get_item_node(syntax_node);
        let item_id = [syntax_node, item_node].into_iter().find_map(|key| self.item_ids.get(&key.index()).copied());
        Some(item_id.unwrap_or_else(|| {
            let list_index = self.add_list(syntax, ListStyle::Required, node, &[item_node]);
            ItemId { list_index, item_index: 0 }
        }))
    }

    fn add_child_lists(&mut self, syntax: &SyntaxTree<'_>, parent: Node<'_>) {
        let mut keyed_items = Vec::new();
        for (field, value) in parent.iter_fields() {
            let children: Vec<_> = match value {
                Value::Node(child) => vec![child],
                Value::List(list) => list.iter().collect(),
                Value::Lists(lists) => lists.flat_map(|list| list.iter()).collect(),
                _ => continue,
            };
            // In the source, the receiver is the first item of the parameter list.
            let field_name = if field.name == "receiver" { "parameters" } else { field.name };
            let is_list = !matches!(value, Value::Node(_)) || field_name == "parameters";
            keyed_items.extend(children.into_iter().filter_map(|child| {
                let item_node = get_item_node(syntax.of(child)?);
                Some((classify_list(parent, field_name, is_list, child), item_node))
            }));
        }
        keyed_items.retain(|(_, item_node)| !item_node.is_extension_fragment());
        keyed_items.dedup_by_key(|(_, item_node)| *item_node);
        for group in keyed_items.chunk_by(|(left_key, _), (right_key, _)| left_key == right_key) {
            let ((_, style), _) = group[0];
            let item_nodes: Vec<_> = group.iter().map(|&(_, item_node)| item_node).collect();
            let list_index = self.add_list(syntax, style, parent, &item_nodes);
            for (item_index, &item_node) in item_nodes.iter().enumerate() {
                self.add_declarator_list(syntax, parent, item_node, ItemId { list_index, item_index });
            }
        }
    }

    /// Adds a list for the declarators of `item_node`, if it is a declaration that has more than one.
    fn add_declarator_list(
        &mut self,
        syntax: &SyntaxTree<'_>,
        parent: Node<'_>,
        item_node: SyntaxNode<'_>,
        item_id: ItemId,
    ) {
        let declarators: Vec<_> = item_node.children().filter(|child| child.kind() == SyntaxKind::Declarator).collect();
        if let [first, _, ..] = declarators[..] {
            let list_index = self.add_list(syntax, ListStyle::Declarators, parent, &declarators);
            let prefix_start = item_node.span().start;
            let prefix_end = self.find_token_before(first.span().start).map_or(0, |token| token.span.end);
            let prefix = Span::new(prefix_start, prefix_end.max(prefix_start));
            self.lists[list_index].declaration = Some(SharedDeclaration { item_id, prefix, is_prefix_reserved: false });
        }
    }

    /// Adds a list of `item_nodes`, and returns its index.
    fn add_list(
        &mut self,
        syntax: &SyntaxTree<'_>,
        style: ListStyle,
        parent: Node<'_>,
        item_nodes: &[SyntaxNode<'_>],
    ) -> usize {
        if self.tokens.is_empty() {
            self.tokens = syntax.root().tokens().filter_map(to_java_token).collect();
        }
        let list_index = self.lists.len();
        for (item_index, node) in item_nodes.iter().enumerate() {
            self.item_ids.insert(node.index(), ItemId { list_index, item_index });
        }
        let items = item_nodes.iter().map(|node| Item {
            span: node.span(),
            kind: node.kind(),
            rank: node.index(),
            previous_token: self.find_token_before(node.span().start),
            next_token: self.find_token_at_or_after(node.span().end),
        });
        self.lists.push(List {
            style,
            items: items.collect(),
            changes: BTreeMap::new(),
            parent_start: parent.span().start,
            parent_kind: parent.kind(),
            declaration: None,
            deleted_count: 0,
        });
        list_index
    }

    fn find_token_before(&self, offset: u32) -> Option<JavaToken> {
        self.tokens[..self.tokens.partition_point(|token| token.span.start < offset)].last().copied()
    }

    pub(super) fn find_token_at_or_after(&self, offset: u32) -> Option<JavaToken> {
        self.tokens.get(self.tokens.partition_point(|token| token.span.start < offset)).copied()
    }

    pub(super) fn iter_changed_lists(&self) -> impl Iterator<Item = &List> {
        self.lists.iter().filter(|list| !list.changes.is_empty())
    }

    /// Returns the style of the list that contains `item_id`.
    pub(super) fn get_style(&self, item_id: ItemId) -> ListStyle {
        self.lists[item_id.list_index].style
    }

    pub(super) fn get_span(&self, item_id: ItemId) -> Span {
        self.lists[item_id.list_index].items[item_id.item_index].span
    }

    /// Returns the change to `item_id`, inserting an empty one if there is none.
    pub(super) fn get_change_mut(&mut self, item_id: ItemId) -> &mut ItemChange {
        self.lists[item_id.list_index].changes.entry(item_id.item_index).or_default()
    }

    /// Returns the number of undeleted items in the list that contains `item_id`.
    pub(super) fn count_remaining_items(&self, item_id: ItemId) -> usize {
        let list = &self.lists[item_id.list_index];
        list.items.len() - list.deleted_count
    }

    /// Marks `item_id` as deleted. Deleting the last remaining declarator also deletes its declaration.
    pub(super) fn delete_item(&mut self, item_id: ItemId) {
        self.get_change_mut(item_id).is_removed = true;
        let list = &mut self.lists[item_id.list_index];
        list.deleted_count += 1;
        if let Some(declaration_id) = list.get_deleted_declaration() {
            self.delete_item(declaration_id);
        }
    }

    /// Moves the insertions between the declarators of each deleted declaration to the declaration's own item.
    pub(super) fn hoist_insertions(&mut self) {
        for list_index in 0..self.lists.len() {
            let list = &mut self.lists[list_index];
            if let Some(declaration_id) = list.get_deleted_declaration() {
                let changes = std::mem::take(&mut list.changes).into_values();
                let insertions = changes.flat_map(|change| [change.inserted_before, change.inserted_after]).flatten();
                self.get_change_mut(declaration_id).inserted_before.extend(insertions);
            }
        }
    }

    /// Returns the enclosing declaration if `item_id` is its outermost declarator on `side`. An insertion there does
    /// not split the declaration.
    pub(super) fn find_declaration_at_edge(&self, item_id: ItemId, side: Side) -> Option<ItemId> {
        let list = &self.lists[item_id.list_index];
        let edge_index = match side {
            Side::Before => 0,
            Side::After => list.items.len() - 1,
        };
        list.declaration.filter(|_| item_id.item_index == edge_index).map(|declaration| declaration.item_id)
    }

    /// Returns the modifiers and type that `item_id` shares with other declarators, unless they are already reserved.
    pub(super) fn get_unreserved_prefix(&self, item_id: ItemId) -> Option<Span> {
        let declaration = self.lists[item_id.list_index].declaration?;
        (!declaration.is_prefix_reserved).then_some(declaration.prefix)
    }

    pub(super) fn mark_prefix_reserved(&mut self, item_id: ItemId) {
        if let Some(declaration) = &mut self.lists[item_id.list_index].declaration {
            declaration.is_prefix_reserved = true;
        }
    }
}

impl List {
    /// Returns the enclosing declaration if this is a list of declarators that are all deleted.
    fn get_deleted_declaration(&self) -> Option<ItemId> {
        self.declaration.filter(|_| self.deleted_count == self.items.len()).map(|declaration| declaration.item_id)
    }
}

/// Returns the node that represents `node` in its parent's list: the declaration for a declarator, otherwise `node`.
fn get_item_node(node: SyntaxNode<'_>) -> SyntaxNode<'_> {
    let is_declarator = node.kind() == SyntaxKind::Declarator;
    node.parent().filter(|parent| is_declarator && parent.kind() == SyntaxKind::Declaration).unwrap_or(node)
}

fn to_java_token(token: SyntaxToken<'_>) -> Option<JavaToken> {
    let SyntaxKind::Token(kind) = token.kind() else { return None };
    Some(JavaToken { kind, span: token.span() })
}

/// Returns the name and style of the source list that contains `child`, which is in the field `field_name` of
/// `parent`. One field can contain several source lists, such as an enum's constants and its other members.
fn classify_list(
    parent: Node<'_>,
    field_name: &'static str,
    is_list: bool,
    child: Node<'_>,
) -> (&'static str, ListStyle) {
    use NodeKind::*;
    const COMMA_SEPARATED: ListStyle = ListStyle::Separated(TokenKind::Comma);
    let style = match (parent.kind(), field_name) {
        (ClassDecl, "members") => match child.cast::<jfront_tree::VariableDecl>() {
            Some(variable) if variable.is_record_component() => return ("components", COMMA_SEPARATED),
            Some(variable) if variable.is_enum_constant() => return ("constants", COMMA_SEPARATED),
            _ => ListStyle::Unseparated,
        },
        (NewArray, "dimensions") => ListStyle::Required,
        (_, "members" | "statements" | "directives" | "cases" | "catches" | "salvaged") => ListStyle::Unseparated,
        (_, "annotations" | "dimension_annotations") => ListStyle::Unseparated,
        (_, "resources") => ListStyle::Separated(TokenKind::Semi),
        (_, "bounds") => ListStyle::Separated(TokenKind::Amp),
        (_, "alternatives") => ListStyle::Separated(TokenKind::Bar),
        _ if is_list => COMMA_SEPARATED,
        (If, "then" | "else") => ListStyle::Body,
        (WhileLoop | DoWhileLoop | ForLoop | EnhancedForLoop | LabeledStatement, "body") => ListStyle::Body,
        (Case, "body") if child.cast::<Stmt>().is_some() => ListStyle::Body,
        (MethodDecl | NewClass, "body") | (Return, _) | (ForLoop, "condition") => ListStyle::Optional,
        (_, "modifiers" | "extends" | "default_value" | "initializer" | "guard" | "finally" | "detail" | "bound") => {
            ListStyle::Optional
        }
        _ => ListStyle::Required,
    };
    (field_name, style)
}
