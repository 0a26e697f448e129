//! Switch statements and expressions (JLS 14.11, 15.28).

use jfront_diagnostics::Diagnostic;
use jfront_scanner::{ContextualKeyword, TokenKind};
use jfront_tree::internal::OpenList;
use jfront_tree::{
    CaseBodyId, CaseId, CaseLabel, CaseLabelId, Expr, ExprId, ListId, LiteralKind, NodeId, NodeKind, StmtId,
};

use super::expressions::ArrowRole;
use crate::JavacParser;
use crate::release::Feature;
use crate::token_set::BODY_ENDS;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SwitchKind {
    Statement,
    Expression,
}

impl JavacParser<'_> {
    /// JLS 14.11: `SwitchStatement = "switch" ParenthesizedExpression SwitchBlock`
    pub(crate) fn parse_switch_statement(&mut self) -> StmtId {
        let keyword = self.consume_token();
        let selector = self.parse_parenthesized();
        let cases = self.parse_switch_block(SwitchKind::Statement);
        self.finish_node(keyword.start).switch(selector, cases)
    }

    /// JLS 15.28: `SwitchExpression = "switch" ParenthesizedExpression SwitchBlock`
    pub(crate) fn parse_switch_expression(&mut self) -> ExprId {
        self.require_feature(Feature::SwitchExpressions);
        let keyword = self.consume_token();
        let selector = self.parse_parenthesized();
        let cases = self.parse_switch_block(SwitchKind::Expression);
        self.finish_node(keyword.start).switch_expression(selector, cases)
    }

    /// JLS 14.11.1: `SwitchBlock = "{" {Case} "}"`
    fn parse_switch_block(&mut self, switch_kind: SwitchKind) -> ListId<CaseId> {
        self.parse_braced_list(|parser, cases| {
            while !parser.is_at_any(BODY_ENDS) {
                let case = parser.parse_case(switch_kind);
                parser.maker.push_list_item(cases, case);
            }
        })
    }

    /// JLS 14.11.1: `Case = CaseLabels [Guard] ("->" CaseBody | ":" {BlockStatement})`
    fn parse_case(&mut self, switch_kind: SwitchKind) -> CaseId {
        let start = self.get_token_start();
        let labels = self.parse_case_labels();
        let guard = self.is_at_contextual_keyword(ContextualKeyword::When).then(|| self.parse_guard(labels));
        let body = self.is_at(TokenKind::Arrow).then(|| self.parse_case_body(switch_kind));
        if body.is_none() && !self.accept_token(TokenKind::Colon) {
            self.report_missing_after_previous_token("expected2", "`:` or `->`");
        }
        let statements = self.collect_list(|parser, statements| {
            let has_recovered = parser.recover_item(start, statements);
            if body.is_none() || has_recovered {
                parser.parse_block_statements(statements);
            }
        });
        self.finish_node(start).case(labels, guard, body, statements)
    }

    /// JLS 14.11.1: `CaseLabels = "default" | "case" CaseLabel {"," CaseLabel}`
    fn parse_case_labels(&mut self) -> ListId<CaseLabelId> {
        if self.is_at(TokenKind::Default) {
            let label = self.parse_default_label();
            return self.maker.list([label]);
        }
        if !self.accept_token(TokenKind::Case) {
            self.report_unexpected_token("expected3", "`case`, `default` or `}`");
            return ListId::EMPTY;
        }
        let mut previous_label = None;
        self.parse_separated_list(TokenKind::Comma, |parser| {
            if previous_label.is_some() {
                parser.require_feature(Feature::MultipleCaseLabels);
            }
            let label = parser.parse_case_label(previous_label);
            *previous_label.insert(label)
        })
    }

    /// JLS 14.11.1: `CaseLabel = Pattern | Expression | "default"`
    fn parse_case_label(&mut self, previous_label: Option<CaseLabelId>) -> CaseLabelId {
        let start = self.get_token_start();
        if self.is_at(TokenKind::Default) {
            return self.parse_default_after_case(previous_label);
        }
        if self.peek_modifier().is_none()
            && !matches!(self.get_token_kind(), TokenKind::Interface | TokenKind::Enum)
            && !self.is_at_pattern()
        {
            let constant = self.parse_assignment(ArrowRole::EndsCaseLabel);
            return self.finish_node(start).constant_case_label(constant);
        }
        let modifiers = self.parse_variable_modifiers();
        self.require_feature(Feature::SwitchPatterns);
        let pattern = self.parse_pattern(modifiers, false);
        self.finish_node(start).pattern_case_label(pattern)
    }

    fn get_case_constant(&self, label: CaseLabelId) -> Option<Expr<'_>> {
        match self.maker.get_node(label).cast()? {
            CaseLabel::ConstantCaseLabel(constant) => Some(constant.expression()),
            _ => None,
        }
    }

    /// JLS 14.11.1: `"default"`
    fn parse_default_label(&mut self) -> CaseLabelId {
        let keyword = self.consume_token();
        self.maker.at_span(keyword).default_case_label()
    }

    /// JLS 14.11.1: the `default` of `case null, default`.
    fn parse_default_after_case(&mut self, previous_label: Option<CaseLabelId>) -> CaseLabelId {
        self.require_feature(Feature::SwitchPatterns);
        let previous_constant = previous_label.and_then(|label| self.get_case_constant(label));
        if !matches!(previous_constant, Some(Expr::Literal(literal)) if literal.literal_kind() == LiteralKind::Null) {
            let message = "after `case`, `default` can only follow `null`";
            self.report_syntax_error(Diagnostic::error("default.label.not.allowed", self.token.span, message));
        }
        self.parse_default_label()
    }

    /// JLS 14.11.1: `Guard = "when" Expression`
    fn parse_guard(&mut self, labels: ListId<CaseLabelId>) -> ExprId {
        let keyword = self.consume_token();
        let guard = self.parse_assignment(ArrowRole::EndsCaseLabel);
        let last_label_kind =
            self.maker.iter_list_items(labels).next_back().map(|label| self.maker.get_node(label).kind());
        if last_label_kind != Some(NodeKind::PatternCaseLabel) {
            self.report_syntax_error(Diagnostic::error(
                "guard.not.allowed",
                keyword,
                "only a pattern can have a guard",
            ));
        }
        guard
    }

    /// JLS 14.11.1: `"->" CaseBody`, where `CaseBody = Block | Throw | Expression ";"`
    fn parse_case_body(&mut self, switch_kind: SwitchKind) -> CaseBodyId {
        self.require_feature(Feature::SwitchRules);
        self.consume_token();
        if switch_kind == SwitchKind::Expression && !self.is_at(TokenKind::LBrace) && !self.is_at(TokenKind::Throw) {
            let value = self.parse_expression();
            self.expect_token(TokenKind::Semi);
            return value.into();
        }
        let body = self.parse_statement();
        let node = self.maker.get_node(body);
        let is_allowed = matches!(
            node.kind(),
            NodeKind::Block | NodeKind::Throw | NodeKind::ExpressionStatement | NodeKind::Erroneous
        );
        // A synthetic body is the expansion of an extension keyword, which desugaring wraps in braces.
        if !is_allowed && !node.is_synthetic() {
            let message = "only an expression, a block or `throw` can follow `->`";
            let error =
                Diagnostic::error("switch.case.unexpected.statement", node.span(), message).with_pos(node.pos());
            self.report_diagnostic(error.with_help("put it in a block"));
        }
        body.into()
    }

    /// JLS 14.11.1: `Case {Case}` outside a switch, which is an error.
    #[cold]
    pub(crate) fn parse_orphaned_cases(&mut self, statements: &OpenList<StmtId>) {
        let keyword = self.token.span;
        let message = format!("this {} is not inside a switch", self.quote_source(self.token.span));
        self.report_syntax_error(Diagnostic::error("orphaned", keyword, message));
        let mut cases: Vec<NodeId> = Vec::new();
        while self.is_at(TokenKind::Case) || self.is_at(TokenKind::Default) {
            cases.push(self.with_diagnostics_suppressed(|parser| parser.parse_case(SwitchKind::Statement)).into());
        }
        let skipped = self.finish_node(keyword.start).erroneous(cases);
        self.maker.push_list_item(statements, skipped);
    }
}
