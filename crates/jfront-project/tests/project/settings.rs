//! Which `jfront.toml` and which overrides apply to a file.

use std::assert_matches;
use std::num::NonZeroUsize;

use jfront_project::{Project, ReadError};

use crate::{create_builder, create_directory, get_first_codes};

const RECORD: &[u8] = b"record R() {}";
const RETRIAL: &[u8] = b"class A { void f() { retrial (c) (3) { g(); } } }";
const UNLESS: &[u8] = b"class A { void f() { unless (c) { g(); } } }";
const TOO_NEW: &str = "feature.not.supported.in.source.plural";

#[test]
fn retrial_and_configured_extensions_are_enabled_by_default() {
    let config = b"extensions = ['unless']";
    let directory = create_directory(&[("jfront.toml", config), ("src/A.java", RETRIAL), ("src/B.java", UNLESS)]);
    assert_eq!(get_first_codes(&Project::open(directory.path().join("src")).unwrap()), ["ok", "ok"]);
    let builder = create_builder(&directory).without_default_extensions();
    assert_eq!(get_first_codes(&builder.clone().build().unwrap()), ["expected", "expected"]);
    assert_eq!(get_first_codes(&builder.with_extension("unless").build().unwrap()), ["expected", "ok"]);
}

#[test]
fn an_extension_that_is_named_twice_is_loaded_once() {
    let jext = b"statement twice b:Block => { #b #b }";
    let directory = create_directory(&[("jfront.toml", b"extensions = ['jext']"), ("jext/twice.jext", jext)]);
    let project = create_builder(&directory).with_extension(directory.path().join("jext/../jext/twice.jext"));
    assert_eq!(project.build().unwrap().get_settings(directory.path()).unwrap().extensions.len(), 1);
}

#[test]
fn overrides_take_precedence_over_the_config() {
    let config = b"release = 11\nencoding = 'latin1'";
    let directory = create_directory(&[("jfront.toml", config), ("A.java", b"class Caf\xE9 {}"), ("R.java", RECORD)]);
    assert_eq!(get_first_codes(&create_builder(&directory).build().unwrap()), ["ok", TOO_NEW]);
    let builder = create_builder(&directory).with_release("17".parse().ok()).with_encoding("UTF-8".parse().ok());
    assert_eq!(get_first_codes(&builder.build().unwrap()), ["unmappable.character", "ok"]);
}

#[test]
fn an_invalid_config_is_reported_once_and_affects_only_its_files() {
    let files = ["a/R.java", "b/R.java", "b/p/R.java", "c/R.java"].map(|name| (name, RECORD));
    let directory = create_directory(&[&files[..], &[("b/jfront.toml", b"\nrelease = 7")]].concat());
    assert_eq!(get_first_codes(&Project::open(directory.path()).unwrap()), ["ok", "unreadable", "ok"]);
    let error = Project::open(directory.path().join("b/p")).unwrap_err();
    assert_matches!(error, ReadError::InvalidConfig { position, .. } if position.line == 2);
}

#[test]
fn each_failure_to_open_has_its_own_variant() {
    let directory = create_directory(&[("bad.jext", b"statement"), ("empty/notes.txt", b"")]);
    let load = |name| Project::builder().with_extension(directory.path().join(name)).build().unwrap_err();
    assert_matches!(load("bad.jext"), ReadError::InvalidExtension { .. });
    assert_matches!(load("missing.jext"), ReadError::ExtensionNotFound { .. });
    assert_matches!(load("empty"), ReadError::EmptyExtensionDirectory(_));
    assert_matches!(Project::open(directory.path().join("missing")), Err(ReadError::Io { .. }));
}

#[test]
fn each_file_of_a_random_tree_gets_its_nearest_config() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        let mut generate_directory =
            || (0..random.usize(..5)).map(|_| ["a/", "b/"][random.usize(..2)]).collect::<String>();
        let mut configs: Vec<_> = [String::new()].into_iter().chain((0..5).map(|_| generate_directory())).collect();
        configs.sort();
        configs.dedup();
        let sources: Vec<_> = (0..10).map(|_| (generate_directory() + "A.java", String::new())).collect();
        let config_files = configs
            .iter()
            .zip(8..)
            .map(|(name, release)| (format!("{name}jfront.toml"), format!("release = {release}")));
        let files: Vec<_> = config_files.chain(sources).collect();
        let directory =
            create_directory(&files.iter().map(|(name, text)| (&**name, text.as_bytes())).collect::<Vec<_>>());

        let thread_count = NonZeroUsize::new(random.usize(1..4)).unwrap();
        let project = create_builder(&directory).with_thread_count(thread_count).build().unwrap();
        for result in project.analyze(|file| (project.get_path(file.id()), file.options().release())) {
            let (path, release) = result.unwrap();
            let nearest = configs.iter().rposition(|name| path.starts_with(directory.path().join(name))).unwrap();
            assert_eq!(release.to_string(), (8 + nearest).to_string(), "{path:?} under {configs:?}");
        }
    }
}
