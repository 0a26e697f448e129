//! Detects the optional external tools that some tests need.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The path that Debian installs H2 at, and that `docs/extensions.md` uses.
const H2_JAR: &str = "/usr/share/java/h2.jar";

/// An external tool that a test needs and that is not installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum MissingPrerequisite {
    /// A JDK, version 17 or later.
    #[error("no JDK found")]
    Jdk,
    /// The jar of the H2 database.
    #[error("{H2_JAR} not found")]
    H2,
    /// The Python interpreter.
    #[error("python3 not found")]
    Python,
}

impl MissingPrerequisite {
    pub(crate) fn get_install_instructions(self) -> &'static str {
        match self {
            Self::Jdk => "set JAVA_HOME to a JDK 17 or later, or run `export JDK25_HOME=$(cargo xtask jdk)`",
            Self::H2 => "run `apt-get install libh2-java`",
            Self::Python => "add Python 3 to PATH",
        }
    }
}

/// Returns the home directory of the first JDK in `JDK25_HOME`, `JAVA_HOME` or `PATH`. Its version is not checked.
pub fn find_jdk_home() -> Result<PathBuf, MissingPrerequisite> {
    let homes = ["JDK25_HOME", "JAVA_HOME"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let search_path = env::var_os("PATH").unwrap_or_default();
    let javac_name = format!("javac{}", env::consts::EXE_SUFFIX);
    homes
        .map(|home| home.join("bin"))
        .chain(env::split_paths(&search_path))
        .find_map(|bin_directory| bin_directory.join(&javac_name).canonicalize().ok())
        .and_then(|javac_path| Some(javac_path.parent()?.parent()?.to_owned()))
        .ok_or(MissingPrerequisite::Jdk)
}

/// Checks that the jar of the H2 database is installed.
pub fn require_h2() -> Result<(), MissingPrerequisite> {
    Path::new(H2_JAR).exists().ok_or(MissingPrerequisite::H2)
}

/// Checks that `python3` is on `PATH` and starts.
pub fn require_python() -> Result<(), MissingPrerequisite> {
    let output = Command::new("python3").arg("--version").output();
    output.is_ok_and(|output| output.status.success()).ok_or(MissingPrerequisite::Python)
}
