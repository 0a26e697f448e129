//! Error recovery: the diagnostics for incomplete files, and the members that remain in their trees.

use expect_test::{Expect, expect};
use jfront::tree::{AnyNode, ClassDecl, Node};

use crate::{invariants, render_diagnostics};

const VALID_SOURCE: &str = "\
class A {
    int first() {
        if (a) {
            b();
        }
        return c(1, 2);
    }

    int field = 1;

    void last() {
        d();
    }
}
";

/// Compares the diagnostics of `text`, followed by each class and its members, with `expected`.
fn check_recovery(text: &str, expected: Expect) {
    let parsed = jfront::parse(text);
    invariants::check_invariants(&parsed);
    let outline = parsed.root().descendants::<ClassDecl>().map(|class| {
        let members: Vec<_> = class.members().to_untyped().iter().map(describe_member).collect();
        format!("class {}: {}\n", class.name(), members.join(", "))
    });
    expected.assert_eq(&(render_diagnostics(&parsed) + &outline.collect::<String>()));
}

fn describe_member(member: Node<'_>) -> String {
    match member.typed() {
        AnyNode::MethodDecl(method) => format!("{}()", method.name()),
        AnyNode::VariableDecl(field) => field.name().to_owned(),
        AnyNode::ClassDecl(class) => format!("class {}", class.name()),
        _ => member.kind().name().to_owned(),
    }
}

