//! Chooses between productions with a common prefix, by reading tokens without consuming them.
//!
//! Indices are lookahead offsets from the current token, and a `skip_` function returns the index after the construct
//! that it skips. [`LookaheadMemo`] caches the result of each long scan, so total lookahead is O(n).

#[cfg(test)]
pub(crate) mod tests;

use std::collections::BTreeMap;

use jfront_scanner::{TokenKind, normalize_identifier};

use crate::token_set::{NAMES, OPERAND_STARTS, PRIMITIVES, TokenSet};
use crate::{JavacParser, MAX_NESTING};

/// The smallest nesting depth that the parser rejects.
const REJECTED_DEPTH: usize = MAX_NESTING as usize + 1;

/// The tokens that can occur in a type, other than angle brackets and annotations.
const TYPE_TOKENS: TokenSet = NAMES.union(PRIMITIVES).with_kinds(&[
    TokenKind::Dot,
    TokenKind::Comma,
    TokenKind::Ques,
    TokenKind::Extends,
    TokenKind::Super,
    TokenKind::LBracket,
    TokenKind::RBracket,
    TokenKind::Void,
]);

/// The results of earlier scans for the tokens that they passed, keyed by the byte offset of the token.
#[derive(Default)]
pub(crate) struct LookaheadMemo {
    /// For a nested opening bracket, the token count through its closing bracket, or `None` if it is unmatched.
    bracket_lengths: BTreeMap<u32, Option<usize>>,
    /// For a comma, the result of [`JavacParser::find_preceding_less_than`].
    preceding_less_thans: BTreeMap<u32, Option<u32>>,
}

/// The construct that a `(` opens at the start of an operand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ParenthesizedForm {
    Expression,
    Cast,
    /// `(a, b) ->`
    InferredLambdaParameters,
    /// `(A a, B b) ->`
    FormalLambdaParameters,
}

/// The result of skipping a type.
struct SkippedType {
    end_index: usize,
    /// Whether the type ends in a name, and so could also be an expression.
    ends_in_name: bool,
}

/// The effect of a token on a search for a closing bracket.
enum BracketEffect {
    Open,
    /// Closes this many brackets: two for `>>`.
    Close(usize),
    /// Opens and closes nothing. The search continues at this index.
    SkipTo(usize),
    /// Cannot occur between the brackets, so all open brackets are unmatched.
    Abort,
}

