//! The benchmark's inputs: the corpora on the command line, and the inputs that are derived from the first corpus.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;

use crate::corpus::{self, Corpus};
use crate::{cache, process};

pub(super) const BYTES_PER_MB: u64 = 1_000_000;
/// The name of the javac argument file that lists the source files of the generated project.
pub(super) const ARGUMENT_FILE: &str = "files";
const SMALL_FILE_LINE_COUNT: usize = 2000;
/// How often one pass parses the small file. A single parse is too short to time reliably in a JVM worker.
const SMALL_FILE_REPETITIONS: usize = 100;
const PROJECT_CLASS_COUNT: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum InputKind {
    /// A path on the command line.
    Corpus,
    /// One file of about 2,000 lines.
    Small,
    /// One file that concatenates many.
    Large,
    /// Every tenth file of the first corpus.
    Sample,
    /// A generated project to compile, in which one file in a hundred uses `retrial`.
    Project,
}

pub(super) struct Input {
    pub(super) name: String,
    pub(super) kind: InputKind,
    /// The path that is passed to a command.
    pub(super) root: PathBuf,
    /// The Java files under `root`.
    pub(super) files: Vec<String>,
    /// The files of one in-memory pass, which are those that every parser accepts.
    pub(super) in_memory_files: Vec<String>,
}

impl Input {
    fn new(name: &str, kind: InputKind, root: PathBuf, files: Vec<String>) -> Self {
        Self { name: name.to_owned(), kind, root, in_memory_files: files.clone(), files }
    }

    pub(super) fn from_corpus(corpus: Corpus, in_memory_files: Vec<String>) -> Self {
        let name = corpus.root.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { name, kind: InputKind::Corpus, root: corpus.root, files: corpus.files, in_memory_files }
    }
}

/// Returns the total size of `files` in bytes.
pub(super) fn sum_file_sizes(files: &[String]) -> anyhow::Result<u64> {
    files.iter().map(|file| Ok(fs::metadata(file)?.len())).sum()
}

/// Returns the directory with the desugared copy of the generated project in `project_directory`.
pub(super) fn get_desugared_directory(project_directory: &Path) -> PathBuf {
    project_directory.with_extension("desugared")
}

pub(super) fn derive_inputs(corpus: &Input, jfront_binary: &Path) -> anyhow::Result<Vec<Input>> {
    let directory = cache::create_staging_directory(&cache::create_directory("bench")?.join("inputs"))?;
    Ok(vec![
        select_small_file(corpus)?,
        generate_large_file(corpus, 10, &directory)?,
        generate_large_file(corpus, 100, &directory)?,
        copy_sample(corpus, directory.join("sample"))?,
        generate_project(directory.join("project"), jfront_binary)?,
    ])
}

/// Selects the file whose line count is closest to `SMALL_FILE_LINE_COUNT`.
fn select_small_file(corpus: &Input) -> anyhow::Result<Input> {
    let compute_distance = |file: &&String| {
        fs::read_to_string(file).map_or(usize::MAX, |text| text.lines().count().abs_diff(SMALL_FILE_LINE_COUNT))
    };
    let file = corpus.in_memory_files.iter().min_by_key(compute_distance).context("the corpus is empty")?;
    let input = Input::new("2,000 lines", InputKind::Small, file.into(), vec![file.clone()]);
    Ok(Input { in_memory_files: vec![file.clone(); SMALL_FILE_REPETITIONS], ..input })
}

/// Concatenates randomly chosen files, without their package and import declarations, until the result has at least
/// `megabytes` MB. The seed is fixed.
fn generate_large_file(corpus: &Input, megabytes: u64, directory: &Path) -> anyhow::Result<Input> {
    let path = directory.join(format!("Large{megabytes}.java"));
    let mut writer = BufWriter::new(File::create(&path)?);
    let (mut byte_count, mut rng) = (0, fastrand::Rng::with_seed(1));
    let class_files: Vec<_> = corpus.in_memory_files.iter().filter(|file| !file.ends_with("-info.java")).collect();
    let is_header = |line: &&str| ["package ", "import "].iter().any(|prefix| line.trim_start().starts_with(prefix));
    while byte_count < megabytes * BYTES_PER_MB {
        let text = fs::read_to_string(rng.choice(&class_files).context("the corpus has no class")?)?;
        // Declarations are removed by line, so a file with a multi-line package or import declaration is skipped.
        if text.lines().filter(is_header).all(|line| line.ends_with(';')) {
            for line in text.lines().filter(|line| !is_header(line)) {
                writeln!(writer, "{line}")?;
                byte_count += line.len() as u64 + 1;
            }
        }
    }
    writer.flush()?;
    let files = vec![path.display().to_string()];
    Ok(Input::new(&format!("{megabytes} MB"), InputKind::Large, path, files))
}

fn copy_sample(corpus: &Input, root: PathBuf) -> anyhow::Result<Input> {
    let files: Vec<_> = corpus.files.iter().step_by(10).cloned().collect();
    corpus::copy_files(&files, &corpus.root, &root)?;
    Ok(Input::new("10% sample", InputKind::Sample, root, files))
}

/// Writes the project to `root`, and its desugared copy to a sibling directory.
fn generate_project(root: PathBuf, jfront_binary: &Path) -> anyhow::Result<Input> {
    fs::create_dir(&root)?;
    let file_names: Vec<_> = (0..PROJECT_CLASS_COUNT).map(|class_index| format!("C{class_index}.java")).collect();
    for (class_index, file_name) in file_names.iter().enumerate() {
        fs::write(root.join(file_name), generate_class(class_index))?;
    }
    let desugared_directory = get_desugared_directory(&root);
    let mut desugar_command = Command::new(jfront_binary);
    desugar_command.args(["desugar", "--no-ignore"]).arg(&root).arg("-d").arg(&desugared_directory);
    process::run_checked(&mut desugar_command)?;
    for directory in [&root, &desugared_directory] {
        fs::write(directory.join(ARGUMENT_FILE), file_names.join("\n"))?;
    }
    let files = file_names.iter().map(|file_name| root.join(file_name).display().to_string()).collect();
    Ok(Input::new("1,000 classes", InputKind::Project, root, files))
}

/// Returns the source of a class with ten methods, each of which calls a method of the next class.
fn generate_class(class_index: usize) -> String {
    let next_class_index = (class_index + 1) % PROJECT_CLASS_COUNT;
    let loop_header = match class_index % 100 {
        0 => "retrial (sum < limit) (3)",
        _ => "for (int i = 0; i < 3 && sum < limit; i++)",
    };
    let generate_method = |method_index| {
        format!(
            r#"    static int m{method_index}(int limit) {{
        int sum = 0;
        {loop_header} {{
            sum += C{next_class_index}.m{method_index}(limit - 1) + java.util.List.of("a" + sum).size();
        }}
        return sum;
    }}
"#
        )
    };
    format!("class C{class_index} {{\n{}}}\n", (0..10).map(generate_method).collect::<String>())
}
