//! Runs the `jfront` command on many files in batches, and attributes a crash or a timeout to the file that caused it.

use std::io::{BufRead, BufReader, Read, Seek};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{bail, ensure};

use crate::oracle::Release;
use crate::{cargo, platform};

/// The process is killed if it prints no line for this long.
const OUTPUT_TIMEOUT: Duration = Duration::from_secs(20);

/// jfront's line of JSON for one file, or the failure that prevented it.
pub(crate) type CliOutput = Result<Vec<u8>, CliFailure>;

/// An abnormal end of a `jfront` process.
#[derive(Debug, thiserror::Error)]
#[error("{kind} ({status})")]
pub(crate) struct CliFailure {
    pub(crate) kind: FailureKind,
    pub(crate) status: ExitStatus,
    pub(crate) stderr: String,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum FailureKind {
    /// A line is not for the expected file.
    #[error("unexpected output")]
    UnexpectedOutput,
    #[error("timeout")]
    Timeout,
    /// The process exited before it printed a line for every file.
    #[error("no output")]
    MissingOutput,
    /// The process printed every line, but its exit status is not 0, 1 or 2.
    #[error("crash")]
    Crash,
}

/// A `jfront` command line without its file arguments.
pub(crate) struct CliRunner {
    binary: PathBuf,
    arguments: Vec<String>,
}

impl CliRunner {
    /// Builds `jfront`. The runner passes it `subcommand`, followed by the options for JSON output and `release`.
    pub(crate) fn new(subcommand: &[&str], release: Release) -> anyhow::Result<Self> {
        let release = release.number.to_string();
        let arguments = [subcommand, &["--format", "json", "--no-ignore", "--no-ext", "--release", &release]].concat();
        let binary = cargo::build_binary("jfront-cli", "quick")?;
        Ok(Self { binary, arguments: arguments.into_iter().map(str::to_owned).collect() })
    }

    /// Calls `on_output` with the index and the output of each of `files`, in order.
    pub(crate) fn process_files(
        &self,
        files: &[String],
        mut on_output: impl FnMut(usize, CliOutput) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        // jfront buffers its output, so any file of a failed batch that has no line can be the cause. Those files, up
        // to `retry_end`, are retried one per process.
        let (mut next_index, mut retry_end) = (0, 0);
        while next_index < files.len() {
            let batch_size = if next_index < retry_end { 1 } else { platform::MAX_PATHS_PER_COMMAND };
            let batch_end = files.len().min(next_index + batch_size);
            let batch = &files[next_index..batch_end];
            let failure = self.run_batch(batch, |line| {
                next_index += 1;
                on_output(next_index - 1, Ok(line))
            })?;
            match failure {
                Some(failure) if next_index == batch_end => {
                    bail!("jfront failed after the line for {}: {failure}\n{}", files[batch_end - 1], failure.stderr);
                }
                Some(failure) if batch.len() == 1 => {
                    on_output(next_index, Err(failure))?;
                    next_index += 1;
                }
                Some(_) => retry_end = batch_end,
                None => {}
            }
        }
        Ok(())
    }

    /// Runs one process on `files`, and calls `on_line` with each file's line until the process ends or fails.
    fn run_batch(
        &self,
        files: &[String],
        mut on_line: impl FnMut(Vec<u8>) -> anyhow::Result<()>,
    ) -> anyhow::Result<Option<CliFailure>> {
        let mut stderr_file = tempfile::tempfile()?;
        let mut command = Command::new(&self.binary);
        command.args(&self.arguments).args(files);
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(stderr_file.try_clone()?).spawn()?;
        let lines = spawn_line_reader(child.stdout.take().expect("stdout is piped"));
        let mut remaining_files = files.iter();
        let failure_kind = loop {
            match (lines.recv_timeout(OUTPUT_TIMEOUT), remaining_files.next()) {
                (Ok(line), Some(file)) if parse_file_field(&line).as_ref() == Some(file) => on_line(line)?,
                (Ok(_), _) => break Some(FailureKind::UnexpectedOutput),
                (Err(RecvTimeoutError::Timeout), _) => break Some(FailureKind::Timeout),
                (Err(RecvTimeoutError::Disconnected), Some(_)) => break Some(FailureKind::MissingOutput),
                (Err(RecvTimeoutError::Disconnected), None) => break None,
            }
        };
        if matches!(failure_kind, Some(FailureKind::Timeout | FailureKind::UnexpectedOutput)) {
            child.kill()?;
        }
        let status = child.wait()?;
        let mut stderr = String::new();
        stderr_file.rewind()?;
        stderr_file.read_to_string(&mut stderr)?;
        ensure!(!stderr.contains("Usage: jfront"), "jfront rejected its arguments:\n{stderr}");
        let has_crashed = !matches!(status.code(), Some(0..=2));
        let failure_kind = failure_kind.or(has_crashed.then_some(FailureKind::Crash));
        Ok(failure_kind.map(|kind| CliFailure { kind, status, stderr: stderr.trim().to_owned() }))
    }
}

/// Reads the complete lines of `stream` on another thread, so that the caller can receive them with a timeout.
fn spawn_line_reader(stream: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let mut reader = BufReader::with_capacity(1 << 16, stream);
        loop {
            let mut line = Vec::new();
            if reader.read_until(b'\n', &mut line).is_err() || !line.ends_with(b"\n") || sender.send(line).is_err() {
                break;
            }
        }
    });
    receiver
}

/// Returns the value of the `file` field, with which `line` must start. The rest of `line` is not parsed.
fn parse_file_field(line: &[u8]) -> Option<String> {
    serde_json::Deserializer::from_slice(line.strip_prefix(br#"{"file":"#)?).into_iter().next()?.ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg_attr(not(unix), ignore = "requires a POSIX shell")]
    fn crash_is_attributed_to_one_file() {
        // Like jfront, the script prints no line of a batch in which it crashes.
        let script = r#"case "$*" in *bad*) echo panicked >&2; exit 101;; esac; printf '{"file":"%s"}\n' "$@""#;
        let runner = CliRunner { binary: "sh".into(), arguments: ["-c", script, "sh"].map(str::to_owned).into() };
        let mut failures = Vec::new();
        let record_failure = |index, output: CliOutput| {
            failures.push((index, output.err().map(|failure| format!("{failure}\n{}", failure.stderr))));
            Ok(())
        };
        runner.process_files(&["a", "bad", "c"].map(str::to_owned), record_failure).unwrap();
        assert_eq!(failures, [(0, None), (1, Some("no output (exit status: 101)\npanicked".to_owned())), (2, None)]);
    }
}
