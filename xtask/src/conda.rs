//! Installs conda-forge packages with micromamba.

use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};

/// Installs `package` into a new environment in the directory `prefix`.
pub(crate) fn install_package(package: &str, prefix: &Path) -> anyhow::Result<()> {
    eprintln!("installing {package} in {}", prefix.display());
    let status = Command::new("micromamba")
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", package, "--prefix"])
        .arg(prefix)
        .stdout(io::stderr())
        .status()
        .context("cannot run micromamba")?;
    ensure!(status.success(), "micromamba could not install {package}");
    Ok(())
}
