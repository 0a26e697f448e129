//! The failures to read an input of a project.

use std::io;
use std::path::{Path, PathBuf};

use jfront_diagnostics::{Diagnostic, Escaped, Style};
use jfront_extend::{BUNDLED_EXTENSIONS, LoadError, Retrial};
use jfront_parser::{KeywordError, Plugin};
use jfront_reader::{LineColumn, Source};

/// A source file, a `jfront.toml` or an extension that cannot be read. Errors in Java text are diagnostics instead.
///
/// Control characters are escaped in the message, so it is safe to print.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// Reading a file, a directory or an archive failed.
    #[error("cannot read {}: {}", escape_path(path), Escaped(&cause.to_string()))]
    Io {
        /// The path, which is `archive!/entry` for an archive entry.
        path: PathBuf,
        /// The underlying error.
        cause: io::Error,
    },
    /// A `jfront.toml` is invalid.
    #[error("{}:{position}: {}", escape_path(path), Escaped(message))]
    InvalidConfig {
        /// The path of the `jfront.toml`.
        path: PathBuf,
        /// The position of the error.
        position: LineColumn,
        /// The description of the error.
        message: String,
    },
    /// An extension name is neither that of a bundled extension nor the path of a readable file.
    #[error("cannot read {}: {cause}; the bundled extensions are {}", escape_path(path), list_bundled_extensions())]
    ExtensionNotFound {
        /// The name, as a path.
        path: PathBuf,
        /// The error from reading `path`.
        cause: io::Error,
    },
    /// A directory that was named as an extension contains no `.jext` file.
    #[error("there is no .jext file in {}", escape_path(.0))]
    EmptyExtensionDirectory(PathBuf),
    /// A `.jext` file has an error.
    #[error("{}", diagnostic.render(file, Style::Javac).trim_end())]
    InvalidExtension {
        /// The `.jext` file.
        file: Source,
        /// Its first error.
        diagnostic: Box<Diagnostic>,
    },
    /// A built-in extension has the same keyword as another extension.
    #[error(transparent)]
    KeywordConflict(#[from] KeywordError),
}

impl ReadError {
    /// The failure to read `path`.
    pub fn from_io(path: impl Into<PathBuf>, cause: io::Error) -> Self {
        Self::Io { path: path.into(), cause }
    }
}

impl From<LoadError> for ReadError {
    fn from(error: LoadError) -> Self {
        Self::InvalidExtension { file: error.file().clone(), diagnostic: Box::new(error.diagnostic().clone()) }
    }
}

fn escape_path(path: &Path) -> String {
    Escaped(&path.to_string_lossy()).to_string()
}

fn list_bundled_extensions() -> String {
    BUNDLED_EXTENSIONS.iter().map(|(name, _)| *name).chain([Retrial.keyword()]).collect::<Vec<_>>().join(", ")
}
