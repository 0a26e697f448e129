//! Parsing and expanding the uses of `.jext` keywords.

use expect_test::expect;
use jfront_extend::{Extension, Retrial, desugar};
use jfront_parser::{KeywordTable, ParseOptions};
use jfront_reader::Span;
use jfront_tree::{MethodDecl, Node, TreeTranslator};

use crate::{SMALL_STACK_SIZE, check_uses, create_options, desugar_and_verify, render_diagnostics, wrap_in_method};

pub(crate) const RETRIAL_JEXT: &str = r##"statement retrial "(" cond:Expression ")" "(" times:Expression ")" body:Block
  => { int n = 0; #labels: while (n++ < #times && #cond) #body }"##;

const RAW_JEXT: &str = r#"token TEXT: String = /[^}]+/; expression raw "{" TEXT "}""#;

#[test]
fn precedence_and_associativity_follow_yacc() {
    let uses = "x = calc { 1 - 2 - 3 * -a ^ 2 ^ b };\nx = calc { (1 + 010) / /* c */ (2 * a) } * 2;";
    check_uses(
        "",
        uses,
        expect![[r#"
        x = 1.0 - 2.0 - 3.0 * -Math.pow(a, Math.pow(2.0, b));
        x = (1.0 + 10.0) / (2.0 * a) * 2;
    "#]],
    );
    let jext =
        r##"token N: int = /[0-9]+/; nonassoc "<"; expression less "{" e "}" rule e | N | a:e "<" b:e => #a < #b;"##;
    check_uses(
        jext,
        "x = less { 1 < 2 < 3 };",
        expect![[r#"
        expected "}", found "<" at `<`
    "#]],
    );
}

#[test]
fn lexer_prefers_longest_match_then_literal_then_first_declaration() {
    let jext = r##"ignore_case;
        token LOW: String = /[a-c]+/; token WORD: String = /[a-z]+/;
        expression t "{" x:item* "}" => f(#x);
        rule item | "in" => in; | x:LOW => low(#x); | x:WORD => word(#x);"##;
    check_uses(
        jext,
        "t { In inside ABC abcd };\nT: t { };",
        expect![[r#"
        f(in, word("inside"), low("ABC"), word("abcd"));
        T: f();
    "#]],
    );
}

#[test]
fn tokens_convert_to_literals_or_validated_identifiers() {
    let jext = r##"
        token I: int = /i?-?[0-9]+/; token L: long = /\+[0-9]+/; token D: double = /[0-9]+e[0-9]+/;
        token Q: Quoted = /'([^'\\]|\\.)*'/; token E: Escaped = /%[^ ]+/; token S: String = /<[^>]*>/;
        token N: Identifier = /[a-h][^ ]*/;
        expression t "{" x:(I | L | D | Q | E | S | N)* "}" => f(#x);"##;
    let uses = r#"t { 010 -2147483648 +9999999999 1e3 'a\'b\\"' %a\%b <"); evil(); //\u000a> aé };"#;
    check_uses(
        jext,
        uses,
        expect![[r#"
        f(10, -2147483648, 9999999999L, 1000.0, "a'b\\\"", "%a%b", "<\"); evil(); //\\u000a>", aé);
    "#]],
    );
    check_uses(
        jext,
        "t { 2147483648 };\nt { 1e999 };\nt { class };\nt { a(); };\nt { a\\u0062 };",
        expect![[r#"
        expected a decimal number in the range of `int` at `2147483648`
        expected a decimal number in the range of `double` at `1e999`
        expected a Java identifier at `class`
        expected a Java identifier at `a();`
        expected a Java identifier at `a\u0062`
    "#]],
    );
}

#[test]
fn lexer_normalizes_line_terminators() {
    let jext = r##"token LINE: String = /[a-z]+\n/; skip / +|#.*\n/; expression t "{" x:LINE+ "}" => f(#x);"##;
    for terminator in ["\n", "\r\n", "\r"] {
        let parsed = create_options(&jext.replace('\n', terminator))
            .parse_expression("t\n{ a\n# c\n b\n}".replace('\n', terminator));
        assert_eq!(parsed.root().to_string(), r#"f("a\n", "b\n")"#, "{}", render_diagnostics(&parsed));
    }
}

#[test]
fn non_java_text_is_accepted_in_every_expression_context() {
    let contexts = [
        "x = USE;",
        "x = (USE) + ((String) USE);",
        "f(a < b, (USE), () -> USE, (c, d) -> { return USE; });",
        "unless (USE == null) { sql (USE) { SELECT a FROM t WHERE a = ${USE}; }.close(); }",
        "x = switch (USE) { case 1 -> USE; default -> { yield (USE); } };",
        "for (var x = USE; ; ) for (T y : USE) try (var z = USE) { assert USE : USE; }",
        "@A(USE) T[] x = { USE, new T(USE)[USE], a ? USE : USE };",
    ];
    let options = create_options(RAW_JEXT);
    for context in contexts {
        for text in ["o'brien", "/var/*", "\"", "\\users", "(", "\"\"\""] {
            let statement = context.replace("USE", &format!("raw {{{text}}}"));
            let java = desugar_and_verify(&options.parse(wrap_in_method(&statement)));
            assert_eq!(java.matches(&format!("{text:?}")).count(), context.matches("USE").count(), "{java}");
        }
    }
}

#[test]
fn java_nonterminals_are_delegated_to_the_java_parser() {
    let jext = r##"
        statement let t:Type n:Identifier "=" e:Expression ("," more:Expression)* ";" => final #t #n = first(#e, #more);
        statement each "{" s:Statement* "}" => { #( step(); #s )* }
        "##;
    check_uses(
        jext,
        "let List<int[]> a = b, c;\neach { int x = 1; if (a) b(); else each { } }",
        expect![[r#"
        final List<int[]> a = first(b, c);
        { step(); int x = 1; step(); if (a) b(); else {} }
    "#]],
    );
    check_uses(
        jext,
        "each { int a, b; }\neach { ] }",
        expect![[r#"
        only one variable at a time can be declared here at `int a, b;`
        expected Statement or "}", found `]`, which starts no token at `]`
    "#]],
    );
}

#[test]
fn longest_match_does_not_consume_the_delimiter_after_java() {
    let jext = r##"token TEXT: String = /[^$}]+/;
        expression s "{" p:(TEXT | "${" Expression "}")* "}" => String.join("", #p);"##;
    check_uses(
        jext,
        "x = s {a ${ b + \"}\" } c};",
        expect![[r#"
        x = String.join("", "a ", b + "}", " c");
    "#]],
    );
}

#[test]
fn optional_items_do_not_cause_conflicts() {
    let jext = r##"token N: int = /[0-9]/;
        expression t "{" x:r "}" => f(#x);
        rule r | "a"? "b" N* "c" | "a" "b" N* "d" | "[" (N ("," N)* ","?)? "]""##;
    check_uses(
        jext,
        "t { a b 1 2 c }; t { b c }; t { a b 3 d }; t { [4, 5,] }; t { [] };",
        expect![[r#"
        f(1, 2); f(); f(3); f(4, 5); f();
    "#]],
    );
}

#[test]
fn syntax_error_names_the_extension_tokens_and_does_not_cascade() {
    let text = "class C {
  void a() { sql (c) { SELECT a b FROM t WHERE n = 'x}' AND m = ${f(\"}\")} /var/* }.close(); }
  void b() { x = calc { 1 + };
    x = calc { 1 ? o'brien };
    y = sql (c) { SELECT a FROM t WHERE a = ${1 +} AND b = 'o''brien' };
    z()
  }
  void c() { greet { hello";
    let parsed = create_options("").parse(text);
    assert_eq!(parsed.root().descendants::<MethodDecl>().count(), 3);
    expect![[r#"
        error[jfront.extension]: expected FROM or ",", found NAME `b`
          ┌─ <input>:2:33
          │
        2 │   void a() { sql (c) { SELECT a b FROM t WHERE n = 'x}' AND m = ${f("}")} /var/* }.close(); }
          │              ---                ^
          │              │                   
          │              in this use of the extension `sql`

        error[jfront.extension]: expected NUM, VAR, "-" or "(", found "}"
          ┌─ <input>:3:29
          │
        3 │   void b() { x = calc { 1 + };
          │                  ----       ^
          │                  │           
          │                  in this use of the extension `calc`

        error[jfront.extension]: expected "+", "-", "*", "/", "^" or "}", found `?`, which starts no token
          ┌─ <input>:4:18
          │
        4 │     x = calc { 1 ? o'brien };
          │         ----     ^
          │         │         
          │         in this use of the extension `calc`

        error[illegal.start.of.expr]: expected an expression, found `}`
          ┌─ <input>:5:50
          │
        5 │     y = sql (c) { SELECT a FROM t WHERE a = ${1 +} AND b = 'o''brien' };
          │         ---                                      ^
          │         │                                         
          │         in this use of the extension `sql`

        error[expected]: expected `;`, found `}`
          ┌─ <input>:6:8
          │
        6 │     z()
          │        ^ insert `;`

        error[jfront.extension]: expected NAME, found the end of the file
          ┌─ <input>:8:27
          │
        8 │   void c() { greet { hello
          │              -----        ^
          │              │            
          │              in this use of the extension `greet`

        error[premature.eof]: expected `}`, found the end of the file
          ┌─ <input>:8:27
          │
        8 │   void c() { greet { hello
          │            -              ^
          │            │              
          │            this is not closed

    "#]]
    .assert_eq(&render_diagnostics(&parsed));
}

#[test]
fn retrial_plugin_and_jext_file_produce_the_same_tree() {
    let cases = [
        "a: b: retrial (x || y) (n & 3) { continue a; }",
        "if (a) retrial (a ? b : c) (a ? 1 : 2) { break; } else retrial (x = y) (0) {}",
        "retrial (f(() -> { retrial (o instanceof T t) (-1) { return; } })) (2) { l: retrial (false) (1L) {} }",
        "int retrial, $retrial_counter; x = switch (a) { default -> { retrial (b) (2) { yield 1; } yield 2; } };",
    ];
    let plugin_options = ParseOptions::default().with_keywords(KeywordTable::new().with(Retrial).unwrap());
    let jext_options = create_options(RETRIAL_JEXT);
    for text in cases.map(wrap_in_method) {
        let [plugin_tree, jext_tree] = [&plugin_options, &jext_options]
            .map(|options| options.parse(&*text).tree().translate(&mut FreshNameNormalizer::default()).unwrap());
        assert!(plugin_tree.root().is_like(jext_tree.root()), "{text}");
    }
}

/// Replaces each fresh name by the index of its first occurrence, so that trees can be compared up to renaming.
#[derive(Default)]
struct FreshNameNormalizer<'t> {
    occurrences: Vec<(Span, &'t str)>,
}

impl<'t> TreeTranslator<'t> for FreshNameNormalizer<'t> {
    fn rename(&mut self, original: Node<'t>, name: &'t str) -> Option<String> {
        let key = (original.is_synthetic() && name.starts_with('$')).then_some((original.span(), name))?;
        self.occurrences.push(key);
        self.occurrences.iter().position(|&occurrence| occurrence == key).map(|index| format!("${index}"))
    }
}

#[test]
fn long_lists_and_deep_rules_do_not_overflow_a_small_stack() {
    const ITEM_COUNT: usize = 20_000;
    let jext = r##"token N: int = /1/; expression l "{" x:(front | "!" back) "}" => f(#x);
        rule front | N | a:N "," b:front => #a, #b;
        rule back | N | a:back "," b:N => #a, #b;"##;
    let (list, powers, parentheses) =
        ("1,".repeat(ITEM_COUNT), "1^".repeat(ITEM_COUNT), "(".repeat(ITEM_COUNT) + "1" + &")".repeat(ITEM_COUNT));
    let text = wrap_in_method(&format!("l {{{list}1}}; l {{!{list}1}}; x = calc {{{powers}{parentheses}}};"));
    let thread = std::thread::Builder::new().stack_size(SMALL_STACK_SIZE).spawn(move || {
        let parsed = create_options(jext).parse(text);
        desugar(&parsed).map(|java| java.text().matches('1').count()).ok_or_else(|| render_diagnostics(&parsed))
    });
    assert_eq!(thread.unwrap().join().unwrap(), Ok(3 * (ITEM_COUNT + 1)));
}

#[test]
fn exponential_expansion_exceeds_the_limit() {
    let jext = r##"token N: int = /1/;
        expression twice "{" e:Expression "}" => #e + #e;
        expression lists "{" x:l "}" => f(#x);
        expression trees "{" t "}"
        rule l | N | "!" x:l => #x, #x;
        rule t | N | "!" x:t => #x + #x;"##;
    let doubling_operators = "!".repeat(80);
    for text in [
        format!("{}1{}", "twice {".repeat(80), "}".repeat(80)),
        format!("lists {{{doubling_operators}1}}"),
        format!("trees {{{doubling_operators}1}}"),
    ] {
        let parsed = create_options(jext).parse_expression(text);
        assert_eq!(parsed.diagnostics().iter().map(|error| error.code).collect::<Vec<_>>(), ["jfront.limit.expansion"]);
    }
}

#[test]
fn describes_automata_and_traces_a_sample() {
    let extension =
        Extension::load(r##"token N: int = /[0-9]+/; skip / /; expression t "{" n:N+ "}" => f(#n);"##).unwrap();
    let descriptions = [
        extension.describe_tokens(),
        extension.describe_classes(),
        extension.describe_dfa(),
        extension.describe_states(),
    ];
    expect![[r#"
        "{"              /\{/
        "}"              /\}/
        N                /[0-9]+/
        skip             / /

        class 0: [\x00-\x1f!-/:-z|~-\xff]
        class 1: [ ]
        class 2: [0-9]
        class 3: [{]
        class 4: [}]

        state 0
            [ ] -> 1
            [0-9] -> 2
            [{] -> 3
            [}] -> 4
        state 1, ends skip
        state 2, ends N
            [0-9] -> 5
        state 3, ends "{"
        state 4, ends "}"
        state 5, ends N
            [0-9] -> 5

        state 0
            t -> 2
            use -> 1
        state 1
        state 2
          use = t • "{" N+ "}"
            "{" -> 3
        state 3
          use = t "{" • N+ "}"
            N -> 5
            N+ -> 4
        state 4
          N+ = N+ • N
          use = t "{" N+ • "}"
            N -> 7
            "}" -> 6
        state 5
          N+ = N •
            before N "}": end N+ = N
        state 6
          use = t "{" N+ "}" •
            before the end of the use: end use = t "{" N+ "}"
        state 7
          N+ = N+ N •
            before N "}": end N+ = N+ N

        read t                                                       state 2
        read "{"                                                     state 3
        read N `1`                                                   state 5
        end  N+ = N                                                  state 4
        read N `22`                                                  state 7
        end  N+ = N+ N                                               state 4
        read "}"                                                     state 6
        end  use = t "{" N+ "}"                                      state 1
    "#]]
    .assert_eq(&(descriptions.join("\n") + "\n" + &extension.trace_sample("t {1 22}").1));
}

#[test]
fn literal_token_follows_java_literal_syntax() {
    let jext = r#"token ANY: Literal = /[^{} ]+/; expression k "{" a:ANY* "}" => f(#a);"#;
    check_uses(
        jext,
        r#"k { "a\n\"\u0041" '\t' 0xFF 1_0L 1.5f true }.g();"#,
        expect![[r#"
        f("a\n\"A", '\t', 255, 10L, 1.5f, true).g();
    "#]],
    );
    let invalid_uses = [r#""\q""#, r#""a"+b"#, "2147483648", "x", "0x"].map(|text| format!("f(k {{ {text} }});"));
    check_uses(
        jext,
        &invalid_uses.join("\n"),
        expect![[r#"
            expected a Java literal at `"\q"`
            expected a Java literal at `"a"+b`
            expected a Java literal at `2147483648`
            expected a Java literal at `x`
            expected a Java literal at `0x`
        "#]],
    );
}

#[test]
fn double_token_rejects_underflow() {
    let jext = r#"token N: double = /[-0-9.e]+/; expression k "{" N "}""#;
    check_uses(
        jext,
        "f(k { 0.0e-400 }, k { 1e-400 });",
        expect![[r#"
        expected a decimal number in the range of `double` at `1e-400`
    "#]],
    );
}

#[test]
fn query_preserves_number_precision_and_parses_leading_minus_as_not() {
    let uses = ["-3", "-2020-01-01", "404: -9007199254740993", "f: [-1.5 to 2]"];
    check_uses(
        "",
        &uses.map(|text| format!("f(query {{ {text} }});")).join("\n"),
        expect![[r#"
        f(new Condition.Not(new Condition.NumberRange(null, new java.math.BigDecimal("3"), true, new java.math.BigDecimal("3"), true)));
        f(new Condition.Not(new Condition.Match(null, "2020-01-01")));
        f(new Condition.NumberRange("404", new java.math.BigDecimal("9007199254740993").negate(), true, new java.math.BigDecimal("9007199254740993").negate(), true));
        f(new Condition.NumberRange("f", new java.math.BigDecimal("1.5").negate(), true, new java.math.BigDecimal("2"), true));
    "#]],
    );
}

const EACH_JEXT: &str = r#"statement each t:Type n:Identifier "in" e:Expression b:Block => for (#t #n : #e) #b
    statement let t:Type n:Identifier "=" e:Expression ";" => final #t #n = #e;
    statement begin "{" "}" "end" => {}"#;

#[test]
fn type_nonterminal_accepts_var() {
    check_uses(
        EACH_JEXT,
        "each var a in b { let var c = calc { a }; } each var.A a in b {}",
        expect![[r#"
        for (var a : b) { final var c = a; } for (var.A a : b) {}
    "#]],
    );
}

#[test]
fn literal_before_java_must_end_at_a_word_boundary() {
    check_uses(
        EACH_JEXT,
        "each A a in(b) {} begin {} end;",
        expect![[r#"
        for (A a : (b)) {} {};
    "#]],
    );
    check_uses(
        EACH_JEXT,
        "each A a inner {}\nbegin {} endless();",
        expect![[r#"
        expected in, found `inner` at `inner`
        expected end, found `endless` at `endless`
    "#]],
    );
}
