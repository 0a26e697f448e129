//! Decides which child nodes need parentheses or braces. The rules follow the grammar that javac's parser accepts.

use std::iter::successors;

use super::tokens::{LeadingSign, get_literal_sign, is_negated_float};
use crate::{AnyNode, BinaryOperator, Expr, If, Literal, Node, NodeKind, Stmt, Unary, UnaryOperator};

// Expression precedence levels, in ascending order. Binary operators are between the conditional and prefix levels.
const ASSIGNMENT_PRECEDENCE: u8 = 0;
const CONDITIONAL_PRECEDENCE: u8 = 1;
const PREFIX_PRECEDENCE: u8 = get_binary_precedence(BinaryOperator::Multiply) + 1;
const POSTFIX_PRECEDENCE: u8 = PREFIX_PRECEDENCE + 1;
const PRIMARY_PRECEDENCE: u8 = POSTFIX_PRECEDENCE + 1;

const fn get_binary_precedence(operator: BinaryOperator) -> u8 {
    CONDITIONAL_PRECEDENCE + operator.get_precedence()
}

/// A child position in which some expressions need parentheses or some statements need braces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ChildContext {
    /// The expression after `if`, `while`, `switch` or `synchronized`, whose parentheses are a `Parens` node.
    StatementHeader,
    LeftOperand(BinaryOperator),
    RightOperand(BinaryOperator),
    /// The left operand of an assignment operator.
    AssignmentTarget,
    /// The operand after the `:` of a conditional, or an annotation element's default value.
    NonAssignment,
    UnaryOperand(UnaryOperator),
    CastOperand {
        /// Whether the type consists only of names, so that `(Type)` could also be a parenthesized expression.
        is_ambiguous: bool,
    },
    /// The expression before `.`, `::` or an argument list.
    Qualifier,
    /// The expression before `[index]`.
    IndexedArray,
    /// The body of a loop or labeled statement, or the last branch of an `if`.
    Body,
    /// The first branch of an `if` that has an `else`.
    ThenBeforeElse,
    /// The body after the `->` of a case.
    SwitchRuleBody,
}

impl ChildContext {
    pub(super) const CONDITIONAL_CONDITION: Self = Self::LeftOperand(BinaryOperator::ConditionalOr);
    pub(super) const INSTANCEOF_OPERAND: Self = Self::LeftOperand(BinaryOperator::LessThanEqual);

    pub(super) fn from_cast_type(ty: Expr<'_>) -> Self {
        let ty = if let Expr::AnnotatedType(annotated) = ty { annotated.ty() } else { ty };
        Self::CastOperand {
            is_ambiguous: matches!(ty, Expr::Ident(_) | Expr::FieldAccess(_) | Expr::TypeIntersection(_)),
        }
    }

