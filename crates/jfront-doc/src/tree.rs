//! The nodes of a doc comment, in the shape of `com.sun.source.doctree`.

use jfront_reader::Span;
use smol_str::SmolStr;

use crate::{Reference, Text};

/// A node of a doc comment: text, a Javadoc tag, an HTML tag or an HTML entity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DocTree {
    /// The span in the source file.
    pub span: Span,
    /// The kind of node, with its fields.
    pub kind: DocKind,
}

/// The kinds of [`DocTree`]. HTML is not nested: a start tag, the text after it and the end tag are siblings.
///
/// A tag's reference is `None` if the source has `}` at the position of the reference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DocKind {
    /// Plain text.
    Text(SmolStr),
    /// The text between the tags of a `///` comment, including HTML and entities.
    Markdown(SmolStr),
    /// `@@`, `@*` or `@/`, with the escaped character.
    Escape(SmolStr),
    /// The reference at the start of a `@see` tag.
    Reference(Box<Reference>),
    /// A malformed tag, HTML tag or entity.
    Erroneous {
        /// The malformed text.
        text: SmolStr,
        /// The error message, in English.
        message: &'static str,
    },

    /// `<a href="x">`
    StartElement {
        /// The element name, in the letter case of the source.
        name: SmolStr,
        /// The attributes.
        attributes: Vec<Attribute>,
        /// Whether the tag ends in `/>`.
        self_closing: bool,
    },
    /// `</a>`, with the element's name.
    EndElement(SmolStr),
    /// `&amp;`, with the text between `&` and `;`.
    Entity(SmolStr),
    /// `<!-- a -->`, with its text, including the delimiters.
    Comment(SmolStr),
    /// `<!doctype html>`, with the text after `doctype`.
    DocType(SmolStr),

    /// `{@code text}`
    Code(Text),
    /// `{@literal text}`
    Literal(Text),
    /// `{@docRoot}`
    DocRoot,
    /// `{@index term description}`
    Index {
        /// A word, or a phrase including its quotes.
        search_term: Text,
        /// The description of the term.
        description: Vec<DocTree>,
    },
    /// `{@inheritDoc}`, or `{@inheritDoc Supertype}`
    InheritDoc(Option<Box<Reference>>),
    /// `{@link reference label}`, or `{@linkplain reference label}`
    Link {
        /// Whether the tag is `linkplain`.
        plain: bool,
        /// The link target.
        reference: Option<Box<Reference>>,
        /// The link text.
        label: Vec<DocTree>,
    },
    /// `{@snippet lang=java : body}`
    Snippet {
        /// The attributes.
        attributes: Vec<Attribute>,
        /// The lines after the colon, if there is one.
        body: Option<Text>,
    },
    /// `{@summary text}`
    Summary(Vec<DocTree>),
    /// `{@systemProperty name}`
    SystemProperty(SmolStr),
    /// `{@value format reference}`
    Value {
        /// A word that starts with `%`, or a string including its quotes.
        format: Option<Text>,
        /// The constant.
        reference: Option<Box<Reference>>,
    },
    /// `{@name content}`, for any other name.
    UnknownInlineTag {
        /// The name, without `@`.
        name: SmolStr,
        /// A single [`Text`](Self::Text) node with the text up to the closing brace.
        content: Vec<DocTree>,
    },

    /// `@author name`
    Author(Vec<DocTree>),
    /// `@deprecated text`
    Deprecated(Vec<DocTree>),
    /// `@hidden`
    Hidden(Vec<DocTree>),
    /// `@param name description`, or `@param <T> description`
    Param {
        /// The name, without angle brackets.
        name: Text,
        /// Whether the name is in angle brackets.
        type_parameter: bool,
        /// The description of the parameter.
        description: Vec<DocTree>,
    },
    /// `@provides Service description`
    Provides {
        /// The service type.
        service: Option<Box<Reference>>,
        /// The description of the service.
        description: Vec<DocTree>,
    },
    /// `@return description`, or `{@return description}`
    Return {
        /// Whether the tag is in braces.
        inline: bool,
        /// The description of the return value.
        description: Vec<DocTree>,
    },
    /// `@see`, with a quoted string, or HTML, or a [`Reference`](Self::Reference) and its label.
    See(Vec<DocTree>),
    /// `@serial description`
    Serial(Vec<DocTree>),
    /// `@serialData description`
    SerialData(Vec<DocTree>),
    /// `@serialField name Type description`
    SerialField {
        /// The field's name.
        name: Text,
        /// The field's type.
        ty: Option<Box<Reference>>,
        /// The description of the field.
        description: Vec<DocTree>,
    },
    /// `@since text`
    Since(Vec<DocTree>),
    /// `@spec url title`
    Spec {
        /// The URL of the specification.
        url: Text,
        /// The title of the specification.
        title: Vec<DocTree>,
    },
    /// `@throws Type description`, or `@exception Type description`
    Throws {
        /// Whether the tag is `@exception`.
        as_exception: bool,
        /// The exception type.
        exception: Option<Box<Reference>>,
        /// The description of the exception.
        description: Vec<DocTree>,
    },
    /// `@uses Service description`
    Uses {
        /// The service type.
        service: Option<Box<Reference>>,
        /// The description of the service.
        description: Vec<DocTree>,
    },
    /// `@version text`
    Version(Vec<DocTree>),
    /// `@name content`, for any other name, such as `apiNote`.
    UnknownBlockTag {
        /// The name, without `@`.
        name: SmolStr,
        /// The description after the name.
        content: Vec<DocTree>,
    },
}

