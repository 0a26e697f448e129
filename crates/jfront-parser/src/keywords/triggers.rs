//! The points at which the grammar consults the keyword table.
//!
//! `keyword {` and `keyword (argument) {` are first parsed as a name or a method call. The table is consulted only when
//! the next token cannot continue valid Java, so the argument is parsed once and plain Java needs no lookup.

use jfront_reader::Span;
use jfront_scanner::{TokenKind, normalize_identifier};
use jfront_tree::internal::OpenList;
use jfront_tree::{Expr, ExprId, Id, Member, MemberId, NodeId, StmtId, View};

use super::use_site::UsePrefix;
use super::{Keyword, Position, Trigger};
use crate::JavacParser;
use crate::grammar::{Modifiers, Name};

impl<'a> JavacParser<'a> {
    /// Whether the current token could continue a use after its keyword or its argument.
    #[inline(always)]
    pub(crate) fn is_at_trigger(&self) -> bool {
        self.is_at(TokenKind::LBrace) || self.is_at(TokenKind::LParen)
    }

    /// If `expression` is the prefix of an expression use, parses the rest and returns the expansion. Otherwise returns
    /// `expression`.
    #[cold]
    pub(crate) fn parse_expression_use(&mut self, expression: ExprId) -> ExprId {
        let Some(prefix) = self.match_expression_prefix(expression, Position::Expression) else { return expression };
        let roots = self.expand_use(prefix, &mut Vec::new());
        self.cast_expansion_root(roots[0])
    }

    /// If `expression` is the prefix of a statement use, parses the rest and returns the expansion. The plugin may take
    /// `labels`.
    #[cold]
    pub(crate) fn parse_statement_use(&mut self, expression: ExprId, labels: &mut Vec<Name>) -> Option<StmtId> {
        let roots = self
            .match_expression_prefix(expression, Position::Statement)
            .map(|prefix| self.expand_use(prefix, labels))?;
        Some(self.cast_expansion_root(roots[0]))
    }

    /// Whether `keyword Type Identifier` starts here, with a keyword for `position`.
    #[inline(always)]
    pub(crate) fn is_at_declaration_use(&mut self, position: Position) -> bool {
        self.keywords.has_declaration_trigger && self.match_declaration_prefix(position).is_some()
    }

    /// Parses a statement use that starts with `keyword Type Identifier`. The plugin may take `labels`.
    #[cold]
    pub(crate) fn parse_declaration_statement_use(&mut self, labels: &mut Vec<Name>) -> StmtId {
        let prefix =
            self.match_declaration_prefix(Position::Statement).expect("the caller checked `is_at_declaration_use`");
        self.consume_token();
        let roots = self.expand_use(prefix, labels);
        self.cast_expansion_root(roots[0])
    }

    /// Parses a member use that starts with `keyword Type Identifier` after `modifiers`, and pushes its expansion onto
    /// `members`.
    #[cold]
    pub(crate) fn parse_member_use(&mut self, modifiers: Modifiers, members: &OpenList<MemberId>) {
        let prefix =
            self.match_declaration_prefix(Position::Member).expect("the caller checked `is_at_declaration_use`");
        self.consume_token();
        for root in self.expand_use(UsePrefix { modifiers, ..prefix }, &mut Vec::new()) {
            let member = self.cast_expansion_root::<Member>(root);
            self.maker.push_list_item(members, member);
        }
    }

    /// Matches `keyword Type Identifier` at the current token, without consuming it.
    fn match_declaration_prefix(&mut self, position: Position) -> Option<UsePrefix<'a>> {
        let is_declaration = self.is_at(TokenKind::Identifier) && self.is_type_and_name(1);
        is_declaration.then(|| self.match_keyword(self.token.span, position, Trigger::Declaration))?
    }

    /// Matches `expression`, which has just been parsed, against `keyword` or `keyword (argument)`.
    fn match_expression_prefix(&self, expression: ExprId, position: Position) -> Option<UsePrefix<'a>> {
        let (name, argument, trigger) = match self.maker.get_node(expression).cast()? {
            _ if self.maker.get_node(expression).is_synthetic()
                || self.maker.get_node(expression).span().end != self.previous_end =>
            {
                return None;
            }
            Expr::Ident(name) if self.is_at(TokenKind::LBrace) => (name, None, Trigger::Brace),
            Expr::MethodInvocation(call) if call.arguments().len() == 1 => {
                let trigger = if self.is_at(TokenKind::LBrace) {
                    Trigger::ArgumentThenBrace
                } else {
                    Trigger::ArgumentThenParenthesis
                };
                (call.method().cast()?, self.maker.cast(call.arguments().first()?.id()), trigger)
            }
            _ => return None,
        };
        Some(UsePrefix { argument, ..self.match_keyword(name.span(), position, trigger)? })
    }

    /// Matches the identifier at `keyword_span` against the keywords that have `position` and `trigger`.
    fn match_keyword(&self, keyword_span: Span, position: Position, trigger: Trigger) -> Option<UsePrefix<'a>> {
        let is_applicable = |keyword: &&Keyword| keyword.position == position && keyword.triggers.contains(&trigger);
        let keyword = self.keywords.get(&normalize_identifier(&self.text[keyword_span])).filter(is_applicable)?;
        Some(UsePrefix {
            keyword,
            keyword_span,
            trigger,
            argument: None,
            modifiers: Modifiers::empty_at(keyword_span.start),
        })
    }

    pub(super) fn cast_expansion_root<K: View<'static>>(&self, root: NodeId) -> Id<K> {
        self.maker.cast(root).expect("`Plugin::Expansion` determines the kind of the root")
    }
}
