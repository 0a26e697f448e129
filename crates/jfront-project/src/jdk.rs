//! Locates the JDK. A `javac` that is really jfront, as in a shim or a wrapper script, is skipped.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The environment variable that lists the `bin` directories whose `javac` an ancestor process has started. If one of
/// them starts jfront again it is a wrapper, and starting it once more would recurse forever.
const STARTED_JAVACS_VARIABLE: &str = "JFRONT_CALLED_JAVAC";

/// An installed JDK.
#[derive(Clone, Debug)]
pub struct Jdk {
    bin_directory: PathBuf,
}

/// The failure to locate a [`Jdk`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JdkError {
    /// `JAVA_HOME` has this value, which is not a JDK.
    #[error("JAVA_HOME is {}, which does not contain a JDK's bin/javac", .0.display())]
    InvalidJavaHome(PathBuf),
    /// `JAVA_HOME` is not set, and the `PATH` has no `javac`.
    #[error("no JDK found: install one, and set JAVA_HOME or put its javac on the PATH")]
    NotFound,
}

impl Jdk {
    /// The name of the symbolic link from a shim directory to the real JDK.
    pub const SHIM_LINK: &str = "jfront-jdk";

    /// Finds the JDK in `JAVA_HOME` or, if that is not set, the one whose `javac` is on the `PATH`.
    ///
    /// # Errors
    /// If there is none.
    pub fn find() -> Result<Self, JdkError> {
        if let Some(home) = env::var_os("JAVA_HOME").filter(|home| !home.is_empty()).map(PathBuf::from) {
            return Self::from_bin_directory(&home.join("bin")).ok_or(JdkError::InvalidJavaHome(home));
        }
        let search_path = env::var_os("PATH").unwrap_or_default();
        env::split_paths(&search_path)
            .find_map(|directory| Self::from_bin_directory(&directory))
            .ok_or(JdkError::NotFound)
    }

    /// Returns the JDK that a shim links to, if `executable` is in the `bin` directory of a shim.
    pub fn from_shim_executable(executable: &Path) -> Option<Self> {
        executable
            .parent()
            .filter(|bin| bin.join("..").join(Self::SHIM_LINK).exists())
            .and_then(Self::from_bin_directory)
    }

    fn from_bin_directory(directory: &Path) -> Option<Self> {
        let shim_target = directory.join("..").join(Self::SHIM_LINK).join("bin");
        let candidate = Self { bin_directory: shim_target.canonicalize().or_else(|_| directory.canonicalize()).ok()? };
        let real_javac = candidate.get_tool_path("javac").canonicalize().ok()?;
        let link_target = Self { bin_directory: real_javac.parent()?.to_owned() };
        // Version managers link every tool to one executable of another name, which must be started through the link.
        let jdk = if link_target.get_tool_path("javac") == real_javac { link_target } else { candidate };
        let is_jfront = env::current_exe().and_then(|path| path.canonicalize()).is_ok_and(|path| path == real_javac);
        (!is_jfront && !get_started_javacs().contains(&jdk.bin_directory)).then_some(jdk)
    }

    /// The directory that contains `bin` and `lib`.
    pub fn home(&self) -> &Path {
        self.bin_directory.parent().unwrap_or(&self.bin_directory)
    }

    /// Returns a command for `javac`, without starting it.
    pub fn create_javac_command(&self) -> Command {
        let mut command = Command::new(self.get_tool_path("javac"));
        let started_javacs = env::join_paths(get_started_javacs().iter().chain([&self.bin_directory]));
        command.env(STARTED_JAVACS_VARIABLE, started_javacs.unwrap_or_default());
        command
    }

    /// Returns a command for `java`, without starting it.
    pub fn create_java_command(&self) -> Command {
        Command::new(self.get_tool_path("java"))
    }

    fn get_tool_path(&self, name: &str) -> PathBuf {
        self.bin_directory.join(format!("{name}{EXE_SUFFIX}"))
    }
}

fn get_started_javacs() -> Vec<PathBuf> {
    env::split_paths(&env::var_os(STARTED_JAVACS_VARIABLE).unwrap_or_default()).collect()
}
