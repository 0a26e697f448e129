//! Tests reading sources from jar and zip archives.

use std::io::{Cursor, Write};

use jfront_test_harness::{INVALID_SOURCE, VALID_SOURCE};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::create_project;

/// Returns the bytes of a zip archive. Each of `entries` is a name and its contents.
pub(crate) fn create_zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(contents).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn java_entries_are_read_in_name_order() {
    let jar = create_zip(&[
        ("p/B.java", INVALID_SOURCE.as_bytes()),
        ("META-INF/MANIFEST.MF", b"Manifest-Version: 1.0"),
        ("__MACOSX/p/._A.java", b"\0\x05\x16\x07"),
        ("A.java", b"void main() {}"),
    ]);
    let project = create_project().with_file("s.jar", &jar).with_file("S.ZIP", &jar);
    assert_eq!(
        project.list_checked_files("s.jar S.ZIP"),
        ["s.jar!/A.java", "s.jar!/p/B.java", "S.ZIP!/A.java", "S.ZIP!/p/B.java"]
    );
    project.run_jfront("check s.jar --format javac").assert_exit(1, "s.jar!/p/B.java:2: error: ");
    assert_eq!(
        project.run_jfront("parse s.jar --format json").parse_json_lines()[0]["tree"]["members"][0]["name"],
        "A"
    );
}

#[test]
fn jar_without_java_entries_is_an_error() {
    create_project()
        .with_file("a.jar", create_zip(&[("A.class", b"")]))
        .run_jfront("check a.jar")
        .assert_exit(2, "no Java files in a.jar");
}

#[test]
fn other_inputs_are_checked_after_a_corrupt_archive_or_entry() {
    let mut corrupt = create_zip(&[("A.java", VALID_SOURCE.as_bytes()), ("B.java", VALID_SOURCE.as_bytes())]);
    let first_data_offset = corrupt.array_windows().position(|window| window == b"A.java").unwrap() + "A.java".len();
    corrupt[first_data_offset + 3] ^= 0x10;
    let project = create_project().with_file("not.jar", "text").with_file("corrupt.jar", corrupt);
    let output = project.run_jfront("check not.jar corrupt.jar");
    for expected_message in
        ["cannot read not.jar: ", "cannot read corrupt.jar!/A.java: ", "Checked 1 file: no errors; 2 paths"]
    {
        output.assert_exit(2, expected_message);
    }
}
