//! Copies a template's tree, substituting arguments for placeholders and fresh names for locals.

use std::collections::HashMap;

use jfront_reader::Span;
use jfront_tree::{
    Annotation, AnnotationId, Block, Ident, LabeledStatement, Modifiers, Node, NodeId, NodeKind, Replacement, Stmt,
    StmtId, Tree, TreeCopier, TreeMaker, TreeTranslator, VariableDecl, VariableDeclParts,
};

use super::analysis::{NodeRole, TemplateAnalysis};
use super::argument::TemplateArgument;
use super::context::ExpansionContext;

/// The state of one instantiation. In its methods, `original` is a template node and `copy` is a node of the expansion.
pub(super) struct TemplateInstantiator<'t> {
    tree: &'t Tree,
    analysis: &'t TemplateAnalysis,
    arguments: Vec<TemplateArgument>,
    context: ExpansionContext,
    /// The current iteration index, while a repetition is being copied.
    iteration: Option<usize>,
    /// The names that `enter` has resolved from placeholders and `rename` has not yet applied.
    pending_names: HashMap<NodeId, String>,
    /// The span of the first template node that could not be instantiated.
    error_span: Option<Span>,
}

impl<'t> TemplateInstantiator<'t> {
    pub(super) fn new(
        tree: &'t Tree,
        analysis: &'t TemplateAnalysis,
        arguments: Vec<TemplateArgument>,
        context: ExpansionContext,
    ) -> Self {
        Self { tree, analysis, arguments, context, iteration: None, pending_names: HashMap::new(), error_span: None }
    }

    /// Builds the expansion in `maker`. The error is the span of the first template node whose argument is not valid.
    pub(super) fn instantiate_roots(mut self, maker: &mut TreeMaker) -> Result<TemplateArgument, Span> {
        let (analysis, mut expansion) = (self.analysis, TemplateArgument::default());
        for &root in &analysis.roots {
            expansion.append_nodes(match (analysis.get_role(root), analysis.get_repetition(root)) {
                (Some(&NodeRole::Placeholder(placeholder)), None) => self.take_argument(placeholder),
                _ => self.copy_subtree(root, maker),
            });
        }
        self.error_span.map_or(Ok(expansion), Err)
    }

    fn copy_subtree(&mut self, original: NodeId, maker: &mut TreeMaker) -> TemplateArgument {
        let (original, offset) = (self.tree.get_node(original), self.context.keyword_offset);
        let result = TreeCopier::new(maker).with_synthetic_pos(offset).translate(original, self);
        result.unwrap_or_else(|error| self.record_error(error.span())).as_slice().to_vec().into()
    }

    /// Records `span` unless there is an earlier error, and returns an empty replacement so that copying can continue.
    fn record_error(&mut self, span: Span) -> Replacement {
        self.error_span.get_or_insert(span);
        Replacement::NONE
    }

    /// Returns the nodes for one occurrence of `placeholder`; later occurrences get shared ids. In a repetition, a list
    /// argument contributes only the element for the current iteration.
    fn take_argument(&mut self, placeholder: usize) -> TemplateArgument {
        let argument = &mut self.arguments[placeholder];
        match self.iteration {
            Some(iteration) if argument.is_list => {
                let element = argument.nodes[iteration];
                argument.nodes[iteration] = element.shared();
                element.into()
            }
            None if self.analysis.occurrence_counts[placeholder] == 1 => std::mem::take(argument),
            _ => argument.clone_and_mark_shared(),
        }
    }

    /// Replaces the first element of `repetition` by all of its iterations, and each other element by nothing.
    fn expand_repetition(&mut self, element: NodeId, repetition: usize, maker: &mut TreeMaker) -> Replacement {
        let elements = &self.analysis.repetitions[repetition].elements;
        let iteration_count = if element == elements[0] { self.context.repetition_counts[repetition] } else { 0 };
        let mut copies = TemplateArgument::default();
        for iteration in 0..iteration_count {
            self.iteration = Some(iteration);
            elements.iter().for_each(|&original| copies.append_nodes(self.copy_subtree(original, maker)));
        }
        self.iteration = None;
        copies.nodes.into_iter().collect()
    }

    /// Returns the argument of `placeholder` as a block, wrapping it in one if needed. Returns `None` unless the
    /// argument is exactly one statement.
    fn make_block(&mut self, original: Node<'t>, placeholder: usize, maker: &mut TreeMaker) -> Option<Replacement> {
        let is_static = original.cast::<Block>()?.is_static();
        let [statement] = *self.take_argument(placeholder).nodes.make_contiguous() else { return None };
        if maker.get_node(statement).kind() == NodeKind::Block && !is_static {
            return Some(statement.into());
        }
        let statement = maker.cast::<Stmt>(statement)?;
        Some(maker.at(self.context.keyword_offset).block(is_static, [statement]).into())
    }

    /// Returns the identifier that is the argument of `placeholder`, or `None` if it is not exactly one identifier.
    /// After a non-empty `prefix` it is capitalized, as in `getName`.
    fn resolve_name(&self, placeholder: usize, prefix: &str, maker: &TreeMaker) -> Option<String> {
        let argument = &self.arguments[placeholder];
        let index = self.iteration.filter(|_| argument.is_list).or((argument.nodes.len() == 1).then_some(0))?;
        let name = maker.get_node(argument.nodes[index]).cast::<Ident>()?.name();
        let mut characters = name.chars();
        Some(match characters.next() {
            Some(first) if !prefix.is_empty() => format!("{prefix}{}{}", first.to_uppercase(), characters.as_str()),
            _ => name.to_owned(),
        })
    }

