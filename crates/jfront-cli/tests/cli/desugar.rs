//! Tests `jfront desugar`.

use std::fs;

use jfront_test_harness::{INVALID_SOURCE, TestProject, VALID_SOURCE};

use crate::archives::create_zip;
use crate::create_project;

const RETRIAL_STATEMENT: &str = "retrial (busy()) (3) { pause(); }";
const EXPANDED_STATEMENT: &str = "{ int $retrial_counter = 0; while ($retrial_counter++ < 3 && busy()) { pause(); } }";

fn wrap_in_class(statement: &str) -> String {
    format!("class A {{\n    void f() {{\n        {statement}\n    }}\n}}\n")
}

fn read_text(project: &TestProject, path: &str) -> String {
    fs::read_to_string(project.get_path(path)).unwrap()
}

/// Returns a zip archive whose only entry, `entry_name`, uses `retrial`.
fn create_source_archive(entry_name: &str) -> Vec<u8> {
    create_zip(&[(entry_name, wrap_in_class(RETRIAL_STATEMENT).as_bytes())])
}

#[test]
fn single_file_is_written_to_stdout() {
    let project =
        create_project().with_file("A.java", wrap_in_class(RETRIAL_STATEMENT)).with_file("B.java", VALID_SOURCE);
    assert_eq!(project.run_jfront("desugar A.java").stdout, wrap_in_class(EXPANDED_STATEMENT));
    assert_eq!(
        project.run_jfront_with_stdin("desugar -", &wrap_in_class(RETRIAL_STATEMENT)).stdout,
        wrap_in_class(EXPANDED_STATEMENT)
    );
    project.run_jfront("desugar .").assert_exit(2, "cannot write 2 files to standard output");
    project.run_jfront("desugar - -d out").assert_exit(2, "standard input has no file name");
}

#[test]
fn output_directory_mirrors_the_valid_inputs() {
    let project = create_project()
        .with_file("src/p/A.java", wrap_in_class(RETRIAL_STATEMENT))
        .with_file("src/B.java", VALID_SOURCE)
        .with_file("src/C.java", INVALID_SOURCE)
        .with_file("single/D.java", VALID_SOURCE)
        .with_file("lib.jar", create_source_archive("q/E.java"));
    project.run_jfront("desugar src single/D.java lib.jar -d out").assert_exit(1, "expected `;`");
    assert_eq!(
        project.list_checked_files("out --no-ignore"),
        ["out/B.java", "out/D.java", "out/p/A.java", "out/q/E.java"]
    );
    assert_eq!(fs::read_dir(project.get_path("out")).unwrap().count(), 4);
    assert_eq!(
        [read_text(&project, "out/p/A.java"), read_text(&project, "out/B.java")],
        [&wrap_in_class(EXPANDED_STATEMENT), VALID_SOURCE]
    );
    let get_permissions = |path| project.get_path(path).metadata().unwrap().permissions();
    assert_eq!(get_permissions("out/B.java"), get_permissions("src/B.java"));
}

#[test]
fn input_files_are_never_overwritten() {
    let project = create_project().with_file("src/A.java", wrap_in_class(RETRIAL_STATEMENT));
    for arguments in ["src -d src", "src/A.java -d ./src/", "src -d new/../src"] {
        project.run_jfront(&format!("desugar {arguments}")).assert_exit(2, "is an input, and would be overwritten");
    }
    assert_eq!(read_text(&project, "src/A.java"), wrap_in_class(RETRIAL_STATEMENT));
}

#[test]
fn output_paths_that_collide_or_escape_the_directory_are_rejected() {
    let project = create_project()
        .with_file("a/A.java", VALID_SOURCE)
        .with_file("b/A.java", VALID_SOURCE)
        .with_file("up.zip", create_source_archive("../A.java"));
    project.run_jfront("desugar a b -d out").assert_exit(2, "would both be written to");
    project.run_jfront("desugar up.zip -d out").assert_exit(2, "outside the output directory");
    assert!(!project.get_path("out/A.java").exists() && !project.get_path("A.java").exists());
    project.run_jfront("desugar a -d up.zip").assert_exit(2, "cannot write up.zip");
}

#[test]
fn encodings_boms_and_line_endings_are_preserved() {
    type Encoder = fn(&str) -> Vec<u8>;
    let encoders: [(&str, Encoder); 8] = [
        ("UTF-8", |text| text.replace('\n', "\r\n").into()),
        ("UTF-8", |text| text.trim_end().replace('\n', "\r").into()),
        ("GBK", |text| format!("\u{feff}{text}").into()),
        ("UTF-8", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("GBK", |text| encoding_rs::GBK.encode(text).0.into()),
        ("ISO-2022-JP", |text| encoding_rs::ISO_2022_JP.encode(text).0.into()),
        // The bytes `87 90` do not round-trip: the character that they decode to encodes as `81 E0`.
        ("Shift_JIS", |text| [b"/* \x87\x90 */", &*encoding_rs::SHIFT_JIS.encode(text).0].concat()),
    ];
    let create_source = |statement: &str| {
        wrap_in_class(&format!("/* 表 */ {0} /* 日本 */ {0}", statement.replace("pause()", "\n表()")))
    };
    for (encoding, encode_text) in encoders {
        let project = create_project().with_file("A.java", encode_text(&create_source(RETRIAL_STATEMENT)));
        project.run_jfront(&format!("desugar A.java -d out --encoding {encoding}")).assert_success();
        assert_eq!(
            fs::read(project.get_path("out/A.java")).unwrap(),
            encode_text(&create_source(EXPANDED_STATEMENT)),
            "{encoding}"
        );
    }
}

#[test]
fn undecodable_file_produces_no_output() {
    let output = create_project()
        .with_file("A.java", [b"// \xE9\n", wrap_in_class(RETRIAL_STATEMENT).as_bytes()].concat())
        .run_jfront("desugar A.java");
    output.assert_exit(1, "these bytes are not UTF-8");
    assert_eq!(output.stdout, "");
}
