//! [`UseSite`], the interface through which a plugin parses a use of its keyword and builds the expansion.

use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::{CompactToken, TokenKind, normalize_identifier};
use jfront_tree::internal::Checkpoint;
use jfront_tree::{BlockId, ExprId, ModifiersId, NameId, NodeBuilder, NodeId, NodeKind, StmtId, TreeMaker};

use super::fresh_names::NameReservation;
use super::{Keyword, Trigger};
use crate::grammar::{Modifiers, Name};
use crate::{JavacParser, Release};

/// The code of the errors that plugins report.
const EXTENSION_ERROR_CODE: &str = "jfront.extension";

/// The maximum number of consecutive reads that a plugin may make without consuming any text.
const MAX_READS_WITHOUT_PROGRESS: u32 = 10_000;

/// Proof that an error has been reported. A plugin propagates it with `?`.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Reported(());

/// The unwind payload that stops a plugin that exceeds [`MAX_READS_WITHOUT_PROGRESS`].
struct NoProgress;

/// The part of a use that is parsed before the plugin runs: its modifiers, keyword and trigger.
#[derive(Clone, Copy)]
pub(super) struct UsePrefix<'a> {
    pub(super) keyword: &'a Keyword,
    pub(super) keyword_span: Span,
    pub(super) trigger: Trigger,
    pub(super) argument: Option<ExprId>,
    pub(super) modifiers: Modifiers,
}

/// One use of a keyword, passed to [`Plugin::expand`](super::Plugin::expand).
///
/// The methods that parse Java report any error themselves and return [`Reported`]. For text that is not Java, inspect
/// [`rest`](Self::rest) and consume it with [`skip_to`](Self::skip_to). A plugin that keeps reading without consuming
/// any text is stopped with an error.
pub struct UseSite<'p, 'a> {
    parser: &'p mut JavacParser<'a>,
    prefix: UsePrefix<'a>,
    labels: &'p mut Vec<Name>,
    /// The start offset of the use: that of its keyword, or of the labels or modifiers that the plugin has taken.
    start: u32,
    /// The nodes that were parsed from the source for the plugin.
    fragments: Vec<NodeId>,
    /// The arena ranges of the nodes that the plugin built. The nodes of `fragments` lie between these ranges.
    synthetic_ranges: Vec<Range<Checkpoint>>,
    name_reservations: Vec<NameReservation>,
    furthest_offset: u32,
    reads_without_progress: u32,
}

