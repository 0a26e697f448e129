//! `TreeTranslator` and `TreeCopier` on parsed trees.

use expect_test::expect;
use jfront_parser::{ParseOptions, Parsed};
use jfront_tree::*;

fn parse_statement(text: &str) -> Parsed {
    let parsed = ParseOptions::default().parse_statement(text);
    assert!(!parsed.has_errors(), "{:?}", parsed.diagnostics());
    parsed
}

fn print_single_line(node: Node<'_>) -> String {
    let mut java = String::new();
    Printer::new().with_single_line().print_node(node, &mut java);
    java
}

/// Replaces each node whose source text equals the string with the result of the function.
struct Replacer(&'static str, fn(NodeId, &mut TreeMaker) -> Replacement);

impl TreeTranslator<'_> for Replacer {
    fn leave(&mut self, original: Node<'_>, copy: NodeId, maker: &mut TreeMaker) -> Replacement {
        if original.text() == self.0 { self.1(copy, maker) } else { copy.into() }
    }
}

impl Replacer {
    fn with_removal(text: &'static str) -> Self {
        Self(text, |_, _| Replacement::NONE)
    }

    fn with_duplication(text: &'static str) -> Self {
        Self(text, |copy, _| vec![copy, copy.shared()].into())
    }

    /// Parses and translates `text`. Returns the printed statement or the error message.
    fn apply_to_statement(mut self, text: &str) -> String {
        parse_statement(text)
            .tree()
            .translate(&mut self)
            .map_or_else(|error| error.to_string(), |tree| print_single_line(tree.root()))
    }
}

#[test]
fn constants_are_folded_bottom_up() {
    struct ConstantFolder;
    impl TreeTranslator<'_> for ConstantFolder {
        fn leave(&mut self, original: Node<'_>, copy: NodeId, maker: &mut TreeMaker) -> Replacement {
            let get_literal_value = |operand: Expr<'_>| operand.cast().map(Literal::value);
            let sum = maker.get_node(copy).cast::<Binary>().filter(|binary| binary.operator() == BinaryOperator::Plus);
            match sum.and_then(|sum| get_literal_value(sum.left()).zip(get_literal_value(sum.right()))) {
                Some((LiteralValue::Int(left), LiteralValue::Int(right))) => {
                    maker.at(original.pos()).literal(left + right).into()
                }
                _ => copy.into(),
            }
        }
    }
    let parsed = parse_statement(&format!("f(1{} + x, 1 - 1);", " + 1".repeat(99_999)));
    assert_eq!(
        print_single_line(parsed.tree().translate(&mut ConstantFolder).unwrap().root()),
        "f(100000 + x, 1 - 1);"
    );
}

#[test]
fn list_items_can_be_duplicated_and_removed() {
    assert_eq!(Replacer::with_duplication("b").apply_to_statement("f(a, b, c);"), "f(a, b, b, c);");
    assert_eq!(Replacer::with_removal("g();").apply_to_statement("{ g(); if (a) f(); else g(); }"), "{ if (a) f(); }");
}

#[test]
fn replacement_with_wrong_kind_or_count_is_an_error() {
    let errors = [
        Replacer("b", |_, maker| maker.at(0).skip().into()).apply_to_statement("f(b);"),
        Replacer::with_duplication("b").apply_to_statement("a = b;"),
        Replacer::with_removal("f();").apply_to_statement("while (a) f();"),
        Replacer::with_removal("f();").apply_to_statement("f();"),
    ];
    expect![[r#"
        cannot replace the Ident at 2..3 with one Skip: the parent MethodInvocation expects one Expr
        cannot replace the Ident at 4..5 with 2 nodes: the parent Assign expects one Expr
        cannot replace the ExpressionStatement at 10..14 with 0 nodes: the parent WhileLoop expects one Stmt
        cannot replace the ExpressionStatement at 0..4 with 0 nodes: the root must be one node"#]]
    .assert_eq(&errors.join("\n"));
}

#[test]
fn shared_nodes_stay_shared_and_keep_a_parent() {
    let text = "{ final A a, b[], c; }";
    assert_eq!(
        Replacer("A", |_, maker| maker.at(0).ident("B").into()).apply_to_statement(text),
        "{ final B a, b[], c; }"
    );
    let tree = parse_statement(text).tree().translate(&mut Replacer::with_removal("final A a,")).unwrap();
    assert_eq!(print_single_line(tree.root()), "{ final A b[], c; }");
    assert_eq!(tree.root().descendants::<Ident>().count(), 1);
}

#[test]
fn template_is_instantiated_and_renamed() {
    struct TemplateInstantiator(Vec<StmtId>);
    impl<'t> TreeTranslator<'t> for TemplateInstantiator {
        fn enter(&mut self, original: Node<'t>, _: &mut TreeMaker) -> Option<Replacement> {
            assert_ne!(original.text(), "$body", "the children of a node that `enter` replaces must be skipped");
            (original.text() == "$body();").then(|| self.0.clone().into())
        }

        fn rename(&mut self, original: Node<'t>, name: &'t str) -> Option<String> {
            (name == "n" && original.kind() != NodeKind::FieldAccess).then(|| "n$1".to_owned())
        }
    }
    let template = parse_statement("n: for (int n = a.n; ; n--) { $body(); break n; }");
    let arguments = parse_statement("{ f(n); g(); }");
    let mut maker = TreeMaker::new(arguments.source().clone());
    let copies: Vec<_> = arguments.root().children().map(|child| TreeCopier::new(&mut maker).copy(child)).collect();
    let mut instantiator = TemplateInstantiator(copies.iter().map(|&copy| maker.cast(copy).unwrap()).collect());
    let instance =
        TreeCopier::new(&mut maker).with_synthetic_pos(2).translate(template.root(), &mut instantiator).unwrap();
    let tree = maker.finish(instance.as_slice()[0]);
    assert_eq!(print_single_line(tree.root()), "n$1: for (int n$1 = a.n;; n$1--) { f(n); g(); break n$1; }");
    let source_statements = tree.root().descendants::<Stmt>().filter(|statement| !statement.is_synthetic());
    assert_eq!(source_statements.map(|statement| statement.text()).collect::<Vec<_>>(), ["f(n);", "g();"]);
}
