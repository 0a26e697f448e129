//! Shares an iterator between threads. Items are prefetched, so that no thread blocks while another lists a directory.

use std::collections::VecDeque;
use std::sync::Mutex;

use crate::sync::lock_mutex;

/// The number of items that are prefetched at once, whenever fewer than this are queued.
const BATCH_SIZE: usize = 64;

/// Distributes the items of an iterator to threads, in order.
pub(super) struct SharedInputQueue<I: Iterator> {
    source: Mutex<I>,
    prefetched: Mutex<VecDeque<I::Item>>,
}

impl<I: Iterator> SharedInputQueue<I> {
    pub(super) fn new(source: I) -> Self {
        Self { source: Mutex::new(source), prefetched: Mutex::default() }
    }

    pub(super) fn take_next(&self) -> Option<I::Item> {
        if lock_mutex(&self.prefetched).len() < BATCH_SIZE
            && let Ok(mut source) = self.source.try_lock()
        {
            source.by_ref().take(BATCH_SIZE).for_each(|item| lock_mutex(&self.prefetched).push_back(item));
        }
        self.pop_prefetched().or_else(|| {
            // Another thread may have prefetched items while this one waited for the lock.
            let mut source = lock_mutex(&self.source);
            self.pop_prefetched().or_else(|| source.next())
        })
    }

    fn pop_prefetched(&self) -> Option<I::Item> {
        lock_mutex(&self.prefetched).pop_front()
    }
}

#[cfg(test)]
mod tests {
    use std::{iter, thread};

    use super::*;

    #[test]
    fn each_item_is_taken_once_and_in_order() {
        let queue = SharedInputQueue::new(0..20_000);
        let take_all = || iter::from_fn(|| queue.take_next()).collect::<Vec<u32>>();
        let items_by_thread =
            thread::scope(|scope| [(); 4].map(|()| scope.spawn(take_all)).map(|handle| handle.join().unwrap()));
        assert!(items_by_thread.iter().all(|items| items.is_sorted()));
        let mut all_items = items_by_thread.concat();
        all_items.sort_unstable();
        assert!(all_items.into_iter().eq(0..20_000));
    }
}
