//! Keyword lookup with a perfect hash function that is computed at compile time.

use crate::{ContextualKeyword, TokenKind};

/// The capacity of [`KeywordTable`]. A power of two, so that reducing an index modulo it replaces a bounds check.
const TABLE_CAPACITY: usize = 128;
const HASH_BITS: u32 = 10;

/// Maps the hash of a keyword to its index in [`KeywordTable`], and every other hash to 0.
type HashSlots = [u8; 1 << HASH_BITS];

/// The fields of a token that keyword lookup determines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(2))]
pub(crate) struct KeywordInfo {
    pub(crate) kind: TokenKind,
    pub(crate) contextual_keyword: Option<ContextualKeyword>,
}

impl KeywordInfo {
    pub(crate) const fn from_kind(kind: TokenKind) -> Self {
        Self { kind, contextual_keyword: None }
    }
}

/// The first 16 bytes of a lexeme, padded with zeros. The longest keyword has 12 bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct LookupKey(u128);

impl LookupKey {
    /// Creates the key of the lexeme of `len` bytes that starts at `bytes[0]`. `len` must be less than 128.
    #[inline(always)]
    pub(crate) fn from_prefix(bytes: &[u8; 16], len: usize) -> Self {
        static PREFIX_MASKS: [u128; 128] = {
            let mut masks = [u128::MAX; 128];
            let mut len = 0;
            while len < 16 {
                masks[len] = (1 << (8 * len)) - 1;
                len += 1;
            }
            masks
        };
        Self(u128::from_le_bytes(*bytes) & PREFIX_MASKS[len])
    }

    pub(crate) const fn from_name(name: &str) -> Self {
        let (mut bytes, mut index) = ([0; 16], 0);
        while index < name.len() && index < 16 {
            bytes[index] = name.as_bytes()[index];
            index += 1;
        }
        Self(u128::from_le_bytes(bytes))
    }

    /// Returns the entry of the keyword with this key, or `default` if there is none.
    ///
    /// The selection is branchless, because a branch on the outcome would often be mispredicted.
    #[inline(always)]
    pub(crate) fn find_keyword_or(self, default: KeywordInfo) -> KeywordInfo {
        let index = usize::from(HASH_SLOTS[self.compute_hash(HASH_MULTIPLIER)]) % TABLE_CAPACITY;
        std::hint::select_unpredictable(KEYWORDS.keys[index] == self, KEYWORDS.values[index], default)
    }

    /// Computes a multiplicative hash of the first 8 bytes.
    const fn compute_hash(self, multiplier: u64) -> usize {
        ((self.0 as u64).wrapping_mul(multiplier) >> (64 - HASH_BITS)) as usize
    }
}

/// The reserved and contextual keywords. Entry 0 is a sentinel: no identifier has its key, 0.
struct KeywordTable {
    keys: [LookupKey; TABLE_CAPACITY],
    values: [KeywordInfo; TABLE_CAPACITY],
    len: usize,
}

impl KeywordTable {
    const fn add_keyword(&mut self, text: &str, info: KeywordInfo) {
        (self.keys[self.len], self.values[self.len]) = (LookupKey::from_name(text), info);
        self.len += 1;
    }

    /// Builds the hash table for `multiplier`, or returns `None` if two keywords collide.
    const fn build_hash_slots(&self, multiplier: u64) -> Option<HashSlots> {
        let (mut slots, mut index) = ([0; 1 << HASH_BITS], 1);
        while index < self.len {
            let hash = self.keys[index].compute_hash(multiplier);
            if slots[hash] != 0 {
                return None;
            }
            slots[hash] = index as u8;
            index += 1;
        }
        Some(slots)
    }
}

static KEYWORDS: KeywordTable = {
    let mut table =
        KeywordTable { keys: [LookupKey(0); _], values: [KeywordInfo::from_kind(TokenKind::Error); _], len: 1 };
    let mut index = 0;
    while index < TokenKind::ALL.len() {
        let kind = TokenKind::ALL[index];
        if kind.is_keyword() {
            table.add_keyword(kind.text().unwrap(), KeywordInfo::from_kind(kind));
        }
        index += 1;
    }
    index = 0;
    while index < ContextualKeyword::ALL.len() {
        let keyword = ContextualKeyword::ALL[index];
        let info = KeywordInfo { kind: TokenKind::Identifier, contextual_keyword: Some(keyword) };
        table.add_keyword(keyword.text(), info);
        index += 1;
    }
    table
};

/// The first power of the Fibonacci hashing constant for which no keywords collide.
const HASH_MULTIPLIER: u64 = {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let mut multiplier = GOLDEN_RATIO;
    while KEYWORDS.build_hash_slots(multiplier).is_none() {
        multiplier = multiplier.wrapping_mul(GOLDEN_RATIO);
    }
    multiplier
};

static HASH_SLOTS: HashSlots = KEYWORDS.build_hash_slots(HASH_MULTIPLIER).unwrap();
