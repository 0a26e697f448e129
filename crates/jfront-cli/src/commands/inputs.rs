//! Converts command-line options to a [`ProjectBuilder`].

use jfront::extend::KeywordTable;
use jfront::{Project, ProjectBuilder};

use crate::arguments::{ExtensionOptions, InputOptions, LanguageOptions};
use crate::error::CliError;

impl ExtensionOptions {
    pub(super) fn to_builder(&self, plugins: &KeywordTable) -> ProjectBuilder {
        let builder = self.names_or_paths.iter().fold(Project::builder(), ProjectBuilder::with_extension);
        if self.no_ext { builder.without_default_extensions() } else { builder.with_keywords(plugins.clone()) }
    }
}

impl LanguageOptions {
    pub(super) fn to_builder(&self, plugins: &KeywordTable) -> ProjectBuilder {
        self.extensions.to_builder(plugins).with_release(self.release).with_encoding(self.encoding)
    }
}

impl InputOptions {
    pub(super) fn to_builder(&self, plugins: &KeywordTable) -> ProjectBuilder {
        self.add_paths(self.language.to_builder(plugins).with_ignored(self.no_ignore))
    }

    /// The error for paths in which no file was found.
    pub(super) fn create_no_files_error(&self) -> CliError {
        let paths = self.paths.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>().join(", ");
        let unfiltered = self.add_paths(Project::builder().with_ignored(true)).build();
        match unfiltered.is_ok_and(|project| project.find_files().any(|file| file.is_ok())) {
            true => CliError::OnlyIgnoredFiles { paths },
            false => CliError::NoJavaFiles { paths },
        }
    }

    fn add_paths(&self, builder: ProjectBuilder) -> ProjectBuilder {
        self.paths.iter().fold(builder, |builder, path| match path.as_os_str() == "-" {
            true => builder.with_stdin(),
            false => builder.with_path(path),
        })
    }
}
