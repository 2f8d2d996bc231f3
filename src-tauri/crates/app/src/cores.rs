//! Spreads games between bots over the processor's cores.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// The results are in the jobs' order, whichever thread took each. Where no thread can be started, this one does all.
pub fn on_every_core<T: Send>(
    most_threads: usize,
    jobs: usize,
    work: &(dyn Fn(usize) -> T + Sync),
) -> Vec<T> {
    if cfg!(target_family = "wasm") {
        return (0..jobs).map(work).collect();
    }
    let threads = thread::available_parallelism().map_or(1, usize::from).min(most_threads).min(jobs);
    let next = AtomicUsize::new(0);
    let worker = || -> Vec<_> {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.take_while(|&job| job < jobs).map(|job| (job, work(job))).collect()
    };
    let mut done = thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, worker)).collect();
        let mut done = worker();
        others.into_iter().for_each(|it| done.extend(it.join().unwrap_or_else(|panic| resume_unwind(panic))));
        done
    });
    done.sort_unstable_by_key(|(job, _)| *job);
    done.into_iter().map(|(_, result)| result).collect()
}
