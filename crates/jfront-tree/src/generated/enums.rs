//! Generated from `nodes.def` by `cargo xtask codegen`. Do not edit.

/// The kind of a `ClassDecl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClassKind {
    /// `class`
    Class,
    /// `interface`
    Interface,
    /// `enum`
    Enum,
    /// `record`
    Record,
    /// `@interface`
    AnnotationType,
    /// The body of a `NewClass`.
    Anonymous,
    /// The implicit class that contains the members of a compact source file.
    Implicit,
}

impl ClassKind {
    /// All constants, in declaration order.
    pub const ALL: [Self; 7] =
        [Self::Class, Self::Interface, Self::Enum, Self::Record, Self::AnnotationType, Self::Anonymous, Self::Implicit];
    pub(crate) const NAMES: [&str; 7] =
        ["class", "interface", "enum", "record", "annotation_type", "anonymous", "implicit"];
    const JAVA_TEXTS: [&str; 7] = ["class", "interface", "enum", "record", "@interface", "", ""];

    /// Returns the constant's name in dumps.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Returns the constant's Java source text.
    pub const fn text(self) -> &'static str {
        Self::JAVA_TEXTS[self as usize]
    }
}

/// The operator of a `Unary`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOperator {
    /// `++`
    PostfixIncrement,
    /// `--`
    PostfixDecrement,
    /// `++`
    PrefixIncrement,
    /// `--`
    PrefixDecrement,
    /// `+`
    UnaryPlus,
    /// `-`
    UnaryMinus,
    /// `~`
    BitwiseComplement,
    /// `!`
    LogicalComplement,
}

impl UnaryOperator {
    /// All constants, in declaration order.
    pub const ALL: [Self; 8] = [
        Self::PostfixIncrement,
        Self::PostfixDecrement,
        Self::PrefixIncrement,
        Self::PrefixDecrement,
        Self::UnaryPlus,
        Self::UnaryMinus,
        Self::BitwiseComplement,
        Self::LogicalComplement,
    ];
    pub(crate) const NAMES: [&str; 8] = [
        "postfix_increment",
        "postfix_decrement",
        "prefix_increment",
        "prefix_decrement",
        "unary_plus",
        "unary_minus",
        "bitwise_complement",
        "logical_complement",
    ];
    const JAVA_TEXTS: [&str; 8] = ["++", "--", "++", "--", "+", "-", "~", "!"];

    /// Returns the constant's name in dumps.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Returns the constant's Java source text.
    pub const fn text(self) -> &'static str {
        Self::JAVA_TEXTS[self as usize]
    }
}

/// The operator of a `Binary`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOperator {
    /// `*`
    Multiply,
    /// `/`
    Divide,
    /// `%`
    Remainder,
    /// `+`
    Plus,
    /// `-`
    Minus,
    /// `<<`
    LeftShift,
    /// `>>`
    RightShift,
    /// `>>>`
    UnsignedRightShift,
    /// `<`
    LessThan,
    /// `>`
    GreaterThan,
    /// `<=`
    LessThanEqual,
    /// `>=`
    GreaterThanEqual,
    /// `==`
    EqualTo,
    /// `!=`
    NotEqualTo,
    /// `&`
    And,
    /// `^`
    Xor,
    /// `|`
    Or,
    /// `&&`
    ConditionalAnd,
    /// `||`
    ConditionalOr,
}

impl BinaryOperator {
    /// All constants, in declaration order.
    pub const ALL: [Self; 19] = [
        Self::Multiply,
        Self::Divide,
        Self::Remainder,
        Self::Plus,
        Self::Minus,
        Self::LeftShift,
        Self::RightShift,
        Self::UnsignedRightShift,
        Self::LessThan,
        Self::GreaterThan,
        Self::LessThanEqual,
        Self::GreaterThanEqual,
        Self::EqualTo,
        Self::NotEqualTo,
        Self::And,
        Self::Xor,
        Self::Or,
        Self::ConditionalAnd,
        Self::ConditionalOr,
    ];
    pub(crate) const NAMES: [&str; 19] = [
        "multiply",
        "divide",
        "remainder",
        "plus",
        "minus",
        "left_shift",
        "right_shift",
        "unsigned_right_shift",
        "less_than",
        "greater_than",
        "less_than_equal",
        "greater_than_equal",
        "equal_to",
        "not_equal_to",
        "and",
        "xor",
        "or",
        "conditional_and",
        "conditional_or",
    ];
    const JAVA_TEXTS: [&str; 19] =
        ["*", "/", "%", "+", "-", "<<", ">>", ">>>", "<", ">", "<=", ">=", "==", "!=", "&", "^", "|", "&&", "||"];

