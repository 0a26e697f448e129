//! Resolves the names in a template to its local declarations and imports.

use std::collections::HashMap;

use jfront_reader::Span;
use jfront_tree::{AnyNode, ClassDecl, ClassKind, Node, NodeKind};

use super::placeholder::PLACEHOLDER_MARKER;

/// What a name in a template refers to.
pub(super) enum Binding<'t> {
    /// The local with this index in [`Scopes::locals`].
    Local(usize),
    /// The import with this qualified name.
    Imported(&'t str),
}

/// A name and its namespace: labels do not conflict with variables or types.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct NameKey<'t> {
    name: &'t str,
    is_label: bool,
}

#[derive(Clone, Copy)]
struct Declaration<'t> {
    node: Node<'t>,
    scope: Span,
    /// `None` for a member, which is not renamed but shadows the locals outside its class.
    local_index: Option<usize>,
}

pub(super) struct Scopes<'t> {
    declarations: HashMap<NameKey<'t>, Vec<Declaration<'t>>>,
    /// The declarations that get fresh names.
    pub(super) locals: Vec<Node<'t>>,
    imports: &'t [&'t str],
}

impl<'t> Scopes<'t> {
    pub(super) fn new(root: Node<'t>, imports: &'t [&'t str]) -> Self {
        let mut scopes = Self { declarations: HashMap::new(), locals: Vec::new(), imports };
        for node in root.descendants::<Node>() {
            let Some((key, scope)) = NameKey::from_node(node).zip(compute_scope(node)) else { continue };
            let local_index = (!is_member(node)).then_some(scopes.locals.len());
            scopes.locals.extend(local_index.map(|_| node));
            scopes.declarations.entry(key).or_default().push(Declaration { node, scope, local_index });
        }
        scopes
    }

    /// Resolves the name that `node` declares or references. Returns `None` if the name must be copied unchanged.
    pub(super) fn resolve_name(&self, node: Node<'t>) -> Option<Binding<'t>> {
        let key = NameKey::from_node(node)?;
        let mut candidates = self.declarations.get(&key).into_iter().flatten();
        let declaration = match node.kind() {
            NodeKind::Ident if is_annotation_element_name(node) => return None,
            NodeKind::Ident if is_method_name(node) => None,
            NodeKind::Ident | NodeKind::Break | NodeKind::Continue => candidates
                .filter(|candidate| candidate.scope.contains(node.span().start))
                .min_by_key(|candidate| candidate.scope.len()),
            _ => candidates.find(|candidate| candidate.node == node),
        };
        match declaration {
            Some(declaration) => declaration.local_index.map(Binding::Local),
            None if node.kind() == NodeKind::Ident => self.find_import(key.name).map(Binding::Imported),
            None => None,
        }
    }

    fn find_import(&self, simple_name: &str) -> Option<&'t str> {
        self.imports.iter().copied().find(|import| import.rsplit('.').next() == Some(simple_name))
    }
}

impl<'t> NameKey<'t> {
    /// Returns `None` if `node` has no name, or its name is a placeholder.
    fn from_node(node: Node<'t>) -> Option<Self> {
        let name = node.own_name().filter(|name| !name.is_empty() && !name.contains(PLACEHOLDER_MARKER))?;
        let is_label = matches!(node.kind(), NodeKind::LabeledStatement | NodeKind::Break | NodeKind::Continue);
        Some(Self { name, is_label })
    }
}

/// Computes the span in which the name that `node` declares is in scope, or `None` if `node` is not a declaration.
fn compute_scope(node: Node<'_>) -> Option<Span> {
    if !matches!(node.kind(), NodeKind::VariableDecl | NodeKind::ClassDecl | NodeKind::TypeParameter) {
        return (node.kind() == NodeKind::LabeledStatement).then(|| node.span());
    }
    let parent = node.parent()?;
    let scope_owner = match parent.typed() {
        _ if node.kind() == NodeKind::TypeParameter => return Some(parent.span()),
        AnyNode::ClassDecl(_) | AnyNode::MethodDecl(_) => return Some(Span::new(parent.pos(), parent.span().end)),
        AnyNode::EnhancedForLoop(for_loop) => return Some(for_loop.body().span()),
        AnyNode::Try(statement) => *statement.body(),
        AnyNode::Case(_) => parent.parent()?,
        // The exact scope of a pattern variable depends on control flow. The enclosing block is an upper bound.
        AnyNode::BindingPattern(_) => parent.ancestors().find(|&ancestor| is_pattern_scope_boundary(ancestor))?,
        _ => parent,
    };
    Some(Span::new(node.pos(), scope_owner.span().end))
}

fn is_pattern_scope_boundary(node: Node<'_>) -> bool {
    matches!(node.kind(), NodeKind::Block | NodeKind::Case | NodeKind::Lambda)
        || node.parent().is_none_or(|parent| parent.kind() == NodeKind::ClassDecl)
}

/// Whether `declaration` must keep its name. Besides class members, this covers the receiver parameter and the
/// parameters of a record's constructor, whose names must match the record components.
fn is_member(declaration: Node<'_>) -> bool {
    let is_record =
        |node: Node<'_>| node.cast::<ClassDecl>().is_some_and(|class| class.class_kind() == ClassKind::Record);
    match declaration.parent().map(Node::typed) {
        _ if declaration.kind() == NodeKind::TypeParameter => false,
        Some(AnyNode::MethodDecl(method)) => {
            method.receiver().map(Node::from) == Some(declaration)
                || method.return_type().is_none() && method.parent().is_some_and(is_record)
        }
        parent => matches!(parent, Some(AnyNode::ClassDecl(_))),
    }
}

fn is_method_name(ident: Node<'_>) -> bool {
    matches!(ident.parent().map(Node::typed), Some(AnyNode::MethodInvocation(call)) if *call.method() == ident)
}

fn is_annotation_element_name(ident: Node<'_>) -> bool {
    matches!(ident.parent().map(Node::typed), Some(AnyNode::Assign(pair))
        if *pair.left() == ident && pair.parent().is_some_and(|parent| parent.kind() == NodeKind::Annotation))
}
