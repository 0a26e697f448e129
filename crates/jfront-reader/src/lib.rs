//! Java source text: spans, lines, Unicode escapes and character classes.
//!
//! Every offset in jfront is a byte offset into the UTF-8 text of a [`Source`].

mod code_point;
mod generated;
mod line_index;
mod line_map;
mod offset_set;
mod source;
mod span;
mod unicode_reader;

pub use code_point::CodePoint;
pub use line_map::{ColumnUnit, LineColumn, LineMap};
pub use source::Source;
pub use span::Span;
pub use unicode_reader::UnicodeReader;

/// The maximum length of a source text in bytes: 256 MiB.
pub const MAX_SOURCE_LEN: usize = 256 << 20;

/// U+FEFF, which some editors write at the start of a file. In that position it is not part of the Java text.
pub const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Java's white space characters other than line terminators: space, tab and form feed.
pub const HORIZONTAL_WHITE_SPACE: [char; 3] = [' ', '\t', '\x0C'];
