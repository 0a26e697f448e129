//! Generates the node reference, `docs/nodes.md`.

use super::concat_map;
use super::definitions::{Definitions, NodeDef};

const INTRODUCTION: &str = "\
# Nodes

<!-- Generated from crates/jfront-tree/nodes.def by `cargo xtask codegen`. Do not edit. -->

The node kinds and fields are those of javac's tree. A field has the same name in the dumps and in Rust, unless its Rust
name follows in parentheses. The accessor of a flag `x` is `is_x()`. `[T]` is a list, and `T?` is optional.
";

pub(super) fn generate_reference(definitions: &Definitions) -> String {
    let sections = concat_map(definitions.nodes.chunk_by(|left, right| left.section == right.section), |nodes| {
        format!("\n## {}\n{}", nodes[0].section, concat_map(nodes, generate_node_entry))
    });
    let groups = concat_map(&definitions.groups, |group| {
        format!("- **{}**: {} {}.\n", group.name, group.doc, group.members.join(", "))
    });
    let enums = concat_map(&definitions.enums, |enum_def| {
        let constants: Vec<_> = enum_def.constants.iter().map(|constant| format!("`{}`", constant.name)).collect();
        format!("- **{}**: {}.\n", enum_def.name, constants.join(", "))
    });
    format!("{INTRODUCTION}{sections}\n## Groups\n\n{groups}\n## Enums\n\n{enums}")
}

fn generate_node_entry(node: &NodeDef) -> String {
    let rows = concat_map(&node.fields, |field| {
        let rust_name =
            if field.rust_name == field.dump_name { String::new() } else { format!(" (`{}`)", field.rust_name) };
        format!("| `{}`{rust_name} | `{}` | {} |\n", field.dump_name, field.type_text, field.doc)
    });
    let table = if rows.is_empty() { rows } else { format!("\n| Field | Type | |\n|---|---|---|\n{rows}") };
    format!("\n### {}\n\n{}\n{table}", node.name, node.doc)
}
