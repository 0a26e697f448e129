//! Tests of the dump formats, and of the dump size for long chains.

use expect_test::expect;
use jfront::dump::{self, Contents};
use jfront::{Diagnostic, ParseOptions, Parsed, Source, Span};
use serde_json::{Value, json};

use crate::{dump_tokens_json, dump_tokens_text, dump_tree_json, dump_tree_text};

const TOKEN_SAMPLE: &str = "/** é */ int caf\\u00e9 = 0x1_F + '\\uD800'; // \u{1B}\n\"a\\n\" # /* last */";

fn parse_expression(text: &str) -> Parsed {
    ParseOptions::default().parse_expression(text)
}

fn dump_tree_as_json(parsed: &Parsed) -> Value {
    serde_json::from_str(&dump_tree_json(parsed)).unwrap()
}

/// Returns the JSON object of `diagnostic`, reported for a file that contains `text`.
fn dump_diagnostic_as_json(text: &str, diagnostic: Diagnostic) -> Value {
    let mut output = Vec::new();
    dump::json(&Source::named("A.java", text), &[diagnostic], Contents::Nothing, &mut output).unwrap();
    serde_json::from_slice::<Value>(&output).unwrap()["diagnostics"][0].take()
}

#[test]
fn text_omits_empty_fields_and_marks_synthetic_nodes() {
    let text = "enum É {\n\tA(0.1f);\r\n\tpublic static void f(int... _x) { g(new int @B [1], 'c', null); }\n}";
    expect![[r#"
        É.java: CompilationUnit 1:1-4:2
          members[0]: ClassDecl class_kind=enum name=É 1:1-4:2
            members[0]: VariableDecl enum_constant name=A 2:2-2:9
              type: Ident name=É 2:2-2:2 (synthetic)
              initializer: NewClass 2:3-2:9 (synthetic)
                type: Ident name=É 2:3-2:3 (synthetic)
                arguments[0]: Literal float=0.1 2:4-2:8
            members[1]: MethodDecl name=f 3:2-3:67
              modifiers: Modifiers public static 3:2-3:15
              return_type: PrimitiveTypeTree primitive=void 3:16-3:20
              parameters[0]: VariableDecl varargs name=_x 3:23-3:32
                type: ArrayTypeTree 3:23-3:29
                  element_type: PrimitiveTypeTree primitive=int 3:23-3:26
              body: Block 3:34-3:67
                statements[0]: ExpressionStatement 3:36-3:65
                  expression: MethodInvocation 3:36-3:64
                    method: Ident name=g 3:36-3:37
                    arguments[0]: NewArray 3:38-3:52
                      element_type: PrimitiveTypeTree primitive=int 3:42-3:45
                      dimensions[0]: Literal int=1 3:50-3:51
                      dimension_annotations[0][0]: Annotation type_annotation 3:46-3:48
                        type: Ident name=B 3:47-3:48
                    arguments[1]: Literal char="c" 3:54-3:57
                    arguments[2]: Literal null 3:59-3:63
    "#]]
    .assert_eq(&dump_tree_text(&jfront::parse(Source::named("É.java", text))));
}

#[test]
fn text_has_the_children_of_shared_nodes_once() {
    expect![[r#"
        <input>: Block 1:1-1:16 (synthetic)
          statements[0]: VariableDecl name=a 1:1-1:11
            modifiers: Modifiers 1:1-1:3
              annotations[0]: Annotation 1:1-1:3
                type: Ident name=A 1:2-1:3
            type: TypeApply 1:4-1:8
              type: Ident name=T 1:4-1:5
              arguments[0]: Ident name=U 1:6-1:7
          statements[1]: VariableDecl name=b 1:1-1:16
            modifiers: Modifiers 1:1-1:3 (shared)
            type: ArrayTypeTree 1:4-1:15
              element_type: TypeApply 1:4-1:8 (shared)
    "#]]
    .assert_eq(&dump_tree_text(&ParseOptions::default().parse_statement("@A T<U> a, b[];")));
}

#[test]
fn indentation_wraps_in_a_deep_tree() {
    let text = dump_tree_text(&parse_expression(&format!("{}a", "!".repeat(41))));
    let deepest_lines: Vec<_> = text.lines().skip(39).collect();
    expect![[r#"
                                                                                      operand: Unary operator=logical_complement 1:40-1:43
        +40| operand: Unary operator=logical_complement 1:41-1:43
        +40|   operand: Ident name=a 1:42-1:43"#]].assert_eq(&deepest_lines.join("\n"));
}

#[test]
fn json_has_every_field() {
    expect![[r#"
        {"file":"<input>","diagnostics":[],"tree":{"kind":"FieldAccess","start":0,"end":24,"pos":17,"expression":{"kind":"NewArray","start":0,"end":17,"pos":0,"element_type":{"kind":"PrimitiveTypeTree","start":4,"end":7,"pos":4,"primitive":"int"},"annotations":[],"dimensions":[{"kind":"Literal","start":12,"end":13,"pos":12,"value":1,"literal_kind":"int"},{"kind":"Literal","start":15,"end":16,"pos":15,"value":2,"literal_kind":"int"}],"dimension_annotations":[[{"kind":"Annotation","start":8,"end":10,"pos":8,"type_annotation":true,"type":{"kind":"Ident","start":9,"end":10,"pos":9,"name":"A"},"arguments":[]}],[]],"elements":null},"name":"length","name_start":18,"name_end":24}}
    "#]].assert_eq(&dump_tree_json(&parse_expression("new int @A [1][2].length")));
}

#[test]
fn json_has_exact_literal_values() {
    for (text, kind, value, utf16) in [
        ("-9223372036854775808L", "long", json!(i64::MIN), json!(null)),
        ("0xFFFFFFFF", "int", json!(-1), json!(null)),
        ("0.1f", "float", json!(f64::from(0.1f32)), json!(null)),
        ("1e300", "double", json!(1e300), json!(null)),
        (r#""\"\\\0\t😀\u202e""#, "string", json!("\"\\\0\t😀\u{202E}"), json!(null)),
        (r#""a\uDC00""#, "string", json!("a\u{FFFD}"), json!([0x61, 0xDC00])),
        (r"'\uD800'", "char", json!("\u{FFFD}"), json!([0xD800])),
        ("false", "boolean", json!(false), json!(null)),
    ] {
        let node = dump_tree_as_json(&parse_expression(text))["tree"].take();
        assert_eq!([&node["literal_kind"], &node["value"], &node["utf16"]], [&json!(kind), &value, &utf16], "{text}");
    }
}

#[test]
fn json_has_every_field_of_a_diagnostic() {
    let source = Source::named("a\"b.java", "é\n\t\u{A0}a/*");
    expect![[r#"
        {"file":"a\"b.java","diagnostics":[{"severity":"error","code":"illegal.char","message":"a no-break space (U+00A0) is not allowed in Java code","pos":4,"line":2,"column":2,"start":4,"end":6,"labels":[],"help":null,"suggestion":{"start":4,"end":6,"replacement":" "}},
        {"severity":"error","code":"unclosed.comment","message":"this comment is never closed","pos":7,"line":2,"column":4,"start":7,"end":9,"labels":[],"help":"end it with `*/`","suggestion":null}],"tokens":[{"kind":"identifier","start":0,"end":2,"name":"é"},
        {"kind":"identifier","start":6,"end":7,"name":"a"}],"comments":[{"kind":"block_comment","start":7,"end":9}]}
    "#]].assert_eq(&dump_tokens_json(&source).replace("},", "},\n"));
}

#[test]
fn json_label_has_a_file_key_only_for_another_file() {
    let other_source = Source::named("B.java", "class A {}");
    let diagnostic = Diagnostic::error("duplicate.class", Span::new(6, 7), "duplicate class")
        .with_label(Span::new(0, 5), "redeclared here")
        .with_label_in(&other_source, Span::new(6, 7), "prefix declared here");
    let expected = json!([
        {"start": 0, "end": 5, "message": "redeclared here"},
        {"start": 6, "end": 7, "message": "prefix declared here", "file": "B.java"},
    ]);
    assert_eq!(dump_diagnostic_as_json("class A {}", diagnostic)["labels"], expected);
}

#[test]
fn json_suggestion_with_two_edits_has_the_merged_edit_and_both_edits() {
    let diagnostic = Diagnostic::error("expected", Span::new(3, 4), "expected `(`")
        .with_suggestion(Span::new(8, 9), ")")
        .with_suggestion(Span::empty(3), "(");
    let expected = json!({
        "start": 3,
        "end": 9,
        "replacement": "(a < b)",
        "edits": [{"start": 3, "end": 3, "replacement": "("}, {"start": 8, "end": 9, "replacement": ")"}],
    });
    assert_eq!(dump_diagnostic_as_json("if a < b] f();", diagnostic)["suggestion"], expected);
}

#[test]
fn token_dumps_have_payloads_and_comments() {
    expect![[r##"
        <input>:
          1:1-1:9         doc_block      "/** é */"
          1:10-1:13       int            int
          1:14-1:23       identifier     café
          1:24-1:25       eq             =
          1:26-1:31       intliteral     0x1_F
          1:32-1:33       plus           +
          1:34-1:42       charliteral    "\ud800"
          1:42-1:43       semi           ;
          1:44-1:48       line_comment   "// \u001b"
          2:1-2:6         stringliteral  "a\n"
          2:7-2:8         error          "#"
          2:9-2:19        block_comment  "/* last */"
    "##]]
    .assert_eq(&dump_tokens_text(&TOKEN_SAMPLE.into()));
    let line = dump_tokens_json(&TOKEN_SAMPLE.into());
    expect![[r#"
        "tokens":[{"kind":"int","start":10,"end":13},
        {"kind":"identifier","start":14,"end":23,"name":"café"},
        {"kind":"eq","start":24,"end":25},
        {"kind":"intliteral","start":26,"end":31,"radix":16,"digits":"1F"},
        {"kind":"plus","start":32,"end":33},
        {"kind":"charliteral","start":34,"end":42,"value":"�","utf16":[55296]},
        {"kind":"semi","start":42,"end":43},
        {"kind":"stringliteral","start":49,"end":54,"value":"a\n"},
        {"kind":"error","start":55,"end":56}],"comments":[{"kind":"doc_block","start":0,"end":9},
        {"kind":"line_comment","start":44,"end":48},
        {"kind":"block_comment","start":57,"end":67}]}
    "#]]
    .assert_eq(&line[line.find(r#""tokens""#).unwrap()..].replace("},", "},\n"));
}

#[test]
fn json_repeats_shared_nodes_up_to_a_limit() {
    let annotation = format!("@A({:?})", "a".repeat(1 << 18));
    let json = dump_tree_as_json(&jfront::parse(format!("class C {{ {annotation} int a, b, c, d, e; }}")));
    let fields = json["tree"]["members"][0]["members"].as_array().unwrap();
    let [within_limit, over_limit] = fields.last_chunk().unwrap();
    assert_eq!(within_limit["modifiers"]["annotations"][0]["type"]["name"], "A");
    assert_eq!(
        over_limit["modifiers"],
        json!({"kind": "Modifiers", "start": 10, "end": 262_160, "pos": 10, "shared": true})
    );
    assert_eq!(over_limit["type"]["primitive"], "int");

    let nested = format!("void f() {{ {}{} }}", "@A(() -> { ".repeat(100), "}) int a, b, c; ".repeat(100));
    assert!(dump_tree_json(&jfront::parse(nested)).len() < 200 << 20);
}

#[test]
fn long_chains_are_dumped_in_linear_size_on_a_small_stack() {
    let chains = [("x = a", "+é", 500_000), ("a", ".f()", 200_000), ("if (a) b()", "; else if (a) b()", 20_000)];
    let check_chains = move || {
        for (prefix, segment, segment_count) in chains {
            let parsed = jfront::parse(format!("void f() {{ {prefix}{}; }}", segment.repeat(segment_count)));
            assert!(!parsed.has_errors(), "{segment}");
            for output in [dump_tree_text(&parsed), dump_tree_json(&parsed)] {
                let bytes_per_source_byte = output.len() / parsed.source().text().len();
                assert!((10..100).contains(&bytes_per_source_byte), "{segment}: {bytes_per_source_byte}");
            }
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(check_chains).unwrap().join().unwrap();
}
