//! Finds the nodes of a template that instantiation replaces, renames or repeats.

use std::collections::HashMap;
use std::iter::successors;

use jfront_parser::Position;
use jfront_reader::Span;
use jfront_tree::{AnyNode, ClassDecl, Expr, MethodInvocation, Node, NodeId, NodeKind, Step, Stmt, Tree};

use super::argument::TemplateArgument;
use super::error::{TemplateError, make_error};
use super::placeholder::{PLACEHOLDER_MARKER, PlaceholderSource};
use super::scopes::{Binding, Scopes};
use super::substitutions::{LABELS_PLACEHOLDER, MODIFIERS_PLACEHOLDER};
use crate::tokens::scan_token;

/// How instantiation treats a template node. A node without a role is copied unchanged.
#[derive(Debug)]
pub(super) enum NodeRole {
    /// Is replaced by the argument of the placeholder with this index.
    Placeholder(usize),
    /// Like `Placeholder`, at a position that requires a block.
    BlockPlaceholder(usize),
    /// Is renamed to `prefix`, which may be empty, followed by the identifier that is the argument of `placeholder`.
    NamePlaceholder { placeholder: usize, prefix: String },
    /// The statement `#labels: body`.
    Labels,
    /// The annotation that represents `#modifiers`.
    Modifiers,
    /// Declares or references the local with this index, and gets its fresh name.
    Local(usize),
    /// Is replaced by this qualified name.
    Imported(String),
}

/// `#( elements )*`
#[derive(Debug)]
pub(super) struct Repetition {
    pub(super) elements: Vec<NodeId>,
    /// The indices of the placeholders that occur in the elements.
    pub(super) placeholders: Vec<usize>,
    /// The number of nodes in one iteration.
    node_count: usize,
}

/// A declaration in the template that gets a fresh name in each expansion.
#[derive(Debug)]
pub(super) struct Local {
    pub(super) name: String,
    /// The index of the enclosing repetition, each iteration of which gets a different fresh name.
    pub(super) repetition: Option<usize>,
}

#[derive(Debug, Default)]
pub(super) struct TemplateAnalysis {
    /// The top-level expressions, statements or members.
    pub(super) roots: Vec<NodeId>,
    roles: HashMap<NodeId, NodeRole>,
    /// Maps each element of a repetition to the index of that repetition.
    repetition_indices: HashMap<NodeId, usize>,
    pub(super) repetitions: Vec<Repetition>,
    pub(super) locals: Vec<Local>,
    /// The number of occurrences of each placeholder.
    pub(super) occurrence_counts: Vec<usize>,
    pub(super) has_labels_placeholder: bool,
    pub(super) has_modifiers_placeholder: bool,
    /// The number of nodes outside all repetitions.
    node_count: usize,
}

