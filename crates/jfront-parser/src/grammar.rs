//! The grammar of Java, one `parse_` function for each production.
//!
//! Each function's comment gives the section of the Java Language Specification (JLS) and the production, in which
//! `[x]` is an optional `x` and `{x}` is zero or more of them. The productions are widened to include the syntax that
//! javac's parser accepts and its later phases reject.
//!
//! A `start` parameter is the byte offset at which the resulting node starts.

mod annotations;
mod classes;
mod compilation_units;
mod creation;
mod enums;
mod expressions;
mod lambdas;
mod literals;
mod loops;
mod members;
mod modifiers;
mod modules;
mod names;
mod parameters;
mod patterns;
mod primaries;
mod statements;
mod switches;
mod try_statements;
mod types;
mod variables;

pub(crate) use self::members::EnclosingClass;
pub(crate) use self::modifiers::Modifiers;
pub(crate) use self::names::Name;
