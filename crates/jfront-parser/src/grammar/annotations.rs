//! Annotations (JLS 9.7).

use jfront_diagnostics::Diagnostic;
use jfront_reader::Span;
use jfront_scanner::TokenKind;
use jfront_tree::{AnnotationId, ExprId, ListId, NodeId};

use super::expressions::ArrowRole;
use crate::JavacParser;
use crate::token_set::NAMES;

/// A parsed sequence of annotations.
#[derive(Clone, Copy)]
pub(crate) struct Annotations {
    pub(crate) list: ListId<AnnotationId>,
    pub(crate) start: u32,
}

impl Annotations {
    pub(crate) const NONE: Self = Self { list: ListId::EMPTY, start: 0 };

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.list.is_empty()
    }

    /// The start offset of the annotations, or `default` if there are none.
    #[inline]
    pub(crate) fn get_start_or(self, default: u32) -> u32 {
        if self.is_empty() { default } else { self.start }
    }
}

/// What an annotation applies to, as far as the syntax determines it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AnnotationTarget {
    Declaration,
    Type,
}

impl JavacParser<'_> {
    /// JLS 9.7.4: `{Annotation}`, in a context where only a type can be annotated.
    #[inline]
    pub(crate) fn parse_type_annotations(&mut self) -> Annotations {
        if self.is_at(TokenKind::At) { self.parse_annotations(AnnotationTarget::Type) } else { Annotations::NONE }
    }

    /// JLS 9.7: `{Annotation}`
    #[inline(never)]
    pub(crate) fn parse_annotations(&mut self, target: AnnotationTarget) -> Annotations {
        let start = self.get_token_start();
        let list = self.maker.open_list();
        while self.is_at(TokenKind::At) {
            let annotation = self.parse_annotation(target);
            self.maker.push_list_item(&list, annotation);
        }
        Annotations { list: self.maker.close_list(list), start }
    }

    /// JLS 9.7: `Annotation = "@" QualifiedName ["(" [ElementValuePair {"," ElementValuePair}] ")"]`
    pub(crate) fn parse_annotation(&mut self, target: AnnotationTarget) -> AnnotationId {
        let at_sign = self.consume_token();
        let name = self.parse_qualified_name();
        let mut elements = ListId::EMPTY;
        if self.is_at(TokenKind::LParen) {
            let opening = self.consume_token();
            if !self.is_at(TokenKind::RParen) {
                elements = self.parse_separated_list(TokenKind::Comma, Self::parse_element_value_pair);
            }
            self.expect_closing_bracket(TokenKind::RParen, opening);
        }
        self.finish_node(at_sign.start).annotation(target == AnnotationTarget::Type, name, elements)
    }

    /// JLS 9.7.1, 9.7.3: `ElementValuePair = [Identifier "="] ElementValue`
    fn parse_element_value_pair(&mut self) -> ExprId {
        if !self.is_at_any(NAMES) || self.peek_kind(1) != TokenKind::Eq {
            return self.parse_element_value();
        }
        let start = self.get_token_start();
        let name = self.parse_simple_name();
        let equals = self.consume_token();
        let value = self.parse_element_value();
        self.finish_node(start).with_pos(equals.start).assign(name, value)
    }

    /// JLS 9.7.1: `ElementValue = Annotation | "{" [ElementValue {"," ElementValue}] [","] "}" | ConditionalExpression`
    pub(crate) fn parse_element_value(&mut self) -> ExprId {
        self.parse_nested(|parser| match parser.get_token_kind() {
            TokenKind::At => parser.parse_annotation(AnnotationTarget::Declaration).into(),
            TokenKind::LBrace => {
                let start = parser.get_token_start();
                let values =
                    parser.parse_initializer_list("annotation.missing.element.value", Self::parse_element_value);
                parser.finish_node(start).new_array(None, ListId::EMPTY, ListId::EMPTY, ListId::EMPTY, Some(values))
            }
            _ => parser.parse_conditional(ArrowRole::StartsLambda),
        })
    }

    /// Reports `annotations` that are adjacent to `adjacent_node` but cannot apply to it. Returns an `Erroneous` node
    /// that contains both.
    #[cold]
    pub(crate) fn report_misplaced_annotations(
        &mut self,
        code: &'static str,
        start: u32,
        annotations: Annotations,
        adjacent_node: ExprId,
    ) -> ExprId {
        let span = Span::new(annotations.start, self.previous_end);
        let error = Diagnostic::error(code, span, "an annotation is not allowed here");
        self.report_syntax_error(error.with_help("if it starts a new declaration, the one before it is not finished"));
        let children =
            [adjacent_node.into()].into_iter().chain(self.maker.iter_list_items(annotations.list).map(NodeId::from));
        let mut children: Vec<NodeId> = children.collect();
        children.sort_by_key(|&node| self.maker.get_node(node).span().start);
        self.finish_node(start).erroneous(children).into()
    }
}
