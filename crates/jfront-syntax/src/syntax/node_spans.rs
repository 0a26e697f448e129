//! Computes the kind and span of every lossless node from the AST.
//!
//! This reverses javac's rewriting of declarations and array types. Each node gets a span of only its own source
//! text, so the builder can derive the nesting from the spans.

use std::cmp::Reverse;

use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::{AnyNode, ArrayTypeTree, Expr, MethodDecl, Node, NodeId, NodeKind, Step, Tree, VariableDecl};

use super::SyntaxKind;
use super::tokens::Token;

/// The description of a lossless node, from which the builder creates it.
#[derive(Clone, Copy)]
pub(super) struct NodeSpan {
    pub(super) span: Span,
    pub(super) kind: SyntaxKind,
    pub(super) ast_node: Option<NodeId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum VisitState {
    Unvisited,
    /// An ancestor has recorded the node's span, but the node's children are unvisited.
    Recorded,
    /// An unvisited `try` resource. The `;` after it belongs to the `try`, not to its declaration.
    Resource,
    Visited,
}

struct SpanCollector<'a> {
    tokens: &'a [Token],
    node_spans: Vec<NodeSpan>,
    /// Indexed by [`Node::index`].
    states: Vec<VisitState>,
}

/// Returns the spans of the lossless nodes of `tree`, in preorder.
pub(super) fn collect_node_spans(tree: &Tree, tokens: &[Token]) -> Vec<NodeSpan> {
    let node_count = tree.node_count();
    let states = vec![VisitState::Unvisited; node_count];
    let mut collector = SpanCollector { tokens, node_spans: Vec::with_capacity(node_count), states };
    collector.visit_subtree(tree.root());
    for extension_use in tree.extension_uses() {
        let span = extension_use.span;
        let ast_node = extension_use.roots.first().copied().filter(|&root| tree.get_node(root).span() == span);
        collector.node_spans.push(NodeSpan { span, kind: SyntaxKind::ExtensionUse, ast_node });
        extension_use.fragments.iter().for_each(|&fragment| collector.visit_subtree(tree.get_node(fragment)));
    }
    let mut node_spans = collector.node_spans;
    sort_in_preorder(&mut node_spans);
    // Each variable of `int a, b;` records a `Declaration` with the same start. Keep the first, which is the longest.
    let mut previous_start = None;
    node_spans.retain(|NodeSpan { span, kind, .. }| {
        *kind != SyntaxKind::Declaration || previous_start.replace(span.start) != Some(span.start)
    });
    node_spans
}

/// Sorts by ascending start, then by descending end.
///
/// Nearly every element is at or near its sorted index. After a bounded insertion sort, the input of the general sort
/// is therefore usually one sorted run.
fn sort_in_preorder(node_spans: &mut [NodeSpan]) {
    const MAX_INSERTION_DISTANCE: usize = 8;
    let get_sort_key = |node_span: &NodeSpan| (node_span.span.start, Reverse(node_span.span.end));
    for unsorted_index in 1..node_spans.len() {
        let mut index = unsorted_index;
        while index > unsorted_index.saturating_sub(MAX_INSERTION_DISTANCE)
            && get_sort_key(&node_spans[index - 1]) > get_sort_key(&node_spans[index])
        {
            node_spans.swap(index - 1, index);
            index -= 1;
        }
    }
    node_spans.sort_by_key(get_sort_key);
}

