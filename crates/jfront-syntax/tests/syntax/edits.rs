//! Snapshot tests of individual edits and of rejected edits.

use expect_test::{Expect, expect};
use jfront::edit::{EditError, EditErrorKind, Edits};
use jfront::syntax::SyntaxTree;
use jfront::tree::{Binary, Node, VariableDecl};

use crate::make_extension_options;

/// Applies `script` to `text`, and returns the edited text.
///
/// A script is a sequence of `OPERATION TARGET [=> CODE]` steps separated by ` && `. `TARGET` is the source text of a
/// lossless node, or `type of VARIABLE` or `modifiers of VARIABLE`. The first match in preorder is edited.
fn apply_script(text: &str, script: &str) -> Result<String, EditError> {
    let parsed = make_extension_options().parse(text);
    assert!(!parsed.has_errors(), "syntax error in {text:?}");
    let (syntax, mut edits) = (SyntaxTree::new(parsed.tree()), Edits::new(&parsed));
    let find_node = |node_text: &str| -> Node<'_> {
        // Skip `Root` and `CompilationUnit`.
        let candidates = syntax.root().descendants().skip(2);
        candidates.filter(|node| node.text() == node_text).find_map(|node| node.node()).unwrap()
    };
    let find_variable = |declarator_text| find_node(declarator_text).cast::<VariableDecl>().unwrap();
    for step in script.split(" && ") {
        let (command, code) = step.split_once(" => ").unwrap_or((step, ""));
        let (operation, target) = command.split_once(' ').unwrap();
        let node = match (target.strip_prefix("type of "), target.strip_prefix("modifiers of ")) {
            (Some(declarator_text), _) => *find_variable(declarator_text).ty().unwrap(),
            (_, Some(declarator_text)) => *find_variable(declarator_text).modifiers(),
            _ => find_node(target),
        };
        match operation {
            "replace" => edits.replace(node, code),
            "copy" => edits.replace(node, find_node(code)),
            "retype" => edits.replace_type(find_variable(target), code),
            "before" => edits.insert_before(node, code),
            "after" => edits.insert_after(node, code),
            "rename" => edits.rename(node, code),
            "delete" => edits.delete(node),
            _ => panic!("unknown operation {operation:?} in {script:?}"),
        }?;
    }
    Ok(edits.finish()?.text().to_owned())
}

/// Compares the script, input and result of each `(text, script)` in `cases` with `expected`.
fn check_scripts(cases: &[(&str, &str)], expected: Expect) {
    let format_case = |&(text, script): &(&str, &str)| {
        let result = match apply_script(text, script) {
            Ok(edited_text) => format!("{edited_text:?}"),
            Err(error) => format!("error: {error}"),
        };
        format!("{script:?}\n  {text:?}\n  {result}\n")
    };
    expected.assert_eq(&cases.iter().map(format_case).collect::<String>());
}

