//! Lambda expressions (JLS 15.27).

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::{ExprId, LambdaBodyId, ListId, VariableDecl, VariableDeclId, VariableDeclParts};

use super::modifiers::Modifiers;
use super::parameters::ParameterKind;
use crate::JavacParser;

impl JavacParser<'_> {
    /// JLS 15.27: `VariableName "->" LambdaBody`
    pub(crate) fn parse_single_parameter_lambda(&mut self) -> ExprId {
        let start = self.get_token_start();
        let parameter = self.parse_inferred_parameter();
        let parameters = self.maker.list([parameter]);
        self.parse_lambda_body(start, parameters)
    }

    /// JLS 15.27: `"(" VariableName {"," VariableName} ")" "->" LambdaBody`
    pub(crate) fn parse_inferred_parameters_lambda(&mut self) -> ExprId {
        let opening = self.consume_token();
        let parameters = self.parse_separated_list(TokenKind::Comma, Self::parse_inferred_parameter);
        self.expect_closing_bracket(TokenKind::RParen, opening);
        self.parse_lambda_body(opening.start, parameters)
    }

    /// JLS 15.27: `FormalParameters "->" LambdaBody`
    pub(crate) fn parse_formal_parameters_lambda(&mut self) -> ExprId {
        let start = self.get_token_start();
        let parameters = self.parse_formal_parameters(ParameterKind::Lambda).list;
        let span = self.finish_span(start);
        self.check_parameter_styles(parameters, span);
        self.parse_lambda_body(start, parameters)
    }

    /// JLS 15.27.1: `ConciseLambdaParameter = VariableName`
    fn parse_inferred_parameter(&mut self) -> VariableDeclId {
        if self.is_at(TokenKind::Identifier) && self.peek_kind(1) == TokenKind::Dot {
            let error = Diagnostic::error("expected", self.token.span, "expected the parameters of a lambda");
            self.report_syntax_error(error.with_help("if these are arguments, the name of the method is missing"));
        }
        let modifiers = self.make_modifiers_node(Modifiers::empty_at(self.get_token_start()));
        // javac's parser accepts `(, b) -> c`.
        let name = if self.is_at(TokenKind::Comma) { self.make_missing_name() } else { self.parse_variable_name() };
        self.finish_node(name.span.start).variable_decl(VariableDeclParts::new(modifiers, name.id))
    }

    /// Reports `parameters` that mix declared types, `var` and inferred types.
    fn check_parameter_styles(&mut self, parameters: ListId<VariableDeclId>, span: Span) {
        let variables =
            self.maker.iter_list_items(parameters).filter_map(|id| self.maker.get_node(id).cast::<VariableDecl>());
        let mut styles = variables.map(|variable| variable.ty().is_none().then(|| variable.is_var()));
        let is_consistent = styles.next().is_none_or(|first_style| styles.all(|style| style == first_style));
        drop(styles);
        if !is_consistent {
            let message = "a lambda's parameters must all have types, or all have `var`, or all be plain names";
            self.report_error("invalid.lambda.parameter.declaration", span, message);
        }
    }

    /// JLS 15.27.2: `"->" LambdaBody`, where `LambdaBody = Block | Expression`
    fn parse_lambda_body(&mut self, start: u32, parameters: ListId<VariableDeclId>) -> ExprId {
        self.expect_token(TokenKind::Arrow);
        let body: LambdaBodyId =
            if self.is_at(TokenKind::LBrace) { self.parse_block().into() } else { self.parse_expression().into() };
        self.finish_node(start).lambda(parameters, body)
    }
}
