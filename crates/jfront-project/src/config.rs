//! `jfront.toml`, the configuration file of a project.
//!
//! Projects commit this file, so a key keeps its name, type and meaning in every later release.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use jfront_parser::Release;
use jfront_reader::Source;
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer};

use crate::encoding::Encoding;
use crate::error::ReadError;

pub(crate) const CONFIG_FILE_NAME: &str = "jfront.toml";
const MAX_CONFIG_LEN: u64 = 1 << 20;

/// The deserialized contents of a `jfront.toml`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Config {
    #[serde(deserialize_with = "deserialize_release")]
    pub(crate) release: Option<Release>,
    #[serde(deserialize_with = "deserialize_encoding")]
    pub(crate) encoding: Option<Encoding>,
    /// Each entry is the name of a bundled extension, or a path relative to the directory of the `jfront.toml`.
    pub(crate) extensions: Vec<PathBuf>,
}

impl Config {
    /// Reads and validates the `jfront.toml` in `directory`.
    pub(crate) fn load_from_directory(directory: &Path) -> Result<Self, ReadError> {
        let path = directory.join(CONFIG_FILE_NAME);
        let source = read_config_file(&path).map_err(|cause| ReadError::from_io(&path, cause))?;
        toml::from_str(source.text()).map_err(|error| {
            let position = source.lines().line_column(error.span().map_or(0, |span| span.start as u32));
            ReadError::InvalidConfig { path, position, message: error.message().to_owned() }
        })
    }
}

fn read_config_file(path: &Path) -> io::Result<Source> {
    let text = io::read_to_string(File::open(path)?.take(MAX_CONFIG_LEN + 1))?;
    if text.len() as u64 > MAX_CONFIG_LEN {
        let message = format!("it is larger than {} MiB, the limit for {CONFIG_FILE_NAME}", MAX_CONFIG_LEN >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(Source::new(text))
}

fn deserialize_encoding<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Encoding>, D::Error> {
    String::deserialize(deserializer)?.parse().map(Some).map_err(de::Error::custom)
}

fn deserialize_release<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Release>, D::Error> {
    deserializer.deserialize_any(ReleaseVisitor).map(Some)
}

/// Accepts both `17` and `"17"`.
struct ReleaseVisitor;

impl Visitor<'_> for ReleaseVisitor {
    type Value = Release;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a Java release, such as 17")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Release, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Release, E> {
        text.parse().map_err(E::custom)
    }
}
