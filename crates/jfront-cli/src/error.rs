//! The errors that end a command.

use std::io;
use std::path::PathBuf;

use jfront_build::BuildError;
use jfront_project::{JdkError, ReadError};

/// A failure other than an error in Java text.
#[derive(Debug, thiserror::Error)]
pub(crate) enum CliError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Build(BuildError),
    #[error(transparent)]
    Jdk(#[from] JdkError),
    /// Writing to standard output or standard error failed.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),

    #[error("no Java files in {paths}")]
    NoJavaFiles { paths: String },
    #[error("no Java files in {paths}, other than hidden or git-ignored ones; `--no-ignore` reads those")]
    OnlyIgnoredFiles { paths: String },
    #[error("cannot write {file_count} files to standard output; specify an output directory with `-d DIR`")]
    MissingOutputDirectory { file_count: usize },
    #[error("`retrial` is built in, and has no .jext file")]
    BuiltInExtension,
    #[error("the sample must start with a keyword that the .jext file declares, followed by its trigger")]
    SampleWithoutUse,

    #[error("cannot catch signals: {0}")]
    SignalHandler(io::Error),
    #[error("cannot create a temporary directory: {0}")]
    TemporaryDirectory(io::Error),
    #[error("cannot run {}: {cause}", program.display())]
    ChildProcess { program: PathBuf, cause: io::Error },
}

/// Unwraps a [`ReadError`], so that it is reported alike whichever crate returns it.
impl From<BuildError> for CliError {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::Read(error) => Self::Read(error),
            error => Self::Build(error),
        }
    }
}
