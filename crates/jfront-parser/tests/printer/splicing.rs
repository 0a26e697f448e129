//! The API for splicing printed text into source text: the printer's hook, `needs_parentheses` and `needs_braces`.

use jfront_tree::{Ident, Node, NodeKind, Printer};

use crate::{parse_expression, parse_statement};

#[test]
fn hook_is_called_in_source_order_at_any_depth() {
    let parsed = parse_expression(&["x"; 500].join(" + "));
    let (mut java, mut ident_count) = (String::new(), 0);
    let write_ident_number = |node: Node<'_>, output: &mut String| {
        let is_ident = node.kind() == NodeKind::Ident;
        if is_ident {
            ident_count += 1;
            output.push_str(&ident_count.to_string());
        }
        is_ident
    };
    Printer::new().with_hook(write_ident_number).print_node(parsed.root(), &mut java);
    assert_eq!(java, (1..=500).map(|number| number.to_string()).collect::<Vec<_>>().join(" + "));
}

#[test]
fn hook_is_called_once_for_multi_variable_declaration() {
    let (parsed, mut java) = (parse_statement("{ int a ,b[ ]; f( ); }"), String::new());
    let copy_variable_source = |node: Node<'_>, output: &mut String| {
        let is_variable = node.kind() == NodeKind::VariableDecl;
        output.push_str(if is_variable { node.text() } else { "" });
        is_variable
    };
    Printer::new().with_single_line().with_hook(copy_variable_source).print_node(parsed.root(), &mut java);
    assert_eq!(java, "{ int a ,b[ ]; f(); }");
}

/// Returns the identifier `HERE` in the subtree at `root`.
fn find_placeholder(root: Node<'_>) -> Node<'_> {
    *root.descendants::<Ident>().find(|ident| ident.name() == "HERE").unwrap()
}

#[test]
fn needs_parentheses_depends_on_context() {
    let cases = [
        ("HERE * c", "a + b", true),
        ("HERE - c", "a + b", false),
        ("c - HERE", "a + b", true),
        ("() -> HERE", "f()", false),
        ("f(HERE)", "a = b", false),
        ("c ? HERE : d", "a = b", false),
        ("c ? d : HERE", "a = b", true),
        ("HERE.f()", "(A) b", true),
        ("HERE[0]", "new int[1]", true),
        ("(A) HERE", "-b", true),
        ("(int) HERE", "-b", false),
        ("(A) HERE", "() -> a", false),
        ("(A) HERE == c", "() -> a", true),
        ("HERE < c", "a instanceof B", true),
    ];
    for (template, replacement, expected) in cases {
        let parsed = parse_expression(template);
        let child = find_placeholder(parsed.root());
        let actual = parse_expression(replacement).root().needs_parentheses(child.parent().unwrap(), child);
        assert_eq!(actual, expected, "{replacement} in {template}");
    }
}

#[test]
fn needs_braces_depends_on_context() {
    let cases = [
        ("if (a) HERE++; else;", "if (b);", true),
        ("if (a) HERE++; else;", "if (b); else;", false),
        ("if (a) HERE++;", "if (b);", false),
        ("if (a) while (c) HERE++; else;", "x: if (b);", true),
        ("if (a) do HERE++; while (c); else;", "if (b);", false),
        ("while (a) HERE++;", "int b;", true),
        ("{ HERE++; }", "int b;", false),
        ("switch (a) { case 1 -> HERE++; }", "return;", true),
        ("switch (a) { case 1: HERE++; }", "return;", false),
    ];
    for (template, replacement, expected) in cases {
        let parsed = parse_statement(template);
        let child = find_placeholder(parsed.root()).ancestors().nth(1).unwrap();
        assert_eq!(
            parse_statement(replacement).root().needs_braces(child.parent().unwrap(), child),
            expected,
            "{replacement} in {template}"
        );
    }
}
