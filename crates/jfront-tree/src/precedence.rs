//! The precedence of binary operators (JLS 15.17 to 15.24).

use crate::BinaryOperator;

impl BinaryOperator {
    /// Returns the operator's precedence, from 1 for `||` to 10 for `*`. `instanceof` has the precedence of `<`.
    #[inline]
    pub const fn get_precedence(self) -> u8 {
        match self {
            Self::ConditionalOr => 1,
            Self::ConditionalAnd => 2,
            Self::Or => 3,
            Self::Xor => 4,
            Self::And => 5,
            Self::EqualTo | Self::NotEqualTo => 6,
            Self::LessThan | Self::GreaterThan | Self::LessThanEqual | Self::GreaterThanEqual => 7,
            Self::LeftShift | Self::RightShift | Self::UnsignedRightShift => 8,
            Self::Plus | Self::Minus => 9,
            Self::Multiply | Self::Divide | Self::Remainder => 10,
        }
    }
}
