//! Model-based tests: seeded random edits must produce the tree that a model predicts, and preserve comments.

use fastrand::Rng;
use jfront::edit::Edits;
use jfront::syntax::SyntaxTree;
use jfront::tree::{Ident, Node, NodeKind, Step};

/// A source text that contains a list.
struct ListTemplate {
    /// The source text, with `#` as the placeholder for the items.
    text: &'static str,
    /// The expected text after all items are deleted.
    empty_text: &'static str,
    /// The text of one item, with `#` as the placeholder for its name.
    item: &'static str,
    separator: &'static str,
}

impl ListTemplate {
    const fn new(text: &'static str, empty_text: &'static str, item: &'static str, separator: &'static str) -> Self {
        Self { text, empty_text, item, separator }
    }
}

const LIST_TEMPLATES: [ListTemplate; 14] = [
    ListTemplate::new("int x = f(#);", "int x = f();", "# + 1", ","),
    ListTemplate::new("int[] x = {#,};", "int[] x = {};", "#", ","),
    ListTemplate::new("void f() throws # {}", "void f() {}", "#", ","),
    ListTemplate::new("A<#> x;", "A x;", "#<B>", ","),
    ListTemplate::new("<T extends #> void f() {}", "<T> void f() {}", "#", "&"),
    ListTemplate::new("enum E {#; int x;}", "enum E {; int x;}", "#(1)", ","),
    ListTemplate::new("record R(#) { static int x; }", "record R() { static int x; }", "int #", ","),
    ListTemplate::new("void f() { try (#) {} finally {} }", "void f() { try {} finally {} }", "A # = b", ";"),
    ListTemplate::new("void f() { for (;;#) {} }", "void f() { for (;;) {} }", "#++", ","),
    ListTemplate::new("void f() {#}", "void f() {}", "#();", ""),
    ListTemplate::new("class C {#}", "class C {}", "void #() {}", ""),
    ListTemplate::new("class C {# int x;}", "class C {int x;}", "@#", ""),
    ListTemplate::new("F x = (#) -> 1;", "F x = () -> 1;", "#", ","),
    // The variables of one declaration. Each new item is a complete declaration.
    ListTemplate::new("void f() { final int #; }", "void f() {}", "#[] = {}", ","),
];

/// The whitespace and comments to put around list items.
const TRIVIA: [&str; 8] = [" ", " ", "\n", "\r\n\t", " /* c */ ", " // c\n  ", "\n\n  // c\n", "\r"];

#[test]
fn list_edits_match_the_model() {
    let mut rng = Rng::with_seed(1);
    for template in LIST_TEMPLATES.iter().cycle().take(4200) {
        check_random_list_edits(template, &mut rng);
    }
}

/// Returns the outermost AST node in `item_text` that is neither modifiers nor a primitive type.
fn find_item_node<'s>(syntax: &'s SyntaxTree<'_>, item_text: &str) -> Node<'s> {
    let matching_nodes = syntax.root().descendants().filter(|node| node.text() == item_text);
    matching_nodes
        .flat_map(|node| node.descendants())
        .filter_map(|node| node.node())
        .filter(|node| !matches!(node.kind(), NodeKind::Modifiers | NodeKind::PrimitiveTypeTree))
        .min_by_key(|node| node.ancestors().count())
        .unwrap()
}

