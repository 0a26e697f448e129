//! Everything in xtask that depends on the operating system.

use std::env;
use std::process::Command;

use anyhow::{Context, ensure};

use crate::process;

/// The maximum number of paths to pass to one command. A Windows command line is limited to 32,767 characters.
pub(crate) const MAX_PATHS_PER_COMMAND: usize = if cfg!(windows) { 100 } else { 500 };

/// The JDK's home directory, relative to the prefix of a conda environment.
pub(crate) const CONDA_JDK_HOME: &str = if cfg!(windows) { "Library/lib/jvm" } else { "lib/jvm" };

/// The JVM options that enable huge pages. Other systems reject the Linux option.
pub(crate) const JVM_HUGE_PAGE_OPTIONS: &[&str] =
    if cfg!(target_os = "linux") { &["-XX:+UseTransparentHugePages"] } else { &[] };

/// The ECJ jar of Debian's `libeclipse-jdt-core-java` package.
pub(crate) const DEBIAN_ECJ_JAR: &str = "/usr/share/java/eclipse-jdt-core.jar";

/// The Maven repository into which Debian installs Java libraries.
pub(crate) const DEBIAN_MAVEN_REPOSITORY: &str = "/usr/share/maven-repo";

/// Fails on a system other than Unix, with a message that names `feature`.
pub(crate) fn require_unix(feature: &str) -> anyhow::Result<()> {
    ensure!(cfg!(unix), "{feature} is not supported on {}", env::consts::OS);
    Ok(())
}

/// Installs the Debian `packages`, unless all are already installed.
pub(crate) fn install_debian_packages(packages: &[&str]) -> anyhow::Result<()> {
    let package_list = packages.join(" ");
    let mut query = Command::new("dpkg-query");
    query.args(["--show", "--showformat=${db:Status-Status} "]).args(packages);
    let statuses = process::capture_output(&mut query).context("this task requires Debian or a derivative")?;
    if statuses.text != "installed ".repeat(packages.len()) {
        eprintln!("installing {package_list}");
        let install_arguments = [&["install", "--yes", "--no-install-recommends"], packages].concat();
        run_apt_get(&["update"])
            .and_then(|()| run_apt_get(&install_arguments))
            .with_context(|| format!("cannot install {package_list}; run as root, or set SUDO=sudo"))?;
    }
    Ok(())
}

/// Runs `apt-get`, through the program in the `SUDO` environment variable if that is set.
fn run_apt_get(arguments: &[&str]) -> anyhow::Result<()> {
    let mut command = Command::new("apt-get");
    if let Some(sudo) = env::var_os("SUDO").filter(|program| !program.is_empty()) {
        command = Command::new(sudo);
        command.arg("apt-get");
    }
    process::run_checked(command.args(arguments)).map(drop)
}
