//! Finds the source files that javac may load although they are not on its command line.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use jfront_project::{DirectoryWalk, Encoding, FileContents};

/// A file or directory below the root at `root_index`.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct SearchEntry {
    pub(super) root_index: usize,
    pub(super) path: PathBuf,
}

/// Finds every Java file below `roots`.
pub(super) fn find_all_sources(roots: &[&Path]) -> Vec<SearchEntry> {
    let mut search = Search::new(roots);
    while let Some(children) = search.visit_next() {
        search.pending.extend(children);
    }
    search.files
}

/// Finds the Java files below `roots` that `listed_files` may reference, transitively: those of which every path
/// component occurs as an identifier. A class path can contain a home directory, which is too large to read in full.
pub(super) fn find_referenced_sources(roots: &[&Path], listed_files: &[&Path], encoding: Encoding) -> Vec<SearchEntry> {
    let (mut search, mut index) = (Search::new(roots), IdentifierIndex::default());
    for path in listed_files {
        index.index_identifiers(path, encoding);
    }
    let mut indexed_count = 0;
    while let Some(children) = search.visit_next() {
        search.pending.extend(children.into_iter().filter_map(|child| index.accept_or_defer(child)));
        for file in &search.files[indexed_count..] {
            search.pending.extend(index.index_identifiers(&file.path, encoding));
        }
        indexed_count = search.files.len();
    }
    search.files
}

/// A traversal in which the caller decides which children of a directory become `pending`.
struct Search {
    pending: Vec<SearchEntry>,
    files: Vec<SearchEntry>,
    /// Each symbolic link to a directory is followed only once, so that a cycle terminates.
    followed_links: HashSet<SearchEntry>,
}

impl Search {
    fn new(roots: &[&Path]) -> Self {
        let entries =
            roots.iter().enumerate().map(|(root_index, &root)| SearchEntry { root_index, path: root.to_owned() });
        Self {
            pending: entries.rev().filter(|root| root.path.is_dir()).collect(),
            files: Vec::new(),
            followed_links: HashSet::new(),
        }
    }

    /// Visits one pending entry and returns its children. Unreadable entries are skipped, and left for javac to report.
    fn visit_next(&mut self) -> Option<Vec<SearchEntry>> {
        let entry = self.pending.pop()?;
        if entry.path.is_file() {
            self.files.push(entry);
            return Some(Vec::new());
        }
        let paths = DirectoryWalk::new(".java").skip_hidden().list_children(&entry.path).flatten();
        let children = paths.map(|path| SearchEntry { root_index: entry.root_index, path });
        Some(children.filter(|child| !child.path.is_symlink() || self.follow_link(&entry.path, child)).collect())
    }

    /// Returns whether `link`, which is in the directory `parent`, should be visited.
    fn follow_link(&mut self, parent: &Path, link: &SearchEntry) -> bool {
        let canonical_path =
            parent.canonicalize().ok().zip(link.path.file_name()).map(|(parent, name)| parent.join(name));
        !link.path.is_dir()
            || canonical_path
                .is_some_and(|path| self.followed_links.insert(SearchEntry { root_index: link.root_index, path }))
    }
}

/// The ASCII identifiers in the files that were found so far.
#[derive(Default)]
struct IdentifierIndex {
    identifiers: HashSet<String>,
    /// The entries whose names have not occurred yet, by name.
    deferred: HashMap<String, Vec<SearchEntry>>,
}

impl IdentifierIndex {
    /// Returns `entry` if its name has occurred, and otherwise defers it until the name does.
    fn accept_or_defer(&mut self, entry: SearchEntry) -> Option<SearchEntry> {
        let name = entry.path.file_name()?.to_str()?.trim_suffix(".java");
        // A non-ASCII name may be written with escapes or in another normalization form.
        if !name.is_ascii() || self.identifiers.contains(name) {
            return Some(entry);
        }
        self.deferred.entry(name.to_owned()).or_default().push(entry);
        None
    }

    /// Adds the identifiers of the file at `path`, and returns the deferred entries that they name.
    fn index_identifiers(&mut self, path: &Path, encoding: Encoding) -> Vec<SearchEntry> {
        let Ok(contents) = FileContents::read_file(path, encoding) else { return Vec::new() };
        let mut accepted = Vec::new();
        for identifier in contents.source().text().split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '$') {
            if !identifier.is_empty() && !self.identifiers.contains(identifier) {
                self.identifiers.insert(identifier.to_owned());
                accepted.extend(self.deferred.remove(identifier).unwrap_or_default());
            }
        }
        accepted
    }
}
