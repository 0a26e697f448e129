//! Runs the JDK's tools as child processes, and removes their temporary directory after they exit.

use std::path::Path;
use std::process::{ChildStderr, Command};
use std::thread;

use tempfile::TempDir;

use crate::error::CliError;
use crate::platform::{SignalForwarder, restrict_to_owner};

pub(crate) struct Supervisor {
    // Fields are dropped in order, and the directory must be removed while signals are still caught.
    temporary_directory: TempDir,
    signal_forwarder: SignalForwarder,
}

impl Supervisor {
    /// While the supervisor exists, a termination signal is forwarded to the current child process, or to the next.
    pub(crate) fn new() -> Result<Self, CliError> {
        let signal_forwarder = SignalForwarder::new().map_err(CliError::SignalHandler)?;
        let mut builder = tempfile::Builder::new();
        restrict_to_owner(builder.prefix("jfront-"));
        Ok(Self { temporary_directory: builder.tempdir().map_err(CliError::TemporaryDirectory)?, signal_forwarder })
    }

    /// A directory that only the current user can read. It is removed when the supervisor is dropped.
    pub(crate) fn temporary_directory(&self) -> &Path {
        self.temporary_directory.path()
    }

    /// Runs `command` and returns its exit status as a shell reports it. If its standard error is piped, `read_stderr`
    /// is called with it on another thread.
    pub(crate) fn run_child(
        &mut self,
        command: &mut Command,
        read_stderr: impl FnOnce(ChildStderr) + Send,
    ) -> Result<u8, CliError> {
        let status = command.spawn().and_then(|mut child| {
            thread::scope(|scope| {
                if let Some(stderr) = child.stderr.take() {
                    scope.spawn(|| read_stderr(stderr));
                }
                self.signal_forwarder.wait_for_child(&mut child)
            })
        });
        status.map_err(|cause| CliError::ChildProcess { program: command.get_program().into(), cause })
    }
}
