//! `jfront javac` and `jfront run`: the commands that start the JDK's tools.

use std::env;
use std::io::{self, BufReader, LineWriter};
use std::path::Path;
use std::process::Stdio;

use jfront::extend::KeywordTable;
use jfront::{Project, Style};
use jfront_build::{Compilation, CompileMode, SourceProgram};
use jfront_project::{Jdk, JdkError};

use crate::arguments::{ExtensionOptions, RunOptions};
use crate::console::Console;
use crate::error::CliError;
use crate::supervisor::Supervisor;

/// The JDK of the shim through which jfront was started, or else the one that the environment selects.
pub(super) fn find_jdk() -> Result<Jdk, JdkError> {
    env::args_os()
        .next()
        .and_then(|executable| Jdk::from_shim_executable(executable.as_ref()))
        .map_or_else(Jdk::find, Ok)
}

pub(super) fn run_javac(
    arguments: &[String],
    extensions: &ExtensionOptions,
    plugins: &KeywordTable,
    console: &mut Console,
) -> Result<(), CliError> {
    // Build tools parse javac's layout.
    console.style = Style::Javac;
    let project = extensions.to_builder(plugins).build()?;
    let status = compile_sources(&project, arguments, CompileMode::Javac, &find_jdk()?, &mut Supervisor::new()?)?;
    console.propagate_exit_status(status);
    Ok(())
}

/// The exit status is that of the program, or that of javac if the program does not compile.
pub(super) fn run_program(options: &RunOptions, plugins: &KeywordTable, console: &mut Console) -> Result<(), CliError> {
    console.style = Style::Javac;
    let (path, program_arguments) = options.program.split_first().expect("clap requires the file argument");
    let project = options.language.to_builder(plugins).build()?;
    let program = SourceProgram::load(&project, Path::new(path), options.class_path.clone())?;
    let (jdk, mut supervisor) = (find_jdk()?, Supervisor::new()?);
    let class_directory = supervisor.temporary_directory().join("classes");

    let javac_arguments = program.build_javac_arguments(&class_directory);
    let mut status = compile_sources(&project, &javac_arguments, CompileMode::Run, &jdk, &mut supervisor)?;
    if status == 0 {
        let mut java = jdk.create_java_command();
        java.args(&options.jvm_options).args(program.build_java_arguments(&class_directory)?).args(program_arguments);
        status = supervisor.run_child(&mut java, drop)?;
    }
    console.propagate_exit_status(status);
    Ok(())
}

/// Runs javac on the desugared sources, and returns its exit status.
fn compile_sources(
    project: &Project,
    arguments: &[String],
    mode: CompileMode,
    jdk: &Jdk,
    supervisor: &mut Supervisor,
) -> Result<u8, CliError> {
    let compilation = Compilation::prepare_sources(project, arguments, mode, supervisor.temporary_directory())?;
    let mut javac = jdk.create_javac_command();
    javac.args(compilation.command_line()).stderr(Stdio::piped());
    // If standard error is closed, this closes javac's pipe, so javac sees the same failure as without jfront.
    let forward_messages =
        |stderr| _ = compilation.translate_messages(BufReader::new(stderr), &mut LineWriter::new(io::stderr()));
    let status = supervisor.run_child(&mut javac, forward_messages)?;
    compilation.finalize_outputs()?;
    Ok(status)
}
