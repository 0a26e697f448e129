//! Code points and Java's character classes.

use std::fmt;

use crate::generated::characters::{
    ASSIGNED, DECIMAL_DIGITS, IGNORABLE, LETTER_DIGITS, PART_ADDED, PART_REMOVED, START_ADDED, START_REMOVED,
};

/// Sorted, disjoint, inclusive ranges of code points.
type Ranges = [(u32, u32)];

const MAX_RADIX: u32 = 36;

/// A Unicode code point. Unlike a `char` it may be an unpaired surrogate, which a Unicode escape can encode.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CodePoint(u32);

impl CodePoint {
    /// The sentinel that a reader returns at the end of its input. It belongs to no character class.
    pub const END_OF_INPUT: Self = Self(u32::MAX);

    /// Converts a UTF-16 code unit, which may be a surrogate.
    pub const fn from_utf16_unit(unit: u16) -> Self {
        Self(unit as u32)
    }

    /// Returns the numeric value.
    pub const fn to_u32(self) -> u32 {
        self.0
    }

    /// Converts to a `char`, or returns `None` for a surrogate.
    #[inline]
    pub const fn to_char(self) -> Option<char> {
        char::from_u32(self.0)
    }

    /// Converts to a `char`, replacing a surrogate with U+FFFD.
    #[inline]
    pub fn to_char_lossy(self) -> char {
        self.to_char().unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// Converts to a byte, or returns `None` if this is not ASCII.
    #[inline]
    pub fn to_ascii(self) -> Option<u8> {
        u8::try_from(self.0).ok().filter(u8::is_ascii)
    }

    /// Whether this is LF or CR.
    #[inline]
    pub fn is_line_terminator(self) -> bool {
        self == '\n' || self == '\r'
    }

    /// Whether this is `WhiteSpace` (JLS 3.6): a space, tab, form feed, LF or CR.
    #[inline]
    pub fn is_white_space(self) -> bool {
        self.to_ascii().is_some_and(|byte| byte.is_ascii_whitespace())
    }

    /// `Character.isWhitespace`: whether this is stripped from the lines of a text block.
    pub fn is_strippable_white_space(self) -> bool {
        let is_excluded_by_java = matches!(self.0, 0x85 | 0xA0 | 0x2007 | 0x202F);
        matches!(self.0, 0x1C..=0x1F) || self.to_char().is_some_and(char::is_whitespace) && !is_excluded_by_java
    }

    /// `Character.isJavaIdentifierStart`.
    #[inline]
    pub fn is_identifier_start(self) -> bool {
        match self.to_ascii() {
            Some(byte) => byte.is_ascii_alphabetic() || matches!(byte, b'_' | b'$'),
            None => self.is_in_adjusted_xid_class(unicode_ident::is_xid_start, START_ADDED, START_REMOVED),
        }
    }

    /// `Character.isJavaIdentifierPart`, which includes the ignorable characters.
    #[inline]
    pub fn is_identifier_part(self) -> bool {
        match self.to_ascii() {
            Some(byte) => byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$') || self.is_identifier_ignorable(),
            None => self.is_in_adjusted_xid_class(unicode_ident::is_xid_continue, PART_ADDED, PART_REMOVED),
        }
    }

    /// `Character.isIdentifierIgnorable`.
    #[inline]
    pub fn is_identifier_ignorable(self) -> bool {
        match self.to_ascii() {
            Some(byte) => matches!(byte, 0..=8 | 0xE..=0x1B | 0x7F),
            None => self.is_in_ranges(IGNORABLE),
        }
    }

    /// `Character.digit`: returns the value of this digit, which may be of any script, in `radix`.
    ///
    /// Returns `None` if this is not a digit in `radix`, or if `radix` is outside `2..=36`.
    #[inline]
    pub fn to_digit(self, radix: u32) -> Option<u32> {
        let value = match self.to_ascii() {
            Some(byte) => char::from(byte).to_digit(MAX_RADIX),
            None => {
                self.find_index_in_range(DECIMAL_DIGITS).or_else(|| Some(10 + self.find_index_in_range(LETTER_DIGITS)?))
            }
        };
        value.filter(|&value| value < radix && (2..=MAX_RADIX).contains(&radix))
    }

    /// Whether this is in the Java class that equals the class of `is_xid` plus `added` and minus `removed`.
    ///
    /// `is_xid` may implement a newer Unicode version than the JDK, so its class is restricted to [`ASSIGNED`].
    #[cold]
    fn is_in_adjusted_xid_class(self, is_xid: fn(char) -> bool, added: &Ranges, removed: &Ranges) -> bool {
        self.to_char().is_some_and(is_xid) && self.is_in_ranges(ASSIGNED) && !self.is_in_ranges(removed)
            || self.is_in_ranges(added)
    }

    fn is_in_ranges(self, ranges: &Ranges) -> bool {
        self.find_index_in_range(ranges).is_some()
    }

    /// Returns the index of this code point within the element of `ranges` that contains it.
    fn find_index_in_range(self, ranges: &Ranges) -> Option<u32> {
        let &(first, _) = ranges.get(ranges.partition_point(|&(_, last)| last < self.0))?;
        self.0.checked_sub(first)
    }
}

impl From<char> for CodePoint {
    #[inline]
    fn from(character: char) -> Self {
        Self(character.into())
    }
}

impl PartialEq<char> for CodePoint {
    #[inline]
    fn eq(&self, other: &char) -> bool {
        self.0 == u32::from(*other)
    }
}

impl fmt::Debug for CodePoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "U+{:04X}", self.0)
    }
}
