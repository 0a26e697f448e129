//! The token representation that the parser reads.

use jfront_reader::Span;

use crate::keyword_lookup::KeywordInfo;
use crate::{ContextualKeyword, TokenKind};

/// A token without a payload. Its name or value is decoded from the source text on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct CompactToken {
    /// The span of the token in the source text.
    pub span: Span,
    /// The kind of the token.
    pub kind: TokenKind,
    /// The contextual keyword that this identifier matches, if any.
    pub contextual_keyword: Option<ContextualKeyword>,
    /// Whether this is an identifier or keyword whose name differs from its source text; see
    /// [`normalize_identifier`](crate::normalize_identifier).
    pub needs_normalization: bool,
}

const _: () = assert!(size_of::<CompactToken>() == 12);

impl CompactToken {
    /// Creates a token that is not a contextual keyword and needs no normalization.
    #[inline]
    pub const fn new(kind: TokenKind, span: Span) -> Self {
        Self::from_keyword_info(KeywordInfo::from_kind(kind), span)
    }

    #[inline]
    pub(crate) const fn from_keyword_info(info: KeywordInfo, span: Span) -> Self {
        Self { span, kind: info.kind, contextual_keyword: info.contextual_keyword, needs_normalization: false }
    }
}
