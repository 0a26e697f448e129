//! `cargo xtask fuzz`: builds the libFuzzer targets in `xtask/fuzz` with plain cargo, and runs each from a seed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, bail, ensure};
use clap::ValueEnum;
use walkdir::WalkDir;

use crate::{cache, cargo, get_project_root, platform, process};

/// The rustc flags that add libFuzzer's coverage instrumentation.
///
/// Unlike cargo-fuzz, these do not trace comparisons: the operands include addresses, which differ between runs.
const COVERAGE_FLAGS: [&str; 5] = [
    "--cfg=fuzzing",
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=4",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
    "-Cllvm-args=-sanitizer-coverage-pc-table",
];

/// The libFuzzer options of every run. `-reload=0` disables the timer that rereads the corpus, which would make a run
/// depend on the speed of the machine. `-timeout` is in seconds per input.
const LIBFUZZER_OPTIONS: [&str; 3] = ["-max_len=2000", "-reload=0", "-timeout=20"];

/// The command line of `cargo xtask fuzz`.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The fuzz targets to run
    #[arg(value_enum, default_values = ["parse", "jext"])]
    targets: Vec<FuzzTarget>,
    /// The seed of libFuzzer's random number generator
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    seed: u32,
    /// The number of inputs to run for each target
    #[arg(long = "runs", value_name = "N", default_value_t = 10_000)]
    run_count: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum FuzzTarget {
    Parse,
    Jext,
}

impl FuzzTarget {
    fn get_name(self) -> &'static str {
        match self {
            Self::Parse => "parse",
            Self::Jext => "jext",
        }
    }

    /// Returns the sorted paths of the initial corpus, relative to the workspace root.
    fn list_seed_inputs(self) -> anyhow::Result<Vec<String>> {
        let (directories, extension): (&[&str], _) = match self {
            Self::Parse => (&["test-data"], "java"),
            Self::Jext => (&["crates/jfront-extend/bundled", "test-data/jext"], "jext"),
        };
        let (root, mut paths) = (get_project_root(), Vec::new());
        for entry in directories.iter().flat_map(|directory| WalkDir::new(root.join(directory)).sort_by_file_name()) {
            let path = entry?.into_path();
            if path.is_file() && path.extension() == Some(extension.as_ref()) {
                paths.push(path.strip_prefix(&root)?.display().to_string());
            }
        }
        ensure!(!paths.is_empty(), "no .{extension} file in {directories:?}");
        Ok(paths)
    }
}

pub(crate) fn run_targets(args: &Args) -> anyhow::Result<()> {
    platform::require_unix("fuzzing")?;
    update_lock_file()?;
    args.targets.iter().try_for_each(|&target| run_target(target, &build_target(target)?, args))
}

/// Copies the workspace's lock file to the fuzz workspace if it is newer, so that both use the same dependencies.
fn update_lock_file() -> anyhow::Result<()> {
    let [source, destination] = ["Cargo.lock", "xtask/fuzz/Cargo.lock"].map(|path| get_project_root().join(path));
    let get_modification_time = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
    if get_modification_time(&destination) < get_modification_time(&source) {
        fs::copy(source, destination)?;
    }
    Ok(())
}

fn build_target(target: FuzzTarget) -> anyhow::Result<PathBuf> {
    let mut command = cargo::create_build_command("fuzz");
    command.args(["--manifest-path", "xtask/fuzz/Cargo.toml", "--target-dir", "target", "--bin", target.get_name()]);
    // With an explicit `--target`, RUSTFLAGS does not apply to build scripts, which do not link libFuzzer.
    command.args(["--target", "host-tuple"]).env("RUSTFLAGS", COVERAGE_FLAGS.join(" "));
    cargo::run_build(&mut command)
}

fn run_target(target: FuzzTarget, binary: &Path, args: &Args) -> anyhow::Result<()> {
    let name = target.get_name();
    let output_directory = cache::create_directory("fuzz")?;
    // libFuzzer would read a corpus directory in the file system's order, which differs between machines.
    let seed_list = output_directory.join(format!("{name}-seed-inputs"));
    fs::write(&seed_list, target.list_seed_inputs()?.join(","))?;
    let mut command = Command::new(binary);
    command.current_dir(get_project_root()).args(LIBFUZZER_OPTIONS).args([
        format!("-seed={}", args.seed),
        format!("-runs={}", args.run_count),
        format!("-seed_inputs=@{}", seed_list.display()),
        format!("-artifact_prefix={}-", output_directory.join(name).display()),
    ]);
    let output = process::capture_output(&mut command)?;
    if !output.status.success() {
        // The lines that start with `#` report progress.
        output.text.lines().filter(|line| !line.starts_with('#')).for_each(|line| eprintln!("{line}"));
        bail!("fuzz target `{name}` failed; to reproduce, pass the saved input to {}", binary.display());
    }
    let summary = output.text.lines().rfind(|line| line.contains("DONE"));
    println!("{name}: {}", summary.with_context(|| format!("fuzz target `{name}` printed no summary"))?);
    Ok(())
}
