//! Checks at load time that a template accepts every kind and number of nodes that its placeholders can receive.

use jfront_parser::Position;
use jfront_reader::Span;
use jfront_tree::{ListId, MethodDeclParts, ModifierSet, NodeId, TreeMaker};

use super::cardinality::Cardinality;
use super::{Action, Placeholder};
use crate::jext::error::{GrammarError, make_error};
use crate::jext::syntax::Alternative;
use crate::template::{ParsedTemplate, RootKind, TemplateArgument};

/// One instantiation of a template with sample arguments, and the error to report if it fails.
struct Trial {
    /// Selects the number of sample nodes in an argument.
    get_node_count: fn(&Cardinality) -> usize,
    problem: &'static str,
    help: &'static str,
}

const LIST_HELP: &str = "a list can be spliced among arguments, statements or members, or repeated with `#( ... )*`";

const TRIALS: [Trial; 3] = [
    Trial {
        get_node_count: |_| 1,
        problem: "has a kind that is not valid at this position",
        help: "a name requires an `Identifier` item, and a member is valid only in a class body",
    },
    Trial {
        get_node_count: |cardinality| cardinality.max,
        problem: "is a list; expected exactly one node",
        help: LIST_HELP,
    },
    Trial {
        get_node_count: |cardinality| cardinality.min,
        problem: "can be empty; expected exactly one node",
        help: LIST_HELP,
    },
];

/// Runs the [`TRIALS`] on the template of `action`, which must produce nodes for `position`.
///
/// `cardinalities` is parallel to the action's placeholders, and `text` is the `.jext` file.
pub(super) fn check_template(
    action: &Action,
    position: Position,
    cardinalities: &[Cardinality],
    text: &str,
) -> Result<(), GrammarError> {
    let Action { template: Some(template), placeholders } = action else { return Ok(()) };
    let mut always_empty_indices = (0..cardinalities.len()).filter(|&index| cardinalities[index].max == 0);
    if let Some(span) = always_empty_indices.find_map(|index| template.find_span(index)) {
        let help = "a literal has no value; declare a token, or a rule with a template for each literal";
        return Err(make_error(span, format!("`{}` never has a value", &text[span]), help));
    }
    for Trial { get_node_count, problem, help } in TRIALS {
        let mut maker = TreeMaker::new("");
        let arguments = placeholders.iter().zip(cardinalities).map(|(placeholder, cardinality)| TemplateArgument {
            nodes: (0..get_node_count(cardinality))
                .map(|_| make_sample_node(&mut maker, placeholder.position, cardinality.has_only_identifiers))
                .collect(),
            is_list: placeholder.is_list,
        });
        let arguments = arguments.collect();
        let error_span = template.validate_arguments(&mut maker, arguments).err();
        if let Some(span) = error_span.or_else(|| find_mismatched_root(template, position, placeholders)) {
            return Err(make_error(span, format!("`{}` {problem}", &text[span]), help));
        }
    }
    Ok(())
}

/// Checks that the `alternative` of a statement or expression entry always produces exactly one node.
pub(super) fn check_entry_cardinality(
    alternative: &Alternative,
    cardinality: Option<Cardinality>,
) -> Result<(), GrammarError> {
    if cardinality.is_some_and(Cardinality::is_exactly_one) {
        return Ok(());
    }
    let message = "a use must expand to exactly one node, but this can produce none or several";
    let help = "enclose the nodes in a method call or a block, in a template after `=>`";
    Err(make_error(alternative.template.unwrap_or(alternative.span), message, help))
}

/// Finds a top-level placeholder whose kind is not `position`, such as a member placeholder that is a whole statement
/// template. Instantiation cannot detect this, because the placeholder has no parent node that would reject it.
fn find_mismatched_root(template: &ParsedTemplate, position: Position, placeholders: &[Placeholder]) -> Option<Span> {
    template.iter_root_kinds().find_map(|root_kind| match root_kind {
        RootKind::Placeholder(index) if placeholders[index].position != position => template.find_span(index),
        _ => None,
    })
}

/// Makes a node that is valid only where every node for `position` is valid, or every identifier if `is_identifier`.
fn make_sample_node(maker: &mut TreeMaker, position: Position, is_identifier: bool) -> NodeId {
    match position {
        Position::Expression if is_identifier => maker.at(0).ident("name").into(),
        Position::Expression => maker.at(0).literal(0).into(),
        Position::Statement => maker.at(0).skip().into(),
        Position::Member => {
            let (modifiers, name) = (maker.at(0).modifiers(ModifierSet::EMPTY, ListId::EMPTY), maker.name("name"));
            maker.at(0).method_decl(MethodDeclParts::new(modifiers, name)).into()
        }
    }
}
