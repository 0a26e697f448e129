//! The client of a benchmark worker, a child process that loads a corpus into memory and times passes over it.
//!
//! A worker reads one path per line from standard input, up to an empty line. It then reads one request per line,
//! responds to each with one line of space-separated integers, and exits at the end of its input.
//!
//! | Request | Response |
//! |---|---|
//! | `rejected` | The indices of the files that the parser rejects |
//! | `memory` | The heap size of all trees and the growth of the resident set size, in bytes (jfront only) |
//! | The name of a benchmark, such as `parse` | The duration of one pass, in nanoseconds |

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, ensure};
use wait4::Wait4;

use super::binaries::Binaries;
use crate::{jdk, platform};

/// Of the options that were measured, these and huge pages gave the peers their highest throughput.
const JVM_OPTIONS: &[&str] = &["-XX:+UseParallelGC", "-Xms3g", "-Xmx3g", "-Xmn1g"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum WorkerKind {
    /// The package `xtask/bench`, which also contains tree-sitter.
    Jfront,
    Ecj,
    Javac,
}

impl WorkerKind {
    fn create_command(self, binaries: &Binaries) -> anyhow::Result<Command> {
        let jvm_options = [JVM_OPTIONS, platform::JVM_HUGE_PAGE_OPTIONS].concat();
        match self {
            Self::Jfront => Ok(Command::new(&binaries.worker)),
            Self::Javac => jdk::create_java_command(&jvm_options, "peers/JavacPeer.java"),
            Self::Ecj => {
                let jar = env::var_os("ECJ_JAR").map_or(platform::DEBIAN_ECJ_JAR.into(), PathBuf::from);
                ensure!(
                    jar.is_file(),
                    "cannot find ECJ at {}: install libeclipse-jdt-core-java, set ECJ_JAR or pass --no-peers",
                    jar.display()
                );
                let mut command = jdk::create_java_command(&jvm_options, "peers/EcjPeer.java")?;
                command.env("CLASSPATH", jar);
                Ok(command)
            }
        }
    }
}

pub(super) struct Worker {
    child: Child,
    stdout: BufReader<ChildStdout>,
}

impl Worker {
    /// Starts a worker and sends it the paths in `files`.
    pub(super) fn new(kind: WorkerKind, binaries: &Binaries, files: &[String]) -> anyhow::Result<Self> {
        let mut child = kind.create_command(binaries)?.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let stdout = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let mut worker = Self { child, stdout };
        worker.write_line(&(files.join("\n") + "\n"))?;
        Ok(worker)
    }

    /// Sends `request`, and returns the integers of the response.
    pub(super) fn send_request(&mut self, request: &str) -> anyhow::Result<Vec<u64>> {
        self.write_line(request)?;
        let mut response = String::new();
        ensure!(self.stdout.read_line(&mut response)? > 0, "a benchmark worker exited during request `{request}`");
        let integers: Result<_, _> = response.split_whitespace().map(str::parse).collect();
        integers.with_context(|| format!("invalid response {response:?} to request `{request}`"))
    }

    /// Returns the duration of one pass of the benchmark `request`.
    pub(super) fn time_pass(&mut self, request: &str) -> anyhow::Result<Duration> {
        let nanoseconds = self.send_request(request)?.first().copied();
        nanoseconds.map(Duration::from_nanos).with_context(|| format!("empty response to request `{request}`"))
    }

    /// Closes the worker's input, waits for it to exit, and returns its peak resident set size in bytes.
    pub(super) fn shut_down(mut self) -> anyhow::Result<u64> {
        drop(self.child.stdin.take());
        Ok(self.child.wait4()?.rusage.maxrss)
    }

    fn write_line(&mut self, line: &str) -> anyhow::Result<()> {
        let stdin = self.child.stdin.as_mut().expect("stdin is piped");
        writeln!(stdin, "{line}").context("cannot write to a benchmark worker")
    }
}
