//! The project model that every interface of jfront uses: which files a path contains, and how each is decoded and
//! parsed.
//!
//! ```no_run
//! let project = jfront_project::Project::open("src")?;
//! for error_count in project.analyze(|file| file.diagnostics().len()) {
//!     println!("{}", error_count?);
//! }
//! # Ok::<(), jfront_project::ReadError>(())
//! ```
//!
//! This crate starts no process and writes to no terminal.

mod archive;
mod config;
mod contents;
mod discovery;
mod encoding;
mod error;
mod extensions;
mod file;
mod file_id;
mod jdk;
pub mod parallel;
mod project;
mod settings;
mod sync;
mod transcode;
mod walk;
mod write;

pub use self::contents::FileContents;
pub use self::encoding::{Encoding, UnknownEncoding};
pub use self::error::ReadError;
pub use self::extensions::load_extension_file;
pub use self::file::{File, ParsedFile};
pub use self::file_id::FileId;
pub use self::jdk::{Jdk, JdkError};
pub use self::project::{Project, ProjectBuilder};
pub use self::settings::Settings;
pub use self::walk::DirectoryWalk;
pub use self::write::write_atomically;
