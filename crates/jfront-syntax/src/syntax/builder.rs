//! Builds the green tree from tokens and node spans. Every byte ends up in exactly one leaf, even if the spans are
//! inconsistent.
//!
//! rowan's `GreenNodeBuilder` takes quadratic time on `a+a+a...`, so this module creates nodes directly and interns
//! only tokens and single-token nodes.

use std::vec::Drain;

use jfront_reader::{Span, UnicodeReader};
use jfront_scanner::{TokenKind, find_comments};
use jfront_tree::NodeKind;
use rowan::{GreenNode, GreenToken, GreenTokenData, Language, NodeOrToken};
use rustc_hash::FxHashMap;

use super::node_spans::NodeSpan;
use super::tokens::Token;
use super::{Java, NodeData, SyntaxKind};

type GreenElement = NodeOrToken<GreenNode, GreenToken>;

struct Builder<'a> {
    text: &'a str,
    /// The end of the text that has been added to the tree.
    offset: u32,
    tokens: Vec<Token>,
    next_token_index: usize,
    nodes: Vec<NodeData>,
    /// The stack of unfinished nodes, with the root at the bottom.
    open_nodes: Vec<OpenNode>,
    /// The finished children of all `open_nodes`, concatenated.
    children: Vec<GreenElement>,
    interner: GreenInterner<'a>,
}

#[derive(Clone, Copy)]
struct OpenNode {
    /// The index in `Builder::nodes`.
    node_index: u32,
    /// The index in `Builder::children` of the node's first child.
    first_child_index: u32,
    end_offset: u32,
}

/// Returns the nodes of the lossless tree of `text` in preorder. `node_spans` must be in preorder too.
pub(super) fn build_nodes(text: &str, tokens: Vec<Token>, node_spans: &[NodeSpan]) -> Vec<NodeData> {
    let mut builder = Builder {
        text,
        offset: 0,
        interner: GreenInterner::new(tokens.len()),
        tokens,
        next_token_index: 0,
        nodes: Vec::with_capacity(node_spans.len() + 1),
        open_nodes: Vec::new(),
        children: Vec::new(),
    };
    builder.start_node(NodeSpan { span: Span::new(0, text.len() as u32), kind: SyntaxKind::Root, ast_node: None });
    for &node_span in node_spans {
        while let [_root, .., innermost] = builder.open_nodes[..]
            && innermost.end_offset <= node_span.span.start
        {
            builder.finish_node();
        }
        builder.consume_until(node_span.span.start);
        builder.start_node(node_span);
    }
    while !builder.open_nodes.is_empty() {
        builder.finish_node();
    }
    builder.nodes
}

impl Builder<'_> {
    /// Opens a node at the current offset. Its end is clamped to the end of its parent.
    fn start_node(&mut self, NodeSpan { span, kind, ast_node }: NodeSpan) {
        let (parent_index, end_offset) =
            self.open_nodes.last().map_or((0, span.end), |parent| (parent.node_index, span.end.min(parent.end_offset)));
        let (node_index, first_child_index) = (self.nodes.len() as u32, self.children.len() as u32);
        self.open_nodes.push(OpenNode { node_index, first_child_index, end_offset });
        let span = Span::empty(self.offset);
        self.nodes.push(NodeData { green: None, span, kind, ast_node, parent_index, subtree_end: 0 });
    }

    fn finish_node(&mut self) {
        let Some(open_node) = self.open_nodes.pop() else { return };
        self.consume_until(open_node.end_offset);
        let subtree_end = self.nodes.len() as u32;
        let node = &mut self.nodes[open_node.node_index as usize];
        let green = self.interner.make_node(node.kind, self.children.drain(open_node.first_child_index as usize..));
        (node.green, node.span.end, node.subtree_end) = (Some(green.clone()), self.offset, subtree_end);
        self.children.push(green.into());
    }

    /// Adds leaves up to `end`. If `end` is inside a token, adds the whole token.
    #[inline]
    fn consume_until(&mut self, end: u32) {
        while self.offset < end {
            let next_token = self.tokens.get(self.next_token_index);
            match next_token.map_or(self.text.len() as u32, |token| token.span.start) {
                token_start if token_start > self.offset => self.consume_trivia(token_start),
                _ if next_token.is_none() => return,
                _ => self.consume_token(end),
            }
        }
    }

    /// Adds the next token. If `end` is inside a token that starts with `>`, such as `>>`, splits off and adds the `>`.
    fn consume_token(&mut self, end: u32) {
        let Token { kind, span } = self.tokens[self.next_token_index];
        if end < span.end
            && let SyntaxKind::Token(kind) = kind
            && let Some(remainder_kind) = kind.strip_leading_gt()
        {
            let split_offset = UnicodeReader::with_offset(self.text, span.start).get_span().end;
            self.tokens[self.next_token_index] =
                Token { kind: SyntaxKind::Token(remainder_kind), span: Span::new(split_offset, span.end) };
            return self.add_leaf(SyntaxKind::Token(TokenKind::Gt), split_offset);
        }
        self.next_token_index += 1;
        self.add_leaf(kind, span.end);
    }

    /// Adds the whitespace, comments and ignored text up to `end`.
    fn consume_trivia(&mut self, end: u32) {
        self.consume_whitespace(end);
        if self.offset < end {
            for comment in find_comments(self.text, Span::new(self.offset, end)) {
                self.consume_non_comment_trivia(comment.span.start);
                self.add_leaf(SyntaxKind::Comment(comment.style), comment.span.end.min(end));
            }
            self.consume_non_comment_trivia(end);
        }
    }

    fn consume_non_comment_trivia(&mut self, end: u32) {
        while self.offset < end {
            self.consume_while(SyntaxKind::Ignored, end, |byte| !byte.is_ascii_whitespace());
            self.consume_whitespace(end);
        }
    }

    #[inline]
    fn consume_whitespace(&mut self, end: u32) {
        self.consume_while(SyntaxKind::WhiteSpace, end, u8::is_ascii_whitespace);
    }

    /// Adds a leaf of `kind` for the next run of bytes before `end` that satisfy `predicate`, unless the run is empty.
    #[inline]
    fn consume_while(&mut self, kind: SyntaxKind, end: u32, predicate: impl Fn(&u8) -> bool) {
        let bytes = &self.text.as_bytes()[self.offset as usize..end as usize];
        let len = bytes.iter().take_while(|byte| predicate(byte)).count();
        if len > 0 {
            self.add_leaf(kind, self.offset + len as u32);
        }
    }

    /// Adds a leaf of `kind` for the text from the current offset to `end`.
    #[inline]
    fn add_leaf(&mut self, kind: SyntaxKind, end: u32) {
        let text = &self.text[Span::new(std::mem::replace(&mut self.offset, end), end)];
        self.children.push(self.interner.make_token(kind, text).into());
    }
}

