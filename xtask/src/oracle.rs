//! Runs the oracle and caches its output. The oracle is the Java program in `xtask/oracle`, which prints javac's parse
//! result for each file as one line of JSON.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::process::Stdio;

use anyhow::ensure;
use lz4_flex::frame::{FrameDecoder, FrameEncoder};
use tempfile::NamedTempFile;

use crate::corpus::{Corpus, CorpusArgs};
use crate::{cache, get_project_root, jdk, process};

const JVM_OPTIONS: [&str; 3] = ["-XX:+UseSerialGC", "-Xmn512m", "-Xmx4g"];
const CACHE_DIRECTORY: &str = "oracle-output";

/// The `--release` option.
#[derive(Clone, Copy, Hash, clap::Args)]
pub(crate) struct Release {
    /// The Java release to parse as
    #[arg(long = "release", value_name = "N", default_value_t = 25)]
    #[arg(value_parser = clap::value_parser!(u8).range(8..=25))]
    pub(crate) number: u8,
}

/// Selects what the oracle prints for each file.
#[derive(Clone, Copy, Hash, clap::Args)]
pub(crate) struct OracleRequest {
    #[command(flatten)]
    pub(crate) release: Release,
    /// Tokens instead of trees and errors
    #[arg(long, conflicts_with_all = ["docs", "no_tree"])]
    pub(crate) tokens: bool,
    /// Include doc comment trees
    #[arg(long, conflicts_with = "no_tree")]
    pub(crate) docs: bool,
    /// Errors only
    #[arg(long)]
    pub(crate) no_tree: bool,
    /// A flat list of members instead of the tree, even for a file with errors. With `tokens`, both are printed.
    #[arg(skip)]
    pub(crate) members: bool,
}

/// The command line of `cargo xtask oracle`.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    corpus_args: CorpusArgs,
    #[command(flatten)]
    request: OracleRequest,
}

pub(crate) fn print_output(args: &Args) -> anyhow::Result<()> {
    for corpus in args.corpus_args.load_corpora()? {
        io::copy(&mut open_cached_output(&corpus, args.request)?, &mut io::stdout().lock())?;
    }
    Ok(())
}

/// Returns a hash of the oracle's source files and the JDK's version.
pub(crate) fn compute_fingerprint() -> anyhow::Result<String> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(get_project_root().join("xtask/oracle"))? {
        sources.push(fs::read(entry?.path())?);
    }
    sources.sort();
    Ok(cache::compute_key((sources, jdk::read_release_file()?)))
}

/// Calls `on_line` with the index of each of `files` and the oracle's line of JSON for it.
pub(crate) fn run_oracle(
    files: &[String],
    request: OracleRequest,
    mut on_line: impl FnMut(usize, Vec<u8>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let OracleRequest { release, tokens, docs, no_tree, members } = request;
    let flags = [("--tokens", tokens), ("--docs", docs), ("--no-tree", no_tree), ("--members", members)];
    let mut child = jdk::create_java_command(&JVM_OPTIONS, "oracle/JavacOracle.java")?
        .args(["--release", &release.number.to_string()])
        .args(flags.into_iter().filter_map(|(flag, is_set)| is_set.then_some(flag)))
        .stdin(process::create_stdin_file(files)?)
        .stdout(Stdio::piped())
        .spawn()?;
    let mut line_count = 0;
    for line in BufReader::with_capacity(1 << 16, child.stdout.take().expect("stdout is piped")).split(b'\n') {
        on_line(line_count, line?)?;
        line_count += 1;
    }
    let (status, next_file) = (child.wait()?, files.get(line_count));
    ensure!(status.success() && line_count == files.len(), "the oracle exited at file {next_file:?}: {status}");
    Ok(())
}

/// Returns the oracle's output for `corpus`. The oracle runs only if it, the JDK or the corpus has changed.
pub(crate) fn open_cached_output(corpus: &Corpus, request: OracleRequest) -> anyhow::Result<impl BufRead + use<>> {
    let request_key = cache::compute_key((&corpus.root, request));
    let directory = cache::create_directory(&format!("{CACHE_DIRECTORY}/{request_key}"))?;
    let path = directory.join(cache::compute_key((compute_fingerprint()?, &corpus.fingerprint))).with_extension("lz4");
    if !path.is_file() {
        eprintln!("running javac on {} files in {}", corpus.files.len(), corpus.root.display());
        let mut encoder = FrameEncoder::new(NamedTempFile::new_in(cache::create_directory(CACHE_DIRECTORY)?)?);
        run_oracle(&corpus.files, request, |_, line| {
            encoder.write_all(&line)?;
            Ok(encoder.write_all(b"\n")?)
        })?;
        for stale_entry in fs::read_dir(&directory)? {
            fs::remove_file(stale_entry?.path())?;
        }
        encoder.finish()?.persist(&path)?;
    }
    Ok(FrameDecoder::new(File::open(path)?))
}
