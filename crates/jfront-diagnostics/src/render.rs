//! Renders diagnostics as text, in jfront's layout or in javac's.

use std::fmt::{self, Display, Write};

use codespan_reporting::diagnostic::{self as codespan, LabelStyle};
use codespan_reporting::term::termcolor::Buffer;
use codespan_reporting::term::{self, Config};
use jfront_reader::{LineColumn, Source, Span};
use unicode_width::UnicodeWidthChar;

use crate::diagnostic::{Diagnostic, Label};
use crate::escape::Escaped;
use crate::excerpt::{Excerpt, Excerpts, display_name};
use crate::suggestion::{Suggestion, TextEdit};

/// A message may quote a token of any length, so it is truncated to this number of characters.
const MAX_MESSAGE_LEN: usize = 400;

/// The layout of a rendered diagnostic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// The source lines, with each span underlined and labelled.
    #[default]
    Text,
    /// [`Text`](Self::Text) with ANSI colours.
    ColoredText,
    /// `file:line: error: message`, the source line and a caret, for tools that parse javac's output.
    Javac,
}

impl Diagnostic {
    /// Renders the diagnostic as complete lines that are safe to print. Long lines of `source` are truncated.
    pub fn render(&self, source: &Source, style: Style) -> String {
        match style {
            Style::Text => self.render_text(source, Buffer::no_color()),
            Style::ColoredText => self.render_text(source, Buffer::ansi()),
            Style::Javac => fmt::from_fn(|f| self.write_javac_layout(source, f)).to_string(),
        }
    }

    fn render_text(&self, source: &Source, mut buffer: Buffer) -> String {
        let mut edit_labels: Vec<_> = self.describe_edits().collect();
        let primary = match edit_labels.iter().position(|edit| edit.span == self.span) {
            Some(index) => edit_labels.remove(index),
            None => Label { source: None, span: self.span, message: String::new() },
        };
        let (mut excerpts, mut labels) = (Vec::new(), Vec::new());
        let groups = group_by_source(source, [&primary].into_iter().chain(&self.labels).chain(&edit_labels));
        for (file, (source, group)) in groups.into_iter().enumerate() {
            let excerpt = Excerpt::new(source, group.iter().map(|label| label.span));
            for (index, label) in group.into_iter().enumerate() {
                let style = if labels.is_empty() { LabelStyle::Primary } else { LabelStyle::Secondary };
                let message = format_message(&label.message);
                labels.push(codespan::Label::new(style, file, excerpt.get_range(index)).with_message(message));
            }
            excerpts.push(excerpt);
        }

        let severity = if self.is_error() { codespan::Severity::Error } else { codespan::Severity::Warning };
        let report = codespan::Diagnostic::new(severity)
            .with_code(Escaped(self.code))
            .with_message(format_message(&self.message))
            .with_notes_iter(self.help.iter().map(|help| format!("help: {}", format_message(help))))
            .with_labels(labels);
        term::emit_to_write_style(&mut buffer, &Config::default(), &Excerpts(excerpts), &report)
            .expect("an excerpt has a row for each of its labels");
        String::from_utf8_lossy_owned(buffer.into_inner())
    }

    fn write_javac_layout(&self, source: &Source, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, line) = (Escaped(display_name(source)), source.lines().line(self.pos));
        writeln!(f, "{file}:{line}: {}: {}", self.severity.name(), format_message(&self.message))?;

        let excerpt = Excerpt::new(source, [Span::empty(self.pos)]);
        f.write_str(excerpt.text())?;
        // Repeating each tab aligns the caret for any tab width.
        for c in excerpt.text()[..excerpt.get_range(0).start].chars() {
            if c == '\t' { f.write_char(c) } else { write!(f, "{:1$}", "", c.width().unwrap_or(0)) }?;
        }
        f.write_str("^\n")?;

        // Tools parse indented lines as details of the preceding message, like javac's `symbol:` and `location:`.
        for label in self.labels.iter().cloned().chain(self.describe_edits()) {
            let LineColumn { line, column } =
                label.source.as_ref().unwrap_or(source).lines().line_column(label.span.start);
            let file = label.source.as_ref().map_or_default(|other| format!("{}, ", Escaped(display_name(other))));
            writeln!(f, "  {file}line {line}, column {column}: {}", format_message(&label.message))?;
        }
        self.help.iter().try_for_each(|help| writeln!(f, "  help: {}", format_message(help)))
    }

    /// A label for each edit of the suggestion.
    fn describe_edits(&self) -> impl Iterator<Item = Label> {
        self.suggestion.iter().flat_map(Suggestion::edits).map(|TextEdit { span, replacement }| {
            let message = match (span.is_empty(), replacement.as_str()) {
                (true, text) => format!("insert `{text}`"),
                (false, "") => "remove this".to_owned(),
                (false, text) => format!("replace this with `{text}`"),
            };
            Label { source: None, span: *span, message }
        })
    }
}

/// Groups `labels` by their source, in order of first occurrence.
fn group_by_source<'a>(
    default_source: &'a Source,
    labels: impl Iterator<Item = &'a Label>,
) -> Vec<(&'a Source, Vec<&'a Label>)> {
    let mut groups: Vec<(&Source, Vec<&Label>)> = Vec::new();
    for label in labels {
        let source = label.source.as_ref().unwrap_or(default_source);
        match groups.iter_mut().find(|(group_source, _)| *group_source == source) {
            Some((_, group)) => group.push(label),
            None => groups.push((source, vec![label])),
        }
    }
    groups
}

/// Escapes `message` and truncates it to [`MAX_MESSAGE_LEN`].
fn format_message(message: &str) -> impl Display {
    fmt::from_fn(move |f| match message.char_indices().nth(MAX_MESSAGE_LEN) {
        Some((end, _)) => write!(f, "{}...", Escaped(&message[..end])),
        None => Escaped(message).fmt(f),
    })
}