impl TemplateAnalysis {
    /// Analyzes `tree`, which was parsed from `source` for `position`.
    pub(super) fn new(
        tree: &Tree,
        position: Position,
        source: &PlaceholderSource,
        placeholders: &[(&str, Position)],
        imports: &[&str],
    ) -> Result<Self, TemplateError> {
        let mut analysis = Self { occurrence_counts: vec![0; placeholders.len()], ..Self::default() };
        let (java_spans, file_spans): (Vec<Span>, Vec<Span>) = source.iter_repetition_spans().unzip();
        for (&java_span, &file_span) in java_spans.iter().zip(&file_spans) {
            analysis.add_repetition(find_list_elements(tree.root(), java_span).ok_or_else(|| {
                let help = "a repetition can contain complete arguments, statements or members";
                make_error(file_span, "this repetition does not contain complete list elements", help)
            })?);
        }
        let find_repetition = |node: Node<'_>| java_spans.iter().position(|span| span.contains(node.span().start));
        let scopes = Scopes::new(tree.root(), imports);
        analysis.locals.extend(scopes.locals.iter().map(|&declaration| Local {
            name: declaration.own_name().unwrap_or_default().to_owned(),
            repetition: find_repetition(declaration),
        }));
        for root in iter_roots(tree.root(), position) {
            analysis.roots.push(root.id());
            let mut walk = root.walk().with_shared();
            while let Some(step) = walk.next() {
                let Step::Enter(node) = step else { continue };
                let role = classify_placeholder(node, placeholders).or_else(|| classify_name(node, &scopes));
                let repetition = find_repetition(node);
                match role {
                    Some(NodeRole::Placeholder(_) | NodeRole::BlockPlaceholder(_) | NodeRole::Modifiers) => {
                        walk.skip_children();
                    }
                    Some(NodeRole::Local(local))
                        if repetition.is_none() && analysis.locals[local].repetition.is_some() =>
                    {
                        let message = "this name is declared inside a repetition, but is used outside it";
                        let help = "declare it before the repetition";
                        return Err(make_error(source.to_file_span(node.span()), message, help));
                    }
                    _ => {}
                }
                analysis.add_node(node, role, repetition);
            }
        }
        if let Some(index) = analysis.repetitions.iter().position(|repetition| repetition.placeholders.is_empty()) {
            let help = "a repetition iterates over the list arguments of the placeholders that it contains";
            return Err(make_error(file_spans[index], "this repetition has no placeholder", help));
        }
        Ok(analysis)
    }

    fn add_repetition(&mut self, elements: Vec<NodeId>) {
        self.repetition_indices.extend(elements.iter().map(|&element| (element, self.repetitions.len())));
        self.repetitions.push(Repetition { elements, placeholders: Vec::new(), node_count: 0 });
    }

    fn add_node(&mut self, node: Node<'_>, role: Option<NodeRole>, repetition_index: Option<usize>) {
        let mut repetition = repetition_index.map(|index| &mut self.repetitions[index]);
        *repetition.as_mut().map_or(&mut self.node_count, |repetition| &mut repetition.node_count) += 1;
        let Some(role) = role else { return };
        match role {
            NodeRole::Placeholder(placeholder)
            | NodeRole::BlockPlaceholder(placeholder)
            | NodeRole::NamePlaceholder { placeholder, .. } => {
                self.occurrence_counts[placeholder] += 1;
                if let Some(repetition) = repetition {
                    repetition.placeholders.push(placeholder);
                }
            }
            NodeRole::Labels => self.has_labels_placeholder = true,
            NodeRole::Modifiers => self.has_modifiers_placeholder = true,
            NodeRole::Local(_) | NodeRole::Imported(_) => {}
        }
        self.roles.insert(node.id(), role);
    }

    pub(super) fn get_role(&self, node: NodeId) -> Option<&NodeRole> {
        self.roles.get(&node)
    }

    /// Returns the index of the repetition of which `node` is a direct element.
    pub(super) fn get_repetition(&self, node: NodeId) -> Option<usize> {
        self.repetition_indices.get(&node).copied()
    }

    /// Computes how many nodes one expansion creates, plus how many argument ids it duplicates.
    pub(super) fn compute_cost(&self, arguments: &[TemplateArgument], repetition_counts: &[usize]) -> usize {
        let repeated_nodes =
            self.repetitions.iter().zip(repetition_counts).map(|(repetition, count)| repetition.node_count * count);
        let duplicated_ids = arguments
            .iter()
            .zip(&self.occurrence_counts)
            .map(|(argument, count)| argument.nodes.len() * count.saturating_sub(1));
        self.node_count + repeated_nodes.chain(duplicated_ids).sum::<usize>()
    }
}