/// Reading tokens.
impl<'a> UseSite<'_, 'a> {
    /// The span of the keyword.
    pub fn keyword_span(&self) -> Span {
        self.prefix.keyword_span
    }

    /// The trigger that the use starts with.
    pub fn trigger(&self) -> Trigger {
        self.prefix.trigger
    }

    /// The Java release whose syntax is accepted.
    pub fn release(&self) -> Release {
        self.parser.release
    }

    /// The whole text, which spans and offsets refer to.
    pub fn text(&self) -> &'a str {
        self.parser.text
    }

    /// The next Java token, without consuming it.
    pub fn token(&mut self) -> CompactToken {
        self.peek(0)
    }

    /// The Java token that is `distance` tokens after the next one.
    pub fn peek(&mut self, distance: usize) -> CompactToken {
        self.begin_read().peek_token(distance)
    }

    /// Whether the next token is of `kind`.
    pub fn at(&mut self, kind: TokenKind) -> bool {
        self.token().kind == kind
    }

    /// Consumes the next token if it is of `kind`, and returns whether it did.
    pub fn accept(&mut self, kind: TokenKind) -> bool {
        self.begin_read().accept_token(kind)
    }

    /// Consumes the next token if it is the identifier `word`, and returns whether it did.
    pub fn accept_word(&mut self, word: &str) -> bool {
        normalize_identifier(&self.text()[self.token().span]) == word && self.accept(TokenKind::Identifier)
    }

    /// Consumes a token of `kind` and returns its span. Any other token is an error.
    pub fn expect(&mut self, kind: TokenKind) -> Result<Span, Reported> {
        let span = self.begin_read().expect_token(kind);
        self.check_result(span)
    }

    /// Consumes the next token, of any kind. The end of the file is an error.
    pub fn advance(&mut self) -> Result<CompactToken, Reported> {
        let token = self.token();
        if matches!(token.kind, TokenKind::Eof | TokenKind::Error) {
            self.parser
                .report_unexpected_token(EXTENSION_ERROR_CODE, &format!("the rest of `{}`", self.prefix.keyword.word));
        }
        self.parser.consume_token();
        self.check_result(token)
    }

    /// The byte offset of the end of the consumed text.
    pub fn offset(&self) -> u32 {
        self.parser.previous_end
    }

    /// The text from [`offset`](Self::offset) on, which need not be Java.
    pub fn rest(&mut self) -> &'a str {
        &self.text()[self.begin_read().previous_end as usize..]
    }

    /// Consumes the text up to `offset` without scanning it as Java.
    ///
    /// # Panics
    /// If `offset` is before the [current one](Self::offset), or is not on a character boundary.
    pub fn skip_to(&mut self, offset: u32) {
        let current_offset = self.begin_read().previous_end;
        assert!(offset >= current_offset, "`skip_to` offset {offset} is before the current offset {current_offset}");
        self.parser.report_lexical_errors_before(current_offset);
        self.parser.has_foreign_text = true;
        self.maker().add_non_java_span(Span::new(current_offset, offset));
        self.parser.restart_scanner(current_offset, offset);
    }

    /// Counts one read and returns the parser. Unwinds with [`NoProgress`] after [`MAX_READS_WITHOUT_PROGRESS`] reads
    /// at the same offset.
    fn begin_read(&mut self) -> &mut JavacParser<'a> {
        if self.parser.previous_end > self.furthest_offset {
            self.furthest_offset = self.parser.previous_end;
            self.reads_without_progress = 0;
        } else {
            self.reads_without_progress += 1;
        }
        if self.reads_without_progress > MAX_READS_WITHOUT_PROGRESS {
            panic::resume_unwind(Box::new(NoProgress));
        }
        self.parser
    }

    /// Returns `result`, or [`Reported`] if the parser has entered recovery.
    fn check_result<R>(&self, result: R) -> Result<R, Reported> {
        if self.parser.recovery.is_recovering() { Err(Reported(())) } else { Ok(result) }
    }
}

/// Parsing Java. A parsed fragment keeps its source spans wherever the expansion inserts it.
impl<'a> UseSite<'_, 'a> {
    /// The expression in the parentheses of the trigger. It is an error for the trigger to have none.
    pub fn argument(&mut self) -> Result<ExprId, Reported> {
        self.prefix.argument.ok_or_else(|| self.error(self.prefix.keyword_span, "expected `(` after this keyword"))
    }

    /// Parses an expression.
    pub fn expression(&mut self) -> Result<ExprId, Reported> {
        self.parse_fragment(JavacParser::parse_expression)
    }

    /// Parses a statement that is not a declaration.
    pub fn statement(&mut self) -> Result<StmtId, Reported> {
        self.parse_fragment(JavacParser::parse_statement)
    }

    /// Parses a statement, or the declaration of one local variable or class.
    pub fn block_statement(&mut self) -> Result<StmtId, Reported> {
        let statement = self.parse_fragment(JavacParser::parse_standalone_statement)?;
        let node = self.parser.maker.get_node(statement);
        if node.is_synthetic() && !self.parser.maker.is_sole_root_of_last_use(statement) {
            return Err(self.error(node.span(), "only one variable at a time can be declared here"));
        }
        Ok(self.parser.cast_expansion_root(statement))
    }

    /// Parses a block.
    pub fn block(&mut self) -> Result<BlockId, Reported> {
        self.parse_fragment(JavacParser::parse_block)
    }

    /// Parses a type.
    pub fn ty(&mut self) -> Result<ExprId, Reported> {
        self.parse_fragment(JavacParser::parse_type)
    }

    /// Parses an identifier. [`TreeMaker::name_text`] gives its text.
    pub fn identifier(&mut self) -> Result<NameId, Reported> {
        let name = self.begin_read().parse_identifier();
        self.check_result(name.id)
    }

    /// Parses `rule`, and records the result as a source fragment of the use.
    fn parse_fragment<R: Into<NodeId> + Copy>(&mut self, rule: fn(&mut JavacParser<'a>) -> R) -> Result<R, Reported> {
        self.close_synthetic_range();
        let fragment = rule(self.begin_read());
        self.fragments.push(fragment.into());
        self.synthetic_ranges.push(self.parser.maker.get_checkpoint()..self.parser.maker.get_checkpoint());
        self.check_result(fragment)
    }

    fn close_synthetic_range(&mut self) {
        if let Some(range) = self.synthetic_ranges.last_mut() {
            range.end = self.parser.maker.get_checkpoint();
        }
    }
}

