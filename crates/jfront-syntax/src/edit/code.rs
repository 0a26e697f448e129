//! The code that an edit inserts, and its formatting for the insertion context.

use std::borrow::Cow;

use jfront_reader::{HORIZONTAL_WHITE_SPACE, Span};
use jfront_scanner::{CommentStyle, find_comments};
use jfront_tree::{Expr, Node, Tree};

use super::Edits;
use super::layout::is_last_on_line;
use super::lists::{ItemId, ListStyle};
use crate::syntax::{SyntaxKind, SyntaxNode};

/// The code that an edit inserts: a string, a [`Tree`] or a [`Node`].
///
/// Write a string without base indentation, with any line terminators. The edit adds the indentation of the target
/// line and uses the file's line terminator. A node of the edited tree is copied from the source with its comments;
/// any other node is pretty-printed.
///
/// ```
/// use jfront::edit::Edits;
/// use jfront::tree::{Return, TreeMaker};
///
/// let mut maker = TreeMaker::new("");
/// let error = maker.at(0).ident("error");
/// let throw = maker.at(0).throw(error);
///
/// let parsed = jfront::parse("void f() {\r\n\treturn;\r\n}");
/// let statement = parsed.unit().descendants::<Return>().next().unwrap();
/// let mut edits = Edits::new(&parsed);
/// edits.insert_before(statement, "if (a) {\n\tb();\n}")?;
/// edits.replace(statement, &maker.finish(throw))?;
/// assert_eq!(edits.finish()?.text(), "void f() {\r\n\tif (a) {\r\n\t\tb();\r\n\t}\r\n\tthrow error;\r\n}");
/// # Ok::<(), jfront::edit::EditError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Code<'c>(CodeKind<'c>);

#[derive(Clone, Debug)]
enum CodeKind<'c> {
    Text(Cow<'c, str>),
    Verbatim(Cow<'c, str>),
    Node(Node<'c>),
}

impl<'c> Code<'c> {
    /// Creates code that is inserted without changing its indentation or line terminators. Use it for `text` that is
    /// assembled from substrings of the edited source.
    pub fn verbatim(text: impl Into<Cow<'c, str>>) -> Self {
        Self(CodeKind::Verbatim(text.into()))
    }
}

impl<'c> From<&'c str> for Code<'c> {
    fn from(text: &'c str) -> Self {
        Self(CodeKind::Text(text.into()))
    }
}

impl From<String> for Code<'_> {
    fn from(text: String) -> Self {
        Self(CodeKind::Text(text.into()))
    }
}

impl<'c> From<Node<'c>> for Code<'c> {
    fn from(node: Node<'c>) -> Self {
        Self(CodeKind::Node(node))
    }
}

impl<'c> From<&'c Tree> for Code<'c> {
    fn from(tree: &'c Tree) -> Self {
        tree.root().into()
    }
}

/// The text for a list item, formatted for its context.
pub(super) struct FormattedItem {
    pub(super) text: String,
    /// Whether `text` must be enclosed in braces to be the body of its parent statement.
    pub(super) needs_block: bool,
}

