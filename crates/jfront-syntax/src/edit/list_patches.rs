//! Converts the changes to list items into text patches.
//!
//! This runs after all edits are collected, because the separator to delete depends on which adjacent items remain.

use jfront_reader::{CodePoint, Span};
use jfront_scanner::TokenKind;
use jfront_tree::NodeKind;

use super::layout::{Layout, is_first_on_line, skip_spaces_backward, skip_spaces_forward};
use super::lists::{Item, ItemChange, List, ListStyle, ListTable};
use super::patches::{OUTERMOST_RANK, Patches};
use crate::syntax::SyntaxKind;

/// Adds the patches for the changes to `list`.
struct ListPatcher<'a> {
    table: &'a ListTable,
    list: &'a List,
    layout: &'a Layout<'a>,
    patches: &'a mut Patches,
}

/// Adds the patches for every changed list in `table` to `patches`.
pub(super) fn add_list_patches(table: &ListTable, layout: &Layout<'_>, patches: &mut Patches) {
    for list in table.iter_changed_lists() {
        let mut patcher = ListPatcher { table, list, layout, patches };
        match list.style {
            ListStyle::Declarators => patcher.patch_declarators(),
            ListStyle::Separated(separator) => patcher.patch_separated_list(separator),
            _ => {
                for (&index, change) in &list.changes {
                    patcher.patch_unseparated_item(list.items[index], change);
                }
            }
        }
    }
}

impl ItemChange {
    /// Returns the inserted texts and the replacement, in output order.
    fn iter_new_texts(&self) -> impl Iterator<Item = &str> {
        self.inserted_before.iter().chain(&self.replacement).chain(&self.inserted_after).map(String::as_str)
    }

    /// Returns whether the item is deleted, with no replacement and no insertion.
    fn is_pure_deletion(&self) -> bool {
        self.is_removed && self.iter_new_texts().next().is_none()
    }
}

impl Item {
    /// Returns the span of the next token if its kind is `expected_kind`.
    fn match_next_token(self, expected_kind: TokenKind) -> Option<Span> {
        self.next_token.filter(|token| token.kind == expected_kind).map(|token| token.span)
    }

    fn is_followed_by(self, kind: TokenKind) -> bool {
        self.match_next_token(kind).is_some()
    }

    fn is_preceded_by(self, kind: TokenKind) -> bool {
        self.previous_token.is_some_and(|token| token.kind == kind)
    }
}

