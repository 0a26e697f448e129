//! The keyword table, through which plugins add statements, expressions and members.

mod expansion_budget;
mod fresh_names;
mod triggers;
mod use_site;

use std::fmt;
use std::sync::Arc;

use jfront_scanner::{Scanner, TokenKind};
use jfront_tree::{ExprId, MemberId, NodeId, StmtId, TreeMaker};

pub(crate) use self::expansion_budget::ExpansionBudget;
pub(crate) use self::fresh_names::FreshNames;
pub use self::use_site::{Reported, UseSite};

/// An extension keyword, which expands to plain Java.
///
/// ```
/// use jfront_parser::{KeywordTable, ParseOptions, Plugin, Reported, Trigger, UseSite};
/// use jfront_tree::{NodeKind, StmtId, UnaryOperator};
///
/// /// `unless (condition) { body }`
/// struct Unless;
///
/// impl Plugin for Unless {
///     type Expansion = StmtId;
///
///     fn keyword(&self) -> &str {
///         "unless"
///     }
///
///     fn triggers(&self) -> &[Trigger] {
///         &[Trigger::ArgumentThenBrace]
///     }
///
///     fn expand(&self, site: &mut UseSite<'_, '_>) -> Result<StmtId, Reported> {
///         let (condition, body) = (site.argument()?, site.block()?);
///         let negated = site.make().unary(UnaryOperator::LogicalComplement, condition);
///         let negated = site.make().parens(negated);
///         Ok(site.make().if_statement(negated, body, None))
///     }
/// }
///
/// let options = ParseOptions::default().with_keywords(KeywordTable::new().with(Unless)?);
/// assert_eq!(options.parse_statement("unless (done) { work(); }").root().kind(), NodeKind::If);
/// assert_eq!(options.parse_statement("unless(done);").root().kind(), NodeKind::ExpressionStatement);
/// # Ok::<(), jfront_parser::KeywordError>(())
/// ```
pub trait Plugin: Send + Sync + 'static {
    /// What a use expands to, which determines its [`Position`]: a [`StmtId`], an [`ExprId`] or a `Vec` of
    /// [`MemberId`].
    type Expansion: Expansion;

    /// The keyword: a Java identifier that is not one of Java's contextual keywords.
    fn keyword(&self) -> &str;

    /// The token sequences that make the word a keyword. In any other context it is an ordinary identifier.
    fn triggers(&self) -> &[Trigger];

    /// Parses the rest of a use, and builds its expansion.
    ///
    /// # Errors
    /// If the use has an error. The parser skips the rest of the use and continues.
    fn expand(&self, site: &mut UseSite<'_, '_>) -> Result<Self::Expansion, Reported>;
}

/// The syntactic position in which a keyword can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    /// As a statement.
    Statement,
    /// As a primary expression, so `.member` may follow it.
    Expression,
    /// As a class member.
    Member,
}

/// A prefix that starts a use and that no valid Java has. The parser tests for it, so no plugin can change the meaning
/// of valid Java.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trigger {
    /// `keyword {`, for statements and expressions. The plugin starts at the `{`.
    Brace,
    /// `keyword (Expression) {`, for statements and expressions. The plugin gets the expression from
    /// [`UseSite::argument`], and starts at the `{`.
    ArgumentThenBrace,
    /// `keyword (Expression) (`, for statements and expressions. The plugin gets the expression from
    /// [`UseSite::argument`], and starts at the second `(`.
    ArgumentThenParenthesis,
    /// `keyword Type Identifier`, for statements and members. The plugin starts at the type.
    Declaration,
}

/// What a [`Plugin`] can expand to.
pub trait Expansion: sealed::Sealed + Sized + 'static {
    /// The position of a keyword that has this expansion type.
    const POSITION: Position;

    /// Converts `nodes` to this type, or returns `None` if their kinds or their number do not match it.
    fn from_nodes(nodes: &[NodeId], maker: &TreeMaker) -> Option<Self>;
}

mod sealed {
    /// Restricts [`Expansion`](super::Expansion) to the types that the grammar supports.
    pub trait Sealed {
        /// The root nodes of the expansion.
        fn into_roots(self) -> Vec<jfront_tree::NodeId>;
    }
}

macro_rules! impl_expansions {
    ($($expansion:ty => $position:ident, |$value:ident| $ids:expr, $from_ids:expr;)*) => {$(
        impl Expansion for $expansion {
            const POSITION: Position = Position::$position;

            fn from_nodes(nodes: &[NodeId], maker: &TreeMaker) -> Option<Self> {
                nodes.iter().map(|&node| maker.cast(node)).collect::<Option<Vec<_>>>().and_then($from_ids)
            }
        }

        impl sealed::Sealed for $expansion {
            fn into_roots(self) -> Vec<NodeId> {
                let $value = self;
                $ids.into_iter().map(NodeId::from).collect()
            }
        }
    )*};
}

