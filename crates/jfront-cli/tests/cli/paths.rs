//! Tests which files are discovered, and the order of their output.

use jfront_test_harness::{INVALID_SOURCE, TestProject, VALID_SOURCE};

use crate::create_project;

/// Creates a project with a valid Java source at each of `paths`.
fn create_project_with_files(paths: &[&str]) -> TestProject {
    paths.iter().fold(create_project(), |project, path| project.with_file(path, VALID_SOURCE))
}

#[test]
fn arguments_keep_their_order_and_directory_entries_are_sorted() {
    let project =
        create_project_with_files(&["z/B.java", "z/a/C.java", "z/A.java", "z/notes.txt", "z/d.java/D.java", "Y.txt"]);
    assert_eq!(
        project.list_checked_files("z Y.txt"),
        ["z/A.java", "z/B.java", "z/a/C.java", "z/d.java/D.java", "Y.txt"]
    );
}

#[test]
fn ignored_and_hidden_files_are_skipped_by_default() {
    let project = create_project_with_files(&["p/A.java", "p/out/B.java", "p/.cache/C.java"])
        .with_file("p/.gitignore", "out/\n[\n");
    assert_eq!(project.list_checked_files("p"), ["p/A.java"]);
    assert_eq!(project.run_jfront("check p").exit_code, 0);
    assert_eq!(project.list_checked_files("p --no-ignore"), ["p/.cache/C.java", "p/A.java", "p/out/B.java"]);
    assert_eq!(
        project.list_checked_files("p/out/B.java p/out p/.cache"),
        ["p/out/B.java", "p/out/B.java", "p/.cache/C.java"]
    );
}

#[test]
fn gitignore_outside_the_repository_does_not_apply() {
    let project = create_project_with_files(&["repo/src/A.java", "repo/src/Gen.java"])
        .with_file(".gitignore", "*.java\n")
        .with_file("repo/.gitignore", "Gen.java\n")
        .with_file("repo/.git/HEAD", "");
    assert_eq!(project.list_checked_files("repo/src"), ["repo/src/A.java"]);
}

#[test]
fn directory_without_java_files_is_an_error() {
    let project = create_project_with_files(&["docs/notes.txt", "p/A.java"]).with_file("p/.gitignore", "*.java");
    project.run_jfront("check docs").assert_exit(2, "error: no Java files in docs\n");
    project.run_jfront("parse p").assert_exit(2, "`--no-ignore` reads those");
}

#[test]
fn other_inputs_are_checked_after_a_missing_file() {
    let project = create_project().with_file("A.java", INVALID_SOURCE).with_file("C.java", VALID_SOURCE);
    let output = project.run_jfront("check A.java B.java C.java");
    output.assert_exit(2, "error: cannot read B.java: ");
    output.assert_exit(2, "Checked 2 files: 1 error in 1 file; 1 path could not be read\n");
    assert_eq!(project.list_checked_files("A.java B.java C.java"), ["A.java", "C.java"]);
}

#[test]
fn output_is_independent_of_the_thread_count() {
    // Some dumps exceed a worker's output buffer, and many later, smaller files finish before them.
    let project = (0..60).fold(create_project(), |project, index| {
        let members = "int x = 1;".repeat(if index % 20 < 2 { 7_000 } else { index });
        project.with_file(
            &format!("{}/{index}.java", index % 3),
            format!("class A {{ {members} {} }}", if index % 7 == 0 { "#" } else { "" }),
        )
    });
    for command in ["check", "parse", "parse --format json"] {
        let run_with_threads =
            |thread_count| project.run_jfront(&format!("{command} . -j {thread_count}")).format_transcript();
        let expected = run_with_threads(1);
        assert!(
            expected.starts_with("status 1") && expected == run_with_threads(2) && expected == run_with_threads(16),
            "{command}"
        );
    }
}
