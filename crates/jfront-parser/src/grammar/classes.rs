//! Declarations of classes, interfaces and records (JLS 8.1, 8.10, 9.1, 9.6).

use jfront_scanner::{ContextualKeyword, TokenKind};
use jfront_tree::internal::OpenList;
use jfront_tree::{ClassDeclId, ClassDeclParts, ClassKind, ExprId, ListId, MemberId, Modifier, NodeId};

use super::members::EnclosingClass;
use super::modifiers::Modifiers;
use super::parameters::ParameterKind;
use crate::JavacParser;
use crate::release::Feature;
use crate::token_set::{BODY_ENDS, NAMES};

impl JavacParser<'_> {
    /// Whether a class declaration of any kind starts here, after its modifiers.
    #[inline]
    pub(crate) fn is_at_class_declaration(&mut self) -> bool {
        match self.get_token_kind() {
            TokenKind::Class | TokenKind::Interface | TokenKind::Enum => true,
            TokenKind::At => self.peek_kind(1) == TokenKind::Interface,
            _ => self.is_at_contextual_keyword(ContextualKeyword::Record) && self.peek_kind(1) == TokenKind::Identifier,
        }
    }

    /// JLS 7.6, 14.3: `ClassDeclaration`, after `modifiers`, where nothing else is allowed. Reports an error if it is
    /// absent.
    pub(crate) fn parse_required_class_declaration(&mut self, modifiers: Modifiers) -> NodeId {
        if self.is_at_class_declaration() {
            return self.parse_class_declaration(modifiers).into();
        }
        let (code, expected) = match self.source.name() {
            Some(path) if path.ends_with("module-info.java") => ("expected.module.or.open", "`module` or `open`"),
            _ if self.release.has_feature(Feature::ImplicitClasses) && !self.has_package => {
                ("class.method.or.field.expected", "a class, a method or a field")
            }
            _ if self.release.has_feature(Feature::Records) => {
                ("expected4", "`class`, `interface`, `enum` or `record`")
            }
            _ => ("expected3", "`class`, `interface` or `enum`"),
        };
        let error = self.make_expected_error(code, self.token.span, expected);
        if self.is_at_any(NAMES) {
            self.parse_identifier();
        }
        self.report_syntax_error(error);
        self.make_dangling_modifiers_node(modifiers).into()
    }

    /// JLS 8.1, 9.1: `ClassDeclaration = Modifiers (Class | Interface | Enum | Record)`, after the modifiers.
    pub(crate) fn parse_class_declaration(&mut self, modifiers: Modifiers) -> ClassDeclId {
        let kind = match self.get_token_kind() {
            _ if self.accept_token(TokenKind::At) => ClassKind::AnnotationType,
            TokenKind::Class => ClassKind::Class,
            TokenKind::Interface => ClassKind::Interface,
            TokenKind::Enum => ClassKind::Enum,
            _ => ClassKind::Record,
        };
        if kind == ClassKind::Record {
            self.require_feature(Feature::Records);
        }
        let keyword = self.consume_token();
        let name = self.parse_type_identifier();
        let mut class = ClassDeclParts::new(self.make_modifiers_node(modifiers), kind, name.id);
        match kind {
            ClassKind::Enum => self.parse_enum_rest(&mut class),
            ClassKind::Record => self.parse_record_rest(&mut class),
            ClassKind::Class => self.parse_class_rest(modifiers, &mut class),
            _ => self.parse_interface_rest(modifiers, &mut class),
        }
        self.finish_node(modifiers.get_start()).with_pos(keyword.start).class_decl(class)
    }

    /// JLS 8.1:
    /// `Class = "class" TypeIdentifier [TypeParameters] ["extends" Type] ["implements" Types] [Permits] ClassBody`
    ///
    /// Starts after the name, and stores the results in `class`.
    fn parse_class_rest(&mut self, modifiers: Modifiers, class: &mut ClassDeclParts) {
        class.type_parameters = self.parse_optional_type_parameters();
        class.extends = self.accept_token(TokenKind::Extends).then(|| self.parse_type());
        class.implements = self.parse_list_after(TokenKind::Implements, Self::parse_type);
        class.permits = self.parse_optional_permits(modifiers);
        class.members =
            self.collect_list(|parser, members| parser.parse_class_body(EnclosingClass::from_class(class), members));
    }

    /// JLS 9.1, 9.6:
    /// `Interface = ["@"] "interface" TypeIdentifier [TypeParameters] ["extends" Types] [Permits] ClassBody`
    ///
    /// Starts after the name, and stores the results in `class`.
    fn parse_interface_rest(&mut self, modifiers: Modifiers, class: &mut ClassDeclParts) {
        class.type_parameters = self.parse_optional_type_parameters();
        class.implements = self.parse_list_after(TokenKind::Extends, Self::parse_type);
        class.permits = self.parse_optional_permits(modifiers);
        class.members =
            self.collect_list(|parser, members| parser.parse_class_body(EnclosingClass::from_class(class), members));
    }

    /// JLS 8.10: `Record = "record" TypeIdentifier [TypeParameters] FormalParameters ["implements" Types] ClassBody`
    ///
    /// Starts after the name, and stores the results in `class`.
    fn parse_record_rest(&mut self, class: &mut ClassDeclParts) {
        class.type_parameters = self.parse_optional_type_parameters();
        let components = self.parse_formal_parameters(ParameterKind::RecordComponent).list;
        class.implements = self.parse_list_after(TokenKind::Implements, Self::parse_type);
        class.members = self.collect_list(|parser, members| {
            let components: Vec<_> = parser.maker.iter_list_items(components).collect();
            components.into_iter().for_each(|component| parser.maker.push_list_item(members, component));
            parser.parse_class_body(EnclosingClass::from_class(class), members);
        });
    }

    /// JLS 8.1.6, 9.1.4: `[Permits]`, where `Permits = "permits" QualifiedName {"," QualifiedName}`
    fn parse_optional_permits(&mut self, modifiers: Modifiers) -> ListId<ExprId> {
        if !self.is_at_contextual_keyword(ContextualKeyword::Permits)
            || !self.release.has_feature(Feature::SealedClasses)
        {
            return ListId::EMPTY;
        }
        if !modifiers.has_keyword(Modifier::Sealed) {
            self.report_error(
                "invalid.permits.clause",
                self.token.span,
                "only a `sealed` class or interface has `permits`",
            );
        }
        self.parse_list_after(TokenKind::Identifier, Self::parse_qualified_name)
    }

    /// JLS 15.9.5: the `ClassBody` after `new A()` or an enum constant.
    pub(crate) fn parse_anonymous_class(&mut self) -> ClassDeclId {
        let start = self.get_token_start();
        let modifiers = self.make_modifiers_node(Modifiers::empty_at(start));
        let name = self.maker.name("");
        let mut class = ClassDeclParts::new(modifiers, ClassKind::Anonymous, name);
        class.members =
            self.collect_list(|parser, members| parser.parse_class_body(EnclosingClass::from_class(&class), members));
        self.finish_node(start).class_decl(class)
    }

    /// JLS 8.1.7: `ClassBody = "{" {Member} "}"`
    fn parse_class_body(&mut self, enclosing_class: EnclosingClass, members: &OpenList<MemberId>) {
        self.skip_to_class_body(members);
        // After an error in the header the class name may be wrong, so constructor names are not checked against it.
        let enclosing_class =
            if self.recovery.is_suppressing_diagnostics() { enclosing_class.without_name() } else { enclosing_class };
        self.parse_in_braces(|parser| {
            while !parser.is_at_any(BODY_ENDS) {
                parser.parse_item(members, |parser, members| parser.parse_member(enclosing_class, members));
            }
        });
    }
}
