//! Primary and postfix expressions (JLS 15.8 to 15.14).

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::{ContextualKeyword, TokenKind};
use jfront_tree::{AnnotatedType, Expr, ExprId, ListId, MemberReference, UnaryOperator};

use super::annotations::Annotations;
use super::expressions::ArrowRole;
use super::types::{TypeArgumentContext, Varargs};
use crate::JavacParser;
use crate::release::Feature;
use crate::token_set::{LITERALS, NAMES, PRIMITIVES, TokenSet};

const SUFFIX_STARTS: TokenSet = TokenSet::new(&[
    TokenKind::Dot,
    TokenKind::LBracket,
    TokenKind::ColCol,
    TokenKind::At,
    TokenKind::PlusPlus,
    TokenKind::SubSub,
]);

impl JavacParser<'_> {
    /// JLS 15.8: `Primary = Literal | This | Super | Creation | NameExpression | PrimitiveType [Dimensions] TypeSuffix`
    #[inline(always)]
    pub(crate) fn parse_primary(&mut self, arrow_role: ArrowRole) -> ExprId {
        let start = self.get_token_start();
        match self.get_token_kind() {
            kind if LITERALS.contains(kind) => self.parse_literal(start),
            TokenKind::This | TokenKind::Super => self.parse_this_or_super(start, ListId::EMPTY),
            TokenKind::New => self.parse_creation(),
            _ => self.parse_uncommon_primary(start, arrow_role),
        }
    }

    /// JLS 15.8: the alternatives of `Primary` that are too rare to inline into [`Self::parse_primary`].
    fn parse_uncommon_primary(&mut self, start: u32, arrow_role: ArrowRole) -> ExprId {
        match self.get_token_kind() {
            kind if NAMES.contains(kind) => self.parse_name_expression(arrow_role),
            kind if PRIMITIVES.contains(kind) || kind == TokenKind::Void && self.peek_kind(1) == TokenKind::Dot => {
                let primitive = self.parse_primitive_type();
                let ty = self.parse_optional_dimensions(start, primitive);
                self.parse_type_suffix(start, ty)
            }
            TokenKind::At => self.parse_annotated_member_reference(arrow_role),
            TokenKind::Lt => {
                let type_arguments = self.parse_call_type_arguments();
                if self.is_at(TokenKind::This) || self.is_at(TokenKind::Super) {
                    return self.parse_this_or_super(start, type_arguments);
                }
                self.report_missing_node("illegal.start.of.expr", "`this` or `super` after type arguments").into()
            }
            _ => self.report_missing_node("illegal.start.of.expr", "an expression").into(),
        }
    }

    /// JLS 15.8.3, 8.8.7.1: `This = [TypeArguments] "this" [Arguments]` and
    /// `Super = [TypeArguments] "super" SuperSuffix`
    fn parse_this_or_super(&mut self, start: u32, type_arguments: ListId<ExprId>) -> ExprId {
        let is_super = self.is_at(TokenKind::Super);
        let keyword = self.parse_keyword_name();
        if is_super {
            self.parse_super_suffix(start, keyword, type_arguments)
        } else {
            self.parse_optional_call(start, keyword, type_arguments)
        }
    }

    /// JLS 8.8.7.1, 15.11.2, 15.12, 15.13:
    /// `SuperSuffix = Arguments | MemberReference | "." [TypeArguments] Identifier [Arguments]`
    fn parse_super_suffix(&mut self, start: u32, target: ExprId, type_arguments: ListId<ExprId>) -> ExprId {
        if self.is_at(TokenKind::LParen) || !type_arguments.is_empty() {
            return self.parse_call(start, target, type_arguments);
        }
        if self.is_at(TokenKind::ColCol) {
            return self.parse_member_reference(start, target);
        }
        let dot = self.expect_token(TokenKind::Dot);
        let type_arguments = self.parse_call_type_arguments();
        self.parse_member_access(start, target, dot, type_arguments)
    }

    /// JLS 6.5.6, 15.12, 15.27: an expression that starts with a name.
    ///
    /// ```text
    /// NameExpression = Identifier "->" LambdaBody
    ///                | QualifiedName [Arguments | NameSuffix | Dimensions TypeSuffix | GenericQualifier]
    /// ```
    #[inline(always)]
    pub(crate) fn parse_name_expression(&mut self, arrow_role: ArrowRole) -> ExprId {
        if self.peek_kind(1) == TokenKind::Arrow && arrow_role == ArrowRole::StartsLambda {
            return self.parse_single_parameter_lambda();
        }
        if self.is_at_contextual_keyword(ContextualKeyword::Yield) {
            self.forbid_unqualified_yield_call();
        }
        let start = self.get_token_start();
        let name = self.parse_simple_name();
        self.parse_name_expression_rest(start, name)
    }

    /// JLS 6.5.6, 15.12: the rest of a `NameExpression`, after `name`.
    #[inline(always)]
    fn parse_name_expression_rest(&mut self, start: u32, mut name: ExprId) -> ExprId {
        while self.is_at(TokenKind::Dot) {
            let dot = self.consume_token();
            if !self.is_at(TokenKind::Identifier) {
                return self.parse_name_suffix(start, name, dot);
            }
            let member = self.consume_as_name();
            name = self.finish_node(start).with_pos(dot.start).field_access(name, member.id);
        }
        match self.get_token_kind() {
            TokenKind::LParen => {
                let call = self.parse_call(start, name, ListId::EMPTY);
                if self.is_at_trigger() { self.parse_expression_use(call) } else { call }
            }
            TokenKind::LBrace => self.parse_expression_use(name),
            TokenKind::LBracket if self.peek_kind(1) == TokenKind::RBracket => {
                self.parse_array_type_expression(start, name)
            }
            TokenKind::At if self.is_at_annotated_dimension() => self.parse_array_type_expression(start, name),
            TokenKind::Lt if self.is_at_generic_qualifier() => self.parse_generic_qualifier(start, name),
            _ => name,
        }
    }

    #[cold]
    fn forbid_unqualified_yield_call(&mut self) {
        if self.peek_kind(1) == TokenKind::LParen && self.release.has_feature(Feature::SwitchExpressions) {
            let error = Diagnostic::error("invalid.yield", self.token.span, "a method named `yield` needs a qualifier");
            self.report_diagnostic(error.with_help("write `this.yield(...)`, or put the name of its class before it"));
        }
    }

    /// JLS 15.8.2, 15.8.4, 15.11.2:
    /// `NameSuffix = "." ("class" | "this" | [TypeArguments] "super" SuperSuffix | Selection)`, after the dot.
    fn parse_name_suffix(&mut self, start: u32, name: ExprId, dot: Span) -> ExprId {
        let type_arguments = self.parse_call_type_arguments();
        match self.get_token_kind() {
            TokenKind::Super => {
                let target = self.parse_keyword_member(start, name, dot);
                self.parse_super_suffix(start, target, type_arguments)
            }
            TokenKind::At if self.possible_declaration_start == Some(start) => {
                self.parse_annotated_name(start, name, dot, type_arguments)
            }
            TokenKind::Class | TokenKind::This if type_arguments.is_empty() => {
                self.parse_keyword_member(start, name, dot)
            }
            TokenKind::Class | TokenKind::This => {
                self.report_unexpected_token("illegal.start.of.expr", "the name of a method");
                name
            }
            kind if NAMES.contains(kind) && !type_arguments.is_empty() && self.peek_kind(1) != TokenKind::LParen => {
                let member = self.parse_member_access(start, name, dot, ListId::EMPTY);
                self.report_unexpected_token("illegal.start.of.expr", "`(` after a name with type arguments");
                member
            }
            _ => self.parse_selection(start, name, dot, type_arguments),
        }
    }

    /// JLS 4.3: `Annotation {Annotation} Identifier` after a dot, and the rest of the `NameExpression`.
    ///
    /// javac's parser accepts this where the statement could have started with a type, as in `a.@B c();`.
    #[cold]
    fn parse_annotated_name(&mut self, start: u32, outer: ExprId, dot: Span, type_arguments: ListId<ExprId>) -> ExprId {
        let name = self.parse_annotated_member(start, outer, dot);
        if type_arguments.is_empty() {
            self.parse_nested(|parser| parser.parse_name_expression_rest(start, name))
        } else {
            self.parse_call(start, name, type_arguments)
        }
    }

    /// JLS 15.8.2, 15.8.4, 15.11.2, 7.5.2: `"class" | "this" | "super" | "*"` after `dot`, as a member of `target`.
    pub(crate) fn parse_keyword_member(&mut self, start: u32, target: ExprId, dot: Span) -> ExprId {
        let name = match self.token.kind.text() {
            Some(text) if text.len() != self.token.span.len() as usize => self.consume_with_name(text),
            _ => self.consume_as_name(),
        };
        self.finish_node(start).with_pos(dot.start).field_access(target, name.id)
    }

    /// JLS 15.8.2, 15.13: `Dimensions TypeSuffix`
    fn parse_array_type_expression(&mut self, start: u32, element_type: ExprId) -> ExprId {
        let ty = match self.get_token_kind() {
            TokenKind::At => self.parse_annotated_dimensions(start, element_type, &mut Varargs::Forbidden),
            _ => self.parse_optional_dimensions(start, element_type),
        };
        self.parse_type_suffix(start, ty)
    }

    /// JLS 15.8.2: `TypeSuffix = "." "class"`, or nothing before `::`.
    fn parse_type_suffix(&mut self, start: u32, ty: ExprId) -> ExprId {
        if !self.is_at(TokenKind::Dot) {
            if !self.is_at(TokenKind::ColCol) {
                self.report_unexpected_token("dot.class.expected", "`.class` after a type in an expression");
            }
            return ty;
        }
        let dot = self.consume_token();
        if !self.is_at(TokenKind::Class) {
            self.expect_token(TokenKind::Class);
            return ty;
        }
        let literal = self.parse_keyword_member(start, ty, dot);
        if self.maker.get_node(ty).descendants::<AnnotatedType>().next().is_some() {
            self.report_annotated_class_literal(start);
        }
        literal
    }

    #[cold]
    fn report_annotated_class_literal(&mut self, start: u32) {
        let span = self.finish_span(start);
        let message = "the type of a class literal cannot be annotated";
        self.report_diagnostic(
            Diagnostic::error("no.annotations.on.dot.class", span, message).with_pos(self.get_token_start()),
        );
    }

    /// JLS 15.13: `GenericQualifier = TypeArguments {"." Identifier [TypeArguments]} [Dimensions]`, before `::`.
    fn parse_generic_qualifier(&mut self, start: u32, name: ExprId) -> ExprId {
        let mut ty = self.parse_type_application(start, name, TypeArgumentContext::Type);
        let mut error_code = "illegal.start.of.expr";
        while self.accept_token(TokenKind::Dot) {
            let name = self.parse_identifier();
            let member = self.finish_node(start).with_pos(name.span.start).field_access(ty, name.id);
            ty = self.parse_type_application(start, member, TypeArgumentContext::Type);
            error_code = "illegal.start.of.type";
        }
        let ty = self.parse_optional_dimensions(start, ty);
        if !self.is_at(TokenKind::ColCol) {
            self.report_unexpected_token(error_code, "`::` after a type in an expression");
        }
        ty
    }

    /// JLS 15.13: `Annotation {Annotation} UnaryExpression`, which must be a member reference. The annotations apply to
    /// its whole qualifier.
    #[cold]
    fn parse_annotated_member_reference(&mut self, arrow_role: ArrowRole) -> ExprId {
        let annotations = self.parse_type_annotations();
        let operand = self.parse_nested(|parser| parser.parse_unary(arrow_role));
        let start = annotations.start;
        if let Some(reference) = self.annotate_qualifier(operand, annotations) {
            return reference;
        }
        match self.maker.get_node(operand).cast() {
            Some(Expr::FieldAccess(access)) if access.name() == "class" => self.report_annotated_class_literal(start),
            Some(Expr::FieldAccess(_)) => {
                self.report_unexpected_token("illegal.start.of.expr", "`::` after an annotated type")
            }
            _ => {}
        }
        self.report_misplaced_annotations("illegal.start.of.expr", start, annotations, operand)
    }

    /// Rebuilds `reference` with `annotations` on its qualifier, or returns `None` if it is not a member reference. As
    /// in javac, the annotated type spans the whole reference.
    fn annotate_qualifier(&mut self, reference: ExprId, annotations: Annotations) -> Option<ExprId> {
        let member_reference = self.maker.get_node(reference).cast::<MemberReference>()?;
        let qualifier = self.maker.cast::<Expr>(member_reference.expression().id())?;
        let type_arguments: Vec<ExprId> =
            member_reference.type_arguments().iter().filter_map(|ty| self.maker.cast(ty.id())).collect();
        let name = member_reference.name().to_owned();
        let name_span = member_reference.name_span().unwrap_or(Span::empty(self.previous_end));
        let name = self.maker.add_normalized_name(&name, name_span);
        let qualifier = self.annotate_type(annotations.start, annotations, qualifier);
        Some(self.finish_node(annotations.start).member_reference(qualifier, type_arguments, name))
    }

    /// JLS 15.14: `PostfixExpression = Primary {"." Selection | "[" Expression "]" | MemberReference} {"++" | "--"}`
    #[inline(always)]
    pub(crate) fn parse_postfix(&mut self, start: u32, primary: ExprId, arrow_role: ArrowRole) -> ExprId {
        if self.is_at_any(SUFFIX_STARTS) { self.parse_suffixes(start, primary, arrow_role) } else { primary }
    }

    /// JLS 15.14: the rest of a `PostfixExpression`, after `target`.
    fn parse_suffixes(&mut self, start: u32, mut target: ExprId, arrow_role: ArrowRole) -> ExprId {
        loop {
            target = match self.get_token_kind() {
                TokenKind::Dot => {
                    let dot = self.consume_token();
                    let type_arguments = self.parse_call_type_arguments();
                    self.parse_selection(start, target, dot, type_arguments)
                }
                TokenKind::LBracket => {
                    let opening = self.consume_token();
                    let index = self.parse_assignment(arrow_role);
                    self.expect_closing_bracket(TokenKind::RBracket, opening);
                    self.finish_node(start).with_pos(opening.start).array_access(target, index)
                }
                TokenKind::ColCol => self.parse_member_reference(start, target),
                TokenKind::At => {
                    let annotations = self.parse_type_annotations();
                    self.report_misplaced_annotations("illegal.start.of.expr", start, annotations, target)
                }
                _ => return self.parse_postfix_operators(start, target),
            };
        }
    }

    /// JLS 15.14.2, 15.14.3: `{"++" | "--"}`
    #[inline]
    fn parse_postfix_operators(&mut self, start: u32, mut operand: ExprId) -> ExprId {
        loop {
            let operator = match self.get_token_kind() {
                TokenKind::PlusPlus => UnaryOperator::PostfixIncrement,
                TokenKind::SubSub => UnaryOperator::PostfixDecrement,
                _ => return operand,
            };
            let operator_span = self.consume_token();
            operand = self.finish_node(start).with_pos(operator_span.start).unary(operator, operand);
        }
    }

    /// JLS 15.9, 15.11, 15.12:
    /// `Selection = [TypeArguments] ("super" Arguments | Identifier [Arguments]) | InnerCreation`, after its type
    /// arguments.
    #[inline]
    fn parse_selection(&mut self, start: u32, target: ExprId, dot: Span, type_arguments: ListId<ExprId>) -> ExprId {
        match self.get_token_kind() {
            TokenKind::Super => {
                let constructor = self.parse_keyword_member(start, target, dot);
                self.parse_call(start, constructor, type_arguments)
            }
            TokenKind::New => {
                if !type_arguments.is_empty() {
                    self.report_unexpected_token("illegal.start.of.expr", "the name of a method");
                }
                self.parse_inner_creation(start, target)
            }
            _ => self.parse_member_access(start, target, dot, type_arguments),
        }
    }

    /// JLS 15.11, 15.12: `Identifier [Arguments]`, after a dot.
    #[inline]
    fn parse_member_access(&mut self, start: u32, target: ExprId, dot: Span, type_arguments: ListId<ExprId>) -> ExprId {
        let name = self.parse_identifier();
        let member = self.finish_node(start).with_pos(dot.start).field_access(target, name.id);
        self.parse_optional_call(start, member, type_arguments)
    }

    /// JLS 15.12: `[Arguments]`, after `method`. The arguments are required if there are `type_arguments`.
    #[inline]
    fn parse_optional_call(&mut self, start: u32, method: ExprId, type_arguments: ListId<ExprId>) -> ExprId {
        if self.is_at(TokenKind::LParen) || !type_arguments.is_empty() {
            self.parse_call(start, method, type_arguments)
        } else {
            method
        }
    }

    /// JLS 15.12: `Arguments`, after `method`.
    fn parse_call(&mut self, start: u32, method: ExprId, type_arguments: ListId<ExprId>) -> ExprId {
        let opening = self.get_token_start();
        let arguments = self.parse_arguments();
        let opening = opening.min(self.previous_end);
        self.finish_node(start).with_pos(opening).method_invocation(method, type_arguments, arguments)
    }

    /// JLS 15.12: `Arguments = "(" [Expression {"," Expression}] ")"`
    #[inline(always)]
    pub(crate) fn parse_arguments(&mut self) -> ListId<ExprId> {
        if !self.is_at(TokenKind::LParen) {
            self.report_unexpected_token("expected", "`(`");
            return ListId::EMPTY;
        }
        let opening = self.consume_token();
        let arguments = if self.is_at(TokenKind::RParen) {
            ListId::EMPTY
        } else {
            self.parse_separated_list(TokenKind::Comma, Self::parse_expression)
        };
        if !self.accept_token(TokenKind::RParen) {
            self.report_missing_one_of("expected2", "`)` or `,`", TokenKind::RParen, Some(opening));
        }
        arguments
    }

    /// JLS 15.13: `MemberReference = "::" [TypeArguments] (Identifier | "new")`
    fn parse_member_reference(&mut self, start: u32, qualifier: ExprId) -> ExprId {
        self.consume_token();
        let type_arguments = self.parse_call_type_arguments();
        let name = if self.is_at(TokenKind::New) { self.consume_with_name("<init>") } else { self.parse_identifier() };
        self.finish_node(start).member_reference(qualifier, type_arguments, name.id)
    }
}
