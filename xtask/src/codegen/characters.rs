//! Generates the reader's character tables from the differences between the JDK's classes and unicode-ident's.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::process::Command;

use anyhow::{Context, ensure};

use super::GeneratedFile;
use crate::{get_project_root, jdk};

type CharacterClass = BTreeSet<u32>;

const HEADER: &str = "\
//! Java's character classes as sorted, inclusive ranges of code points.
//!
//! Generated from the JDK by `cargo xtask codegen`. Do not edit.
";

/// Generates the reader's tables, and the dump of the JDK's classes that its tests compare them with.
pub(super) fn generate_files() -> anyhow::Result<Vec<GeneratedFile>> {
    let dump = dump_jdk_classes()?;
    Ok(vec![
        GeneratedFile { path: "crates/jfront-reader/src/generated/characters.rs", text: render_tables(&dump)? },
        GeneratedFile { path: "crates/jfront-reader/tests/jdk_characters.txt", text: dump },
    ])
}

fn dump_jdk_classes() -> anyhow::Result<String> {
    let output = Command::new(jdk::find_or_install_home()?.join("bin/java"))
        .arg(get_project_root().join("xtask/oracle/CharacterClasses.java"))
        .output()
        .context("cannot run java")?;
    ensure!(output.status.success(), "CharacterClasses.java failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// Parses the code point ranges on the line of `dump` that starts with `name`.
fn parse_class(dump: &str, name: &str) -> anyhow::Result<CharacterClass> {
    let ranges = dump.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    let ranges = ranges.with_context(|| format!("the output of CharacterClasses.java has no class `{name}`"))?;
    let mut class = CharacterClass::new();
    for range in ranges.split(' ') {
        let (first, last) =
            range.split_once('-').with_context(|| format!("invalid range `{range}`: expected `FIRST-LAST`"))?;
        class.extend(u32::from_str_radix(first, 16)?..=u32::from_str_radix(last, 16)?);
    }
    Ok(class)
}

fn render_tables(dump: &str) -> anyhow::Result<String> {
    let assigned = parse_class(dump, "assigned")?;
    // Restricting the XID classes to `assigned` makes the tables independent of unicode-ident's Unicode version.
    let collect_xid_class = |is_xid: fn(char) -> bool| -> CharacterClass {
        assigned.iter().copied().filter(|&code_point| char::from_u32(code_point).is_some_and(is_xid)).collect()
    };
    let (start, xid_start) = (parse_class(dump, "identifier_start")?, collect_xid_class(unicode_ident::is_xid_start));
    let (part, xid_continue) =
        (parse_class(dump, "identifier_part")?, collect_xid_class(unicode_ident::is_xid_continue));
    let sections = [
        HEADER.to_owned(),
        render_class_table("ASSIGNED", "The code points assigned in the JDK's Unicode version.", &assigned),
        render_class_table("START_ADDED", "Identifier starts that are not `XID_Start`.", &(&start - &xid_start)),
        render_class_table(
            "START_REMOVED",
            "Assigned `XID_Start` code points that are not identifier starts.",
            &(&xid_start - &start),
        ),
        render_class_table("PART_ADDED", "Identifier parts that are not `XID_Continue`.", &(&part - &xid_continue)),
        render_class_table(
            "PART_REMOVED",
            "Assigned `XID_Continue` code points that are not identifier parts.",
            &(&xid_continue - &part),
        ),
        render_class_table(
            "IGNORABLE",
            "The code points that are ignorable in an identifier.",
            &parse_class(dump, "identifier_ignorable")?,
        ),
        render_digit_table("DECIMAL_DIGITS", dump, 0..=9)?,
        render_digit_table("LETTER_DIGITS", dump, 10..=35)?,
    ];
    Ok(sections.join("\n"))
}

/// Renders one range for each script that has digits for `values`. Fails unless they are consecutive code points.
fn render_digit_table(name: &str, dump: &str, values: RangeInclusive<u32>) -> anyhow::Result<String> {
    let (min_value, max_value) = (*values.start(), *values.end());
    let range_starts = parse_class(dump, &format!("digit_{min_value}"))?;
    for value in values {
        let expected: CharacterClass = range_starts.iter().map(|first| first + value - min_value).collect();
        ensure!(
            parse_class(dump, &format!("digit_{value}"))? == expected,
            "the digits with value {value} are not consecutive with those of value {min_value}"
        );
    }
    let ranges: Vec<_> = range_starts.iter().map(|&first| (first, first + max_value - min_value)).collect();
    Ok(render_range_table(name, &format!("The digits from {min_value} to {max_value}, one range per script."), &ranges))
}

fn render_class_table(name: &str, doc: &str, class: &CharacterClass) -> String {
    let members: Vec<u32> = class.iter().copied().collect();
    let ranges: Vec<_> =
        members.chunk_by(|previous, next| previous + 1 == *next).map(|run| (run[0], run[run.len() - 1])).collect();
    render_range_table(name, doc, &ranges)
}

fn render_range_table(name: &str, doc: &str, ranges: &[(u32, u32)]) -> String {
    let entries: Vec<_> = ranges.iter().map(|(first, last)| format!("({first:#06X}, {last:#06X}),")).collect();
    let rows: String = entries.chunks(5).map(|row| format!("    {}\n", row.join(" "))).collect();
    format!("/// {doc}\n#[rustfmt::skip]\npub(crate) static {name}: &[(u32, u32)] = &[\n{rows}];\n")
}
