//! Finds the unmatched braces of a text from the indentation of its lines.

use jfront_reader::Span;
use jfront_scanner::{CompactToken, Scanner, TokenKind};

use super::indentation::measure_indentation;
use super::repair::Repair;

#[derive(Clone, Copy, Debug)]
struct Brace {
    kind: TokenKind,
    span: Span,
    line_index: usize,
    starts_line: bool,
    ends_line: bool,
    /// The index of the first line of the statement or declaration that contains the brace.
    item_line_index: usize,
}

struct UnmatchedBrace {
    brace: Brace,
    /// The brace that counting would pair with `brace`, but that is aligned with an enclosing one. The repair must
    /// lie between the two. `None` if `brace` is left over after all others are paired.
    boundary: Option<Brace>,
}

/// A line that has at least one token.
#[derive(Clone, Copy, Debug)]
struct Line {
    indentation: u32,
    first_kind: TokenKind,
    last_token: CompactToken,
}

impl Line {
    fn is_switch_label(&self) -> bool {
        matches!(self.first_kind, TokenKind::Case | TokenKind::Default)
    }

    /// Whether the line continues the header of a class or a method.
    fn is_header_clause(&self) -> bool {
        matches!(self.first_kind, TokenKind::Throws | TokenKind::Extends | TokenKind::Implements)
    }
}

/// The lines and braces of a text.
pub(super) struct Outline {
    lines: Vec<Line>,
    braces: Vec<Brace>,
}

impl Outline {
    pub(super) fn from_text(text: &str) -> Self {
        let mut lines = Vec::<Line>::new();
        let mut braces = Vec::<Brace>::new();
        let mut item_line_index = 0;
        let mut has_item_ended = true;
        for token in Scanner::new(text).iter_compact_tokens() {
            let CompactToken { kind, span, .. } = token;
            let indentation = measure_indentation(text, span.start).or(lines.is_empty().then_some(0));
            lines.extend(indentation.map(|indentation| Line { indentation, first_kind: kind, last_token: token }));
            let line_index = lines.len() - 1;
            lines[line_index].last_token = token;
            if has_item_ended {
                item_line_index = line_index;
            }
            has_item_ended = matches!(kind, TokenKind::Semi | TokenKind::LBrace | TokenKind::RBrace);
            if matches!(kind, TokenKind::LBrace | TokenKind::RBrace) {
                let starts_line = indentation.is_some();
                braces.push(Brace { kind, span, line_index, starts_line, ends_line: false, item_line_index });
            }
        }
        for brace in &mut braces {
            brace.ends_line = lines[brace.line_index].last_token.span == brace.span;
        }
        Self { lines, braces }
    }

    fn make_repair(&self, brace: Brace, insertion_offset: Option<u32>) -> Repair {
        let offsets = [brace.span.start, insertion_offset.unwrap_or(brace.span.start)];
        let affected_spans = offsets.map(|offset| self.find_surrounding_lines(offset));
        Repair { unmatched_brace: CompactToken::new(brace.kind, brace.span), insertion_offset, affected_spans }
    }

    /// The span from the end of the line before that of `offset` to the end of the second line after it.
    fn find_surrounding_lines(&self, offset: u32) -> Span {
        let line_index = self.lines.partition_point(|line| line.last_token.span.end < offset);
        let get_line_end = |index: usize| self.lines[index.min(self.lines.len() - 1)].last_token.span.end;
        Span::new(line_index.checked_sub(1).map_or(0, get_line_end), get_line_end(line_index + 2))
    }

    /// Whether two braces, in either order, are on one line or are indented as a pair.
    fn is_aligned_pair(&self, first: Brace, second: Brace) -> bool {
        let (opening, closing) = if first.kind == TokenKind::LBrace { (first, second) } else { (second, first) };
        let is_aligned = |index: usize| self.lines[index].indentation == self.lines[closing.line_index].indentation;
        opening.line_index == closing.line_index
            || closing.starts_line && (is_aligned(opening.line_index) || is_aligned(opening.item_line_index))
    }