impl SpanCollector<'_> {
    fn visit_subtree(&mut self, root: Node<'_>) {
        let mut walk = root.walk();
        while let Some(step) = walk.next() {
            let Step::Enter(node) = step else { continue };
            match std::mem::replace(&mut self.states[node.index()], VisitState::Visited) {
                VisitState::Visited => walk.skip_children(),
                VisitState::Recorded => {}
                _ if node.is_synthetic() || node.span().is_empty() => {}
                state => self.record_node(node, state),
            }
        }
    }

    fn record_node(&mut self, node: Node<'_>, state: VisitState) {
        match node.typed() {
            AnyNode::VariableDecl(variable) if variable.is_enum_constant() => {
                self.record_span(SyntaxKind::EnumConstant, node.span(), node);
            }
            AnyNode::VariableDecl(variable) => self.record_variable(variable, state),
            AnyNode::ArrayTypeTree(_) | AnyNode::AnnotatedType(_) if get_element_type(node).is_some() => {
                self.record_span(SyntaxKind::ArrayType, node.span(), node);
                self.record_dimensions(node.cast(), 0);
            }
            typed_node => {
                self.record_span(SyntaxKind::Node(node.kind()), node.span(), node);
                self.adjust_child_spans(typed_node);
            }
        }
    }

    /// Handles the children of `parent` whose AST span includes tokens that belong to `parent`.
    fn adjust_child_spans(&mut self, parent: AnyNode<'_>) {
        match parent {
            AnyNode::MethodDecl(method) => {
                self.record_split_modifiers(method);
                self.record_dimensions(method.return_type(), method.pos());
            }
            AnyNode::NewArray(new_array) => self.record_dimensions(new_array.element_type(), 0),
            AnyNode::Try(try_statement) => {
                for resource in try_statement.resources().iter() {
                    self.set_state_if_unvisited(*resource, VisitState::Resource);
                }
            }
            _ => {}
        }
    }

    /// Records a `Declaration` that extends through `variable`, and the variable's `Declarator`.
    fn record_variable(&mut self, variable: VariableDecl<'_>, state: VisitState) {
        let span = variable.span();
        let initializer_end = variable.initializer().map_or(variable.pos(), |initializer| initializer.span().end);
        let terminator = self.find_token_before(span.end).filter(|token| {
            token.span.start >= initializer_end
                && matches!(token.kind, SyntaxKind::Token(TokenKind::Comma | TokenKind::Semi))
        });
        let last_token = terminator.and_then(|terminator| self.find_token_before(terminator.span.start));
        // After a syntax error, as in `long x @ ;`, the type or the initializer can end after the last token.
        let children_end = initializer_end.max(variable.ty().map_or(0, |ty| ty.span().end));
        let declarator_end = last_token.map_or(span.end, |token| token.span.end).max(children_end);
        let declaration_span = if state == VisitState::Resource { Span::new(span.start, declarator_end) } else { span };
        self.node_spans.push(NodeSpan { span: declaration_span, kind: SyntaxKind::Declaration, ast_node: None });
        self.record_span(SyntaxKind::Declarator, Span::new(variable.pos(), declarator_end), *variable);
        self.record_dimensions(variable.ty(), variable.pos());
    }

    /// Handles `public <T> @A void f()`, where the AST span of the modifiers includes the type parameters and `@A`.
    /// Records only the modifiers before `<`, or those after `>` if none precede it.
    fn record_split_modifiers(&mut self, method: MethodDecl<'_>) {
        let Some(type_parameter) = method.type_parameters().first() else { return };
        let (modifiers, type_parameter_start) = (method.modifiers(), type_parameter.span().start);
        let mut annotation_starts = modifiers.annotations().iter().map(|annotation| annotation.span().start);
        let Some(annotation_start) = annotation_starts.find(|&start| start > type_parameter_start) else { return };
        let open_angle = self.find_token_before(type_parameter_start);
        let previous_token = open_angle.and_then(|token| self.find_token_before(token.span.start));
        let span = match previous_token.filter(|token| token.span.end > method.span().start) {
            Some(last_modifier) => Span::new(method.span().start, last_modifier.span.end),
            None => Span::new(annotation_start, modifiers.span().end),
        };
        self.record_span(SyntaxKind::Node(NodeKind::Modifiers), span, *modifiers);
        self.set_state_if_unvisited(*modifiers, VisitState::Recorded);
    }

    /// Records the array dimensions of `ty`, outermost first. Stops at an element type that ends at or before
    /// `min_offset`.
    fn record_dimensions(&mut self, ty: Option<Expr<'_>>, min_offset: u32) {
        let mut next_type = ty.map(Node::from);
        while let Some(ty) = next_type.filter(|ty| ty.span().end > min_offset && !ty.is_synthetic())
            && let Some(element_type) = get_element_type(ty)
        {
            let (mut array_type, mut annotations_span) = (ty, None);
            if let AnyNode::AnnotatedType(annotated) = ty.typed() {
                array_type = *annotated.ty();
                annotations_span =
                    annotated.annotations().iter().map(|annotation| annotation.span()).reduce(Span::cover);
            }
            let brackets_span = self.find_brackets(annotations_span.map_or(array_type.pos(), |span| span.end));
            if let Some(annotations_span) = annotations_span {
                self.record_span(SyntaxKind::Node(NodeKind::AnnotatedType), annotations_span.cover(brackets_span), ty);
            }
            self.record_span(SyntaxKind::Dimension, brackets_span, array_type);
            self.set_state_if_unvisited(ty, VisitState::Recorded);
            self.set_state_if_unvisited(array_type, VisitState::Recorded);
            next_type = Some(element_type);
        }
    }

    /// Returns the span of the `[]` or `...` that follows `offset`. After a syntax error, it may be `[` or empty.
    fn find_brackets(&self, offset: u32) -> Span {
        let next_tokens = &self.tokens[self.tokens.partition_point(|token| token.span.start < offset)..];
        let has_kind = |token: &Token, kind| token.kind == SyntaxKind::Token(kind);
        match next_tokens {
            [opening, closing, ..]
                if has_kind(opening, TokenKind::LBracket) && has_kind(closing, TokenKind::RBracket) =>
            {
                opening.span.cover(closing.span)
            }
            [token, ..] if has_kind(token, TokenKind::LBracket) || has_kind(token, TokenKind::Ellipsis) => token.span,
            _ => Span::empty(offset),
        }
    }

    /// Returns the last token that starts before `offset`.
    fn find_token_before(&self, offset: u32) -> Option<Token> {
        self.tokens[..self.tokens.partition_point(|token| token.span.start < offset)].last().copied()
    }

    fn record_span(&mut self, kind: SyntaxKind, span: Span, node: Node<'_>) {
        self.node_spans.push(NodeSpan { span, kind, ast_node: Some(node.id()) });
    }

    fn set_state_if_unvisited(&mut self, node: Node<'_>, state: VisitState) {
        if self.states[node.index()] == VisitState::Unvisited {
            self.states[node.index()] = state;
        }
    }
}

/// Returns `ty` without its outermost dimension if it is an array type, with or without annotations on that dimension.
pub(crate) fn get_element_type(ty: Node<'_>) -> Option<Node<'_>> {
    let unannotated = match ty.typed() {
        AnyNode::AnnotatedType(annotated) if annotated.annotations().first()?.span().start > ty.span().start => {
            *annotated.ty()
        }
        _ => ty,
    };
    unannotated.cast::<ArrayTypeTree>().map(|array_type| *array_type.element_type())
}
