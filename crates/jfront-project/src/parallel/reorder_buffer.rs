//! Restores input order for output and results that threads produce out of order, in bounded memory.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::sync::lock_mutex;

/// The number of output bytes that a thread buffers for its current input before it waits for all earlier inputs.
const MAX_THREAD_BUFFER_LEN: usize = 2 << 20;
/// The maximum total size of the inputs that are finished but wait for an earlier one.
const MAX_PENDING_SIZE: usize = 16 << 20;

/// Receives the output and the result of each input, in input order.
pub trait ResultSink: Send {
    /// The result of processing one input.
    type Result: Send;

    /// Receives part of the output of the current input.
    ///
    /// # Errors
    /// An error aborts the run.
    fn write_output(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Receives the result of the current input, after all its output.
    ///
    /// # Errors
    /// An error aborts the run.
    fn accept_result(&mut self, result: Self::Result) -> io::Result<()>;

    /// The heap size of `result`, which counts towards the buffer limit.
    fn get_heap_size(_result: &Self::Result) -> usize {
        0
    }
}

/// Collects the results and discards the output.
impl<R: Send> ResultSink for Vec<R> {
    type Result = R;

    fn write_output(&mut self, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn accept_result(&mut self, result: R) -> io::Result<()> {
        self.push(result);
        Ok(())
    }
}

/// The state that all threads of one run share.
pub(super) struct ReorderBuffer<'s, S: ResultSink> {
    state: Mutex<State<'s, S>>,
    /// Signalled when `next_index` advances or the run is aborted.
    state_changed: Condvar,
}

struct State<'s, S: ResultSink> {
    sink: &'s mut S,
    /// The index of the first input that has not been delivered completely.
    next_index: usize,
    /// The finished inputs after `next_index`.
    pending: BTreeMap<usize, PendingResult<S::Result>>,
    pending_size: usize,
    /// The number of threads that wait for `state_changed`. Signalling costs a system call even if it is 0.
    waiter_count: usize,
    error: Option<io::Error>,
}

struct PendingResult<R> {
    output: Vec<u8>,
    result: R,
    size: usize,
}

/// The writer of one thread, for the output of its current input.
pub(super) struct OrderedWriter<'b, 's, S: ResultSink> {
    shared: &'b ReorderBuffer<'s, S>,
    index: usize,
    output: Vec<u8>,
}

impl<'s, S: ResultSink> ReorderBuffer<'s, S> {
    pub(super) fn new(sink: &'s mut S) -> Self {
        let state =
            State { sink, next_index: 0, pending: BTreeMap::new(), pending_size: 0, waiter_count: 0, error: None };
        Self { state: Mutex::new(state), state_changed: Condvar::new() }
    }

    /// Stops all threads. Only the first `error` is kept, since later ones are its consequences.
    pub(super) fn abort(&self, error: io::Error) {
        lock_mutex(&self.state).error.get_or_insert(error);
        self.state_changed.notify_all();
    }

    /// Returns the error with which the run was aborted, if any.
    pub(super) fn into_result(self) -> io::Result<()> {
        lock_mutex(&self.state).error.take().map_or(Ok(()), Err)
    }

    fn wait_until(&self, is_ready: impl Fn(&State<'s, S>) -> bool) -> io::Result<MutexGuard<'_, State<'s, S>>> {
        let mut state = lock_mutex(&self.state);
        state.waiter_count += 1;
        let must_wait = |state: &mut State<'s, S>| state.error.is_none() && !is_ready(state);
        state = self.state_changed.wait_while(state, must_wait).unwrap_or_else(PoisonError::into_inner);
        state.waiter_count -= 1;
        if state.error.is_some() { Err(io::Error::other("the run was aborted")) } else { Ok(state) }
    }
}

impl<S: ResultSink> State<'_, S> {
    /// Delivers the input at `next_index`, and then all consecutive pending ones.
    fn deliver_ready(&mut self, output: &[u8], result: S::Result) -> io::Result<()> {
        self.deliver_one(output, result)?;
        while let Some(pending) = self.pending.remove(&self.next_index) {
            self.pending_size -= pending.size;
            self.deliver_one(&pending.output, pending.result)?;
        }
        Ok(())
    }

    fn deliver_one(&mut self, output: &[u8], result: S::Result) -> io::Result<()> {
        self.sink.write_output(output)?;
        self.sink.accept_result(result)?;
        self.next_index += 1;
        Ok(())
    }
}

impl<'b, 's, S: ResultSink> OrderedWriter<'b, 's, S> {
    pub(super) fn new(shared: &'b ReorderBuffer<'s, S>) -> Self {
        Self { shared, index: 0, output: Vec::new() }
    }

    pub(super) fn start_input(&mut self, index: usize) {
        self.index = index;
        self.output.clear();
    }

    /// Delivers the output and `result` of the current input, or queues them if an earlier input is unfinished.
    pub(super) fn finish_input(&mut self, result: S::Result) -> io::Result<()> {
        let size = size_of::<PendingResult<S::Result>>() + self.output.len() + S::get_heap_size(&result);
        let can_finish =
            |state: &State<'s, S>| state.next_index == self.index || state.pending_size + size <= MAX_PENDING_SIZE;
        let mut state = self.shared.wait_until(can_finish)?;
        if state.next_index == self.index {
            state.deliver_ready(&self.output, result)?;
            if state.waiter_count > 0 {
                self.shared.state_changed.notify_all();
            }
        } else {
            state.pending_size += size;
            state.pending.insert(self.index, PendingResult { output: self.output.clone(), result, size });
        }
        Ok(())
    }
}

impl<S: ResultSink> Write for OrderedWriter<'_, '_, S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.output.len() + bytes.len() <= MAX_THREAD_BUFFER_LEN {
            self.output.extend_from_slice(bytes);
        } else {
            let mut state = self.shared.wait_until(|state| state.next_index == self.index)?;
            state.sink.write_output(&self.output)?;
            state.sink.write_output(bytes)?;
            self.output.clear();
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A thread that panics never finishes its input, so the others must stop waiting for it.
impl<S: ResultSink> Drop for OrderedWriter<'_, '_, S> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.shared.abort(io::Error::other("a thread panicked"));
        }
    }
}
