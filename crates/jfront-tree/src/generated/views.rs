//! Generated from `nodes.def` by `cargo xtask codegen`. Do not edit.

use crate::view::{FIELD_INVARIANT, define_kind_view};
use crate::*;

define_kind_view! {
    /// A whole file.
    CompilationUnit
}

impl<'t> CompilationUnit<'t> {
    /// The package, the imports, and the classes or the module.
    #[inline]
    pub fn members(self) -> List<'t, TopLevel<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `package a.b;`
    PackageDecl
}

impl<'t> PackageDecl<'t> {
    /// The annotations before `package`.
    #[inline]
    pub fn annotations(self) -> List<'t, Annotation<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }

    /// The qualified name.
    #[inline]
    pub fn name(self) -> Expr<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `import a.B;`, `import static a.B.*;`
    Import
}

impl<'t> Import<'t> {
    /// Whether it imports static members.
    #[inline]
    pub fn is_static(self) -> bool {
        self.0.read_flag_bits(0, 1) != 0
    }

    /// A `FieldAccess`, whose name may be `*`.
    #[inline]
    pub fn name(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `import module a.b;`
    ModuleImport
}

impl<'t> ModuleImport<'t> {
    /// The qualified name.
    #[inline]
    pub fn name(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `open module a.b { ... }`
    ModuleDecl
}

impl<'t> ModuleDecl<'t> {
    /// The annotations.
    #[inline]
    pub fn modifiers(self) -> Modifiers<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// Whether the module is open.
    #[inline]
    pub fn is_open(self) -> bool {
        self.0.read_flag_bits(0, 1) != 0
    }

    /// The qualified name.
    #[inline]
    pub fn name(self) -> Expr<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }

    /// The directives.
    #[inline]
    pub fn directives(self) -> List<'t, Directive<'t>> {
        self.0.read_list(2).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `requires transitive a.b;`
    Requires
}

impl<'t> Requires<'t> {
    /// Whether the `transitive` modifier is present.
    #[inline]
    pub fn is_transitive(self) -> bool {
        self.0.read_flag_bits(0, 1) != 0
    }

    /// Whether the `static` modifier is present.
    #[inline]
    pub fn is_static(self) -> bool {
        self.0.read_flag_bits(1, 1) != 0
    }

    /// The module's name.
    #[inline]
    pub fn module(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `exports a.b to c, d;`
    Exports
}

impl<'t> Exports<'t> {
    /// The package's name.
    #[inline]
    pub fn package(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The names after `to`.
    #[inline]
    pub fn modules(self) -> List<'t, Expr<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `opens a.b to c, d;`
    Opens
}

impl<'t> Opens<'t> {
    /// The package's name.
    #[inline]
    pub fn package(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The names after `to`.
    #[inline]
    pub fn modules(self) -> List<'t, Expr<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `uses a.B;`
    Uses
}

impl<'t> Uses<'t> {
    /// The service's name.
    #[inline]
    pub fn service(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `provides a.B with c.D;`
    Provides
}

impl<'t> Provides<'t> {
    /// The service's name.
    #[inline]
    pub fn service(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The names after `with`.
    #[inline]
    pub fn implementations(self) -> List<'t, Expr<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// A class, interface, enum, record or annotation interface.
    ClassDecl
}

impl<'t> ClassDecl<'t> {
    /// The modifiers and annotations.
    #[inline]
    pub fn modifiers(self) -> Modifiers<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The kind of declaration.
    #[inline]
    pub fn class_kind(self) -> ClassKind {
        ClassKind::ALL[self.0.read_flag_bits(0, 3)]
    }

    /// Empty for an anonymous class; the file's name for an implicit class.
    #[inline]
    pub fn name(self) -> &'t str {
        self.0.read_name(6).expect(FIELD_INVARIANT)
    }

    /// The type parameters.
    #[inline]
    pub fn type_parameters(self) -> List<'t, TypeParameter<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }

    /// The superclass.
    #[inline]
    pub fn extends(self) -> Option<Expr<'t>> {
        self.0.read_child(2)
    }

    /// The superinterfaces, including those after the `extends` of an interface.
    #[inline]
    pub fn implements(self) -> List<'t, Expr<'t>> {
        self.0.read_list(3).expect(FIELD_INVARIANT)
    }

    /// The permitted subclasses.
    #[inline]
    pub fn permits(self) -> List<'t, Expr<'t>> {
        self.0.read_list(4).expect(FIELD_INVARIANT)
    }

