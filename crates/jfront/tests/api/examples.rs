//! Tests the linter and metrics examples.

#[allow(dead_code)]
#[path = "../../examples/linter.rs"]
mod linter;
#[allow(dead_code)]
#[path = "../../examples/metrics.rs"]
mod metrics;

use expect_test::expect;

const SOURCE: &str = r#"package shop;

import java.io.IOException;
import java.util.*;
import java.util.List;
import java.util.Map;
import java.util.Set;
import static java.lang.Math.max;

/**
 * Like a {@link Map.Entry}.
 * @param <T> the item
 * @param size how many
 */
record Cart<T>(List<T> items) {
    /** @param items the items */
    Cart {}

    /**
     * @param code the code
     * @param old gone
     * @throws IOException never
     */
    static public int price(String code) {
        try { return code == "free" || code.isEmpty() ? 0 : max(1, 2); } catch (Error e) {}
        try { check(); } catch (Error e) { /* expected */ } catch (Exception _) {}
        return switch (code) { case "a", "b" -> 1; default -> 2; };
    }
}
"#;

#[test]
fn linter_reports_a_violation_of_each_rule() {
    let parsed = jfront::parse(SOURCE);
    let format_finding = |finding: &jfront::Diagnostic| {
        format!("{} {}\n", parsed.source().lines().line_column(finding.pos), finding.message)
    };
    expect![[r#"
        7:1 [unused.import] `Set` is imported and never used
        13:11 [stale.param] `@param size` names no parameter
        21:15 [stale.param] `@param old` names no parameter
        24:12 [modifier.order] `public` belongs before `static`
        25:22 [string.identity] this compares identities; use `equals`
        25:90 [empty.catch] `e` is dropped, and no comment says why
    "#]]
    .assert_eq(&linter::lint(&parsed).iter().map(format_finding).collect::<String>());
}

#[test]
fn linter_counts_a_package_annotation_as_a_use_of_its_import() {
    let findings = linter::lint(&jfront::parse("@Used package p; import a.Used; import a.Unused;"));
    assert_eq!(
        findings.iter().map(|finding| &finding.message).collect::<Vec<_>>(),
        ["[unused.import] `Unused` is imported and never used"]
    );
}

#[test]
fn metrics_count_branches_and_lines() {
    expect![[r#"
        2 methods, 6 lines
        complexity  lines  method
                 7      5  shop.Cart.price
                 1      1  shop.Cart.<init>
    "#]]
    .assert_eq(&metrics::format_report(metrics::measure_methods(&jfront::parse(SOURCE))));
}
