//! Expressions with operators (JLS 15.14 to 15.26).

use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::{AssignOperator, BinaryOperator, ExprId, UnaryOperator};

use crate::JavacParser;
use crate::lookahead::ParenthesizedForm;

/// The role of `->` after a name. In `case a -> b` it does not start a lambda.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ArrowRole {
    StartsLambda,
    EndsCaseLabel,
}

/// The precedence of each token kind as a binary operator, or 0 if it is not one.
static PRECEDENCES: [u8; 256] = {
    let (mut precedences, mut index) = ([0; 256], 0);
    while index < TokenKind::ALL.len() {
        if let Some(operator) = to_binary_operator(TokenKind::ALL[index]) {
            precedences[index] = operator.get_precedence();
        }
        index += 1;
    }
    precedences[TokenKind::Instanceof as usize] = BinaryOperator::LessThan.get_precedence();
    precedences
};

const LOWEST_PRECEDENCE: u8 = BinaryOperator::ConditionalOr.get_precedence();

impl JavacParser<'_> {
    /// JLS 15.2: `Expression = AssignmentExpression`
    #[inline]
    pub(crate) fn parse_expression(&mut self) -> ExprId {
        self.parse_assignment(ArrowRole::StartsLambda)
    }

    /// JLS 15.26: `AssignmentExpression = ConditionalExpression [AssignmentOperator AssignmentExpression]`
    pub(crate) fn parse_assignment(&mut self, arrow_role: ArrowRole) -> ExprId {
        self.parse_nested(|parser| {
            let start = parser.get_token_start();
            let left = parser.parse_conditional(arrow_role);
            parser.parse_assignment_rest(start, left, arrow_role)
        })
    }

    /// JLS 15.26: `[AssignmentOperator AssignmentExpression]`, after `left`.
    #[inline(always)]
    fn parse_assignment_rest(&mut self, start: u32, left: ExprId, arrow_role: ArrowRole) -> ExprId {
        if self.is_at(TokenKind::Eq) {
            let equals = self.consume_token();
            let right = self.parse_assignment(arrow_role);
            self.finish_node(start).with_pos(equals.start).assign(left, right)
        } else if let Some(operator) = to_assign_operator(self.token.kind) {
            let operator_span = self.consume_token();
            let right = self.parse_assignment(arrow_role);
            self.finish_node(start).with_pos(operator_span.start).assign_op(operator, left, right)
        } else {
            left
        }
    }

    /// JLS 15.2: the rest of an `Expression`, after its first `primary`.
    #[cold]
    pub(crate) fn parse_expression_rest(&mut self, start: u32, primary: ExprId) -> ExprId {
        let arrow_role = ArrowRole::StartsLambda;
        let operand = self.parse_postfix(start, primary, arrow_role);
        let condition = self.parse_binary_rest(start, operand, LOWEST_PRECEDENCE, arrow_role);
        let left = self.parse_conditional_rest(start, condition, arrow_role);
        self.parse_assignment_rest(start, left, arrow_role)
    }

    /// JLS 15.25: `ConditionalExpression = BinaryExpression ["?" Expression ":" ConditionalExpression]`
    #[inline(always)]
    pub(crate) fn parse_conditional(&mut self, arrow_role: ArrowRole) -> ExprId {
        let start = self.get_token_start();
        let condition = self.parse_binary(LOWEST_PRECEDENCE, arrow_role);
        if self.is_at(TokenKind::Ques) { self.parse_conditional_rest(start, condition, arrow_role) } else { condition }
    }

    /// JLS 15.25: `{"?" Expression ":" BinaryExpression}`, after `last_operand`.
    ///
    /// A chain `a ? b : c ? d : e` may be arbitrarily long, so it is parsed in a loop and folded from the right.
    fn parse_conditional_rest(&mut self, mut start: u32, mut last_operand: ExprId, arrow_role: ArrowRole) -> ExprId {
        let mut branches = Vec::new();
        while self.is_at(TokenKind::Ques) {
            branches.push((start, last_operand, self.consume_token(), self.parse_assignment(arrow_role)));
            self.expect_token(TokenKind::Colon);
            start = self.get_token_start();
            last_operand = self.parse_binary(LOWEST_PRECEDENCE, arrow_role);
        }
        branches.into_iter().rfold(last_operand, |else_value, (start, condition, question_mark, then_value)| {
            self.finish_node(start).with_pos(question_mark.start).conditional(condition, then_value, else_value)
        })
    }

    /// JLS 15.17 to 15.24: `BinaryExpression = UnaryExpression {BinaryOperator UnaryExpression | InstanceOf}`
    ///
    /// Consumes only the operators whose precedence is at least `min_precedence`.
    #[inline(always)]
    fn parse_binary(&mut self, min_precedence: u8, arrow_role: ArrowRole) -> ExprId {
        let start = self.get_token_start();
        let left = self.parse_unary(arrow_role);
        if self.get_token_precedence() >= min_precedence {
            self.parse_binary_rest(start, left, min_precedence, arrow_role)
        } else {
            left
        }
    }

    /// JLS 15.17 to 15.24: the rest of a `BinaryExpression` after `left`, by precedence climbing.
    fn parse_binary_rest(&mut self, start: u32, mut left: ExprId, min_precedence: u8, arrow_role: ArrowRole) -> ExprId {
        while self.get_token_precedence() >= min_precedence {
            let precedence = self.get_token_precedence();
            let operator = to_binary_operator(self.token.kind);
            let operator_span = self.consume_token();
            left = if let Some(operator) = operator {
                let right = self.parse_binary(precedence + 1, arrow_role);
                self.finish_node(start).with_pos(operator_span.start).binary(operator, left, right)
            } else {
                let pattern = self.parse_type_or_pattern();
                self.finish_node(start).with_pos(operator_span.start).instance_of(left, pattern)
            };
        }
        left
    }

    #[inline(always)]
    fn get_token_precedence(&self) -> u8 {
        PRECEDENCES[self.token.kind as usize]
    }

    /// JLS 15.15: `UnaryExpression = PrefixOperator UnaryExpression | Cast | SwitchExpression | PostfixExpression`
    pub(crate) fn parse_unary(&mut self, arrow_role: ArrowRole) -> ExprId {
        let start = self.get_token_start();
        let primary = match self.get_token_kind() {
            TokenKind::Identifier => self.parse_name_expression(arrow_role),
            TokenKind::Sub if self.is_at_negative_literal() => {
                self.consume_token();
                self.parse_literal(start)
            }
            TokenKind::Sub => return self.parse_prefix_expression(UnaryOperator::UnaryMinus, arrow_role),
            TokenKind::Plus => return self.parse_prefix_expression(UnaryOperator::UnaryPlus, arrow_role),
            TokenKind::Bang => return self.parse_prefix_expression(UnaryOperator::LogicalComplement, arrow_role),
            TokenKind::Tilde => return self.parse_prefix_expression(UnaryOperator::BitwiseComplement, arrow_role),
            TokenKind::PlusPlus => return self.parse_prefix_expression(UnaryOperator::PrefixIncrement, arrow_role),
            TokenKind::SubSub => return self.parse_prefix_expression(UnaryOperator::PrefixDecrement, arrow_role),
            TokenKind::Switch => return self.parse_switch_expression(),
            TokenKind::LParen => match self.classify_parenthesized() {
                ParenthesizedForm::Cast => return self.parse_cast(arrow_role),
                ParenthesizedForm::FormalLambdaParameters => self.parse_formal_parameters_lambda(),
                ParenthesizedForm::InferredLambdaParameters if arrow_role == ArrowRole::StartsLambda => {
                    self.parse_inferred_parameters_lambda()
                }
                ParenthesizedForm::InferredLambdaParameters | ParenthesizedForm::Expression => {
                    self.parse_parenthesized_with(arrow_role)
                }
            },
            _ => self.parse_primary(arrow_role),
        };
        self.parse_postfix(start, primary, arrow_role)
    }

    /// JLS 15.15: `PrefixOperator UnaryExpression`
    fn parse_prefix_expression(&mut self, operator: UnaryOperator, arrow_role: ArrowRole) -> ExprId {
        let operator_span = self.consume_token();
        let operand = self.parse_nested(|parser| parser.parse_unary(arrow_role));
        self.finish_node(operator_span.start).unary(operator, operand)
    }

    /// JLS 15.16: `Cast = "(" Type {"&" Type} ")" UnaryExpression`
    fn parse_cast(&mut self, arrow_role: ArrowRole) -> ExprId {
        let opening = self.consume_token();
        let first_type = self.parse_type();
        let ty =
            if self.is_at(TokenKind::Amp) { self.parse_intersection_type(opening, first_type) } else { first_type };
        self.expect_closing_bracket(TokenKind::RParen, opening);
        let operand = self.parse_nested(|parser| parser.parse_unary(arrow_role));
        self.finish_node(opening.start).type_cast(ty, operand)
    }

    /// JLS 15.16: `{"&" Type}`, after `first_type`. As in javac, the node starts at the cast's `opening` parenthesis.
    fn parse_intersection_type(&mut self, opening: Span, first_type: ExprId) -> ExprId {
        let bounds = self.parse_type_list_rest(TokenKind::Amp, first_type);
        self.finish_node(opening.start).type_intersection(bounds)
    }

    /// JLS 15.8.5: `ParenthesizedExpression = "(" Expression ")"`
    #[inline]
    pub(crate) fn parse_parenthesized(&mut self) -> ExprId {
        self.parse_parenthesized_with(ArrowRole::StartsLambda)
    }

    /// JLS 15.8.5: `ParenthesizedExpression`, in which `->` has `arrow_role`.
    fn parse_parenthesized_with(&mut self, arrow_role: ArrowRole) -> ExprId {
        let start = self.get_token_start();
        let opening = self.expect_token(TokenKind::LParen);
        let expression = self.parse_assignment(arrow_role);
        self.expect_closing_bracket(TokenKind::RParen, opening);
        self.finish_node(start).parens(expression)
    }
}

