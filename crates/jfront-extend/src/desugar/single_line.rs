//! Writes multi-line Java on a single line.

use jfront_reader::Span;
use jfront_scanner::{LiteralValue, Scanner};
use jfront_tree::TreeMaker;

use super::source_map::{Origin, SourceMap};

/// Appends `text[span]`, which must be plain Java, to `output` without line terminators.
///
/// A gap between tokens that contains a line terminator becomes one space, and a text block becomes a string literal.
pub(super) fn write_on_single_line(text: &str, span: Span, source_map: &mut SourceMap, output: &mut String) {
    let java = &text[span];
    let mut write_segment = |segment: Span, make_replacement: &dyn Fn() -> String| {
        let original_offset = span.start + segment.start;
        if java[segment].contains(['\n', '\r']) {
            source_map.start_segment(Origin::Synthetic(original_offset), output);
            output.push_str(&make_replacement());
        } else {
            source_map.start_segment(Origin::Copied(original_offset), output);
            output.push_str(&java[segment]);
        }
    };
    let make_space = || " ".to_owned();
    let mut previous_end = 0;
    for token in Scanner::new(java).iter_compact_tokens() {
        let make_literal =
            || LiteralValue::from_token(token.kind, &java[token.span], false).map_or_default(format_literal);
        write_segment(Span::new(previous_end, token.span.start), &make_space);
        write_segment(token.span, &make_literal);
        previous_end = token.span.end;
    }
    write_segment(Span::new(previous_end, span.len()), &make_space);
}

/// Formats `value` as a single-line Java literal.
fn format_literal(value: LiteralValue) -> String {
    let mut maker = TreeMaker::new("");
    let literal = maker.at(0).literal(value);
    maker.finish(literal).root().to_string()
}