/// Yields the template's top-level nodes: the arguments, statements or members of the generated `wrapper`.
fn iter_roots(wrapper: Node<'_>, position: Position) -> impl Iterator<Item = Node<'_>> {
    let generated_child = match position {
        Position::Expression => wrapper.cast::<MethodInvocation>().map(|call| *call.method()),
        Position::Member => wrapper.cast::<ClassDecl>().map(|class| *class.modifiers()),
        Position::Statement => None,
    };
    wrapper.children().filter(move |&child| Some(child) != generated_child)
}

/// Finds the consecutive siblings under `root` that cover exactly the tokens in `java_span`.
fn find_list_elements(root: Node<'_>, java_span: Span) -> Option<Vec<NodeId>> {
    let text = root.tree().source().text();
    let first_token = scan_token(text, java_span.start).span;
    let tokens = successors(Some(first_token), |previous| Some(scan_token(text, previous.end).span));
    let span = tokens.take_while(|token| token.start < java_span.end).reduce(Span::cover)?;
    let mut parent = root;
    while let Some(child) = parent.children().find(|child| child.span().contains_span(span) && child.span() != span) {
        parent = child;
    }
    let elements: Vec<_> =
        parent.children().filter(|child| span.contains_span(child.span()) && !child.span().is_empty()).collect();
    let is_exact_cover = elements.first()?.span().cover(elements.last()?.span()) == span;
    is_exact_cover.then(|| elements.into_iter().map(Node::id).collect())
}

/// Returns the role of `node` if it was generated for a placeholder.
fn classify_placeholder(node: Node<'_>, placeholders: &[(&str, Position)]) -> Option<NodeRole> {
    let (prefix, name) = get_candidate_name(node)?.rsplit_once(PLACEHOLDER_MARKER)?;
    let Some(placeholder) = placeholders.iter().position(|&(declared_name, _)| declared_name == name) else {
        return match (node.kind(), name) {
            (NodeKind::Annotation, MODIFIERS_PLACEHOLDER) => Some(NodeRole::Modifiers),
            (NodeKind::LabeledStatement, LABELS_PLACEHOLDER) => Some(NodeRole::Labels),
            _ => None,
        };
    };
    Some(match (node.kind(), placeholders[placeholder].1) {
        (NodeKind::Block, Position::Statement) if is_block_required(node) => NodeRole::BlockPlaceholder(placeholder),
        (NodeKind::Block, Position::Statement | Position::Member) => NodeRole::Placeholder(placeholder),
        (NodeKind::Block | NodeKind::Annotation, _) => return None,
        (NodeKind::Ident | NodeKind::MethodInvocation, _) if prefix.is_empty() => NodeRole::Placeholder(placeholder),
        _ => NodeRole::NamePlaceholder { placeholder, prefix: prefix.to_owned() },
    })
}

/// Returns the identifier in `node` that contains [`PLACEHOLDER_MARKER`] if `node` was generated for a placeholder.
fn get_candidate_name(node: Node<'_>) -> Option<&str> {
    match node.typed() {
        AnyNode::Annotation(annotation) => annotation.ty().own_name(),
        AnyNode::Block(block) => match block.statements().first()? {
            Stmt::ExpressionStatement(statement) if let Expr::MethodInvocation(call) = statement.expression() => {
                get_candidate_name(*call)
            }
            _ => None,
        },
        AnyNode::MethodInvocation(call) => {
            let is_generated = call.arguments().first().is_some_and(|argument| argument.text() == PLACEHOLDER_MARKER);
            call.method().own_name().filter(|_| is_generated)
        }
        _ => node.own_name(),
    }
}

/// Whether the parent of `node` accepts a block but no other statement.
fn is_block_required(node: Node<'_>) -> bool {
    use NodeKind::{Catch, ClassDecl, Lambda, MethodDecl, Synchronized, Try};
    matches!(node.parent().map(Node::kind), Some(Catch | ClassDecl | Lambda | MethodDecl | Synchronized | Try))
}

/// Returns the role of `node` if its name refers to a local of the template or to an import.
fn classify_name(node: Node<'_>, scopes: &Scopes<'_>) -> Option<NodeRole> {
    scopes.resolve_name(node).map(|binding| match binding {
        Binding::Local(index) => NodeRole::Local(index),
        Binding::Imported(qualified_name) => NodeRole::Imported(qualified_name.to_owned()),
    })
}
