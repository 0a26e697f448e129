//! Small ids for the files of a project.

use std::ffi::OsStr;
use std::path::{self, Component, Path, PathBuf};
use std::sync::Mutex;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::sync::lock_mutex;

/// Identifies a file within one [`Project`](crate::Project), whether its path is given as relative or as absolute.
/// Ids are assigned on request, so their values are arbitrary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileId(u32);

/// Assigns a [`FileId`] to each normalized path on first use. The keys are strings, which hash several times
/// faster than paths and are equivalent once normalized.
#[derive(Debug, Default)]
pub(crate) struct PathInterner(Mutex<IndexSet<Box<OsStr>, FxBuildHasher>>);

impl PathInterner {
    pub(crate) fn intern_path(&self, normalized_path: &Path) -> FileId {
        let (index, _) = lock_mutex(&self.0).insert_full(normalized_path.as_os_str().into());
        FileId(index.try_into().expect("a project has fewer than 2^32 files"))
    }

    pub(crate) fn get_path(&self, id: FileId) -> PathBuf {
        PathBuf::from(&lock_mutex(&self.0)[id.0 as usize])
    }
}

/// Makes `path` absolute and removes `.` and `..`. Symbolic links are kept, so that a linked file belongs to the
/// project that links to it; only those before a `..` are resolved, because they determine its meaning.
pub(crate) fn normalize_path(path: &Path) -> PathBuf {
    let mut normalized = PathBuf::new();
    for component in path::absolute(path).as_deref().unwrap_or(path).components() {
        if component != Component::ParentDir {
            normalized.push(component);
            continue;
        }
        if normalized.is_symlink() {
            normalized = normalized.canonicalize().unwrap_or(normalized);
        }
        normalized.pop();
    }
    normalized
}
