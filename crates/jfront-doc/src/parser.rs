//! A recursive-descent parser for the content of a doc comment.
//!
//! This module parses descriptions, the one production through which the grammar recurses: a description contains
//! tags, and a tag contains a description. Among the submodules, dependencies are acyclic: `html` uses `inline_tags`,
//! both use `attributes`, and `arguments` and `cursor` are at the bottom.

mod arguments;
mod attributes;
mod block_tags;
mod cursor;
mod html;
mod inline_tags;
mod markdown;
mod preformatted;

use std::ops::Range;

use self::markdown::OpenBlocks;
use crate::content::{Content, is_doc_whitespace, is_java_whitespace};
use crate::markdown_links::collect_markdown_links;
use crate::{DocKind, DocTree, Reference};

/// The maximum nesting depth of inline tags. A deeper tag is [erroneous](DocKind::Erroneous).
///
/// Recursion over a doc tree is therefore safe.
pub const MAX_TAG_NESTING: usize = 64;

/// The backtracking budget per byte of content. It keeps parsing linear when many constructs are unterminated.
const BACKTRACK_BUDGET_PER_BYTE: usize = 64;

const UNCLOSED_TAG_MESSAGE: &str = "this tag is never closed";

/// The result of parsing a tag or one of its arguments. The error becomes the `message` of a [`DocKind::Erroneous`].
type TagResult<T = DocKind> = Result<T, &'static str>;

pub(crate) struct ParsedComment {
    pub(crate) description: Vec<DocTree>,
    pub(crate) block_tags: Vec<DocTree>,
    pub(crate) markdown_links: Vec<Reference>,
}

struct Parser<'c> {
    content: &'c Content,
    /// The same as `content.text`. All offsets and ranges in the parser refer to it.
    text: &'c str,
    offset: usize,
    /// Whether a `@` at `offset` starts a block tag. As in javac, this stays true across markup such as a name or
    /// the end of a tag.
    at_line_start: bool,
    /// Trailing whitespace before this offset is not trimmed from a description.
    untrimmed_end: usize,
    /// Whether `offset` is inside a `<pre>` element.
    in_pre: bool,
    /// The number of open inline tags.
    tag_depth: usize,
    /// The number of bytes that may still be rescanned. At 0, the parser stops searching for closing delimiters.
    backtrack_budget: usize,
    markdown_blocks: OpenBlocks,
    markdown_links: Vec<Reference>,
}

/// The construct that ends a description.
#[derive(Clone, Copy, PartialEq)]
enum Terminator {
    /// The next block tag, or the end of the comment.
    BlockTag,
    ClosingBrace,
}

/// A partially parsed description or attribute value.
#[derive(Default)]
struct Description {
    trees: Vec<DocTree>,
    /// The start of the consumed text that has not been added to `trees` yet.
    pending_start: usize,
    is_markdown: bool,
    /// The index in `trees` after the start tag of the open `<pre>`, if that tag is in `trees`.
    pre_content_index: Option<usize>,
    /// The length of `trees` after the last HTML tag inside the open `<pre>`, or 0 outside `<pre>`.
    preformatted_count: usize,
}

/// `DocComment = Description {BlockTag}`
pub(crate) fn parse_comment(content: &Content) -> ParsedComment {
    let mut parser = Parser {
        content,
        text: &content.text,
        offset: 0,
        at_line_start: true,
        untrimmed_end: 0,
        in_pre: false,
        tag_depth: 0,
        backtrack_budget: BACKTRACK_BUDGET_PER_BYTE * content.text.len(),
        markdown_blocks: OpenBlocks::default(),
        markdown_links: Vec::new(),
    };
    if !content.is_markdown {
        parser.consume_while(is_doc_whitespace);
    }
    let description = parser.parse_description(Terminator::BlockTag);
    let block_tags = std::iter::from_fn(|| parser.is_at(b'@').then(|| parser.parse_block_tag())).collect();
    parser.markdown_links.sort_by_key(|link| link.span.start);
    ParsedComment { description, block_tags, markdown_links: parser.markdown_links }
}

