//! Parses files and directories that are named call by call, without opening a [`Project`] first.

use std::io;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use jfront_parser::{ParseOptions, Parsed};
use jfront_project::{Encoding, Project, ProjectBuilder, ReadError};
use jfront_syntax::edit::Edited;

/// Finds, decodes and parses files as a [`Project`] does, so `jfront.toml` applies unless a setting here overrides it.
///
/// ```no_run
/// use jfront::{Files, ParseOptions};
///
/// let files = Files::default().with_options(ParseOptions::default().with_release("11".parse()?));
/// let trees = files.with_encoding("GBK".parse()?).analyze("src", |parsed| parsed.into_tree());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Files {
    builder: ProjectBuilder,
    /// Built on first use and then kept, so that each `jfront.toml` and its extensions are loaded only once.
    project: OnceLock<Arc<Project>>,
}

impl Files {
    /// Parses with exactly the release and the keywords of `options`, instead of those that `jfront.toml` sets.
    pub fn with_options(self, options: ParseOptions) -> Self {
        let builder = self.builder.with_release(options.release()).with_keywords(options.keywords().clone());
        Self::from_builder(builder.without_default_extensions())
    }

    /// Decodes every file without a byte order mark as `encoding`.
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self::from_builder(self.builder.with_encoding(encoding))
    }

    /// Sets whether hidden files, and those that a `.gitignore` excludes, are found too.
    pub fn with_ignored(self, includes_ignored: bool) -> Self {
        Self::from_builder(self.builder.with_ignored(includes_ignored))
    }

    /// Parses the file at `path`. Undecodable bytes and syntax errors are diagnostics of the result.
    ///
    /// # Errors
    /// If the file, its `jfront.toml` or an extension cannot be read.
    pub fn parse(&self, path: impl AsRef<Path>) -> Result<Parsed, ReadError> {
        Ok(self.get_project().get_file(path)?.parse()?.into_parsed())
    }

    /// Writes `edited` over the file that it was read from; see [`Project::save`].
    ///
    /// # Errors
    /// If that fails or could lose data. The file is then unchanged.
    pub fn save(&self, edited: &Edited) -> io::Result<()> {
        self.get_project().save(edited)
    }

    /// Parses each Java file below `path` and calls `analysis` on it; see [`Project::analyze`].
    pub fn analyze<R: Send>(
        &self,
        path: impl AsRef<Path>,
        analysis: impl Fn(Parsed) -> R + Sync,
    ) -> Vec<Result<R, ReadError>> {
        let project = self.get_project();
        project.analyze_files(project.find_files_in(path.as_ref()), |file| analysis(file.into_parsed()))
    }

    fn from_builder(builder: ProjectBuilder) -> Self {
        Self { builder, project: OnceLock::new() }
    }

    fn get_project(&self) -> &Project {
        self.project.get_or_init(|| Arc::new(self.builder.clone().build().expect("`Files` names no extension to load")))
    }
}
