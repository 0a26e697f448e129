//! The lines of each source that a diagnostic shows, truncated and escaped for a terminal.

use std::ops::Range;

use codespan_reporting::files::{Error, Files};
use jfront_reader::{Source, Span};
use unicode_width::UnicodeWidthChar;

use crate::escape::{Escaped, escape_char, is_invisible};

/// A line of more bytes than this is truncated to a window around the marked span.
const MAX_LINE_LEN: u32 = 240;
/// The number of bytes that a window shows on each side of the start of the marked span.
const WINDOW_RADIUS: u32 = 60;
const ELLIPSIS: &str = "...";
/// codespan-reporting draws a break between two lines whose indices differ by at least this.
const BREAK_DISTANCE: usize = 3;

/// The name of `source` in output: its own name, or `<input>` if it has none.
pub fn display_name(source: &Source) -> &str {
    source.name().unwrap_or("<input>")
}

/// The lines, or windows on lines, that contain the marked spans of one source.
pub(crate) struct Excerpt<'a> {
    source: &'a Source,
    /// The rendered rows, each terminated by a line feed.
    text: String,
    rows: Vec<Row>,
    /// The marked spans, in the order in which they were given.
    marks: Vec<Mark>,
}

struct Row {
    /// The line index for codespan-reporting. Only rows of adjacent lines have adjacent indices.
    index: usize,
    line: u32,
    /// The range in [`Excerpt::text`].
    range: Range<usize>,
}

struct Mark {
    span: Span,
    /// The range in [`Excerpt::text`], which is set when the row of the mark is rendered.
    range: Range<usize>,
}

impl<'a> Excerpt<'a> {
    /// Renders the rows for `spans`. A span is truncated at the end of the row in which it starts.
    pub(crate) fn new(source: &'a Source, spans: impl IntoIterator<Item = Span>) -> Self {
        let marks: Vec<_> =
            spans.into_iter().map(|span| Mark { span: clamp_to_line(source, span), range: 0..0 }).collect();
        let mut sorted_indices: Vec<_> = (0..marks.len()).collect();
        sorted_indices.sort_by_key(|&index| marks[index].span);

        let mut excerpt = Self { source, text: String::new(), rows: Vec::new(), marks };
        let mut remaining = &sorted_indices[..];
        while let Some(&first) = remaining.first() {
            let window = compute_window(source, excerpt.marks[first].span.start);
            let mark_count = remaining.partition_point(|&index| excerpt.marks[index].span.start <= window.end);
            excerpt.push_row(window, &remaining[..mark_count]);
            remaining = &remaining[mark_count..];
        }
        excerpt
    }

    /// The rendered rows, each terminated by a line feed.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The range in [`text`](Self::text) of the span at `index`.
    pub(crate) fn get_range(&self, index: usize) -> Range<usize> {
        self.marks[index].range.clone()
    }

    fn push_row(&mut self, window: Span, mark_indices: &[usize]) {
        let lines = self.source.lines();
        let line = lines.line(window.start);
        let (line_span, row_start) = (lines.line_span(line), self.text.len());
        if window.start > line_span.start {
            self.text.push_str(ELLIPSIS);
        }
        for (offset, c) in self.source.text()[window].char_indices() {
            let is_marked = self.update_marks(mark_indices, window.start + offset as u32);
            // A combining character is ordinary text, but has no column of its own for a caret.
            if c != '\t' && (is_invisible(c) || is_marked && c.width() == Some(0)) {
                self.text.push_str(&escape_char(c));
            } else {
                self.text.push(c);
            }
        }
        self.update_marks(mark_indices, window.end);
        if window.end < line_span.end {
            self.text.push_str(ELLIPSIS);
        }
        self.text.push('\n');
        let index =
            self.rows.last().map_or(0, |last| last.index + if last.line + 1 == line { 1 } else { BREAK_DISTANCE });
        self.rows.push(Row { index, line, range: row_start..self.text.len() });
    }

    /// Maps the source `offset` to the current end of the text. Returns whether a mark starts at `offset`.
    fn update_marks(&mut self, mark_indices: &[usize], offset: u32) -> bool {
        for &index in mark_indices {
            let Mark { span, range } = &mut self.marks[index];
            if offset <= span.start {
                range.start = self.text.len();
            }
            if offset <= span.end {
                range.end = self.text.len();
            }
        }
        mark_indices.iter().any(|&index| self.marks[index].span.start == offset)
    }

    fn find_row(&self, predicate: impl Fn(&Row) -> bool) -> Result<&Row, Error> {
        self.rows.iter().find(|row| predicate(row)).ok_or(Error::FileMissing)
    }
}

/// The part of `span` on the line where it starts, clamped to the text and to character boundaries.
fn clamp_to_line(source: &Source, span: Span) -> Span {
    let lines = source.lines();
    let line = lines.line_span(lines.line(span.start));
    let start = floor_char_boundary(source, span.start.clamp(line.start, line.end));
    Span::new(start, floor_char_boundary(source, span.end.clamp(start, line.end)))
}

/// The part to show of the line that contains `offset`.
fn compute_window(source: &Source, offset: u32) -> Span {
    let lines = source.lines();
    let line = lines.line_span(lines.line(offset));
    if line.len() <= MAX_LINE_LEN {
        return line;
    }
    let start = offset.saturating_sub(WINDOW_RADIUS).max(line.start);
    let end = offset.saturating_add(WINDOW_RADIUS).min(line.end);
    Span::new(floor_char_boundary(source, start), floor_char_boundary(source, end))
}

fn floor_char_boundary(source: &Source, offset: u32) -> u32 {
    source.text().floor_char_boundary(offset as usize) as u32
}

/// The excerpts of one diagnostic. The index of each is its file id for codespan-reporting.
pub(crate) struct Excerpts<'a>(pub(crate) Vec<Excerpt<'a>>);

impl<'a> Files<'a> for Excerpts<'a> {
    type FileId = usize;
    type Name = Escaped<'a>;
    type Source = &'a str;

    fn name(&'a self, file: usize) -> Result<Escaped<'a>, Error> {
        Ok(Escaped(display_name(self.0[file].source)))
    }

    fn source(&'a self, file: usize) -> Result<&'a str, Error> {
        Ok(&self.0[file].text)
    }

    fn line_index(&'a self, file: usize, offset: usize) -> Result<usize, Error> {
        Ok(self.0[file].find_row(|row| row.range.contains(&offset))?.index)
    }

    fn line_number(&'a self, file: usize, index: usize) -> Result<usize, Error> {
        Ok(self.0[file].find_row(|row| row.index == index)?.line as usize)
    }

    /// The column in the source. codespan-reporting requests it only for the start of a label.
    fn column_number(&'a self, file: usize, _: usize, offset: usize) -> Result<usize, Error> {
        let Excerpt { source, marks, .. } = &self.0[file];
        let mark = marks.iter().find(|mark| mark.range.start == offset).ok_or(Error::FileMissing)?;
        Ok(source.lines().line_column(mark.span.start).column as usize)
    }

    fn line_range(&'a self, file: usize, index: usize) -> Result<Range<usize>, Error> {
        Ok(self.0[file].find_row(|row| row.index == index)?.range.clone())
    }
}
