//! Building, walking, comparing and copying trees.

use expect_test::expect;
use jfront_parser::ParseOptions;
use jfront_reader::Span;
use jfront_tree::{
    BinaryOperator, Flow, Ident, Lambda, Literal, MethodDecl, Node, NodeKind, Step, Tree, TreeCopier, TreeMaker,
    VariableDecl, Visitor,
};

fn parse_statement(text: &str) -> Tree {
    let parsed = ParseOptions::default().parse_statement(text);
    assert_eq!(parsed.diagnostics(), []);
    parsed.into_tree()
}

fn collect_ident_names(tree: &Tree) -> Vec<&str> {
    tree.root().descendants().map(Ident::name).collect()
}

/// Formats each `Step::Enter` as `Kind(` and each `Step::Leave` as `)`.
fn format_steps<'t>(steps: impl Iterator<Item = Step<'t>>) -> String {
    let format_step = |step| match step {
        Step::Enter(node) => format!("{}(", Node::kind(node).name()),
        Step::Leave(_) => ")".to_owned(),
    };
    steps.map(format_step).collect()
}

#[test]
fn walk_enters_and_leaves_each_node() {
    expect!["WhileLoop(Parens(Ident())ExpressionStatement(MethodInvocation(Ident()Literal())))"]
        .assert_eq(&format_steps(parse_statement("while (a) b(1);").root().walk()));
}

#[test]
fn walk_can_skip_children() {
    let tree = parse_statement("while (a) b(1);");
    let mut walk = tree.root().walk();
    walk.nth(1);
    walk.skip_children();
    expect![")ExpressionStatement(MethodInvocation(Ident()Literal())))"].assert_eq(&format_steps(walk));
}

#[test]
fn descendants_are_in_source_order() {
    assert_eq!(collect_ident_names(&parse_statement("do a.<B>c(d); while (e);")), ["a", "B", "d", "e"]);
    assert_eq!(
        collect_ident_names(&parse_statement("x = a.new <B> C(new D @E [f] @G [h]);")),
        ["x", "a", "B", "C", "D", "E", "f", "G", "h"]
    );
    assert_eq!(collect_ident_names(&parse_statement("record R(A a) implements B { static C c; }")), ["A", "B", "C"]);
}

#[test]
fn shared_nodes_are_visited_once_by_default() {
    let tree = parse_statement("{ A a, b; }");
    let variables: Vec<VariableDecl> = tree.root().descendants().collect();
    let types: Vec<Node> = variables.iter().map(|variable| variable.ty().unwrap().into()).collect();
    assert_eq!((types[0].id(), types[0].is_shared(), types[1].is_shared()), (types[1].id(), false, true));
    assert_eq!(types[1].parent(), Some(variables[0].into()));
    expect!["Block(VariableDecl(Modifiers()Ident())VariableDecl())"].assert_eq(&format_steps(tree.root().walk()));
    expect!["Block(VariableDecl(Modifiers()Ident())VariableDecl(Modifiers()Ident()))"]
        .assert_eq(&format_steps(tree.root().walk().with_shared()));
}

/// Collects the identifiers outside lambdas, and stops at the first literal.
#[derive(Default)]
struct NameCollector<'t> {
    names: Vec<&'t str>,
    exited_kinds: Vec<NodeKind>,
}

impl<'t> Visitor<'t> for NameCollector<'t> {
    fn visit_ident(&mut self, ident: Ident<'t>) -> Flow {
        self.names.push(ident.name());
        Flow::Continue
    }

    fn visit_lambda(&mut self, _: Lambda<'t>) -> Flow {
        Flow::Skip
    }

    fn visit_literal(&mut self, _: Literal<'t>) -> Flow {
        Flow::Stop
    }

    fn leave(&mut self, node: Node<'t>) {
        self.exited_kinds.push(node.kind());
    }
}

