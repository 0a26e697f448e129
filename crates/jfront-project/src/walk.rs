//! Finds files by extension in a directory tree.

use std::path::{Path, PathBuf};

use ignore::{DirEntry, WalkBuilder};

use crate::error::ReadError;

/// A search for the files with one file name extension. Each directory is listed in the byte order of its names.
#[derive(Clone, Copy, Debug)]
pub struct DirectoryWalk {
    suffix: &'static str,
    skips_hidden: bool,
    skips_git_ignored: bool,
}

impl DirectoryWalk {
    /// Finds all files whose names end in `suffix`, such as `.java`.
    pub const fn new(suffix: &'static str) -> Self {
        Self { suffix, skips_hidden: false, skips_git_ignored: false }
    }

    /// Skips the files and directories whose names start with a dot.
    pub const fn skip_hidden(self) -> Self {
        Self { skips_hidden: true, ..self }
    }

    /// Skips the files and directories that a `.gitignore` excludes.
    pub const fn skip_git_ignored(self) -> Self {
        Self { skips_git_ignored: true, ..self }
    }

    /// The matching files below `root`, depth first. Symbolic links to directories are not followed.
    pub fn find_files(self, root: &Path) -> impl Iterator<Item = Result<PathBuf, ReadError>> + Send + use<> {
        self.walk_directory(root, None, move |entry| self.is_matching_file(entry))
    }

    /// The matching files and the subdirectories that are directly in `directory`, including symbolic links to either.
    pub fn list_children(self, directory: &Path) -> impl Iterator<Item = Result<PathBuf, ReadError>> + Send + use<> {
        self.walk_directory(directory, Some(1), move |entry| self.is_matching_file(entry) || entry.path().is_dir())
    }

    fn walk_directory<F: Fn(&DirEntry) -> bool + Send>(
        self,
        root: &Path,
        max_depth: Option<usize>,
        is_selected: F,
    ) -> impl Iterator<Item = Result<PathBuf, ReadError>> + Send + use<F> {
        // In a repository, the `.gitignore` files up to its root apply. Elsewhere only those below `root` do.
        let uses_parent_rules = self.skips_git_ignored && is_in_git_repository(root);
        let entries = WalkBuilder::new(root)
            .standard_filters(false)
            .max_depth(max_depth)
            .hidden(self.skips_hidden)
            .git_ignore(self.skips_git_ignored)
            .require_git(uses_parent_rules)
            .parents(uses_parent_rules)
            // Sibling paths differ only in the file name, so comparing whole paths saves extracting it.
            .sort_by_file_path(|a, b| a.as_os_str().cmp(b.as_os_str()))
            .build();
        let root = root.to_owned();
        entries.filter_map(move |entry| match entry {
            Ok(entry) => (entry.depth() > 0 && is_selected(&entry)).then(|| Ok(entry.into_path())),
            Err(error) => convert_error(&error, &root).map(Err),
        })
    }

    fn is_matching_file(self, entry: &DirEntry) -> bool {
        // A dangling link matches, so that reading it reports it. A pipe or a device does not: reading may block.
        let is_link_to_file = || entry.path().metadata().map_or(true, |target| target.is_file());
        entry.path().as_os_str().as_encoded_bytes().ends_with(self.suffix.as_bytes())
            && entry.file_type().is_some_and(|kind| kind.is_file() || kind.is_symlink() && is_link_to_file())
    }
}

fn is_in_git_repository(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| path.ancestors().any(|directory| directory.join(".git").exists()))
}

/// Returns `None` for an invalid `.gitignore` pattern, which git also skips.
fn convert_error(error: &ignore::Error, root: &Path) -> Option<ReadError> {
    let path = if let ignore::Error::WithPath { path, .. } = error { path } else { root };
    Some(ReadError::from_io(path, error.io_error()?.kind().into()))
}
