//! The kinds of lossless nodes and tokens.

use jfront_scanner::{CommentStyle, TokenKind};
use jfront_tree::NodeKind;

/// The kind of a lossless node or token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SyntaxKind {
    /// A node with the same structure as in the AST.
    Node(NodeKind),
    /// The root, which spans the whole text.
    Root,
    /// `final int a, b[] = {};`, and also a parameter, a resource or a pattern variable.
    Declaration,
    /// `b[] = {}`, one variable of a declaration.
    Declarator,
    /// `A(1) {}` in an enum.
    EnumConstant,
    /// `int[][]`: a type, and the dimensions directly after it.
    ArrayType,
    /// `[]` or `...`, after a type, a variable name or a parameter list.
    Dimension,
    /// The unexpanded use of an extension keyword.
    ExtensionUse,
    /// A Java token.
    Token(TokenKind),
    /// A comment.
    Comment(CommentStyle),
    /// Spaces, tabs, form feeds and line terminators.
    WhiteSpace,
    /// Other text that the scanner skips: a byte order mark, escaped or illegal whitespace, and a Ctrl-Z with all text
    /// after it.
    Ignored,
    /// Non-Java text that an extension scans itself.
    Foreign,
}

use self::SyntaxKind::*;

/// Every kind other than `Node` and `Token`, with its name. The index is the low byte of its raw rowan kind.
const EXTRA_KINDS: [(SyntaxKind, &str); 14] = [
    (WhiteSpace, "white_space"),
    (Declaration, "Declaration"),
    (Declarator, "Declarator"),
    (Comment(CommentStyle::Line), "line_comment"),
    (Comment(CommentStyle::Block), "block_comment"),
    (Comment(CommentStyle::DocLine), "doc_line"),
    (Comment(CommentStyle::DocBlock), "doc_block"),
    (ArrayType, "ArrayType"),
    (Dimension, "Dimension"),
    (EnumConstant, "EnumConstant"),
    (Root, "Root"),
    (ExtensionUse, "ExtensionUse"),
    (Ignored, "ignored"),
    (Foreign, "foreign"),
];

impl SyntaxKind {
    /// Returns the name used in dumps. Only the names of node kinds start with an uppercase letter.
    pub fn name(self) -> &'static str {
        match self {
            Node(kind) => kind.name(),
            Token(kind) => kind.name(),
            _ => EXTRA_KINDS[self.find_extra_index()].1,
        }
    }

    /// Returns whether this is a comment, whitespace or other text that the parser ignores.
    pub fn is_trivia(self) -> bool {
        matches!(self, Comment(_) | WhiteSpace | Ignored)
    }

    fn find_extra_index(self) -> usize {
        EXTRA_KINDS
            .iter()
            .position(|&(kind, _)| kind == self)
            .expect("`EXTRA_KINDS` lists every kind except `Node` and `Token`")
    }
}

/// The [`rowan::Language`] of the lossless tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Java {}

impl rowan::Language for Java {
    type Kind = SyntaxKind;

    #[inline]
    fn kind_from_raw(raw: rowan::SyntaxKind) -> SyntaxKind {
        match raw.0.to_be_bytes().map(usize::from) {
            [0, index] => Token(TokenKind::ALL[index]),
            [1, index] => Node(NodeKind::ALL[index]),
            [_, index] => EXTRA_KINDS[index].0,
        }
    }

    #[inline]
    fn kind_to_raw(kind: SyntaxKind) -> rowan::SyntaxKind {
        rowan::SyntaxKind(u16::from_be_bytes(match kind {
            Token(kind) => [0, kind as u8],
            Node(kind) => [1, kind as u8],
            _ => [2, kind.find_extra_index() as u8],
        }))
    }
}

// `rowan::Language::Kind` requires `Ord`.
impl Ord for SyntaxKind {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        let to_raw = <Java as rowan::Language>::kind_to_raw;
        to_raw(*self).cmp(&to_raw(*other))
    }
}

impl PartialOrd for SyntaxKind {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
