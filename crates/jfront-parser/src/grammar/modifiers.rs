//! Modifiers (JLS 8.1.1, 8.3.1, 8.4.3).

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::{ContextualKeyword, TokenKind};
use jfront_tree::{AnnotationId, ErroneousId, ListId, Modifier, ModifierSet, ModifiersId, NodeId};

use super::annotations::AnnotationTarget;
use crate::JavacParser;
use crate::release::Feature;

/// Parsed modifiers. Their node is built later, because a method can have more annotations after its type parameters.
#[derive(Clone, Copy)]
pub(crate) struct Modifiers {
    pub(crate) keywords: ModifierSet,
    pub(crate) annotations: ListId<AnnotationId>,
    /// If there are no modifiers, an empty span at the next token.
    pub(crate) span: Span,
}

impl Modifiers {
    #[inline]
    pub(crate) fn empty_at(offset: u32) -> Self {
        Self { keywords: ModifierSet::EMPTY, annotations: ListId::EMPTY, span: Span::empty(offset) }
    }

    #[inline]
    pub(crate) fn get_start(self) -> u32 {
        self.span.start
    }

    #[inline]
    pub(crate) fn has_keyword(self, modifier: Modifier) -> bool {
        self.keywords.contains(modifier)
    }
}

impl JavacParser<'_> {
    /// JLS 8.1.1, 8.3.1, 8.4.3: `Modifiers = {Annotation | "public" | "static" | "sealed" | ...}`
    #[inline]
    pub(crate) fn parse_modifiers(&mut self) -> Modifiers {
        if self.is_at(TokenKind::Identifier) && self.token.contextual_keyword.is_none() {
            Modifiers::empty_at(self.get_token_start())
        } else {
            self.parse_modifier_list()
        }
    }

    /// JLS 8.1.1, 8.3.1, 8.4.3: `Modifiers`, without the fast path for a plain identifier.
    fn parse_modifier_list(&mut self) -> Modifiers {
        let mut modifiers = Modifiers::empty_at(self.get_token_start());
        let annotations = self.maker.open_list();
        loop {
            if let Some(modifier) = self.peek_modifier() {
                self.consume_modifier(modifier, &mut modifiers.keywords);
            } else if self.is_at(TokenKind::At) && self.peek_kind(1) != TokenKind::Interface {
                let annotation = self.parse_annotation(AnnotationTarget::Declaration);
                self.maker.push_list_item(&annotations, annotation);
            } else {
                return Modifiers { annotations: self.maker.close_list(annotations), ..modifiers };
            }
            modifiers.span.end = self.previous_end;
        }
    }

    /// Consumes the tokens of `modifier` (three for `non-sealed`), and adds it to `keywords`.
    #[inline]
    fn consume_modifier(&mut self, modifier: Modifier, keywords: &mut ModifierSet) {
        // As in javac, a repetition is reported at the last token of the modifier.
        for _ in 1..count_modifier_tokens(modifier) {
            self.consume_token();
        }
        if keywords.contains(modifier) {
            self.report_repeated_modifier();
        }
        *keywords = *keywords | modifier;
        self.consume_token();
    }

    #[cold]
    pub(crate) fn report_repeated_modifier(&mut self) {
        let span = self.token.span;
        let message = format!("{} is repeated", self.quote_source(self.token.span));
        self.report_and_enter_recovery(Diagnostic::error("repeated.modifier", span, message).with_suggestion(span, ""));
    }

    /// The modifier keyword that starts at the current token, if there is one.
    #[inline]
    pub(crate) fn peek_modifier(&mut self) -> Option<Modifier> {
        match to_reserved_modifier(self.get_token_kind()) {
            None if self.token.contextual_keyword.is_some() => self.peek_sealing_modifier(is_class_modifier),
            modifier => modifier,
        }
    }

    /// Whether a local class declaration starts at the current token with `sealed` or `non-sealed`.
    pub(crate) fn is_at_sealed_local_class(&mut self) -> bool {
        self.peek_sealing_modifier(is_local_class_modifier).is_some()
    }

    /// Returns the `sealed` or `non-sealed` at the current token, if it is a keyword in this context.
    ///
    /// By JLS 3.9 these words are keywords only as modifiers of a class or an interface, so the next token must
    /// continue such a declaration: an annotation, a modifier that satisfies `is_allowed`, or the keyword of the
    /// declaration. Observed in javac: that keyword may be `class`, `interface` or `enum` but not `record`, and
    /// `@interface` counts after `non-sealed` but not after `sealed`. Before Java 17, `non-sealed` is reported
    /// as unsupported whatever follows it.
    fn peek_sealing_modifier(&mut self, is_allowed: fn(Modifier) -> bool) -> Option<Modifier> {
        let modifier = self.match_contextual_modifier(0)?;
        let next_distance = count_modifier_tokens(modifier);
        let next_kind = self.peek_kind(next_distance);
        let next_modifier = to_reserved_modifier(next_kind).or_else(|| self.match_contextual_modifier(next_distance));
        let continues_declaration = match next_modifier {
            Some(next_modifier) => is_allowed(next_modifier),
            None if next_kind == TokenKind::At => {
                (modifier, self.peek_kind(next_distance + 1)) != (Modifier::Sealed, TokenKind::Interface)
            }
            None => matches!(next_kind, TokenKind::Class | TokenKind::Interface | TokenKind::Enum),
        };
        if continues_declaration || modifier == Modifier::NonSealed {
            self.require_feature(Feature::SealedClasses);
        }
        continues_declaration.then_some(modifier)
    }

    /// Matches the text `sealed` or `non-sealed` at `distance`, regardless of context. `non-sealed` is three tokens
    /// with no white space between them.
    fn match_contextual_modifier(&mut self, distance: usize) -> Option<Modifier> {
        let first_token = self.peek_token(distance);
        match first_token.contextual_keyword? {
            ContextualKeyword::Sealed => Some(Modifier::Sealed),
            ContextualKeyword::Non => {
                let hyphen = self.peek_token(distance + 1);
                let last_token = self.peek_token(distance + 2);
                let is_contiguous =
                    first_token.span.end == hyphen.span.start && hyphen.span.end == last_token.span.start;
                (is_contiguous
                    && hyphen.kind == TokenKind::Sub
                    && last_token.contextual_keyword == Some(ContextualKeyword::Sealed))
                .then_some(Modifier::NonSealed)
            }
            _ => None,
        }
    }

    /// JLS 8.4.1: `VariableModifiers = {Annotation | "final"}`
    #[inline]
    pub(crate) fn parse_variable_modifiers(&mut self) -> Modifiers {
        let modifiers = self.parse_modifiers();
        self.forbid_modifiers(
            modifiers.keywords.without_modifier(Modifier::Final),
            modifiers.span,
            self.get_token_start(),
        );
        if matches!(self.get_token_kind(), TokenKind::Interface | TokenKind::Enum) {
            // javac reports `interface` and `enum` as modifiers here.
            self.report_error_and_enter_recovery(
                "mod.not.allowed.here",
                self.token.span,
                "a class cannot be declared here",
            );
        }
        modifiers
    }

    /// Reports the first of `keywords` as not allowed, if there is one.
    #[inline]
    pub(crate) fn forbid_modifiers(&mut self, keywords: ModifierSet, span: Span, pos: u32) {
        if !keywords.is_empty() {
            self.report_forbidden_modifier(keywords, span, pos);
        }
    }

    #[cold]
    fn report_forbidden_modifier(&mut self, keywords: ModifierSet, span: Span, pos: u32) {
        let message =
            format!("the modifier `{}` is not allowed here", keywords.iter().next().map_or("", Modifier::text));
        self.report_and_enter_recovery(Diagnostic::error("mod.not.allowed.here", span, message).with_pos(pos));
    }

    #[inline]
    pub(crate) fn make_modifiers_node(&mut self, modifiers: Modifiers) -> ModifiersId {
        self.maker.at_span(modifiers.span).modifiers(modifiers.keywords, modifiers.annotations)
    }

    /// Returns an `Erroneous` node for `modifiers` that no declaration follows.
    #[cold]
    pub(crate) fn make_dangling_modifiers_node(&mut self, modifiers: Modifiers) -> ErroneousId {
        let modifiers_node: NodeId = self.make_modifiers_node(modifiers).into();
        self.finish_node(modifiers.get_start()).erroneous([modifiers_node])
    }
}

