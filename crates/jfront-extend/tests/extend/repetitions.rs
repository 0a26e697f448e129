//! Each occurrence of a repeated fragment is a distinct node with one parent.

use std::collections::HashSet;

use fastrand::Rng;
use jfront_parser::{KeywordTable, ParseOptions, Reported, Trigger, UseSite};
use jfront_scanner::TokenKind;
use jfront_tree::{Binary, BinaryOperator, ExprId, Ident, Node, Step, Tree, TreeTranslator, VariableDecl};

use crate::samples::{SamplePlugin, create_keyword_table};
use crate::{create_options, desugar_and_verify, wrap_in_method};

const REPEATING_JEXT: &str = r#"
    expression dup "{" e:Expression "}" => f(#e, #e);
    statement again b:Block => { #b #b }
    statement pair t:Type n:Identifier ";" => { #t #n; #t a = (#t) null, b[], c; }
"#;

/// Asserts that each node has its own id and the parent under which a walk visits it. The only exception is a part of
/// a declaration that its later variables share.
pub(crate) fn assert_nodes_are_distinct(tree: &Tree) {
    let (mut visited_ids, mut ancestors) = (HashSet::new(), Vec::<Node>::new());
    let mut walk = tree.root().walk().with_shared();
    while let Some(step) = walk.next() {
        let Step::Enter(node) = step else {
            ancestors.pop();
            continue;
        };
        if visited_ids.insert(node.id()) {
            assert_eq!(node.parent(), ancestors.last().copied(), "the parent of {node:?}");
            assert_eq!(node.is_copy(), node.is_shared() || node.parent().is_some_and(Node::is_copy), "{node:?}");
        } else {
            let variable = ancestors.iter().rev().find_map(|ancestor| ancestor.cast::<VariableDecl>());
            let owner = node.enclosing::<VariableDecl>();
            let is_declaration_part = variable.zip(owner).is_some_and(|(variable, owner)| {
                variable != owner && variable.modifiers() == owner.modifiers() && variable.parent() == owner.parent()
            });
            assert!(node.is_shared() && is_declaration_part, "{node:?} is visited twice");
            walk.skip_children();
        }
        ancestors.push(node);
    }
}

#[test]
fn a_repeated_fragment_is_a_marked_copy() {
    let parsed =
        ParseOptions::default().with_keywords(create_keyword_table()).parse_expression("twice { f(/* c */ x) }");
    let sum = parsed.root().cast::<Binary>().unwrap();
    let (original, copy) = (*sum.left(), *sum.right());
    assert_ne!(original.id(), copy.id());
    assert!(copy.is_shared() && copy.is_copy() && !original.is_copy() && copy.is_like(original));
    assert_eq!((copy.get_original(), copy.parent(), copy.span()), (original, Some(*sum), original.span()));

    let copied_argument = copy.children().last().unwrap();
    assert_eq!((copied_argument.parent(), copied_argument.leading_comments().len()), (Some(copy), 1));
    assert_eq!(parsed.root().descendants::<Ident>().map(Ident::name).collect::<Vec<_>>(), ["f", "x"]);
}

#[test]
fn a_copy_of_a_nested_expansion_has_the_nested_use() {
    let options = ParseOptions::default().with_keywords(create_keyword_table());
    let parsed = options.parse_expression("twice { raw {text} }");
    let copy = parsed.root().cast::<Binary>().unwrap().right();
    assert_eq!(copy.extension_use().unwrap().keyword, "raw");
}

#[test]
fn a_repetition_that_a_plugin_does_not_mark_is_copied_and_counted() {
    fn expand_square(site: &mut UseSite<'_, '_>) -> Result<ExprId, Reported> {
        let (_, operand, _) = (site.expect(TokenKind::LBrace)?, site.expression()?, site.expect(TokenKind::RBrace)?);
        Ok(site.make().binary(BinaryOperator::Multiply, operand, operand))
    }
    let keywords = KeywordTable::new().with(SamplePlugin::new("square", Trigger::Brace, expand_square)).unwrap();
    let parse_nested = |depth| {
        let text = format!("{}x{}", "square { ".repeat(depth), " }".repeat(depth));
        ParseOptions::default().with_keywords(keywords.clone()).parse_expression(text)
    };
    assert_nodes_are_distinct(parse_nested(3).tree());
    assert_eq!(parse_nested(3).root().descendants::<Ident>().count(), 1);
    assert_eq!(parse_nested(60).diagnostics()[0].code, "jfront.limit.expansion");
}

fn generate_expression(random: &mut Rng, depth: usize) -> String {
    match random.u8(..if depth == 0 { 1 } else { 4 }) {
        0 => "x".to_owned(),
        1 => format!("dup {{ {} }}", generate_expression(random, depth - 1)),
        2 => format!("new @A int[{}] @B []", generate_expression(random, depth - 1)),
        _ => format!("() -> {{ {} }}", generate_statement(random, depth - 1)),
    }
}

fn generate_statement(random: &mut Rng, depth: usize) -> String {
    match random.u8(..if depth == 0 { 1 } else { 4 }) {
        0 => format!("pair {} v;", ["int", "List<T>", "int @A []"][random.usize(..3)]),
        1 => format!("again {{ {} }}", generate_statement(random, depth - 1)),
        2 => format!("final int[] a[] = {}, b;", generate_expression(random, depth - 1)),
        _ => format!("for (int i, j; ; ) g({});", generate_expression(random, depth - 1)),
    }
}

#[test]
fn random_nested_repetitions_are_distinct_also_after_translation() {
    struct IdentityTranslator;
    impl TreeTranslator<'_> for IdentityTranslator {}

    let (mut random, options) = (Rng::with_seed(1), create_options(REPEATING_JEXT));
    let mut copy_count = 0;
    for _ in 0..500 {
        let parsed = options.parse(wrap_in_method(&generate_statement(&mut random, 6)));
        desugar_and_verify(&parsed);
        assert!(!parsed.root().descendants::<Node>().any(Node::is_copy));
        copy_count += parsed
            .root()
            .walk()
            .with_shared()
            .filter(|step| matches!(step, Step::Enter(node) if node.is_copy()))
            .count();

        let translated = parsed.tree().translate(&mut IdentityTranslator).unwrap();
        assert_nodes_are_distinct(&translated);
        assert_eq!(translated.root().to_string(), parsed.root().to_string());
        assert_eq!(translated.root().descendants::<Node>().count(), parsed.root().descendants::<Node>().count());
    }
    assert!(copy_count > 5_000, "only {copy_count} copies were tested");
}

#[test]
fn declarations_outside_a_use_are_not_copied() {
    let nested = (0..40).fold(String::new(), |inner, _| format!("@A(() -> {{ {inner} }}) var a = 1, b = 2;"));
    let parsed = create_options(REPEATING_JEXT).parse(wrap_in_method(&format!("again {{ f(); }} {nested}")));
    assert!(parsed.tree().node_count() < 1_000);
}
