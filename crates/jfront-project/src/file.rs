//! A file of a project, before and after parsing.

use std::io;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jfront_parser::Parsed;

use crate::contents::FileContents;
use crate::discovery::{Location, Storage};
use crate::encoding::Encoding;
use crate::error::ReadError;
use crate::file_id::{FileId, PathInterner};
use crate::settings::Settings;

/// A Java file of a [`Project`](crate::Project) that has not been read yet.
#[derive(Clone, Debug)]
pub struct File<'p> {
    pub(crate) interner: &'p PathInterner,
    pub(crate) normalized_path: PathBuf,
    pub(crate) location: Location,
    pub(crate) settings: Arc<Settings>,
    pub(crate) unsaved_text: Option<&'p str>,
}

/// A parsed [`File`]. It has all methods of [`Parsed`].
#[derive(Clone, Debug)]
pub struct ParsedFile {
    id: FileId,
    parsed: Parsed,
}

impl File<'_> {
    /// The id of the file in its project.
    pub fn id(&self) -> FileId {
        self.interner.intern_path(&self.normalized_path)
    }

    /// The path, starting with the one that the project was given: `src/p/A.java` or `sources.jar!/p/A.java`.
    pub fn path(&self) -> &Path {
        &self.location.path
    }

    /// The path below the directory or archive in which the file was found, or the file name if the file itself was
    /// named. Standard input has none.
    pub fn relative_path(&self) -> Option<&Path> {
        (!matches!(self.location.storage, Storage::Stdin)).then_some(&self.location.relative_path)
    }

    /// The settings that apply to the file.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Reads and decodes the file, or returns its unsaved text.
    ///
    /// # Errors
    /// If it cannot be read or exceeds the size limit.
    pub fn read(&self) -> Result<FileContents, ReadError> {
        let (get_name, encoding) = (|| self.path().to_string_lossy(), self.settings.encoding.unwrap_or_default());
        let contents = match (self.unsaved_text, &self.location.storage) {
            (Some(text), _) => {
                FileContents::read(Some(&get_name()), text.as_bytes(), text.len() as u64, Encoding::default())
            }
            (None, Storage::Disk) => FileContents::read_file(self.path(), encoding),
            (None, Storage::Archive(entry)) => entry.read_contents(&get_name(), encoding),
            (None, Storage::Stdin) => FileContents::read(None, io::stdin(), 0, encoding),
        };
        contents.map_err(|cause| ReadError::from_io(self.path(), cause))
    }

    /// Reads and parses the file. Undecodable bytes and syntax errors are diagnostics of the result.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn parse(&self) -> Result<ParsedFile, ReadError> {
        Ok(ParsedFile { id: self.id(), parsed: self.read()?.parse(&self.settings.options) })
    }
}

impl ParsedFile {
    /// The id of the file in its project.
    pub fn id(&self) -> FileId {
        self.id
    }

    /// The tree and the diagnostics, without the id.
    pub fn into_parsed(self) -> Parsed {
        self.parsed
    }
}

impl Deref for ParsedFile {
    type Target = Parsed;

    fn deref(&self) -> &Parsed {
        &self.parsed
    }
}
