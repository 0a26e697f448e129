//! The syntax tree, with the same structure as javac's.
//!
//! A [`Tree`] stores the nodes. A [`Node`] is an untyped view of one node, and [`MethodDecl`], [`Expr`] and so on are
//! typed views. A [`TreeMaker`] builds a tree and identifies the nodes that it has allocated by [`Id`].
//!
//! ```
//! use jfront_tree::{Ident, TreeMaker};
//!
//! let mut maker = TreeMaker::new("");
//! let condition = maker.at(0).ident("running");
//! let body = maker.at(0).skip();
//! let root = maker.at(0).while_loop(condition, body);
//! let tree = maker.finish(root);
//!
//! let names: Vec<_> = tree.root().descendants::<Ident>().map(Ident::name).collect();
//! assert_eq!(names, ["running"]);
//! ```
//!
//! No operation in this crate uses stack space proportional to the depth of the tree, because `a + b + ...` can be a
//! million nodes deep.

// The storage modules are layered: `layout` and `internal`, `storage`, `id`, `tree`. Each imports only from those
// before it and from `generated::kinds`. The remaining modules add operations to the types that these define.
mod comments;
mod copier;
mod equality;
mod extension_use;
mod fields;
mod flow;
mod generated;
mod id;
#[doc(hidden)]
pub mod internal;
mod layout;
mod list;
mod literal;
mod maker;
mod modifiers;
mod name;
mod node;
mod precedence;
mod printer;
mod queries;
mod repetitions;
mod storage;
mod translator;
mod tree;
mod view;
mod walk;

pub use jfront_scanner::{JavaString, LiteralValue, Radix};

pub use self::copier::TreeCopier;
pub use self::fields::Value;
pub use self::flow::Flow;
pub use self::generated::*;
pub use self::id::{Id, ListId, NameId, ValueId};
pub use self::layout::Field;
pub use self::list::{List, ListIter, Lists};
pub use self::literal::LiteralKind;
pub use self::maker::{NodeBuilder, Store, TreeMaker};
pub use self::modifiers::{Modifier, ModifierSet};
pub use self::printer::Printer;
pub use self::translator::{Replacement, TranslateError, TreeTranslator};
pub use self::tree::{ExtensionUse, Node, NodeId, Tree};
pub use self::view::View;
pub use self::walk::{Step, Walk};
