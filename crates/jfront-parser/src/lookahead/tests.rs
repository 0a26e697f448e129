//! Checks that lookahead is linear by counting token reads, which is deterministic, unlike timing.

use std::cell::Cell;

use crate::ParseOptions;

thread_local! {
    static TOKEN_READ_COUNT: Cell<usize> = const { Cell::new(0) };
}

/// Called for each token that the parser peeks at or consumes, in test builds only.
pub(crate) fn record_token_read() {
    TOKEN_READ_COUNT.set(TOKEN_READ_COUNT.get() + 1);
}

/// Each row is a statement with `$` for the construct, then the construct's prefix, innermost text and suffix. The
/// prefix and the suffix are repeated once for each level.
const CONSTRUCTS: &[[&str; 4]] = &[
    // Each `<` may start type arguments that extend to the end of the list.
    ["f($);", "a < b, ", "a", ""],
    ["x = ($);", "a < b & ", "a", ""],
    // Each `(` needs the end of the parentheses that contain all deeper levels.
    ["x = $;", "(@A(", "a", ") B) b"],
    ["x = $;", "switch (a) { default: yield (", "a", "); }"],
    // The `<` that precedes each comma is in the innermost level.
    ["x = $;", "switch (a) { default: yield (new boolean[] { a < ", "a", ", b }); }"],
    ["x = ($) -> a;", "a, ", "a", ""],
    ["switch (a) { case $ -> {} }", "a.B, (c), ", "a", ""],
    ["switch (a) { case $ -> {} }", "R(_, ", "A a", ")"],
    ["$ x;", "A<", "B", ">"],
    ["x = $;", "(", "a", ")"],
];

fn count_token_reads([template, prefix, innermost, suffix]: [&str; 4], level_count: usize) -> usize {
    let text = template.replace('$', &(prefix.repeat(level_count) + innermost + &suffix.repeat(level_count)));
    TOKEN_READ_COUNT.set(0);
    let parsed = ParseOptions::default().parse_statement(text);
    assert!(!parsed.has_errors(), "`{prefix}` in `{template}` has errors: {:?}", parsed.diagnostics());
    TOKEN_READ_COUNT.get()
}

/// Doubling the input doubles a linear count and quadruples a quadratic one. The test allows a factor of 2.1.
#[test]
fn lookahead_is_linear() {
    const LEVEL_COUNT: usize = 500;
    let mut failures = Vec::new();
    for &construct in CONSTRUCTS {
        let read_count = count_token_reads(construct, LEVEL_COUNT);
        let doubled_read_count = count_token_reads(construct, 2 * LEVEL_COUNT);
        assert!(read_count >= LEVEL_COUNT, "only {read_count} token reads were counted for {construct:?}");
        if 10 * doubled_read_count > 21 * read_count {
            failures.push(format!("{construct:?}: {read_count} token reads, then {doubled_read_count}"));
        }
    }
    assert!(failures.is_empty(), "token reads grow faster than the input:\n{}", failures.join("\n"));
}
