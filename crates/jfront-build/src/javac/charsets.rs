//! Converts between Java's charset names and those of the Encoding Standard.

use jfront_project::{Encoding, UnknownEncoding};

/// Pairs of a Java name and a standard name. The first pair for an encoding has the Java charset with jfront's mapping.
const CHARSET_NAMES: &[(&str, &str)] = &[
    ("UTF-16", "UTF-16BE"),
    ("x-UTF-16LE-BOM", "UTF-16LE"),
    ("windows-31j", "Shift_JIS"),
    ("MS949", "EUC-KR"),
    ("EUC_KR", "EUC-KR"),
    ("EUC_JP", "EUC-JP"),
    ("MS936", "GBK"),
    ("ISO8859_1", "ISO-8859-1"),
];

pub(super) fn parse_java_charset_name(name: &str) -> Result<Encoding, UnknownEncoding> {
    let names = CHARSET_NAMES.iter().find(|(java_name, _)| java_name.eq_ignore_ascii_case(name));
    names.map_or(name, |(_, standard_name)| standard_name).parse()
}

pub(super) fn to_java_charset_name(encoding: Encoding) -> String {
    let name = encoding.to_string();
    let names = CHARSET_NAMES.iter().find(|(_, standard_name)| *standard_name == name);
    names.map_or(name, |(java_name, _)| (*java_name).to_owned())
}
