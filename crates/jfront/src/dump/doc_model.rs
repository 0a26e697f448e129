//! The generic representation of doc comments that the text and JSON dumps share.
//!
//! Kind and field names follow `com.sun.source.doctree`.

use jfront_doc::{Attribute, DocComment, DocKind, DocTree, Reference, Text, ValueKind};
use jfront_reader::Span;
use jfront_tree::{Node, VariableDecl};

/// A [`DocTree`], or a part of one that javac represents as a node. Nesting depth is bounded, so the dumps may recurse.
pub(super) struct DocNode<'d> {
    pub(super) kind: &'static str,
    pub(super) span: Span,
    pub(super) fields: Vec<(&'static str, DocField<'d>)>,
}

/// The value of a field of a [`DocNode`].
pub(super) enum DocField<'d> {
    Absent,
    Flag(bool),
    /// The name of an enum constant, which the text dump does not quote.
    EnumName(&'static str),
    String(&'d str),
    Node(DocNode<'d>),
    List(Vec<DocNode<'d>>),
}

/// Whether `node` shares its doc comment with the preceding variable, as `b` does in `int a, b;`.
pub(super) fn has_shared_doc_comment(node: Node<'_>) -> bool {
    node.cast::<VariableDecl>().is_some_and(|variable| variable.modifiers().is_shared())
}

pub(super) fn convert_comment(doc: &DocComment) -> DocNode<'_> {
    let fields = vec![
        ("markdown", DocField::Flag(doc.is_markdown())),
        ("first_sentence", convert_trees(doc.first_sentence())),
        ("body", convert_trees(doc.body())),
        ("block_tags", convert_trees(doc.block_tags())),
        ("markdown_links", DocField::List(doc.markdown_links().iter().map(convert_reference).collect())),
    ];
    DocNode { kind: "doc_comment", span: doc.span(), fields }
}

fn convert_tree(tree: &DocTree) -> DocNode<'_> {
    use DocField::{Flag, String};
    let (kind, fields) = match &tree.kind {
        DocKind::Text(text) => ("text", vec![("body", String(text))]),
        DocKind::Markdown(text) => ("markdown", vec![("content", String(text))]),
        DocKind::Escape(text) => ("escape", vec![("body", String(text))]),
        DocKind::Reference(reference) => return convert_reference(reference),
        DocKind::Erroneous { text, message } => {
            ("erroneous", vec![("body", String(text)), ("message", String(message))])
        }
        DocKind::StartElement { name, attributes, self_closing } => (
            "start_element",
            vec![
                ("name", String(name)),
                ("attributes", convert_attributes(attributes)),
                ("self_closing", Flag(*self_closing)),
            ],
        ),
        DocKind::EndElement(name) => ("end_element", vec![("name", String(name))]),
        DocKind::Entity(name) => ("entity", vec![("name", String(name))]),
        DocKind::Comment(text) => ("comment", vec![("body", String(text))]),
        DocKind::DocType(text) => ("doc_type", vec![("text", String(text))]),
        DocKind::Code(body) => ("code", vec![("body", convert_text(body))]),
        DocKind::Literal(body) => ("literal", vec![("body", convert_text(body))]),
        DocKind::DocRoot => ("doc_root", vec![]),
        DocKind::Index { search_term, description } => {
            ("index", append_description(("search_term", convert_text(search_term)), description))
        }
        DocKind::InheritDoc(supertype) => ("inherit_doc", vec![("supertype", convert_optional_reference(supertype))]),
        DocKind::Link { plain, reference, label } => (
            if *plain { "link_plain" } else { "link" },
            vec![("reference", convert_optional_reference(reference)), ("label", convert_trees(label))],
        ),
        DocKind::Snippet { attributes, body } => (
            "snippet",
            vec![("attributes", convert_attributes(attributes)), ("body", convert_optional(body, convert_text))],
        ),
        DocKind::Summary(summary) => ("summary", vec![("summary", convert_trees(summary))]),
        DocKind::SystemProperty(name) => ("system_property", vec![("property_name", String(name))]),
        DocKind::Value { format, reference } => (
            "value",
            vec![
                ("format", convert_optional(format, convert_text)),
                ("reference", convert_optional_reference(reference)),
            ],
        ),
        DocKind::UnknownInlineTag { name, content } => {
            ("unknown_inline_tag", vec![("tag_name", String(name)), ("content", convert_trees(content))])
        }
        DocKind::Author(name) => ("author", vec![("name", convert_trees(name))]),
        DocKind::Deprecated(body) => ("deprecated", vec![("body", convert_trees(body))]),
        DocKind::Hidden(body) => ("hidden", vec![("body", convert_trees(body))]),
        DocKind::Param { name, type_parameter, description } => (
            "param",
            vec![
                ("type_parameter", Flag(*type_parameter)),
                ("name", convert_identifier(name)),
                ("description", convert_trees(description)),
            ],
        ),
        DocKind::Provides { service, description } => {
            ("provides", append_description(("service_type", convert_optional_reference(service)), description))
        }
        DocKind::Return { inline, description } => {
            ("return", append_description(("inline", Flag(*inline)), description))
        }
        DocKind::See(reference) => ("see", vec![("reference", convert_trees(reference))]),
        DocKind::Serial(description) => ("serial", vec![("description", convert_trees(description))]),
        DocKind::SerialData(description) => ("serial_data", vec![("description", convert_trees(description))]),
        DocKind::SerialField { name, ty, description } => (
            "serial_field",
            vec![
                ("name", convert_identifier(name)),
                ("type", convert_optional_reference(ty)),
                ("description", convert_trees(description)),
            ],
        ),
        DocKind::Since(body) => ("since", vec![("body", convert_trees(body))]),
        DocKind::Spec { url, title } => ("spec", vec![("u_r_l", convert_text(url)), ("title", convert_trees(title))]),
        DocKind::Throws { as_exception, exception, description } => (
            if *as_exception { "exception" } else { "throws" },
            append_description(("exception_name", convert_optional_reference(exception)), description),
        ),
        DocKind::Uses { service, description } => {
            ("uses", append_description(("service_type", convert_optional_reference(service)), description))
        }
        DocKind::Version(body) => ("version", vec![("body", convert_trees(body))]),
        DocKind::UnknownBlockTag { name, content } => {
            ("unknown_block_tag", vec![("tag_name", String(name)), ("content", convert_trees(content))])
        }
    };
    DocNode { kind, span: tree.span, fields }
}

fn append_description<'d>(
    first_field: (&'static str, DocField<'d>),
    description: &'d [DocTree],
) -> Vec<(&'static str, DocField<'d>)> {
    vec![first_field, ("description", convert_trees(description))]
}

