//! Generated from `nodes.def` by `cargo xtask codegen`. Do not edit.

use crate::schema::{Field, Layout, Order, Storage};
use crate::{AssignOperator, BinaryOperator, BoundKind, ClassKind, Primitive, UnaryOperator};

/// The kind of a node. The names are those of javac's classes, without `JC`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum NodeKind {
    /// A whole file.
    CompilationUnit,
    /// `package a.b;`
    PackageDecl,
    /// `import a.B;`, `import static a.B.*;`
    Import,
    /// `import module a.b;`
    ModuleImport,
    /// `open module a.b { ... }`
    ModuleDecl,
    /// `requires transitive a.b;`
    Requires,
    /// `exports a.b to c, d;`
    Exports,
    /// `opens a.b to c, d;`
    Opens,
    /// `uses a.B;`
    Uses,
    /// `provides a.B with c.D;`
    Provides,
    /// A class, interface, enum, record or annotation interface.
    ClassDecl,
    /// A method or a constructor.
    MethodDecl,
    /// A field, local, parameter, resource, pattern variable, enum constant or record component.
    VariableDecl,
    /// The modifiers and annotations of a declaration. Where there are none, its span is empty.
    Modifiers,
    /// `@A(x = 1)`
    Annotation,
    /// `T extends A & B`
    TypeParameter,
    /// `;`
    Skip,
    /// `{ ... }`, also as an initializer.
    Block,
    /// `expression;`
    ExpressionStatement,
    /// `label: body`
    LabeledStatement,
    /// `if (condition) then else otherwise`
    If,
    /// `while (condition) body`
    WhileLoop,
    /// `do body while (condition);`
    DoWhileLoop,
    /// `for (initializers; condition; updates) body`
    ForLoop,
    /// `for (variable : expression) body`
    EnhancedForLoop,
    /// `switch (selector) { cases }` as a statement.
    Switch,
    /// `case labels when guard: statements`, `case labels -> body`, or the same with `default`.
    Case,
    /// `default`
    DefaultCaseLabel,
    /// A constant after `case`.
    ConstantCaseLabel,
    /// A pattern after `case`.
    PatternCaseLabel,
    /// `synchronized (lock) body`
    Synchronized,
    /// `try (resources) body catches finally`
    Try,
    /// `catch (parameter) body`
    Catch,
    /// `break label;`
    Break,
    /// `continue label;`
    Continue,
    /// `yield expression;`
    Yield,
    /// `return expression;`
    Return,
    /// `throw expression;`
    Throw,
    /// `assert condition : detail;`
    Assert,
    /// A simple name, `this` or `super`.
    Ident,
    /// A literal. `-1` is one, while `-0x1` and `-1.0` are each a `Unary`.
    Literal,
    /// `(expression)`
    Parens,
    /// `expression.name`, also for a qualified name, `A.class`, `A.this` and `A.super`.
    FieldAccess,
    /// `array[index]`
    ArrayAccess,
    /// `method(arguments)`, `a.<T>method(arguments)`
    MethodInvocation,
    /// `expression::name`
    MemberReference,
    /// `outer.new <T> A(arguments) { body }`
    NewClass,
    /// `new A[dimensions][]`, `new A[] { elements }`, or `{ elements }` alone.
    NewArray,
    /// `parameters -> body`
    Lambda,
    /// `-operand`, `operand++`
    Unary,
    /// `(A) expression`
    TypeCast,
    /// `left + right`
    Binary,
    /// `expression instanceof pattern`
    InstanceOf,
    /// `condition ? then : otherwise`
    Conditional,
    /// `left = right`
    Assign,
    /// `left += right`
    AssignOp,
    /// `switch (selector) { cases }` as an expression.
    SwitchExpression,
    /// `_`
    AnyPattern,
    /// `A a`
    BindingPattern,
    /// `A(patterns)`
    RecordPattern,
    /// `int`, `void`
    PrimitiveTypeTree,
    /// `A[]`. In `A a[]` it spans the name too.
    ArrayTypeTree,
    /// `A<arguments>`
    TypeApply,
    /// `? extends bound`
    Wildcard,
    /// `A | B` in a catch clause.
    TypeUnion,
    /// `A & B` in a cast.
    TypeIntersection,
    /// `@A B`, `a.@A B`, `B @A []`
    AnnotatedType,
    /// Text that was skipped after an error or, with an empty span, something that is missing.
    Erroneous,
}

