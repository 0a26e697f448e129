//! The worker process that measures the jfront library for `cargo xtask bench`.
//!
//! `xtask/src/bench/worker.rs` documents the protocol.

use std::hint::black_box;
use std::io::Write;
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Context, bail};
use jfront::doc::Documented;
use jfront::dump::{self, Contents};
use jfront::extend::desugar;
use jfront::syntax::SyntaxTree;
use jfront::tree::{Flow, Node, Visitor};
use jfront::{ParseOptions, Parsed, Source};
use jfront_dev_support::{create_mutator, load_all_extensions, run_example_linter};
use jfront_scanner::Scanner;

fn main() -> anyhow::Result<()> {
    let mut lines = io::stdin().lines();
    let mut sources = Vec::new();
    while let Some(path) = lines.next().transpose()?.filter(|line| !line.is_empty()) {
        let text = fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))?;
        sources.push(Source::named(path, text));
    }
    let extension_options = load_all_extensions()?;
    for request in lines {
        let response = match request?.as_str() {
            "rejected" => find_rejected_indices(&sources),
            "memory" => measure_tree_memory(&sources)?.into(),
            name => vec![run_benchmark(name, &sources, &extension_options)?.as_nanos() as usize],
        };
        println!("{}", response.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
    }
    Ok(())
}

/// Returns the duration of one pass of the benchmark `name` over `sources`.
fn run_benchmark(name: &str, sources: &[Source], extension_options: &ParseOptions) -> anyhow::Result<Duration> {
    Ok(match name {
        "parse" => time_pass(sources, jfront::parse),
        "scan" => time_pass(sources, |source| Scanner::new(source.text()).iter_compact_tokens().map(black_box).count()),
        "extended" => time_pass(sources, |source| extension_options.parse(source)),
        "mutants" => time_pass(&generate_mutants(sources), jfront::parse),
        "syntax" => time_with_parsing(sources, |parsed| SyntaxTree::new(parsed.tree()).root().span()),
        "docs" => time_with_parsing(sources, |parsed| parsed.root().doc_comments().map(black_box).count()),
        "visit" => sources.iter().map(time_visitor).sum(),
        "json" => time_with_parsing(sources, |parsed| {
            dump::json(parsed.source(), parsed.diagnostics(), Contents::Tree(parsed.root()), BlackBoxWriter)
        }),
        "text" => time_with_parsing(sources, |parsed| dump::write_tree(parsed.source(), parsed.root(), BlackBoxWriter)),
        "print" => time_with_parsing(sources, |parsed| write!(BlackBoxWriter, "{}", parsed.root())),
        "desugar" => time_pass(sources, |source| {
            desugar(&extension_options.parse(source)).map(|desugared| desugared.text().to_owned())
        }),
        "lint" => time_with_parsing(sources, run_example_linter),
        #[cfg(feature = "tree-sitter")]
        "tree-sitter" => {
            let mut parser = tree_sitter::Parser::new();
            parser.set_language(&tree_sitter_java::LANGUAGE.into())?;
            time_pass(sources, |source| parser.parse(source.text(), None))
        }
        _ => bail!("unknown request `{name}`"),
    })
}

/// Returns the time to call `operation` on every source and drop its results.
fn time_pass<'a, T>(sources: &'a [Source], mut operation: impl FnMut(&'a Source) -> T) -> Duration {
    let start = Instant::now();
    for source in sources {
        black_box(operation(black_box(source)));
    }
    start.elapsed()
}

/// Returns the time to parse every source and call `operation` on the result.
///
/// The sources are copied first, so that a pass cannot reuse the line maps that an earlier pass cached.
fn time_with_parsing<T>(sources: &[Source], operation: impl Fn(&Parsed) -> T) -> Duration {
    let copy_source = |source: &Source| Source::named(source.name().unwrap_or_default(), source.text());
    let copies: Vec<_> = sources.iter().map(copy_source).collect();
    time_pass(&copies, |source| operation(&jfront::parse(source)))
}

/// Returns the time to visit the tree of `source` immediately after parsing, which is not timed.
fn time_visitor(source: &Source) -> Duration {
    let (parsed, mut counter) = (jfront::parse(source), NodeKindCounter([0; 256]));
    let start = Instant::now();
    parsed.root().accept(&mut counter);
    black_box(counter.0);
    start.elapsed()
}

struct NodeKindCounter([u32; 256]);

impl<'t> Visitor<'t> for NodeKindCounter {
    fn enter(&mut self, node: Node<'t>) -> Flow {
        self.0[node.kind() as usize] += 1;
        Flow::Continue
    }
}

/// Discards its input. Unlike with `io::sink`, the optimizer cannot eliminate the code that produces the input.
struct BlackBoxWriter;

impl Write for BlackBoxWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(black_box(bytes).len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Returns one mutant of each source. Truncation is excluded because throughput is computed from the original size.
fn generate_mutants(sources: &[Source]) -> Vec<Source> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mutators = sources.iter().map(|source| create_mutator(source.text()).without_truncation());
    mutators.map(|mutator| Source::new(mutator.generate_mutant(&mut rng))).collect()
}

/// Returns the indices of the sources that have a diagnostic.
fn find_rejected_indices(sources: &[Source]) -> Vec<usize> {
    (0..sources.len()).filter(|&index| !jfront::parse(&sources[index]).diagnostics().is_empty()).collect()
}

/// Returns two measures, in bytes, of retaining all trees without their source text: the sum of `Tree::get_heap_size`,
/// and the growth of the resident set size.
fn measure_tree_memory(sources: &[Source]) -> anyhow::Result<[usize; 2]> {
    let read_rss = || memory_stats::memory_stats().map(|stats| stats.physical_mem).context("cannot read the RSS");
    let initial_rss = read_rss()?;
    let parse_results: Vec<_> = sources.iter().map(jfront::parse).collect();
    let rss_growth = read_rss()?.saturating_sub(initial_rss);
    Ok([parse_results.iter().map(|parsed| parsed.tree().get_heap_size()).sum(), rss_growth])
}
