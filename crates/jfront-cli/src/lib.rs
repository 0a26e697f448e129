//! The `jfront` command as a library, for programs that add their own plugins to it.
//!
//! ```no_run
//! use jfront::extend::KeywordTable;
//!
//! fn main() -> std::process::ExitCode {
//!     // Add your own plugins to the table.
//!     jfront_cli::main_with(KeywordTable::new())
//! }
//! ```

mod arguments;
mod commands;
mod console;
mod error;
mod platform;
mod report;
mod supervisor;

use std::process::ExitCode;

use jfront::extend::KeywordTable;

use crate::arguments::Arguments;
use crate::console::Console;
use crate::report::ExitStatus;

/// Runs the command line of the process as `jfront` does, with `keywords` in addition to `retrial`.
///
/// The exit status is 0 for no errors, 1 for errors in the input, and 2 for a usage error or a path that cannot be
/// read. `javac` and `run` return the exit status of the JDK tool.
pub fn main_with(keywords: KeywordTable) -> ExitCode {
    let arguments = match Arguments::parse_command_line() {
        Ok(arguments) => arguments,
        Err(usage) => {
            // A failure to print cannot be reported.
            let _ = usage.print();
            return if usage.use_stderr() { ExitStatus::Failure } else { ExitStatus::Success }.into();
        }
    };
    let mut console = Console::new(arguments.color);
    let result = commands::run_command(&arguments.command, &keywords, &mut console);
    console.finish_command(result)
}
