//! Generates the typed view of each node kind, and the `Visitor` trait.

use heck::ToSnakeCase;

use super::concat_map;
use super::definitions::{Definitions, FieldDef, FieldType, NodeDef};

pub(super) fn generate_views(definitions: &Definitions) -> String {
    let views = concat_map(&definitions.nodes, |node| {
        let NodeDef { name, doc, fields, .. } = node;
        let accessors = concat_map(fields, |field| generate_accessor(node, field));
        let impl_block =
            if fields.is_empty() { String::new() } else { format!("impl<'t> {name}<'t> {{ {accessors} }}") };
        format!("define_kind_view! {{\n    /// {doc}\n    {name}\n}}\n\n{impl_block}\n\n")
    });
    format!("use crate::view::{{FIELD_INVARIANT, define_kind_view}};\nuse crate::*;\n\n{views}")
}

fn generate_accessor(node: &NodeDef, field: &FieldDef) -> String {
    let index = node.get_storage_index(field);
    let (return_type, body) = match &field.ty {
        FieldType::Child(kind) => (format!("{kind}<'t>"), format!("self.0.read_child({index})")),
        FieldType::List(kind) => (format!("List<'t, {kind}<'t>>"), format!("self.0.read_list({index})")),
        FieldType::Lists(kind) => (format!("Lists<'t, {kind}<'t>>"), format!("self.0.read_lists({index})")),
        FieldType::Name => ("&'t str".into(), format!("self.0.read_name({index})")),
        FieldType::Value => ("LiteralValue".into(), "self.read_value()".into()),
        FieldType::Keywords => ("ModifierSet".into(), "self.0.read_modifier_set()".into()),
        FieldType::Flag => ("bool".into(), format!("self.0.read_flag_bits({index}, 1) != 0")),
        FieldType::Enum { name, bit_count } => {
            (name.clone(), format!("{name}::ALL[self.0.read_flag_bits({index}, {bit_count})]"))
        }
    };
    let (return_type, body) = match field.ty {
        _ if field.is_optional => (format!("Option<{return_type}>"), body),
        FieldType::Child(_) | FieldType::List(_) | FieldType::Name => {
            (return_type, format!("{body}.expect(FIELD_INVARIANT)"))
        }
        _ => (return_type, body),
    };
    format!(
        "/// {}\n#[inline]\npub fn {}(self) -> {return_type} {{ {body} }}\n\n",
        field.doc,
        field.get_accessor_name()
    )
}

pub(super) fn generate_visitor(definitions: &Definitions) -> String {
    let match_arms = concat_map(&definitions.nodes, |NodeDef { name, .. }| {
        format!("AnyNode::{name}(node) => self.visit_{}(node),", name.to_snake_case())
    });
    let visit_methods = concat_map(&definitions.nodes, |NodeDef { name, .. }| {
        let signature = format!("fn visit_{}(&mut self, node: {name}<'t>) -> Flow", name.to_snake_case());
        format!("/// Called on entering each [`{name}`].\n{signature} {{ Flow::Continue }}\n\n")
    });
    format!(
        "use crate::*;

        /// The callbacks of [`Node::accept`], which walks a subtree iteratively in source order.
        ///
        /// Override the `visit_` methods to handle specific kinds, or `enter` to handle every node.
        #[allow(unused_variables)]
        pub trait Visitor<'t> {{
            /// Called before the children of `node`. The default calls the `visit_` method for the node's kind.
            #[inline]
            fn enter(&mut self, node: Node<'t>) -> Flow {{ match node.typed() {{ {match_arms} }} }}

            /// Called after the children of `node`, even if they were skipped.
            fn leave(&mut self, node: Node<'t>) {{}}

            {visit_methods}
        }}"
    )
}
