//! A linter with five rules: `cargo run --release --example linter -- PATH...`

use std::collections::HashMap;
use std::process::ExitCode;

use jfront::doc::{DocComment, DocKind, Documented};
use jfront::tree::{
    AnyNode, Binary, BinaryOperator, Catch, ClassDecl, Expr, Flow, Ident, Import, LiteralKind, MethodDecl, Modifiers,
    Node, VariableDecl, Visitor,
};
use jfront::{Diagnostic, Parsed, Span, Style};

fn main() -> ExitCode {
    let render_findings = |parsed: Parsed| -> String {
        lint(&parsed).iter().map(|finding| finding.render(parsed.source(), Style::Javac)).collect()
    };
    let mut exit_code = ExitCode::SUCCESS;
    for report in std::env::args_os().skip(1).flat_map(|path| jfront::analyze(path, render_findings)) {
        let report = report.unwrap_or_else(|error| format!("{error}\n"));
        exit_code = if report.is_empty() { exit_code } else { ExitCode::FAILURE };
        print!("{report}");
    }
    exit_code
}

/// Returns the findings in `parsed` in source order, or its diagnostics if it has syntax errors.
pub(crate) fn lint(parsed: &Parsed) -> Vec<Diagnostic> {
    if parsed.has_errors() {
        return parsed.diagnostics().to_vec();
    }
    // The imports are collected first, because an annotation on the package uses one that follows it.
    let imports = parsed.root().children().filter_map(|member| member.cast::<Import>());
    let named_imports = imports.filter_map(|import| Some((import.name().own_name()?, import)));
    let mut linter =
        Linter { findings: Vec::new(), unused_imports: named_imports.filter(|&(name, _)| name != "*").collect() };
    parsed.root().accept(&mut linter);
    for (node, doc) in parsed.root().doc_comments() {
        linter.check_doc_comment(node, &doc);
    }
    for (name, import) in std::mem::take(&mut linter.unused_imports) {
        linter.report_finding("unused.import", import.span(), format!("`{name}` is imported and never used"));
    }
    linter.findings.sort_by_key(|finding| finding.pos);
    linter.findings
}

struct Linter<'t> {
    findings: Vec<Diagnostic>,
    /// Keyed by simple name.
    unused_imports: HashMap<&'t str, Import<'t>>,
}

impl<'t> Visitor<'t> for Linter<'t> {
    fn visit_import(&mut self, _: Import<'t>) -> Flow {
        Flow::Skip
    }

    fn visit_ident(&mut self, ident: Ident<'t>) -> Flow {
        self.mark_import_used(ident.name());
        Flow::Continue
    }

    fn visit_catch(&mut self, clause: Catch<'t>) -> Flow {
        let (body, name) = (clause.body(), clause.parameter().name());
        if body.statements().is_empty() && !name.is_empty() && clause.tree().comments_in(body.span()).is_empty() {
            self.report_finding("empty.catch", body.span(), format!("`{name}` is dropped, and no comment says why"));
        }
        Flow::Continue
    }

    fn visit_binary(&mut self, binary: Binary<'t>) -> Flow {
        let is_string =
            |operand| matches!(operand, Expr::Literal(literal) if literal.literal_kind() == LiteralKind::String);
        let is_equality = matches!(binary.operator(), BinaryOperator::EqualTo | BinaryOperator::NotEqualTo);
        if is_equality && (is_string(binary.left()) || is_string(binary.right())) {
            self.report_finding("string.identity", binary.span(), "this compares identities; use `equals`".to_owned());
        }
        Flow::Continue
    }

    fn visit_modifiers(&mut self, modifiers: Modifiers<'t>) -> Flow {
        // `keyword_spans` rescans the source, which is unnecessary for fewer than two keywords.
        let has_several_keywords = modifiers.keywords().iter().nth(1).is_some();
        let keywords = if has_several_keywords { modifiers.keyword_spans() } else { Vec::new() };
        if let Some([(first, _), (second, span)]) = keywords.windows(2).find(|pair| pair[0].0 > pair[1].0) {
            self.report_finding(
                "modifier.order",
                *span,
                format!("`{}` belongs before `{}`", second.text(), first.text()),
            );
        }
        Flow::Continue
    }
}

impl<'t> Linter<'t> {
    fn mark_import_used(&mut self, name: &str) {
        if !self.unused_imports.is_empty() {
            self.unused_imports.remove(name);
        }
    }

    fn check_doc_comment(&mut self, node: Node<'t>, doc: &DocComment) {
        if !self.unused_imports.is_empty() {
            doc.references()
                .flat_map(|reference| reference.simple_names())
                .for_each(|name| self.mark_import_used(name));
        }
        for tag in doc.block_tags() {
            if let DocKind::Param { name, type_parameter, .. } = &tag.kind
                && !declares_parameter(node, &name.text, *type_parameter)
            {
                self.report_finding("stale.param", name.span, format!("`@param {}` names no parameter", name.text));
            }
        }
    }

    fn report_finding(&mut self, rule: &'static str, span: Span, message: String) {
        self.findings.push(Diagnostic::warning(rule, span, format!("[{rule}] {message}")));
    }
}

/// Whether `node` declares a parameter or record component `name`, or a type parameter if `is_type_parameter` is set.
fn declares_parameter(node: Node<'_>, name: &str, is_type_parameter: bool) -> bool {
    let has_component = |class: ClassDecl<'_>| {
        let fields = class.members().iter().filter_map(|member| member.cast::<VariableDecl>());
        fields.filter(|field| field.is_record_component()).any(|component| component.name() == name)
    };
    let has_parameter = |method: MethodDecl<'_>| method.parameters().iter().any(|parameter| parameter.name() == name);
    match node.typed() {
        AnyNode::MethodDecl(method) if is_type_parameter => {
            method.type_parameters().iter().any(|parameter| parameter.name() == name)
        }
        AnyNode::ClassDecl(class) if is_type_parameter => {
            class.type_parameters().iter().any(|parameter| parameter.name() == name)
        }
        AnyNode::MethodDecl(method) if method.is_compact() => method.enclosing().is_some_and(has_component),
        AnyNode::MethodDecl(method) => has_parameter(method),
        AnyNode::ClassDecl(class) => has_component(class),
        _ => false,
    }
}
