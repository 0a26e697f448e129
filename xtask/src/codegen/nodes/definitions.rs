//! Parses `nodes.def` and computes where each field is stored.

use anyhow::{Context, Result, bail, ensure};
use heck::ToSnakeCase;

/// The number of bits in `NodeData::flags` that are available for flag and enum fields.
const MAX_FLAG_BITS: usize = 7;

/// The contents of `nodes.def`.
#[derive(Default)]
pub(super) struct Definitions {
    pub(super) groups: Vec<GroupDef>,
    pub(super) enums: Vec<EnumDef>,
    pub(super) nodes: Vec<NodeDef>,
}

pub(super) struct GroupDef {
    pub(super) name: String,
    pub(super) doc: String,
    /// The names of the node kinds and nested groups.
    pub(super) members: Vec<String>,
}

pub(super) struct EnumDef {
    pub(super) name: String,
    pub(super) doc: String,
    pub(super) constants: Vec<ConstantDef>,
}

pub(super) struct ConstantDef {
    pub(super) name: String,
    pub(super) java_text: String,
    pub(super) doc: String,
}

pub(super) struct NodeDef {
    pub(super) name: String,
    pub(super) doc: String,
    /// The heading under which `docs/nodes.md` lists the node.
    pub(super) section: String,
    pub(super) groups: Vec<String>,
    /// Whether the node stores a preferred position.
    pub(super) has_pos: bool,
    /// The text after the `interleaved` attribute: empty, or ` by ` and a field name. `None` without the attribute.
    pub(super) interleaved_suffix: Option<String>,
    pub(super) fields: Vec<FieldDef>,
}

pub(super) struct FieldDef {
    pub(super) dump_name: String,
    pub(super) rust_name: String,
    pub(super) doc: String,
    /// The type as written in `nodes.def`, such as `[Expr]?`.
    pub(super) type_text: String,
    pub(super) ty: FieldType,
    pub(super) is_optional: bool,
}

/// The `String` in `Child`, `List` and `Lists` is the name of a node kind or group.
pub(super) enum FieldType {
    Child(String),
    List(String),
    Lists(String),
    Name,
    Value,
    Keywords,
    Flag,
    Enum { name: String, bit_count: usize },
}

impl Definitions {
    pub(super) fn parse_text(text: &str) -> Result<Self> {
        let mut parser = DefinitionParser::default();
        for (line, line_number) in text.lines().zip(1..) {
            parser.parse_line(line).with_context(|| format!("line {line_number}"))?;
        }
        Ok(parser.definitions)
    }

    pub(super) fn is_group(&self, name: &str) -> bool {
        self.groups.iter().any(|group| group.name == name)
    }

    /// Returns the kind or group whose id the constructor of `node` returns. That is the node's group if it has exactly
    /// one and no field requires the node's own kind.
    pub(super) fn get_constructor_id_kind<'a>(&self, node: &'a NodeDef) -> &'a str {
        let mut all_fields = self.nodes.iter().flat_map(|node| &node.fields);
        match node.groups.as_slice() {
            [group] if !all_fields.any(|field| field.ty.get_child_kind() == Some(&node.name)) => group,
            _ => &node.name,
        }
    }
}

impl NodeDef {
    pub(super) fn get_constructor_name(&self) -> String {
        let name = self.name.to_snake_case();
        let is_rust_keyword = ["if", "try", "break", "continue", "yield", "return"].contains(&name.as_str());
        if is_rust_keyword { format!("{name}_statement") } else { name }
    }

    /// Iterates over the fields that hold nodes or lists of nodes. They occupy the first slots.
    pub(super) fn iter_child_fields(&self) -> impl Iterator<Item = &FieldDef> {
        self.fields.iter().filter(|field| field.ty.get_child_kind().is_some())
    }

    /// Iterates over the fields that occupy a slot, in slot order. The preferred position, if any, is in the next slot.
    pub(super) fn iter_slot_fields(&self) -> impl Iterator<Item = &FieldDef> {
        let name_or_value = self.fields.iter().filter(|field| matches!(field.ty, FieldType::Name | FieldType::Value));
        self.iter_child_fields().chain(name_or_value)
    }

    /// Returns the slot index of `field` or, for a flag or enum field, its bit offset in `NodeData::flags`.
    pub(super) fn get_storage_index(&self, field: &FieldDef) -> usize {
        let preceding_fields = self.fields.iter().take_while(|other| other.dump_name != field.dump_name);
        let slot_index = self.iter_slot_fields().position(|other| other.dump_name == field.dump_name);
        slot_index.unwrap_or_else(|| preceding_fields.map(|other| other.ty.count_flag_bits()).sum())
    }
}

impl FieldDef {
    pub(super) fn get_accessor_name(&self) -> String {
        if matches!(self.ty, FieldType::Flag) { format!("is_{}", self.rust_name) } else { self.rust_name.clone() }
    }
}

impl FieldType {
    /// Returns the name of the node kind or group that a field of this type holds.
    pub(super) fn get_child_kind(&self) -> Option<&String> {
        match self {
            Self::Child(kind) | Self::List(kind) | Self::Lists(kind) => Some(kind),
            _ => None,
        }
    }

    pub(super) fn count_flag_bits(&self) -> usize {
        match self {
            Self::Flag => 1,
            Self::Enum { bit_count, .. } => *bit_count,
            _ => 0,
        }
    }

