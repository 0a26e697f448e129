//! `cargo xtask conformance`: compares jfront's trees, tokens and errors with javac's.

mod compare;

use std::io::BufRead;

use anyhow::{Context, ensure};

use crate::cli_runner::{CliOutput, CliRunner};
use crate::corpus::{Corpus, CorpusArgs};
use crate::excerpt::SourceText;
use crate::json::{JsonParser, JsonValue};
use crate::oracle::{self, OracleRequest};
use crate::oracle_output::{Agreement, SyntaxError, extract_errors};
use crate::report::{ReportLimits, ReportSection};

/// The command line of `cargo xtask conformance`.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    corpus_args: CorpusArgs,
    #[command(flatten)]
    request: OracleRequest,
    #[command(flatten)]
    report_limits: ReportLimits,
}

pub(crate) fn check_conformance(args: &Args) -> anyhow::Result<()> {
    let subcommand: &[&str] = match args.request {
        OracleRequest { tokens: true, .. } => &["parse", "--dump-tokens"],
        OracleRequest { no_tree: true, .. } => &["check"],
        OracleRequest { docs: true, .. } => &["parse", "--docs"],
        _ => &["parse"],
    };
    let corpora = args.corpus_args.load_corpora()?;
    let runner = CliRunner::new(subcommand, args.request.release)?;
    let mut checker = ConformanceChecker::new(args.report_limits);
    let results = corpora.iter().map(|corpus| checker.check_corpus(corpus, &runner, args.request));
    let counts_by_corpus = results.collect::<anyhow::Result<Vec<_>>>()?;
    checker.skipped_files.print_groups("Skipped");
    checker.disagreements.print_groups("Disagreements, by number of files");
    for (corpus, counts) in corpora.iter().zip(&counts_by_corpus) {
        println!("{}", corpus.root.display());
        counts.print_summary();
    }
    counts_by_corpus.iter().try_for_each(FileCounts::require_full_agreement)
}

/// The number of files with each result. A file is valid if javac accepts it.
#[derive(Debug, Default, PartialEq)]
struct FileCounts {
    skipped: usize,
    valid: usize,
    valid_same_output: usize,
    invalid: usize,
    invalid_same_verdict: usize,
    invalid_same_error: usize,
}

impl FileCounts {
    fn count_agreements(&self) -> usize {
        self.valid_same_output + self.invalid_same_error
    }

    fn count_disagreements(&self) -> usize {
        self.valid + self.invalid - self.count_agreements()
    }

    fn print_summary(&self) {
        let Self { skipped, valid, valid_same_output, invalid, invalid_same_verdict, invalid_same_error } = self;
        println!("  {} agree, {} disagree, {skipped} skipped", self.count_agreements(), self.count_disagreements());
        println!("  {valid} valid: {valid_same_output} agree");
        println!("  {invalid} invalid: {invalid_same_verdict} same verdict, {invalid_same_error} same first error");
    }

    fn require_full_agreement(&self) -> anyhow::Result<()> {
        ensure!(self.count_disagreements() == 0, "jfront disagrees with javac");
        ensure!(self.count_agreements() > 0, "no file was compared");
        Ok(())
    }
}

struct ConformanceChecker {
    json_parser: JsonParser,
    disagreements: ReportSection,
    skipped_files: ReportSection,
}

impl ConformanceChecker {
    fn new(limits: ReportLimits) -> Self {
        Self {
            json_parser: JsonParser::default(),
            disagreements: ReportSection::new(limits),
            skipped_files: ReportSection::new(ReportLimits { max_examples: 0, ..limits }),
        }
    }

    fn check_corpus(
        &mut self,
        corpus: &Corpus,
        runner: &CliRunner,
        request: OracleRequest,
    ) -> anyhow::Result<FileCounts> {
        let mut oracle_lines = oracle::open_cached_output(corpus, request)?.split(b'\n');
        let mut counts = FileCounts::default();
        runner.process_files(&corpus.files, |index, jfront_output| {
            let oracle_line = oracle_lines.next().context("the oracle's cached output is truncated")??;
            self.check_file(&corpus.files[index], oracle_line, jfront_output, &mut counts)
        })?;
        Ok(counts)
    }

    fn check_file(
        &mut self,
        file: &str,
        mut oracle_line: Vec<u8>,
        mut jfront_output: CliOutput,
        counts: &mut FileCounts,
    ) -> anyhow::Result<()> {
        let oracle_document = self.json_parser.parse_line(&mut oracle_line);
        let oracle_document = oracle_document.with_context(|| format!("cannot parse the oracle's line for {file}"))?;
        let expected = oracle_document.get_root();
        ensure!(expected.get_str("file") == Some(file), "the oracle's next line is not for {file}");
        if let Some(reason) = expected.get_str("skipped") {
            counts.skipped += 1;
            self.skipped_files.add_finding(reason.to_owned(), file, String::new);
            return Ok(());
        }
        let javac_errors = extract_errors(expected);
        *if javac_errors.is_empty() { &mut counts.valid } else { &mut counts.invalid } += 1;
        let jfront_document = self.disagreements.parse_or_report(file, &mut jfront_output, &mut self.json_parser);
        let Some(actual) = jfront_document.as_ref().map(|document| document.get_root()) else { return Ok(()) };
        // With `--tokens` the oracle prints no diagnostics, and tokens are compared even if the file does not parse.
        let agreement = match expected.get_field("diagnostics") {
            Some(_) => self.compare_errors(file, &javac_errors, &extract_errors(actual)),
            None => Agreement::BothAccept,
        };
        match agreement {
            Agreement::BothAccept => {
                counts.valid_same_output += usize::from(self.compare_contents(file, expected, actual));
            }
            Agreement::DifferentVerdict => {}
            Agreement::SameFirstError | Agreement::DifferentPosition | Agreement::DifferentCode => {
                counts.invalid_same_verdict += 1;
                counts.invalid_same_error += usize::from(agreement == Agreement::SameFirstError);
            }
        }
        Ok(())
    }

