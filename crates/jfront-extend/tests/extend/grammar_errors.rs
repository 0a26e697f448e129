//! The errors that are reported when a `.jext` file is loaded.

use expect_test::{Expect, expect};
use jfront_extend::{Extension, MAX_JEXT_LEN};

/// Loads each non-blank line of `files` as a `.jext` file, and compares `expected` with the message and the spanned
/// text of each error. Every error must have a help message.
fn check_load_errors(files: &str, expected: Expect) {
    let actual = files.lines().map(str::trim).filter(|file| !file.is_empty()).map(|file| {
        let error = Extension::load(file).expect_err(file);
        assert!(error.diagnostic().help.is_some(), "{file}");
        format!("{} @ {}\n", error.diagnostic().message, &file[error.diagnostic().span.range()])
    });
    expected.assert_eq(&actual.collect::<String>());
}

fn get_load_error_message(file: &str) -> String {
    Extension::load(file).unwrap_err().diagnostic().message.clone()
}

#[test]
fn rejects_syntax_errors() {
    let files = r##"
        // nothing
        keyword k
        token name: String = /a/;
        token A: string = /a/;
        token A: String = /a;
        token A: String = "a";
        import java.util.*;
        rule left | "a"
        rule r "a"
        statement k '{'
        statement k "{" ("a" => f(); )
        statement k "{" "}" | "b"
        expression k "{" "}" => f()
        statement k "{" "}" => { f(); )
        member k Type Identifier => int a;
    "##;
    check_load_errors(
        files,
        expect![[r#"
            this file declares no keyword @ 
            expected a declaration, found `keyword` @ keyword
            a token name must be uppercase @ name
            expected a token type, found `string` @ string
            this regular expression is not closed @ /
            expected a regular expression, found `"a"` @ "a"
            expected a name, found `*` @ *
            expected the rule's name, found `left` @ left
            expected `|`, found `"a"` @ "a"
            expected a literal or a name, found `'{'` @ '{'
            expected `)`, found `=` @ =
            expected a declaration, found `|` @ |
            this template is not terminated @ =>
            this bracket is not closed @ {
            expected `{`, found `int` @ int
        "#]],
    );
}

#[test]
fn rejects_unknown_and_duplicate_names() {
    let files = r##"
        expression k "{" sum "}"
        expression k "{" NUM "}"
        rule a | "x" rule a | "y"
        rule Block | "x"
        expression k "{" a "}" rule a | "(" a ")" | a b rule b | Identifier
        statement k "{" "}" => ; statement k Block
        statement record Block
        left "+"; right "+";
        
        expression k "{" e "}" rule e | "-" Identifier %prec NEG
    "##;
    check_load_errors(
        files,
        expect![[r#"
            unknown rule `sum` @ sum
            unknown token `NUM` @ NUM
            `a` is declared twice @ a
            `Block` is declared twice @ Block
            the rule `a` matches no finite input: every alternative recurses forever @ a
            the keyword `k` is declared twice @ k
            the keyword `record` is one of Java's own reserved or contextual words @ record
            this operator already has a precedence @ "+"
            the operand of `%prec` has no precedence @ NEG
        "#]],
    );
}

#[test]
fn rejects_invalid_token_patterns() {
    let files = r##"
        token A: String = /[a-z]+/; token B: String = /ab|c/; statement k Block
        token A: String = /x/; statement k "{" "x" "}" => ;
        token A: String = /a*/; statement k Block
        token A: String = /[a&&b]/; statement k Block
        token A: String = /a(b/; statement k Block
        token A: String = /^a/; statement k Block
        token A: String = /<.*?>/; statement k Block
        token A: String = /[ab]*a[ab]{24}/; statement k Block
    "##;
    check_load_errors(
        files,
        expect![[r#"
            the token B is shadowed: every string that it matches is also matched by a literal, an earlier token or `skip` @ ab|c
            the token A is shadowed: every string that it matches is also matched by a literal, an earlier token or `skip` @ x
            the token A matches the empty string @ a*
            the token A never matches @ [a&&b]
            invalid regular expression: unclosed group @ (
            a token cannot have `^`, `$` or `\b` @ ^a
            a token cannot have a lazy repetition such as `*?` @ <.*?>
            the tokens need a DFA larger than the limit of 8 MiB @ [ab]*a[ab]{24}
        "#]],
    );
}

#[test]
fn rejects_ambiguous_grammars() {
    let files = r##"
        token N: int = /1/; expression k "{" a "}" rule a | b | c rule b | N rule c | N
        statement k Identifier "=" Block => ;
        statement k "(" Expression ")" Statement => ;
        statement k ("{" "}")? => ;
        expression k Type Identifier => 1;
        member k "{" "}" => { }
        statement k Block ("else" Block)? => ;
        token N: int = /1/; statement k "{" N => ;
        statement k "{" (Expression | Block) "}" => ;
        statement k "{" Statement* "end" => ;
        token N: int = /[0-9]/; expression k "{" (N | Expression) "}"
        statement k "{" Expression "->" Block "}" => ;
        token OP: String = /[-+]/; statement k "{" Expression OP "}" => ;
        statement k "{" Expression Expression "}" => ;
        statement k "{" Type "<" "}" => ;
        statement k "{" Statement "else" "}" => ;
    "##;
    check_load_errors(
        files,
        expect![[r#"
            conflict: after `k "{" N`, "}" could end the rule at line 1 or the one at line 1 @ | N
            this entry has no trigger: a use that starts with `k Identifier` could be Java @ k
            this entry has no trigger: a use that starts with `k "(" Expression ")" Statement` could be Java @ k
            this entry has no trigger: a use that starts with `k` could be Java @ k
            this entry has no trigger: a use that starts with `k Type` could be Java @ k
            this entry has no trigger: a use that starts with `k "{"` could be Java @ k
            after `k Block`, the use could end or continue with else @ k Block ("else" Block)?
            after `k "{" N`, the use ends with the token N @ k "{" N
            after `k "{"`, both Expression and Block can follow, but only one Java nonterminal may @ k "{" (Expression | Block) "}"
            after `k "{"`, end could be parsed as the start of the Java Statement @ k "{" Statement* "end"
            after `k "{"`, N could be parsed as the start of the Java Expression @ k "{" (N | Expression) "}"
            after `k "{" Expression`, "->" could be parsed as a continuation of the Java Expression @ k "{" Expression "->" Block "}"
            after `k "{" Expression`, OP could be parsed as a continuation of the Java Expression @ k "{" Expression OP "}"
            after `k "{" Expression`, Expression could be parsed as a continuation of the Java Expression @ k "{" Expression Expression "}"
            after `k "{" Type`, "<" could be parsed as a continuation of the Java Type @ k "{" Type "<" "}"
            after `k "{" Statement`, else could be parsed as a continuation of the Java Statement @ k "{" Statement "else" "}"
        "#]],
    );
}

#[test]
fn rejects_invalid_templates() {
    let files = r##"
        statement k b:Block => while (true) #body
        statement k b:Block => if #b
        statement k b:Block => f(#b);
        statement k "{" e:Expression "}" => { int #e; }
        statement k "{" e:Expression "}"
        statement k "{" x:(Block | "," Expression) "}" => #x
        expression k "{" ("," e:Expression)+ "}" => 1 + #e;
        expression k "{" e:Expression? "}" => -#e;
        expression k "{" e:Expression "}" => #e, #e;
        expression k "{" op:"+" "}" => f(#op);
        expression k "{" e:Identifier* "}" => f(#( #e + )* 1);
        expression k "{" e:Identifier* "}" => f(#( #e ));
        expression k "{" e:Identifier* "}" => f(#( 1 )*);
        expression k "{" e:Identifier* "}" => f(#( g(#( #e )*) )*);
        statement k "{" m:m "}" => #m rule m: member | "a" => { int a(); }
    "##;
    check_load_errors(
        files,
        expect![[r#"
            unknown placeholder `#body` @ #body
            this template is not valid Java: expected `(`, found the statement or member placeholder `#b` @ 
            this template is not valid Java: expected an expression, found the statement or member placeholder `#b` @ #b
            `#e` has a kind that is not valid at this position @ #e
            `Expression` produces expressions; expected statements @ Expression
            `Expression` produces expressions; expected statements @ Expression
            `#e` is a list; expected exactly one node @ #e
            `#e` can be empty; expected exactly one node @ #e
            a use must expand to exactly one node, but this can produce none or several @ #e, #e
            `#op` never has a value @ #op
            this repetition does not contain complete list elements @ #( #e + )*
            this repetition does not end with `)*` @ #(
            this repetition has no placeholder @ #( 1 )*
            repetitions cannot be nested @ #(
            `#m` has a kind that is not valid at this position @ #m
        "#]],
    );
}

#[test]
fn conflict_error_includes_an_example_prefix() {
    let file =
        "token N: int = /[0-9]+/;\nexpression calc \"{\" e \"}\"\nrule e\n  | N\n  | a:e \"-\" b:e => #a - #b;\n";
    expect![[r#"
        error[jfront.jext]: conflict: after `calc "{" e "-" e`, "-" could end the rule at line 5 or continue it
          ┌─ <input>:5:3
          │
        5 │   | a:e "-" b:e => #a - #b;
          │   ^^^^^^^^^^^^^
          │
          = help: give the operators a precedence with `left`, `right` or `nonassoc`, or add a literal that distinguishes the two cases"#]].assert_eq(&Extension::load(file).unwrap_err().to_string());
}

#[test]
fn enforces_size_limits() {
    let make_entry = |items: String| format!("statement k \"{{\" {items} \"}}\" => ;");
    // Rule `rN` can continue with any `aM` except `aN`, so the parser needs one state for each subset of the 16 rules.
    let make_rule = |rule_index: u8| {
        let other_indices = (0..16).filter(|&index| index != rule_index);
        let alternatives: String = other_indices.map(|index| format!("| \"a{index}\" r{rule_index} ")).collect();
        format!("rule r{rule_index} | \"b{rule_index}\" {alternatives}")
    };
    let choices: Vec<_> = (0..16).map(|rule_index| format!("r{rule_index}")).collect();
    let files = [
        " ".repeat(MAX_JEXT_LEN + 1),
        make_entry("(".repeat(100)),
        make_entry((0..600).map(|number| format!("\"{number}\"")).collect()),
        make_entry("\"a\"".repeat(20_000)),
        make_entry(format!("({})", choices.join("|"))) + &(0..16).map(make_rule).collect::<String>(),
        format!("statement k b:Block => {{ {} }}", "#b ".repeat(2000)),
    ];
    expect![[r#"
        the file is larger than the limit of 256 KiB
        groups are nested deeper than the limit of 32
        the file has more than the limit of 500 tokens, literals and keywords
        the grammar is larger than the limit of 10000 symbols
        the grammar needs more than the limit of 2000 parser states
        a template can have at most 1000 placeholders
    "#]]
    .assert_eq(&files.map(|file| get_load_error_message(&file) + "\n").concat());
}

#[test]
fn rejects_conflicting_imports_and_locals_outside_their_repetition() {
    let files = r##"
        import java.util.List; import java.awt.List;
        statement k "{" n:Identifier* "}" => { #( int t = #n; )* f(t); }
    "##;
    check_load_errors(
        files,
        expect![[r#"
            `java.util.List` is imported under the same name @ java.awt.List
            this name is declared inside a repetition, but is used outside it @ t
        "#]],
    );
}

#[test]
fn reports_incomplete_templates() {
    let files = r##"
        expression k "{" "}" => 1 +;
        statement k b:Block => if (a) #b else
        member k Type Identifier => { int a }
    "##;
    check_load_errors(
        files,
        expect![[r#"
            this template is not valid Java: expected an expression, found the end of the template @ 
            this template is not terminated @ =>
            this template is not valid Java: expected `;`, found the end of the template @ 
        "#]],
    );
}
