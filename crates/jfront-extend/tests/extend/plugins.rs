//! The plugin API and desugaring, tested with the sample plugins.

use expect_test::{Expect, expect};
use jfront_extend::{Retrial, desugar};
use jfront_parser::{KeywordTable, ParseOptions, Parsed, Trigger};
use jfront_tree::{Erroneous, MethodDecl, Node, StmtId, VariableDecl};

use crate::samples::{SamplePlugin, create_keyword_table};
use crate::{SMALL_STACK_SIZE, desugar_and_verify, extract_method_body, render_diagnostics, wrap_in_method};

fn parse_with_samples(text: &str) -> Parsed {
    ParseOptions::default().with_keywords(create_keyword_table()).parse(text)
}

fn desugar_text(text: &str) -> String {
    desugar_and_verify(&parse_with_samples(text))
}

fn check_desugaring(statements: &str, expected: Expect) {
    expected.assert_eq(extract_method_body(&desugar_text(&wrap_in_method(statements))));
}

fn check_errors(text: &str, expected: Expect) {
    let parsed = parse_with_samples(text);
    assert!(desugar(&parsed).is_none());
    expected.assert_eq(&render_diagnostics(&parsed));
}

#[test]
fn retrial_preserves_line_numbers_and_labels_its_loop() {
    check_desugaring(
        "a: b:\n  retrial (x || y)\n  (n & 3) { // first\n    continue a;\n} // last",
        expect![[r#"

              { int $retrial_counter = 0; a: b: while ($retrial_counter++ < (
              n & 3) && (x || y)) { // first
                continue a;
            } } // last
        "#]],
    );
}

#[test]
fn unconsumed_labels_enclose_the_expansion() {
    check_desugaring(
        "a: unless (x) { break a; }",
        expect![[r#"
        a: if (!x) { break a; }
    "#]],
    );
}

#[test]
fn fresh_names_do_not_collide_with_names_in_scope() {
    let uses = "retrial (a) (1) { retrial (b) (2) {} }\nretrial (f(() -> { retrial (c) (3) {} })) (4) {}";
    check_desugaring(
        uses,
        expect![[r#"
        { int $retrial_counter = 0; while ($retrial_counter++ < 1 && a) { { int $retrial_counter_2 = 0; while ($retrial_counter_2++ < 2 && b) {} } } }
        { int $retrial_counter_2 = 0; while ($retrial_counter_2++ < 4 && f(() -> { { int $retrial_counter = 0; while ($retrial_counter++ < 3 && c) {} } })) {} }
    "#]],
    );
    check_desugaring(
        "int \\u0024retrial_counter, $retrial_counter_2;\nretrial (a) (1) {}",
        expect![[r#"
        int \u0024retrial_counter, $retrial_counter_2;
        { int $retrial_counter_3 = 0; while ($retrial_counter_3++ < 1 && a) {} }
    "#]],
    );
}

#[test]
fn keyword_without_a_trigger_is_an_identifier() {
    let text = "class retrial {
        retrial retrial; int twice, let; property property; enum E { retrial(1) {}, twice {} }
        retrial(int a) {} void unless(boolean b) {} property twice(let let) { return new twice(1) {}; }
        void m() { retrial(x); retrial: for (;;) {} retrial r = retrial -> (retrial) (x); let a = twice(1), b; }
    }";
    assert_eq!(desugar_text(text), text);
    assert!(parse_with_samples(text).root().is_like(ParseOptions::default().parse(text).root()));
}

#[test]
fn brackets_are_added_only_where_the_context_requires_them() {
    let uses = "x = twice {a} * 2 + twice {b}.c() - twice {d};
f(twice {e}, (twice {g}), -twice {-h});
if (a) unless (b) {} else c();
if (a) let int x = 1; else unless (b) {}
switch (a) { case 1 -> unless (b) {} default -> retrial (c) (1) {} }";
    check_desugaring(
        uses,
        expect![[r#"
        x = (a + a) * 2 + (b + b).c() - (d + d);
        f(e + e, (g + g), - (-h + -h));
        if (a) { if (!b) {} } else c();
        if (a) { final int x = 1; } else if (!b) {}
        switch (a) { case 1 -> { if (!b) {} } default -> { int $retrial_counter = 0; while ($retrial_counter++ < 1 && c) {} } }
    "#]],
    );
}

#[test]
fn repeated_fragment_is_written_on_a_single_line() {
    check_desugaring(
        "x = twice { f(a, // why\n  \"\"\"\n  b\"\n  \"\"\", twice {\nc}) };\ny();",
        expect![[r#"
        x = f(a, // why
          """
          b"
          """, 
        c + c) + f(a, "b\"\n", c + c);
        y();
    "#]],
    );
}

#[test]
fn plugin_reads_non_java_text_in_every_expression_context() {
    let uses = r#"a = raw {o'brien};
b = ((String) raw {/var/*}) + (raw {"});
c = () -> twice {raw {\users}};
d = switch (e) { default: yield (raw {a, b) #}); };"#;
    check_desugaring(
        uses,
        expect![[r#"
        a = "o'brien";
        b = ((String) "/var/*") + ("\"");
        c = () -> "\\users" + "\\users";
        d = switch (e) { default: yield ("a, b) #"); };
    "#]],
    );
}

#[test]
fn member_keyword_consumes_preceding_modifiers() {
    let text = "class C {\n  @A static property String name;\n  enum E { A; property int[] b; }\n}";
    expect![[r#"
        class C {
          String name; @A static String name();
          enum E { A; int[] b; int[] b(); }
        }"#]]
    .assert_eq(&desugar_text(text));
    assert_eq!(parse_with_samples("property int a; void main() {}").unit().descendants::<MethodDecl>().count(), 2);
}

#[test]
fn desugaring_preserves_line_terminators() {
    for terminator in ["\r\n", "\r"] {
        let text = wrap_in_method("retrial\n(a)\n(1)\n\n{\n}");
        assert_eq!(desugar_text(&text.replace('\n', terminator)), desugar_text(&text).replace('\n', terminator));
    }
    desugar_text(&wrap_in_method("retrial (a)\r (1)\n\r \n{}"));
}

#[test]
fn synthetic_nodes_and_text_map_to_their_keyword() {
    let text = wrap_in_method("retrial (a) (twice {n}) { b(); }");
    let parsed = parse_with_samples(&text);
    let get_keyword = |node: Node<'_>| node.extension_use().map(|extension_use| extension_use.keyword.to_string());
    let counter = parsed.root().descendants::<VariableDecl>().next().unwrap();
    assert_eq!(get_keyword(*counter).as_deref(), Some("retrial"));
    assert!(parsed.root().descendants::<Node>().all(|node| node.is_synthetic() == get_keyword(node).is_some()));

    let desugared = desugar(&parsed).unwrap();
    let cases = [("while", "retrial"), ("+ n", "twice"), ("b()", "b()"), ("a)", "a)"), ("\n} }", "\n} }")];
    for (output_text, original_text) in cases {
        let output_offset = desugared.text().find(output_text).unwrap() as u32;
        let expected_offset = text.find(original_text).unwrap() as u32;
        assert_eq!(desugared.to_original_offset(output_offset), expected_offset, "{output_text}");
    }
}

#[test]
fn error_in_a_use_names_the_extension_and_does_not_cascade() {
    let text = "class C {\n  void m() {\n    retrial (a) (1 {\n      b();\n    }\n    c()\n  }\n}";
    check_errors(
        text,
        expect![[r#"
        error[expected]: expected `)`, found `{`
          ┌─ <input>:3:19
          │
        3 │     retrial (a) (1 {
          │     -------       ^ insert `)`
          │     │              
          │     in this use of the extension `retrial`

        error[expected]: expected `;`, found `}`
          ┌─ <input>:6:8
          │
        6 │     c()
          │        ^ insert `;`

    "#]],
    );
    assert_eq!(parse_with_samples(text).root().descendants::<Erroneous>().count(), 2);
    check_errors(
        "class C { void m() { retrial (a) (",
        expect![[r#"
        error[premature.eof]: expected an expression, found the end of the file
          ┌─ <input>:1:35
          │
        1 │ class C { void m() { retrial (a) (
          │                      -------      ^
          │                      │            
          │                      in this use of the extension `retrial`

    "#]],
    );
    check_errors(
        "class C { private nothing int a; }",
        expect![[r#"
        error[jfront.extension]: `nothing` takes no modifiers
          ┌─ <input>:1:11
          │
        1 │ class C { private nothing int a; }
          │           ^^^^^^^ ------- in this use of the extension `nothing`

    "#]],
    );
}

#[test]
fn plugin_is_aborted_without_progress_or_at_eof() {
    check_errors(
        &wrap_in_method("stuck { a }"),
        expect![[r#"
        error[jfront.extension]: the extension was stopped because it made no progress here
          ┌─ <input>:2:6
          │
        2 │ stuck { a }
          │ -----^
          │ │     
          │ in this use of the extension `stuck`

    "#]],
    );
    check_errors(
        "class C { void m() { greedy { a",
        expect![[r#"
        error[premature.eof]: expected the rest of `greedy`, found the end of the file
          ┌─ <input>:1:32
          │
        1 │ class C { void m() { greedy { a
          │                      ------    ^
          │                      │         
          │                      in this use of the extension `greedy`

    "#]],
    );
}

#[test]
fn keyword_table_rejects_invalid_keywords() {
    let get_error_message = |word| {
        let plugin = SamplePlugin::<StmtId>::new(word, Trigger::Brace, |site| Ok(site.make().skip().into()));
        KeywordTable::new().with(Retrial).unwrap().with(plugin).unwrap_err().to_string()
    };
    let mut messages = ["retrial", "while", "record", "a b", "\\u0061", ""].map(get_error_message).join("\n");
    let member_plugin = SamplePlugin::new("m", Trigger::Brace, |_| Ok(Vec::new()));
    messages += &format!("\n{}", KeywordTable::new().with(member_plugin).unwrap_err());
    expect![[r#"
        the keyword `retrial` is declared twice
        the keyword `while` is one of Java's own reserved or contextual words
        the keyword `record` is one of Java's own reserved or contextual words
        the keyword `a b` is not a Java identifier
        the keyword `\\u0061` is not a Java identifier
        the keyword `` is not a Java identifier
        the keyword `m` needs at least one trigger, and its position must support each of them"#]]
    .assert_eq(&messages);
}

#[test]
fn deeply_nested_uses_do_not_overflow_a_small_stack() {
    const DEPTH: usize = 1000;
    let text = wrap_in_method(&format!("{}{}", "retrial (f(() -> { ".repeat(DEPTH), " })) (1) {}".repeat(DEPTH)));
    let thread = std::thread::Builder::new().stack_size(SMALL_STACK_SIZE).spawn(move || desugar_text(&text));
    assert_eq!(thread.unwrap().join().unwrap().matches("while").count(), DEPTH);
}

fn generate_statement(rng: &mut fastrand::Rng, depth: u32) -> String {
    let trivia = [" ", "\n", " // c\n", " /* c */ ", "\r\n"][rng.usize(..5)];
    let [operand, other_operand] = [(); 2].map(|()| generate_expression(rng, depth));
    let [first, second] = [(); 2].map(|()| if depth == 0 { "f();".into() } else { generate_statement(rng, depth - 1) });
    match rng.u8(..6) {
        0 => {
            format!("l{depth}:{trivia}retrial{trivia}({operand}){trivia}({other_operand}){trivia}{{ {first}{trivia}}}")
        }
        1 => format!("unless{trivia}({operand}) {{{trivia}{first}}}"),
        2 => format!("if ({operand}) {first}{trivia}else {second}"),
        3 => format!("while ({operand}){trivia}{first}"),
        4 => format!("let{trivia}int x{trivia}={operand};"),
        _ => format!("x ={trivia}{operand};"),
    }
}

fn generate_expression(rng: &mut fastrand::Rng, depth: u32) -> String {
    let Some(depth) = depth.checked_sub(1) else {
        return ["a", "1", "raw {'}", "\"\"\"\n t\"\"\""][rng.usize(..4)].into();
    };
    let operand = generate_expression(rng, depth);
    match rng.u8(..7) {
        0 | 1 => format!("twice {{\n{operand}}}"),
        2 => format!("{operand}*{}", generate_expression(rng, depth)),
        3 => format!("(c ? {operand} : // c\n d)"),
        4 => format!("(T){operand}"),
        5 => format!("f(() -> {{ {} }})", generate_statement(rng, depth)),
        _ => format!("~{operand}"),
    }
}

#[test]
fn desugaring_random_uses_preserves_tree_and_line_count() {
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..500 {
        desugar_text(&wrap_in_method(&generate_statement(&mut rng, 3)));
    }
}
