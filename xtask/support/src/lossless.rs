//! The invariants of the lossless tree, which hold for valid and invalid source alike.

use std::iter;

use anyhow::{Context, ensure};
use jfront::Parsed;
use jfront::syntax::{SyntaxKind, SyntaxNode, SyntaxTree};
use jfront::tree::{Node, NodeKind};

/// Builds the lossless tree of `parsed`, and returns the first violated invariant as an error.
pub fn check_lossless_tree(parsed: &Parsed) -> anyhow::Result<()> {
    let syntax_tree = SyntaxTree::new(parsed.tree());
    check_tokens(&syntax_tree, parsed.source().text())?;
    let has_source_text = |node: &Node<'_>| !node.is_synthetic() && !node.span().is_empty();
    let mut nodes = parsed.root().descendants().filter(has_source_text);
    nodes.try_for_each(|node| check_node(&syntax_tree, node, parsed.has_errors()))
}

/// Checks that the tokens are non-empty and contiguous, and that their concatenation equals `source_text`.
fn check_tokens(syntax_tree: &SyntaxTree<'_>, source_text: &str) -> anyhow::Result<()> {
    let mut concatenation = String::new();
    for token in syntax_tree.root().tokens() {
        let expected_start = concatenation.len();
        ensure!(token.span().start as usize == expected_start, "{token:?} does not start at offset {expected_start}");
        ensure!(token.parent().span().contains_span(token.span()), "{token:?} is outside the span of its parent");
        ensure!(!token.text().is_empty(), "{token:?} is empty");
        concatenation.push_str(token.text());
    }
    ensure!(concatenation == source_text, "the concatenated tokens differ from the source text");
    Ok(())
}

/// Checks that the AST node `node` maps to a lossless node and back, and that their spans and parents are consistent.
fn check_node(syntax_tree: &SyntaxTree<'_>, node: Node<'_>, has_errors: bool) -> anyhow::Result<()> {
    let syntax_node = find_syntax_node(syntax_tree, node)?;
    let mapped_node = syntax_node.node();
    ensure!(mapped_node == Some(node), "{node:?} maps to {syntax_node:?}, which maps back to {mapped_node:?}");

    let is_partial = is_partial_node(syntax_node);
    let has_equal_span = syntax_node.span() == node.span();
    let has_valid_span = match (is_partial, has_errors) {
        (true, true) => true,
        (true, false) => node.span().contains_span(syntax_node.span()) && !syntax_node.span().is_empty(),
        (false, _) => has_equal_span,
    };
    ensure!(has_valid_span, "the span of {syntax_node:?} is inconsistent with the span of {node:?}");

    if !has_errors && let Some(parent) = node.parent().filter(|parent| !parent.is_synthetic()) {
        let container = find_container(find_syntax_node(syntax_tree, parent)?);
        let is_descendant = syntax_node.ancestors().any(|ancestor| ancestor == container);
        ensure!(is_descendant, "{syntax_node:?} is not a descendant of {container:?}");
    }
    Ok(())
}

fn find_syntax_node<'s>(syntax_tree: &'s SyntaxTree<'_>, node: Node<'_>) -> anyhow::Result<SyntaxNode<'s>> {
    syntax_tree.of(node).with_context(|| format!("{node:?} has no lossless node"))
}

/// Whether `syntax_node` can cover only part of its AST node's source text. For example, the declarator `b` in
/// `int a, b;` excludes the type.
fn is_partial_node(syntax_node: SyntaxNode<'_>) -> bool {
    matches!(
        syntax_node.kind(),
        SyntaxKind::Declarator
            | SyntaxKind::Dimension
            | SyntaxKind::Node(NodeKind::AnnotatedType | NodeKind::Modifiers)
    )
}

/// Returns the nearest non-partial node, starting at `syntax_node` and moving up. It contains the source text of all
/// children of `syntax_node`'s AST node.
fn find_container(syntax_node: SyntaxNode<'_>) -> SyntaxNode<'_> {
    let mut candidates = iter::once(syntax_node).chain(syntax_node.ancestors());
    candidates.find(|&candidate| !is_partial_node(candidate)).unwrap_or(syntax_node)
}