    /// The members, starting with a record's components or an enum's constants.
    #[inline]
    pub fn members(self) -> List<'t, Member<'t>> {
        self.0.read_list(5).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// A method or a constructor.
    MethodDecl
}

impl<'t> MethodDecl<'t> {
    /// The modifiers and annotations, including annotations after the type parameters.
    #[inline]
    pub fn modifiers(self) -> Modifiers<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The type parameters.
    #[inline]
    pub fn type_parameters(self) -> List<'t, TypeParameter<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }

    /// The return type. Absent for a constructor.
    #[inline]
    pub fn return_type(self) -> Option<Expr<'t>> {
        self.0.read_child(2)
    }

    /// The name, or `<init>` for a constructor.
    #[inline]
    pub fn name(self) -> &'t str {
        self.0.read_name(8).expect(FIELD_INVARIANT)
    }

    /// Whether it is a compact record constructor, which has no parameter list.
    #[inline]
    pub fn is_compact(self) -> bool {
        self.0.read_flag_bits(0, 1) != 0
    }

    /// The receiver parameter, which is named `this`.
    #[inline]
    pub fn receiver(self) -> Option<VariableDecl<'t>> {
        self.0.read_child(3)
    }

    /// The formal parameters, excluding the receiver.
    #[inline]
    pub fn parameters(self) -> List<'t, VariableDecl<'t>> {
        self.0.read_list(4).expect(FIELD_INVARIANT)
    }

    /// The types after `throws`.
    #[inline]
    pub fn throws(self) -> List<'t, Expr<'t>> {
        self.0.read_list(5).expect(FIELD_INVARIANT)
    }

    /// The value after `default`.
    #[inline]
    pub fn default_value(self) -> Option<Expr<'t>> {
        self.0.read_child(6)
    }

    /// The body. Absent if the declaration ends with `;`.
    #[inline]
    pub fn body(self) -> Option<Block<'t>> {
        self.0.read_child(7)
    }
}

define_kind_view! {
    /// A field, local, parameter, resource, pattern variable, enum constant or record component.
    VariableDecl
}

impl<'t> VariableDecl<'t> {
    /// The modifiers and annotations. In `int a, b;` both variables share them.
    #[inline]
    pub fn modifiers(self) -> Modifiers<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The type, an array type for varargs. Absent for `var` and implicit lambda parameters.
    #[inline]
    pub fn ty(self) -> Option<Expr<'t>> {
        self.0.read_child(1)
    }

    /// Whether it is declared with `var`.
    #[inline]
    pub fn is_var(self) -> bool {
        self.0.read_flag_bits(0, 1) != 0
    }

    /// Whether it is declared with `...`.
    #[inline]
    pub fn is_varargs(self) -> bool {
        self.0.read_flag_bits(1, 1) != 0
    }

    /// Whether it is an enum constant, whose type and `NewClass` initializer are synthetic.
    #[inline]
    pub fn is_enum_constant(self) -> bool {
        self.0.read_flag_bits(2, 1) != 0
    }

    /// Whether it is a record component.
    #[inline]
    pub fn is_record_component(self) -> bool {
        self.0.read_flag_bits(3, 1) != 0
    }

    /// The name. Empty for `_`.
    #[inline]
    pub fn name(self) -> &'t str {
        self.0.read_name(4).expect(FIELD_INVARIANT)
    }

    /// `this` or `Outer.this` in a receiver parameter.
    #[inline]
    pub fn receiver_name(self) -> Option<Expr<'t>> {
        self.0.read_child(2)
    }

    /// The expression after `=`.
    #[inline]
    pub fn initializer(self) -> Option<Expr<'t>> {
        self.0.read_child(3)
    }
}

define_kind_view! {
    /// The modifiers and annotations of a declaration. If there are none, the span is empty.
    Modifiers
}

impl<'t> Modifiers<'t> {
    /// The explicit modifier keywords.
    #[inline]
    pub fn keywords(self) -> ModifierSet {
        self.0.read_modifier_set()
    }

    /// The annotations.
    #[inline]
    pub fn annotations(self) -> List<'t, Annotation<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `@A(x = 1)`
    Annotation
}

impl<'t> Annotation<'t> {
    /// Whether it is in a position where only a type can be annotated.
    #[inline]
    pub fn is_type_annotation(self) -> bool {
        self.0.read_flag_bits(0, 1) != 0
    }

