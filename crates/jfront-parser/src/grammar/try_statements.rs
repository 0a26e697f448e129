//! The `try` statement (JLS 14.20).

use jfront_diagnostics::Diagnostic;
use jfront_scanner::TokenKind;
use jfront_tree::internal::OpenList;
use jfront_tree::{CatchId, ExprId, ListId, NodeKind, ResourceId, StmtId};

use super::parameters::{ParameterKind, ParameterPrefix};
use super::variables::{VariableKind, VariableOrExpression};
use crate::JavacParser;
use crate::release::Feature;

impl JavacParser<'_> {
    /// JLS 14.20: `Try = "try" [Resources] Block {Catch} ["finally" Block]`
    pub(crate) fn parse_try_statement(&mut self) -> StmtId {
        let keyword = self.consume_token();
        let resources =
            if self.is_at(TokenKind::LParen) { self.collect_list(Self::parse_resources) } else { ListId::EMPTY };
        let body = self.parse_block();
        let catches = self.collect_list(Self::parse_catch_clauses);
        let finally = self.accept_token(TokenKind::Finally).then(|| self.parse_block());
        if resources.is_empty() && catches.is_empty() && finally.is_none() {
            let message = "a `try` needs a `catch`, a `finally` or resources";
            self.report_error_and_enter_recovery("try.without.catch.finally.or.resource.decls", keyword, message);
        }
        self.finish_node(keyword.start).try_statement(resources, body, catches, finally)
    }

    /// JLS 14.20.3: `Resources = "(" Resource {";" Resource} [";"] ")"`
    fn parse_resources(&mut self, resources: &OpenList<ResourceId>) {
        let opening = self.consume_token();
        loop {
            let (resource, has_semicolon) = self.parse_resource();
            self.maker.push_list_item(resources, resource);
            if !has_semicolon || self.is_at(TokenKind::RParen) {
                return self.expect_closing_bracket(TokenKind::RParen, opening);
            }
        }
    }

    /// JLS 14.20.3: `Resource = VariableModifiers LocalVariableType Declarator | VariableAccess`
    ///
    /// Also consumes a following `;`, and returns whether there was one.
    fn parse_resource(&mut self) -> (ResourceId, bool) {
        match self.parse_variable_or_expression(VariableKind::Resource) {
            VariableOrExpression::Variable(declaration, name) => {
                let declarator = self.parse_declarator(declaration, name);
                let has_semicolon = self.accept_token(TokenKind::Semi);
                (self.make_variable_node(declarator).into(), has_semicolon)
            }
            VariableOrExpression::Expression(access) => {
                self.check_variable_access(access);
                (access.into(), self.accept_token(TokenKind::Semi))
            }
        }
    }

    fn check_variable_access(&mut self, access: ExprId) {
        self.require_feature(Feature::ResourceVariables);
        let node = self.maker.get_node(access);
        if !matches!(node.kind(), NodeKind::Ident | NodeKind::FieldAccess) {
            let message = "a resource must be a variable declaration or a variable reference";
            self.report_and_enter_recovery(
                Diagnostic::error("try.with.resources.expr.needs.var", node.span(), message).with_pos(node.pos()),
            );
        }
    }

    /// JLS 14.20: `{Catch}`
    fn parse_catch_clauses(&mut self, catches: &OpenList<CatchId>) {
        while self.is_at(TokenKind::Catch) {
            let catch = self.parse_catch_clause();
            self.maker.push_list_item(catches, catch);
        }
    }

    /// JLS 14.20: `Catch = "catch" "(" VariableModifiers Type {"|" Type} ParameterName ")" Block`
    pub(crate) fn parse_catch_clause(&mut self) -> CatchId {
        let keyword = self.consume_token();
        let opening = self.expect_token(TokenKind::LParen);
        let modifiers = self.parse_variable_modifiers();
        let type_start = self.get_token_start();
        let mut ty = self.parse_type();
        if self.is_at(TokenKind::Bar) {
            let alternatives = self.parse_type_list_rest(TokenKind::Bar, ty);
            ty = self.finish_node(type_start).type_union(alternatives);
        }
        let prefix = ParameterPrefix { modifiers, ty, type_start, is_varargs: false };
        let parameter = self.parse_parameter_name(prefix, ParameterKind::Catch);
        self.expect_closing_bracket(TokenKind::RParen, opening);
        let body = self.parse_block();
        self.finish_node(keyword.start).catch(parameter, body)
    }
}
