//! Tests each subcommand and output format, including exit codes and the use of stdout and stderr.

use std::io::Read;
use std::process::Stdio;

use expect_test::expect;
use jfront_test_harness::{INVALID_SOURCE, VALID_SOURCE, run_command};

use crate::create_project;

#[test]
fn parse_prints_the_tree_by_default() {
    let project = create_project().with_file("A.java", VALID_SOURCE);
    expect![[r#"
        status 0
        -- stdout
        A.java: CompilationUnit 1:1-1:11
          members[0]: ClassDecl class_kind=class name=A 1:1-1:11
        -- stderr
    "#]]
    .assert_eq(&project.run_jfront("parse A.java").format_transcript());
    assert_eq!(project.run_jfront("parse A.java --dump-ast").stdout, project.run_jfront("parse A.java").stdout);
}

#[test]
fn parse_prints_tokens() {
    let project = create_project().with_file("A.java", VALID_SOURCE);
    expect![[r#"
        status 0
        -- stdout
        A.java:
          1:1-1:6         class          class
          1:7-1:8         identifier     A
          1:9-1:10        lbrace         {
          1:10-1:11       rbrace         }
        -- stderr
    "#]]
    .assert_eq(&project.run_jfront("parse --dump-tokens A.java").format_transcript());
    assert_eq!(
        project.run_jfront("parse --dump-tokens --format json A.java").parse_json_lines()[0]["tokens"][1]["name"],
        "A"
    );
}

#[test]
fn print_skips_files_with_errors() {
    let project =
        create_project().with_file("A.java", INVALID_SOURCE).with_file("B.java", "class B{/* comment */int x=1;}");
    expect![[r#"
        status 0
        -- stdout
        class B {
            int x = 1;
        }
        -- stderr
    "#]]
    .assert_eq(&project.run_jfront("print B.java").format_transcript());
    let directory_output = project.run_jfront("print .");
    directory_output.assert_exit(1, "error[expected]");
    assert_eq!(directory_output.stdout, project.run_jfront("print B.java").stdout);
}

#[test]
fn token_dump_reports_only_lexical_errors() {
    let project = create_project().with_file("A.java", INVALID_SOURCE).with_file("B.java", "'ab");
    assert_eq!(project.run_jfront("parse --dump-tokens A.java").exit_code, 0);
    project.run_jfront("parse --dump-tokens B.java").assert_exit(1, "error[unclosed.char.lit]");
}

#[test]
fn parse_prints_a_tree_despite_syntax_errors() {
    let project = create_project().with_file("A.java", INVALID_SOURCE);
    let text_output = project.run_jfront("parse A.java");
    text_output.assert_exit(1, "error[expected]");
    assert!(text_output.stdout.contains("VariableDecl"));

    let json_output = project.run_jfront("parse --format json A.java");
    assert_eq!((json_output.exit_code, json_output.stderr.as_str()), (1, ""));
    assert_eq!(json_output.parse_json_lines()[0]["tree"]["members"][0]["members"][0]["name"], "x");
}

#[test]
fn check_reports_errors_in_each_format() {
    let project = create_project().with_file("A.java", INVALID_SOURCE).with_file("B.java", VALID_SOURCE);
    let run_check = |format| project.run_jfront(&format!("check A.java B.java --format {format}")).format_transcript();
    expect![[r#"
        status 1
        -- stdout
        -- stderr
        error[expected]: expected `;`, found `}`
          ┌─ A.java:2:14
          │
        2 │     int x = 1
          │              ^ insert `;`

        Checked 2 files: 1 error in 1 file
    "#]]
    .assert_eq(&run_check("text"));
    expect![[r#"
        status 1
        -- stdout
        -- stderr
        A.java:2: error: expected `;`, found `}`
            int x = 1
                     ^
          line 2, column 14: insert `;`
        Checked 2 files: 1 error in 1 file
    "#]]
    .assert_eq(&run_check("javac"));
    expect![[r#"
        status 1
        -- stdout
        {"file":"A.java","diagnostics":[{"severity":"error","code":"expected","message":"expected `;`, found `}`","pos":23,"line":2,"column":14,"start":23,"end":23,"labels":[],"help":null,"suggestion":{"start":23,"end":23,"replacement":";"}}]}
        {"file":"B.java","diagnostics":[]}
        -- stderr
    "#]].assert_eq(&run_check("json"));
}

#[test]
fn check_prints_a_summary_without_errors() {
    expect![[r#"
        status 0
        -- stdout
        -- stderr
        Checked 1 file: no errors
    "#]]
    .assert_eq(&create_project().with_file("A.java", VALID_SOURCE).run_jfront("check A.java").format_transcript());
}

#[test]
fn stdin_is_read_once_and_its_implicit_class_is_named_main() {
    let records =
        create_project().run_jfront_with_stdin("parse --format json - -", "void main() {}").parse_json_lines();
    assert_eq!(records.len(), 1);
    assert_eq!(records[0]["file"], "<input>");
    assert_eq!(records[0]["tree"]["members"][0]["name"], "Main");
}

#[test]
fn release_option_selects_the_language_level() {
    let project = create_project().with_file("R.java", "record R() {}");
    project.run_jfront("check R.java --release 16").assert_exit(0, "no errors");
    project.run_jfront("check R.java --release 11").assert_exit(1, "1 error");
}

#[test]
fn usage_errors_exit_with_code_2() {
    let project = create_project().with_file("A.java", VALID_SOURCE);
    for (arguments, expected_message) in [
        ("", "Usage"),
        ("check", "<PATH>"),
        ("check A.java --release 7", "--release"),
        ("check A.java --encoding Cp437", "unknown encoding \"Cp437\""),
        ("check A.java -j 0", "--jobs"),
        ("parse A.java --format javac", "text, json"),
        ("parse A.java --dump-ast --dump-tokens", "cannot be used with"),
    ] {
        project.run_jfront(arguments).assert_exit(2, expected_message);
    }
}

#[test]
fn piped_output_is_colored_only_with_color_always() {
    let project = create_project().with_file("A.java", INVALID_SOURCE);
    let is_colored =
        |color_mode| project.run_jfront(&format!("check A.java --color {color_mode}")).stderr.contains('\u{1B}');
    assert_eq!(["auto", "never", "always"].map(is_colored), [false, false, true]);
}

#[test]
fn completion_scripts_list_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let output = create_project().run_jfront(&format!("completions {shell}"));
        assert!(output.exit_code == 0 && output.stdout.contains("dump-tokens"), "{shell}");
    }
}

#[test]
fn broken_pipe_exits_with_code_0_and_no_message() {
    let text = format!("class A {{ {} }}", "int x = 1;".repeat(5_000));
    let project = (0..8).fold(create_project(), |project, index| project.with_file(&format!("{index}.java"), &text));
    let mut child =
        project.create_jfront_command("parse -j 4 .").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn retrial_is_enabled_by_default() {
    let project = create_project().with_file("A.java", "class A { void f() { retrial (busy()) (3) { pause(); } } }");
    project.run_jfront("check A.java").assert_exit(0, "no errors");
    project.run_jfront("check A.java --no-ext").assert_exit(1, "expected `;`");
    assert!(project.run_jfront("print A.java").stdout.contains("while ($retrial_counter++ < 3 && busy())"));
}

#[test]
fn commands_that_need_a_jdk_report_its_absence() {
    let project = create_project().with_file("A.java", VALID_SOURCE);
    for arguments in ["javac A.java", "run A.java", "ext shim jdk"] {
        run_command(project.create_jfront_command(arguments).env_remove("JAVA_HOME").env("PATH", ""))
            .assert_exit(2, "no JDK found");
        run_command(project.create_jfront_command(arguments).env("JAVA_HOME", "none"))
            .assert_exit(2, "JAVA_HOME is none, which does not contain");
    }
}
