//! The declarators of fields and local variables (JLS 8.3, 14.4).

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::{ContextualKeyword, TokenKind};
use jfront_tree::internal::OpenList;
use jfront_tree::{AnnotatedType, ExprId, Id, ModifiersId, NodeKind, VariableDeclId, VariableDeclParts};

use super::annotations::Annotations;
use super::modifiers::Modifiers;
use super::names::Name;
use super::types::Varargs;
use crate::JavacParser;
use crate::token_set::{NAMES, PRIMITIVES};

/// The kind of the variables that a declaration declares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum VariableKind {
    Field,
    /// A field of an interface, which needs an initializer.
    InterfaceField,
    Local,
    Resource,
}

/// The modifiers and the type, which all declarators of one declaration share.
#[derive(Clone, Copy)]
pub(crate) struct DeclarationPrefix {
    variable_kind: VariableKind,
    start: u32,
    modifiers: ModifiersId,
    ty: ExprId,
    type_start: u32,
    /// The type's name and span, if it is a restricted identifier such as `var`.
    restricted_type: Option<(ContextualKeyword, Span)>,
    is_first_declarator: bool,
}

/// The start of a `ForInit` or a `Resource`.
pub(crate) enum VariableOrExpression {
    Variable(DeclarationPrefix, Name),
    Expression(ExprId),
}

