//! References to program elements: `module/package.Type#member(Parameter name)`.

use std::ops::Range;

use jfront_parser::ParseOptions;
use jfront_reader::{CodePoint, Span};
use jfront_scanner::{CompactToken, Scanner, TokenKind};
use smol_str::SmolStr;

use crate::Text;

/// A reference to a program element, split into its components. Names are not resolved, so `ty` may be a package.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reference {
    /// The span in the source file.
    pub span: Span,
    /// The complete text of the reference.
    pub signature: SmolStr,
    /// The module name, which precedes `/`.
    pub module: Option<Text>,
    /// The package or type.
    pub ty: Option<Text>,
    /// The field, method or constructor.
    pub member: Option<Text>,
    /// The parameter list, or `None` if the reference has no parentheses.
    pub parameters: Option<Vec<Parameter>>,
    /// The URI fragment, which follows `##`.
    pub anchor: Option<Text>,
}

/// One parameter in a [`Reference`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// The type, including any `[]` or `...`.
    pub ty: Text,
    /// The parameter name, if present.
    pub name: Option<Text>,
}

impl Reference {
    /// Returns the names that may resolve through an import: the first identifier of each qualified name in `ty` and
    /// `parameters`.
    ///
    /// For `Map.Entry#of(List<K>, int)` they are `Map`, `List` and `K`.
    pub fn simple_names(&self) -> impl Iterator<Item = &str> {
        let parameter_types = self.parameters.iter().flatten().map(|parameter| &parameter.ty);
        self.ty.iter().filter(|_| self.module.is_none()).chain(parameter_types).flat_map(|ty| {
            let mut previous_kind = TokenKind::Eof;
            let is_name_start = move |token: &CompactToken| {
                std::mem::replace(&mut previous_kind, token.kind) != TokenKind::Dot
                    && token.kind == TokenKind::Identifier
            };
            let tokens: Vec<_> = Scanner::new(&ty.text).iter_compact_tokens().filter(is_name_start).collect();
            tokens.into_iter().map(|token| &ty.text[token.span])
        })
    }

    /// Parses `signature`, or returns `None` if it is malformed.
    ///
    /// If `defaults_to_member` is true, a name without `#` denotes a member rather than a type. `to_source_span`
    /// converts a range of `signature` to a span in the source file.
    pub(crate) fn parse(
        signature: &str,
        defaults_to_member: bool,
        to_source_span: &dyn Fn(Range<usize>) -> Span,
    ) -> Option<Self> {
        ReferenceParser { signature, to_source_span, tokens: Vec::new() }.parse_reference(defaults_to_member)
    }
}

struct ReferenceParser<'a> {
    signature: &'a str,
    to_source_span: &'a dyn Fn(Range<usize>) -> Span,
    /// The output of the last `scan_tokens` call. Spans are relative to `signature`.
    tokens: Vec<CompactToken>,
}

