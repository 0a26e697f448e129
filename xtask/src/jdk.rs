//! Finds or installs JDK 25, whose javac is the reference implementation.

use std::path::{self, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};

use crate::{cache, conda, get_project_root, platform, process};

const CONDA_PACKAGE: &str = "openjdk=25.0.2";

/// Returns the home directory of JDK 25: `JDK25_HOME` if it is set, and otherwise a JDK under `target/jdk25`, which is
/// installed on first use.
pub(crate) fn find_or_install_home() -> anyhow::Result<PathBuf> {
    if let Some(jdk_home) = env::var_os("JDK25_HOME").map(PathBuf::from) {
        ensure!(jdk_home.join("release").is_file(), "JDK25_HOME is {}, which is not a JDK", jdk_home.display());
        return Ok(path::absolute(jdk_home)?);
    }
    let prefix = get_project_root().join("target/jdk25");
    let jdk_home = prefix.join(platform::CONDA_JDK_HOME);
    if !jdk_home.join("release").is_file() {
        conda::install_package(CONDA_PACKAGE, &prefix)
            .context("this task requires JDK 25: set JDK25_HOME, or put micromamba on the PATH")?;
    }
    Ok(jdk_home)
}

/// Returns a command for the JDK program `tool_name`, such as `javac`.
pub(crate) fn create_tool_command(tool_name: &str) -> anyhow::Result<Command> {
    Ok(Command::new(find_or_install_home()?.join("bin").join(tool_name)))
}

/// Returns a command that runs the Java source file `main_file`, a path relative to `xtask/`, with access to javac's
/// internal packages.
pub(crate) fn create_java_command(jvm_options: &[&str], main_file: &str) -> anyhow::Result<Command> {
    let mut command = create_tool_command("java")?;
    for package in ["api", "code", "main", "parser", "tree", "util"] {
        command.arg(format!("--add-exports=jdk.compiler/com.sun.tools.javac.{package}=ALL-UNNAMED"));
    }
    command.args(jvm_options).arg(get_project_root().join("xtask").join(main_file));
    Ok(command)
}

/// Returns the contents of the JDK's `release` file, which identifies its exact version.
pub(crate) fn read_release_file() -> anyhow::Result<String> {
    Ok(fs::read_to_string(find_or_install_home()?.join("release"))?)
}

/// Returns the cache directory with the contents of the JDK's `src.zip`, which is unpacked on first use.
pub(crate) fn unpack_source() -> anyhow::Result<PathBuf> {
    let directory = cache::create_directory("jdk-source")?.join(cache::compute_key(read_release_file()?));
    if !directory.is_dir() {
        let archive = find_or_install_home()?.join("lib/src.zip");
        ensure!(archive.is_file(), "{} does not exist", archive.display());
        let staging_directory = cache::create_staging_directory(&directory)?;
        process::run_checked(create_tool_command("jar")?.arg("-xf").arg(archive).current_dir(&staging_directory))?;
        fs::rename(staging_directory, &directory)?;
    }
    Ok(directory)
}
