//! Generates names for the declarations in an expansion, unique against the source text and other expansions.

use std::collections::{HashMap, HashSet};

use jfront_reader::{CodePoint, UnicodeReader};
use jfront_scanner::normalize_identifier;

/// Generates `$stem`, `$stem_2`, `$stem_3` and so on.
#[derive(Default)]
pub(crate) struct FreshNames {
    /// The identifiers in the source text that start with `$`, collected on first use.
    source_names: Option<HashSet<String>>,
    stems: HashMap<String, StemState>,
}

#[derive(Default)]
struct StemState {
    /// The highest suffix of a name that may still be in scope.
    highest_reserved_suffix: u32,
    /// The start offset of each earlier use, with the highest suffix generated inside it. The uses nested in a
    /// trigger's argument are expanded before the enclosing use, but are still in the scope of its names.
    earlier_uses: Vec<(u32, u32)>,
}

/// Reserves a name until it is passed to [`FreshNames::release_names`].
pub(super) struct NameReservation {
    stem: String,
    previous_highest_suffix: u32,
}

impl FreshNames {
    /// Generates a name from `stem` for the use that starts at offset `use_start` in `text`.
    pub(super) fn reserve_name(&mut self, text: &str, use_start: u32, stem: &str) -> (String, NameReservation) {
        // Without this, the second name for the stem `n` would equal the first name for the stem `n_2`.
        let stem = stem.trim_end_matches(|character: char| character == '_' || character.is_ascii_digit());
        let source_names = self.source_names.get_or_insert_with(|| collect_dollar_names(text));
        let state = self.stems.entry(stem.to_owned()).or_default();
        let mut highest_suffix = state.highest_reserved_suffix;
        while let Some((_, nested_suffix)) = state.earlier_uses.pop_if(|(start, _)| *start >= use_start) {
            highest_suffix = highest_suffix.max(nested_suffix);
        }
        let format_name = |suffix: u32| if suffix == 1 { format!("${stem}") } else { format!("${stem}_{suffix}") };
        let suffix = (highest_suffix + 1..)
            .find(|&suffix| !source_names.contains(&format_name(suffix)))
            .expect("`source_names` is finite");
        state.earlier_uses.push((use_start, suffix));
        let previous_highest_suffix = std::mem::replace(&mut state.highest_reserved_suffix, suffix);
        (format_name(suffix), NameReservation { stem: stem.to_owned(), previous_highest_suffix })
    }

    /// Makes the names of `reservations` available to later uses, once they are out of scope.
    pub(super) fn release_names(&mut self, reservations: Vec<NameReservation>) {
        for NameReservation { stem, previous_highest_suffix } in reservations.into_iter().rev() {
            self.stems.entry(stem).or_default().highest_reserved_suffix = previous_highest_suffix;
        }
    }
}

/// Collects each run of identifier characters in `text` that starts with `$`, with Unicode escapes decoded.
fn collect_dollar_names(text: &str) -> HashSet<String> {
    let mut names = HashSet::new();
    let mut reader = UnicodeReader::new(if text.contains('$') || text.contains("\\u") { text } else { "" });
    while !reader.is_at_end() {
        reader.advance_while(|code_point| code_point != '$');
        let start = reader.offset() as usize;
        reader.advance_while(CodePoint::is_identifier_part);
        names.insert(normalize_identifier(&text[start..reader.offset() as usize]).to_string());
    }
    names
}
