//! Long, deeply nested and adversarial text on a small stack.
//!
//! These tests check only results. The unit test `lookahead_is_linear` checks the cost of lookahead.

use jfront::Parsed;
use jfront::tree::{MethodDecl, Node};
use jfront_parser::{MAX_ERRORS, MAX_NESTING};
use jfront_scanner::MAX_RECOVERED_ERRORS;

use crate::{collect_codes, render_diagnostics};

const STACK_BYTES: usize = 2 << 20;
const REPEAT_COUNT: usize = 50_000;

/// Each row is a statement with `$` for the construct, then the construct's prefix, innermost text and suffix. The
/// prefix and the suffix are repeated once for each nesting level.
const NESTED_CONSTRUCTS: &[[&str; 4]] = &[
    ["x = $;", "(", "a", ")"],
    ["x = $;", "f(", "a", ")"],
    ["x = $;", "a[", "0", "]"],
    ["x = $;", "!", "a", ""],
    ["x = $;", "(A) ", "a", ""],
    ["x = $;", "a = ", "a", ""],
    ["x = $;", "a ? ", "b", " : c"],
    ["x = $;", "a || b && c | d ^ e & f == g < h << i + j * (", "k", ")"],
    ["x = $;", "a -> ", "a", ""],
    ["x = $;", "(A a, B b) -> { return ", "a", "; }"],
    ["x = $;", "new A(", "", ")"],
    ["x = $;", "new A() { A a = ", "a", "; }"],
    ["x = $;", "(@A(", "a", ") B) b"],
    ["x = $;", "switch (a) { default: yield (", "a", "); }"],
    ["x = a instanceof $;", "R(", "", ")"],
    ["switch (a) { case $ -> {} }", "R(_, ", "A a", ")"],
    ["int[] x = $;", "{", "", "}"],
    ["$ x;", "A<", "B", ">"],
    ["$ x;", "A<? extends ", "B", ">"],
    ["int$ x;", "[]", "", ""],
    ["$ int x;", "@A(", "", ")"],
    ["@A($) int x;", "{", "", "}"],
    ["$", "{", "", "}"],
    ["$", "a: {", ";", "}"],
    ["$", "if (a) ", ";", ""],
    ["$", "for (;;) ", ";", ""],
    ["$", "do ", ";", " while (a);"],
    ["$", "try {", "", "} finally {}"],
    ["$", "switch (a) { case 1: ", "", "}"],
    ["$", "class B {", "", "}"],
    ["$", "enum E { A { void f() {", "", "} } }"],
];

/// Parses `text`, and walks its tree, on a small stack.
fn parse_on_small_stack(text: String) -> Parsed {
    let parse_and_walk = || {
        let parsed = jfront::parse(text);
        assert_eq!(parsed.root().walk().count(), 2 * parsed.root().descendants::<Node>().count());
        parsed
    };
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(parse_and_walk).unwrap().join().unwrap()
}

fn wrap_in_method(template: &str, code: &str) -> String {
    format!("class A {{ void f() {{ {} }} }}", template.replace('$', code))
}

fn build_nested_source([template, prefix, innermost, suffix]: [&str; 4], level_count: usize) -> String {
    wrap_in_method(template, &(prefix.repeat(level_count) + innermost + &suffix.repeat(level_count)))
}

fn assert_valid(text: String) {
    assert_eq!(render_diagnostics(&parse_on_small_stack(text)), "");
}

#[test]
fn accepts_long_flat_chains() {
    assert_valid(wrap_in_method("x = $a;", &"a + ".repeat(500_000)));
    assert_valid(wrap_in_method("a$;", &".f()".repeat(200_000)));
    assert_valid(wrap_in_method("$;", &"if (a) b(); else ".repeat(20_000)));
    assert_valid(wrap_in_method("x = $c;", &"a ? b : ".repeat(REPEAT_COUNT)));
    assert_valid(wrap_in_method("a$++;", &"[0]".repeat(REPEAT_COUNT)));
    assert_valid(wrap_in_method("$A x;", &"a.".repeat(REPEAT_COUNT)));
    assert_valid(wrap_in_method("$;", &"a: ".repeat(REPEAT_COUNT)));
    assert_valid(wrap_in_method("int $a;", &"a, ".repeat(REPEAT_COUNT)));
}

