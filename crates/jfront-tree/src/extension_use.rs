//! Records and looks up the uses of extension keywords. The tree contains their expansions as ordinary nodes.

use std::cmp::Reverse;
use std::ops::Range;

use jfront_reader::Span;

use crate::internal::Checkpoint;
use crate::maker::TreeMaker;
use crate::storage::{ArenaIndex, NodeData};
use crate::tree::{ExtensionUse, Node, NodeId, Tree};

impl Tree {
    /// Returns the uses of extension keywords, sorted by start offset. A use precedes the uses nested in it.
    pub fn extension_uses(&self) -> &[ExtensionUse] {
        &self.extension_uses
    }

    pub(crate) fn sort_extension_uses(&mut self) {
        self.extension_uses.sort_by_key(|extension_use| to_preorder_key(extension_use.span));
    }
}

impl<'t> Node<'t> {
    /// Returns the keyword use whose expansion generated this node, or `None` if no expansion did.
    pub fn extension_use(self) -> Option<&'t ExtensionUse> {
        let extension_uses = self.tree.extension_uses();
        let use_index = extension_uses
            .binary_search_by_key(&to_preorder_key(self.span()), |candidate| to_preorder_key(candidate.span))
            .ok()?;
        let extension_use = &extension_uses[use_index];
        let is_in_expansion = extension_use.arena_range.contains(&Checkpoint(self.get_original().index() as u32));
        (self.is_synthetic() && is_in_expansion).then_some(extension_use)
    }
}

/// Returns a key that sorts spans by start offset, with an enclosing span before the spans inside it.
fn to_preorder_key(span: Span) -> impl Ord {
    (span.start, Reverse(span.end))
}

impl TreeMaker {
    /// Returns the current length of the node arena.
    #[doc(hidden)]
    pub fn get_checkpoint(&self) -> Checkpoint {
        Checkpoint(self.tree.nodes.len() as u32)
    }

    /// Returns whether `node` is the only root of the most recently recorded use.
    #[doc(hidden)]
    pub fn is_sole_root_of_last_use(&self, node: NodeId) -> bool {
        self.tree.extension_uses.last().is_some_and(|extension_use| extension_use.roots == [node])
    }

    /// Records that the use of `keyword` in `span` expands to `roots`.
    ///
    /// `expansion_ranges` are the arena ranges that the extension allocated, in ascending order. The span of each
    /// synthetic node in them is set to `span`.
    #[doc(hidden)]
    pub fn add_extension_use(
        &mut self,
        (keyword, keyword_span): (&str, Span),
        span: Span,
        roots: Vec<NodeId>,
        fragments: Vec<NodeId>,
        expansion_ranges: &[Range<Checkpoint>],
    ) {
        for index in expansion_ranges.iter().flat_map(|range| range.start.0..range.end.0) {
            let node = &mut self.tree.nodes[ArenaIndex::from_raw(index.into())];
            if node.flags & NodeData::SYNTHETIC_FLAG != 0 {
                node.span = span;
            }
        }
        let arena_end = self.get_checkpoint();
        let arena_range = expansion_ranges.first().map_or(arena_end, |range| range.start)..arena_end;
        let keyword = keyword.into();
        self.tree.extension_uses.push(ExtensionUse { keyword, keyword_span, span, roots, fragments, arena_range });
    }
}
