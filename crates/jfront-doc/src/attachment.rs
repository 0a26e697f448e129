//! Attaches doc comments to declarations by javac's rules.

use jfront_reader::Span;
use jfront_tree::{AnyNode, ClassKind, CompilationUnit, Node, NodeKind, Step};

use crate::DocComment;

/// The maximum number of leading semicolons in a file between a doc comment and its declaration. Every lookup scans
/// these semicolons, so the limit keeps a lookup O(1).
const MAX_LEADING_SEMICOLONS: usize = 100;

/// Access to the doc comments of a [`Node`], and through `Deref` of every typed view.
///
/// Modules, packages, classes, methods, fields and enum constants can have a doc comment: the last one between their
/// first token and the preceding token. The fields of `int a, b;` share one.
pub trait Documented<'t> {
    /// Returns the span of the node's doc comment, if any, without parsing the comment.
    fn doc_span(self) -> Option<Span>;

    /// Parses and returns the node's doc comment, if any. The result is not cached.
    fn doc_comment(self) -> Option<DocComment>;

    /// Returns each documented node in this subtree with its doc comment, in source order.
    fn doc_comments(self) -> impl Iterator<Item = (Node<'t>, DocComment)> + use<'t, Self>;
}

impl<'t> Documented<'t> for Node<'t> {
    fn doc_span(self) -> Option<Span> {
        find_doc_span(self, || self.parent())
    }

    fn doc_comment(self) -> Option<DocComment> {
        Some(DocComment::parse(self.tree().source().text(), self.doc_span()?))
    }

    fn doc_comments(self) -> impl Iterator<Item = (Node<'t>, DocComment)> + use<'t> {
        let (tree, mut walk, mut ancestors) = (self.tree(), self.walk(), Vec::new());
        std::iter::from_fn(move || {
            loop {
                let Step::Enter(node) = walk.next()? else {
                    ancestors.pop();
                    continue;
                };
                let doc_span = find_doc_span(node, || ancestors.last().copied().or_else(|| node.parent()));
                ancestors.push(node);
                // Skip subtrees without doc comments; method bodies are most of a tree and rarely contain one. The
                // comment of the first child of a synthetic node or of the unit can precede the parent's span.
                let is_wrapper = node.is_synthetic() || node.kind() == NodeKind::CompilationUnit;
                if !is_wrapper && !tree.has_doc_comment_in(node.span()) {
                    walk.skip_children();
                }
                if let Some(span) = doc_span {
                    return Some((node, DocComment::parse(tree.source().text(), span)));
                }
            }
        })
    }
}

/// Returns the span of the doc comment of `node`. `get_parent` is lazy because a parent lookup may traverse the tree.
fn find_doc_span<'t>(node: Node<'t>, get_parent: impl FnOnce() -> Option<Node<'t>>) -> Option<Span> {
    let is_declaration = match node.typed() {
        AnyNode::VariableDecl(variable) => !variable.is_record_component(),
        AnyNode::ClassDecl(class) => !matches!(class.class_kind(), ClassKind::Anonymous | ClassKind::Implicit),
        AnyNode::MethodDecl(_) | AnyNode::PackageDecl(_) | AnyNode::ModuleDecl(_) => true,
        _ => false,
    };
    let start = is_declaration.then(|| find_leading_semicolon(node).unwrap_or(node).span().start)?;
    let span = node.tree().find_doc_comment_before(start)?;
    let is_member = || get_parent().is_none_or(|parent| parent.kind() == NodeKind::ClassDecl);
    (node.kind() != NodeKind::VariableDecl || is_member()).then_some(span)
}

/// Returns the first semicolon of the file if only semicolons precede `node`. javac attaches the doc comment before
/// that semicolon to `node`.
fn find_leading_semicolon(node: Node<'_>) -> Option<Node<'_>> {
    let members = node.tree().root().cast::<CompilationUnit>()?.members();
    let semicolon = members.first().filter(|member| member.kind() == NodeKind::Skip)?;
    let declaration = members.iter().take(MAX_LEADING_SEMICOLONS + 1).find(|member| member.kind() != NodeKind::Skip)?;
    (declaration.span().start == node.span().start).then_some(*semicolon)
}