impl NodeKind {
    /// Every kind.
    pub const ALL: [Self; 68] = [
        Self::CompilationUnit,
        Self::PackageDecl,
        Self::Import,
        Self::ModuleImport,
        Self::ModuleDecl,
        Self::Requires,
        Self::Exports,
        Self::Opens,
        Self::Uses,
        Self::Provides,
        Self::ClassDecl,
        Self::MethodDecl,
        Self::VariableDecl,
        Self::Modifiers,
        Self::Annotation,
        Self::TypeParameter,
        Self::Skip,
        Self::Block,
        Self::ExpressionStatement,
        Self::LabeledStatement,
        Self::If,
        Self::WhileLoop,
        Self::DoWhileLoop,
        Self::ForLoop,
        Self::EnhancedForLoop,
        Self::Switch,
        Self::Case,
        Self::DefaultCaseLabel,
        Self::ConstantCaseLabel,
        Self::PatternCaseLabel,
        Self::Synchronized,
        Self::Try,
        Self::Catch,
        Self::Break,
        Self::Continue,
        Self::Yield,
        Self::Return,
        Self::Throw,
        Self::Assert,
        Self::Ident,
        Self::Literal,
        Self::Parens,
        Self::FieldAccess,
        Self::ArrayAccess,
        Self::MethodInvocation,
        Self::MemberReference,
        Self::NewClass,
        Self::NewArray,
        Self::Lambda,
        Self::Unary,
        Self::TypeCast,
        Self::Binary,
        Self::InstanceOf,
        Self::Conditional,
        Self::Assign,
        Self::AssignOp,
        Self::SwitchExpression,
        Self::AnyPattern,
        Self::BindingPattern,
        Self::RecordPattern,
        Self::PrimitiveTypeTree,
        Self::ArrayTypeTree,
        Self::TypeApply,
        Self::Wildcard,
        Self::TypeUnion,
        Self::TypeIntersection,
        Self::AnnotatedType,
        Self::Erroneous,
    ];
}

pub(crate) static NAMES: [&str; 68] = [
    "CompilationUnit",
    "PackageDecl",
    "Import",
    "ModuleImport",
    "ModuleDecl",
    "Requires",
    "Exports",
    "Opens",
    "Uses",
    "Provides",
    "ClassDecl",
    "MethodDecl",
    "VariableDecl",
    "Modifiers",
    "Annotation",
    "TypeParameter",
    "Skip",
    "Block",
    "ExpressionStatement",
    "LabeledStatement",
    "If",
    "WhileLoop",
    "DoWhileLoop",
    "ForLoop",
    "EnhancedForLoop",
    "Switch",
    "Case",
    "DefaultCaseLabel",
    "ConstantCaseLabel",
    "PatternCaseLabel",
    "Synchronized",
    "Try",
    "Catch",
    "Break",
    "Continue",
    "Yield",
    "Return",
    "Throw",
    "Assert",
    "Ident",
    "Literal",
    "Parens",
    "FieldAccess",
    "ArrayAccess",
    "MethodInvocation",
    "MemberReference",
    "NewClass",
    "NewArray",
    "Lambda",
    "Unary",
    "TypeCast",
    "Binary",
    "InstanceOf",
    "Conditional",
    "Assign",
    "AssignOp",
    "SwitchExpression",
    "AnyPattern",
    "BindingPattern",
    "RecordPattern",
    "PrimitiveTypeTree",
    "ArrayTypeTree",
    "TypeApply",
    "Wildcard",
    "TypeUnion",
    "TypeIntersection",
    "AnnotatedType",
    "Erroneous",
];

pub(crate) static LAYOUTS: [Layout; 68] = [
    Layout { slots: 1, children: 1, lists: 0b1, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 3, children: 2, lists: 0b1, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 4, children: 3, lists: 0b100, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b10, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b10, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b10, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 8, children: 6, lists: 0b111010, nested: 0b0, pos: true, order: Order::Any },
    Layout { slots: 10, children: 8, lists: 0b110010, nested: 0b0, pos: true, order: Order::Any },
    Layout { slots: 6, children: 4, lists: 0b0, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b1, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b10, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 3, children: 2, lists: 0b11, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 0, children: 0, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b1, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 1, lists: 0b0, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 2, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 3, children: 3, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 4, children: 4, lists: 0b101, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 3, children: 3, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b10, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 4, children: 4, lists: 0b1001, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 0, children: 0, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 4, children: 4, lists: 0b101, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 0, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 0, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 0, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 0, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 3, children: 1, lists: 0b0, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 3, children: 2, lists: 0b0, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 4, children: 3, lists: 0b110, nested: 0b0, pos: true, order: Order::UnlessAny(1) },
    Layout { slots: 3, children: 2, lists: 0b10, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 6, children: 5, lists: 0b1010, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 5, children: 5, lists: 0b11110, nested: 0b1000, pos: false, order: Order::Any },
    Layout { slots: 2, children: 2, lists: 0b1, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 1, lists: 0b0, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 3, children: 2, lists: 0b0, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 3, children: 2, lists: 0b0, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 4, children: 3, lists: 0b0, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 3, children: 2, lists: 0b0, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 3, children: 2, lists: 0b0, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b10, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 0, children: 0, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 2, lists: 0b10, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 0, children: 0, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 2, children: 1, lists: 0b0, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 3, children: 2, lists: 0b10, nested: 0b0, pos: true, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b0, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b1, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 1, children: 1, lists: 0b1, nested: 0b0, pos: false, order: Order::OfSlots },
    Layout { slots: 3, children: 2, lists: 0b1, nested: 0b0, pos: true, order: Order::Any },
    Layout { slots: 1, children: 1, lists: 0b1, nested: 0b0, pos: false, order: Order::OfSlots },
];

