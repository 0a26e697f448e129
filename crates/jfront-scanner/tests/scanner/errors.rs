//! Tests of lexical errors: javac's code and position, the message, and the offset at which scanning resumes.

use expect_test::expect;
use jfront_diagnostics::Diagnostic;
use jfront_scanner::Scanner;

use crate::{check_table, format_tokens};

fn format_errors(text: &str, describe: impl Fn(&Diagnostic) -> String) -> String {
    let mut scanner = Scanner::new(text);
    scanner.iter_compact_tokens().for_each(drop);
    scanner.errors().iter().map(describe).collect::<Vec<_>>().join(", ")
}

fn format_errors_and_tokens(text: &str) -> String {
    format!("{}; {}", format_errors(text, |error| format!("{} at {}", error.code, error.pos)), format_tokens(text))
}

#[test]
fn malformed_numbers_are_reported() {
    let texts = ["1_;", "0_x;", "0x_1;", "1._1;", "1e_1;", "0x;", "0b;", "1e+;", "0x1.8;", "1٣;", "a..b"];
    check_table(
        &texts,
        format_errors_and_tokens,
        expect![[r#"
        1_; => illegal.underscore at 1; error[1_] semi[;]
        0_x; => illegal.underscore at 1; error[0_] identifier[x] semi[;]
        0x_1; => illegal.underscore at 2; error[0x_1] semi[;]
        1._1; => illegal.underscore at 2; error[1._1] semi[;]
        1e_1; => illegal.underscore at 2; error[1e_1] semi[;]
        0x; => invalid.hex.number at 0; error[0x] semi[;]
        0b; => invalid.binary.number at 0; error[0b] semi[;]
        1e+; => malformed.fp.lit at 0; error[1e+] semi[;]
        0x1.8; => malformed.fp.lit at 0; error[0x1.8] semi[;]
        1٣; => illegal.nonascii.digit at 1; error[1٣] semi[;]
        a..b => illegal.dot at 2; identifier[a] error[..] identifier[b]
    "#]],
    );
}

#[test]
fn malformed_character_and_string_literals_are_reported() {
    let texts = [
        "'';",
        "''';",
        "'ab';",
        "'a;",
        "'\n;",
        "'😀';",
        r"'\q';",
        "\"a\n;",
        r#""\q\q";"#,
        r#""a\u000a;"#,
        r#""""a""";"#,
        "\"\"\"\na\"\";",
        "'",
        "\"\\",
    ];
    check_table(
        &texts,
        format_errors_and_tokens,
        expect![[r#"
        ''; => empty.char.lit at 0; error[''] semi[;]
        '''; => empty.char.lit at 0; error['''] semi[;]
        'ab'; => unclosed.char.lit at 0; error['ab'] semi[;]
        'a; => unclosed.char.lit at 0; error['a] semi[;]
        '␊; => illegal.line.end.in.char.lit at 0; error['] semi[;]
        '😀'; => illegal.char.literal.multiple.surrogates at 0; error['😀'] semi[;]
        '\q'; => illegal.esc.char at 2; error['\q'] semi[;]
        "a␊; => unclosed.str.lit at 0; error["a] semi[;]
        "\q\q"; => illegal.esc.char at 2; error["\q\q"] semi[;]
        "a\u000a; => unclosed.str.lit at 0; error["a] semi[;]
        """a"""; => illegal.text.block.open at 3; error["""a"""] semi[;]
        """␊a""; => unclosed.text.block at 0; error["""␊a"";]
        ' => unclosed.char.lit at 0; error[']
        "\ => illegal.esc.char at 2; error["\]
    "#]],
    );
}

#[test]
fn unclosed_comments_and_malformed_escapes_are_reported() {
    check_table(
        &["a /* b", "/*/", "// C:\\users\na", r"a \u00g1", r#""\u";"#, r"\ a"],
        format_errors_and_tokens,
        expect![[r#"
            a /* b => unclosed.comment at 2; identifier[a]
            /*/ => unclosed.comment at 0; 
            // C:\users␊a => illegal.unicode.esc at 7; identifier[a]
            a \u00g1 => illegal.unicode.esc at 6; identifier[a] identifier[g1]
            "\u"; => illegal.unicode.esc at 3; error["\u"] semi[;]
            \ a => illegal.char at 0; error[\] identifier[a]
        "#]],
    );
}

#[test]
fn illegal_character_causes_one_error() {
    let texts = ["a # b", "a\u{A0}\u{A0}b", "f(“a b”)", "f(‘a')", "\u{200B}a", r"\uD800 a", "a \u{FEFF}b"];
    check_table(
        &texts,
        format_errors_and_tokens,
        expect![[r#"
        a # b => illegal.char at 2; identifier[a] error[#] identifier[b]
        a  b => illegal.char at 1; identifier[a] identifier[b]
        f(“a b”) => illegal.char at 2; identifier[f] lparen[(] error[“a b”] rparen[)]
        f(‘a') => illegal.char at 2; identifier[f] lparen[(] error[‘a'] rparen[)]
        <U+200B>a => illegal.char at 0; identifier[a]
        \uD800 a => illegal.char at 0; error[\uD800] identifier[a]
        a <U+FEFF>b => illegal.char at 2; identifier[a] identifier[b]
    "#]],
    );
}

#[test]
fn confusable_characters_have_names_and_suggestions() {
    let format_message_and_suggestion = |error: &Diagnostic| match &error.suggestion {
        Some(suggestion) => format!("{}; write {:?}", error.message, suggestion.edits()[0].replacement),
        None => error.message.clone(),
    };
    check_table(
        &["\u{A0}", "“", "–", "；", "\u{200B}", "\u{B}", "#"],
        |text| format_errors(text, format_message_and_suggestion),
        expect![[r#"
              => a no-break space (U+00A0) is not allowed in Java code; write " "
            “ => a curly quote (U+201C) is not allowed in Java code; write "\""
            – => a typographic dash (U+2013) is not allowed in Java code; write "-"
            ； => a full-width semicolon (U+FF1B) is not allowed in Java code; write ";"
            <U+200B> => a zero-width space (U+200B) is not allowed in Java code; write ""
            <U+000B> => the invisible character U+000B is not allowed in Java code
            # => the character `#` (U+0023) is not allowed in Java code
        "#]],
    );
}
