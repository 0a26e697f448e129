//! Determines how a file is decoded and parsed: by the caller's overrides, then by its `jfront.toml`, then by the
//! defaults.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use jfront_extend::{Extension, Retrial};
use jfront_parser::{KeywordTable, ParseOptions, Plugin, Release};
use rustc_hash::FxHashMap;

use crate::config::{CONFIG_FILE_NAME, Config};
use crate::encoding::Encoding;
use crate::error::ReadError;
use crate::extensions::{LoadedExtension, load_extensions};
use crate::sync::lock_mutex;

/// How the files that one `jfront.toml` governs are decoded and parsed.
#[derive(Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The release and the keywords.
    pub options: ParseOptions,
    /// The release, or `None` if it is the default because nothing specifies one.
    pub release: Option<Release>,
    /// The encoding, or `None` if nothing specifies one.
    pub encoding: Option<Encoding>,
    /// The `.jext` files that are loaded.
    pub extensions: Vec<Extension>,
}

/// The caller's settings, which take precedence over every `jfront.toml`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    pub(crate) release: Option<Release>,
    pub(crate) encoding: Option<Encoding>,
    pub(crate) keywords: KeywordTable,
    pub(crate) extension_names: Vec<PathBuf>,
    /// Disables `retrial` and the extensions in `jfront.toml`.
    pub(crate) omits_default_extensions: bool,
}

/// The directory of a `jfront.toml`, or `None` for the files that none governs.
pub(crate) type ConfigDirectory = Option<Arc<Path>>;

/// Finds the `jfront.toml` of each directory and loads it, both on first use.
#[derive(Debug)]
pub(crate) struct SettingsResolver {
    overrides: Overrides,
    /// The extensions that `overrides` names.
    extensions: Vec<LoadedExtension>,
    working_directory: PathBuf,
    /// The nearest `jfront.toml` in or above each directory that was looked up.
    config_directories: Mutex<FxHashMap<OsString, ConfigDirectory>>,
    settings: Mutex<FxHashMap<ConfigDirectory, Arc<Settings>>>,
}

impl SettingsResolver {
    pub(crate) fn new(overrides: Overrides) -> Result<Self, ReadError> {
        Ok(Self {
            extensions: load_extensions(&overrides.extension_names, Path::new(""))?,
            overrides,
            working_directory: env::current_dir().unwrap_or_default(),
            config_directories: Mutex::default(),
            settings: Mutex::default(),
        })
    }

    /// Finds the nearest `jfront.toml` in or above the absolute `directory`. If there is none, or `directory` is
    /// `None`, finds that of the working directory.
    pub(crate) fn find_config(&self, directory: Option<&Path>) -> ConfigDirectory {
        let mut cache = lock_mutex(&self.config_directories);
        directory.into_iter().chain([&*self.working_directory]).find_map(|start| find_nearest_config(start, &mut cache))
    }

    /// Returns the settings for `config_directory`. A failure is not cached.
    pub(crate) fn get_settings(&self, config_directory: &ConfigDirectory) -> Result<Arc<Settings>, ReadError> {
        let mut cache = lock_mutex(&self.settings);
        if let Some(settings) = cache.get(config_directory) {
            return Ok(settings.clone());
        }
        let settings = Arc::new(self.load_settings(config_directory.as_deref())?);
        cache.insert(config_directory.clone(), settings.clone());
        Ok(settings)
    }

    fn load_settings(&self, config_directory: Option<&Path>) -> Result<Settings, ReadError> {
        let config = config_directory.map(Config::load_from_directory).transpose()?.unwrap_or_default();
        let mut extensions = match config_directory {
            Some(directory) if !self.overrides.omits_default_extensions => {
                load_extensions(&config.extensions, directory)?
            }
            _ => Vec::new(),
        };
        extensions.extend_from_slice(&self.extensions);
        let extensions = remove_duplicates(extensions);
        let release = self.overrides.release.or(config.release);
        let keywords = self.build_keyword_table(&extensions)?;
        Ok(Settings {
            options: ParseOptions::default().with_release(release.unwrap_or_default()).with_keywords(keywords),
            release,
            encoding: self.overrides.encoding.or(config.encoding),
            extensions: extensions.into_iter().filter_map(|extension| extension.file).collect(),
        })
    }

    /// `retrial` is added last, so that any extension can redefine that keyword.
    fn build_keyword_table(&self, extensions: &[LoadedExtension]) -> Result<KeywordTable, ReadError> {
        let mut keywords = self.overrides.keywords.clone();
        for extension in extensions {
            match &extension.file {
                Some(file) => file.register_keywords(&mut keywords)?,
                None => keywords.add_keyword(Retrial)?,
            }
        }
        if !self.overrides.omits_default_extensions && keywords.get(Retrial.keyword()).is_none() {
            keywords.add_keyword(Retrial)?;
        }
        Ok(keywords)
    }
}

/// Checks each directory at most once, by caching the result for each ancestor of `start` that it visits.
fn find_nearest_config(start: &Path, cache: &mut FxHashMap<OsString, ConfigDirectory>) -> ConfigDirectory {
    let (mut visited, mut nearest) = (Vec::new(), None);
    for directory in start.ancestors() {
        if let Some(cached) = cache.get(directory.as_os_str()) {
            nearest = cached.clone();
            break;
        }
        visited.push(directory);
        if directory.join(CONFIG_FILE_NAME).is_file() {
            nearest = Some(directory.into());
            break;
        }
    }
    cache.extend(visited.into_iter().map(|directory| (directory.into(), nearest.clone())));
    nearest
}

fn remove_duplicates(extensions: Vec<LoadedExtension>) -> Vec<LoadedExtension> {
    let mut unique: Vec<LoadedExtension> = Vec::new();
    for extension in extensions {
        if unique.iter().all(|other| other.origin != extension.origin) {
            unique.push(extension);
        }
    }
    unique
}
