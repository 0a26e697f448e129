//! Tests the discovery and parsing of `jfront.toml`.

use jfront_test_harness::{VALID_SOURCE, run_command};

use crate::create_project;

#[test]
fn nearest_config_file_applies_and_options_override_it() {
    let project = create_project()
        .with_file("jfront.toml", "release = 25")
        .with_file("p/jfront.toml", "release = 11\nencoding = \"ISO-8859-1\"\n")
        .with_file("p/src/R.java", b"record Caf\xE9() {}");
    let run_in_subdirectory =
        |arguments| run_command(project.create_jfront_command(arguments).current_dir(project.get_path("p/src")));
    run_in_subdirectory("check R.java").assert_exit(1, "1 error");
    run_in_subdirectory("check R.java --release 17").assert_exit(0, "no errors");
    run_in_subdirectory("check R.java --release 17 --encoding UTF-8").assert_exit(1, "not UTF-8");
}

#[test]
fn config_file_may_have_a_quoted_release_a_bom_and_crlf() {
    for config_text in ["release = 8", "release = \"8\"", "\u{FEFF}# comment\r\nrelease = 8\r\n"] {
        let project = create_project().with_file("jfront.toml", config_text).with_file("A.java", "class A { int _; }");
        assert_eq!(project.run_jfront("check A.java").exit_code, 0, "{config_text}");
    }
}

#[test]
fn config_errors_report_their_location() {
    for (config_text, expected_message) in [
        (
            "\nrelase = 17",
            "jfront.toml:2:1: unknown field `relase`, expected one of `release`, `encoding`, `extensions`",
        ),
        ("release = 26", "jfront.toml:1:11: "),
        ("release = true", "expected a Java release, such as 17"),
        ("encoding = \"EBCDIC\"", "jfront.toml:1:12: unknown encoding \"EBCDIC\""),
        ("release 17", "jfront.toml:1:9: "),
        (&"#".repeat(2 << 20), "larger than 1 MiB"),
    ] {
        create_project()
            .with_file("jfront.toml", config_text)
            .with_file("A.java", VALID_SOURCE)
            .run_jfront("check A.java")
            .assert_exit(2, expected_message);
    }
}

#[test]
fn each_file_uses_its_own_config_or_else_that_of_the_working_directory() {
    let record = "record R() {}";
    let project = create_project()
        .with_file("old/jfront.toml", "release = 11")
        .with_file("old/R.java", record)
        .with_file("new/jfront.toml", "release = 17")
        .with_file("new/R.java", record)
        .with_file("unconfigured/R.java", record);
    let run_in = |directory, arguments| {
        run_command(project.create_jfront_command(arguments).current_dir(project.get_path(directory)))
    };
    run_in("", "check .").assert_exit(1, "Checked 3 files: 1 error in 1 file");
    run_in("old", "check ../new").assert_exit(0, "no errors");
    run_in("old", "check ../unconfigured").assert_exit(1, "1 error");
}
