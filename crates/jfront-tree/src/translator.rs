//! The callbacks that replace nodes and names while a tree is copied, with their result and error types.

use std::{fmt, slice};

use jfront_reader::Span;

use crate::{Id, Node, NodeId, NodeKind, TreeMaker};

/// Callbacks that transform a tree while [`Tree::translate`](crate::Tree::translate) or
/// [`TreeCopier::translate`](crate::TreeCopier::translate) copies it.
///
/// The callbacks receive the original nodes in source order. They receive a [shared](Node::is_shared) node once,
/// unless the variable that is its first parent is replaced. All ids refer to the tree in `maker`. To use a node
/// under a second parent, mark its id with [`Id::shared`].
///
/// This example rewrites `assert c;` to `check(c);`, removes empty statements, and renames `x` to `ready`:
///
/// ```
/// use jfront_tree::*;
///
/// struct AssertRewriter;
///
/// impl<'t> TreeTranslator<'t> for AssertRewriter {
///     fn enter(&mut self, original: Node<'t>, _: &mut TreeMaker) -> Option<Replacement> {
///         (original.kind() == NodeKind::Skip).then_some(Replacement::NONE)
///     }
///
///     fn rename(&mut self, _: Node<'t>, name: &'t str) -> Option<String> {
///         (name == "x").then(|| "ready".to_owned())
///     }
///
///     fn leave(&mut self, original: Node<'t>, copy: NodeId, maker: &mut TreeMaker) -> Replacement {
///         let Some(assert) = maker.get_node(copy).cast::<Assert>() else { return copy.into() };
///         let condition = maker.cast::<Expr>(assert.condition().id()).unwrap();
///         let check = maker.at(original.pos()).ident("check");
///         let call = maker.at(original.pos()).method_invocation(check, [], [condition]);
///         maker.at(original.pos()).expression_statement(call).into()
///     }
/// }
///
/// let mut maker = TreeMaker::new("");
/// let condition = maker.at(0).ident("x");
/// let statements = [maker.at(0).assert(condition, None), maker.at(0).skip().into()];
/// let block = maker.at(0).block(false, statements);
/// let tree = maker.finish(block);
/// assert_eq!(tree.root().to_string(), "{\n    assert x;\n    ;\n}");
/// assert_eq!(tree.translate(&mut AssertRewriter)?.root().to_string(), "{\n    check(ready);\n}");
/// # Ok::<(), TranslateError>(())
/// ```
#[allow(unused_variables)]
pub trait TreeTranslator<'t> {
    /// Called before the children of `original`. If it returns a replacement, the children are skipped, and `rename`
    /// and `leave` are not called for `original`.
    fn enter(&mut self, original: Node<'t>, maker: &mut TreeMaker) -> Option<Replacement> {
        None
    }

    /// Called after the children of `original` if it declares or uses the name or label `name`. Returns the new name,
    /// or `None` to keep `name`.
    fn rename(&mut self, original: Node<'t>, name: &'t str) -> Option<String> {
        None
    }

    /// Returns the replacement of `original`. `copy` is its copy, with the translated children and name.
    fn leave(&mut self, original: Node<'t>, copy: NodeId, maker: &mut TreeMaker) -> Replacement {
        copy.into()
    }
}

/// The nodes that replace one original node. Convert an id or a `Vec` of ids to create one.
///
/// A list item can be replaced by any number of nodes, an optional child by at most one, and a required child by
/// exactly one.
#[derive(Clone, Debug)]
pub struct Replacement(ReplacementIds);

/// `Single` avoids a heap allocation in the common case.
#[derive(Clone, Debug)]
enum ReplacementIds {
    Single(NodeId),
    List(Vec<NodeId>),
}

impl Replacement {
    /// The empty replacement, which removes the original node.
    pub const NONE: Self = Self(ReplacementIds::List(Vec::new()));

    /// Returns the ids of the nodes, in order.
    pub fn as_slice(&self) -> &[NodeId] {
        match &self.0 {
            ReplacementIds::Single(id) => slice::from_ref(id),
            ReplacementIds::List(ids) => ids,
        }
    }

    /// Returns a copy in which every id is marked as [shared](Id::shared).
    pub(crate) fn clone_as_shared(&self) -> Self {
        match &self.0 {
            ReplacementIds::Single(id) => id.shared().into(),
            ReplacementIds::List(ids) => ids.iter().map(|id| id.shared()).collect(),
        }
    }
}

impl<K> From<Id<K>> for Replacement {
    fn from(id: Id<K>) -> Self {
        Self(ReplacementIds::Single(id.cast_unchecked()))
    }
}

impl<K> From<Vec<Id<K>>> for Replacement {
    fn from(ids: Vec<Id<K>>) -> Self {
        ids.into_iter().collect()
    }
}

impl<K> FromIterator<Id<K>> for Replacement {
    fn from_iter<I: IntoIterator<Item = Id<K>>>(ids: I) -> Self {
        Self(ReplacementIds::List(ids.into_iter().map(Id::cast_unchecked).collect()))
    }
}

/// A [`Replacement`] has the wrong node kind or node count for the field that contained the original node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TranslateError {
    /// `None` if the original node is the root.
    parent_kind: Option<NodeKind>,
    mismatch: KindMismatch,
}

/// A [`TranslateError`] without the kind of the parent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KindMismatch {
    original_kind: NodeKind,
    original_span: Span,
    /// The name of the kind or group that the field requires.
    expected: &'static str,
    actual: ActualReplacement,
}

/// The property of a replacement that makes it invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ActualReplacement {
    Kind(NodeKind),
    NodeCount(usize),
}

impl KindMismatch {
    pub(crate) fn new(original: Node<'_>, expected: &'static str, actual: ActualReplacement) -> Self {
        Self { original_kind: original.kind(), original_span: original.span(), expected, actual }
    }

    pub(crate) fn into_error(self, parent_kind: Option<NodeKind>) -> TranslateError {
        TranslateError { parent_kind, mismatch: self }
    }
}

impl TranslateError {
    /// Returns the span of the original node.
    pub fn span(&self) -> Span {
        self.mismatch.original_span
    }
}

impl fmt::Display for TranslateError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let KindMismatch { original_kind, original_span, expected, actual } = self.mismatch;
        write!(formatter, "cannot replace the {} at {original_span:?} with ", original_kind.name())?;
        match actual {
            ActualReplacement::Kind(kind) => write!(formatter, "one {}", kind.name())?,
            ActualReplacement::NodeCount(count) => write!(formatter, "{count} nodes")?,
        }
        match self.parent_kind {
            Some(parent_kind) => write!(formatter, ": the parent {} expects one {expected}", parent_kind.name()),
            None => write!(formatter, ": the root must be one {expected}"),
        }
    }
}

impl std::error::Error for TranslateError {}
