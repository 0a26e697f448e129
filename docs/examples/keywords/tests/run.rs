//! Compiles and runs a program that uses the example's keywords. The test is reported as `ignored` without a JDK.

use std::process::ExitCode;

use jfront_test_harness::{TestProject, TestResult, run_tests, test_cases};

fn main() -> ExitCode {
    run_tests(&[test_cases![example_program_runs]])
}

fn example_program_runs() -> TestResult {
    let project = TestProject::new(env!("CARGO_BIN_EXE_jfront-keywords")).with_jdk()?;
    let output = project.with_repository_files("docs/examples/keywords").run_jfront("run Person.java");
    assert_eq!(output.stdout.trim_end(), "Ann -1", "{output:?}");
    Ok(())
}
