//! The lossless tree: a concrete syntax tree that stores every byte of the source text.
//!
//! It is derived from a parsed [`Tree`] (the AST), which may have syntax errors. Nodes map in both directions.
//! `docs/editing.md` lists the structural differences.
//!
//! ```
//! use jfront::syntax::SyntaxTree;
//! use jfront::tree::VariableDecl;
//!
//! let parsed = jfront::parse("class A { int a, /* rows */ b[]; }");
//! let syntax = SyntaxTree::new(parsed.tree());
//! let b = parsed.unit().descendants::<VariableDecl>().last().unwrap();
//!
//! let declarator = syntax.of(b).unwrap();
//! assert_eq!(declarator.text(), "b[]");
//! assert_eq!(declarator.node(), Some(*b));
//!
//! let tokens: Vec<_> = declarator.parent().unwrap().tokens().map(|token| token.text()).collect();
//! assert_eq!(tokens, ["int", " ", "a", ",", " ", "/* rows */", " ", "b", "[", "]", ";"]);
//! ```

mod builder;
mod kind;
mod node;
mod node_spans;
mod tokens;

use std::fmt;

use jfront_reader::Span;
use jfront_tree::{Node, NodeId, Tree};
pub use rowan;
use rowan::GreenNode;

use self::builder::build_nodes;
pub use self::kind::{Java, SyntaxKind};
pub use self::node::{SyntaxElement, SyntaxNode, SyntaxStep, SyntaxToken};
use self::node_spans::collect_node_spans;
pub(crate) use self::node_spans::get_element_type;
use self::tokens::scan_tokens;

/// The lossless tree of a source text. Building, traversing and dropping it use no recursion.
pub struct SyntaxTree<'t> {
    tree: &'t Tree,
    /// The lossless nodes in preorder.
    nodes: Vec<NodeData>,
    /// Maps [`Node::index`] to an index in `nodes`. 0 means no mapping, since the root has no AST node.
    ast_to_syntax: Vec<u32>,
}

struct NodeData {
    /// `None` only while the node is being built. rowan drops subtrees recursively; this additional reference to
    /// every node stops the recursion at depth 1.
    green: Option<GreenNode>,
    span: Span,
    kind: SyntaxKind,
    ast_node: Option<NodeId>,
    parent_index: u32,
    /// The index after the node's last descendant.
    subtree_end: u32,
}

impl<'t> SyntaxTree<'t> {
    /// Builds the lossless tree of the text that `tree` was parsed from.
    pub fn new(tree: &'t Tree) -> Self {
        let tokens = scan_tokens(tree);
        let node_spans = collect_node_spans(tree, &tokens);
        let nodes = build_nodes(tree.source().text(), tokens, &node_spans);
        let mut ast_to_syntax = vec![0; tree.node_count()];
        // An `ArrayType` and its first `Dimension` have the same AST node. In reverse order, the former is stored last.
        for (index, node) in nodes.iter().enumerate().rev() {
            if let Some(id) = node.ast_node {
                ast_to_syntax[tree.get_node(id).index()] = index as u32;
            }
        }
        Self { tree, nodes, ast_to_syntax }
    }

    /// Returns the AST that this tree is derived from.
    pub fn tree(&self) -> &'t Tree {
        self.tree
    }

    /// Returns the root node, which spans the whole text.
    pub fn root(&self) -> SyntaxNode<'_> {
        SyntaxNode::new(self, 0)
    }

    /// Returns the lossless node for the AST node `node`. Every synthetic node in the expansion of an extension maps
    /// to its [`ExtensionUse`](SyntaxKind::ExtensionUse), and a [copy](Node::is_copy) to the node of its original.
    ///
    /// Returns `None` if `node` is empty, is any other synthetic node, or belongs to another tree.
    pub fn of<'n>(&self, node: impl Into<Node<'n>>) -> Option<SyntaxNode<'_>> {
        let node = Some(node.into().get_original()).filter(|node| std::ptr::eq(node.tree(), self.tree))?;
        let index = match node.extension_use() {
            Some(extension_use) => {
                let search_start = self.nodes.partition_point(|data| data.span.start < extension_use.span.start);
                let is_match =
                    |data: &NodeData| data.kind == SyntaxKind::ExtensionUse && data.span == extension_use.span;
                search_start + self.nodes[search_start..].iter().position(is_match)?
            }
            None => self.ast_to_syntax[node.index()] as usize,
        };
        (index != 0).then(|| SyntaxNode::new(self, index as u32))
    }

    /// Returns the leaf (token, comment or whitespace) that contains the byte at `offset`.
    pub fn token_at(&self, offset: u32) -> Option<SyntaxToken<'_>> {
        let mut node = self.root();
        loop {
            match node.find_child_at(offset)? {
                SyntaxElement::Node(child) => node = child,
                SyntaxElement::Token(token) => return Some(token),
            }
        }
    }

    /// Returns the root of the green tree, for tools that are built on rowan. Its language is [`Java`].
    ///
    /// Some rowan methods are recursive, as is dropping a clone that outlives this tree. They need a large stack for
    /// a chain of many thousands of operators.
    pub fn green(&self) -> &GreenNode {
        self.root().as_green()
    }
}

impl fmt::Debug for SyntaxTree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SyntaxTree").field("source", self.tree.source()).field("nodes", &self.nodes.len()).finish()
    }
}