    /// Returns the context of `child` in `parent`, or `None` if that position never needs parentheses or braces.
    fn from_parent<'t>(parent: Node<'t>, child: Node<'t>) -> Option<Self> {
        let is_child = |expression: Expr<'t>| *expression == child;
        Some(match parent.typed() {
            AnyNode::If(statement) if is_child(statement.condition()) => Self::StatementHeader,
            AnyNode::WhileLoop(statement) if is_child(statement.condition()) => Self::StatementHeader,
            AnyNode::DoWhileLoop(statement) if is_child(statement.condition()) => Self::StatementHeader,
            AnyNode::Switch(switch) if is_child(switch.selector()) => Self::StatementHeader,
            AnyNode::SwitchExpression(switch) if is_child(switch.selector()) => Self::StatementHeader,
            AnyNode::Synchronized(statement) if is_child(statement.lock()) => Self::StatementHeader,
            AnyNode::Binary(binary) if is_child(binary.left()) => Self::LeftOperand(binary.operator()),
            AnyNode::Binary(binary) => Self::RightOperand(binary.operator()),
            AnyNode::InstanceOf(instance_of) if is_child(instance_of.expression()) => Self::INSTANCEOF_OPERAND,
            AnyNode::Conditional(conditional) if is_child(conditional.condition()) => Self::CONDITIONAL_CONDITION,
            AnyNode::Conditional(conditional) if is_child(conditional.else_branch()) => Self::NonAssignment,
            AnyNode::MethodDecl(method) if method.default_value().is_some_and(is_child) => Self::NonAssignment,
            AnyNode::Assign(assign) if is_child(assign.left()) => Self::AssignmentTarget,
            AnyNode::AssignOp(assign) if is_child(assign.left()) => Self::AssignmentTarget,
            AnyNode::Unary(unary) => Self::UnaryOperand(unary.operator()),
            AnyNode::TypeCast(cast) if is_child(cast.expression()) => Self::from_cast_type(cast.ty()),
            AnyNode::FieldAccess(_) => Self::Qualifier,
            AnyNode::MethodInvocation(call) if is_child(call.method()) => Self::Qualifier,
            AnyNode::MemberReference(reference) if is_child(reference.expression()) => Self::Qualifier,
            AnyNode::NewClass(creation) if creation.outer().is_some_and(is_child) => Self::Qualifier,
            AnyNode::ArrayAccess(access) if is_child(access.array()) => Self::IndexedArray,
            AnyNode::If(statement) if *statement.then_branch() == child && statement.else_branch().is_some() => {
                Self::ThenBeforeElse
            }
            AnyNode::DoWhileLoop(_) | AnyNode::If(_) => Self::Body,
            AnyNode::Case(case) if case.body().is_some_and(|body| *body == child) => Self::SwitchRuleBody,
            _ if get_last_substatement(parent) == Some(child) => Self::Body,
            _ => return None,
        })
    }

    #[inline(always)]
    pub(super) fn needs_parentheses(self, node: Node<'_>) -> bool {
        use NodeKind::{FieldAccess, Ident, MethodInvocation, Parens};
        match node.kind() {
            Parens => false,
            Ident if self != Self::StatementHeader => false,
            FieldAccess | MethodInvocation
                if !matches!(self, Self::StatementHeader | Self::UnaryOperand(_) | Self::CastOperand { .. }) =>
            {
                false
            }
            _ => self.has_higher_precedence_than(node) || self.is_ambiguous_with(node),
        }
    }

    fn has_higher_precedence_than(self, node: Node<'_>) -> bool {
        let min_precedence = match self {
            Self::StatementHeader => return node.kind() != NodeKind::Parens,
            Self::LeftOperand(operator) => get_binary_precedence(operator),
            Self::RightOperand(operator) => get_binary_precedence(operator) + 1,
            Self::AssignmentTarget | Self::NonAssignment => CONDITIONAL_PRECEDENCE,
            Self::UnaryOperand(operator) if is_postfix(operator) => POSTFIX_PRECEDENCE,
            Self::UnaryOperand(_) | Self::CastOperand { .. } => PREFIX_PRECEDENCE,
            Self::Qualifier | Self::IndexedArray => PRIMARY_PRECEDENCE,
            Self::Body | Self::ThenBeforeElse | Self::SwitchRuleBody => ASSIGNMENT_PRECEDENCE,
        };
        get_precedence(node) < min_precedence
    }

    /// Returns whether `node` without parentheses would parse differently because of the tokens adjacent to it.
    fn is_ambiguous_with(self, node: Node<'_>) -> bool {
        match (self, node.typed()) {
            // In `a instanceof B < c`, the `<` would start type arguments.
            (Self::LeftOperand(BinaryOperator::LessThan), AnyNode::InstanceOf(instance_of)) => {
                matches!(
                    instance_of.pattern().kind(),
                    NodeKind::Ident | NodeKind::FieldAccess | NodeKind::AnnotatedType
                )
            }
            (Self::LeftOperand(_) | Self::AssignmentTarget, _) => has_trailing_expression_lambda(node),
            // `-1` would parse as a single literal.
            (Self::UnaryOperand(UnaryOperator::UnaryMinus), _) => get_leading_sign(node) == LeadingSign::DecimalInteger,
            // `(A) -b` would parse as a subtraction.
            (Self::CastOperand { is_ambiguous: true }, _) => {
                matches!(get_leading_sign(node), LeadingSign::Plus | LeadingSign::Minus)
            }
            // `new A[1][0]` would parse as a two-dimensional array creation.
            (Self::IndexedArray, AnyNode::NewArray(creation)) => creation.elements().is_none(),
            _ => false,
        }
    }

    pub(super) fn needs_braces(self, node: Node<'_>) -> bool {
        use NodeKind::{Block, ClassDecl, Erroneous, ExpressionStatement, Throw, VariableDecl};
        match (self, node.kind()) {
            (Self::SwitchRuleBody, Block | Throw | ExpressionStatement | Erroneous) => false,
            (Self::SwitchRuleBody, _) => node.cast::<Stmt>().is_some(),
            (Self::Body | Self::ThenBeforeElse, VariableDecl | ClassDecl) => true,
            (Self::ThenBeforeElse, _) => has_dangling_if(node),
            _ => false,
        }
    }
}

