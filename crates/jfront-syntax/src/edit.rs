//! Source edits that preserve all text outside the edited nodes.
//!
//! ```
//! use jfront::edit::Edits;
//! use jfront::tree::{Binary, VariableDecl};
//!
//! let parsed = jfront::parse("class A { int a, b = 2 * x; /* preserved */ }");
//! let mut edits = Edits::new(&parsed);
//! edits.delete(parsed.unit().descendants::<VariableDecl>().next().unwrap())?;
//! edits.replace(parsed.unit().descendants::<Binary>().next().unwrap().right(), "c + d")?;
//! assert_eq!(edits.finish()?.text(), "class A { int b = 2 * (c + d); /* preserved */ }");
//! # Ok::<(), jfront::edit::EditError>(())
//! ```
//!
//! See `docs/editing.md`.

mod code;
mod edited_ranges;
mod error;
mod layout;
mod list_patches;
mod lists;
mod patches;
mod types;

use std::fmt;

use jfront_parser::Parsed;
use jfront_reader::{Source, Span};
use jfront_tree::{Node, NodeKind, VariableDecl};

pub use self::code::Code;
use self::edited_ranges::{EditedRanges, Overlap};
pub use self::error::{EditError, EditErrorKind};
use self::layout::Layout;
use self::list_patches::add_list_patches;
use self::lists::{ItemId, ListStyle, ListTable, Side};
use self::patches::{INNERMOST_RANK, Patches};
use crate::syntax::{SyntaxTree, get_element_type};

/// A set of edits to one source text. Every edit refers to a node of the original tree.
///
/// A rejected edit leaves the set unchanged, so the caller can continue with other edits.
pub struct Edits<'t> {
    parsed: &'t Parsed,
    syntax: SyntaxTree<'t>,
    layout: Layout<'t>,
    edited_ranges: EditedRanges,
    /// Edits to list items. `finish` converts them to patches.
    lists: ListTable,
    /// Edits that do not depend on adjacent edits, such as renames.
    patches: Patches,
}

/// The result of applying a set of [`Edits`].
#[derive(Clone, Debug)]
pub struct Edited {
    original: Source,
    parsed: Parsed,
    replacements: Vec<(Span, String)>,
}

type EditResult<T = ()> = Result<T, EditError>;

impl<'t> Edits<'t> {
    /// Creates an empty set of edits for `parsed`, and builds its lossless tree.
    pub fn new(parsed: &'t Parsed) -> Self {
        Self {
            parsed,
            syntax: SyntaxTree::new(parsed.tree()),
            layout: Layout::new(parsed.tree()),
            edited_ranges: EditedRanges::default(),
            lists: ListTable::default(),
            patches: Patches::default(),
        }
    }

    /// Replaces `node` with `code`, adding parentheses or braces if the context requires them.
    ///
    /// If `node` is a variable, `code` must be a complete declaration. A declaration of several variables is split.
    ///
    /// # Errors
    /// Fails if `node` is synthetic or overlaps an earlier edit.
    pub fn replace<'n, 'c>(&mut self, node: impl Into<Node<'n>>, code: impl Into<Code<'c>>) -> EditResult {
        let (node, code) = (self.check_editable(node)?, code.into());
        // The type of `int a[]` extends past the variable name.
        if let Some(variable) = node.parent().and_then(|parent| parent.cast::<VariableDecl>())
            && node.span().end > variable.pos()
            && variable.ty().is_some_and(|ty| *ty == node)
        {
            return self.replace_type(variable, code);
        }
        if node.kind() == NodeKind::Modifiers && node.span().is_empty() && !node.is_synthetic() {
            return self.replace_empty_modifiers(node, &code);
        }
        if get_element_type(node).is_some() && !node.is_synthetic() {
            return self.replace_array_type(node, &code);
        }
        let item_id = self.find_item(node)?;
        self.reserve_with_shared_prefix(item_id, &[self.lists.get_span(item_id)])?;
        let formatted = self.format_item(node, item_id, &code);
        let change = self.lists.get_change_mut(item_id);
        change.is_removed = true;
        change.replacement = Some(formatted.text);
        change.needs_block = formatted.needs_block;
        Ok(())
    }

