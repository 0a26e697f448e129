//! The text and JSON dumps of tokens and comments.

use std::io;

use jfront_diagnostics::{Escaped, display_name};
use jfront_reader::{LineMap, Source, Span};
use jfront_scanner::{Comment, CompactToken, Payload, TokenKind, find_comments};
use jfront_syntax::syntax::SyntaxKind;

use super::lexical::for_each_token;
use super::output::Output;

/// The offset of the kind in a row of the text dump.
const KIND_COLUMN: usize = 18;
/// The offset of the payload in a row of the text dump.
const PAYLOAD_COLUMN: usize = 33;

pub(super) fn write_text(out: &mut Output<'_>, source: &Source) -> io::Result<()> {
    let (text, lines) = (source.text(), source.lines());
    out.write_raw(&Escaped(display_name(source)).to_string()).write_raw(":\n");
    for_each_token_with_trivia(text, |trivia_span, token| {
        for Comment { style, span } in find_comments(text, trivia_span) {
            write_row_prefix(out, lines, span, SyntaxKind::Comment(style).name())
                .write_string(&text[span])
                .write_raw("\n")
                .flush_if_full()?;
        }
        if token.kind != TokenKind::Eof {
            write_row_prefix(out, lines, token.span, token.kind.name());
            write_text_payload(out, token.kind, &text[token.span]).write_raw("\n");
        }
        out.flush_if_full()
    })
}

/// Writes `span` and `kind`, padded to the payload column.
fn write_row_prefix<'o, 'w>(out: &'o mut Output<'w>, lines: LineMap<'_>, span: Span, kind: &str) -> &'o mut Output<'w> {
    let start = out.len();
    out.write_raw("  ")
        .write_position_range(lines, span)
        .pad_to_len(start + KIND_COLUMN)
        .write_raw(kind)
        .pad_to_len(start + PAYLOAD_COLUMN)
}

fn write_text_payload<'o, 'w>(out: &'o mut Output<'w>, kind: TokenKind, text: &str) -> &'o mut Output<'w> {
    if let Some(fixed_text) = kind.text() {
        return out.write_raw(fixed_text);
    }
    match Payload::from_token(kind, text) {
        Payload::Named(name) => out.write_escaped(&name),
        Payload::String(value) => out.write_java_string(&value),
        Payload::Numeric { .. } => out.write_escaped(text),
        Payload::None => out.write_string(text),
    }
}

/// Writes the keys `tokens` and `comments`.
pub(super) fn write_json(out: &mut Output<'_>, text: &str) -> io::Result<()> {
    out.write_raw(r#","tokens":["#);
    let mut separator = "";
    for_each_token(text, |CompactToken { kind, span, .. }| {
        if kind != TokenKind::Eof {
            out.write_raw(std::mem::replace(&mut separator, ","))
                .write_raw(r#"{"kind":""#)
                .write_raw(kind.name())
                .write_raw("\",")
                .write_span_keys(span);
            write_json_payload(out, kind, &text[span]).write_raw("}");
        }
        out.flush_if_full()
    })?;
    out.write_raw(r#"],"comments":["#);
    separator = "";
    for_each_token_with_trivia(text, |trivia_span, _| {
        find_comments(text, trivia_span).try_for_each(|Comment { style, span }| {
            out.write_raw(std::mem::replace(&mut separator, ","))
                .write_raw(r#"{"kind":""#)
                .write_raw(SyntaxKind::Comment(style).name())
                .write_raw("\",");
            out.write_span_keys(span).write_raw("}").flush_if_full()
        })
    })?;
    out.write_raw("]");
    Ok(())
}

fn write_json_payload<'o, 'w>(out: &'o mut Output<'w>, kind: TokenKind, text: &str) -> &'o mut Output<'w> {
    if kind.text().is_some() {
        return out;
    }
    match Payload::from_token(kind, text) {
        Payload::Named(name) => out.write_raw(r#","name":"#).write_string(&name),
        Payload::String(value) => out.write_raw(r#","value":"#).write_json_string_value(&value),
        Payload::Numeric { radix, digits, .. } => {
            out.write_raw(r#","radix":"#).write_unsigned(radix as u32).write_raw(r#","digits":"#).write_string(&digits)
        }
        Payload::None => out,
    }
}

/// Calls `on_token` for each token of `text`, with the span of the white space and comments before the token.
fn for_each_token_with_trivia(
    text: &str,
    mut on_token: impl FnMut(Span, CompactToken) -> io::Result<()>,
) -> io::Result<()> {
    let mut previous_end = 0;
    for_each_token(text, |token| {
        on_token(Span::new(std::mem::replace(&mut previous_end, token.span.end), token.span.start), token)
    })
}
