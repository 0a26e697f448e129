//! The subset of Markdown needed to recognize code spans and code blocks, in which tags are not parsed.

use std::ops::Range;

use super::Parser;
use crate::content::is_horizontal_whitespace;

/// The minimum indentation of an indented code block, in columns.
const CODE_BLOCK_INDENT: usize = 4;

/// The distance between tab stops, in columns.
const TAB_WIDTH: usize = 4;

/// The Markdown blocks that are open at the current line.
#[derive(Default)]
pub(super) struct OpenBlocks {
    /// The content column of each open list item, in ascending order.
    item_columns: Vec<usize>,
    leaf: LeafBlock,
    /// The range of the most recent list marker, including the preceding whitespace.
    last_list_marker: Range<usize>,
}

/// The open leaf block, in CommonMark's sense: a block that cannot contain other blocks.
#[derive(Clone, Copy, Default, PartialEq)]
enum LeafBlock {
    #[default]
    None,
    Paragraph,
    FencedCode(Fence),
}

/// A code fence: `len` repetitions of `delimiter`, which is a backtick or a tilde.
#[derive(Clone, Copy, PartialEq)]
struct Fence {
    delimiter: char,
    len: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum LineKind {
    Blank,
    /// An ATX heading, a setext heading underline or a thematic break.
    HeadingOrBreak,
    Fence(Fence),
    /// `marker_len` includes the whitespace after the marker.
    ListItem {
        marker_len: usize,
    },
    Text,
}

/// A line, split into its indentation and its text.
#[derive(Clone, Copy)]
struct Line<'a> {
    indent_columns: usize,
    indent_bytes: usize,
    /// Excludes the indentation and the newline.
    text: &'a str,
}

/// Returns the first line of `text`.
fn split_first_line(text: &str) -> Line<'_> {
    let unindented = text.trim_start_matches([' ', '\t']);
    let indentation = &text[..text.len() - unindented.len()];
    let advance_column = |column, byte| if byte == b'\t' { (column / TAB_WIDTH + 1) * TAB_WIDTH } else { column + 1 };
    Line {
        indent_columns: indentation.bytes().fold(0, advance_column),
        indent_bytes: indentation.len(),
        text: unindented.split('\n').next().unwrap_or_default(),
    }
}

/// Classifies `line`, which excludes its indentation.
fn classify_line(line: &str) -> LineKind {
    let Some(first) = line.chars().next() else { return LineKind::Blank };
    let after_run = line.trim_start_matches(first);
    let (run_len, is_run_only) = (line.len() - after_run.len(), after_run.trim_ascii().is_empty());
    let is_thematic_break =
        || line.chars().all(|c| c == first || is_horizontal_whitespace(c)) && line.matches(first).count() >= 3;
    match first {
        '#' if run_len <= 6 && (is_run_only || after_run.starts_with(is_horizontal_whitespace)) => {
            LineKind::HeadingOrBreak
        }
        '=' | '-' if is_run_only => LineKind::HeadingOrBreak,
        '-' | '*' | '_' if is_thematic_break() => LineKind::HeadingOrBreak,
        '`' if run_len >= 3 && !after_run.contains('`') => LineKind::Fence(Fence { delimiter: first, len: run_len }),
        '~' if run_len >= 3 => LineKind::Fence(Fence { delimiter: first, len: run_len }),
        '-' | '+' | '*' => classify_list_item(line, &line[1..]),
        '0'..='9'
            if let Some(after_marker) =
                line.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']) =>
        {
            classify_list_item(line, after_marker)
        }
        _ => LineKind::Text,
    }
}

/// `line` is a list item if `after_marker`, its suffix after the list marker, starts with whitespace.
fn classify_list_item(line: &str, after_marker: &str) -> LineKind {
    let content = after_marker.trim_start_matches(is_horizontal_whitespace);
    if content.len() < after_marker.len() {
        LineKind::ListItem { marker_len: line.len() - content.len() }
    } else {
        LineKind::Text
    }
}

impl OpenBlocks {
    /// Moves `end` back over a list marker that ends there. javac trims a trailing list marker like whitespace.
    pub(super) fn trim_list_marker(&self, end: usize) -> usize {
        if end == self.last_list_marker.end { self.last_list_marker.start } else { end }
    }