    /// Inserts `code` before `node` and the comments above it, adding the separator or line break of its list.
    /// The unbraced body of an `if` or a loop becomes a block.
    ///
    /// # Errors
    /// Fails if `node` is synthetic, is not an element of a list, or is inside a replaced or deleted node.
    pub fn insert_before<'n, 'c>(&mut self, node: impl Into<Node<'n>>, code: impl Into<Code<'c>>) -> EditResult {
        self.insert_code(self.check_editable(node)?, &code.into(), Side::Before)
    }

    /// Inserts `code` after `node`, like [`insert_before`](Self::insert_before). Insertions at the same node appear
    /// in call order.
    ///
    /// # Errors
    /// The same as for [`insert_before`](Self::insert_before).
    pub fn insert_after<'n, 'c>(&mut self, node: impl Into<Node<'n>>, code: impl Into<Code<'c>>) -> EditResult {
        self.insert_code(self.check_editable(node)?, &code.into(), Side::After)
    }

    /// Deletes `node` with its doc comment, its separator, and any token that introduces it, such as `throws` or `=`.
    /// The unbraced body of an `if` or a loop becomes `{}`.
    ///
    /// # Errors
    /// Fails if `node` is synthetic, is a required child of its parent, or overlaps an earlier edit.
    pub fn delete<'n>(&mut self, node: impl Into<Node<'n>>) -> EditResult {
        let node = self.check_editable(node)?;
        if node.kind() == NodeKind::Modifiers && node.span().is_empty() {
            return Ok(());
        }
        let item_id = self.find_item(node)?;
        if self.lists.get_style(item_id) == ListStyle::Required {
            return Err(EditError::from_node(EditErrorKind::Required, node));
        }
        let spans = [self.lists.get_span(item_id)];
        if self.lists.count_remaining_items(item_id) == 1 {
            self.reserve_with_shared_prefix(item_id, &spans)?;
        } else {
            self.reserve_spans(&spans)?;
        }
        self.lists.delete_item(item_id);
        Ok(())
    }

    /// Replaces the name in `node` with `name`. `node` is a declaration, a label, an identifier or a member selection.
    /// References to the old name are not updated.
    ///
    /// # Errors
    /// Fails if `node` has no name in the source, or the name overlaps an earlier edit.
    pub fn rename<'n>(&mut self, node: impl Into<Node<'n>>, name: &str) -> EditResult {
        let node = self.check_editable(node)?;
        let name_span = node.name_span().ok_or_else(|| EditError::from_node(EditErrorKind::NoText, node))?;
        self.reserve_spans(&[name_span])?;
        self.patches.replace_span(name_span, name);
        Ok(())
    }

    /// Applies the edits and parses the resulting text.
    ///
    /// # Errors
    /// Fails if the result has a syntax error and the original text had none.
    pub fn finish(mut self) -> Result<Edited, EditError> {
        self.lists.hoist_insertions();
        add_list_patches(&self.lists, &self.layout, &mut self.patches);
        let original = self.parsed.source().clone();
        let (text, replacements) = self.patches.apply_to(original.text());
        let source = match original.name() {
            Some(name) => Source::named(name, text),
            None => Source::new(text),
        };
        let parsed = self.parsed.reparse_source(source);
        if !self.parsed.has_errors()
            && let Some(error) = parsed.diagnostics().iter().find(|diagnostic| diagnostic.is_error())
        {
            return Err(EditError::new(EditErrorKind::Broken(error.message.to_string()), parsed.source(), error.span));
        }
        Ok(Edited { original, parsed, replacements })
    }

    fn replace_empty_modifiers(&mut self, modifiers: Node<'t>, code: &Code<'_>) -> EditResult {
        self.reserve_spans(&[modifiers.span()])?;
        let offset = modifiers.span().start;
        let text = self.format_inline(code, offset);
        self.patches.insert_before(offset, INNERMOST_RANK, text + " ");
        Ok(())
    }

    fn insert_code(&mut self, node: Node<'t>, code: &Code<'_>, side: Side) -> EditResult {
        let item_id = self.find_item(node)?;
        let item_id = self.lists.find_declaration_at_edge(item_id, side).unwrap_or(item_id);
        let span = self.lists.get_span(item_id);
        if matches!(self.lists.get_style(item_id), ListStyle::Required | ListStyle::Optional) {
            return Err(EditError::from_node(EditErrorKind::NoList, node).with_span(span));
        }
        self.edited_ranges.check_anchor(span).map_err(|overlap| self.make_overlap_error(overlap))?;
        self.reserve_with_shared_prefix(item_id, &[])?;
        self.edited_ranges.add_anchor(span);
        let text = self.format_item(node, item_id, code).text;
        let change = self.lists.get_change_mut(item_id);
        match side {
            Side::Before => change.inserted_before.push(text),
            Side::After => change.inserted_after.push(text),
        }
        Ok(())
    }

    /// Reserves `spans`. If `item_id` is one of several variables of a declaration, also reserves their shared
    /// modifiers and type, which are copied or deleted when the declaration is split or deleted.
    fn reserve_with_shared_prefix(&mut self, item_id: ItemId, spans: &[Span]) -> EditResult {
        let shared_prefix = self.lists.get_unreserved_prefix(item_id);
        self.reserve_spans(&spans.iter().copied().chain(shared_prefix).collect::<Vec<_>>())?;
        self.lists.mark_prefix_reserved(item_id);
        Ok(())
    }

    fn reserve_spans(&mut self, spans: &[Span]) -> EditResult {
        self.edited_ranges.reserve_spans(spans).map_err(|overlap| self.make_overlap_error(overlap))
    }

    fn find_item(&mut self, node: Node<'t>) -> EditResult<ItemId> {
        self.lists.find_item(&self.syntax, node).ok_or_else(|| EditError::from_node(EditErrorKind::NoText, node))
    }

    /// Returns `node` with the lifetime of the edited tree, or an error if it belongs to another tree or is a copy.
    fn check_editable<'n>(&self, node: impl Into<Node<'n>>) -> EditResult<Node<'t>> {
        let (node, tree) = (node.into(), self.parsed.tree());
        if !std::ptr::eq(node.tree(), tree) {
            Err(EditError::from_node(EditErrorKind::OtherTree, node))
        } else if node.is_copy() {
            Err(EditError::from_node(EditErrorKind::NoText, node))
        } else {
            Ok(tree.get_node(node.id()))
        }
    }

    fn make_overlap_error(&self, overlap: Overlap) -> EditError {
        EditError::new(EditErrorKind::Overlap(overlap.existing), self.parsed.source(), overlap.requested)
    }
}

impl fmt::Debug for Edits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Edits").field("source", self.parsed.source()).finish_non_exhaustive()
    }
}

impl Edited {
    /// Returns the edited text.
    pub fn text(&self) -> &str {
        self.parsed.source().text()
    }

    /// Returns the parse result of the edited text, which a further set of edits can start from.
    pub fn parsed(&self) -> &Parsed {
        &self.parsed
    }

    /// Returns the source before the edits.
    pub fn original(&self) -> &Source {
        &self.original
    }

    /// Returns each changed span of the original text with its replacement, in source order.
    pub fn iter_replacements(&self) -> impl ExactSizeIterator<Item = (Span, &str)> {
        self.replacements.iter().map(|(span, text)| (*span, text.as_str()))
    }
}
