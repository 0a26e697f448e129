//! Tests tree navigation and position queries.

use expect_test::expect;
use jfront::extend::{KeywordTable, Retrial};
use jfront::tree::{Modifier, Modifiers, Node, Step};
use jfront::{ColumnUnit, LineColumn, ParseOptions, Parsed, Source};

fn parse_with_retrial(text: &str) -> Parsed {
    ParseOptions::default().with_keywords(KeywordTable::new().with(Retrial).unwrap()).parse(text)
}

#[test]
fn node_at_returns_the_innermost_source_node() {
    let text = "enum E { A(1); int a[], b = c.d; int f()[] { retrial (x) (2) {} } }";
    let parsed = parse_with_retrial(text);
    let patterns = ["E", "A", "(1", "1", "int a", "a[", "[], ", "b", ".d", "c.", "f(", "retrial", "x", " (2", "{}"];
    let rows = patterns.map(|pattern| {
        let node = parsed.root().node_at(text.find(pattern).unwrap() as u32).unwrap();
        format!("{pattern}: {} `{}`\n", node.kind().name(), node.text())
    });
    expect![[r#"
        E: ClassDecl `enum E { A(1); int a[], b = c.d; int f()[] { retrial (x) (2) {} } }`
        A: VariableDecl `A(1)`
        (1: VariableDecl `A(1)`
        1: Literal `1`
        int a: PrimitiveTypeTree `int`
        a[: VariableDecl `int a[],`
        [], : ArrayTypeTree `int a[]`
        b: VariableDecl `int a[], b = c.d;`
        .d: FieldAccess `c.d`
        c.: Ident `c`
        f(: MethodDecl `int f()[] { retrial (x) (2) {} }`
        retrial: Block `retrial (x) (2) {}`
        x: Ident `x`
         (2: Block `retrial (x) (2) {}`
        {}: Block `{}`
    "#]]
    .assert_eq(&rows.concat());
    assert_eq!(parsed.root().node_at(text.len() as u32), None);
}

#[test]
fn local_and_anonymous_declarations_have_no_qualified_name() {
    let text = "package a . /* c */ b; class C { int f; C(int p) { int l; class L { int m; } }
        enum E { K { void body() {} } } record R(int c) {} Object o = new Object() { int hidden; }; }";
    let list_qualified_names =
        |text| jfront::parse(text).root().descendants().filter_map(Node::qualified_name).collect::<Vec<_>>().join(" ");
    assert_eq!(
        list_qualified_names(text),
        "a.b a.b.C a.b.C.f a.b.C.<init> a.b.C.E a.b.C.E.K a.b.C.R a.b.C.R.c a.b.C.o"
    );
    assert_eq!(list_qualified_names("module a.b {}"), "a.b");
    assert_eq!(list_qualified_names("void main() {}"), "Main Main.main");
}

#[test]
fn each_modifier_keyword_has_a_span() {
    let text = "static /* final */ @A(new B() { final int x; }) non-sealed @C publ\\u0069c class D {}";
    let parsed = jfront::parse(text);
    let modifiers = parsed.root().descendants::<Modifiers>().next().unwrap();
    let keywords: Vec<_> =
        modifiers.keyword_spans().into_iter().map(|(modifier, span)| (modifier.text(), &text[span])).collect();
    assert_eq!(keywords, [("static", "static"), ("non-sealed", "non-sealed"), ("public", "publ\\u0069c")]);
    assert_eq!(modifiers.span_of(Modifier::Final), None);
}

#[test]
fn without_synthetic_skips_exactly_the_synthetic_nodes() {
    let parsed = parse_with_retrial("enum E { A(1); { retrial (x) (2) {} } }");
    let is_source_step = |&(Step::Enter(node) | Step::Leave(node)): &Step<'_>| !node.is_synthetic();
    assert!(parsed.root().walk().without_synthetic().eq(parsed.root().walk().filter(is_source_step)));
    assert!(!parsed.root().walk().all(|step| is_source_step(&step)));
}

#[test]
fn offsets_round_trip_through_line_and_column_in_every_unit() {
    let mut rng = fastrand::Rng::with_seed(1);
    let text: String = (0..400).map(|_| ["a", "\t", "é", "€", "😀", "\n", "\r"][rng.usize(..7)]).collect();
    let source = Source::new(text.replace("\r\n", "\r "));
    for (offset, _) in source.text().char_indices() {
        let line_prefix = source.text()[..offset].rsplit(['\n', '\r']).next().unwrap();
        let prefix_lengths = [line_prefix.chars().count(), line_prefix.len(), line_prefix.encode_utf16().count()];
        for (unit, prefix_length) in
            [ColumnUnit::Character, ColumnUnit::Utf8, ColumnUnit::Utf16].into_iter().zip(prefix_lengths)
        {
            let position = source.lines().line_column_in(unit, offset as u32);
            assert_eq!(
                (position.column as usize, source.lines().offset(unit, position)),
                (prefix_length + 1, Some(offset as u32))
            );
        }
    }
    let invalid_positions = [(0, 1), (1, 0), (1, 2), (1, 4), (2, 1)].map(|(line, column)| LineColumn { line, column });
    assert_eq!(
        invalid_positions.map(|position| Source::new("😀").lines().offset(ColumnUnit::Utf16, position)),
        [None; 5]
    );
}
