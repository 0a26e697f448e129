//! Tests the loading of `.jext` files, and `jfront ext`.

use expect_test::expect;
use jfront_test_harness::run_command;

use crate::create_project;

/// A `.jext` file that declares the expression keyword `one`.
const ONE_EXTENSION: &str = "expression one \"{\" \"}\" => 1;\n";
const SOURCE_WITH_KEYWORDS: &str = "class A { int x = one {}; void f() { unless (a) {} retrial (b) (2) {} } }";

#[test]
fn extensions_are_loaded_from_options_and_the_config_file() {
    let project = create_project()
        .with_file("src/A.java", SOURCE_WITH_KEYWORDS)
        .with_file("ext/more/one.jext", ONE_EXTENSION)
        .with_file("ext/notes.txt", "");
    project.run_jfront("check src --ext unless").assert_exit(1, "1 error");
    project.run_jfront("check src --ext unless --ext ext/more/one.jext").assert_exit(0, "no errors");
    project
        .run_jfront("check src --ext unless --ext ext --ext ./ext/more/one.jext --ext unless")
        .assert_exit(0, "no errors");

    let project = project.with_file("jfront.toml", "extensions = [\"ext\"]");
    let run_in_subdirectory =
        |arguments| run_command(project.create_jfront_command(arguments).current_dir(project.get_path("src")));
    run_in_subdirectory("check . --ext unless").assert_exit(0, "no errors");
    run_in_subdirectory("check . --no-ext --ext unless").assert_exit(1, "2 errors");
    expect![[r#"
        one          expression  on   ext/more/one.jext
        sql          expression  on   sql.jext
        calc         expression  off  bundled; load it with --ext calc
        greet        statement   off  bundled; load it with --ext greet
        query        expression  off  bundled; load it with --ext query
        unless       statement   off  bundled; load it with --ext unless
    "#]]
    .assert_eq(&project.run_jfront("ext list --no-ext --ext ext --ext sql").stdout);
}

#[test]
fn jext_file_may_have_a_bom_any_line_endings_or_utf16() {
    let utf16_bytes: Vec<u8> = format!("\u{FEFF}{ONE_EXTENSION}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        format!("\u{FEFF}// c\r\n{ONE_EXTENSION}").into_bytes(),
        format!("// c\r{}", ONE_EXTENSION.trim_end()).into_bytes(),
        utf16_bytes,
    ] {
        let output = create_project()
            .with_file("one.jext", bytes)
            .run_jfront_with_stdin("desugar --ext one.jext -", "int x = one {};");
        assert_eq!(output.stdout, "int x = 1;", "{}", output.stderr);
    }
    create_project()
        .with_file("one.jext", b"// \xE9\n")
        .run_jfront("ext check one.jext")
        .assert_exit(1, "save a .jext file as UTF-8");
}

#[test]
fn extension_errors_abort_the_command() {
    let project = create_project()
        .with_file("A.java", SOURCE_WITH_KEYWORDS)
        .with_file("a.jext", ONE_EXTENSION)
        .with_file("b.jext", ONE_EXTENSION)
        .with_file("empty/x", "");
    project.run_jfront("check A.java --ext sqll").assert_exit(2, "the bundled extensions are calc, greet");
    project.run_jfront("check A.java --ext empty").assert_exit(2, "there is no .jext file in empty");
    project.run_jfront("ext check a.jext --trace two{}").assert_exit(2, "the sample must start with a keyword");
    expect![[r#"
        status 1
        -- stdout
        -- stderr
        error[jfront.jext]: the keyword `one` is declared twice
          ┌─ b.jext:1:12
          │
        1 │ expression one "{" "}" => 1;
          │            ^^^
          │
          = help: choose another word

    "#]]
    .assert_eq(&project.run_jfront("parse A.java --ext a.jext --ext b.jext").format_transcript());
    expect![[r#"
        status 0
        -- stdout
        a.jext has no errors, and declares expression `one`
        -- stderr
    "#]]
    .assert_eq(&project.run_jfront("ext check a.jext").format_transcript());
}
