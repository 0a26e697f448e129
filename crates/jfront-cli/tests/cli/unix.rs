//! Tests that depend on Unix: symbolic links, shell scripts, device files and control characters in file names.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use jfront_test_harness::{VALID_SOURCE, run_command};

use crate::{JFRONT_PATH, create_project};

#[test]
fn symlinks_are_followed_to_files_but_not_to_directories() {
    let project = create_project().with_file("p/A.java", VALID_SOURCE);
    for (target, link) in [("A.java", "p/B.java"), (".", "p/loop"), ("missing", "p/C.java")] {
        symlink(target, project.get_path(link)).unwrap();
    }
    assert_eq!(project.list_checked_files("p"), ["p/A.java", "p/B.java"]);
    project.run_jfront("check p").assert_exit(2, "cannot read p/C.java");
}

#[test]
fn control_characters_in_sources_and_file_names_are_escaped() {
    let text = "class A { String s = \"\u{1B}[2J\u{9B}\u{202E}\"; \u{1B} }";
    let project = create_project().with_file("\u{1B}[2J\u{202E}.java", text);
    for command in ["check", "check --format javac", "parse", "parse --format json", "parse --dump-tokens"] {
        let transcript = project.run_jfront(&format!("{command} . missing\u{1B}")).format_transcript();
        assert!(
            !transcript.contains(['\u{1B}', '\u{9B}', '\u{202E}']) && transcript.contains("[2J"),
            "{command}: {transcript:?}"
        );
    }
}

#[test]
fn jdk_search_skips_a_javac_that_invokes_jfront() {
    let project = create_project().with_file("script/javac", format!("#!/bin/sh\nexec '{JFRONT_PATH}' javac \"$@\"\n"));
    fs::set_permissions(project.get_path("script/javac"), Permissions::from_mode(0o755)).unwrap();
    symlink(JFRONT_PATH, project.get_path("javac")).unwrap();
    for bin_directory in ["", "script"] {
        let mut command = project.create_jfront_command("javac -version");
        run_command(command.env_remove("JAVA_HOME").env("PATH", project.get_path(bin_directory)))
            .assert_exit(2, "no JDK found");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn write_error_on_stdout_exits_with_code_2() {
    let project = create_project().with_file("A.java", VALID_SOURCE);
    let full_device = fs::File::options().write(true).open("/dev/full").unwrap();
    run_command(project.create_jfront_command("parse A.java").stdout(full_device))
        .assert_exit(2, "cannot write the output");
}
