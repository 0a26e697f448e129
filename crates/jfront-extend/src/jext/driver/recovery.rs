//! Skips the rest of an extension keyword's text after a syntax error, so that the parser never scans it as Java.

use jfront_parser::UseSite;
use jfront_scanner::TokenKind;

use crate::jext::grammar::TerminalKind;
use crate::jext::language::Language;
use crate::tokens::scan_token;

/// Tracks the nesting depth of a use's brackets. Only brackets of the same kind as the outermost open one are counted.
#[derive(Default)]
pub(super) struct BracketTracker {
    opening_bracket: char,
    closing_bracket: char,
    depth: usize,
}

impl BracketTracker {
    /// Updates the depth for each bracket in `lexeme_text`.
    pub(super) fn track_brackets(&mut self, lexeme_text: &str) {
        for character in lexeme_text.chars() {
            match character {
                '{' if self.depth == 0 => *self = Self { opening_bracket: '{', closing_bracket: '}', depth: 1 },
                '(' if self.depth == 0 => *self = Self { opening_bracket: '(', closing_bracket: ')', depth: 1 },
                _ if self.depth == 0 => {}
                _ if character == self.opening_bracket => self.depth += 1,
                _ if character == self.closing_bracket => self.depth -= 1,
                _ => {}
            }
        }
    }

    /// Scans from the offset `start`, and returns the offset after the closing bracket that reduces `depth` to 0. If
    /// that bracket is missing, returns the end of the line that contains `start`.
    pub(super) fn find_end_of_use(&mut self, language: &Language, site: &mut UseSite<'_, '_>, start: u32) -> u32 {
        let (text, mut offset) = (site.text(), start);
        while self.depth > 0 {
            let lexeme = language.lexer.scan_lexeme(site, offset).ok();
            let Some(lexeme) = lexeme.filter(|lexeme| !lexeme.span.is_empty()) else {
                let remaining_text = &text[start as usize..];
                return start + remaining_text.find(['\n', '\r']).unwrap_or(remaining_text.len()) as u32;
            };
            offset = lexeme.span.end;
            match lexeme.terminal.map(|terminal| &language.grammar.terminals[terminal].kind) {
                Some(TerminalKind::Token(_)) => {}
                // A bracket inside a string or character literal of a Java fragment is not counted.
                None if text[lexeme.span].starts_with(['"', '\'']) => {
                    offset = find_java_literal_end(text, lexeme.span.start);
                }
                _ => self.track_brackets(&text[lexeme.span]),
            }
        }
        offset
    }
}

/// Returns the end offset of the string or character literal at `quote_offset`, or `quote_offset + 1` if it is malformed.
fn find_java_literal_end(text: &str, quote_offset: u32) -> u32 {
    let token = scan_token(text, quote_offset);
    if token.kind == TokenKind::Error { quote_offset + 1 } else { token.span.end }
}
