//! `cargo xtask mutate`: applies one-token mutations to valid files, and compares jfront's errors and recovery with
//! javac's.

mod generator;
mod score;
mod suite;

use std::path::PathBuf;

use anyhow::ensure;
use jfront_mutator::Mutation;

use self::generator::SuiteOptions;
use self::score::Score;
use self::suite::{DoubleMutant, Mutant};
use crate::cli_runner::{CliOutput, CliRunner};
use crate::corpus::{self, CorpusArgs};
use crate::excerpt::SourceText;
use crate::json::JsonParser;
use crate::oracle_output::{Agreement, Member, SyntaxError, extract_errors};
use crate::report::{ReportLimits, ReportSection};

/// The maximum number of jfront's errors that one example in the report shows.
const MAX_EXAMPLE_ERRORS: usize = 3;

/// The command line of `cargo xtask mutate`.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    corpus_args: CorpusArgs,
    #[command(flatten)]
    suite_options: SuiteOptions,
    /// Copy the mutants that have a finding to this directory
    #[arg(long = "keep", value_name = "DIR")]
    output_directory: Option<PathBuf>,
    #[command(flatten)]
    report_limits: ReportLimits,
}

pub(crate) fn check_mutants(args: &Args) -> anyhow::Result<()> {
    let suite = generator::load_or_generate_suite(&args.corpus_args.load_corpora()?, args.suite_options)?;
    let runner = CliRunner::new(&["parse"], args.suite_options.release)?;
    let mut checker = MutantChecker::new(args.report_limits);
    runner.process_files(&suite.list_mutant_files(), |index, output| {
        checker.check_mutant(&suite.mutants[index], output);
        Ok(())
    })?;
    runner.process_files(&suite.list_double_mutant_files(), |index, output| {
        checker.check_double_mutant(&suite.double_mutants[index], output);
        Ok(())
    })?;

    let sections = [
        ("unreported", "Double mutants with an unreported error", &checker.unreported_errors),
        ("missing-members", "Missing members, by number of members", &checker.missing_members),
        ("cascading-errors", "Cascading errors", &checker.cascading_errors),
        ("disagreements", "Disagreements with javac", &checker.disagreements),
    ];
    for (subdirectory, title, section) in sections {
        section.print_groups(title);
        if let Some(output_directory) = &args.output_directory {
            corpus::copy_files(section.list_files(), &suite.directory, &output_directory.join(subdirectory))?;
        }
    }
    println!("mutants are in {}", suite.directory.display());
    checker.score.print_and_check_thresholds()?;
    ensure!(!checker.has_cli_failure, "jfront crashed or timed out");
    Ok(())
}

struct MutantChecker {
    json_parser: JsonParser,
    score: Score,
    /// Whether jfront printed no valid JSON for some file.
    has_cli_failure: bool,
    disagreements: ReportSection,
    cascading_errors: ReportSection,
    missing_members: ReportSection,
    unreported_errors: ReportSection,
}

impl MutantChecker {
    fn new(limits: ReportLimits) -> Self {
        Self {
            json_parser: JsonParser::default(),
            score: Score::default(),
            has_cli_failure: false,
            disagreements: ReportSection::new(limits),
            cascading_errors: ReportSection::new(limits),
            missing_members: ReportSection::new(limits),
            unreported_errors: ReportSection::new(limits),
        }
    }

    fn check_mutant(&mut self, mutant: &Mutant, mut output: CliOutput) {
        let Mutant { file, javac_errors, unaffected_members, .. } = mutant;
        let document = self.disagreements.parse_or_report(file, &mut output, &mut self.json_parser);
        self.has_cli_failure |= document.is_none();
        let (jfront_errors, missing_members) = match &document {
            Some(document) => (extract_errors(document.get_root()), mutant.find_missing_members(document.get_root())),
            None => (Vec::new(), unaffected_members.iter().collect()),
        };
        let agreement = document.map(|_| Agreement::from_errors(javac_errors, &jfront_errors));
        let has_same_verdict = agreement.is_some_and(|agreement| agreement != Agreement::DifferentVerdict);
        self.score.same_verdict.record_sample(has_same_verdict);
        if !javac_errors.is_empty() {
            let member_count = unaffected_members.len();
            self.score.same_first_error.record_sample(agreement == Some(Agreement::SameFirstError));
            self.score.jfront.record_mutant(jfront_errors.len(), member_count, missing_members.len());
            self.score.javac.record_mutant(javac_errors.len(), member_count, mutant.javac_missing_count);
        }
        if let Some(agreement) = agreement {
            self.record_findings(mutant, agreement, &jfront_errors, &missing_members);
        }
    }

