//! Adds overlays to the options that tell javac where to search for source files.

use std::env;
use std::path::{Path, PathBuf};

use super::arguments::JavacArguments;
use super::desugared_sources::DesugaredSources;
use super::search::{SearchEntry, find_all_sources, find_referenced_sources};
use crate::error::BuildError;
use crate::platform::PATH_SEPARATOR;

const CLASS_PATH_OPTION: &[&str] = &["--class-path", "-classpath", "-cp"];
const SOURCE_PATH_OPTION: &[&str] = &["--source-path", "-sourcepath"];

/// Which files an overlay contains.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OverlayKind {
    /// Only desugared copies. It precedes its root on the path, because javac loads the first match.
    Sparse,
    /// All sources. It replaces its root, because `--module` compiles every file on the path.
    Complete,
}

/// One entry of a search path. `src/*/java` has the root `src` and the pattern `/*/java`.
struct PathEntry<'a> {
    root: &'a str,
    module_pattern: &'a str,
}

/// The class path that the JDK's tools use if no option sets one.
pub(crate) fn get_default_class_path() -> String {
    env::var("CLASSPATH").unwrap_or_else(|_| ".".to_owned())
}

/// Desugars the files on the search paths in `arguments`, and adds their overlays to those paths.
pub(super) fn add_overlays(
    arguments: &mut JavacArguments,
    sources: &mut DesugaredSources<'_>,
) -> Result<(), BuildError> {
    let module_source_paths = arguments.find_values(&["--module-source-path"]);
    let source_path = arguments.find_value(SOURCE_PATH_OPTION);
    let searches_class_path = source_path.is_none() && module_source_paths.is_empty();
    let module_paths = module_source_paths.into_iter().chain(arguments.find_values(&["--patch-module"]));
    let locations: Vec<_> =
        module_paths.map(|location| arguments.skip_module_name(location)).chain(source_path).collect();
    let compiles_modules = arguments.find_value(&["--module", "-m"]).is_some();
    let kind = if compiles_modules { OverlayKind::Complete } else { OverlayKind::Sparse };
    for location in locations {
        let entries: Vec<_> = arguments.get_text(location).split(PATH_SEPARATOR).map(parse_module_entry).collect();
        if let Some(new_path) = create_overlays(&entries, &find_all_sources(&get_roots(&entries)), kind, sources)? {
            arguments.set_text(location, &new_path);
        }
    }
    if searches_class_path { add_class_path_overlays(arguments, sources) } else { Ok(()) }
}

fn add_class_path_overlays(
    arguments: &mut JavacArguments,
    sources: &mut DesugaredSources<'_>,
) -> Result<(), BuildError> {
    let location = arguments.find_value(CLASS_PATH_OPTION);
    let class_path = location.map_or_else(get_default_class_path, |location| arguments.get_text(location).to_owned());
    let entries: Vec<_> = class_path.split(PATH_SEPARATOR).map(parse_class_path_entry).collect();
    let files = find_referenced_sources(&get_roots(&entries), &arguments.get_source_paths(), sources.get_encoding());
    match (create_overlays(&entries, &files, OverlayKind::Sparse, sources)?, location) {
        (Some(new_path), Some(location)) => arguments.set_text(location, &new_path),
        (Some(new_path), None) => arguments.prepend_option(CLASS_PATH_OPTION[0], &new_path),
        (None, _) => {}
    }
    Ok(())
}

fn parse_module_entry(text: &str) -> PathEntry<'_> {
    let (root, module_pattern) = text.split_at(text.find("/*").or(text.find(r"\*")).unwrap_or(text.len()));
    PathEntry { root, module_pattern }
}

fn parse_class_path_entry(text: &str) -> PathEntry<'_> {
    PathEntry { root: if text.is_empty() { "." } else { text }, module_pattern: "" }
}

fn get_roots<'a>(entries: &[PathEntry<'a>]) -> Vec<&'a Path> {
    entries.iter().map(|entry| Path::new(entry.root)).collect()
}

/// Desugars `files`, which are below `entries`. Returns the search path with overlays, or `None` if none is needed.
fn create_overlays(
    entries: &[PathEntry<'_>],
    files: &[SearchEntry],
    kind: OverlayKind,
    sources: &mut DesugaredSources<'_>,
) -> Result<Option<String>, BuildError> {
    let mut overlays: Vec<Option<PathBuf>> = vec![None; entries.len()];
    let roots = get_roots(entries);
    for file in files {
        if let Some(overlay) = sources.add_unlisted(roots[file.root_index], &file.path)? {
            overlays[file.root_index] = Some(overlay);
        }
    }
    for file in files.iter().filter(|file| kind == OverlayKind::Complete && overlays[file.root_index].is_some()) {
        sources.add_verbatim(roots[file.root_index], &file.path)?;
    }
    let new_entries =
        entries.iter().zip(&overlays).map(|(PathEntry { root, module_pattern }, overlay)| match overlay {
            Some(overlay) if kind == OverlayKind::Complete => format!("{}{module_pattern}", overlay.display()),
            Some(overlay) => format!("{}{module_pattern}{PATH_SEPARATOR}{root}{module_pattern}", overlay.display()),
            None => format!("{root}{module_pattern}"),
        });
    Ok(overlays.iter().any(Option::is_some).then(|| new_entries.collect::<Vec<_>>().join(PATH_SEPARATOR)))
}