    /// The annotation's name.
    #[inline]
    pub fn ty(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The arguments: each is an `Assign` or a value with no name. `{...}` is a `NewArray`.
    #[inline]
    pub fn arguments(self) -> List<'t, Expr<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `T extends A & B`
    TypeParameter
}

impl<'t> TypeParameter<'t> {
    /// The annotations before the name.
    #[inline]
    pub fn annotations(self) -> List<'t, Annotation<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }

    /// The parameter's name.
    #[inline]
    pub fn name(self) -> &'t str {
        self.0.read_name(2).expect(FIELD_INVARIANT)
    }

    /// The types after `extends`.
    #[inline]
    pub fn bounds(self) -> List<'t, Expr<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `;`
    Skip
}

define_kind_view! {
    /// `{ ... }`, as a statement, body or initializer.
    Block
}

impl<'t> Block<'t> {
    /// Whether it is a static initializer.
    #[inline]
    pub fn is_static(self) -> bool {
        self.0.read_flag_bits(0, 1) != 0
    }

    /// The statements.
    #[inline]
    pub fn statements(self) -> List<'t, Stmt<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `expression;`
    ExpressionStatement
}

impl<'t> ExpressionStatement<'t> {
    /// An assignment, an increment or decrement, a call or a `new`.
    #[inline]
    pub fn expression(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `label: body`
    LabeledStatement
}

impl<'t> LabeledStatement<'t> {
    /// The label.
    #[inline]
    pub fn label(self) -> &'t str {
        self.0.read_name(1).expect(FIELD_INVARIANT)
    }

    /// The statement.
    #[inline]
    pub fn body(self) -> Stmt<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `if (condition) then_branch else else_branch`
    If
}

impl<'t> If<'t> {
    /// The condition, as a `Parens`.
    #[inline]
    pub fn condition(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The statement that runs if the condition is true.
    #[inline]
    pub fn then_branch(self) -> Stmt<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }

    /// The statement that runs if the condition is false.
    #[inline]
    pub fn else_branch(self) -> Option<Stmt<'t>> {
        self.0.read_child(2)
    }
}

define_kind_view! {
    /// `while (condition) body`
    WhileLoop
}

impl<'t> WhileLoop<'t> {
    /// The condition, as a `Parens`.
    #[inline]
    pub fn condition(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The body.
    #[inline]
    pub fn body(self) -> Stmt<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `do body while (condition);`
    DoWhileLoop
}

impl<'t> DoWhileLoop<'t> {
    /// The body.
    #[inline]
    pub fn body(self) -> Stmt<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The condition, as a `Parens`.
    #[inline]
    pub fn condition(self) -> Expr<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `for (initializers; condition; updates) body`
    ForLoop
}

impl<'t> ForLoop<'t> {
    /// Variables or expression statements.
    #[inline]
    pub fn initializers(self) -> List<'t, Stmt<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }

    /// The condition.
    #[inline]
    pub fn condition(self) -> Option<Expr<'t>> {
        self.0.read_child(1)
    }

    /// The statements that run after each iteration.
    #[inline]
    pub fn updates(self) -> List<'t, ExpressionStatement<'t>> {
        self.0.read_list(2).expect(FIELD_INVARIANT)
    }

    /// The body.
    #[inline]
    pub fn body(self) -> Stmt<'t> {
        self.0.read_child(3).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `for (variable : expression) body`
    EnhancedForLoop
}

impl<'t> EnhancedForLoop<'t> {
    /// The loop variable.
    #[inline]
    pub fn variable(self) -> VariableDecl<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The array or iterable.
    #[inline]
    pub fn expression(self) -> Expr<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }

    /// The body.
    #[inline]
    pub fn body(self) -> Stmt<'t> {
        self.0.read_child(2).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `switch (selector) { cases }` as a statement.
    Switch
}

impl<'t> Switch<'t> {
    /// The selector, as a `Parens`.
    #[inline]
    pub fn selector(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The cases.
    #[inline]
    pub fn cases(self) -> List<'t, Case<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `case labels when guard: statements`, `case labels -> body`, or the same with `default`.
    Case
}

impl<'t> Case<'t> {
    /// The labels.
    #[inline]
    pub fn labels(self) -> List<'t, CaseLabel<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }

    /// The expression after `when`.
    #[inline]
    pub fn guard(self) -> Option<Expr<'t>> {
        self.0.read_child(1)
    }

