//! Opens projects in temporary directories.

mod files;
mod settings;

use std::fs;

use jfront_project::{Project, ProjectBuilder};
use tempfile::TempDir;

fn create_directory(files: &[(&str, &[u8])]) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = directory.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    directory
}

fn create_builder(directory: &TempDir) -> ProjectBuilder {
    Project::builder().with_path(directory.path())
}

/// For each file, the code of its first diagnostic, `ok` or `unreadable`.
fn get_first_codes(project: &Project) -> Vec<&'static str> {
    let results = project.analyze(|file| file.diagnostics().first().map_or("ok", |diagnostic| diagnostic.code));
    results.into_iter().map(|result| result.unwrap_or("unreadable")).collect()
}