impl ListPatcher<'_> {
    fn patch_unseparated_item(&mut self, item: Item, change: &ItemChange) {
        // An `else` branch is deleted with its keyword, unless the next `else` would then bind to the wrong `if`.
        let is_deletable_else = item.is_preceded_by(TokenKind::Else) && !item.is_followed_by(TokenKind::Else);
        match self.list.style {
            ListStyle::Body if change.is_pure_deletion() && !is_deletable_else => {
                self.patches.replace_span(item.span, "{}");
            }
            ListStyle::Optional if change.is_pure_deletion() && self.is_method_body(item) => {
                let start = skip_spaces_backward(self.layout.text, item.span.start);
                self.patches.replace_span(Span::new(start, item.span.end), ";");
            }
            ListStyle::Body | ListStyle::Optional if change.is_pure_deletion() => {
                self.delete_item(item);
                self.delete_introducer(item);
            }
            ListStyle::Body
                if change.needs_block || change.iter_new_texts().count() > usize::from(change.is_removed) =>
            {
                self.wrap_in_block(item, change);
            }
            _ => {
                let needs_blank_line =
                    matches!(item.kind, SyntaxKind::Node(NodeKind::MethodDecl | NodeKind::ClassDecl))
                        && is_first_on_line(self.layout.text, item.span.start);
                let blank_line = if needs_blank_line { self.layout.line_terminator } else { "" };
                self.patch_item(item, change, &[blank_line, &self.layout.make_item_spacing(item.span.start)].concat());
            }
        }
    }

    fn is_method_body(&self, item: Item) -> bool {
        self.list.parent_kind == NodeKind::MethodDecl && item.kind == SyntaxKind::Node(NodeKind::Block)
    }

    /// Applies `change` to the body statement `item`, and encloses the result in braces.
    fn wrap_in_block(&mut self, item: Item, change: &ItemChange) {
        let Item { span, rank, .. } = item;
        let spacing = self.layout.make_item_spacing(span.start);
        let comments_end = self.layout.find_trailing_comments_end(span.end);
        let starts_line = is_first_on_line(self.layout.text, span.start);
        match item.previous_token.filter(|_| starts_line) {
            Some(token) => self.patches.insert_after(token.span.end, OUTERMOST_RANK, " {"),
            None => self.patches.insert_before(self.layout.find_start_with_comments(span.start), rank, "{ "),
        }
        self.patch_item(item, change, &spacing);
        let closes_on_new_line = starts_line || comments_end.is_some();
        let spacing = if closes_on_new_line { self.layout.make_line_break(self.list.parent_start) } else { spacing };
        self.patches.insert_after(comments_end.unwrap_or(span.end), rank, spacing + "}");
    }

    /// Applies `change` to `item`, with `delimiter` between the item and each inserted text.
    fn patch_item(&mut self, item: Item, change: &ItemChange, delimiter: &str) {
        let Item { span, rank, .. } = item;
        if change.is_pure_deletion() {
            return self.delete_item(item);
        }
        if change.is_removed && change.replacement.is_none() {
            self.delete_doc_comments(item);
            return self.patches.replace_span(span, change.iter_new_texts().collect::<Vec<_>>().join(delimiter));
        }
        // Comments above an import that starts the file are the file header, such as a licence, and must stay first.
        let follows_file_header = item.previous_token.is_none()
            && matches!(item.kind, SyntaxKind::Node(NodeKind::Import | NodeKind::ModuleImport));
        for text in &change.inserted_before {
            let start = if follows_file_header { span.start } else { self.layout.find_start_with_comments(span.start) };
            self.patches.insert_before(start, rank, [text, delimiter].concat());
        }
        if let Some(text) = &change.replacement {
            self.patches.replace_span(span, text);
        }
        let is_separated = matches!(self.list.style, ListStyle::Separated(_));
        let comments_end = self.layout.find_trailing_comments_end(span.end).filter(|_| !is_separated);
        let needs_line_break = comments_end.is_some() && delimiter == " ";
        let delimiter = if needs_line_break { &self.layout.make_line_break(span.start) } else { delimiter };
        for text in &change.inserted_after {
            self.patches.insert_after(comments_end.unwrap_or(span.end), rank, [delimiter, text].concat());
        }
    }

    fn patch_separated_list(&mut self, separator: TokenKind) {
        let (items, changes) = (&self.list.items, &self.list.changes);
        let (first_item, last_item) = (items[0], items[items.len() - 1]);
        // The parameter of `x -> ...` needs parentheses, unless a single identifier takes its position.
        let is_single_identifier = |change: &ItemChange| {
            change.is_removed && change.iter_new_texts().count() == 1 && change.iter_new_texts().all(is_identifier)
        };
        let needs_parentheses = self.list.parent_kind == NodeKind::Lambda
            && first_item.is_followed_by(TokenKind::Arrow)
            && !changes.values().all(is_single_identifier);
        if needs_parentheses {
            self.patches.insert_before(first_item.span.start, first_item.rank, "(");
        }
        let last_kept_index =
            (0..items.len()).rfind(|index| !changes.get(index).is_some_and(ItemChange::is_pure_deletion));
        let trailing_separator = last_item.match_next_token(separator);
        let no_change = ItemChange::default();
        // The last remaining item is patched even if it is unchanged, since its separator may have to be deleted.
        for index in changes.keys().copied().chain(last_kept_index.filter(|index| !changes.contains_key(index))) {
            let change = changes.get(&index).unwrap_or(&no_change);
            let needs_separator =
                !change.is_pure_deletion() && (Some(index) != last_kept_index || trailing_separator.is_some());
            self.patch_separated_item(items[index], change, separator, needs_separator);
        }
        if needs_parentheses {
            self.patches.insert_after(first_item.span.end, first_item.rank, ")");
        }
        if last_kept_index.is_none() {
            self.delete_empty_list_syntax(first_item, trailing_separator.unwrap_or(last_item.span).end);
        }
    }

    /// Applies `change` to `item`. The result ends with `separator` if and only if `needs_separator` is true.
    fn patch_separated_item(&mut self, item: Item, change: &ItemChange, separator: TokenKind, needs_separator: bool) {
        let Item { span, rank, .. } = item;
        let separator_span = item.match_next_token(separator);
        let padding = if matches!(separator, TokenKind::Amp | TokenKind::Bar) { " " } else { "" };
        let separator_text = [padding, separator.text().unwrap_or_default()].concat();
        let delimiter = [&separator_text, self.layout.make_item_spacing(span.start).as_str()].concat();
        let is_deleted = change.is_removed && change.replacement.is_none();
        if !change.inserted_after.is_empty()
            && !is_deleted
            && is_first_on_line(self.layout.text, span.start)
            && let Some(comments_end) = self.layout.find_trailing_comments_end(separator_span.unwrap_or(span).end)
        {
            // Insert on a new line after the trailing comment, so that the comment stays on the line of `item`.
            self.patch_item(item, &ItemChange { inserted_after: Vec::new(), ..change.clone() }, &delimiter);
            self.patches.insert_after(span.end, rank, if separator_span.is_none() { &separator_text } else { "" });
            let line_break = self.layout.make_line_break(span.start);
            let final_separator = if needs_separator { &separator_text } else { "" };
            let text = [&line_break, &change.inserted_after.join(&delimiter), final_separator].concat();
            return self.patches.insert_after(comments_end, rank, text);
        }
        self.patch_item(item, change, &delimiter);
        if let Some(separator_span) = separator_span.filter(|_| !needs_separator) {
            self.patches.delete_span(separator_span);
        }
    }

    /// Deletes the tokens that are invalid around an empty list: `<>`, the `()` of a `try`, or an introducer such as
    /// `throws`. The list extended from `first_item` to the offset `list_end`.
    fn delete_empty_list_syntax(&mut self, first_item: Item, list_end: u32) {
        match (first_item.previous_token, self.table.find_token_at_or_after(list_end)) {
            (Some(opening), Some(closing))
                if opening.kind == TokenKind::Lt
                    || opening.kind == TokenKind::LParen && self.list.parent_kind == NodeKind::Try =>
            {
                self.patches.delete_span(opening.span);
                self.patches.delete_span(closing.span);
            }
            _ => self.delete_introducer(first_item),
        }
    }

    /// Deletes the token before `item` if it only introduces that item, as `throws` and `=` do.
    fn delete_introducer(&mut self, item: Item) {
        use TokenKind::{Colon, Default, Else, Eq, Extends, Finally, Identifier, Implements, Super, Throws};
        let Some(token) = item.previous_token else { return };
        let is_introducer = match token.kind {
            _ if item.kind == SyntaxKind::Node(NodeKind::Modifiers) => false,
            Extends | Super | Implements | Throws | Default | Eq | Else | Finally => true,
            Colon => self.list.parent_kind == NodeKind::Assert,
            // The contextual keywords `permits`, `to`, `with` and `when`.
            Identifier => item.kind != SyntaxKind::Node(NodeKind::ClassDecl),
            _ => false,
        };
        if is_introducer && token.span.start >= self.list.parent_start {
            self.patches.delete_span(token.span);
        }
    }

    fn delete_item(&mut self, item: Item) {
        self.delete_doc_comments(item);
        self.patches.delete_span(item.span);
    }

    /// Deletes the doc comments of `item`, which would otherwise attach to the next declaration.
    fn delete_doc_comments(&mut self, item: Item) {
        use SyntaxKind::{Declaration, EnumConstant, Node};
        if matches!(item.kind, Declaration | EnumConstant | Node(NodeKind::MethodDecl | NodeKind::ClassDecl)) {
            self.layout.find_doc_comments(item.span.start).for_each(|span| self.patches.delete_span(span));
        }
    }

    fn patch_declarators(&mut self) {
        let Some(declaration) = self.list.declaration else { return };
        if self.list.changes.values().all(ItemChange::is_pure_deletion) {
            self.patch_separated_list(TokenKind::Comma);
        } else {
            self.split_declaration(declaration.prefix);
        }
    }

    /// Splits a declaration at its changed declarators, copying `prefix` (the modifiers and type) to each part.
    /// Adjacent unchanged declarators stay in one declaration.
    fn split_declaration(&mut self, prefix: Span) {
        let (text, spacing) = (self.layout.text, self.layout.make_item_spacing(prefix.start));
        let no_change = ItemChange::default();
        let get_change = |index| self.list.changes.get(&index).unwrap_or(&no_change);
        let keeps_prefix = |change: &ItemChange| !change.is_removed && change.type_replacement.is_none();
        let is_grouped_with_next = |index: usize| {
            let (change, next_change) = (get_change(index), get_change(index + 1));
            let has_insertion = !change.inserted_after.is_empty() || !next_change.inserted_before.is_empty();
            index + 1 < self.list.items.len() && keeps_prefix(change) && keeps_prefix(next_change) && !has_insertion
        };
        let mut is_output_empty = true;
        for (index, item) in self.list.items.iter().enumerate() {
            let change = get_change(index);
            if index == 0 || !is_grouped_with_next(index - 1) {
                // A new declaration starts here: replace the original prefix, or the spaces before the declarator.
                let starts_line = index > 0 && is_first_on_line(text, item.span.start);
                let replaced_span = match index {
                    0 => Span::new(prefix.start, skip_spaces_forward(text, prefix.end)),
                    _ if starts_line => Span::empty(item.span.start),
                    _ => Span::new(skip_spaces_backward(text, item.span.start), item.span.start),
                };
                let new_prefix = match &change.type_replacement {
                    Some((type_span, new_type)) => {
                        [&text[Span::new(prefix.start, type_span.start)], new_type, " "].concat()
                    }
                    None => [&text[prefix], " "].concat(),
                };
                let item_text = change.replacement.as_deref().or((!change.is_removed).then_some(&new_prefix));
                let new_texts: Vec<_> = change.inserted_before.iter().map(String::as_str).chain(item_text).collect();
                let leading_spacing =
                    if is_output_empty || starts_line || new_texts.is_empty() { "" } else { &spacing };
                self.patches.replace_span(replaced_span, [leading_spacing, &new_texts.join(&spacing)].concat());
                is_output_empty &= change.is_pure_deletion();
            }
            if change.is_removed {
                self.patches.replace_span(item.span, "");
            }
            if !is_grouped_with_next(index) {
                // The declaration ends here: replace the `,` or `;` after the declarator.
                let terminator_span = item.next_token.map_or(Span::empty(item.span.end), |token| token.span);
                let semicolon = (!change.is_removed).then_some(";");
                let insertions = change.inserted_after.iter().flat_map(|text| [spacing.as_str(), text]);
                self.patches.replace_span(terminator_span, semicolon.into_iter().chain(insertions).collect::<String>());
            }
        }
    }
}

fn is_identifier(text: &str) -> bool {
    text.chars().all(|c| CodePoint::from(c).is_identifier_part())
}
