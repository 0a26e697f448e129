//! Copies subtrees into a tree under construction. The code for each node kind is in `generated::copier`.

use std::collections::{HashMap, HashSet};

use crate::translator::{ActualReplacement, KindMismatch, Replacement, TranslateError, TreeTranslator};
use crate::{
    Id, List, ListId, Lists, Literal, NameId, Node, NodeBuilder, NodeId, Step, Tree, TreeMaker, ValueId, VariableDecl,
    View,
};

/// Copies subtrees into a [`TreeMaker`].
///
/// If the original tree has the same [`Source`](jfront_reader::Source) as the maker, the copies keep their positions.
/// Otherwise they are synthetic nodes at the offset passed to [`Self::with_synthetic_pos`].
#[derive(Debug)]
pub struct TreeCopier<'m> {
    maker: &'m mut TreeMaker,
    /// The offset of nodes that are copied from a different source.
    synthetic_pos: u32,
    /// The replacement of each original node processed so far. Its ids are marked as shared once they have a parent.
    replacements: HashMap<NodeId, Replacement>,
    /// The keys of `replacements` that must be translated again on their next visit.
    invalidated_ids: HashSet<NodeId>,
}

/// All occurrences of a repeated node have the same key, so that it is translated only once.
fn get_key(node: Node<'_>) -> NodeId {
    node.get_original().id()
}

struct IdentityTranslator;

impl TreeTranslator<'_> for IdentityTranslator {}

impl<'m> TreeCopier<'m> {
    /// Creates a copier that allocates its copies in `maker`.
    pub fn new(maker: &'m mut TreeMaker) -> Self {
        Self { maker, synthetic_pos: 0, replacements: HashMap::new(), invalidated_ids: HashSet::new() }
    }

    /// Sets the offset of the nodes that are copied from a different source. The default is 0.
    pub fn with_synthetic_pos(self, pos: u32) -> Self {
        Self { synthetic_pos: pos, ..self }
    }

