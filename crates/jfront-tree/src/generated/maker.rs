//! Generated from `nodes.def` by `cargo xtask codegen`. Do not edit.

use crate::internal::Slot;
use crate::*;

impl NodeBuilder<'_> {
    /// Creates a node of kind [`CompilationUnit`].
    ///
    /// A whole file.
    #[inline]
    pub fn compilation_unit(self, members: impl Store<ListId<TopLevelId>>) -> CompilationUnitId {
        let members = members.store_in(self.maker);
        let slots = [members.to_slot()];
        self.allocate_node(NodeKind::CompilationUnit, 0, 0, slots)
    }

    /// Creates a node of kind [`PackageDecl`].
    ///
    /// `package a.b;`
    #[inline]
    pub fn package_decl(self, annotations: impl Store<ListId<AnnotationId>>, name: impl Into<ExprId>) -> TopLevelId {
        let annotations = annotations.store_in(self.maker);
        let name = name.into();
        let slots = [annotations.to_slot(), name.to_slot(), self.pos];
        self.allocate_node(NodeKind::PackageDecl, 0, 0, slots)
    }

    /// Creates a node of kind [`Import`].
    ///
    /// `import a.B;`, `import static a.B.*;`
    #[inline]
    pub fn import(self, is_static: bool, name: impl Into<ExprId>) -> TopLevelId {
        let name = name.into();
        let slots = [name.to_slot()];
        self.allocate_node(NodeKind::Import, is_static as u8, 0, slots)
    }

    /// Creates a node of kind [`ModuleImport`].
    ///
    /// `import module a.b;`
    #[inline]
    pub fn module_import(self, name: impl Into<ExprId>) -> TopLevelId {
        let name = name.into();
        let slots = [name.to_slot()];
        self.allocate_node(NodeKind::ModuleImport, 0, 0, slots)
    }

    /// Creates a node of kind [`ModuleDecl`].
    ///
    /// `open module a.b { ... }`
    #[inline]
    pub fn module_decl(
        self,
        modifiers: impl Into<ModifiersId>,
        is_open: bool,
        name: impl Into<ExprId>,
        directives: impl Store<ListId<DirectiveId>>,
    ) -> TopLevelId {
        let modifiers = modifiers.into();
        let name = name.into();
        let directives = directives.store_in(self.maker);
        let slots = [modifiers.to_slot(), name.to_slot(), directives.to_slot(), self.pos];
        self.allocate_node(NodeKind::ModuleDecl, is_open as u8, 0, slots)
    }

    /// Creates a node of kind [`Requires`].
    ///
    /// `requires transitive a.b;`
    #[inline]
    pub fn requires(self, is_transitive: bool, is_static: bool, module: impl Into<ExprId>) -> DirectiveId {
        let module = module.into();
        let slots = [module.to_slot()];
        self.allocate_node(NodeKind::Requires, is_transitive as u8 | (is_static as u8) << 1, 0, slots)
    }

    /// Creates a node of kind [`Exports`].
    ///
    /// `exports a.b to c, d;`
    #[inline]
    pub fn exports(self, package: impl Into<ExprId>, modules: impl Store<ListId<ExprId>>) -> DirectiveId {
        let package = package.into();
        let modules = modules.store_in(self.maker);
        let slots = [package.to_slot(), modules.to_slot()];
        self.allocate_node(NodeKind::Exports, 0, 0, slots)
    }

    /// Creates a node of kind [`Opens`].
    ///
    /// `opens a.b to c, d;`
    #[inline]
    pub fn opens(self, package: impl Into<ExprId>, modules: impl Store<ListId<ExprId>>) -> DirectiveId {
        let package = package.into();
        let modules = modules.store_in(self.maker);
        let slots = [package.to_slot(), modules.to_slot()];
        self.allocate_node(NodeKind::Opens, 0, 0, slots)
    }

    /// Creates a node of kind [`Uses`].
    ///
    /// `uses a.B;`
    #[inline]
    pub fn uses(self, service: impl Into<ExprId>) -> DirectiveId {
        let service = service.into();
        let slots = [service.to_slot()];
        self.allocate_node(NodeKind::Uses, 0, 0, slots)
    }

    /// Creates a node of kind [`Provides`].
    ///
    /// `provides a.B with c.D;`
    #[inline]
    pub fn provides(self, service: impl Into<ExprId>, implementations: impl Store<ListId<ExprId>>) -> DirectiveId {
        let service = service.into();
        let implementations = implementations.store_in(self.maker);
        let slots = [service.to_slot(), implementations.to_slot()];
        self.allocate_node(NodeKind::Provides, 0, 0, slots)
    }

    /// Creates a node of kind [`ClassDecl`].
    ///
    /// A class, interface, enum, record or annotation interface.
    #[inline]
    pub fn class_decl(self, parts: ClassDeclParts) -> ClassDeclId {
        let ClassDeclParts { modifiers, class_kind, name, type_parameters, extends, implements, permits, members } =
            parts;
        let slots = [
            modifiers.to_slot(),
            type_parameters.to_slot(),
            extends.to_slot(),
            implements.to_slot(),
            permits.to_slot(),
            members.to_slot(),
            name.to_slot(),
            self.pos,
        ];
        self.allocate_node(NodeKind::ClassDecl, class_kind as u8, name.to_payload(), slots)
    }

    /// Creates a node of kind [`MethodDecl`].
    ///
    /// A method or a constructor.
    #[inline]
    pub fn method_decl(self, parts: MethodDeclParts) -> MemberId {
        let MethodDeclParts {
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
        } = parts;
        let slots = [
            modifiers.to_slot(),
            type_parameters.to_slot(),
            return_type.to_slot(),
            receiver.to_slot(),
            parameters.to_slot(),
            throws.to_slot(),
            default_value.to_slot(),
            body.to_slot(),
            name.to_slot(),
            self.pos,
        ];
        self.allocate_node(NodeKind::MethodDecl, is_compact as u8, name.to_payload(), slots)
    }

    /// Creates a node of kind [`VariableDecl`].
    ///
    /// A field, local, parameter, resource, pattern variable, enum constant or record component.
    #[inline]
    pub fn variable_decl(self, parts: VariableDeclParts) -> VariableDeclId {
        let VariableDeclParts {
            modifiers,
            ty,
            is_var,
            is_varargs,
            is_enum_constant,
            is_record_component,
            name,
            receiver_name,
            initializer,
        } = parts;
        let slots = [
            modifiers.to_slot(),
            ty.to_slot(),
            receiver_name.to_slot(),
            initializer.to_slot(),
            name.to_slot(),
            self.pos,
        ];
        self.allocate_node(
            NodeKind::VariableDecl,
            is_var as u8 | (is_varargs as u8) << 1 | (is_enum_constant as u8) << 2 | (is_record_component as u8) << 3,
            name.to_payload(),
            slots,
        )
    }

    /// Creates a node of kind [`Modifiers`].
    ///
    /// The modifiers and annotations of a declaration. If there are none, the span is empty.
    #[inline]
    pub fn modifiers(self, keywords: ModifierSet, annotations: impl Store<ListId<AnnotationId>>) -> ModifiersId {
        let annotations = annotations.store_in(self.maker);
        let slots = [annotations.to_slot()];
        self.allocate_node(NodeKind::Modifiers, 0, keywords.to_payload(), slots)
    }

    /// Creates a node of kind [`Annotation`].
    ///
    /// `@A(x = 1)`
    #[inline]
    pub fn annotation(
        self,
        is_type_annotation: bool,
        ty: impl Into<ExprId>,
        arguments: impl Store<ListId<ExprId>>,
    ) -> AnnotationId {
        let ty = ty.into();
        let arguments = arguments.store_in(self.maker);
        let slots = [ty.to_slot(), arguments.to_slot()];
        self.allocate_node(NodeKind::Annotation, is_type_annotation as u8, 0, slots)
    }

    /// Creates a node of kind [`TypeParameter`].
    ///
    /// `T extends A & B`
    #[inline]
    pub fn type_parameter(
        self,
        annotations: impl Store<ListId<AnnotationId>>,
        name: impl Store<NameId>,
        bounds: impl Store<ListId<ExprId>>,
    ) -> TypeParameterId {
        let annotations = annotations.store_in(self.maker);
        let name = name.store_in(self.maker);
        let bounds = bounds.store_in(self.maker);
        let slots = [annotations.to_slot(), bounds.to_slot(), name.to_slot()];
        self.allocate_node(NodeKind::TypeParameter, 0, name.to_payload(), slots)
    }

    /// Creates a node of kind [`Skip`].
    ///
    /// `;`
    #[inline]
    pub fn skip(self) -> SkipId {
        let slots = [];
        self.allocate_node(NodeKind::Skip, 0, 0, slots)
    }

    /// Creates a node of kind [`Block`].
    ///
    /// `{ ... }`, as a statement, body or initializer.
    #[inline]
    pub fn block(self, is_static: bool, statements: impl Store<ListId<StmtId>>) -> BlockId {
        let statements = statements.store_in(self.maker);
        let slots = [statements.to_slot()];
        self.allocate_node(NodeKind::Block, is_static as u8, 0, slots)
    }

    /// Creates a node of kind [`ExpressionStatement`].
    ///
    /// `expression;`
    #[inline]
    pub fn expression_statement(self, expression: impl Into<ExprId>) -> ExpressionStatementId {
        let expression = expression.into();
        let slots = [expression.to_slot(), self.pos];
        self.allocate_node(NodeKind::ExpressionStatement, 0, 0, slots)
    }

    /// Creates a node of kind [`LabeledStatement`].
    ///
    /// `label: body`
    #[inline]
    pub fn labeled_statement(self, label: impl Store<NameId>, body: impl Into<StmtId>) -> StmtId {
        let label = label.store_in(self.maker);
        let body = body.into();
        let slots = [body.to_slot(), label.to_slot()];
        self.allocate_node(NodeKind::LabeledStatement, 0, label.to_payload(), slots)
    }

    /// Creates a node of kind [`If`].
    ///
    /// `if (condition) then_branch else else_branch`
    #[inline]
    pub fn if_statement(
        self,
        condition: impl Into<ExprId>,
        then_branch: impl Into<StmtId>,
        else_branch: Option<StmtId>,
    ) -> StmtId {
        let condition = condition.into();
        let then_branch = then_branch.into();
        let slots = [condition.to_slot(), then_branch.to_slot(), else_branch.to_slot()];
        self.allocate_node(NodeKind::If, 0, 0, slots)
    }

    /// Creates a node of kind [`WhileLoop`].
    ///
    /// `while (condition) body`
    #[inline]
    pub fn while_loop(self, condition: impl Into<ExprId>, body: impl Into<StmtId>) -> StmtId {
        let condition = condition.into();
        let body = body.into();
        let slots = [condition.to_slot(), body.to_slot()];
        self.allocate_node(NodeKind::WhileLoop, 0, 0, slots)
    }

    /// Creates a node of kind [`DoWhileLoop`].
    ///
    /// `do body while (condition);`
    #[inline]
    pub fn do_while_loop(self, body: impl Into<StmtId>, condition: impl Into<ExprId>) -> StmtId {
        let body = body.into();
        let condition = condition.into();
        let slots = [body.to_slot(), condition.to_slot()];
        self.allocate_node(NodeKind::DoWhileLoop, 0, 0, slots)
    }

    /// Creates a node of kind [`ForLoop`].
    ///
    /// `for (initializers; condition; updates) body`
    #[inline]
    pub fn for_loop(
        self,
        initializers: impl Store<ListId<StmtId>>,
        condition: Option<ExprId>,
        updates: impl Store<ListId<ExpressionStatementId>>,
        body: impl Into<StmtId>,
    ) -> StmtId {
        let initializers = initializers.store_in(self.maker);
        let updates = updates.store_in(self.maker);
        let body = body.into();
        let slots = [initializers.to_slot(), condition.to_slot(), updates.to_slot(), body.to_slot()];
        self.allocate_node(NodeKind::ForLoop, 0, 0, slots)
    }

    /// Creates a node of kind [`EnhancedForLoop`].
    ///
    /// `for (variable : expression) body`
    #[inline]
    pub fn enhanced_for_loop(
        self,
        variable: impl Into<VariableDeclId>,
        expression: impl Into<ExprId>,
        body: impl Into<StmtId>,
    ) -> StmtId {
        let variable = variable.into();
        let expression = expression.into();
        let body = body.into();
        let slots = [variable.to_slot(), expression.to_slot(), body.to_slot()];
        self.allocate_node(NodeKind::EnhancedForLoop, 0, 0, slots)
    }

    /// Creates a node of kind [`Switch`].
    ///
    /// `switch (selector) { cases }` as a statement.
    #[inline]
    pub fn switch(self, selector: impl Into<ExprId>, cases: impl Store<ListId<CaseId>>) -> StmtId {
        let selector = selector.into();
        let cases = cases.store_in(self.maker);
        let slots = [selector.to_slot(), cases.to_slot()];
        self.allocate_node(NodeKind::Switch, 0, 0, slots)
    }

    /// Creates a node of kind [`Case`].
    ///
    /// `case labels when guard: statements`, `case labels -> body`, or the same with `default`.
    #[inline]
    pub fn case(
        self,
        labels: impl Store<ListId<CaseLabelId>>,
        guard: Option<ExprId>,
        body: Option<CaseBodyId>,
        statements: impl Store<ListId<StmtId>>,
    ) -> CaseId {
        let labels = labels.store_in(self.maker);
        let statements = statements.store_in(self.maker);
        let slots = [labels.to_slot(), guard.to_slot(), body.to_slot(), statements.to_slot()];
        self.allocate_node(NodeKind::Case, 0, 0, slots)
    }

    /// Creates a node of kind [`DefaultCaseLabel`].
    ///
    /// `default`
    #[inline]
    pub fn default_case_label(self) -> CaseLabelId {
        let slots = [];
        self.allocate_node(NodeKind::DefaultCaseLabel, 0, 0, slots)
    }

    /// Creates a node of kind [`ConstantCaseLabel`].
    ///
    /// A constant after `case`.
    #[inline]
    pub fn constant_case_label(self, expression: impl Into<ExprId>) -> CaseLabelId {
        let expression = expression.into();
        let slots = [expression.to_slot()];
        self.allocate_node(NodeKind::ConstantCaseLabel, 0, 0, slots)
    }

    /// Creates a node of kind [`PatternCaseLabel`].
    ///
    /// A pattern after `case`.
    #[inline]
    pub fn pattern_case_label(self, pattern: impl Into<PatternId>) -> CaseLabelId {
        let pattern = pattern.into();
        let slots = [pattern.to_slot()];
        self.allocate_node(NodeKind::PatternCaseLabel, 0, 0, slots)
    }

    /// Creates a node of kind [`Synchronized`].
    ///
    /// `synchronized (lock) body`
    #[inline]
    pub fn synchronized(self, lock: impl Into<ExprId>, body: impl Into<BlockId>) -> StmtId {
        let lock = lock.into();
        let body = body.into();
        let slots = [lock.to_slot(), body.to_slot()];
        self.allocate_node(NodeKind::Synchronized, 0, 0, slots)
    }

    /// Creates a node of kind [`Try`].
    ///
    /// `try (resources) body catches finally`
    #[inline]
    pub fn try_statement(
        self,
        resources: impl Store<ListId<ResourceId>>,
        body: impl Into<BlockId>,
        catches: impl Store<ListId<CatchId>>,
        finally: Option<BlockId>,
    ) -> StmtId {
        let resources = resources.store_in(self.maker);
        let body = body.into();
        let catches = catches.store_in(self.maker);
        let slots = [resources.to_slot(), body.to_slot(), catches.to_slot(), finally.to_slot()];
        self.allocate_node(NodeKind::Try, 0, 0, slots)
    }

    /// Creates a node of kind [`Catch`].
    ///
    /// `catch (parameter) body`
    #[inline]
    pub fn catch(self, parameter: impl Into<VariableDeclId>, body: impl Into<BlockId>) -> CatchId {
        let parameter = parameter.into();
        let body = body.into();
        let slots = [parameter.to_slot(), body.to_slot()];
        self.allocate_node(NodeKind::Catch, 0, 0, slots)
    }

    /// Creates a node of kind [`Break`].
    ///
    /// `break label;`
    #[inline]
    pub fn break_statement(self, label: Option<NameId>) -> StmtId {
        let slots = [label.to_slot()];
        self.allocate_node(NodeKind::Break, 0, label.to_payload(), slots)
    }

    /// Creates a node of kind [`Continue`].
    ///
    /// `continue label;`
    #[inline]
    pub fn continue_statement(self, label: Option<NameId>) -> StmtId {
        let slots = [label.to_slot()];
        self.allocate_node(NodeKind::Continue, 0, label.to_payload(), slots)
    }

    /// Creates a node of kind [`Yield`].
    ///
    /// `yield expression;`
    #[inline]
    pub fn yield_statement(self, expression: impl Into<ExprId>) -> StmtId {
        let expression = expression.into();
        let slots = [expression.to_slot()];
        self.allocate_node(NodeKind::Yield, 0, 0, slots)
    }

    /// Creates a node of kind [`Return`].
    ///
    /// `return expression;`
    #[inline]
    pub fn return_statement(self, expression: Option<ExprId>) -> StmtId {
        let slots = [expression.to_slot()];
        self.allocate_node(NodeKind::Return, 0, 0, slots)
    }

    /// Creates a node of kind [`Throw`].
    ///
    /// `throw expression;`
    #[inline]
    pub fn throw(self, expression: impl Into<ExprId>) -> StmtId {
        let expression = expression.into();
        let slots = [expression.to_slot()];
        self.allocate_node(NodeKind::Throw, 0, 0, slots)
    }

    /// Creates a node of kind [`Assert`].
    ///
    /// `assert condition : detail;`
    #[inline]
    pub fn assert(self, condition: impl Into<ExprId>, detail: Option<ExprId>) -> StmtId {
        let condition = condition.into();
        let slots = [condition.to_slot(), detail.to_slot()];
        self.allocate_node(NodeKind::Assert, 0, 0, slots)
    }

    /// Creates a node of kind [`Ident`].
    ///
    /// A simple name, `this` or `super`.
    #[inline]
    pub fn ident(self, name: impl Store<NameId>) -> ExprId {
        let name = name.store_in(self.maker);
        let slots = [name.to_slot()];
        self.allocate_node(NodeKind::Ident, 0, name.to_payload(), slots)
    }

    /// Creates a node of kind [`Literal`].
    ///
    /// A literal. `-1` is a single `Literal`, while `-0x1` and `-1.0` are each a `Unary`.
    #[inline]
    pub fn literal(self, value: impl Store<ValueId>) -> ExprId {
        let value = value.store_in(self.maker);
        let slots = [value.to_slot()];
        self.allocate_node(NodeKind::Literal, 0, value.to_payload(), slots)
    }

    /// Creates a node of kind [`Parens`].
    ///
    /// `(expression)`
    #[inline]
    pub fn parens(self, expression: impl Into<ExprId>) -> ExprId {
        let expression = expression.into();
        let slots = [expression.to_slot()];
        self.allocate_node(NodeKind::Parens, 0, 0, slots)
    }

    /// Creates a node of kind [`FieldAccess`].
    ///
    /// `expression.name`, also for a qualified name, `A.class`, `A.this` and `A.super`.
    #[inline]
    pub fn field_access(self, expression: impl Into<ExprId>, name: impl Store<NameId>) -> ExprId {
        let expression = expression.into();
        let name = name.store_in(self.maker);
        let slots = [expression.to_slot(), name.to_slot(), self.pos];
        self.allocate_node(NodeKind::FieldAccess, 0, name.to_payload(), slots)
    }

    /// Creates a node of kind [`ArrayAccess`].
    ///
    /// `array[index]`
    #[inline]
    pub fn array_access(self, array: impl Into<ExprId>, index: impl Into<ExprId>) -> ExprId {
        let array = array.into();
        let index = index.into();
        let slots = [array.to_slot(), index.to_slot(), self.pos];
        self.allocate_node(NodeKind::ArrayAccess, 0, 0, slots)
    }

    /// Creates a node of kind [`MethodInvocation`].
    ///
    /// `method(arguments)`, `a.<T>method(arguments)`
    #[inline]
    pub fn method_invocation(
        self,
        method: impl Into<ExprId>,
        type_arguments: impl Store<ListId<ExprId>>,
        arguments: impl Store<ListId<ExprId>>,
    ) -> ExprId {
        let method = method.into();
        let type_arguments = type_arguments.store_in(self.maker);
        let arguments = arguments.store_in(self.maker);
        let slots = [method.to_slot(), type_arguments.to_slot(), arguments.to_slot(), self.pos];
        self.allocate_node(NodeKind::MethodInvocation, 0, 0, slots)
    }

    /// Creates a node of kind [`MemberReference`].
    ///
    /// `expression::name`
    #[inline]
    pub fn member_reference(
        self,
        expression: impl Into<ExprId>,
        type_arguments: impl Store<ListId<ExprId>>,
        name: impl Store<NameId>,
    ) -> ExprId {
        let expression = expression.into();
        let type_arguments = type_arguments.store_in(self.maker);
        let name = name.store_in(self.maker);
        let slots = [expression.to_slot(), type_arguments.to_slot(), name.to_slot()];
        self.allocate_node(NodeKind::MemberReference, 0, name.to_payload(), slots)
    }

    /// Creates a node of kind [`NewClass`].
    ///
    /// `outer.new <T> A(arguments) { body }`
    #[inline]
    pub fn new_class(
        self,
        outer: Option<ExprId>,
        type_arguments: impl Store<ListId<ExprId>>,
        ty: impl Into<ExprId>,
        arguments: impl Store<ListId<ExprId>>,
        body: Option<ClassDeclId>,
    ) -> ExprId {
        let type_arguments = type_arguments.store_in(self.maker);
        let ty = ty.into();
        let arguments = arguments.store_in(self.maker);
        let slots =
            [outer.to_slot(), type_arguments.to_slot(), ty.to_slot(), arguments.to_slot(), body.to_slot(), self.pos];
        self.allocate_node(NodeKind::NewClass, 0, 0, slots)
    }

    /// Creates a node of kind [`NewArray`].
    ///
    /// `new A[dimensions][]`, `new A[] { elements }`, or `{ elements }` alone.
    #[inline]
    pub fn new_array(
        self,
        element_type: Option<ExprId>,
        annotations: impl Store<ListId<AnnotationId>>,
        dimensions: impl Store<ListId<ExprId>>,
        dimension_annotations: ListId<ListId<AnnotationId>>,
        elements: Option<ListId<ExprId>>,
    ) -> ExprId {
        let annotations = annotations.store_in(self.maker);
        let dimensions = dimensions.store_in(self.maker);
        let slots = [
            element_type.to_slot(),
            annotations.to_slot(),
            dimensions.to_slot(),
            dimension_annotations.to_slot(),
            elements.to_slot(),
        ];
        self.allocate_node(NodeKind::NewArray, 0, 0, slots)
    }

    /// Creates a node of kind [`Lambda`].
    ///
    /// `parameters -> body`
    #[inline]
    pub fn lambda(self, parameters: impl Store<ListId<VariableDeclId>>, body: impl Into<LambdaBodyId>) -> ExprId {
        let parameters = parameters.store_in(self.maker);
        let body = body.into();
        let slots = [parameters.to_slot(), body.to_slot()];
        self.allocate_node(NodeKind::Lambda, 0, 0, slots)
    }

    /// Creates a node of kind [`Unary`].
    ///
    /// `-operand`, `operand++`
    #[inline]
    pub fn unary(self, operator: UnaryOperator, operand: impl Into<ExprId>) -> ExprId {
        let operand = operand.into();
        let slots = [operand.to_slot(), self.pos];
        self.allocate_node(NodeKind::Unary, operator as u8, 0, slots)
    }

    /// Creates a node of kind [`TypeCast`].
    ///
    /// `(A) expression`
    #[inline]
    pub fn type_cast(self, ty: impl Into<ExprId>, expression: impl Into<ExprId>) -> ExprId {
        let ty = ty.into();
        let expression = expression.into();
        let slots = [ty.to_slot(), expression.to_slot()];
        self.allocate_node(NodeKind::TypeCast, 0, 0, slots)
    }

    /// Creates a node of kind [`Binary`].
    ///
    /// `left + right`
    #[inline]
    pub fn binary(self, operator: BinaryOperator, left: impl Into<ExprId>, right: impl Into<ExprId>) -> ExprId {
        let left = left.into();
        let right = right.into();
        let slots = [left.to_slot(), right.to_slot(), self.pos];
        self.allocate_node(NodeKind::Binary, operator as u8, 0, slots)
    }

    /// Creates a node of kind [`InstanceOf`].
    ///
    /// `expression instanceof pattern`
    #[inline]
    pub fn instance_of(self, expression: impl Into<ExprId>, pattern: impl Into<TypeOrPatternId>) -> ExprId {
        let expression = expression.into();
        let pattern = pattern.into();
        let slots = [expression.to_slot(), pattern.to_slot(), self.pos];
        self.allocate_node(NodeKind::InstanceOf, 0, 0, slots)
    }

    /// Creates a node of kind [`Conditional`].
    ///
    /// `condition ? then_branch : else_branch`
    #[inline]
    pub fn conditional(
        self,
        condition: impl Into<ExprId>,
        then_branch: impl Into<ExprId>,
        else_branch: impl Into<ExprId>,
    ) -> ExprId {
        let condition = condition.into();
        let then_branch = then_branch.into();
        let else_branch = else_branch.into();
        let slots = [condition.to_slot(), then_branch.to_slot(), else_branch.to_slot(), self.pos];
        self.allocate_node(NodeKind::Conditional, 0, 0, slots)
    }

    /// Creates a node of kind [`Assign`].
    ///
    /// `left = right`
    #[inline]
    pub fn assign(self, left: impl Into<ExprId>, right: impl Into<ExprId>) -> ExprId {
        let left = left.into();
        let right = right.into();
        let slots = [left.to_slot(), right.to_slot(), self.pos];
        self.allocate_node(NodeKind::Assign, 0, 0, slots)
    }

    /// Creates a node of kind [`AssignOp`].
    ///
    /// `left += right`
    #[inline]
    pub fn assign_op(self, operator: AssignOperator, left: impl Into<ExprId>, right: impl Into<ExprId>) -> ExprId {
        let left = left.into();
        let right = right.into();
        let slots = [left.to_slot(), right.to_slot(), self.pos];
        self.allocate_node(NodeKind::AssignOp, operator as u8, 0, slots)
    }

    /// Creates a node of kind [`SwitchExpression`].
    ///
    /// `switch (selector) { cases }` as an expression.
    #[inline]
    pub fn switch_expression(self, selector: impl Into<ExprId>, cases: impl Store<ListId<CaseId>>) -> ExprId {
        let selector = selector.into();
        let cases = cases.store_in(self.maker);
        let slots = [selector.to_slot(), cases.to_slot()];
        self.allocate_node(NodeKind::SwitchExpression, 0, 0, slots)
    }

    /// Creates a node of kind [`AnyPattern`].
    ///
    /// `_`
    #[inline]
    pub fn any_pattern(self) -> PatternId {
        let slots = [];
        self.allocate_node(NodeKind::AnyPattern, 0, 0, slots)
    }

    /// Creates a node of kind [`BindingPattern`].
    ///
    /// `A a`
    #[inline]
    pub fn binding_pattern(self, variable: impl Into<VariableDeclId>) -> PatternId {
        let variable = variable.into();
        let slots = [variable.to_slot()];
        self.allocate_node(NodeKind::BindingPattern, 0, 0, slots)
    }

    /// Creates a node of kind [`RecordPattern`].
    ///
    /// `A(patterns)`
    #[inline]
    pub fn record_pattern(self, ty: impl Into<ExprId>, patterns: impl Store<ListId<PatternId>>) -> PatternId {
        let ty = ty.into();
        let patterns = patterns.store_in(self.maker);
        let slots = [ty.to_slot(), patterns.to_slot()];
        self.allocate_node(NodeKind::RecordPattern, 0, 0, slots)
    }

    /// Creates a node of kind [`PrimitiveTypeTree`].
    ///
    /// `int`, `void`
    #[inline]
    pub fn primitive_type_tree(self, primitive: Primitive) -> ExprId {
        let slots = [];
        self.allocate_node(NodeKind::PrimitiveTypeTree, primitive as u8, 0, slots)
    }

    /// Creates a node of kind [`ArrayTypeTree`].
    ///
    /// `A[]`. In `A a[]`, its span includes the name.
    #[inline]
    pub fn array_type_tree(self, element_type: impl Into<ExprId>) -> ExprId {
        let element_type = element_type.into();
        let slots = [element_type.to_slot(), self.pos];
        self.allocate_node(NodeKind::ArrayTypeTree, 0, 0, slots)
    }

    /// Creates a node of kind [`TypeApply`].
    ///
    /// `A<arguments>`
    #[inline]
    pub fn type_apply(self, ty: impl Into<ExprId>, arguments: impl Store<ListId<ExprId>>) -> ExprId {
        let ty = ty.into();
        let arguments = arguments.store_in(self.maker);
        let slots = [ty.to_slot(), arguments.to_slot(), self.pos];
        self.allocate_node(NodeKind::TypeApply, 0, 0, slots)
    }

    /// Creates a node of kind [`Wildcard`].
    ///
    /// `? extends bound`
    #[inline]
    pub fn wildcard(self, bound_kind: BoundKind, bound: Option<ExprId>) -> ExprId {
        let slots = [bound.to_slot()];
        self.allocate_node(NodeKind::Wildcard, bound_kind as u8, 0, slots)
    }

    /// Creates a node of kind [`TypeUnion`].
    ///
    /// `A | B` in a catch clause.
    #[inline]
    pub fn type_union(self, alternatives: impl Store<ListId<ExprId>>) -> ExprId {
        let alternatives = alternatives.store_in(self.maker);
        let slots = [alternatives.to_slot()];
        self.allocate_node(NodeKind::TypeUnion, 0, 0, slots)
    }

    /// Creates a node of kind [`TypeIntersection`].
    ///
    /// `A & B` in a cast.
    #[inline]
    pub fn type_intersection(self, bounds: impl Store<ListId<ExprId>>) -> ExprId {
        let bounds = bounds.store_in(self.maker);
        let slots = [bounds.to_slot()];
        self.allocate_node(NodeKind::TypeIntersection, 0, 0, slots)
    }

    /// Creates a node of kind [`AnnotatedType`].
    ///
    /// `@A B`, `a.@A B`, `B @A []`
    #[inline]
    pub fn annotated_type(self, annotations: impl Store<ListId<AnnotationId>>, ty: impl Into<ExprId>) -> ExprId {
        let annotations = annotations.store_in(self.maker);
        let ty = ty.into();
        let slots = [annotations.to_slot(), ty.to_slot(), self.pos];
        self.allocate_node(NodeKind::AnnotatedType, 0, 0, slots)
    }

    /// Creates a node of kind [`Erroneous`].
    ///
    /// Text that was skipped after an error or, if the span is empty, a missing construct.
    #[inline]
    pub fn erroneous(self, salvaged: impl Store<ListId<NodeId>>) -> ErroneousId {
        let salvaged = salvaged.store_in(self.maker);
        let slots = [salvaged.to_slot()];
        self.allocate_node(NodeKind::Erroneous, 0, 0, slots)
    }
}

