//! Rescans a parsed text, since the AST does not store tokens.

use jfront_reader::Span;
use jfront_scanner::{Scanner, TokenKind};
use jfront_tree::Tree;

use super::SyntaxKind;

/// The number of tokens per call of [`Scanner::scan`].
const BATCH_SIZE: usize = 512;

/// A Java token, an extension's foreign text, or the ignored text after a Ctrl-Z. Comments and whitespace are not
/// tokens; they are in the gaps between tokens.
#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) kind: SyntaxKind,
    pub(super) span: Span,
}

/// Returns the tokens of the source of `tree`, in source order.
pub(super) fn scan_tokens(tree: &Tree) -> Vec<Token> {
    let (text, mut tokens, mut start) = (tree.source().text(), Vec::new(), 0);
    for &span in tree.get_non_java_spans() {
        scan_java_tokens(&text[..span.start as usize], start, &mut tokens);
        tokens.extend((!span.is_empty()).then_some(Token { kind: SyntaxKind::Foreign, span }));
        start = span.end;
    }
    scan_java_tokens(text, start, &mut tokens);
    tokens
}

/// Scans `text` from the offset `start` to its end, and appends the result to `tokens`.
fn scan_java_tokens(text: &str, start: u32, tokens: &mut Vec<Token>) {
    let (mut scanner, mut batch) = (Scanner::new(text), Vec::new());
    if start > 0 {
        scanner.restart_at(start);
    }
    let eof_offset = loop {
        scanner.scan_batch(&mut batch, BATCH_SIZE);
        let eof_token = batch.pop_if(|token| token.kind == TokenKind::Eof);
        tokens.extend(batch.drain(..).map(|token| Token { kind: SyntaxKind::Token(token.kind), span: token.span }));
        if let Some(eof_token) = eof_token {
            break eof_token.span.start;
        }
    };
    let ignored_span = Span::new(eof_offset, text.len() as u32);
    tokens.extend((!ignored_span.is_empty()).then_some(Token { kind: SyntaxKind::Ignored, span: ignored_span }));
}
