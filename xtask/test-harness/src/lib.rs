//! Shared code for the tests that run a `jfront` executable.
//!
//! The built-in test harness cannot skip a test at run time. A test that needs an external tool therefore belongs in a
//! test binary with `harness = false`, and returns [`MissingPrerequisite`] to be reported as `ignored`:
//!
//! ```no_run
//! use std::process::ExitCode;
//!
//! use jfront_test_harness::{TestResult, find_jdk_home, run_tests, test_cases};
//!
//! fn main() -> ExitCode {
//!     run_tests(&[test_cases![jdk_has_a_release_file]])
//! }
//!
//! fn jdk_has_a_release_file() -> TestResult {
//!     assert!(find_jdk_home()?.join("release").is_file());
//!     Ok(())
//! }
//! ```

mod output;
mod prerequisites;
mod project;
mod repository;
mod runner;

pub use output::{CommandOutput, run_command};
pub use prerequisites::{MissingPrerequisite, find_jdk_home, require_h2, require_python};
pub use project::{INVALID_SOURCE, TestProject, VALID_SOURCE};
pub use repository::{assert_page_contains, extract_code_blocks, get_repository_path, read_repository_file};
pub use runner::{TestCase, TestResult, run_tests};
