//! Generated from `nodes.def` by `cargo xtask codegen`. Do not edit.

use crate::*;

/// The callbacks of [`Node::accept`], which walks a subtree iteratively in source order.
///
/// Override the `visit_` methods to handle specific kinds, or `enter` to handle every node.
#[allow(unused_variables)]
pub trait Visitor<'t> {
    /// Called before the children of `node`. The default calls the `visit_` method for the node's kind.
    #[inline]
    fn enter(&mut self, node: Node<'t>) -> Flow {
        match node.typed() {
            AnyNode::CompilationUnit(node) => self.visit_compilation_unit(node),
            AnyNode::PackageDecl(node) => self.visit_package_decl(node),
            AnyNode::Import(node) => self.visit_import(node),
            AnyNode::ModuleImport(node) => self.visit_module_import(node),
            AnyNode::ModuleDecl(node) => self.visit_module_decl(node),
            AnyNode::Requires(node) => self.visit_requires(node),
            AnyNode::Exports(node) => self.visit_exports(node),
            AnyNode::Opens(node) => self.visit_opens(node),
            AnyNode::Uses(node) => self.visit_uses(node),
            AnyNode::Provides(node) => self.visit_provides(node),
            AnyNode::ClassDecl(node) => self.visit_class_decl(node),
            AnyNode::MethodDecl(node) => self.visit_method_decl(node),
            AnyNode::VariableDecl(node) => self.visit_variable_decl(node),
            AnyNode::Modifiers(node) => self.visit_modifiers(node),
            AnyNode::Annotation(node) => self.visit_annotation(node),
            AnyNode::TypeParameter(node) => self.visit_type_parameter(node),
            AnyNode::Skip(node) => self.visit_skip(node),
            AnyNode::Block(node) => self.visit_block(node),
            AnyNode::ExpressionStatement(node) => self.visit_expression_statement(node),
            AnyNode::LabeledStatement(node) => self.visit_labeled_statement(node),
            AnyNode::If(node) => self.visit_if(node),
            AnyNode::WhileLoop(node) => self.visit_while_loop(node),
            AnyNode::DoWhileLoop(node) => self.visit_do_while_loop(node),
            AnyNode::ForLoop(node) => self.visit_for_loop(node),
            AnyNode::EnhancedForLoop(node) => self.visit_enhanced_for_loop(node),
            AnyNode::Switch(node) => self.visit_switch(node),
            AnyNode::Case(node) => self.visit_case(node),
            AnyNode::DefaultCaseLabel(node) => self.visit_default_case_label(node),
            AnyNode::ConstantCaseLabel(node) => self.visit_constant_case_label(node),
            AnyNode::PatternCaseLabel(node) => self.visit_pattern_case_label(node),
            AnyNode::Synchronized(node) => self.visit_synchronized(node),
            AnyNode::Try(node) => self.visit_try(node),
            AnyNode::Catch(node) => self.visit_catch(node),
            AnyNode::Break(node) => self.visit_break(node),
            AnyNode::Continue(node) => self.visit_continue(node),
            AnyNode::Yield(node) => self.visit_yield(node),
            AnyNode::Return(node) => self.visit_return(node),
            AnyNode::Throw(node) => self.visit_throw(node),
            AnyNode::Assert(node) => self.visit_assert(node),
            AnyNode::Ident(node) => self.visit_ident(node),
            AnyNode::Literal(node) => self.visit_literal(node),
            AnyNode::Parens(node) => self.visit_parens(node),
            AnyNode::FieldAccess(node) => self.visit_field_access(node),
            AnyNode::ArrayAccess(node) => self.visit_array_access(node),
            AnyNode::MethodInvocation(node) => self.visit_method_invocation(node),
            AnyNode::MemberReference(node) => self.visit_member_reference(node),
            AnyNode::NewClass(node) => self.visit_new_class(node),
            AnyNode::NewArray(node) => self.visit_new_array(node),
            AnyNode::Lambda(node) => self.visit_lambda(node),
            AnyNode::Unary(node) => self.visit_unary(node),
            AnyNode::TypeCast(node) => self.visit_type_cast(node),
            AnyNode::Binary(node) => self.visit_binary(node),
            AnyNode::InstanceOf(node) => self.visit_instance_of(node),
            AnyNode::Conditional(node) => self.visit_conditional(node),
            AnyNode::Assign(node) => self.visit_assign(node),
            AnyNode::AssignOp(node) => self.visit_assign_op(node),
            AnyNode::SwitchExpression(node) => self.visit_switch_expression(node),
            AnyNode::AnyPattern(node) => self.visit_any_pattern(node),
            AnyNode::BindingPattern(node) => self.visit_binding_pattern(node),
            AnyNode::RecordPattern(node) => self.visit_record_pattern(node),
            AnyNode::PrimitiveTypeTree(node) => self.visit_primitive_type_tree(node),
            AnyNode::ArrayTypeTree(node) => self.visit_array_type_tree(node),
            AnyNode::TypeApply(node) => self.visit_type_apply(node),
            AnyNode::Wildcard(node) => self.visit_wildcard(node),
            AnyNode::TypeUnion(node) => self.visit_type_union(node),
            AnyNode::TypeIntersection(node) => self.visit_type_intersection(node),
            AnyNode::AnnotatedType(node) => self.visit_annotated_type(node),
            AnyNode::Erroneous(node) => self.visit_erroneous(node),
        }
    }

    /// Called after the children of `node`, even if they were skipped.
    fn leave(&mut self, node: Node<'t>) {}

    /// Called on entering each [`CompilationUnit`].
    fn visit_compilation_unit(&mut self, node: CompilationUnit<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`PackageDecl`].
    fn visit_package_decl(&mut self, node: PackageDecl<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Import`].
    fn visit_import(&mut self, node: Import<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`ModuleImport`].
    fn visit_module_import(&mut self, node: ModuleImport<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`ModuleDecl`].
    fn visit_module_decl(&mut self, node: ModuleDecl<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Requires`].
    fn visit_requires(&mut self, node: Requires<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Exports`].
    fn visit_exports(&mut self, node: Exports<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Opens`].
    fn visit_opens(&mut self, node: Opens<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Uses`].
    fn visit_uses(&mut self, node: Uses<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Provides`].
    fn visit_provides(&mut self, node: Provides<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`ClassDecl`].
    fn visit_class_decl(&mut self, node: ClassDecl<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`MethodDecl`].
    fn visit_method_decl(&mut self, node: MethodDecl<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`VariableDecl`].
    fn visit_variable_decl(&mut self, node: VariableDecl<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Modifiers`].
    fn visit_modifiers(&mut self, node: Modifiers<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Annotation`].
    fn visit_annotation(&mut self, node: Annotation<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`TypeParameter`].
    fn visit_type_parameter(&mut self, node: TypeParameter<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Skip`].
    fn visit_skip(&mut self, node: Skip<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Block`].
    fn visit_block(&mut self, node: Block<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`ExpressionStatement`].
    fn visit_expression_statement(&mut self, node: ExpressionStatement<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`LabeledStatement`].
    fn visit_labeled_statement(&mut self, node: LabeledStatement<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`If`].
    fn visit_if(&mut self, node: If<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`WhileLoop`].
    fn visit_while_loop(&mut self, node: WhileLoop<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`DoWhileLoop`].
    fn visit_do_while_loop(&mut self, node: DoWhileLoop<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`ForLoop`].
    fn visit_for_loop(&mut self, node: ForLoop<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`EnhancedForLoop`].
    fn visit_enhanced_for_loop(&mut self, node: EnhancedForLoop<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Switch`].
    fn visit_switch(&mut self, node: Switch<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Case`].
    fn visit_case(&mut self, node: Case<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`DefaultCaseLabel`].
    fn visit_default_case_label(&mut self, node: DefaultCaseLabel<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`ConstantCaseLabel`].
    fn visit_constant_case_label(&mut self, node: ConstantCaseLabel<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`PatternCaseLabel`].
    fn visit_pattern_case_label(&mut self, node: PatternCaseLabel<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Synchronized`].
    fn visit_synchronized(&mut self, node: Synchronized<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Try`].
    fn visit_try(&mut self, node: Try<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Catch`].
    fn visit_catch(&mut self, node: Catch<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Break`].
    fn visit_break(&mut self, node: Break<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Continue`].
    fn visit_continue(&mut self, node: Continue<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Yield`].
    fn visit_yield(&mut self, node: Yield<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Return`].
    fn visit_return(&mut self, node: Return<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Throw`].
    fn visit_throw(&mut self, node: Throw<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Assert`].
    fn visit_assert(&mut self, node: Assert<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Ident`].
    fn visit_ident(&mut self, node: Ident<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Literal`].
    fn visit_literal(&mut self, node: Literal<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Parens`].
    fn visit_parens(&mut self, node: Parens<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`FieldAccess`].
    fn visit_field_access(&mut self, node: FieldAccess<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`ArrayAccess`].
    fn visit_array_access(&mut self, node: ArrayAccess<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`MethodInvocation`].
    fn visit_method_invocation(&mut self, node: MethodInvocation<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`MemberReference`].
    fn visit_member_reference(&mut self, node: MemberReference<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`NewClass`].
    fn visit_new_class(&mut self, node: NewClass<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`NewArray`].
    fn visit_new_array(&mut self, node: NewArray<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Lambda`].
    fn visit_lambda(&mut self, node: Lambda<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Unary`].
    fn visit_unary(&mut self, node: Unary<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`TypeCast`].
    fn visit_type_cast(&mut self, node: TypeCast<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Binary`].
    fn visit_binary(&mut self, node: Binary<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`InstanceOf`].
    fn visit_instance_of(&mut self, node: InstanceOf<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Conditional`].
    fn visit_conditional(&mut self, node: Conditional<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Assign`].
    fn visit_assign(&mut self, node: Assign<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`AssignOp`].
    fn visit_assign_op(&mut self, node: AssignOp<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`SwitchExpression`].
    fn visit_switch_expression(&mut self, node: SwitchExpression<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`AnyPattern`].
    fn visit_any_pattern(&mut self, node: AnyPattern<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`BindingPattern`].
    fn visit_binding_pattern(&mut self, node: BindingPattern<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`RecordPattern`].
    fn visit_record_pattern(&mut self, node: RecordPattern<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`PrimitiveTypeTree`].
    fn visit_primitive_type_tree(&mut self, node: PrimitiveTypeTree<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`ArrayTypeTree`].
    fn visit_array_type_tree(&mut self, node: ArrayTypeTree<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`TypeApply`].
    fn visit_type_apply(&mut self, node: TypeApply<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Wildcard`].
    fn visit_wildcard(&mut self, node: Wildcard<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`TypeUnion`].
    fn visit_type_union(&mut self, node: TypeUnion<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`TypeIntersection`].
    fn visit_type_intersection(&mut self, node: TypeIntersection<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`AnnotatedType`].
    fn visit_annotated_type(&mut self, node: AnnotatedType<'t>) -> Flow {
        Flow::Continue
    }

    /// Called on entering each [`Erroneous`].
    fn visit_erroneous(&mut self, node: Erroneous<'t>) -> Flow {
        Flow::Continue
    }
}
