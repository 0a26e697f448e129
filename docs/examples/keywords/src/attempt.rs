//! An expression keyword, built from a template.

use jfront::TokenKind;
use jfront::extend::{Plugin, Position, Reported, Template, Trigger, UseSite};
use jfront::tree::ExprId;

/// `attempt { value } else { fallback }` evaluates to `value`, or to `fallback` if `value` throws an exception.
pub(crate) struct Attempt(Template<ExprId>);

impl Attempt {
    pub(crate) fn new() -> Self {
        let java = "switch (0) { default -> { try { yield #value; } catch (Exception e) { yield #fallback; } } }";
        let placeholders = [("value", Position::Expression), ("fallback", Position::Expression)];
        Self(Template::new(java, &placeholders).expect("the template is Java"))
    }
}

impl Plugin for Attempt {
    type Expansion = ExprId;

    fn keyword(&self) -> &str {
        "attempt"
    }

    fn triggers(&self) -> &[Trigger] {
        &[Trigger::Brace]
    }

    fn expand(&self, site: &mut UseSite<'_, '_>) -> Result<ExprId, Reported> {
        let (value, _else, fallback) = (parse_operand(site)?, site.expect(TokenKind::Else)?, parse_operand(site)?);
        self.0.expand(site, [value.into(), fallback.into()])
    }
}

/// `"{" Expression "}"`
fn parse_operand(site: &mut UseSite<'_, '_>) -> Result<ExprId, Reported> {
    site.expect(TokenKind::LBrace)?;
    let expression = site.expression()?;
    site.expect(TokenKind::RBrace)?;
    Ok(expression)
}
