//! Tests source files with different encodings, byte order marks (BOMs) and line endings.

use expect_test::expect;
use serde_json::Value;

use crate::create_project;

const SOURCE: &str = "class A {\n    // note\n    String é = \"\"\"\n        名前\n        \"\"\";\n}\n";

/// The parts of the output of `jfront parse` that are comparable across encodings.
#[derive(Debug, PartialEq)]
struct ParseSummary {
    exit_code: i32,
    /// The tree without its positions.
    tree: Value,
    /// The severity of each diagnostic.
    severities: Vec<Value>,
}

fn parse_file(contents: impl AsRef<[u8]>, options: &str) -> ParseSummary {
    let output =
        create_project().with_file("A.java", contents).run_jfront(&format!("parse --format json A.java {options}"));
    let mut record = output.parse_json_lines().remove(0);
    remove_positions(&mut record);
    let diagnostics = record["diagnostics"].as_array().unwrap();
    let severities = diagnostics.iter().map(|diagnostic| diagnostic["severity"].clone()).collect();
    ParseSummary { exit_code: output.exit_code, tree: record["tree"].take(), severities }
}

fn remove_positions(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, _| !["start", "end", "pos", "name_start", "name_end"].contains(&key.as_str()));
            fields.values_mut().for_each(remove_positions);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_positions),
        _ => {}
    }
}

fn encode_utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn line_endings_and_trailing_ctrl_z_do_not_affect_the_tree() {
    let expected = ParseSummary { exit_code: 0, tree: parse_file(SOURCE, "").tree, severities: vec![] };
    assert_eq!(expected.tree["members"][0]["members"][0]["initializer"]["value"], "名前\n");
    let text_with_ctrl_z = format!("{SOURCE}\u{1A}");
    for text in [&SOURCE.replace('\n', "\r\n"), &SOURCE.replace('\n', "\r"), SOURCE.trim_end(), &text_with_ctrl_z] {
        assert_eq!(parse_file(text, ""), expected, "{text:?}");
    }
}

#[test]
fn bom_produces_the_same_tree_and_a_warning() {
    let text_with_bom = format!("\u{FEFF}{SOURCE}");
    let expected = ParseSummary { exit_code: 0, tree: parse_file(SOURCE, "").tree, severities: vec!["warning".into()] };
    for bytes in [
        text_with_bom.clone().into_bytes(),
        encode_utf16(&text_with_bom, u16::to_le_bytes),
        encode_utf16(&text_with_bom, u16::to_be_bytes),
    ] {
        for options in ["", "--encoding GBK"] {
            assert_eq!(parse_file(&bytes, options), expected);
        }
    }
}

#[test]
fn explicit_utf16_encoding_produces_no_warning() {
    let expected = parse_file(SOURCE, "");
    assert_eq!(parse_file(encode_utf16(&format!("\u{FEFF}{SOURCE}"), u16::to_be_bytes), "--encoding UTF-16"), expected);
    assert_eq!(parse_file(encode_utf16(SOURCE, u16::to_be_bytes), "--encoding UTF-16BE"), expected);
}

#[test]
fn offsets_in_a_utf8_file_include_the_bom() {
    let records = create_project()
        .with_file("A.java", "\u{FEFF}/*é*/\r\nclass A {}")
        .run_jfront("parse --format json A.java")
        .parse_json_lines();
    assert_eq!(records[0]["tree"]["members"][0]["start"], 11);
}

#[test]
fn empty_file_is_valid() {
    let ParseSummary { exit_code, tree, severities } = parse_file("", "");
    assert_eq!((exit_code, tree["members"].as_array(), severities), (0, Some(&vec![]), vec![]));
}

#[test]
fn legacy_encodings_require_the_encoding_option() {
    // In Shift_JIS the second byte of 表 is a backslash.
    for (encoding, identifier) in
        [("GBK", "名字"), ("Shift_JIS", "表"), ("EUC-KR", "이름"), ("Big5", "名字"), ("latin1", "café")]
    {
        let text = format!("class A {{ String {identifier} = \"{identifier}\"; }}");
        let bytes = encoding_rs::Encoding::for_label(encoding.as_bytes()).unwrap().encode(&text).0;
        assert_eq!(parse_file(&bytes, &format!("--encoding {encoding}")), parse_file(&text, ""), "{encoding}");
        let ParseSummary { exit_code, severities, .. } = parse_file(&bytes, "");
        assert_eq!((exit_code, severities), (1, vec!["error".into()]), "{encoding}");
    }
}

#[test]
fn undecodable_bytes_are_reported_with_their_source_line() {
    let project =
        create_project().with_file("A.java", b"// \xEF\xBF\xBD is a real character\rclass A {\r  // caf\xE9\r}\r");
    expect![[r#"
        status 1
        -- stdout
        -- stderr
        error[unmappable.character]: these bytes are not UTF-8; specify the file's encoding with `--encoding`
          ┌─ A.java:3:9
          │
        3 │   // caf�
          │         ^
          │
          = help: common ones are windows-1252, ISO-8859-1, GBK, Big5, Shift_JIS, EUC-KR and UTF-8

        Checked 1 file: 1 error
    "#]]
    .assert_eq(&project.run_jfront("check A.java").format_transcript());
}
