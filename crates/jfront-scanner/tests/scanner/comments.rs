//! Tests of comments, which are attached to the following token.

use expect_test::expect;
use jfront_reader::Span;
use jfront_scanner::{Comment, Scanner, find_comments};

use crate::check_table;

fn format_comments(text: &str, comments: impl IntoIterator<Item = Comment>) -> String {
    comments.into_iter().map(|comment| format!("{:?}[{}] ", comment.style, &text[comment.span])).collect()
}

#[test]
fn comments_have_the_expected_style_and_span() {
    let texts = [
        "// a\nx",
        "/// a\r\n///\rx",
        "/* a */ /** b */ x",
        "/**/ /***/ x",
        "/*/ */ x",
        "/* // */ a // /*\nb",
        r"// a \u000a x",
        r"/* a *\u002f x",
        r"\u002f\u002a* a */ x",
        r"/* \\u002a/ */ x",
        r"\u0020/* a */ x",
        "a / b /= c",
    ];
    let format_tokens_with_comments = |text: &str| {
        let mut scanner = Scanner::new(text);
        let tokens = scanner.iter_tokens().map(|token| format_comments(text, token.comments) + &text[token.span]);
        tokens.collect::<Vec<_>>().join(", ")
    };
    check_table(
        &texts,
        format_tokens_with_comments,
        expect![[r#"
        // a␊x => Line[// a] x
        /// a␍␊///␍x => DocLine[/// a] DocLine[///] x
        /* a */ /** b */ x => Block[/* a */] DocBlock[/** b */] x
        /**/ /***/ x => Block[/**/] DocBlock[/***/] x
        /*/ */ x => Block[/*/ */] x
        /* // */ a // /*␊b => Block[/* // */] a, Line[// /*] b
        // a \u000a x => Line[// a ] x
        /* a *\u002f x => Block[/* a *\u002f] x
        \u002f\u002a* a */ x => DocBlock[\u002f\u002a* a */] x
        /* \\u002a/ */ x => Block[/* \\u002a/ */] x
        \u0020/* a */ x => Block[/* a */] x
        a / b /= c => a, /, b, /=, c
    "#]],
    );
}

#[test]
fn comments_after_the_last_token_are_found_by_span() {
    let text = "x /* a */ // b";
    assert_eq!(
        format_comments(text, find_comments(text, Span::new(1, text.len() as u32))),
        "Block[/* a */] Line[// b] "
    );
}