#[inline]
const fn to_binary_operator(kind: TokenKind) -> Option<BinaryOperator> {
    Some(match kind {
        TokenKind::Star => BinaryOperator::Multiply,
        TokenKind::Slash => BinaryOperator::Divide,
        TokenKind::Percent => BinaryOperator::Remainder,
        TokenKind::Plus => BinaryOperator::Plus,
        TokenKind::Sub => BinaryOperator::Minus,
        TokenKind::LtLt => BinaryOperator::LeftShift,
        TokenKind::GtGt => BinaryOperator::RightShift,
        TokenKind::GtGtGt => BinaryOperator::UnsignedRightShift,
        TokenKind::Lt => BinaryOperator::LessThan,
        TokenKind::Gt => BinaryOperator::GreaterThan,
        TokenKind::LtEq => BinaryOperator::LessThanEqual,
        TokenKind::GtEq => BinaryOperator::GreaterThanEqual,
        TokenKind::EqEq => BinaryOperator::EqualTo,
        TokenKind::BangEq => BinaryOperator::NotEqualTo,
        TokenKind::Amp => BinaryOperator::And,
        TokenKind::Caret => BinaryOperator::Xor,
        TokenKind::Bar => BinaryOperator::Or,
        TokenKind::AmpAmp => BinaryOperator::ConditionalAnd,
        TokenKind::BarBar => BinaryOperator::ConditionalOr,
        _ => return None,
    })
}

#[inline]
fn to_assign_operator(kind: TokenKind) -> Option<AssignOperator> {
    Some(match kind {
        TokenKind::StarEq => AssignOperator::MultiplyAssignment,
        TokenKind::SlashEq => AssignOperator::DivideAssignment,
        TokenKind::PercentEq => AssignOperator::RemainderAssignment,
        TokenKind::PlusEq => AssignOperator::PlusAssignment,
        TokenKind::SubEq => AssignOperator::MinusAssignment,
        TokenKind::LtLtEq => AssignOperator::LeftShiftAssignment,
        TokenKind::GtGtEq => AssignOperator::RightShiftAssignment,
        TokenKind::GtGtGtEq => AssignOperator::UnsignedRightShiftAssignment,
        TokenKind::AmpEq => AssignOperator::AndAssignment,
        TokenKind::CaretEq => AssignOperator::XorAssignment,
        TokenKind::BarEq => AssignOperator::OrAssignment,
        _ => return None,
    })
}
