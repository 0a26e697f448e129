//! Replaces each use of an extension keyword in the source text by plain Java.

mod single_line;
mod source_map;
mod splicer;

use std::borrow::Cow;
use std::ops::Range;

use jfront_parser::Parsed;
use jfront_reader::Span;

use self::source_map::SourceMap;
use self::splicer::Splicer;

/// Source text with all extension keywords expanded, and a map back to the original text.
#[derive(Clone, Debug)]
pub struct Desugared<'p> {
    text: Cow<'p, str>,
    source_map: SourceMap,
    /// The original span of each outermost use, and the range of its replacement in `text`.
    replacements: Vec<(Span, Range<usize>)>,
}

/// Returns the text of `parsed` with each use of an extension keyword replaced, or `None` if `parsed` has errors.
///
/// Text outside a use is unchanged, and line numbers are preserved. A fragment that an expansion reorders or repeats
/// may move to a later line of its use. Its `//` comments are then dropped, and its text blocks become string literals.
pub fn desugar(parsed: &Parsed) -> Option<Desugared<'_>> {
    if parsed.has_errors() {
        return None;
    }
    let text = parsed.source().text();
    Some(match parsed.tree().extension_uses() {
        [] => Desugared { text: text.into(), source_map: SourceMap::default(), replacements: Vec::new() },
        _ => Splicer::desugar_tree(parsed.tree()),
    })
}

impl Desugared<'_> {
    /// The plain Java text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The original span and the replacement text of each outermost use, in source order.
    pub fn iter_replacements(&self) -> impl Iterator<Item = (Span, &str)> {
        self.replacements.iter().map(|(span, output_range)| (*span, &self.text[output_range.clone()]))
    }

    /// Converts `offset` in the [desugared text](Self::text) to an offset in the original text. Synthetic text maps
    /// to the keyword of its use.
    pub fn to_original_offset(&self, offset: u32) -> u32 {
        self.source_map.to_original_offset(offset)
    }
}
