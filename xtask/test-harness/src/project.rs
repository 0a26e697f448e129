//! A temporary project directory in which a test runs `jfront`.

use std::ffi::OsStr;
use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::output::{CommandOutput, run_command};
use crate::prerequisites::{MissingPrerequisite, find_jdk_home};
use crate::repository::get_repository_path;

/// A Java file without errors.
pub const VALID_SOURCE: &str = "class A {}\n";
/// A Java file with one syntax error: line 2 has no semicolon.
pub const INVALID_SOURCE: &str = "class A {\n    int x = 1\n}\n";

/// The working directory and environment for the commands of one test. The directories are deleted on drop.
#[derive(Debug)]
pub struct TestProject {
    executable: PathBuf,
    working_directory: TempDir,
    /// The `TMPDIR` of child processes. Each project has its own, so that a test can detect leaked files.
    temporary_directory: TempDir,
    jdk_home: Option<PathBuf>,
}

impl TestProject {
    /// An empty project. `executable` is the path of the `jfront` under test.
    pub fn new(executable: impl Into<PathBuf>) -> Self {
        Self {
            executable: executable.into(),
            working_directory: TempDir::new().unwrap(),
            temporary_directory: TempDir::new().unwrap(),
            jdk_home: None,
        }
    }

    /// Sets `JAVA_HOME` for child processes to the result of [`find_jdk_home`].
    pub fn with_jdk(self) -> Result<Self, MissingPrerequisite> {
        Ok(Self { jdk_home: Some(find_jdk_home()?), ..self })
    }

    /// Creates or overwrites the file at `relative_path`, and creates its parent directories.
    pub fn with_file(self, relative_path: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.get_path(relative_path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Copies the files of `directory`, which is relative to the repository root. Subdirectories are skipped.
    pub fn with_repository_files(self, directory: &str) -> Self {
        for entry in fs::read_dir(get_repository_path(directory)).unwrap().map(Result::unwrap) {
            if entry.path().is_file() {
                fs::copy(entry.path(), self.working_directory.path().join(entry.file_name())).unwrap();
            }
        }
        self
    }

    /// Resolves `relative_path` against the working directory.
    pub fn get_path(&self, relative_path: &str) -> PathBuf {
        self.working_directory.path().join(relative_path)
    }

    /// Creates a command that runs `program` in the project's working directory and environment.
    pub fn create_command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.working_directory.path()).env_remove("CLICOLOR_FORCE").env_remove("CLASSPATH");
        // Windows reads `TMP` instead of `TMPDIR`.
        command.envs(["TMPDIR", "TMP"].map(|variable| (variable, self.temporary_directory.path())));
        command.envs(self.jdk_home.iter().map(|home| ("JAVA_HOME", home)));
        command
    }

    /// Creates a command that runs `jfront` with `arguments`, which are split at whitespace.
    pub fn create_jfront_command(&self, arguments: &str) -> Command {
        let mut command = self.create_command(&self.executable);
        command.args(arguments.split_whitespace());
        command
    }

    /// Runs `jfront` with `arguments`, which are split at whitespace.
    pub fn run_jfront(&self, arguments: &str) -> CommandOutput {
        run_command(&mut self.create_jfront_command(arguments))
    }

    /// Like [`run_jfront`](Self::run_jfront), with `input` on standard input.
    pub fn run_jfront_with_stdin(&self, arguments: &str, input: &str) -> CommandOutput {
        let mut input_file = tempfile::tempfile().unwrap();
        input_file.write_all(input.as_bytes()).unwrap();
        input_file.rewind().unwrap();
        run_command(self.create_jfront_command(arguments).stdin(input_file))
    }

    /// Returns the files that `jfront check` reads for `arguments`, in output order and with `/` as the separator.
    pub fn list_checked_files(&self, arguments: &str) -> Vec<String> {
        let records = self.run_jfront(&format!("check --format json {arguments}")).parse_json_lines();
        records.iter().map(|record| record["file"].as_str().unwrap().replace('\\', "/")).collect()
    }

    /// Returns the entries of the project's `TMPDIR`.
    pub fn list_temporary_files(&self) -> Vec<PathBuf> {
        fs::read_dir(self.temporary_directory.path()).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    /// Asserts that the project's `TMPDIR` is empty.
    #[track_caller]
    pub fn assert_no_temporary_files(&self) {
        let paths = self.list_temporary_files();
        assert!(paths.is_empty(), "temporary files were not deleted: {paths:?}");
    }
}
