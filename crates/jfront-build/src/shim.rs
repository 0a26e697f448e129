//! A shim is a directory of symbolic links to a JDK, except that its `bin/javac` links to jfront.

use std::path::Path;
use std::{env, fs, io};

use jfront_project::Jdk;

use crate::error::BuildError;
use crate::platform::create_symlink;

/// Creates a shim for `jdk` in `directory`. Its `javac` is the current executable.
///
/// # Errors
/// If `directory` is neither new, empty nor a shim, or cannot be written.
pub fn create_shim(jdk: &Jdk, directory: &Path) -> Result<(), BuildError> {
    if !jdk.home().join("lib").is_dir() || !jdk.home().join("release").is_file() {
        return Err(BuildError::NotJdkHome(jdk.home().to_owned()));
    }
    let has_entries = fs::read_dir(directory).is_ok_and(|mut entries| entries.next().is_some());
    if has_entries && !directory.join(Jdk::SHIM_LINK).is_symlink() {
        return Err(BuildError::ShimDirectoryNotEmpty(directory.to_owned()));
    }
    create_links(jdk.home(), directory).map_err(|cause| BuildError::from_write(directory, cause))
}

fn create_links(jdk_home: &Path, shim_directory: &Path) -> io::Result<()> {
    let bin_directory = shim_directory.join("bin");
    fs::create_dir_all(&bin_directory)?;
    remove_links(shim_directory)?;
    remove_links(&bin_directory)?;
    create_symlink(jdk_home, shim_directory.join(Jdk::SHIM_LINK))?;
    link_entries_except("bin", jdk_home, shim_directory)?;
    link_entries_except("javac", &jdk_home.join("bin"), &bin_directory)?;
    create_symlink(env::current_exe()?, bin_directory.join("javac"))
}

fn remove_links(directory: &Path) -> io::Result<()> {
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        if path.is_symlink() {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

fn link_entries_except(excluded_name: &str, target_directory: &Path, link_directory: &Path) -> io::Result<()> {
    for entry in fs::read_dir(target_directory)? {
        let name = entry?.file_name();
        if name != excluded_name {
            create_symlink(target_directory.join(&name), link_directory.join(&name))?;
        }
    }
    Ok(())
}
