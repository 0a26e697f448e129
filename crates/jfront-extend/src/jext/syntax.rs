//! The syntax tree of a `.jext` file. Names are stored as spans of the file's text.

use jfront_parser::Position;
use jfront_reader::Span;

#[derive(Default)]
pub(super) struct File {
    /// Qualified names.
    pub(super) imports: Vec<String>,
    pub(super) ignores_case: bool,
    pub(super) token_declarations: Vec<TokenDeclaration>,
    /// From the lowest precedence to the highest.
    pub(super) precedence_declarations: Vec<PrecedenceDeclaration>,
    /// The entries and the rules, in source order.
    pub(super) rules: Vec<Rule>,
}

impl File {
    /// Yields each alternative in source order, after the index of its rule and that rule.
    pub(super) fn iter_alternatives(&self) -> impl Iterator<Item = (usize, &Rule, &Alternative)> {
        self.rules.iter().enumerate().flat_map(|(rule_index, rule)| {
            rule.alternatives.iter().map(move |alternative| (rule_index, rule, alternative))
        })
    }
}

/// `token NAME: type = /regex/;` or `skip /regex/;`
pub(super) struct TokenDeclaration {
    /// `None` for `skip`.
    pub(super) name_and_type: Option<(Span, TokenType)>,
    pub(super) regex: Span,
}

/// Selects how the text of a token is converted to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenType {
    String,
    Quoted,
    Escaped,
    Int,
    Long,
    Double,
    Literal,
    Identifier,
}

impl TokenType {
    pub(super) const BY_NAME: [(&str, Self); 8] = [
        ("String", Self::String),
        ("Quoted", Self::Quoted),
        ("Escaped", Self::Escaped),
        ("int", Self::Int),
        ("long", Self::Long),
        ("double", Self::Double),
        ("Literal", Self::Literal),
        ("Identifier", Self::Identifier),
    ];
}

/// `left "+" "-";`
pub(super) struct PrecedenceDeclaration {
    /// `left`, `right` or `nonassoc`.
    pub(super) associativity: Span,
    pub(super) operators: Vec<Atom>,
}

/// A `rule`, or an entry, which has exactly one alternative.
pub(super) struct Rule {
    pub(super) name: Span,
    pub(super) position: Position,
    /// Whether this is an entry, in which case `name` is its keyword.
    pub(super) is_entry: bool,
    pub(super) alternatives: Vec<Alternative>,
}

pub(super) struct Alternative {
    /// Covers the items and the `|` or keyword that precedes them.
    pub(super) span: Span,
    pub(super) items: Vec<Item>,
    /// The operand of `%prec`.
    pub(super) precedence: Option<Atom>,
    pub(super) template: Option<Span>,
}

/// `label:atom*`
pub(super) struct Item {
    pub(super) label: Option<Span>,
    pub(super) atom: Atom,
    /// Whether the suffix is `?` or `*`.
    pub(super) is_optional: bool,
    /// Whether the suffix is `+` or `*`.
    pub(super) is_repeated: bool,
}

pub(super) struct Atom {
    pub(super) span: Span,
    pub(super) kind: AtomKind,
}

pub(super) enum AtomKind {
    Literal(String),
    /// A token, a rule or a Java nonterminal.
    Name,
    /// `( items | items ... )`
    Group(Vec<Vec<Item>>),
}
