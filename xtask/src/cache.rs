//! The cache in `target/xtask`, for results that are slow to compute. Any entry can be deleted at any time.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use crate::get_project_root;

/// Returns the cache subdirectory `name`, creating it if it does not exist.
pub(crate) fn create_directory(name: &str) -> anyhow::Result<PathBuf> {
    let directory = get_project_root().join("target/xtask").join(name);
    fs::create_dir_all(&directory)?;
    Ok(directory)
}

/// Returns a hash of `inputs` that can be used as a file name.
pub(crate) fn compute_key(inputs: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    inputs.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Creates an empty sibling of `final_directory`. The caller populates it and then renames it, so that an interrupted
/// run leaves no incomplete entry.
pub(crate) fn create_staging_directory(final_directory: &Path) -> anyhow::Result<PathBuf> {
    let staging_directory = final_directory.with_extension("partial");
    if staging_directory.exists() {
        fs::remove_dir_all(&staging_directory)?;
    }
    fs::create_dir(&staging_directory)?;
    Ok(staging_directory)
}