/// The fields of a [`ClassDecl`], as the argument of [`NodeBuilder::class_decl`].
#[derive(Clone, Copy, Debug)]
pub struct ClassDeclParts {
    /// The modifiers and annotations.
    pub modifiers: ModifiersId,
    /// The kind of declaration.
    pub class_kind: ClassKind,
    /// Empty for an anonymous class; the file's name for an implicit class.
    pub name: NameId,
    /// The type parameters.
    pub type_parameters: ListId<TypeParameterId>,
    /// The superclass.
    pub extends: Option<ExprId>,
    /// The superinterfaces, including those after the `extends` of an interface.
    pub implements: ListId<ExprId>,
    /// The permitted subclasses.
    pub permits: ListId<ExprId>,
    /// The members, starting with a record's components or an enum's constants.
    pub members: ListId<MemberId>,
}

impl ClassDeclParts {
    /// Sets the required fields. The other fields are `None`, empty or `false`.
    #[inline]
    pub fn new(modifiers: ModifiersId, class_kind: ClassKind, name: NameId) -> Self {
        Self {
            modifiers,
            class_kind,
            name,
            type_parameters: ListId::EMPTY,
            extends: None,
            implements: ListId::EMPTY,
            permits: ListId::EMPTY,
            members: ListId::EMPTY,
        }
    }
}

