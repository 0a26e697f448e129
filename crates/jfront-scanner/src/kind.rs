//! Token kinds and contextual keywords.

/// Defines [`TokenKind`]. A `variable_text` entry is `Variant "name"`; a `fixed_text` entry is `Variant "text" "name"`.
macro_rules! define_token_kinds {
    (
        variable_text { $($(#[$doc:meta])* $variable:ident $variable_name:literal,)* }
        fixed_text { $($fixed:ident $text:literal $fixed_name:literal,)* }
    ) => {
        /// The kind of a token. [`name`](Self::name) gives the corresponding javac constant.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum TokenKind {
            $($(#[$doc])* $variable,)*
            $(#[doc = concat!("`", $text, "`")] $fixed,)*
        }

        impl TokenKind {
            /// All kinds, in declaration order.
            pub const ALL: &[Self] = &[$(Self::$variable,)* $(Self::$fixed,)*];

            /// The name of javac's constant for this kind, in lower case.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variable => $variable_name,)*
                    $(Self::$fixed => $fixed_name,)*
                }
            }

            /// The text of a keyword, separator or operator, or `None` for a kind whose text varies.
            pub const fn text(self) -> Option<&'static str> {
                match self {
                    $(Self::$fixed => Some($text),)*
                    _ => None,
                }
            }
        }
    };
}

define_token_kinds! {
    variable_text {
        /// The end of the text.
        Eof "eof",
        /// Text that is not a valid token. The scanner records an error for it.
        Error "error",
        /// An identifier, which may match a [contextual keyword](ContextualKeyword).
        Identifier "identifier",
        /// `1`
        IntLiteral "intliteral",
        /// `1L`
        LongLiteral "longliteral",
        /// `1f`
        FloatLiteral "floatliteral",
        /// `1.0`
        DoubleLiteral "doubleliteral",
        /// `'a'`
        CharLiteral "charliteral",
        /// `"a"`, or a text block.
        StringLiteral "stringliteral",
    }
    fixed_text {
        Abstract "abstract" "abstract",
        Assert "assert" "assert",
        Boolean "boolean" "boolean",
        Break "break" "break",
        Byte "byte" "byte",
        Case "case" "case",
        Catch "catch" "catch",
        Char "char" "char",
        Class "class" "class",
        Const "const" "const",
        Continue "continue" "continue",
        Default "default" "default",
        Do "do" "do",
        Double "double" "double",
        Else "else" "else",
        Enum "enum" "enum",
        Extends "extends" "extends",
        Final "final" "final",
        Finally "finally" "finally",
        Float "float" "float",
        For "for" "for",
        Goto "goto" "goto",
        If "if" "if",
        Implements "implements" "implements",
        Import "import" "import",
        Instanceof "instanceof" "instanceof",
        Int "int" "int",
        Interface "interface" "interface",
        Long "long" "long",
        Native "native" "native",
        New "new" "new",
        Package "package" "package",
        Private "private" "private",
        Protected "protected" "protected",
        Public "public" "public",
        Return "return" "return",
        Short "short" "short",
        Static "static" "static",
        Strictfp "strictfp" "strictfp",
        Super "super" "super",
        Switch "switch" "switch",
        Synchronized "synchronized" "synchronized",
        This "this" "this",
        Throw "throw" "throw",
        Throws "throws" "throws",
        Transient "transient" "transient",
        Try "try" "try",
        Void "void" "void",
        Volatile "volatile" "volatile",
        While "while" "while",
        True "true" "true",
        False "false" "false",
        Null "null" "null",
        Underscore "_" "underscore",
        Arrow "->" "arrow",
        ColCol "::" "colcol",
        LParen "(" "lparen",
        RParen ")" "rparen",
        LBrace "{" "lbrace",
        RBrace "}" "rbrace",
        LBracket "[" "lbracket",
        RBracket "]" "rbracket",
        Semi ";" "semi",
        Comma "," "comma",
        Dot "." "dot",
        Ellipsis "..." "ellipsis",
        Eq "=" "eq",
        Gt ">" "gt",
        Lt "<" "lt",
        Bang "!" "bang",
        Tilde "~" "tilde",
        Ques "?" "ques",
        Colon ":" "colon",
        EqEq "==" "eqeq",
        LtEq "<=" "lteq",
        GtEq ">=" "gteq",
        BangEq "!=" "bangeq",
        AmpAmp "&&" "ampamp",
        BarBar "||" "barbar",
        PlusPlus "++" "plusplus",
        SubSub "--" "subsub",
        Plus "+" "plus",
        Sub "-" "sub",
        Star "*" "star",
        Slash "/" "slash",
        Amp "&" "amp",
        Bar "|" "bar",
        Caret "^" "caret",
        Percent "%" "percent",
        LtLt "<<" "ltlt",
        GtGt ">>" "gtgt",
        GtGtGt ">>>" "gtgtgt",
        PlusEq "+=" "pluseq",
        SubEq "-=" "subeq",
        StarEq "*=" "stareq",
        SlashEq "/=" "slasheq",
        AmpEq "&=" "ampeq",
        BarEq "|=" "bareq",
        CaretEq "^=" "careteq",
        PercentEq "%=" "percenteq",
        LtLtEq "<<=" "ltlteq",
        GtGtEq ">>=" "gtgteq",
        GtGtGtEq ">>>=" "gtgtgteq",
        At "@" "monkeys_at",
    }
}

impl TokenKind {
    /// Whether this is a reserved keyword, `true`, `false`, `null` or `_`.
    pub const fn is_keyword(self) -> bool {
        Self::Abstract as u8 <= self as u8 && self as u8 <= Self::Underscore as u8
    }

    /// Returns the operator that remains when the leading `>` of `>>`, `>=` or a similar operator closes type
    /// arguments, or `None` for any other kind.
    #[inline]
    pub const fn strip_leading_gt(self) -> Option<Self> {
        Some(match self {
            Self::GtGt => Self::Gt,
            Self::GtGtGt => Self::GtGt,
            Self::GtEq => Self::Eq,
            Self::GtGtEq => Self::GtEq,
            Self::GtGtGtEq => Self::GtGtEq,
            _ => return None,
        })
    }

    /// Whether this is a single-character token that is not a prefix of any other token.
    pub(crate) const fn is_standalone_punctuation(self) -> bool {
        use TokenKind::*;
        matches!(self, LParen | RParen | LBrace | RBrace | LBracket | RBracket | Semi | Comma | At | Ques | Tilde)
    }

    /// Returns the operator whose text is that of this one followed by `next_byte`, if there is one.
    #[inline]
    pub(crate) const fn extend_operator(self, next_byte: u8) -> Option<Self> {
        Some(match (self, next_byte) {
            (Self::Sub, b'>') => Self::Arrow,
            (Self::Colon, b':') => Self::ColCol,
            (Self::Amp, b'&') => Self::AmpAmp,
            (Self::Bar, b'|') => Self::BarBar,
            (Self::Plus, b'+') => Self::PlusPlus,
            (Self::Sub, b'-') => Self::SubSub,
            (Self::Lt, b'<') => Self::LtLt,
            (Self::Gt, b'>') => Self::GtGt,
            (Self::GtGt, b'>') => Self::GtGtGt,
            (Self::Eq, b'=') => Self::EqEq,
            (Self::Lt, b'=') => Self::LtEq,
            (Self::Gt, b'=') => Self::GtEq,
            (Self::Bang, b'=') => Self::BangEq,
            (Self::Plus, b'=') => Self::PlusEq,
            (Self::Sub, b'=') => Self::SubEq,
            (Self::Star, b'=') => Self::StarEq,
            (Self::Slash, b'=') => Self::SlashEq,
            (Self::Amp, b'=') => Self::AmpEq,
            (Self::Bar, b'=') => Self::BarEq,
            (Self::Caret, b'=') => Self::CaretEq,
            (Self::Percent, b'=') => Self::PercentEq,
            (Self::LtLt, b'=') => Self::LtLtEq,
            (Self::GtGt, b'=') => Self::GtGtEq,
            (Self::GtGtGt, b'=') => Self::GtGtGtEq,
            _ => return None,
        })
    }

    /// Returns the single-character separator or operator `byte`, if there is one.
    pub(crate) const fn from_punctuation(byte: u8) -> Option<Self> {
        const KIND_BY_BYTE: [Option<TokenKind>; 256] = {
            let mut kinds = [None; 256];
            let mut index = TokenKind::Arrow as usize;
            while index < TokenKind::ALL.len() {
                if let [byte] = TokenKind::ALL[index].text().unwrap().as_bytes() {
                    kinds[*byte as usize] = Some(TokenKind::ALL[index]);
                }
                index += 1;
            }
            kinds
        };
        KIND_BY_BYTE[byte as usize]
    }
}

/// Defines [`ContextualKeyword`] from `Variant "text"` entries.
macro_rules! define_contextual_keywords {
    ($($variant:ident $text:literal,)*) => {
        /// An identifier that is a keyword only in certain syntactic contexts (JLS 3.9). `non-sealed` is three tokens.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum ContextualKeyword {
            $(#[doc = concat!("`", $text, "`")] $variant,)*
        }

        impl ContextualKeyword {
            /// All contextual keywords.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The text of the keyword.
            pub const fn text(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }
    };
}

define_contextual_keywords! {
    Exports "exports",
    Module "module",
    Non "non",
    Open "open",
    Opens "opens",
    Permits "permits",
    Provides "provides",
    Record "record",
    Requires "requires",
    Sealed "sealed",
    To "to",
    Transitive "transitive",
    Uses "uses",
    Var "var",
    When "when",
    With "with",
    Yield "yield",
}
