//! The performance goals, and the tables that compare the results with them.

use std::fmt;

use self::Bound::{AtLeast, AtMost};
use super::cases::{BenchmarkCase, CASES};
use super::inputs::InputKind;
use super::measure::InputResults;
use super::tables::{self, TableRow};

/// A bound on the ratio of the durations of two cases.
struct Goal {
    label: &'static str,
    /// The ids of the numerator's case and the denominator's case.
    case_ids: [&'static str; 2],
    bound: Bound,
}

impl Goal {
    const fn new(label: &'static str, case_ids: [&'static str; 2], bound: Bound) -> Self {
        Self { label, case_ids, bound }
    }
}

#[derive(Clone, Copy)]
enum Bound {
    AtLeast(f64),
    AtMost(f64),
}

const GOALS: &[Goal] = &[
    Goal::new("ECJ ÷ parse", ["peer-ecj", "parse"], AtLeast(3.0)),
    Goal::new("ECJ ÷ scanner", ["peer-ecj", "scan"], AtLeast(3.5)),
    Goal::new("tree-sitter ÷ lossless tree", ["peer-tree-sitter", "syntax"], AtLeast(5.0)),
    Goal::new("javac ÷ jfront, with doc trees", ["peer-javac-docs", "docs"], AtLeast(4.0)),
    Goal::new("`check`, one core ÷ two", ["check-1", "check-2"], AtLeast(1.8)),
    Goal::new("`javac` ÷ `parse --dump-ast`", ["peer-start", "dump"], AtLeast(100.0)),
    Goal::new("Visitor ÷ parse", ["visit", "parse"], AtMost(0.2)),
    Goal::new("JSON dump ÷ parse", ["json", "parse"], AtMost(6.0)),
    Goal::new("Text dump ÷ parse", ["text", "parse"], AtMost(6.0)),
    Goal::new("Print ÷ parse", ["print", "parse"], AtMost(4.0)),
    Goal::new("Desugar ÷ parse", ["desugar", "parse"], AtMost(4.0)),
    Goal::new("Linter ÷ parse", ["lint", "parse"], AtMost(4.0)),
    Goal::new("One mutation ÷ none", ["mutants", "parse"], AtMost(2.0)),
    Goal::new("Extensions ÷ none", ["extended", "parse"], AtMost(1.03)),
    Goal::new("`jfront javac` ÷ `javac`", ["build", "peer-build"], AtMost(1.05)),
];

/// The bound on the growth of a case's duration when its input is ten times as large.
const SCALING_BOUND: Bound = AtMost(12.0);

pub(super) fn print_ratios(results: &[InputResults]) {
    let make_row = |goal: &Goal| {
        let format_cell = |result: &InputResults| {
            // The sample is used only to measure scaling.
            let result = (result.input.kind != InputKind::Sample).then_some(result)?;
            let [numerator, denominator] = goal.case_ids.map(|case_id| result.get_metrics(case_id));
            Some(goal.bound.format_ratio(numerator?.duration.div_duration_f64(denominator?.duration)))
        };
        TableRow { label: format!("{}: {}", goal.label, goal.bound), cells: results.iter().map(format_cell).collect() }
    };
    let rows: Vec<_> = GOALS.iter().map(make_row).collect();
    tables::print_table("Time ÷ time; a missed goal is bold", results, &rows);
}

/// For each pair of inputs whose sizes differ tenfold, prints the jfront case whose duration grows most.
pub(super) fn print_scaling(results: &[InputResults]) {
    let filter_by_kind = |kind| results.iter().filter(move |result| result.input.kind == kind);
    let large_file_pair = filter_by_kind(InputKind::Large).next().zip(filter_by_kind(InputKind::Large).nth(1));
    let corpus_pair = filter_by_kind(InputKind::Sample).next().zip(results.first());
    let input_pairs: Vec<_> = large_file_pair.into_iter().chain(corpus_pair).collect();
    if !input_pairs.is_empty() {
        tables::print_header(&[&format!("Ten times the input: {SCALING_BOUND}"), "Worst-scaling row", "Time ratio"]);
    }
    for (smaller, larger) in input_pairs {
        // The ratio is derived from throughput, because the sizes differ only approximately tenfold.
        let compute_time_ratio = |case: &BenchmarkCase| {
            let (smaller, larger) = (smaller.get_metrics(case.id)?, larger.get_metrics(case.id)?);
            Some((case.label, 10.0 * smaller.compute_throughput() / larger.compute_throughput()))
        };
        let time_ratios = CASES.iter().filter(|case| !case.is_peer()).filter_map(compute_time_ratio);
        if let Some((label, ratio)) = time_ratios.max_by(|(_, left), (_, right)| left.total_cmp(right)) {
            let input_names = format!("{} to {}", smaller.input.name, larger.input.name);
            tables::print_row(&[&input_names, label, &SCALING_BOUND.format_ratio(ratio)]);
        }
    }
}

impl Bound {
    /// Formats `ratio` with about three significant digits, in bold if it violates the bound.
    fn format_ratio(self, ratio: f64) -> String {
        let is_satisfied = match self {
            AtLeast(minimum) => ratio >= minimum,
            AtMost(maximum) => ratio <= maximum,
        };
        let precision = if ratio < 10.0 { 2 } else { usize::from(ratio < 100.0) };
        if is_satisfied { format!("{ratio:.precision$}") } else { format!("**{ratio:.precision$}**") }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AtLeast(minimum) => write!(formatter, "at least {minimum}"),
            AtMost(maximum) => write!(formatter, "at most {maximum}"),
        }
    }
}