/// The fields of a [`MethodDecl`], as the argument of [`NodeBuilder::method_decl`].
#[derive(Clone, Copy, Debug)]
pub struct MethodDeclParts {
    /// The modifiers and annotations, including annotations after the type parameters.
    pub modifiers: ModifiersId,
    /// The type parameters.
    pub type_parameters: ListId<TypeParameterId>,
    /// The return type. Absent for a constructor.
    pub return_type: Option<ExprId>,
    /// The name, or `<init>` for a constructor.
    pub name: NameId,
    /// Whether it is a compact record constructor, which has no parameter list.
    pub is_compact: bool,
    /// The receiver parameter, which is named `this`.
    pub receiver: Option<VariableDeclId>,
    /// The formal parameters, excluding the receiver.
    pub parameters: ListId<VariableDeclId>,
    /// The types after `throws`.
    pub throws: ListId<ExprId>,
    /// The value after `default`.
    pub default_value: Option<ExprId>,
    /// The body. Absent if the declaration ends with `;`.
    pub body: Option<BlockId>,
}

impl MethodDeclParts {
    /// Sets the required fields. The other fields are `None`, empty or `false`.
    #[inline]
    pub fn new(modifiers: ModifiersId, name: NameId) -> Self {
        Self {
            modifiers,
            type_parameters: ListId::EMPTY,
            return_type: None,
            name,
            is_compact: false,
            receiver: None,
            parameters: ListId::EMPTY,
            throws: ListId::EMPTY,
            default_value: None,
            body: None,
        }
    }
}

