//! A parsed template, independent of the type of its expansion.

use jfront_parser::{Position, Reported, UseSite};
use jfront_reader::Span;
use jfront_tree::{Tree, TreeMaker};

use super::analysis::{NodeRole, Repetition, TemplateAnalysis};
use super::argument::TemplateArgument;
use super::context::ExpansionContext;
use super::error::{ExpansionError, TemplateError};
use super::instantiator::TemplateInstantiator;
use super::placeholder::PlaceholderSource;

/// A template that expands to any number of expressions, statements or members.
#[derive(Debug)]
pub(crate) struct ParsedTemplate {
    source: PlaceholderSource,
    tree: Tree,
    analysis: TemplateAnalysis,
    placeholder_names: Vec<String>,
}

/// The kind of a top-level element of a [`ParsedTemplate`].
#[derive(Clone, Copy)]
pub(crate) enum RootKind {
    /// Expands to exactly one node.
    Node,
    /// Expands to the argument of the placeholder with this index.
    Placeholder(usize),
    /// An element of a `#( ... )*`, which expands to any number of nodes.
    Repetition,
}

impl ParsedTemplate {
    /// Parses `text[span]` as a template for `position`. Each of `imports` is a qualified name.
    pub(crate) fn parse(
        text: &str,
        span: Span,
        position: Position,
        placeholders: &[(&str, Position)],
        imports: &[&str],
    ) -> Result<Self, TemplateError> {
        let (source, tree) = PlaceholderSource::parse(text, span, position, placeholders)?;
        let analysis = TemplateAnalysis::new(&tree, position, &source, placeholders, imports)?;
        let placeholder_names = placeholders.iter().map(|&(name, _)| name.to_owned()).collect();
        Ok(Self { source, tree, analysis, placeholder_names })
    }

    /// Finds the span of the first occurrence of `placeholder` in the file, or `None` if the template does not use it.
    pub(crate) fn find_span(&self, placeholder: usize) -> Option<Span> {
        self.source.find_span(&self.placeholder_names[placeholder])
    }

    pub(crate) fn iter_root_kinds(&self) -> impl Iterator<Item = RootKind> {
        self.analysis.roots.iter().map(|&root| match self.analysis.get_role(root) {
            _ if self.analysis.get_repetition(root).is_some() => RootKind::Repetition,
            Some(&NodeRole::Placeholder(placeholder)) => RootKind::Placeholder(placeholder),
            _ => RootKind::Node,
        })
    }

    /// Builds the expansion of the use at `site`.
    pub(crate) fn expand_at(
        &self,
        site: &mut UseSite<'_, '_>,
        arguments: Vec<TemplateArgument>,
    ) -> Result<TemplateArgument, Reported> {
        let repetition_counts = self.compute_repetition_counts(&arguments).map_err(|error| error.report_at(site))?;
        site.consume_expansion_budget(self.analysis.compute_cost(&arguments, &repetition_counts))?;
        let context = ExpansionContext::from_site(site, &self.analysis, repetition_counts);
        let instantiator = TemplateInstantiator::new(&self.tree, &self.analysis, arguments, context);
        instantiator.instantiate_roots(site.maker()).map_err(|java_span| {
            ExpansionError::InvalidArgument { template_text: self.source.get_first_line(java_span) }.report_at(site)
        })
    }

    /// Instantiates the template in `maker` with sample `arguments`. The error is the span in the file at which an
    /// argument is not valid.
    pub(crate) fn validate_arguments(
        &self,
        maker: &mut TreeMaker,
        arguments: Vec<TemplateArgument>,
    ) -> Result<(), Span> {
        let compute_count = |repetition: &Repetition| {
            let lengths = repetition.placeholders.iter().filter_map(|&index| arguments[index].get_list_len());
            lengths.min().unwrap_or(1)
        };
        let context = ExpansionContext::new(self.analysis.repetitions.iter().map(compute_count).collect());
        let instantiator = TemplateInstantiator::new(&self.tree, &self.analysis, arguments, context);
        instantiator.instantiate_roots(maker).map(drop).map_err(|java_span| self.source.to_file_span(java_span))
    }

    /// Computes the iteration count of each repetition: the common length of its list arguments, or 1 if it has none.
    fn compute_repetition_counts(&self, arguments: &[TemplateArgument]) -> Result<Vec<usize>, ExpansionError<'_>> {
        let names = &self.placeholder_names;
        if arguments.len() != names.len() {
            return Err(ExpansionError::ArgumentCountMismatch { expected: names.len(), found: arguments.len() });
        }
        let get_list = |&index: &usize| Some((names[index].as_str(), arguments[index].get_list_len()?));
        let compute_count = |repetition: &Repetition| {
            let mut lists = repetition.placeholders.iter().filter_map(get_list);
            let Some((first_name, first_len)) = lists.next() else { return Ok(1) };
            lists.find(|&(_, len)| len != first_len).map_or(Ok(first_len), |(second_name, second_len)| {
                Err(ExpansionError::ListLengthMismatch { first_name, first_len, second_name, second_len })
            })
        };
        self.analysis.repetitions.iter().map(compute_count).collect()
    }
}
