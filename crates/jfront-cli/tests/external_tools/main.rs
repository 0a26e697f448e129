//! End-to-end tests that need a JDK, H2 or Python. A test whose tool is missing is reported as `ignored`.
//!
//! This binary has `harness = false`, so `#[test]` has no effect: add a test function to the `TESTS` of its module.

mod extensions;
mod javac;
mod retrial;
mod run;
mod sources;
#[cfg(unix)]
mod unix;

use std::process::ExitCode;

use jfront_test_harness::{MissingPrerequisite, TestProject, run_tests};

const JFRONT_PATH: &str = env!("CARGO_BIN_EXE_jfront");

fn main() -> ExitCode {
    run_tests(&[
        extensions::TESTS,
        javac::TESTS,
        retrial::TESTS,
        run::TESTS,
        #[cfg(unix)]
        unix::TESTS,
    ])
}

fn create_project() -> TestProject {
    TestProject::new(JFRONT_PATH)
}

fn create_jdk_project() -> Result<TestProject, MissingPrerequisite> {
    create_project().with_jdk()
}
