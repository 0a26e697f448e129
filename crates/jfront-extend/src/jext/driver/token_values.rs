//! Converts the text of a token to a literal or identifier node. The text is never inserted as unchecked code.

use jfront_parser::{Reported, UseSite};
use jfront_reader::Span;
use jfront_tree::{ExprId, LiteralValue};

use crate::jext::syntax::TokenType;
use crate::tokens::{is_identifier, scan_token};

/// The text of a token is not a valid value of the token's type. The variant names that type.
#[derive(Debug, thiserror::Error)]
enum TokenValueError {
    #[error("expected a decimal number in the range of `int`")]
    Int,
    #[error("expected a decimal number in the range of `long`")]
    Long,
    #[error("expected a decimal number in the range of `double`")]
    Double,
    #[error("expected a Java literal")]
    Literal,
    #[error("expected a Java identifier")]
    Identifier,
}

/// Makes the node for the token in `span`, or reports an error if its text is not valid for `token_type`.
pub(super) fn make_token_node(
    token_type: TokenType,
    span: Span,
    site: &mut UseSite<'_, '_>,
) -> Result<ExprId, Reported> {
    let text = &site.text()[span];
    let value: Result<LiteralValue, TokenValueError> = match token_type {
        TokenType::String => Ok(normalize_line_endings(text).into()),
        TokenType::Quoted => Ok(remove_escapes(strip_quotes(&normalize_line_endings(text))).into()),
        TokenType::Escaped => Ok(remove_escapes(&normalize_line_endings(text)).into()),
        TokenType::Int => text.parse::<i32>().map(Into::into).map_err(|_| TokenValueError::Int),
        TokenType::Long => text.parse::<i64>().map(Into::into).map_err(|_| TokenValueError::Long),
        TokenType::Double => parse_double(text).map(Into::into).ok_or(TokenValueError::Double),
        TokenType::Literal => parse_java_literal(text).ok_or(TokenValueError::Literal),
        TokenType::Identifier if is_identifier(text) => {
            let name = site.maker().add_source_name(span);
            return Ok(site.maker().at_span(span).ident(name));
        }
        TokenType::Identifier => Err(TokenValueError::Identifier),
    };
    value.map(|value| site.make().literal(value)).map_err(|error| site.error(span, error.to_string()))
}

/// As in Java, a nonzero number must not round to infinity or to zero.
fn parse_double(text: &str) -> Option<f64> {
    let mut significand = text.bytes().take_while(|byte| !matches!(byte, b'e' | b'E'));
    let number = text.parse::<f64>().ok()?;
    let has_underflowed = number == 0.0 && significand.any(|byte| matches!(byte, b'1'..=b'9'));
    (number.is_finite() && !has_underflowed).then_some(number)
}

/// Returns the value of `text` if it is exactly one Java literal.
fn parse_java_literal(text: &str) -> Option<LiteralValue> {
    let token = scan_token(text, 0);
    LiteralValue::from_token(token.kind, &text[token.span], false).filter(|_| token.span.len() as usize == text.len())
}

/// Replaces each line terminator by `\n`, as a text block does, so that values do not depend on the line endings.
fn normalize_line_endings(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Removes the first and the last character.
fn strip_quotes(text: &str) -> &str {
    let mut characters = text.chars();
    characters.next();
    characters.next_back();
    characters.as_str()
}

/// Replaces each backslash and the character after it by that character. A trailing backslash is kept.
fn remove_escapes(text: &str) -> String {
    let mut characters = text.chars();
    let next_unescaped = || match characters.next()? {
        '\\' => characters.next().or(Some('\\')),
        character => Some(character),
    };
    std::iter::from_fn(next_unescaped).collect()
}
