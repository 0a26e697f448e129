//! Prints statements.

use super::context::ChildContext;
use super::variables::{can_share_declaration, have_shared_declaration};
use super::writer::{PrintStyle, Writer};
use crate::*;

impl<'t> Writer<'_, '_, 't> {
    /// Writes each of `statements` on its own line.
    pub(super) fn write_statement_lines(&mut self, statements: impl Iterator<Item = Node<'t>>, style: PrintStyle) {
        let mut statements = statements.peekable();
        while let Some(statement) = statements.next() {
            self.write_node_or_declaration(statement, &mut statements, have_shared_declaration, style);
            if statements.peek().is_some() {
                self.write_line_break();
            }
        }
    }

    pub(super) fn write_block(&mut self, block: Block<'t>) {
        self.write_text_if(block.is_static(), "static ");
        self.write_braced_lines(block.statements().to_untyped());
    }

    pub(super) fn write_expression_statement(&mut self, statement: ExpressionStatement<'t>, style: PrintStyle) {
        self.write_node(*statement.expression());
        self.write_text_if(style != PrintStyle::Inline, ";");
    }

    /// Writes `statement` on the current line, in braces if `context` requires them.
    fn write_on_same_line(&mut self, statement: Node<'t>, context: ChildContext) {
        self.write_text(" ");
        if context.needs_braces(statement) {
            self.write_braced(false, |writer| writer.write_node(statement));
        } else {
            self.write_node(statement);
        }
    }

    /// Writes the `body` of a loop or branch: on the current line if it is in braces, otherwise indented on a new line.
    /// Returns whether it is in braces.
    fn write_body(&mut self, body: Stmt<'t>, context: ChildContext) -> bool {
        let has_braces = matches!(body, Stmt::Block(_)) || context.needs_braces(*body);
        if has_braces {
            self.write_on_same_line(*body, context);
        } else {
            self.write_indented(|writer| writer.write_node(*body));
        }
        has_braces
    }

    /// Writes `body` and then `keyword`, which is the `else` or `while` that continues the statement.
    fn write_body_and_keyword(&mut self, body: Stmt<'t>, context: ChildContext, keyword: &'static str) {
        if self.write_body(body, context) {
            self.write_text(" ");
        } else {
            self.write_line_break();
        }
        self.write_text(keyword);
    }

    #[inline(always)]
    fn write_header(&mut self, keyword: &'static str, expression: Expr<'t>) {
        self.write_text(keyword);
        self.write_operand(*expression, ChildContext::StatementHeader);
    }

    pub(super) fn write_labeled_statement(&mut self, statement: LabeledStatement<'t>) {
        self.write_name(statement.label());
        self.write_text(":");
        self.write_on_same_line(*statement.body(), ChildContext::Body);
    }

    pub(super) fn write_if_statement(&mut self, statement: If<'t>) {
        self.write_header("if ", statement.condition());
        let Some(else_branch) = statement.else_branch() else {
            self.write_body(statement.then_branch(), ChildContext::Body);
            return;
        };
        self.write_body_and_keyword(statement.then_branch(), ChildContext::ThenBeforeElse, "else");
        if let Stmt::If(else_if) = else_branch {
            self.write_on_same_line(*else_if, ChildContext::Body);
        } else {
            self.write_body(else_branch, ChildContext::Body);
        }
    }

    pub(super) fn write_while_loop(&mut self, statement: WhileLoop<'t>) {
        self.write_header("while ", statement.condition());
        self.write_body(statement.body(), ChildContext::Body);
    }

    pub(super) fn write_do_while_loop(&mut self, statement: DoWhileLoop<'t>) {
        self.write_text("do");
        self.write_body_and_keyword(statement.body(), ChildContext::Body, "while");
        self.write_header(" ", statement.condition());
        self.write_text(";");
    }

    pub(super) fn write_for_loop(&mut self, statement: ForLoop<'t>) {
        self.write_text("for (");
        let mut initializers = statement.initializers().to_untyped().iter().peekable();
        while let Some(initializer) = initializers.next() {
            self.write_node_or_declaration(initializer, &mut initializers, can_share_declaration, PrintStyle::Inline);
            self.write_text_if(initializers.peek().is_some(), ", ");
        }
        self.write_text(";");
        self.write_optional_node(" ", statement.condition());
        self.write_text(";");
        self.write_list_if_nonempty(" ", statement.updates(), "");
        self.write_text(")");
        self.write_body(statement.body(), ChildContext::Body);
    }

    pub(super) fn write_enhanced_for_loop(&mut self, statement: EnhancedForLoop<'t>) {
        self.write_text("for (");
        self.write_node_with_style(*statement.variable(), PrintStyle::Inline);
        self.write_node_between(" : ", *statement.expression(), ")");
        self.write_body(statement.body(), ChildContext::Body);
    }

    pub(super) fn write_switch(&mut self, selector: Expr<'t>, cases: List<'t, Case<'t>>) {
        self.write_header("switch ", selector);
        self.write_text(" ");
        self.write_braced_lines(cases.to_untyped());
    }

    pub(super) fn write_case(&mut self, case: Case<'t>) {
        self.write_text_if(!matches!(case.labels().first(), Some(CaseLabel::DefaultCaseLabel(_))), "case ");
        self.write_list(case.labels(), ", ");
        self.write_optional_node(" when ", case.guard());
        match case.body() {
            Some(body) => {
                self.write_text(" ->");
                self.write_on_same_line(*body, ChildContext::SwitchRuleBody);
                self.write_text_if(matches!(body, CaseBody::Expr(_)), ";");
            }
            None => self.write_text(":"),
        }
        if !case.statements().is_empty() {
            self.write_indented(|writer| {
                writer.write_statement_lines(case.statements().to_untyped().iter(), PrintStyle::Local)
            });
        }
    }

    pub(super) fn write_synchronized_statement(&mut self, statement: Synchronized<'t>) {
        self.write_header("synchronized ", statement.lock());
        self.write_text(" ");
        self.write_node(*statement.body());
    }

    pub(super) fn write_try_statement(&mut self, statement: Try<'t>) {
        self.write_text("try ");
        if !statement.resources().is_empty() {
            self.write_text("(");
            self.write_list(statement.resources(), "; ");
            self.write_text(") ");
        }
        self.write_node(*statement.body());
        for clause in statement.catches() {
            self.write_text(" ");
            self.write_node(*clause);
        }
        self.write_optional_node(" finally ", statement.finally());
    }

    pub(super) fn write_catch_clause(&mut self, clause: Catch<'t>) {
        self.write_text("catch (");
        self.write_node_with_style(*clause.parameter(), PrintStyle::Inline);
        self.write_text(") ");
        self.write_node(*clause.body());
    }

    pub(super) fn write_jump_statement(&mut self, keyword: &'static str, label: Option<&'t str>) {
        self.write_text(keyword);
        if let Some(label) = label {
            self.write_text(" ");
            self.write_name(label);
        }
        self.write_text(";");
    }

    pub(super) fn write_return_statement(&mut self, statement: Return<'t>) {
        self.write_text("return");
        self.write_optional_node(" ", statement.expression());
        self.write_text(";");
    }

    pub(super) fn write_assert_statement(&mut self, statement: Assert<'t>) {
        self.write_text("assert ");
        self.write_node(*statement.condition());
        self.write_optional_node(" : ", statement.detail());
        self.write_text(";");
    }
}
