//! A source text and its file name.

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::LineMap;
use crate::line_index::LineIndex;

/// A Java source text with an optional file name. Cloning copies a reference, not the text.
#[derive(Clone)]
pub struct Source(Arc<SourceData>);

struct SourceData {
    name: Option<String>,
    text: String,
    line_index: OnceLock<LineIndex>,
}

impl Source {
    /// Creates a source without a file name.
    pub fn new(text: impl Into<String>) -> Self {
        Self::from_parts(None, text.into())
    }

    /// Creates a source for the file at the path `name`. The name of an implicit class is derived from `name`.
    pub fn named(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::from_parts(Some(name.into()), text.into())
    }

    fn from_parts(name: Option<String>, text: String) -> Self {
        Self(Arc::new(SourceData { name, text, line_index: OnceLock::new() }))
    }

    /// The path of the file, or `None` if the text is not from a file.
    pub fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// The unmodified text, including any byte order mark.
    #[inline]
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// Returns the line map of the text. The first call builds its index, which all clones share.
    pub fn lines(&self) -> LineMap<'_> {
        LineMap::new(self.text(), self.0.line_index.get_or_init(|| LineIndex::new(self.text())))
    }
}

impl From<&str> for Source {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl From<String> for Source {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

impl From<&Source> for Source {
    fn from(source: &Source) -> Self {
        source.clone()
    }
}

/// Sources are equal if their names and texts are.
impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.name() == other.name() && self.text() == other.text()
    }
}

impl Eq for Source {}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("name", &self.name()).field("len", &self.text().len()).finish()
    }
}
