//! Prints classes and their members.

use super::context::ChildContext;
use super::variables::have_shared_declaration;
use super::writer::{Command, PrintStyle, Writer};
use crate::*;

impl<'t> Writer<'_, '_, 't> {
    pub(super) fn write_modifiers(&mut self, modifiers: Modifiers<'t>, style: PrintStyle) {
        let annotations = modifiers.annotations().to_untyped();
        for (index, annotation) in annotations.iter().enumerate() {
            self.write_node(annotation);
            if index + 1 < annotations.len() || !modifiers.keywords().is_empty() {
                self.write_annotation_separator(style);
            }
        }
        let keywords = modifiers.keywords();
        let priority_modifier =
            style.get_priority_modifiers().iter().copied().find(|&modifier| keywords.contains(modifier));
        let remaining_keywords = priority_modifier.map_or(keywords, |modifier| keywords.without_modifier(modifier));
        for (index, keyword) in priority_modifier.into_iter().chain(remaining_keywords.iter()).enumerate() {
            self.write_text_if(index > 0, " ");
            self.write_text(keyword.text());
        }
    }

    /// Writes a declaration's `modifiers` and the white space after them, or nothing if they are empty.
    #[inline]
    pub(super) fn write_leading_modifiers(&mut self, modifiers: Modifiers<'t>, style: PrintStyle) {
        if !modifiers.keywords().is_empty() {
            self.write_node_with_style(*modifiers, style);
            self.write_text(" ");
        } else if !modifiers.annotations().is_empty() {
            self.write_node_with_style(*modifiers, style);
            self.write_annotation_separator(style);
        }
    }

    fn write_annotation_separator(&mut self, style: PrintStyle) {
        if style == PrintStyle::Inline { self.write_text(" ") } else { self.write_line_break() }
    }

    pub(super) fn write_class(&mut self, class: ClassDecl<'t>, style: PrintStyle) {
        let members = class.members().to_untyped().iter();
        match class.class_kind() {
            ClassKind::Implicit => return self.write_members(members, None),
            ClassKind::Anonymous => {}
            _ => self.write_class_header(class, style),
        }
        let constants = members.clone().filter(|&member| is_enum_constant(member));
        let other_members = members.filter(|&member| !is_enum_constant(member) && !is_record_component(member));
        let has_constants = constants.clone().next().is_some();
        let has_other_members = other_members.clone().next().is_some();
        self.write_braced(!has_constants && !has_other_members, |writer| {
            if class.class_kind() == ClassKind::Enum {
                writer.write_enum_constants(constants, has_other_members);
            }
            writer.write_members(other_members, Some(class.name()));
        });
    }

    fn write_class_header(&mut self, class: ClassDecl<'t>, style: PrintStyle) {
        let kind = class.class_kind();
        self.write_leading_modifiers(class.modifiers(), style);
        self.write_text(kind.text());
        self.write_text(" ");
        self.write_name(class.name());
        self.write_list_if_nonempty("<", class.type_parameters(), ">");
        if kind == ClassKind::Record {
            let components = class.members().to_untyped().iter().filter(|&member| is_record_component(member));
            self.write_text("(");
            self.write_separated_nodes(components, ", ");
            self.write_text(")");
        }
        self.write_optional_node(" extends ", class.extends());
        let is_interface = matches!(kind, ClassKind::Interface | ClassKind::AnnotationType);
        self.write_list_if_nonempty(if is_interface { " extends " } else { " implements " }, class.implements(), "");
        self.write_list_if_nonempty(" permits ", class.permits(), "");
        self.write_text(" ");
    }

    fn write_enum_constants(&mut self, constants: impl Iterator<Item = Node<'t>>, has_other_members: bool) {
        for (index, constant) in constants.enumerate() {
            if index > 0 {
                self.write_text(",");
                self.write_line_break();
            }
            self.write_node(constant);
        }
        if has_other_members {
            self.write_text(";");
            self.emit_command(Command::BlankLine);
            self.write_line_break();
        }
    }

    /// Writes the `members` of the class `class_name`, or of a compilation unit if it is `None`. Members are
    /// separated by a blank line, except for consecutive fields and consecutive imports.
    pub(super) fn write_members(&mut self, members: impl Iterator<Item = Node<'t>>, class_name: Option<&'t str>) {
        use NodeKind::{Import, MethodDecl, ModuleImport, VariableDecl};
        let mut members = members.peekable();
        while let Some(member) = members.next() {
            if let (Some(class_name), MethodDecl) = (class_name, member.kind()) {
                self.emit_command(Command::SetClassName(class_name));
            }
            let style = if member.kind() == VariableDecl { PrintStyle::Member } else { PrintStyle::Standalone };
            self.write_node_or_declaration(member, &mut members, have_shared_declaration, style);
            match (member.kind(), members.peek().map(|next| next.kind())) {
                (_, None) => return,
                (VariableDecl, Some(VariableDecl)) | (Import | ModuleImport, Some(Import | ModuleImport)) => {}
                _ => self.emit_command(Command::BlankLine),
            }
            self.write_line_break();
        }
    }

    pub(super) fn write_method(&mut self, method: MethodDecl<'t>) {
        let class_name = self.class_name.take();
        self.write_leading_modifiers(method.modifiers(), PrintStyle::Member);
        self.write_list_if_nonempty("<", method.type_parameters(), "> ");
        if let Some(ty) = method.return_type() {
            self.write_node(*ty);
            self.write_text(" ");
        }
        match method.name() {
            "<init>" => self.write_name(class_name.unwrap_or_else(|| get_constructor_name(method))),
            name => self.write_name(name),
        }
        if !method.is_compact() {
            let parameters = method.receiver().map(Node::from).into_iter().chain(method.parameters().to_untyped());
            self.write_text("(");
            self.write_separated_nodes(parameters, ", ");
            self.write_text(")");
        }
        self.write_list_if_nonempty(" throws ", method.throws(), "");
        if let Some(value) = method.default_value() {
            self.write_text(" default ");
            self.write_operand(*value, ChildContext::NonAssignment);
        }
        self.write_optional_node(" ", method.body());
        self.write_text_if(method.body().is_none(), ";");
    }
}

/// Returns the name to print for a `constructor` that is printed without its enclosing class.
fn get_constructor_name(constructor: MethodDecl<'_>) -> &str {
    let class_name = constructor.parent().and_then(Node::cast).map(ClassDecl::name).filter(|name| !name.is_empty());
    let source_name = constructor.name_span().map(|span| &constructor.tree().source().text()[span]);
    class_name.or(source_name).unwrap_or(constructor.name())
}

fn is_enum_constant(member: Node<'_>) -> bool {
    member.cast().is_some_and(VariableDecl::is_enum_constant)
}

fn is_record_component(member: Node<'_>) -> bool {
    member.cast().is_some_and(VariableDecl::is_record_component)
}
