//! The parser's state, and the token and list primitives that the productions use.

use jfront_diagnostics::Diagnostic;
use jfront_reader::{BYTE_ORDER_MARK, MAX_SOURCE_LEN, Source, Span};
use jfront_scanner::{CompactToken, ContextualKeyword, TokenKind};
use jfront_tree::internal::OpenList;
use jfront_tree::{Id, ListId, NodeBuilder, NodeId, TreeMaker};

use crate::cursor::TokenBuffer;
use crate::errors::DiagnosticLog;
use crate::keywords::{ExpansionBudget, FreshNames};
use crate::lookahead::LookaheadMemo;
use crate::recovery::{BraceRepairs, Recovery};
use crate::token_set::TokenSet;
use crate::{KeywordTable, ParseOptions, Parsed, Release};

/// The maximum combined nesting depth of expressions, statements, types and classes.
pub const MAX_NESTING: u32 = 10_000;

/// Below this nesting depth, the caller's stack is assumed to be large enough.
const UNCHECKED_STACK_DEPTH: u32 = 40;
/// A new stack segment is allocated when less than this remains of the current one.
const MIN_FREE_STACK_BYTES: usize = 256 << 10;
const STACK_SEGMENT_BYTES: usize = 4 << 20;

/// Estimated source bytes per node, used to preallocate the arena.
const BYTES_PER_NODE: usize = 10;

/// The state of one parse. [`ParseOptions`] creates and runs it.
pub(crate) struct JavacParser<'a> {
    pub(crate) source: &'a Source,
    pub(crate) text: &'a str,
    options: &'a ParseOptions,
    pub(crate) release: Release,
    pub(crate) keywords: &'a KeywordTable,
    pub(crate) fresh_names: FreshNames,
    pub(crate) expansion_budget: ExpansionBudget,
    /// The current token, which has not been consumed yet.
    pub(crate) token: CompactToken,
    /// The end offset of the last consumed token.
    pub(crate) previous_end: u32,
    pub(crate) token_buffer: TokenBuffer<'a>,
    pub(crate) memo: LookaheadMemo,
    pub(crate) maker: TreeMaker,
    pub(crate) log: DiagnosticLog,
    pub(crate) recovery: Recovery,
    /// Whether the file has a package, and so cannot have an implicit class.
    pub(crate) has_package: bool,
    /// Whether a plugin has consumed text that is not Java.
    pub(crate) has_foreign_text: bool,
    /// Whether a method's first parameter is being parsed. javac accepts `this` as a name anywhere inside it.
    pub(crate) allows_this_as_name: bool,
    /// The start offset of the latest statement whose first token could have started a local variable declaration.
    pub(crate) possible_declaration_start: Option<u32>,
    nesting_depth: u32,
}

impl<'a> JavacParser<'a> {
    pub(crate) fn new(source: &'a Source, options: &'a ParseOptions, repairs: &'a BraceRepairs) -> Self {
        let text = source.text();
        let node_capacity = if text.len() > MAX_SOURCE_LEN { 0 } else { text.len() / BYTES_PER_NODE };
        Self {
            source,
            text,
            options,
            release: options.release,
            keywords: &options.keywords,
            fresh_names: FreshNames::default(),
            expansion_budget: ExpansionBudget::default(),
            token: CompactToken::new(TokenKind::Eof, Span::empty(0)),
            previous_end: 0,
            token_buffer: TokenBuffer::new(text, repairs),
            memo: LookaheadMemo::default(),
            maker: TreeMaker::with_capacity(source.clone(), node_capacity),
            log: DiagnosticLog::default(),
            recovery: Recovery::default(),
            has_package: false,
            has_foreign_text: false,
            allows_this_as_name: false,
            possible_declaration_start: None,
            nesting_depth: 0,
        }
    }

