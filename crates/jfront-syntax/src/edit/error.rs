//! The error type of edits.

use std::fmt;

use jfront_reader::{Source, Span};
use jfront_tree::{Node, NodeKind};

/// A rejected edit. Its `Display` output starts with the file name, if any, and the line and column.
#[derive(Clone, Debug)]
pub struct EditError {
    kind: EditErrorKind,
    source: Source,
    span: Span,
    /// The kind of the target node. `None` for `Overlap` and `Broken`, which refer only to spans.
    node_kind: Option<NodeKind>,
}

/// The reason that an edit is rejected.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EditErrorKind {
    /// An earlier edit rewrites or depends on the text in this span.
    Overlap(Span),
    /// The node, or the part of it to edit, is synthetic, is a copy in an expansion, or is missing from the source.
    NoText,
    /// The node does not belong to the edited tree.
    OtherTree,
    /// The node is a required child of its parent, so it cannot be deleted.
    Required,
    /// The node is not an element of a list, so code cannot be inserted before or after it.
    NoList,
    /// The edited text has a syntax error with this message. [`EditError::span`] refers to the edited text.
    Broken(String),
}

impl EditError {
    pub(super) fn new(kind: EditErrorKind, source: &Source, span: Span) -> Self {
        Self { kind, source: source.clone(), span, node_kind: None }
    }

    pub(super) fn from_node(kind: EditErrorKind, node: Node<'_>) -> Self {
        Self { node_kind: Some(node.kind()), ..Self::new(kind, node.tree().source(), node.span()) }
    }

    pub(super) fn with_span(self, span: Span) -> Self {
        Self { span, ..self }
    }

    /// Returns the reason for the error.
    pub fn kind(&self) -> &EditErrorKind {
        &self.kind
    }

    /// Returns the location of the error.
    pub fn span(&self) -> Span {
        self.span
    }
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let to_line_column =
            |span: Span| self.source.lines().line_column(span.start.min(self.source.text().len() as u32));
        if let Some(file_name) = self.source.name() {
            write!(f, "{}:", file_name.escape_debug())?;
        }
        write!(f, "{}: ", to_line_column(self.span))?;
        let node_kind = self.node_kind.map_or("node", NodeKind::name);
        match &self.kind {
            EditErrorKind::Overlap(existing) => {
                write!(f, "this edit overlaps an earlier one at {}", to_line_column(*existing))
            }
            EditErrorKind::NoText => write!(f, "cannot edit this {node_kind}: the part to edit has no source text"),
            EditErrorKind::OtherTree => write!(f, "cannot edit this {node_kind}: it belongs to another tree"),
            EditErrorKind::Required => {
                write!(f, "cannot delete this {node_kind}: its parent requires it; replace it, or delete the parent")
            }
            EditErrorKind::NoList => {
                write!(f, "cannot insert before or after this {node_kind}: it is not an element of a list")
            }
            EditErrorKind::Broken(message) => write!(f, "the edited text does not parse: {message}"),
        }
    }
}

impl std::error::Error for EditError {}