    /// Copies the subtree at `root` and returns the id of the copy.
    pub fn copy<'t>(&mut self, root: impl Into<Node<'t>>) -> NodeId {
        let replacement = self.translate(root, &mut IdentityTranslator);
        replacement.expect("the identity translation preserves node kinds").as_slice()[0]
    }

    /// Copies the subtree at `root`, applying `translator` to each node.
    ///
    /// This example replaces a placeholder in a template with nodes that are already in the maker:
    ///
    /// ```
    /// use jfront_tree::*;
    ///
    /// struct Substitution(Vec<ExprId>);
    ///
    /// impl<'t> TreeTranslator<'t> for Substitution {
    ///     fn enter(&mut self, original: Node<'t>, _: &mut TreeMaker) -> Option<Replacement> {
    ///         (original.cast::<Ident>()?.name() == "$arguments").then(|| self.0.clone().into())
    ///     }
    /// }
    ///
    /// let mut maker = TreeMaker::new("max($arguments)");
    /// let [max, placeholder] = ["max", "$arguments"].map(|name| maker.at(0).ident(name));
    /// let call = maker.at(0).method_invocation(max, [], [placeholder]);
    /// let template = maker.finish(call);
    ///
    /// let mut maker = TreeMaker::new("");
    /// let mut substitution = Substitution(vec![maker.at(0).literal(1), maker.at(0).literal(2)]);
    /// let instance = TreeCopier::new(&mut maker).translate(template.root(), &mut substitution)?;
    /// assert_eq!(maker.get_node(instance.as_slice()[0]).to_string(), "max(1, 2)");
    /// # Ok::<(), TranslateError>(())
    /// ```
    pub fn translate<'t>(
        &mut self,
        root: impl Into<Node<'t>>,
        translator: &mut impl TreeTranslator<'t>,
    ) -> Result<Replacement, TranslateError> {
        let root = root.into();
        let mut walk = root.walk().with_shared();
        (self.replacements, self.invalidated_ids) = Default::default();
        while let Some(step) = walk.next() {
            match step {
                Step::Enter(node) if self.try_replace_on_entry(node, translator) => {
                    walk.skip_children();
                    // Discard the `Step::Leave` of `node`.
                    walk.next();
                }
                Step::Enter(_) => {}
                Step::Leave(node) => self.translate_on_exit(node, translator)?,
            }
        }
        Ok(self.take_replacement(root))
    }

    /// Returns whether `original` has a replacement already, from an earlier visit or from `translator.enter`.
    fn try_replace_on_entry<'t>(&mut self, original: Node<'t>, translator: &mut impl TreeTranslator<'t>) -> bool {
        if self.replacements.contains_key(&get_key(original)) && !self.invalidated_ids.remove(&get_key(original)) {
            return true;
        }
        let Some(replacement) = translator.enter(original, self.maker) else { return false };
        self.replacements.insert(get_key(original), replacement);
        true
    }

    /// Copies `original`, whose children have been translated, and records the result of `translator.leave`.
    fn translate_on_exit<'t>(
        &mut self,
        original: Node<'t>,
        translator: &mut impl TreeTranslator<'t>,
    ) -> Result<(), TranslateError> {
        let new_name = original.own_name().and_then(|name| translator.rename(original, name));
        let copy = self
            .rebuild_node(original, new_name.as_deref())
            .map_err(|mismatch| mismatch.into_error(Some(original.kind())))?;
        let replacement = translator.leave(original, copy, self.maker);
        if let Some(variable) = original.cast().filter(|_| !replacement.as_slice().contains(&copy)) {
            self.invalidate_shared_children(variable);
        }
        self.replacements.insert(get_key(original), replacement);
        Ok(())
    }

    /// Invalidates the copies of the type and modifiers of `variable`, whose own copy was discarded.
    ///
    /// In `int a, b;`, `a` is the first parent of both. If `a` is replaced, `b` needs unshared copies.
    fn invalidate_shared_children(&mut self, variable: VariableDecl<'_>) {
        let shared_children = variable.ty().map(Node::from).into_iter().chain([*variable.modifiers()]);
        for step in shared_children.flat_map(|child| child.walk().with_shared()) {
            if let Step::Enter(node) = step
                && self.replacements.contains_key(&get_key(node))
            {
                self.invalidated_ids.insert(get_key(node));
            }
        }
    }

    /// Returns the replacement of `original`. Later calls for the same node return ids that are marked as shared.
    fn take_replacement(&mut self, original: Node<'_>) -> Replacement {
        let replacement =
            self.replacements.get_mut(&get_key(original)).expect("children are translated before parents");
        std::mem::replace(replacement, replacement.clone_as_shared())
    }

    fn has_same_source(&self, original: Node<'_>) -> bool {
        std::ptr::eq(original.tree().source().text(), self.maker.source().text())
    }

    /// Returns a builder with the span, position and synthetic flag for the copy of `original`.
    pub(crate) fn create_node_builder(&mut self, original: Node<'_>) -> NodeBuilder<'_> {
        if !self.has_same_source(original) {
            return self.maker.at(self.synthetic_pos);
        }
        let builder = self.maker.at_span(original.span()).with_pos(original.pos());
        if original.is_synthetic() { builder.mark_synthetic() } else { builder }
    }

    /// Casts `copy`, which replaces `original`, to `K`. Here and below, `expected` is the name of `K` for the error.
    fn check_kind<K: View<'static>>(
        &self,
        original: Node<'_>,
        copy: NodeId,
        expected: &'static str,
    ) -> Result<Id<K>, KindMismatch> {
        self.maker.cast(copy).ok_or_else(|| {
            KindMismatch::new(original, expected, ActualReplacement::Kind(self.maker.get_node(copy).kind()))
        })
    }

    pub(crate) fn take_required_replacement<K: View<'static>>(
        &mut self,
        original: Node<'_>,
        expected: &'static str,
    ) -> Result<Id<K>, KindMismatch> {
        self.take_optional_replacement(Some(original), expected)?
            .ok_or_else(|| KindMismatch::new(original, expected, ActualReplacement::NodeCount(0)))
    }

    pub(crate) fn take_optional_replacement<K: View<'static>>(
        &mut self,
        original: Option<Node<'_>>,
        expected: &'static str,
    ) -> Result<Option<Id<K>>, KindMismatch> {
        let Some(original) = original else { return Ok(None) };
        match *self.take_replacement(original).as_slice() {
            [] => Ok(None),
            [copy] => self.check_kind(original, copy, expected).map(Some),
            ref copies => Err(KindMismatch::new(original, expected, ActualReplacement::NodeCount(copies.len()))),
        }
    }

    pub(crate) fn rebuild_list<'t, K: View<'static>>(
        &mut self,
        originals: List<'t, impl View<'t>>,
        expected: &'static str,
    ) -> Result<ListId<Id<K>>, KindMismatch> {
        let mut copies = Vec::with_capacity(originals.len());
        for original in originals.to_untyped() {
            for &copy in self.take_replacement(original).as_slice() {
                copies.push(self.check_kind(original, copy, expected)?);
            }
        }
        Ok(self.maker.list(copies))
    }

    pub(crate) fn rebuild_lists<'t, K: View<'static>>(
        &mut self,
        lists: Lists<'t, impl View<'t>>,
        expected: &'static str,
    ) -> Result<ListId<ListId<Id<K>>>, KindMismatch> {
        let copies = lists.map(|list| self.rebuild_list(list, expected)).collect::<Result<Vec<_>, _>>()?;
        Ok(self.maker.list(copies))
    }

    /// Stores `name` for the copy of `original`. It keeps the original name's span if the source is the same.
    pub(crate) fn copy_name(&mut self, original: Node<'_>, name: &str) -> NameId {
        match original.name_span().filter(|_| self.has_same_source(original)) {
            Some(span) if self.maker.source().text()[span] == *name => self.maker.add_source_name(span),
            Some(span) => self.maker.add_normalized_name(name, span),
            None => self.maker.name(name),
        }
    }

    pub(crate) fn copy_literal_value(&mut self, literal: Literal<'_>) -> ValueId {
        match literal.get_source_token().filter(|_| self.has_same_source(*literal)) {
            Some((kind, span)) => self.maker.make_source_value_id(kind, span.start),
            None => self.maker.add_value(literal.value(), literal.radix()),
        }
    }
}

impl Tree {
    /// Returns a copy of the tree, with the same source, in which `translator` has been applied to each node.
    pub fn translate<'t>(&'t self, translator: &mut impl TreeTranslator<'t>) -> Result<Self, TranslateError> {
        let mut maker = TreeMaker::with_capacity(self.source.clone(), self.nodes.len());
        let replacement = TreeCopier::new(&mut maker).translate(self.root(), translator)?;
        match *replacement.as_slice() {
            [root] => Ok(maker.finish(root)),
            ref roots => {
                Err(KindMismatch::new(self.root(), "node", ActualReplacement::NodeCount(roots.len())).into_error(None))
            }
        }
    }
}
