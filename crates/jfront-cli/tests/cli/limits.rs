//! Tests input that exceeds the limits on file size, nesting depth and error count.

use std::fs::File;

use jfront_parser::{MAX_ERRORS, MAX_NESTING};
use jfront_reader::MAX_SOURCE_LEN;
use jfront_test_harness::VALID_SOURCE;

use crate::archives::create_zip;
use crate::create_project;

#[test]
fn file_above_the_size_limit_is_rejected() {
    let project = create_project().with_file("B.java", VALID_SOURCE);
    File::create(project.get_path("A.java")).unwrap().set_len(MAX_SOURCE_LEN as u64 + 1).unwrap();
    let output = project.run_jfront("check .");
    output.assert_exit(2, "A.java: it is larger than 256 MiB");
    output.assert_exit(2, "Checked 1 file");
}

#[test]
fn archive_entry_with_a_declared_size_above_the_limit_is_rejected() {
    /// The offset of the uncompressed size in a central directory header.
    const SIZE_FIELD_OFFSET: usize = 24;
    let mut jar = create_zip(&[("A.java", VALID_SOURCE.as_bytes())]);
    let size_offset = jar.array_windows().position(|window| window == b"PK\x01\x02").unwrap() + SIZE_FIELD_OFFSET;
    jar[size_offset..size_offset + 4].copy_from_slice(&(MAX_SOURCE_LEN as u32 + 1).to_le_bytes());
    create_project()
        .with_file("a.jar", jar)
        .run_jfront("check a.jar")
        .assert_exit(2, "a.jar!/A.java: it is larger than 256 MiB");
}

#[test]
fn nesting_above_the_limit_is_an_error() {
    let text = format!("class A {{ int x = {}1; }}", "(".repeat(MAX_NESTING as usize * 2));
    let output = create_project().with_file("A.java", text).run_jfront("check A.java");
    output.assert_exit(1, "error[jfront.");
    assert!(output.stderr.len() < 2_000);
}

#[test]
fn errors_above_the_limit_are_suppressed() {
    let project = create_project().with_file("A.java", format!("class A {{ {} }}", "int x = '';\n".repeat(10_000)));
    for command in ["check", "parse --dump-tokens"] {
        let records = project.run_jfront(&format!("{command} --format json A.java")).parse_json_lines();
        let diagnostics = records[0]["diagnostics"].as_array().unwrap();
        assert_eq!(diagnostics.len(), MAX_ERRORS + 1, "{command}");
        assert_eq!(diagnostics[MAX_ERRORS]["code"], "jfront.limit.errors");
    }
}