impl_expansions! {
    StmtId => Statement, |statement| [statement], into_single_item;
    ExprId => Expression, |expression| [expression], into_single_item;
    Vec<MemberId> => Member, |members| members, Some;
}

fn into_single_item<T>(mut items: Vec<T>) -> Option<T> {
    items.pop().filter(|_| items.is_empty())
}

type ExpandFn = dyn Fn(&mut UseSite<'_, '_>) -> Result<Vec<NodeId>, Reported> + Send + Sync;

/// One entry of a [`KeywordTable`].
#[derive(Clone)]
pub struct Keyword {
    word: Arc<str>,
    position: Position,
    triggers: Arc<[Trigger]>,
    expand: Arc<ExpandFn>,
}

impl Keyword {
    /// The keyword.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The position in which the keyword can be used.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The token sequences that make the word a keyword.
    pub fn triggers(&self) -> &[Trigger] {
        &self.triggers
    }

    fn validate_entry(&self) -> Result<(), KeywordErrorKind> {
        let token = Scanner::new(&self.word)
            .iter_compact_tokens()
            .next()
            .filter(|token| token.span.range() == (0..self.word.len()));
        let is_supported = |trigger: &Trigger| match trigger {
            Trigger::Declaration => self.position != Position::Expression,
            _ => self.position != Position::Member,
        };
        match token {
            Some(token) if token.kind.is_keyword() || token.contextual_keyword.is_some() => {
                Err(KeywordErrorKind::JavaKeyword)
            }
            Some(token) if token.kind == TokenKind::Identifier && !token.needs_normalization => {
                if !self.triggers.is_empty() && self.triggers.iter().all(is_supported) {
                    Ok(())
                } else {
                    Err(KeywordErrorKind::InvalidTriggers)
                }
            }
            _ => Err(KeywordErrorKind::NotAnIdentifier),
        }
    }
}

impl<P: Plugin> From<P> for Keyword {
    fn from(plugin: P) -> Self {
        let word = plugin.keyword().into();
        let triggers = plugin.triggers().into();
        let expand = Arc::new(move |site: &mut UseSite<'_, '_>| plugin.expand(site).map(sealed::Sealed::into_roots));
        Self { word, position: P::Expansion::POSITION, triggers, expand }
    }
}

impl fmt::Debug for Keyword {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Keyword")
            .field("word", &self.word)
            .field("position", &self.position)
            .finish_non_exhaustive()
    }
}

/// The extension keywords that a parse recognizes. Clones share their plugins.
#[derive(Clone, Debug, Default)]
pub struct KeywordTable {
    keywords: Vec<Keyword>,
    /// Whether any keyword has [`Trigger::Declaration`]. The other triggers are tested only where Java would have an
    /// error, so they need no such fast path.
    has_declaration_trigger: bool,
}

impl KeywordTable {
    /// A table with no keywords.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a [`Plugin`], or an entry of another table.
    ///
    /// # Errors
    /// If the keyword is already in the table, is not an identifier, or is a reserved or contextual keyword of Java; or
    /// if it has no trigger, or a trigger that its position does not support.
    pub fn add_keyword(&mut self, plugin: impl Into<Keyword>) -> Result<(), KeywordError> {
        let keyword = plugin.into();
        let validation =
            if self.get(&keyword.word).is_some() { Err(KeywordErrorKind::Duplicate) } else { keyword.validate_entry() };
        validation.map_err(|kind| KeywordError { word: keyword.word.to_string(), kind })?;
        self.has_declaration_trigger |= keyword.triggers.contains(&Trigger::Declaration);
        self.keywords.push(keyword);
        Ok(())
    }

    /// The table with `plugin` added.
    ///
    /// # Errors
    /// As for [`Self::add_keyword`].
    pub fn with(mut self, plugin: impl Into<Keyword>) -> Result<Self, KeywordError> {
        self.add_keyword(plugin).map(|()| self)
    }

    /// The entry for `word`.
    pub fn get(&self, word: &str) -> Option<&Keyword> {
        self.keywords.iter().find(|keyword| *keyword.word == *word)
    }

    /// The entries, in the order in which they were added.
    pub fn iter(&self) -> impl Iterator<Item = &Keyword> {
        self.keywords.iter()
    }

    /// Whether there are no keywords.
    pub fn is_empty(&self) -> bool {
        self.keywords.is_empty()
    }
}

/// Why a keyword cannot be added to a [`KeywordTable`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the keyword `{}` {kind}", word.escape_debug())]
pub struct KeywordError {
    word: String,
    kind: KeywordErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum KeywordErrorKind {
    #[error("is declared twice")]
    Duplicate,
    #[error("is not a Java identifier")]
    NotAnIdentifier,
    #[error("is one of Java's own reserved or contextual words")]
    JavaKeyword,
    #[error("needs at least one trigger, and its position must support each of them")]
    InvalidTriggers,
}
