//! Compilation units, packages and imports (JLS 7.3 to 7.6).

use std::path::Path;

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::{ContextualKeyword, Scanner, TokenKind};
use jfront_tree::internal::OpenList;
use jfront_tree::{
    ClassDeclParts, ClassKind, CompilationUnitId, ListId, Member, MemberId, NodeId, NodeKind, SkipId, TopLevel,
    TopLevelId,
};

use super::members::EnclosingClass;
use super::modifiers::Modifiers;
use super::types::TypeArgumentContext;
use crate::release::Feature;
use crate::token_set::STATEMENT_KEYWORDS;
use crate::{JavacParser, Position};

/// The name of an implicit class in a text with no file name.
const DEFAULT_CLASS_NAME: &str = "Main";

/// The section of a compilation unit that is being parsed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum UnitSection {
    Start,
    Imports,
    Declarations,
    /// After a module declaration, which nothing may follow.
    AfterModule,
}

impl JavacParser<'_> {
    /// JLS 7.3: `CompilationUnit = [Package] {Import} ({TopLevelDeclaration} | Module)`
    pub(crate) fn parse_compilation_unit(&mut self) -> CompilationUnitId {
        let start = self.get_token_start();
        let mut section = UnitSection::Start;
        let items = self.collect_list(|parser, items| {
            while !parser.is_at(TokenKind::Eof) {
                parser.parse_item(items, |parser, items| section = parser.parse_top_level_item(section, items));
            }
        });
        let items = self.maker.iter_list_items(items).collect();
        let members = self.wrap_in_implicit_class(items);
        self.finish_node(start).compilation_unit(members)
    }

    /// JLS 7.3: one item of a `CompilationUnit` in `section`. Returns the section of the next item.
    fn parse_top_level_item(&mut self, section: UnitSection, items: &OpenList<NodeId>) -> UnitSection {
        if section == UnitSection::AfterModule {
            self.expect_token(TokenKind::Eof);
        }
        if section != UnitSection::Declarations || self.recovery.has_ever_recovered() {
            return self.parse_header_item(section == UnitSection::Start, items);
        }
        if self.is_at(TokenKind::Semi) {
            let empty_statement = self.parse_empty_statement();
            self.maker.push_list_item(items, empty_statement);
        } else {
            let modifiers = self.parse_modifiers();
            self.parse_top_level_declaration(modifiers, items);
        }
        section
    }

    /// JLS 7.3: `{";"} (Package | Import | Module | TopLevelDeclaration)`, before the first declaration or after an
    /// error. Returns the section of the next item.
    fn parse_header_item(&mut self, is_first: bool, items: &OpenList<NodeId>) -> UnitSection {
        let may_be_package = is_first && (self.is_at(TokenKind::At) || self.is_at(TokenKind::Package));
        let empty_statements: Vec<SkipId> =
            std::iter::from_fn(|| self.is_at(TokenKind::Semi).then(|| self.parse_empty_statement())).collect();
        let is_eof_before_modifiers = self.is_at(TokenKind::Eof);
        let modifiers = self.parse_modifiers();
        let is_import = self.is_at(TokenKind::Import) && modifiers.span.is_empty();
        if let Some(&first_statement) =
            empty_statements.first().filter(|_| is_import || self.is_at(TokenKind::Identifier))
        {
            self.report_extraneous_semicolon(first_statement);
        }
        let (item, section) = match self.get_token_kind() {
            // javac lets a file end after stray semicolons, or after what would be a package's annotations.
            TokenKind::Eof if is_eof_before_modifiers || may_be_package => return UnitSection::Imports,
            TokenKind::Package if may_be_package => (self.parse_package(modifiers), UnitSection::Imports),
            _ if is_import => (self.parse_import(), UnitSection::Imports),
            _ if self.is_at_contextual_keyword(ContextualKeyword::Module)
                || self.is_at_contextual_keyword(ContextualKeyword::Open) =>
            {
                (self.parse_module(modifiers), UnitSection::AfterModule)
            }
            _ => {
                empty_statements
                    .into_iter()
                    .for_each(|empty_statement| self.maker.push_list_item(items, empty_statement));
                self.parse_top_level_declaration(modifiers, items);
                return UnitSection::Declarations;
            }
        };
        self.maker.push_list_item(items, item);
        section
    }

    #[cold]
    fn report_extraneous_semicolon(&mut self, empty_statement: SkipId) {
        if self.release.has_feature(Feature::NoStraySemicolons) {
            let span = self.maker.get_node(empty_statement).span();
            let error = Diagnostic::error("extraneous.semicolon", span, "a stray `;` is not allowed among the imports");
            self.report_diagnostic(error.with_suggestion(span, ""));
        }
    }

    /// JLS 7.4.1: `Package = {Annotation} "package" QualifiedName ";"`
    fn parse_package(&mut self, modifiers: Modifiers) -> TopLevelId {
        self.forbid_modifiers(modifiers.keywords, modifiers.span, self.get_token_start());
        self.has_package = true;
        let keyword = self.consume_token();
        let name = self.parse_qualified_name();
        self.expect_token(TokenKind::Semi);
        self.finish_node(modifiers.get_start()).with_pos(keyword.start).package_decl(modifiers.annotations, name)
    }

    /// JLS 7.5:
    /// `Import = "import" (["static"] Identifier {"." Identifier} "." (Identifier | "*") | "module" QualifiedName) ";"`
    fn parse_import(&mut self) -> TopLevelId {
        let keyword = self.consume_token();
        if self.is_at_contextual_keyword(ContextualKeyword::Module) && self.peek_kind(1) == TokenKind::Identifier {
            self.require_feature(Feature::ModuleImports);
            self.consume_token();
            let name = self.parse_qualified_name();
            self.expect_token(TokenKind::Semi);
            return self.finish_node(keyword.start).module_import(name);
        }
        let is_static = self.accept_token(TokenKind::Static);
        let start = self.get_token_start();
        let mut name = self.parse_simple_name();
        loop {
            let dot = self.expect_token(TokenKind::Dot);
            if self.is_at(TokenKind::Star) {
                name = self.parse_keyword_member(start, name, dot);
                break;
            }
            let member = self.parse_identifier();
            name = self.finish_node(start).with_pos(dot.start).field_access(name, member.id);
            if !self.is_at(TokenKind::Dot) {
                break;
            }
        }
        self.expect_token(TokenKind::Semi);
        self.finish_node(keyword.start).import(is_static, name)
    }

    /// JLS 7.3, 7.6: `TopLevelDeclaration = ClassDeclaration | Method | Fields`, after the modifiers.
    fn parse_top_level_declaration(&mut self, modifiers: Modifiers, items: &OpenList<NodeId>) {
        if self.is_at_any(STATEMENT_KEYWORDS) && !self.is_at(TokenKind::Assert) {
            let statement = self.parse_misplaced_statement();
            self.maker.push_list_item(items, statement);
        } else if self.is_at_class_declaration() {
            let class = self.parse_class_declaration(modifiers);
            self.maker.push_list_item(items, class);
        } else if !self.is_at_top_level_member() {
            let error = self.parse_required_class_declaration(modifiers);
            self.maker.push_list_item(items, error);
            self.skip_rest_of_type(items);
        } else {
            self.require_feature(Feature::ImplicitClasses);
            let members = self.collect_list(|parser, members| {
                parser.parse_method_or_fields(EnclosingClass::IMPLICIT, modifiers, members)
            });
            let members: Vec<_> = self.maker.iter_list_items(members).collect();
            members.into_iter().for_each(|member| self.maker.push_list_item(items, member));
        }
    }

    /// Consumes the rest of a type that starts no member. Otherwise recovery would resume at each of its lines and
    /// repeat the same long lookahead.
    #[cold]
    fn skip_rest_of_type(&mut self, items: &OpenList<NodeId>) {
        if self.is_at(TokenKind::Dot) || self.is_at(TokenKind::Lt) {
            let start = self.get_token_start();
            let qualifier = self.finish_node(start).erroneous(ListId::EMPTY).into();
            let mut ty = self.parse_type_application(start, qualifier, TypeArgumentContext::Type);
            while self.is_at(TokenKind::Dot) {
                ty = self.parse_type_member(start, ty, TypeArgumentContext::Type);
            }
            let skipped = self.finish_node(start).erroneous([NodeId::from(ty)]);
            self.maker.push_list_item(items, skipped);
        }
    }

    /// Whether a method or a field of an implicit class starts here, after its modifiers.
    fn is_at_top_level_member(&mut self) -> bool {
        if self.is_at_declaration_use(Position::Member) {
            return true;
        }
        let can_be_field = !self.is_at(TokenKind::Void) && !self.is_at(TokenKind::Lt);
        match self.peek_after_member_name() {
            Some(next) => next == TokenKind::LParen || can_be_field && matches!(next, TokenKind::Eq | TokenKind::Semi),
            None => self.is_at(TokenKind::Identifier) && self.peek_kind(1) == TokenKind::LParen,
        }
    }

    /// If `items` includes a method or a field, moves the declarations into an implicit class that is named after the
    /// file (JLS 8.1.8).
    fn wrap_in_implicit_class(&mut self, items: Vec<NodeId>) -> Vec<TopLevelId> {
        if items.iter().all(|&item| self.maker.cast::<TopLevel>(item).is_some()) {
            return items.into_iter().filter_map(|item| self.maker.cast(item)).collect();
        }
        let mut header = Vec::new();
        let mut members = Vec::new();
        for item in items {
            let node = self.maker.get_node(item);
            let span = node.span();
            match self.maker.cast::<Member>(item) {
                Some(member) => members.push(member),
                None if node.kind() == NodeKind::Skip => {}
                None if members.is_empty() => header.extend(self.maker.cast::<TopLevel>(item)),
                // A package, import or module declaration follows a member only after an error.
                None => members.push(self.maker.at_span(span).erroneous([item]).into()),
            }
        }
        // After an error, top-level members more likely result from a class that was closed too early.
        let is_intentional = !self.recovery.has_ever_recovered();
        if let Some(package) = header
            .first()
            .map(|&first_item| self.maker.get_node(first_item))
            .filter(|first_item| is_intentional && first_item.kind() == NodeKind::PackageDecl)
        {
            let message = "a file with methods or fields outside a class cannot have a package";
            let error =
                Diagnostic::error("implicit.class.should.not.have.package.declaration", package.span(), message);
            let member_span = self.find_first_top_level_member(&members);
            self.report_diagnostic(error.with_pos(package.pos()).with_label(member_span, "this is outside any class"));
        }
        header.push(self.make_implicit_class(members, is_intentional));
        header
    }

    /// The span of the name of the first of `members` that is not a class.
    fn find_first_top_level_member(&self, members: &[MemberId]) -> Span {
        let mut nodes = members.iter().map(|&member| self.maker.get_node(member));
        nodes.find(|node| node.kind() != NodeKind::ClassDecl).and_then(|node| node.name_span()).unwrap_or_default()
    }

    /// Builds the implicit class of `members`. An invalid file name is reported only if `is_intentional`.
    fn make_implicit_class(&mut self, members: Vec<MemberId>, is_intentional: bool) -> TopLevelId {
        let file_name = self.source.name().and_then(|path| Path::new(path).file_name()?.to_str());
        let name =
            file_name.map_or(DEFAULT_CLASS_NAME, |file_name| file_name.strip_suffix(".java").unwrap_or(file_name));
        let start = self.maker.get_node(members[0]).span().start;
        if is_intentional && !is_identifier(name) {
            let message = format!("the file name `{name}` is not a valid name for an implicit class");
            self.report_diagnostic(
                Diagnostic::error("bad.file.name", self.find_first_top_level_member(&members), message).with_pos(start),
            );
        }
        let modifiers = self.make_modifiers_node(Modifiers::empty_at(start));
        let name = self.maker.name(name);
        let class = ClassDeclParts {
            members: self.maker.list(members),
            ..ClassDeclParts::new(modifiers, ClassKind::Implicit, name)
        };
        self.maker.at(start).class_decl(class).into()
    }
}

fn is_identifier(name: &str) -> bool {
    let first = Scanner::new(name).iter_compact_tokens().next();
    first.is_some_and(|token| token.kind == TokenKind::Identifier && token.span.range() == (0..name.len()))
        && !name.contains('\\')
}
