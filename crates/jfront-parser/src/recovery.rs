//! Error recovery: resynchronizing the parser after a syntax error.
//!
//! While the parser is recovering it reports nothing, and each active production returns without consuming unexpected
//! tokens. The innermost list of statements or members then skips to its next item, which indentation identifies more
//! reliably than tokens do. The contents of skipped braces are still parsed into the tree, with diagnostics suppressed.

mod braces;
mod indentation;
mod outline;
mod repair;

use jfront_scanner::TokenKind;
use jfront_tree::internal::OpenList;
use jfront_tree::{ErroneousId, Id, ListId, MemberId, NodeId};

pub(crate) use self::braces::BraceRepairs;
use crate::JavacParser;
use crate::grammar::EnclosingClass;
use crate::token_set::{BODY_ENDS, NAMES, TokenSet};

/// The tokens that continue a statement or a declaration header, regardless of their indentation.
const CONTINUATIONS: TokenSet = TokenSet::new(&[
    TokenKind::Else,
    TokenKind::Catch,
    TokenKind::Finally,
    TokenKind::LBrace,
    TokenKind::RParen,
    TokenKind::Dot,
    TokenKind::Comma,
    TokenKind::Throws,
    TokenKind::Extends,
    TokenKind::Implements,
]);

#[derive(Default)]
pub(crate) struct Recovery {
    state: State,
    /// Whether diagnostics are suppressed even in [`State::Normal`].
    is_suppression_forced: bool,
    /// The start offset of the token at which the last recovery ended.
    resume_offset: Option<u32>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Normal,
    /// An error has been reported, and the rest of the current item will be skipped.
    Recovering,
    /// Parsing tokens that may be either the next item or the rest of an erroneous item with this indentation.
    Resynchronizing(u32),
}

impl Recovery {
    pub(crate) fn is_suppressing_diagnostics(&self) -> bool {
        self.is_recovering() || self.is_suppression_forced
    }

    pub(crate) fn is_recovering(&self) -> bool {
        self.state != State::Normal
    }

    /// Switches to [`State::Normal`] for a plugin, so that its reads fail only on their own errors. Diagnostics stay
    /// suppressed if they were. Returns the previous state, for [`Self::leave_extension_use`].
    pub(crate) fn enter_extension_use(&mut self) -> Self {
        let inner_state =
            Self { state: State::Normal, is_suppression_forced: self.is_suppressing_diagnostics(), ..*self };
        std::mem::replace(self, inner_state)
    }

    pub(crate) fn leave_extension_use(&mut self, outer_state: Self) {
        *self = Self { resume_offset: self.resume_offset, ..outer_state };
    }

    pub(crate) fn enter_recovery(&mut self) {
        if self.state == State::Normal {
            self.state = State::Recovering;
        }
    }

    pub(crate) fn suppress_remaining_diagnostics(&mut self) {
        self.is_suppression_forced = true;
    }

    pub(crate) fn has_resumed_at(&self, token_start: u32) -> bool {
        self.resume_offset == Some(token_start)
    }

    pub(crate) fn has_ever_recovered(&self) -> bool {
        self.resume_offset.is_some()
    }
}

