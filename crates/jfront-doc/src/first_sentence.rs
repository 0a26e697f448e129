//! Splits the main description at the end of its first sentence.

use std::collections::HashMap;
use std::ops::Range;

use crate::content::{Content, is_horizontal_whitespace, is_java_whitespace};
use crate::{DocKind, DocTree};

/// The HTML elements whose start and end tags terminate a sentence.
const SENTENCE_BREAK_ELEMENTS: [&str; 8] = ["p", "pre", "h1", "h2", "h3", "h4", "h5", "h6"];

/// Splits the text node in which the first sentence ends, and returns the number of `trees` in that sentence.
pub(crate) fn split_first_sentence(trees: &mut Vec<DocTree>, content: &Content) -> usize {
    for index in 0..trees.len() {
        let tree = &trees[index];
        let sentence_end = match &tree.kind {
            DocKind::Summary(_) | DocKind::Return { .. } => return index + 1,
            DocKind::Text(text) => find_sentence_end(text).or_else(|| {
                let precedes_break =
                    text.ends_with(is_java_whitespace) && trees.get(index + 1).is_some_and(is_sentence_break);
                precedes_break.then_some(text.len())
            }),
            DocKind::Markdown(text) => {
                let candidates = find_sentence_end_outside_code(text).into_iter().chain(find_paragraph_end(text));
                candidates.min().filter(|&end| end > 0)
            }
            // javac ignores a sentence break at content offset 0 or 1.
            _ if index > 0 && is_sentence_break(tree) && content.to_content_range(tree.span).start > 1 => return index,
            _ => None,
        };
        if let Some(sentence_end) = sentence_end {
            split_text_node(trees, index, sentence_end, content);
            return index + 1;
        }
    }
    trees.len()
}

/// Splits the text of `trees[index]` at `split_offset`, and trims the whitespace on both sides of the split.
fn split_text_node(trees: &mut Vec<DocTree>, index: usize, split_offset: usize, content: &Content) {
    let make_kind = if matches!(trees[index].kind, DocKind::Text(_)) { DocKind::Text } else { DocKind::Markdown };
    let make_tree = |range: Range<usize>| DocTree {
        kind: make_kind(content.text[range.clone()].into()),
        span: content.to_source_span(range),
    };
    let Range { start, end } = content.to_content_range(trees[index].span);
    let (sentence, rest) = content.text[start..end].split_at(split_offset);
    let (sentence, rest) = (sentence.trim_end_matches(is_java_whitespace), rest.trim_start_matches(is_java_whitespace));
    trees[index] = make_tree(start..start + sentence.len());
    if !rest.is_empty() {
        trees.insert(index + 1, make_tree(end - rest.len()..end));
    }
}

fn is_sentence_break(tree: &DocTree) -> bool {
    let (DocKind::StartElement { name, .. } | DocKind::EndElement(name)) = &tree.kind else { return false };
    SENTENCE_BREAK_ELEMENTS.iter().any(|element| element.eq_ignore_ascii_case(name))
}

/// Returns the offset after the first period in `text` that is followed by whitespace.
fn find_sentence_end(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    memchr::memchr_iter(b'.', bytes)
        .map(|index| index + 1)
        .find(|&end| bytes.get(end).is_some_and(u8::is_ascii_whitespace))
}

/// Like [`find_sentence_end`], but skips code spans, which are delimited by two backtick runs of equal length.
fn find_sentence_end_outside_code(text: &str) -> Option<usize> {
    let get_run_at = |start: usize| start..text.len() - text[start..].trim_start_matches('`').len();
    let find_next_run = |offset: usize| text[offset..].find('`').map(|index| get_run_at(offset + index));
    let iter_runs = || std::iter::successors(find_next_run(0), |run| find_next_run(run.end));
    let last_start_by_len: HashMap<_, _> = iter_runs().map(|run| (run.len(), run.start)).collect();
    let (mut runs, mut search_start) = (iter_runs(), 0);
    while let Some(opening_run) = runs.find(|run| last_start_by_len[&run.len()] > run.start) {
        if let Some(end) = find_sentence_end(&text[search_start..opening_run.start]) {
            return Some(search_start + end);
        }
        search_start = runs.find(|run| run.len() == opening_run.len())?.end;
    }
    find_sentence_end(&text[search_start..]).map(|end| search_start + end)
}

/// Returns the offset of the first newline that precedes a blank line, or a line that starts like a heading, a list
/// item or a block quote.
fn find_paragraph_end(text: &str) -> Option<usize> {
    memchr::memchr_iter(b'\n', text.as_bytes()).find(|&line_end| {
        let rest = &text[line_end + 1..];
        let unindented = rest.trim_start_matches(' ');
        rest.trim_start_matches(is_horizontal_whitespace).starts_with('\n')
            || rest.len() - unindented.len() < 4 && unindented.starts_with(['-', '+', '*', '#', '=', '>'])
    })
}