pub(crate) static FIELDS: [&[Field]; 68] = [
    &[Field::new("members", Storage::List(0))],
    &[Field::new("annotations", Storage::List(0)), Field::new("name", Storage::Child(1))],
    &[Field::new("static", Storage::Flag(0)), Field::new("name", Storage::Child(0))],
    &[Field::new("name", Storage::Child(0))],
    &[
        Field::new("modifiers", Storage::Child(0)),
        Field::new("open", Storage::Flag(0)),
        Field::new("name", Storage::Child(1)),
        Field::new("directives", Storage::List(2)),
    ],
    &[
        Field::new("transitive", Storage::Flag(0)),
        Field::new("static", Storage::Flag(1)),
        Field::new("module", Storage::Child(0)),
    ],
    &[Field::new("package", Storage::Child(0)), Field::new("modules", Storage::List(1))],
    &[Field::new("package", Storage::Child(0)), Field::new("modules", Storage::List(1))],
    &[Field::new("service", Storage::Child(0))],
    &[Field::new("service", Storage::Child(0)), Field::new("implementations", Storage::List(1))],
    &[
        Field::new("modifiers", Storage::Child(0)),
        Field::new("class_kind", Storage::Word(0, 3, &ClassKind::NAMES)),
        Field::new("name", Storage::Name(6)),
        Field::new("type_parameters", Storage::List(1)),
        Field::new("extends", Storage::Child(2)),
        Field::new("implements", Storage::List(3)),
        Field::new("permits", Storage::List(4)),
        Field::new("members", Storage::List(5)),
    ],
    &[
        Field::new("modifiers", Storage::Child(0)),
        Field::new("type_parameters", Storage::List(1)),
        Field::new("return_type", Storage::Child(2)),
        Field::new("name", Storage::Name(8)),
        Field::new("compact", Storage::Flag(0)),
        Field::new("receiver", Storage::Child(3)),
        Field::new("parameters", Storage::List(4)),
        Field::new("throws", Storage::List(5)),
        Field::new("default_value", Storage::Child(6)),
        Field::new("body", Storage::Child(7)),
    ],
    &[
        Field::new("modifiers", Storage::Child(0)),
        Field::new("type", Storage::Child(1)),
        Field::new("var", Storage::Flag(0)),
        Field::new("varargs", Storage::Flag(1)),
        Field::new("enum_constant", Storage::Flag(2)),
        Field::new("record_component", Storage::Flag(3)),
        Field::new("name", Storage::Name(4)),
        Field::new("receiver_name", Storage::Child(2)),
        Field::new("initializer", Storage::Child(3)),
    ],
    &[Field::new("keywords", Storage::Keywords), Field::new("annotations", Storage::List(0))],
    &[
        Field::new("type_annotation", Storage::Flag(0)),
        Field::new("type", Storage::Child(0)),
        Field::new("arguments", Storage::List(1)),
    ],
    &[
        Field::new("annotations", Storage::List(0)),
        Field::new("name", Storage::Name(2)),
        Field::new("bounds", Storage::List(1)),
    ],
    &[],
    &[Field::new("static", Storage::Flag(0)), Field::new("statements", Storage::List(0))],
    &[Field::new("expression", Storage::Child(0))],
    &[Field::new("label", Storage::Name(1)), Field::new("body", Storage::Child(0))],
    &[
        Field::new("condition", Storage::Child(0)),
        Field::new("then", Storage::Child(1)),
        Field::new("else", Storage::Child(2)),
    ],
    &[Field::new("condition", Storage::Child(0)), Field::new("body", Storage::Child(1))],
    &[Field::new("body", Storage::Child(0)), Field::new("condition", Storage::Child(1))],
    &[
        Field::new("initializers", Storage::List(0)),
        Field::new("condition", Storage::Child(1)),
        Field::new("updates", Storage::List(2)),
        Field::new("body", Storage::Child(3)),
    ],
    &[
        Field::new("variable", Storage::Child(0)),
        Field::new("expression", Storage::Child(1)),
        Field::new("body", Storage::Child(2)),
    ],
    &[Field::new("selector", Storage::Child(0)), Field::new("cases", Storage::List(1))],
    &[
        Field::new("labels", Storage::List(0)),
        Field::new("guard", Storage::Child(1)),
        Field::new("body", Storage::Child(2)),
        Field::new("statements", Storage::List(3)),
    ],
    &[],
    &[Field::new("expression", Storage::Child(0))],
    &[Field::new("pattern", Storage::Child(0))],
    &[Field::new("lock", Storage::Child(0)), Field::new("body", Storage::Child(1))],
    &[
        Field::new("resources", Storage::List(0)),
        Field::new("body", Storage::Child(1)),
        Field::new("catches", Storage::List(2)),
        Field::new("finally", Storage::Child(3)),
    ],
    &[Field::new("parameter", Storage::Child(0)), Field::new("body", Storage::Child(1))],
    &[Field::new("label", Storage::Name(0))],
    &[Field::new("label", Storage::Name(0))],
    &[Field::new("expression", Storage::Child(0))],
    &[Field::new("expression", Storage::Child(0))],
    &[Field::new("expression", Storage::Child(0))],
    &[Field::new("condition", Storage::Child(0)), Field::new("detail", Storage::Child(1))],
    &[Field::new("name", Storage::Name(0))],
    &[Field::new("value", Storage::Value)],
    &[Field::new("expression", Storage::Child(0))],
    &[Field::new("expression", Storage::Child(0)), Field::new("name", Storage::Name(1))],
    &[Field::new("array", Storage::Child(0)), Field::new("index", Storage::Child(1))],
    &[
        Field::new("method", Storage::Child(0)),
        Field::new("type_arguments", Storage::List(1)),
        Field::new("arguments", Storage::List(2)),
    ],
    &[
        Field::new("expression", Storage::Child(0)),
        Field::new("type_arguments", Storage::List(1)),
        Field::new("name", Storage::Name(2)),
    ],
    &[
        Field::new("outer", Storage::Child(0)),
        Field::new("type_arguments", Storage::List(1)),
        Field::new("type", Storage::Child(2)),
        Field::new("arguments", Storage::List(3)),
        Field::new("body", Storage::Child(4)),
    ],
    &[
        Field::new("element_type", Storage::Child(0)),
        Field::new("annotations", Storage::List(1)),
        Field::new("dimensions", Storage::List(2)),
        Field::new("dimension_annotations", Storage::Lists(3)),
        Field::new("elements", Storage::List(4)),
    ],
    &[Field::new("parameters", Storage::List(0)), Field::new("body", Storage::Child(1))],
    &[Field::new("operator", Storage::Word(0, 3, &UnaryOperator::NAMES)), Field::new("operand", Storage::Child(0))],
    &[Field::new("type", Storage::Child(0)), Field::new("expression", Storage::Child(1))],
    &[
        Field::new("operator", Storage::Word(0, 5, &BinaryOperator::NAMES)),
        Field::new("left", Storage::Child(0)),
        Field::new("right", Storage::Child(1)),
    ],
    &[Field::new("expression", Storage::Child(0)), Field::new("pattern", Storage::Child(1))],
    &[
        Field::new("condition", Storage::Child(0)),
        Field::new("then", Storage::Child(1)),
        Field::new("else", Storage::Child(2)),
    ],
    &[Field::new("left", Storage::Child(0)), Field::new("right", Storage::Child(1))],
    &[
        Field::new("operator", Storage::Word(0, 4, &AssignOperator::NAMES)),
        Field::new("left", Storage::Child(0)),
        Field::new("right", Storage::Child(1)),
    ],
    &[Field::new("selector", Storage::Child(0)), Field::new("cases", Storage::List(1))],
    &[],
    &[Field::new("variable", Storage::Child(0))],
    &[Field::new("type", Storage::Child(0)), Field::new("patterns", Storage::List(1))],
    &[Field::new("primitive", Storage::Word(0, 4, &Primitive::NAMES))],
    &[Field::new("element_type", Storage::Child(0))],
    &[Field::new("type", Storage::Child(0)), Field::new("arguments", Storage::List(1))],
    &[Field::new("bound_kind", Storage::Word(0, 2, &BoundKind::NAMES)), Field::new("bound", Storage::Child(0))],
    &[Field::new("alternatives", Storage::List(0))],
    &[Field::new("bounds", Storage::List(0))],
    &[Field::new("annotations", Storage::List(0)), Field::new("type", Storage::Child(1))],
    &[Field::new("salvaged", Storage::List(0))],
];