    /// The body after `->`.
    #[inline]
    pub fn body(self) -> Option<CaseBody<'t>> {
        self.0.read_child(2)
    }

    /// The statements after `:`.
    #[inline]
    pub fn statements(self) -> List<'t, Stmt<'t>> {
        self.0.read_list(3).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `default`
    DefaultCaseLabel
}

define_kind_view! {
    /// A constant after `case`.
    ConstantCaseLabel
}

impl<'t> ConstantCaseLabel<'t> {
    /// The constant.
    #[inline]
    pub fn expression(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// A pattern after `case`.
    PatternCaseLabel
}

impl<'t> PatternCaseLabel<'t> {
    /// The pattern.
    #[inline]
    pub fn pattern(self) -> Pattern<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `synchronized (lock) body`
    Synchronized
}

impl<'t> Synchronized<'t> {
    /// The lock, as a `Parens`.
    #[inline]
    pub fn lock(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The body.
    #[inline]
    pub fn body(self) -> Block<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `try (resources) body catches finally`
    Try
}

impl<'t> Try<'t> {
    /// The resources.
    #[inline]
    pub fn resources(self) -> List<'t, Resource<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }

    /// The body.
    #[inline]
    pub fn body(self) -> Block<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }

    /// The catch clauses.
    #[inline]
    pub fn catches(self) -> List<'t, Catch<'t>> {
        self.0.read_list(2).expect(FIELD_INVARIANT)
    }

    /// The `finally` block.
    #[inline]
    pub fn finally(self) -> Option<Block<'t>> {
        self.0.read_child(3)
    }
}

define_kind_view! {
    /// `catch (parameter) body`
    Catch
}

impl<'t> Catch<'t> {
    /// The exception parameter. In a multi-catch clause, its type is a `TypeUnion`.
    #[inline]
    pub fn parameter(self) -> VariableDecl<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The body.
    #[inline]
    pub fn body(self) -> Block<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `break label;`
    Break
}

impl<'t> Break<'t> {
    /// The label.
    #[inline]
    pub fn label(self) -> Option<&'t str> {
        self.0.read_name(0)
    }
}

define_kind_view! {
    /// `continue label;`
    Continue
}

impl<'t> Continue<'t> {
    /// The label.
    #[inline]
    pub fn label(self) -> Option<&'t str> {
        self.0.read_name(0)
    }
}

define_kind_view! {
    /// `yield expression;`
    Yield
}

impl<'t> Yield<'t> {
    /// The value.
    #[inline]
    pub fn expression(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `return expression;`
    Return
}

impl<'t> Return<'t> {
    /// The value.
    #[inline]
    pub fn expression(self) -> Option<Expr<'t>> {
        self.0.read_child(0)
    }
}

define_kind_view! {
    /// `throw expression;`
    Throw
}

