//! Names (JLS 3.8, 3.9 and 6.2).

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::{ContextualKeyword, TokenKind, normalize_identifier};
use jfront_tree::{ExprId, NameId};

use crate::JavacParser;
use crate::release::Feature;

/// The placeholder for a name that is missing because of an error, as in javac.
const MISSING_NAME: &str = "<error>";

/// A parsed name.
#[derive(Clone, Copy)]
pub(crate) struct Name {
    pub(crate) id: NameId,
    pub(crate) span: Span,
}

impl JavacParser<'_> {
    /// JLS 3.8: `Identifier`
    #[inline(always)]
    pub(crate) fn parse_identifier(&mut self) -> Name {
        if self.is_at(TokenKind::Identifier) { self.consume_as_name() } else { self.parse_keyword_as_identifier() }
    }

    /// Consumes the current token, of any kind, as a name.
    #[inline(always)]
    pub(crate) fn consume_as_name(&mut self) -> Name {
        let span = self.token.span;
        let id = if self.token.needs_normalization {
            self.add_normalized_token_name()
        } else {
            self.maker.add_source_name(span)
        };
        self.consume_token();
        Name { id, span }
    }

    /// Adds the name of the current token, with its Unicode escapes decoded and its ignorable characters removed.
    #[cold]
    fn add_normalized_token_name(&mut self) -> NameId {
        self.maker.add_normalized_name(&normalize_identifier(&self.text[self.token.span]), self.token.span)
    }

    /// Consumes the current token as a name whose text is `text`.
    pub(crate) fn consume_with_name(&mut self, text: &str) -> Name {
        let span = self.consume_token();
        Name { id: self.maker.add_normalized_name(text, span), span }
    }

    /// JLS 3.8, 3.9: `Identifier`, where the current token is not one. Reports an error unless the release or the
    /// context allows that keyword as a name.
    #[cold]
    #[inline(never)]
    fn parse_keyword_as_identifier(&mut self) -> Name {
        let (code, message) = match self.get_token_kind() {
            TokenKind::Underscore if !self.release.has_feature(Feature::UnderscoreKeyword) => {
                return self.consume_as_name();
            }
            TokenKind::This if self.allows_this_as_name => return self.consume_as_name(),
            TokenKind::Underscore if self.release.has_feature(Feature::UnnamedVariables) => (
                "use.of.underscore.not.allowed.non.variable",
                "`_` can only declare a local variable, a pattern variable or a lambda parameter",
            ),
            TokenKind::Underscore => {
                ("underscore.as.identifier", "`_` is a keyword since Java 9, and cannot be a name")
            }
            TokenKind::Assert => ("assert.as.identifier", "`assert` is a keyword, and cannot be a name"),
            TokenKind::Enum => ("enum.as.identifier", "`enum` is a keyword, and cannot be a name"),
            TokenKind::This => ("this.as.identifier", "`this` can only name the first parameter of a method"),
            _ => {
                self.report_missing_token(TokenKind::Identifier, None);
                return self.make_missing_name();
            }
        };
        self.report_error_and_enter_recovery(code, self.token.span, message);
        self.consume_as_name()
    }

    #[cold]
    pub(crate) fn make_missing_name(&mut self) -> Name {
        Name { id: self.maker.name(MISSING_NAME), span: self.finish_span(self.get_token_start()) }
    }

    /// JLS 6.1, 8.3: `VariableName = Identifier | "_"`
    #[inline]
    pub(crate) fn parse_variable_name(&mut self) -> Name {
        if !self.is_at(TokenKind::Underscore) || !self.release.has_feature(Feature::UnderscoreKeyword) {
            return self.parse_identifier();
        }
        self.require_feature(Feature::UnnamedVariables);
        if self.peek_kind(1) == TokenKind::LBracket {
            let message = "an unnamed variable cannot have brackets; put them on the type";
            self.report_error("use.of.underscore.not.allowed.with.brackets", self.token.span, message);
        }
        self.consume_with_name("")
    }

    /// JLS 3.8: `TypeIdentifier = Identifier`, but not `var`, `yield`, `record`, `sealed` or `permits`.
    pub(crate) fn parse_type_identifier(&mut self) -> Name {
        let is_restricted = self.is_at_restricted_identifier();
        let name = self.parse_identifier();
        if is_restricted {
            let message = format!("{} is a contextual keyword, and cannot name a type", self.quote_source(name.span));
            self.report_syntax_error(Diagnostic::error("restricted.type.not.allowed", name.span, message));
        }
        name
    }

    /// Whether the current token is a contextual keyword that cannot name a type in this release.
    #[inline]
    pub(crate) fn is_at_restricted_identifier(&self) -> bool {
        let Some(word) = self.token.contextual_keyword else { return false };
        self.release.has_feature(match word {
            ContextualKeyword::Var => Feature::Var,
            ContextualKeyword::Yield => Feature::SwitchExpressions,
            ContextualKeyword::Record => Feature::Records,
            ContextualKeyword::Sealed | ContextualKeyword::Permits => Feature::SealedClasses,
            _ => return false,
        })
    }

    /// JLS 6.2: `SimpleName = Identifier`
    #[inline(always)]
    pub(crate) fn parse_simple_name(&mut self) -> ExprId {
        let name = self.parse_identifier();
        self.finish_node(name.span.start).ident(name.id)
    }

    /// JLS 15.8.3, 15.11.2: `"this" | "super"`, as an `Ident`.
    pub(crate) fn parse_keyword_name(&mut self) -> ExprId {
        let name = self.consume_as_name();
        self.maker.at_span(name.span).ident(name.id)
    }

    /// JLS 6.2: `QualifiedName = Identifier {"." Identifier}`
    pub(crate) fn parse_qualified_name(&mut self) -> ExprId {
        let start = self.get_token_start();
        let mut qualified_name = self.parse_simple_name();
        while self.is_at(TokenKind::Dot) {
            let dot = self.consume_token();
            let name = self.parse_identifier();
            qualified_name = self.finish_node(start).with_pos(dot.start).field_access(qualified_name, name.id);
        }
        qualified_name
    }
}
