//! Parses doc comments, `/** */` and `///`, on demand into javac's doc tree.
//!
//! [`Documented`] returns the [`DocComment`] of a node, which consists of [`DocTree`]s. See `docs/javadoc.md`.
//!
//! ```
//! use jfront_doc::{DocKind, Documented};
//! use jfront_parser::ParseOptions;
//!
//! let parsed = ParseOptions::default().parse_member(
//!     "/** Adds to a {@link List#add(Object) list}.
//!       * @param item what to add */
//!      void add(Object item) {}",
//! );
//! let doc = parsed.root().doc_comment().unwrap();
//!
//! let DocKind::Param { name, .. } = &doc.block_tags()[0].kind else { panic!() };
//! assert_eq!(name.text, "item");
//! assert_eq!(&parsed.source().text()[name.span], "item");
//!
//! let types: Vec<_> = doc.references().flat_map(|reference| reference.simple_names()).collect();
//! assert_eq!(types, ["List", "Object"]);
//! ```

mod attachment;
mod comment;
mod content;
mod first_sentence;
mod markdown_links;
mod offset_map;
mod parser;
mod reference;
mod text;
mod tree;

pub use self::attachment::Documented;
pub use self::comment::DocComment;
pub use self::parser::MAX_TAG_NESTING;
pub use self::reference::{Parameter, Reference};
pub use self::text::Text;
pub use self::tree::{Attribute, DocKind, DocTree, ValueKind};
