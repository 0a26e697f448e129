//! `cargo xtask codegen`: writes the generated files, or checks that they are up to date.

mod characters;
mod nodes;

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::get_project_root;

/// A generated file.
struct GeneratedFile {
    /// The path relative to the project root.
    path: &'static str,
    text: String,
}

/// Writes each generated file that is out of date or, if `check_only` is true, fails on the first such file.
pub(crate) fn run_codegen(check_only: bool) -> Result<()> {
    let mut files = nodes::generate_files()?;
    files.extend(characters::generate_files()?);
    files.into_iter().try_for_each(|file| file.write_if_changed(check_only))
}

impl GeneratedFile {
    fn write_if_changed(self, check_only: bool) -> Result<()> {
        let text = if self.path.ends_with(".rs") { format_rust_code(&self.text)? } else { self.text };
        let path = get_project_root().join(self.path);
        if std::fs::read_to_string(&path).is_ok_and(|existing_text| existing_text == text) {
            return Ok(());
        }
        ensure!(!check_only, "{} is stale; run `cargo xtask codegen`", self.path);
        std::fs::create_dir_all(path.parent().context("the path of a generated file has no parent directory")?)?;
        std::fs::write(&path, text).with_context(|| format!("cannot write {}", self.path))?;
        eprintln!("wrote {}", self.path);
        Ok(())
    }
}

fn format_rust_code(code: &str) -> Result<String> {
    let mut rustfmt = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .current_dir(get_project_root())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run rustfmt")?;
    rustfmt.stdin.take().context("cannot open rustfmt's stdin")?.write_all(code.as_bytes())?;
    let output = rustfmt.wait_with_output()?;
    ensure!(output.status.success(), "rustfmt rejected the generated code");
    Ok(String::from_utf8(output.stdout)?)
}