impl Node<'_> {
    /// Returns whether this expression needs parentheses if it replaces `child` in the otherwise unchanged text of
    /// `parent`. The caller must still separate adjacent tokens, as for `-b` after `a -`.
    #[doc(hidden)]
    pub fn needs_parentheses<'t>(self, parent: Node<'t>, child: Node<'t>) -> bool {
        let is_followed_by_operator = || {
            matches!(
                find_outermost_context(parent, child, get_last_operand),
                Some(ChildContext::LeftOperand(_) | ChildContext::AssignmentTarget)
            )
        };
        ChildContext::from_parent(parent, child).is_some_and(|context| context.needs_parentheses(self))
            || has_trailing_expression_lambda(self) && is_followed_by_operator()
    }

    /// Returns whether this statement needs braces if it replaces `child` in the otherwise unchanged text of `parent`:
    /// it is a declaration outside a block, it is not allowed after `->`, or a following `else` would bind to it.
    #[doc(hidden)]
    pub fn needs_braces<'t>(self, parent: Node<'t>, child: Node<'t>) -> bool {
        ChildContext::from_parent(parent, child).is_some_and(|context| context.needs_braces(self))
            || has_dangling_if(self)
                && find_outermost_context(parent, child, get_last_substatement) == Some(ChildContext::ThenBeforeElse)
    }
}

/// Returns the context of the outermost node whose text ends with `child`, following the `get_last_child` relation.
fn find_outermost_context<'t>(
    mut parent: Node<'t>,
    mut child: Node<'t>,
    get_last_child: fn(Node<'t>) -> Option<Node<'t>>,
) -> Option<ChildContext> {
    while get_last_child(parent) == Some(child) {
        (parent, child) = (parent.parent()?, parent);
    }
    ChildContext::from_parent(parent, child)
}

pub(super) fn is_postfix(operator: UnaryOperator) -> bool {
    matches!(operator, UnaryOperator::PostfixIncrement | UnaryOperator::PostfixDecrement)
}

fn get_precedence(node: Node<'_>) -> u8 {
    match node.typed() {
        AnyNode::Assign(_) | AnyNode::AssignOp(_) => ASSIGNMENT_PRECEDENCE,
        AnyNode::Conditional(_) => CONDITIONAL_PRECEDENCE,
        AnyNode::Binary(binary) => get_binary_precedence(binary.operator()),
        AnyNode::InstanceOf(_) => get_binary_precedence(BinaryOperator::LessThan),
        AnyNode::Unary(unary) if is_postfix(unary.operator()) => POSTFIX_PRECEDENCE,
        AnyNode::Unary(_) | AnyNode::TypeCast(_) | AnyNode::SwitchExpression(_) | AnyNode::Lambda(_) => {
            PREFIX_PRECEDENCE
        }
        AnyNode::Literal(literal) if is_negated_float(literal) => PREFIX_PRECEDENCE,
        _ => PRIMARY_PRECEDENCE,
    }
}

