//! Doc comment parsing. `cargo xtask conformance test-data --docs` compares the doc trees of the fixtures with javac's.

use std::fmt::Write;
use std::{fs, thread};

use expect_test::{expect, expect_file};
use jfront::doc::{DocComment, DocKind, DocTree, Documented, MAX_TAG_NESTING, Reference, Text};
use jfront::tree::Node;
use jfront::{Parsed, Source, Span, dump};

use crate::capture_output;

const FIXTURE_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../test-data/docs");

fn parse_fixture(name: &str) -> Parsed {
    jfront::parse(fs::read_to_string(format!("{FIXTURE_DIRECTORY}/{name}.java")).unwrap())
}

/// Parses `comment` as the doc comment of an empty class. Returns the source of that class and the parsed comment.
fn parse_doc_comment(comment: &str) -> (Source, DocComment) {
    let parsed = jfront::parse(format!("{comment}\nclass A {{}}"));
    let (_, doc) = parsed.root().doc_comments().next().unwrap_or_else(|| panic!("no doc comment in {comment:?}"));
    (parsed.source().clone(), doc)
}

fn dump_with_docs(parsed: &Parsed) -> String {
    capture_output(|out| dump::write_tree_with_docs(parsed.source(), parsed.root(), out))
}

#[test]
fn doc_trees_match_snapshots() {
    for name in ["Text", "Html", "Tags", "Markdown"] {
        let dump = dump_with_docs(&parse_fixture(name));
        // In the dump, the kinds of doc nodes are lowercase and those of Java nodes are capitalized.
        let is_doc_line =
            |line: &&str| line.split(": ").nth(1).is_some_and(|kind| kind.starts_with(char::is_lowercase));
        let doc_lines: String = dump.lines().filter(is_doc_line).flat_map(|line| [&line[6..], "\n"]).collect();
        expect_file![format!("{FIXTURE_DIRECTORY}/{name}.txt")].assert_eq(&doc_lines);
    }
}

