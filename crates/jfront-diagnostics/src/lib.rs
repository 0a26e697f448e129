//! Diagnostics as data, and their rendering.
//!
//! ```
//! use jfront_diagnostics::{Diagnostic, Style};
//! use jfront_reader::{Source, Span};
//!
//! let source = Source::named("A.java", "int x = #;");
//! let error = Diagnostic::error("illegal.char", Span::new(8, 9), "`#` is not part of Java");
//! assert_eq!(
//!     error.render(&source, Style::Javac),
//!     "A.java:1: error: `#` is not part of Java\nint x = #;\n        ^\n",
//! );
//! ```

mod diagnostic;
mod escape;
mod excerpt;
mod render;
mod suggestion;

pub use diagnostic::{Diagnostic, Label, Severity};
pub use escape::{Escaped, is_invisible};
pub use excerpt::display_name;
pub use render::Style;
pub use suggestion::{Suggestion, TextEdit};
