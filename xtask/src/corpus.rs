//! Finds the Java files that a task processes.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, ensure};
use walkdir::WalkDir;

use crate::{cache, jdk};

/// The paths on a task's command line.
#[derive(clap::Args)]
pub(crate) struct CorpusArgs {
    /// Directories of Java files, or single files [default: the JDK's source]
    #[arg(value_name = "DIR")]
    roots: Vec<PathBuf>,
}

impl CorpusArgs {
    pub(crate) fn load_corpora(&self) -> anyhow::Result<Vec<Corpus>> {
        let roots = if self.roots.is_empty() { vec![jdk::unpack_source()?] } else { self.roots.clone() };
        roots.into_iter().map(|root| Corpus::from_root(path::absolute(root)?)).collect()
    }
}

/// The Java files under one path.
pub(crate) struct Corpus {
    pub(crate) root: PathBuf,
    /// The sorted absolute paths.
    pub(crate) files: Vec<String>,
    /// A hash of the path, size and modification time of every file.
    pub(crate) fingerprint: String,
}

impl Corpus {
    fn from_root(root: PathBuf) -> anyhow::Result<Self> {
        let (mut files, mut file_versions) = (Vec::new(), Vec::new());
        for entry in WalkDir::new(&root).sort_by_file_name() {
            let path = entry?.into_path();
            if path.extension().is_some_and(|extension| extension == "java") && path.is_file() {
                let metadata = path.metadata()?;
                file_versions.push((metadata.len(), metadata.modified()?));
                // The oracle and the benchmark workers read one UTF-8 path per line.
                let file = path.to_str().filter(|file| !file.contains(char::is_control));
                let file = file.with_context(|| format!("path {path:?} is not UTF-8 or has a control character"))?;
                files.push(file.to_owned());
            }
        }
        ensure!(!files.is_empty(), "no Java file in {}", root.display());
        Ok(Self { fingerprint: cache::compute_key((&files, file_versions)), root, files })
    }
}

/// Copies each of `files` to `destination_root`, preserving its path relative to `source_root`.
pub(crate) fn copy_files(
    files: impl IntoIterator<Item: AsRef<Path>>,
    source_root: &Path,
    destination_root: &Path,
) -> anyhow::Result<()> {
    for file in files {
        let destination = destination_root.join(file.as_ref().strip_prefix(source_root)?);
        fs::create_dir_all(destination.parent().unwrap_or(destination_root))?;
        fs::copy(file, destination)?;
    }
    Ok(())
}
