//! Prepares sources that use extensions for tools that accept only plain Java.
//!
//! | Item | Prepares |
//! |---|---|
//! | [`OutputFile`] | A directory tree of desugared sources |
//! | [`Compilation`] | A javac command line that reads desugared copies |
//! | [`SourceProgram`] | The arguments that compile and launch a single-file program |
//! | [`create_shim`] | A JDK directory whose `javac` is jfront, for Maven and Gradle |
//!
//! This crate starts no process and writes to no terminal.

mod error;
mod javac;
mod output_directory;
mod platform;
mod shim;
mod source_program;

pub use self::error::BuildError;
pub use self::javac::{Compilation, CompileMode};
pub use self::output_directory::{OutputFile, desugar_file, plan_output_files};
pub use self::shim::create_shim;
pub use self::source_program::SourceProgram;
