//! Development tasks, run as `cargo xtask <task>`.
//!
//! This package depends on nothing in `crates/`, so that `codegen` builds even if the generated code does not.

mod bench;
mod build_tools;
mod cache;
mod cargo;
mod cli_runner;
mod codegen;
mod conda;
mod conformance;
mod corpus;
mod excerpt;
mod fuzz;
mod jdk;
mod json;
mod mutate;
mod oracle;
mod oracle_output;
mod platform;
mod process;
mod report;
mod round_trip;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

/// Development tasks for jfront.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write the generated source files
    Codegen {
        /// Write nothing, and fail if a generated file is out of date
        #[arg(long)]
        check: bool,
    },
    /// Print javac's parse result for each Java file, in jfront's JSON format
    Oracle(oracle::Args),
    /// Compare jfront's trees, tokens and errors with javac's
    Conformance(conformance::Args),
    /// Check that printing and copying preserve each tree, and that desugaring and the lossless tree preserve its text
    RoundTrip(corpus::CorpusArgs),
    /// Mutate valid files, and compare jfront's errors and recovery with javac's
    Mutate(mutate::Args),
    /// Run the fuzz targets for a fixed number of inputs from a fixed seed
    Fuzz(fuzz::Args),
    /// Measure the time and memory of jfront, ECJ, javac and tree-sitter
    Bench(bench::Args),
    /// Build the Maven and Gradle projects in test-data through a shim, installing the tools if they are missing
    BuildTools(build_tools::Args),
    /// Print the home directory of JDK 25, installing it if it is missing
    Jdk,
}

fn main() -> ExitCode {
    // An error is usually a failed check, so it is printed without the backtrace that returning it would add.
    run_task(Task::parse())
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run_task(task: Task) -> anyhow::Result<()> {
    match task {
        Task::Codegen { check } => codegen::run_codegen(check),
        Task::Oracle(args) => oracle::print_output(&args),
        Task::Conformance(args) => conformance::check_conformance(&args),
        Task::RoundTrip(args) => round_trip::check_round_trips(&args),
        Task::Mutate(args) => mutate::check_mutants(&args),
        Task::Fuzz(args) => fuzz::run_targets(&args),
        Task::Bench(args) => bench::run_benchmarks(&args),
        Task::BuildTools(args) => build_tools::check_build_tools(&args),
        Task::Jdk => jdk::find_or_install_home().map(|jdk_home| println!("{}", jdk_home.display())),
    }
}

/// Returns the root directory of the workspace.
pub(crate) fn get_project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the xtask directory has a parent").to_owned()
}
