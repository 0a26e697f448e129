//! Generates the mutants for a seed and runs javac on them. The suite is cached, so a second run executes only jfront.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use fastrand::Rng;
use jfront_mutator::{Mutation, MutationKind, Mutator};

use super::suite::{DoubleMutant, InjectedError, Mutant, Suite};
use crate::cache;
use crate::corpus::Corpus;
use crate::excerpt::SourceText;
use crate::json::{JsonParser, JsonValue};
use crate::oracle::{self, OracleRequest, Release};
use crate::oracle_output::{Member, extract_errors, extract_members, extract_span};

/// Larger files are not mutated. They are few and mostly generated tables, but would dominate the run time.
const MAX_FILE_LEN: u64 = 200_000;

/// The number of extra files in each batch. Some files are invalid, and another batch would start another JVM.
const EXTRA_FILES_PER_BATCH: usize = 100;

/// The source code that determines the contents of a suite. It is part of the cache key.
const GENERATOR_SOURCES: [&str; 5] = [
    include_str!("generator.rs"),
    include_str!("suite.rs"),
    include_str!("../oracle_output.rs"),
    include_str!("../../mutator/src/lib.rs"),
    include_str!("../../mutator/src/mutation.rs"),
];

/// The options that, together with the corpora, determine the mutants.
#[derive(Clone, Copy, Hash, clap::Args)]
pub(super) struct SuiteOptions {
    /// The random seed. The same seed and files give the same mutants
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The number of mutants with one mutation
    #[arg(long = "count", value_name = "N", default_value_t = 2000)]
    mutant_count: usize,
    #[command(flatten)]
    pub(super) release: Release,
}

pub(super) fn load_or_generate_suite(corpora: &[Corpus], options: SuiteOptions) -> anyhow::Result<Suite> {
    let corpus_fingerprints: Vec<_> = corpora.iter().map(|corpus| &corpus.fingerprint).collect();
    let key = cache::compute_key((corpus_fingerprints, options, GENERATOR_SOURCES, oracle::compute_fingerprint()?));
    let directory = cache::create_directory("mutants")?.join(key);
    // The manifest is written last, so it exists only for a complete suite. It contains absolute paths, so it is
    // stale if the checkout has moved.
    let manifest_path = directory.join("suite.json");
    let cached_suite = fs::read(&manifest_path).ok().and_then(|json| serde_json::from_slice::<Suite>(&json).ok());
    if let Some(suite) = cached_suite.filter(|suite| suite.directory == directory) {
        return Ok(suite);
    }
    eprintln!("generating {} mutants and running javac on them", options.mutant_count);
    let generator = SuiteGenerator {
        suite: Suite { directory, mutants: Vec::new(), double_mutants: Vec::new() },
        mutant_count: options.mutant_count,
        request: OracleRequest { release: options.release, members: true, tokens: false, docs: false, no_tree: false },
        rng: Rng::with_seed(options.seed),
        combinable_pairs: Vec::new(),
    };
    let suite = generator.generate_suite(corpora)?;
    fs::write(manifest_path, serde_json::to_vec(&suite)?)?;
    Ok(suite)
}

struct SuiteGenerator {
    suite: Suite,
    mutant_count: usize,
    request: OracleRequest,
    rng: Rng,
    /// Pairs of indices into `suite.mutants` whose mutations are in different members of the same file.
    combinable_pairs: Vec<[usize; 2]>,
}

impl SuiteGenerator {
    fn generate_suite(mut self, corpora: &[Corpus]) -> anyhow::Result<Suite> {
        self.add_mutants(corpora)?;
        let parsed_files = self.record_javac_results()?;
        self.add_double_mutants()?;
        // This must be last, because it invalidates the indices in `combinable_pairs`.
        self.suite.mutants.retain(|mutant| parsed_files.contains(&mutant.file));
        Ok(self.suite)
    }

