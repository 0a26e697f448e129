//! Collects findings and prints them grouped by heading, most frequent first, with a few examples per group.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::cli_runner::CliOutput;
use crate::json::{JsonDocument, JsonParser};

/// Limits on the size of a report.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct ReportLimits {
    /// The maximum number of examples to show for each group of findings
    #[arg(long = "examples", value_name = "N", default_value_t = 2)]
    pub(crate) max_examples: usize,
    /// The maximum number of groups to show in each section
    #[arg(long = "groups", value_name = "N", default_value_t = 25)]
    pub(crate) max_groups: usize,
}

/// One section of a report.
pub(crate) struct ReportSection {
    limits: ReportLimits,
    groups_by_heading: BTreeMap<String, FindingGroup>,
}

#[derive(Default)]
struct FindingGroup {
    files: BTreeSet<String>,
    total_weight: usize,
    examples: Vec<String>,
}

impl ReportSection {
    pub(crate) fn new(limits: ReportLimits) -> Self {
        Self { limits, groups_by_heading: BTreeMap::new() }
    }

    /// Calls [`Self::add_weighted_finding`] with a weight of 1.
    pub(crate) fn add_finding(&mut self, heading: String, file: &str, format_example: impl FnOnce() -> String) {
        self.add_weighted_finding(heading, file, 1, format_example);
    }

    /// Adds `weight` to the group `heading`, unless the group already contains `file`. Calls `format_example` only if
    /// the group has fewer than `max_examples` examples.
    pub(crate) fn add_weighted_finding(
        &mut self,
        heading: String,
        file: &str,
        weight: usize,
        format_example: impl FnOnce() -> String,
    ) {
        let group = self.groups_by_heading.entry(heading).or_default();
        if group.files.insert(file.to_owned()) {
            group.total_weight += weight;
            if group.examples.len() < self.limits.max_examples {
                group.examples.push(format_example());
            }
        }
    }

    /// Parses jfront's `output` for `file`. If jfront failed or printed invalid JSON, adds a finding instead.
    pub(crate) fn parse_or_report<'a>(
        &mut self,
        file: &str,
        output: &'a mut CliOutput,
        parser: &mut JsonParser,
    ) -> Option<JsonDocument<'a>> {
        let (reason, details) = match output.as_mut().map(|line| parser.parse_line(line)) {
            Ok(Ok(document)) => return Some(document),
            Ok(Err(error)) => ("output is not JSON".to_owned(), error.to_string()),
            Err(failure) => (failure.to_string(), failure.stderr.clone()),
        };
        self.add_finding(format!("jfront failed: {reason}"), file, || format!("{file}\n{details}"));
        None
    }

    pub(crate) fn count_groups(&self) -> usize {
        self.groups_by_heading.len()
    }

    /// Returns the files that have at least one finding.
    pub(crate) fn list_files(&self) -> BTreeSet<&str> {
        self.groups_by_heading.values().flat_map(|group| &group.files).map(String::as_str).collect()
    }

    /// Prints the groups under `title`, or nothing if there are none.
    pub(crate) fn print_groups(&self, title: &str) {
        if self.groups_by_heading.is_empty() {
            return;
        }
        let mut groups: Vec<_> = self.groups_by_heading.iter().collect();
        groups.sort_by_key(|(_, group)| Reverse(group.total_weight));
        println!("==== {title}");
        for (heading, group) in groups.into_iter().take(self.limits.max_groups) {
            println!("{:6} x {heading}", group.total_weight);
            for example in &group.examples {
                example.lines().for_each(|line| println!("         {line}"));
                println!();
            }
        }
        if let omitted_count @ 1.. = self.count_groups().saturating_sub(self.limits.max_groups) {
            println!("       and {omitted_count} more groups: see --groups");
        }
        println!();
    }
}