#[test]
fn attaches_doc_comments_to_declarations() {
    let parsed = parse_fixture("Attachment");
    let mut actual = String::new();
    for (node, doc) in parsed.root().doc_comments() {
        writeln!(actual, "{}: {:?}", node.kind().name(), &parsed.source().text()[doc.span()]).unwrap();
    }
    expect![[r#"
        PackageDecl: "/** The package. */"
        ClassDecl: "/** The class. */"
        VariableDecl: "/** Both fields. */"
        VariableDecl: "/** Both fields. */"
        MethodDecl: "/// The method,\n    /// on two lines."
        ClassDecl: "/** The local record. */"
        MethodDecl: "/** The compact constructor. */"
        VariableDecl: "/** The inner field. */"
        VariableDecl: "/** The constant. */"
    "#]]
    .assert_eq(&actual);
}

#[test]
fn doc_comments_agrees_with_doc_comment_on_each_node() {
    let texts = ["/** a */ int a; /** b */ void main() {}", "/** a */ ;; class A {}", "/** a */ module a {}"];
    for parsed in texts.map(jfront::parse).into_iter().chain([parse_fixture("Attachment")]) {
        for root in parsed.root().descendants::<Node>() {
            let expected: Vec<_> =
                root.descendants::<Node>().filter_map(|node| Some((node, node.doc_comment()?))).collect();
            assert_eq!(root.doc_comments().collect::<Vec<_>>(), expected, "{root:?}");
            assert!(root != parsed.root() || !expected.is_empty());
        }
    }
}

/// Formats one line per reference in `comment`: the source text of each component, then the simple names.
fn format_references(comment: &str) -> String {
    let (source, doc) = parse_doc_comment(comment);
    let format_component = |label: &str, component: Option<&Text>| {
        component.map_or_default(|component| format!(" {label}={:?}", &source.text()[component.span]))
    };
    let mut output = String::new();
    for reference in doc.references() {
        let Reference { span, module, ty, member, parameters, anchor, .. } = reference;
        write!(output, "{:?}:", &source.text()[*span]).unwrap();
        for (label, component) in [("module", module), ("type", ty), ("member", member)] {
            output += &format_component(label, component.as_ref());
        }
        for parameter in parameters.iter().flatten() {
            output += &format_component("parameter", Some(&parameter.ty));
            output += &format_component("name", parameter.name.as_ref());
        }
        output += &format_component("anchor", anchor.as_ref());
        writeln!(output, " simple_names={:?}", reference.simple_names().collect::<Vec<_>>()).unwrap();
    }
    output
}

#[test]
fn splits_references_into_components() {
    let comment = r"/**
         * {@link java.base/java.util.List#add(int index, E)} {@link java.base/} {@link Map.Entry} {@link #size}
         * {@link size()} {@link A##b-c} {@value MAX} {@link L\u0069st}
         * {@link #of(Map<K, List<? extends V>> map,
         *            byte[]... rest) a {@link Label}}
         * {@link a.class} {@link #a(b,)} {@link #a(@B C)} {@code {@link InCode}}
         * @throws java.io.IOException always
         * @see int[]
         */";
    expect![[r##"
        "java.base/java.util.List#add(int index, E)": module="java.base" type="java.util.List" member="add" parameter="int" name="index" parameter="E" simple_names=["E"]
        "java.base/": module="java.base" simple_names=[]
        "Map.Entry": type="Map.Entry" simple_names=["Map"]
        "#size": member="size" simple_names=[]
        "size()": member="size" simple_names=[]
        "A##b-c": type="A" anchor="b-c" simple_names=["A"]
        "MAX": member="MAX" simple_names=[]
        "L\\u0069st": type="L\\u0069st" simple_names=["List"]
        "#of(Map<K, List<? extends V>> map,\n         *            byte[]... rest)": member="of" parameter="Map<K, List<? extends V>>" name="map" parameter="byte[]..." name="rest" simple_names=["Map", "K", "List", "V"]
        "Label": type="Label" simple_names=["Label"]
        "java.io.IOException": type="java.io.IOException" simple_names=["java"]
        "int[]": type="int[]" simple_names=[]
    "##]].assert_eq(&format_references(comment));
}

#[test]
fn markdown_links_are_references() {
    let comment = r"
        /// [List], [the size][List#size()], [Map][], {@link Tag}, [String#valueOf(char\[\], int)] and
        /// [a {@code b}
        /// c][java.base/].
        ///
        /// Not [Inline](https://example.com), [Defined], `[Code]`, \[Escaped], ![Image], [two words] or [1].
        ///
        ///     [Indented]
        ///
        /// [Defined]: https://example.com
        /// @param a an [Item]";
    expect![[r#"
        "List": type="List" simple_names=["List"]
        "List#size()": type="List" member="size" simple_names=["List"]
        "Map": type="Map" simple_names=["Map"]
        "Tag": type="Tag" simple_names=["Tag"]
        "String#valueOf(char\\[\\], int)": type="String" member="valueOf" parameter="char\\[\\]" parameter="int" simple_names=["String"]
        "java.base/": module="java.base" simple_names=[]
        "Item": type="Item" simple_names=["Item"]
    "#]].assert_eq(&format_references(comment));
}

#[test]
fn line_terminators_do_not_affect_doc_trees() {
    for name in ["Text", "Html", "Tags", "Markdown", "Attachment"] {
        let parsed = parse_fixture(name);
        for line_terminator in ["\r\n", "\r"] {
            let converted = jfront::parse(parsed.source().text().replace('\n', line_terminator));
            assert_eq!(dump_with_docs(&converted), dump_with_docs(&parsed), "{name} with {line_terminator:?}");
        }
    }
}

/// Asserts recursively that the spans of `trees` are ordered, are inside `parent_span` and match their text.
fn assert_spans_valid<'d>(trees: impl Iterator<Item = &'d DocTree>, parent_span: Span, file_text: &str) {
    let mut previous_end = parent_span.start;
    for tree in trees {
        assert!(previous_end <= tree.span.start && tree.span.end <= parent_span.end, "{tree:?} in {file_text:?}");
        let source_text = &file_text[tree.span];
        if let DocKind::Text(text) | DocKind::Markdown(text) | DocKind::Erroneous { text, .. } = &tree.kind {
            assert!(source_text.contains(['\n', '\r', '\\']) || source_text == text, "{tree:?} in {file_text:?}");
        }
        assert_spans_valid(tree.children(), tree.span, file_text);
        previous_end = tree.span.end;
    }
}

#[test]
fn spans_in_random_comments_are_nested_and_match_their_text() {
    let fragments = "a|b.C|. | | |\n|\n|\r\n|\n\n    |\t|é|😀|\\u00e9|\\uD83D|\\|{|}|}|}|{@|{@code |{@link |{@index |{@value |\
        {@snippet |{@return |{@systemProperty |:|\"|=|\n@param |\n@see |\n@spec |\n@throws |@|@@|#|(|)|,|<|>|<a |<p>|\
        <pre>|</pre>|<code>|<!--|-->|&|;|`|```|[|]|[a]|][|\\[|- |1. |# |* ";
    let fragments: Vec<_> = fragments.split('|').collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for iteration in 0..20_000 {
        let body: String = (0..rng.usize(..14)).map(|_| fragments[rng.usize(..fragments.len())]).collect();
        let comment = match iteration % 2 {
            0 => format!("/**\n * {}\n */", body.replace('\n', "\n * ")),
            _ => format!("/// {}", body.replace('\n', "\n/// ")),
        };
        let (source, doc) = parse_doc_comment(&comment);
        let trees = doc.first_sentence().iter().chain(doc.body()).chain(doc.block_tags());
        assert_spans_valid(trees, doc.span(), source.text());
        for reference in doc.references() {
            let source_text = &source.text()[reference.span];
            assert!(
                source_text.contains(['\n', '\\']) || source_text == reference.signature,
                "{reference:?} in {comment:?}"
            );
        }
    }
}

/// There is no timing assertion: quadratic behaviour on any of these inputs makes the test time out.
#[test]
fn pathological_comments_use_linear_time_and_bounded_stack() {
    let fragments = [
        "{@code ",
        "{@link a ",
        "{@link a b}",
        "{@link a(",
        "{@index \"",
        "<a ",
        "<a b=\"",
        "<a b='{@link c ",
        "<!--",
        "<!doctype ",
        "<pre> {@code\n}</pre>",
        "[",
        "[a]",
        "[a][",
        "`a`` ",
        "`",
        "- a\n",
        "\n@a",
        "\\u0041",
    ];
    let run_checks = move || {
        for fragment in fragments {
            let body = fragment.repeat(20_000);
            for comment in [format!("/** {body} */"), format!("/// {}", body.replace('\n', "\n/// "))] {
                let (_, doc) = parse_doc_comment(&comment);
                assert!(doc.descendants().count() > 0 && doc.references().count() <= 20_000, "{fragment}");
            }
        }
    };
    thread::Builder::new().stack_size(2 << 20).spawn(run_checks).unwrap().join().unwrap();
}

#[test]
fn many_fields_share_a_long_comment() {
    let parsed = jfront::parse(format!("class A {{ {} int a{}; }}", "/// a\n".repeat(50_000), ", a".repeat(50_000)));
    assert_eq!(dump_with_docs(&parsed).lines().filter(|line| line.contains("doc: doc_comment")).count(), 50_001);
}

#[test]
fn tag_beyond_the_nesting_limit_is_erroneous() {
    let make_source = |depth| format!("/** {}{} */ class A {{}}", "{@link a ".repeat(depth), "}".repeat(depth));
    let dump_at_depth = |depth| dump_with_docs(&jfront::parse(make_source(depth)));
    assert!(!dump_at_depth(MAX_TAG_NESTING).contains("erroneous"));
    assert_eq!(dump_at_depth(10_000).matches("tags are nested too deeply").count(), 1);
}
