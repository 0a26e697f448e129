//! The parameters of methods, lambdas and catch clauses, and the components of records (JLS 8.4.1, 8.10.1).

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::{ContextualKeyword, TokenKind};
use jfront_tree::{ExprId, Ident, ListId, VariableDecl, VariableDeclId, VariableDeclParts};

use super::annotations::Annotations;
use super::modifiers::Modifiers;
use super::names::Name;
use super::types::Varargs;
use crate::JavacParser;
use crate::release::Feature;
use crate::token_set::NAMES;

/// The context in which a parameter is declared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ParameterKind {
    /// The first parameter of a method, which may be its receiver.
    FirstOfMethod,
    Method,
    Lambda,
    RecordComponent,
    Catch,
}

/// The parameters in a pair of parentheses.
#[derive(Clone, Copy)]
pub(crate) struct Parameters {
    pub(crate) receiver: Option<VariableDeclId>,
    pub(crate) list: ListId<VariableDeclId>,
}

impl Parameters {
    pub(crate) const NONE: Self = Self { receiver: None, list: ListId::EMPTY };
}

/// The part of a parameter declaration before its name.
#[derive(Clone, Copy)]
pub(crate) struct ParameterPrefix {
    pub(crate) modifiers: Modifiers,
    pub(crate) ty: ExprId,
    pub(crate) type_start: u32,
    pub(crate) is_varargs: bool,
}

