//! Property tests on `.jext` files and uses that are generated from fixed seeds.

use fastrand::Rng;
use jfront_extend::{BUNDLED_EXTENSIONS, Extension, Retrial, desugar};
use jfront_parser::ParseOptions;
use jfront_tree::{BinaryOperator, Expr, LiteralValue, MethodDecl, Node, Return};

use crate::{create_options, desugar_and_verify, render_diagnostics, wrap_in_method};

#[rustfmt::skip]
const JEXT_FRAGMENTS: &[&str] = &[
    "", "(", ")", "|", "*", "+", "?", ";", ":", "=>", "#", "#(", ")*", "##", "#a", "#e", "#labels:", "#modifiers", "{", "}",
    "\"{\"", "\"", "/", "\\", "é", "rule", "Block", "Expression", "Type", "sum", "NUM", "%prec", "a:", "\n", "/*",
];

/// Applies one or two mutations to `text`. Each inserts or substitutes a word of `text` or one of [`JEXT_FRAGMENTS`].
fn mutate_text(text: &str, rng: &mut Rng) -> String {
    let mut words: Vec<&str> = text.split_inclusive([' ', '\n', ':', '(', ')']).collect();
    for _ in 0..rng.usize(1..3) {
        let candidates = if rng.bool() { &words[..] } else { JEXT_FRAGMENTS };
        let new_word = candidates[rng.usize(..candidates.len())];
        let index = rng.usize(..words.len());
        words.splice(index..index + rng.usize(..2), [new_word]);
    }
    words.concat()
}

#[test]
fn mutated_file_has_a_valid_error_span_or_parses_uses_consistently() {
    let uses = ["calc { -(1 + a) ^ 2 * 3 }", "greet { hello you }", "unless (a) { b(); }"];
    let (mut rng, mut loaded_count) = (Rng::with_seed(5), 0);
    for _ in 0..600 {
        let sample = uses[rng.usize(..uses.len())];
        let file =
            mutate_text(BUNDLED_EXTENSIONS.iter().find(|(name, _)| sample.starts_with(name)).unwrap().1, &mut rng);
        match Extension::load(&*file) {
            Err(error) => assert!(file.get(error.diagnostic().span.range()).is_some(), "{file}"),
            Ok(extension) => {
                let (parsed, _trace) = extension.trace_sample(sample);
                assert_eq!(desugar(&parsed).is_none(), parsed.has_errors(), "{file}");
                loaded_count += 1;
            }
        }
    }
    assert!(loaded_count > 100, "only {loaded_count} files were loaded");
}

#[test]
fn mutated_use_does_not_affect_the_next_method() {
    let (mut rng, options) = (Rng::with_seed(6), create_options(""));
    let query = "SELECT a, b FROM t WHERE NOT (a = 'x' OR b < 1) AND c = d ORDER BY a LIMIT 3;";
    for _ in 0..500 {
        let query = mutate_text(query, &mut rng).replace(['{', '}'], "");
        let parsed =
            options.parse(format!("class C {{\n void a() {{ sql (c) {{ {query}\n }}.close(); }}\n void b() {{}}\n}}"));
        assert!(parsed.diagnostics().len() <= 1, "{}", render_diagnostics(&parsed));
        assert_eq!(parsed.root().descendants::<MethodDecl>().last().map(MethodDecl::name), Some("b"), "{query}");
    }
}

/// Generates an arithmetic expression with minimal parentheses. Returns its text, its value and its precedence.
fn generate_arithmetic(rng: &mut Rng, depth: u32) -> (String, f64, u8) {
    let Some(depth) = depth.checked_sub(1).filter(|_| rng.u8(..5) > 0) else {
        let number = rng.u8(1..10);
        return (number.to_string(), number.into(), 3);
    };
    let (operator, precedence) = [('+', 1), ('-', 1), ('*', 2), ('/', 2)][rng.usize(..4)];
    let [(left_text, left), (right_text, right)] =
        [precedence, precedence + 1].map(|min_precedence| match generate_arithmetic(rng, depth) {
            (text, value, operand_precedence) if operand_precedence < min_precedence => (format!("({text})"), value),
            (text, value, _) => (text, value),
        });
    let value = match operator {
        '+' => left + right,
        '-' => left - right,
        '*' => left * right,
        _ => left / right,
    };
    let trivia = ["", "\n", " // c\n"][rng.usize(..3)];
    (format!("{left_text}{trivia}{operator} {right_text}"), value, precedence)
}

fn evaluate_expression(expression: Expr<'_>) -> f64 {
    match expression {
        Expr::Parens(parens) => evaluate_expression(parens.expression()),
        Expr::Binary(binary) => {
            let (left, right) = (evaluate_expression(binary.left()), evaluate_expression(binary.right()));
            match binary.operator() {
                BinaryOperator::Plus => left + right,
                BinaryOperator::Minus => left - right,
                BinaryOperator::Multiply => left * right,
                _ => left / right,
            }
        }
        Expr::Literal(literal) if let LiteralValue::Double(value) = literal.value() => value,
        _ => panic!("expected arithmetic on `double` literals, found {expression:?}"),
    }
}

#[test]
fn desugaring_preserves_the_value_of_random_arithmetic() {
    let (mut rng, options) = (Rng::with_seed(7), create_options(""));
    for _ in 0..300 {
        let (text, expected_value, _) = generate_arithmetic(&mut rng, 4);
        let java = desugar_and_verify(&options.parse(wrap_in_method(&format!("return calc {{{text}}};"))));
        let reparsed = ParseOptions::default().parse(java);
        let returned_expression =
            reparsed.root().descendants::<Return>().flat_map(|statement| statement.children()).find_map(Node::cast);
        assert_eq!(evaluate_expression(returned_expression.unwrap()).to_bits(), expected_value.to_bits(), "{text}");
    }
}

#[test]
fn desugaring_preserves_comments_between_fragments() {
    const USES: &str = "retrial ( a ) ( 1 / x ) { unless ( b ) { retrial ( c ) ( d ) { } } }";
    const TRIVIA: [&str; 7] = [" ", "\n", "/* # */", "/** # */", " /* #\r\n */", " // #\n", " /// #\r"];
    let (mut rng, options) = (Rng::with_seed(8), create_options(""));
    let options = options.clone().with_keywords(options.keywords().clone().with(Retrial).unwrap());
    for _ in 0..300 {
        let text: String = USES.split(' ').flat_map(|token| [token, " ", TRIVIA[rng.usize(..TRIVIA.len())]]).collect();
        let java = desugar_and_verify(&options.parse(wrap_in_method(&text)));
        assert_eq!(java.matches('#').count(), text.matches('#').count(), "{java}");
    }
}
