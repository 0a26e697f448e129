//! Random synthetic trees without `Parens` nodes round-trip, and every delimiter that the printer adds is required.

use fastrand::Rng;
use jfront_parser::ParseOptions;
use jfront_tree::*;

use crate::parse_statement;

struct TreeGenerator {
    rng: Rng,
    maker: TreeMaker,
}

impl TreeGenerator {
    fn start_node(&mut self) -> NodeBuilder<'_> {
        self.maker.at(0)
    }

    fn generate_ident(&mut self) -> ExprId {
        let name = self.rng.choice(["a", "b", "C"]).unwrap();
        self.start_node().ident(name)
    }

    fn generate_type(&mut self) -> ExprId {
        let [name, argument] = [self.generate_ident(), self.generate_ident()];
        match self.rng.u8(..4) {
            0 => self.start_node().primitive_type_tree(Primitive::Int),
            1 => self.start_node().array_type_tree(name),
            2 => self.start_node().type_apply(name, [argument]),
            _ => name,
        }
    }

    fn generate_leaf(&mut self) -> ExprId {
        let number = self.rng.i32(-1..=1);
        match self.rng.u8(..4) {
            0 => self.start_node().literal(number),
            1 => self.start_node().literal(0.5),
            _ => self.generate_ident(),
        }
    }

    fn generate_expression(&mut self, depth: u32) -> ExprId {
        if depth == 0 || self.rng.u8(..6) == 0 {
            return self.generate_leaf();
        }
        let (first, ty) = (self.generate_expression(depth - 1), self.generate_type());
        let unary_operator = self.rng.choice(UnaryOperator::ALL).unwrap();
        match self.rng.u8(..16) {
            0..3 => self.start_node().unary(unary_operator, first),
            3 => self.start_node().type_cast(ty, first),
            4 => self.start_node().instance_of(first, ty),
            5 => self.start_node().field_access(first, "f"),
            6 => self.start_node().member_reference(first, [], "f"),
            7 => self.start_node().lambda([], first),
            8 => self.generate_array_creation(first),
            _ => self.generate_two_operand_expression(first, depth - 1),
        }
    }

    fn generate_array_creation(&mut self, size: ExprId) -> ExprId {
        let (ty, annotations) = (self.generate_ident(), self.maker.list([ListId::EMPTY]));
        self.start_node().new_array(Some(ty), [], [size], annotations, None)
    }

    fn generate_two_operand_expression(&mut self, first: ExprId, depth: u32) -> ExprId {
        let (second, name) = (self.generate_expression(depth), self.generate_ident());
        let binary_operator = self.rng.choice(BinaryOperator::ALL).unwrap();
        let assign_operator = self.rng.choice(AssignOperator::ALL).unwrap();
        match self.rng.u8(..12) {
            0 => self.start_node().assign(first, second),
            1 => self.start_node().assign_op(assign_operator, first, second),
            2 => self.start_node().conditional(first, name, second),
            3 => self.start_node().conditional(name, first, second),
            4 => self.start_node().array_access(first, second),
            5 => self.start_node().new_class(Some(first), [], name, [second], None),
            6 => {
                let method = self.start_node().field_access(first, "f");
                self.start_node().method_invocation(method, [name], [second])
            }
            _ => self.start_node().binary(binary_operator, first, second),
        }
    }

    fn generate_statement(&mut self, depth: u32) -> StmtId {
        let value = self.generate_expression(if depth == 0 { 4 } else { 1 });
        if depth == 0 {
            return self.start_node().return_statement(Some(value));
        }
        let (body, throw) = (self.generate_statement(depth - 1), self.start_node().throw(value));
        match self.rng.u8(..9) {
            0 | 1 => self.start_node().if_statement(value, body, None),
            2 => self.start_node().if_statement(value, body, Some(throw)),
            3 => self.start_node().if_statement(value, throw, Some(body)),
            4 => self.start_node().while_loop(value, body),
            5 => self.start_node().do_while_loop(body, value),
            6 => self.start_node().for_loop([], Some(value), [], body),
            7 => self.start_node().labeled_statement("l", body),
            _ => {
                let label = self.start_node().default_case_label();
                let case = self.start_node().case([label], None, Some(body.into()), []);
                self.start_node().switch(value, [case])
            }
        }
    }
}

/// Removes the `Parens` and `Block` nodes that the printer adds. `TreeGenerator` creates neither kind.
struct DelimiterRemover;

impl TreeTranslator<'_> for DelimiterRemover {
    fn leave(&mut self, original: Node<'_>, copy: NodeId, maker: &mut TreeMaker) -> Replacement {
        match original.kind() {
            NodeKind::Parens | NodeKind::Block => maker.get_node(copy).children().map(Node::id).collect(),
            _ => copy.into(),
        }
    }
}

fn is_parsed_as(java: &str, expected: &Tree) -> bool {
    let parsed = ParseOptions::default().parse_statement(java);
    !parsed.has_errors() && parsed.tree().translate(&mut DelimiterRemover).unwrap().root().is_like(expected.root())
}

#[test]
fn random_trees_round_trip_with_minimal_delimiters() {
    for seed in 0..3_000 {
        let mut generator = TreeGenerator { rng: Rng::with_seed(seed), maker: TreeMaker::new("") };
        let root = generator.generate_statement(seed as u32 % 5);
        let generated_tree = generator.maker.finish(root);
        let java = generated_tree.root().to_string();
        assert!(is_parsed_as(&java, &generated_tree), "seed {seed}: {java}");

        let parsed = parse_statement(&java);
        for delimited_node in parsed.root().descendants::<Node>().filter(|&node| has_required_delimiters(node)) {
            let (span, text) = (delimited_node.span(), delimited_node.text());
            let mut without_delimiters = java.clone();
            without_delimiters
                .replace_range(span.start as usize..span.end as usize, &format!(" {} ", &text[1..text.len() - 1]));
            assert!(
                !is_parsed_as(&without_delimiters, &generated_tree),
                "seed {seed}: {text} has redundant delimiters in {java}"
            );
        }
    }
}

/// Returns whether `node` is a block or parentheses that the printer added and that javac's grammar requires.
/// Unlike the JLS, javac accepts `a instanceof B + c` and `() -> a++.b` without parentheses.
fn has_required_delimiters(node: Node<'_>) -> bool {
    match node.typed() {
        AnyNode::Parens(parens) => !["instanceof", "++)", "--)"].iter().any(|pattern| parens.text().contains(pattern)),
        other => matches!(other, AnyNode::Block(_)),
    }
}