fn check_random_list_edits(template: &ListTemplate, rng: &mut Rng) {
    let is_declaration = template.text.contains("final int");
    let original_items: Vec<_> =
        (0..rng.usize(1..5)).map(|index| template.item.replace('#', &format!("n{index}"))).collect();
    let mut choose_trivia = || TRIVIA[rng.usize(..TRIVIA.len())];
    let padded_items: Vec<_> =
        original_items.iter().map(|item| [choose_trivia(), item, choose_trivia()].concat()).collect();
    let parsed = jfront::parse(template.text.replace('#', &padded_items.join(template.separator)));
    let (text, syntax) = (parsed.source().text(), SyntaxTree::new(parsed.tree()));

    let to_standalone = |item: &str| if is_declaration { format!("final int {item};") } else { item.to_owned() };
    let mut new_item_count = 0;
    let mut make_new_item = || {
        new_item_count += 1;
        to_standalone(&template.item.replace('#', &format!("m{new_item_count}")))
    };
    let (mut edits, mut expected_items) = (Edits::new(&parsed), Vec::new());
    let (mut deleted_count, mut replaced_count) = (0, 0);
    for item in &original_items {
        let node = find_item_node(&syntax, item);
        if rng.u8(..4) == 0 {
            edits.insert_before(node, expected_items.push_mut(make_new_item()).as_str()).unwrap();
        }
        match rng.u8(..5) {
            0 | 1 => {
                deleted_count += 1;
                edits.delete(node).unwrap();
            }
            2 => {
                replaced_count += 1;
                edits.replace(node, expected_items.push_mut(make_new_item()).as_str()).unwrap();
            }
            _ => expected_items.push(to_standalone(item)),
        }
        if rng.u8(..4) == 0 {
            edits.insert_after(node, expected_items.push_mut(make_new_item()).as_str()).unwrap();
        }
    }

    let expected = match (expected_items.is_empty(), is_declaration) {
        (true, _) => template.empty_text.to_owned(),
        (_, true) => format!("void f() {{ {} }}", expected_items.concat()),
        _ => template.text.replace('#', &expected_items.join(&format!("{} ", template.separator))),
    };
    let edited = edits.finish().unwrap_or_else(|error| panic!("{error}; input {text:?}, expected {expected:?}"));
    let context = format!("input {text:?}, expected {expected:?}, actual {:?}", edited.text());
    assert!(edited.parsed().root().is_like(jfront::parse(expected).root()), "{context}");
    // All comments are inside the declaration, so deleting or replacing the whole declaration removes them.
    let is_declaration_removed =
        is_declaration && (deleted_count == original_items.len() || (replaced_count, original_items.len()) == (1, 1));
    let expected_comment_count = if is_declaration_removed { 0 } else { parsed.tree().comments().len() };
    assert_eq!(edited.parsed().tree().comments().len(), expected_comment_count, "{context}");
}

/// Returns a random expression with `depth` levels of operators.
fn generate_expression(rng: &mut Rng, depth: u32) -> String {
    /// `#` is the placeholder for an operand.
    const TEMPLATES: [&str; 14] =
        ["#+#", "#-#", "#*#", "#<<#", "#&&#", "#==#", "-#", "!#", "#?#:#", "(int)#", "f(#)", "a.g(#)", "a[#]", "(a=#)"];
    let template = if depth == 0 { "a" } else { TEMPLATES[rng.usize(..TEMPLATES.len())] };
    let mut segments = template.split('#');
    let prefix = segments.next().unwrap_or_default().to_owned();
    segments.fold(prefix, |text, segment| {
        let operand = generate_expression(rng, depth - 1);
        format!("{text}{}{operand}{segment}", if operand.starts_with('-') { " " } else { "" })
    })
}

/// Serializes the tree at `root` for comparison, omitting `Parens` nodes.
fn serialize_without_parentheses(root: Node<'_>) -> Vec<String> {
    let describe_node = |node: Node<'_>| {
        let fields = node.iter_fields().filter(|(field, _)| ["operator", "name"].contains(&field.name));
        format!("{:?} {:?}", node.kind(), fields.map(|(_, value)| value).collect::<Vec<_>>())
    };
    let steps = root.walk().filter_map(|step| match step {
        Step::Enter(node) => (node.kind() != NodeKind::Parens).then(|| describe_node(node)),
        Step::Leave(node) => (node.kind() != NodeKind::Parens).then(String::new),
    });
    steps.collect()
}

#[test]
fn replacement_expression_parses_as_if_parenthesized() {
    let (mut rng, options) = (Rng::with_seed(2), jfront::ParseOptions::default());
    for _ in 0..2000 {
        let parsed = options.parse_expression(generate_expression(&mut rng, 3));
        let (mut edits, mut expected_text) = (Edits::new(&parsed), parsed.source().text().to_owned());
        let targets: Vec<_> =
            parsed.root().descendants::<Ident>().filter(|ident| ident.name() == "a" && rng.bool()).collect();
        for &target in targets.iter().rev() {
            let candidates = [&generate_expression(&mut rng, 1), "b = c", "() -> b"];
            let replacement = candidates[rng.usize(..candidates.len())];
            expected_text.replace_range(target.span().range(), &format!("({replacement})"));
            edits.replace(target, replacement).unwrap();
        }
        let edited = edits.finish().unwrap_or_else(|error| panic!("{error}; expected {expected_text:?}"));
        let expected = options.parse_expression(expected_text.as_str());
        assert_eq!(
            serialize_without_parentheses(edited.parsed().root()),
            serialize_without_parentheses(expected.root()),
            "expected {expected_text:?}, actual {:?}",
            edited.text()
        );
    }
}
