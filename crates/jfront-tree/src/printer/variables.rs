//! Prints variables, and merges the variables of `int a, b[];` back into one declaration.

use std::iter::Peekable;

use super::types::{iter_dimensions, iter_type_and_components, strip_all_dimensions};
use super::writer::{Command, PrintStyle, Writer};
use crate::{Expr, Node, VariableDecl};

/// Decides whether the second variable is printed in the same declaration as the first.
pub(super) type MergePredicate<'t> = fn(VariableDecl<'t>, VariableDecl<'t>) -> bool;

impl<'t> Writer<'_, '_, 't> {
    pub(super) fn write_variable(&mut self, variable: VariableDecl<'t>, style: PrintStyle) {
        if variable.is_enum_constant() {
            return self.write_enum_constant(variable);
        }
        let style = if variable.is_record_component() { PrintStyle::Inline } else { style };
        self.write_leading_modifiers(variable.modifiers(), style);
        match variable.ty() {
            Some(ty) if variable.is_varargs() => self.write_varargs_type(*ty),
            Some(ty) => self.write_node(*ty),
            None => self.write_text_if(variable.is_var(), "var"),
        }
        self.write_text_if(variable.ty().is_some() || variable.is_var(), " ");
        match variable.receiver_name() {
            Some(name) => self.write_node(*name),
            // javac's parser accepts `(, b) -> c`. Print the missing parameter as empty text so that it round-trips.
            None if variable.ty().is_none() && variable.name() == "<error>" => {}
            None => self.write_name(variable.name()),
        }
        self.write_optional_node(" = ", variable.initializer());
        self.write_text_if(style != PrintStyle::Inline, ";");
    }

    fn write_enum_constant(&mut self, constant: VariableDecl<'t>) {
        self.write_leading_modifiers(constant.modifiers(), PrintStyle::Standalone);
        self.write_name(constant.name());
        if let Some(Expr::NewClass(creation)) = constant.initializer() {
            self.write_list_if_nonempty("(", creation.arguments(), ")");
            self.write_optional_node(" ", creation.body());
        }
    }

    /// Writes `node`. If it is a variable, also consumes the following `siblings` for which `can_merge` is true, and
    /// writes all of them as one declaration.
    #[inline]
    pub(super) fn write_node_or_declaration(
        &mut self,
        node: Node<'t>,
        siblings: &mut Peekable<impl Iterator<Item = Node<'t>>>,
        can_merge: MergePredicate<'t>,
        style: PrintStyle,
    ) {
        let Some(first) = node.cast::<VariableDecl>() else { return self.write_node_with_style(node, style) };
        let mut take_next_variable =
            || siblings.next_if(|next| next.cast().is_some_and(|next| can_merge(first, next)))?.cast();
        let Some(second) = take_next_variable() else { return self.write_node_with_style(node, style) };
        self.declarations.push([first, second].into_iter().chain(std::iter::from_fn(take_next_variable)).collect());
        self.emit_command(Command::Declaration(self.declarations.len() - 1, style));
    }

    /// Writes two or more `variables` with a common base type. Each variable's extra dimensions follow its name.
    pub(super) fn write_multi_variable_declaration(&mut self, variables: &[VariableDecl<'t>], style: PrintStyle) {
        let iter_types = || variables.iter().filter_map(|variable| variable.ty()).map(Node::from);
        let shared_type = find_shared_type(variables[1]).filter(|&shared_type| {
            iter_types().all(|ty| iter_type_and_components(ty).any(|component| component == shared_type))
        });
        self.write_leading_modifiers(variables[0].modifiers(), style);
        shared_type.or(iter_types().next().map(strip_all_dimensions)).into_iter().for_each(|ty| self.write_node(ty));
        for (index, (variable, ty)) in variables.iter().zip(iter_types()).enumerate() {
            self.write_text(if index == 0 { " " } else { ", " });
            self.write_name(variable.name());
            self.write_brackets(iter_dimensions(ty).take_while(|&dimension| Some(dimension) != shared_type));
            self.write_optional_node(" = ", variable.initializer());
        }
        self.write_text_if(style != PrintStyle::Inline, ";");
    }
}

fn find_shared_type(variable: VariableDecl<'_>) -> Option<Node<'_>> {
    iter_type_and_components(*variable.ty()?).find(|ty| ty.is_shared())
}

/// Returns whether `first` and `next` share their modifier and element type nodes, as in a parsed `int a, b;`.
pub(crate) fn have_shared_declaration<'t>(first: VariableDecl<'t>, next: VariableDecl<'t>) -> bool {
    have_matching_modifiers_and_type(first, next, |left, right| left == right)
}

/// Returns whether `first` and `next` have structurally equal modifiers and element types. This is used for the
/// initializers of a `for`, which can contain only one declaration.
pub(super) fn can_share_declaration<'t>(first: VariableDecl<'t>, next: VariableDecl<'t>) -> bool {
    have_matching_modifiers_and_type(first, next, |left, right| left == right || left.is_like(right))
}

fn have_matching_modifiers_and_type<'t>(
    first: VariableDecl<'t>,
    next: VariableDecl<'t>,
    are_equal: impl Fn(Node<'t>, Node<'t>) -> bool,
) -> bool {
    are_equal(*first.modifiers(), *next.modifiers())
        && first
            .ty()
            .zip(next.ty())
            .is_some_and(|(left, right)| are_equal(strip_all_dimensions(*left), strip_all_dimensions(*right)))
}
