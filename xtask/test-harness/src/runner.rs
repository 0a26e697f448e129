//! A test runner that decides at run time whether a test is skipped.

use std::collections::BTreeSet;
use std::env;
use std::process::ExitCode;
use std::sync::mpsc::{self, Sender};

use libtest_mimic::{Arguments, Completion, Trial};

use crate::prerequisites::MissingPrerequisite;

/// If this environment variable is set, any missing prerequisite fails the test instead of skipping it.
const REQUIRE_VARIABLE: &str = "JFRONT_REQUIRE_JDK";

/// The result of a test function. `Err` skips the test, and a panic fails it.
pub type TestResult = Result<(), MissingPrerequisite>;

/// A named test function. Create these with [`test_cases!`](crate::test_cases).
#[derive(Clone, Copy, Debug)]
pub struct TestCase {
    /// The path of `function`, starting with the crate name.
    pub path: &'static str,
    /// The body of the test.
    pub function: fn() -> TestResult,
}

/// Expands to a `&[TestCase]` for the listed functions of the current module.
///
/// Keep the functions private, so that the `dead_code` lint reports any that is not listed.
#[macro_export]
macro_rules! test_cases {
    ($($function:ident),+ $(,)?) => {
        &[$($crate::TestCase { path: concat!(module_path!(), "::", stringify!($function)), function: $function }),+]
    };
}

/// Runs the tests in `suites` with libtest's command line and output format.
///
/// Then prints one line to stderr for each missing prerequisite, with instructions to install it.
pub fn run_tests(suites: &[&[TestCase]]) -> ExitCode {
    let (sender, receiver) = mpsc::channel();
    let trials = suites.concat().into_iter().map(|test_case| create_trial(test_case, sender.clone())).collect();
    let conclusion = libtest_mimic::run(&Arguments::from_args(), trials);
    for prerequisite in receiver.try_iter().collect::<BTreeSet<_>>() {
        eprintln!("note: {prerequisite}; to run the tests that need it, {}", prerequisite.get_install_instructions());
    }
    conclusion.exit_code()
}

fn create_trial(test_case: TestCase, missing_sender: Sender<MissingPrerequisite>) -> Trial {
    // libtest omits the crate name from the name of a test.
    let (_, name) = test_case.path.split_once("::").expect("`path` starts with the crate name");
    Trial::ignorable_test(name, move || {
        let Err(prerequisite) = (test_case.function)() else { return Ok(Completion::Completed) };
        missing_sender.send(prerequisite)?;
        match env::var_os(REQUIRE_VARIABLE) {
            Some(_) => Err(format!("{prerequisite}, and {REQUIRE_VARIABLE} is set").into()),
            None => Ok(Completion::ignored_with(prerequisite)),
        }
    })
}
