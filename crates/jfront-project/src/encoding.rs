//! The character encodings of source files.

use std::fmt;
use std::str::FromStr;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// The character encoding of a file. The default is UTF-8.
///
/// Names and mappings are those of the [Encoding Standard](https://encoding.spec.whatwg.org/#names-and-labels).
/// A byte order mark at the start of a file overrides the encoding. There is no other detection.
///
/// ```
/// let encoding: jfront_project::Encoding = "sjis".parse()?;
/// assert_eq!(encoding.to_string(), "Shift_JIS");
/// # Ok::<(), jfront_project::UnknownEncoding>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

/// The error for a name that denotes no [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unknown encoding {0:?}; use a standard name, such as UTF-8, UTF-16BE, ISO-8859-1, windows-1252, GBK, Big5, \
     Shift_JIS or EUC-KR"
)]
pub struct UnknownEncoding(String);

impl Encoding {
    pub(crate) fn is_utf16(self) -> bool {
        self.0 == UTF_16LE || self.0 == UTF_16BE
    }
}

impl Default for Encoding {
    fn default() -> Self {
        Self(UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        encoding.map(Self).ok_or_else(|| UnknownEncoding(name.to_owned()))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}