impl Edits<'_> {
    /// Formats `code` as a replacement or a sibling of `node`, whose list item is `item_id`.
    pub(super) fn format_item(&self, node: Node<'_>, item_id: ItemId, code: &Code<'_>) -> FormattedItem {
        let (span, style) = (self.lists.get_span(item_id), self.lists.get_style(item_id));
        let options = self.parsed.options();
        let mut text = self.render_code(code, span.start);
        // The parent of an extension fragment is in the expansion, so it does not describe the source context.
        let parent = node.parent().filter(|_| !self.syntax.of(node).is_some_and(SyntaxNode::is_extension_fragment));
        let forbids_semicolon = match style {
            ListStyle::Separated(_) => true,
            ListStyle::Required => !self.layout.text[span].ends_with([';', '}']),
            _ => false,
        };
        if forbids_semicolon && text.ends_with(';') {
            text.pop();
        }
        let needs_block = style == ListStyle::Body
            && parent.is_some_and(|parent| {
                let statement = options.parse_statement(text.as_str());
                let root = statement.root();
                let has_multiple_statements = root.is_synthetic() && root.extension_use().is_none();
                statement.has_errors() || has_multiple_statements || root.needs_braces(parent, node)
            });
        if needs_block || style != ListStyle::Unseparated || !is_last_on_line(self.layout.text, span.end) {
            self.terminate_line_comment(&mut text, span.start);
        }
        if let Some(parent) = parent.filter(|_| style != ListStyle::Unseparated && node.cast::<Expr>().is_some()) {
            let expression = options.parse_expression(text.as_str());
            if !expression.has_errors() && expression.root().needs_parentheses(parent, node) {
                text = format!("({text})");
            }
        }
        FormattedItem { text, needs_block }
    }

    /// Formats `code` for insertion at `offset`, in a context that never needs parentheses or braces.
    pub(super) fn format_inline(&self, code: &Code<'_>, offset: u32) -> String {
        let mut text = self.render_code(code, offset);
        self.terminate_line_comment(&mut text, offset);
        text
    }

    /// Appends a line break if `text` ends in a line comment, which would otherwise extend over the following code.
    fn terminate_line_comment(&self, text: &mut String, offset: u32) {
        let last_comment = find_comments(text, Span::new(0, text.len() as u32)).last();
        if last_comment.is_some_and(|comment| {
            matches!(comment.style, CommentStyle::Line | CommentStyle::DocLine)
                && comment.span.end as usize == text.len()
        }) {
            text.push_str(&self.layout.make_line_break(offset));
        }
    }

    /// Converts `code` to text with the indentation of the line at `offset` and the file's line terminator.
    fn render_code(&self, code: &Code<'_>, offset: u32) -> String {
        match &code.0 {
            CodeKind::Verbatim(text) => text.to_string(),
            CodeKind::Text(text) => self.indent_text(text, offset),
            CodeKind::Node(node) => {
                let text = self.copy_source_text(*node).unwrap_or_else(|| self.print_node(*node, offset));
                self.indent_text(&text, offset)
            }
        }
    }

    /// Returns the dedented source text of `node`, or `None` unless `node` is in the edited tree and has a contiguous
    /// range of text to itself.
    fn copy_source_text(&self, node: Node<'_>) -> Option<String> {
        let syntax_node = self.syntax.of(node)?;
        let copied_node = match syntax_node.kind() {
            SyntaxKind::Declarator => syntax_node.parent().filter(|declaration| {
                declaration.children().filter(|child| child.kind() == SyntaxKind::Declarator).nth(1).is_none()
            })?,
            _ if syntax_node.node() == Some(node) && syntax_node.span() == node.span() => syntax_node,
            _ => return None,
        };
        let text = normalize_newlines(copied_node.text());
        let indentation = self.layout.get_indentation(copied_node.span().start);
        // Dedent all lines or none: dedenting only some lines of a text block would change its value.
        let can_dedent = text
            .split('\n')
            .skip(1)
            .all(|line| line.starts_with(indentation) || line.trim_matches(HORIZONTAL_WHITE_SPACE).is_empty());
        Some(if can_dedent { text.replace(&format!("\n{indentation}"), "\n") } else { text })
    }

    /// Pretty-prints `node`, indenting with tabs if the line at `offset` starts with a tab.
    fn print_node(&self, node: Node<'_>, offset: u32) -> String {
        const PRINTER_INDENT: &str = "    ";
        let text = node.to_string();
        if !self.layout.get_indentation(offset).starts_with('\t') {
            return text;
        }
        let indent_with_tabs = |line: &str| {
            let unindented = line.trim_start_matches(PRINTER_INDENT);
            "\t".repeat((line.len() - unindented.len()) / PRINTER_INDENT.len()) + unindented
        };
        text.split_inclusive('\n').map(indent_with_tabs).collect()
    }

    /// Trims `text`, and prefixes each non-empty line after the first with the indentation of the line at `offset`.
    fn indent_text(&self, text: &str, offset: u32) -> String {
        let text = normalize_newlines(text.trim_ascii());
        let Some((first_line, rest)) = text.split_once('\n') else { return text };
        let (mut output, indentation) = (first_line.to_owned(), self.layout.get_indentation(offset));
        for line in rest.split('\n') {
            output.extend([self.layout.line_terminator, if line.is_empty() { "" } else { indentation }, line]);
        }
        output
    }
}

/// Converts CRLF and CR to LF.
fn normalize_newlines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
