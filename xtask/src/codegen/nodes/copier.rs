//! Generates `TreeCopier::rebuild_node`, which copies each node kind through its view and its constructor.

use super::concat_map;
use super::definitions::{Definitions, FieldDef, FieldType, NodeDef};
use super::maker::has_parts_struct;

pub(super) fn generate_copier(definitions: &Definitions) -> String {
    let match_arms = concat_map(&definitions.nodes, generate_match_arm);
    format!(
        "use crate::translator::KindMismatch;
        use crate::*;

        impl TreeCopier<'_> {{
            /// Copies `original` with each child replaced by its translation, and with `new_name` if that is `Some`.
            pub(crate) fn rebuild_node(&mut self, original: Node<'_>, new_name: Option<&str>)
                -> Result<NodeId, KindMismatch> {{
                Ok(match original.typed() {{ {match_arms} }})
            }}
        }}"
    )
}

fn generate_match_arm(node: &NodeDef) -> String {
    let NodeDef { name, fields, .. } = node;
    let binding = if fields.is_empty() { "_" } else { "view" };
    let field_copies = concat_map(fields, generate_field_copy);
    let constructor = node.get_constructor_name();
    let arguments = concat_map(fields, |field| format!("{},", field.get_accessor_name()));
    let arguments = if has_parts_struct(node) { format!("{name}Parts {{ {arguments} }}") } else { arguments };
    let constructor_call = format!("self.create_node_builder(original).{constructor}({arguments})");
    format!("AnyNode::{name}({binding}) => {{ {field_copies} {constructor_call}.into() }}\n")
}

/// Generates the `let` statement that binds the copy of `field`.
fn generate_field_copy(field: &FieldDef) -> String {
    let name = field.get_accessor_name();
    let getter_call = format!("view.{name}()");
    let initializer = match (&field.ty, field.is_optional) {
        (FieldType::Child(kind), false) => {
            format!("self.take_required_replacement::<{kind}>(*{getter_call}, {kind:?})?")
        }
        (FieldType::Child(kind), true) => {
            format!("self.take_optional_replacement::<{kind}>({getter_call}.map(Node::from), {kind:?})?")
        }
        (FieldType::List(kind), false) => format!("self.rebuild_list::<{kind}>({getter_call}, {kind:?})?"),
        (FieldType::List(kind), true) => {
            format!("{getter_call}.map(|list| self.rebuild_list::<{kind}>(list, {kind:?})).transpose()?")
        }
        (FieldType::Lists(kind), _) => format!("self.rebuild_lists::<{kind}>({getter_call}, {kind:?})?"),
        (FieldType::Name, false) => format!("self.copy_name(original, new_name.unwrap_or({getter_call}))"),
        (FieldType::Name, true) => {
            format!("{getter_call}.map(|name| self.copy_name(original, new_name.unwrap_or(name)))")
        }
        (FieldType::Value, _) => "self.copy_literal_value(view)".into(),
        (FieldType::Keywords | FieldType::Flag | FieldType::Enum { .. }, _) => getter_call,
    };
    format!("let {name} = {initializer};")
}
