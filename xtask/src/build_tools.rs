//! `cargo xtask build-tools`: builds the projects in `test-data` with Maven and Gradle, through jfront's JDK shim.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use walkdir::WalkDir;

use crate::process::{capture_output, run_checked};
use crate::{cache, cargo, conda, corpus, get_project_root, jdk, platform};

/// `junit5` is required because the dependencies of the compiler plugin refer to its POM.
const MAVEN_DEBIAN_PACKAGES: [&str; 4] =
    ["maven", "junit5", "libmaven-compiler-plugin-java", "libmaven-resources-plugin-java"];
const GRADLE_CONDA_PACKAGE: &str = "gradle=9.3.1";
const MAIN_FILE: &str = "src/main/java/app/Main.java";

/// The command line of `cargo xtask build-tools`.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The build tools to test
    #[arg(value_enum, default_values = ["maven", "gradle"])]
    tools: Vec<BuildTool>,
}

#[derive(Clone, Copy, ValueEnum)]
enum BuildTool {
    Maven,
    Gradle,
}

/// The command that builds one tool's project, and its expected results.
struct BuildCase {
    /// The name of the tool, and of its project's directory in `test-data`.
    name: &'static str,
    command: Command,
    class_directory: &'static str,
    /// The text that must follow the path of `MAIN_FILE` in the build log when that file has a type error.
    expected_error_suffix: &'static str,
}

pub(crate) fn check_build_tools(args: &Args) -> anyhow::Result<()> {
    platform::require_unix("the JDK shim")?;
    let jfront_binary = cargo::build_binary("jfront-cli", "dev")?;
    for tool in &args.tools {
        let temporary_directory = tempfile::tempdir()?;
        let mut case = match tool {
            BuildTool::Maven => prepare_maven(temporary_directory.path())?,
            BuildTool::Gradle => prepare_gradle()?,
        };
        // The space in the directory name tests the quoting in argument files.
        check_build(&mut case, &jfront_binary, &temporary_directory.path().join("my project")).context(case.name)?;
        println!("{}: the project builds and runs, and a type error is reported at its source position", case.name);
    }
    Ok(())
}

fn check_build(case: &mut BuildCase, jfront_binary: &Path, project_directory: &Path) -> anyhow::Result<()> {
    let jdk_home = jdk::find_or_install_home()?;
    let run_in_project =
        |command: &mut Command| run_checked(command.env("JAVA_HOME", &jdk_home).current_dir(project_directory));
    copy_directory(&get_project_root().join("test-data").join(case.name), project_directory)?;
    run_in_project(Command::new(jfront_binary).args(["ext", "shim", ".jfront-jdk"]))?;
    run_in_project(&mut case.command)?;
    let output = run_in_project(jdk::create_tool_command("java")?.args(["-cp", case.class_directory, "app.Main"]))?;
    ensure!(output == "1 2 3 ", "expected the program to print \"1 2 3 \", found {output:?}");

    let main_file = project_directory.join(MAIN_FILE).canonicalize()?;
    fs::write(&main_file, fs::read_to_string(&main_file)?.replace("int attempt", "String attempt"))?;
    let output = capture_output(&mut case.command)?;
    let expected_error = format!("{}{}", main_file.display(), case.expected_error_suffix);
    ensure!(
        !output.status.success() && output.text.contains(&expected_error),
        "expected the build to fail with `{expected_error}`:\n{}",
        output.text
    );
    Ok(())
}

/// Installs Maven, and copies Debian's repository to `temporary_directory` because Maven writes to it.
fn prepare_maven(temporary_directory: &Path) -> anyhow::Result<BuildCase> {
    platform::install_debian_packages(&MAVEN_DEBIAN_PACKAGES)?;
    let repository = temporary_directory.join("repository");
    copy_directory(Path::new(platform::DEBIAN_MAVEN_REPOSITORY), &repository)?;
    let mut command = Command::new("mvn");
    command.args(["--offline", "--batch-mode", "compile"]).arg(format!("-Dmaven.repo.local={}", repository.display()));
    Ok(BuildCase {
        name: "maven",
        command,
        class_directory: "target/classes",
        expected_error_suffix: ":[7,42] error: incompatible types",
    })
}

fn prepare_gradle() -> anyhow::Result<BuildCase> {
    let prefix = get_project_root().join("target/gradle");
    let gradle_binary = prefix.join("bin/gradle");
    if !gradle_binary.is_file() {
        conda::install_package(GRADLE_CONDA_PACKAGE, &prefix)?;
    }
    let mut command = Command::new(gradle_binary);
    command
        .args(["--offline", "--no-daemon", "--console=plain", "classes"])
        .env("GRADLE_USER_HOME", cache::create_directory("gradle")?);
    Ok(BuildCase {
        name: "gradle",
        command,
        class_directory: "build/classes/java/main",
        expected_error_suffix: ":7: error: incompatible types",
    })
}

/// Copies the files under `source` to `destination`. A symbolic link to a file is copied as a regular file.
fn copy_directory(source: &Path, destination: &Path) -> anyhow::Result<()> {
    let entries = WalkDir::new(source).into_iter().collect::<Result<Vec<_>, _>>()?;
    corpus::copy_files(entries.iter().map(|entry| entry.path()).filter(|path| path.is_file()), source, destination)
}
