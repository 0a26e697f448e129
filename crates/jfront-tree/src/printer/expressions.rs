//! Prints expressions and patterns.

use super::context::{ChildContext, get_leading_sign, is_postfix};
use super::tokens::LeadingSign;
use super::types::{iter_dimensions, strip_all_dimensions};
use super::writer::{PrintStyle, Writer};
use crate::*;

impl<'t> Writer<'_, '_, 't> {
    pub(super) fn write_field_access(&mut self, access: FieldAccess<'t>) {
        self.write_qualifier(*access.expression());
        match access.name() {
            "*" => self.write_text("*"),
            name => self.write_name(name),
        }
    }

    /// Writes `target` and a `.`.
    #[inline]
    pub(super) fn write_qualifier(&mut self, target: Node<'t>) {
        use LiteralKind::{Double, Float, Int, Long};
        self.write_operand(target, ChildContext::Qualifier);
        // `1.` would be scanned as a floating-point literal.
        let kind = target.cast().map(Literal::literal_kind);
        self.write_text_if(matches!(kind, Some(Int | Long | Float | Double)), " ");
        self.write_text(".");
    }

    pub(super) fn write_array_access(&mut self, access: ArrayAccess<'t>) {
        self.write_operand(*access.array(), ChildContext::IndexedArray);
        self.write_node_between("[", *access.index(), "]");
    }

    pub(super) fn write_method_invocation(&mut self, call: MethodInvocation<'t>) {
        match call.method() {
            method if call.type_arguments().is_empty() => self.write_operand(*method, ChildContext::Qualifier),
            Expr::FieldAccess(method) => {
                self.write_qualifier(*method.expression());
                self.write_delimited_list("<", call.type_arguments(), ">");
                self.write_name(method.name());
            }
            method => {
                self.write_delimited_list("<", call.type_arguments(), ">");
                self.write_operand(*method, ChildContext::Qualifier);
            }
        }
        self.write_delimited_list("(", call.arguments(), ")");
    }

    pub(super) fn write_member_reference(&mut self, reference: MemberReference<'t>) {
        match reference.expression() {
            // In a member reference, annotations precede the whole qualified name: `@A a.B::f`.
            Expr::AnnotatedType(annotated) if annotated.ty().kind() == NodeKind::FieldAccess => {
                self.write_annotations(annotated.annotations());
                self.write_node(*annotated.ty());
            }
            target => self.write_operand(*target, ChildContext::Qualifier),
        }
        self.write_text("::");
        self.write_list_if_nonempty("<", reference.type_arguments(), ">");
        self.write_name(if reference.name() == "<init>" { "new" } else { reference.name() });
    }

    pub(super) fn write_new_class(&mut self, creation: NewClass<'t>) {
        if let Some(outer) = creation.outer() {
            self.write_qualifier(*outer);
        }
        self.write_text("new ");
        self.write_list_if_nonempty("<", creation.type_arguments(), "> ");
        self.write_node(*creation.ty());
        self.write_delimited_list("(", creation.arguments(), ")");
        self.write_optional_node(" ", creation.body());
    }

    pub(super) fn write_new_array(&mut self, creation: NewArray<'t>) {
        if let Some(ty) = creation.element_type() {
            self.write_text("new ");
            self.write_node(strip_all_dimensions(*ty));
            self.write_dimension_expressions(creation);
            self.write_brackets(iter_dimensions(*ty));
            self.write_text_if(creation.elements().is_some(), " ");
        }
        if let Some(elements) = creation.elements() {
            self.write_delimited_list("{", elements, "}");
        }
    }

    fn write_dimension_expressions(&mut self, creation: NewArray<'t>) {
        if creation.dimensions().is_empty() {
            self.write_dimension_annotations(creation.annotations());
            self.write_text("[]");
        }
        let mut annotations = creation.dimension_annotations();
        for size in creation.dimensions() {
            annotations.next().into_iter().for_each(|annotations| self.write_dimension_annotations(annotations));
            self.write_node_between("[", *size, "]");
        }
    }

    pub(super) fn write_lambda(&mut self, lambda: Lambda<'t>) {
        let parameters = lambda.parameters();
        match parameters.first() {
            Some(parameter) if parameters.len() == 1 && parameter.ty().is_none() && !parameter.is_var() => {
                self.write_node_with_style(*parameter, PrintStyle::Inline)
            }
            _ => self.write_delimited_list("(", parameters, ")"),
        }
        self.write_text(" -> ");
        self.write_node(*lambda.body());
    }

    pub(super) fn write_unary(&mut self, unary: Unary<'t>) {
        let (operator, operand) = (unary.operator(), *unary.operand());
        if is_postfix(operator) {
            self.write_operand(operand, ChildContext::UnaryOperand(operator));
            return self.write_text(operator.text());
        }
        // Insert a space between identical signs, so that `- -x` is not scanned as `--x`.
        let sign = get_leading_sign(*unary);
        self.write_text(operator.text());
        self.write_text_if(sign != LeadingSign::None && sign == get_leading_sign(operand), " ");
        self.write_operand(operand, ChildContext::UnaryOperand(operator));
    }

    pub(super) fn write_cast(&mut self, cast: TypeCast<'t>) {
        self.write_node_between("(", *cast.ty(), ") ");
        self.write_operand(*cast.expression(), ChildContext::from_cast_type(cast.ty()));
    }

    pub(super) fn write_binary(&mut self, binary: Binary<'t>) {
        let operator = binary.operator();
        self.write_operand(*binary.left(), ChildContext::LeftOperand(operator));
        self.write_infix_operator(operator.text());
        self.write_operand(*binary.right(), ChildContext::RightOperand(operator));
    }

    pub(super) fn write_instance_of(&mut self, instance_of: InstanceOf<'t>) {
        self.write_operand(*instance_of.expression(), ChildContext::INSTANCEOF_OPERAND);
        self.write_text(" instanceof ");
        self.write_node(*instance_of.pattern());
    }

    pub(super) fn write_conditional(&mut self, conditional: Conditional<'t>) {
        self.write_operand(*conditional.condition(), ChildContext::CONDITIONAL_CONDITION);
        self.write_node_between(" ? ", *conditional.then_branch(), " : ");
        self.write_operand(*conditional.else_branch(), ChildContext::NonAssignment);
    }

    pub(super) fn write_assignment(&mut self, left: Expr<'t>, operator: &'static str, right: Expr<'t>) {
        self.write_operand(*left, ChildContext::AssignmentTarget);
        self.write_infix_operator(operator);
        self.write_node(*right);
    }

    #[inline]
    fn write_infix_operator(&mut self, operator: &'static str) {
        self.write_text(" ");
        self.write_text(operator);
        self.write_text(" ");
    }

    pub(super) fn write_record_pattern(&mut self, pattern: RecordPattern<'t>) {
        self.write_node(*pattern.ty());
        self.write_delimited_list("(", pattern.patterns(), ")");
    }
}
