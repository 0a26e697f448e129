//! Modifier keywords and modifier sets.

use std::fmt;
use std::ops::BitOr;

use crate::tree::Node;

macro_rules! define_modifiers {
    ($($modifier:ident $text:literal,)*) => {
        /// A modifier keyword.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Modifier {
            $(#[doc = concat!("`", $text, "`")] $modifier,)*
        }

        impl Modifier {
            /// All modifiers, in the order that the JLS recommends.
            pub const ALL: &[Self] = &[$(Self::$modifier,)*];

            /// Returns the modifier's source text.
            pub const fn text(self) -> &'static str {
                [$($text,)*][self as usize]
            }
        }
    };
}

define_modifiers! {
    Public "public",
    Protected "protected",
    Private "private",
    Abstract "abstract",
    Default "default",
    Static "static",
    Sealed "sealed",
    NonSealed "non-sealed",
    Final "final",
    Transient "transient",
    Volatile "volatile",
    Synchronized "synchronized",
    Native "native",
    Strictfp "strictfp",
}

/// A set of modifiers, such as `Modifier::Public | Modifier::Static`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ModifierSet(u16);

impl ModifierSet {
    /// The empty set.
    pub const EMPTY: Self = Self(0);

    /// Returns whether the set contains no modifiers.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns whether the set contains `modifier`.
    #[inline]
    pub const fn contains(self, modifier: Modifier) -> bool {
        self.0 & 1 << modifier as u16 != 0
    }

    /// Returns a copy of the set with `modifier` removed.
    #[inline]
    pub const fn without_modifier(self, modifier: Modifier) -> Self {
        Self(self.0 & !(1 << modifier as u16))
    }

    /// Iterates over the modifiers in the order of [`Modifier::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Modifier> {
        Modifier::ALL.iter().copied().filter(move |&modifier| self.contains(modifier))
    }

    #[inline]
    pub(crate) const fn to_payload(self) -> u16 {
        self.0
    }
}

impl Node<'_> {
    #[inline]
    pub(crate) fn read_modifier_set(self) -> ModifierSet {
        ModifierSet(self.get_data().payload)
    }
}

impl From<Modifier> for ModifierSet {
    #[inline]
    fn from(modifier: Modifier) -> Self {
        Self(1 << modifier as u16)
    }
}

impl<T: Into<ModifierSet>> BitOr<T> for ModifierSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitOr for Modifier {
    type Output = ModifierSet;

    #[inline]
    fn bitor(self, other: Self) -> ModifierSet {
        ModifierSet::from(self) | other
    }
}

impl fmt::Debug for ModifierSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}
