//! Blocks and statements (JLS 14). Loops, switches and `try` have their own files.

use jfront_diagnostics::Diagnostic;
use jfront_scanner::{ContextualKeyword, TokenKind};
use jfront_tree::internal::OpenList;
use jfront_tree::{
    BlockId, ErroneousId, Expr, ExprId, ExpressionStatementId, NameId, NodeId, NodeKind, SkipId, Stmt, StmtId,
    UnaryOperator,
};

use super::modifiers::Modifiers;
use super::names::Name;
use super::variables::VariableKind;
use crate::release::Feature;
use crate::token_set::{NAMES, OPERAND_STARTS, PRIMITIVES, STATEMENT_LIST_ENDS};
use crate::{JavacParser, Position};

impl JavacParser<'_> {
    /// JLS 14.2: `Block = "{" {BlockStatement} "}"`
    #[inline]
    pub(crate) fn parse_block(&mut self) -> BlockId {
        self.parse_block_from(self.get_token_start(), false)
    }

    /// JLS 14.2, 8.7: a `Block` whose node begins at `start`, which is the offset of `static` if `is_static`.
    pub(crate) fn parse_block_from(&mut self, start: u32, is_static: bool) -> BlockId {
        let statements = self.parse_braced_list(|parser, statements| {
            parser.parse_block_statements(statements);
            while parser.is_at(TokenKind::Case) || parser.is_at(TokenKind::Default) {
                parser.parse_item(statements, Self::parse_orphaned_cases);
                parser.parse_block_statements(statements);
            }
        });
        self.finish_node(start).block(is_static, statements)
    }

    /// JLS 14.2: `{BlockStatement}`
    #[inline]
    pub(crate) fn parse_block_statements(&mut self, statements: &OpenList<StmtId>) {
        while !self.is_at_any(STATEMENT_LIST_ENDS) {
            self.parse_item(statements, Self::parse_block_statement);
        }
    }

    /// JLS 14.2: `BlockStatement = LocalDeclaration | Statement`
    #[inline]
    pub(crate) fn parse_block_statement(&mut self, statements: &OpenList<StmtId>) {
        if self.is_at_local_declaration() {
            self.parse_local_declaration(statements);
        } else {
            let statement = self.parse_non_declaration_statement();
            self.maker.push_list_item(statements, statement);
        }
    }

    /// JLS 14.2: one `BlockStatement` outside a block. If it declares several variables, the result is a synthetic
    /// block.
    pub(crate) fn parse_standalone_statement(&mut self) -> NodeId {
        let start = self.get_token_start();
        let statements = self.collect_list(Self::parse_block_statement);
        match self.maker.iter_list_items(statements).collect::<Vec<_>>()[..] {
            [statement] => statement.into(),
            _ => self.finish_node(start).mark_synthetic().block(false, statements).into(),
        }
    }

    #[inline]
    fn is_at_local_declaration(&mut self) -> bool {
        match self.get_token_kind() {
            TokenKind::Identifier if self.token.contextual_keyword.is_some() => {
                !self.is_at_yield_statement() && (self.is_at_sealed_local_class() || self.is_at_local_variable_type())
            }
            TokenKind::Identifier | TokenKind::Underscore => {
                self.is_at_local_variable_type() && !self.is_at_declaration_use(Position::Statement)
            }
            TokenKind::Final
            | TokenKind::At
            | TokenKind::Abstract
            | TokenKind::Strictfp
            | TokenKind::Class
            | TokenKind::Interface
            | TokenKind::Enum => true,
            kind => PRIMITIVES.contains(kind) && self.is_at_local_variable_type(),
        }
    }

    /// JLS 14.3, 14.4: `LocalDeclaration = ClassDeclaration | Modifiers LocalVariableType Declarators ";"`
    fn parse_local_declaration(&mut self, statements: &OpenList<StmtId>) {
        let first_token = self.token;
        if first_token.contextual_keyword.is_some() && self.is_at_sealed_local_class() {
            let message = "a local class cannot be `sealed` or `non-sealed`";
            self.report_error("sealed.or.non.sealed.local.classes.not.allowed", first_token.span, message);
        } else if first_token.kind == TokenKind::Enum && !self.release.has_feature(Feature::Records) {
            self.report_error("local.enum", first_token.span, "an enum inside a method needs Java 16");
        }
        let has_modifiers = first_token.kind != TokenKind::Identifier || self.is_at_sealed_local_class();
        let modifiers =
            if has_modifiers { self.parse_modifiers() } else { Modifiers::empty_at(first_token.span.start) };
        if self.is_at_class_declaration() || matches!(first_token.kind, TokenKind::Abstract | TokenKind::Strictfp) {
            let class = self.parse_required_class_declaration(modifiers);
            return self
                .maker
                .push_list_item(statements, self.maker.cast::<Stmt>(class).expect("a `ClassDecl` is a `Stmt`"));
        }
        let declaration = self.parse_local_variable_type(VariableKind::Local, modifiers);
        if modifiers.span.is_empty() && !self.is_at_any(NAMES) {
            let expression = self.reinterpret_type_as_expression(declaration);
            let statement = self.parse_expression_statement_rest(first_token.span.start, expression);
            return self.maker.push_list_item(statements, statement);
        }
        let name = self.parse_variable_name();
        self.parse_declarators_and_semicolon(declaration, name, statements);
    }

    /// JLS 14.5: `Statement`, as the body of an `if`, a loop or a label. A declaration is an error here.
    #[inline]
    pub(crate) fn parse_statement(&mut self) -> StmtId {
        if self.is_at(TokenKind::LBrace) {
            self.parse_block().into()
        } else if self.is_at_any(STATEMENT_LIST_ENDS) {
            self.report_missing_node("illegal.start.of.stmt", "a statement").into()
        } else if self.is_at_local_declaration() {
            self.parse_misplaced_declaration().into()
        } else {
            self.parse_nested(Self::parse_non_declaration_statement)
        }
    }

    /// JLS 14.3, 14.4: a `LocalDeclaration` where only a `Statement` is allowed, which is an error.
    #[cold]
    fn parse_misplaced_declaration(&mut self) -> ErroneousId {
        let start = self.get_token_start();
        let declarations = self.collect_list(Self::parse_local_declaration);
        let declarations: Vec<NodeId> = self.maker.iter_list_items(declarations).map(NodeId::from).collect();
        let first_declaration = self.maker.get_node(declarations[0]);
        let code = match first_declaration.kind() {
            NodeKind::ClassDecl => Some("class.not.allowed"),
            NodeKind::VariableDecl => Some("variable.not.allowed"),
            _ => None,
        };
        if let Some(code) = code {
            let error =
                Diagnostic::error(code, first_declaration.span(), "a declaration cannot be the body of a statement");
            self.report_and_enter_recovery(error.with_pos(first_declaration.pos()).with_help("put it in a block"));
        }
        self.finish_node(start).erroneous(declarations)
    }

    /// JLS 14.5: `Statement = Block | If | Loop | Switch | Try | Jump | LabeledStatement | ExpressionStatement | ...`
    pub(crate) fn parse_non_declaration_statement(&mut self) -> StmtId {
        match self.get_token_kind() {
            TokenKind::LBrace => self.parse_block().into(),
            TokenKind::Semi => self.parse_empty_statement().into(),
            TokenKind::If => self.parse_if_statement(),
            TokenKind::For => self.parse_for_statement(),
            TokenKind::While => self.parse_while_statement(),
            TokenKind::Do => self.parse_do_statement(),
            TokenKind::Switch => self.parse_switch_statement(),
            TokenKind::Try => self.parse_try_statement(),
            TokenKind::Synchronized => self.parse_synchronized_statement(),
            TokenKind::Return => self.parse_return_statement(),
            TokenKind::Throw => self.parse_throw_statement(),
            TokenKind::Break | TokenKind::Continue => self.parse_jump_statement(),
            TokenKind::Assert => self.parse_assert_statement(),
            TokenKind::Else | TokenKind::Catch | TokenKind::Finally => self.parse_orphaned_clause().into(),
            TokenKind::Identifier | TokenKind::Underscore | TokenKind::This if self.is_at_label() => {
                self.parse_labeled_statement()
            }
            TokenKind::Identifier if self.is_at_yield_statement() => self.parse_yield_statement(),
            _ => self.parse_expression_statement_or_use(&mut Vec::new()),
        }
    }

    /// JLS 14.8: `ExpressionStatement`, or a use of a statement keyword, whose plugin may take the preceding `labels`.
    #[inline(always)]
    fn parse_expression_statement_or_use(&mut self, labels: &mut Vec<Name>) -> StmtId {
        if self.is_at_declaration_use(Position::Statement) {
            return self.parse_declaration_statement_use(labels);
        }
        let start = self.get_token_start();
        let expression = self.parse_expression();
        let expansion = if self.is_at_trigger() { self.parse_statement_use(expression, labels) } else { None };
        expansion.unwrap_or_else(|| self.parse_expression_statement_rest(start, expression).into())
    }

    /// JLS 14.6: `EmptyStatement = ";"`
    pub(crate) fn parse_empty_statement(&mut self) -> SkipId {
        let semicolon = self.consume_token();
        self.maker.at_span(semicolon).skip()
    }

    /// JLS 14.8: `ExpressionStatement = StatementExpression ";"`, after the expression.
    #[inline]
    fn parse_expression_statement_rest(&mut self, start: u32, expression: ExprId) -> ExpressionStatementId {
        self.check_statement_expression(expression);
        self.expect_token(TokenKind::Semi);
        self.make_expression_statement(start, expression)
    }

    #[inline]
    pub(crate) fn make_expression_statement(&mut self, start: u32, expression: ExprId) -> ExpressionStatementId {
        self.finish_node(start).expression_statement(expression)
    }

    /// Reports `expression` unless it matches JLS 14.8: `StatementExpression = Assignment | Increment | Decrement |
    /// MethodInvocation | ClassCreation`
    #[inline]
    pub(crate) fn check_statement_expression(&mut self, expression: ExprId) {
        let node = self.maker.get_node(expression);
        let has_effect = match node.cast() {
            Some(Expr::MethodInvocation(_) | Expr::Assign(_) | Expr::AssignOp(_) | Expr::NewClass(_)) => true,
            Some(Expr::Unary(unary)) => is_increment_or_decrement(unary.operator()),
            _ => false,
        };
        if !has_effect {
            self.report_not_a_statement(expression);
        }
    }

    #[cold]
    fn report_not_a_statement(&mut self, expression: ExprId) {
        let node = self.maker.get_node(expression);
        if node.kind() != NodeKind::Erroneous {
            let error = Diagnostic::error("not.stmt", node.span(), "this is not a statement").with_pos(node.pos());
            self.report_and_enter_recovery(
                error.with_help("only an assignment, `++`, `--`, a call or `new` can be a statement"),
            );
        }
    }

    #[inline]
    fn is_at_label(&mut self) -> bool {
        self.peek_kind(1) == TokenKind::Colon
            && matches!(self.get_token_kind(), TokenKind::Identifier | TokenKind::Underscore | TokenKind::This)
    }

    /// JLS 14.7: `LabeledStatement = Label {Label} Statement`, where `Label = (Identifier | "this") ":"`
    fn parse_labeled_statement(&mut self) -> StmtId {
        let mut labels = Vec::new();
        while self.is_at_label() {
            labels.push(if self.is_at(TokenKind::This) { self.consume_as_name() } else { self.parse_identifier() });
            self.consume_token();
        }
        let may_be_use = self.is_at(TokenKind::Identifier)
            && self.token.contextual_keyword.is_none()
            && !self.is_at_local_declaration();
        let body =
            if may_be_use { self.parse_expression_statement_or_use(&mut labels) } else { self.parse_statement() };
        labels
            .into_iter()
            .rfold(body, |body, label| self.finish_node(label.span.start).labeled_statement(label.id, body))
    }

    /// JLS 14.9: `If = "if" ParenthesizedExpression Statement ["else" Statement]`
    ///
    /// An `else if` chain may be arbitrarily long, so it is parsed in a loop and folded from its end.
    fn parse_if_statement(&mut self) -> StmtId {
        let mut outer_branches = Vec::new();
        loop {
            let keyword = self.consume_token();
            let condition = self.parse_parenthesized();
            let then_statement = self.parse_statement();
            let has_else = self.accept_token(TokenKind::Else);
            if has_else && self.is_at(TokenKind::If) {
                outer_branches.push((keyword, condition, then_statement));
                continue;
            }
            let else_statement = has_else.then(|| self.parse_statement());
            let innermost_if = self.finish_node(keyword.start).if_statement(condition, then_statement, else_statement);
            return outer_branches.into_iter().rfold(
                innermost_if,
                |else_statement, (keyword, condition, then_statement)| {
                    self.finish_node(keyword.start).if_statement(condition, then_statement, Some(else_statement))
                },
            );
        }
    }

    /// JLS 14.19: `Synchronized = "synchronized" ParenthesizedExpression Block`
    fn parse_synchronized_statement(&mut self) -> StmtId {
        let keyword = self.consume_token();
        let lock = self.parse_parenthesized();
        let body = self.parse_block();
        self.finish_node(keyword.start).synchronized(lock, body)
    }

    /// JLS 14.17: `Return = "return" [Expression] ";"`
    fn parse_return_statement(&mut self) -> StmtId {
        let keyword = self.consume_token();
        let value = (!self.is_at(TokenKind::Semi)).then(|| self.parse_expression());
        self.expect_token(TokenKind::Semi);
        self.finish_node(keyword.start).return_statement(value)
    }

    /// JLS 14.18: `Throw = "throw" Expression ";"`
    fn parse_throw_statement(&mut self) -> StmtId {
        let keyword = self.consume_token();
        let exception = self.parse_expression();
        self.expect_token(TokenKind::Semi);
        self.finish_node(keyword.start).throw(exception)
    }

    /// JLS 14.15, 14.16: `Jump = ("break" | "continue") [Identifier] ";"`
    fn parse_jump_statement(&mut self) -> StmtId {
        let is_break = self.is_at(TokenKind::Break);
        let keyword = self.consume_token();
        let label: Option<NameId> = self.is_at_any(NAMES).then(|| self.parse_identifier().id);
        self.expect_token(TokenKind::Semi);
        let builder = self.finish_node(keyword.start);
        if is_break { builder.break_statement(label) } else { builder.continue_statement(label) }
    }

    /// JLS 14.10: `Assert = "assert" Expression [":" Expression] ";"`
    fn parse_assert_statement(&mut self) -> StmtId {
        let keyword = self.consume_token();
        let condition = self.parse_expression();
        let detail = self.accept_token(TokenKind::Colon).then(|| self.parse_expression());
        self.expect_token(TokenKind::Semi);
        self.finish_node(keyword.start).assert(condition, detail)
    }

    /// Whether the current token is a `yield` that starts a statement, rather than the name of a variable or a method.
    #[inline]
    fn is_at_yield_statement(&mut self) -> bool {
        self.is_at_contextual_keyword(ContextualKeyword::Yield)
            && self.release.has_feature(Feature::SwitchExpressions)
            && match self.peek_kind(1) {
                TokenKind::LParen => self.is_at_parenthesized_yield_operand(),
                TokenKind::PlusPlus | TokenKind::SubSub => self.peek_kind(2) != TokenKind::Semi,
                next => OPERAND_STARTS.with_kinds(&[TokenKind::Plus, TokenKind::Sub, TokenKind::Semi]).contains(next),
            }
    }

    /// JLS 14.21: `Yield = "yield" Expression ";"`
    fn parse_yield_statement(&mut self) -> StmtId {
        let keyword = self.consume_token();
        let value = self.parse_expression();
        self.expect_token(TokenKind::Semi);
        self.finish_node(keyword.start).yield_statement(value)
    }

    /// JLS 14.9, 14.20: an `else`, `catch` or `finally` clause without its `if` or `try`, which is an error.
    #[cold]
    fn parse_orphaned_clause(&mut self) -> ErroneousId {
        let keyword = self.token.span;
        let kind = self.token.kind;
        let (code, message) = match kind {
            TokenKind::Else => ("else.without.if", "this `else` follows no `if`"),
            TokenKind::Catch => ("catch.without.try", "this `catch` follows no `try`"),
            _ => ("finally.without.try", "this `finally` follows no `try`"),
        };
        let clause: NodeId = if kind == TokenKind::Catch {
            self.parse_catch_clause().into()
        } else {
            self.parse_keyword_and_statement().into()
        };
        self.report_syntax_error(Diagnostic::error(code, keyword, message));
        self.finish_node(keyword.start).erroneous([clause])
    }

    /// JLS 14.9, 14.20: `("else" | "finally") Statement`
    fn parse_keyword_and_statement(&mut self) -> StmtId {
        self.consume_token();
        self.parse_statement()
    }

    /// JLS 14.5: a `Statement` where only declarations are allowed, which is an error.
    #[cold]
    pub(crate) fn parse_misplaced_statement(&mut self) -> ErroneousId {
        let keyword = self.token.span;
        let statement = self.parse_non_declaration_statement();
        self.report_error_and_enter_recovery(
            "statement.not.expected",
            keyword,
            "a statement must be inside a method or a block",
        );
        self.finish_node(keyword.start).erroneous([NodeId::from(statement)])
    }
}

fn is_increment_or_decrement(operator: UnaryOperator) -> bool {
    use UnaryOperator::{PostfixDecrement, PostfixIncrement, PrefixDecrement, PrefixIncrement};
    matches!(operator, PrefixIncrement | PrefixDecrement | PostfixIncrement | PostfixDecrement)
}
