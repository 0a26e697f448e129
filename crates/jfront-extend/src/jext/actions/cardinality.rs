//! Infers how many nodes each rule, alternative and placeholder can produce.

use super::resolver::{Definition, NameResolver};
use super::{Action, Placeholder};
use crate::jext::error::{GrammarError, make_error};
use crate::jext::grammar::TerminalKind;
use crate::jext::java_nonterminal::JavaNonterminal;
use crate::jext::syntax::{Alternative, Atom, AtomKind, Item, TokenType};
use crate::template::RootKind;

/// Represents every count above one. Saturating here makes the fixed-point iteration terminate.
const MANY: usize = 2;

/// The bounds on the number of nodes in a value. Each is 0, 1 or [`MANY`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cardinality {
    pub(super) min: usize,
    pub(super) max: usize,
    pub(super) has_only_identifiers: bool,
}

impl Cardinality {
    const EMPTY: Self = Self { min: 0, max: 0, has_only_identifiers: true };
    const ONE_NODE: Self = Self { min: 1, max: 1, has_only_identifiers: false };
    const ONE_IDENTIFIER: Self = Self { has_only_identifiers: true, ..Self::ONE_NODE };
    const UNBOUNDED: Self = Self { min: 0, max: MANY, has_only_identifiers: false };

    /// The cardinality of `self` followed by `next`.
    fn concatenate_with(self, next: Self) -> Self {
        let (min, max) = ((self.min + next.min).min(MANY), (self.max + next.max).min(MANY));
        Self { min, max, has_only_identifiers: self.has_only_identifiers && next.has_only_identifiers }
    }

    /// The cardinality of a choice between `self` and `other`: their least upper bound.
    fn join_with(self, other: Self) -> Self {
        let (min, max) = (self.min.min(other.min), self.max.max(other.max));
        Self { min, max, has_only_identifiers: self.has_only_identifiers && other.has_only_identifiers }
    }

    pub(super) fn is_exactly_one(self) -> bool {
        (self.min, self.max) == (1, 1)
    }
}

/// Throughout the analysis, `None` means that no finite derivation has been found.
pub(super) struct CardinalityAnalysis<'f> {
    resolver: NameResolver<'f>,
    /// Parallel to `File::rules`.
    rule_cardinalities: Vec<Option<Cardinality>>,
}

impl<'f> CardinalityAnalysis<'f> {
    /// Computes the cardinality of every rule by fixed-point iteration. `actions` has one element for each alternative.
    ///
    /// It is an error if a rule has no finite derivation.
    pub(super) fn new(resolver: NameResolver<'f>, actions: &[Action]) -> Result<Self, GrammarError> {
        let file = resolver.file;
        let mut analysis = Self { resolver, rule_cardinalities: vec![None; file.rules.len()] };
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for ((rule_index, _, alternative), action) in file.iter_alternatives().zip(actions) {
                let previous = analysis.rule_cardinalities[rule_index];
                let updated = join_optional(previous, analysis.infer_alternative(alternative, action));
                analysis.rule_cardinalities[rule_index] = updated;
                has_changed |= updated != previous;
            }
        }
        let mut rules = file.rules.iter().zip(&analysis.rule_cardinalities);
        if let Some((rule, _)) = rules.find(|(rule, cardinality)| cardinality.is_none() && !rule.is_entry) {
            let name = &resolver.text[rule.name];
            let message = format!("the rule `{name}` matches no finite input: every alternative recurses forever");
            return Err(make_error(rule.name, message, "add an alternative that ends the recursion"));
        }
        Ok(analysis)
    }

    /// Infers the cardinality of the value that `action` computes for `alternative`.
    pub(super) fn infer_alternative(&self, alternative: &Alternative, action: &Action) -> Option<Cardinality> {
        let all_items = self.infer_items(&alternative.items, None)?;
        let Some(template) = &action.template else { return Some(all_items) };
        template.iter_root_kinds().try_fold(Cardinality::EMPTY, |total, root_kind| {
            Some(total.concatenate_with(match root_kind {
                RootKind::Node => Cardinality::ONE_NODE,
                RootKind::Repetition => Cardinality::UNBOUNDED,
                RootKind::Placeholder(index) => self.infer_placeholder(alternative, &action.placeholders[index])?,
            }))
        })
    }

    /// Infers the cardinality of the argument of each placeholder of `action`.
    pub(super) fn infer_placeholders(&self, alternative: &Alternative, action: &Action) -> Vec<Cardinality> {
        let placeholders = action.placeholders.iter();
        placeholders
            .map(|placeholder| self.infer_placeholder(alternative, placeholder).unwrap_or(Cardinality::EMPTY))
            .collect()
    }

    fn infer_placeholder(&self, alternative: &Alternative, placeholder: &Placeholder) -> Option<Cardinality> {
        self.infer_items(&alternative.items, Some(&placeholder.label))
    }

    /// Infers the total cardinality of the `items` that have the label `label_filter`, or of all if it is `None`.
    fn infer_items(&self, items: &[Item], label_filter: Option<&str>) -> Option<Cardinality> {
        items.iter().try_fold(Cardinality::EMPTY, |total, item| {
            // Everything inside an item that has the label is counted.
            let item_label = item.label.map(|label| &self.resolver.text[label]);
            let once = self.infer_atom(&item.atom, label_filter.filter(|&label| item_label != Some(label)));
            let when_present =
                once.map(|once| if item.is_repeated { once.join_with(once.concatenate_with(once)) } else { once });
            let when_absent = item.is_optional.then_some(Cardinality::EMPTY);
            Some(total.concatenate_with(join_optional(when_present, when_absent)?))
        })
    }

    fn infer_atom(&self, atom: &Atom, label_filter: Option<&str>) -> Option<Cardinality> {
        match &atom.kind {
            AtomKind::Group(choices) => {
                choices.iter().filter_map(|items| self.infer_items(items, label_filter)).reduce(Cardinality::join_with)
            }
            AtomKind::Name if label_filter.is_none() => match self.resolver.resolve_name(atom.span) {
                Definition::Rule(index) => self.rule_cardinalities[index],
                Definition::Terminal(
                    TerminalKind::Token(TokenType::Identifier) | TerminalKind::Java(JavaNonterminal::Identifier),
                ) => Some(Cardinality::ONE_IDENTIFIER),
                Definition::Terminal(_) => Some(Cardinality::ONE_NODE),
            },
            _ => Some(Cardinality::EMPTY),
        }
    }
}

/// Joins two cardinalities, with `None` as the identity.
fn join_optional(first: Option<Cardinality>, second: Option<Cardinality>) -> Option<Cardinality> {
    first.into_iter().chain(second).reduce(Cardinality::join_with)
}
