//! Class instance creation, array creation and array initializers (JLS 15.9, 15.10.1, 10.6).

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::{ExprId, ListId, NodeId, TypeApply};

use super::annotations::Annotations;
use super::types::{TypeArgumentContext, Varargs};
use crate::JavacParser;
use crate::token_set::PRIMITIVES;

/// The part of a creation expression before its type: `[outer "."] "new" [TypeArguments]`.
#[derive(Clone, Copy)]
struct CreationPrefix {
    start: u32,
    keyword: Span,
    outer: Option<ExprId>,
    type_arguments: ListId<ExprId>,
}

impl JavacParser<'_> {
    /// JLS 15.9, 15.10.1: `Creation = "new" [TypeArguments] CreatedType (ClassCreation | ArrayCreation)`
    pub(crate) fn parse_creation(&mut self) -> ExprId {
        let keyword = self.consume_token();
        let type_arguments = self.parse_call_type_arguments();
        let prefix = CreationPrefix { start: keyword.start, keyword, outer: None, type_arguments };
        let start = self.get_token_start();
        let annotations = self.parse_type_annotations();
        if self.is_at_any(PRIMITIVES) && type_arguments.is_empty() {
            let pos = self.get_token_start();
            let primitive = self.parse_primitive_type();
            let element_type = self.annotate_type(start, Annotations { start: pos, ..annotations }, primitive);
            return self.parse_array_creation(prefix.start, start, element_type);
        }
        let ty = self.parse_created_type(start, annotations);
        match self.get_token_kind() {
            TokenKind::LParen => self.parse_class_creation(prefix, ty),
            TokenKind::LBracket | TokenKind::At => {
                let array = self.parse_array_creation(prefix.start, start, ty);
                self.check_array_creation(prefix, ty);
                array
            }
            _ => {
                self.report_unexpected_token("expected2", "`(` or `[`");
                self.finish_node(prefix.start).erroneous([NodeId::from(ty)]).into()
            }
        }
    }

    /// JLS 15.9: `InnerCreation = "new" [TypeArguments] {Annotation} Identifier [TypeArguments | "<>"] ClassCreation`
    pub(crate) fn parse_inner_creation(&mut self, start: u32, outer: ExprId) -> ExprId {
        let prefix = CreationPrefix {
            start,
            keyword: self.consume_token(),
            outer: Some(outer),
            type_arguments: self.parse_call_type_arguments(),
        };
        let start = self.get_token_start();
        let annotations = self.parse_type_annotations();
        let ty = self.parse_created_name(start, annotations);
        self.parse_class_creation(prefix, ty)
    }

    /// JLS 15.9: `Identifier [TypeArguments | "<>"]`, after its `annotations`.
    #[inline]
    fn parse_created_name(&mut self, start: u32, annotations: Annotations) -> ExprId {
        let name = self.parse_simple_name();
        let name = self.annotate_type(start, annotations, name);
        self.parse_type_application(start, name, TypeArgumentContext::Creation)
    }

    /// JLS 15.9: `CreatedType = {Annotation} Identifier [TypeArguments] {TypeMember}`, whose last arguments may be
    /// `<>`.
    fn parse_created_type(&mut self, start: u32, annotations: Annotations) -> ExprId {
        let mut ty = self.parse_created_name(start, annotations);
        while self.is_at(TokenKind::Dot) {
            if self.find_diamond(ty).is_some() {
                self.report_unexpected_token("illegal.start.of.type", "`(` after `<>`");
            }
            ty = self.parse_type_member(start, ty, TypeArgumentContext::Creation);
        }
        ty
    }

    /// The span of the `<>` of `ty`, if it has one.
    fn find_diamond(&self, ty: ExprId) -> Option<Span> {
        let type_apply =
            self.maker.get_node(ty).cast::<TypeApply>().filter(|type_apply| type_apply.arguments().is_empty())?;
        Some(Span::new(type_apply.pos(), type_apply.span().end))
    }

    /// JLS 15.9: `ClassCreation = Arguments [ClassBody]`
    fn parse_class_creation(&mut self, prefix: CreationPrefix, ty: ExprId) -> ExprId {
        let arguments = self.parse_arguments();
        let body = self.is_at(TokenKind::LBrace).then(|| self.parse_anonymous_class());
        self.finish_node(prefix.start).with_pos(prefix.keyword.start).new_class(
            prefix.outer,
            prefix.type_arguments,
            ty,
            arguments,
            body,
        )
    }

    /// Reports the syntax that only a class instance creation may have: `<>` and constructor type arguments.
    fn check_array_creation(&mut self, prefix: CreationPrefix, element_type: ExprId) {
        if let Some(diamond) = self.find_diamond(element_type) {
            self.report_error("cannot.create.array.with.diamond", diamond, "an array cannot be created with `<>`");
        } else if let Some(first_argument) = { self.maker.iter_list_items(prefix.type_arguments).next() } {
            let first_argument = self.maker.get_node(first_argument);
            let message = "an array creation cannot have constructor type arguments";
            let error = Diagnostic::error("cannot.create.array.with.type.arguments", first_argument.span(), message);
            self.report_diagnostic(error.with_pos(first_argument.pos()));
        }
    }

    /// JLS 15.10.1: `ArrayCreation = Dimensions ArrayInitializer | SizedDimension {SizedDimension} [Dimensions]`
    fn parse_array_creation(&mut self, start: u32, type_start: u32, element_type: ExprId) -> ExprId {
        let annotations = self.parse_type_annotations();
        let opening = self.expect_token(TokenKind::LBracket);
        if !self.accept_token(TokenKind::RBracket) {
            return self.parse_sized_array_creation(start, type_start, element_type, annotations, opening);
        }
        let element_type = self.parse_optional_dimensions(type_start, element_type);
        if !self.is_at(TokenKind::LBrace) {
            self.report_unexpected_token("array.dimension.missing", "`{`, or a size between the first brackets");
        }
        let elements = self.is_at(TokenKind::LBrace).then(|| self.parse_array_initializer());
        self.finish_node(start).new_array(Some(element_type), annotations.list, ListId::EMPTY, ListId::EMPTY, elements)
    }

    /// JLS 15.10.1: `SizedDimension {SizedDimension} [Dimensions]` after the first `[`, where
    /// `SizedDimension = {Annotation} "[" Expression "]"`
    fn parse_sized_array_creation(
        &mut self,
        start: u32,
        type_start: u32,
        mut element_type: ExprId,
        mut annotations: Annotations,
        mut opening: Span,
    ) -> ExprId {
        let sizes = self.maker.open_list();
        let mut size_annotations = Vec::new();
        loop {
            if self.is_at(TokenKind::RBracket) {
                let annotations = Annotations { start: opening.start, ..annotations };
                element_type =
                    self.parse_dimensions_rest(type_start, element_type, annotations, opening, &mut Varargs::Forbidden);
            } else {
                let size = self.parse_expression();
                self.expect_closing_bracket(TokenKind::RBracket, opening);
                self.maker.push_list_item(&sizes, size);
                size_annotations.push(annotations.list);
            }
            if !self.is_at(TokenKind::LBracket) && !self.is_at(TokenKind::At) {
                break;
            }
            annotations = self.parse_type_annotations();
            opening = self.expect_token(TokenKind::LBracket);
        }
        let sizes = self.maker.close_list(sizes);
        let size_annotations = self.maker.list(size_annotations);
        let elements = self.is_at(TokenKind::LBrace).then(|| self.parse_misplaced_array_initializer());
        self.finish_node(start).new_array(Some(element_type), ListId::EMPTY, sizes, size_annotations, elements)
    }

    /// JLS 10.6: an `ArrayInitializer` after a `SizedDimension`, which is an error.
    #[cold]
    fn parse_misplaced_array_initializer(&mut self) -> ListId<ExprId> {
        let opening = self.token.span;
        let elements = self.parse_array_initializer();
        let message = "an array creation cannot have both dimension expressions and an initializer";
        self.report_syntax_error(Diagnostic::error(
            "illegal.array.creation.both.dimension.and.initialization",
            opening,
            message,
        ));
        elements
    }

    /// JLS 8.3: `VariableInitializer = ArrayInitializer | Expression`
    #[inline]
    pub(crate) fn parse_variable_initializer(&mut self) -> ExprId {
        if !self.is_at(TokenKind::LBrace) {
            return self.parse_expression();
        }
        let start = self.get_token_start();
        let elements = self.parse_array_initializer();
        self.finish_node(start).new_array(None, ListId::EMPTY, ListId::EMPTY, ListId::EMPTY, Some(elements))
    }

    /// JLS 10.6: `ArrayInitializer = "{" [VariableInitializer {"," VariableInitializer}] [","] "}"`
    fn parse_array_initializer(&mut self) -> ListId<ExprId> {
        self.parse_nested(|parser| parser.parse_initializer_list("expected", Self::parse_variable_initializer))
    }

    /// JLS 10.6, 9.7.1: `"{" [Item {"," Item}] [","] "}"`
    ///
    /// `code` is the error code for any other token after an item.
    #[inline]
    pub(crate) fn parse_initializer_list(
        &mut self,
        code: &'static str,
        parse_item: impl Fn(&mut Self) -> ExprId,
    ) -> ListId<ExprId> {
        let opening = self.consume_token();
        let items = self.maker.open_list();
        let mut has_more = !self.accept_token(TokenKind::Comma);
        while has_more && !self.is_at(TokenKind::RBrace) {
            let item = parse_item(self);
            self.maker.push_list_item(&items, item);
            has_more = self.accept_token(TokenKind::Comma);
        }
        if !self.accept_token(TokenKind::RBrace) {
            self.report_missing_one_of(code, "`,` or `}`", TokenKind::RBrace, Some(opening));
            let skipped = self.skip_to_closing_brace();
            self.maker.push_list_item(&items, skipped);
        }
        self.maker.close_list(items)
    }
}
