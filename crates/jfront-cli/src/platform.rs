//! The process handling that differs between Unix and other systems.

pub(crate) use self::implementation::{SignalForwarder, restrict_to_owner};

#[cfg(unix)]
mod implementation {
    use std::fs::Permissions;
    use std::io;
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::ExitStatusExt;
    use std::process::Child;

    use rustix::process::{Pid, Signal, kill_process};
    use signal_hook::consts::{SIGCHLD, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    pub(crate) fn restrict_to_owner(builder: &mut tempfile::Builder<'_, '_>) {
        builder.permissions(Permissions::from_mode(0o700));
    }

    /// Catches termination signals, and forwards them to a child process.
    pub(crate) struct SignalForwarder(Signals);

    impl SignalForwarder {
        /// SIGHUP is not caught, because a handler for it would override `nohup`.
        pub(crate) fn new() -> io::Result<Self> {
            Signals::new([SIGCHLD, SIGINT, SIGQUIT, SIGTERM]).map(Self)
        }

        /// Returns the exit code of `child`, or 128 plus the number of the signal that terminated it.
        pub(crate) fn wait_for_child(&mut self, child: &mut Child) -> io::Result<u8> {
            loop {
                if let Some(status) = child.try_wait()? {
                    return Ok(status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8);
                }
                for signal in self.0.wait().filter(|&signal| signal != SIGCHLD).filter_map(Signal::from_named_raw) {
                    kill_process(Pid::from_child(child), signal)?;
                }
            }
        }
    }
}

#[cfg(not(unix))]
mod implementation {
    use std::io;
    use std::process::Child;

    /// On Windows, the system's temporary directory is already private to the user.
    pub(crate) fn restrict_to_owner(_: &mut tempfile::Builder<'_, '_>) {}

    /// There are no signals to forward: the console sends Ctrl-C to the child process itself.
    pub(crate) struct SignalForwarder;

    impl SignalForwarder {
        pub(crate) fn new() -> io::Result<Self> {
            Ok(Self)
        }

        pub(crate) fn wait_for_child(&mut self, child: &mut Child) -> io::Result<u8> {
            Ok(child.wait()?.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(1))
        }
    }
}
