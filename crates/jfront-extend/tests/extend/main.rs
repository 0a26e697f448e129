//! Plugins, templates, `.jext` files and desugaring.

mod grammar_errors;
mod plugins;
mod properties;
mod repetitions;
mod samples;
mod templates;
mod uses;

use expect_test::Expect;
use jfront_diagnostics::{Diagnostic, Style};
use jfront_extend::{BUNDLED_EXTENSIONS, Extension, desugar};
use jfront_parser::{KeywordTable, ParseOptions, Parsed};
use jfront_tree::{Node, NodeKind, Step};

/// The stack size on which every input must be processed without an overflow.
const SMALL_STACK_SIZE: usize = 2 << 20;

/// The text that [`wrap_in_method`] puts before and after its statements.
const METHOD_PREFIX: &str = "class C { void m() {\n";
const METHOD_SUFFIX: &str = "} }";

/// Creates parse options with the bundled keywords and those of the file `jext`, which may be empty.
fn create_options(jext: &str) -> ParseOptions {
    let mut table = KeywordTable::new();
    let custom_extension = (!jext.is_empty()).then(|| Extension::load(jext).unwrap());
    for extension in
        BUNDLED_EXTENSIONS.iter().filter_map(|(name, _)| Extension::load_bundled(name)).chain(custom_extension)
    {
        extension.register_keywords(&mut table).unwrap();
    }
    ParseOptions::default().with_keywords(table)
}

/// Parses `statements` with the keywords of `jext`. Compares `expected` with the desugared statements or, if there are
/// errors, with one line for each error.
fn check_uses(jext: &str, statements: &str, expected: Expect) {
    let parsed = create_options(jext).parse(wrap_in_method(statements));
    if parsed.has_errors() {
        let format_error =
            |error: &Diagnostic| format!("{} at `{}`\n", error.message, &parsed.source().text()[error.span]);
        expected.assert_eq(&parsed.diagnostics().iter().map(format_error).collect::<String>());
    } else {
        expected.assert_eq(extract_method_body(&desugar_and_verify(&parsed)));
    }
}

fn wrap_in_method(statements: &str) -> String {
    format!("{METHOD_PREFIX}{statements}\n{METHOD_SUFFIX}")
}

/// The inverse of [`wrap_in_method`], except that the final line terminator is kept.
fn extract_method_body(java: &str) -> &str {
    java.strip_circumfix(METHOD_PREFIX, METHOD_SUFFIX).expect("desugaring does not change text outside a use")
}

fn render_diagnostics(parsed: &Parsed) -> String {
    parsed.diagnostics().iter().map(|diagnostic| diagnostic.render(parsed.source(), Style::Text)).collect()
}

/// Lists the node kinds, identifiers and literals of a tree in preorder. Parentheses and blocks are omitted, because
/// printing can add them.
fn flatten_tree(parsed: &Parsed) -> Vec<String> {
    let nodes = parsed.root().walk().with_shared().filter_map(|step| match step {
        Step::Enter(node) => Some(node),
        Step::Leave(_) => None,
    });
    let format_node = |node: Node<'_>| match node.kind() {
        NodeKind::Ident | NodeKind::Literal => node.to_string(),
        kind => kind.name().to_owned(),
    };
    nodes.filter(|node| !matches!(node.kind(), NodeKind::Parens | NodeKind::Block)).map(format_node).collect()
}

/// Desugars `parsed` and asserts the invariants of desugaring: the result is valid plain Java with the same tree and
/// the same line count, and the span of each node in `parsed` encloses its children.
fn desugar_and_verify(parsed: &Parsed) -> String {
    let desugared = desugar(parsed).unwrap_or_else(|| panic!("{}", render_diagnostics(parsed)));
    let java = desugared.text();
    let reparsed = ParseOptions::default().parse(java);
    assert_eq!(render_diagnostics(&reparsed), "");
    assert_eq!(flatten_tree(&reparsed), flatten_tree(parsed), "{java}");
    assert_eq!(reparsed.source().lines().line_count(), parsed.source().lines().line_count(), "{java}");
    for node in parsed.root().descendants::<Node>() {
        let encloses_children = node.children().all(|child| node.span().contains_span(child.span()));
        assert!(encloses_children, "the span of {node:?} does not enclose all of its children");
    }
    repetitions::assert_nodes_are_distinct(parsed.tree());
    java.to_owned()
}