    /// Parses the whole text as one `rule`.
    pub(crate) fn parse_to_end(mut self, rule: fn(&mut JavacParser<'_>) -> NodeId) -> Parsed {
        if self.text.starts_with(BYTE_ORDER_MARK) {
            let mark_span = Span::new(0, BYTE_ORDER_MARK.len() as u32);
            let warning = Diagnostic::warning("jfront.byte.order.mark", mark_span, "javac rejects a byte order mark");
            self.log.add_diagnostic(warning.with_help("save the file as UTF-8 without the mark"));
        }
        self.consume_token();
        let root = rule(&mut self);
        self.expect_token(TokenKind::Eof);
        self.report_lexical_errors();
        Parsed {
            tree: match self.expansion_budget.has_repetitions {
                true => self.maker.finish(root),
                false => self.maker.finish_without_repetitions(root),
            },
            diagnostics: self.log.into_diagnostics(),
            has_foreign_text: self.has_foreign_text,
            options: self.options.clone(),
            rule,
        }
    }

    /// The start offset of the current token.
    #[inline]
    pub(crate) fn get_token_start(&self) -> u32 {
        self.token.span.start
    }

    /// The kind of the current token.
    #[inline]
    pub(crate) fn get_token_kind(&self) -> TokenKind {
        self.token.kind
    }

    /// Whether the current token is of `kind`.
    #[inline]
    pub(crate) fn is_at(&self, kind: TokenKind) -> bool {
        self.token.kind == kind
    }

    #[inline]
    pub(crate) fn is_at_any(&self, kinds: TokenSet) -> bool {
        kinds.contains(self.token.kind)
    }

    /// Whether the current token is the contextual keyword `word`.
    #[inline]
    pub(crate) fn is_at_contextual_keyword(&self, word: ContextualKeyword) -> bool {
        self.token.contextual_keyword == Some(word)
    }

    /// Consumes the current token if it is of `kind`, and returns whether it did.
    #[inline]
    pub(crate) fn accept_token(&mut self, kind: TokenKind) -> bool {
        let is_match = self.is_at(kind);
        if is_match {
            self.consume_token();
        }
        is_match
    }

    /// Consumes the current token if it is the contextual keyword `word`, and returns whether it did.
    pub(crate) fn accept_word(&mut self, word: ContextualKeyword) -> bool {
        self.is_at_contextual_keyword(word) && self.accept_token(TokenKind::Identifier)
    }

    /// Consumes a token of `kind` and returns its span. If the token is missing, reports an error and returns an empty
    /// span.
    #[inline]
    pub(crate) fn expect_token(&mut self, kind: TokenKind) -> Span {
        if self.is_at(kind) { self.consume_token() } else { self.report_missing_token(kind, None) }
    }

    /// Consumes the bracket of `kind` that matches the one at `opening`, or reports that it is missing.
    #[inline]
    pub(crate) fn expect_closing_bracket(&mut self, kind: TokenKind, opening: Span) {
        if !self.accept_token(kind) {
            self.report_missing_token(kind, Some(opening));
        }
    }

    /// Returns the span from `start` to the end of the last consumed token. If that token ends before `start`,
    /// `previous_end` advances to `start`, so that an empty node lies inside its parent.
    #[inline]
    pub(crate) fn finish_span(&mut self, start: u32) -> Span {
        self.previous_end = self.previous_end.max(start);
        Span::new(start, self.previous_end)
    }

    /// Returns a builder for a node that spans from `start` to the end of the last consumed token.
    #[inline]
    pub(crate) fn finish_node(&mut self, start: u32) -> NodeBuilder<'_> {
        let span = self.finish_span(start);
        self.maker.at_span(span)
    }

    /// `Item {separator Item}`
    #[inline]
    pub(crate) fn parse_separated_list<K>(
        &mut self,
        separator: TokenKind,
        mut parse_item: impl FnMut(&mut Self) -> Id<K>,
    ) -> ListId<Id<K>> {
        let items = self.maker.open_list();
        loop {
            let item = parse_item(self);
            self.maker.push_list_item(&items, item);
            if !self.accept_token(separator) {
                return self.maker.close_list(items);
            }
        }
    }

    /// `[keyword Item {"," Item}]`
    #[inline]
    pub(crate) fn parse_list_after<K>(
        &mut self,
        keyword: TokenKind,
        parse_item: impl FnMut(&mut Self) -> Id<K>,
    ) -> ListId<Id<K>> {
        if self.accept_token(keyword) { self.parse_separated_list(TokenKind::Comma, parse_item) } else { ListId::EMPTY }
    }

    /// Returns the list of the items that `rule` pushes.
    #[inline]
    pub(crate) fn collect_list<I>(&mut self, rule: impl FnOnce(&mut Self, &OpenList<I>)) -> ListId<I> {
        let list = self.maker.open_list();
        rule(self, &list);
        self.maker.close_list(list)
    }

    /// Runs `rule` one nesting level deeper. Every cycle in the grammar passes through this function, which enforces
    /// [`MAX_NESTING`] and grows the stack.
    #[inline(always)]
    pub(crate) fn parse_nested<R>(&mut self, rule: impl FnOnce(&mut Self) -> R) -> R {
        self.nesting_depth += 1;
        let result =
            if self.nesting_depth < UNCHECKED_STACK_DEPTH { rule(self) } else { self.parse_deeply_nested(rule) };
        self.nesting_depth -= 1;
        result
    }

    #[cold]
    #[inline(never)]
    fn parse_deeply_nested<R>(&mut self, rule: impl FnOnce(&mut Self) -> R) -> R {
        if self.nesting_depth > MAX_NESTING && !self.is_at(TokenKind::Eof) {
            let message = format!("the code is nested deeper than the limit of {MAX_NESTING} levels");
            self.abort_parse(Diagnostic::error("jfront.limit.nesting", self.token.span, message));
        }
        stacker::maybe_grow(MIN_FREE_STACK_BYTES, STACK_SEGMENT_BYTES, || rule(self))
    }
}
