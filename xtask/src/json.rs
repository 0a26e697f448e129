//! Read-only access to JSON that is stored as a simd-json tape, a flat array of nodes in preorder.
//!
//! Neither parsing nor dropping a tape recurses, so arbitrarily deep trees cannot overflow the stack.

use simd_json::{Buffers, Node, StaticNode};

/// The maximum number of characters of a string in [`JsonValue::format_summary`].
const MAX_SUMMARY_LEN: usize = 80;

/// Parses lines of JSON, reusing its buffers.
pub(crate) struct JsonParser(Buffers);

impl Default for JsonParser {
    fn default() -> Self {
        Self(Buffers::with_max_depth(0, usize::MAX))
    }
}

impl JsonParser {
    /// Parses `line`, and overwrites it in place to unescape its strings.
    pub(crate) fn parse_line<'a>(&mut self, line: &'a mut [u8]) -> anyhow::Result<JsonDocument<'a>> {
        Ok(JsonDocument(simd_json::to_tape_with_buffers(line, &mut self.0)?.0))
    }
}

/// The tape of one line.
pub(crate) struct JsonDocument<'a>(Vec<Node<'a>>);

impl JsonDocument<'_> {
    pub(crate) fn get_root(&self) -> JsonValue<'_> {
        JsonValue(&self.0)
    }
}

/// A slice of a tape: the node of one value, followed by the nodes of its descendants.
#[derive(Clone, Copy)]
pub(crate) struct JsonValue<'a>(&'a [Node<'a>]);

impl<'a> JsonValue<'a> {
    /// Returns the value that starts at `tape[0]`.
    fn from_tape(tape: &'a [Node<'a>]) -> Self {
        match tape[0] {
            Node::Object { count, .. } | Node::Array { count, .. } => Self(&tape[..=count]),
            Node::String(_) | Node::Static(_) => Self(&tape[..1]),
        }
    }

    pub(crate) fn is_object(self) -> bool {
        matches!(self.0[0], Node::Object { .. })
    }

    pub(crate) fn is_array(self) -> bool {
        self.get_array_len().is_some()
    }

    /// Returns the number of elements, or `None` if this value is not an array.
    pub(crate) fn get_array_len(self) -> Option<usize> {
        if let Node::Array { len, .. } = self.0[0] { Some(len) } else { None }
    }

    pub(crate) fn get_field(self, key: &str) -> Option<JsonValue<'a>> {
        self.iter_children().find(|(segment, _)| *segment == PathSegment::Key(key)).map(|(_, value)| value)
    }

    pub(crate) fn get_str(self, key: &str) -> Option<&'a str> {
        self.get_field(key)?.as_str()
    }

    pub(crate) fn get_usize(self, key: &str) -> Option<usize> {
        self.get_field(key)?.as_integer()?.try_into().ok()
    }

    /// Returns the elements of the array in the field `key`. The iterator is empty if the field is absent.
    pub(crate) fn iter_array(self, key: &str) -> impl Iterator<Item = JsonValue<'a>> + use<'a> {
        self.get_field(key).into_iter().flat_map(JsonValue::iter_children).map(|(_, element)| element)
    }

    /// Returns the fields of an object or the elements of an array.
    pub(crate) fn iter_children(self) -> Children<'a> {
        Children { remaining_nodes: &self.0[1..], has_keys: self.is_object(), next_index: 0 }
    }

    /// Returns all objects among this value and its descendants, in preorder.
    pub(crate) fn iter_objects(self) -> impl Iterator<Item = JsonValue<'a>> {
        (0..self.0.len()).map(move |index| Self::from_tape(&self.0[index..])).filter(|value| value.is_object())
    }

    /// Whether `self` and `other` are the same string, number, boolean or null. `1` equals `1.0`.
    pub(crate) fn is_equal_scalar(self, other: JsonValue<'_>) -> bool {
        match (self.0[0], other.0[0]) {
            (Node::String(left), Node::String(right)) => left == right,
            (Node::Static(StaticNode::Null), Node::Static(StaticNode::Null)) => true,
            (Node::Static(StaticNode::Bool(left)), Node::Static(StaticNode::Bool(right))) => left == right,
            _ if let (Some(left), Some(right)) = (self.as_integer(), other.as_integer()) => left == right,
            _ => self.as_float().is_some() && self.as_float() == other.as_float(),
        }
    }

    /// Returns a short description of the value for a report.
    pub(crate) fn format_summary(self) -> String {
        match self.0[0] {
            Node::String(text) if text.chars().count() > MAX_SUMMARY_LEN => {
                format!("{:.MAX_SUMMARY_LEN$}...", format!("{text:?}"))
            }
            Node::String(text) => format!("{text:?}"),
            Node::Object { .. } => self.get_str("kind").unwrap_or("an object").to_owned(),
            Node::Array { len, .. } => format!("an array of length {len}"),
            Node::Static(StaticNode::F64(number)) => format!("{number:?}"),
            Node::Static(scalar) => scalar.to_string(),
        }
    }

    fn as_str(self) -> Option<&'a str> {
        if let Node::String(text) = self.0[0] { Some(text) } else { None }
    }

    fn as_integer(self) -> Option<i128> {
        match self.0[0] {
            Node::Static(StaticNode::I64(number)) => Some(number.into()),
            Node::Static(StaticNode::U64(number)) => Some(number.into()),
            _ => None,
        }
    }

    fn as_float(self) -> Option<f64> {
        match self.0[0] {
            Node::Static(StaticNode::F64(number)) => Some(number),
            _ => self.as_integer().map(|number| number as f64),
        }
    }
}

/// The key or index of a value in its parent.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PathSegment<'a> {
    Key(&'a str),
    Index(usize),
}

/// The iterator that [`JsonValue::iter_children`] returns.
pub(crate) struct Children<'a> {
    remaining_nodes: &'a [Node<'a>],
    /// Whether the parent is an object, whose keys and values alternate on the tape.
    has_keys: bool,
    next_index: usize,
}

impl<'a> Children<'a> {
    fn consume_value(&mut self) -> Option<JsonValue<'a>> {
        let value = (!self.remaining_nodes.is_empty()).then(|| JsonValue::from_tape(self.remaining_nodes))?;
        self.remaining_nodes = &self.remaining_nodes[value.0.len()..];
        Some(value)
    }
}

impl<'a> Iterator for Children<'a> {
    type Item = (PathSegment<'a>, JsonValue<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let segment = if self.has_keys {
            PathSegment::Key(self.consume_value()?.as_str()?)
        } else {
            PathSegment::Index(self.next_index)
        };
        self.next_index += 1;
        Some((segment, self.consume_value()?))
    }
}
