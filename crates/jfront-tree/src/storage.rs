//! The records that a tree stores: nodes, synthetic names and values, and the comment caches.

use std::collections::HashMap;
use std::sync::OnceLock;

use jfront_reader::Span;
use jfront_scanner::{Comment, LiteralValue, Radix};
use la_arena::Idx;
use smol_str::SmolStr;

use crate::generated::kinds::NodeKind;

/// The index of a node in its tree's arena.
pub(crate) type ArenaIndex = Idx<NodeData>;

/// One node in the arena. Its children, name, value and preferred position are 32-bit *slots*.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct NodeData {
    pub(crate) span: Span,
    /// The slot itself if `kind` has exactly one slot, otherwise the index of the first slot in `Tree::slots`.
    pub(crate) slot_or_index: u32,
    pub(crate) kind: NodeKind,
    /// The boolean and enum fields, and [`Self::SYNTHETIC_FLAG`].
    pub(crate) flags: u8,
    /// A name's length, a literal's token kind or a modifier set, depending on `kind`.
    pub(crate) payload: u16,
}

const _: () = assert!(size_of::<NodeData>() == 16);

impl NodeData {
    pub(crate) const SYNTHETIC_FLAG: u8 = 1 << 7;
}

/// A name that is not stored as a range of the source text.
#[derive(Clone, Debug)]
pub(crate) struct SyntheticName {
    pub(crate) text: SmolStr,
    /// The corresponding source text, if any: for example, the class name in a constructor named `<init>`.
    pub(crate) source_span: Option<Span>,
}

/// A literal value that has no token in the source text.
#[derive(Clone, Debug)]
pub(crate) struct SyntheticValue {
    pub(crate) value: LiteralValue,
    pub(crate) radix: Radix,
}

/// The comment data of a tree. Each `OnceLock` is a cache that the first query initializes.
#[derive(Clone, Default)]
pub(crate) struct CommentTable {
    /// The source ranges that extensions scan themselves, in ascending order. They are not searched for comments.
    pub(crate) non_java_spans: Vec<Span>,
    pub(crate) all_comments: OnceLock<Vec<Comment>>,
    /// The start offset of each token that has a doc comment, and the span of that comment, in ascending order.
    pub(crate) doc_comments: OnceLock<Vec<(u32, Span)>>,
    pub(crate) attached_comments: OnceLock<AttachedComments>,
}

/// The comments attached to each node, by placement.
pub(crate) type AttachedComments = HashMap<(ArenaIndex, CommentPlacement), Vec<Comment>>;

/// The position of a comment relative to the node that it is attached to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum CommentPlacement {
    Leading,
    Trailing,
    Inner,
}
