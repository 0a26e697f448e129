//! Handles to the nodes and leaves of the lossless tree.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::iter::{from_fn, successors};

use jfront_reader::Span;
use jfront_tree::Node;
use rowan::{GreenNode, GreenTokenData, Language, NodeOrToken};

use super::{Java, NodeData, SyntaxKind, SyntaxTree};

/// A node of a [`SyntaxTree`]. A comment or whitespace is a child of the smallest node with tokens on both sides of it.
#[derive(Clone, Copy)]
pub struct SyntaxNode<'s> {
    syntax: &'s SyntaxTree<'s>,
    index: u32,
}

/// A leaf of a [`SyntaxTree`]: a token, a comment, whitespace, or non-Java text.
#[derive(Clone, Copy)]
pub struct SyntaxToken<'s> {
    parent: SyntaxNode<'s>,
    green: &'s GreenTokenData,
    start: u32,
}

/// A child of a [`SyntaxNode`].
#[derive(Clone, Copy, Debug)]
pub enum SyntaxElement<'s> {
    /// A node.
    Node(SyntaxNode<'s>),
    /// A leaf.
    Token(SyntaxToken<'s>),
}

/// One step of [`SyntaxNode::walk`].
#[derive(Clone, Copy, Debug)]
pub enum SyntaxStep<'s> {
    /// The start of a node. The steps for its children follow.
    Enter(SyntaxNode<'s>),
    /// A leaf.
    Token(SyntaxToken<'s>),
    /// The end of a node.
    Leave(SyntaxNode<'s>),
}

impl<'s> SyntaxNode<'s> {
    pub(super) fn new(syntax: &'s SyntaxTree<'s>, index: u32) -> Self {
        Self { syntax, index }
    }

    /// Returns the kind of the node.
    pub fn kind(self) -> SyntaxKind {
        self.get_data().kind
    }

    /// Returns the source span of the node.
    pub fn span(self) -> Span {
        self.get_data().span
    }

    /// Returns the source text of the node.
    pub fn text(self) -> &'s str {
        &self.syntax.tree.source().text()[self.span()]
    }

    /// Returns the corresponding AST node: the variable for a `Declarator`, the array type for a `Dimension`, and the
    /// first expansion root for an `ExtensionUse`. Returns `None` for `Root` and `Declaration`.
    pub fn node(self) -> Option<Node<'s>> {
        self.get_data().ast_node.map(|id| self.syntax.tree.get_node(id))
    }

    /// Returns the parent, or `None` for the root.
    pub fn parent(self) -> Option<Self> {
        (self.index != 0).then(|| self.with_index(self.get_data().parent_index))
    }

    /// Returns the ancestors, from the parent to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(self.parent(), |node| node.parent())
    }

    /// Returns the child nodes, excluding leaves.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let get_child = move |index| (index < self.get_data().subtree_end).then(|| self.with_index(index));
        successors(get_child(self.index + 1), move |previous| get_child(previous.get_data().subtree_end))
    }

    /// Returns the child nodes and leaves, in source order.
    pub fn children_with_tokens(self) -> impl Iterator<Item = SyntaxElement<'s>> {
        let (mut nodes, mut offset) = (self.children(), self.span().start);
        self.as_green().children().map(move |child| {
            let start = offset;
            offset += u32::from(child.text_len());
            match child {
                NodeOrToken::Node(_) => SyntaxElement::Node(nodes.next().expect("every green node has a `NodeData`")),
                NodeOrToken::Token(green) => SyntaxElement::Token(SyntaxToken { parent: self, green, start }),
            }
        })
    }

    /// Returns this node and its descendant nodes, in preorder.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (self.index..self.get_data().subtree_end).map(move |index| self.with_index(index))
    }

    /// Returns the leaves of this subtree. Their concatenation is the text of the node.
    pub fn tokens(self) -> impl Iterator<Item = SyntaxToken<'s>> {
        self.walk().filter_map(|step| if let SyntaxStep::Token(token) = step { Some(token) } else { None })
    }

    /// Returns a depth-first traversal of this subtree.
    pub fn walk(self) -> impl Iterator<Item = SyntaxStep<'s>> {
        let mut stack = vec![(self, self.children_with_tokens())];
        std::iter::once(SyntaxStep::Enter(self)).chain(from_fn(move || {
            Some(match stack.last_mut()?.1.next() {
                Some(SyntaxElement::Token(token)) => SyntaxStep::Token(token),
                Some(SyntaxElement::Node(node)) => {
                    stack.push((node, node.children_with_tokens()));
                    SyntaxStep::Enter(node)
                }
                None => SyntaxStep::Leave(stack.pop()?.0),
            })
        }))
    }

    /// Returns the preorder index of the node: its position in the [`descendants`](Self::descendants) of the root.
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// Returns whether this node is a Java fragment directly inside the use of an extension.
    pub(crate) fn is_extension_fragment(self) -> bool {
        self.parent().is_some_and(|parent| parent.kind() == SyntaxKind::ExtensionUse)
    }

    pub(super) fn find_child_at(self, offset: u32) -> Option<SyntaxElement<'s>> {
        self.children_with_tokens().find(|child| child.span().contains(offset))
    }

    pub(super) fn as_green(self) -> &'s GreenNode {
        self.get_data().green.as_ref().expect("the builder finishes every node")
    }

    fn get_data(self) -> &'s NodeData {
        &self.syntax.nodes[self.index as usize]
    }

    fn with_index(self, index: u32) -> Self {
        Self { index, ..self }
    }
}

impl<'s> SyntaxToken<'s> {
    /// Returns the kind of the leaf.
    pub fn kind(self) -> SyntaxKind {
        Java::kind_from_raw(self.green.kind())
    }

    /// Returns the source span of the leaf.
    pub fn span(self) -> Span {
        Span::new(self.start, self.start + u32::from(self.green.text_len()))
    }

    /// Returns the source text, with Unicode escapes untranslated.
    pub fn text(self) -> &'s str {
        self.green.text()
    }

    /// Returns the node that contains the leaf.
    pub fn parent(self) -> SyntaxNode<'s> {
        self.parent
    }
}

impl SyntaxElement<'_> {
    /// Returns the kind of the node or leaf.
    pub fn kind(self) -> SyntaxKind {
        match self {
            Self::Node(node) => node.kind(),
            Self::Token(token) => token.kind(),
        }
    }

    /// Returns the source span of the node or leaf.
    pub fn span(self) -> Span {
        match self {
            Self::Node(node) => node.span(),
            Self::Token(token) => token.span(),
        }
    }
}

impl PartialEq for SyntaxNode<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && std::ptr::eq(self.syntax, other.syntax)
    }
}

impl Eq for SyntaxNode<'_> {}

impl Hash for SyntaxNode<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl fmt::Debug for SyntaxNode<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{:?}", self.kind().name(), self.span())
    }
}

impl fmt::Debug for SyntaxToken<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{:?} {:?}", self.kind().name(), self.span(), self.text())
    }
}