impl JavacParser<'_> {
    /// Parses one item of a body into `list` with `rule`, and recovers from any error in it. Consumes at least one
    /// token.
    #[inline(always)]
    pub(crate) fn parse_item<K>(&mut self, list: &OpenList<Id<K>>, rule: impl FnOnce(&mut Self, &OpenList<Id<K>>))
    where
        Id<K>: From<ErroneousId>,
    {
        let start = self.get_token_start();
        rule(self, list);
        self.recover_item(start, list);
    }

    /// If the parser is recovering, skips the rest of the item that began at `start` and pushes it onto `list` as an
    /// `Erroneous` node. Returns whether the parser was recovering.
    #[inline(always)]
    pub(crate) fn recover_item<K>(&mut self, start: u32, list: &OpenList<Id<K>>) -> bool
    where
        Id<K>: From<ErroneousId>,
    {
        let is_recovering = self.recovery.is_recovering();
        if is_recovering && let Some(skipped) = self.skip_rest_of_item(start) {
            self.maker.push_list_item(list, skipped);
        }
        is_recovering
    }

    /// `"{" rule "}"`. Returns the list of the items that `rule` pushes.
    #[inline(always)]
    pub(crate) fn parse_braced_list<I>(&mut self, rule: impl FnOnce(&mut Self, &OpenList<I>)) -> ListId<I> {
        self.collect_list(|parser, list| parser.parse_in_braces(|parser| rule(parser, list)))
    }

    /// `"{" rule "}"`. `rule` starts in [`State::Normal`], whatever the state outside the braces.
    #[inline(always)]
    pub(crate) fn parse_in_braces(&mut self, rule: impl FnOnce(&mut Self)) {
        if !self.is_at(TokenKind::LBrace) {
            self.report_missing_token(TokenKind::LBrace, None);
            return;
        }
        let opening = self.consume_token();
        let outer_state = std::mem::take(&mut self.recovery.state);
        self.parse_nested(rule);
        self.recovery.state = outer_state;
        self.expect_closing_bracket(TokenKind::RBrace, opening);
    }

    /// Runs `rule` without reporting its diagnostics.
    pub(crate) fn with_diagnostics_suppressed<R>(&mut self, rule: impl FnOnce(&mut Self) -> R) -> R {
        let was_forced = std::mem::replace(&mut self.recovery.is_suppression_forced, true);
        let result = rule(self);
        self.recovery.is_suppression_forced = was_forced;
        result
    }

    /// Skips to the next item boundary after `item_start`. Returns the node of the skipped tokens, if there are any.
    #[cold]
    #[inline(never)]
    fn skip_rest_of_item(&mut self, item_start: u32) -> Option<ErroneousId> {
        let indentation = match self.recovery.state {
            State::Resynchronizing(indentation) => Some(indentation),
            _ => indentation::measure_indentation(self.text, item_start),
        };
        let start = self.get_token_start();
        let mut recovered_nodes = Vec::new();
        self.recovery.state = loop {
            match self
                .detect_item_boundary(indentation)
                .filter(|_| self.get_token_start() > item_start || self.is_at(TokenKind::Eof))
            {
                Some(state) => break state,
                None if self.is_at(TokenKind::LBrace) => self.parse_skipped_braces(&mut recovered_nodes),
                // A brace inserted by a repair has an empty span, so consuming it does not advance the offset.
                None if self.consume_token().is_empty() => break State::Normal,
                None => {}
            }
        };
        self.recovery.resume_offset = Some(self.get_token_start());
        (self.get_token_start() > start).then(|| self.finish_node(start).erroneous(recovered_nodes))
    }

    /// Returns the state in which to resume, if an item can start at the current token. `indentation` is that of the
    /// erroneous item.
    fn detect_item_boundary(&mut self, indentation: Option<u32>) -> Option<State> {
        let starts_class = self.is_at_class_declaration() && self.peek_kind(1) == TokenKind::Identifier;
        let follows_terminator = self.text[..self.previous_end as usize].ends_with([';', '}']);
        match (indentation, self.measure_token_indentation()) {
            _ if self.is_at_any(BODY_ENDS) => Some(State::Normal),
            _ if self.is_at_any(CONTINUATIONS) => None,
            (Some(item_indentation), Some(token_indentation)) if token_indentation <= item_indentation => {
                Some(State::Normal)
            }
            (Some(item_indentation), _) => {
                (follows_terminator || starts_class).then_some(State::Resynchronizing(item_indentation))
            }
            (None, token_indentation) => {
                (follows_terminator || starts_class || token_indentation.is_some()).then_some(State::Normal)
            }
        }
    }

    /// The indentation of the current token, if it is the first on its line.
    pub(crate) fn measure_token_indentation(&self) -> Option<u32> {
        indentation::measure_indentation(self.text, self.get_token_start())
    }

    /// Skips past the `}` of an array initializer that has an error, and returns the node of the skipped tokens.
    #[cold]
    pub(crate) fn skip_to_closing_brace(&mut self) -> ErroneousId {
        let start = self.get_token_start();
        let mut recovered_nodes = Vec::new();
        while !self.is_at_any(BODY_ENDS) {
            if self.is_at(TokenKind::LBrace) {
                self.parse_skipped_braces(&mut recovered_nodes);
            } else {
                self.consume_token();
            }
        }
        let skipped = self.finish_node(start).erroneous(recovered_nodes);
        self.accept_token(TokenKind::RBrace);
        skipped
    }

    /// If the current token is not `{`, reports an error and skips what appears to be the rest of the class header, so
    /// that the members stay in their class.
    #[inline]
    pub(crate) fn skip_to_class_body(&mut self, members: &OpenList<MemberId>) {
        const MAX_SKIPPED_TOKENS: usize = 200;
        if self.is_at(TokenKind::LBrace) {
            return;
        }
        self.report_missing_token(TokenKind::LBrace, None);
        let stop_tokens = BODY_ENDS.with_kinds(&[TokenKind::LBrace, TokenKind::Semi, TokenKind::LParen, TokenKind::Eq]);
        if let Some(brace_distance) = (0..MAX_SKIPPED_TOKENS)
            .find(|&distance| stop_tokens.contains(self.peek_kind(distance)))
            .filter(|&brace_distance| self.peek_kind(brace_distance) == TokenKind::LBrace)
        {
            let start = self.get_token_start();
            (0..brace_distance).for_each(|_| _ = self.consume_token());
            let skipped = self.finish_node(start).erroneous(ListId::EMPTY);
            self.maker.push_list_item(members, skipped);
        }
    }

    /// Parses a brace-delimited body of unknown kind into `recovered_nodes`, with diagnostics suppressed.
    fn parse_skipped_braces(&mut self, recovered_nodes: &mut Vec<NodeId>) {
        let items = self.with_diagnostics_suppressed(|parser| {
            parser.parse_braced_list(|parser, items| {
                while !parser.is_at_any(BODY_ENDS) {
                    parser.parse_item(items, Self::parse_member_or_statement);
                }
            })
        });
        recovered_nodes.extend(self.maker.iter_list_items(items));
    }

    fn parse_member_or_statement(&mut self, items: &OpenList<NodeId>) {
        let nodes: Vec<NodeId> = if self.is_at_probable_member() {
            let members = self.collect_list(|parser, members| parser.parse_member(EnclosingClass::UNKNOWN, members));
            self.maker.iter_list_items(members).map(NodeId::from).collect()
        } else {
            let is_case = self.is_at(TokenKind::Case) || self.is_at(TokenKind::Default);
            let statements =
                self.collect_list(if is_case { Self::parse_orphaned_cases } else { Self::parse_block_statement });
            self.maker.iter_list_items(statements).map(NodeId::from).collect()
        };
        nodes.into_iter().for_each(|node| self.maker.push_list_item(items, node));
    }

    /// Whether the next tokens are more likely to start a class member than a statement.
    fn is_at_probable_member(&mut self) -> bool {
        match (self.token.kind, self.peek_kind(1)) {
            (TokenKind::Synchronized, TokenKind::LParen)
            | (TokenKind::Default, TokenKind::Colon | TokenKind::Arrow) => false,
            (TokenKind::At | TokenKind::Lt, _) => true,
            (first_kind, TokenKind::LParen) if NAMES.contains(first_kind) => {
                self.skip_parentheses(1).is_some_and(|end_distance| {
                    matches!(self.peek_kind(end_distance), TokenKind::LBrace | TokenKind::Throws)
                })
            }
            _ => self.peek_modifier().is_some() || self.peek_after_member_name() == Some(TokenKind::LParen),
        }
    }
}
