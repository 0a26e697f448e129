//! Prints a tree as Java source text.
//!
//! `writer` produces the output with bounded recursion, `context` decides where parentheses and braces are required,
//! and `tokens` formats names and literals. Each remaining module prints one category of nodes.

mod compilation_units;
mod context;
mod declarations;
mod expressions;
mod statements;
mod tokens;
mod types;
mod variables;
mod writer;

use std::fmt;

pub(crate) use self::variables::have_shared_declaration;
use self::writer::{PrintStyle, Writer};
use crate::{AnyNode, Node, NodeKind};

type Hook<'h, 't> = dyn FnMut(Node<'t>, &mut String) -> bool + 'h;

/// Prints a parsed or synthetic tree as Java. `node.to_string()` uses a printer with the default options.
///
/// The printer adds only the parentheses and braces that the tree's structure requires. It omits comments and prints
/// a text block as a string literal. Anything that Java cannot express is printed in a form that does not compile: an
/// [`Erroneous`](crate::Erroneous) node as `<error>`, and an invalid identifier character such as `;` as `\u{3b}`.
///
/// ```
/// use jfront_tree::{BinaryOperator, Printer, TreeMaker};
///
/// let mut maker = TreeMaker::new("");
/// let [a, b, c] = ["a", "b", "c"].map(|name| maker.at(0).ident(name));
/// let sum = maker.at(0).binary(BinaryOperator::Plus, a, b);
/// let product = maker.at(0).binary(BinaryOperator::Multiply, sum, c);
/// let result = maker.at(0).return_statement(Some(product));
/// let block = maker.at(0).block(false, [result]);
/// let tree = maker.finish(block);
/// assert_eq!(tree.root().to_string(), "{\n    return (a + b) * c;\n}");
///
/// let mut printer = Printer::new().with_single_line().with_hook(|node, output| {
///     let is_sum = node == tree.get_node(sum);
///     output.push_str(if is_sum { "a+b" } else { "" });
///     is_sum
/// });
/// let mut java = String::new();
/// printer.print_node(tree.root(), &mut java);
/// assert_eq!(java, "{ return (a+b) * c; }");
/// ```
#[derive(Default)]
pub struct Printer<'h, 't> {
    is_single_line: bool,
    hook: Option<Box<Hook<'h, 't>>>,
}

impl<'h, 't> Printer<'h, 't> {
    /// Creates a printer that indents by four spaces.
    pub fn new() -> Self {
        Self::default()
    }

    /// Prints a space instead of each line break.
    pub fn with_single_line(self) -> Self {
        Self { is_single_line: true, ..self }
    }

    /// Calls `hook` with each node and the output buffer before the node is printed. `hook` returns `true` if it has
    /// written the node itself. The printer still adds any parentheses or braces that the node requires.
    ///
    /// `hook` is not called for nodes that have no contiguous output: the inner dimensions of an array type, the `a.f`
    /// of `a.<T>f()`, an enum constant's type and `new`, and empty modifiers. For `int a, b;` it is called only for
    /// `b`, whose span covers the whole declaration.
    pub fn with_hook(self, hook: impl FnMut(Node<'t>, &mut String) -> bool + 'h) -> Self {
        Self { hook: Some(Box::new(hook)), ..self }
    }

    /// Appends `node` to `output`. A trailing line break is printed only after a compilation unit.
    pub fn print_node(&mut self, node: impl Into<Node<'t>>, output: &mut String) {
        let node = node.into();
        Writer::run_to_completion(self, output, |writer| {
            writer.write_node_with_style(node, PrintStyle::from_root(node))
        });
    }

    /// Appends `nodes`, which are statements or members, to `output` as the contents of a block or class body.
    pub fn print_nodes(&mut self, nodes: impl IntoIterator<Item = impl Into<Node<'t>>>, output: &mut String) {
        let nodes: Vec<Node<'t>> = nodes.into_iter().map(Into::into).collect();
        let has_methods = nodes.iter().any(|node| node.kind() == NodeKind::MethodDecl);
        let nodes = nodes.iter().copied();
        Writer::run_to_completion(self, output, |writer| {
            if has_methods {
                writer.write_members(nodes, None)
            } else {
                writer.write_statement_lines(nodes, PrintStyle::Standalone)
            }
        });
    }
}

impl fmt::Debug for Printer<'_, '_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Printer").field("is_single_line", &self.is_single_line).finish_non_exhaustive()
    }
}

/// Formats the node as Java with a default [`Printer`].
impl fmt::Display for Node<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut java = String::new();
        Printer::new().print_node(*self, &mut java);
        formatter.pad(&java)
    }
}

