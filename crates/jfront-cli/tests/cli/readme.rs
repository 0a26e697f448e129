//! Checks that the examples in the README match the actual output and source files.

use std::process::Command;

use jfront_test_harness::{assert_page_contains, get_repository_path, read_repository_file, run_command};

use crate::JFRONT_PATH;

#[test]
fn tree_dump_matches_the_output_of_the_documented_command() {
    let readme = read_repository_file("README.md");
    let (_, command_line) = readme.lines().find_map(|line| line.split_once("jfront-cli -- ")).unwrap();
    let arguments = command_line.split_whitespace().take_while(|&word| word != "#");
    let output = run_command(Command::new(JFRONT_PATH).args(arguments).current_dir(get_repository_path("")));
    assert_page_contains("README.md", &format!("```text\n{}```", output.stdout));
}

#[test]
fn java_examples_match_their_source_files() {
    for path in ["docs/examples/Hello.java", "docs/examples/Example.java"] {
        assert_page_contains("README.md", &read_repository_file(path));
    }
}
