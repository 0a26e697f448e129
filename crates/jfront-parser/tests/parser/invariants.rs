//! Invariants of the result of parsing any text. Unlike snapshots, they cannot be updated to accept a wrong tree.

use jfront::tree::{Node, NodeKind, Step, TreeCopier, TreeMaker};
use jfront::{Parsed, Span};
use jfront_parser::MAX_ERRORS;

pub(crate) fn check_invariants(parsed: &Parsed) {
    check_diagnostics(parsed);
    parsed.root().descendants().for_each(check_spans);
    check_copy(parsed);
}

fn check_diagnostics(parsed: &Parsed) {
    let source = parsed.source();
    let has_erroneous_node = parsed.root().descendants::<Node>().any(|node| node.kind() == NodeKind::Erroneous);
    assert!(parsed.has_errors() || !has_erroneous_node, "an `Erroneous` node has no error in {:?}", source.text());
    assert!(parsed.diagnostics().iter().filter(|diagnostic| diagnostic.is_error()).count() <= MAX_ERRORS + 1);
    for diagnostic in parsed.diagnostics() {
        let label_spans = diagnostic.labels.iter().map(|label| label.span);
        let edit_spans = diagnostic.suggestion.iter().flat_map(|suggestion| suggestion.edits()).map(|edit| edit.span);
        let mut spans = label_spans.chain(edit_spans).chain([diagnostic.span, Span::empty(diagnostic.pos)]);
        assert!(
            spans.all(|span| source.text().get(span.range()).is_some()),
            "{diagnostic:?} has an invalid span in {:?}",
            source.text()
        );
    }
}

fn check_spans(node: Node<'_>) {
    let text = node.tree().source().text();
    assert!(text.get(node.span().range()).is_some(), "{node:?} splits a character of {text:?}");
    assert!(node.span().contains_span(Span::empty(node.pos())), "{node:?} has `pos` outside its span in {text:?}");
    for child in node.children() {
        assert!(node.span().contains_span(child.span()), "{child:?} is outside {node:?} in {text:?}");
        assert_eq!(child.parent(), Some(node), "{child:?} has two parents in {text:?}");
    }
    let starts = node.children().map(Node::span).filter(|span| !span.is_empty()).map(|span| span.start);
    assert!(starts.is_sorted(), "the children of {node:?} are out of order in {text:?}");
}

/// Asserts that the public visitor and tree maker can rebuild an identical tree.
fn check_copy(parsed: &Parsed) {
    let mut maker = TreeMaker::new(parsed.source());
    let root = TreeCopier::new(&mut maker).copy(parsed.root());
    let (copy, text) = (maker.finish(root), parsed.source().text());
    assert_eq!(parsed.root().find_first_difference(copy.root()), None, "the copy differs for {text:?}");
    let is_copy = |step| matches!(step, Step::Enter(node) if node.is_copy());
    assert!(!copy.root().walk().with_shared().any(is_copy), "plain Java has a repeated node in {text:?}");
    for (original, copy) in parsed.root().descendants().zip(copy.root().descendants()) {
        assert_eq!(
            get_source_attributes(original),
            get_source_attributes(copy),
            "{original:?} and its copy have different positions in {text:?}"
        );
    }
}

fn get_source_attributes(node: Node<'_>) -> (Span, u32, Option<Span>, bool) {
    (node.span(), node.pos(), node.name_span(), node.is_synthetic())
}
