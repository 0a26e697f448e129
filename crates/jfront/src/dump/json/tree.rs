//! The JSON dump of a tree. It uses an explicit stack, because a tree may be millions of nodes deep.

use std::io;
use std::sync::LazyLock;

use jfront_doc::Documented;
use jfront_reader::Span;
use jfront_scanner::{JavaString, LiteralValue};
use jfront_tree::{List, ListIter, Lists, Literal, Node, NodeKind, Value};

use super::doc::write_doc_node;
use crate::dump::doc_model::{convert_comment, has_shared_doc_comment};
use crate::dump::output::{Output, PaddedStr};

/// A shared node whose span has at most this many bytes is always written in full.
const MAX_SHORT_SHARED_LEN: u32 = 64;
/// The limit on the total span length, in bytes, of the longer shared nodes that one dump writes in full.
///
/// Each variable of `int a, b;` repeats the type and modifiers, so without a limit nested declarations could make the
/// output exponentially large.
const MAX_REPEATED_LEN: u32 = 1 << 20;

/// The constant JSON fragments of one node kind.
struct NodeTemplate {
    /// `{"kind":"If","start":`
    prefix: PaddedStr,
    /// The key of each field, such as `,"condition":`.
    keys: Vec<PaddedStr>,
}

static NODE_TEMPLATES: LazyLock<[NodeTemplate; NodeKind::ALL.len()]> = LazyLock::new(|| {
    NodeKind::ALL.map(|kind| NodeTemplate {
        prefix: PaddedStr::new(&format!(r#"{{"kind":"{}","start":"#, kind.name())),
        keys: kind.get_fields().iter().map(|field| PaddedStr::new(&format!(r#","{}":"#, field.name))).collect(),
    })
});

/// An unclosed JSON object or array, with the position of its next element.
enum Frame<'t> {
    Node { node: Node<'t>, next_field_index: usize },
    List(ListIter<'t, Node<'t>>),
    Lists(Lists<'t, Node<'t>>),
}

struct TreeWriter<'o, 'w, 't> {
    out: &'o mut Output<'w>,
    templates: &'static [NodeTemplate],
    /// The unclosed objects and arrays, outermost first.
    stack: Vec<Frame<'t>>,
    with_docs: bool,
    /// The number of bytes counted against [`MAX_REPEATED_LEN`] so far.
    repeated_len: u32,
}

pub(super) fn write_tree(out: &mut Output<'_>, root: Node<'_>, with_docs: bool) -> io::Result<()> {
    let mut writer = TreeWriter { out, templates: &*NODE_TEMPLATES, stack: Vec::new(), with_docs, repeated_len: 0 };
    writer.open_node(root);
    while !writer.stack.is_empty() {
        writer.write_next_element();
        writer.out.flush_if_full()?;
    }
    Ok(())
}

impl<'t> TreeWriter<'_, '_, 't> {
    /// Writes or opens the next element of the top frame, or closes the frame if it has no more elements.
    #[inline]
    fn write_next_element(&mut self) {
        match self.stack.last_mut() {
            Some(Frame::Node { node, next_field_index }) => {
                let (node, index) = (*node, *next_field_index);
                *next_field_index += 1;
                let Some(value) = node.get_field(index) else { return self.close_frame("}") };
                self.out.write_padded_str(&self.templates[node.kind() as usize].keys[index]);
                self.write_value(node, value);
            }
            Some(Frame::List(items)) => match items.next() {
                Some(item) => self.write_separator().open_node(item),
                None => self.close_frame("]"),
            },
            Some(Frame::Lists(lists)) => match lists.next() {
                Some(list) => self.write_separator().open_list(list),
                None => self.close_frame("]"),
            },
            None => {}
        }
    }

    #[inline]
    fn write_value(&mut self, parent: Node<'t>, value: Value<'t>) {
        match value {
            Value::Node(node) => self.open_node(node),
            Value::List(list) => self.open_list(list),
            Value::Lists(lists) => self.open_lists(lists),
            Value::Absent => _ = self.out.write_raw("null"),
            Value::Flag(true) => _ = self.out.write_raw("true"),
            Value::Flag(false) => _ = self.out.write_raw("false"),
            Value::EnumConstant(name) => _ = self.out.write_raw("\"").write_raw(name).write_raw("\""),
            Value::Keywords(modifiers) => {
                _ = self.out.write_array(modifiers.iter(), |out, modifier| _ = out.write_string(modifier.text()))
            }
            Value::Name(text) => write_name(self.out, parent, text),
            Value::Literal(value) => write_literal_value(self.out, value),
        }
    }

    #[inline]
    fn open_node(&mut self, node: Node<'t>) {
        let span = node.span();
        self.out.write_padded_str(&self.templates[node.kind() as usize].prefix).write_unsigned(span.start);
        self.out.write_raw(r#","end":"#).write_unsigned(span.end).write_raw(r#","pos":"#).write_unsigned(node.pos());
        if node.is_synthetic() {
            self.out.write_raw(r#","synthetic":true"#);
        }
        if node.is_shared() && !self.try_reserve_repetition(span) {
            self.out.write_raw(r#","shared":true}"#);
            return;
        }
        if self.with_docs {
            self.write_doc_comment(node);
        }
        self.stack.push(Frame::Node { node, next_field_index: 0 });
    }

    /// Charges the shared `span` to the repetition budget, and returns whether its node may be written in full.
    fn try_reserve_repetition(&mut self, span: Span) -> bool {
        span.len() <= MAX_SHORT_SHARED_LEN || {
            self.repeated_len = self.repeated_len.saturating_add(span.len());
            self.repeated_len <= MAX_REPEATED_LEN
        }
    }

    fn write_doc_comment(&mut self, node: Node<'t>) {
        let Some(span) = node.doc_span() else { return };
        if has_shared_doc_comment(node) && !self.try_reserve_repetition(span) {
            self.out
                .write_raw(r#","doc":{"kind":"doc_comment","#)
                .write_span_keys(span)
                .write_raw(r#","shared":true}"#);
        } else if let Some(comment) = node.doc_comment() {
            write_doc_node(self.out.write_raw(r#","doc":"#), &convert_comment(&comment));
        }
    }

    /// Opens `list` and its first element, so that every element that the frame yields is preceded by a comma.
    #[inline]
    fn open_list(&mut self, list: List<'t, Node<'t>>) {
        let mut items = list.iter();
        let Some(first) = items.next() else {
            self.out.write_raw("[]");
            return;
        };
        self.out.write_raw("[");
        self.stack.push(Frame::List(items));
        self.open_node(first);
    }

    fn open_lists(&mut self, mut lists: Lists<'t, Node<'t>>) {
        self.out.write_raw("[");
        let first = lists.next();
        self.stack.push(Frame::Lists(lists));
        if let Some(list) = first {
            self.open_list(list);
        }
    }

    #[inline]
    fn write_separator(&mut self) -> &mut Self {
        self.out.write_raw(",");
        self
    }

    #[inline]
    fn close_frame(&mut self, bracket: &str) {
        self.out.write_raw(bracket);
        self.stack.pop();
    }
}

/// Writes the name `text`, and its span if that differs from the span of `parent`.
fn write_name(out: &mut Output<'_>, parent: Node<'_>, text: &str) {
    out.write_string(text);
    if let Some(span) = parent.name_span().filter(|&span| span != parent.span()) {
        out.write_raw(r#","name_start":"#)
            .write_unsigned(span.start)
            .write_raw(r#","name_end":"#)
            .write_unsigned(span.end);
    }
}

/// Writes the value of `literal`, followed by the key `literal_kind`.
fn write_literal_value(out: &mut Output<'_>, literal: Literal<'_>) {
    match literal.value() {
        LiteralValue::Char(unit) => out.write_json_string_value(&JavaString::from_utf16(&[unit])),
        LiteralValue::String(text) => out.write_json_string_value(&text),
        // JSON parsers read a number as a double, so the digits must denote the widened value.
        LiteralValue::Float(number) => out.write_literal(&f64::from(number).into()),
        other => out.write_literal(&other),
    };
    out.write_raw(r#","literal_kind":""#).write_raw(literal.literal_kind().name()).write_raw("\"");
}
