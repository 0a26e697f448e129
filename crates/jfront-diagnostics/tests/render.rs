//! Tests the rendering of diagnostics in the text and javac styles.

use expect_test::{Expect, expect};
use jfront_diagnostics::{Diagnostic, Style, is_invisible};
use jfront_reader::{Source, Span};

/// Returns the span of the first occurrence of `substring` in `text`.
fn find_span(text: &str, substring: &str) -> Span {
    let start = text.find(substring).expect("`text` contains `substring`");
    Span::new(start as u32, (start + substring.len()) as u32)
}

/// Creates an error on the first occurrence of `substring` in `text`.
fn create_error(text: &str, substring: &str) -> Diagnostic {
    Diagnostic::error("code", find_span(text, substring), "message")
}

/// Compares the text and javac renderings of `diagnostic` with `expected`, in which `→` represents a tab.
fn assert_rendering(text: &str, diagnostic: &Diagnostic, expected: Expect) {
    let source = Source::named("A.java", text);
    let rendered = diagnostic.render(&source, Style::Text) + &diagnostic.render(&source, Style::Javac);
    expected.assert_eq(&rendered.replace('\t', "→"));
}

#[test]
fn renders_labels_help_and_an_insertion() {
    let text = "class A {\n    void f() {\n        // a comment\n        g(1\n    }\n}\n";
    let insertion = Span::empty(find_span(text, "g(1").end);
    let diagnostic = Diagnostic::error("expected", insertion, "expected `)`, found `}`")
        .with_label(find_span(text, "{\n        //"), "in this block")
        .with_label(Span::new(insertion.start - 2, insertion.start - 1), "this is left open")
        .with_help("close the call")
        .with_suggestion(insertion, ")");
    assert_rendering(
        text,
        &diagnostic,
        expect![[r#"
        error[expected]: expected `)`, found `}`
          ┌─ A.java:4:12
          │
        2 │     void f() {
          │              - in this block
          ·
        4 │         g(1
          │          - ^ insert `)`
          │          │ 
          │          this is left open
          │
          = help: close the call

        A.java:4: error: expected `)`, found `}`
                g(1
                   ^
          line 2, column 14: in this block
          line 4, column 10: this is left open
          line 4, column 12: insert `)`
          help: close the call
    "#]],
    );
}

#[test]
fn renders_a_replacement_and_a_deletion() {
    let text = "int x = “a”;;";
    assert_rendering(
        text,
        &create_error(text, "“").with_suggestion(find_span(text, "“a”"), "\"a\""),
        expect![[r#"
        error[code]: message
          ┌─ A.java:1:9
          │
        1 │ int x = “a”;;
          │         ^--
          │         │
          │         replace this with `"a"`

        A.java:1: error: message
        int x = “a”;;
                ^
          line 1, column 9: replace this with `"a"`
    "#]],
    );
    assert_rendering(
        text,
        &create_error(text, ";").with_suggestion(find_span(text, ";"), ""),
        expect![[r#"
        error[code]: message
          ┌─ A.java:1:12
          │
        1 │ int x = “a”;;
          │            ^ remove this

        A.java:1: error: message
        int x = “a”;;
                   ^
          line 1, column 12: remove this
    "#]],
    );
}

#[test]
fn renders_a_suggestion_with_several_edits_in_source_order() {
    let text = "class A {\n    int x = (long) y\n        + 1;\n}\n";
    let diagnostic = create_error(text, "(long)")
        .with_suggestion(Span::empty(find_span(text, "+ 1").end), ")")
        .with_suggestion(find_span(text, "(long)"), "(int) (");
    assert_rendering(
        text,
        &diagnostic,
        expect![[r#"
        error[code]: message
          ┌─ A.java:2:13
          │
        2 │     int x = (long) y
          │             ^^^^^^ replace this with `(int) (`
        3 │         + 1;
          │            - insert `)`

        A.java:2: error: message
            int x = (long) y
                    ^
          line 2, column 13: replace this with `(int) (`
          line 3, column 12: insert `)`
    "#]],
    );
}

#[test]
fn renders_labels_in_another_file() {
    let text = "class A extends B {\n    void f() {}\n}\n";
    let other_text = "package p;\n\nclass B {\n    final void f() {}\n}\n";
    let other_source = Source::named("p/B.java", other_text);
    let diagnostic = create_error(text, "f()")
        .with_label_in(&other_source, find_span(other_text, "final"), "declared final here")
        .with_label(find_span(text, "B"), "the superclass")
        .with_label_in(&other_source, find_span(other_text, "B"), "in this class");
    assert_rendering(
        text,
        &diagnostic,
        expect![[r#"
        error[code]: message
          ┌─ A.java:2:10
          │
        1 │ class A extends B {
          │                 - the superclass
        2 │     void f() {}
          │          ^^^
          │
          ┌─ p/B.java:3:7
          │
        3 │ class B {
          │       - in this class
        4 │     final void f() {}
          │     ----- declared final here

        A.java:2: error: message
            void f() {}
                 ^
          p/B.java, line 4, column 5: declared final here
          line 1, column 17: the superclass
          p/B.java, line 3, column 7: in this class
    "#]],
    );
}

#[test]
fn renders_a_warning_for_an_unnamed_source() {
    let (source, warning) = (Source::new("x"), Diagnostic::warning("code", Span::new(0, 1), "message"));
    assert!(warning.render(&source, Style::Text).starts_with("warning[code]: message\n  ┌─ <input>:1:1\n"));
    assert_eq!(warning.render(&source, Style::Javac), "<input>:1: warning: message\nx\n^\n");
}

#[test]
fn javac_style_points_at_pos_instead_of_the_span_start() {
    let text = "a\n  + b";
    assert_rendering(
        text,
        &create_error(text, text).with_pos(4),
        expect![[r#"
        error[code]: message
          ┌─ A.java:1:1
          │
        1 │ a
          │ ^

        A.java:2: error: message
          + b
          ^
    "#]],
    );
}

#[test]
fn carets_are_aligned_after_tabs_and_wide_characters() {
    let text = "\tString 名前 =\t\"e\u{301}\" # 1;";
    assert_rendering(
        text,
        &create_error(text, "#"),
        expect![[r#"
        error[code]: message
          ┌─ A.java:1:19
          │
        1 │     String 名前 =   "é" # 1;
          │                         ^

        A.java:1: error: message
        →String 名前 =→"é" # 1;
        →             →    ^
    "#]],
    );
}

#[test]
fn line_endings_do_not_affect_the_output() {
    let render_with = |line_ending: &str, style| {
        let text = ["class A {", "  int #;", "}", ""].join(line_ending);
        create_error(&text, "#").with_label(find_span(&text, "{"), "label").render(&Source::new(text), style)
    };
    assert!(render_with("\n", Style::Text).contains("<input>:2:7"));
    for style in [Style::Text, Style::Javac] {
        assert_eq!(render_with("\r", style), render_with("\n", style));
        assert_eq!(render_with("\r\n", style), render_with("\n", style));
    }
}

#[test]
fn invisible_characters_are_escaped_and_underlined() {
    let text = "/* \u{1B}[2J \u{202E} */ a\u{200B} \u{301}";
    assert_rendering(
        text,
        &create_error(text, "\u{200B}").with_label(find_span(text, "\u{301}"), "combining"),
        expect![[r#"
        error[code]: message
          ┌─ A.java:1:15
          │
        1 │ /* <U+001B>[2J <U+202E> */ a<U+200B> <U+0301>
          │                             ^^^^^^^^ -------- combining

        A.java:1: error: message
        /* <U+001B>[2J <U+202E> */ a<U+200B> ́
                                    ^
          line 1, column 17: combining
    "#]],
    );
}

#[test]
fn control_characters_in_file_names_and_messages_are_escaped() {
    let source = Source::named("\u{1B}]0;x\u{7}\n.java", "x");
    let diagnostic = Diagnostic::error("code", Span::new(0, 1), "a\nb\u{9B}").with_help("\u{2066}");
    expect![[r#"
        <U+001B>]0;x<U+0007><U+000A>.java:1: error: a<U+000A>b<U+009B>
        x
        ^
          help: <U+2066>
    "#]]
    .assert_eq(&diagnostic.render(&source, Style::Javac));
}

#[test]
fn spans_at_the_start_and_end_of_a_source_have_a_caret() {
    assert_rendering(
        "",
        &Diagnostic::error("code", Span::empty(0), "message"),
        expect![[r#"
        error[code]: message
          ┌─ A.java:1:1
          │
        1 │ 
          │ ^

        A.java:1: error: message

        ^
    "#]],
    );
    assert_rendering(
        "class A {\n",
        &Diagnostic::error("code", Span::empty(10), "message"),
        expect![[r#"
        error[code]: message
          ┌─ A.java:2:1
          │
        2 │ 
          │ ^

        A.java:2: error: message

        ^
    "#]],
    );
    assert_rendering(
        "\u{FEFF}class A {}",
        &Diagnostic::warning("code", Span::new(0, 3), "message"),
        expect![[r#"
        warning[code]: message
          ┌─ A.java:1:1
          │
        1 │ class A {}
          │ ^

        A.java:1: warning: message
        class A {}
        ^
    "#]],
    );
}

#[test]
fn long_line_is_truncated_around_each_span() {
    let text = format!("f({}#", "é + ".repeat(1_000_000));
    assert_rendering(
        &text,
        &create_error(&text, "#").with_label(find_span(&text, "("), "opened here"),
        expect![[r#"
        error[code]: message
          ┌─ A.java:1:4000003
          │
        1 │ f(é + é + é + é + é + é + é + é + é + é + é + é +...
          │  - opened here
          ·
        1 │ ...é + é + é + é + é + é + é + é + é + é + é + é + #
          │                                                    ^

        A.java:1: error: message
        ...é + é + é + é + é + é + é + é + é + é + é + é + #
                                                           ^
          line 1, column 2: opened here
    "#]],
    );
}

#[test]
fn only_the_colored_style_has_ansi_escapes() {
    let (source, diagnostic) = (Source::new("#"), create_error("#", "#"));
    assert!(diagnostic.render(&source, Style::ColoredText).contains("\u{1B}["));
    assert!(!diagnostic.render(&source, Style::Text).contains('\u{1B}'));
}

#[test]
fn random_diagnostics_are_bounded_and_escaped_and_have_a_caret() {
    let long_fragment = "long ".repeat(200);
    let fragments = [
        "a",
        " ",
        "\t",
        "\n",
        "\r",
        "\r\n",
        "é",
        "名",
        "😀",
        "\u{301}",
        "\u{1B}",
        "\u{202E}",
        "\u{FEFF}",
        &long_fragment,
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2_000 {
        let text: String = (0..rng.usize(..12)).map(|_| fragments[rng.usize(..fragments.len())]).collect();
        let mut random_offset = || rng.u32(..text.len() as u32 + 3);
        let diagnostic = Diagnostic::error("code", Span::new(random_offset(), random_offset()), &text)
            .with_pos(random_offset())
            .with_label(Span::new(random_offset(), random_offset()), &text)
            .with_suggestion(Span::new(random_offset(), random_offset()), &text)
            .with_help(&text);
        for style in [Style::Text, Style::Javac] {
            let rendered = diagnostic.render(&Source::named("\u{1B}", &text), style);
            assert!(rendered.len() < 4_000 && rendered.contains('^'), "{text:?}\n{rendered}");
            assert!(
                !rendered.chars().any(|character| is_invisible(character) && !matches!(character, '\n' | '\t')),
                "{rendered:?}"
            );
        }
    }
}