    /// Adds two mutants of each valid file, in random order, until there are `mutant_count` mutants.
    fn add_mutants(&mut self, corpora: &[Corpus]) -> anyhow::Result<()> {
        let is_small = |file: &&String| fs::metadata(file).is_ok_and(|metadata| metadata.len() <= MAX_FILE_LEN);
        let mut files: Vec<_> = corpora.iter().flat_map(|corpus| &corpus.files).filter(is_small).cloned().collect();
        self.rng.shuffle(&mut files);
        let (mut parser, mut sampled_count) = (JsonParser::default(), 0);
        while self.suite.mutants.len() < self.mutant_count {
            ensure!(sampled_count < files.len() || !self.suite.mutants.is_empty(), "there is no valid file to mutate");
            let batch_size = (self.mutant_count - self.suite.mutants.len()) / 2 + EXTRA_FILES_PER_BATCH;
            let batch: Vec<_> = files.iter().cycle().skip(sampled_count).take(batch_size).cloned().collect();
            sampled_count += batch.len();
            oracle::run_oracle(&batch, OracleRequest { tokens: true, ..self.request }, |index, mut line| {
                self.add_mutant_pair(&batch[index], parser.parse_line(&mut line)?.get_root())
            })?;
        }
        Ok(())
    }

    /// Adds up to two mutants of `original_file`, unless `javac_output` has an error or no tokens.
    fn add_mutant_pair(&mut self, original_file: &str, javac_output: JsonValue<'_>) -> anyhow::Result<()> {
        let tokens: Vec<_> = javac_output.iter_array("tokens").filter_map(extract_span).collect();
        if tokens.is_empty() || !extract_errors(javac_output).is_empty() {
            return Ok(());
        }
        let (text, members) = (fs::read_to_string(original_file)?, extract_members(javac_output));
        let mutator = Mutator::new(&text, tokens);
        let mut mutations = [(); 2].map(|()| mutator.generate_mutation(&mut self.rng).expect("`tokens` is not empty"));
        mutations.sort_by_key(|mutation| mutation.range.start);
        let first_index = self.suite.mutants.len();
        for mutation in mutations.iter().take(self.mutant_count - first_index) {
            let id = self.suite.mutants.len().to_string();
            let unaffected_members = members
                .iter()
                .filter(|member| !mutation.affects_span(&member.span))
                .map(|member| Member { span: mutation.map_span(&member.span), ..member.clone() });
            self.suite.mutants.push(Mutant {
                file: self.write_mutant(&id, original_file, &mutation.apply_to(&text))?,
                original_file: original_file.to_owned(),
                mutation: mutation.clone(),
                unaffected_members: unaffected_members.collect(),
                javac_errors: Vec::new(),
                javac_missing_count: 0,
            });
        }
        if first_index + 2 <= self.mutant_count && are_in_different_members(&mutations, &members) {
            self.combinable_pairs.push([first_index, first_index + 1]);
        }
        Ok(())
    }

    /// Stores javac's results in each mutant, and returns the files that javac parsed without crashing.
    fn record_javac_results(&mut self) -> anyhow::Result<HashSet<String>> {
        let mut parsed_files = HashSet::new();
        run_javac(&self.suite.list_mutant_files(), self.request, |index, output| {
            let mutant = &mut self.suite.mutants[index];
            mutant.javac_errors = extract_errors(output);
            mutant.javac_missing_count = mutant.find_missing_members(output).len();
            parsed_files.insert(mutant.file.clone());
        })?;
        Ok(parsed_files)
    }

    fn add_double_mutants(&mut self) -> anyhow::Result<()> {
        for &indices in &self.combinable_pairs {
            let double_mutant = self.combine_mutants(indices)?;
            self.suite.double_mutants.extend(double_mutant);
        }
        run_javac(&self.suite.list_double_mutant_files(), self.request, |index, output| {
            self.suite.double_mutants[index].javac_errors = extract_errors(output);
        })
    }

