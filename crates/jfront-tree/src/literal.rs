//! Reads and stores the values of literals. A literal in the source text is decoded on each request.

use jfront_reader::Span;
use jfront_scanner::{LiteralValue, Radix, TokenKind};

use crate::Literal;
use crate::id::ValueId;
use crate::maker::{Store, TreeMaker};
use crate::storage::SyntheticValue;

/// The type of a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LiteralKind {
    /// `1`
    Int,
    /// `1L`
    Long,
    /// `1f`
    Float,
    /// `1.0`
    Double,
    /// `'a'`
    Char,
    /// `"a"`, or a text block.
    String,
    /// `true` or `false`.
    Boolean,
    /// `null`
    Null,
}

impl LiteralKind {
    /// Returns the kind's name in dumps.
    pub const fn name(self) -> &'static str {
        ["int", "long", "float", "double", "char", "string", "boolean", "null"][self as usize]
    }

    /// Returns the type of `value`.
    pub const fn from_value(value: &LiteralValue) -> Self {
        match value {
            LiteralValue::Int(_) => Self::Int,
            LiteralValue::Long(_) => Self::Long,
            LiteralValue::Float(_) => Self::Float,
            LiteralValue::Double(_) => Self::Double,
            LiteralValue::Char(_) => Self::Char,
            LiteralValue::String(_) => Self::String,
            LiteralValue::Boolean(_) => Self::Boolean,
            LiteralValue::Null => Self::Null,
        }
    }
}

/// Where a literal's value is stored.
enum ValueOrigin<'t> {
    Token(TokenKind, Span),
    Synthetic(&'t SyntheticValue),
}

impl<'t> Literal<'t> {
    /// Returns the literal's type without decoding its value.
    pub fn literal_kind(self) -> LiteralKind {
        match self.get_value_origin() {
            ValueOrigin::Synthetic(synthetic) => LiteralKind::from_value(&synthetic.value),
            ValueOrigin::Token(TokenKind::IntLiteral, _) => LiteralKind::Int,
            ValueOrigin::Token(TokenKind::LongLiteral, _) => LiteralKind::Long,
            ValueOrigin::Token(TokenKind::FloatLiteral, _) => LiteralKind::Float,
            ValueOrigin::Token(TokenKind::DoubleLiteral, _) => LiteralKind::Double,
            ValueOrigin::Token(TokenKind::CharLiteral, _) => LiteralKind::Char,
            ValueOrigin::Token(TokenKind::StringLiteral, _) => LiteralKind::String,
            ValueOrigin::Token(TokenKind::Null, _) => LiteralKind::Null,
            ValueOrigin::Token(..) => LiteralKind::Boolean,
        }
    }

    /// Returns the radix of a numeric literal. As in javac, the literal `0` is octal.
    pub fn radix(self) -> Radix {
        use LiteralKind::{Double, Float, Int, Long};
        match self.get_value_origin() {
            ValueOrigin::Synthetic(synthetic) => synthetic.radix,
            ValueOrigin::Token(kind, span) if matches!(self.literal_kind(), Int | Long | Float | Double) => {
                Radix::from_token(kind, &self.tree().source().text()[span])
            }
            ValueOrigin::Token(..) => Radix::Decimal,
        }
    }

    /// Returns the kind and span of the literal's token, or `None` if the value is synthetic. The span excludes a
    /// leading minus sign.
    pub(crate) fn get_source_token(self) -> Option<(TokenKind, Span)> {
        match self.get_value_origin() {
            ValueOrigin::Token(kind, span) => Some((kind, span)),
            ValueOrigin::Synthetic(_) => None,
        }
    }

    pub(crate) fn read_value(self) -> LiteralValue {
        match self.get_value_origin() {
            ValueOrigin::Synthetic(synthetic) => synthetic.value.clone(),
            ValueOrigin::Token(kind, span) => {
                let token_text = &self.tree().source().text()[span];
                let is_negative = self.span().start < span.start;
                LiteralValue::from_token(kind, token_text, is_negative)
                    .expect("the parser stores only in-range literals")
            }
        }
    }

    fn get_value_origin(self) -> ValueOrigin<'t> {
        let data = self.get_data();
        match TokenKind::ALL[usize::from(data.payload)] {
            ValueId::SYNTHETIC_KIND => {
                ValueOrigin::Synthetic(&self.tree().synthetic_values[data.slot_or_index as usize])
            }
            kind => ValueOrigin::Token(kind, Span::new(data.slot_or_index, data.span.end)),
        }
    }
}

impl TreeMaker {
    /// Stores a `value` that has no token in the source text. An integer is printed in `radix`.
    pub fn add_value(&mut self, value: impl Into<LiteralValue>, radix: Radix) -> ValueId {
        let index = self.tree.synthetic_values.len() as u32;
        self.tree.synthetic_values.push(SyntheticValue { value: value.into(), radix });
        ValueId { offset_or_index: index, token_kind: ValueId::SYNTHETIC_KIND }
    }

    /// Returns the value id of the literal token at `token_start`. The value must be in range for its type.
    ///
    /// The `Literal` node must end where the token ends, and start at the token or at a preceding minus sign.
    #[doc(hidden)]
    #[inline]
    pub fn make_source_value_id(&self, token_kind: TokenKind, token_start: u32) -> ValueId {
        ValueId { offset_or_index: token_start, token_kind }
    }
}

impl<T: Into<LiteralValue>> Store<ValueId> for T {
    fn store_in(self, maker: &mut TreeMaker) -> ValueId {
        maker.add_value(self, Radix::Decimal)
    }
}
