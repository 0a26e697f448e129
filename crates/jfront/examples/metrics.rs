//! Lists the most complex methods: `cargo run --release --example metrics -- PATH...`

use std::cmp::Reverse;

use jfront::tree::{AnyNode, BinaryOperator, CaseLabel, Flow, MethodDecl, Node, NodeKind, Visitor};
use jfront::{Escaped, Parsed};

/// The maximum number of methods in the report.
const MAX_ROW_COUNT: usize = 10;

fn main() -> Result<(), jfront::ReadError> {
    let results = std::env::args_os().skip(1).flat_map(|path| jfront::analyze(path, |parsed| measure_methods(&parsed)));
    print!("{}", format_report(results.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect()));
    Ok(())
}

pub(crate) struct MethodMetrics {
    name: String,
    line_count: u32,
    /// The cyclomatic complexity: 1 plus the number of branches.
    complexity: usize,
}

/// Measures each method that has a body and a qualified name.
///
/// Branches in a lambda or local class count towards the enclosing method.
pub(crate) fn measure_methods(parsed: &Parsed) -> Vec<MethodMetrics> {
    let mut collector = MetricsCollector { methods: Vec::new() };
    parsed.root().accept(&mut collector);
    collector.methods
}

struct MetricsCollector {
    methods: Vec<MethodMetrics>,
}

impl<'t> Visitor<'t> for MetricsCollector {
    fn visit_method_decl(&mut self, method: MethodDecl<'t>) -> Flow {
        if let Some((name, body)) = method.qualified_name().zip(method.body()) {
            let line_count = method.tree().source().lines().line(body.span().end) - method.line_column().line + 1;
            let complexity = 1 + body.descendants().filter(|&node| is_branch(node)).count();
            self.methods.push(MethodMetrics { name, line_count, complexity });
        }
        Flow::Skip
    }
}

fn is_branch(node: Node<'_>) -> bool {
    use NodeKind::{Catch, Conditional, DoWhileLoop, EnhancedForLoop, ForLoop, If, WhileLoop};
    match node.typed() {
        AnyNode::Binary(binary) => {
            matches!(binary.operator(), BinaryOperator::ConditionalAnd | BinaryOperator::ConditionalOr)
        }
        AnyNode::Case(case) => !matches!(case.labels().first(), Some(CaseLabel::DefaultCaseLabel(_))),
        _ => matches!(node.kind(), If | WhileLoop | DoWhileLoop | ForLoop | EnhancedForLoop | Catch | Conditional),
    }
}

pub(crate) fn format_report(mut methods: Vec<MethodMetrics>) -> String {
    let total_line_count: u64 = methods.iter().map(|method| u64::from(method.line_count)).sum();
    methods.sort_by_key(|method| Reverse(method.complexity));
    let rows = methods
        .iter()
        .take(MAX_ROW_COUNT)
        .map(|method| format!("{:10} {:6}  {}\n", method.complexity, method.line_count, Escaped(&method.name)));
    format!(
        "{} methods, {total_line_count} lines\ncomplexity  lines  method\n{}",
        methods.len(),
        rows.collect::<String>()
    )
}
