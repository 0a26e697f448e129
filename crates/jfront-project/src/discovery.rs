//! Expands the paths that a user names to the Java files that they contain, lazily and in a deterministic order.

use std::iter;
use std::path::{Path, PathBuf};

use crate::archive::{ArchiveEntry, is_archive, list_java_entries};
use crate::error::ReadError;
use crate::file_id::normalize_path;
use crate::walk::DirectoryWalk;

/// An input that a user names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Root {
    /// A file, a directory or an archive.
    Path(PathBuf),
    Stdin,
}

/// Where the bytes of a file are.
#[derive(Clone, Debug)]
pub(crate) enum Storage {
    Disk,
    Archive(ArchiveEntry),
    Stdin,
}

/// A file that was found below a [`Root`].
#[derive(Clone, Debug)]
pub(crate) struct Location {
    pub(crate) storage: Storage,
    /// The path as the user would write it: `src/p/A.java` or `sources.jar!/p/A.java`.
    pub(crate) path: PathBuf,
    /// The path below the root: `p/A.java`.
    pub(crate) relative_path: PathBuf,
}

/// A [`Location`] with the normalized paths that determine its id and its `jfront.toml`.
pub(crate) struct DiscoveredFile {
    pub(crate) location: Location,
    pub(crate) normalized_path: PathBuf,
    /// The normalized path of the archive, for an archive entry.
    archive_path: Option<PathBuf>,
}

type DiscoveredFiles = Box<dyn Iterator<Item = Result<DiscoveredFile, ReadError>> + Send>;

impl Root {
    /// Lists the Java files of the root. A path that is neither a directory nor an archive yields itself.
    pub(crate) fn discover_files(&self, includes_ignored: bool) -> DiscoveredFiles {
        match self {
            Self::Path(path) if path.is_dir() => discover_in_directory(path, includes_ignored),
            Self::Path(path) if is_archive(path) => discover_in_archive(path, includes_ignored),
            Self::Path(path) => Box::new(iter::once(Ok(DiscoveredFile::from_path(path)))),
            Self::Stdin => Box::new(iter::once(Ok(DiscoveredFile::from_stdin()))),
        }
    }
}

impl DiscoveredFile {
    /// The file at `path` on disk, which need not exist.
    pub(crate) fn from_path(path: &Path) -> Self {
        let relative_path = path.file_name().unwrap_or_default().into();
        let location = Location { storage: Storage::Disk, path: path.to_owned(), relative_path };
        Self { location, normalized_path: normalize_path(path), archive_path: None }
    }

    fn from_stdin() -> Self {
        let location =
            Location { storage: Storage::Stdin, path: "standard input".into(), relative_path: PathBuf::new() };
        Self { location, normalized_path: PathBuf::new(), archive_path: None }
    }

    /// The directory on disk that contains the file or its archive. Standard input has none.
    pub(crate) fn get_directory(&self) -> Option<&Path> {
        self.archive_path.as_ref().unwrap_or(&self.normalized_path).parent()
    }
}

fn discover_in_directory(root: &Path, includes_ignored: bool) -> DiscoveredFiles {
    let walk = DirectoryWalk::new(".java");
    let paths = if includes_ignored { walk } else { walk.skip_hidden().skip_git_ignored() }.find_files(root);
    let (root, normalized_root) = (root.to_owned(), normalize_path(root));
    Box::new(paths.map(move |path| {
        let path = path?;
        let relative_path = path.strip_prefix(&root).expect("a walk stays below its root").to_owned();
        let normalized_path = normalized_root.join(&relative_path);
        let location = Location { storage: Storage::Disk, path, relative_path };
        Ok(DiscoveredFile { location, normalized_path, archive_path: None })
    }))
}

fn discover_in_archive(root: &Path, includes_ignored: bool) -> DiscoveredFiles {
    let entries = match list_java_entries(root, !includes_ignored) {
        Ok(entries) => entries,
        Err(cause) => return Box::new(iter::once(Err(ReadError::from_io(root, cause)))),
    };
    let (root, normalized_root) = (root.to_owned(), normalize_path(root));
    Box::new(entries.into_iter().map(move |(name, entry)| {
        let join_entry_name = |archive: &Path| PathBuf::from(format!("{}!/{name}", archive.display()));
        let (path, normalized_path) = (join_entry_name(&root), join_entry_name(&normalized_root));
        let location = Location { storage: Storage::Archive(entry), path, relative_path: name.into() };
        Ok(DiscoveredFile { location, normalized_path, archive_path: Some(normalized_root.clone()) })
    }))
}
