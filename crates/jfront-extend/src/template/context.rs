//! The inputs to a template instantiation other than its arguments.

use jfront_parser::UseSite;
use jfront_tree::{ModifierSet, Modifiers, NameId};

use super::analysis::TemplateAnalysis;
use super::argument::TemplateArgument;

#[derive(Default)]
pub(super) struct ExpansionContext {
    /// The offset of the use's keyword, which is the position of every synthetic node.
    pub(super) keyword_offset: u32,
    /// The iteration count of each repetition.
    pub(super) repetition_counts: Vec<usize>,
    /// The fresh names, indexed by local and then by iteration of the repetition that declares it.
    pub(super) fresh_names: Vec<Vec<String>>,
    /// The labels that replace `#labels:`.
    pub(super) labels: Vec<NameId>,
    /// The modifier keywords that replace `#modifiers`.
    pub(super) modifier_keywords: ModifierSet,
    /// The annotations that replace `#modifiers`.
    pub(super) annotations: TemplateArgument,
}

impl ExpansionContext {
    /// Creates a context without a use site: it has no fresh names, labels or modifiers.
    pub(super) fn new(repetition_counts: Vec<usize>) -> Self {
        Self { repetition_counts, ..Self::default() }
    }

    /// Reserves fresh names at `site`, and consumes its labels and modifiers if the template has placeholders for them.
    pub(super) fn from_site(
        site: &mut UseSite<'_, '_>,
        analysis: &TemplateAnalysis,
        repetition_counts: Vec<usize>,
    ) -> Self {
        let mut context = Self { keyword_offset: site.keyword_span().start, ..Self::new(repetition_counts) };
        for local in &analysis.locals {
            let reserve_name = |_| {
                let name = site.fresh_name(&local.name);
                site.maker().name_text(name).to_owned()
            };
            let name_count = local.repetition.map_or(1, |index| context.repetition_counts[index]);
            context.fresh_names.push((0..name_count).map(reserve_name).collect());
        }
        if analysis.has_labels_placeholder {
            context.labels = site.take_labels();
        }
        if analysis.has_modifiers_placeholder {
            let modifiers_id = site.modifiers();
            let modifiers: Modifiers<'_> =
                site.maker().get_node(modifiers_id).cast().expect("a `ModifiersId` refers to a `Modifiers` node");
            context.modifier_keywords = modifiers.keywords();
            context.annotations.nodes.extend(modifiers.annotations().iter().map(|annotation| annotation.id()));
        }
        context
    }
}
