//! Limits the total size of the expansions in a file.
//!
//! Nested uses that each repeat their fragment expand to an exponential amount of Java. Repetitions are measured here
//! while they are still references, and are copied only when the tree is finished.

use std::collections::HashMap;
use std::mem;

use jfront_tree::{Literal, LiteralValue, Node, NodeId, Step, TreeMaker};

/// A file's limit is this many steps, plus [`STEPS_PER_BYTE`] for each source byte. A step is one node or one byte.
const BASE_STEP_LIMIT: usize = 4_000_000;
const STEPS_PER_BYTE: usize = 8;

#[derive(Default)]
pub(crate) struct ExpansionBudget {
    step_count: usize,
    measured_nodes: HashMap<NodeId, MeasuredNode>,
    /// Whether any expansion contains a node more than once.
    pub(crate) has_repetitions: bool,
}

/// A node inside a use.
struct MeasuredNode {
    /// The size in steps, counting every repetition of its descendants.
    size: usize,
    /// Whether the node has a parent, so that a repetition is counted even if a plugin does not mark it as shared.
    has_parent: bool,
}

/// The error for a file whose expansions need more than `limit` steps.
#[derive(Debug, thiserror::Error)]
#[error("the expansions in this file grow past the limit of {limit} steps")]
pub(super) struct BudgetExceeded {
    limit: usize,
}

impl ExpansionBudget {
    /// Counts `steps` against the limit for a source text of `source_len` bytes.
    pub(super) fn consume_steps(&mut self, steps: usize, source_len: usize) -> Result<(), BudgetExceeded> {
        let limit = BASE_STEP_LIMIT + STEPS_PER_BYTE * source_len;
        self.step_count = self.step_count.saturating_add(steps);
        if self.step_count <= limit { Ok(()) } else { Err(BudgetExceeded { limit }) }
    }

    /// Returns the total size of the repeated nodes under `roots`, except those that an earlier call has counted.
    pub(super) fn measure_repetitions(&mut self, roots: &[NodeId], maker: &TreeMaker) -> usize {
        let mut repeated_size = 0_usize;
        // For each node on the path from the root, the total size of its children so far. Index 0 sums the roots.
        let mut children_sizes = vec![0_usize];
        for &root in roots {
            let mut walk = maker.get_node(root).walk().with_shared();
            while let Some(step) = walk.next() {
                match step {
                    Step::Enter(node) => {
                        children_sizes.push(0);
                        if self.measured_nodes.contains_key(&node.id()) {
                            walk.skip_children();
                        }
                    }
                    Step::Leave(node) => {
                        let children_size = children_sizes.pop().expect("`Step::Enter` pushed an entry");
                        let measure = || MeasuredNode { size: measure_node(node, children_size), has_parent: false };
                        let MeasuredNode { size, has_parent } =
                            self.measured_nodes.entry(node.id()).or_insert_with(measure);
                        if let Some(siblings_size) = children_sizes.last_mut() {
                            *siblings_size = siblings_size.saturating_add(*size);
                        }
                        let is_marked = if node.id() == root { maker.get_node(root) } else { node }.is_shared();
                        if is_marked || mem::replace(has_parent, true) {
                            repeated_size = repeated_size.saturating_add(*size);
                        }
                    }
                }
            }
        }
        // The parents of the roots are created after this call.
        for &root in roots {
            self.measured_nodes.entry(root).and_modify(|measured| measured.has_parent = false);
        }
        self.has_repetitions |= repeated_size > 0;
        repeated_size
    }
}

/// The size of `node` in steps: one more than `children_size`, or the length of its text if that is greater.
fn measure_node(node: Node<'_>, children_size: usize) -> usize {
    let text_len = match node.cast().filter(|_| node.is_synthetic()).map(Literal::value) {
        Some(LiteralValue::String(text)) => text.as_str_lossy().len(),
        _ if node.is_synthetic() => node.own_name().map_or(0, str::len),
        _ => node.span().len() as usize,
    };
    children_size.saturating_add(1).max(text_len)
}