/// Shares one allocation among equal tokens, and among equal nodes that consist of a single token.
struct GreenInterner<'a> {
    /// Keywords and punctuation, indexed by `TokenKind`, and a single space at `SINGLE_SPACE_INDEX`.
    fixed_tokens: Vec<Option<GreenToken>>,
    /// Identifiers, `int` literals and whitespace. The text determines the kind, so the key omits it.
    tokens_by_text: FxHashMap<&'a str, GreenToken>,
    /// Keyed by node kind and token address. The address stays valid because the node owns a reference to the token.
    single_token_nodes: FxHashMap<(rowan::SyntaxKind, *const GreenTokenData), GreenNode>,
}

impl<'a> GreenInterner<'a> {
    const SINGLE_SPACE_INDEX: usize = TokenKind::ALL.len();

    fn new(token_count: usize) -> Self {
        let capacity = (token_count / 4).min(1024);
        Self {
            fixed_tokens: vec![None; Self::SINGLE_SPACE_INDEX + 1],
            tokens_by_text: FxHashMap::with_capacity_and_hasher(capacity, Default::default()),
            single_token_nodes: FxHashMap::with_capacity_and_hasher(capacity, Default::default()),
        }
    }

    #[inline]
    fn make_node(&mut self, kind: SyntaxKind, children: Drain<'_, GreenElement>) -> GreenNode {
        let raw_kind = Java::kind_to_raw(kind);
        match children.as_slice() {
            [NodeOrToken::Token(token)] if kind != SyntaxKind::Node(NodeKind::Literal) => {
                let key = (raw_kind, std::ptr::from_ref::<GreenTokenData>(token));
                self.single_token_nodes.entry(key).or_insert_with(|| GreenNode::new(raw_kind, children)).clone()
            }
            _ => GreenNode::new(raw_kind, children),
        }
    }

    #[inline]
    fn make_token(&mut self, kind: SyntaxKind, text: &'a str) -> GreenToken {
        let allocate_token = || GreenToken::new(Java::kind_to_raw(kind), text);
        match kind {
            // The lengths differ if the token contains a Unicode escape.
            SyntaxKind::Token(kind) if kind.text().is_some_and(|fixed_text| fixed_text.len() == text.len()) => {
                self.fixed_tokens[kind as usize].get_or_insert_with(allocate_token).clone()
            }
            SyntaxKind::WhiteSpace if text == " " => {
                self.fixed_tokens[Self::SINGLE_SPACE_INDEX].get_or_insert_with(allocate_token).clone()
            }
            SyntaxKind::WhiteSpace | SyntaxKind::Token(TokenKind::Identifier | TokenKind::IntLiteral) => {
                self.tokens_by_text.entry(text).or_insert_with(allocate_token).clone()
            }
            _ => allocate_token(),
        }
    }
}