/// Building the expansion, and reporting errors.
impl UseSite<'_, '_> {
    /// Returns a builder for a synthetic node at the keyword: `site.make().while_loop(condition, body)`. To insert a
    /// node a second time, use [`Id::shared`](jfront_tree::Id::shared).
    pub fn make(&mut self) -> NodeBuilder<'_> {
        self.parser.maker.at(self.prefix.keyword_span.start)
    }

    /// The tree maker.
    pub fn maker(&mut self) -> &mut TreeMaker {
        &mut self.parser.maker
    }

    /// Generates a name for a local variable or a label: `$stem`, with a numeric suffix if that name occurs in the file
    /// or could clash with another expansion's. `stem` must consist of identifier characters.
    pub fn fresh_name(&mut self, stem: &str) -> NameId {
        let (name, reservation) =
            self.parser.fresh_names.reserve_name(self.parser.text, self.prefix.keyword_span.start, stem);
        self.name_reservations.push(reservation);
        self.parser.maker.name(&name)
    }

    /// Wraps `statement` in the labels that precede the use. Labels that the plugin does not take apply to the whole
    /// expansion.
    pub fn labeled(&mut self, statement: impl Into<StmtId>) -> StmtId {
        self.take_labels().into_iter().rfold(statement.into(), |body, label| self.make().labeled_statement(label, body))
    }

    /// Takes the labels that precede the use, so that the plugin can attach them inside its expansion.
    pub fn take_labels(&mut self) -> Vec<NameId> {
        self.start = self.labels.first().map_or(self.start, |first_label| first_label.span.start);
        self.labels.drain(..).map(|label| label.id).collect()
    }

    /// Counts `steps` of work towards the file's expansion limit. Only a plugin whose work can grow faster than the
    /// text that it consumes needs to call this; repeated nodes are counted automatically.
    pub fn consume_expansion_budget(&mut self, steps: usize) -> Result<(), Reported> {
        match self.parser.expansion_budget.consume_steps(steps, self.parser.text.len()) {
            Ok(()) => Ok(()),
            Err(budget_error) => {
                let message = budget_error.to_string();
                let error = Diagnostic::error("jfront.limit.expansion", self.prefix.keyword_span, message);
                if !self.parser.is_at(TokenKind::Eof) || self.parser.log.error_count() == 0 {
                    self.parser.abort_parse(
                        error.with_help("a use that repeats a fragment doubles in size at each level of nesting"),
                    );
                }
                Err(Reported(()))
            }
        }
    }

    /// Takes the modifiers that precede a member keyword. If the plugin does not call this, any modifier is an error.
    pub fn modifiers(&mut self) -> ModifiersId {
        self.start = self.start.min(self.prefix.modifiers.get_start());
        self.parser.make_modifiers_node(self.prefix.modifiers)
    }

    /// Reports an error about the text in `span`.
    pub fn error(&mut self, span: Span, message: impl Into<String>) -> Reported {
        self.report(Diagnostic::error(EXTENSION_ERROR_CODE, span, message));
        Reported(())
    }

    /// Reports an error or a warning, with a label that names the extension.
    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.parser.report_lexical_errors_before(self.offset());
        if !self.parser.recovery.is_suppressing_diagnostics() {
            self.parser.log.add_diagnostic(self.prefix.add_use_label(diagnostic));
        }
    }

    /// Calls [`report`](Self::report) for an `error` that ends the use.
    pub fn fail(&mut self, error: Diagnostic) -> Reported {
        self.report(error);
        Reported(())
    }

    /// Calls the plugin and validates its expansion. Returns the root nodes.
    fn run_plugin(&mut self) -> Result<Vec<NodeId>, Reported> {
        let keyword = self.prefix.keyword;
        let guard_list = self.parser.maker.open_list::<NodeId>();
        let plugin_result = panic::catch_unwind(AssertUnwindSafe(|| (keyword.expand)(self)));
        // Closing `guard_list` discards the items of any list that the plugin left open.
        self.parser.maker.close_list(guard_list);
        let roots = match plugin_result {
            Ok(roots) => roots?,
            Err(payload) if payload.is::<NoProgress>() => {
                let message = "the extension was stopped because it made no progress here";
                return Err(self.error(Span::empty(self.offset()), message));
            }
            Err(payload) => panic::resume_unwind(payload),
        };
        if self.start > self.prefix.modifiers.get_start() {
            return Err(self.error(self.prefix.modifiers.span, format!("`{}` takes no modifiers", keyword.word)));
        }
        let repeated_size = self.parser.expansion_budget.measure_repetitions(&roots, &self.parser.maker);
        self.consume_expansion_budget(repeated_size)?;
        self.check_result(roots)
    }

    /// Records the use in the tree. Returns `roots`, or one `Erroneous` node if the plugin failed.
    fn finish_use(mut self, roots: Result<Vec<NodeId>, Reported>) -> Vec<NodeId> {
        let roots = roots.unwrap_or_else(|Reported(())| {
            self.parser.recovery.enter_recovery();
            let fragments = self.fragments.clone();
            vec![self.make().erroneous(fragments).into()]
        });
        // Only a block guarantees that its declarations go out of scope at the end of the use.
        if matches!(roots[..], [root] if self.parser.maker.get_node(root).kind() == NodeKind::Block) {
            self.parser.fresh_names.release_names(std::mem::take(&mut self.name_reservations));
        }
        self.close_synthetic_range();
        let keyword = (self.prefix.keyword.word(), self.prefix.keyword_span);
        let span = self.parser.finish_span(self.start);
        self.parser.maker.add_extension_use(keyword, span, roots.clone(), self.fragments, &self.synthetic_ranges);
        roots
    }
}

