//! Rewrites a javac command line so that javac reads desugared copies of the files that use extensions.

mod argfile;
mod arguments;
mod charsets;
mod desugared_sources;
mod messages;
mod preprocess;
mod search;
mod search_paths;

use std::fs;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

use jfront_project::{Encoding, Project};

use self::arguments::JavacArguments;
use self::charsets::{parse_java_charset_name, to_java_charset_name};
use self::desugared_sources::{DesugaredSources, ListedSource};
use self::messages::MessageTranslator;
pub use self::preprocess::CompileMode;
use self::preprocess::Preprocessor;
pub(crate) use self::search_paths::get_default_class_path;
use crate::error::BuildError;

/// One run of javac, with its desugared copies written to a temporary directory.
///
/// The caller starts javac with [`command_line`](Self::command_line), passes its standard error through
/// [`translate_messages`](Self::translate_messages), and calls [`finalize_outputs`](Self::finalize_outputs) after it exits.
pub struct Compilation<'p> {
    command_line: Vec<String>,
    /// The value of `-Xstdout`, to which javac writes its messages instead of standard error.
    log_path: Option<PathBuf>,
    sources: DesugaredSources<'p>,
}

impl<'p> Compilation<'p> {
    /// Desugars the files that javac may read with `command_line` into `temporary_directory`.
    ///
    /// # Errors
    /// If a file on `command_line` uses an extension and has errors, or a file cannot be read or written.
    pub fn prepare_sources(
        project: &'p Project,
        command_line: &[String],
        mode: CompileMode,
        temporary_directory: &Path,
    ) -> Result<Self, BuildError> {
        let mut arguments = JavacArguments::read(command_line)?;
        let has_encoding_option = arguments.find_value(&["-encoding"]).is_some();
        if !has_encoding_option
            && let Some(encoding) = get_configured_encoding(project, &arguments)?.or(mode.get_default_encoding())
        {
            arguments.prepend_option("-encoding", &to_java_charset_name(encoding));
        }
        let release_name = arguments.get_value(&["--release", "--source", "-source"]);
        let release = release_name.and_then(|name| name.trim_prefix("1.").parse().ok());
        let encoding = parse_java_charset_name(arguments.get_value(&["-encoding"]).unwrap_or("UTF-8"));
        let preprocessor = Preprocessor { project, release, encoding, has_encoding_option, mode };

        let mut sources = DesugaredSources::new(preprocessor, temporary_directory.join("sources"));
        search_paths::add_overlays(&mut arguments, &mut sources)?;
        replace_listed_sources(&mut arguments, &mut sources)?;
        let log_path = arguments.get_value(&["-Xstdout"]).map(PathBuf::from);
        Ok(Self { command_line: arguments.write_command_line(temporary_directory)?, log_path, sources })
    }

    /// The arguments for javac.
    pub fn command_line(&self) -> &[String] {
        &self.command_line
    }

    /// Copies `javac_output` to `writer`, with the paths, lines and carets of the original files.
    ///
    /// # Errors
    /// If reading or writing fails.
    pub fn translate_messages(&self, javac_output: impl BufRead, writer: &mut impl Write) -> io::Result<()> {
        MessageTranslator::new(&self.sources).translate_output(javac_output, writer)
    }

    /// Translates the `-Xstdout` log, and copies out the class files that javac wrote to the temporary directory.
    ///
    /// # Errors
    /// If a file cannot be written.
    pub fn finalize_outputs(self) -> Result<(), BuildError> {
        if let Some(path) = self.log_path.as_deref().filter(|path| path.is_file()) {
            self.translate_log(path).map_err(|cause| BuildError::from_write(path, cause))?;
        }
        self.sources.copy_class_files()
    }

    fn translate_log(&self, path: &Path) -> io::Result<()> {
        let mut translated = Vec::new();
        self.translate_messages(&*fs::read(path)?, &mut translated)?;
        fs::write(path, translated)
    }
}

/// The encoding that `jfront.toml` sets for the first listed file or, if there is none, for the working directory.
fn get_configured_encoding(project: &Project, arguments: &JavacArguments) -> Result<Option<Encoding>, BuildError> {
    let paths = arguments.get_source_paths();
    Ok(project.get_settings(paths.first().copied().unwrap_or(Path::new(".")))?.encoding)
}

fn replace_listed_sources(
    arguments: &mut JavacArguments,
    sources: &mut DesugaredSources<'_>,
) -> Result<(), BuildError> {
    let mut errors = String::new();
    for location in arguments.find_source_files() {
        match sources.add_listed(Path::new(arguments.get_text(location)))? {
            ListedSource::Original => {}
            ListedSource::Copy(path) => arguments.set_text(location, &path.to_string_lossy()),
            ListedSource::Invalid(messages) => errors += &messages,
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(BuildError::InvalidSources(errors)) }
}
