//! Long chains and deep nesting print without overflowing the 2 MB stack of a test thread.

use jfront_parser::MAX_NESTING;
use jfront_tree::{TreeCopier, TreeMaker};

use crate::parse_statement;

#[track_caller]
fn assert_round_trip(text: &str) {
    let parsed = parse_statement(text);
    let printed = parsed.root().to_string();
    assert!(printed.len() < 150 * text.len(), "the output size is not linear in the input size");
    let mut maker = TreeMaker::new("");
    let copy = TreeCopier::new(&mut maker).copy(parse_statement(&printed).root());
    assert!(maker.get_node(copy).is_like(parsed.root()));
}

#[test]
fn long_binary_chain_round_trips() {
    assert_round_trip(&format!("x = a{};", "+a".repeat(500_000)));
}

#[test]
fn long_call_chain_round_trips() {
    assert_round_trip(&format!("x = -a{};", ".f()".repeat(200_000)));
}

#[test]
fn long_else_if_and_conditional_chains_round_trip() {
    assert_round_trip(&format!("{};", "if (a) b(); else ".repeat(20_000)));
    assert_round_trip(&format!("x = {}c;", "a ? b : ".repeat(20_000)));
}

#[test]
fn maximum_nesting_round_trips() {
    let assert_nested_round_trip = |open: &str, innermost: &str, close: &str, levels_per_repetition: usize| {
        let repetition_count = (MAX_NESTING as usize - 10) / levels_per_repetition;
        assert_round_trip(&format!("{}{innermost}{}", open.repeat(repetition_count), close.repeat(repetition_count)));
    };
    assert_nested_round_trip("{", "", "}", 2);
    assert_nested_round_trip("if (a) ", ";", "", 1);
    assert_nested_round_trip("class A { A() {} ", "", "A(int a) {} }", 2);
    assert_nested_round_trip("A a, b = () -> {", "", "};", 3);
}
