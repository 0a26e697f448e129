//! Generates the view enum of each group, and the typed ids with their conversions.

use std::collections::BTreeSet;

use super::concat_map;
use super::definitions::{Definitions, GroupDef};

pub(super) fn generate_groups(definitions: &Definitions) -> String {
    let any_node = GroupDef {
        name: "AnyNode".into(),
        doc: "A node of any kind, with one variant for each kind.".into(),
        members: definitions.nodes.iter().map(|node| node.name.clone()).collect(),
    };
    let groups = concat_map(definitions.groups.iter().chain([&any_node]), |GroupDef { name, doc, members }| {
        let is_nested = members.iter().any(|member| definitions.is_group(member));
        let macro_name = if is_nested { "define_nested_group" } else { "define_flat_group" };
        let members = concat_map(members, |member| format!("        {member},\n"));
        format!("{macro_name}! {{\n    /// {doc}\n    {name} {{\n{members}    }}\n}}\n\n")
    });
    format!("use crate::view::{{define_flat_group, define_nested_group}};\nuse crate::*;\n\n{groups}")
}

pub(super) fn generate_ids(definitions: &Definitions) -> String {
    let group_names = definitions.groups.iter().map(|group| group.name.as_str());
    let id_kinds: BTreeSet<&str> =
        definitions.nodes.iter().map(|node| definitions.get_constructor_id_kind(node)).chain(group_names).collect();
    let aliases = concat_map(&id_kinds, |kind| {
        format!("/// The id of a node of type [`{kind}`].\npub type {kind}Id = Id<{kind}<'static>>;\n")
    });
    let group_upcasts = concat_map(&definitions.groups, |group| {
        let members = collect_transitive_members(definitions, &group.name);
        let member_ids: Vec<_> = members.intersection(&id_kinds).map(|member| format!("{member}Id")).collect();
        format!("impl_upcasts!({} => {}Id);\n", member_ids.join(", "), group.name)
    });
    let node_upcasts = concat_map(&id_kinds, |kind| format!("impl_upcasts!({kind}Id => NodeId);\n"));
    format!("use crate::id::impl_upcasts;\nuse crate::*;\n\n{aliases}\n{group_upcasts}\n{node_upcasts}")
}

/// Returns the members of the group `name` and, recursively, the members of its nested groups.
fn collect_transitive_members<'a>(definitions: &'a Definitions, name: &str) -> BTreeSet<&'a str> {
    let members = definitions.groups.iter().filter(|group| group.name == name).flat_map(|group| &group.members);
    members
        .flat_map(|member| collect_transitive_members(definitions, member).into_iter().chain([member.as_str()]))
        .collect()
}
