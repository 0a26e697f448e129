//! Trees that the parser cannot produce: arbitrary values and names, and declarators that share no nodes.

use expect_test::expect;
use jfront_tree::*;

use crate::parse_expression;

fn build_and_print<K>(build_root: impl FnOnce(&mut TreeMaker) -> Id<K>) -> String
where
    NodeId: From<Id<K>>,
{
    let mut maker = TreeMaker::new("");
    let root = build_root(&mut maker);
    maker.finish(root).root().to_string()
}

fn print_literal(value: impl Into<LiteralValue>, radix: Radix) -> String {
    build_and_print(|maker| {
        let value = maker.add_value(value, radix);
        maker.at(0).literal(value)
    })
}

#[test]
fn prints_numbers() {
    let integers = [Radix::Decimal, Radix::Hex, Radix::Octal].map(|radix| print_literal(i32::MIN, radix));
    assert_eq!(integers, ["-2147483648", "0x80000000", "020000000000"]);
    assert_eq!(print_literal(5_i64, Radix::Binary), "0b101L");
    let floats = [1e300, -0.0, f64::NAN, f64::NEG_INFINITY].map(|value| print_literal(value, Radix::Decimal));
    assert_eq!(floats, ["1e300", "-0.0", "(0.0 / 0.0)", "(-1.0 / 0.0)"]);
    assert_eq!(print_literal(0.1_f32, Radix::Decimal), "0.1f");
}

#[test]
fn arbitrary_text_prints_as_one_literal_without_invisible_characters() {
    let mut rng = fastrand::Rng::with_seed(1);
    let code_units: Vec<u16> = "\\u0022\"'\n\r\0 \u{7f}\u{85}\u{202e}é😀\u{e0041}".encode_utf16().collect();
    for _ in 0..2_000 {
        let text: Vec<u16> = (0..rng.usize(1..10)).map(|_| code_units[rng.usize(..code_units.len())]).collect();
        for value in [LiteralValue::String(JavaString::from_utf16(&text)), LiteralValue::Char(text[0])] {
            let java = print_literal(value.clone(), Radix::Decimal);
            assert!(!java.contains(jfront_diagnostics::is_invisible), "{java:?}");
            assert_eq!(parse_expression(&java).root().cast().map(Literal::value), Some(value), "{java}");
        }
    }
}

#[test]
fn invalid_identifier_characters_are_escaped() {
    let names =
        ["größe", "a\u{202e}b", "a;b()", "1", r"\u0061"].map(|name| build_and_print(|maker| maker.at(0).ident(name)));
    expect![[r#"
        größe
        a\u202eb
        a\u{3b}b\u{28}\u{29}
        \u{31}
        \u{5c}u0061"#]]
    .assert_eq(&names.join("\n"));
}

#[test]
fn for_loop_variables_merge_into_one_declaration() {
    let java = build_and_print(|maker| {
        let variables = [("i", 0), ("j", 1)].map(|(name, dimension_count)| {
            let (modifiers, name) = (maker.at(0).modifiers(ModifierSet::EMPTY, []), maker.name(name));
            let int_type = maker.at(0).primitive_type_tree(Primitive::Int);
            let ty = Some((0..dimension_count).fold(int_type, |ty, _| maker.at(0).array_type_tree(ty)));
            StmtId::from(maker.at(0).variable_decl(VariableDeclParts { ty, ..VariableDeclParts::new(modifiers, name) }))
        });
        maker.at(0).for_loop([variables[0], variables[1]], None, [], variables[0].shared())
    });
    assert_eq!(java, "for (int i, j[];;) {\n    int i;\n}");
}
