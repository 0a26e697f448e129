//! Derives the placeholders of an alternative from its labels, and parses its template.

use jfront_parser::Position;
use jfront_reader::Span;

use super::resolver::NameResolver;
use super::{Action, Placeholder};
use crate::jext::error::{GrammarError, make_error};
use crate::jext::syntax::{Alternative, AtomKind, Item, Rule};
use crate::template::ParsedTemplate;

/// An item that produces a value: a token, a rule or a Java nonterminal.
struct ValueItem<'f> {
    name: Span,
    position: Position,
    /// The label of the item and the labels of its enclosing groups.
    labels: Vec<&'f str>,
}

/// The labels and the value-producing items of one alternative, with its groups flattened.
struct ItemCollector<'f> {
    resolver: NameResolver<'f>,
    value_items: Vec<ValueItem<'f>>,
    /// The distinct labels, in order of first occurrence.
    labels: Vec<&'f str>,
}

/// Builds the action of `alternative`, which belongs to `rule`. The caller must still set [`Placeholder::is_list`].
pub(super) fn build_action(
    resolver: NameResolver<'_>,
    rule: &Rule,
    alternative: &Alternative,
) -> Result<Action, GrammarError> {
    let mut collector = ItemCollector { resolver, value_items: Vec::new(), labels: Vec::new() };
    collector.collect_items(&alternative.items, &[]);
    let Some(template_span) = alternative.template else {
        return match collector.value_items.iter().find(|item| item.position != rule.position) {
            Some(item) => Err(collector.make_kind_error(item, rule.position, "add a template after `=>`")),
            None => Ok(Action { template: None, placeholders: Vec::new() }),
        };
    };
    let declarations = collector.labels.iter().map(|&label| Ok((label, collector.infer_position(label)?)));
    let declarations = declarations.collect::<Result<Vec<_>, GrammarError>>()?;
    let imports: Vec<&str> = resolver.file.imports.iter().map(String::as_str).collect();
    let template = ParsedTemplate::parse(resolver.text, template_span, rule.position, &declarations, &imports)?;
    let placeholders = declarations.iter().enumerate().map(|(index, &(label, position))| Placeholder {
        label: label.to_owned(),
        position,
        is_used: template.find_span(index).is_some(),
        is_list: false,
    });
    Ok(Action { placeholders: placeholders.collect(), template: Some(template) })
}

impl<'f> ItemCollector<'f> {
    fn collect_items(&mut self, items: &[Item], group_labels: &[&'f str]) {
        let text = self.resolver.text;
        for item in items {
            let item_label = item.label.map(|label| &text[label]);
            self.labels.extend(item_label.filter(|label| !self.labels.contains(label)));
            let labels: Vec<_> = group_labels.iter().copied().chain(item_label).collect();
            match &item.atom.kind {
                AtomKind::Group(choices) => choices.iter().for_each(|items| self.collect_items(items, &labels)),
                AtomKind::Name => {
                    let name = item.atom.span;
                    self.value_items.push(ValueItem { name, position: self.resolver.resolve_position(name), labels });
                }
                AtomKind::Literal(_) => {}
            }
        }
    }

    /// Returns the kind of node that the items with `label` produce, which must be the same for all of them.
    fn infer_position(&self, label: &str) -> Result<Position, GrammarError> {
        let mut labeled_items = self.value_items.iter().filter(|item| item.labels.contains(&label));
        let position = labeled_items.next().map_or(Position::Expression, |first_item| first_item.position);
        if let Some(item) = labeled_items.find(|item| item.position != position) {
            let help = format!("all items with the label `{label}` must produce the same kind of node");
            return Err(self.make_kind_error(item, position, &help));
        }
        Ok(position)
    }

    fn make_kind_error(&self, item: &ValueItem<'_>, expected: Position, help: &str) -> GrammarError {
        let (name, found, expected) = (&self.resolver.text[item.name], to_plural(item.position), to_plural(expected));
        make_error(item.name, format!("`{name}` produces {found}; expected {expected}"), help)
    }
}

fn to_plural(position: Position) -> &'static str {
    match position {
        Position::Expression => "expressions",
        Position::Statement => "statements",
        Position::Member => "members",
    }
}