    /// Opens and closes blocks for `line`. Returns whether it belongs to a code block, including the fences.
    fn process_line(&mut self, line: Line<'_>, line_kind: LineKind) -> bool {
        if line_kind == LineKind::Blank {
            if self.leaf == LeafBlock::Paragraph {
                self.leaf = LeafBlock::None;
            }
            return self.leaf != LeafBlock::None;
        }
        let open_item_count = self.item_columns.partition_point(|&column| column <= line.indent_columns);
        let container_column = self.item_columns[..open_item_count].last().copied().unwrap_or(0);
        let is_indented = line.indent_columns - container_column >= CODE_BLOCK_INDENT;
        if self.leaf == LeafBlock::Paragraph && (is_indented || line_kind == LineKind::Text) {
            return false;
        }
        if open_item_count < self.item_columns.len() {
            self.item_columns.truncate(open_item_count);
            self.leaf = LeafBlock::None;
        }
        let is_code;
        (self.leaf, is_code) = match (self.leaf, line_kind) {
            (LeafBlock::FencedCode(fence), _) if !is_indented && fence.is_closed_by(line.text) => {
                (LeafBlock::None, true)
            }
            (LeafBlock::FencedCode(_), _) => (self.leaf, true),
            _ if is_indented => (LeafBlock::None, true),
            (_, LineKind::Fence(fence)) => (LeafBlock::FencedCode(fence), true),
            (_, LineKind::ListItem { marker_len }) => {
                self.item_columns.push(line.indent_columns + marker_len);
                match classify_line(&line.text[marker_len..]) {
                    LineKind::Fence(fence) => (LeafBlock::FencedCode(fence), true),
                    _ => (LeafBlock::Paragraph, false),
                }
            }
            (_, LineKind::HeadingOrBreak) => (LeafBlock::None, false),
            _ => (LeafBlock::Paragraph, false),
        };
        is_code
    }
}

impl Fence {
    fn is_closed_by(self, line: &str) -> bool {
        let rest = line.trim_start_matches(self.delimiter);
        line.len() - rest.len() >= self.len && rest.trim_ascii().is_empty()
    }
}

impl Parser<'_> {
    /// Consumes a newline and the prefix of the next line, a backslash escape, or a code span.
    pub(super) fn consume_markdown_syntax(&mut self) {
        match self.peek_byte() {
            Some(b'\n') => {
                self.consume_char();
                self.consume_markdown_line_prefix();
            }
            Some(b'\\') => {
                // javac skips the backslash, the escaped character and one further character.
                (0..3).for_each(|_| self.consume_char());
                self.untrimmed_end = self.offset;
                self.at_line_start = false;
            }
            _ => self.consume_code_span(),
        }
    }

    /// Consumes the prefix of the current line that cannot contain a tag: the indentation and any list marker, or the
    /// whole line in a code block.
    pub(super) fn consume_markdown_line_prefix(&mut self) {
        let line = split_first_line(self.peek_rest());
        let line_kind = classify_line(line.text);
        self.offset += line.indent_bytes;
        if self.markdown_blocks.process_line(line, line_kind) {
            self.offset += line.text.len();
            if !matches!(line_kind, LineKind::Blank | LineKind::Fence(_)) {
                self.untrimmed_end = self.offset;
            }
        } else if let LineKind::ListItem { marker_len } = line_kind
            && self.markdown_blocks.item_columns.last() == Some(&(line.indent_columns + marker_len))
        {
            let marker_start = self.get_trimmed_offset();
            self.offset += marker_len;
            self.markdown_blocks.last_list_marker = marker_start..self.get_trimmed_offset();
        }
    }

    /// Consumes a code span, or only its first backtick if the span is not closed within the paragraph.
    fn consume_code_span(&mut self) {
        if self.backtrack_budget == 0 {
            return self.consume_text(1);
        }
        let opening_run = self.consume_while(|c| c == '`');
        loop {
            self.consume_text_until(b"`\n");
            if self.accept_byte(b'\n') {
                let next_line = split_first_line(self.peek_rest()).text;
                self.backtrack_budget = self.backtrack_budget.saturating_sub(next_line.len());
                if classify_line(next_line) != LineKind::Text {
                    break;
                }
            } else if self.peek_byte().is_none() {
                break;
            } else if self.consume_while(|c| c == '`').len() == opening_run.len() {
                self.at_line_start = false;
                return;
            }
        }
        self.backtrack_to(opening_run.start + 1);
        self.at_line_start = false;
    }
}
