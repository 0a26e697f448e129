//! A set of Java files with the settings that apply to each.

use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jfront_diagnostics::Escaped;
use jfront_parser::{KeywordTable, Release};
use jfront_syntax::edit::Edited;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::discovery::{DiscoveredFile, Root};
use crate::encoding::Encoding;
use crate::error::ReadError;
use crate::file::{File, ParsedFile};
use crate::file_id::{FileId, PathInterner, normalize_path};
use crate::parallel;
use crate::settings::{ConfigDirectory, Overrides, Settings, SettingsResolver};
use crate::write::save_edited;

/// The Java files below some paths, read as the `jfront` command reads them.
///
/// Each file is governed by the nearest `jfront.toml` above it or, if there is none, by that of the working directory.
/// A `jfront.toml` and its extensions are loaded once, on first use. Files are listed and read anew by each call.
#[derive(Debug)]
pub struct Project {
    roots: Vec<Root>,
    includes_ignored: bool,
    thread_count: Option<NonZeroUsize>,
    resolver: SettingsResolver,
    paths: PathInterner,
    /// The keys are normalized paths.
    unsaved_texts: FxHashMap<PathBuf, String>,
}

/// The paths of a [`Project`], and settings that take precedence over `jfront.toml`.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ProjectBuilder {
    roots: Vec<Root>,
    includes_ignored: bool,
    thread_count: Option<NonZeroUsize>,
    overrides: Overrides,
}

impl Project {
    /// Opens the directory, source archive or file at `path` with default settings.
    ///
    /// # Errors
    /// If `path` does not exist, or its `jfront.toml` or an extension cannot be loaded.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = path.as_ref();
        path.metadata().map_err(|cause| ReadError::from_io(path, cause))?;
        let project = Self::builder().with_path(path).build()?;
        project.get_settings(path)?;
        Ok(project)
    }

    /// Returns a builder with no paths.
    pub fn builder() -> ProjectBuilder {
        ProjectBuilder::default()
    }

    /// Parses each file on all cores and calls `analysis` on it. The results are in the order of
    /// [`find_files`](Self::find_files). A tree is freed unless `analysis` returns it.
    pub fn analyze<R: Send>(&self, analysis: impl Fn(ParsedFile) -> R + Sync) -> Vec<Result<R, ReadError>> {
        self.analyze_files(self.find_files(), analysis)
    }

    /// As [`analyze`](Self::analyze), for the given `files`.
    pub fn analyze_files<'p, R: Send>(
        &'p self,
        files: impl Iterator<Item = Result<File<'p>, ReadError>> + Send,
        analysis: impl Fn(ParsedFile) -> R + Sync,
    ) -> Vec<Result<R, ReadError>> {
        parallel::map_in_order(files, self.thread_count, |file| file?.parse().map(&analysis))
    }

    /// Lists the files lazily: in the order of the paths, and by name within a directory or an archive.
    ///
    /// A `jfront.toml` or an extension that cannot be loaded yields one error in place of all files that it governs.
    pub fn find_files(&self) -> impl Iterator<Item = Result<File<'_>, ReadError>> + Send {
        self.resolve_files(self.roots.iter().flat_map(|root| root.discover_files(self.includes_ignored)))
    }

    /// As [`find_files`](Self::find_files), for a `path` that need not be one of the project's.
    pub fn find_files_in(&self, path: &Path) -> impl Iterator<Item = Result<File<'_>, ReadError>> + Send + use<'_> {
        self.resolve_files(Root::Path(path.to_owned()).discover_files(self.includes_ignored))
    }

    /// Returns the file at `path`, which need not exist or be below one of the project's paths.
    ///
    /// # Errors
    /// If its `jfront.toml` or an extension cannot be loaded.
    pub fn get_file(&self, path: impl AsRef<Path>) -> Result<File<'_>, ReadError> {
        let file = DiscoveredFile::from_path(path.as_ref());
        self.create_file(&self.resolver.find_config(file.get_directory()), file)
    }

    /// Returns the absolute path of the file with `id`.
    ///
    /// # Panics
    /// It may panic if `id` is from another project.
    pub fn get_path(&self, id: FileId) -> PathBuf {
        self.paths.get_path(id)
    }

    /// Returns the settings for the file or directory at `path`.
    ///
    /// # Errors
    /// If its `jfront.toml` or an extension cannot be loaded.
    pub fn get_settings(&self, path: impl AsRef<Path>) -> Result<Arc<Settings>, ReadError> {
        self.resolver.get_settings(&self.resolver.find_config(Some(&normalize_path(path.as_ref()))))
    }

    /// Makes `text` the contents of the Java file at `path`, without writing it to disk.
    pub fn set_unsaved_text(&mut self, path: impl AsRef<Path>, text: impl Into<String>) {
        self.unsaved_texts.insert(normalize_path(path.as_ref()), text.into());
    }

    /// Discards the unsaved text of the file at `path`, so that it is read from disk again.
    pub fn clear_unsaved_text(&mut self, path: impl AsRef<Path>) {
        self.unsaved_texts.remove(&normalize_path(path.as_ref()));
    }

    /// Atomically writes `edited` over the file that it was read from. The encoding, a byte order mark and all bytes
    /// outside the edits are preserved.
    ///
    /// # Errors
    /// If the source has no file name, or the file is read-only, is not in its encoding, differs from the text that was
    /// edited or cannot be written. The file is then unchanged.
    pub fn save(&self, edited: &Edited) -> io::Result<()> {
        let name = edited.original().name().ok_or_else(|| io::Error::other("the edited source has no file name"))?;
        let settings = self.get_settings(name).map_err(io::Error::other);
        let result =
            settings.and_then(|settings| save_edited(name.as_ref(), settings.encoding.unwrap_or_default(), edited));
        result.map_err(|cause| io::Error::new(cause.kind(), format!("cannot save {}: {cause}", Escaped(name))))
    }

    fn resolve_files<I: Iterator<Item = Result<DiscoveredFile, ReadError>> + Send>(
        &self,
        files: I,
    ) -> impl Iterator<Item = Result<File<'_>, ReadError>> + Send + use<'_, I> {
        let mut failed_configs = FxHashSet::default();
        let mut resolve_file = move |file: DiscoveredFile| {
            let config_directory = self.resolver.find_config(file.get_directory());
            if failed_configs.contains(&config_directory) {
                return Ok(None);
            }
            self.create_file(&config_directory, file)
                .map(Some)
                .inspect_err(|_| _ = failed_configs.insert(config_directory))
        };
        files.filter_map(move |file| file.and_then(&mut resolve_file).transpose())
    }

    fn create_file(&self, config_directory: &ConfigDirectory, file: DiscoveredFile) -> Result<File<'_>, ReadError> {
        let settings = self.resolver.get_settings(config_directory)?;
        let DiscoveredFile { location, normalized_path, .. } = file;
        let unsaved_text = self.unsaved_texts.get(&normalized_path).map(String::as_str);
        Ok(File { interner: &self.paths, normalized_path, location, settings, unsaved_text })
    }
}

