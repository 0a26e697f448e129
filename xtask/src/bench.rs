//! `cargo xtask bench`: measures the time and peak memory of each jfront interface and of peer parsers in one run.

mod binaries;
mod cases;
mod chart;
mod goals;
mod inputs;
mod measure;
mod tables;
mod worker;

use std::collections::HashSet;
use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{bail, ensure};

use self::binaries::Binaries;
use self::cases::{BenchmarkCase, CASES, Measurement};
use self::inputs::{Input, InputKind};
use self::measure::InputResults;
use self::worker::{Worker, WorkerKind};
use crate::corpus::CorpusArgs;

/// The command line of `cargo xtask bench`.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    corpus_args: CorpusArgs,
    /// Measure only jfront, and no other parser
    #[arg(long)]
    no_peers: bool,
    /// Skip the inputs that are derived from the first directory, such as the small file and the large files
    #[arg(long)]
    only_corpora: bool,
    /// The number of timed passes over each input. The fastest is reported
    #[arg(long = "rounds", value_name = "N", default_value = "10")]
    round_count: NonZeroUsize,
    /// Also write an SVG chart of each parser's throughput
    #[arg(long = "chart", value_name = "FILE")]
    chart_path: Option<PathBuf>,
}

pub(crate) fn run_benchmarks(args: &Args) -> anyhow::Result<()> {
    let binaries = binaries::build_binaries(!args.no_peers)?;
    let cases: Vec<_> = CASES.iter().filter(|case| !args.no_peers || !case.is_peer()).collect();
    let mut inputs = Vec::new();
    for corpus in args.corpus_args.load_corpora()? {
        let accepted_files = filter_accepted_files(&cases, &binaries, &corpus.files)?;
        inputs.push(Input::from_corpus(corpus, accepted_files));
    }
    if !args.only_corpora {
        inputs.extend(inputs::derive_inputs(&inputs[0], &binaries.cli)?);
    }
    let mut results = Vec::new();
    for input in inputs {
        eprintln!("measuring {}", input.name);
        results.push(measure::measure_input(&cases, input, &binaries, args.round_count.get())?);
    }
    tables::print_inputs(&results)?;
    tables::print_metrics(&results);
    print_tree_memory(&results, &binaries)?;
    goals::print_ratios(&results);
    goals::print_scaling(&results);
    if let Some(path) = &args.chart_path {
        fs::write(path, chart::render_svg(&results))?;
    }
    Ok(())
}

/// Returns the `files` that are UTF-8 and that every parser in `cases` accepts.
///
/// ECJ supports only Java 17 and its error recovery is slow, so files that it rejects would bias the comparison.
fn filter_accepted_files(
    cases: &[&BenchmarkCase],
    binaries: &Binaries,
    files: &[String],
) -> anyhow::Result<Vec<String>> {
    let mut files: Vec<_> = files.iter().filter(|file| fs::read_to_string(file).is_ok()).cloned().collect();
    for worker_kind in [WorkerKind::Jfront, WorkerKind::Ecj, WorkerKind::Javac] {
        if cases.iter().any(|case| matches!(case.measurement, Measurement::InMemory(kind, _) if kind == worker_kind)) {
            let response = Worker::new(worker_kind, binaries, &files)?.send_request("rejected")?;
            let rejected_indices: HashSet<_> = response.into_iter().collect();
            let accepted = (0..).zip(files).filter(|(index, _)| !rejected_indices.contains(index));
            files = accepted.map(|(_, file)| file).collect();
            ensure!(!files.is_empty(), "there is no file that every parser accepts");
        }
    }
    Ok(files)
}

/// Prints the memory of each corpus's trees. Each corpus uses a new process, so that the trees cannot reuse memory
/// that an earlier pass freed.
fn print_tree_memory(results: &[InputResults], binaries: &Binaries) -> anyhow::Result<()> {
    tables::print_header(&["All trees retained, excluding source text", "By `heap_size`", "By RSS growth"]);
    for input in results.iter().map(|result| &result.input).filter(|input| input.kind == InputKind::Corpus) {
        let response = Worker::new(WorkerKind::Jfront, binaries, &input.in_memory_files)?.send_request("memory")?;
        let [heap_size, rss_growth] = response[..] else {
            bail!("expected two numbers in the response to `memory`, found {response:?}");
        };
        let source_size = inputs::sum_file_sizes(&input.in_memory_files)?;
        let format_ratio = |byte_count: u64| format!("{:.2} × source", byte_count as f64 / source_size as f64);
        tables::print_row(&[&input.name, &format_ratio(heap_size), &format_ratio(rss_growth)]);
    }
    Ok(())
}
