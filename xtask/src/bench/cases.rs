//! The benchmark cases. Each is one row of the result tables.

use std::process::Command;

use super::binaries::Binaries;
use super::inputs::InputKind::{self, Corpus, Large, Project, Sample, Small};
use super::inputs::{ARGUMENT_FILE, Input, get_desugared_directory};
use super::worker::WorkerKind::{self, Ecj, Javac, Jfront};
use crate::jdk;

pub(super) struct BenchmarkCase {
    /// A unique id. It starts with `peer` if the case measures a tool other than jfront.
    pub(super) id: &'static str,
    /// The row's label, in Markdown.
    pub(super) label: &'static str,
    pub(super) measurement: Measurement,
    /// The inputs to which the case applies.
    pub(super) input_kinds: &'static [InputKind],
}

/// What one pass of a case times.
pub(super) enum Measurement {
    /// A request to a worker, which responds with the duration of one pass over the files in its memory.
    InMemory(WorkerKind, &'static str),
    /// A whole process, from start to exit.
    Process(CommandFactory),
}

pub(super) type CommandFactory = fn(&Input, &Binaries) -> anyhow::Result<Command>;

impl BenchmarkCase {
    pub(super) fn is_peer(&self) -> bool {
        self.id.starts_with("peer")
    }
}

const IN_MEMORY_INPUTS: &[InputKind] = &[Small, Corpus, Large];
const PROCESS_INPUTS: &[InputKind] = &[Small, Corpus, Large, Sample];

pub(super) const CASES: &[BenchmarkCase] = &[
    define_library_case("parse", "Parse"),
    define_worker_case("peer-ecj", "*ECJ*", Ecj, "parse"),
    define_worker_case("peer-javac", "*javac*", Javac, "parse"),
    define_library_case("scan", "Scanner alone"),
    define_library_case("extended", "Parse with all bundled extensions"),
    define_library_case("mutants", "Parse with one mutation in each file"),
    define_library_case("syntax", "Parse and lossless tree"),
    define_worker_case("peer-tree-sitter", "*tree-sitter-java*", Jfront, "tree-sitter"),
    define_library_case("docs", "Parse and doc trees"),
    define_worker_case("peer-javac-docs", "*javac and doc trees*", Javac, "docs"),
    define_library_case("visit", "A visitor, without the parse"),
    define_library_case("json", "Parse and JSON dump"),
    define_library_case("text", "Parse and text dump"),
    define_library_case("print", "Parse and print"),
    define_library_case("desugar", "Parse and desugar"),
    define_library_case("lint", "Parse and the example linter"),
    define_process_case("check-1", "`check -j 1`", PROCESS_INPUTS, |input, binaries| {
        create_jfront_command("check -j 1", input, binaries)
    }),
    define_process_case("check-2", "`check -j 2`", &[Corpus, Sample], |input, binaries| {
        create_jfront_command("check -j 2", input, binaries)
    }),
    define_process_case("check-ext", "`check` with all bundled extensions", &[Small], |input, binaries| {
        create_jfront_command("check --ext calc --ext greet --ext query --ext sql --ext unless", input, binaries)
    }),
    define_process_case("dump", "`parse --dump-ast -j 1`", PROCESS_INPUTS, |input, binaries| {
        create_jfront_command("parse --dump-ast -j 1", input, binaries)
    }),
    define_process_case("dump-json", "`parse --format json -j 1`", PROCESS_INPUTS, |input, binaries| {
        create_jfront_command("parse --format json -j 1", input, binaries)
    }),
    define_process_case("peer-start", "*`javac`, stopped after parsing*", &[Small], create_javac_parse_command),
    define_process_case("build", "`jfront javac`", &[Project], create_jfront_compile_command),
    define_process_case("peer-build", "*`javac`*", &[Project], create_javac_compile_command),
];

/// Defines a case that sends `id` as the request to jfront's worker.
const fn define_library_case(id: &'static str, label: &'static str) -> BenchmarkCase {
    define_worker_case(id, label, Jfront, id)
}

const fn define_worker_case(
    id: &'static str,
    label: &'static str,
    worker_kind: WorkerKind,
    request: &'static str,
) -> BenchmarkCase {
    BenchmarkCase { id, label, measurement: Measurement::InMemory(worker_kind, request), input_kinds: IN_MEMORY_INPUTS }
}

const fn define_process_case(
    id: &'static str,
    label: &'static str,
    input_kinds: &'static [InputKind],
    create_command: CommandFactory,
) -> BenchmarkCase {
    BenchmarkCase { id, label, measurement: Measurement::Process(create_command), input_kinds }
}

/// Returns the command that runs `jfront` on `input` with the space-separated `arguments`.
fn create_jfront_command(arguments: &str, input: &Input, binaries: &Binaries) -> anyhow::Result<Command> {
    let mut command = Command::new(&binaries.cli);
    command.args(arguments.split(' ')).arg("--no-ignore").arg(&input.root);
    Ok(command)
}

fn create_javac_parse_command(input: &Input, _: &Binaries) -> anyhow::Result<Command> {
    let mut command = jdk::create_tool_command("javac")?;
    command.args(["-proc:none", "-XDshould-stop.ifNoError=PARSE", "-XDshould-stop.ifError=PARSE"]).arg(&input.root);
    Ok(command)
}

fn create_jfront_compile_command(input: &Input, binaries: &Binaries) -> anyhow::Result<Command> {
    let mut command = Command::new(&binaries.cli);
    command.args(["javac", "-d", "classes", &format!("@{ARGUMENT_FILE}")]);
    command.env("JAVA_HOME", jdk::find_or_install_home()?).current_dir(&input.root);
    Ok(command)
}

fn create_javac_compile_command(input: &Input, _: &Binaries) -> anyhow::Result<Command> {
    let mut command = jdk::create_tool_command("javac")?;
    command.args(["-d", "classes", &format!("@{ARGUMENT_FILE}")]).current_dir(get_desugared_directory(&input.root));
    Ok(command)
}