impl ProjectBuilder {
    /// Adds a directory, a source `.jar` or `.zip`, or a file of any name.
    pub fn with_path(mut self, path: impl Into<PathBuf>) -> Self {
        self.roots.push(Root::Path(path.into()));
        self
    }

    /// Adds standard input as a file. It is added only once, since it can be read only once.
    pub fn with_stdin(mut self) -> Self {
        if !self.roots.contains(&Root::Stdin) {
            self.roots.push(Root::Stdin);
        }
        self
    }

    /// Parses every file as `release`. `None` leaves the choice to `jfront.toml`.
    pub fn with_release(mut self, release: impl Into<Option<Release>>) -> Self {
        self.overrides.release = release.into();
        self
    }

    /// Decodes every file without a byte order mark as `encoding`. `None` leaves the choice to `jfront.toml`.
    pub fn with_encoding(mut self, encoding: impl Into<Option<Encoding>>) -> Self {
        self.overrides.encoding = encoding.into();
        self
    }

    /// Also loads the extension `name`: a bundled extension, a `.jext` file, or a directory of them.
    pub fn with_extension(mut self, name: impl Into<PathBuf>) -> Self {
        self.overrides.extension_names.push(name.into());
        self
    }

    /// Sets the keywords of Rust plugins, to which those of the extensions are added.
    pub fn with_keywords(mut self, keywords: KeywordTable) -> Self {
        self.overrides.keywords = keywords;
        self
    }

    /// Disables `retrial` and the extensions that `jfront.toml` lists.
    pub fn without_default_extensions(mut self) -> Self {
        self.overrides.omits_default_extensions = true;
        self
    }

    /// Sets whether hidden files, and those that a `.gitignore` excludes, are found too.
    pub fn with_ignored(self, includes_ignored: bool) -> Self {
        Self { includes_ignored, ..self }
    }

    /// Sets the maximum number of threads for [`Project::analyze`]. The default is the number of cores.
    pub fn with_thread_count(self, thread_count: NonZeroUsize) -> Self {
        Self { thread_count: Some(thread_count), ..self }
    }

    /// Creates the project. Its paths are not accessed until their files are listed.
    ///
    /// # Errors
    /// If an extension given to [`with_extension`](Self::with_extension) cannot be loaded.
    pub fn build(self) -> Result<Project, ReadError> {
        let Self { roots, includes_ignored, thread_count, overrides } = self;
        let (resolver, paths, unsaved_texts) =
            (SettingsResolver::new(overrides)?, PathInterner::default(), FxHashMap::default());
        Ok(Project { roots, includes_ignored, thread_count, resolver, paths, unsaved_texts })
    }
}
