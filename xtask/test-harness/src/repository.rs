//! Reads the repository's documentation and fixtures. Every path parameter is relative to the repository root.

use std::fs;
use std::path::{Path, PathBuf};

/// Resolves `path` against the repository root.
pub fn get_repository_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Reads the UTF-8 file at `path`.
pub fn read_repository_file(path: &str) -> String {
    fs::read_to_string(get_repository_path(path)).unwrap_or_else(|error| panic!("cannot read {path}: {error}"))
}

/// Returns the contents of each fenced code block of `language` in the Markdown file at `page_path`.
///
/// # Panics
/// If there is no such block, since a test that iterates over the result would then check nothing.
pub fn extract_code_blocks(page_path: &str, language: &str) -> Vec<String> {
    let blocks: Vec<_> = read_repository_file(page_path)
        .split(&format!("```{language}\n"))
        .skip(1)
        .map(|remainder| remainder.split("```").next().unwrap().to_owned())
        .collect();
    assert!(!blocks.is_empty(), "{page_path} has no `{language}` code block");
    blocks
}

/// Asserts that `expected` is non-empty and occurs, without its trailing whitespace, in the file at `page_path`.
#[track_caller]
pub fn assert_page_contains(page_path: &str, expected: &str) {
    assert!(!expected.is_empty(), "the text to find in {page_path} is empty");
    assert!(read_repository_file(page_path).contains(expected.trim_end()), "{page_path} does not contain:\n{expected}");
}
