//! Builds the executables that the benchmark measures.

use std::path::PathBuf;

use crate::cargo;

pub(super) struct Binaries {
    /// The worker in `xtask/bench`.
    pub(super) worker: PathBuf,
    /// The `jfront` command.
    pub(super) cli: PathBuf,
}

/// Builds both executables in release mode. `include_tree_sitter` requires a C compiler.
pub(super) fn build_binaries(include_tree_sitter: bool) -> anyhow::Result<Binaries> {
    let mut worker_build = cargo::create_build_command("release");
    worker_build.args(["--package", "jfront-bench"]).args(include_tree_sitter.then_some("--features=tree-sitter"));
    Ok(Binaries { worker: cargo::run_build(&mut worker_build)?, cli: cargo::build_binary("jfront-cli", "release")? })
}