/// `name="value"`, in an HTML tag or a snippet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attribute {
    /// The span in the source file.
    pub span: Span,
    /// The name.
    pub name: SmolStr,
    /// The quoting of the value.
    pub value_kind: ValueKind,
    /// The value, without quotes. In HTML it may contain entities and inline tags.
    pub value: Vec<DocTree>,
}

/// The quoting of an [`Attribute`] value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueKind {
    /// `name`
    Empty,
    /// `name=value`
    Unquoted,
    /// `name='value'`
    Single,
    /// `name="value"`
    Double,
}

impl DocTree {
    /// Returns the child nodes: a tag's description or label, or the values of its attributes.
    pub fn children(&self) -> impl DoubleEndedIterator<Item = &Self> {
        use DocKind::*;
        let (trees, attributes): (&[Self], &[Attribute]) = match &self.kind {
            StartElement { attributes, .. } | Snippet { attributes, .. } => (&[], attributes),
            Summary(trees) | Author(trees) | Deprecated(trees) | Hidden(trees) | See(trees) => (trees, &[]),
            Serial(trees) | SerialData(trees) | Since(trees) | Version(trees) => (trees, &[]),
            Link { label: trees, .. } | Spec { title: trees, .. } => (trees, &[]),
            UnknownInlineTag { content, .. } | UnknownBlockTag { content, .. } => (content, &[]),
            Index { description, .. } | Param { description, .. } | Return { description, .. } => (description, &[]),
            Provides { description, .. } | Uses { description, .. } => (description, &[]),
            SerialField { description, .. } | Throws { description, .. } => (description, &[]),
            Text(_) | Markdown(_) | Escape(_) | Reference(_) | Erroneous { .. } => (&[], &[]),
            EndElement(_) | Entity(_) | Comment(_) | DocType(_) => (&[], &[]),
            Code(_) | Literal(_) | DocRoot | InheritDoc(_) | SystemProperty(_) | Value { .. } => (&[], &[]),
        };
        trees.iter().chain(attributes.iter().flat_map(|attribute| &attribute.value))
    }

    /// Returns the reference stored in this node, if any. Does not search its [`children`](Self::children).
    pub fn reference(&self) -> Option<&Reference> {
        use DocKind::*;
        match &self.kind {
            InheritDoc(reference) | Link { reference, .. } | Value { reference, .. } => reference.as_deref(),
            SerialField { ty, .. } | Throws { exception: ty, .. } => ty.as_deref(),
            Provides { service, .. } | Uses { service, .. } => service.as_deref(),
            Reference(reference) => Some(reference),
            _ => None,
        }
    }

    pub(crate) fn is_start_tag_of(&self, element_name: &str) -> bool {
        matches!(&self.kind, DocKind::StartElement { name, .. } if name.eq_ignore_ascii_case(element_name))
    }
}
