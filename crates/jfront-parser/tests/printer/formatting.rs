//! The formatting of parsed trees, and the round trip from a tree to text and back.

use std::fs;

use expect_test::expect;
use jfront_parser::ParseOptions;
use jfront_reader::Source;
use jfront_tree::{MethodDecl, Node, Printer, VariableDecl};

use crate::{expect_no_errors, parse_statement};

/// Parses and prints `text`. Asserts that the multi-line and single-line outputs both parse to the original tree.
#[track_caller]
fn print_and_reparse(file_name: &str, text: &str) -> String {
    let parse_file = |text: &str| expect_no_errors(ParseOptions::default().parse(Source::named(file_name, text)));
    let (parsed, mut single_line) = (parse_file(text), String::new());
    let printed = parsed.root().to_string();
    Printer::new().with_single_line().print_node(parsed.root(), &mut single_line);
    assert!(!single_line.contains(['\n', '\r']), "{file_name}");
    for java in [&printed, &single_line] {
        let reparsed = parse_file(java);
        assert_eq!(parsed.root().find_first_difference(reparsed.root()), None, "{file_name}");
        assert_eq!(reparsed.root().to_string(), printed, "{file_name}");
    }
    printed
}

#[test]
fn all_valid_fixtures_round_trip() {
    let fixtures = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../test-data/parser/ok")).unwrap();
    let paths: Vec<_> = fixtures.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    assert!(paths.len() > 100);
    for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "java")) {
        print_and_reparse(path.to_str().unwrap(), &fs::read_to_string(path).unwrap());
    }
}

#[test]
fn prints_declarations() {
    let text = "@P package a.b; import a.*; import static a.B.c; import module m;
        @A(x = {1, @B}) sealed public interface I<T extends A & B> extends J, K permits R { int m() [] throws E; }
        record R<T>(@A int a, T... b) implements I { R {} R() { <T>this(1); } static { } }
        enum E { @A X, Y(1) { void f() {} }; int a, b[] = {1}; int c; E() {} } enum F { ; int x; }
        @interface N { int v() default 1; }
        class C extends D { <T> @A T f(C C.this, int @A [] @B ... x) {} a.@A B @C [] g @D []; }";
    expect![[r#"
        @P
        package a.b;

        import a.*;
        import static a.B.c;
        import module m;

        @A(x = {1, @B})
        public sealed interface I<T extends A & B> extends J, K permits R {
            int[] m() throws E;
        }

        record R<T>(@A int a, T... b) implements I {
            R {}

            R() {
                <T>this(1);
            }

            static {}
        }

        enum E {
            @A
            X,
            Y(1) {
                void f() {}
            };

            int a, b[] = {1};
            int c;

            E() {}
        }

        enum F {
            ;

            int x;
        }

        @interface N {
            int v() default 1;
        }

        class C extends D {
            @A
            <T> T f(C C.this, int @A [] @B ... x) {}

            a.@A B @D [] @C [] g;
        }
    "#]]
    .assert_eq(&print_and_reparse("A.java", text));
}

#[test]
fn prints_modules_and_implicit_classes() {
    let module = "@A open module a.b { requires transitive static c; exports d to e, f; opens g; uses H;
        provides I with J; }";
    expect![[r#"
        @A
        open module a.b {
            requires static transitive c;
            exports d to e, f;
            opens g;
            uses H;
            provides I with J;
        }
    "#]]
    .assert_eq(&print_and_reparse("module-info.java", module));
    expect![[r#"
        import a.B;

        int x;

        void main() {}
    "#]]
    .assert_eq(&print_and_reparse("A.java", "import a.B; int x; void main() {}"));
}

#[test]
fn prints_statements() {
    let text = r#"void f() { a: for (int i = 0, j[] = {}; ; i++, k--) if (x) continue a; else if (y) { break; } else ;
        for (final var _ : xs) do x(); while (y); do {} while (z);
        try (var r = f(); s) {} catch (A | B _) { throw e; } finally { assert a : b; }
        switch (o) { case 1, 2: int a, b; default: synchronized (o) { return; } }
        x = switch (o) { case R(var a, _) when a > 0 -> 1; case null, default -> { yield 2; } };
        f(x -> x, (int a) -> {}, (A & B) A<B>::new, a.<T>g(), o.new I<>() { int x; }, new int @A [1][], new int[] {1});
    }"#;
    expect![[r#"
        void f() {
            a: for (int i = 0, j[] = {};; i++, k--)
                if (x)
                    continue a;
                else if (y) {
                    break;
                } else
                    ;
            for (final var _ : xs)
                do
                    x();
                while (y);
            do {} while (z);
            try (var r = f(); s) {} catch (A | B _) {
                throw e;
            } finally {
                assert a : b;
            }
            switch (o) {
                case 1, 2:
                    int a, b;
                default:
                    synchronized (o) {
                        return;
                    }
            }
            x = switch (o) {
                case R(var a, _) when a > 0 -> 1;
                case null, default -> {
                    yield 2;
                }
            };
            f(x -> x, (int a) -> {}, (A & B) A<B>::new, a.<T>g(), o.new I<>() {
                int x;
            }, new int @A [1][], new int[] {1});
        }
    "#]]
    .assert_eq(&print_and_reparse("A.java", text));
}

#[test]
fn prints_literals_and_signs() {
    let text = "Object a = f(-1, - 1, -0x1, -0, 1_000L, -2147483648, 0x1p3f, - -x, - -1, + ++x, a - -1, 1 .x, -(1));
        Object b = f('\\'', \"\\\\u0041 é \u{202E}\t\\ud800\", \"\"\"\n  a\"\n   b\"\"\", \\u0061\u{200B}b, é); void main() {}";
    expect![[r#"
        Object a = f(-1, -1, -0x1, -0, 1_000L, -2147483648, 0x1p3f, - -x, - -1, + ++x, a - -1, 1 .x, -(1));
        Object b = f('\'', "\\u0041 é \u202e\t\ud800", "a\"\n b", ab, é);

        void main() {}
    "#]]
    .assert_eq(&print_and_reparse("A.java", text));
}

#[test]
fn output_is_independent_of_source_white_space() {
    assert_eq!(
        print_and_reparse("A.java", "class A{A<B<C>>x=-1;}"),
        print_and_reparse("A.java", "class\r\nA {\tA < B<C> > x = - 1 ;\n\n}")
    );
}

#[test]
fn prints_node_without_its_parent() {
    let parsed = parse_statement("class A { A(final int a) { int b[]; } }");
    let variables: Vec<_> = parsed.root().descendants::<VariableDecl>().map(|variable| variable.to_string()).collect();
    assert_eq!(variables, ["final int a", "int[] b;"]);
    let constructor = parsed.root().descendants::<MethodDecl>().next().unwrap();
    assert_eq!(constructor.to_string(), "A(final int a) {\n    int[] b;\n}");
}

#[test]
fn prints_lists_of_members_and_statements() {
    let print_children = |text, skip_count| {
        let (parsed, mut java) = (parse_statement(text), String::new());
        let children: Vec<Node> = parsed.root().children().skip(skip_count).collect();
        Printer::new().print_nodes(children, &mut java);
        java
    };
    assert_eq!(print_children("class A { int a, b; void f() {} }", 1), "int a, b;\n\nvoid f() {}");
    assert_eq!(print_children("{ int a, b; f(); }", 0), "int a, b;\nf();");
}

#[test]
fn prints_erroneous_node_as_invalid_java() {
    assert_eq!(ParseOptions::default().parse_statement("f(1 + );").root().to_string(), "f(1 + <error>);");
}