    /// Pairs `braces` with a stack, and returns up to `max_count` unmatched ones of `kind`. A brace is unmatched if an
    /// enclosing brace is aligned with its counterpart and it is not, or if it is left on the stack.
    fn find_unmatched_braces(
        &self,
        braces: impl Iterator<Item = Brace>,
        kind: TokenKind,
        max_count: usize,
    ) -> Vec<UnmatchedBrace> {
        let mut stack = Vec::new();
        let mut unmatched = Vec::new();
        for brace in braces {
            if brace.kind == kind {
                stack.push(brace);
                continue;
            }
            let mut candidates = stack.iter().rev().take(max_count - unmatched.len() + 1);
            let skipped_count = candidates.position(|&candidate| self.is_aligned_pair(candidate, brace)).unwrap_or(0);
            let boundary = Some(brace);
            let skipped = stack.drain(stack.len() - skipped_count..).rev();
            unmatched.extend(skipped.map(|brace| UnmatchedBrace { brace, boundary }));
            stack.pop();
        }
        let remaining = stack.into_iter().rev().take(max_count - unmatched.len());
        unmatched.extend(remaining.map(|brace| UnmatchedBrace { brace, boundary: None }));
        unmatched
    }

    /// Closes or deletes up to `max_count` opening braces. Returns no repairs if one of them stays open to the end of
    /// the text, because the text is then truncated.
    pub(super) fn repair_opening_braces(&self, max_count: usize) -> Vec<Repair> {
        self.find_unmatched_braces(self.braces.iter().copied(), TokenKind::LBrace, max_count)
            .into_iter()
            .map(|UnmatchedBrace { brace, boundary }| self.repair_opening_brace(brace, boundary))
            .collect::<Option<_>>()
            .unwrap_or_default()
    }

    /// Deletes `opening` if another `{` ends its line. Otherwise closes it before the first line outside its body.
    fn repair_opening_brace(&self, opening: Brace, boundary: Option<Brace>) -> Option<Repair> {
        let opening_line = self.lines[opening.line_index];
        if !opening.ends_line && opening_line.last_token.kind == TokenKind::LBrace {
            return Some(self.make_repair(opening, None));
        }
        let outer_indentation = opening_line.indentation.min(self.lines[opening.item_line_index].indentation);
        let boundary_index = boundary.map(|boundary| boundary.line_index);
        let body_end_index = (opening.line_index + 1..boundary_index.unwrap_or(self.lines.len()))
            .find(|&index| {
                let line = &self.lines[index];
                line.indentation <= outer_indentation + 1 && !self.is_label_in_body(opening, line)
            })
            .or(boundary_index)?;
        let insertion_offset =
            (body_end_index != opening.line_index).then(|| self.lines[body_end_index - 1].last_token.span.end);
        Some(self.make_repair(opening, insertion_offset))
    }

    /// Whether `line` is a label in the body of `opening`. Some styles do not indent labels relative to the header.
    fn is_label_in_body(&self, opening: Brace, line: &Line) -> bool {
        opening.ends_line
            && (line.is_switch_label() || line.last_token.kind == TokenKind::Colon)
            && line.indentation >= self.lines[opening.item_line_index].indentation
    }

    /// Opens or deletes up to `max_count` closing braces.
    pub(super) fn repair_closing_braces(&self, max_count: usize) -> Vec<Repair> {
        self.find_unmatched_braces(self.braces.iter().rev().copied(), TokenKind::RBrace, max_count)
            .into_iter()
            .map(|UnmatchedBrace { brace, boundary }| self.make_repair(brace, self.find_header_end(brace, boundary)))
            .collect()
    }

    /// The end offset of the header that `closing` is aligned with, if there is one after `boundary`.
    fn find_header_end(&self, closing: Brace, boundary: Option<Brace>) -> Option<u32> {
        let outer_indentation = self.lines[closing.line_index].indentation;
        let lines = self.lines.get(boundary.map_or(0, |boundary| boundary.line_index + 1)..closing.line_index)?;
        let header_index = lines.iter().rposition(|line| {
            line.indentation < outer_indentation || line.indentation == outer_indentation && !line.is_switch_label()
        })?;
        // The header may have several lines. The body starts at the first of the least indented lines after it.
        let first_body_line = lines
            .iter()
            .enumerate()
            .skip(header_index + 1)
            .filter(|(_, line)| !line.is_header_clause())
            .min_by_key(|(_, line)| line.indentation);
        let body_index = first_body_line.map_or(lines.len(), |(index, _)| index);
        let last_token = lines[body_index - 1].last_token;
        let is_complete_item = first_body_line.is_none()
            && matches!(last_token.kind, TokenKind::Semi | TokenKind::LBrace | TokenKind::RBrace);
        (closing.starts_line && lines[header_index].indentation == outer_indentation && !is_complete_item)
            .then_some(last_token.span.end)
    }
}