#[test]
fn accepts_input_that_needs_long_lookahead() {
    assert_valid(wrap_in_method("f($a);", &"a < b, ".repeat(REPEAT_COUNT)));
    for comparison_count in 2 * MAX_NESTING as usize..2 * MAX_NESTING as usize + 4 {
        assert_valid(wrap_in_method("f($A<B<C>>::new);", &"a < b, ".repeat(comparison_count)));
    }
    assert_valid(wrap_in_method("x = ($a);", &"a < b & ".repeat(REPEAT_COUNT)));
    assert_valid(wrap_in_method("x = ($a) -> a;", &"a, ".repeat(REPEAT_COUNT)));
    assert_valid(wrap_in_method("switch (a) { case $a -> {} }", &"a.B, (c), ".repeat(REPEAT_COUNT)));
    let terms = "a + ".repeat(REPEAT_COUNT) + "a";
    assert_valid(build_nested_source(["x = $;", "(@A(", &terms, ") B) b"], 2_000));
    assert_valid(build_nested_source(["x = $;", "switch (a) { default: yield (", &terms, "); }"], 2_000));
}

#[test]
fn accepts_1000_levels_of_each_construct() {
    NESTED_CONSTRUCTS.iter().for_each(|&construct| assert_valid(build_nested_source(construct, 1_000)));
}

#[test]
fn reports_one_error_past_nesting_limit() {
    for &construct in NESTED_CONSTRUCTS {
        assert_eq!(
            collect_codes(&parse_on_small_stack(build_nested_source(construct, MAX_NESTING as usize + 1))),
            ["jfront.limit.nesting"],
            "{construct:?}"
        );
    }
}

#[test]
fn limits_nesting_during_recovery() {
    for prefix in ["else ", "case 1: {", "int # {", "if (a) class B {", "catch (E e) {"] {
        assert!(
            collect_codes(&parse_on_small_stack(wrap_in_method("$", &prefix.repeat(REPEAT_COUNT)))).len()
                <= MAX_ERRORS + 1,
            "{prefix}"
        );
    }
}

#[test]
fn rejects_long_runs_of_invalid_tokens() {
    let repeated_texts = ["#", "{", "}", "(", "<", "@", "\u{A0}", "a\n", "a.\n", "a.@A\n", "a<b>.\n", "a<\n", "@A(;\n"];
    for invalid_text in repeated_texts.map(|text| text.repeat(REPEAT_COUNT / 2)) {
        for text in [wrap_in_method("yield ($", &invalid_text), invalid_text] {
            assert!(parse_on_small_stack(text).has_errors());
        }
    }
}

#[test]
fn stops_parsing_after_max_errors_read() {
    for invalid_line in ["#", "int x = ;"] {
        let parsed = parse_on_small_stack(format!(
            "class A {{\n{}void last() {{}}\n}}",
            format!("{invalid_line}\n").repeat(2 * MAX_RECOVERED_ERRORS)
        ));
        assert_eq!(collect_codes(&parsed)[MAX_ERRORS..], ["jfront.limit.errors"]);
        assert_eq!(parsed.root().descendants::<MethodDecl>().count(), 0);
        assert_eq!(parsed.root().text(), parsed.source().text());
    }
}

#[test]
fn compares_shared_modifiers_once() {
    let parsed = parse_on_small_stack(build_nested_source(["$", "@A(() -> { ", "", " }) int a, b, c;"], 100));
    assert!(!parsed.has_errors() && parsed.root().is_like(parsed.root()));
}

#[test]
fn parses_members_after_max_errors() {
    let parsed =
        parse_on_small_stack(format!("class A {{\n{}void last() {{}}\n}}", "int x = ;\n".repeat(2 * MAX_ERRORS)));
    assert_eq!(collect_codes(&parsed)[MAX_ERRORS..], ["jfront.limit.errors"]);
    assert_eq!(parsed.root().descendants::<MethodDecl>().map(MethodDecl::name).collect::<Vec<_>>(), ["last"]);
}