    /// Returns whether a field of this type is stored, at least in part, in `NodeData::payload`.
    pub(super) fn has_payload(&self) -> bool {
        matches!(self, Self::Name | Self::Value | Self::Keywords)
    }
}

#[derive(Default)]
struct DefinitionParser {
    definitions: Definitions,
    current_section: String,
    /// The `#` comment on the previous line, which documents the definition on the current line.
    pending_doc: String,
}

impl DefinitionParser {
    fn parse_line(&mut self, line: &str) -> Result<()> {
        let doc = std::mem::take(&mut self.pending_doc);
        match line.split_once(' ').unwrap_or((line, "")) {
            ("//", _) | ("", "") => {}
            ("#", text) => self.pending_doc = text.into(),
            ("==", title) => self.current_section = title.into(),
            ("group", declaration) => {
                let (name, members) = declaration.split_once(" = ").unwrap_or((declaration, ""));
                self.definitions.groups.push(GroupDef { name: name.into(), doc, members: split_names(members, '|') });
            }
            ("enum", name) => self.definitions.enums.push(EnumDef { name: name.into(), doc, constants: Vec::new() }),
            ("node", declaration) => self.parse_node(declaration, doc)?,
            ("", indented_line) => {
                let (declaration, doc) = indented_line.split_once("  # ").unwrap_or((indented_line, ""));
                // All enums precede the first node.
                if self.definitions.nodes.is_empty() {
                    self.parse_constant(declaration.trim(), doc)?;
                } else {
                    self.parse_field(declaration.trim(), doc)?;
                }
            }
            (keyword, _) => bail!("unknown keyword `{keyword}`; expected `group`, `enum` or `node`"),
        }
        Ok(())
    }

    /// Parses `name "java text"`.
    fn parse_constant(&mut self, declaration: &str, doc: &str) -> Result<()> {
        let (name, quoted_text) =
            declaration.split_once(' ').context("expected Java text after the constant's name")?;
        let java_text = quoted_text.trim().trim_matches('"').to_owned();
        let doc = if doc.is_empty() { format!("`{java_text}`") } else { doc.into() };
        let current_enum = self.definitions.enums.last_mut().context("constant is not inside an `enum`")?;
        current_enum.constants.push(ConstantDef { name: name.into(), java_text, doc });
        Ok(())
    }

    /// Parses `Name: Group, Group (attributes)`.
    fn parse_node(&mut self, declaration: &str, doc: String) -> Result<()> {
        let (header, attributes) = declaration.split_once(" (").unwrap_or((declaration, ""));
        let (name, groups) = header.split_once(':').unwrap_or((header, ""));
        let groups = split_names(groups, ',');
        for group_name in &groups {
            let group = self.definitions.groups.iter_mut().find(|group| group.name == *group_name);
            group.with_context(|| format!("unknown group `{group_name}`"))?.members.push(name.into());
        }
        self.definitions.nodes.push(NodeDef {
            name: name.into(),
            doc,
            section: self.current_section.clone(),
            groups,
            has_pos: attributes.contains("pos"),
            interleaved_suffix: attributes.split_once("interleaved").map(|(_, suffix)| suffix.trim_suffix(')').into()),
            fields: Vec::new(),
        });
        Ok(())
    }

    /// Parses `dump_name as rust_name: Type`.
    fn parse_field(&mut self, declaration: &str, doc: &str) -> Result<()> {
        let (names, type_text) = declaration.split_once(": ").context("expected `: Type` after the field's name")?;
        let (dump_name, rust_name) = names.split_once(" as ").unwrap_or((names, names));
        let ty = self.parse_type(type_text.trim_suffix('?'));
        let fields = &mut self.definitions.nodes.last_mut().context("field is not inside a `node`")?.fields;
        fields.push(FieldDef {
            dump_name: dump_name.into(),
            rust_name: rust_name.into(),
            doc: doc.into(),
            type_text: type_text.into(),
            ty,
            is_optional: type_text.ends_with('?'),
        });
        let flag_bit_count: usize = fields.iter().map(|field| field.ty.count_flag_bits()).sum();
        ensure!(
            flag_bit_count <= MAX_FLAG_BITS,
            "the node's flag and enum fields need {flag_bit_count} bits; the maximum is {MAX_FLAG_BITS}"
        );
        let payload_field_count = fields.iter().filter(|field| field.ty.has_payload()).count();
        ensure!(payload_field_count <= 1, "a node can have at most one field of type `Name`, `Value` or `Keywords`");
        Ok(())
    }

    fn parse_type(&self, type_text: &str) -> FieldType {
        let name = type_text.trim_matches(['[', ']']).to_owned();
        match type_text {
            _ if let Some(enum_def) = self.definitions.enums.iter().find(|enum_def| enum_def.name == type_text) => {
                FieldType::Enum { name, bit_count: enum_def.constants.len().next_power_of_two().ilog2() as usize }
            }
            "Name" => FieldType::Name,
            "Value" => FieldType::Value,
            "Keywords" => FieldType::Keywords,
            "Flag" => FieldType::Flag,
            _ if type_text.starts_with("[[") => FieldType::Lists(name),
            _ if type_text.starts_with('[') => FieldType::List(name),
            _ => FieldType::Child(name),
        }
    }
}

fn split_names(list: &str, separator: char) -> Vec<String> {
    list.split(separator).map(str::trim).filter(|name| !name.is_empty()).map(String::from).collect()
}
