//! Tests suggestions that have several edits.

use fastrand::Rng;
use jfront_diagnostics::{Diagnostic, TextEdit};
use jfront_reader::Span;

fn generate_text(rng: &mut Rng, max_char_count: usize) -> String {
    (0..rng.usize(..=max_char_count)).map(|_| rng.choice(['a', 'b', ' ', '\n', 'é', '名', '😀']).unwrap()).collect()
}

/// Returns 1 to 5 non-overlapping edits to `text` in random order. Spans may be empty or adjacent.
fn generate_edits(rng: &mut Rng, text: &str) -> Vec<TextEdit> {
    let mut offsets: Vec<_> =
        (0..2 * rng.usize(1..=5)).map(|_| text.floor_char_boundary(rng.usize(..=text.len())) as u32).collect();
    offsets.sort_unstable();
    let (offset_pairs, _) = offsets.as_chunks();
    let mut edits: Vec<_> = offset_pairs
        .iter()
        .map(|&[start, end]| TextEdit { span: Span::new(start, end), replacement: generate_text(rng, 3) })
        .collect();
    rng.shuffle(&mut edits);
    edits
}

/// Applies `edits`, which are in source order, from last to first, so that no edit shifts the span of a pending one.
fn apply_edits(text: &str, edits: &[TextEdit]) -> String {
    let mut edited_text = text.to_owned();
    for edit in edits.iter().rev() {
        edited_text.replace_range(edit.span.start as usize..edit.span.end as usize, &edit.replacement);
    }
    edited_text
}

fn create_error() -> Diagnostic {
    Diagnostic::error("code", Span::empty(0), "message")
}

#[test]
fn merged_edit_is_equivalent_to_the_individual_edits() {
    for seed in 0..2_000 {
        let mut rng = Rng::with_seed(seed);
        let text = generate_text(&mut rng, 20);
        let mut edits = generate_edits(&mut rng, &text);
        let diagnostic = edits
            .iter()
            .fold(create_error(), |diagnostic, edit| diagnostic.with_suggestion(edit.span, &edit.replacement));
        let suggestion = diagnostic.suggestion.unwrap();

        // The sort is stable, because insertions at the same offset keep the order in which they were added.
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        assert_eq!(suggestion.edits(), edits, "seed {seed}");
        let expected = apply_edits(&text, suggestion.edits());
        assert_eq!(apply_edits(&text, &[suggestion.merge_edits(&text)]), expected, "seed {seed}");
    }
}

#[test]
#[should_panic(expected = "overlaps another edit")]
fn overlapping_edits_panic() {
    create_error().with_suggestion(Span::new(0, 2), "a").with_suggestion(Span::new(1, 3), "b");
}
