//! Produces the printer's output with bounded recursion.
//!
//! The `write_` methods emit [`Command`]s and recurse into child nodes, up to [`MAX_RECURSION_DEPTH`] levels. A deeper
//! node is deferred, and so is every command after it, until the call stack has unwound. The loop in
//! [`Writer::run_to_completion`] then executes the deferred commands in order.

use super::context::ChildContext;
use super::{Printer, tokens};
use crate::{List, Literal, Modifier, Node, NodeKind, VariableDecl, View};

const MAX_RECURSION_DEPTH: u32 = 48;

/// A line break and the maximum indentation. The maximum keeps the output size linear in the nesting depth.
const LINE_BREAK_AND_MAX_INDENT: &str = concat!(
    "\n",
    "                                                                ",
    "                                                                "
);
const INDENT_WIDTH: usize = 4;

/// How a declaration, its modifiers or an expression statement is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PrintStyle {
    /// With a terminating `;`, and with each annotation on its own line.
    Standalone,
    /// Like `Standalone`, for a declaration in a block.
    Local,
    /// Like `Standalone`, for a field or method.
    Member,
    /// Without a `;` and with annotations on the same line, as in a parameter list.
    Inline,
}

impl PrintStyle {
    /// Returns the modifiers that must be printed first, if present, for the declaration to parse again. This affects
    /// only modifier combinations that javac's parser accepts and a later phase rejects.
    pub(super) fn get_priority_modifiers(self) -> &'static [Modifier] {
        match self {
            Self::Local => &[Modifier::Abstract, Modifier::Final, Modifier::Strictfp],
            Self::Member => &[Modifier::Sealed, Modifier::NonSealed],
            Self::Standalone | Self::Inline => &[],
        }
    }

    /// Returns the style for a `node` that is printed without its parent.
    pub(super) fn from_root(node: Node<'_>) -> Self {
        use NodeKind::{BindingPattern, Catch, Lambda, MethodDecl, Try, VariableDecl};
        let parent_kind = (node.kind() == VariableDecl).then(|| node.parent()).flatten().map(Node::kind);
        if matches!(parent_kind, Some(MethodDecl | Lambda | Catch | Try | BindingPattern)) {
            Self::Inline
        } else {
            Self::Standalone
        }
    }
}

