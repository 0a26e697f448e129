//! Snapshots of the fixtures in `test-data`. `cargo xtask conformance` compares the same files with javac.

use std::fs;
use std::path::{Path, PathBuf};

use expect_test::expect_file;
use jfront::tree::Node;
use jfront::{ParseOptions, Parsed, Release, Source};

use crate::{collect_codes, dump_tree, invariants, render_diagnostics};

const TEST_DATA_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../test-data");

/// A fixture longer than this many bytes tests size, so its snapshot has only the node count.
const MAX_DUMPED_LEN: usize = 2_000;

#[test]
fn accepts_valid_files() {
    let files = parse_directory("parser/ok", Release::LATEST);
    files.iter().for_each(|parsed| assert!(!parsed.has_errors(), "{}", render_diagnostics(parsed)));
    expect_file!["snapshots/ok.txt"].assert_eq(&format_snapshot(&files));
}

#[test]
fn rejects_invalid_files() {
    let files = parse_directory("parser/err", Release::LATEST);
    for parsed in &files {
        assert!(parsed.has_errors(), "{:?} has no errors", parsed.source().name());
        check_first_error(parsed);
    }
    expect_file!["snapshots/err.txt"].assert_eq(&format_snapshot(&files));
}

#[test]
fn applies_rules_of_older_releases() {
    let releases = (Release::OLDEST.number()..Release::LATEST.number()).filter_map(Release::new);
    let directories = releases.map(|release| (format!("parser/release-{release}"), release));
    let files: Vec<_> = directories
        .filter(|(directory, _)| Path::new(TEST_DATA_DIRECTORY).join(directory).exists())
        .flat_map(|(directory, release)| parse_directory(&directory, release))
        .collect();
    files.iter().for_each(check_first_error);
    expect_file!["snapshots/releases.txt"].assert_eq(&format_snapshot(&files));
}

#[test]
fn parses_edge_cases() {
    expect_file!["snapshots/cases.txt"].assert_eq(&format_snapshot(&parse_directory("cases", Release::LATEST)));
}

/// Asserts that the first error of a fixture named `key__case` has the code `key`, and that other fixtures have none.
fn check_first_error(parsed: &Parsed) {
    let path = parsed.source().name().unwrap();
    let expected_code = path.split('/').find_map(|part| part.split_once("__")).map(|(key, _)| key.replace('_', "."));
    assert_eq!(collect_codes(parsed).first().copied(), expected_code.as_deref(), "{path}");
}

fn parse_directory(directory: &str, release: Release) -> Vec<Parsed> {
    let options = ParseOptions::default().with_release(release);
    read_sources(directory).iter().map(|source| options.parse(source)).inspect(invariants::check_invariants).collect()
}

/// The diagnostics of each file and, if it is valid, its tree.
fn format_snapshot(files: &[Parsed]) -> String {
    let format_tree = |parsed: &Parsed| match parsed.source() {
        _ if parsed.has_errors() => String::new(),
        source if source.text().len() <= MAX_DUMPED_LEN => dump_tree(parsed),
        source => format!("{}: {} nodes\n", source.name().unwrap(), parsed.root().descendants::<Node>().count()),
    };
    files.iter().map(|parsed| render_diagnostics(parsed) + &format_tree(parsed)).collect()
}

/// Reads the files under `directory` in `test-data`, sorted by path, with `/` in their names on every platform.
pub(crate) fn read_sources(directory: &str) -> Vec<Source> {
    let entries = fs::read_dir(Path::new(TEST_DATA_DIRECTORY).join(directory)).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let read_entry = |path: PathBuf| {
        let name = format!("{directory}/{}", path.file_name().unwrap().display());
        if path.is_dir() {
            return read_sources(&name);
        }
        vec![Source::named(name, String::from_utf8_lossy(&fs::read(path).unwrap()))]
    };
    paths.into_iter().flat_map(read_entry).collect()
}
