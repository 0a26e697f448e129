//! Generated from `nodes.def` by `cargo xtask codegen`. Do not edit.

use crate::translator::KindMismatch;
use crate::*;

impl TreeCopier<'_> {
    /// Copies `original` with each child replaced by its translation, and with `new_name` if that is `Some`.
    pub(crate) fn rebuild_node(&mut self, original: Node<'_>, new_name: Option<&str>) -> Result<NodeId, KindMismatch> {
        Ok(match original.typed() {
            AnyNode::CompilationUnit(view) => {
                let members = self.rebuild_list::<TopLevel>(view.members(), "TopLevel")?;
                self.create_node_builder(original).compilation_unit(members).into()
            }
            AnyNode::PackageDecl(view) => {
                let annotations = self.rebuild_list::<Annotation>(view.annotations(), "Annotation")?;
                let name = self.take_required_replacement::<Expr>(*view.name(), "Expr")?;
                self.create_node_builder(original).package_decl(annotations, name).into()
            }
            AnyNode::Import(view) => {
                let is_static = view.is_static();
                let name = self.take_required_replacement::<Expr>(*view.name(), "Expr")?;
                self.create_node_builder(original).import(is_static, name).into()
            }
            AnyNode::ModuleImport(view) => {
                let name = self.take_required_replacement::<Expr>(*view.name(), "Expr")?;
                self.create_node_builder(original).module_import(name).into()
            }
            AnyNode::ModuleDecl(view) => {
                let modifiers = self.take_required_replacement::<Modifiers>(*view.modifiers(), "Modifiers")?;
                let is_open = view.is_open();
                let name = self.take_required_replacement::<Expr>(*view.name(), "Expr")?;
                let directives = self.rebuild_list::<Directive>(view.directives(), "Directive")?;
                self.create_node_builder(original).module_decl(modifiers, is_open, name, directives).into()
            }
            AnyNode::Requires(view) => {
                let is_transitive = view.is_transitive();
                let is_static = view.is_static();
                let module = self.take_required_replacement::<Expr>(*view.module(), "Expr")?;
                self.create_node_builder(original).requires(is_transitive, is_static, module).into()
            }
            AnyNode::Exports(view) => {
                let package = self.take_required_replacement::<Expr>(*view.package(), "Expr")?;
                let modules = self.rebuild_list::<Expr>(view.modules(), "Expr")?;
                self.create_node_builder(original).exports(package, modules).into()
            }
            AnyNode::Opens(view) => {
                let package = self.take_required_replacement::<Expr>(*view.package(), "Expr")?;
                let modules = self.rebuild_list::<Expr>(view.modules(), "Expr")?;
                self.create_node_builder(original).opens(package, modules).into()
            }
            AnyNode::Uses(view) => {
                let service = self.take_required_replacement::<Expr>(*view.service(), "Expr")?;
                self.create_node_builder(original).uses(service).into()
            }
            AnyNode::Provides(view) => {
                let service = self.take_required_replacement::<Expr>(*view.service(), "Expr")?;
                let implementations = self.rebuild_list::<Expr>(view.implementations(), "Expr")?;
                self.create_node_builder(original).provides(service, implementations).into()
            }
            AnyNode::ClassDecl(view) => {
                let modifiers = self.take_required_replacement::<Modifiers>(*view.modifiers(), "Modifiers")?;
                let class_kind = view.class_kind();
                let name = self.copy_name(original, new_name.unwrap_or(view.name()));
                let type_parameters = self.rebuild_list::<TypeParameter>(view.type_parameters(), "TypeParameter")?;
                let extends = self.take_optional_replacement::<Expr>(view.extends().map(Node::from), "Expr")?;
                let implements = self.rebuild_list::<Expr>(view.implements(), "Expr")?;
                let permits = self.rebuild_list::<Expr>(view.permits(), "Expr")?;
                let members = self.rebuild_list::<Member>(view.members(), "Member")?;
                self.create_node_builder(original)
                    .class_decl(ClassDeclParts {
                        modifiers,
                        class_kind,
                        name,
                        type_parameters,
                        extends,
                        implements,
                        permits,
                        members,
                    })
                    .into()
            }
            AnyNode::MethodDecl(view) => {
                let modifiers = self.take_required_replacement::<Modifiers>(*view.modifiers(), "Modifiers")?;
                let type_parameters = self.rebuild_list::<TypeParameter>(view.type_parameters(), "TypeParameter")?;
                let return_type = self.take_optional_replacement::<Expr>(view.return_type().map(Node::from), "Expr")?;
                let name = self.copy_name(original, new_name.unwrap_or(view.name()));
                let is_compact = view.is_compact();
                let receiver =
                    self.take_optional_replacement::<VariableDecl>(view.receiver().map(Node::from), "VariableDecl")?;
                let parameters = self.rebuild_list::<VariableDecl>(view.parameters(), "VariableDecl")?;
                let throws = self.rebuild_list::<Expr>(view.throws(), "Expr")?;
                let default_value =
                    self.take_optional_replacement::<Expr>(view.default_value().map(Node::from), "Expr")?;
                let body = self.take_optional_replacement::<Block>(view.body().map(Node::from), "Block")?;
                self.create_node_builder(original)
                    .method_decl(MethodDeclParts {
                        modifiers,
                        type_parameters,
                        return_type,
                        name,
                        is_compact,
                        receiver,
                        parameters,
                        throws,
                        default_value,
                        body,
                    })
                    .into()
            }
            AnyNode::VariableDecl(view) => {
                let modifiers = self.take_required_replacement::<Modifiers>(*view.modifiers(), "Modifiers")?;
                let ty = self.take_optional_replacement::<Expr>(view.ty().map(Node::from), "Expr")?;
                let is_var = view.is_var();
                let is_varargs = view.is_varargs();
                let is_enum_constant = view.is_enum_constant();
                let is_record_component = view.is_record_component();
                let name = self.copy_name(original, new_name.unwrap_or(view.name()));
                let receiver_name =
                    self.take_optional_replacement::<Expr>(view.receiver_name().map(Node::from), "Expr")?;
                let initializer = self.take_optional_replacement::<Expr>(view.initializer().map(Node::from), "Expr")?;
                self.create_node_builder(original)
                    .variable_decl(VariableDeclParts {
                        modifiers,
                        ty,
                        is_var,
                        is_varargs,
                        is_enum_constant,
                        is_record_component,
                        name,
                        receiver_name,
                        initializer,
                    })
                    .into()
            }
            AnyNode::Modifiers(view) => {
                let keywords = view.keywords();
                let annotations = self.rebuild_list::<Annotation>(view.annotations(), "Annotation")?;
                self.create_node_builder(original).modifiers(keywords, annotations).into()
            }
            AnyNode::Annotation(view) => {
                let is_type_annotation = view.is_type_annotation();
                let ty = self.take_required_replacement::<Expr>(*view.ty(), "Expr")?;
                let arguments = self.rebuild_list::<Expr>(view.arguments(), "Expr")?;
                self.create_node_builder(original).annotation(is_type_annotation, ty, arguments).into()
            }
            AnyNode::TypeParameter(view) => {
                let annotations = self.rebuild_list::<Annotation>(view.annotations(), "Annotation")?;
                let name = self.copy_name(original, new_name.unwrap_or(view.name()));
                let bounds = self.rebuild_list::<Expr>(view.bounds(), "Expr")?;
                self.create_node_builder(original).type_parameter(annotations, name, bounds).into()
            }
            AnyNode::Skip(_) => self.create_node_builder(original).skip().into(),
            AnyNode::Block(view) => {
                let is_static = view.is_static();
                let statements = self.rebuild_list::<Stmt>(view.statements(), "Stmt")?;
                self.create_node_builder(original).block(is_static, statements).into()
            }
            AnyNode::ExpressionStatement(view) => {
                let expression = self.take_required_replacement::<Expr>(*view.expression(), "Expr")?;
                self.create_node_builder(original).expression_statement(expression).into()
            }
            AnyNode::LabeledStatement(view) => {
                let label = self.copy_name(original, new_name.unwrap_or(view.label()));
                let body = self.take_required_replacement::<Stmt>(*view.body(), "Stmt")?;
                self.create_node_builder(original).labeled_statement(label, body).into()
            }
            AnyNode::If(view) => {
                let condition = self.take_required_replacement::<Expr>(*view.condition(), "Expr")?;
                let then_branch = self.take_required_replacement::<Stmt>(*view.then_branch(), "Stmt")?;
                let else_branch = self.take_optional_replacement::<Stmt>(view.else_branch().map(Node::from), "Stmt")?;
                self.create_node_builder(original).if_statement(condition, then_branch, else_branch).into()
            }
            AnyNode::WhileLoop(view) => {
                let condition = self.take_required_replacement::<Expr>(*view.condition(), "Expr")?;
                let body = self.take_required_replacement::<Stmt>(*view.body(), "Stmt")?;
                self.create_node_builder(original).while_loop(condition, body).into()
            }
            AnyNode::DoWhileLoop(view) => {
                let body = self.take_required_replacement::<Stmt>(*view.body(), "Stmt")?;
                let condition = self.take_required_replacement::<Expr>(*view.condition(), "Expr")?;
                self.create_node_builder(original).do_while_loop(body, condition).into()
            }
            AnyNode::ForLoop(view) => {
                let initializers = self.rebuild_list::<Stmt>(view.initializers(), "Stmt")?;
                let condition = self.take_optional_replacement::<Expr>(view.condition().map(Node::from), "Expr")?;
                let updates = self.rebuild_list::<ExpressionStatement>(view.updates(), "ExpressionStatement")?;
                let body = self.take_required_replacement::<Stmt>(*view.body(), "Stmt")?;
                self.create_node_builder(original).for_loop(initializers, condition, updates, body).into()
            }
            AnyNode::EnhancedForLoop(view) => {
                let variable = self.take_required_replacement::<VariableDecl>(*view.variable(), "VariableDecl")?;
                let expression = self.take_required_replacement::<Expr>(*view.expression(), "Expr")?;
                let body = self.take_required_replacement::<Stmt>(*view.body(), "Stmt")?;
                self.create_node_builder(original).enhanced_for_loop(variable, expression, body).into()
            }
            AnyNode::Switch(view) => {
                let selector = self.take_required_replacement::<Expr>(*view.selector(), "Expr")?;
                let cases = self.rebuild_list::<Case>(view.cases(), "Case")?;
                self.create_node_builder(original).switch(selector, cases).into()
            }
            AnyNode::Case(view) => {
                let labels = self.rebuild_list::<CaseLabel>(view.labels(), "CaseLabel")?;
                let guard = self.take_optional_replacement::<Expr>(view.guard().map(Node::from), "Expr")?;
                let body = self.take_optional_replacement::<CaseBody>(view.body().map(Node::from), "CaseBody")?;
                let statements = self.rebuild_list::<Stmt>(view.statements(), "Stmt")?;
                self.create_node_builder(original).case(labels, guard, body, statements).into()
            }
            AnyNode::DefaultCaseLabel(_) => self.create_node_builder(original).default_case_label().into(),
            AnyNode::ConstantCaseLabel(view) => {
                let expression = self.take_required_replacement::<Expr>(*view.expression(), "Expr")?;
                self.create_node_builder(original).constant_case_label(expression).into()
            }
            AnyNode::PatternCaseLabel(view) => {
                let pattern = self.take_required_replacement::<Pattern>(*view.pattern(), "Pattern")?;
                self.create_node_builder(original).pattern_case_label(pattern).into()
            }
            AnyNode::Synchronized(view) => {
                let lock = self.take_required_replacement::<Expr>(*view.lock(), "Expr")?;
                let body = self.take_required_replacement::<Block>(*view.body(), "Block")?;
                self.create_node_builder(original).synchronized(lock, body).into()
            }
            AnyNode::Try(view) => {
                let resources = self.rebuild_list::<Resource>(view.resources(), "Resource")?;
                let body = self.take_required_replacement::<Block>(*view.body(), "Block")?;
                let catches = self.rebuild_list::<Catch>(view.catches(), "Catch")?;
                let finally = self.take_optional_replacement::<Block>(view.finally().map(Node::from), "Block")?;
                self.create_node_builder(original).try_statement(resources, body, catches, finally).into()
            }
            AnyNode::Catch(view) => {
                let parameter = self.take_required_replacement::<VariableDecl>(*view.parameter(), "VariableDecl")?;
                let body = self.take_required_replacement::<Block>(*view.body(), "Block")?;
                self.create_node_builder(original).catch(parameter, body).into()
            }
            AnyNode::Break(view) => {
                let label = view.label().map(|name| self.copy_name(original, new_name.unwrap_or(name)));
                self.create_node_builder(original).break_statement(label).into()
            }
            AnyNode::Continue(view) => {
                let label = view.label().map(|name| self.copy_name(original, new_name.unwrap_or(name)));
                self.create_node_builder(original).continue_statement(label).into()
            }
            AnyNode::Yield(view) => {
                let expression = self.take_required_replacement::<Expr>(*view.expression(), "Expr")?;
                self.create_node_builder(original).yield_statement(expression).into()
            }
            AnyNode::Return(view) => {
                let expression = self.take_optional_replacement::<Expr>(view.expression().map(Node::from), "Expr")?;
                self.create_node_builder(original).return_statement(expression).into()
            }
            AnyNode::Throw(view) => {
                let expression = self.take_required_replacement::<Expr>(*view.expression(), "Expr")?;
                self.create_node_builder(original).throw(expression).into()
            }
            AnyNode::Assert(view) => {
                let condition = self.take_required_replacement::<Expr>(*view.condition(), "Expr")?;
                let detail = self.take_optional_replacement::<Expr>(view.detail().map(Node::from), "Expr")?;
                self.create_node_builder(original).assert(condition, detail).into()
            }
            AnyNode::Ident(view) => {
                let name = self.copy_name(original, new_name.unwrap_or(view.name()));
                self.create_node_builder(original).ident(name).into()
            }
            AnyNode::Literal(view) => {
                let value = self.copy_literal_value(view);
                self.create_node_builder(original).literal(value).into()
            }
            AnyNode::Parens(view) => {
                let expression = self.take_required_replacement::<Expr>(*view.expression(), "Expr")?;
                self.create_node_builder(original).parens(expression).into()
            }
            AnyNode::FieldAccess(view) => {
                let expression = self.take_required_replacement::<Expr>(*view.expression(), "Expr")?;
                let name = self.copy_name(original, new_name.unwrap_or(view.name()));
                self.create_node_builder(original).field_access(expression, name).into()
            }
            AnyNode::ArrayAccess(view) => {
                let array = self.take_required_replacement::<Expr>(*view.array(), "Expr")?;
                let index = self.take_required_replacement::<Expr>(*view.index(), "Expr")?;
                self.create_node_builder(original).array_access(array, index).into()
            }
            AnyNode::MethodInvocation(view) => {
                let method = self.take_required_replacement::<Expr>(*view.method(), "Expr")?;
                let type_arguments = self.rebuild_list::<Expr>(view.type_arguments(), "Expr")?;
                let arguments = self.rebuild_list::<Expr>(view.arguments(), "Expr")?;
                self.create_node_builder(original).method_invocation(method, type_arguments, arguments).into()
            }
            AnyNode::MemberReference(view) => {
                let expression = self.take_required_replacement::<Expr>(*view.expression(), "Expr")?;
                let type_arguments = self.rebuild_list::<Expr>(view.type_arguments(), "Expr")?;
                let name = self.copy_name(original, new_name.unwrap_or(view.name()));
                self.create_node_builder(original).member_reference(expression, type_arguments, name).into()
            }
            AnyNode::NewClass(view) => {
                let outer = self.take_optional_replacement::<Expr>(view.outer().map(Node::from), "Expr")?;
                let type_arguments = self.rebuild_list::<Expr>(view.type_arguments(), "Expr")?;
                let ty = self.take_required_replacement::<Expr>(*view.ty(), "Expr")?;
                let arguments = self.rebuild_list::<Expr>(view.arguments(), "Expr")?;
                let body = self.take_optional_replacement::<ClassDecl>(view.body().map(Node::from), "ClassDecl")?;
                self.create_node_builder(original).new_class(outer, type_arguments, ty, arguments, body).into()
            }
            AnyNode::NewArray(view) => {
                let element_type =
                    self.take_optional_replacement::<Expr>(view.element_type().map(Node::from), "Expr")?;
                let annotations = self.rebuild_list::<Annotation>(view.annotations(), "Annotation")?;
                let dimensions = self.rebuild_list::<Expr>(view.dimensions(), "Expr")?;
                let dimension_annotations =
                    self.rebuild_lists::<Annotation>(view.dimension_annotations(), "Annotation")?;
                let elements = view.elements().map(|list| self.rebuild_list::<Expr>(list, "Expr")).transpose()?;
                self.create_node_builder(original)
                    .new_array(element_type, annotations, dimensions, dimension_annotations, elements)
                    .into()
            }
            AnyNode::Lambda(view) => {
                let parameters = self.rebuild_list::<VariableDecl>(view.parameters(), "VariableDecl")?;
                let body = self.take_required_replacement::<LambdaBody>(*view.body(), "LambdaBody")?;
                self.create_node_builder(original).lambda(parameters, body).into()
            }
            AnyNode::Unary(view) => {
                let operator = view.operator();
                let operand = self.take_required_replacement::<Expr>(*view.operand(), "Expr")?;
                self.create_node_builder(original).unary(operator, operand).into()
            }
            AnyNode::TypeCast(view) => {
                let ty = self.take_required_replacement::<Expr>(*view.ty(), "Expr")?;
                let expression = self.take_required_replacement::<Expr>(*view.expression(), "Expr")?;
                self.create_node_builder(original).type_cast(ty, expression).into()
            }
            AnyNode::Binary(view) => {
                let operator = view.operator();
                let left = self.take_required_replacement::<Expr>(*view.left(), "Expr")?;
                let right = self.take_required_replacement::<Expr>(*view.right(), "Expr")?;
                self.create_node_builder(original).binary(operator, left, right).into()
            }
            AnyNode::InstanceOf(view) => {
                let expression = self.take_required_replacement::<Expr>(*view.expression(), "Expr")?;
                let pattern = self.take_required_replacement::<TypeOrPattern>(*view.pattern(), "TypeOrPattern")?;
                self.create_node_builder(original).instance_of(expression, pattern).into()
            }
            AnyNode::Conditional(view) => {
                let condition = self.take_required_replacement::<Expr>(*view.condition(), "Expr")?;
                let then_branch = self.take_required_replacement::<Expr>(*view.then_branch(), "Expr")?;
                let else_branch = self.take_required_replacement::<Expr>(*view.else_branch(), "Expr")?;
                self.create_node_builder(original).conditional(condition, then_branch, else_branch).into()
            }
            AnyNode::Assign(view) => {
                let left = self.take_required_replacement::<Expr>(*view.left(), "Expr")?;
                let right = self.take_required_replacement::<Expr>(*view.right(), "Expr")?;
                self.create_node_builder(original).assign(left, right).into()
            }
            AnyNode::AssignOp(view) => {
                let operator = view.operator();
                let left = self.take_required_replacement::<Expr>(*view.left(), "Expr")?;
                let right = self.take_required_replacement::<Expr>(*view.right(), "Expr")?;
                self.create_node_builder(original).assign_op(operator, left, right).into()
            }
            AnyNode::SwitchExpression(view) => {
                let selector = self.take_required_replacement::<Expr>(*view.selector(), "Expr")?;
                let cases = self.rebuild_list::<Case>(view.cases(), "Case")?;
                self.create_node_builder(original).switch_expression(selector, cases).into()
            }
            AnyNode::AnyPattern(_) => self.create_node_builder(original).any_pattern().into(),
            AnyNode::BindingPattern(view) => {
                let variable = self.take_required_replacement::<VariableDecl>(*view.variable(), "VariableDecl")?;
                self.create_node_builder(original).binding_pattern(variable).into()
            }
            AnyNode::RecordPattern(view) => {
                let ty = self.take_required_replacement::<Expr>(*view.ty(), "Expr")?;
                let patterns = self.rebuild_list::<Pattern>(view.patterns(), "Pattern")?;
                self.create_node_builder(original).record_pattern(ty, patterns).into()
            }
            AnyNode::PrimitiveTypeTree(view) => {
                let primitive = view.primitive();
                self.create_node_builder(original).primitive_type_tree(primitive).into()
            }
            AnyNode::ArrayTypeTree(view) => {
                let element_type = self.take_required_replacement::<Expr>(*view.element_type(), "Expr")?;
                self.create_node_builder(original).array_type_tree(element_type).into()
            }
            AnyNode::TypeApply(view) => {
                let ty = self.take_required_replacement::<Expr>(*view.ty(), "Expr")?;
                let arguments = self.rebuild_list::<Expr>(view.arguments(), "Expr")?;
                self.create_node_builder(original).type_apply(ty, arguments).into()
            }
            AnyNode::Wildcard(view) => {
                let bound_kind = view.bound_kind();
                let bound = self.take_optional_replacement::<Expr>(view.bound().map(Node::from), "Expr")?;
                self.create_node_builder(original).wildcard(bound_kind, bound).into()
            }
            AnyNode::TypeUnion(view) => {
                let alternatives = self.rebuild_list::<Expr>(view.alternatives(), "Expr")?;
                self.create_node_builder(original).type_union(alternatives).into()
            }
            AnyNode::TypeIntersection(view) => {
                let bounds = self.rebuild_list::<Expr>(view.bounds(), "Expr")?;
                self.create_node_builder(original).type_intersection(bounds).into()
            }
            AnyNode::AnnotatedType(view) => {
                let annotations = self.rebuild_list::<Annotation>(view.annotations(), "Annotation")?;
                let ty = self.take_required_replacement::<Expr>(*view.ty(), "Expr")?;
                self.create_node_builder(original).annotated_type(annotations, ty).into()
            }
            AnyNode::Erroneous(view) => {
                let salvaged = self.rebuild_list::<Node>(view.salvaged(), "Node")?;
                self.create_node_builder(original).erroneous(salvaged).into()
            }
        })
    }
}
