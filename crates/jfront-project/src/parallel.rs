//! The parallel driver: processes inputs on several threads, and delivers the results in input order.
//!
//! Each thread pulls its next input from a shared iterator, so file discovery overlaps with parsing. A result that is
//! ready before its predecessors is buffered, and a thread blocks when the buffers are full. Memory therefore depends
//! on the number of threads, not on the number of inputs or the size of the output.

mod input_queue;
mod reorder_buffer;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::{panic, thread};

use self::input_queue::SharedInputQueue;
pub use self::reorder_buffer::ResultSink;
use self::reorder_buffer::{OrderedWriter, ReorderBuffer};

/// Calls `process` on each input, on up to `thread_count` threads or one for each core. `sink` receives the bytes that
/// each call writes and then its result, in the order of `inputs`.
///
/// # Errors
/// The first error from `process` or `sink`. No further inputs are started after it.
pub fn for_each<T: Send, S: ResultSink>(
    inputs: impl Iterator<Item = T> + Send,
    thread_count: Option<NonZeroUsize>,
    sink: &mut S,
    process: impl Fn(T, &mut dyn Write) -> io::Result<S::Result> + Sync,
) -> io::Result<()> {
    let mut inputs = inputs.enumerate().fuse();
    let (first_inputs, thread_count) = take_first_inputs(&mut inputs, thread_count);
    let queue = SharedInputQueue::new(first_inputs.into_iter().chain(inputs));
    let buffer = ReorderBuffer::new(sink);
    let run_worker = || {
        let mut writer = OrderedWriter::new(&buffer);
        while let Some((index, input)) = queue.take_next() {
            writer.start_input(index);
            if let Err(error) = process(input, &mut writer).and_then(|result| writer.finish_input(result)) {
                return buffer.abort(error);
            }
        }
    };
    thread::scope(|scope| {
        // If the system cannot create a thread, the existing ones process all inputs.
        let spawn_worker = |_| thread::Builder::new().spawn_scoped(scope, run_worker).ok();
        let workers: Vec<_> = (1..thread_count).map_while(spawn_worker).collect();
        run_worker();
        workers
            .into_iter()
            .try_for_each(|worker| worker.join())
            .unwrap_or_else(|payload| panic::resume_unwind(payload));
    });
    buffer.into_result()
}

/// Calls `process` on each input as [`for_each`] does, and returns the results in the order of `inputs`.
pub fn map_in_order<T: Send, R: Send>(
    inputs: impl Iterator<Item = T> + Send,
    thread_count: Option<NonZeroUsize>,
    process: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::new();
    for_each(inputs, thread_count, &mut results, |input, _| Ok(process(input))).expect("a `Vec` accepts every result");
    results
}

/// Takes one input for each thread, and returns them with the number of threads to use, so that no thread is started
/// without an input. With fewer than two inputs it avoids even the system calls that count the cores.
fn take_first_inputs<T>(inputs: &mut impl Iterator<Item = T>, thread_count: Option<NonZeroUsize>) -> (Vec<T>, usize) {
    let mut first_inputs: Vec<_> = inputs.take(2).collect();
    if first_inputs.len() < 2 {
        return (first_inputs, 1);
    }
    let max_count = thread_count.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    first_inputs.extend(inputs.take(max_count.saturating_sub(2)));
    let thread_count = first_inputs.len().min(max_count);
    (first_inputs, thread_count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Transcript(Vec<u8>);

    impl ResultSink for Transcript {
        type Result = u8;

        fn write_output(&mut self, bytes: &[u8]) -> io::Result<()> {
            self.0.write_all(bytes)
        }

        fn accept_result(&mut self, result: u8) -> io::Result<()> {
            self.0.write_all(&[result])
        }
    }

    #[test]
    fn output_and_results_are_in_input_order() {
        let mut random = fastrand::Rng::with_seed(1);
        for thread_count in 1..=5 {
            // Some outputs exceed the buffer of a thread.
            let mut choose_len = || if random.u8(..10) == 0 { 3 << 20 } else { random.usize(..100) };
            let inputs: Vec<(u8, usize)> = (0..60).map(|byte| (byte, choose_len())).collect();
            let mut transcript = Transcript::default();
            let process = |&(byte, len): &(u8, usize), writer: &mut dyn Write| {
                vec![byte; len].chunks(1 << 16).try_for_each(|chunk| writer.write_all(chunk)).map(|()| !byte)
            };
            for_each(inputs.iter(), NonZeroUsize::new(thread_count), &mut transcript, process).unwrap();
            let expected: Vec<_> = inputs.iter().map(|&(byte, len)| [vec![byte; len], vec![!byte]].concat()).collect();
            assert!(transcript.0 == expected.concat(), "with {thread_count} threads");
        }
    }

    #[test]
    fn the_first_error_stops_an_endless_input() {
        let process = |index, _: &mut dyn Write| if index == 100 { Err(io::Error::other("failed")) } else { Ok(index) };
        let mut results = Vec::new();
        let error = for_each(0.., NonZeroUsize::new(3), &mut results, process).unwrap_err();
        assert_eq!(error.to_string(), "failed");
        assert!(results.len() <= 100 && results.iter().copied().eq(0..results.len()));
    }

    #[test]
    #[should_panic = "input 7"]
    fn a_panic_reaches_the_caller() {
        map_in_order(0.., NonZeroUsize::new(3), |index| assert!(index != 7, "input 7"));
    }
}
