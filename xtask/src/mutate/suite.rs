//! The mutants of a run and javac's results for them, as stored in the cache.

use std::collections::HashSet;
use std::path::PathBuf;

use jfront_mutator::Mutation;
use serde::{Deserialize, Serialize};

use crate::json::JsonValue;
use crate::oracle_output::{Member, SyntaxError, extract_members};

#[derive(Deserialize, Serialize)]
pub(super) struct Suite {
    /// The directory that contains the files of all mutants.
    pub(super) directory: PathBuf,
    pub(super) mutants: Vec<Mutant>,
    pub(super) double_mutants: Vec<DoubleMutant>,
}

impl Suite {
    pub(super) fn list_mutant_files(&self) -> Vec<String> {
        self.mutants.iter().map(|mutant| mutant.file.clone()).collect()
    }

    pub(super) fn list_double_mutant_files(&self) -> Vec<String> {
        self.double_mutants.iter().map(|mutant| mutant.file.clone()).collect()
    }
}

/// A valid file after one mutation. The result can still be valid.
#[derive(Deserialize, Serialize)]
pub(super) struct Mutant {
    pub(super) file: String,
    pub(super) original_file: String,
    pub(super) mutation: Mutation,
    /// The members of the original that `mutation` does not affect, with their spans in the mutant.
    pub(super) unaffected_members: Vec<Member>,
    pub(super) javac_errors: Vec<SyntaxError>,
    /// The number of `unaffected_members` that are not in javac's tree.
    pub(super) javac_missing_count: usize,
}

impl Mutant {
    /// Returns the unaffected members that are not in `output`, a parser's JSON for this mutant.
    pub(super) fn find_missing_members(&self, output: JsonValue<'_>) -> Vec<&Member> {
        let parsed_members: HashSet<_> = extract_members(output).into_iter().collect();
        self.unaffected_members.iter().filter(|member| !parsed_members.contains(member)).collect()
    }
}

/// A file with two mutations in different members, each of which causes an error independently.
#[derive(Deserialize, Serialize)]
pub(super) struct DoubleMutant {
    pub(super) file: String,
    pub(super) injected_errors: [InjectedError; 2],
    pub(super) javac_errors: Vec<SyntaxError>,
}

/// One of the two errors in a [`DoubleMutant`].
#[derive(Deserialize, Serialize)]
pub(super) struct InjectedError {
    /// The mutation, with its offsets in the double mutant.
    pub(super) mutation: Mutation,
    /// The line of the mutation, and the line of javac's first error when it is the only mutation.
    pub(super) accepted_lines: [usize; 2],
}

impl DoubleMutant {
    /// Whether each injected error has a distinct element of `errors` on one of its `accepted_lines`.
    pub(super) fn are_both_errors_reported(&self, errors: &[SyntaxError]) -> bool {
        let [first_matches, second_matches] = self.injected_errors.each_ref().map(|injected| {
            let is_match =
                |&index: &usize| errors[index].line.is_some_and(|line| injected.accepted_lines.contains(&line));
            (0..errors.len()).filter(is_match).collect::<Vec<_>>()
        });
        first_matches.iter().any(|first_index| second_matches.iter().any(|second_index| first_index != second_index))
    }
}

#[cfg(test)]
mod tests {
    use jfront_mutator::MutationKind;

    use super::*;

    #[test]
    fn each_injected_error_requires_a_distinct_diagnostic() {
        let mutation = Mutation::new(MutationKind::Delete, 0..1, ";", " ");
        let injected_errors =
            [[3, 9], [7, 9]].map(|accepted_lines| InjectedError { mutation: mutation.clone(), accepted_lines });
        let mutant = DoubleMutant { file: String::new(), injected_errors, javac_errors: Vec::new() };
        let are_both_reported = |lines: &[usize]| {
            let make_error = |&line| SyntaxError { code: String::new(), offset: None, line: Some(line) };
            mutant.are_both_errors_reported(&lines.iter().map(make_error).collect::<Vec<_>>())
        };
        for lines in [[3, 7], [3, 9], [9, 9]] {
            assert!(are_both_reported(&lines), "{lines:?}");
        }
        for lines in [&[9][..], &[3, 3], &[3, 8], &[]] {
            assert!(!are_both_reported(lines), "{lines:?}");
        }
    }
}
