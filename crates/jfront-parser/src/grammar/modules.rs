//! Module declarations (JLS 7.7).

use jfront_scanner::{ContextualKeyword, TokenKind};
use jfront_tree::internal::OpenList;
use jfront_tree::{DirectiveId, ExprId, ListId, TopLevelId};

use super::modifiers::Modifiers;
use crate::JavacParser;
use crate::release::Feature;
use crate::token_set::BODY_ENDS;

impl JavacParser<'_> {
    /// JLS 7.7: `Module = {Annotation} ["open"] "module" QualifiedName "{" {Directive} "}"`
    pub(crate) fn parse_module(&mut self, modifiers: Modifiers) -> TopLevelId {
        let is_open = self.accept_word(ContextualKeyword::Open);
        let keyword_start = self.get_token_start();
        if !self.is_at_contextual_keyword(ContextualKeyword::Module) {
            self.report_unexpected_token("expected.module", "`module` after `open`");
        }
        self.forbid_modifiers(modifiers.keywords, modifiers.span, keyword_start);
        self.require_feature(Feature::Modules);
        self.accept_word(ContextualKeyword::Module);
        let name = self.parse_qualified_name();
        let directives = self.parse_braced_list(|parser, directives| {
            while !parser.is_at_any(BODY_ENDS) {
                parser.parse_item(directives, Self::parse_directive);
            }
        });

        // As in javac, a module's span extends to the end of the file, and starts after `open` unless it is annotated.
        let start = if modifiers.span.is_empty() { keyword_start } else { modifiers.get_start() };
        if self.is_at(TokenKind::Eof) {
            self.previous_end = self.get_token_start();
        }
        let modifiers =
            self.make_modifiers_node(if modifiers.span.is_empty() { Modifiers::empty_at(start) } else { modifiers });
        self.finish_node(start).with_pos(keyword_start).module_decl(modifiers, is_open, name, directives)
    }

    /// JLS 7.7: `Directive = Requires | Exports | Opens | Uses | Provides`
    fn parse_directive(&mut self, directives: &OpenList<DirectiveId>) {
        let directive = match self.token.contextual_keyword {
            Some(ContextualKeyword::Requires) => self.parse_requires(),
            Some(ContextualKeyword::Exports | ContextualKeyword::Opens) => self.parse_exports_or_opens(),
            Some(ContextualKeyword::Uses) => self.parse_uses(),
            Some(ContextualKeyword::Provides) => self.parse_provides(),
            _ if self.is_at(TokenKind::Identifier) => self
                .report_missing_node("invalid.module.directive", "`requires`, `exports`, `opens`, `uses` or `provides`")
                .into(),
            _ => return self.report_missing_after_previous_token("expected", "a directive or `}`"),
        };
        self.maker.push_list_item(directives, directive);
    }

    /// JLS 7.7.1: `Requires = "requires" {"transitive" | "static"} QualifiedName ";"`
    fn parse_requires(&mut self) -> DirectiveId {
        let keyword = self.consume_token();
        let mut is_transitive = false;
        let mut is_static = false;
        loop {
            let flag = match self.get_token_kind() {
                TokenKind::Static => &mut is_static,
                _ if self.is_at_contextual_keyword(ContextualKeyword::Transitive)
                    && !matches!(self.peek_kind(1), TokenKind::Semi | TokenKind::Dot) =>
                {
                    &mut is_transitive
                }
                _ => break,
            };
            if std::mem::replace(flag, true) {
                self.report_repeated_modifier();
            }
            self.consume_token();
        }
        let module = self.parse_qualified_name();
        self.expect_token(TokenKind::Semi);
        self.finish_node(keyword.start).requires(is_transitive, is_static, module)
    }

    /// JLS 7.7.2: `("exports" | "opens") QualifiedName ["to" QualifiedName {"," QualifiedName}] ";"`
    fn parse_exports_or_opens(&mut self) -> DirectiveId {
        let is_exports = self.is_at_contextual_keyword(ContextualKeyword::Exports);
        let keyword = self.consume_token();
        let package = self.parse_qualified_name();
        let modules = self.parse_names_after(ContextualKeyword::To);
        self.expect_token(TokenKind::Semi);
        let directive = self.finish_node(keyword.start);
        if is_exports { directive.exports(package, modules) } else { directive.opens(package, modules) }
    }

    /// JLS 7.7.3: `Uses = "uses" QualifiedName ";"`
    fn parse_uses(&mut self) -> DirectiveId {
        let keyword = self.consume_token();
        let service = self.parse_qualified_name();
        self.expect_token(TokenKind::Semi);
        self.finish_node(keyword.start).uses(service)
    }

    /// JLS 7.7.4: `Provides = "provides" QualifiedName "with" QualifiedName {"," QualifiedName} ";"`
    fn parse_provides(&mut self) -> DirectiveId {
        let keyword = self.consume_token();
        let service = self.parse_qualified_name();
        let implementations = self.parse_names_after(ContextualKeyword::With);
        if implementations.is_empty() {
            self.report_and_enter_recovery(self.make_expected_error("expected.str", self.token.span, "`with`"));
        }
        self.expect_token(TokenKind::Semi);
        self.finish_node(keyword.start).provides(service, implementations)
    }

    /// JLS 7.7.2, 7.7.4: `[word QualifiedName {"," QualifiedName}]`
    fn parse_names_after(&mut self, word: ContextualKeyword) -> ListId<ExprId> {
        if self.accept_word(word) {
            self.parse_separated_list(TokenKind::Comma, Self::parse_qualified_name)
        } else {
            ListId::EMPTY
        }
    }
}
