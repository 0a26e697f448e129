//! Finds the differences between the expected JSON, from the oracle, and the actual JSON, from jfront.
//!
//! Every expected key must have an equal value, and arrays must have equal lengths. jfront may print additional keys.

use crate::json::{Children, JsonValue, PathSegment};

/// The number of trailing segments that [`Difference::format_path`] shows.
const MAX_PATH_SEGMENTS: usize = 7;

/// Compares the field `key` of the objects `expected` and `actual`, and calls `on_difference` for each difference in
/// document order. Uses an explicit stack, since a tree can be arbitrarily deep.
pub(super) fn compare_field<'a>(
    key: &'a str,
    expected: JsonValue<'a>,
    actual: JsonValue<'a>,
    mut on_difference: impl FnMut(Difference),
) {
    let mut stack: Vec<StackFrame<'a>> = Vec::new();
    let (segment, actual) = (PathSegment::Key(key), actual.get_field(key));
    let mut next_pair = expected.get_field(key).map(|expected| ValuePair { segment, expected, actual });
    loop {
        match next_pair {
            Some(pair) => match pair.actual {
                Some(actual) if has_same_shape(pair.expected, actual) => stack.push(StackFrame::new(pair, actual)),
                Some(actual) if pair.expected.is_equal_scalar(actual) => {}
                _ => on_difference(Difference { ancestors: &stack, pair }),
            },
            None => drop(stack.pop()),
        }
        let Some(parent) = stack.last_mut() else { return };
        next_pair = parent.consume_child_pair();
    }
}

/// Whether the values are objects of the same `kind` or arrays of the same length, so that their children correspond.
fn has_same_shape(expected: JsonValue<'_>, actual: JsonValue<'_>) -> bool {
    if expected.is_object() {
        actual.is_object() && expected.get_str("kind").is_none_or(|kind| actual.get_str("kind") == Some(kind))
    } else {
        expected.is_array() && expected.get_array_len() == actual.get_array_len()
    }
}

/// Whether the values are equal scalars, or have the same shape and span. Their children are not compared.
fn is_matching_element(expected: JsonValue<'_>, actual: JsonValue<'_>) -> bool {
    let has_same_offset = |key| expected.get_usize(key).is_none_or(|offset| actual.get_usize(key) == Some(offset));
    expected.is_equal_scalar(actual)
        || has_same_shape(expected, actual) && has_same_offset("start") && has_same_offset("end")
}

/// The expected and actual values at one JSON path.
#[derive(Clone, Copy)]
struct ValuePair<'a> {
    /// The last segment of the path.
    segment: PathSegment<'a>,
    expected: JsonValue<'a>,
    actual: Option<JsonValue<'a>>,
}

impl<'a> ValuePair<'a> {
    /// If both values are arrays, returns their elements at the first index at which they do not match. An element is
    /// `None` if that index is past the end of its array.
    fn find_mismatched_elements(self) -> Option<(Option<JsonValue<'a>>, Option<JsonValue<'a>>)> {
        let actual = self.actual.filter(|actual| actual.is_array() && self.expected.is_array())?;
        let iter_elements = |array: JsonValue<'a>| array.iter_children().map(|(_, value)| Some(value)).chain([None]);
        iter_elements(self.expected).zip(iter_elements(actual)).find(|elements| match *elements {
            (Some(expected), Some(actual)) => !is_matching_element(expected, actual),
            _ => true,
        })
    }
}

/// A pair of objects or arrays, and the iterators over their remaining children.
struct StackFrame<'a> {
    pair: ValuePair<'a>,
    expected_children: Children<'a>,
    actual_children: Children<'a>,
}

impl<'a> StackFrame<'a> {
    fn new(pair: ValuePair<'a>, actual: JsonValue<'a>) -> Self {
        Self { pair, expected_children: pair.expected.iter_children(), actual_children: actual.iter_children() }
    }

