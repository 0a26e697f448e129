//! Finds and replaces the options and source files on a javac command line.

use std::fs;
use std::path::Path;

use jfront_project::ReadError;

use super::argfile::{join_arguments, split_arguments};
use crate::error::BuildError;

/// A javac command line with its argfiles expanded.
pub(super) struct JavacArguments(Vec<Argument>);

struct Argument {
    text: String,
    /// The origin is preserved: `-J` and `lib/*` work only on the command line, and a long list of files exceeds its
    /// length limit.
    is_in_argfile: bool,
}

/// The suffix of the argument at `index` that starts at the byte offset `start`.
#[derive(Clone, Copy)]
pub(super) struct ArgumentLocation {
    index: usize,
    start: usize,
}

impl JavacArguments {
    /// Expands each `@argfile` on `command_line`.
    pub(super) fn read(command_line: &[String]) -> Result<Self, ReadError> {
        let mut arguments = Vec::new();
        for text in command_line {
            match text.strip_prefix('@').filter(|path| !path.is_empty() && !path.starts_with('@')) {
                Some(path) => {
                    let contents = fs::read_to_string(path).map_err(|cause| ReadError::from_io(path, cause))?;
                    arguments.extend(
                        split_arguments(&contents).into_iter().map(|text| Argument { text, is_in_argfile: true }),
                    );
                }
                None => arguments.push(Argument { text: text.clone(), is_in_argfile: false }),
            }
        }
        Ok(Self(arguments))
    }

    /// Finds all values of the option that has one of `names`, given as `name value` or `--name=value`.
    pub(super) fn find_values(&self, names: &[&str]) -> Vec<ArgumentLocation> {
        let locate_value = |(index, argument): (usize, &Argument)| match argument.text.split_once('=') {
            Some((name, _)) if name.starts_with("--") && names.contains(&name) => {
                Some(ArgumentLocation { index, start: name.len() + 1 })
            }
            _ => (names.contains(&&*argument.text) && index + 1 < self.0.len())
                .then_some(ArgumentLocation { index: index + 1, start: 0 }),
        };
        self.0.iter().enumerate().filter_map(locate_value).collect()
    }

    /// Finds the last value of the option, which is the one that javac uses.
    pub(super) fn find_value(&self, names: &[&str]) -> Option<ArgumentLocation> {
        self.find_values(names).pop()
    }

    pub(super) fn get_value(&self, names: &[&str]) -> Option<&str> {
        self.find_value(names).map(|location| self.get_text(location))
    }

    pub(super) fn find_source_files(&self) -> Vec<ArgumentLocation> {
        let is_source = |text: &str| text.ends_with(".java") && !text.starts_with('-') && Path::new(text).is_file();
        let locations = (0..self.0.len()).map(|index| ArgumentLocation { index, start: 0 });
        locations.filter(|&location| is_source(self.get_text(location))).collect()
    }

    pub(super) fn get_source_paths(&self) -> Vec<&Path> {
        self.find_source_files().into_iter().map(|location| Path::new(self.get_text(location))).collect()
    }

    pub(super) fn get_text(&self, location: ArgumentLocation) -> &str {
        &self.0[location.index].text[location.start..]
    }

    pub(super) fn set_text(&mut self, location: ArgumentLocation, text: &str) {
        self.0[location.index].text.replace_range(location.start.., text);
    }

    /// Returns the part of `location` after a `module=` prefix, or all of it if there is none.
    pub(super) fn skip_module_name(&self, location: ArgumentLocation) -> ArgumentLocation {
        let is_module_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "._$".contains(c));
        let name = self.get_text(location).split_once('=').map(|(name, _)| name).filter(|name| is_module_name(name));
        ArgumentLocation { start: location.start + name.map_or(0, |name| name.len() + 1), ..location }
    }

    /// Inserts an option at the front, where it cannot be read as the value of another option. This invalidates every
    /// [`ArgumentLocation`].
    pub(super) fn prepend_option(&mut self, name: &str, value: &str) {
        self.0.splice(..0, [name, value].map(|text| Argument { text: text.to_owned(), is_in_argfile: false }));
    }

    /// Returns the command line, after writing its argfiles to `argfile_directory`.
    pub(super) fn write_command_line(&self, argfile_directory: &Path) -> Result<Vec<String>, BuildError> {
        let mut command_line = Vec::new();
        for group in self.0.chunk_by(|a, b| a.is_in_argfile == b.is_in_argfile) {
            let texts = group.iter().map(|argument| argument.text.as_str());
            if group[0].is_in_argfile {
                let path = argfile_directory.join(format!("arguments-{}", command_line.len()));
                fs::write(&path, join_arguments(texts)).map_err(|cause| BuildError::from_write(&path, cause))?;
                command_line.push(format!("@{}", path.display()));
            } else {
                command_line.extend(texts.map(str::to_owned));
            }
        }
        Ok(command_line)
    }
}
