//! Rewrites `x.size() == 0` and equivalent comparisons to `isEmpty()`, in place:
//! `cargo run --release --example codemod -- PATH...`
//!
//! The match is syntactic. If the receiver has `size()` but no `isEmpty()`, the result does not compile.

use std::error::Error;

use jfront::edit::{Code, EditError, Edited, Edits};
use jfront::tree::{Binary, BinaryOperator, FieldAccess, Literal, MethodDecl, MethodInvocation};
use jfront::{Escaped, Files, Parsed, Span, display_name};

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let files = Files::default();
    for result in
        std::env::args_os().skip(1).flat_map(|path| files.analyze(path, |parsed| rewrite_file(&files, parsed)))
    {
        print!("{}", result??);
    }
    Ok(())
}

/// Rewrites and saves one file. Returns its line of output, which is empty if the file has no match.
pub(crate) fn rewrite_file(files: &Files, mut parsed: Parsed) -> Result<String, Box<dyn Error + Send + Sync>> {
    let (file_name, mut total_count) = (Escaped(display_name(parsed.source())).to_string(), 0);
    if parsed.has_errors() {
        return Ok(format!("{file_name}: left alone, since it has syntax errors\n"));
    }
    while let Some((edited, count)) = rewrite_comparisons(&parsed)? {
        files.save(&edited)?;
        (parsed, total_count) = (edited.parsed().clone(), total_count + count);
    }
    Ok(if total_count == 0 { String::new() } else { format!("{file_name}: {total_count}\n") })
}

/// Returns the edited file and the number of replacements, or `None` if there are none.
///
/// The edit of a comparison nested in another overlaps the outer edit, so it is deferred to the next call.
fn rewrite_comparisons(parsed: &Parsed) -> Result<Option<(Edited, usize)>, EditError> {
    let mut matches = parsed
        .unit()
        .descendants()
        .filter_map(|comparison| Some((comparison, build_replacement(comparison)?)))
        .peekable();
    if matches.peek().is_none() {
        return Ok(None);
    }
    let mut edits = Edits::new(parsed);
    let count = matches.filter(|(comparison, text)| edits.replace(*comparison, Code::verbatim(text)).is_ok()).count();
    Ok((count > 0).then_some((edits.finish()?, count)))
}

/// Returns the `isEmpty()` expression that replaces `comparison`, with the comments of `comparison` preserved.
fn build_replacement(comparison: Binary<'_>) -> Option<String> {
    let (call, is_empty) = match_size_comparison(comparison)?;
    let name_span = call.method().cast::<FieldAccess>().filter(|access| access.name() == "size")?.name_span()?;
    // `isEmpty` is often implemented with `size`, and rewriting it would cause infinite recursion.
    let method = comparison.ancestors().find_map(|node| node.cast::<MethodDecl>());
    if !call.arguments().is_empty() || method.is_some_and(|method| method.name() == "isEmpty") {
        return None;
    }
    let (text, comparison_span, call_span) = (comparison.tree().source().text(), comparison.span(), call.span());
    let (receiver, arguments) =
        (&text[Span::new(call_span.start, name_span.start)], &text[Span::new(name_span.end, call_span.end)]);
    let comments_between = |start, end| find_comments(comparison, Span::new(start, end));
    let leading_comments: String = comments_between(comparison_span.start, call_span.start)
        .map(|(comment, whitespace)| [comment, whitespace].concat())
        .collect();
    let trailing_comments: String = comments_between(call_span.end, comparison_span.end)
        .map(|(comment, whitespace)| [" ", comment, whitespace].concat())
        .collect();
    let negation = if is_empty { "" } else { "!" };
    Some(format!(
        "{leading_comments}{negation}{receiver}isEmpty{arguments}{}",
        trailing_comments.strip_suffix(' ').filter(|trimmed| trimmed.ends_with("*/")).unwrap_or(&trailing_comments)
    ))
}

/// Matches a comparison of a call with 0 or 1. Returns the call, and `true` if `comparison` means "is zero" or `false`
/// if it means "is not zero".
fn match_size_comparison(comparison: Binary<'_>) -> Option<(MethodInvocation<'_>, bool)> {
    use BinaryOperator::{EqualTo, GreaterThan, GreaterThanEqual, LessThan, LessThanEqual, NotEqualTo};
    let is_literal_first = comparison.left().cast::<Literal>().is_some();
    let (call, literal) = if is_literal_first {
        (comparison.right(), comparison.left())
    } else {
        (comparison.left(), comparison.right())
    };
    let is_empty = match (comparison.operator(), literal.text(), is_literal_first) {
        (EqualTo, "0", _) | (LessThan, "1", false) | (GreaterThan, "1", true) => true,
        (LessThanEqual, "0", false) | (GreaterThanEqual, "0", true) => true,
        (NotEqualTo, "0", _) | (GreaterThan, "0", false) | (LessThan, "0", true) => false,
        (GreaterThanEqual, "1", false) | (LessThanEqual, "1", true) => false,
        _ => return None,
    };
    Some((call.cast()?, is_empty))
}

/// Returns the text of each comment in `span`, and the whitespace that follows it.
fn find_comments(comparison: Binary<'_>, span: Span) -> impl Iterator<Item = (&str, &str)> {
    let text = comparison.tree().source().text();
    comparison.tree().comments_in(span).iter().map(move |comment| {
        let remainder = &text[comment.span.end as usize..];
        (&text[comment.span], &remainder[..remainder.len() - remainder.trim_start().len()])
    })
}
