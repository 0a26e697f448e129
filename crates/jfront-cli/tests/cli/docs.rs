//! Checks that the examples in `docs/` match the actual output and source files.

use jfront_test_harness::{INVALID_SOURCE, assert_page_contains, extract_code_blocks, read_repository_file};

use crate::create_project;

#[test]
fn cli_page_matches_the_rendered_diagnostics() {
    for format in ["text", "javac"] {
        let output =
            create_project().with_file("A.java", INVALID_SOURCE).run_jfront(&format!("check A.java --format {format}"));
        assert_page_contains("docs/cli.md", output.stderr.split("Checked").next().unwrap());
    }
}

#[test]
fn cli_page_matches_the_printer_output() {
    let text = "class A{int x,y[];void f(){if(x>0)x--;}}";
    assert_page_contains("docs/cli.md", text);
    assert_page_contains("docs/cli.md", &create_project().run_jfront_with_stdin("print -", text).stdout);
}

#[test]
fn cli_and_json_pages_match_the_dumps() {
    let dump_source =
        |text, flag| create_project().with_file("A.java", text).run_jfront(&format!("parse A.java {flag}")).stdout;
    assert_page_contains("docs/cli.md", &dump_source("class A { static int x = 1; }", "--dump-ast"));
    assert_page_contains("docs/cli.md", &dump_source("/** @see B#c */ class A {}", "--docs"));
    assert_page_contains("docs/cli.md", &dump_source("class A", "--dump-tokens"));
    assert_page_contains(
        "docs/json.md",
        &create_project().run_jfront_with_stdin("parse --format json -", "package a;").stdout,
    );
}

#[test]
fn plugins_page_quotes_the_example_crate() {
    let strip_indentation = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let sources =
        ["main", "attempt"].map(|name| read_repository_file(&format!("docs/examples/keywords/src/{name}.rs")));
    for block in extract_code_blocks("docs/plugins.md", "rust") {
        assert!(strip_indentation(&sources.concat()).contains(&strip_indentation(&block)), "{block}");
    }
}
