//! A member keyword, built with `TreeMaker`.

use jfront::TokenKind;
use jfront::extend::{Plugin, Reported, Trigger, UseSite};
use jfront::tree::{
    ExprId, ListId, MemberId, MethodDeclParts, Modifier, ModifierSet, NameId, Primitive, StmtId, VariableDeclId,
    VariableDeclParts,
};

/// `property String name;` expands to a private field with a public getter and setter.
pub(crate) struct Property;

impl Plugin for Property {
    type Expansion = Vec<MemberId>;

    fn keyword(&self) -> &str {
        "property"
    }

    fn triggers(&self) -> &[Trigger] {
        &[Trigger::Declaration]
    }

    fn expand(&self, site: &mut UseSite<'_, '_>) -> Result<Vec<MemberId>, Reported> {
        let (ty, name, _semicolon) = (site.ty()?, site.identifier()?, site.expect(TokenKind::Semi)?);
        let field = make_variable(site, Modifier::Private.into(), ty, name);
        Ok(vec![field.into(), make_getter(site, ty.shared(), name), make_setter(site, ty.shared(), name)])
    }
}

fn make_getter(site: &mut UseSite<'_, '_>, ty: ExprId, name: NameId) -> MemberId {
    let field = site.make().ident(name);
    let return_statement = site.make().return_statement(Some(field));
    let parts = MethodDeclParts { return_type: Some(ty), ..make_accessor_parts(site, "get", name, return_statement) };
    site.make().method_decl(parts)
}

fn make_setter(site: &mut UseSite<'_, '_>, ty: ExprId, name: NameId) -> MemberId {
    let value = site.fresh_name("value");
    let (field, new_value) = (site.make().ident(name), site.make().ident(value));
    let assignment = site.make().assign(field, new_value);
    let assignment = site.make().expression_statement(assignment);
    let parameter = make_variable(site, ModifierSet::EMPTY, ty, value);
    let mut parts = make_accessor_parts(site, "set", name, assignment.into());
    parts.return_type = Some(site.make().primitive_type_tree(Primitive::Void));
    parts.parameters = site.maker().list([parameter]);
    site.make().method_decl(parts)
}

/// Makes the parts of `public prefixName() { statement }`, without a return type.
fn make_accessor_parts(site: &mut UseSite<'_, '_>, prefix: &str, name: NameId, statement: StmtId) -> MethodDeclParts {
    let mut characters = site.maker().name_text(name).chars();
    let uppercase_initial = characters.next().into_iter().flat_map(char::to_uppercase);
    let name: String = prefix.chars().chain(uppercase_initial).chain(characters).collect();
    let (modifiers, name) = (site.make().modifiers(Modifier::Public.into(), ListId::EMPTY), site.maker().name(&name));
    MethodDeclParts { body: Some(site.make().block(false, [statement])), ..MethodDeclParts::new(modifiers, name) }
}

fn make_variable(site: &mut UseSite<'_, '_>, keywords: ModifierSet, ty: ExprId, name: NameId) -> VariableDeclId {
    let modifiers = site.make().modifiers(keywords, ListId::EMPTY);
    site.make().variable_decl(VariableDeclParts { ty: Some(ty), ..VariableDeclParts::new(modifiers, name) })
}
