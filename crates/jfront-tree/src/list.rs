//! Reads and stores lists of nodes.

use std::fmt;
use std::marker::PhantomData;

use crate::id::{Id, ListId};
use crate::internal::{OpenList, Slot};
use crate::maker::{Store, TreeMaker};
use crate::tree::{Node, NodeId, Tree};
use crate::view::{FIELD_INVARIANT, View};

/// A list of nodes, each viewed as a `T`.
#[derive(Clone, Copy)]
pub struct List<'t, T> {
    tree: &'t Tree,
    item_slots: &'t [u32],
    item_type: PhantomData<T>,
}

impl<'t, T: View<'t>> List<'t, T> {
    #[inline]
    pub(crate) fn new(tree: &'t Tree, list_slot: u32) -> Self {
        Self { tree, item_slots: tree.get_list_items(list_slot), item_type: PhantomData }
    }

    /// Returns the number of nodes.
    #[inline]
    pub fn len(self) -> usize {
        self.item_slots.len()
    }

    /// Returns whether the list has no nodes.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.item_slots.is_empty()
    }

    /// Returns the node at `index`, or `None` if `index` is out of bounds.
    #[inline]
    pub fn get(self, index: usize) -> Option<T> {
        self.item_slots.get(index).map(|&slot| decode_item(self.tree, slot))
    }

    /// Returns the first node, or `None` if the list is empty.
    pub fn first(self) -> Option<T> {
        self.get(0)
    }

    /// Returns the last node, or `None` if the list is empty.
    pub fn last(self) -> Option<T> {
        self.iter().next_back()
    }

    /// Iterates over the nodes in order.
    #[inline]
    pub fn iter(self) -> ListIter<'t, T> {
        ListIter { tree: self.tree, item_slots: self.item_slots.iter(), item_type: PhantomData }
    }

    /// Converts the item type to [`Node`].
    #[inline]
    pub fn to_untyped(self) -> List<'t, Node<'t>> {
        List { tree: self.tree, item_slots: self.item_slots, item_type: PhantomData }
    }
}

#[inline]
fn decode_item<'t, T: View<'t>>(tree: &'t Tree, slot: u32) -> T {
    NodeId::from_slot(slot).and_then(|id| tree.get_node(id).cast()).expect(FIELD_INVARIANT)
}

impl<'t, T: View<'t>> IntoIterator for List<'t, T> {
    type Item = T;
    type IntoIter = ListIter<'t, T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'t, T: View<'t> + fmt::Debug> fmt::Debug for List<'t, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(*self).finish()
    }
}

/// An iterator over the nodes of a [`List`].
#[derive(Clone, Debug)]
pub struct ListIter<'t, T> {
    tree: &'t Tree,
    item_slots: std::slice::Iter<'t, u32>,
    item_type: PhantomData<T>,
}

impl<'t, T: View<'t>> Iterator for ListIter<'t, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.item_slots.next().map(|&slot| decode_item(self.tree, slot))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.item_slots.size_hint()
    }
}

impl<'t, T: View<'t>> DoubleEndedIterator for ListIter<'t, T> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.item_slots.next_back().map(|&slot| decode_item(self.tree, slot))
    }
}

impl<'t, T: View<'t>> ExactSizeIterator for ListIter<'t, T> {}

/// An iterator over a list of lists of nodes.
#[derive(Clone, Copy, Debug)]
pub struct Lists<'t, T> {
    tree: &'t Tree,
    inner_list_slots: &'t [u32],
    item_type: PhantomData<T>,
}

impl<'t, T: View<'t>> Lists<'t, T> {
    pub(crate) fn new(tree: &'t Tree, outer_list_slot: u32) -> Self {
        Self { tree, inner_list_slots: tree.get_list_items(outer_list_slot), item_type: PhantomData }
    }
}

impl<'t, T: View<'t>> Iterator for Lists<'t, T> {
    type Item = List<'t, T>;

    fn next(&mut self) -> Option<Self::Item> {
        self.inner_list_slots.split_off_first().map(|&list_slot| List::new(self.tree, list_slot))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.inner_list_slots.iter().size_hint()
    }
}

impl<'t, T: View<'t>> ExactSizeIterator for Lists<'t, T> {}

impl TreeMaker {
    /// Stores `items`, which are node ids or list ids, as a list.
    pub fn list<T: Slot>(&mut self, items: impl IntoIterator<Item = T>) -> ListId<T> {
        let list = self.open_list();
        self.open_list_items.extend(items.into_iter().map(T::to_slot));
        self.close_list(list)
    }

    /// Starts an empty list. Append to it with [`Self::push_list_item`], then call [`close_list`](Self::close_list).
    #[doc(hidden)]
    #[inline]
    pub fn open_list<T>(&self) -> OpenList<T> {
        OpenList { start_index: self.open_list_items.len(), item_type: PhantomData }
    }

    /// Appends `item` to `_list`, which must be the most recently opened list.
    #[doc(hidden)]
    #[inline]
    pub fn push_list_item<T: Slot>(&mut self, _list: &OpenList<T>, item: impl Into<T>) {
        self.open_list_items.push(item.into().to_slot());
    }

    /// Moves the items of `list` into the tree and returns the list's id.
    #[doc(hidden)]
    #[inline]
    pub fn close_list<T>(&mut self, list: OpenList<T>) -> ListId<T> {
        let slots = &mut self.tree.slots;
        let id = ListId::from_slot(slots.len() as u32);
        // Most lists have at most two items, and for those inline stores are faster than a call to `memcpy`.
        match self.open_list_items[list.start_index..] {
            [] => return ListId::EMPTY,
            [item] => slots.extend([1, item]),
            [first, second] => slots.extend([2, first, second]),
            ref items => {
                slots.push(items.len() as u32);
                slots.extend_from_slice(items);
            }
        }
        self.open_list_items.truncate(list.start_index);
        id
    }

    /// Iterates over the node ids in the stored `list`.
    #[doc(hidden)]
    pub fn iter_list_items<K>(&self, list: ListId<Id<K>>) -> impl DoubleEndedIterator<Item = Id<K>> {
        self.tree.get_list_items(list.to_slot()).iter().filter_map(|&slot| Id::from_slot(slot))
    }
}

impl<T: Slot, const N: usize> Store<ListId<T>> for [T; N] {
    fn store_in(self, maker: &mut TreeMaker) -> ListId<T> {
        maker.list(self)
    }
}

impl<T: Slot> Store<ListId<T>> for Vec<T> {
    fn store_in(self, maker: &mut TreeMaker) -> ListId<T> {
        maker.list(self)
    }
}
