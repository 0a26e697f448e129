//! Java releases, and the syntax features that each one added.

use std::fmt;
use std::str::FromStr;

/// A release of Java, from 8 to 25. The default is the latest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Release(u8);

impl Release {
    /// The oldest release that jfront supports.
    pub const OLDEST: Self = Self(8);
    /// The latest release that jfront supports.
    pub const LATEST: Self = Self(25);

    /// The release with this `number`, or `None` if jfront does not support it.
    pub fn new(number: u8) -> Option<Self> {
        (Self::OLDEST.0..=Self::LATEST.0).contains(&number).then_some(Self(number))
    }

    /// The release's number.
    pub fn number(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) fn has_feature(self, feature: Feature) -> bool {
        self >= feature.get_first_release()
    }
}

impl Default for Release {
    fn default() -> Self {
        Self::LATEST
    }
}

impl fmt::Display for Release {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Release {
    type Err = UnknownRelease;

    fn from_str(text: &str) -> Result<Self, UnknownRelease> {
        text.parse().ok().and_then(Self::new).ok_or(UnknownRelease)
    }
}

/// The error for a string that is not the number of a supported [`Release`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the release must be a number from {} to {}", Release::OLDEST, Release::LATEST)]
pub struct UnknownRelease;

macro_rules! define_features {
    ($($feature:ident $first_release:literal $name:literal,)*) => {
        /// A change to the syntax since Java 8.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Feature {
            $($feature,)*
        }

        impl Feature {
            /// The first release that has the feature.
            #[inline]
            pub(crate) const fn get_first_release(self) -> Release {
                Release([$($first_release,)*][self as usize])
            }

            /// The name of the feature in diagnostics.
            pub(crate) const fn get_display_name(self) -> &'static str {
                [$($name,)*][self as usize]
            }
        }
    };
}

define_features! {
    Modules 9 "modules",
    PrivateInterfaceMethods 9 "private interface methods",
    ResourceVariables 9 "variables as resources",
    UnderscoreKeyword 9 "reserved underscores",
    Var 10 "`var` declarations",
    VarLambdaParameters 11 "`var` lambda parameters",
    SwitchExpressions 14 "switch expressions",
    SwitchRules 14 "cases with `->`",
    MultipleCaseLabels 14 "cases with several labels",
    TextBlocks 15 "text blocks and `\\s` escapes",
    InstanceofPatterns 16 "patterns after `instanceof`",
    Records 16 "records",
    SealedClasses 17 "sealed classes",
    SwitchPatterns 21 "patterns in a switch",
    RecordPatterns 21 "record patterns",
    NoStraySemicolons 21 "imports without stray semicolons",
    UnnamedVariables 22 "unnamed variables",
    ImplicitClasses 25 "methods and fields outside a class",
    ModuleImports 25 "module imports",
}
