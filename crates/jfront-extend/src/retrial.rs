//! The `retrial` statement.

use jfront_parser::{Plugin, Reported, Trigger, UseSite};
use jfront_scanner::TokenKind;
use jfront_tree::{BinaryOperator, ListId, ModifierSet, Primitive, StmtId, UnaryOperator, VariableDeclParts};

/// `retrial (condition) (times) { body }` runs the body while the condition holds, at most `times` times.
///
/// It expands to `{ int counter = 0; LABELS: while (counter++ < times && condition) body }`, which is equivalent to
/// `for (int i = 0; i < times && condition; i++) body`, even if the body contains `continue`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Retrial;

impl Plugin for Retrial {
    type Expansion = StmtId;

    fn keyword(&self) -> &str {
        "retrial"
    }

    fn triggers(&self) -> &[Trigger] {
        &[Trigger::ArgumentThenParenthesis]
    }

    fn expand(&self, site: &mut UseSite<'_, '_>) -> Result<StmtId, Reported> {
        let (condition, counter) = (site.argument()?, site.fresh_name("retrial_counter"));
        site.expect(TokenKind::LParen)?;
        let times = site.expression()?;
        site.expect(TokenKind::RParen)?;
        let body = site.block()?;

        let modifiers = site.make().modifiers(ModifierSet::EMPTY, ListId::EMPTY);
        let mut variable = VariableDeclParts::new(modifiers, counter);
        variable.ty = Some(site.make().primitive_type_tree(Primitive::Int));
        variable.initializer = Some(site.make().literal(0));
        let declaration = site.make().variable_decl(variable);

        let counter = site.make().ident(counter);
        let increment = site.make().unary(UnaryOperator::PostfixIncrement, counter);
        let is_below_limit = site.make().binary(BinaryOperator::LessThan, increment, times);
        let loop_condition = site.make().binary(BinaryOperator::ConditionalAnd, is_below_limit, condition);
        let loop_condition = site.make().parens(loop_condition);
        let while_loop = site.make().while_loop(loop_condition, body);
        let labeled_loop = site.labeled(while_loop);
        Ok(site.make().block(false, [declaration.into(), labeled_loop]).into())
    }
}
