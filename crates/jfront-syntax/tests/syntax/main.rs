//! Tests of the lossless tree and of edits, through the `jfront` crate.

mod deep_trees;
mod edits;
mod lossless_tree;
mod random_edits;

#[path = "../../../jfront-extend/tests/extend/samples.rs"]
mod samples;

use std::fs;
use std::path::Path;

use jfront::ParseOptions;

/// Returns parse options with a sample keyword for every position and trigger.
fn make_extension_options() -> ParseOptions {
    ParseOptions::default().with_keywords(samples::create_keyword_table())
}

/// Returns the text of every Java file under `test-data`, including those with syntax errors.
fn read_fixtures() -> Vec<String> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../test-data");
    let texts: Vec<_> = walkdir::WalkDir::new(directory)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "java"))
        .map(|path| String::from_utf8_lossy_owned(fs::read(path).unwrap()))
        .collect();
    assert!(texts.len() > 100, "expected more than 100 fixtures, found {}", texts.len());
    texts
}
