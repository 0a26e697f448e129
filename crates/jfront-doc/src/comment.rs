//! The root of a doc tree.

use jfront_reader::Span;

use crate::content::Content;
use crate::first_sentence::split_first_sentence;
use crate::parser::{ParsedComment, parse_comment};
use crate::{DocTree, Reference};

/// A doc comment: its first sentence, the rest of its main description, and its block tags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DocComment {
    span: Span,
    is_markdown: bool,
    /// The first sentence, the body and the block tags. `body_start` and `tags_start` are indices into this list.
    trees: Vec<DocTree>,
    body_start: usize,
    tags_start: usize,
    markdown_links: Vec<Reference>,
}

impl DocComment {
    /// Parses the comment at `span` in `source_text`: one `/** */` comment or consecutive `///` lines.
    pub(crate) fn parse(source_text: &str, span: Span) -> Self {
        let content = Content::from_comment(source_text, span);
        let ParsedComment { mut description, block_tags, markdown_links } = parse_comment(&content);
        let body_start = split_first_sentence(&mut description, &content);
        let (tags_start, mut trees) = (description.len(), description);
        trees.extend(block_tags);
        Self { span, is_markdown: content.is_markdown, trees, body_start, tags_start, markdown_links }
    }

    /// Returns the source span, from `/**` to `*/`, or from the first `///` to the end of the last line.
    pub fn span(&self) -> Span {
        self.span
    }

    /// Returns whether this is a `///` comment.
    pub fn is_markdown(&self) -> bool {
        self.is_markdown
    }

    /// Returns the first sentence, which Javadoc shows in summaries.
    pub fn first_sentence(&self) -> &[DocTree] {
        &self.trees[..self.body_start]
    }

    /// Returns the main description after the first sentence.
    pub fn body(&self) -> &[DocTree] {
        &self.trees[self.body_start..self.tags_start]
    }

    /// Returns the block tags, such as `@param` and `@return`.
    pub fn block_tags(&self) -> &[DocTree] {
        &self.trees[self.tags_start..]
    }

    /// Returns every node of the comment in preorder.
    pub fn descendants(&self) -> impl Iterator<Item = &DocTree> {
        let mut stack: Vec<_> = self.trees.iter().rev().collect();
        std::iter::from_fn(move || stack.pop().inspect(|tree| stack.extend(tree.children().rev())))
    }

    /// Returns the Markdown links to program elements, such as `[List]` and `[text][List]`, in source order. The doc
    /// tree represents them as text.
    pub fn markdown_links(&self) -> &[Reference] {
        &self.markdown_links
    }

    /// Returns the references in tags and in [Markdown links](Self::markdown_links), in source order.
    pub fn references(&self) -> impl Iterator<Item = &Reference> {
        let tag_references = self.descendants().filter_map(DocTree::reference);
        let mut references: Vec<_> = tag_references.chain(&self.markdown_links).collect();
        references.sort_by_key(|reference| reference.span.start);
        references.into_iter()
    }
}
