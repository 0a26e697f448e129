//! The [`View`] trait, and the macros with which the generated code defines the typed views.

use crate::NodeKind;
use crate::tree::Node;

/// The `expect` message of the field accessors. The signatures of the `TreeMaker` methods enforce this invariant.
pub(crate) const FIELD_INVARIANT: &str = "a required field is present and has its declared node kind";

/// A typed view of a node: either of one kind, such as [`MethodDecl`](crate::MethodDecl), or of a group of kinds,
/// such as [`Expr`](crate::Expr). Every view dereferences to [`Node`].
pub trait View<'t>: Copy {
    /// Returns whether a node of `kind` can be converted to this view.
    fn accepts(kind: NodeKind) -> bool;

    /// Converts `node` to this view, or returns `None` if the view does not accept the node's kind.
    fn from_node(node: Node<'t>) -> Option<Self>;
}

impl<'t> View<'t> for Node<'t> {
    #[inline]
    fn accepts(_: NodeKind) -> bool {
        true
    }

    #[inline]
    fn from_node(node: Node<'t>) -> Option<Self> {
        Some(node)
    }
}

/// Defines the view struct of the node kind `$name`.
macro_rules! define_kind_view {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name<'t>(pub(crate) Node<'t>);

        impl<'t> View<'t> for $name<'t> {
            #[inline]
            fn accepts(kind: NodeKind) -> bool {
                kind == NodeKind::$name
            }

            #[inline]
            fn from_node(node: Node<'t>) -> Option<Self> {
                Self::accepts(node.kind()).then_some(Self(node))
            }
        }

        $crate::view::impl_node_conversions!($name, |view| &view.0);
    };
}

/// Defines the view enum of a group whose members are all node kinds.
macro_rules! define_flat_group {
    ($(#[$doc:meta])* $name:ident { $($member:ident,)* }) => {
        $crate::view::define_view_enum!($(#[$doc])* $name { $($member,)* } |node| {
            #[allow(unreachable_patterns)]
            match node.kind() {
                $(NodeKind::$member => Some(Self::$member($member(node))),)*
                _ => None,
            }
        });
    };
}

/// Defines the view enum of a group whose members include other groups. A node that belongs to several members
/// converts to the first of them.
macro_rules! define_nested_group {
    ($(#[$doc:meta])* $name:ident { $($member:ident,)* }) => {
        $crate::view::define_view_enum!($(#[$doc])* $name { $($member,)* } |node| {
            None$(.or_else(|| node.cast().map(Self::$member)))*
        });
    };
}

/// Defines an enum with one variant for each `$member` view. `$from_node` is the body of [`View::from_node`].
macro_rules! define_view_enum {
    ($(#[$doc:meta])* $name:ident { $($member:ident,)* } |$node:ident| $from_node:block) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name<'t> {
            $(#[doc = concat!("See [`", stringify!($member), "`].")] $member($member<'t>),)*
        }

        impl<'t> View<'t> for $name<'t> {
            #[inline]
            fn accepts(kind: NodeKind) -> bool {
                $($member::accepts(kind))||*
            }

            #[inline]
            fn from_node($node: Node<'t>) -> Option<Self> $from_node
        }

        $crate::view::impl_node_conversions!($name, |view| match view { $($name::$member(member) => member,)* });
    };
}

/// Implements `Deref<Target = Node>` and `Into<Node>` for the view `$name`. `$node` borrows the node from `$view`.
macro_rules! impl_node_conversions {
    ($name:ident, |$view:ident| $node:expr) => {
        impl<'t> std::ops::Deref for $name<'t> {
            type Target = Node<'t>;

            #[inline]
            fn deref(&self) -> &Node<'t> {
                let $view = self;
                $node
            }
        }

        impl<'t> From<$name<'t>> for Node<'t> {
            #[inline]
            fn from(view: $name<'t>) -> Self {
                *view
            }
        }
    };
}

pub(crate) use {define_flat_group, define_kind_view, define_nested_group, define_view_enum, impl_node_conversions};
