//! Runs decoding, the scanner, the parser, the JSON dumps and diagnostic rendering on arbitrary bytes.

#![no_main]

use std::io::sink;

use jfront::dump::{self, Contents};
use jfront::tree::Node;
use jfront::{Encoding, FileContents, ParseOptions, Parsed, Release, Style};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let contents = FileContents::read(Some("A.java"), bytes, 0, Encoding::default()).unwrap();
    let source = contents.source();
    // The input length selects the release and the entry point, so that an unmodified Java file is a valid seed.
    let options = ParseOptions::default().with_release(Release::new(8 + (bytes.len() % 29) as u8).unwrap_or_default());
    check_invariants(&options.parse(source));
    check_invariants(&match bytes.len() % 4 {
        0 => options.parse_expression(source),
        1 => options.parse_statement(source),
        2 => options.parse_member(source),
        _ => options.parse_type(source),
    });
    dump::json(source, &contents.merge_diagnostics(&dump::find_lexical_errors(source)), Contents::Tokens, sink())
        .unwrap();
});

fn check_invariants(parsed: &Parsed) {
    let (source, root) = (parsed.source(), parsed.root());
    for node in root.descendants::<Node>() {
        assert!(source.text().get(node.span().range()).is_some(), "{node:?} is not on character boundaries");
        assert!(
            node.children().all(|child| node.span().contains_span(child.span())),
            "a child is outside the span of {node:?}"
        );
    }
    for diagnostic in parsed.diagnostics() {
        assert!(source.text().get(diagnostic.span.range()).is_some(), "{diagnostic:?} is not on character boundaries");
    }
    if let Some(diagnostic) = parsed.diagnostics().first() {
        diagnostic.render(source, Style::Text);
    }
    dump::json(source, parsed.diagnostics(), Contents::Tree(root), sink()).unwrap();
}
