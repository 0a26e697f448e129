//! Fields, methods, constructors and initializers (JLS 8.2 to 8.8).

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::{TokenKind, normalize_identifier};
use jfront_tree::internal::OpenList;
use jfront_tree::{
    ClassDeclParts, ClassKind, ExprId, ListId, MemberId, MethodDeclParts, Modifier, NameId, NodeId, TypeParameterId,
};

use super::annotations::{AnnotationTarget, Annotations};
use super::modifiers::Modifiers;
use super::names::Name;
use super::parameters::{ParameterKind, Parameters};
use super::variables::VariableKind;
use crate::release::Feature;
use crate::token_set::{NAMES, STATEMENT_KEYWORDS};
use crate::{JavacParser, Position};

/// The class in which a member is declared.
#[derive(Clone, Copy)]
pub(crate) struct EnclosingClass {
    kind: ClassKind,
    /// `None` if a constructor may have any name.
    name: Option<NameId>,
}

impl EnclosingClass {
    pub(crate) const UNKNOWN: Self = Self { kind: ClassKind::Class, name: None };
    pub(crate) const IMPLICIT: Self = Self { kind: ClassKind::Implicit, name: None };

    pub(crate) fn from_class(class: &ClassDeclParts) -> Self {
        Self { kind: class.class_kind, name: Some(class.name) }
    }

    pub(crate) fn without_name(self) -> Self {
        Self { name: None, ..self }
    }

    fn is_interface(self) -> bool {
        matches!(self.kind, ClassKind::Interface | ClassKind::AnnotationType)
    }
}

/// The part of a method or constructor declaration before its name.
#[derive(Clone, Copy)]
struct MethodHeader {
    modifiers: Modifiers,
    type_parameters: ListId<TypeParameterId>,
    /// The start offset and the node of the result type, or `None` for a constructor.
    result_type: Option<(u32, ExprId)>,
    is_void: bool,
}