impl<'t> Writer<'_, '_, 't> {
    /// Calls the `write_` method for the kind of `node`.
    fn dispatch_node(&mut self, node: Node<'t>, style: PrintStyle) {
        match node.typed() {
            AnyNode::CompilationUnit(unit) => self.write_compilation_unit(unit),
            AnyNode::PackageDecl(package) => self.write_package(package),
            AnyNode::Import(import) => self.write_import(import),
            AnyNode::ModuleImport(import) => self.write_keyword_statement("import module ", *import.name()),
            AnyNode::ModuleDecl(module) => self.write_module(module),
            AnyNode::Requires(requires) => self.write_requires(requires),
            AnyNode::Exports(exports) => {
                self.write_module_directive("exports ", exports.package(), " to ", exports.modules())
            }
            AnyNode::Opens(opens) => self.write_module_directive("opens ", opens.package(), " to ", opens.modules()),
            AnyNode::Uses(uses) => self.write_keyword_statement("uses ", *uses.service()),
            AnyNode::Provides(provides) => {
                self.write_module_directive("provides ", provides.service(), " with ", provides.implementations())
            }

            AnyNode::ClassDecl(class) => self.write_class(class, style),
            AnyNode::MethodDecl(method) => self.write_method(method),
            AnyNode::VariableDecl(variable) => self.write_variable(variable, style),
            AnyNode::Modifiers(modifiers) => self.write_modifiers(modifiers, style),
            AnyNode::Annotation(annotation) => self.write_annotation(annotation),
            AnyNode::TypeParameter(parameter) => self.write_type_parameter(parameter),

            AnyNode::Skip(_) => self.write_text(";"),
            AnyNode::Block(block) => self.write_block(block),
            AnyNode::ExpressionStatement(statement) => self.write_expression_statement(statement, style),
            AnyNode::LabeledStatement(statement) => self.write_labeled_statement(statement),
            AnyNode::If(statement) => self.write_if_statement(statement),
            AnyNode::WhileLoop(statement) => self.write_while_loop(statement),
            AnyNode::DoWhileLoop(statement) => self.write_do_while_loop(statement),
            AnyNode::ForLoop(statement) => self.write_for_loop(statement),
            AnyNode::EnhancedForLoop(statement) => self.write_enhanced_for_loop(statement),
            AnyNode::Switch(switch) => self.write_switch(switch.selector(), switch.cases()),
            AnyNode::Case(case) => self.write_case(case),
            AnyNode::DefaultCaseLabel(_) => self.write_text("default"),
            AnyNode::ConstantCaseLabel(label) => self.write_node(*label.expression()),
            AnyNode::PatternCaseLabel(label) => self.write_node(*label.pattern()),
            AnyNode::Synchronized(statement) => self.write_synchronized_statement(statement),
            AnyNode::Try(statement) => self.write_try_statement(statement),
            AnyNode::Catch(clause) => self.write_catch_clause(clause),
            AnyNode::Break(statement) => self.write_jump_statement("break", statement.label()),
            AnyNode::Continue(statement) => self.write_jump_statement("continue", statement.label()),
            AnyNode::Yield(statement) => self.write_keyword_statement("yield ", *statement.expression()),
            AnyNode::Return(statement) => self.write_return_statement(statement),
            AnyNode::Throw(statement) => self.write_keyword_statement("throw ", *statement.expression()),
            AnyNode::Assert(statement) => self.write_assert_statement(statement),

            AnyNode::Ident(ident) => self.write_name(ident.name()),
            AnyNode::Literal(literal) => self.write_literal(literal),
            AnyNode::Parens(parens) => self.write_node_between("(", *parens.expression(), ")"),
            AnyNode::FieldAccess(access) => self.write_field_access(access),
            AnyNode::ArrayAccess(access) => self.write_array_access(access),
            AnyNode::MethodInvocation(call) => self.write_method_invocation(call),
            AnyNode::MemberReference(reference) => self.write_member_reference(reference),
            AnyNode::NewClass(creation) => self.write_new_class(creation),
            AnyNode::NewArray(creation) => self.write_new_array(creation),
            AnyNode::Lambda(lambda) => self.write_lambda(lambda),
            AnyNode::Unary(unary) => self.write_unary(unary),
            AnyNode::TypeCast(cast) => self.write_cast(cast),
            AnyNode::Binary(binary) => self.write_binary(binary),
            AnyNode::InstanceOf(instance_of) => self.write_instance_of(instance_of),
            AnyNode::Conditional(conditional) => self.write_conditional(conditional),
            AnyNode::Assign(assign) => self.write_assignment(assign.left(), "=", assign.right()),
            AnyNode::AssignOp(assign) => self.write_assignment(assign.left(), assign.operator().text(), assign.right()),
            AnyNode::SwitchExpression(switch) => self.write_switch(switch.selector(), switch.cases()),

            AnyNode::AnyPattern(_) => self.write_text("_"),
            AnyNode::BindingPattern(pattern) => self.write_node_with_style(*pattern.variable(), PrintStyle::Inline),
            AnyNode::RecordPattern(pattern) => self.write_record_pattern(pattern),

            AnyNode::PrimitiveTypeTree(ty) => self.write_text(ty.primitive().text()),
            AnyNode::ArrayTypeTree(_) => self.write_array_type(node),
            AnyNode::TypeApply(ty) => self.write_type_apply(ty),
            AnyNode::Wildcard(wildcard) => self.write_wildcard(wildcard),
            AnyNode::TypeUnion(union) => self.write_list(union.alternatives(), " | "),
            AnyNode::TypeIntersection(intersection) => self.write_list(intersection.bounds(), " & "),
            AnyNode::AnnotatedType(ty) => self.write_annotated_type(ty),

            AnyNode::Erroneous(_) => self.write_text("<error>"),
        }
    }
}
