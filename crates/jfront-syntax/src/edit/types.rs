//! Type replacement. A type need not be contiguous in the source: in `int a[]`, a dimension follows the name.

use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::{NewArray, Node, NodeKind, VariableDecl};

use super::lists::ListStyle;
use super::patches::INNERMOST_RANK;
use super::{Code, EditError, EditErrorKind, EditResult, Edits};
use crate::syntax::{SyntaxKind, SyntaxNode, get_element_type};

impl<'t> Edits<'t> {
    /// Replaces the type or `var` of `variable` with `code`, and removes any brackets after its name. A declaration
    /// of several variables is split.
    ///
    /// ```
    /// # use jfront::{edit::Edits, tree::VariableDecl};
    /// let parsed = jfront::parse("class A { final byte a, b[]; }");
    /// let mut edits = Edits::new(&parsed);
    /// edits.replace_type(parsed.unit().descendants::<VariableDecl>().last().unwrap(), "String")?;
    /// assert_eq!(edits.finish()?.text(), "class A { final byte a; final String b; }");
    /// # Ok::<(), jfront::edit::EditError>(())
    /// ```
    ///
    /// # Errors
    /// Fails if `variable` has no type or `var` in the source, or its type overlaps an earlier edit.
    pub fn replace_type<'c>(&mut self, variable: VariableDecl<'_>, code: impl Into<Code<'c>>) -> EditResult {
        let node = self.check_editable(variable)?;
        let make_error = || EditError::from_node(EditErrorKind::NoText, node);
        let declarator = self.syntax.of(node).ok_or_else(make_error)?;
        let type_span = find_type_span(declarator).ok_or_else(make_error)?;
        let dimension_spans = find_dimension_spans(declarator);
        let item_id = self.find_item(node)?;
        let text = self.format_inline(&code.into(), type_span.start);
        let mut reserved_spans = dimension_spans.clone();
        if self.lists.get_style(item_id) == ListStyle::Declarators {
            // Reserving the name rejects a later edit that deletes or replaces the variable.
            reserved_spans.extend(node.name_span());
            self.reserve_with_shared_prefix(item_id, &reserved_spans)?;
            self.lists.get_change_mut(item_id).type_replacement = Some((type_span, text));
        } else {
            reserved_spans.push(type_span);
            self.reserve_spans(&reserved_spans)?;
            self.patches.replace_span(type_span, if variable.is_varargs() { to_varargs(text) } else { text });
        }
        dimension_spans.into_iter().for_each(|span| self.patches.delete_span(span));
        Ok(())
    }

    pub(super) fn replace_array_type(&mut self, array_type: Node<'t>, code: &Code<'_>) -> EditResult {
        // Collect spans from the outermost dimension to the first element type whose text is contiguous.
        let (mut spans, mut current_type) = (Vec::new(), array_type);
        let base_span = loop {
            let syntax_node = self.syntax.of(current_type);
            let span = syntax_node.ok_or_else(|| EditError::from_node(EditErrorKind::NoText, current_type))?.span();
            spans.push(span);
            match get_element_type(current_type) {
                Some(element_type) if span != current_type.span() => current_type = element_type,
                _ => break span,
            }
        };
        self.reserve_spans(&spans)?;
        let mut text = self.format_inline(code, base_span.start);
        if spans.iter().any(|&span| self.layout.text[span].ends_with("...")) {
            text = to_varargs(text);
        }
        // In `new int[3][]`, the dimensions of the element type follow the dimension expressions.
        if array_type.parent().and_then(Node::cast::<NewArray>).is_some() {
            let brackets = text.split_off(text.trim_end_matches("[]").len());
            self.patches.insert_after(array_type.span().end, INNERMOST_RANK, brackets);
        }
        self.patches.replace_span(base_span, text);
        spans.into_iter().filter(|&span| span != base_span).for_each(|span| self.patches.delete_span(span));
        Ok(())
    }
}

/// Returns the span of the type or `var` in the declaration that contains `declarator`.
fn find_type_span(declarator: SyntaxNode<'_>) -> Option<Span> {
    let declaration = declarator.parent().filter(|parent| parent.kind() == SyntaxKind::Declaration)?;
    let prefix = declaration.children_with_tokens().take_while(|child| child.kind() != SyntaxKind::Declarator);
    let last_child = prefix.filter(|child| !child.kind().is_trivia()).last()?;
    (last_child.kind() != SyntaxKind::Node(NodeKind::Modifiers)).then(|| last_child.span())
}

/// Returns the spans of the array dimensions after the name in `declarator`.
fn find_dimension_spans(declarator: SyntaxNode<'_>) -> Vec<Span> {
    declarator
        .children_with_tokens()
        .take_while(|child| child.kind() != SyntaxKind::Token(TokenKind::Eq))
        .filter(|child| matches!(child.kind(), SyntaxKind::Dimension | SyntaxKind::Node(NodeKind::AnnotatedType)))
        .map(|child| child.span())
        .collect()
}

/// Replaces a trailing `[]` in `type_text` with `...`.
fn to_varargs(type_text: String) -> String {
    type_text.strip_suffix("[]").map(|element_type| format!("{element_type}...")).unwrap_or(type_text)
}