/// The modifier that the reserved keyword `kind` denotes.
#[inline]
fn to_reserved_modifier(kind: TokenKind) -> Option<Modifier> {
    Some(match kind {
        TokenKind::Public => Modifier::Public,
        TokenKind::Protected => Modifier::Protected,
        TokenKind::Private => Modifier::Private,
        TokenKind::Abstract => Modifier::Abstract,
        TokenKind::Default => Modifier::Default,
        TokenKind::Static => Modifier::Static,
        TokenKind::Final => Modifier::Final,
        TokenKind::Transient => Modifier::Transient,
        TokenKind::Volatile => Modifier::Volatile,
        TokenKind::Synchronized => Modifier::Synchronized,
        TokenKind::Native => Modifier::Native,
        TokenKind::Strictfp => Modifier::Strictfp,
        _ => return None,
    })
}

fn count_modifier_tokens(modifier: Modifier) -> usize {
    if modifier == Modifier::NonSealed { 3 } else { 1 }
}

/// Whether `modifier` is a `ClassModifier` (JLS 8.1.1).
fn is_class_modifier(modifier: Modifier) -> bool {
    use Modifier::{NonSealed, Private, Protected, Public, Sealed, Static};
    is_local_class_modifier(modifier) || matches!(modifier, Public | Protected | Private | Static | Sealed | NonSealed)
}

/// Whether `modifier` is a `ClassModifier` that JLS 14.3 allows on a local class.
fn is_local_class_modifier(modifier: Modifier) -> bool {
    matches!(modifier, Modifier::Abstract | Modifier::Final | Modifier::Strictfp)
}
