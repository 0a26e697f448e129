//! Captures and checks the output of a child process.

use std::process::Command;

use serde_json::Value;

/// The result of a process that has exited.
#[derive(Debug)]
pub struct CommandOutput {
    /// The exit code.
    pub exit_code: i32,
    /// The text written to standard output.
    pub stdout: String,
    /// The text written to standard error.
    pub stderr: String,
}

/// Runs `command` to completion and captures its output, which must be UTF-8.
pub fn run_command(command: &mut Command) -> CommandOutput {
    let output = command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    CommandOutput {
        exit_code: output.status.code().expect("the process was not terminated by a signal"),
        stdout: String::from_utf8(output.stdout).expect("stdout is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("stderr is UTF-8"),
    }
}

impl CommandOutput {
    /// Parses each line of `stdout` as a JSON value.
    pub fn parse_json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Formats the exit code and both streams for a snapshot.
    pub fn format_transcript(&self) -> String {
        format!("status {}\n-- stdout\n{}-- stderr\n{}", self.exit_code, self.stdout, self.stderr)
    }

    /// Asserts that the exit code is `expected_code` and that `stderr` contains `expected_message`.
    #[track_caller]
    pub fn assert_exit(&self, expected_code: i32, expected_message: &str) {
        assert!(
            self.exit_code == expected_code && self.stderr.contains(expected_message),
            "expected status {expected_code} and {expected_message:?} in stderr, found:\n{}",
            self.format_transcript()
        );
    }

    /// Asserts that the exit code is 0.
    #[track_caller]
    pub fn assert_success(&self) {
        assert_eq!(self.exit_code, 0, "{}", self.format_transcript());
    }
}
