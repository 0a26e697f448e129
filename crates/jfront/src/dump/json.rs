//! The JSON object for one file: its name, its diagnostics, and its tree or tokens.

mod doc;
mod tree;

use std::io;

use jfront_diagnostics::{Diagnostic, Suggestion, TextEdit, display_name};
use jfront_reader::{LineColumn, Source};

use super::output::Output;
use super::{Contents, syntax, tokens};

pub(super) fn write_file(
    out: &mut Output<'_>,
    source: &Source,
    diagnostics: &[Diagnostic],
    contents: Contents<'_>,
) -> io::Result<()> {
    out.write_raw(r#"{"file":"#).write_string(display_name(source));
    out.write_raw(r#","diagnostics":"#)
        .write_array(diagnostics, |out, diagnostic| write_diagnostic(out, source, diagnostic));
    match contents {
        Contents::Nothing => {}
        Contents::Tree(root) => tree::write_tree(out.write_raw(r#","tree":"#), root, false)?,
        Contents::TreeWithDocs(root) => tree::write_tree(out.write_raw(r#","tree":"#), root, true)?,
        Contents::Syntax(syntax_tree) => syntax::write_json(out, syntax_tree)?,
        Contents::Tokens => tokens::write_json(out, source.text())?,
    }
    out.write_raw("}\n");
    Ok(())
}

fn write_diagnostic(out: &mut Output<'_>, source: &Source, diagnostic: &Diagnostic) {
    let Diagnostic { severity, code, pos, span, message, labels, help, suggestion, .. } = diagnostic;
    let LineColumn { line, column } = source.lines().line_column(*pos);
    out.write_raw(r#"{"severity":"#).write_string(severity.name()).write_raw(r#","code":"#).write_string(code);
    out.write_raw(r#","message":"#).write_string(message).write_raw(r#","pos":"#).write_unsigned(*pos);
    out.write_raw(r#","line":"#)
        .write_unsigned(line)
        .write_raw(r#","column":"#)
        .write_unsigned(column)
        .write_raw(",")
        .write_span_keys(*span);
    out.write_raw(r#","labels":"#).write_array(labels, |out, label| {
        out.write_raw("{").write_span_keys(label.span).write_raw(r#","message":"#).write_string(&label.message);
        if let Some(other_source) = &label.source {
            out.write_raw(r#","file":"#).write_string(display_name(other_source));
        }
        out.write_raw("}");
    });
    out.write_raw(r#","help":"#);
    match help {
        Some(help) => out.write_string(help),
        None => out.write_raw("null"),
    };
    out.write_raw(r#","suggestion":"#);
    match suggestion {
        Some(suggestion) => write_suggestion(out, source, suggestion),
        None => _ = out.write_raw("null"),
    }
    out.write_raw("}");
}

/// Writes the merged edit, which a consumer can apply alone, and the separate `edits` if there are several.
fn write_suggestion(out: &mut Output<'_>, source: &Source, suggestion: &Suggestion) {
    let write_fields = |out: &mut Output<'_>, edit: &TextEdit| {
        out.write_span_keys(edit.span).write_raw(r#","replacement":"#).write_string(&edit.replacement);
    };
    write_fields(out.write_raw("{"), &suggestion.merge_edits(source.text()));
    if suggestion.edits().len() > 1 {
        out.write_raw(r#","edits":"#).write_array(suggestion.edits(), |out, edit| {
            write_fields(out.write_raw("{"), edit);
            out.write_raw("}");
        });
    }
    out.write_raw("}");
}