impl Parser<'_> {
    /// `Description = {Text | Escape | InlineTag | Html | Entity}`
    fn parse_description(&mut self, terminator: Terminator) -> Vec<DocTree> {
        let (start, is_markdown) = (self.offset, self.content.is_markdown);
        let mut description = Description { pending_start: start, is_markdown, ..Description::default() };
        // `&` is repeated because both arrays must have the same length.
        let delimiters = if is_markdown { b"{}@`\\\n" } else { b"{}@<&&" };
        let mut brace_depth = 0;
        if is_markdown && terminator == Terminator::BlockTag {
            self.consume_markdown_line_prefix();
        }
        loop {
            self.consume_text_until(delimiters);
            match self.peek_byte() {
                None if terminator == Terminator::ClosingBrace => {
                    return vec![self.make_erroneous(start, UNCLOSED_TAG_MESSAGE)];
                }
                None => break,
                Some(b'@') if self.is_at_escape() => self.append_tree(&mut description, Self::parse_escape),
                Some(b'@') if self.at_line_start && terminator == Terminator::BlockTag => break,
                Some(b'{') if self.peek_rest().starts_with("{@@") => {
                    brace_depth += 1;
                    self.consume_text(1);
                    self.append_tree(&mut description, Self::parse_escape);
                }
                Some(b'{') if self.peek_rest().starts_with("{@") => {
                    self.append_tree(&mut description, Self::parse_inline_tag);
                }
                Some(b'}') if terminator == Terminator::ClosingBrace && brace_depth == 0 => break,
                Some(b'<') => {
                    self.append_tree(&mut description, Self::parse_html);
                    self.update_pre_state(&mut description);
                }
                Some(b'&') => self.append_tree(&mut description, Self::parse_entity),
                Some(b'`' | b'\\' | b'\n') => self.consume_markdown_syntax(),
                Some(b'{') => {
                    brace_depth += 1;
                    self.consume_text(1);
                    // javac does not trim the character after `{`.
                    self.untrimmed_end = self.offset + 1;
                }
                Some(byte) => {
                    brace_depth -= i32::from(byte == b'}');
                    self.consume_text(1);
                }
            }
        }
        self.finish_description(description, terminator)
    }

    fn finish_description(&mut self, mut description: Description, terminator: Terminator) -> Vec<DocTree> {
        if terminator == Terminator::ClosingBrace {
            self.flush_pending_text(&mut description, self.offset);
            self.consume_text(1);
            // Inside `<pre>`, javac discards the description of an inline tag up to and including its last HTML tag.
            description.trees.drain(..description.preformatted_count);
        } else {
            let trimmed_end = self.markdown_blocks.trim_list_marker(self.get_trimmed_offset());
            self.flush_pending_text(&mut description, trimmed_end.max(self.offset.min(self.untrimmed_end)));
            self.in_pre = false;
        }
        if description.is_markdown {
            collect_markdown_links(&description.trees, self.content, &mut self.markdown_links);
        }
        description.trees
    }

    /// Appends the pending text to `description`, followed by the node that `parse_tree` returns.
    fn append_tree(&mut self, description: &mut Description, parse_tree: fn(&mut Self) -> DocTree) {
        self.flush_pending_text(description, self.offset);
        self.at_line_start = false;
        description.trees.push(parse_tree(self));
        description.pending_start = self.offset;
    }

    /// Appends the text from `description.pending_start` to `end`, unless it is empty.
    fn flush_pending_text(&self, description: &mut Description, end: usize) {
        if description.pending_start < end {
            let make_kind = if description.is_markdown { DocKind::Markdown } else { DocKind::Text };
            let range = description.pending_start..end;
            description.trees.push(self.make_tree(range.clone(), make_kind(self.text[range].into())));
        }
    }

    /// `@@` and `@*` are escapes at the start of a line, and `@/` is an escape after `*`.
    fn is_at_escape(&self) -> bool {
        match self.peek_rest().as_bytes().get(1) {
            Some(b'@' | b'*') => self.at_line_start,
            Some(b'/') => self.text[..self.offset].ends_with('*'),
            _ => false,
        }
    }

    /// `Escape = "@@" | "@*" | "@/"`
    fn parse_escape(&mut self) -> DocTree {
        let start = self.offset;
        self.offset += 2;
        self.make_tree(start..self.offset, DocKind::Escape(self.text[start + 1..self.offset].into()))
    }

    fn make_tree(&self, range: Range<usize>, kind: DocKind) -> DocTree {
        DocTree { span: self.content.to_source_span(range), kind }
    }

    /// Returns an erroneous node for the text from `start` to the current offset, excluding trailing whitespace.
    fn make_erroneous(&self, start: usize, message: &'static str) -> DocTree {
        let range = start..start + self.text[start..self.offset].trim_end_matches(is_java_whitespace).len();
        self.make_tree(range.clone(), DocKind::Erroneous { text: self.text[range].into(), message })
    }
}