#[test]
fn edits_variables_and_their_types() {
    let cases = [
        ("class C { int a, b; }", "delete a"),
        ("class C { int a, b = 1, c; }", "delete b = 1 && delete c"),
        ("class C {\nint x;\n/** Both. */\nint a, b;\nint y;\n}", "delete a && delete b"),
        ("class C { byte b[]; }", "replace type of b[] => String"),
        ("class C { byte[] b[]; }", "replace byte => int"),
        ("class C { final int a, b[], c, d; }", "replace type of b[] => long"),
        ("class C { int a, b; }", "retype a => long"),
        ("class C { int a, b; }", "replace int => long"),
        ("class C { int a, b, c; }", "replace b => long z = 1; && delete a"),
        ("void f(int... a) { var b = 1; }", "retype a => long[] && retype b = 1 => int"),
        ("int f()[] { return new int[1][]; }", "replace [] => long"),
        ("Object x = new int[1][];", "replace [] => long[][]"),
        ("int a = 1;", "delete 1 && replace modifiers of a = 1 => final"),
    ];
    check_scripts(
        &cases,
        expect![[r#"
        "delete a"
          "class C { int a, b; }"
          "class C { int b; }"
        "delete b = 1 && delete c"
          "class C { int a, b = 1, c; }"
          "class C { int a; }"
        "delete a && delete b"
          "class C {\nint x;\n/** Both. */\nint a, b;\nint y;\n}"
          "class C {\nint x;\nint y;\n}"
        "replace type of b[] => String"
          "class C { byte b[]; }"
          "class C { String b; }"
        "replace byte => int"
          "class C { byte[] b[]; }"
          "class C { int[] b[]; }"
        "replace type of b[] => long"
          "class C { final int a, b[], c, d; }"
          "class C { final int a; final long b; final int c, d; }"
        "retype a => long"
          "class C { int a, b; }"
          "class C { long a; int b; }"
        "replace int => long"
          "class C { int a, b; }"
          "class C { long a, b; }"
        "replace b => long z = 1; && delete a"
          "class C { int a, b, c; }"
          "class C { long z = 1; int c; }"
        "retype a => long[] && retype b = 1 => int"
          "void f(int... a) { var b = 1; }"
          "void f(long... a) { int b = 1; }"
        "replace [] => long"
          "int f()[] { return new int[1][]; }"
          "long f() { return new int[1][]; }"
        "replace [] => long[][]"
          "Object x = new int[1][];"
          "Object x = new long[1][][];"
        "delete 1 && replace modifiers of a = 1 => final"
          "int a = 1;"
          "final int a;"
    "#]],
    );
}

#[test]
fn adds_required_parentheses_braces_and_spaces() {
    let cases = [
        ("int x = a * b;", "replace b => c + d"),
        ("int x = a + b;", "replace b => c * d // why"),
        ("int x = a-b;", "replace b => -c"),
        ("int x = a.f() + (p /* 1 */ ? q : r);", "copy a => p /* 1 */ ? q : r"),
        ("void f() { if (a) return(b); }", "replace (a) => c && replace (b) => d"),
        ("void f() { if (a) b(); else c(); }", "replace b(); => if (d) e();"),
        ("void f() { while (a) b(); }", "replace b(); => c(); d();"),
        ("void f() {\n  if (a)\n    b(); // why\n}", "after b(); => c();"),
        ("void f() { if (a) b(); else c(); }", "delete b(); && delete c();"),
        ("void f() { if (a) if (b) c(); else d(); else e(); }", "delete d();"),
        ("F f = x -> 1;", "after x => y"),
        ("void f() { retrial (a) (b) { c(); } }", "replace a => p || q && after c(); => d();"),
        ("int x = twice { a } * 2;", "replace twice { a } => b + c"),
    ];
    check_scripts(
        &cases,
        expect![[r#"
        "replace b => c + d"
          "int x = a * b;"
          "int x = a * (c + d);"
        "replace b => c * d // why"
          "int x = a + b;"
          "int x = a + c * d // why\n;"
        "replace b => -c"
          "int x = a-b;"
          "int x = a- -c;"
        "copy a => p /* 1 */ ? q : r"
          "int x = a.f() + (p /* 1 */ ? q : r);"
          "int x = (p /* 1 */ ? q : r).f() + (p /* 1 */ ? q : r);"
        "replace (a) => c && replace (b) => d"
          "void f() { if (a) return(b); }"
          "void f() { if (c) return d; }"
        "replace b(); => if (d) e();"
          "void f() { if (a) b(); else c(); }"
          "void f() { if (a) { if (d) e(); } else c(); }"
        "replace b(); => c(); d();"
          "void f() { while (a) b(); }"
          "void f() { while (a) { c(); d(); } }"
        "after b(); => c();"
          "void f() {\n  if (a)\n    b(); // why\n}"
          "void f() {\n  if (a) {\n    b(); // why\n    c();\n  }\n}"
        "delete b(); && delete c();"
          "void f() { if (a) b(); else c(); }"
          "void f() { if (a) {} }"
        "delete d();"
          "void f() { if (a) if (b) c(); else d(); else e(); }"
          "void f() { if (a) if (b) c(); else {} else e(); }"
        "after x => y"
          "F f = x -> 1;"
          "F f = (x, y) -> 1;"
        "replace a => p || q && after c(); => d();"
          "void f() { retrial (a) (b) { c(); } }"
          "void f() { retrial (p || q) (b) { c(); d(); } }"
        "replace twice { a } => b + c"
          "int x = twice { a } * 2;"
          "int x = (b + c) * 2;"
    "#]],
    );
}

#[test]
fn maintains_separators_and_line_layout() {
    let cases = [
        ("<T> void f() throws A, B {}", "delete T && delete A && delete B"),
        ("class C extends A { void f() { g(); } }", "delete A && delete { g(); }"),
        ("int[] x = {\r\n\ta,\r\n\tb,\r\n};", "delete a && after b => c"),
        ("void f() { for (;; a++) {} }", "after a++ => b++;"),
        ("class C {\n  int x;\n\n  /** G. */\n  void g() {}\n\n  int y;\n}", "delete void g() {}"),
        (
            "class C {\r  // G.\r  void g() {}\r}",
            "before void g() {} => void f() {\n  h();\n} && rename void g() {} => h",
        ),
        ("@A @B int x;", "delete @A && after @B => @C"),
        ("F f = x -> 1;", "delete x"),
        ("// Licence\nimport b.B;", "before import b.B; => import a.A;"),
        ("enum E {\n  A, // a\n  C // c\n}", "after A => B && after C => D"),
    ];
    check_scripts(
        &cases,
        expect![[r#"
            "delete T && delete A && delete B"
              "<T> void f() throws A, B {}"
              "void f() {}"
            "delete A && delete { g(); }"
              "class C extends A { void f() { g(); } }"
              "class C { void f(); }"
            "delete a && after b => c"
              "int[] x = {\r\n\ta,\r\n\tb,\r\n};"
              "int[] x = {\r\n\tb,\r\n\tc,\r\n};"
            "after a++ => b++;"
              "void f() { for (;; a++) {} }"
              "void f() { for (;; a++, b++) {} }"
            "delete void g() {}"
              "class C {\n  int x;\n\n  /** G. */\n  void g() {}\n\n  int y;\n}"
              "class C {\n  int x;\n\n  int y;\n}"
            "before void g() {} => void f() {\n  h();\n} && rename void g() {} => h"
              "class C {\r  // G.\r  void g() {}\r}"
              "class C {\r  void f() {\r    h();\r  }\r\r  // G.\r  void h() {}\r}"
            "delete @A && after @B => @C"
              "@A @B int x;"
              "@B @C int x;"
            "delete x"
              "F f = x -> 1;"
              "F f = () -> 1;"
            "before import b.B; => import a.A;"
              "// Licence\nimport b.B;"
              "// Licence\nimport a.A;\nimport b.B;"
            "after A => B && after C => D"
              "enum E {\n  A, // a\n  C // c\n}"
              "enum E {\n  A, // a\n  B,\n  C, // c\n  D\n}"
        "#]],
    );
}

#[test]
fn rejects_invalid_edits() {
    let cases = [
        ("int x = f(a + b);", "replace a + b => c && replace b => d"),
        ("int x = f(a + b);", "replace b => d && delete a + b"),
        ("int x = f(a);", "after a => b && replace f(a) => c"),
        ("int x = f(a);", "replace f(a) => c && after a => b"),
        ("class C { int a, b; }", "retype a => long && replace int => char"),
        ("int x = a + b;", "delete a"),
        ("int x = a + b;", "after a => c"),
        ("int x = a + b;", "replace a => )"),
        ("enum E { A }", "retype A => int"),
    ];
    check_scripts(
        &cases,
        expect![[r#"
        "replace a + b => c && replace b => d"
          "int x = f(a + b);"
          error: 1:15: this edit overlaps an earlier one at 1:11
        "replace b => d && delete a + b"
          "int x = f(a + b);"
          error: 1:11: this edit overlaps an earlier one at 1:15
        "after a => b && replace f(a) => c"
          "int x = f(a);"
          error: 1:9: this edit overlaps an earlier one at 1:11
        "replace f(a) => c && after a => b"
          "int x = f(a);"
          error: 1:11: this edit overlaps an earlier one at 1:9
        "retype a => long && replace int => char"
          "class C { int a, b; }"
          error: 1:11: this edit overlaps an earlier one at 1:11
        "delete a"
          "int x = a + b;"
          error: 1:9: cannot delete this Ident: its parent requires it; replace it, or delete the parent
        "after a => c"
          "int x = a + b;"
          error: 1:9: cannot insert before or after this Ident: it is not an element of a list
        "replace a => )"
          "int x = a + b;"
          error: 1:9: the edited text does not parse: expected an expression, found `)`
        "retype A => int"
          "enum E { A }"
          error: 1:10: cannot edit this VariableDecl: the part to edit has no source text
    "#]],
    );
}

#[test]
fn edits_the_original_of_a_repeated_fragment_but_not_its_copy() {
    let parsed = make_extension_options().parse("int y = twice { x };");
    let sum = parsed.root().descendants::<Binary>().next().unwrap();
    let mut edits = Edits::new(&parsed);
    assert_eq!(*edits.rename(sum.right(), "z").unwrap_err().kind(), EditErrorKind::NoText);
    edits.rename(sum.right().get_original(), "z").unwrap();
    assert_eq!(edits.finish().unwrap().text(), "int y = twice { z };");
}
