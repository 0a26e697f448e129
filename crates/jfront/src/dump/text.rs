//! The text dump of a tree: one line for each node, with its children indented below it.

use std::io;

use jfront_diagnostics::{Escaped, display_name};
use jfront_doc::Documented;
use jfront_reader::{LineMap, Source};
use jfront_tree::{LiteralKind, Modifiers, Node, Value};

use super::doc_model::{DocField, DocNode, convert_comment, has_shared_doc_comment};
use super::output::Output;

/// A node on the traversal stack.
struct StackEntry<'t> {
    node: Node<'t>,
    depth: u32,
    /// The field of the parent that contains `node`.
    field: &'static str,
    /// The index in the outer list, if `field` is a list of lists, and the index in the innermost list, if any.
    indices: [Option<u32>; 2],
}

pub(super) fn write_tree(out: &mut Output<'_>, source: &Source, root: Node<'_>, with_docs: bool) -> io::Result<()> {
    let lines = source.lines();
    out.write_raw(&Escaped(display_name(source)).to_string());
    let mut stack = vec![StackEntry { node: root, depth: 0, field: "", indices: [None; 2] }];
    while let Some(entry) = stack.pop() {
        write_label(out, entry.depth, entry.field, entry.indices).write_raw(": ").write_raw(entry.node.kind().name());
        let first_child_index = stack.len();
        for (field, value) in entry.node.iter_fields() {
            write_scalar(out, field.name, value);
            if !entry.node.is_shared() {
                push_children(&mut stack, entry.depth + 1, field.name, value);
            }
        }
        stack[first_child_index..].reverse();
        out.write_raw(" ").write_position_range(lines, entry.node.span());
        if entry.node.is_synthetic() {
            out.write_raw(" (synthetic)");
        }
        if entry.node.is_shared() {
            out.write_raw(" (shared)");
        }
        out.write_raw("\n").flush_if_full()?;
        if with_docs {
            write_doc_comment(out, lines, entry.depth + 1, entry.node)?;
        }
    }
    Ok(())
}

fn write_doc_comment(out: &mut Output<'_>, lines: LineMap<'_>, depth: u32, node: Node<'_>) -> io::Result<()> {
    let Some(span) = node.doc_span() else { return Ok(()) };
    write_label(out, depth, "doc", [None; 2]);
    if has_shared_doc_comment(node) {
        return out
            .write_raw(": doc_comment ")
            .write_position_range(lines, span)
            .write_raw(" (shared)\n")
            .flush_if_full();
    }
    node.doc_comment().map_or(Ok(()), |comment| write_doc_node(out, lines, depth, &convert_comment(&comment)))
}

/// Writes the line of `node`, whose label is already written, and the lines of its children.
fn write_doc_node(out: &mut Output<'_>, lines: LineMap<'_>, depth: u32, node: &DocNode<'_>) -> io::Result<()> {
    out.write_raw(": ").write_raw(node.kind);
    for (name, field) in &node.fields {
        match field {
            DocField::Flag(true) => _ = out.write_raw(" ").write_raw(name),
            DocField::EnumName(enum_name) => _ = out.write_raw(" ").write_raw(name).write_raw("=").write_raw(enum_name),
            DocField::String(text) => _ = out.write_raw(" ").write_raw(name).write_raw("=").write_string(text),
            _ => {}
        }
    }
    out.write_raw(" ").write_position_range(lines, node.span).write_raw("\n").flush_if_full()?;
    for (name, field) in &node.fields {
        let mut write_child =
            |index, child| write_doc_node(write_label(out, depth + 1, name, [None, index]), lines, depth + 1, child);
        match field {
            DocField::Node(child) => write_child(None, child)?,
            DocField::List(children) => {
                children.iter().zip(0..).try_for_each(|(child, index)| write_child(Some(index), child))?
            }
            _ => {}
        }
    }
    Ok(())
}

/// Writes the indentation for `depth`, then `field` and its `indices`, as in `    members[2]`.
fn write_label<'o, 'w>(
    out: &'o mut Output<'w>,
    depth: u32,
    field: &str,
    indices: [Option<u32>; 2],
) -> &'o mut Output<'w> {
    out.write_indentation(depth).write_raw(field);
    for index in indices.into_iter().flatten() {
        out.write_raw("[").write_unsigned(index).write_raw("]");
    }
    out
}

/// Writes `field` if `value` is a scalar. Absent values, false flags and empty names are omitted.
fn write_scalar(out: &mut Output<'_>, field: &str, value: Value<'_>) {
    match value {
        Value::Flag(true) => out.write_raw(" ").write_raw(field),
        Value::EnumConstant(enum_name) => out.write_raw(" ").write_raw(field).write_raw("=").write_raw(enum_name),
        Value::Name(name) if !name.is_empty() => out.write_raw(" ").write_raw(field).write_raw("=").write_escaped(name),
        Value::Keywords(modifiers) => {
            modifiers.iter().fold(out, |out, modifier| out.write_raw(" ").write_raw(modifier.text()))
        }
        Value::Literal(literal) if literal.literal_kind() == LiteralKind::Null => out.write_raw(" null"),
        Value::Literal(literal) => {
            out.write_raw(" ").write_raw(literal.literal_kind().name()).write_raw("=").write_literal(&literal.value())
        }
        _ => out,
    };
}

/// Pushes the nodes of `value` onto `stack` in field order. Empty modifiers are omitted.
fn push_children<'t>(stack: &mut Vec<StackEntry<'t>>, depth: u32, field: &'static str, value: Value<'t>) {
    let make_entry =
        |node, outer_index, inner_index| StackEntry { node, depth, field, indices: [outer_index, inner_index] };
    match value {
        Value::Node(node) if !is_empty_modifiers(node) => stack.push(make_entry(node, None, None)),
        Value::List(list) => {
            stack.extend(list.iter().zip(0..).map(|(node, index)| make_entry(node, None, Some(index))))
        }
        Value::Lists(lists) => {
            for (list, outer_index) in lists.zip(0..) {
                stack.extend(
                    list.iter()
                        .zip(0..)
                        .map(|(node, inner_index)| make_entry(node, Some(outer_index), Some(inner_index))),
                );
            }
        }
        _ => {}
    }
}

fn is_empty_modifiers(node: Node<'_>) -> bool {
    node.cast::<Modifiers>()
        .is_some_and(|modifiers| modifiers.keywords().is_empty() && modifiers.annotations().is_empty())
}
