//! The entry points for a standalone expression, statement, member or type.

use expect_test::{Expect, expect};
use jfront::{ParseOptions, Parsed, Release, Source};

use crate::{collect_codes, invariants};

pub(crate) type EntryPoint = fn(&ParseOptions, Source) -> Parsed;

/// Compares the root, the child kinds and the error codes of each of `texts` with `expected`.
fn check_fragments(entry_point: EntryPoint, texts: &[&str], expected: Expect) {
    let describe_result = |&text: &&str| {
        let parsed = entry_point(&ParseOptions::default(), text.into());
        invariants::check_invariants(&parsed);
        let (root, qualifier) = (parsed.root(), if parsed.root().is_synthetic() { "synthetic " } else { "" });
        let children: Vec<_> = root.children().map(|child| child.kind().name()).collect();
        let line =
            format!("`{text}` => {qualifier}{root:?}({}) {}", children.join(" "), collect_codes(&parsed).join(" "));
        line.trim_end().to_owned() + "\n"
    };
    expected.assert_eq(&texts.iter().map(describe_result).collect::<String>());
}

#[test]
fn parses_expressions() {
    let texts = [" a + b * c // sum", "x -> x", "(A) b", "A<B>::new", "", "a +", "a b", "a;", "new A() { int f() }"];
    check_fragments(
        ParseOptions::parse_expression,
        &texts,
        expect![[r#"
        ` a + b * c // sum` => Binary@1..10(Ident Binary)
        `x -> x` => Lambda@0..6(VariableDecl Ident)
        `(A) b` => TypeCast@0..5(Ident Ident)
        `A<B>::new` => MemberReference@0..9(TypeApply)
        `` => Erroneous@0..0() premature.eof
        `a +` => Binary@0..3(Ident Erroneous) premature.eof
        `a b` => Ident@0..1() expected
        `a;` => Ident@0..1() expected
        `new A() { int f() }` => NewClass@0..19(Ident ClassDecl) expected2
    "#]],
    );
}

#[test]
fn parses_statements() {
    let texts =
        ["if (a) b(); else {}", "int a;", "int a, b;", "record R() {}", "yield 1;", ";", "", "a()", "a(); b();"];
    check_fragments(
        ParseOptions::parse_statement,
        &texts,
        expect![[r#"
        `if (a) b(); else {}` => If@0..19(Parens ExpressionStatement Block)
        `int a;` => VariableDecl@0..6(Modifiers PrimitiveTypeTree)
        `int a, b;` => synthetic Block@0..9(VariableDecl VariableDecl)
        `record R() {}` => ClassDecl@0..13(Modifiers)
        `yield 1;` => Yield@0..8(Literal)
        `;` => Skip@0..1()
        `` => ExpressionStatement@0..0(Erroneous) premature.eof
        `a()` => ExpressionStatement@0..3(MethodInvocation) premature.eof
        `a(); b();` => ExpressionStatement@0..4(MethodInvocation) expected
    "#]],
    );
}

#[test]
fn parses_members() {
    let texts =
        ["void f() {}", "Any() {}", "int a, b;", "static {}", "enum E { A }", ";", "", "int a; int b;", "return;"];
    check_fragments(
        ParseOptions::parse_member,
        &texts,
        expect![[r#"
        `void f() {}` => MethodDecl@0..11(Modifiers PrimitiveTypeTree Block)
        `Any() {}` => MethodDecl@0..8(Modifiers Block)
        `int a, b;` => synthetic ClassDecl@0..9(Modifiers VariableDecl VariableDecl)
        `static {}` => Block@0..9()
        `enum E { A }` => ClassDecl@0..12(Modifiers VariableDecl)
        `;` => synthetic ClassDecl@0..1(Modifiers)
        `` => VariableDecl@0..0(Modifiers Erroneous) premature.eof
        `int a; int b;` => VariableDecl@0..6(Modifiers PrimitiveTypeTree) expected
        `return;` => Erroneous@0..7(Return) statement.not.expected
    "#]],
    );
}

#[test]
fn parses_types() {
    let texts = ["int", "a.B<C<? extends D>>[]", "@A B", "void", "var", "", "A<B", "A<B>>", "A b", "A..."];
    check_fragments(
        ParseOptions::parse_type,
        &texts,
        expect![[r#"
        `int` => PrimitiveTypeTree@0..3()
        `a.B<C<? extends D>>[]` => ArrayTypeTree@0..21(TypeApply)
        `@A B` => AnnotatedType@0..4(Annotation Ident)
        `void` => PrimitiveTypeTree@0..4()
        `var` => Ident@0..3() premature.eof
        `` => Erroneous@0..0() premature.eof
        `A<B` => TypeApply@0..3(Ident Ident) premature.eof
        `A<B>>` => TypeApply@0..4(Ident Ident) expected
        `A b` => Ident@0..1() expected
        `A...` => Ident@0..1() expected
    "#]],
    );
}

#[test]
fn accepts_pattern_type_in_package_named_var() {
    let parsed = ParseOptions::default().parse_statement("switch (a) { case var.B b -> {} case var.C() -> {} }");
    assert!(!parsed.has_errors());
}

#[test]
fn parses_fragment_at_configured_release() {
    let java_8 = ParseOptions::default().with_release(Release::OLDEST);
    assert!(!java_8.parse_type("var").has_errors());
    assert_eq!(collect_codes(&java_8.parse_expression("a instanceof B b")), ["feature.not.supported.in.source"]);
}

#[test]
#[should_panic = "only a whole file has a compilation unit"]
fn unit_panics_for_fragment() {
    ParseOptions::default().parse_expression("a").unit();
}
