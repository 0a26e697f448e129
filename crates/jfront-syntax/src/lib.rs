//! The lossless syntax tree, which stores every byte of a source text, and source edits that are based on it.

pub mod edit;
pub mod syntax;
