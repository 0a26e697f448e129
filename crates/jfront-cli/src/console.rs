//! Writes results to standard output, and messages, progress and the summary to standard error.

use std::io::{self, BufWriter, IsTerminal, Stderr, Stdout, Write};
use std::mem;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anstream::AutoStream;
use clap::ColorChoice;
use indicatif::{ProgressBar, ProgressStyle};
use jfront::Style;
use jfront_project::parallel::ResultSink;

use crate::error::CliError;
use crate::report::{DiagnosticCounts, Report};

/// A command that finishes within this time shows no progress indicator.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);
const STDOUT_BUFFER_LEN: usize = 64 << 10;

pub(crate) struct Console {
    stdout: BufWriter<Stdout>,
    stderr: AutoStream<Stderr>,
    /// The style in which diagnostics are rendered.
    pub(crate) style: Style,
    progress: Progress,
    counts: DiagnosticCounts,
    /// The exit status of the JDK tool that the command ran.
    tool_status: Option<u8>,
}

enum Progress {
    Disabled,
    /// The indicator appears at this time.
    Delayed(Instant),
    Visible(ProgressBar),
}

impl Console {
    pub(crate) fn new(color: ColorChoice) -> Self {
        let stderr = io::stderr();
        let uses_color = match color {
            ColorChoice::Auto => AutoStream::choice(&stderr) != anstream::ColorChoice::Never,
            choice => choice == ColorChoice::Always,
        };
        Self {
            stdout: BufWriter::with_capacity(STDOUT_BUFFER_LEN, io::stdout()),
            style: if uses_color { Style::ColoredText } else { Style::Text },
            progress: if stderr.is_terminal() {
                Progress::Delayed(Instant::now() + PROGRESS_DELAY)
            } else {
                Progress::Disabled
            },
            stderr: AutoStream::always(stderr),
            counts: DiagnosticCounts::default(),
            tool_status: None,
        }
    }

    pub(crate) fn write_stdout(&mut self, bytes: &[u8]) -> io::Result<()> {
        // Output to the terminal would corrupt the progress indicator, and shows progress itself.
        if !bytes.is_empty() && !matches!(self.progress, Progress::Disabled) && self.stdout.get_ref().is_terminal() {
            self.progress.disable_indicator();
        }
        self.stdout.write_all(bytes)
    }

    /// Adds the counts of `report` and prints its messages.
    pub(crate) fn print_report(&mut self, report: Report) -> io::Result<()> {
        self.counts += report.counts;
        self.progress.set_file_count(self.counts.files);
        if report.messages.is_empty() { Ok(()) } else { self.write_stderr(&report.messages) }
    }

    /// Prints the counts, unless no file was read.
    pub(crate) fn print_summary(&mut self) -> io::Result<()> {
        self.progress.disable_indicator();
        if self.counts.files == 0 { Ok(()) } else { self.write_stderr(&format!("{}\n", self.counts)) }
    }

    /// Makes the exit `status` of a JDK tool that of jfront.
    pub(crate) fn propagate_exit_status(&mut self, status: u8) {
        self.tool_status = Some(status);
    }

    /// Flushes the output, reports an error in the `result` of the command, and returns the exit status.
    pub(crate) fn finish_command(mut self, result: Result<(), CliError>) -> ExitCode {
        self.progress.disable_indicator();
        let flush_result = self.stdout.flush();
        match result.and_then(|()| Ok(flush_result?)) {
            Ok(()) => {}
            // The reader has closed the pipe because it needs no more output, as `head` does.
            Err(CliError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
            Err(error) => {
                let report = Report::render_error(error, self.style);
                self.counts += report.counts;
                // A failure to print cannot be reported.
                let _ = self.stderr.write_all(report.messages.as_bytes());
            }
        }
        self.tool_status.map_or(self.counts.get_exit_status().into(), ExitCode::from)
    }

    fn write_stderr(&mut self, text: &str) -> io::Result<()> {
        // If both streams have the same destination, the messages about a file must follow its output.
        self.stdout.flush()?;
        let mut write = || self.stderr.write_all(text.as_bytes());
        match &self.progress {
            Progress::Visible(bar) => bar.suspend(write),
            _ => write(),
        }
    }
}

impl ResultSink for Console {
    type Result = Report;

    fn write_output(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.write_stdout(bytes)
    }

    fn accept_result(&mut self, report: Report) -> io::Result<()> {
        self.print_report(report)
    }

    fn get_heap_size(report: &Report) -> usize {
        report.messages.len()
    }
}

impl Progress {
    fn set_file_count(&mut self, file_count: usize) {
        match self {
            Self::Visible(bar) => bar.set_position(file_count as u64),
            Self::Delayed(start_time) if Instant::now() >= *start_time => {
                // Files are discovered lazily, so the total is unknown and the indicator is a spinner.
                let style = ProgressStyle::with_template("{spinner} {human_pos} files").expect("the template is valid");
                *self = Self::Visible(ProgressBar::new_spinner().with_style(style).with_position(file_count as u64));
            }
            _ => {}
        }
    }

    fn disable_indicator(&mut self) {
        if let Self::Visible(bar) = mem::replace(self, Self::Disabled) {
            bar.finish_and_clear();
        }
    }
}