impl JavacParser<'_> {
    /// Combines the parsed `modifiers` and `ty` of a declaration.
    #[inline]
    pub(crate) fn make_declaration_prefix(
        &mut self,
        variable_kind: VariableKind,
        modifiers: Modifiers,
        type_start: u32,
        ty: ExprId,
    ) -> DeclarationPrefix {
        let start = modifiers.get_start();
        let modifiers = self.make_modifiers_node(modifiers);
        DeclarationPrefix {
            variable_kind,
            start,
            modifiers,
            ty,
            type_start,
            restricted_type: None,
            is_first_declarator: true,
        }
    }

    /// JLS 14.4: `LocalVariableType = UnannotatedType | "var"`
    #[inline]
    pub(crate) fn parse_local_variable_type(
        &mut self,
        variable_kind: VariableKind,
        modifiers: Modifiers,
    ) -> DeclarationPrefix {
        let start = self.get_token_start();
        let restricted_type = self.token.contextual_keyword.zip(self.peek_restricted_type_name());
        let ty = self.parse_unannotated_type(Annotations::NONE, &mut Varargs::Forbidden);
        DeclarationPrefix { restricted_type, ..self.make_declaration_prefix(variable_kind, modifiers, start, ty) }
    }

    /// JLS 14.14.1, 14.20.3: `VariableModifiers LocalVariableType VariableName | Expression`
    pub(crate) fn parse_variable_or_expression(&mut self, variable_kind: VariableKind) -> VariableOrExpression {
        let has_modifiers = self.is_at(TokenKind::Final) || self.is_at(TokenKind::At);
        if !(has_modifiers || self.is_at_any(NAMES.union(PRIMITIVES)) && self.is_at_local_variable_type()) {
            return VariableOrExpression::Expression(self.parse_expression());
        }
        let modifiers = self.parse_variable_modifiers();
        let declaration = self.parse_local_variable_type(variable_kind, modifiers);
        if has_modifiers || self.is_at_any(NAMES) {
            VariableOrExpression::Variable(declaration, self.parse_variable_name())
        } else {
            VariableOrExpression::Expression(self.reinterpret_type_as_expression(declaration))
        }
    }

    /// Treats a type that no name follows as an expression. Only an array type can continue, as in `A<B>[]::new`.
    #[cold]
    pub(crate) fn reinterpret_type_as_expression(
        &mut self,
        DeclarationPrefix { ty, type_start, .. }: DeclarationPrefix,
    ) -> ExprId {
        let node = self.maker.get_node(ty);
        let unannotated = node.cast::<AnnotatedType>().map_or(node, |annotated| annotated.ty().into());
        if unannotated.kind() == NodeKind::ArrayTypeTree && self.is_at(TokenKind::ColCol) {
            self.parse_nested(|parser| parser.parse_expression_rest(type_start, ty))
        } else {
            ty
        }
    }

    /// JLS 8.3: `Declarators = Declarator {"," Declarator}`, after the first `name`.
    ///
    /// Pushes all but the last onto `list`. The last is returned without a node, because its span depends on the next
    /// token.
    #[inline]
    pub(crate) fn parse_declarators<K>(
        &mut self,
        mut declaration: DeclarationPrefix,
        mut name: Name,
        list: &OpenList<Id<K>>,
    ) -> Declarator
    where
        Id<K>: From<VariableDeclId>,
    {
        loop {
            let declarator = self.parse_declarator(declaration, name);
            if !self.accept_token(TokenKind::Comma) {
                return declarator;
            }
            let variable = self.make_variable_node(declarator);
            self.maker.push_list_item(list, variable);
            let modifiers = declaration.modifiers.shared();
            let ty = declaration.ty.shared();
            declaration = DeclarationPrefix { modifiers, ty, is_first_declarator: false, ..declaration };
            name = self.parse_variable_name();
        }
    }

    /// JLS 8.3, 14.4: `Declarators ";"`, after the first `name`. As in javac, each variable's span includes the `,` or
    /// `;` after it.
    #[inline]
    pub(crate) fn parse_declarators_and_semicolon<K>(
        &mut self,
        declaration: DeclarationPrefix,
        name: Name,
        list: &OpenList<Id<K>>,
    ) where
        Id<K>: From<VariableDeclId>,
    {
        let last_declarator = self.parse_declarators(declaration, name, list);
        self.expect_token(TokenKind::Semi);
        let last_variable = self.make_variable_node(last_declarator);
        self.maker.push_list_item(list, last_variable);
    }

    /// JLS 8.3: `Declarator = VariableName [Dimensions] ["=" VariableInitializer]`, after the name.
    pub(crate) fn parse_declarator(&mut self, declaration: DeclarationPrefix, name: Name) -> Declarator {
        let ty = self.parse_optional_dimensions(declaration.type_start, declaration.ty);
        let mut parts = VariableDeclParts { ty: Some(ty), ..VariableDeclParts::new(declaration.modifiers, name.id) };
        let is_unnamed = self.maker.name_text(name.id).is_empty();
        if is_unnamed && matches!(declaration.variable_kind, VariableKind::Field | VariableKind::InterfaceField) {
            self.report_error("use.of.underscore.not.allowed", name.span, "a field must have a name");
        }
        if self.accept_token(TokenKind::Eq) {
            parts.initializer = Some(self.parse_variable_initializer());
        } else if matches!(declaration.variable_kind, VariableKind::InterfaceField | VariableKind::Resource)
            || is_unnamed && !self.is_at(TokenKind::Colon)
        {
            self.report_unexpected_token("expected", "`=` and a value");
        }
        if let Some((word, span)) = declaration.restricted_type {
            self.check_restricted_type(
                word,
                span,
                declaration.is_first_declarator,
                self.maker.get_node(ty).span().end > span.end,
            );
            parts.ty = None;
            parts.is_var = true;
        }
        Declarator { start: declaration.start, pos: name.span.start, parts }
    }

    /// Reports the restricted identifier `word` as a variable's type, unless it is a valid use of `var`.
    fn check_restricted_type(
        &mut self,
        word: ContextualKeyword,
        span: Span,
        is_first_declarator: bool,
        is_array: bool,
    ) {
        let (code, message) = match word {
            ContextualKeyword::Var if !is_first_declarator => {
                ("restricted.type.not.allowed.compound", "`var` declares one variable only")
            }
            ContextualKeyword::Var if is_array => {
                ("restricted.type.not.allowed.array", "`var` cannot be the element type of an array")
            }
            ContextualKeyword::Var => return,
            _ => return self.report_restricted_type(span, span.start),
        };
        self.report_syntax_error(Diagnostic::error(code, span, message));
    }

    /// Builds the node of `declarator`, which ends at the last consumed token.
    #[inline]
    pub(crate) fn make_variable_node(&mut self, declarator: Declarator) -> VariableDeclId {
        self.finish_node(declarator.start).with_pos(declarator.pos).variable_decl(declarator.parts)
    }
}

/// A parsed declarator whose node has not been built yet.
#[derive(Clone, Copy)]
pub(crate) struct Declarator {
    start: u32,
    pos: u32,
    parts: VariableDeclParts,
}
