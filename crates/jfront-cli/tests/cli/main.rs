//! End-to-end tests of the `jfront` executable. Those that need a JDK or another tool are in `external_tools`.

mod archives;
mod commands;
mod config;
mod desugar;
mod docs;
mod encodings;
mod extensions;
mod limits;
mod paths;
mod readme;
#[cfg(unix)]
mod unix;

use jfront_test_harness::TestProject;

const JFRONT_PATH: &str = env!("CARGO_BIN_EXE_jfront");

fn create_project() -> TestProject {
    TestProject::new(JFRONT_PATH)
}
