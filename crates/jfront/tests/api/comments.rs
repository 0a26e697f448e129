//! Comment scanning, and the attachment of comments to nodes.

use std::fmt::Write;

use expect_test::expect;
use jfront::extend::{KeywordTable, Plugin, Reported, Retrial, Trigger, UseSite};
use jfront::tree::{ExprId, Node};
use jfront::{Comment, ParseOptions, Parsed, Span, TokenKind};
use jfront_scanner::Scanner;

struct Attachment<'t> {
    comment: Comment,
    /// `"leading"`, `"trailing"` or `"inner"`.
    position: &'static str,
    node: Node<'t>,
}

/// Returns the attachment of every comment in `parsed`, in source order.
fn collect_attachments(parsed: &Parsed) -> Vec<Attachment<'_>> {
    let mut attachments = Vec::new();
    for node in parsed.root().descendants::<Node>() {
        for (position, comments) in [
            ("leading", node.leading_comments()),
            ("trailing", node.trailing_comments()),
            ("inner", node.inner_comments()),
        ] {
            attachments.extend(comments.iter().map(|&comment| Attachment { comment, position, node }));
        }
    }
    attachments.sort_by_key(|attachment| attachment.comment.span);
    attachments
}

/// Formats one line per comment: its text, its position, and the kind and the name or first characters of its node.
fn format_attachments(parsed: &Parsed) -> String {
    let (text, mut output) = (parsed.source().text(), String::new());
    for Attachment { comment, position, node } in collect_attachments(parsed) {
        let node_text = node.name_span().map_or(node.text(), |name_span| &text[name_span]);
        let excerpt: String = node_text.chars().take_while(|&c| c != '\n').take(16).collect();
        writeln!(output, "{} {position} {} `{excerpt}`", &text[comment.span], node.kind().name()).unwrap();
    }
    output
}

#[test]
fn attaches_leading_trailing_and_inner_comments() {
    let text = r#"// 1
package a; // 2

// 3

/** 4 */
@A // 5
class B { // 6
    int c, /* 7 */ d; /* 8 */ // 9
    int e; /** 10 */
    enum F {
        G, // 11
        H // 12
    }
    void i(/* 13 */) {
        j(/* 14 */ k /* 15 */, /* 16 */ l + "/* no */", // 17
            '"' /* 18 */ + m);
        n
            // 19
            .o();
        if (p) {
            // 20
        } // 21
        else q();\u0020// 22
        // 23
    }
}
// 24
"#;
    let lf_output = format_attachments(&jfront::parse(text));
    expect![[r#"
        // 1 leading PackageDecl `package a;`
        // 2 trailing PackageDecl `package a;`
        // 3 leading ClassDecl `B`
        /** 4 */ leading ClassDecl `B`
        // 5 trailing Modifiers `@A`
        // 6 leading VariableDecl `c`
        /* 7 */ leading VariableDecl `d`
        /* 8 */ trailing VariableDecl `d`
        // 9 trailing VariableDecl `d`
        /** 10 */ leading ClassDecl `F`
        // 11 trailing VariableDecl `G`
        // 12 trailing VariableDecl `H`
        /* 13 */ inner MethodDecl `i`
        /* 14 */ leading Ident `k`
        /* 15 */ trailing Ident `k`
        /* 16 */ leading Binary `l + "/* no */"`
        // 17 trailing Binary `l + "/* no */"`
        /* 18 */ trailing Literal `'"'`
        // 19 inner FieldAccess `o`
        // 20 inner Block `{`
        // 21 trailing Block `{`
        // 22 trailing If `if (p) {`
        // 23 inner Block `{`
        // 24 inner CompilationUnit `package a; // 2`
    "#]]
    .assert_eq(&lf_output);
    // Compare without the node excerpts, which can contain the line terminator.
    for line_terminator in ["\r\n", "\r"] {
        let converted_output = format_attachments(&jfront::parse(text.replace('\n', line_terminator)));
        assert_eq!(
            converted_output.split(['`', '\n']).step_by(3).collect::<Vec<_>>(),
            lf_output.split(['`', '\n']).step_by(3).collect::<Vec<_>>()
        );
    }
}

/// Expands `raw { any text }` to the identifier `raw`, without scanning the text as Java.
struct RawTextPlugin;

impl Plugin for RawTextPlugin {
    type Expansion = ExprId;

    fn keyword(&self) -> &str {
        "raw"
    }

    fn triggers(&self) -> &[Trigger] {
        &[Trigger::Brace]
    }

    fn expand(&self, site: &mut UseSite<'_, '_>) -> Result<ExprId, Reported> {
        site.expect(TokenKind::LBrace)?;
        let closing_brace_offset = site.offset() + site.rest().find('}').unwrap() as u32;
        site.skip_to(closing_brace_offset);
        site.expect(TokenKind::RBrace)?;
        Ok(site.make().ident("raw"))
    }
}

#[test]
fn foreign_text_contains_no_comments() {
    let options =
        ParseOptions::default().with_keywords(KeywordTable::new().with(RawTextPlugin).unwrap().with(Retrial).unwrap());
    let parsed = options.parse_statement(
        "{ f(/* 1 */ raw { o'brien /var/* http://a } /* 2 */);
           // 3
           retrial (a /* 4 */) (3) /* 5 */ { b(); } // 6
         }",
    );
    assert!(!parsed.has_errors());
    expect![[r#"
        /* 1 */ leading Ident `raw { o'brien /v`
        /* 2 */ trailing Ident `raw { o'brien /v`
        // 3 leading Block `retrial (a /* 4 `
        /* 4 */ trailing Ident `a`
        /* 5 */ leading Block `{ b(); }`
        // 6 trailing Block `retrial (a /* 4 `
    "#]]
    .assert_eq(&format_attachments(&parsed));
}

#[test]
fn every_comment_in_random_text_is_found_and_attached_once() {
    let fragments = "class A {|void f(|int a|,|;|)|{|}|}|f(|+|.b|/|/=|\n|\n| |/* a */|/* a */|// b\n|/** c */|/// d\r|\"|'|\
        \"/*\"|'\"'|\"\"\"\n|\\|\\u0022|\\u002f*|\\u0020|*/|é|enum E { F|@G";
    let fragments: Vec<_> = fragments.split('|').collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..10_000 {
        let text: String = (0..rng.usize(..25)).map(|_| fragments[rng.usize(..fragments.len())]).collect();
        let tokens: Vec<_> = Scanner::new(&text).iter_tokens().collect();
        let tail_span = Span::new(tokens.last().map_or(0, |token| token.span.end), text.len() as u32);
        let expected: Vec<_> = tokens
            .into_iter()
            .flat_map(|token| token.comments)
            .chain(jfront_scanner::find_comments(&text, tail_span))
            .collect();
        let parsed = jfront::parse(text.as_str());
        assert_eq!(parsed.tree().comments(), expected, "{text:?}");
        let attached: Vec<_> = collect_attachments(&parsed).iter().map(|attachment| attachment.comment).collect();
        assert_eq!(attached, expected, "{text:?}");
    }
}

#[test]
fn attaches_comments_in_a_long_call_chain() {
    let parsed = ParseOptions::default().parse_expression(format!("a{}", "\n// c\n.f() // d".repeat(50_000)));
    let attachments = collect_attachments(&parsed);
    assert_eq!(attachments.len(), 100_000);
    assert!(attachments.chunks(2).all(|pair| [pair[0].position, pair[1].position] == ["inner", "trailing"]));
}
