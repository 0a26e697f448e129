//! Builds binaries with cargo.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};

use crate::get_project_root;

/// Builds the only binary of the workspace member `package`, and returns its path.
pub(crate) fn build_binary(package: &str, profile: &str) -> anyhow::Result<PathBuf> {
    run_build(create_build_command(profile).args(["--bins", "--package", package]))
}

/// Returns a `cargo build` command for [`run_build`], to which the caller adds the selection of one binary.
pub(crate) fn create_build_command(profile: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(["build", "--quiet", "--message-format=json-render-diagnostics", "--profile", profile]);
    command.current_dir(get_project_root()).stderr(Stdio::inherit());
    command
}

/// Runs a `command` from [`create_build_command`], and returns the path of the binary that it built.
pub(crate) fn run_build(command: &mut Command) -> anyhow::Result<PathBuf> {
    let output = command.output().context("cannot run cargo")?;
    ensure!(output.status.success(), "{command:?} failed");
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let executable = messages.flatten().find_map(|message| message["executable"].as_str().map(PathBuf::from));
    executable.with_context(|| format!("{command:?} built no binary"))
}
