//! Extracts the errors and class members from a line of JSON. The oracle and jfront print the same format.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::json::JsonValue;

/// A diagnostic of severity `error`.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct SyntaxError {
    pub(crate) code: String,
    /// The byte offset, from the `pos` field.
    pub(crate) offset: Option<usize>,
    pub(crate) line: Option<usize>,
}

/// Returns the errors in `output`, the JSON object for one file.
pub(crate) fn extract_errors(output: JsonValue<'_>) -> Vec<SyntaxError> {
    output
        .iter_array("diagnostics")
        .filter(|diagnostic| diagnostic.get_str("severity") == Some("error"))
        .map(|error| SyntaxError {
            code: error.get_str("code").unwrap_or_default().to_owned(),
            offset: error.get_usize("pos"),
            line: error.get_usize("line"),
        })
        .collect()
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.offset, self.line) {
            (Some(offset), Some(line)) => write!(formatter, "{} at {offset} (line {line})", self.code),
            _ => write!(formatter, "{} with no position", self.code),
        }
    }
}

/// The result of comparing jfront's first error in a file with javac's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Agreement {
    BothAccept,
    SameFirstError,
    DifferentPosition,
    DifferentCode,
    /// One parser accepts the file and the other rejects it.
    DifferentVerdict,
}

impl Agreement {
    pub(crate) fn from_errors(javac_errors: &[SyntaxError], jfront_errors: &[SyntaxError]) -> Self {
        match (javac_errors.first(), jfront_errors.first()) {
            (None, None) => Self::BothAccept,
            (None, Some(_)) | (Some(_), None) => Self::DifferentVerdict,
            (Some(expected), Some(actual)) if expected.code != actual.code => Self::DifferentCode,
            (Some(expected), Some(actual)) if expected.offset.is_some() && expected != actual => {
                Self::DifferentPosition
            }
            (Some(_), Some(_)) => Self::SameFirstError,
        }
    }

    /// Returns the report heading that groups this disagreement with similar ones, or `None` if the parsers agree.
    pub(crate) fn format_heading(self, javac_errors: &[SyntaxError], jfront_errors: &[SyntaxError]) -> Option<String> {
        let [javac_code, jfront_code] =
            [javac_errors, jfront_errors].map(|errors| errors.first().map_or("accepts", |error| &error.code));
        match self {
            Self::BothAccept | Self::SameFirstError => None,
            Self::DifferentPosition => Some(format!("position of {javac_code}")),
            Self::DifferentCode => Some(format!("code: javac {javac_code}, jfront {jfront_code}")),
            Self::DifferentVerdict => Some(format!("verdict: javac {javac_code}, jfront {jfront_code}")),
        }
    }
}

/// A top-level class, or a field, method, initializer or class inside any class.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(crate) struct Member {
    pub(crate) kind: String,
    pub(crate) name: String,
    pub(crate) span: Range<usize>,
}

/// Returns the elements of every `members` array in `output`. A tree has one such array per class, and the output of
/// the oracle's `--members` option has one in total.
pub(crate) fn extract_members(output: JsonValue<'_>) -> Vec<Member> {
    output.iter_objects().flat_map(|node| node.iter_array("members")).filter_map(Member::from_json).collect()
}

impl Member {
    fn from_json(node: JsonValue<'_>) -> Option<Self> {
        Some(Self {
            kind: node.get_str("kind")?.to_owned(),
            name: node.get_str("name").unwrap_or_default().to_owned(),
            span: extract_span(node)?,
        })
    }
}

/// Returns the byte range of a node or token.
pub(crate) fn extract_span(object: JsonValue<'_>) -> Option<Range<usize>> {
    Some(object.get_usize("start")?..object.get_usize("end")?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::json::JsonParser;

    fn make_error(code: &str, offset: usize) -> SyntaxError {
        SyntaxError { code: code.to_owned(), offset: Some(offset), line: Some(1) }
    }

    #[test]
    fn only_the_first_error_is_compared() {
        let javac_errors = [make_error("expected", 3), make_error("premature.eof", 9)];
        assert_eq!(Agreement::from_errors(&[], &[]), Agreement::BothAccept);
        assert_eq!(Agreement::from_errors(&javac_errors, &[make_error("expected", 3)]), Agreement::SameFirstError);
        assert_eq!(Agreement::from_errors(&javac_errors, &[make_error("expected", 4)]), Agreement::DifferentPosition);
        assert_eq!(Agreement::from_errors(&javac_errors, &[make_error("expected2", 3)]), Agreement::DifferentCode);
        assert_eq!(Agreement::from_errors(&javac_errors, &[]), Agreement::DifferentVerdict);
        assert_eq!(Agreement::from_errors(&[], &javac_errors), Agreement::DifferentVerdict);
    }

    #[test]
    fn extraction_ignores_warnings_and_local_variables() {
        let mut line = br#"{"diagnostics": [{"severity": "warning", "code": "w"},
            {"severity": "error", "code": "expected", "pos": 3, "line": 1}],
            "tree": {"members": [{"kind": "ClassDecl", "name": "A", "start": 0, "end": 9, "members": [
                {"kind": "Block", "start": 2, "end": 8, "statements": [{"kind": "VariableDecl", "start": 3, "end": 5}]}
            ]}]}}"#
            .to_vec();
        let document = JsonParser::default().parse_line(&mut line).unwrap();
        assert_eq!(extract_errors(document.get_root()), [make_error("expected", 3)]);
        let spans: Vec<_> = extract_members(document.get_root()).into_iter().map(|member| member.span).collect();
        assert_eq!(spans, [0..9, 2..8]);
    }
}