    fn make_qualified_name(&self, name: &str, maker: &mut TreeMaker) -> Replacement {
        let (offset, mut segments) = (self.context.keyword_offset, name.split('.'));
        let first_segment = maker.at(offset).ident(segments.next().unwrap_or_default());
        segments.fold(first_segment, |qualifier, segment| maker.at(offset).field_access(qualifier, segment)).into()
    }

    /// Replaces the label of `copy`, a `#labels: statement`, by the labels of the use.
    fn apply_labels(&self, copy: NodeId, maker: &mut TreeMaker) -> Option<Replacement> {
        let body: StmtId = maker.cast(to_child_id(*maker.get_node(copy).cast::<LabeledStatement>()?.body()))?;
        let ExpansionContext { keyword_offset, labels, .. } = &self.context;
        Some(labels.iter().rfold(body, |body, &label| maker.at(*keyword_offset).labeled_statement(label, body)).into())
    }

    /// Adds the modifier keywords of the use to `copy`, a `Modifiers` node.
    fn add_modifier_keywords(&self, copy: NodeId, maker: &mut TreeMaker) -> Option<Replacement> {
        let modifiers = maker.get_node(copy).cast::<Modifiers>()?;
        let keywords = modifiers.keywords() | self.context.modifier_keywords;
        let annotations: Option<Vec<AnnotationId>> =
            modifiers.annotations().iter().map(|annotation| maker.cast(to_child_id(*annotation))).collect();
        Some(maker.at(self.context.keyword_offset).modifiers(keywords, annotations?).into())
    }

    /// If `copy` is a variable whose type argument is `var`, rebuilds it without a type node, as the parser would.
    fn normalize_var_declaration(&self, copy: NodeId, maker: &mut TreeMaker) -> Option<Replacement> {
        let variable = maker.get_node(copy).cast::<VariableDecl>()?;
        variable.ty()?.cast::<Ident>().filter(|ty| ty.name() == "var")?;
        let initializer = variable.initializer().and_then(|initializer| maker.cast(to_child_id(*initializer)));
        let (modifiers, name) = (maker.cast(to_child_id(*variable.modifiers()))?, variable.name().to_owned());
        let parts =
            VariableDeclParts { is_var: true, initializer, ..VariableDeclParts::new(modifiers, maker.name(&name)) };
        Some(maker.at(self.context.keyword_offset).variable_decl(parts).into())
    }

    fn has_modifiers_placeholder(&self, original: Node<'t>) -> bool {
        let is_placeholder =
            |annotation: Annotation<'t>| matches!(self.analysis.get_role(annotation.id()), Some(NodeRole::Modifiers));
        original.cast::<Modifiers>().is_some_and(|modifiers| modifiers.annotations().iter().any(is_placeholder))
    }
}

impl<'t> TreeTranslator<'t> for TemplateInstantiator<'t> {
    fn enter(&mut self, original: Node<'t>, maker: &mut TreeMaker) -> Option<Replacement> {
        let analysis = self.analysis;
        if let Some(repetition) = analysis.get_repetition(original.id())
            && self.iteration.is_none()
        {
            return Some(self.expand_repetition(original.id(), repetition, maker));
        }
        Some(match *analysis.get_role(original.id())? {
            NodeRole::Placeholder(placeholder) => self.take_argument(placeholder).nodes.into_iter().collect(),
            NodeRole::BlockPlaceholder(placeholder) => {
                self.make_block(original, placeholder, maker).unwrap_or_else(|| self.record_error(original.span()))
            }
            NodeRole::NamePlaceholder { placeholder, ref prefix }
                if let Some(name) = self.resolve_name(placeholder, prefix, maker) =>
            {
                self.pending_names.insert(original.id(), name);
                return None;
            }
            NodeRole::NamePlaceholder { .. } => self.record_error(original.name_span().unwrap_or(original.span())),
            NodeRole::Modifiers => self.context.annotations.clone_and_mark_shared().nodes.into_iter().collect(),
            NodeRole::Imported(ref name) => self.make_qualified_name(name, maker),
            NodeRole::Labels | NodeRole::Local(_) => return None,
        })
    }

    fn rename(&mut self, original: Node<'t>, _: &'t str) -> Option<String> {
        let &NodeRole::Local(local) = self.analysis.get_role(original.id())? else {
            return self.pending_names.remove(&original.id());
        };
        let iteration = self.analysis.locals[local].repetition.and(self.iteration).unwrap_or(0);
        let fresh_name = self.context.fresh_names.get(local)?.get(iteration).cloned();
        if fresh_name.is_none() {
            // The current repetition has more iterations than the one that declares the local. Keeping the template's
            // name could capture a variable at the use site.
            self.record_error(original.span());
        }
        fresh_name
    }

    fn leave(&mut self, original: Node<'t>, copy: NodeId, maker: &mut TreeMaker) -> Replacement {
        let replacement = match self.analysis.get_role(original.id()) {
            Some(NodeRole::Labels) => self.apply_labels(copy, maker),
            _ if self.has_modifiers_placeholder(original) => self.add_modifier_keywords(copy, maker),
            _ => self.normalize_var_declaration(copy, maker),
        };
        replacement.unwrap_or_else(|| copy.into())
    }
}

/// Returns the id of `node` as its parent stores it, including the shared flag that `Node::id` omits.
fn to_child_id(node: Node<'_>) -> NodeId {
    if node.is_shared() { node.id().shared() } else { node.id() }
}