impl JavacParser<'_> {
    /// JLS 8.4.1: `FormalParameters = "(" [FormalParameter {"," FormalParameter}] ")"`
    pub(crate) fn parse_formal_parameters(&mut self, mut parameter_kind: ParameterKind) -> Parameters {
        let opening = self.expect_token(TokenKind::LParen);
        let list = self.maker.open_list();
        let mut receiver = None;
        let mut has_more = !self.is_at(TokenKind::RParen);
        let mut is_first = true;
        while has_more {
            self.allows_this_as_name = parameter_kind == ParameterKind::FirstOfMethod;
            let parameter = self.parse_formal_parameter(parameter_kind);
            self.allows_this_as_name = false;
            let variable =
                self.maker.get_node(parameter).cast::<VariableDecl>().expect("a parameter is a `VariableDecl`");
            let is_varargs = variable.is_varargs();
            let span = variable.span();
            let pos = variable.pos();
            // As in javac, a leading `A a.b` is a receiver in a lambda or a record too, where the caller discards it.
            if std::mem::take(&mut is_first) && variable.receiver_name().is_some() {
                receiver = Some(parameter);
            } else {
                self.maker.push_list_item(&list, parameter);
            }
            if is_varargs && self.is_at(TokenKind::Comma) {
                self.report_diagnostic(
                    Diagnostic::error("varargs.must.be.last", span, "only the last parameter can have `...`")
                        .with_pos(pos),
                );
            }
            parameter_kind =
                if parameter_kind == ParameterKind::FirstOfMethod { ParameterKind::Method } else { parameter_kind };
            has_more = self.accept_token(TokenKind::Comma);
        }
        if !self.accept_token(TokenKind::RParen) {
            self.report_missing_one_of("expected3", "`,` or `)`", TokenKind::RParen, Some(opening));
        }
        Parameters { receiver, list: self.maker.close_list(list) }
    }

    /// JLS 8.4.1: `FormalParameter = VariableModifiers Type [{Annotation} "..."] ParameterName`
    fn parse_formal_parameter(&mut self, parameter_kind: ParameterKind) -> VariableDeclId {
        let modifiers = if parameter_kind == ParameterKind::RecordComponent {
            self.parse_record_component_modifiers()
        } else {
            self.parse_variable_modifiers()
        };
        if parameter_kind == ParameterKind::Lambda
            && self.is_at_contextual_keyword(ContextualKeyword::Var)
            && self.peek_restricted_type_name().is_some()
        {
            return self.parse_var_parameter(modifiers);
        }
        let type_start = self.get_token_start();
        let mut varargs = Varargs::Allowed;
        let ty = self.parse_unrestricted_type(Annotations::NONE, &mut varargs);
        let prefix = ParameterPrefix { modifiers, ty, type_start, is_varargs: varargs == Varargs::Found };
        if parameter_kind == ParameterKind::Lambda
            && modifiers.span.is_empty()
            && !prefix.is_varargs
            && !self.is_at_any(NAMES)
        {
            return self.reinterpret_type_as_parameter(type_start);
        }
        self.parse_parameter_name(prefix, parameter_kind)
    }

    /// JLS 8.10.1: `{Annotation}`. Modifier keywords are consumed and reported.
    fn parse_record_component_modifiers(&mut self) -> Modifiers {
        let modifiers = self.parse_modifiers();
        if !modifiers.keywords.is_empty() {
            self.report_error(
                "record.cant.declare.field.modifiers",
                modifiers.span,
                "a record component takes no modifiers",
            );
        }
        modifiers
    }

    /// Returns a lambda parameter whose name is the text from `start`, which was parsed as a type but has no name after
    /// it.
    #[cold]
    fn reinterpret_type_as_parameter(&mut self, start: u32) -> VariableDeclId {
        let span = self.finish_span(start);
        let modifiers = self.make_modifiers_node(Modifiers::empty_at(start));
        let name = self.maker.add_source_name(span);
        self.finish_node(start).variable_decl(VariableDeclParts::new(modifiers, name))
    }

    /// JLS 15.27.1: `"var" VariableName`
    fn parse_var_parameter(&mut self, modifiers: Modifiers) -> VariableDeclId {
        let type_start = self.get_token_start();
        let mut varargs = Varargs::Allowed;
        let is_scalar = NAMES.contains(self.peek_kind(1)) && self.peek_kind(2) != TokenKind::LBracket;
        let ty = self.parse_unannotated_type(Annotations::NONE, &mut varargs);
        if modifiers.span.is_empty() && varargs != Varargs::Found && !self.is_at_any(NAMES) {
            return self.reinterpret_type_as_parameter(type_start);
        }
        let name = self.parse_variable_name();
        self.parse_optional_dimensions(type_start, ty);
        if !is_scalar {
            self.report_error(
                "restricted.type.not.allowed.array",
                name.span,
                "`var` cannot be the element type of an array",
            );
        }
        self.require_feature_at(Feature::VarLambdaParameters, name.span);
        let parts =
            VariableDeclParts { is_var: true, ..VariableDeclParts::new(self.make_modifiers_node(modifiers), name.id) };
        self.finish_node(modifiers.get_start()).with_pos(name.span.start).variable_decl(parts)
    }

    /// JLS 8.4.1: `ParameterName = VariableName [Dimensions] | ReceiverName`
    #[inline]
    pub(crate) fn parse_parameter_name(
        &mut self,
        prefix: ParameterPrefix,
        parameter_kind: ParameterKind,
    ) -> VariableDeclId {
        let may_be_unnamed = matches!(parameter_kind, ParameterKind::Lambda | ParameterKind::Catch);
        let is_this = self.is_at(TokenKind::This) && self.allows_this_as_name;
        let name = if may_be_unnamed { self.parse_variable_name() } else { self.parse_identifier() };
        let mut parts = VariableDeclParts::new(self.make_modifiers_node(prefix.modifiers), name.id);
        parts.ty = Some(prefix.ty);
        parts.is_varargs = prefix.is_varargs;
        parts.is_record_component = parameter_kind == ParameterKind::RecordComponent;
        if is_this || self.is_at(TokenKind::Dot) {
            self.parse_receiver_name(name, parameter_kind, &mut parts);
        } else if self.is_at(TokenKind::LBracket) || self.is_at(TokenKind::At) {
            self.check_parameter_dimensions(prefix, parameter_kind);
            parts.ty = Some(self.parse_optional_dimensions(prefix.type_start, prefix.ty));
        } else if !self.release.has_feature(Feature::Var) {
            // javac sets this flag even in releases where `var` is an ordinary class name.
            parts.is_var = self.maker.get_node(prefix.ty).cast::<Ident>().is_some_and(|ty| ty.name() == "var");
        }
        self.finish_node(prefix.modifiers.get_start()).with_pos(name.span.start).variable_decl(parts)
    }

    fn check_parameter_dimensions(&mut self, prefix: ParameterPrefix, parameter_kind: ParameterKind) {
        let (code, message) = match self.get_token_kind() {
            TokenKind::LBracket if prefix.is_varargs => {
                ("varargs.and.old.array.syntax", "a varargs parameter cannot have brackets after its name")
            }
            TokenKind::LBracket if parameter_kind == ParameterKind::RecordComponent => {
                ("record.component.and.old.array.syntax", "a record component cannot have brackets after its name")
            }
            _ => return,
        };
        self.report_error(code, self.token.span, message);
    }

    /// JLS 8.4: `ReceiverName = {Identifier "."} "this"`, after `first_name`.
    #[cold]
    fn parse_receiver_name(&mut self, first_name: Name, parameter_kind: ParameterKind, parts: &mut VariableDeclParts) {
        let start = first_name.span.start;
        let is_receiver = parameter_kind == ParameterKind::FirstOfMethod;
        let mut qualified_name = self.finish_node(start).ident(first_name.id);
        while self.is_at(TokenKind::Dot) {
            let dot = self.consume_token();
            parts.name = self.parse_identifier().id;
            qualified_name = self.finish_node(start).with_pos(dot.start).field_access(qualified_name, parts.name);
        }
        parts.receiver_name = Some(qualified_name);
        let (code, message) = match self.get_token_kind() {
            _ if !is_receiver => return,
            _ if parts.is_varargs => ("varargs.and.receiver", "a receiver parameter cannot have `...`"),
            TokenKind::LBracket => ("array.and.receiver", "a receiver parameter cannot have brackets"),
            _ if self.maker.name_text(parts.name) != "this" => {
                ("wrong.receiver", "a parameter's name cannot have a dot")
            }
            _ => return,
        };
        self.report_and_enter_recovery(
            Diagnostic::error(code, Span::new(start, self.previous_end), message).with_pos(self.get_token_start()),
        );
    }
}
