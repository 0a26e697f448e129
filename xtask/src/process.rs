//! Helpers for running child processes.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus};

use anyhow::{Context, ensure};

/// The result of a finished process.
pub(crate) struct CapturedOutput {
    pub(crate) status: ExitStatus,
    /// Standard output followed by standard error.
    pub(crate) text: String,
}

/// Runs `command` to completion. Fails only if it cannot be started.
pub(crate) fn capture_output(command: &mut Command) -> anyhow::Result<CapturedOutput> {
    let output = command.output().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let text = String::from_utf8_lossy_owned([output.stdout, output.stderr].concat());
    Ok(CapturedOutput { status: output.status, text })
}

/// Runs `command` to completion and returns its output. Fails if the exit status is not zero.
pub(crate) fn run_checked(command: &mut Command) -> anyhow::Result<String> {
    let CapturedOutput { status, text } = capture_output(command)?;
    ensure!(status.success(), "{command:?} failed ({status}):\n{text}");
    Ok(text)
}

/// Returns a temporary file with one of `lines` per line, for use as standard input. Unlike a pipe, a file cannot
/// deadlock with a child that blocks on its output.
pub(crate) fn create_stdin_file(lines: &[String]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(lines.join("\n").as_bytes())?;
    file.rewind()?;
    Ok(file)
}
