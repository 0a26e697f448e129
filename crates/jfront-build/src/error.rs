//! The failures to prepare a build.

use std::io;
use std::path::{Path, PathBuf};

use jfront_project::ReadError;

/// The failure to prepare desugared sources, a compilation or a shim.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the message of each variant describes it")]
pub enum BuildError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },

    #[error("standard input has no file name to use under `-d`")]
    UnnamedInput,
    #[error("{} would be written outside the output directory", .0.display())]
    OutputOutsideDirectory(PathBuf),
    #[error("{} is an input, and would be overwritten; choose another `-d`", .0.display())]
    OutputIsInput(PathBuf),
    #[error("{} and {} would both be written to {}", first_input.display(), second_input.display(), output.display())]
    DuplicateOutput { first_input: PathBuf, second_input: PathBuf, output: PathBuf },

    /// Files that use extensions have errors. The value is their diagnostics, rendered in javac's layout.
    #[error("{0}")]
    InvalidSources(String),

    #[error("cannot run {}: its name does not end in .java", .0.display())]
    NotJavaFile(PathBuf),
    #[error("cannot run {}: it has no class", .0.display())]
    NoMainClass(PathBuf),

    #[error("{} is not the home of a JDK; set JAVA_HOME", .0.display())]
    NotJdkHome(PathBuf),
    #[error("{} is not empty and is not a shim; specify a new or empty directory", .0.display())]
    ShimDirectoryNotEmpty(PathBuf),
}

impl BuildError {
    /// The failure to write `path`.
    pub(crate) fn from_write(path: &Path, cause: io::Error) -> Self {
        Self::Write { path: path.to_owned(), cause }
    }
}