/// One output operation, which can be executed immediately or deferred.
#[derive(Clone, Copy)]
pub(super) enum Command<'t> {
    Text(&'static str),
    Name(&'t str),
    Node(Node<'t>, PrintStyle),
    /// Writes the multi-variable declaration at this index in [`Writer::declarations`].
    Declaration(usize, PrintStyle),
    /// Sets [`Writer::class_name`] for the next method.
    SetClassName(&'t str),
    LineBreak,
    /// An unindented line break, which is omitted in single-line mode.
    BlankLine,
    Indent,
    Dedent,
}

pub(super) struct Writer<'p, 'h, 't> {
    printer: &'p mut Printer<'h, 't>,
    output: &'p mut String,
    /// The deferred commands, in output order. While this is non-empty, every new command is deferred too.
    deferred_commands: Vec<Command<'t>>,
    recursion_depth: u32,
    indentation: usize,
    /// The variables of each multi-variable declaration, stored here so that [`Command`] can be `Copy`.
    pub(super) declarations: Vec<Vec<VariableDecl<'t>>>,
    /// The name to print if the next method is a constructor.
    pub(super) class_name: Option<&'t str>,
}

impl<'p, 'h, 't> Writer<'p, 'h, 't> {
    /// Calls `write_root` with a new writer, then executes all deferred commands.
    pub(super) fn run_to_completion(
        printer: &'p mut Printer<'h, 't>,
        output: &'p mut String,
        write_root: impl FnOnce(&mut Self),
    ) {
        let mut writer = Self {
            printer,
            output,
            deferred_commands: Vec::new(),
            recursion_depth: 0,
            indentation: 0,
            declarations: Vec::new(),
            class_name: None,
        };
        write_root(&mut writer);
        let mut command_stack = Vec::new();
        loop {
            command_stack.extend(writer.deferred_commands.drain(..).rev());
            let Some(command) = command_stack.pop() else { return };
            writer.emit_command(command);
        }
    }

    #[inline(always)]
    pub(super) fn emit_command(&mut self, command: Command<'t>) {
        if !self.deferred_commands.is_empty() {
            return self.defer_command(command);
        }
        match command {
            Command::Text(text) => self.output.push_str(text),
            Command::Name(name) => tokens::write_name(name, self.output),
            Command::Node(node, style) => self.recurse_into_node(node, style),
            Command::Declaration(index, style) => self.execute_declaration(index, style),
            Command::SetClassName(name) => self.class_name = Some(name),
            Command::LineBreak => self.append_line_break(),
            Command::BlankLine if self.printer.is_single_line => {}
            Command::BlankLine => self.output.push('\n'),
            Command::Indent => self.indentation += INDENT_WIDTH,
            Command::Dedent => self.indentation -= INDENT_WIDTH,
        }
    }

    #[cold]
    fn defer_command(&mut self, command: Command<'t>) {
        self.deferred_commands.push(command);
    }

    fn recurse_into_node(&mut self, node: Node<'t>, style: PrintStyle) {
        if self.recursion_depth >= MAX_RECURSION_DEPTH {
            self.defer_command(Command::Node(node, style));
        } else if !self.try_write_with_hook(node) {
            self.recursion_depth += 1;
            self.dispatch_node(node, style);
            self.recursion_depth -= 1;
        }
    }

    fn execute_declaration(&mut self, index: usize, style: PrintStyle) {
        let variables = std::mem::take(&mut self.declarations[index]);
        if variables.last().is_some_and(|last_variable| !self.try_write_with_hook(**last_variable)) {
            self.write_multi_variable_declaration(&variables, style);
        }
    }

    #[inline]
    fn try_write_with_hook(&mut self, node: Node<'t>) -> bool {
        self.printer.hook.as_mut().is_some_and(|hook| hook(node, self.output))
    }

    fn append_line_break(&mut self) {
        let len = LINE_BREAK_AND_MAX_INDENT.len().min(1 + self.indentation);
        self.output.push_str(if self.printer.is_single_line { " " } else { &LINE_BREAK_AND_MAX_INDENT[..len] });
    }

    /// Bypasses `emit_command`. This preserves the output order, because a node is dispatched only while
    /// `deferred_commands` is empty.
    pub(super) fn write_literal(&mut self, literal: Literal<'t>) {
        tokens::write_literal(literal, self.output);
    }

    #[inline(always)]
    pub(super) fn write_text(&mut self, text: &'static str) {
        self.emit_command(Command::Text(text));
    }

    #[inline(always)]
    pub(super) fn write_text_if(&mut self, condition: bool, text: &'static str) {
        if condition {
            self.write_text(text);
        }
    }

    #[inline]
    pub(super) fn write_name(&mut self, name: &'t str) {
        self.emit_command(Command::Name(name));
    }

    #[inline]
    pub(super) fn write_line_break(&mut self) {
        self.emit_command(Command::LineBreak);
    }

    /// Writes `node` in a position that never requires parentheses or braces.
    #[inline]
    pub(super) fn write_node(&mut self, node: Node<'t>) {
        self.write_node_with_style(node, PrintStyle::Standalone);
    }

    #[inline]
    pub(super) fn write_node_with_style(&mut self, node: Node<'t>, style: PrintStyle) {
        self.emit_command(Command::Node(node, style));
    }

    /// Writes the expression `node`, in parentheses if `context` requires them.
    #[inline(always)]
    pub(super) fn write_operand(&mut self, node: Node<'t>, context: ChildContext) {
        if context.needs_parentheses(node) { self.write_node_between("(", node, ")") } else { self.write_node(node) }
    }

    #[inline(always)]
    pub(super) fn write_node_between(&mut self, prefix: &'static str, node: Node<'t>, suffix: &'static str) {
        self.write_text(prefix);
        self.write_node(node);
        self.write_text(suffix);
    }

    #[inline(always)]
    pub(super) fn write_keyword_statement(&mut self, keyword: &'static str, node: Node<'t>) {
        self.write_node_between(keyword, node, ";");
    }

    /// Writes `prefix` and `node`, or nothing if `node` is `None`.
    #[inline(always)]
    pub(super) fn write_optional_node(&mut self, prefix: &'static str, node: Option<impl Into<Node<'t>>>) {
        if let Some(node) = node {
            self.write_text(prefix);
            self.write_node(node.into());
        }
    }

    /// Writes `nodes` in the [inline](PrintStyle::Inline) style, with `separator` between them.
    #[inline(always)]
    pub(super) fn write_separated_nodes(&mut self, nodes: impl Iterator<Item = Node<'t>>, separator: &'static str) {
        for (index, node) in nodes.enumerate() {
            self.write_text_if(index > 0, separator);
            self.write_node_with_style(node, PrintStyle::Inline);
        }
    }

    #[inline(always)]
    pub(super) fn write_list(&mut self, list: List<'t, impl View<'t>>, separator: &'static str) {
        self.write_separated_nodes(list.to_untyped().iter(), separator);
    }

    /// Writes `prefix`, the comma-separated `list`, and `suffix`.
    #[inline(always)]
    pub(super) fn write_delimited_list(
        &mut self,
        prefix: &'static str,
        list: List<'t, impl View<'t>>,
        suffix: &'static str,
    ) {
        self.write_text(prefix);
        self.write_list(list, ", ");
        self.write_text(suffix);
    }

    /// Like [`Self::write_delimited_list`], but writes nothing if `list` is empty.
    #[inline(always)]
    pub(super) fn write_list_if_nonempty(
        &mut self,
        prefix: &'static str,
        list: List<'t, impl View<'t>>,
        suffix: &'static str,
    ) {
        if !list.is_empty() {
            self.write_delimited_list(prefix, list, suffix);
        }
    }

    /// Starts a new line and calls `write_contents`, with the indentation increased by one level.
    #[inline]
    pub(super) fn write_indented(&mut self, write_contents: impl FnOnce(&mut Self)) {
        self.emit_command(Command::Indent);
        self.write_line_break();
        write_contents(self);
        self.emit_command(Command::Dedent);
    }

    /// Like [`Self::write_indented`], but in braces. Writes `{}` if `is_empty` is true.
    #[inline]
    pub(super) fn write_braced(&mut self, is_empty: bool, write_contents: impl FnOnce(&mut Self)) {
        self.write_text("{");
        if !is_empty {
            self.write_indented(write_contents);
            self.write_line_break();
        }
        self.write_text("}");
    }

    /// Writes `nodes` in braces, each on its own line.
    pub(super) fn write_braced_lines(&mut self, nodes: List<'t, Node<'t>>) {
        self.write_braced(nodes.is_empty(), |writer| writer.write_statement_lines(nodes.iter(), PrintStyle::Local));
    }
}
