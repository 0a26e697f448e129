//! Finds Markdown links to program elements: reference links whose label has no link definition.

use std::ops::Range;

use pulldown_cmark::{BrokenLink, Event, LinkType, Options, Parser, Tag};

use crate::content::Content;
use crate::offset_map::OffsetMap;
use crate::{DocKind, DocTree, Reference};

/// Replaces each Javadoc tag in the input of the Markdown parser, so that a Markdown construct can span a tag.
const TAG_PLACEHOLDER: &str = "\u{FFFC}";

/// Appends the links to program elements in `description` to `links`.
pub(crate) fn collect_markdown_links(description: &[DocTree], content: &Content, links: &mut Vec<Reference>) {
    if !description.iter().any(|tree| matches!(&tree.kind, DocKind::Markdown(text) if text.contains('['))) {
        return;
    }
    let (mut markdown, mut offset_map) = (String::new(), OffsetMap::default());
    for tree in description {
        offset_map.add_segment(markdown.len(), content.to_content_range(tree.span).start);
        markdown += if let DocKind::Markdown(text) = &tree.kind { text } else { TAG_PLACEHOLDER };
    }
    let parse_link = |link_range, link_type| {
        let label = find_label(&markdown, link_range, link_type);
        parse_label(content, offset_map.to_original(label.start)..offset_map.to_original(label.end))
    };
    // An empty destination and title suffice to make pulldown-cmark report the undefined label as a link.
    let resolve_link = |link: BrokenLink<'_>| parse_link(link.span, link.link_type).map(|_| ("".into(), "".into()));
    let parser = Parser::new_with_broken_link_callback(&markdown, Options::ENABLE_TABLES, Some(resolve_link));
    for (event, range) in parser.into_offset_iter() {
        if let Event::Start(Tag::Link { link_type, .. }) = event
            && matches!(link_type, LinkType::ReferenceUnknown | LinkType::CollapsedUnknown | LinkType::ShortcutUnknown)
        {
            links.extend(parse_link(range, link_type));
        }
    }
}

/// Returns the range of `label` in `markdown`, given the `link_range` of `[text][label]`, `[label][]` or `[label]`.
fn find_label(markdown: &str, link_range: Range<usize>, link_type: LinkType) -> Range<usize> {
    let mut link = &markdown[link_range.clone()];
    if matches!(link_type, LinkType::Collapsed | LinkType::CollapsedUnknown) && !link.ends_with("\\[]") {
        link = link.trim_suffix("[]");
    }
    let mut bracket_indices = link.rmatch_indices('[').map(|(index, _)| index);
    let open_bracket = bracket_indices.find(|&index| !link[..index].ends_with('\\')).unwrap_or(0);
    link_range.start + open_bracket + 1..link_range.start + link.len() - 1
}

/// Parses `label_range` of `content` as a reference. In a label, array brackets are escaped as `\[\]`.
fn parse_label(content: &Content, label_range: Range<usize>) -> Option<Reference> {
    let (mut signature, mut offset_map, mut segment_start) = (String::new(), OffsetMap::default(), label_range.start);
    for (index, segment) in content.text[label_range].split('\\').enumerate() {
        if index > 0 && !segment.starts_with(['[', ']']) {
            return None;
        }
        // Start the mapping after the escaped bracket, so that a range that ends before `\[` excludes the backslash.
        let bracket_len = index.min(1);
        offset_map.add_segment(signature.len() + bracket_len, segment_start + bracket_len);
        signature += segment;
        segment_start += segment.len() + 1;
    }
    let to_source_span = |range: Range<usize>| {
        content.to_source_span(offset_map.to_original(range.start)..offset_map.to_original(range.end))
    };
    Reference::parse(&signature, false, &to_source_span)
}
