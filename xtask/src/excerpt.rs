//! Formats excerpts of a source file for reports.

use std::fs;

use crate::oracle_output::SyntaxError;

/// The maximum number of characters that an excerpt shows on each side of its offset.
const CONTEXT_LEN: usize = 60;

/// The text of a file. Its methods accept any offset, since an offset that jfront reports can be invalid.
pub(crate) struct SourceText(String);

impl SourceText {
    /// Reads `file`. The text is empty if the file is unreadable or not UTF-8.
    pub(crate) fn from_file(file: &str) -> Self {
        Self(fs::read_to_string(file).unwrap_or_default())
    }

    /// Returns the 1-based number of the line that contains `offset`.
    pub(crate) fn find_line_number(&self, offset: usize) -> usize {
        let prefix = self.split_at_offset(offset).0;
        1 + prefix.matches(['\n', '\r']).count() - prefix.matches("\r\n").count()
    }

    /// Returns the text around `offset` on its line, with `▶` inserted at `offset`.
    pub(crate) fn format_excerpt(&self, offset: usize) -> String {
        let (prefix, suffix) = self.split_at_offset(offset);
        let is_on_line = |character: &char| !matches!(character, '\n' | '\r');
        let reversed_prefix: Vec<char> = prefix.chars().rev().take_while(is_on_line).take(CONTEXT_LEN).collect();
        let suffix = suffix.chars().take_while(is_on_line).take(CONTEXT_LEN);
        let excerpt: String = reversed_prefix.into_iter().rev().chain(['▶']).chain(suffix).collect();
        excerpt.replace(char::is_control, " ").trim().to_owned()
    }

    /// Returns one line with `parser_name`, `error` and the excerpt at the error's offset.
    pub(crate) fn format_error(&self, parser_name: &str, error: Option<&SyntaxError>) -> String {
        let Some(error) = error else { return format!("{parser_name:7} no error") };
        format!("{parser_name:7} {error}: {}", error.offset.map_or_default(|offset| self.format_excerpt(offset)))
    }

    fn split_at_offset(&self, offset: usize) -> (&str, &str) {
        self.0.split_at(self.0.floor_char_boundary(offset))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_inside_a_character_or_past_the_end_are_accepted() {
        let text = SourceText("a\r\nb\r  é\u{1b}c\nd".to_owned());
        assert_eq!((text.find_line_number(8), text.format_excerpt(8).as_str()), (3, "▶é c"));
        assert_eq!((text.find_line_number(999), text.format_excerpt(999).as_str()), (4, "d▶"));
    }
}
