//! Runs the benchmark cases on one input.

use std::collections::BTreeMap;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use wait4::Wait4;

use super::binaries::Binaries;
use super::cases::{BenchmarkCase, CommandFactory, Measurement};
use super::inputs::{BYTES_PER_MB, Input, sum_file_sizes};
use super::worker::{Worker, WorkerKind};

/// A threshold that is reached when both the number of passes and their total duration are.
#[derive(Clone, Copy)]
struct PassThreshold {
    pass_count: usize,
    total_duration: Duration,
}

/// A JVM runs untimed passes until it reaches this threshold.
const JVM_WARM_UP: PassThreshold = PassThreshold { pass_count: 5, total_duration: Duration::from_secs(12) };
/// A case that reaches this threshold skips the remaining rounds.
const EARLY_STOP: PassThreshold = PassThreshold { pass_count: 2, total_duration: Duration::from_secs(15) };

/// The result of one case on one input.
#[derive(Clone, Copy)]
pub(super) struct Metrics {
    /// The duration of the fastest pass.
    pub(super) duration: Duration,
    input_bytes: u64,
    pub(super) peak_memory_bytes: u64,
}

impl Metrics {
    /// Returns the throughput in MB/s.
    pub(super) fn compute_throughput(self) -> f64 {
        self.input_bytes as f64 / BYTES_PER_MB as f64 / self.duration.as_secs_f64()
    }
}

/// The results of all cases that apply to one input.
pub(super) struct InputResults {
    pub(super) input: Input,
    metrics_by_case: BTreeMap<&'static str, Metrics>,
}

impl InputResults {
    pub(super) fn get_metrics(&self, case_id: &str) -> Option<Metrics> {
        self.metrics_by_case.get(case_id).copied()
    }
}

/// Runs `round_count` passes of each of the `cases` that applies to `input`. The passes of different cases are
/// interleaved, so that a temporary slowdown of the machine affects all cases.
pub(super) fn measure_input(
    cases: &[&BenchmarkCase],
    input: Input,
    binaries: &Binaries,
    round_count: usize,
) -> anyhow::Result<InputResults> {
    let cases = cases.iter().filter(|case| case.input_kinds.contains(&input.kind));
    let mut runners = cases.map(|case| CaseRunner::new(case, &input, binaries)).collect::<anyhow::Result<Vec<_>>>()?;
    for _ in 0..round_count {
        for runner in runners.iter_mut().filter(|runner| !runner.has_reached(EARLY_STOP)) {
            runner.run_pass(&input, binaries)?;
        }
    }
    let metrics = runners.into_iter().map(|runner| Ok((runner.case_id, runner.into_metrics(&input)?)));
    Ok(InputResults { metrics_by_case: metrics.collect::<anyhow::Result<_>>()?, input })
}

/// Runs the passes of one case and records their durations.
struct CaseRunner {
    case_id: &'static str,
    executor: Executor,
    durations: Vec<Duration>,
}

/// The run-time state of a [`Measurement`].
enum Executor {
    Worker { worker: Worker, request: &'static str },
    Process { create_command: CommandFactory, peak_memory_bytes: u64 },
}

impl CaseRunner {
    /// Starts the worker of `case`, if it has one, and warms it up if it is a JVM.
    fn new(case: &BenchmarkCase, input: &Input, binaries: &Binaries) -> anyhow::Result<Self> {
        let executor = match case.measurement {
            Measurement::InMemory(kind, request) => {
                Executor::Worker { worker: Worker::new(kind, binaries, &input.in_memory_files)?, request }
            }
            Measurement::Process(create_command) => Executor::Process { create_command, peak_memory_bytes: 0 },
        };
        let mut runner = Self { case_id: case.id, executor, durations: Vec::new() };
        if let Measurement::InMemory(WorkerKind::Ecj | WorkerKind::Javac, _) = case.measurement {
            while !runner.has_reached(JVM_WARM_UP) {
                runner.run_pass(input, binaries)?;
            }
            runner.durations.clear();
        }
        Ok(runner)
    }

    fn has_reached(&self, threshold: PassThreshold) -> bool {
        self.durations.len() >= threshold.pass_count
            && self.durations.iter().sum::<Duration>() >= threshold.total_duration
    }

    fn run_pass(&mut self, input: &Input, binaries: &Binaries) -> anyhow::Result<()> {
        let duration = match &mut self.executor {
            Executor::Worker { worker, request } => worker.time_pass(request)?,
            Executor::Process { create_command, peak_memory_bytes } => {
                let (duration, max_rss) = time_process(create_command(input, binaries)?)?;
                *peak_memory_bytes = max_rss.max(*peak_memory_bytes);
                duration
            }
        };
        self.durations.push(duration);
        Ok(())
    }

    fn into_metrics(self, input: &Input) -> anyhow::Result<Metrics> {
        let duration = self.durations.into_iter().min().with_context(|| format!("{} ran no pass", self.case_id))?;
        let (files, peak_memory_bytes) = match self.executor {
            Executor::Worker { worker, .. } => (&input.in_memory_files, worker.shut_down()?),
            Executor::Process { peak_memory_bytes, .. } => (&input.files, peak_memory_bytes),
        };
        Ok(Metrics { duration, input_bytes: sum_file_sizes(files)?, peak_memory_bytes })
    }
}

/// Runs `command`, and returns its wall-clock time and its peak resident set size in bytes.
fn time_process(mut command: Command) -> anyhow::Result<(Duration, u64)> {
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let usage = command.spawn()?.wait4()?;
    let duration = start.elapsed();
    // Only the commands that read a corpus have `--no-ignore`. They exit with 1 if a file has a syntax error. A
    // compilation must succeed, since one that stops early would appear too fast.
    let max_exit_code = i32::from(command.get_args().any(|argument| argument == "--no-ignore"));
    let has_succeeded = usage.status.code().is_some_and(|code| (0..=max_exit_code).contains(&code));
    ensure!(has_succeeded, "{command:?} failed: {}", usage.status);
    Ok((duration, usage.rusage.maxrss))
}