fn convert_trees(trees: &[DocTree]) -> DocField<'_> {
    DocField::List(trees.iter().map(convert_tree).collect())
}

fn convert_optional<'d, T>(value: &'d Option<T>, convert: fn(&'d T) -> DocField<'d>) -> DocField<'d> {
    value.as_ref().map_or(DocField::Absent, convert)
}

fn convert_text(text: &Text) -> DocField<'_> {
    DocField::Node(DocNode { kind: "text", span: text.span, fields: vec![("body", DocField::String(&text.text))] })
}

fn convert_identifier(name: &Text) -> DocField<'_> {
    DocField::Node(DocNode {
        kind: "identifier",
        span: name.span,
        fields: vec![("name", DocField::String(&name.text))],
    })
}

fn convert_attributes(attributes: &[Attribute]) -> DocField<'_> {
    let nodes = attributes.iter().map(|Attribute { span, name, value_kind, value }| {
        let (kind_name, value) = match value_kind {
            ValueKind::Empty => ("empty", DocField::Absent),
            ValueKind::Unquoted => ("unquoted", convert_trees(value)),
            ValueKind::Single => ("single", convert_trees(value)),
            ValueKind::Double => ("double", convert_trees(value)),
        };
        let fields =
            vec![("name", DocField::String(name)), ("value_kind", DocField::EnumName(kind_name)), ("value", value)];
        DocNode { kind: "attribute", span: *span, fields }
    });
    DocField::List(nodes.collect())
}

fn convert_optional_reference(reference: &Option<Box<Reference>>) -> DocField<'_> {
    convert_optional(reference, |reference| DocField::Node(convert_reference(reference)))
}

fn convert_reference(reference: &Reference) -> DocNode<'_> {
    let Reference { span, signature, module, ty, member, parameters, anchor, .. } = reference;
    let parameters = convert_optional(parameters, |parameters| {
        let nodes = parameters.iter().map(|parameter| {
            let span = parameter.ty.span.cover(parameter.name.as_ref().unwrap_or(&parameter.ty).span);
            let fields = vec![
                ("type", convert_text(&parameter.ty)),
                ("name", convert_optional(&parameter.name, convert_identifier)),
            ];
            DocNode { kind: "parameter", span, fields }
        });
        DocField::List(nodes.collect())
    });
    let fields = vec![
        ("signature", DocField::String(signature)),
        ("module", convert_optional(module, convert_text)),
        ("type", convert_optional(ty, convert_text)),
        ("member", convert_optional(member, convert_identifier)),
        ("parameters", parameters),
        ("anchor", convert_optional(anchor, convert_text)),
    ];
    DocNode { kind: "reference", span: *span, fields }
}
