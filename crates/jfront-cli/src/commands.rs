//! Dispatches a parsed command line to its command.

mod desugar;
mod ext;
mod inputs;
mod inspect;
mod jdk_tools;

use clap::CommandFactory;
use clap_complete::Shell;
use jfront::extend::KeywordTable;

use self::inspect::{OutputKind, inspect_files};
use crate::arguments::{Arguments, Command, ExtCommand, Format};
use crate::console::Console;
use crate::error::CliError;

/// Runs `command` with the keywords of the Rust `plugins`. A failure that affects only one file is printed and counted
/// on `console`; one that ends the command is returned.
pub(crate) fn run_command(command: &Command, plugins: &KeywordTable, console: &mut Console) -> Result<(), CliError> {
    match command {
        Command::Parse { inputs, dump_cst, dump_tokens, docs, format, .. } => {
            let kind = match (dump_cst, dump_tokens, docs) {
                (true, _, _) => OutputKind::LosslessTree,
                (_, true, _) => OutputKind::Tokens,
                (_, _, true) => OutputKind::TreeWithDocs,
                _ => OutputKind::Tree,
            };
            inspect_files(inputs, plugins, kind, (*format).into(), console)
        }
        Command::Check { inputs, format } => {
            inspect_files(inputs, plugins, OutputKind::DiagnosticsOnly, *format, console)?;
            if *format == Format::Json { Ok(()) } else { Ok(console.print_summary()?) }
        }
        Command::Print { inputs } => inspect_files(inputs, plugins, OutputKind::Java, Format::Text, console),
        Command::Desugar { inputs, directory } => {
            desugar::desugar_files(inputs, plugins, directory.as_deref(), console)
        }
        Command::Javac { extensions, arguments } => jdk_tools::run_javac(arguments, extensions, plugins, console),
        Command::Run(options) => jdk_tools::run_program(options, plugins, console),
        Command::Ext(ExtCommand::List(options)) => ext::list_keywords(options, plugins, console),
        Command::Ext(ExtCommand::Check(options)) => ext::check_extension(options, console),
        Command::Ext(ExtCommand::Shim { directory }) => {
            Ok(jfront_build::create_shim(&jdk_tools::find_jdk()?, directory)?)
        }
        Command::Completions { shell } => print_completions(*shell, console),
    }
}

fn print_completions(shell: Shell, console: &mut Console) -> Result<(), CliError> {
    // clap_complete panics if a write fails, so it writes to a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "jfront", &mut script);
    Ok(console.write_stdout(&script)?)
}
