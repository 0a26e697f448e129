//! Reads and stores names. Most names are a range of the source text; the rest are in the synthetic name table.

use jfront_reader::Span;

use crate::id::NameId;
use crate::layout::FieldStorage;
use crate::maker::{Store, TreeMaker};
use crate::storage::SyntheticName;
use crate::tree::{Node, Tree};

impl Tree {
    /// Returns the text and the source span of the name, or `None` if `id` encodes an absent name.
    #[inline]
    fn resolve_name(&self, id: NameId) -> Option<(&str, Option<Span>)> {
        if id.len == 0 {
            let name = &self.synthetic_names[id.offset_or_index.checked_sub(1)? as usize];
            return Some((&name.text, name.source_span));
        }
        let span = Span::new(id.offset_or_index, id.offset_or_index + u32::from(id.len));
        Some((&self.source.text()[span], Some(span)))
    }
}

impl<'t> Node<'t> {
    /// Returns the simple name or label that is stored in the node itself, or `None` if it has none.
    pub fn own_name(self) -> Option<&'t str> {
        self.read_name(self.find_name_slot_index()?)
    }

    /// Returns the span of [`own_name`](Self::own_name), or `None` if the name is absent or not in the source text.
    pub fn name_span(self) -> Option<Span> {
        let (_, source_span) = self.tree.resolve_name(self.read_name_id(self.find_name_slot_index()?))?;
        source_span
    }

    fn find_name_slot_index(self) -> Option<usize> {
        self.kind().get_fields().iter().find_map(|field| match field.storage {
            FieldStorage::Name(slot_index) => Some(slot_index.into()),
            _ => None,
        })
    }

    #[inline]
    pub(crate) fn read_name(self, slot_index: usize) -> Option<&'t str> {
        self.tree.resolve_name(self.read_name_id(slot_index)).map(|(text, _)| text)
    }

    #[inline]
    fn read_name_id(self, slot_index: usize) -> NameId {
        NameId { offset_or_index: self.get_slots()[slot_index], len: self.get_data().payload }
    }
}

impl TreeMaker {
    /// Stores `text` as a name that has no source span.
    pub fn name(&mut self, text: &str) -> NameId {
        self.add_synthetic_name(text, None)
    }

    /// Stores the source text in `span` as a name.
    #[doc(hidden)]
    #[inline]
    pub fn add_source_name(&mut self, span: Span) -> NameId {
        match u16::try_from(span.len()) {
            Ok(len @ 1..) => NameId { offset_or_index: span.start, len },
            _ => self.add_synthetic_name(&self.tree.source.clone().text()[span], Some(span)),
        }
    }

    /// Stores `text` as a name that differs from the source text in `span`, such as a constructor's `<init>` or an
    /// identifier that contains Unicode escapes.
    #[doc(hidden)]
    pub fn add_normalized_name(&mut self, text: &str, span: Span) -> NameId {
        self.add_synthetic_name(text, Some(span))
    }

    /// Returns the text of the stored `name`.
    pub fn name_text(&self, name: NameId) -> &str {
        self.tree.resolve_name(name).map_or_default(|(text, _)| text)
    }

    #[cold]
    fn add_synthetic_name(&mut self, text: &str, source_span: Option<Span>) -> NameId {
        self.tree.synthetic_names.push(SyntheticName { text: text.into(), source_span });
        NameId { offset_or_index: self.tree.synthetic_names.len() as u32, len: 0 }
    }
}

impl Store<NameId> for &str {
    fn store_in(self, maker: &mut TreeMaker) -> NameId {
        maker.name(self)
    }
}
