//! Enum declarations (JLS 8.9).

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::internal::OpenList;
use jfront_tree::{ClassDeclParts, ListId, MemberId, NameId, TypeParameterId, VariableDeclId, VariableDeclParts};

use super::annotations::AnnotationTarget;
use super::members::EnclosingClass;
use super::modifiers::Modifiers;
use crate::JavacParser;
use crate::release::Feature;
use crate::token_set::{BODY_ENDS, TokenSet};

/// The tokens that can follow the name of a constant inside an enum body (JLS 8.9.1): the start of its arguments or
/// of its class body, or a separator.
const CONSTANT_NAME_FOLLOWERS: TokenSet =
    TokenSet::new(&[TokenKind::LParen, TokenKind::LBrace, TokenKind::Comma, TokenKind::Semi]);

/// The section of an enum body that is being parsed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EnumSection {
    /// Before the first `;`.
    Constants,
    /// After the first `;`.
    Members,
    /// After an error. Constants and members are accepted in any order.
    Unknown,
}

impl JavacParser<'_> {
    /// JLS 8.9: `Enum = "enum" TypeIdentifier ["implements" Types] EnumBody`
    ///
    /// Starts after the name, and stores the results in `class`.
    pub(crate) fn parse_enum_rest(&mut self, class: &mut ClassDeclParts) {
        if self.is_at(TokenKind::Lt) {
            class.type_parameters = self.parse_enum_type_parameters();
        }
        class.implements = self.parse_list_after(TokenKind::Implements, Self::parse_type);
        // The type nodes of the constants are synthetic, so they need a copy of the name that has no source span.
        let name = self.maker.name_text(class.name).to_owned();
        let name = self.maker.name(&name);
        class.members = self.collect_list(|parser, members| {
            parser.skip_to_class_body(members);
            parser.parse_in_braces(|parser| parser.parse_enum_body(EnclosingClass::from_class(class), name, members));
        });
    }

    /// JLS 8.1.2: `TypeParameters` or `<>` after the name of an enum, which is an error.
    #[cold]
    fn parse_enum_type_parameters(&mut self) -> ListId<TypeParameterId> {
        let start = self.get_token_start();
        let first_parameter_start = self.peek_token(1).span.start;
        let is_diamond =
            self.peek_kind(1) == TokenKind::Gt && self.accept_token(TokenKind::Lt) && self.accept_token(TokenKind::Gt);
        let parameters = if is_diamond { ListId::EMPTY } else { self.parse_optional_type_parameters() };
        let span = self.finish_span(start);
        let error = Diagnostic::error("enum.cant.be.generic", span, "an enum cannot have type parameters");
        self.report_syntax_error(error.with_pos(if is_diamond { start } else { first_parameter_start }));
        parameters
    }

    /// JLS 8.9.1: `EnumBody = "{" [EnumConstant {"," EnumConstant}] [","] [";" {Member}] "}"`, between the braces.
    fn parse_enum_body(&mut self, enclosing_class: EnclosingClass, enum_name: NameId, members: &OpenList<MemberId>) {
        let mut section = EnumSection::Constants;
        if self.accept_token(TokenKind::Comma) && !self.is_at(TokenKind::Semi) && !self.is_at(TokenKind::RBrace) {
            self.report_missing_after_previous_token("expected2", "`}` or `;`");
        }
        while !self.is_at_any(BODY_ENDS) {
            if self.accept_token(TokenKind::Semi) {
                section = if section == EnumSection::Constants { EnumSection::Members } else { section };
                continue;
            }
            let is_constant = self.is_at_enum_constant(enclosing_class, section);
            self.parse_item(members, |parser, members| {
                section = parser.check_enum_section(section, is_constant);
                if is_constant {
                    parser.parse_enum_constant_and_separator(enum_name, members)
                } else {
                    parser.parse_member(enclosing_class, members)
                }
            });
            section = if self.recovery.has_resumed_at(self.get_token_start()) { EnumSection::Unknown } else { section };
        }
    }

    /// Whether the next item of the body is a constant, rather than another member.
    ///
    /// JLS 8.9.1 and 8.9.2 decide by position alone: constants precede the first `;` and members follow it. The tokens
    /// are inspected only to select the error for an item that is in the wrong `section`. Observed in javac:
    /// - Before the `;`, an item that starts with a name, `@` or `<` is parsed as a constant, unless it is
    ///   `record Identifier` in a release with records. So `enum E { A b; }` is a constant with a missing `,`, and
    ///   `enum E { int b; }` is `enum.constant.expected`.
    /// - After the `;`, only a name followed by one of [`CONSTANT_NAME_FOLLOWERS`] is `enum.constant.not.expected`,
    ///   and the enum's own name never is. So `enum E { ; A() {} }` has that error, and `enum E { ; A }` does not.
    fn is_at_enum_constant(&mut self, enclosing_class: EnclosingClass, section: EnumSection) -> bool {
        let (name_distance, followers) = match section {
            EnumSection::Constants if self.is_at(TokenKind::Identifier) => {
                return !(self.release.has_feature(Feature::Records) && self.is_at_class_declaration());
            }
            EnumSection::Constants => {
                return matches!(self.get_token_kind(), TokenKind::Underscore | TokenKind::At | TokenKind::Lt);
            }
            EnumSection::Members => (0, CONSTANT_NAME_FOLLOWERS),
            // Only the first error must match javac's, so recovery can use all of the `EnumConstant` production.
            EnumSection::Unknown => {
                (self.skip_annotations(0), CONSTANT_NAME_FOLLOWERS.with_kinds(&[TokenKind::RBrace]))
            }
        };
        let is_constructor = self.is_at(TokenKind::Identifier) && self.is_at_constructor_name(enclosing_class);
        !is_constructor
            && matches!(self.peek_kind(name_distance), TokenKind::Identifier | TokenKind::Underscore)
            && followers.contains(self.peek_kind(name_distance + 1))
    }

    /// Reports a constant among the members, or a member among the constants. Returns the section in which to continue.
    fn check_enum_section(&mut self, section: EnumSection, is_constant: bool) -> EnumSection {
        match (section, is_constant) {
            (EnumSection::Constants, false) => self
                .report_unexpected_token("enum.constant.expected", "an enum constant, or `;` before the other members"),
            (EnumSection::Members, true) => {
                let message = "the constants of an enum must come before its `;`";
                self.report_syntax_error(Diagnostic::error("enum.constant.not.expected", self.token.span, message));
            }
            _ => return section,
        }
        EnumSection::Unknown
    }

    /// JLS 8.9.1: `EnumConstant`, and the `,` after it unless it is the last.
    fn parse_enum_constant_and_separator(&mut self, enum_name: NameId, members: &OpenList<MemberId>) {
        let constant = self.parse_enum_constant(enum_name);
        self.maker.push_list_item(members, constant);
        if !self.is_at_any(BODY_ENDS.with_kinds(&[TokenKind::Semi])) && !self.accept_token(TokenKind::Comma) {
            self.report_missing_after_previous_token("expected3", "`,`, `;` or `}`");
        }
    }

    /// JLS 8.9.1: `EnumConstant = {Annotation} Identifier [Arguments] [ClassBody]`
    ///
    /// As in javac, the node is a variable with a synthetic type and a synthetic `new` expression.
    fn parse_enum_constant(&mut self, enum_name: NameId) -> VariableDeclId {
        let start = self.get_token_start();
        let annotations = self.parse_annotations(AnnotationTarget::Declaration).list;
        let span = if annotations.is_empty() { Span::empty(start) } else { self.finish_span(start) };
        let modifiers = self.make_modifiers_node(Modifiers { annotations, span, ..Modifiers::empty_at(start) });
        if self.is_at(TokenKind::Lt) {
            self.report_unexpected_token("illegal.start.of.type", "the name of an enum constant");
        }
        let name = self.parse_identifier();
        let arguments = if self.is_at(TokenKind::LParen) { self.parse_arguments() } else { ListId::EMPTY };
        let body = self.is_at(TokenKind::LBrace).then(|| self.parse_anonymous_class());
        let ty = self.maker.at(name.span.start).ident(enum_name);
        let created_type = self.maker.at(name.span.end).ident(enum_name);
        let creation = self.finish_node(name.span.end).mark_synthetic().new_class(
            None,
            ListId::EMPTY,
            created_type,
            arguments,
            body,
        );
        let parts = VariableDeclParts::new(modifiers, name.id);
        self.finish_node(start).variable_decl(VariableDeclParts {
            ty: Some(ty),
            is_enum_constant: true,
            initializer: Some(creation),
            ..parts
        })
    }
}
