//! `Files`, `analyze` and `parse_file`.

use std::fs;

use jfront::{Files, ParseOptions, Parsed};
use tempfile::TempDir;

fn create_directory(files: &[(&str, &[u8])]) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    fs::create_dir(directory.path().join("p")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(directory.path().join(name), bytes).unwrap());
    directory
}

fn get_first_code(parsed: Parsed) -> &'static str {
    parsed.diagnostics().first().map_or("ok", |diagnostic| diagnostic.code)
}

#[test]
fn a_directory_gives_one_result_for_each_file_in_order() {
    let directory = create_directory(&[
        ("B.java", b"class B {"),
        ("A.java", b"class A {}"),
        ("p/C.java", b"class Caf\xE9 {}"),
        ("Generated.java", b""),
        (".gitignore", b"Generated.java"),
        ("notes.txt", b"class N {}"),
    ]);
    let get_codes = |files: Files, path: &str| -> Vec<_> {
        let results = files.analyze(directory.path().join(path), get_first_code);
        results.into_iter().map(|result| result.unwrap_or("unreadable")).collect()
    };
    assert_eq!(get_codes(Files::default(), ""), ["ok", "premature.eof", "unmappable.character"]);
    let latin1 = Files::default().with_encoding("latin1".parse().unwrap());
    assert_eq!(get_codes(latin1.with_ignored(true), ""), ["ok", "premature.eof", "ok", "ok"]);
    assert_eq!(get_codes(Files::default(), "notes.txt"), ["ok"]);
    assert_eq!(get_codes(Files::default(), "missing"), ["unreadable"]);
    assert!(jfront::parse_file("no\u{1B}such").unwrap_err().to_string().starts_with("cannot read no<U+001B>such: "));
}

#[test]
fn the_config_applies_unless_options_are_given() {
    let directory = create_directory(&[
        ("jfront.toml", b"extensions = ['unless']\nencoding = 'latin1'"),
        ("p/A.java", b"class Caf\xE9 { { retrial (a) (3) { unless (b) { f(); } } } }"),
    ]);
    let path = directory.path().join("p/A.java");
    assert_eq!(jfront::analyze(directory.path().join("p"), get_first_code).pop().unwrap().unwrap(), "ok");
    assert_eq!(get_first_code(jfront::parse_file(&path).unwrap()), "ok");
    assert_eq!(
        get_first_code(Files::default().with_options(ParseOptions::default()).parse(&path).unwrap()),
        "expected"
    );
}
