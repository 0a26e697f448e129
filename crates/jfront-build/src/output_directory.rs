//! Writes desugared files to an output directory that mirrors the inputs.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

use jfront_extend::desugar;
use jfront_parser::Parsed;
use jfront_project::{File, ReadError, write_atomically};

use crate::error::BuildError;

/// An input file and the path of its desugared copy.
#[derive(Debug)]
pub struct OutputFile<'p> {
    /// The file to desugar.
    pub input: File<'p>,
    path: PathBuf,
}

/// Parses `file`. Unless it has errors, also returns its desugared bytes, in its own encoding.
///
/// # Errors
/// If `file` cannot be read.
pub fn desugar_file(file: &File<'_>) -> Result<(Parsed, Option<Vec<u8>>), ReadError> {
    let contents = file.read()?;
    let parsed = contents.parse(&file.settings().options);
    let bytes = desugar(&parsed).map(|desugared| contents.apply_replacements(desugared.iter_replacements()));
    Ok((parsed, bytes))
}

/// Creates `output_directory` and assigns each of `inputs` a path below it. All paths are validated before any file is
/// written, so that an error leaves no partial output.
///
/// # Errors
/// If a path is outside `output_directory`, is one of `inputs`, or is assigned twice.
pub fn plan_output_files<'p>(
    inputs: Vec<File<'p>>,
    output_directory: &Path,
) -> Result<Vec<OutputFile<'p>>, BuildError> {
    let create_output = |input| Ok(OutputFile { path: compute_output_path(&input, output_directory)?, input });
    let outputs = inputs.into_iter().map(create_output).collect::<Result<Vec<_>, BuildError>>()?;
    // A path that contains `..` can be canonicalized only once it exists.
    fs::create_dir_all(output_directory).map_err(|cause| BuildError::from_write(output_directory, cause))?;
    check_collisions(&outputs)?;
    Ok(outputs)
}

fn compute_output_path(input: &File<'_>, output_directory: &Path) -> Result<PathBuf, BuildError> {
    let relative_path = input.relative_path().ok_or(BuildError::UnnamedInput)?;
    // The name of an archive entry may be absolute or contain `..`.
    if !relative_path.components().all(|component| matches!(component, Component::Normal(_) | Component::CurDir)) {
        return Err(BuildError::OutputOutsideDirectory(input.path().to_owned()));
    }
    Ok(output_directory.join(relative_path))
}

fn check_collisions(outputs: &[OutputFile<'_>]) -> Result<(), BuildError> {
    let input_paths: HashSet<_> = outputs.iter().filter_map(|output| output.input.path().canonicalize().ok()).collect();
    let mut inputs_by_output = HashMap::new();
    for OutputFile { input, path } in outputs {
        if path.canonicalize().is_ok_and(|path| input_paths.contains(&path)) {
            return Err(BuildError::OutputIsInput(path.clone()));
        }
        if let Some(first_input) = inputs_by_output.insert(path, input.path()) {
            let (first_input, second_input) = (first_input.to_owned(), input.path().to_owned());
            return Err(BuildError::DuplicateOutput { first_input, second_input, output: path.clone() });
        }
    }
    Ok(())
}

impl OutputFile<'_> {
    /// Writes `bytes` atomically. A file that already contains them keeps its modification time, so that incremental
    /// builds do not recompile it.
    ///
    /// # Errors
    /// If the file or its directory cannot be written.
    pub fn write_if_changed(&self, bytes: &[u8]) -> Result<(), BuildError> {
        if self.path.is_file() && fs::read(&self.path).is_ok_and(|old_bytes| old_bytes == bytes) {
            return Ok(());
        }
        fs::create_dir_all(self.path.parent().expect("the path is below the output directory"))
            .and_then(|()| write_atomically(&self.path, bytes, None))
            .map_err(|cause| BuildError::from_write(&self.path, cause))
    }
}
