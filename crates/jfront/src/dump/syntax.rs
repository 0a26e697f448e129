//! The text and JSON dumps of the lossless tree.

use std::io;

use jfront_diagnostics::{Escaped, display_name};
use jfront_syntax::syntax::{SyntaxStep, SyntaxTree};

use super::output::Output;

pub(super) fn write_text(out: &mut Output<'_>, syntax: &SyntaxTree<'_>) -> io::Result<()> {
    let source = syntax.tree().source();
    let (lines, mut depth) = (source.lines(), 0);
    out.write_raw(&Escaped(display_name(source)).to_string()).write_raw(": ");
    for step in syntax.root().walk() {
        match step {
            SyntaxStep::Enter(node) => {
                out.write_indentation(depth)
                    .write_raw(node.kind().name())
                    .write_raw(" ")
                    .write_position_range(lines, node.span())
                    .write_raw("\n");
                depth += 1;
            }
            SyntaxStep::Token(token) => {
                out.write_indentation(depth)
                    .write_raw(token.kind().name())
                    .write_raw(" ")
                    .write_string(token.text())
                    .write_raw("\n");
            }
            SyntaxStep::Leave(_) => depth -= 1,
        }
        out.flush_if_full()?;
    }
    Ok(())
}

/// Writes the key `cst`. Its value is a flat array, because the tree may exceed the nesting limit of a JSON parser.
pub(super) fn write_json(out: &mut Output<'_>, syntax: &SyntaxTree<'_>) -> io::Result<()> {
    out.write_raw(r#","cst":["#);
    let mut depth = 0u32;
    for step in syntax.root().walk() {
        let (kind, span, text) = match step {
            SyntaxStep::Enter(node) => (node.kind(), node.span(), None),
            SyntaxStep::Token(token) => (token.kind(), token.span(), Some(token.text())),
            SyntaxStep::Leave(_) => {
                depth -= 1;
                continue;
            }
        };
        out.write_raw(if depth == 0 { r#"{"kind":"# } else { r#",{"kind":"# }).write_string(kind.name());
        out.write_raw(r#","depth":"#).write_unsigned(depth).write_raw(",").write_span_keys(span);
        match text {
            Some(text) => _ = out.write_raw(r#","text":"#).write_string(text),
            None => depth += 1,
        }
        out.write_raw("}").flush_if_full()?;
    }
    out.write_raw("]");
    Ok(())
}
