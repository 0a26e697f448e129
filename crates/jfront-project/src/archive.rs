//! The Java files in a source jar or zip. Each is decompressed in memory by the thread that parses it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Arc, Mutex};

use zip::ZipArchive;

use crate::contents::FileContents;
use crate::encoding::Encoding;
use crate::sync::lock_mutex;

/// One file in an open archive.
#[derive(Clone, Debug)]
pub(crate) struct ArchiveEntry {
    archive: ZipArchive<SharedFile>,
    index: usize,
}

/// Whether `path` has the extension of a jar or a zip file.
pub(crate) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| ["jar", "zip"].iter().any(|name| extension.eq_ignore_ascii_case(name)))
}

/// Lists the `.java` entries of the archive at `path` with their names, sorted by name. `skips_hidden` omits those
/// with a component that starts with a dot, such as the `._A.java` that macOS adds for `A.java`.
pub(crate) fn list_java_entries(path: &Path, skips_hidden: bool) -> io::Result<Vec<(String, ArchiveEntry)>> {
    let file = SharedFile { file: Arc::new(Mutex::new(File::open(path)?)), position: 0 };
    let archive = ZipArchive::new(file).map_err(io::Error::other)?;
    let mut entries = Vec::new();
    for (index, name) in archive.file_names().enumerate() {
        let name = name?;
        if name.ends_with(".java") && !(skips_hidden && is_hidden(&name)) {
            entries.push((name.to_string(), ArchiveEntry { archive: archive.clone(), index }));
        }
    }
    entries.sort_by(|(a, _), (b, _)| a.cmp(b));
    Ok(entries)
}

fn is_hidden(name: &str) -> bool {
    name.split('/').any(|component| component.starts_with('.') && component != "." && component != "..")
}

impl ArchiveEntry {
    /// Decompresses and decodes the entry into a source called `name`.
    pub(crate) fn read_contents(&self, name: &str, encoding: Encoding) -> io::Result<FileContents> {
        let mut archive = self.archive.clone();
        let reader = archive.by_index(self.index)?;
        let declared_len = reader.size();
        FileContents::read(Some(name), reader, declared_len, encoding)
    }
}

/// An open file whose clones have independent positions, unlike those from [`File::try_clone`].
#[derive(Clone, Debug)]
struct SharedFile {
    file: Arc<Mutex<File>>,
    position: u64,
}

impl SharedFile {
    /// Locks the file, seeks to the position of this clone, and calls `operation`.
    fn with_file<T>(&self, operation: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
        let mut file = lock_mutex(&self.file);
        file.seek(SeekFrom::Start(self.position))?;
        operation(&mut file)
    }
}

impl Read for SharedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.with_file(|file| file.read(buffer))?;
        self.position += len as u64;
        Ok(len)
    }
}

impl Seek for SharedFile {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        self.position = self.with_file(|file| file.seek(target))?;
        Ok(self.position)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        Ok(self.position)
    }
}
