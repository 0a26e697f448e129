//! The structure of the lossless tree, and its invariants on fixtures and mutated fixtures.

use expect_test::{Expect, expect};
use jfront::syntax::{Java, SyntaxKind, SyntaxStep, SyntaxTree, rowan};
use jfront::tree::{Node, WhileLoop};
use jfront::{ParseOptions, Parsed, TokenKind};
use jfront_dev_support::{check_lossless_tree, mutate_text};

use crate::{make_extension_options, read_fixtures};

/// Formats the lossless tree of `parsed` on one line: a node as `Kind«children»`, a Java token as its text, and any
/// other leaf as `kind:"text"`. Omits the root and whitespace.
fn format_tree(parsed: &Parsed) -> String {
    check_lossless_tree(parsed).unwrap();
    let syntax = SyntaxTree::new(parsed.tree());
    let fragments = syntax.root().walk().filter_map(|step| match step {
        SyntaxStep::Enter(node) => (node != syntax.root()).then(|| format!("{}«", node.kind().name())),
        SyntaxStep::Leave(node) => (node != syntax.root()).then(|| "»".to_owned()),
        SyntaxStep::Token(token) => match token.kind() {
            SyntaxKind::WhiteSpace => None,
            SyntaxKind::Token(_) => Some(token.text().to_owned()),
            kind => Some(format!("{}:{:?}", kind.name(), token.text())),
        },
    });
    fragments.collect::<Vec<_>>().join(" ").replace("« ", "«").replace(" »", "»")
}

/// Parses each of `texts` with `parse_text`, and compares the lossless trees with `expected`.
fn check_trees(parse_text: fn(&ParseOptions, String) -> Parsed, texts: &[&str], expected: Expect) {
    let options = make_extension_options();
    let format_case = |text: &str| format!("{text:?}\n  {}", format_tree(&parse_text(&options, text.to_owned())));
    let cases = texts.iter().map(|text| format!("{}\n", format_case(text).trim_end()));
    expected.assert_eq(&cases.collect::<String>());
}

