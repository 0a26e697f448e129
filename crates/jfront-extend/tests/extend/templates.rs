//! Placeholders, lists and hygiene.

use expect_test::expect;
use jfront_extend::Template;
use jfront_parser::{KeywordTable, ParseOptions, Position, Trigger};
use jfront_tree::{ExprId, StmtId};

use crate::samples::SamplePlugin;
use crate::{check_uses, create_options, desugar_and_verify, render_diagnostics};

#[test]
fn placeholder_is_accepted_at_every_position_for_its_kind() {
    let jext = r##"statement all "{" t:Type n:Identifier e:Expression ";" s:Statement b:Block "}" => {
        #t[] #n = new #t[] { (#t) #e, a.#n, #n(), #t.class, #t::#n };
        #n = #e * 2; #e; for (#e; ; #e) #s
        #n: try #b catch (#t x) #s finally #b
        synchronized (#e) #b
        f(#n -> #b, new #t() { static #b void #n() #b });
        switch (#e) { case #n -> #s default -> #e; }
        return#n;
      }"##;
    check_uses(
        jext,
        "all { T n g() ; h(); { i(); } }",
        expect![[r#"
        { T[] n = new T[] {(T) g(), a.n, n(), T.class, T::n}; n = g() * 2; g(); for (g();; g()) h(); n: try { i(); } catch (T $x) { h(); } finally { i(); } synchronized (g()) { i(); } f(n -> { i(); }, new T() { static { { i(); } } void n() { i(); } }); switch (g()) { case n -> h(); default -> g(); } return n; }
    "#]],
    );
}

#[test]
fn list_arguments_are_spliced_and_repeated() {
    let jext = r##"token K: Identifier = /[a-z]+/; token V: int = /[0-9]+/;
        statement m "{" (k:K "=" v:V)* ("!" last:V)? "}" => {
          f(0, #k, #( g(#k, #v), 1 )*);
          #( int n = #v; #k = n; )*
          switch (x) { #( case #v: return #k; )* }
          enum E { #( #k(#v) )* }
          return #last;
        }
        statement z "{" a:V* "," b:V* "}" => f(#( #a + #b )*);"##;
    check_uses(
        jext,
        "m { a = 1 b = 2 }\nm { ! 3 }",
        expect![[r#"
            { f(0, a, b, g(a, 1), 1, g(b, 2), 1); int $n = 1; a = $n; int $n_2 = 2; b = $n_2; switch (x) { case 1: return a; case 2: return b; } enum $E { a(1), b(2) } return; }
            { f(0); switch (x) {} enum $E {} return 3; }
        "#]],
    );
    check_uses(
        jext,
        "z { 1 2, 3 }",
        expect![[r#"
        `#a` and `#b` are repeated together, but have 2 and 1 items at `z`
    "#]],
    );
}

#[test]
fn template_declarations_do_not_capture_user_names() {
    let jext = r##"import java.util.List; import static java.lang.Math.max;
        statement h "{" e:Expression "}" => {
          f(x); int x = #e, x_2 = x(a.x);
          out: for (List<T> item : item) { if (item instanceof T t && t.ok()) continue out; break other; }
          try (var r = r()) { g(r); } catch (E e) { g(r, e, p -> p + #e); }
          @A(x = x) class Local { int x; int get(int y) { return x + y + max(#e, 0); } }
          record R(int x) { R(int x) { this.x = x; } }
          new Local();
        }"##;
    check_uses(
        jext,
        "out: h { x + $x + item + e + p + Local.y + List.z }",
        expect![[r#"
            out: { f(x); int $x_2 = x + $x + item + e + p + Local.y + List.z, $x_3 = x(a.x); $out: for (java.util.List<T> $item : item) { if ($item instanceof T $t && $t.ok()) continue $out; break other; } try (var $r = r()) { g($r); } catch (E $e) { g(r, $e, $p -> $p + (x + $x + item + e + p + Local.y + List.z)); } @A(x = $x_2) class $Local { int x; int get(int $y) { return x + $y + java.lang.Math.max(x + $x + item + e + p + Local.y + List.z, 0); } } record $R(int x) { $R(int x) { this.x = x; } } new $Local(); }
        "#]],
    );
}

#[test]
fn labels_placeholder_receives_the_labels_of_the_use() {
    check_uses(
        crate::uses::RETRIAL_JEXT,
        "a: b: retrial (c) (2) { retrial (d) (3) {} }",
        expect![[r#"
            { int $n_2 = 0; a: b: while ($n_2++ < 2 && c) { { int $n = 0; while ($n++ < 3 && d) {} } } }
        "#]],
    );
}

#[test]
fn member_template_applies_modifiers_and_name_prefixes() {
    let jext = r##"
        member property t:Type n:Identifier more:extra* ";" => {
          private #t #n;
          @B #modifiers #t get##n() { return #n; }
          #modifiers void set##n(#t value) { this.#n = value; }
          interface Of##n { #more }
        }
        rule extra: member | "," n:Identifier => { int #n(); }"##;
    let parsed = create_options(jext).parse("class C {\n  @A public property int[] size, a, b;\n}");
    expect![[r#"
        class C {
          private int[] size; @B @A public int[] getSize() { return size; } @A public void setSize(int[] $value) { this.size = $value; } interface OfSize { int a(); int b(); }
        }"#]].assert_eq(&desugar_and_verify(&parsed));
}

#[test]
fn statement_template_ends_with_its_statement() {
    let jext = r##"
        statement s "{" r:r* "}" => { #r };
        rule r: statement
          | "a" b:Block => #b
          | "b" e:Expression ";" => x = #e | #e;
          | "c" b:Block => if (x) #b else do #b while (y);
          | "d" left:Block => try #left finally { }
          | "e" b:Block* "!" => #( #b )*
        left "+";"##;
    check_uses(
        jext,
        "s { a {} b 1; c {} d {} e {} {} ! }",
        expect![[r#"
        { {} x = 1 | 1; if (x) {} else do {} while (y); try {} finally {} {} {} }
    "#]],
    );
}

#[test]
fn plugin_template_rejects_unknown_placeholders_and_invalid_arguments() {
    let error = Template::<StmtId>::new("if (#a) #b", &[("a", Position::Expression)]).unwrap_err();
    assert_eq!((&*error.message, error.span.range()), ("unknown placeholder `#b`", 8..10));
    let plugin = SamplePlugin::<ExprId>::new("t", Trigger::Brace, |site| {
        let block = site.block()?;
        Template::new("1 + #a", &[("a", Position::Expression)]).unwrap().expand(site, [block.into()])
    });
    let parsed =
        ParseOptions::default().with_keywords(KeywordTable::new().with(plugin).unwrap()).parse_expression("t {}");
    assert!(render_diagnostics(&parsed).contains("are not valid for `#a`"), "{}", render_diagnostics(&parsed));
}

#[test]
fn semicolon_may_follow_any_placeholder() {
    let jext = r##"statement bump "{" n:Identifier "}" => ++#n;
        statement declare t:Type n:Identifier ";" => #t #n;
        statement run "{" e:Expression "}" => #e;
        statement same b:Block => #b
          ;
        statement either "{" s:Statement "}" => { if (a) #s; else #s; Runnable r = () -> #s; #s; }"##;
    check_uses(
        jext,
        "bump { i } declare int j; run { f() } same {} either { return; }",
        expect![[r#"
        ++i; int j; f(); {} { if (a) return; else return; Runnable $r = () -> { return; }; return; }
    "#]],
    );
}

#[test]
fn repetition_may_be_the_last_child_of_its_parent() {
    let jext = r##"statement k "{" (t:Type ";")* "}" => {
          try { f(); } #( catch (#t e) { g(e); } )*
          switch (x) { case 1: #( h(#t.class); )* }
        }"##;
    check_uses(
        jext,
        "k { A; B; }",
        expect![[r#"
        { try { f(); } catch (A $e) { g($e); } catch (B $e_2) { g($e_2); } switch (x) { case 1: h(A.class); h(B.class); } }
    "#]],
    );
}

#[test]
fn repeated_local_is_scoped_to_its_iteration() {
    let jext =
        r##"statement set "{" n:Identifier* "=" (e:Expression ";")* "}" => { #( var t = #e; )* #( #n = t; )* }"##;
    check_uses(
        jext,
        "set { a b = b; a; }",
        expect![[r#"
        { var $t = b; var $t_2 = a; a = $t; b = $t_2; }
    "#]],
    );
    check_uses(
        jext,
        "set { a b = t; }",
        expect![[r#"
            the arguments of this use are not valid for `t` in the extension's template at `set`
        "#]],
    );
}

#[test]
fn type_parameters_do_not_capture_user_types() {
    let jext = r##"statement k b:Block => { class Box<T> { T item; <U extends T> U get(U u) #b } }"##;
    check_uses(
        jext,
        "k { T t; U u; }",
        expect![[r#"
        { class $Box<$T> { $T item; <$U extends $T> $U get($U $u) { T t; U u; } } }
    "#]],
    );
}
