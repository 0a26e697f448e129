//! The desugared copies that javac reads instead of the user's files.
//!
//! An *overlay* is a temporary directory that holds the copies for one source root, at the same relative paths.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use jfront_parser::Parsed;
use jfront_project::{DirectoryWalk, Encoding, ReadError};

use super::preprocess::{PreprocessResult, Preprocessor};
use crate::error::BuildError;

pub(super) struct DesugaredSources<'p> {
    preprocessor: Preprocessor<'p>,
    /// The parent directory of all overlays.
    pub(super) directory: PathBuf,
    /// The source roots that have an overlay. The name of an overlay is the index of its root.
    pub(super) roots: Vec<PathBuf>,
    /// The parsed original of each desugared copy, by the path of the copy.
    pub(super) originals: HashMap<PathBuf, Parsed>,
    /// The path of the first copy of each file, by the canonical path of the file.
    copy_paths: HashMap<PathBuf, PathBuf>,
    /// The path and rendered diagnostics of each source-path file that cannot be desugared and is not on javac's
    /// command line. They are reported only if javac loads the file.
    pub(super) invalid_files: Vec<(PathBuf, String)>,
}

/// What javac reads for a file on its command line.
pub(super) enum ListedSource {
    Original,
    Copy(PathBuf),
    /// The file cannot be desugared. The value is its rendered diagnostics.
    Invalid(String),
}

impl<'p> DesugaredSources<'p> {
    pub(super) fn new(preprocessor: Preprocessor<'p>, directory: PathBuf) -> Self {
        let (originals, copy_paths) = (HashMap::new(), HashMap::new());
        Self { preprocessor, directory, roots: Vec::new(), originals, copy_paths, invalid_files: Vec::new() }
    }

    pub(super) fn get_encoding(&self) -> Encoding {
        self.preprocessor.get_encoding()
    }

    /// If the file at `path` below `root` needs a copy, writes one and returns the overlay of `root`.
    pub(super) fn add_unlisted(&mut self, root: &Path, path: &Path) -> Result<Option<PathBuf>, BuildError> {
        let result = self.preprocessor.preprocess_file(path, false);
        match result.unwrap_or_else(|error| PreprocessResult::Invalid(format!("error: {error}\n"))) {
            PreprocessResult::Unchanged => {}
            PreprocessResult::Invalid(messages) => self.invalid_files.push((path.to_owned(), messages)),
            PreprocessResult::Changed { original, bytes } => {
                let copy_path = self.compute_copy_path(root, path);
                self.write_copy(path, &copy_path, &*bytes)?;
                self.originals.insert(copy_path, *original);
                return Ok(Some(self.get_or_add_overlay(root)));
            }
        }
        Ok(None)
    }

    /// Copies the file at `path` unchanged to the overlay of `root`, unless a desugared copy is already there.
    pub(super) fn add_verbatim(&mut self, root: &Path, path: &Path) -> Result<(), BuildError> {
        let copy_path = self.compute_copy_path(root, path);
        if self.originals.contains_key(&copy_path) {
            return Ok(());
        }
        self.write_copy(path, &copy_path, File::open(path).map_err(|cause| ReadError::from_io(path, cause))?)
    }

    /// Must be called after all unlisted files are added, so that it reuses their copies: in a module, javac requires
    /// a listed file to be on the source path too.
    pub(super) fn add_listed(&mut self, path: &Path) -> Result<ListedSource, BuildError> {
        let existing_copy = path.canonicalize().ok().and_then(|path| self.copy_paths.get(&path).cloned());
        let (original, bytes) = match self.preprocessor.preprocess_file(path, true)? {
            PreprocessResult::Unchanged => return Ok(existing_copy.map_or(ListedSource::Original, ListedSource::Copy)),
            PreprocessResult::Invalid(messages) => return Ok(ListedSource::Invalid(messages)),
            PreprocessResult::Changed { original, bytes } => (original, bytes),
        };
        let copy_path = existing_copy.unwrap_or_else(|| {
            let (root, name) = path.parent().zip(path.file_name()).expect("a source file has a name");
            self.add_overlay(root).join(name)
        });
        self.write_copy(path, &copy_path, &*bytes)?;
        self.originals.insert(copy_path.clone(), *original);
        Ok(ListedSource::Copy(copy_path))
    }

    /// Without `-d`, javac writes each class file beside its source. This copies those in overlays to the source roots.
    pub(super) fn copy_class_files(&self) -> Result<(), BuildError> {
        for (index, root) in self.roots.iter().enumerate() {
            let overlay = self.get_overlay(index);
            for path in DirectoryWalk::new(".class").find_files(&overlay) {
                let path = path?;
                let destination = root.join(path.strip_prefix(&overlay).expect("a walk stays below its root"));
                fs::copy(&path, &destination).map_err(|cause| BuildError::from_write(&destination, cause))?;
            }
        }
        Ok(())
    }

    fn compute_copy_path(&mut self, root: &Path, path: &Path) -> PathBuf {
        self.get_or_add_overlay(root).join(path.strip_prefix(root).expect("a search stays below its root"))
    }

    fn get_or_add_overlay(&mut self, root: &Path) -> PathBuf {
        match self.roots.iter().position(|existing_root| existing_root == root) {
            Some(index) => self.get_overlay(index),
            None => self.add_overlay(root),
        }
    }

    fn add_overlay(&mut self, root: &Path) -> PathBuf {
        self.roots.push(root.to_owned());
        self.get_overlay(self.roots.len() - 1)
    }

    fn get_overlay(&self, index: usize) -> PathBuf {
        self.directory.join(index.to_string())
    }

    fn write_copy(
        &mut self,
        original_path: &Path,
        copy_path: &Path,
        mut contents: impl Read,
    ) -> Result<(), BuildError> {
        let mut write = || {
            fs::create_dir_all(copy_path.parent().expect("a copy is in an overlay"))?;
            let mut copy = File::create(copy_path)?;
            io::copy(&mut contents, &mut copy)?;
            // javac chooses between a source file and its class file by modification time.
            copy.set_modified(original_path.metadata()?.modified()?)?;
            self.copy_paths.entry(original_path.canonicalize()?).or_insert_with(|| copy_path.to_owned());
            Ok(())
        };
        write().map_err(|cause| BuildError::from_write(copy_path, cause))
    }
}