    fn record_findings(
        &mut self,
        mutant: &Mutant,
        agreement: Agreement,
        jfront_errors: &[SyntaxError],
        missing_members: &[&Member],
    ) {
        let Mutant { file, mutation, javac_errors, javac_missing_count, .. } = mutant;
        let format_mutant = || format_example(file, &[mutation], javac_errors, jfront_errors);
        if let Some(heading) = agreement.format_heading(javac_errors, jfront_errors) {
            self.disagreements.add_finding(heading, file, format_mutant);
        }
        if let [first, second, ..] = jfront_errors {
            self.cascading_errors.add_finding(format!("{}, then {}", first.code, second.code), file, format_mutant);
        }
        if let (Some(error), Some(Member { kind, name, span })) = (jfront_errors.first(), missing_members.first()) {
            let (missing_count, member_count) = (missing_members.len(), mutant.unaffected_members.len());
            let heading = format!("{:?} with {}", mutation.kind, error.code);
            self.missing_members.add_weighted_finding(heading, file, missing_count, || {
                let line_number = SourceText::from_file(file).find_line_number(span.start);
                let counts = format!("missing {missing_count} of {member_count} (javac {javac_missing_count})");
                format!("{}\n{counts}, such as {kind} {name:?} at line {line_number}", format_mutant())
            });
        }
    }

    fn check_double_mutant(&mut self, mutant: &DoubleMutant, mut output: CliOutput) {
        let DoubleMutant { file, injected_errors, javac_errors } = mutant;
        let document = self.disagreements.parse_or_report(file, &mut output, &mut self.json_parser);
        self.has_cli_failure |= document.is_none();
        let jfront_errors = document.map_or_default(|document| extract_errors(document.get_root()));
        let has_both_errors = mutant.are_both_errors_reported(&jfront_errors);
        self.score.jfront.both_errors_reported.record_sample(has_both_errors);
        self.score.javac.both_errors_reported.record_sample(mutant.are_both_errors_reported(javac_errors));
        if !has_both_errors && let Some(first_error) = jfront_errors.first() {
            let mutations = injected_errors.each_ref().map(|error| &error.mutation);
            self.unreported_errors.add_finding(format!("after {}", first_error.code), file, || {
                format_example(file, &mutations, javac_errors, &jfront_errors)
            });
        }
    }
}

/// Describes the mutant in `file`: its `mutations`, javac's first error and jfront's first errors.
fn format_example(
    file: &str,
    mutations: &[&Mutation],
    javac_errors: &[SyntaxError],
    jfront_errors: &[SyntaxError],
) -> String {
    let text = SourceText::from_file(file);
    let error_counts = format!("errors: javac {}, jfront {}", javac_errors.len(), jfront_errors.len());
    let mut lines = vec![format!("{file}:{} ({error_counts})", text.find_line_number(mutations[0].range.start))];
    for mutation in mutations {
        let offset = mutation.range.start;
        lines.push(format!("{mutation} (line {}): {}", text.find_line_number(offset), text.format_excerpt(offset)));
    }
    lines.push(text.format_error("javac", javac_errors.first()));
    let jfront_line_count = jfront_errors.len().clamp(1, MAX_EXAMPLE_ERRORS);
    lines.extend((0..jfront_line_count).map(|index| text.format_error("jfront", jfront_errors.get(index))));
    lines.join("\n")
}