impl ReferenceParser<'_> {
    /// `Reference = [Name "/"] [Type] ["##" Anchor | ["#" Identifier] ["(" Parameters ")"]]`
    fn parse_reference(&mut self, defaults_to_member: bool) -> Option<Reference> {
        let (signature, len) = (self.signature, self.signature.len());
        let find_byte = |delimiter, start: usize| {
            signature.as_bytes()[start..].iter().position(|&byte| byte == delimiter).map(|index| start + index)
        };
        let slash = find_byte(b'/', 0);
        let type_start = slash.map_or(0, |slash| slash + 1);
        let hash = find_byte(b'#', type_start);
        let member_start = hash.map_or(type_start, |hash| hash + 1);
        let (mut module, mut ty, mut member, mut parameters, mut anchor) = (None, None, None, None, None);
        if let Some(slash) = slash {
            module = Some(self.parse_component(0..slash, |parser| is_qualified_name(&parser.tokens))?);
        }
        let mut type_end = hash.unwrap_or(len);
        if hash.is_some() && signature[member_start..].starts_with('#') {
            anchor = Some(self.extract_text(member_start + 1..len));
        } else if let Some(open_paren) = find_byte(b'(', member_start) {
            type_end = hash.unwrap_or(type_start);
            member = Some(self.parse_identifier(member_start..open_paren)?);
            parameters = Some(self.parse_parameters(open_paren + 1..signature.strip_suffix(')')?.len())?);
        } else if hash.is_some() || defaults_to_member && type_start < len {
            type_end = hash.unwrap_or(type_start);
            member = Some(self.parse_identifier(member_start..len)?);
        }
        if type_start < type_end {
            ty = Some(self.parse_component(type_start..type_end, |parser| parser.is_type(&parser.tokens))?);
        }
        let span = (self.to_source_span)(0..len);
        (len > 0).then(|| Reference { span, signature: signature.into(), module, ty, member, parameters, anchor })
    }

    fn parse_identifier(&mut self, range: Range<usize>) -> Option<Text> {
        self.parse_component(range, |parser| parser.tokens.len() == 1 && is_qualified_name(&parser.tokens))
    }

    /// `Parameters = [Parameter {"," Parameter}]`
    fn parse_parameters(&mut self, range: Range<usize>) -> Option<Vec<Parameter>> {
        self.scan_tokens(range)?;
        if self.tokens.is_empty() {
            return Some(Vec::new());
        }
        let mut angle_depth = 0;
        let is_separator = |token: &CompactToken| {
            angle_depth += match token.kind {
                TokenKind::Lt => 1,
                TokenKind::Gt | TokenKind::GtGt | TokenKind::GtGtGt => -i64::from(token.span.len()),
                _ => 0,
            };
            angle_depth == 0 && token.kind == TokenKind::Comma
        };
        self.tokens.split(is_separator).map(|tokens| self.parse_parameter(tokens)).collect()
    }

    /// `Parameter = Type ["..."] [Identifier]`
    fn parse_parameter(&self, tokens: &[CompactToken]) -> Option<Parameter> {
        let (type_tokens, name) = match tokens {
            [.., previous, last] if last.kind == TokenKind::Identifier && previous.kind != TokenKind::Dot => {
                (&tokens[..tokens.len() - 1], Some(self.extract_text(last.span.range())))
            }
            _ => (tokens, None),
        };
        let is_varargs = type_tokens.last()?.kind == TokenKind::Ellipsis;
        let element_tokens = &type_tokens[..type_tokens.len() - usize::from(is_varargs)];
        self.is_type(element_tokens).then(|| Parameter { ty: self.extract_text(get_covering_range(type_tokens)), name })
    }

    /// Has fast paths for primitives and qualified names, which are nearly all types. Others use the Java parser.
    fn is_type(&self, tokens: &[CompactToken]) -> bool {
        use TokenKind::{Boolean, Byte, Char, Double, Float, Int, LBracket, Long, RBracket, Short};
        match tokens {
            [] => false,
            [first] | [first, CompactToken { kind: LBracket, .. }, CompactToken { kind: RBracket, .. }]
                if matches!(first.kind, Boolean | Byte | Short | Int | Long | Char | Float | Double) =>
            {
                true
            }
            [.., last] if last.contextual_keyword.is_none() && is_qualified_name(tokens) => true,
            _ => !ParseOptions::default().parse_type(&self.signature[get_covering_range(tokens)]).has_errors(),
        }
    }

    /// Scans `range` into `self.tokens`, and returns its text if `is_valid` accepts those tokens.
    fn parse_component(&mut self, range: Range<usize>, is_valid: impl Fn(&Self) -> bool) -> Option<Text> {
        self.scan_tokens(range.clone())?;
        is_valid(self).then(|| self.extract_text(range))
    }

    /// Replaces `self.tokens` with the tokens in `range`, excluding `Eof`. Returns `None` on a lexical error.
    fn scan_tokens(&mut self, range: Range<usize>) -> Option<()> {
        let text = &self.signature[range.clone()];
        // References cannot contain annotations, so these are all the characters that a type can contain.
        if !text.chars().all(|c| CodePoint::from(c).is_identifier_part() || " \t\n\x0C.,[]<>?".contains(c)) {
            return None;
        }
        let mut scanner = Scanner::new(&self.signature[..range.end]);
        scanner.restart_at(range.start as u32);
        self.tokens.clear();
        scanner.scan_batch(&mut self.tokens, text.len() + 1);
        self.tokens.pop();
        scanner.errors().is_empty().then_some(())
    }

    fn extract_text(&self, range: Range<usize>) -> Text {
        Text { text: self.signature[range.clone()].into(), span: (self.to_source_span)(range) }
    }
}

/// `Name = Identifier {"." Identifier}`
fn is_qualified_name(tokens: &[CompactToken]) -> bool {
    let expected_kinds = [TokenKind::Identifier, TokenKind::Dot].into_iter().cycle();
    tokens.len() % 2 == 1 && tokens.iter().zip(expected_kinds).all(|(token, kind)| token.kind == kind)
}

/// Returns the range from the first to the last of `tokens`, which must not be empty.
fn get_covering_range(tokens: &[CompactToken]) -> Range<usize> {
    tokens[0].span.cover(tokens[tokens.len() - 1].span).range()
}
