//! The Java nonterminals that a `.jext` grammar can use: how each is parsed, and which tokens start and continue it.

use jfront_parser::{Position, Reported, UseSite};
use jfront_scanner::TokenKind::{self, *};
use jfront_tree::NodeId;

use crate::tokens::scan_token;

/// To the LR parser each of these is a terminal, whose text the Java parser consumes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum JavaNonterminal {
    Expression,
    Statement,
    Block,
    Type,
    Identifier,
}

impl JavaNonterminal {
    pub(super) const ALL: [Self; 5] = [Self::Expression, Self::Statement, Self::Block, Self::Type, Self::Identifier];

    pub(super) fn as_str(self) -> &'static str {
        ["Expression", "Statement", "Block", "Type", "Identifier"][self as usize]
    }

    /// Returns the index in `Grammar::terminals`, which starts with [`Self::ALL`].
    pub(super) fn to_terminal(self) -> usize {
        self as usize
    }

    pub(super) fn to_position(self) -> Position {
        if matches!(self, Self::Statement | Self::Block) { Position::Statement } else { Position::Expression }
    }

    pub(super) fn parse_at(self, site: &mut UseSite<'_, '_>) -> Result<NodeId, Reported> {
        match self {
            Self::Expression => site.expression().map(NodeId::from),
            Self::Statement => site.block_statement().map(NodeId::from),
            Self::Block => site.block().map(NodeId::from),
            Self::Type if !is_at_var_declaration(site) => site.ty().map(NodeId::from),
            Self::Type | Self::Identifier => {
                let (span, name) = (site.token().span, site.identifier()?);
                Ok(site.maker().at_span(span).ident(name).into())
            }
        }
    }

    pub(super) fn can_start_with(self, kind: TokenKind) -> bool {
        let can_start_type =
            matches!(kind, Identifier | Boolean | Byte | Short | Int | Long | Char | Float | Double | Void);
        match self {
            Self::Identifier => kind == Identifier,
            Self::Block => kind == LBrace,
            Self::Type => can_start_type || kind == At,
            Self::Expression => {
                can_start_type
                    || matches!(kind, IntLiteral | LongLiteral | FloatLiteral | DoubleLiteral | CharLiteral)
                    || matches!(kind, StringLiteral | True | False | Null | This | Super | New | Switch | Underscore)
                    || matches!(kind, LParen | Plus | Sub | PlusPlus | SubSub | Bang | Tilde)
            }
            Self::Statement => {
                Self::Expression.can_start_with(kind) && !matches!(kind, Plus | Sub | Bang | Tilde)
                    || matches!(kind, LBrace | Semi | If | For | While | Do | Try | Synchronized | Return | Throw)
                    || matches!(kind, Break | Continue | Assert | Final | Abstract | Class | Interface | Enum | At)
            }
        }
    }

    /// Whether the Java parser could consume a token of `kind` after a complete instance of this nonterminal.
    pub(super) fn can_continue_with(self, kind: TokenKind) -> bool {
        match self {
            Self::Identifier | Self::Block => false,
            Self::Type => matches!(kind, Dot | Lt | LBracket),
            Self::Statement => matches!(kind, Else | Catch | Finally),
            Self::Expression => {
                let is_separator =
                    matches!(kind, RParen | LBrace | RBrace | RBracket | Semi | Comma | Colon | Ellipsis);
                let is_punctuation = kind.text().is_some() && !kind.is_keyword();
                kind == Instanceof || is_punctuation && !is_separator && !matches!(kind, Bang | Tilde | At)
            }
        }
    }
}

/// Whether the next tokens are `var name`. Template instantiation turns that into a variable without a type node.
fn is_at_var_declaration(site: &mut UseSite<'_, '_>) -> bool {
    &site.text()[site.token().span] == "var" && site.peek(1).kind == Identifier
}

/// Returns the kind of the Java token that `text` starts with, even if `text` ends before that token is complete.
pub(super) fn classify_first_token(text: &str) -> TokenKind {
    match (scan_token(text, 0).kind, text.as_bytes()) {
        (Error, [b'"', ..]) => StringLiteral,
        (Error, [b'\'', ..]) => CharLiteral,
        (Error, [b'0'..=b'9', ..]) => IntLiteral,
        (Error, [b'.', ..]) => Dot,
        (kind, _) => kind,
    }
}
