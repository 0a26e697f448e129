//! The JSON dump of a doc comment.

use crate::dump::doc_model::{DocField, DocNode};
use crate::dump::output::Output;

pub(super) fn write_doc_node(out: &mut Output<'_>, DocNode { kind, span, fields }: &DocNode<'_>) {
    out.write_raw(r#"{"kind":""#).write_raw(kind).write_raw("\",").write_span_keys(*span);
    for (key, field) in fields {
        out.write_raw(",\"").write_raw(key).write_raw("\":");
        match field {
            DocField::Absent => _ = out.write_raw("null"),
            DocField::Flag(flag) => _ = out.write_bool(*flag),
            DocField::EnumName(name) => _ = out.write_string(name),
            DocField::String(text) => _ = out.write_string(text),
            DocField::Node(child) => write_doc_node(out, child),
            DocField::List(children) => _ = out.write_array(children, write_doc_node),
        }
    }
    out.write_raw("}");
}