impl JavacParser<'_> {
    /// JLS 8.1.7: `Member = ";" | ClassDeclaration | Initializer | Constructor | Method | Fields`
    pub(crate) fn parse_member(&mut self, enclosing_class: EnclosingClass, members: &OpenList<MemberId>) {
        if self.accept_token(TokenKind::Semi) {
            return;
        }
        let modifiers = self.parse_modifiers();
        let member: MemberId = if self.is_at_class_declaration() {
            self.parse_class_declaration(modifiers).into()
        } else if self.is_at(TokenKind::LBrace)
            && modifiers.keywords.without_modifier(Modifier::Static).is_empty()
            && modifiers.annotations.is_empty()
        {
            self.parse_initializer(enclosing_class, modifiers)
        } else if self.is_at_any(STATEMENT_KEYWORDS) {
            self.parse_misplaced_statement().into()
        } else {
            return self.parse_method_or_fields(enclosing_class, modifiers, members);
        };
        self.maker.push_list_item(members, member);
    }

    /// JLS 8.1.7: one `Member` outside a class. Unless it declares exactly one node, the result is a synthetic class.
    pub(crate) fn parse_standalone_member(&mut self) -> NodeId {
        let start = self.get_token_start();
        let members = self.collect_list(|parser, members| parser.parse_member(EnclosingClass::UNKNOWN, members));
        if let [member] = self.maker.iter_list_items(members).collect::<Vec<_>>()[..] {
            return member.into();
        }
        let modifiers = self.make_modifiers_node(Modifiers::empty_at(start));
        let name = self.maker.name("");
        let class = ClassDeclParts { members, ..ClassDeclParts::new(modifiers, ClassKind::Anonymous, name) };
        self.finish_node(start).mark_synthetic().class_decl(class).into()
    }

    /// JLS 8.6, 8.7: `Initializer = ["static"] Block`
    fn parse_initializer(&mut self, enclosing_class: EnclosingClass, modifiers: Modifiers) -> MemberId {
        let is_static = modifiers.has_keyword(Modifier::Static);
        if enclosing_class.is_interface() {
            self.report_error("initializer.not.allowed", self.token.span, "an interface cannot have an initializer");
        } else if enclosing_class.kind == ClassKind::Record && !is_static {
            let message = "a record's initializer must be static; use a constructor";
            self.report_error("instance.initializer.not.allowed.in.records", self.token.span, message);
        }
        self.parse_block_from(modifiers.get_start(), is_static).into()
    }

    /// JLS 8.3, 8.4, 8.8: `Constructor | Method | Fields`, after `modifiers`.
    ///
    /// ```text
    /// Method = Modifiers [TypeParameters {Annotation}] (UnannotatedType | "void") Identifier MethodRest
    /// Fields = Modifiers UnannotatedType Declarators ";"
    /// ```
    pub(crate) fn parse_method_or_fields(
        &mut self,
        enclosing_class: EnclosingClass,
        modifiers: Modifiers,
        members: &OpenList<MemberId>,
    ) {
        if self.is_at_declaration_use(Position::Member) {
            return self.parse_member_use(modifiers, members);
        }
        let type_parameters = self.parse_optional_type_parameters();
        let trailing_annotations = if self.is_at(TokenKind::At) {
            self.parse_annotations(AnnotationTarget::Declaration)
        } else {
            Annotations::NONE
        };
        let modifiers = self.merge_annotations(modifiers, trailing_annotations);
        let mut header =
            MethodHeader { modifiers, type_parameters, result_type: None, is_void: self.is_at(TokenKind::Void) };
        if self.is_at_constructor(enclosing_class) {
            let constructor = self.parse_constructor(enclosing_class, header, trailing_annotations);
            return self.maker.push_list_item(members, constructor);
        }
        let type_start = self.get_token_start();
        let ty = self.parse_type_after(Annotations::NONE);
        let name = self.parse_identifier();
        if !self.is_at(TokenKind::LParen) && !header.is_void && type_parameters.is_empty() {
            return self.parse_fields_rest(enclosing_class, modifiers, (type_start, ty), name, members);
        }
        if !self.is_at(TokenKind::LParen) {
            self.report_unexpected_token("expected", "`(`");
        }
        header.result_type = Some((type_start, ty));
        let method = self.parse_method_rest(enclosing_class, header, name);
        self.maker.push_list_item(members, method);
    }

    /// Appends `trailing_annotations`, which follow a method's type parameters, to `modifiers`, as javac does.
    #[inline]
    fn merge_annotations(&mut self, modifiers: Modifiers, trailing_annotations: Annotations) -> Modifiers {
        if trailing_annotations.is_empty() {
            return modifiers;
        }
        let annotations: Vec<_> = self
            .maker
            .iter_list_items(modifiers.annotations)
            .chain(self.maker.iter_list_items(trailing_annotations.list))
            .collect();
        Modifiers {
            annotations: self.maker.list(annotations),
            span: self.finish_span(modifiers.get_start()),
            ..modifiers
        }
    }

    /// JLS 8.3: `Declarators ";"`, after the type and the first `name`.
    fn parse_fields_rest(
        &mut self,
        enclosing_class: EnclosingClass,
        modifiers: Modifiers,
        (type_start, ty): (u32, ExprId),
        name: Name,
        members: &OpenList<MemberId>,
    ) {
        let variable_kind =
            if enclosing_class.is_interface() { VariableKind::InterfaceField } else { VariableKind::Field };
        let declaration = self.make_declaration_prefix(variable_kind, modifiers, type_start, ty);
        self.parse_declarators_and_semicolon(declaration, name, members);
        if enclosing_class.kind == ClassKind::Record && !modifiers.has_keyword(Modifier::Static) {
            let message = "a record's fields must be static; make this one a component";
            self.report_syntax_error(Diagnostic::error("record.cannot.declare.instance.fields", name.span, message));
        }
    }

    #[inline]
    fn is_at_constructor(&mut self, enclosing_class: EnclosingClass) -> bool {
        self.is_at_any(NAMES)
            && match self.peek_kind(1) {
                TokenKind::LParen => !enclosing_class.is_interface(),
                TokenKind::LBrace | TokenKind::Throws => enclosing_class.kind == ClassKind::Record,
                _ => false,
            }
    }

    /// Whether the current token could name a constructor of `enclosing_class`.
    pub(crate) fn is_at_constructor_name(&self, enclosing_class: EnclosingClass) -> bool {
        let is_token_text = |name| normalize_identifier(&self.text[self.token.span]) == self.maker.name_text(name);
        enclosing_class.kind != ClassKind::Implicit && enclosing_class.name.is_none_or(is_token_text)
    }

    /// JLS 8.8, 8.10.4: `Constructor = Modifiers [TypeParameters] TypeIdentifier (MethodRest | Block)`
    ///
    /// Starts at the name. Only the compact constructor of a record has no parameter list.
    fn parse_constructor(
        &mut self,
        enclosing_class: EnclosingClass,
        header: MethodHeader,
        trailing_annotations: Annotations,
    ) -> MemberId {
        let has_class_name = self.is_at_constructor_name(enclosing_class);
        let restricted_name = self.peek_restricted_type_name();
        let span = self.parse_identifier().span;
        if let Some(name) = restricted_name {
            self.report_restricted_type(name, name.start);
        } else if self.is_at(TokenKind::Throws) {
            self.report_error(
                "invalid.canonical.constructor.in.record",
                self.token.span,
                "a compact constructor cannot have `throws`",
            );
        } else if !has_class_name {
            let error = Diagnostic::error("invalid.meth.decl.ret.type.req", span, "this method has no result type");
            self.report_diagnostic(
                error.with_help("write `void` if it returns nothing; a constructor has the name of its class"),
            );
            self.recovery.enter_recovery();
        } else if !trailing_annotations.is_empty() {
            let annotations_span = Span::new(trailing_annotations.start, span.start);
            self.report_error(
                "illegal.start.of.type",
                annotations_span,
                "a constructor's annotations go before its type parameters",
            );
        }
        let id = self.maker.add_normalized_name("<init>", span);
        self.parse_method_rest(enclosing_class, header, Name { id, span })
    }

    /// JLS 8.4:
    /// `MethodRest = FormalParameters [Dimensions] ["throws" ExceptionTypes] (Block | ["default" ElementValue] ";")`
    fn parse_method_rest(&mut self, enclosing_class: EnclosingClass, header: MethodHeader, name: Name) -> MemberId {
        if enclosing_class.is_interface() && header.modifiers.has_keyword(Modifier::Private) {
            self.require_feature(Feature::PrivateInterfaceMethods);
        }
        let mut method = MethodDeclParts::new(self.make_modifiers_node(header.modifiers), name.id);
        let parameters = if self.is_at(TokenKind::LParen) {
            self.parse_formal_parameters(ParameterKind::FirstOfMethod)
        } else {
            Parameters::NONE
        };
        method.is_compact = header.result_type.is_none() && self.previous_end == name.span.end;
        method.type_parameters = header.type_parameters;
        method.receiver = parameters.receiver;
        method.parameters = parameters.list;
        method.return_type = header
            .result_type
            .map(|(start, ty)| if header.is_void { ty } else { self.parse_optional_dimensions(start, ty) });
        method.throws = self.parse_list_after(TokenKind::Throws, Self::parse_exception_type);
        if self.is_at(TokenKind::LBrace) {
            method.body = Some(self.parse_block());
        } else {
            method.default_value = self.accept_token(TokenKind::Default).then(|| self.parse_element_value());
            if method.default_value.is_none() && !self.is_at(TokenKind::Semi) {
                self.report_missing_after_previous_token("expected2", "`{` or `;`");
            }
            self.expect_token(TokenKind::Semi);
        }
        self.finish_node(header.modifiers.get_start()).with_pos(name.span.start).method_decl(method)
    }
}
