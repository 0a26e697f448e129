//! Renders each parser's throughput on each corpus as an SVG bar chart.

use std::fmt::Write;

use super::inputs::InputKind;
use super::measure::{InputResults, Metrics};

/// The case id, label and fill color of each bar.
const BARS: [(&str, &str, &str); 4] = [
    ("parse", "jfront", "#c2410c"),
    ("peer-ecj", "ECJ", "#94a3b8"),
    ("peer-javac", "javac", "#94a3b8"),
    ("peer-tree-sitter", "tree-sitter-java", "#94a3b8"),
];
const LINE_HEIGHT: usize = 22;
const MAX_BAR_WIDTH: f64 = 420.0;

pub(super) fn render_svg(results: &[InputResults]) -> String {
    let corpus_results = results.iter().filter(|result| result.input.kind == InputKind::Corpus);
    let jfront_metrics = corpus_results.clone().filter_map(|result| result.get_metrics("parse"));
    let max_throughput = jfront_metrics.map(Metrics::compute_throughput).fold(1.0, f64::max);
    let (mut elements, mut y) = (String::new(), 0);
    for result in corpus_results {
        y += LINE_HEIGHT + LINE_HEIGHT / 2;
        let title = result.input.name.replace('&', "&amp;").replace('<', "&lt;");
        _ = writeln!(elements, r#"<text x="10" y="{y}" font-weight="bold">{title}: MB/s on one thread</text>"#);
        for (case_id, label, color) in BARS {
            let Some(throughput) = result.get_metrics(case_id).map(Metrics::compute_throughput) else { continue };
            y += LINE_HEIGHT;
            let width = MAX_BAR_WIDTH * throughput / max_throughput;
            _ = writeln!(elements, r#"<text x="130" y="{y}" text-anchor="end">{label}</text>"#);
            _ = writeln!(elements, r#"<rect x="140" y="{}" width="{width:.0}" height="16" fill="{color}"/>"#, y - 13);
            _ = writeln!(elements, r#"<text x="{:.0}" y="{y}">{throughput:.0}</text>"#, 146.0 + width);
        }
    }
    let attributes = format!(r#"width="620" height="{}" font-family="sans-serif" font-size="14""#, y + LINE_HEIGHT);
    let background = r#"<rect width="100%" height="100%" fill="white"/>"#;
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {attributes}>\n{background}\n{elements}</svg>\n")
}
