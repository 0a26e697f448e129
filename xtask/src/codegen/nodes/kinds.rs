//! Generates `NodeKind` with its name, layout and field tables, and the enums that fields use, such as `ClassKind`.

use heck::ToUpperCamelCase;

use super::concat_map;
use super::definitions::{Definitions, EnumDef, FieldDef, FieldType, NodeDef};

pub(super) fn generate_kinds(definitions: &Definitions) -> String {
    let nodes = &definitions.nodes;
    let enum_names = concat_map(&definitions.enums, |enum_def| format!("{},", enum_def.name));
    let variants = concat_map(nodes, |node| format!("/// {}\n{},\n", node.doc, node.name));
    let variant_paths = concat_map(nodes, |node| format!("Self::{},", node.name));
    let names = concat_map(nodes, |node| format!("{:?},", node.name));
    let layouts = concat_map(nodes, generate_layout);
    let fields = concat_map(nodes, |node| {
        format!("&[{}],", concat_map(&node.fields, |field| generate_field_descriptor(node, field)))
    });
    let kind_count = nodes.len();
    format!(
        "use super::enums::{{{enum_names}}};
        use crate::layout::{{ChildOrder, Field, FieldStorage, Layout}};

        /// The kind of a node. The names are those of javac's classes, without the `JC` prefix.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum NodeKind {{ {variants} }}

        impl NodeKind {{
            /// All kinds, in declaration order.
            pub const ALL: [Self; {kind_count}] = [{variant_paths}];
        }}

        pub(crate) static NAMES: [&str; {kind_count}] = [{names}];

        pub(crate) static LAYOUTS: [Layout; {kind_count}] = [{layouts}];

        pub(crate) static FIELDS: [&[Field]; {kind_count}] = [{fields}];"
    )
}

fn generate_layout(node: &NodeDef) -> String {
    let has_pos_slot = node.has_pos;
    let slot_count = node.iter_slot_fields().count() + usize::from(has_pos_slot);
    let child_slot_count = node.iter_child_fields().count();
    let compute_slot_mask = |predicate: fn(&FieldType) -> bool| -> usize {
        node.iter_child_fields()
            .filter(|field| predicate(&field.ty))
            .map(|field| 1 << node.get_storage_index(field))
            .sum()
    };
    let list_mask = compute_slot_mask(|ty| !matches!(ty, FieldType::Child(_)));
    let nested_list_mask = compute_slot_mask(|ty| matches!(ty, FieldType::Lists(_)));
    let child_order = match &node.interleaved_suffix {
        None => "Sequential".to_owned(),
        Some(suffix) => {
            match node.iter_child_fields().find(|field| suffix.strip_prefix(" by ") == Some(&field.dump_name)) {
                Some(list_field) => format!("SequentialIfEmpty({})", node.get_storage_index(list_field)),
                None => "Interleaved".to_owned(),
            }
        }
    };
    format!(
        "Layout {{ slot_count: {slot_count}, child_slot_count: {child_slot_count}, list_mask: {list_mask:#b}, \
         nested_list_mask: {nested_list_mask:#b}, has_pos_slot: {has_pos_slot}, \
         child_order: ChildOrder::{child_order} }},"
    )
}

fn generate_field_descriptor(node: &NodeDef, field: &FieldDef) -> String {
    let index = node.get_storage_index(field);
    let storage = match &field.ty {
        FieldType::Child(_) => format!("Child({index})"),
        FieldType::List(_) => format!("List({index})"),
        FieldType::Lists(_) => format!("Lists({index})"),
        FieldType::Name => format!("Name({index})"),
        FieldType::Value => "Value".into(),
        FieldType::Keywords => "Keywords".into(),
        FieldType::Flag => format!("Flag({index})"),
        FieldType::Enum { name, bit_count } => {
            format!("Enum {{ bit_offset: {index}, bit_count: {bit_count}, constant_names: &{name}::NAMES }}")
        }
    };
    format!("Field::new({:?}, FieldStorage::{storage}),", field.dump_name)
}

pub(super) fn generate_enums(definitions: &Definitions) -> String {
    concat_map(&definitions.enums, |EnumDef { name, doc, constants }| {
        let variants = concat_map(constants, |constant| {
            format!("/// {}\n{},\n", constant.doc, constant.name.to_upper_camel_case())
        });
        let variant_paths = concat_map(constants, |constant| format!("Self::{},", constant.name.to_upper_camel_case()));
        let names = concat_map(constants, |constant| format!("{:?},", constant.name));
        let java_texts = concat_map(constants, |constant| format!("{:?},", constant.java_text));
        let constant_count = constants.len();
        format!(
            "/// {doc}
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub enum {name} {{ {variants} }}

            impl {name} {{
                /// All constants, in declaration order.
                pub const ALL: [Self; {constant_count}] = [{variant_paths}];
                pub(crate) const NAMES: [&str; {constant_count}] = [{names}];
                const JAVA_TEXTS: [&str; {constant_count}] = [{java_texts}];

                /// Returns the constant's name in dumps.
                pub const fn name(self) -> &'static str {{ Self::NAMES[self as usize] }}

                /// Returns the constant's Java source text.
                pub const fn text(self) -> &'static str {{ Self::JAVA_TEXTS[self as usize] }}
            }}\n\n"
        )
    })
}
