//! The code that `cargo xtask codegen` generates from `nodes.def`.

mod copier;
mod enums;
mod groups;
mod ids;
pub(crate) mod kinds;
mod maker;
mod views;
mod visitor;

pub use self::enums::*;
pub use self::groups::*;
pub use self::ids::*;
pub use self::kinds::NodeKind;
pub use self::maker::*;
pub use self::views::*;
pub use self::visitor::Visitor;
