//! The return type of the visitor callbacks.

/// Controls how a walk continues after a [`Visitor`](crate::Visitor) enters a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Visit the node's children.
    Continue,
    /// Leave the node without visiting its children.
    Skip,
    /// End the walk.
    Stop,
}
