//! Generates the constructor of each node kind, and the `Parts` structs of the kinds with many fields.

use super::concat_map;
use super::definitions::{Definitions, FieldDef, FieldType, NodeDef};

/// The type in `jfront-tree` that the constructors are methods of.
const BUILDER_TYPE: &str = "NodeBuilder";

/// The constructor of a node with more fields than this takes a `Parts` struct instead of positional arguments.
const MAX_POSITIONAL_ARGUMENTS: usize = 5;

pub(super) fn has_parts_struct(node: &NodeDef) -> bool {
    node.fields.len() > MAX_POSITIONAL_ARGUMENTS
}

pub(super) fn generate_maker(definitions: &Definitions) -> String {
    let constructors = concat_map(&definitions.nodes, |node| generate_constructor(definitions, node));
    let parts_structs =
        concat_map(definitions.nodes.iter().filter(|node| has_parts_struct(node)), generate_parts_struct);
    format!(
        "use crate::internal::Slot;\nuse crate::*;\n\nimpl {BUILDER_TYPE}<'_> {{ {constructors} }}\n\n{parts_structs}"
    )
}

fn generate_constructor(definitions: &Definitions, node: &NodeDef) -> String {
    let NodeDef { name, doc, fields, .. } = node;
    let (parameters, field_bindings) = if has_parts_struct(node) {
        let field_names = concat_map(fields, |field| format!("{},", field.get_accessor_name()));
        (format!("parts: {name}Parts"), format!("let {name}Parts {{ {field_names} }} = parts;"))
    } else {
        let parameters =
            concat_map(fields, |field| format!("{}: {},", field.get_accessor_name(), generate_parameter_type(field)));
        (parameters, concat_map(fields, generate_argument_conversion))
    };
    let field_slots = concat_map(node.iter_slot_fields(), |field| format!("{}.to_slot(),", field.get_accessor_name()));
    let pos_slot = if node.has_pos { "self.pos" } else { "" };
    let payload_field = fields.iter().find(|field| field.ty.has_payload());
    let payload = payload_field.map_or("0".into(), |field| format!("{}.to_payload()", field.get_accessor_name()));
    format!(
        "/// Creates a node of kind [`{name}`].
        ///
        /// {doc}
        #[inline]
        pub fn {constructor}(self, {parameters}) -> {id_kind}Id {{
            {field_bindings}
            let slots = [{field_slots} {pos_slot}];
            self.allocate_node(NodeKind::{name}, {flags}, {payload}, slots)
        }}\n\n",
        constructor = node.get_constructor_name(),
        id_kind = definitions.get_constructor_id_kind(node),
        flags = generate_flags_expression(node),
    )
}

/// Generates the expression that packs the flag and enum fields of `node` into one byte.
fn generate_flags_expression(node: &NodeDef) -> String {
    let generate_operand = |field: &FieldDef| match node.get_storage_index(field) {
        0 => format!("{} as u8", field.get_accessor_name()),
        bit_offset => format!("({} as u8) << {bit_offset}", field.get_accessor_name()),
    };
    let operands: Vec<_> =
        node.fields.iter().filter(|field| field.ty.count_flag_bits() > 0).map(generate_operand).collect();
    if operands.is_empty() { "0".into() } else { operands.join(" | ") }
}

fn generate_stored_type(field: &FieldDef) -> String {
    let ty = match &field.ty {
        FieldType::Child(kind) => format!("{kind}Id"),
        FieldType::List(kind) => format!("ListId<{kind}Id>"),
        FieldType::Lists(kind) => format!("ListId<ListId<{kind}Id>>"),
        FieldType::Name => "NameId".into(),
        FieldType::Value => "ValueId".into(),
        FieldType::Keywords => "ModifierSet".into(),
        FieldType::Flag => "bool".into(),
        FieldType::Enum { name, .. } => name.clone(),
    };
    if field.is_optional { format!("Option<{ty}>") } else { ty }
}

fn generate_parameter_type(field: &FieldDef) -> String {
    let stored_type = generate_stored_type(field);
    match field.ty {
        _ if field.is_optional => stored_type,
        FieldType::Child(_) => format!("impl Into<{stored_type}>"),
        FieldType::List(_) | FieldType::Name | FieldType::Value => format!("impl Store<{stored_type}>"),
        _ => stored_type,
    }
}

/// Generates the statement that converts the argument for `field` from its parameter type to its stored type.
fn generate_argument_conversion(field: &FieldDef) -> String {
    let name = field.get_accessor_name();
    match field.ty {
        _ if field.is_optional => String::new(),
        FieldType::Child(_) => format!("let {name} = {name}.into();"),
        FieldType::List(_) | FieldType::Name | FieldType::Value => format!("let {name} = {name}.store_in(self.maker);"),
        _ => String::new(),
    }
}

/// Returns the value of `field` in `Parts::new`, or `None` if the field is a parameter of `new`.
fn get_default_value(field: &FieldDef) -> Option<&'static str> {
    match field.ty {
        _ if field.is_optional => Some("None"),
        FieldType::List(_) | FieldType::Lists(_) => Some("ListId::EMPTY"),
        FieldType::Flag => Some("false"),
        _ => None,
    }
}

fn generate_parts_struct(node: &NodeDef) -> String {
    let NodeDef { name, fields, .. } = node;
    let generate_declaration =
        |field: &FieldDef| format!("{}: {},", field.get_accessor_name(), generate_stored_type(field));
    let struct_fields = concat_map(fields, |field| format!("/// {}\npub {}\n", field.doc, generate_declaration(field)));
    let parameters = concat_map(fields.iter().filter(|field| get_default_value(field).is_none()), generate_declaration);
    let initializers = concat_map(fields, |field| {
        let value = get_default_value(field).map_or_default(|value| format!(": {value}"));
        format!("{}{value},", field.get_accessor_name())
    });
    format!(
        "/// The fields of a [`{name}`], as the argument of [`{BUILDER_TYPE}::{constructor}`].
        #[derive(Clone, Copy, Debug)]
        pub struct {name}Parts {{ {struct_fields} }}

        impl {name}Parts {{
            /// Sets the required fields. The other fields are `None`, empty or `false`.
            #[inline]
            pub fn new({parameters}) -> Self {{ Self {{ {initializers} }} }}
        }}\n\n",
        constructor = node.get_constructor_name(),
    )
}
