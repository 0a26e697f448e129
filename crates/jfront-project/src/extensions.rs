//! Resolves extension names, as given in `jfront.toml` or to `--ext`, and loads the extensions.

use std::path::{Path, PathBuf};

use jfront_extend::{BUNDLED_EXTENSIONS, Extension, Retrial};
use jfront_parser::Plugin;

use crate::contents::FileContents;
use crate::encoding::Encoding;
use crate::error::ReadError;
use crate::parallel;
use crate::walk::DirectoryWalk;

/// Where an extension is defined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ExtensionOrigin {
    Retrial,
    Bundled(&'static str),
    Path(PathBuf),
}

/// An extension that is ready to be added to a keyword table.
#[derive(Clone, Debug)]
pub(crate) struct LoadedExtension {
    /// Canonical, so that two paths of one file are equal.
    pub(crate) origin: ExtensionOrigin,
    /// `None` for `retrial`, which is a Rust plugin.
    pub(crate) file: Option<Extension>,
}

/// Loads the `.jext` file that `name` denotes: a bundled extension or a path. Returns `None` for `retrial`, which is
/// a Rust plugin.
///
/// # Errors
/// If the file cannot be read or has an error.
pub fn load_extension_file(name: &Path) -> Result<Option<Extension>, ReadError> {
    ExtensionOrigin::resolve(name, Path::new("")).load_extension()
}

/// Loads the extensions that `names` denote, in order. A path is relative to `base_directory`, and a directory
/// expands to the `.jext` files below it.
pub(crate) fn load_extensions(names: &[PathBuf], base_directory: &Path) -> Result<Vec<LoadedExtension>, ReadError> {
    let mut origins = Vec::new();
    for name in names {
        origins.extend(ExtensionOrigin::resolve(name, base_directory).expand_directory()?);
    }
    // Building the automata of one file takes milliseconds.
    let load =
        |origin: ExtensionOrigin| Ok(LoadedExtension { file: origin.load_extension()?, origin: origin.canonicalize() });
    parallel::map_in_order(origins.into_iter(), None, load).into_iter().collect()
}

impl ExtensionOrigin {
    /// `sql` is the bundled extension, whereas `./sql` is a path.
    fn resolve(name: &Path, base_directory: &Path) -> Self {
        match BUNDLED_EXTENSIONS.iter().find(|(bundled_name, _)| name.as_os_str() == *bundled_name) {
            Some((bundled_name, _)) => Self::Bundled(bundled_name),
            None if name.as_os_str() == Retrial.keyword() => Self::Retrial,
            None => Self::Path(base_directory.join(name)),
        }
    }

    /// Returns the `.jext` files below a directory, or else this origin.
    fn expand_directory(self) -> Result<Vec<Self>, ReadError> {
        match self {
            Self::Path(directory) if directory.is_dir() => {
                let paths = DirectoryWalk::new(".jext").skip_hidden().find_files(&directory);
                let origins = paths.map(|path| path.map(Self::Path)).collect::<Result<Vec<_>, _>>()?;
                if origins.is_empty() { Err(ReadError::EmptyExtensionDirectory(directory)) } else { Ok(origins) }
            }
            origin => Ok(vec![origin]),
        }
    }

    fn canonicalize(self) -> Self {
        match self {
            Self::Path(path) => Self::Path(path.canonicalize().unwrap_or(path)),
            origin => origin,
        }
    }

    fn load_extension(&self) -> Result<Option<Extension>, ReadError> {
        match self {
            Self::Retrial => Ok(None),
            Self::Bundled(name) => Ok(Extension::load_bundled(name)),
            Self::Path(path) => read_extension(path).map(Some),
        }
    }
}

fn read_extension(path: &Path) -> Result<Extension, ReadError> {
    let contents = FileContents::read_file(path, Encoding::default())
        .map_err(|cause| ReadError::ExtensionNotFound { path: path.to_owned(), cause })?;
    if let Some(error) = contents.decoding_error() {
        let diagnostic = Box::new(error.clone().with_help("save a .jext file as UTF-8"));
        return Err(ReadError::InvalidExtension { file: contents.source().clone(), diagnostic });
    }
    Ok(Extension::load(contents.source())?)
}