    fn consume_child_pair(&mut self) -> Option<ValuePair<'a>> {
        let (segment, expected) = self.expected_children.next()?;
        let actual = match segment {
            PathSegment::Key(key) => self.pair.actual?.get_field(key),
            PathSegment::Index(_) => self.actual_children.next().map(|(_, element)| element),
        };
        Some(ValuePair { segment, expected, actual })
    }
}

/// An expected value that is missing or different in jfront's output.
pub(super) struct Difference<'a, 'stack> {
    ancestors: &'stack [StackFrame<'a>],
    pair: ValuePair<'a>,
}

impl<'a> Difference<'a, '_> {
    /// Returns the report heading that groups similar differences: the node kind, the field and the type of mismatch.
    pub(super) fn format_heading(&self) -> String {
        let key = self.iter_to_root().find_map(|pair| match pair.segment {
            PathSegment::Key(key) => Some(key),
            PathSegment::Index(_) => None,
        });
        let node_kind = self.iter_to_root().skip(1).find_map(|pair| pair.expected.get_str("kind"));
        let field = [node_kind, key].into_iter().flatten().collect::<Vec<_>>().join(".");
        let ValuePair { expected, actual, .. } = self.pair;
        match actual {
            None => format!("{field} is missing"),
            Some(actual) if expected.is_object() || actual.is_object() => format!("{field}: {}", self.format_values()),
            Some(actual) if expected.is_array() && actual.is_array() => format!("length of {field}"),
            Some(_) => field,
        }
    }

    /// Returns the end of the value's JSON path, with the kind of each node in angle brackets.
    pub(super) fn format_path(&self) -> String {
        let pairs: Vec<_> = self.iter_to_root().take(MAX_PATH_SEGMENTS).collect();
        let mut path = if self.ancestors.len() >= MAX_PATH_SEGMENTS { ".." } else { "" }.to_owned();
        for pair in pairs.into_iter().rev() {
            path += &match pair.segment {
                PathSegment::Key(key) => format!(".{key}"),
                PathSegment::Index(index) => format!("[{index}]"),
            };
            path.extend(pair.expected.get_str("kind").map(|kind| format!("<{kind}>")));
        }
        path
    }

    /// Returns a summary of both values and, for arrays, of their first mismatched elements.
    pub(super) fn format_values(&self) -> String {
        let format_value = |value: Option<JsonValue<'_>>| value.map_or("absent".to_owned(), JsonValue::format_summary);
        let format_pair =
            |expected, actual| format!("javac {}, jfront {}", format_value(expected), format_value(actual));
        let values = format_pair(Some(self.pair.expected), self.pair.actual);
        match self.pair.find_mismatched_elements() {
            Some((expected, actual)) => format!("{values}; first mismatch: {}", format_pair(expected, actual)),
            None => values,
        }
    }

    /// Returns the source offset to quote: the expected value if the difference is in a position, and otherwise the
    /// start of the innermost node involved.
    pub(super) fn find_source_offset(&self) -> usize {
        if let PathSegment::Key(key @ ("start" | "end" | "pos")) = self.pair.segment
            && let Some(parent) = self.ancestors.last()
        {
            return parent.pair.expected.get_usize(key).unwrap_or(0);
        }
        let (expected_element, actual_element) = self.pair.find_mismatched_elements().unwrap_or_default();
        let enclosing_values = self.iter_to_root().flat_map(|pair| [Some(pair.expected), pair.actual]);
        let candidates = [expected_element, actual_element].into_iter().chain(enclosing_values);
        candidates.flatten().find_map(|node| node.get_usize("start")).unwrap_or(0)
    }

    /// Returns the differing pair, followed by its ancestors from the innermost to the root.
    fn iter_to_root(&self) -> impl Iterator<Item = ValuePair<'a>> {
        [self.pair].into_iter().chain(self.ancestors.iter().rev().map(|frame| frame.pair))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::json::JsonParser;

    fn list_differences(expected: &str, actual: &str, format_difference: impl Fn(Difference) -> String) -> Vec<String> {
        let [mut expected, mut actual] = [expected, actual].map(|tree| format!(r#"{{"tree":{tree}}}"#).into_bytes());
        let mut parser = JsonParser::default();
        let (expected, actual) = (parser.parse_line(&mut expected).unwrap(), parser.parse_line(&mut actual).unwrap());
        let mut differences = Vec::new();
        compare_field("tree", expected.get_root(), actual.get_root(), |difference| {
            differences.push(format_difference(difference));
        });
        differences
    }

    fn list_headings(expected: &str, actual: &str) -> Vec<String> {
        list_differences(expected, actual, |difference| difference.format_heading())
    }

    #[test]
    fn additional_keys_and_key_order_are_ignored() {
        let subset = r#"{"kind":"A","list":[{"x":null},[true]],"empty":[],"name":"\u0022"}"#;
        let superset = r#"{"name":"\"","extra":1,"empty":[],"list":[{"y":2,"x":null},[true]],"kind":"A"}"#;
        assert_eq!(list_headings(subset, superset), [""; 0]);
        assert_eq!(list_headings(superset, subset), ["A.extra is missing", "A.y is missing"]);
    }

    #[test]
    fn numbers_are_compared_by_value() {
        let (expected, actual) = ("[1.0E10,4.9E-324,1.0E25]", "[10000000000,5e-324,10000000000000000000000000]");
        assert_eq!(list_headings(expected, actual), [""; 0]);
        assert_eq!(list_headings("9223372036854775807", "9223372036854775806"), ["tree"]);
        assert_eq!(list_headings("0.10000000149011612", "0.1"), ["tree"]);
    }

    #[test]
    fn distinct_values_always_differ() {
        let values =
            ["null", "false", "true", "0", "-1", "0.5", r#""""#, r#""0""#, "[]", "[0]", "[1]", "[0,0]", r#"{"a":0}"#];
        for expected in values {
            for actual in values {
                let difference_count = list_headings(expected, actual).len();
                assert_eq!(difference_count, usize::from(expected != actual), "{expected} and {actual}");
            }
        }
    }

    #[test]
    fn difference_has_heading_path_values_and_offset() {
        let expected = r#"{"kind":"If","start":1,"end":9,"then":{"kind":"Skip","start":4,"x":1},
            "list":[{"kind":"A","start":5},{"kind":"B","start":6}],"args":[{"kind":"Ident","start":7,"name":"a"}]}"#;
        let actual = r#"{"kind":"If","start":1,"end":8,"then":{"kind":"Block"},
            "list":[{"kind":"A","start":5}],"args":[{"kind":"Ident","start":7,"name":"b"}]}"#;
        let format_difference = |difference: Difference| {
            let (heading, path) = (difference.format_heading(), difference.format_path());
            format!("{heading} | {path} | {} | {}", difference.format_values(), difference.find_source_offset())
        };
        assert_eq!(
            list_differences(expected, actual, format_difference),
            [
                "If.end | .tree<If>.end | javac 9, jfront 8 | 9",
                "If.then: javac Skip, jfront Block | .tree<If>.then<Skip> | javac Skip, jfront Block | 4",
                "length of If.list | .tree<If>.list | javac an array of length 2, jfront an array of length 1; \
                 first mismatch: javac B, jfront absent | 6",
                r#"Ident.name | .tree<If>.args[0]<Ident>.name | javac "a", jfront "b" | 7"#,
            ]
        );
    }

    #[test]
    fn deep_tree_does_not_overflow_the_stack() {
        let make_chain = |leaf| r#"{"kind":"Binary","left":"#.repeat(500_000) + leaf + &"}".repeat(500_000);
        assert_eq!(list_headings(&make_chain("1"), &make_chain("2")), ["Binary.left"]);
    }
}
