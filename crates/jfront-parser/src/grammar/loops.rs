//! Loops (JLS 14.12 to 14.14).

use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::internal::OpenList;
use jfront_tree::{ExprId, ExpressionStatementId, ListId, NodeKind, StmtId, VariableDecl, VariableDeclId};

use super::variables::{VariableKind, VariableOrExpression};
use crate::JavacParser;

impl JavacParser<'_> {
    /// JLS 14.12: `While = "while" ParenthesizedExpression Statement`
    pub(crate) fn parse_while_statement(&mut self) -> StmtId {
        let keyword = self.consume_token();
        let condition = self.parse_parenthesized();
        let body = self.parse_statement();
        self.finish_node(keyword.start).while_loop(condition, body)
    }

    /// JLS 14.13: `Do = "do" Statement "while" ParenthesizedExpression ";"`
    pub(crate) fn parse_do_statement(&mut self) -> StmtId {
        let keyword = self.consume_token();
        let body = self.parse_statement();
        self.expect_token(TokenKind::While);
        let condition = self.parse_parenthesized();
        self.expect_token(TokenKind::Semi);
        self.finish_node(keyword.start).do_while_loop(body, condition)
    }

    /// JLS 14.14: `For = "for" "(" (BasicFor | EnhancedFor)`
    pub(crate) fn parse_for_statement(&mut self) -> StmtId {
        let keyword = self.consume_token();
        let opening = self.expect_token(TokenKind::LParen);
        let initializers =
            if self.is_at(TokenKind::Semi) { ListId::EMPTY } else { self.collect_list(Self::parse_for_initializers) };
        match self.is_at(TokenKind::Colon).then(|| self.find_loop_variable(initializers)).flatten() {
            Some(variable) => self.parse_enhanced_for(keyword, opening, variable),
            None => self.parse_basic_for(keyword, opening, initializers),
        }
    }

    /// The variable of an enhanced `for`, if `initializers` is exactly one variable declaration with no initializer.
    fn find_loop_variable(&self, initializers: ListId<StmtId>) -> Option<VariableDeclId> {
        let mut statements = self.maker.iter_list_items(initializers);
        let statement = statements.next().filter(|_| statements.next().is_none())?;
        self.maker
            .cast(statement)
            .filter(|_| self.maker.get_node(statement).cast().and_then(VariableDecl::initializer).is_none())
    }

    /// JLS 14.14.1:
    /// `ForInit = VariableModifiers LocalVariableType Declarators | StatementExpression {"," StatementExpression}`
    fn parse_for_initializers(&mut self, initializers: &OpenList<StmtId>) {
        let start = self.get_token_start();
        match self.parse_variable_or_expression(VariableKind::Local) {
            VariableOrExpression::Variable(declaration, name) => {
                let last_declarator = self.parse_declarators(declaration, name, initializers);
                let last_variable = self.make_variable_node(last_declarator);
                self.maker.push_list_item(initializers, last_variable);
            }
            VariableOrExpression::Expression(expression) => {
                self.parse_statement_expression_list_rest(start, expression, initializers)
            }
        }
    }

    /// JLS 14.14.1: `{"," StatementExpression}`, after `first_expression`.
    fn parse_statement_expression_list_rest(
        &mut self,
        start: u32,
        first_expression: ExprId,
        initializers: &OpenList<StmtId>,
    ) {
        use NodeKind::{ArrayTypeTree, FieldAccess, Ident, PrimitiveTypeTree, TypeApply};
        let could_be_type = [Ident, FieldAccess, PrimitiveTypeTree, ArrayTypeTree, TypeApply]
            .contains(&self.maker.get_node(first_expression).kind());
        if could_be_type && self.is_at(TokenKind::Colon) {
            let span = self.finish_span(start);
            self.report_error_and_enter_recovery(
                "bad.initializer",
                span,
                "the variable of an enhanced `for` needs a type and a name",
            );
        }
        self.check_statement_expression(first_expression);
        let first_statement = self.make_expression_statement(start, first_expression);
        self.maker.push_list_item(initializers, first_statement);
        while self.accept_token(TokenKind::Comma) {
            let statement = self.parse_statement_expression();
            self.maker.push_list_item(initializers, statement);
        }
    }

    /// JLS 14.8: `StatementExpression`, as a statement with no `;`.
    fn parse_statement_expression(&mut self) -> ExpressionStatementId {
        let start = self.get_token_start();
        let expression = self.parse_expression();
        self.check_statement_expression(expression);
        self.make_expression_statement(start, expression)
    }

    /// JLS 14.14.1:
    /// `BasicFor = [ForInit] ";" [Expression] ";" [StatementExpression {"," StatementExpression}] ")" Statement`
    ///
    /// Starts after `initializers`.
    fn parse_basic_for(&mut self, keyword: Span, opening: Span, initializers: ListId<StmtId>) -> StmtId {
        self.expect_token(TokenKind::Semi);
        let condition = (!self.is_at(TokenKind::Semi)).then(|| self.parse_expression());
        self.expect_token(TokenKind::Semi);
        let updates = if self.is_at(TokenKind::RParen) {
            ListId::EMPTY
        } else {
            self.parse_separated_list(TokenKind::Comma, Self::parse_statement_expression)
        };
        self.expect_closing_bracket(TokenKind::RParen, opening);
        let body = self.parse_statement();
        self.finish_node(keyword.start).for_loop(initializers, condition, updates, body)
    }

    /// JLS 14.14.2: `EnhancedFor = VariableModifiers LocalVariableType Declarator ":" Expression ")" Statement`
    ///
    /// Starts after `variable`.
    fn parse_enhanced_for(&mut self, keyword: Span, opening: Span, variable: VariableDeclId) -> StmtId {
        self.consume_token();
        let expression = self.parse_expression();
        self.expect_closing_bracket(TokenKind::RParen, opening);
        let body = self.parse_statement();
        self.finish_node(keyword.start).enhanced_for_loop(variable, expression, body)
    }
}
