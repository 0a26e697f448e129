//! The operations that differ between Unix and other systems.

#[cfg(unix)]
pub(crate) use std::os::unix::fs::symlink as create_symlink;

/// Separates the entries of a class path or a source path.
pub(crate) const PATH_SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };

#[cfg(not(unix))]
pub(crate) fn create_symlink(
    _target: impl AsRef<std::path::Path>,
    _link: impl AsRef<std::path::Path>,
) -> std::io::Result<()> {
    Err(std::io::Error::new(std::io::ErrorKind::Unsupported, "a shim needs Unix's symbolic links"))
}