impl JavacParser<'_> {
    /// Whether the name or primitive type at the start of a statement is the type of a local variable. As in javac,
    /// `a <` always is.
    #[inline]
    pub(crate) fn is_at_local_variable_type(&mut self) -> bool {
        let is_primitive = self.is_at_any(PRIMITIVES);
        self.possible_declaration_start = Some(self.get_token_start());
        let mut index = 1;
        while !is_primitive && self.peek_kind(index) == TokenKind::Dot {
            let name_index = self.skip_annotations(index + 1);
            if !NAMES.contains(self.peek_kind(name_index)) {
                break;
            }
            index = name_index + 1;
        }
        match self.peek_kind(index) {
            TokenKind::LParen | TokenKind::Eq if !is_primitive => false,
            TokenKind::Dot => !is_primitive && self.peek_kind(index + 1) == TokenKind::At,
            TokenKind::LBracket | TokenKind::At => {
                let end_index = self.skip_dimensions(index);
                if end_index == index {
                    is_primitive
                } else {
                    !matches!(self.peek_kind(end_index), TokenKind::Dot | TokenKind::ColCol)
                }
            }
            TokenKind::ColCol => false,
            kind => is_primitive || kind == TokenKind::Lt || NAMES.contains(kind),
        }
    }

    /// Whether the `<` after a name in an expression starts type arguments, as in `A<B>::new`.
    #[inline]
    pub(crate) fn is_at_generic_qualifier(&mut self) -> bool {
        self.skip_type_arguments(0).is_some_and(|end_index| {
            matches!(self.peek_kind(end_index), TokenKind::ColCol | TokenKind::Dot | TokenKind::LBracket)
        })
    }

    /// Whether the annotations at the current token are followed by `[]`.
    #[cold]
    pub(crate) fn is_at_annotated_dimension(&mut self) -> bool {
        self.skip_dimensions(0) > 0
    }

    /// Classifies the construct that the current `(` opens.
    pub(crate) fn classify_parenthesized(&mut self) -> ParenthesizedForm {
        let Some(mut ty) = self.skip_type(1) else { return self.classify_parenthesized_heuristically() };
        while self.peek_kind(ty.end_index) == TokenKind::Amp {
            let Some(bound) = self.skip_type(ty.end_index + 1) else {
                return self.classify_parenthesized_heuristically();
            };
            ty = SkippedType { end_index: bound.end_index, ends_in_name: ty.ends_in_name && bound.ends_in_name };
        }
        match (self.peek_kind(ty.end_index), self.peek_kind(ty.end_index + 1)) {
            (TokenKind::RParen, TokenKind::Arrow) if ty.ends_in_name => ParenthesizedForm::InferredLambdaParameters,
            (TokenKind::RParen, next_kind) if !ty.ends_in_name || OPERAND_STARTS.contains(next_kind) => {
                ParenthesizedForm::Cast
            }
            _ => self.classify_parenthesized_heuristically(),
        }
    }

    /// Classifies parentheses that do not contain exactly one type. Their contents may have errors, so the first token
    /// that is specific to one form decides.
    fn classify_parenthesized_heuristically(&mut self) -> ParenthesizedForm {
        use ParenthesizedForm::{Cast, Expression, FormalLambdaParameters, InferredLambdaParameters};
        if self.peek_kind(1) == TokenKind::RParen {
            return FormalLambdaParameters;
        }
        let mut index = 1;
        let mut has_comma = false;
        loop {
            index = self.skip_annotations(index);
            let kind = self.peek_kind(index);
            let next_kind = self.peek_kind(index + 1);
            let can_end_type =
                NAMES.union(PRIMITIVES).with_kinds(&[TokenKind::RBracket, TokenKind::Void]).contains(kind);
            index = match kind {
                TokenKind::Final | TokenKind::Ellipsis => return FormalLambdaParameters,
                _ if can_end_type && NAMES.contains(next_kind) => return FormalLambdaParameters,
                TokenKind::LParen => return Expression,
                TokenKind::LBracket if next_kind != TokenKind::RBracket => return Expression,
                TokenKind::RParen if next_kind == TokenKind::Arrow && NAMES.contains(self.peek_kind(index - 1)) => {
                    return InferredLambdaParameters;
                }
                TokenKind::RParen
                    if OPERAND_STARTS.contains(next_kind)
                        || !NAMES.contains(self.peek_kind(index - 1)) && has_comma =>
                {
                    return Cast;
                }
                TokenKind::Lt => match self.skip_type_arguments(index) {
                    Some(end_index) if self.is_parameter_name(end_index) => return FormalLambdaParameters,
                    end_index => end_index.unwrap_or(index + 1),
                },
                _ if TYPE_TOKENS.contains(kind) || kind == TokenKind::Amp => index + 1,
                _ => return if has_comma { InferredLambdaParameters } else { Expression },
            };
            has_comma |= NAMES.contains(kind) && next_kind == TokenKind::Comma;
        }
    }

    /// Whether the token at `index` is the name in `(A<B> c,` or `(A<B> c) ->`, and not the operand in `(a < b > c)`.
    fn is_parameter_name(&mut self, index: usize) -> bool {
        let end_index = self.skip_dimensions(index + 1);
        NAMES.contains(self.peek_kind(index))
            && matches!(
                (self.peek_kind(end_index), self.peek_kind(end_index + 1)),
                (TokenKind::Comma, _) | (TokenKind::RParen, TokenKind::Arrow)
            )
    }

    /// Whether the case label at the current token is a pattern rather than a constant expression.
    pub(crate) fn is_at_pattern(&mut self) -> bool {
        let mut index = 0;
        let mut depth = 0;
        loop {
            depth += usize::from(index > 0 && self.peek_kind(index - 1) == TokenKind::LParen);
            match (self.peek_kind(index), self.peek_kind(index + 1)) {
                _ if depth == REJECTED_DEPTH => return true,
                (TokenKind::Final | TokenKind::At, _)
                | (TokenKind::Underscore, TokenKind::RParen | TokenKind::Comma) => return true,
                (TokenKind::RParen, TokenKind::Arrow) if index >= 2 => {
                    return self.peek_kind(index - 2) != TokenKind::LParen;
                }
                (TokenKind::RParen, _) => return index > 0,
                (TokenKind::LParen, _) => index += 1,
                _ => {
                    let Some(SkippedType { end_index, .. }) = self.skip_type(index) else { return false };
                    match self.peek_kind(end_index) {
                        TokenKind::LParen => index = end_index + 1,
                        TokenKind::Comma if index > 0 => index = end_index + 1,
                        next_kind => return NAMES.contains(next_kind),
                    }
                }
            }
        }
    }

    /// Whether the annotations after `instanceof` apply to a type, rather than being the modifiers of a pattern.
    pub(crate) fn is_at_annotated_type(&mut self) -> bool {
        self.skip_type(0).is_some_and(|ty| {
            !matches!(self.peek_kind(ty.end_index), TokenKind::Identifier | TokenKind::Underscore | TokenKind::LParen)
        })
    }

    /// If `[TypeParameters] Type Identifier` starts at the current token, returns the kind of the token after it.
    pub(crate) fn peek_after_member_name(&mut self) -> Option<TokenKind> {
        let type_index = if self.is_at(TokenKind::Lt) { self.skip_type_arguments(0)? } else { 0 };
        let name_index = self.skip_type(type_index)?.end_index;
        (self.peek_kind(name_index) == TokenKind::Identifier).then(|| self.peek_kind(name_index + 1))
    }

    /// Whether `Type Identifier` starts at `index`.
    pub(crate) fn is_type_and_name(&mut self, index: usize) -> bool {
        self.skip_type(index).is_some_and(|ty| self.peek_kind(ty.end_index) == TokenKind::Identifier)
    }

    /// Whether the `(` after the current `yield` starts the operand of a yield statement, rather than the arguments of
    /// a method call.
    ///
    /// JLS 14.21 requires an expression, and an expression that starts with `(` is a lambda (15.27), a cast (15.16) or
    /// a parenthesized expression (15.8.5). So either `->` follows the `)`, or the parentheses contain exactly one
    /// element. An unmatched `(` is reported as part of the operand.
    pub(crate) fn is_at_parenthesized_yield_operand(&mut self) -> bool {
        let Some(end_index) = self.skip_parentheses(1) else { return true };
        let contents = 2..end_index - 1;
        self.peek_kind(end_index) == TokenKind::Arrow || !contents.is_empty() && self.is_single_element(contents)
    }

    /// Whether no comma separates the tokens at `indices` into several elements.
    ///
    /// Observed in javac: a comma outside nested parentheses is a separator, even inside `{}` or `[]`, unless the
    /// nearest `<` or `>` token before it is a `<`. So `yield (Map<A, B>) b;` is a statement, while
    /// `yield (Map<List<A>, B>) b;` and `yield (new int[] {1, 2});` are calls.
    fn is_single_element(&mut self, mut indices: std::ops::Range<usize>) -> bool {
        while let Some(index) = indices.next() {
            match self.peek_kind(index) {
                TokenKind::LParen => indices.start = self.skip_parentheses(index).unwrap_or(indices.start),
                // The text of an extension use need not be Java, so its commas mean nothing.
                TokenKind::Identifier if self.is_extension_keyword(index) => break,
                TokenKind::Comma
                    if self.find_preceding_less_than(index).is_none_or(|offset| offset < self.get_token_start()) =>
                {
                    return false;
                }
                _ => {}
            }
        }
        true
    }

    /// Searches backward from the comma at `comma_index` for the nearest `<` or `>` token, and returns its byte offset
    /// if it is a `<`. The search stops at the current token, but a memoized offset may lie before that.
    fn find_preceding_less_than(&mut self, comma_index: usize) -> Option<u32> {
        let mut comma_offsets = Vec::new();
        let less_than_offset = (1..=comma_index)
            .rev()
            .find_map(|index| {
                let token = self.peek_token(index);
                match token.kind {
                    TokenKind::Lt => Some(Some(token.span.start)),
                    TokenKind::Gt => Some(None),
                    TokenKind::Comma if let Some(&cached) = self.memo.preceding_less_thans.get(&token.span.start) => {
                        Some(cached)
                    }
                    TokenKind::Comma => {
                        comma_offsets.push(token.span.start);
                        None
                    }
                    _ => None,
                }
            })
            .flatten();
        self.memo.preceding_less_thans.extend(comma_offsets.into_iter().map(|offset| (offset, less_than_offset)));
        less_than_offset
    }

    fn is_extension_keyword(&mut self, index: usize) -> bool {
        let span = self.peek_token(index).span;
        self.keywords.get(&normalize_identifier(&self.text[span])).is_some()
    }

    fn skip_type(&mut self, start_index: usize) -> Option<SkippedType> {
        let mut index = self.skip_annotations(start_index);
        if PRIMITIVES.with_kinds(&[TokenKind::Void]).contains(self.peek_kind(index)) {
            return Some(SkippedType { end_index: self.skip_dimensions(index + 1), ends_in_name: false });
        }
        loop {
            let name_end_index = NAMES.contains(self.peek_kind(index)).then_some(index + 1)?;
            index = if self.peek_kind(name_end_index) == TokenKind::Lt {
                self.skip_type_arguments(name_end_index)?
            } else {
                name_end_index
            };
            if self.peek_kind(index) != TokenKind::Dot {
                let end_index = self.skip_dimensions(index);
                return Some(SkippedType { end_index, ends_in_name: end_index == name_end_index });
            }
            index = self.skip_annotations(index + 1);
        }
    }

    fn skip_dimensions(&mut self, mut index: usize) -> usize {
        loop {
            let bracket_index = self.skip_annotations(index);
            if self.peek_kind(bracket_index) != TokenKind::LBracket
                || self.peek_kind(bracket_index + 1) != TokenKind::RBracket
            {
                return index;
            }
            index = bracket_index + 2;
        }
    }

    #[inline]
    pub(crate) fn skip_annotations(&mut self, mut index: usize) -> usize {
        while self.peek_kind(index) == TokenKind::At {
            index = self.skip_annotation(index);
        }
        index
    }

    fn skip_annotation(&mut self, mut index: usize) -> usize {
        index += 2;
        while self.peek_kind(index) == TokenKind::Dot {
            index += 2;
        }
        if self.peek_kind(index) == TokenKind::LParen { self.skip_parentheses(index).unwrap_or(index) } else { index }
    }

    /// Returns the index after the `>` that matches the `<` at `opening_index`, if only type tokens lie between them.
    fn skip_type_arguments(&mut self, opening_index: usize) -> Option<usize> {
        self.skip_brackets(opening_index, |parser, index| match parser.peek_kind(index) {
            TokenKind::Lt => BracketEffect::Open,
            TokenKind::Gt => BracketEffect::Close(1),
            TokenKind::GtGt => BracketEffect::Close(2),
            TokenKind::GtGtGt => BracketEffect::Close(3),
            TokenKind::At => BracketEffect::SkipTo(parser.skip_annotation(index)),
            kind if TYPE_TOKENS.contains(kind) || kind == TokenKind::Amp => BracketEffect::SkipTo(index + 1),
            _ => BracketEffect::Abort,
        })
    }

    /// Returns the index after the `)` that matches the `(` at `opening_index`.
    pub(crate) fn skip_parentheses(&mut self, opening_index: usize) -> Option<usize> {
        self.skip_brackets(opening_index, |parser, index| match parser.peek_kind(index) {
            TokenKind::LParen => BracketEffect::Open,
            TokenKind::RParen => BracketEffect::Close(1),
            TokenKind::Eof | TokenKind::Error => BracketEffect::Abort,
            _ => BracketEffect::SkipTo(index + 1),
        })
    }

    /// Returns the index after the bracket that matches the one at `opening_index`, and memoizes the length of each
    /// bracket pair nested between them.
    #[inline]
    fn skip_brackets(
        &mut self,
        opening_index: usize,
        classify_token: impl Fn(&mut Self, usize) -> BracketEffect,
    ) -> Option<usize> {
        let offset = self.peek_token(opening_index).span.start;
        if let Some(cached_length) = self.memo.bracket_lengths.get(&offset) {
            return cached_length.map(|length| opening_index + length);
        }
        let mut index = opening_index + 1;
        // The indices of the nested brackets that are still open.
        let mut stack = Vec::new();
        loop {
            match classify_token(self, index) {
                BracketEffect::Open if stack.len() == 2 * REJECTED_DEPTH => {
                    // Each bracket in the outer half of `stack` exceeds the nesting limit, so it counts as unmatched.
                    // Such a text may have millions of brackets, so the entries of consumed ones are dropped.
                    self.memo.bracket_lengths = self.memo.bracket_lengths.split_off(&self.get_token_start());
                    stack
                        .into_iter()
                        .take(REJECTED_DEPTH)
                        .for_each(|nested_index| self.memoize_bracket(nested_index, None));
                    return None;
                }
                BracketEffect::Open => stack.push(index),
                BracketEffect::SkipTo(next_index) => index = next_index - 1,
                BracketEffect::Close(count) if count <= stack.len() => {
                    // Of the brackets that `>>` closes, only the outermost ends at the end of the token.
                    for (depth, nested_index) in stack.drain(stack.len() - count..).enumerate() {
                        self.memoize_bracket(nested_index, (depth == 0).then_some(index + 1 - nested_index));
                    }
                }
                effect => {
                    let is_matched = matches!(effect, BracketEffect::Close(count) if count == stack.len() + 1);
                    stack.into_iter().for_each(|nested_index| self.memoize_bracket(nested_index, None));
                    return is_matched.then_some(index + 1);
                }
            }
            index += 1;
        }
    }

    fn memoize_bracket(&mut self, opening_index: usize, length: Option<usize>) {
        let offset = self.peek_token(opening_index).span.start;
        self.memo.bracket_lengths.insert(offset, length);
    }
}