    /// Writes the file with the mutations of both mutants at `indices`. Returns `None` unless javac rejects both.
    fn combine_mutants(&self, indices: [usize; 2]) -> anyhow::Result<Option<DoubleMutant>> {
        let [first, second] = indices.map(|index| &self.suite.mutants[index]);
        let error_offsets = [first, second].map(|mutant| mutant.javac_errors.first()?.offset);
        let [Some(first_error_offset), Some(second_error_offset)] = error_offsets else { return Ok(None) };
        let second_mutation = second.mutation.rebase_onto(&first.mutation);
        let text = second_mutation.apply_to(&fs::read_to_string(&first.file)?);
        let file = self.write_mutant(&format!("{}+{}", indices[0], indices[1]), &first.original_file, &text)?;
        let text = SourceText::from_file(&file);
        let make_injected_error = |mutation: &Mutation, error_offset| InjectedError {
            mutation: mutation.clone(),
            accepted_lines: [mutation.range.start, error_offset].map(|offset| text.find_line_number(offset)),
        };
        let injected_errors = [
            make_injected_error(&first.mutation, second_mutation.map_offset(first_error_offset)),
            make_injected_error(&second_mutation, first.mutation.map_offset(second_error_offset)),
        ];
        Ok(Some(DoubleMutant { file, injected_errors, javac_errors: Vec::new() }))
    }

    /// Writes `text` to the subdirectory `id`, and returns the path. The file keeps the name of `original_file`, on
    /// which the parsing of implicit classes and modules depends.
    fn write_mutant(&self, id: &str, original_file: &str, text: &str) -> anyhow::Result<String> {
        let directory = self.suite.directory.join(id);
        fs::create_dir_all(&directory)?;
        let file_name = Path::new(original_file).file_name();
        let path = directory.join(file_name.with_context(|| format!("path {original_file} has no file name"))?);
        fs::write(&path, text)?;
        Ok(path.to_str().with_context(|| format!("path {path:?} is not UTF-8"))?.to_owned())
    }
}

/// Calls `on_output` with the index of each of `files` and the oracle's JSON for it. A file on which javac crashes is
/// logged and skipped, because its lack of diagnostics does not mean that it is valid.
fn run_javac(
    files: &[String],
    request: OracleRequest,
    mut on_output: impl FnMut(usize, JsonValue<'_>),
) -> anyhow::Result<()> {
    let mut parser = JsonParser::default();
    oracle::run_oracle(files, request, |index, mut line| {
        let document = parser.parse_line(&mut line)?;
        match document.get_root().get_str("skipped") {
            Some(exception) => eprintln!("javac crashed on {}: {exception}", files[index]),
            None => on_output(index, document.get_root()),
        }
        Ok(())
    })
}

/// Whether the innermost `members` that the two sorted `mutations` affect are disjoint. A truncation has no single
/// innermost member, so it never qualifies.
fn are_in_different_members(mutations: &[Mutation; 2], members: &[Member]) -> bool {
    let innermost_spans = mutations.each_ref().map(|mutation| {
        let affected_spans = members.iter().map(|member| &member.span).filter(|span| mutation.affects_span(span));
        affected_spans.min_by_key(|span| span.len()).filter(|_| mutation.kind != MutationKind::Truncate)
    });
    matches!(innermost_spans, [Some(first), Some(second)] if first.end <= second.start)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn make_deletion(offset: usize) -> Mutation {
        Mutation::new(MutationKind::Delete, offset..offset + 1, ";", " ")
    }

    #[test]
    fn only_disjoint_members_count_as_different() {
        let members = [0..100, 10..20, 30..40].map(|span| Member { kind: String::new(), name: String::new(), span });
        let truncation = Mutation::new(MutationKind::Truncate, 35..100, "", "");
        assert!(are_in_different_members(&[make_deletion(15), make_deletion(35)], &members));
        assert!(!are_in_different_members(&[make_deletion(15), make_deletion(16)], &members));
        assert!(!are_in_different_members(&[make_deletion(5), make_deletion(35)], &members));
        assert!(!are_in_different_members(&[make_deletion(15), truncation], &members));
    }
}
