//! Tests of the parser on fixtures, on fragments, on erroneous and random text, and at its limits.

mod fixtures;
mod fragments;
mod invariants;
mod limits;
mod properties;
mod recovery;

use jfront::{Parsed, Style};

fn dump_tree(parsed: &Parsed) -> String {
    let mut bytes = Vec::new();
    jfront::dump::write_tree(parsed.source(), parsed.root(), &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn render_diagnostics(parsed: &Parsed) -> String {
    parsed.diagnostics().iter().map(|diagnostic| diagnostic.render(parsed.source(), Style::Text)).collect()
}

fn collect_codes(parsed: &Parsed) -> Vec<&'static str> {
    parsed.diagnostics().iter().map(|diagnostic| diagnostic.code).collect()
}
