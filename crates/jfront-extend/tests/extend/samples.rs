//! Small plugins that together cover every position and trigger.

use jfront_extend::Retrial;
use jfront_parser::{Expansion, Keyword, KeywordTable, Plugin, Reported, Trigger, UseSite};
use jfront_scanner::TokenKind;
use jfront_tree::{
    BinaryOperator, ExprId, ListId, MemberId, MethodDeclParts, ModifierSet, StmtId, UnaryOperator, VariableDeclParts,
};

type ExpandFn<E> = fn(&mut UseSite<'_, '_>) -> Result<E, Reported>;

/// A plugin with one trigger that delegates its expansion to a function.
pub(crate) struct SamplePlugin<E> {
    keyword: &'static str,
    trigger: Trigger,
    expand_fn: ExpandFn<E>,
}

impl<E> SamplePlugin<E> {
    pub(crate) fn new(keyword: &'static str, trigger: Trigger, expand_fn: ExpandFn<E>) -> Self {
        Self { keyword, trigger, expand_fn }
    }
}

impl<E: Expansion + 'static> Plugin for SamplePlugin<E> {
    type Expansion = E;

    fn keyword(&self) -> &str {
        self.keyword
    }

    fn triggers(&self) -> &[Trigger] {
        std::slice::from_ref(&self.trigger)
    }

    fn expand(&self, site: &mut UseSite<'_, '_>) -> Result<E, Reported> {
        (self.expand_fn)(site)
    }
}

/// Creates a table with `retrial` and all the sample plugins.
pub(crate) fn create_keyword_table() -> KeywordTable {
    let keywords: [Keyword; 9] = [
        Retrial.into(),
        SamplePlugin::new("unless", Trigger::ArgumentThenBrace, expand_unless).into(),
        SamplePlugin::new("let", Trigger::Declaration, expand_let).into(),
        SamplePlugin::new("stuck", Trigger::Brace, expand_stuck).into(),
        SamplePlugin::new("greedy", Trigger::Brace, expand_greedy).into(),
        SamplePlugin::new("twice", Trigger::Brace, expand_twice).into(),
        SamplePlugin::new("raw", Trigger::Brace, expand_raw).into(),
        SamplePlugin::new("property", Trigger::Declaration, expand_property).into(),
        SamplePlugin::new("nothing", Trigger::Declaration, |_| Ok(Vec::new())).into(),
    ];
    keywords.into_iter().try_fold(KeywordTable::new(), KeywordTable::with).unwrap()
}

/// `unless (condition) { body }`
fn expand_unless(site: &mut UseSite<'_, '_>) -> Result<StmtId, Reported> {
    let (condition, body) = (site.argument()?, site.block()?);
    let negated = site.make().unary(UnaryOperator::LogicalComplement, condition);
    Ok(site.make().if_statement(negated, body, None))
}

/// `let Type name = value;`
fn expand_let(site: &mut UseSite<'_, '_>) -> Result<StmtId, Reported> {
    let (ty, name, _, value, _) = (
        site.ty()?,
        site.identifier()?,
        site.expect(TokenKind::Eq)?,
        site.expression()?,
        site.expect(TokenKind::Semi)?,
    );
    let modifiers = site.make().modifiers(jfront_tree::Modifier::Final.into(), ListId::EMPTY);
    let parts = VariableDeclParts { ty: Some(ty), initializer: Some(value), ..VariableDeclParts::new(modifiers, name) };
    Ok(site.make().variable_decl(parts).into())
}

/// Loops until the next token is `}` without consuming any other token, so it never makes progress.
fn expand_stuck(site: &mut UseSite<'_, '_>) -> Result<StmtId, Reported> {
    while !site.accept(TokenKind::RBrace) {}
    Ok(site.make().skip().into())
}

/// Consumes every token up to and including a `}`.
fn expand_greedy(site: &mut UseSite<'_, '_>) -> Result<StmtId, Reported> {
    while site.advance()?.kind != TokenKind::RBrace {}
    Ok(site.make().skip().into())
}

/// `twice { a }` expands to `a + a`.
fn expand_twice(site: &mut UseSite<'_, '_>) -> Result<ExprId, Reported> {
    let (_, operand, _) = (site.expect(TokenKind::LBrace)?, site.expression()?, site.expect(TokenKind::RBrace)?);
    Ok(site.make().binary(BinaryOperator::Plus, operand, operand.shared()))
}

/// `raw {text}` expands to a string literal that contains `text`.
fn expand_raw(site: &mut UseSite<'_, '_>) -> Result<ExprId, Reported> {
    let opening = site.expect(TokenKind::LBrace)?;
    let (text, _) = site.rest().split_once('}').ok_or_else(|| site.error(opening, "this `{` is not closed"))?;
    site.skip_to(opening.end + text.len() as u32 + 1);
    Ok(site.make().literal(text))
}

/// `property Type name;` expands to a field and a method called `name`. The method gets the use's modifiers.
fn expand_property(site: &mut UseSite<'_, '_>) -> Result<Vec<MemberId>, Reported> {
    let (modifiers, ty, name, _) = (site.modifiers(), site.ty()?, site.identifier()?, site.expect(TokenKind::Semi)?);
    let no_modifiers = site.make().modifiers(ModifierSet::EMPTY, ListId::EMPTY);
    let field =
        site.make().variable_decl(VariableDeclParts { ty: Some(ty), ..VariableDeclParts::new(no_modifiers, name) });
    let method = MethodDeclParts { return_type: Some(ty.shared()), ..MethodDeclParts::new(modifiers, name) };
    Ok(vec![field.into(), site.make().method_decl(method)])
}