#[test]
fn visitor_can_skip_children_and_stop() {
    let (tree, mut collector) = (parse_statement("a(() -> hidden, b, 1, after);"), NameCollector::default());
    tree.root().accept(&mut collector);
    assert_eq!(collector.names, ["a", "b"]);
    assert_eq!(collector.exited_kinds, [NodeKind::Ident, NodeKind::Lambda, NodeKind::Ident]);
}

#[test]
fn ancestors_end_at_root() {
    let tree = parse_statement("class A { int f() { return x; } }");
    let ident: Node = tree.root().descendants::<Ident>().next().unwrap().into();
    expect!["[Return@20..29, Block@18..31, MethodDecl@10..31, ClassDecl@0..33]"]
        .assert_eq(&format!("{:?}", ident.ancestors().collect::<Vec<_>>()));
    assert_eq!(ident.ancestors().find_map(Node::cast).map(MethodDecl::name), Some("f"));
    assert_eq!(tree.root().parent(), None);
}

#[test]
fn synthetic_tree_is_structurally_equal_to_parsed_tree() {
    let mut maker = TreeMaker::new("");
    let (left, right) = (maker.at(0).ident("a"), maker.at(0).literal(1));
    let sum = maker.at(0).binary(BinaryOperator::Plus, left, right);
    let result = maker.at(0).return_statement(Some(sum));
    let block = maker.at(0).block(false, [result]);
    let synthetic_tree = maker.finish(block);
    assert!(synthetic_tree.root().descendants().all(Node::is_synthetic));
    assert!(
        synthetic_tree.root().is_like(parse_statement(r"{ return \u0061 /* different source text */ + 0x1; }").root())
    );
    for other in ["{ return b + 1; }", "{ return a - 1; }", "{ return a + 1L; }", "{ return; }", "{ return a + 1;; }"] {
        assert!(!synthetic_tree.root().is_like(parse_statement(other).root()), "{other}");
    }
}

#[test]
fn first_difference_is_first_in_source_order() {
    let (left, right) = (parse_statement("f(a, b, c);"), parse_statement("f(a, x, y);"));
    let (left, right) = left.root().find_first_difference(right.root()).unwrap();
    assert_eq!((left.text(), right.text()), ("b", "x"));
}

#[test]
fn synthetic_node_span_covers_source_children() {
    let mut maker = TreeMaker::new("until (done) ;");
    let name = maker.add_source_name(Span::new(7, 11));
    let (condition, body) = (maker.at_span(Span::new(7, 11)).ident(name), maker.at_span(Span::new(13, 14)).skip());
    let root = maker.at(0).while_loop(condition, body);
    let tree = maker.finish(root);
    assert_eq!((tree.root().text(), collect_ident_names(&tree)), ("until (done) ;", vec!["done"]));
}

#[test]
fn copy_into_different_source_is_synthetic_at_given_offset() {
    let original = parse_statement(r#"{ String a = "é\n", b[] = { c }; }"#);
    let mut maker = TreeMaker::new("other text");
    let root = TreeCopier::new(&mut maker).with_synthetic_pos(6).copy(original.root());
    let copy = maker.finish(root);
    assert!(copy.root().is_like(original.root()));
    assert!(copy.root().descendants::<Node>().all(|node| node.is_synthetic() && node.span() == Span::empty(6)));
    assert_eq!(collect_ident_names(&copy), collect_ident_names(&original));
}

#[test]
fn long_chain_does_not_overflow_stack() {
    const OPERATOR_COUNT: usize = 50_000;
    let run_checks = || {
        let tree = parse_statement(&format!("return a{};", " + 1".repeat(OPERATOR_COUNT)));
        let deepest_node: Node = tree.root().descendants::<Ident>().next().unwrap().into();
        assert_eq!(deepest_node.ancestors().count(), OPERATOR_COUNT + 1);
        let mut maker = TreeMaker::new(tree.source());
        let root = TreeCopier::new(&mut maker).copy(tree.root());
        assert!(maker.finish(root).root().is_like(tree.root()));
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(run_checks).unwrap().join().unwrap();
}
