//! Conversion between byte offsets and line-column positions.

use std::fmt;

use crate::Span;
use crate::line_index::LineIndex;

/// The lines of a [`Source`](crate::Source). The line terminators are LF, CRLF and CR.
///
/// Converting an offset takes constant time. An offset past the end of the text is treated as the end.
#[derive(Clone, Copy)]
pub struct LineMap<'a> {
    text: &'a str,
    index: &'a LineIndex,
}

/// A position in a text, as an editor displays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineColumn {
    /// The 1-based line number.
    pub line: u32,
    /// The 1-based column, in characters unless another [`ColumnUnit`] is specified. A tab is one column.
    pub column: u32,
}

/// The unit in which columns are measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ColumnUnit {
    /// Unicode scalar values, as in jfront's diagnostics.
    Character,
    /// UTF-8 bytes.
    Utf8,
    /// UTF-16 code units, as in Java strings and the Language Server Protocol.
    Utf16,
}

impl ColumnUnit {
    /// Returns the number of columns that `character` occupies.
    fn get_width(self, character: char) -> u32 {
        match self {
            Self::Character => 1,
            Self::Utf8 => character.len_utf8() as u32,
            Self::Utf16 => character.len_utf16() as u32,
        }
    }
}

impl<'a> LineMap<'a> {
    pub(crate) fn new(text: &'a str, index: &'a LineIndex) -> Self {
        Self { text, index }
    }

    /// Returns the number of lines, including the empty line after a trailing line terminator.
    pub fn line_count(self) -> u32 {
        self.index.line_starts().len() as u32
    }

    /// Returns the 1-based number of the line that contains `offset`.
    #[inline]
    pub fn line(self, offset: u32) -> u32 {
        self.index.find_line(offset.min(self.text.len() as u32)) + 1
    }

    /// Returns the span of the 1-based `line`, excluding its line terminator.
    ///
    /// # Panics
    /// If `line` is 0 or greater than [`line_count`](Self::line_count).
    pub fn line_span(self, line: u32) -> Span {
        let line_starts = self.index.line_starts();
        let start = line_starts[line as usize - 1].offset;
        let next_start = line_starts.get(line as usize).map_or(self.text.len() as u32, |next| next.offset);
        let content = self.text[Span::new(start, next_start)].trim_end_matches(['\r', '\n']);
        Span::new(start, start + content.len() as u32)
    }

    /// Returns the line and column of `offset`, with the column measured in characters.
    #[inline]
    pub fn line_column(self, offset: u32) -> LineColumn {
        self.line_column_in(ColumnUnit::Character, offset)
    }

    /// Returns the line and column of `offset`, with the column measured in `unit`.
    #[inline]
    pub fn line_column_in(self, unit: ColumnUnit, offset: u32) -> LineColumn {
        let (index, offset) = (self.index, offset.min(self.text.len() as u32));
        let line_index = index.find_line(offset);
        let start = index.line_starts()[line_index as usize];
        let (units_before_offset, units_before_line) = match unit {
            ColumnUnit::Character => (index.count_chars_before(offset), start.char_offset),
            ColumnUnit::Utf8 => (offset, start.offset),
            ColumnUnit::Utf16 => (index.count_utf16_units_before(offset), index.count_utf16_units_before(start.offset)),
        };
        // The subtraction saturates for an offset in the byte order mark, which precedes the first line.
        LineColumn { line: line_index + 1, column: units_before_offset.saturating_sub(units_before_line) + 1 }
    }

    /// Returns the offset of `position`, whose column is measured in `unit`.
    ///
    /// Returns `None` if the line does not exist, or the column is outside the line or inside a character.
    pub fn offset(self, unit: ColumnUnit, position: LineColumn) -> Option<u32> {
        let line_span = (1..=self.line_count()).contains(&position.line).then(|| self.line_span(position.line))?;
        let (mut remaining_chars, mut column) = (self.text[line_span].chars(), 1);
        while column < position.column {
            column += unit.get_width(remaining_chars.next()?);
        }
        (column == position.column).then(|| line_span.end - remaining_chars.as_str().len() as u32)
    }
}

impl fmt::Debug for LineMap<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LineMap").field("line_count", &self.line_count()).finish_non_exhaustive()
    }
}

impl fmt::Display for LineColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}
