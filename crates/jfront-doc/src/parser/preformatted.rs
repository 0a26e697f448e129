//! Removes the newline directly after `<pre>{@code` or `<pre><code>`.
//!
//! javac removes it so that the rendered code block does not start with an empty line.

use super::{Description, Parser};
use crate::content::Content;
use crate::{DocKind, DocTree, Text};

impl Parser<'_> {
    /// Updates the `<pre>` state after an HTML node is appended to `description`. The newline is removed at `</pre>`.
    pub(super) fn update_pre_state(&mut self, description: &mut Description) {
        let Description { trees, pre_content_index, preformatted_count, .. } = description;
        match trees.last() {
            Some(tree) if !self.in_pre && tree.is_start_tag_of("pre") => {
                self.in_pre = true;
                *pre_content_index = Some(trees.len());
            }
            Some(DocTree { kind: DocKind::EndElement(name), .. }) if name.eq_ignore_ascii_case("pre") => {
                self.in_pre = false;
                if let Some(index) = pre_content_index.take() {
                    trim_code_block_start(trees, index, self.content);
                }
            }
            _ => {}
        }
        *preformatted_count = if self.in_pre { trees.len() } else { 0 };
    }
}

/// If `trees[index..]` starts with optional spaces, a code tag and a newline, removes the spaces and the newline.
fn trim_code_block_start(trees: &mut Vec<DocTree>, index: usize, content: &Content) {
    let has_spaces = matches!(&trees[index].kind, DocKind::Text(text) if text.bytes().all(|byte| byte == b' '));
    if remove_leading_newline(&mut trees[index + usize::from(has_spaces)..], content) && has_spaces {
        trees.remove(index);
    }
}

/// Removes the newline after a `{@code`, `{@literal` or `<code>` at the start of `trees`. Returns whether it did.
fn remove_leading_newline(trees: &mut [DocTree], content: &Content) -> bool {
    let strip_first_byte = |span| {
        let range = content.to_content_range(span);
        content.extract_text(range.start + 1..range.end)
    };
    match trees {
        [DocTree { span, kind: DocKind::Code(body) | DocKind::Literal(body) }, ..] if body.text.starts_with('\n') => {
            *body = strip_first_byte(body.span);
            // In javac, the span of the modified tag excludes the closing brace.
            span.end = body.span.end;
        }
        [start_tag, DocTree { span, kind: DocKind::Text(text) }, ..]
            if start_tag.is_start_tag_of("code") && text.starts_with('\n') =>
        {
            Text { span: *span, text: *text } = strip_first_byte(*span);
        }
        _ => return false,
    }
    true
}