    /// Compares the first errors, and records a disagreement if they differ.
    fn compare_errors(&mut self, file: &str, javac_errors: &[SyntaxError], jfront_errors: &[SyntaxError]) -> Agreement {
        let agreement = Agreement::from_errors(javac_errors, jfront_errors);
        if let Some(heading) = agreement.format_heading(javac_errors, jfront_errors) {
            self.disagreements.add_finding(heading, file, || {
                let text = SourceText::from_file(file);
                let line_number = javac_errors.iter().chain(jfront_errors).find_map(|error| error.line).unwrap_or(1);
                let javac_error = text.format_error("javac", javac_errors.first());
                let jfront_error = text.format_error("jfront", jfront_errors.first());
                format!("{file}:{line_number}\n{javac_error}\n{jfront_error}")
            });
        }
        agreement
    }

    /// Records each difference in the `tree` and `tokens` fields that `expected` has. Returns `true` if there is none.
    fn compare_contents(&mut self, file: &str, expected: JsonValue<'_>, actual: JsonValue<'_>) -> bool {
        let mut is_equal = true;
        for key in ["tree", "tokens"] {
            compare::compare_field(key, expected, actual, |difference| {
                is_equal = false;
                self.disagreements.add_finding(difference.format_heading(), file, || {
                    let (text, offset) = (SourceText::from_file(file), difference.find_source_offset());
                    let (path, values) = (difference.format_path(), difference.format_values());
                    let (line_number, excerpt) = (text.find_line_number(offset), text.format_excerpt(offset));
                    format!("{file}:{line_number}\n{path}\n{values}\n{excerpt}")
                });
            });
        }
        is_equal
    }
}

#[cfg(test)]
mod tests {
    use std::process::ExitStatus;

    use super::*;
    use crate::cli_runner::{CliFailure, FailureKind};

    const TREE_FIELDS: &str = r#""diagnostics":[],"tree":{"kind":"A"}"#;
    const ERROR_FIELDS: &str = r#""diagnostics":[{"severity":"error","code":"expected","pos":1,"line":1}]"#;

    /// Checks one file for which the parsers print the given JSON fields. `None` simulates a crash of jfront.
    fn check_fields(javac_fields: &str, jfront_fields: Option<&str>) -> FileCounts {
        let format_line = |fields: &str| format!(r#"{{"file":"A.java",{fields}}}"#).into_bytes();
        let crash = CliFailure { kind: FailureKind::Crash, status: ExitStatus::default(), stderr: String::new() };
        let jfront_output = jfront_fields.map(format_line).ok_or(crash);
        let mut checker = ConformanceChecker::new(ReportLimits { max_examples: 1, max_groups: 1 });
        let mut counts = FileCounts::default();
        checker.check_file("A.java", format_line(javac_fields), jfront_output, &mut counts).unwrap();
        assert_eq!(checker.disagreements.count_groups(), counts.count_disagreements(), "each disagreement is reported");
        counts
    }

    #[test]
    fn equal_outputs_pass() {
        for fields in [TREE_FIELDS, ERROR_FIELDS, r#""tokens":[{"kind":"semi"}]"#] {
            assert!(check_fields(fields, Some(fields)).require_full_agreement().is_ok());
        }
    }

    #[test]
    fn each_kind_of_disagreement_fails() {
        let cases = [
            (TREE_FIELDS, Some(ERROR_FIELDS)),
            (ERROR_FIELDS, Some(TREE_FIELDS)),
            (TREE_FIELDS, Some(r#""diagnostics":[],"tree":{"kind":"B"}"#)),
            (TREE_FIELDS, Some(r#""diagnostics":[]"#)),
            (TREE_FIELDS, Some("not JSON")),
            (TREE_FIELDS, None),
            (r#""tokens":[{"kind":"semi"}]"#, Some(r#""tokens":[]"#)),
        ];
        for (javac_fields, jfront_fields) in cases {
            let counts = check_fields(javac_fields, jfront_fields);
            assert_eq!(counts.count_disagreements(), 1, "{javac_fields} and {jfront_fields:?}");
            assert!(counts.require_full_agreement().is_err(), "{javac_fields} and {jfront_fields:?}");
        }
    }

    #[test]
    fn verdict_and_first_error_are_counted_separately() {
        let counts = check_fields(ERROR_FIELDS, Some(&ERROR_FIELDS.replace(r#""pos":1"#, r#""pos":2"#)));
        assert_eq!(counts, FileCounts { invalid: 1, invalid_same_verdict: 1, ..FileCounts::default() });
        assert!(counts.require_full_agreement().is_err());
    }

    #[test]
    fn corpus_with_only_skipped_files_fails() {
        assert!(check_fields(r#""skipped":"not UTF-8""#, Some(TREE_FIELDS)).require_full_agreement().is_err());
    }
}
