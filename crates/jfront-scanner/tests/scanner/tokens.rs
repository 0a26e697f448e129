//! Tests of token boundaries and kinds.

use expect_test::expect;
use jfront_reader::{MAX_SOURCE_LEN, Span};
use jfront_scanner::{CompactToken, ContextualKeyword, Payload, Scanner, TokenKind};

use crate::{check_table, format_tokens};

fn scan_single_token(text: &str) -> CompactToken {
    let tokens: Vec<_> = Scanner::new(text).iter_compact_tokens().collect();
    assert_eq!(tokens.len(), 1, "{text:?}");
    tokens[0]
}

fn to_unicode_escapes(text: &str) -> String {
    text.bytes().map(|byte| format!(r"\u{byte:04x}")).collect()
}

#[test]
fn fixed_text_tokens_are_scanned_with_and_without_escapes() {
    for (kind, text) in TokenKind::ALL.iter().filter_map(|&kind| Some((kind, kind.text()?))) {
        for source_text in [text.to_owned(), format!("{text} "), to_unicode_escapes(text)] {
            let token = scan_single_token(&source_text);
            assert_eq!((token.kind, &source_text[token.span.range()]), (kind, source_text.trim()));
        }
    }
}

#[test]
fn contextual_keywords_are_tagged_identifiers() {
    for &keyword in ContextualKeyword::ALL {
        for (source_text, is_escaped) in
            [(format!("{} ", keyword.text()), false), (to_unicode_escapes(keyword.text()), true)]
        {
            let token = scan_single_token(&source_text);
            assert_eq!(
                (token.kind, token.contextual_keyword, token.needs_normalization),
                (TokenKind::Identifier, Some(keyword), is_escaped)
            );
        }
    }
}

#[test]
fn identifier_that_contains_a_keyword_is_not_a_keyword() {
    let keywords = TokenKind::ALL.iter().filter(|kind| kind.is_keyword()).filter_map(|kind| kind.text());
    for keyword in keywords.chain(ContextualKeyword::ALL.iter().map(|keyword| keyword.text())) {
        for identifier in [format!("{keyword}$ "), format!("x{keyword} "), format!("{keyword}{} ", "q".repeat(128))] {
            let token = scan_single_token(&identifier);
            assert_eq!((token.kind, token.contextual_keyword), (TokenKind::Identifier, None), "{identifier}");
        }
    }
}

#[test]
fn tokens_follow_the_longest_match_rule() {
    let texts =
        ["a+++b", "a-->b", "x>>>=y>>>>z", "a:::b", "a....b", "1.e1.f", "1..2", "0x1e+1", "1Lf", "non-sealed", "a/=*b"];
    check_table(
        &texts,
        format_tokens,
        expect![[r#"
        a+++b => identifier[a] plusplus[++] plus[+] identifier[b]
        a-->b => identifier[a] subsub[--] gt[>] identifier[b]
        x>>>=y>>>>z => identifier[x] gtgtgteq[>>>=] identifier[y] gtgtgt[>>>] gt[>] identifier[z]
        a:::b => identifier[a] colcol[::] colon[:] identifier[b]
        a....b => identifier[a] ellipsis[...] dot[.] identifier[b]
        1.e1.f => doubleliteral[1.e1] dot[.] identifier[f]
        1..2 => doubleliteral[1.] doubleliteral[.2]
        0x1e+1 => intliteral[0x1e] plus[+] intliteral[1]
        1Lf => longliteral[1L] identifier[f]
        non-sealed => identifier[non] sub[-] identifier[sealed]
        a/=*b => identifier[a] slasheq[/=] star[*] identifier[b]
    "#]],
    );
}

#[test]
fn identifiers_have_escapes_translated_and_ignorable_characters_removed() {
    let texts = [
        "café",
        r"caf\uuu00e9",
        "cl\u{200B}ass",
        "a\u{0}b",
        "a\u{E0001}b",
        r"\uD835\uDC00",
        "£1",
        "__",
        "名前",
        "a\u{1A}b",
    ];
    let format_first_token = |text: &str| {
        let token = Scanner::new(text).iter_tokens().next().unwrap();
        format!("{} {:?} {:?}", token.kind.name(), token.span, token.payload)
    };
    check_table(
        &texts,
        format_first_token,
        expect![[r#"
        café => identifier 0..5 Named("café")
        caf\uuu00e9 => identifier 0..11 Named("café")
        cl<U+200B>ass => class 0..8 Named("class")
        a<U+0000>b => identifier 0..3 Named("ab")
        a<U+E0001>b => identifier 0..6 Named("a\u{e0001}b")
        \uD835\uDC00 => identifier 0..12 Named("𝐀")
        £1 => identifier 0..3 Named("£1")
        __ => identifier 0..2 Named("__")
        名前 => identifier 0..6 Named("名前")
        a<U+001A>b => identifier 0..3 Named("ab")
    "#]],
    );
}

#[test]
fn byte_order_mark_control_z_and_trivia_produce_no_tokens() {
    check_table(
        &["\u{FEFF}a", "a \u{1A} b", r"a \u001a #", "a\u{C}\t\r\nb", "a // b"],
        format_tokens,
        expect![[r#"
        <U+FEFF>a => identifier[a]
        a <U+001A> b => identifier[a]
        a \u001a # => identifier[a]
        a<U+000C><U+0009>␍␊b => identifier[a] identifier[b]
        a // b => identifier[a]
    "#]],
    );
    assert_eq!(Scanner::new("").iter_tokens().count(), 0);
}

#[test]
fn batch_ends_with_eof_at_the_end_of_the_text() {
    let (mut scanner, mut tokens) = (Scanner::new("a; "), Vec::new());
    scanner.scan_batch(&mut tokens, 10);
    scanner.scan_batch(&mut tokens, 10);
    let eof_token = CompactToken::new(TokenKind::Eof, Span::empty(3));
    assert_eq!(tokens[2..], [eof_token, eof_token]);
}

#[test]
fn separators_have_no_payload() {
    assert_eq!(Scanner::new(";").iter_tokens().next().unwrap().payload, Payload::None);
}

#[test]
fn text_over_the_size_limit_has_one_error_and_no_tokens() {
    let text = ";".repeat(MAX_SOURCE_LEN + 1);
    let mut scanner = Scanner::new(&text);
    assert_eq!(scanner.iter_tokens().count(), 0);
    assert_eq!(scanner.errors().iter().map(|error| error.code).collect::<Vec<_>>(), ["jfront.limit.size"]);
}
