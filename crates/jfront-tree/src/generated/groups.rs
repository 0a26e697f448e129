//! Generated from `nodes.def` by `cargo xtask codegen`. Do not edit.

use crate::view::{define_flat_group, define_nested_group};
use crate::*;

define_flat_group! {
    /// An expression or a type. As in javac, the two are one group: `a.b` may be either.
    Expr {
        Annotation,
        Ident,
        Literal,
        Parens,
        FieldAccess,
        ArrayAccess,
        MethodInvocation,
        MemberReference,
        NewClass,
        NewArray,
        Lambda,
        Unary,
        TypeCast,
        Binary,
        InstanceOf,
        Conditional,
        Assign,
        AssignOp,
        SwitchExpression,
        PrimitiveTypeTree,
        ArrayTypeTree,
        TypeApply,
        Wildcard,
        TypeUnion,
        TypeIntersection,
        AnnotatedType,
        Erroneous,
    }
}

define_flat_group! {
    /// A statement, or a local declaration.
    Stmt {
        ClassDecl,
        VariableDecl,
        Skip,
        Block,
        ExpressionStatement,
        LabeledStatement,
        If,
        WhileLoop,
        DoWhileLoop,
        ForLoop,
        EnhancedForLoop,
        Switch,
        Synchronized,
        Try,
        Break,
        Continue,
        Yield,
        Return,
        Throw,
        Assert,
        Erroneous,
    }
}

define_flat_group! {
    /// A member of a class body.
    Member {
        ClassDecl,
        MethodDecl,
        VariableDecl,
        Block,
        Erroneous,
    }
}

define_flat_group! {
    /// A top-level item of a compilation unit.
    TopLevel {
        PackageDecl,
        Import,
        ModuleImport,
        ModuleDecl,
        ClassDecl,
        Skip,
        Erroneous,
    }
}

define_flat_group! {
    /// A directive of a module declaration.
    Directive {
        Requires,
        Exports,
        Opens,
        Uses,
        Provides,
        Erroneous,
    }
}

define_flat_group! {
    /// A pattern.
    Pattern {
        AnyPattern,
        BindingPattern,
        RecordPattern,
        Erroneous,
    }
}

define_flat_group! {
    /// One label of a `case`.
    CaseLabel {
        DefaultCaseLabel,
        ConstantCaseLabel,
        PatternCaseLabel,
    }
}

define_nested_group! {
    /// The body of a lambda.
    LambdaBody {
        Block,
        Expr,
    }
}

define_nested_group! {
    /// The body after the `->` of a case. It is an expression only in a switch expression.
    CaseBody {
        Expr,
        Stmt,
    }
}

define_nested_group! {
    /// A resource of a `try`: a variable declaration, or a reference to a variable.
    Resource {
        VariableDecl,
        Expr,
    }
}

define_nested_group! {
    /// The right operand of `instanceof`.
    TypeOrPattern {
        Expr,
        Pattern,
    }
}

define_flat_group! {
    /// A node of any kind, with one variant for each kind.
    AnyNode {
        CompilationUnit,
        PackageDecl,
        Import,
        ModuleImport,
        ModuleDecl,
        Requires,
        Exports,
        Opens,
        Uses,
        Provides,
        ClassDecl,
        MethodDecl,
        VariableDecl,
        Modifiers,
        Annotation,
        TypeParameter,
        Skip,
        Block,
        ExpressionStatement,
        LabeledStatement,
        If,
        WhileLoop,
        DoWhileLoop,
        ForLoop,
        EnhancedForLoop,
        Switch,
        Case,
        DefaultCaseLabel,
        ConstantCaseLabel,
        PatternCaseLabel,
        Synchronized,
        Try,
        Catch,
        Break,
        Continue,
        Yield,
        Return,
        Throw,
        Assert,
        Ident,
        Literal,
        Parens,
        FieldAccess,
        ArrayAccess,
        MethodInvocation,
        MemberReference,
        NewClass,
        NewArray,
        Lambda,
        Unary,
        TypeCast,
        Binary,
        InstanceOf,
        Conditional,
        Assign,
        AssignOp,
        SwitchExpression,
        AnyPattern,
        BindingPattern,
        RecordPattern,
        PrimitiveTypeTree,
        ArrayTypeTree,
        TypeApply,
        Wildcard,
        TypeUnion,
        TypeIntersection,
        AnnotatedType,
        Erroneous,
    }
}
