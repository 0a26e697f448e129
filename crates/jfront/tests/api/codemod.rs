//! Tests the codemod example and `Files::save`.

#[allow(dead_code)]
#[path = "../../examples/codemod.rs"]
mod example;

use std::fs;

use expect_test::expect;
use jfront::Files;
use jfront::edit::Edits;

/// Runs the example on a temporary file that contains `bytes`, and returns the resulting contents.
fn run_codemod(files: &Files, bytes: &[u8]) -> Vec<u8> {
    let file = tempfile::Builder::new().prefix("A").suffix(".java").tempfile().unwrap();
    fs::write(&file, bytes).unwrap();
    example::rewrite_file(files, files.parse(&file).unwrap()).unwrap();
    fs::read(&file).unwrap()
}

#[test]
fn size_comparisons_are_rewritten_and_comments_are_preserved() {
    let text = "class A {
    boolean isEmpty() { return a.size() == 0; }
    boolean[] all = {
        a.size() == 0, 0 != a.size(), a.size() > 0, 0 < a.size(), a.size() < 1, a.size() >= 1,
        a.size() == 1, 0 > a.size(), a.size(b) == 0, size() == 0,
        f(a.size() == 0).size() > 0,
        a /* 1 */ .size() /* 2 */ == /* 3 */ 0,
        0 /* 4 */ == a
            .size(),
        a.size() // 5
            == 0,
    };
}";
    expect![[r#"
        class A {
            boolean isEmpty() { return a.size() == 0; }
            boolean[] all = {
                a.isEmpty(), !a.isEmpty(), !a.isEmpty(), !a.isEmpty(), a.isEmpty(), !a.isEmpty(),
                a.size() == 1, 0 > a.size(), a.size(b) == 0, size() == 0,
                !f(a.isEmpty()).isEmpty(),
                a /* 1 */ .isEmpty() /* 2 */  /* 3 */,
                /* 4 */ a
                    .isEmpty(),
                a.isEmpty() // 5
                    ,
            };
        }"#]]
    .assert_eq(&String::from_utf8(run_codemod(&Files::default(), text.as_bytes())).unwrap());
}

#[test]
fn saving_preserves_the_encoding_and_byte_order_mark() {
    let [original, expected] =
        ["a.size() == 0", "a.isEmpty()"].map(|expression| format!("class É {{\r\n boolean é = {expression}; }}"));
    let encode_utf8 = |text: &str| format!("\u{FEFF}{text}").into_bytes();
    let encode_utf16 =
        |text: &str| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let encode_latin1 = |text: &str| text.chars().map(|character| character as u8).collect::<Vec<_>>();
    assert_eq!(run_codemod(&Files::default(), &encode_utf8(&original)), encode_utf8(&expected));
    assert_eq!(run_codemod(&Files::default(), &encode_utf16(&original)), encode_utf16(&expected));
    assert_eq!(
        run_codemod(&Files::default().with_encoding("latin1".parse().unwrap()), &encode_latin1(&original)),
        encode_latin1(&expected)
    );
    assert_eq!(run_codemod(&Files::default(), &encode_latin1(&original)), encode_latin1(&original));
}

#[test]
fn saving_fails_if_the_file_was_modified_or_has_undecodable_bytes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (bytes_at_parse, bytes_at_save) in
        [(&b"class A {}"[..], &b"class C {}"[..]), (b"class A {} // \xE9", b"class A {} // \xE9")]
    {
        fs::write(&file, bytes_at_parse).unwrap();
        let parsed = jfront::parse_file(&file).unwrap();
        let mut edits = Edits::new(&parsed);
        edits.rename(parsed.unit().members().first().unwrap(), "B").unwrap();
        fs::write(&file, bytes_at_save).unwrap();
        assert!(Files::default().save(&edits.finish().unwrap()).is_err());
        assert_eq!(fs::read(&file).unwrap(), bytes_at_save);
    }
}