#[test]
fn repairs_missing_closing_brace() {
    check_recovery(
        &VALID_SOURCE.replace("b();\n        }", "b();"),
        expect![[r#"
        error[illegal.start.of.expr]: expected an expression, found the keyword `void`
           ┌─ <input>:10:5
           │
         3 │         if (a) {
           │                - the indentation suggests that this is not closed
         4 │             b();
           │                 - insert ` }`
           ·
        10 │     void last() {
           │     ^^^^

        class A: first(), field, last()
    "#]],
    );
}

#[test]
fn repairs_missing_closing_brace_of_method() {
    check_recovery(
        &VALID_SOURCE.replace("2);\n    }", "2);"),
        expect![[r#"
        error[illegal.start.of.expr]: expected an expression, found the keyword `void`
           ┌─ <input>:10:5
           │
         2 │     int first() {
           │                 - the indentation suggests that this is not closed
           ·
         6 │         return c(1, 2);
           │                        - insert ` }`
           ·
        10 │     void last() {
           │     ^^^^

        class A: first(), field, last()
    "#]],
    );
}

#[test]
fn repairs_missing_opening_brace() {
    check_recovery(
        &VALID_SOURCE.replace("if (a) {", "if (a)"),
        expect![[r#"
        error[statement.not.expected]: a statement must be inside a method or a block
          ┌─ <input>:6:9
          │
        3 │         if (a)
          │               - insert ` {`
          ·
        5 │         }
          │         - the indentation suggests that this is unmatched
        6 │         return c(1, 2);
          │         ^^^^^^

        class A: first(), field, last()
    "#]],
    );
}

#[test]
fn repairs_missing_opening_brace_of_method() {
    check_recovery(
        &VALID_SOURCE.replace("first() {", "first()"),
        expect![[r#"
        error[expected2]: expected `{` or `;`, found the keyword `if`
          ┌─ <input>:2:16
          │
        2 │     int first()
          │                ^ insert ` {`
          ·
        7 │     }
          │     - the indentation suggests that this is unmatched

        class A: first(), field, last()
    "#]],
    );
}

#[test]
fn repairs_extra_closing_brace() {
    check_recovery(
        &VALID_SOURCE.replace("b();", "b(); }"),
        expect![[r#"
        error[statement.not.expected]: a statement must be inside a method or a block
          ┌─ <input>:6:9
          │
        4 │             b(); }
          │                  -
          │                  │
          │                  the indentation suggests that this is unmatched
          │                  remove this
          ·
        6 │         return c(1, 2);
          │         ^^^^^^

        class A: first(), field, last()
    "#]],
    );
}

#[test]
fn repairs_extra_opening_brace() {
    check_recovery(
        &VALID_SOURCE.replace("if (a) {", "if (a) { {"),
        expect![[r#"
        error[illegal.start.of.expr]: expected an expression, found the keyword `void`
           ┌─ <input>:11:5
           │
         3 │         if (a) { {
           │                -
           │                │
           │                the indentation suggests that this is not closed
           │                remove this
           ·
        11 │     void last() {
           │     ^^^^

        class A: first(), field, last()
    "#]],
    );
}

#[test]
fn recovers_from_missing_parenthesis() {
    check_recovery(
        &VALID_SOURCE.replace("2)", "2"),
        expect![[r#"
        error[expected2]: expected `)` or `,`, found `;`
          ┌─ <input>:6:22
          │
        6 │         return c(1, 2;
          │                 -    ^ insert `)`
          │                 │     
          │                 this is not closed

        class A: first(), field, last()
    "#]],
    );
}

#[test]
fn reports_top_level_method_in_package() {
    check_recovery(
        &format!("package p;\n{VALID_SOURCE}void outside() {{}}\n"),
        expect![[r#"
        error[implicit.class.should.not.have.package.declaration]: a file with methods or fields outside a class cannot have a package
           ┌─ <input>:1:1
           │
         1 │ package p;
           │ ^^^^^^^^^^
           ·
        16 │ void outside() {}
           │      ------- this is outside any class

        class Main: class A, outside()
        class A: first(), field, last()
    "#]],
    );
}

#[test]
fn keeps_members_of_truncated_file() {
    check_recovery(
        &VALID_SOURCE[..VALID_SOURCE.find("d();").unwrap() + 2],
        expect![[r#"
        error[premature.eof]: expected an expression, found the end of the file
           ┌─ <input>:12:11
           │
        12 │         d(
           │           ^

        class A: first(), field, last()
    "#]],
    );
}

#[test]
fn reports_two_independent_errors() {
    check_recovery(
        &VALID_SOURCE.replace("b();", "b()").replace("d();", "d(,);"),
        expect![[r#"
        error[expected]: expected `;`, found `}`
          ┌─ <input>:4:16
          │
        4 │             b()
          │                ^ insert `;`

        error[illegal.start.of.expr]: expected an expression, found `,`
           ┌─ <input>:12:11
           │
        12 │         d(,);
           │           ^

        class A: first(), field, last()
    "#]],
    );
}

#[test]
fn keeps_members_after_invalid_class_header() {
    check_recovery(
        &VALID_SOURCE.replace("class A", "class A extends B C"),
        expect![[r#"
        error[expected]: expected `{`, found `C`
          ┌─ <input>:1:18
          │
        1 │ class A extends B C {
          │                  ^

        class A: Erroneous, first(), field, last()
    "#]],
    );
}

#[test]
fn recovers_in_single_line_class() {
    check_recovery(
        "class A { int a = ; void f() { g( } int b; }",
        expect![[r#"
        error[illegal.start.of.expr]: expected an expression, found `;`
          ┌─ <input>:1:19
          │
        1 │ class A { int a = ; void f() { g( } int b; }
          │                   ^

        error[illegal.start.of.expr]: expected an expression, found `}`
          ┌─ <input>:1:35
          │
        1 │ class A { int a = ; void f() { g( } int b; }
          │                                   ^

        class A: a, f(), b
    "#]],
    );
}

#[test]
fn repairs_missing_brace_in_single_line_class() {
    check_recovery(
        "class A { void f() { g(); }\nclass B { int b; }\n",
        expect![[r#"
        error[premature.eof]: expected `}`, found the end of the file
          ┌─ <input>:2:19
          │
        1 │ class A { void f() { g(); }
          │         -                  - insert ` }`
          │         │                  
          │         the indentation suggests that this is not closed
        2 │ class B { int b; }
          │                   ^

        class A: f()
        class B: b
    "#]],
    );
}

#[test]
fn resumes_at_member_after_leading_comment() {
    for (invalid_member, comment) in [("String s = \"abc", "/** Doc. */"), ("int s = 1 2", "/* a */ /*\n b */")] {
        let parsed = jfront::parse(format!("class A {{\n    {invalid_member}\n    {comment} int y;\n}}"));
        let class = parsed.root().descendants::<ClassDecl>().next().unwrap();
        assert_eq!(class.members().to_untyped().iter().map(describe_member).last().unwrap(), "y");
    }
}
