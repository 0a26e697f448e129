//! Long chains and deep nesting must not overflow a 2 MB stack.

use jfront::edit::Edits;
use jfront::syntax::SyntaxTree;
use jfront::tree::Ident;

/// Builds, reads, dumps and drops the lossless tree of a method with `body`, and replaces every `x` with `y`.
fn check_on_small_stack(body: String) {
    let run_checks = move || {
        let text = format!("class A {{ void f() {{ {body} }} }}");
        let parsed = jfront::parse(text.as_str());
        let syntax = SyntaxTree::new(parsed.tree());
        assert!(syntax.root().tokens().map(|token| token.text()).collect::<String>() == text);
        assert_eq!(
            syntax.token_at(text.find('x').unwrap() as u32).map(|token| token.text().starts_with('x')),
            Some(true)
        );
        jfront::dump::write_lossless_tree(&syntax, std::io::sink()).unwrap();
        let mut edits = Edits::new(&parsed);
        for ident in parsed.root().descendants::<Ident>().filter(|ident| ident.name() == "x") {
            edits.replace(ident, "y").unwrap();
        }
        assert!(parsed.has_errors() || edits.finish().unwrap().text() == text.replace('x', "y"));
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(run_checks).unwrap().join().unwrap();
}

#[test]
fn long_chains_do_not_overflow_the_stack() {
    check_on_small_stack(format!("a = x{}+x;", "+a".repeat(500_000)));
    check_on_small_stack(format!("x{};", ".f()".repeat(200_000)));
    check_on_small_stack(format!("if (x) a();{}", " else if (x) a();".repeat(20_000)));
    check_on_small_stack(format!("int a = x{};", ", a[] = x".repeat(20_000)));
}

#[test]
fn nesting_below_and_above_the_limit_does_not_overflow_the_stack() {
    for depth in [3_000, 2 * jfront_parser::MAX_NESTING as usize] {
        check_on_small_stack(format!("x = {}x{};", "(".repeat(depth), ")".repeat(depth)));
        check_on_small_stack(format!("x++; {}x++;{}", "{".repeat(depth), "}".repeat(depth)));
        check_on_small_stack(format!("x++; {}x{} a;", "A<".repeat(depth), ">".repeat(depth)));
    }
}
