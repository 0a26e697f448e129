//! Tests that also depend on Unix: `jfront ext shim`, signals, shell commands and unrestricted file names.

use std::fs;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use jfront::extend::BUNDLED_EXTENSIONS;
use jfront_test_harness::{
    CommandOutput, TestCase, TestProject, TestResult, VALID_SOURCE, extract_code_blocks, find_jdk_home,
    read_repository_file, require_h2, require_python, run_command, test_cases,
};
use rustix::process::{Pid, Signal, kill_process};

use crate::sources::{format_main_class, format_retrial_class};
use crate::{JFRONT_PATH, create_jdk_project, create_project};

pub(crate) const TESTS: &[TestCase] = test_cases![
    shim_is_a_jdk_whose_javac_desugars,
    shim_does_not_overwrite_an_unrelated_directory,
    signals_are_forwarded_and_temporary_files_are_deleted,
    argument_files_are_parsed_like_javac,
    python_example_counts_calls_in_the_json_output,
    extensions_page_matches_the_output_of_its_commands,
    extensions_page_matches_the_output_of_its_database_commands,
];

fn shim_is_a_jdk_whose_javac_desugars() -> TestResult {
    let project = create_jdk_project()?.with_file("A.java", format_retrial_class("class A", ""));
    project.run_jfront("ext shim jdk").assert_success();
    // The shim can be recreated, even when `JAVA_HOME` is the shim.
    run_command(project.create_jfront_command("ext shim jdk").env("JAVA_HOME", project.get_path("jdk")))
        .assert_success();
    assert!(project.get_path("jdk/release").is_file());
    run_command(Command::new(project.get_path("jdk/bin/java")).arg("-version")).assert_exit(0, "Runtime Environment");

    let mut javac_by_path = Command::new(project.get_path("jdk/bin/javac"));
    javac_by_path.env("JAVA_HOME", "missing");
    let mut javac_by_name = Command::new("javac");
    javac_by_name.env_remove("JAVA_HOME").env("PATH", project.get_path("jdk/bin"));
    for mut javac in [javac_by_path, javac_by_name] {
        run_command(javac.arg("A.java").current_dir(project.get_path(""))).assert_success();
        fs::remove_file(project.get_path("A.class")).unwrap();
    }
    let project = project.with_file("jfront.toml", "unknown = 1");
    run_command(Command::new(project.get_path("jdk/bin/javac")).current_dir(project.get_path("")))
        .assert_exit(2, "jfront.toml:1:1");
    Ok(())
}

fn shim_does_not_overwrite_an_unrelated_directory() -> TestResult {
    let project = create_jdk_project()?.with_file("jdk/bin/javac", "original");
    project.run_jfront("ext shim jdk").assert_exit(2, "jdk is not empty and is not a shim");
    assert_eq!(fs::read_to_string(project.get_path("jdk/bin/javac")).unwrap(), "original");
    Ok(())
}

fn signals_are_forwarded_and_temporary_files_are_deleted() -> TestResult {
    let project =
        create_jdk_project()?.with_file("Main.java", format_main_class("System.out.println(); Thread.sleep(30_000);"));
    for signal in [Signal::INT, Signal::TERM] {
        let mut child = project.create_jfront_command("run Main.java").stdout(Stdio::piped()).spawn().unwrap();
        // The first byte of output shows that the Java program has started.
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let temporary_directory = project.list_temporary_files().pop().unwrap();
        assert_eq!(temporary_directory.metadata().unwrap().permissions().mode() & 0o777, 0o700);
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(128 + signal.as_raw()));
        project.assert_no_temporary_files();
    }
    Ok(())
}

/// Unix-only because the name of the output directory contains quotes and a tab.
fn argument_files_are_parsed_like_javac() -> TestResult {
    let argument_file = "# -bad\r\n-d 'o \"1\"'\"\\t\\\\\\\n   2\"\\#\x0C-sourcepath \"\" # -bad\n\"s p/A.java\n";
    let project = create_jdk_project()?.with_file("s p/A.java", VALID_SOURCE).with_file("args", argument_file);
    let class_file = project.get_path("o \"1\"\t\\2\\#/A.class");
    let javac = find_jdk_home()?.join("bin/javac");
    run_command(Command::new(javac).arg("@args").current_dir(project.get_path(""))).assert_success();
    fs::remove_file(&class_file).unwrap();

    let project = project.with_file("s p/A.java", format_retrial_class("class A", ""));
    project.run_jfront("javac -J-showversion @args").assert_exit(0, "Runtime Environment");
    assert!(class_file.is_file());
    project.run_jfront("javac @missing").assert_exit(2, "cannot read missing");
    Ok(())
}

fn python_example_counts_calls_in_the_json_output() -> TestResult {
    require_python()?;
    let project = create_project()
        .with_file("calls.py", read_repository_file("docs/examples/calls.py"))
        .with_file("A.java", "class A { int é = f(g()).f(); }");
    assert_eq!(run_shell(&project, "jfront parse --format json . | python3 calls.py").stdout, "2 f\n1 g\n");
    Ok(())
}

fn extensions_page_matches_the_output_of_its_commands() -> TestResult {
    check_extensions_page(create_jdk_project()?, |command| !command.contains("h2.jar"));
    Ok(())
}

fn extensions_page_matches_the_output_of_its_database_commands() -> TestResult {
    let project = create_jdk_project()?;
    require_h2()?;
    check_extensions_page(project, |command| command.contains("h2.jar"));
    Ok(())
}

/// Runs the commands of `docs/extensions.md` that `is_selected` accepts, and compares their output with the page.
///
/// A `jext` block that starts with a `// NAME.jext` comment is written to that file first. Any other `jext` block must
/// be an excerpt of a bundled extension.
fn check_extensions_page(project: TestProject, is_selected: fn(&str) -> bool) {
    const PAGE_PATH: &str = "docs/extensions.md";
    let mut project = project.with_repository_files("docs/examples");
    for block in extract_code_blocks(PAGE_PATH, "jext") {
        match block.lines().next().and_then(|line| line.strip_prefix("// ")) {
            Some(file_name) if file_name.ends_with(".jext") => project = project.with_file(file_name, &block),
            _ => assert!(
                BUNDLED_EXTENSIONS.iter().any(|(_, text)| text.contains(&block)),
                "not in a bundled extension:\n{block}"
            ),
        }
    }

    let transcript = extract_code_blocks(PAGE_PATH, "console").concat();
    let entries = transcript.strip_prefix("$ ").unwrap().split("\n$ ").map(|entry| entry.split_once('\n').unwrap());
    let selected_entries: Vec<_> = entries.filter(|(command, _)| is_selected(command)).collect();
    assert!(!selected_entries.is_empty(), "`is_selected` accepts no command of {PAGE_PATH}");
    for (command, expected_output) in selected_entries {
        let actual_output = run_shell(&project, &format!("{command} 2>&1")).stdout;
        assert_eq!(actual_output.trim_end(), expected_output.trim_end(), "{command}");
    }
}

/// Runs `command_line` with `sh`, in which the command `jfront` is the executable under test.
fn run_shell(project: &TestProject, command_line: &str) -> CommandOutput {
    let script = format!("jfront() {{ \"$0\" \"$@\"; }}; {command_line}");
    run_command(project.create_command("sh").args(["-c", &script, JFRONT_PATH]))
}