/// Returns the operand at the end of `node`, or `None` if there is none or it is printed in parentheses.
fn get_last_operand(node: Node<'_>) -> Option<Node<'_>> {
    let (operand, min_precedence) = match node.typed() {
        AnyNode::Binary(binary) => (binary.right(), get_binary_precedence(binary.operator()) + 1),
        AnyNode::Unary(unary) if !is_postfix(unary.operator()) => (unary.operand(), PREFIX_PRECEDENCE),
        AnyNode::TypeCast(cast) => (cast.expression(), PREFIX_PRECEDENCE),
        AnyNode::Conditional(conditional) => (conditional.else_branch(), CONDITIONAL_PRECEDENCE),
        _ => return None,
    };
    (get_precedence(*operand) >= min_precedence).then_some(*operand)
}

/// Returns whether `node` ends with an expression lambda, whose body would extend over a following operator.
fn has_trailing_expression_lambda(node: Node<'_>) -> bool {
    let rightmost = successors(Some(node), |&node| get_last_operand(node)).last().map(Node::typed);
    matches!(rightmost, Some(AnyNode::Lambda(lambda)) if lambda.body().kind() != NodeKind::Block)
}

/// Returns the operand at the start of the postfix expression `node`, or `None` if it is printed in parentheses.
fn get_first_operand(node: Node<'_>) -> Option<Node<'_>> {
    let (operand, min_precedence) = match node.typed() {
        AnyNode::Unary(unary) if is_postfix(unary.operator()) => (unary.operand(), POSTFIX_PRECEDENCE),
        AnyNode::FieldAccess(access) => (access.expression(), PRIMARY_PRECEDENCE),
        AnyNode::ArrayAccess(access) => (access.array(), PRIMARY_PRECEDENCE),
        AnyNode::MethodInvocation(call) => (call.method(), PRIMARY_PRECEDENCE),
        AnyNode::MemberReference(reference) => (reference.expression(), PRIMARY_PRECEDENCE),
        AnyNode::NewClass(creation) => (creation.outer()?, PRIMARY_PRECEDENCE),
        _ => return None,
    };
    (get_precedence(*operand) >= min_precedence).then_some(*operand)
}

/// Classifies the first token of `node`, which must have at least prefix precedence.
pub(super) fn get_leading_sign(node: Node<'_>) -> LeadingSign {
    let leftmost = successors(Some(node), |&node| get_first_operand(node)).last().unwrap_or(node);
    match leftmost.cast().map(Unary::operator) {
        Some(UnaryOperator::UnaryPlus | UnaryOperator::PrefixIncrement) => LeadingSign::Plus,
        Some(UnaryOperator::UnaryMinus | UnaryOperator::PrefixDecrement) => LeadingSign::Minus,
        _ => leftmost.cast::<Literal>().map_or(LeadingSign::None, get_literal_sign),
    }
}

/// Returns the child statement at the end of `node`.
fn get_last_substatement(node: Node<'_>) -> Option<Node<'_>> {
    Some(*match node.typed() {
        AnyNode::If(statement) => statement.else_branch().unwrap_or(statement.then_branch()),
        AnyNode::WhileLoop(statement) => statement.body(),
        AnyNode::ForLoop(statement) => statement.body(),
        AnyNode::EnhancedForLoop(statement) => statement.body(),
        AnyNode::LabeledStatement(statement) => statement.body(),
        _ => return None,
    })
}

/// Returns whether `node` ends with an `if` that has no `else`, so that a following `else` would bind to it.
fn has_dangling_if(node: Node<'_>) -> bool {
    successors(Some(node), |&node| get_last_substatement(node))
        .any(|node| node.cast::<If>().is_some_and(|statement| statement.else_branch().is_none()))
}