    /// Returns the constant's name in dumps.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Returns the constant's Java source text.
    pub const fn text(self) -> &'static str {
        Self::JAVA_TEXTS[self as usize]
    }
}

/// The operator of an `AssignOp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AssignOperator {
    /// `*=`
    MultiplyAssignment,
    /// `/=`
    DivideAssignment,
    /// `%=`
    RemainderAssignment,
    /// `+=`
    PlusAssignment,
    /// `-=`
    MinusAssignment,
    /// `<<=`
    LeftShiftAssignment,
    /// `>>=`
    RightShiftAssignment,
    /// `>>>=`
    UnsignedRightShiftAssignment,
    /// `&=`
    AndAssignment,
    /// `^=`
    XorAssignment,
    /// `|=`
    OrAssignment,
}

impl AssignOperator {
    /// All constants, in declaration order.
    pub const ALL: [Self; 11] = [
        Self::MultiplyAssignment,
        Self::DivideAssignment,
        Self::RemainderAssignment,
        Self::PlusAssignment,
        Self::MinusAssignment,
        Self::LeftShiftAssignment,
        Self::RightShiftAssignment,
        Self::UnsignedRightShiftAssignment,
        Self::AndAssignment,
        Self::XorAssignment,
        Self::OrAssignment,
    ];
    pub(crate) const NAMES: [&str; 11] = [
        "multiply_assignment",
        "divide_assignment",
        "remainder_assignment",
        "plus_assignment",
        "minus_assignment",
        "left_shift_assignment",
        "right_shift_assignment",
        "unsigned_right_shift_assignment",
        "and_assignment",
        "xor_assignment",
        "or_assignment",
    ];
    const JAVA_TEXTS: [&str; 11] = ["*=", "/=", "%=", "+=", "-=", "<<=", ">>=", ">>>=", "&=", "^=", "|="];

    /// Returns the constant's name in dumps.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Returns the constant's Java source text.
    pub const fn text(self) -> &'static str {
        Self::JAVA_TEXTS[self as usize]
    }
}

/// A primitive type, or `void`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Primitive {
    /// `boolean`
    Boolean,
    /// `byte`
    Byte,
    /// `short`
    Short,
    /// `int`
    Int,
    /// `long`
    Long,
    /// `char`
    Char,
    /// `float`
    Float,
    /// `double`
    Double,
    /// `void`
    Void,
}

impl Primitive {
    /// All constants, in declaration order.
    pub const ALL: [Self; 9] = [
        Self::Boolean,
        Self::Byte,
        Self::Short,
        Self::Int,
        Self::Long,
        Self::Char,
        Self::Float,
        Self::Double,
        Self::Void,
    ];
    pub(crate) const NAMES: [&str; 9] = ["boolean", "byte", "short", "int", "long", "char", "float", "double", "void"];
    const JAVA_TEXTS: [&str; 9] = ["boolean", "byte", "short", "int", "long", "char", "float", "double", "void"];

    /// Returns the constant's name in dumps.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Returns the constant's Java source text.
    pub const fn text(self) -> &'static str {
        Self::JAVA_TEXTS[self as usize]
    }
}

/// The kind of bound of a `Wildcard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoundKind {
    /// `?`
    Unbound,
    /// `? extends`
    Extends,
    /// `? super`
    Super,
}

impl BoundKind {
    /// All constants, in declaration order.
    pub const ALL: [Self; 3] = [Self::Unbound, Self::Extends, Self::Super];
    pub(crate) const NAMES: [&str; 3] = ["unbound", "extends", "super"];
    const JAVA_TEXTS: [&str; 3] = ["?", "? extends", "? super"];

    /// Returns the constant's name in dumps.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Returns the constant's Java source text.
    pub const fn text(self) -> &'static str {
        Self::JAVA_TEXTS[self as usize]
    }
}