impl UsePrefix<'_> {
    /// Adds a label that names the extension to `diagnostic`.
    fn add_use_label(self, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.with_label(self.keyword_span, format!("in this use of the extension `{}`", self.keyword.word))
    }
}

impl<'a> JavacParser<'a> {
    /// Runs the plugin on the rest of the use that starts with `prefix`. Returns the expansion, or one `Erroneous`
    /// node.
    pub(super) fn expand_use(&mut self, prefix: UsePrefix<'a>, labels: &mut Vec<Name>) -> Vec<NodeId> {
        let fragments = prefix.argument.into_iter().map(NodeId::from).collect();
        let checkpoint = self.maker.get_checkpoint();
        self.parse_nested(|parser| {
            let start = prefix.keyword_span.start;
            let furthest_offset = parser.previous_end;
            let synthetic_ranges = Vec::from([checkpoint..checkpoint]);
            let mut site = UseSite {
                parser,
                prefix,
                labels,
                start,
                fragments,
                synthetic_ranges,
                name_reservations: Vec::new(),
                furthest_offset,
                reads_without_progress: 0,
            };
            let outer_state = site.parser.recovery.enter_extension_use();
            let previous_error_count = site.parser.log.error_count();
            let roots = site.run_plugin();
            if site.parser.recovery.is_recovering() && site.parser.log.error_count() > previous_error_count {
                site.parser.log.amend_last_diagnostic(|error| prefix.add_use_label(error));
            }
            site.parser.recovery.leave_extension_use(outer_state);
            site.finish_use(roots)
        })
    }
}
