//! Writes files atomically.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::path::Path;

use jfront_syntax::edit::Edited;

use crate::contents::FileContents;
use crate::encoding::Encoding;

/// Replaces the file at `path` by renaming a temporary file, so that no reader sees partial contents. Without
/// `permissions`, it gets those of any new file. The parent directory must exist.
///
/// # Errors
/// If the file cannot be written. It is then unchanged.
pub fn write_atomically(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    // `tempfile_in` would restrict the permissions to the owner.
    let mut file =
        tempfile::Builder::new().make_in(path.parent().unwrap_or(path), |path| fs::File::create_new(path))?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

/// Applies `edited` to the file at `path`, unless that could lose data.
pub(crate) fn save_edited(path: &Path, encoding: Encoding, edited: &Edited) -> io::Result<()> {
    let (contents, permissions) = (FileContents::read_file(path, encoding)?, fs::metadata(path)?.permissions());
    if contents.decoding_error().is_some() {
        return Err(io::Error::other(format!("it is not valid {encoding}")));
    } else if contents.source().text() != edited.original().text() {
        return Err(io::Error::other("it has changed since it was read"));
    } else if permissions.readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    // Writing to the target of a symbolic link preserves the link.
    write_atomically(&path.canonicalize()?, &contents.apply_replacements(edited.iter_replacements()), Some(permissions))
}
