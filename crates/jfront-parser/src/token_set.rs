//! Bit sets of token kinds, and the sets that several productions use.

use jfront_scanner::TokenKind::{self, *};

#[derive(Clone, Copy)]
pub(crate) struct TokenSet([u64; 2]);

impl TokenSet {
    pub(crate) const fn new(kinds: &[TokenKind]) -> Self {
        Self([0; 2]).with_kinds(kinds)
    }

    pub(crate) const fn with_kinds(mut self, mut kinds: &[TokenKind]) -> Self {
        while let [kind, rest @ ..] = kinds {
            self.0[*kind as usize / 64] |= 1 << (*kind as usize % 64);
            kinds = rest;
        }
        self
    }

    pub(crate) const fn union(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    #[inline(always)]
    pub(crate) const fn contains(self, kind: TokenKind) -> bool {
        let word = if (kind as usize) < 64 { self.0[0] } else { self.0[1] };
        word >> (kind as usize % 64) & 1 != 0
    }
}

/// An identifier, or a keyword that older releases allowed as one. Parsing such a keyword as a name gives a more
/// specific error.
pub(crate) const NAMES: TokenSet = TokenSet::new(&[Identifier, Underscore, Assert, Enum]);

pub(crate) const PRIMITIVES: TokenSet = TokenSet::new(&[Boolean, Byte, Short, Int, Long, Char, Float, Double]);

pub(crate) const LITERALS: TokenSet = TokenSet::new(&[
    IntLiteral,
    LongLiteral,
    FloatLiteral,
    DoubleLiteral,
    CharLiteral,
    StringLiteral,
    True,
    False,
    Null,
]);

/// The tokens that can start an operand but, unlike `+` and `++`, cannot continue an expression.
pub(crate) const OPERAND_STARTS: TokenSet =
    NAMES.union(PRIMITIVES).union(LITERALS).with_kinds(&[Bang, Tilde, LParen, This, Super, New, Switch, Void]);

/// The keywords that start a statement and never a member.
pub(crate) const STATEMENT_KEYWORDS: TokenSet =
    TokenSet::new(&[If, While, Do, Switch, Return, Try, For, Assert, Break, Continue, Throw]);

/// The tokens that end the statement list of a block or a case.
pub(crate) const STATEMENT_LIST_ENDS: TokenSet = TokenSet::new(&[RBrace, Case, Default, Eof]);

/// The tokens that end a brace-delimited body.
pub(crate) const BODY_ENDS: TokenSet = TokenSet::new(&[RBrace, Eof]);
