//! `jfront desugar`: replaces the uses of extension keywords by plain Java.

use std::path::Path;

use jfront::extend::KeywordTable;
use jfront::{File, Style};
use jfront_build::{OutputFile, desugar_file, plan_output_files};
use jfront_project::parallel;

use crate::arguments::InputOptions;
use crate::console::Console;
use crate::error::CliError;
use crate::report::Report;

/// Writes the files below `output_directory` or, without one, a single file to standard output.
pub(super) fn desugar_files(
    inputs: &InputOptions,
    plugins: &KeywordTable,
    output_directory: Option<&Path>,
    console: &mut Console,
) -> Result<(), CliError> {
    let project = inputs.to_builder(plugins).build()?;
    let files = project.find_files().collect::<Result<Vec<_>, _>>()?;
    match (files.as_slice(), output_directory) {
        ([], _) => Err(inputs.create_no_files_error()),
        ([file], None) => desugar_to_stdout(file, console),
        (_, None) => Err(CliError::MissingOutputDirectory { file_count: files.len() }),
        (_, Some(directory)) => {
            let (outputs, style) = (plan_output_files(files, directory)?, console.style);
            Ok(parallel::for_each(outputs.iter(), inputs.jobs, console, |output, _| {
                Ok(desugar_to_file(output, style).unwrap_or_else(|error| Report::render_error(error, style)))
            })?)
        }
    }
}

fn desugar_to_stdout(file: &File<'_>, console: &mut Console) -> Result<(), CliError> {
    let (parsed, bytes) = desugar_file(file)?;
    console.write_stdout(&bytes.unwrap_or_default())?;
    Ok(console.print_report(Report::render_diagnostics(parsed.diagnostics(), parsed.source(), console.style))?)
}

fn desugar_to_file(output: &OutputFile<'_>, style: Style) -> Result<Report, CliError> {
    let (parsed, bytes) = desugar_file(&output.input)?;
    if let Some(bytes) = bytes {
        output.write_if_changed(&bytes)?;
    }
    Ok(Report::render_diagnostics(parsed.diagnostics(), parsed.source(), style))
}