#[test]
fn declarations_have_source_structure() {
    let texts = [
        "final int a, b[] = {};",
        "int[] @A [] a @B [];",
        "int f(char... a)[] {}",
        "public <T> @A void f();",
        "<T> @A void f();",
        "enum E { @A X(1) {}, Y }",
        "A<B<C<D>>> a;",
    ];
    check_trees(
        |options, text| options.parse_member(text),
        &texts,
        expect![[r#"
        "final int a, b[] = {};"
          Declaration«Modifiers«final» PrimitiveTypeTree«int» Declarator«a» , Declarator«b Dimension«[ ]» = NewArray«{ }»» ;»
        "int[] @A [] a @B [];"
          Declaration«ArrayType«PrimitiveTypeTree«int» Dimension«[ ]» AnnotatedType«Annotation«@ Ident«A»» Dimension«[ ]»»» Declarator«a AnnotatedType«Annotation«@ Ident«B»» Dimension«[ ]»»» ;»
        "int f(char... a)[] {}"
          MethodDecl«PrimitiveTypeTree«int» f ( Declaration«ArrayType«PrimitiveTypeTree«char» Dimension«...»» Declarator«a»» ) Dimension«[ ]» Block«{ }»»
        "public <T> @A void f();"
          MethodDecl«Modifiers«public» < TypeParameter«T» > Annotation«@ Ident«A»» PrimitiveTypeTree«void» f ( ) ;»
        "<T> @A void f();"
          MethodDecl«< TypeParameter«T» > Modifiers«Annotation«@ Ident«A»»» PrimitiveTypeTree«void» f ( ) ;»
        "enum E { @A X(1) {}, Y }"
          ClassDecl«enum E { EnumConstant«Modifiers«Annotation«@ Ident«A»»» X ( Literal«1» ) ClassDecl«{ }»» , EnumConstant«Y» }»
        "A<B<C<D>>> a;"
          Declaration«TypeApply«Ident«A» < TypeApply«Ident«B» < TypeApply«Ident«C» < Ident«D» >» >» >» Declarator«a» ;»
    "#]],
    );
}

#[test]
fn statements_have_source_structure() {
    let texts =
        ["try (var a = b; c) {}", "for (int i, j;;);", "a = new int @A [1][];", "a.<T>f(x -> (b.@A C) x >> 1);"];
    check_trees(
        |options, text| options.parse_statement(text),
        &texts,
        expect![[r#"
        "try (var a = b; c) {}"
          Try«try ( Declaration«var Declarator«a = Ident«b»»» ; Ident«c» ) Block«{ }»»
        "for (int i, j;;);"
          ForLoop«for ( Declaration«PrimitiveTypeTree«int» Declarator«i» , Declarator«j»» ; ; ) Skip«;»»
        "a = new int @A [1][];"
          ExpressionStatement«Assign«Ident«a» = NewArray«new PrimitiveTypeTree«int» Annotation«@ Ident«A»» [ Literal«1» ] Dimension«[ ]»»» ;»
        "a.<T>f(x -> (b.@A C) x >> 1);"
          ExpressionStatement«MethodInvocation«FieldAccess«Ident«a» . < Ident«T» > f» ( Lambda«Declaration«Declarator«x»» -> Binary«TypeCast«( AnnotatedType«FieldAccess«Ident«b» . Annotation«@ Ident«A»» C»» ) Ident«x»» >> Literal«1»»» )» ;»
    "#]],
    );
}

#[test]
fn extension_use_contains_its_fragments_in_source_order() {
    let texts = [
        "outer: retrial (a) /* c */ (b) {}",
        "f(twice { twice { a } });",
        "f(raw {o'brien /var/* \"}, b /* c */);",
        "let int[] a = b;",
        "unless (a) { b c d }",
    ];
    check_trees(
        |options, text| options.parse_statement(text),
        &texts,
        expect![[r#"
        "outer: retrial (a) /* c */ (b) {}"
          ExtensionUse«outer : retrial ( Ident«a» ) block_comment:"/* c */" ( Ident«b» ) Block«{ }»»
        "f(twice { twice { a } });"
          ExpressionStatement«MethodInvocation«Ident«f» ( ExtensionUse«twice { ExtensionUse«twice { Ident«a» }» }» )» ;»
        "f(raw {o'brien /var/* \"}, b /* c */);"
          ExpressionStatement«MethodInvocation«Ident«f» ( ExtensionUse«raw { foreign:"o'brien /var/* \"}"» , Ident«b» block_comment:"/* c */" )» ;»
        "let int[] a = b;"
          ExtensionUse«let ArrayType«PrimitiveTypeTree«int» Dimension«[ ]»» a = Ident«b» ;»
        "unless (a) { b c d }"
          ExtensionUse«unless ( Ident«a» ) Block«{ Declaration«Ident«b» Declarator«c»» Erroneous«d» }»»
    "#]],
    );
    check_trees(
        |options, text| options.parse(text),
        &["class A { public property int a; nothing int b; }"],
        expect![[r#"
        "class A { public property int a; nothing int b; }"
          CompilationUnit«ClassDecl«class A { ExtensionUse«Modifiers«public» property PrimitiveTypeTree«int» a ;» ExtensionUse«nothing» Declaration«PrimitiveTypeTree«int» Declarator«b» ;» }»»
    "#]],
    );
}

#[test]
fn synthetic_nodes_of_an_expansion_map_to_the_extension_use() {
    let parsed = make_extension_options().parse_statement("retrial (a) (b) {}");
    let syntax = SyntaxTree::new(parsed.tree());
    let use_node = syntax.of(parsed.root().descendants::<WhileLoop>().next().unwrap()).unwrap();
    assert_eq!((use_node.kind(), use_node.node()), (SyntaxKind::ExtensionUse, Some(parsed.root())));
    assert_eq!(syntax.of(jfront::parse("class A {}").root()), None);
}

#[test]
fn preserves_erroneous_and_ignored_text() {
    let texts = ["", "\u{FEFF}/// a\r\nclass A {\u{A0}} \u{1A} // b", "class A { int a, ; # }", "class A { /* open"];
    check_trees(
        |options, text| options.parse(text),
        &texts,
        expect![[r#"
            ""
            "\u{feff}/// a\r\nclass A {\u{a0}} \u{1a} // b"
              ignored:"\u{feff}" doc_line:"/// a" CompilationUnit«ClassDecl«class A { ignored:"\u{a0}" }»» ignored:"\u{1a} // b"
            "class A { int a, ; # }"
              CompilationUnit«ClassDecl«class A { Declaration«PrimitiveTypeTree«int» Declarator«a» , Declarator«» ;» Declaration«Erroneous«#»» Declarator«» }»»
            "class A { /* open"
              CompilationUnit«ClassDecl«class A {»» block_comment:"/* open"
        "#]],
    );
}

#[test]
fn green_tree_matches_the_syntax_tree() {
    for text in read_fixtures().iter().filter(|text| text.len() < 2000) {
        let parsed = jfront::parse(text.as_str());
        let syntax = SyntaxTree::new(parsed.tree());
        let root = rowan::SyntaxNode::<Java>::new_root(syntax.green().clone());
        assert_eq!(&root.to_string(), text);
        let rowan_nodes = root.descendants().map(|node| (node.kind(), node.to_string()));
        assert!(
            rowan_nodes.eq(syntax.root().descendants().map(|node| (node.kind(), node.text().to_owned()))),
            "{text}"
        );
    }
}

#[test]
fn token_at_finds_the_token_that_contains_an_offset() {
    let parsed = make_extension_options().parse_type("A<B<C>>");
    let syntax = SyntaxTree::new(parsed.tree());
    let token = syntax.token_at(5).unwrap();
    assert_eq!((token.kind(), token.parent().node().map(Node::text)), (SyntaxKind::Token(TokenKind::Gt), Some("B<C>")));
    assert!(syntax.token_at(7).is_none());
}

#[test]
fn fixtures_and_their_mutants_satisfy_the_invariants() {
    let text_with_extensions =
        "class A { property int[] a; void f() { l: retrial (twice { a }) (raw {'}) { let int b = 1; } } }";
    let (mut rng, options) = (fastrand::Rng::with_seed(1), make_extension_options());
    for original in
        read_fixtures().into_iter().filter(|text| text.len() < 5000).chain(vec![text_with_extensions.to_owned(); 100])
    {
        for _ in 0..2 {
            let mut text = original.clone();
            for _ in 0..3 {
                check_lossless_tree(&options.parse(text.as_str())).unwrap_or_else(|error| panic!("{error} in {text}"));
                text = mutate_text(&text, &mut rng);
            }
        }
    }
}

#[test]
fn a_declarator_contains_an_incomplete_annotation_after_its_name() {
    check_lossless_tree(&jfront::parse("class A { long x @ ; }")).unwrap();
}