impl<'t> Throw<'t> {
    /// The exception.
    #[inline]
    pub fn expression(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `assert condition : detail;`
    Assert
}

impl<'t> Assert<'t> {
    /// The condition.
    #[inline]
    pub fn condition(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The detail expression after `:`.
    #[inline]
    pub fn detail(self) -> Option<Expr<'t>> {
        self.0.read_child(1)
    }
}

define_kind_view! {
    /// A simple name, `this` or `super`.
    Ident
}

impl<'t> Ident<'t> {
    /// The name.
    #[inline]
    pub fn name(self) -> &'t str {
        self.0.read_name(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// A literal. `-1` is a single `Literal`, while `-0x1` and `-1.0` are each a `Unary`.
    Literal
}

impl<'t> Literal<'t> {
    /// The value.
    #[inline]
    pub fn value(self) -> LiteralValue {
        self.read_value()
    }
}

define_kind_view! {
    /// `(expression)`
    Parens
}

impl<'t> Parens<'t> {
    /// The enclosed expression.
    #[inline]
    pub fn expression(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `expression.name`, also for a qualified name, `A.class`, `A.this` and `A.super`.
    FieldAccess
}

impl<'t> FieldAccess<'t> {
    /// The qualifier before the dot.
    #[inline]
    pub fn expression(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The name after the dot.
    #[inline]
    pub fn name(self) -> &'t str {
        self.0.read_name(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `array[index]`
    ArrayAccess
}

impl<'t> ArrayAccess<'t> {
    /// The array.
    #[inline]
    pub fn array(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The index.
    #[inline]
    pub fn index(self) -> Expr<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `method(arguments)`, `a.<T>method(arguments)`
    MethodInvocation
}

impl<'t> MethodInvocation<'t> {
    /// An `Ident` or a `FieldAccess`.
    #[inline]
    pub fn method(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The explicit type arguments.
    #[inline]
    pub fn type_arguments(self) -> List<'t, Expr<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }

    /// The arguments.
    #[inline]
    pub fn arguments(self) -> List<'t, Expr<'t>> {
        self.0.read_list(2).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `expression::name`
    MemberReference
}

impl<'t> MemberReference<'t> {
    /// The expression or type before `::`.
    #[inline]
    pub fn expression(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The explicit type arguments after `::`.
    #[inline]
    pub fn type_arguments(self) -> List<'t, Expr<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }

    /// The method name, or `<init>` for `new`.
    #[inline]
    pub fn name(self) -> &'t str {
        self.0.read_name(2).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `outer.new <T> A(arguments) { body }`
    NewClass
}

impl<'t> NewClass<'t> {
    /// The enclosing instance before `.new`.
    #[inline]
    pub fn outer(self) -> Option<Expr<'t>> {
        self.0.read_child(0)
    }

    /// The constructor's type arguments.
    #[inline]
    pub fn type_arguments(self) -> List<'t, Expr<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }

    /// The class. `A<>` is a `TypeApply` with no arguments.
    #[inline]
    pub fn ty(self) -> Expr<'t> {
        self.0.read_child(2).expect(FIELD_INVARIANT)
    }

    /// The arguments.
    #[inline]
    pub fn arguments(self) -> List<'t, Expr<'t>> {
        self.0.read_list(3).expect(FIELD_INVARIANT)
    }

    /// The anonymous class.
    #[inline]
    pub fn body(self) -> Option<ClassDecl<'t>> {
        self.0.read_child(4)
    }
}

define_kind_view! {
    /// `new A[dimensions][]`, `new A[] { elements }`, or `{ elements }` alone.
    NewArray
}

impl<'t> NewArray<'t> {
    /// The type without its sized dimensions, or first `[]`. Absent without `new`.
    #[inline]
    pub fn element_type(self) -> Option<Expr<'t>> {
        self.0.read_child(0)
    }

    /// The annotations on the first `[]`, if there is an initializer.
    #[inline]
    pub fn annotations(self) -> List<'t, Annotation<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }

    /// The dimension expressions.
    #[inline]
    pub fn dimensions(self) -> List<'t, Expr<'t>> {
        self.0.read_list(2).expect(FIELD_INVARIANT)
    }

    /// The annotations before each dimension expression.
    #[inline]
    pub fn dimension_annotations(self) -> Lists<'t, Annotation<'t>> {
        self.0.read_lists(3)
    }

    /// The elements of the initializer.
    #[inline]
    pub fn elements(self) -> Option<List<'t, Expr<'t>>> {
        self.0.read_list(4)
    }
}

define_kind_view! {
    /// `parameters -> body`
    Lambda
}

impl<'t> Lambda<'t> {
    /// The parameters.
    #[inline]
    pub fn parameters(self) -> List<'t, VariableDecl<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }

    /// The body.
    #[inline]
    pub fn body(self) -> LambdaBody<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `-operand`, `operand++`
    Unary
}

impl<'t> Unary<'t> {
    /// The operator.
    #[inline]
    pub fn operator(self) -> UnaryOperator {
        UnaryOperator::ALL[self.0.read_flag_bits(0, 3)]
    }

    /// The operand.
    #[inline]
    pub fn operand(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `(A) expression`
    TypeCast
}

impl<'t> TypeCast<'t> {
    /// The type.
    #[inline]
    pub fn ty(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The operand.
    #[inline]
    pub fn expression(self) -> Expr<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `left + right`
    Binary
}

impl<'t> Binary<'t> {
    /// The operator.
    #[inline]
    pub fn operator(self) -> BinaryOperator {
        BinaryOperator::ALL[self.0.read_flag_bits(0, 5)]
    }

    /// The left operand.
    #[inline]
    pub fn left(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The right operand.
    #[inline]
    pub fn right(self) -> Expr<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `expression instanceof pattern`
    InstanceOf
}

impl<'t> InstanceOf<'t> {
    /// The operand.
    #[inline]
    pub fn expression(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The type or the pattern.
    #[inline]
    pub fn pattern(self) -> TypeOrPattern<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `condition ? then_branch : else_branch`
    Conditional
}

impl<'t> Conditional<'t> {
    /// The condition.
    #[inline]
    pub fn condition(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The value if the condition is true.
    #[inline]
    pub fn then_branch(self) -> Expr<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }

    /// The value if the condition is false.
    #[inline]
    pub fn else_branch(self) -> Expr<'t> {
        self.0.read_child(2).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `left = right`
    Assign
}

impl<'t> Assign<'t> {
    /// The variable.
    #[inline]
    pub fn left(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The value.
    #[inline]
    pub fn right(self) -> Expr<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `left += right`
    AssignOp
}

impl<'t> AssignOp<'t> {
    /// The operator.
    #[inline]
    pub fn operator(self) -> AssignOperator {
        AssignOperator::ALL[self.0.read_flag_bits(0, 4)]
    }

    /// The variable.
    #[inline]
    pub fn left(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The operand.
    #[inline]
    pub fn right(self) -> Expr<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `switch (selector) { cases }` as an expression.
    SwitchExpression
}

impl<'t> SwitchExpression<'t> {
    /// The selector, as a `Parens`.
    #[inline]
    pub fn selector(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The cases.
    #[inline]
    pub fn cases(self) -> List<'t, Case<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `_`
    AnyPattern
}

define_kind_view! {
    /// `A a`
    BindingPattern
}

impl<'t> BindingPattern<'t> {
    /// The variable.
    #[inline]
    pub fn variable(self) -> VariableDecl<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `A(patterns)`
    RecordPattern
}

impl<'t> RecordPattern<'t> {
    /// The record's type.
    #[inline]
    pub fn ty(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The patterns for its components.
    #[inline]
    pub fn patterns(self) -> List<'t, Pattern<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `int`, `void`
    PrimitiveTypeTree
}

impl<'t> PrimitiveTypeTree<'t> {
    /// The primitive type, or `void`.
    #[inline]
    pub fn primitive(self) -> Primitive {
        Primitive::ALL[self.0.read_flag_bits(0, 4)]
    }
}

define_kind_view! {
    /// `A[]`. In `A a[]`, its span includes the name.
    ArrayTypeTree
}

impl<'t> ArrayTypeTree<'t> {
    /// The type without its outermost dimension.
    #[inline]
    pub fn element_type(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `A<arguments>`
    TypeApply
}

impl<'t> TypeApply<'t> {
    /// The generic type.
    #[inline]
    pub fn ty(self) -> Expr<'t> {
        self.0.read_child(0).expect(FIELD_INVARIANT)
    }

    /// The type arguments.
    #[inline]
    pub fn arguments(self) -> List<'t, Expr<'t>> {
        self.0.read_list(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `? extends bound`
    Wildcard
}

impl<'t> Wildcard<'t> {
    /// The kind of bound.
    #[inline]
    pub fn bound_kind(self) -> BoundKind {
        BoundKind::ALL[self.0.read_flag_bits(0, 2)]
    }

    /// The bound.
    #[inline]
    pub fn bound(self) -> Option<Expr<'t>> {
        self.0.read_child(0)
    }
}

define_kind_view! {
    /// `A | B` in a catch clause.
    TypeUnion
}

impl<'t> TypeUnion<'t> {
    /// The types.
    #[inline]
    pub fn alternatives(self) -> List<'t, Expr<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `A & B` in a cast.
    TypeIntersection
}

impl<'t> TypeIntersection<'t> {
    /// The types.
    #[inline]
    pub fn bounds(self) -> List<'t, Expr<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// `@A B`, `a.@A B`, `B @A []`
    AnnotatedType
}

impl<'t> AnnotatedType<'t> {
    /// The annotations.
    #[inline]
    pub fn annotations(self) -> List<'t, Annotation<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }

    /// The type that they annotate.
    #[inline]
    pub fn ty(self) -> Expr<'t> {
        self.0.read_child(1).expect(FIELD_INVARIANT)
    }
}

define_kind_view! {
    /// Text that was skipped after an error or, if the span is empty, a missing construct.
    Erroneous
}

impl<'t> Erroneous<'t> {
    /// The nodes that were parsed successfully inside the skipped text.
    #[inline]
    pub fn salvaged(self) -> List<'t, Node<'t>> {
        self.0.read_list(0).expect(FIELD_INVARIANT)
    }
}
