//! Prints types and annotations.

use std::iter::successors;

use super::writer::Writer;
use crate::*;

impl<'t> Writer<'_, '_, 't> {
    pub(super) fn write_annotation(&mut self, annotation: Annotation<'t>) {
        self.write_text("@");
        self.write_node(*annotation.ty());
        self.write_list_if_nonempty("(", annotation.arguments(), ")");
    }

    /// Writes `annotations` with a space after each.
    pub(super) fn write_annotations(&mut self, annotations: List<'t, Annotation<'t>>) {
        self.write_list(annotations, " ");
        self.write_text_if(!annotations.is_empty(), " ");
    }

    pub(super) fn write_dimension_annotations(&mut self, annotations: List<'t, Annotation<'t>>) {
        self.write_text_if(!annotations.is_empty(), " ");
        self.write_annotations(annotations);
    }

    pub(super) fn write_annotated_type(&mut self, annotated: AnnotatedType<'t>) {
        match annotated.ty() {
            Expr::ArrayTypeTree(_) => self.write_array_type(*annotated),
            Expr::FieldAccess(member) => {
                self.write_qualifier(*member.expression());
                self.write_annotations(annotated.annotations());
                self.write_name(member.name());
            }
            ty => {
                self.write_annotations(annotated.annotations());
                self.write_node(*ty);
            }
        }
    }

    pub(super) fn write_array_type(&mut self, ty: Node<'t>) {
        self.write_node(strip_all_dimensions(ty));
        self.write_brackets(iter_dimensions(ty));
    }

    /// Writes the array type `ty` with `...` for its innermost dimension.
    pub(super) fn write_varargs_type(&mut self, ty: Node<'t>) {
        let innermost = iter_dimensions(ty).last();
        self.write_node(strip_all_dimensions(ty));
        self.write_brackets(iter_dimensions(ty).filter(|&dimension| Some(dimension) != innermost));
        innermost.into_iter().for_each(|dimension| self.write_annotations_of_dimension(dimension));
        self.write_text("...");
    }

    pub(super) fn write_brackets(&mut self, dimensions: impl Iterator<Item = Node<'t>>) {
        for dimension in dimensions {
            self.write_annotations_of_dimension(dimension);
            self.write_text("[]");
        }
    }

    fn write_annotations_of_dimension(&mut self, dimension: Node<'t>) {
        if let Some(annotated) = dimension.cast::<AnnotatedType>() {
            self.write_dimension_annotations(annotated.annotations());
        }
    }

    pub(super) fn write_type_apply(&mut self, ty: TypeApply<'t>) {
        self.write_node(*ty.ty());
        self.write_delimited_list("<", ty.arguments(), ">");
    }

    pub(super) fn write_wildcard(&mut self, wildcard: Wildcard<'t>) {
        self.write_text(wildcard.bound_kind().text());
        self.write_optional_node(" ", wildcard.bound());
    }

    pub(super) fn write_type_parameter(&mut self, parameter: TypeParameter<'t>) {
        self.write_annotations(parameter.annotations());
        self.write_name(parameter.name());
        self.write_text_if(!parameter.bounds().is_empty(), " extends ");
        self.write_list(parameter.bounds(), " & ");
    }
}

/// Returns `ty` without its outermost dimension, or `None` if `ty` is not an (annotated) array type.
fn get_component_type(ty: Node<'_>) -> Option<Node<'_>> {
    let array = ty.cast::<AnnotatedType>().map_or(ty, |annotated| *annotated.ty());
    array.cast::<ArrayTypeTree>().map(|array| *array.element_type())
}

/// Iterates over `ty` and its successive component types: `int[][]`, `int[]`, `int`.
pub(super) fn iter_type_and_components(ty: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    successors(Some(ty), |&ty| get_component_type(ty))
}

/// Iterates over the array types in `ty`, one for each pair of brackets, in source order.
pub(super) fn iter_dimensions(ty: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    iter_type_and_components(ty).filter(|&candidate| get_component_type(candidate).is_some())
}

/// Returns the element type of `ty`, or `ty` itself if it is not an array type.
pub(super) fn strip_all_dimensions(ty: Node<'_>) -> Node<'_> {
    iter_type_and_components(ty).last().unwrap_or(ty)
}
