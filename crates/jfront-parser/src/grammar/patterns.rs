//! Patterns (JLS 14.30), and the right operand of `instanceof` (JLS 15.20.2).

use jfront_scanner::{ContextualKeyword, TokenKind};
use jfront_tree::{Annotation, ExprId, ListId, PatternId, TypeOrPatternId, VariableDeclParts};

use super::annotations::Annotations;
use super::modifiers::Modifiers;
use super::types::Varargs;
use crate::JavacParser;
use crate::release::Feature;

impl JavacParser<'_> {
    /// JLS 15.20.2: `InstanceOf = "instanceof" (Type | Pattern)`, after the keyword.
    pub(crate) fn parse_type_or_pattern(&mut self) -> TypeOrPatternId {
        if self.is_at(TokenKind::At) && self.is_at_annotated_type() {
            return self.parse_type().into();
        }
        let modifiers = self.parse_variable_modifiers();
        let type_start = self.get_token_start();
        let ty = self.parse_type_after(Annotations::NONE);
        match self.get_token_kind() {
            TokenKind::Identifier => self.require_feature(Feature::InstanceofPatterns),
            TokenKind::Underscore => self.require_feature(Feature::UnnamedVariables),
            TokenKind::LParen => return self.parse_record_pattern(modifiers, ty).into(),
            _ => {
                self.forbid_modifiers(modifiers.keywords, modifiers.span, type_start);
                return ty.into();
            }
        }
        self.parse_type_pattern(modifiers, Some(ty)).into()
    }

    /// JLS 14.30.1: `Pattern = "_" | TypePattern | RecordPattern`, after `modifiers`.
    ///
    /// `is_component` is true inside a record pattern.
    pub(crate) fn parse_pattern(&mut self, modifiers: Modifiers, is_component: bool) -> PatternId {
        if self.is_at(TokenKind::Underscore) {
            self.consume_token();
            self.require_feature(Feature::UnnamedVariables);
            return self.finish_node(modifiers.get_start()).any_pattern();
        }
        // As in javac, `var.A a` is also treated as `var`, and has no type node.
        let is_var = self.is_at_contextual_keyword(ContextualKeyword::Var);
        let is_misplaced = is_var && !is_component && !matches!(self.peek_kind(1), TokenKind::Dot | TokenKind::Lt);
        let ty = if is_var {
            self.parse_unannotated_type(Annotations::NONE, &mut Varargs::Forbidden)
        } else {
            self.parse_type_after(Annotations::NONE)
        };
        let pattern = if self.is_at(TokenKind::LParen) {
            self.parse_record_pattern(modifiers, ty)
        } else {
            self.parse_type_pattern(modifiers, (!is_var).then_some(ty))
        };
        if is_misplaced {
            let var_span = self.maker.get_node(ty).span();
            self.report_error(
                "restricted.type.not.allowed.here",
                var_span,
                "`var` is only allowed inside a record pattern",
            );
        }
        pattern
    }

    /// JLS 14.30.1: `TypePattern = VariableModifiers LocalVariableType VariableName`, after the type.
    fn parse_type_pattern(&mut self, modifiers: Modifiers, ty: Option<ExprId>) -> PatternId {
        let name = self.parse_variable_name();
        let parts = VariableDeclParts {
            ty,
            is_var: ty.is_none(),
            ..VariableDeclParts::new(self.make_modifiers_node(modifiers), name.id)
        };
        let variable = self.finish_node(modifiers.get_start()).with_pos(name.span.start).variable_decl(parts);
        self.finish_node(modifiers.get_start()).binding_pattern(variable)
    }

    /// JLS 14.30.1: `RecordPattern = Type "(" [Pattern {"," Pattern}] ")"`, after the type.
    fn parse_record_pattern(&mut self, modifiers: Modifiers, ty: ExprId) -> PatternId {
        self.require_feature(Feature::RecordPatterns);
        let opening = self.consume_token();
        let components = if self.is_at(TokenKind::RParen) {
            ListId::EMPTY
        } else {
            self.parse_nested(|parser| parser.parse_separated_list(TokenKind::Comma, Self::parse_component_pattern))
        };
        self.expect_closing_bracket(TokenKind::RParen, opening);
        self.check_record_pattern_type(modifiers, ty);
        self.finish_node(modifiers.get_start()).record_pattern(ty, components)
    }

    /// JLS 14.30.1: `ComponentPattern = VariableModifiers Pattern`
    fn parse_component_pattern(&mut self) -> PatternId {
        let modifiers = self.parse_variable_modifiers();
        self.parse_pattern(modifiers, true)
    }

    /// Reports any `modifiers`, and any annotation inside `ty`. A record pattern declares no variable, so it can have
    /// neither.
    fn check_record_pattern_type(&mut self, modifiers: Modifiers, ty: ExprId) {
        let leading_annotation = self
            .maker
            .iter_list_items(modifiers.annotations)
            .next()
            .map(|annotation| self.maker.get_node(annotation).span());
        let find_inner_annotation =
            || self.maker.get_node(ty).descendants::<Annotation>().next().map(|annotation| annotation.span());
        if let Some(annotation) = leading_annotation.or_else(find_inner_annotation) {
            self.report_error(
                "record.patterns.annotations.not.allowed",
                annotation,
                "a record pattern cannot be annotated",
            );
        }
        self.forbid_modifiers(modifiers.keywords, modifiers.span, modifiers.get_start());
    }
}