/// The fields of a [`VariableDecl`], as the argument of [`NodeBuilder::variable_decl`].
#[derive(Clone, Copy, Debug)]
pub struct VariableDeclParts {
    /// The modifiers and annotations. In `int a, b;` both variables share them.
    pub modifiers: ModifiersId,
    /// The type, an array type for varargs. Absent for `var` and implicit lambda parameters.
    pub ty: Option<ExprId>,
    /// Whether it is declared with `var`.
    pub is_var: bool,
    /// Whether it is declared with `...`.
    pub is_varargs: bool,
    /// Whether it is an enum constant, whose type and `NewClass` initializer are synthetic.
    pub is_enum_constant: bool,
    /// Whether it is a record component.
    pub is_record_component: bool,
    /// The name. Empty for `_`.
    pub name: NameId,
    /// `this` or `Outer.this` in a receiver parameter.
    pub receiver_name: Option<ExprId>,
    /// The expression after `=`.
    pub initializer: Option<ExprId>,
}

impl VariableDeclParts {
    /// Sets the required fields. The other fields are `None`, empty or `false`.
    #[inline]
    pub fn new(modifiers: ModifiersId, name: NameId) -> Self {
        Self {
            modifiers,
            ty: None,
            is_var: false,
            is_varargs: false,
            is_enum_constant: false,
            is_record_component: false,
            name,
            receiver_name: None,
            initializer: None,
        }
    }
}
