//! Types (JLS 4), type arguments and type parameters.

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::{BoundKind, ExprId, ListId, Primitive, TypeParameterId};

use super::annotations::Annotations;
use crate::JavacParser;
use crate::token_set::NAMES;

/// Whether a type may end in `...`. Parsing the `...` changes `Allowed` to `Found`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Varargs {
    Forbidden,
    Allowed,
    Found,
}

/// The context of a type argument list, which determines what it may contain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TypeArgumentContext {
    /// A method or constructor call: no wildcards.
    Call,
    /// A parameterized type: wildcards are allowed.
    Type,
    /// The class after `new`: wildcards and `<>` are allowed.
    Creation,
}

impl JavacParser<'_> {
    /// JLS 4.1, 9.7.4: `Type = {Annotation} UnannotatedType`
    pub(crate) fn parse_type(&mut self) -> ExprId {
        let annotations = self.parse_type_annotations();
        self.parse_type_after(annotations)
    }

    /// JLS 4.1: `Type`, after its leading `annotations`.
    #[inline]
    pub(crate) fn parse_type_after(&mut self, annotations: Annotations) -> ExprId {
        self.parse_unrestricted_type(annotations, &mut Varargs::Forbidden)
    }

    /// JLS 4.1, 3.8: `UnannotatedType`. Reports a type that is named by a restricted identifier such as `var`.
    #[inline]
    pub(crate) fn parse_unrestricted_type(&mut self, annotations: Annotations, varargs: &mut Varargs) -> ExprId {
        let restricted_name = self.peek_restricted_type_name();
        let ty = self.parse_unannotated_type(annotations, varargs);
        if let Some(name) = restricted_name {
            let pos = self.maker.get_node(ty).pos();
            let is_array = *varargs != Varargs::Found && pos >= name.end;
            self.report_restricted_type(name, if is_array { pos } else { name.start });
        }
        ty
    }

    /// The span of the current token, if it is a restricted identifier such as `var` and is the whole name of a type.
    #[inline]
    pub(crate) fn peek_restricted_type_name(&mut self) -> Option<Span> {
        (self.is_at_restricted_identifier() && !matches!(self.peek_kind(1), TokenKind::Dot | TokenKind::Lt))
            .then_some(self.token.span)
    }

    #[cold]
    pub(crate) fn report_restricted_type(&mut self, name: Span, pos: u32) {
        let message = format!("{} cannot be used as a type here", self.quote_source(name));
        self.report_syntax_error(Diagnostic::error("restricted.type.not.allowed.here", name, message).with_pos(pos));
    }

    /// JLS 8.3: `UnannotatedType = (PrimitiveType | Identifier [TypeArguments]) {TypeMember | Dimensions}`
    ///
    /// As in javac, the leading `annotations` apply to the first name. Restricted identifiers are not reported.
    pub(crate) fn parse_unannotated_type(&mut self, annotations: Annotations, varargs: &mut Varargs) -> ExprId {
        let start = annotations.get_start_or(self.get_token_start());
        let is_named = self.is_at_any(NAMES);
        let mut ty = if is_named {
            let name = self.parse_simple_name();
            let name = self.annotate_type(start, annotations, name);
            self.parse_type_application(start, name, TypeArgumentContext::Type)
        } else if self.is_at(TokenKind::Switch) {
            return self.parse_switch_expression();
        } else if let Some(primitive) = to_primitive(self.token.kind) {
            let ty = self.parse_primitive_type();
            let ty = self.annotate_type(start, annotations, ty);
            if primitive == Primitive::Void {
                return if self.is_at(TokenKind::Ellipsis) {
                    self.parse_dimensions_or_varargs(start, ty, varargs)
                } else {
                    ty
                };
            }
            ty
        } else {
            let missing = self.report_missing_node("illegal.start.of.type", "a type").into();
            return self.annotate_type(start, annotations, missing);
        };
        loop {
            ty = match self.get_token_kind() {
                _ if *varargs == Varargs::Found => return ty,
                TokenKind::Dot => self.parse_type_member(start, ty, TypeArgumentContext::Type),
                TokenKind::At if is_named && self.is_at_annotated_dimension() => {
                    self.parse_annotated_dimensions(start, ty, varargs)
                }
                TokenKind::LBracket | TokenKind::At => self.parse_dimensions_or_varargs(start, ty, varargs),
                TokenKind::Ellipsis if *varargs == Varargs::Allowed => {
                    self.parse_dimensions_or_varargs(start, ty, varargs)
                }
                _ => return ty,
            };
        }
    }

    /// JLS 4.2: `PrimitiveType = "boolean" | "byte" | "short" | "int" | "long" | "char" | "float" | "double" | "void"`
    #[inline]
    pub(crate) fn parse_primitive_type(&mut self) -> ExprId {
        let primitive = to_primitive(self.token.kind).expect("the caller checked that the token is a primitive type");
        let span = self.consume_token();
        self.maker.at_span(span).primitive_type_tree(primitive)
    }

    /// JLS 4.3: `TypeMember = "." {Annotation} Identifier [TypeArguments]`
    pub(crate) fn parse_type_member(&mut self, start: u32, outer: ExprId, context: TypeArgumentContext) -> ExprId {
        let dot = self.consume_token();
        if self.is_at(TokenKind::Lt) && context == TypeArgumentContext::Type {
            self.report_unexpected_token("illegal.start.of.type", "a name");
            return outer;
        }
        let member = self.parse_annotated_member(start, outer, dot);
        self.parse_type_application(start, member, context)
    }

    /// JLS 4.3: `{Annotation} Identifier`, after a dot.
    pub(crate) fn parse_annotated_member(&mut self, start: u32, outer: ExprId, dot: Span) -> ExprId {
        let annotations = self.parse_type_annotations();
        let name = self.parse_identifier();
        let member = self.finish_node(start).with_pos(dot.start).field_access(outer, name.id);
        self.annotate_type(start, annotations, member)
    }

    /// JLS 8.4.6: `ExceptionType = {Annotation} Identifier {"." {Annotation} Identifier}`
    pub(crate) fn parse_exception_type(&mut self) -> ExprId {
        let start = self.get_token_start();
        let annotations = self.parse_type_annotations();
        let name = self.parse_simple_name();
        let mut ty = self.annotate_type(start, annotations, name);
        while self.is_at(TokenKind::Dot) {
            let dot = self.consume_token();
            ty = self.parse_annotated_member(start, ty, dot);
        }
        ty
    }

    /// JLS 14.20, 15.16: `{separator Type}`, after `first_type`.
    pub(crate) fn parse_type_list_rest(&mut self, separator: TokenKind, first_type: ExprId) -> ListId<ExprId> {
        let types = self.maker.open_list();
        self.maker.push_list_item(&types, first_type);
        while self.accept_token(separator) {
            let ty = self.parse_type();
            self.maker.push_list_item(&types, ty);
        }
        self.maker.close_list(types)
    }

    /// Wraps `ty` in an `AnnotatedType`, unless `annotations` is empty.
    #[inline]
    pub(crate) fn annotate_type(&mut self, start: u32, annotations: Annotations, ty: ExprId) -> ExprId {
        if annotations.is_empty() {
            ty
        } else {
            self.finish_node(start).with_pos(annotations.start).annotated_type(annotations.list, ty)
        }
    }

    /// JLS 4.5: `[TypeArguments]`, applied to `ty`.
    #[inline]
    pub(crate) fn parse_type_application(&mut self, start: u32, ty: ExprId, context: TypeArgumentContext) -> ExprId {
        if !self.is_at(TokenKind::Lt) {
            return ty;
        }
        let angle_start = self.get_token_start();
        let arguments = self.parse_type_arguments(context);
        self.finish_node(start).with_pos(angle_start).type_apply(ty, arguments)
    }

    /// JLS 15.12: `[TypeArguments]` before the name of a method, or before a constructor's arguments.
    #[inline]
    pub(crate) fn parse_call_type_arguments(&mut self) -> ListId<ExprId> {
        if self.is_at(TokenKind::Lt) { self.parse_type_arguments(TypeArgumentContext::Call) } else { ListId::EMPTY }
    }

    /// JLS 4.5.1: `TypeArguments = "<" TypeArgument {"," TypeArgument} ">"`
    fn parse_type_arguments(&mut self, context: TypeArgumentContext) -> ListId<ExprId> {
        let opening = self.consume_token();
        if context == TypeArgumentContext::Creation && self.accept_token(TokenKind::Gt) {
            return ListId::EMPTY;
        }
        let parse_argument = |parser: &mut Self| {
            if context == TypeArgumentContext::Call { parser.parse_type() } else { parser.parse_type_argument() }
        };
        let arguments = self.parse_nested(|parser| parser.parse_separated_list(TokenKind::Comma, parse_argument));
        if !self.accept_closing_angle() {
            self.report_unclosed_type_arguments(opening);
        }
        arguments
    }

    #[cold]
    fn report_unclosed_type_arguments(&mut self, opening: Span) {
        let error = self.make_expected_error("expected2", self.token.span, "`>` or `,`");
        self.report_syntax_error(error.with_label(opening, "the type arguments start here"));
    }

    /// JLS 4.5.1: `TypeArgument = Type | {Annotation} "?" [("extends" | "super") Type]`
    fn parse_type_argument(&mut self) -> ExprId {
        let start = self.get_token_start();
        let annotations = self.parse_type_annotations();
        if !self.is_at(TokenKind::Ques) {
            return self.parse_type_after(annotations);
        }
        let question_mark = self.consume_token();
        let (kind, bound) = if self.accept_token(TokenKind::Extends) {
            (BoundKind::Extends, Some(self.parse_type()))
        } else if self.accept_token(TokenKind::Super) {
            (BoundKind::Super, Some(self.parse_type()))
        } else {
            if self.is_at_any(NAMES) {
                self.report_syntax_error(self.make_expected_error(
                    "expected3",
                    question_mark,
                    "`>`, `extends` or `super` after `?`",
                ));
            }
            (BoundKind::Unbound, None)
        };
        let wildcard = self.finish_node(question_mark.start).wildcard(kind, bound);
        self.annotate_type(start, annotations, wildcard)
    }

    /// JLS 10.2: `[Dimensions]`, applied to `element_type`.
    #[inline]
    pub(crate) fn parse_optional_dimensions(&mut self, start: u32, element_type: ExprId) -> ExprId {
        if self.is_at(TokenKind::LBracket) || self.is_at(TokenKind::At) {
            return self.parse_dimensions_or_varargs(start, element_type, &mut Varargs::Forbidden);
        }
        element_type
    }

    /// JLS 10.2, 8.4.1: `Dimensions = {{Annotation} "[" "]"} [{Annotation} "..."]`
    ///
    /// The first pair of brackets is the outermost array type, and `...` is the innermost.
    fn parse_dimensions_or_varargs(&mut self, start: u32, element_type: ExprId, varargs: &mut Varargs) -> ExprId {
        let annotations = self.parse_type_annotations();
        match self.get_token_kind() {
            TokenKind::LBracket => {
                let bracket = self.consume_token();
                self.parse_dimensions_rest(
                    start,
                    element_type,
                    Annotations { start: bracket.start, ..annotations },
                    bracket,
                    varargs,
                )
            }
            TokenKind::Ellipsis if *varargs == Varargs::Allowed => {
                *varargs = Varargs::Found;
                let ellipsis = self.consume_token();
                let array = self.finish_node(start).with_pos(ellipsis.start).array_type_tree(element_type);
                self.annotate_type(start, annotations, array)
            }
            _ if annotations.is_empty() => element_type,
            _ => self.report_misplaced_annotations("illegal.start.of.type", start, annotations, element_type),
        }
    }

    /// JLS 10.2: `Dimensions` that start with an annotation directly after a name. As in javac, the node's position is
    /// that of the annotation.
    pub(crate) fn parse_annotated_dimensions(
        &mut self,
        start: u32,
        element_type: ExprId,
        varargs: &mut Varargs,
    ) -> ExprId {
        let annotations = self.parse_type_annotations();
        let bracket = self.expect_token(TokenKind::LBracket);
        self.parse_dimensions_rest(start, element_type, annotations, bracket, varargs)
    }

    /// JLS 10.2: the rest of `Dimensions`, after the first `[`. The new nodes have their position at
    /// `annotations.start`.
    pub(crate) fn parse_dimensions_rest(
        &mut self,
        start: u32,
        element_type: ExprId,
        annotations: Annotations,
        bracket: Span,
        varargs: &mut Varargs,
    ) -> ExprId {
        self.expect_closing_bracket(TokenKind::RBracket, bracket);
        let component_type =
            self.parse_nested(|parser| parser.parse_dimensions_or_varargs(start, element_type, varargs));
        let array = self.finish_node(start).with_pos(annotations.start).array_type_tree(component_type);
        self.annotate_type(start, annotations, array)
    }

    /// JLS 8.1.2: `[TypeParameters]`, where `TypeParameters = "<" TypeParameter {"," TypeParameter} ">"`
    #[inline]
    pub(crate) fn parse_optional_type_parameters(&mut self) -> ListId<TypeParameterId> {
        let opening = self.token.span;
        let parameters = self.parse_list_after(TokenKind::Lt, Self::parse_type_parameter);
        if !parameters.is_empty() {
            self.expect_closing_bracket(TokenKind::Gt, opening);
        }
        parameters
    }

    /// JLS 4.4: `TypeParameter = {Annotation} TypeIdentifier ["extends" Type {"&" Type}]`
    fn parse_type_parameter(&mut self) -> TypeParameterId {
        let start = self.get_token_start();
        let annotations = self.parse_type_annotations();
        let name = self.parse_type_identifier();
        let bounds = if self.accept_token(TokenKind::Extends) {
            self.parse_separated_list(TokenKind::Amp, Self::parse_type)
        } else {
            ListId::EMPTY
        };
        self.finish_node(start).type_parameter(annotations.list, name.id, bounds)
    }
}

#[inline]
fn to_primitive(kind: TokenKind) -> Option<Primitive> {
    Some(match kind {
        TokenKind::Boolean => Primitive::Boolean,
        TokenKind::Byte => Primitive::Byte,
        TokenKind::Short => Primitive::Short,
        TokenKind::Int => Primitive::Int,
        TokenKind::Long => Primitive::Long,
        TokenKind::Char => Primitive::Char,
        TokenKind::Float => Primitive::Float,
        TokenKind::Double => Primitive::Double,
        TokenKind::Void => Primitive::Void,
        _ => return None,
    })
}
