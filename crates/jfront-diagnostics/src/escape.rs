//! Escapes the characters in user text that a terminal would interpret or hide.

use std::fmt::{self, Write};

/// Whether `c` is a control character, a line separator, or a zero-width character that joins, splits or reorders
/// adjacent characters.
pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{AD}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}' | '\u{FEFF}' | '\u{FFF9}'..='\u{FFFB}' | '\u{E0000}'..='\u{E007F}')
}

/// Displays a text on one line, with each control, bidirectional or zero-width character escaped as in `<U+001B>`.
#[derive(Clone, Copy, Debug)]
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| if is_invisible(c) { f.write_str(&escape_char(c)) } else { f.write_char(c) })
    }
}

pub(crate) fn escape_char(c: char) -> String {
    format!("<U+{:04X}>", u32::from(c))
}
