//! Semantic actions: how each alternative combines the values of its items when it is reduced.
//!
//! `builder` parses the templates, `cardinality` infers which placeholders receive lists, and `validation` checks that
//! every possible argument is valid in its template.

mod builder;
mod cardinality;
mod resolver;
mod validation;

use jfront_parser::{Position, Reported, UseSite};

use self::builder::build_action;
use self::cardinality::CardinalityAnalysis;
use self::resolver::NameResolver;
use self::validation::{check_entry_cardinality, check_template};
use super::error::GrammarError;
use super::grammar::Grammar;
use super::syntax::File;
use crate::template::{ParsedTemplate, TemplateArgument};

pub(super) struct Action {
    /// Without a template, the action concatenates the values of the items.
    template: Option<ParsedTemplate>,
    placeholders: Vec<Placeholder>,
}

/// A label of an alternative, which its template can use as `#label`.
struct Placeholder {
    label: String,
    /// The kind of node that the labeled items produce.
    position: Position,
    /// Whether the template contains the placeholder.
    is_used: bool,
    /// Whether the number of nodes in the argument can differ from one.
    is_list: bool,
}

/// The nodes that a token, a Java nonterminal or a rule has produced.
pub(super) struct SemanticValue<'g> {
    pub(super) nodes: TemplateArgument,
    /// Empty until the production that contains the symbol is reduced.
    pub(super) labels: &'g [String],
}

/// Builds and validates the action of each alternative of `file`, in source order.
pub(super) fn build_actions(file: &File, grammar: &Grammar, text: &str) -> Result<Vec<Action>, GrammarError> {
    let resolver = NameResolver { file, grammar, text };
    let actions = file.iter_alternatives().map(|(_, rule, alternative)| build_action(resolver, rule, alternative));
    let mut actions = actions.collect::<Result<Vec<_>, _>>()?;
    let analysis = CardinalityAnalysis::new(resolver, &actions)?;
    for ((_, rule, alternative), action) in file.iter_alternatives().zip(&mut actions) {
        let cardinalities = analysis.infer_placeholders(alternative, action);
        for (placeholder, cardinality) in action.placeholders.iter_mut().zip(&cardinalities) {
            placeholder.is_list = !cardinality.is_exactly_one();
        }
        check_template(action, rule.position, &cardinalities, text)?;
        if rule.is_entry && rule.position != Position::Member {
            check_entry_cardinality(alternative, analysis.infer_alternative(alternative, action))?;
        }
    }
    Ok(actions)
}

impl Action {
    /// Computes the value of the alternative from the `values` of its items.
    pub(super) fn compute_value(
        &self,
        site: &mut UseSite<'_, '_>,
        values: Vec<SemanticValue<'_>>,
    ) -> Result<TemplateArgument, Reported> {
        let Some(template) = &self.template else {
            let mut concatenation = TemplateArgument::default();
            values.into_iter().for_each(|value| concatenation.append_nodes(value.nodes));
            return Ok(concatenation);
        };
        let make_argument = |placeholder: &Placeholder| TemplateArgument {
            is_list: placeholder.is_list,
            ..TemplateArgument::default()
        };
        let mut arguments: Vec<_> = self.placeholders.iter().map(make_argument).collect();
        for SemanticValue { nodes: mut value, labels } in values {
            // A value in a group can have several labels. It is moved to the last argument and cloned for the others.
            let mut targets = (self.placeholders.iter().zip(&mut arguments))
                .filter(|(placeholder, _)| placeholder.is_used && labels.contains(&placeholder.label))
                .peekable();
            while let Some((_, argument)) = targets.next() {
                if targets.peek().is_some() {
                    site.consume_expansion_budget(value.nodes.len())?;
                    argument.append_nodes(value.clone_and_mark_shared());
                } else {
                    argument.append_nodes(std::mem::take(&mut value));
                }
            }
        }
        template.expand_at(site, arguments)
    }
}
