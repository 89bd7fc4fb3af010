//! One count on several threads. The puzzle is cut into *cubes*, which between them cover every
//! solution once, and the threads take those one at a time.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Cancel, GaveUp};

/// However many are asked for.
pub const MOST_THREADS: usize = 128;

pub const NOT_POISONED: &str = "no thread panics while it holds the lock";

/// Jobs that threads take one at a time.
pub struct Jobs<'a, T> {
    jobs: &'a [T],
    taken: AtomicUsize,
}

impl<'a, T> Jobs<'a, T> {
    pub fn new(jobs: &'a [T]) -> Self {
        Self { jobs, taken: AtomicUsize::new(0) }
    }

    pub fn take(&self) -> Option<&'a T> {
        self.jobs.get(self.taken.fetch_add(1, Ordering::Relaxed))
    }
}

/// Runs `work` on each thread, with the thread's number, until all have ended or one breaks because
/// it has the whole answer. That throws the switch that the others were given.
pub fn on_threads(
    threads: usize,
    work: impl Fn(usize, &Cancel) -> Result<ControlFlow<()>, GaveUp> + Sync,
) -> Result<(), GaveUp> {
    let answered = Cancel::default();
    let one_thread = |number| {
        if work(number, &answered)?.is_break() {
            answered.cancel();
        }
        Ok(())
    };
    let ended = std::thread::scope(|scope| {
        let spawn = |number| scope.spawn(move || one_thread(number));
        let others: Vec<_> = (1..threads).map(spawn).collect();
        let own = one_thread(0);
        let joined = others.into_iter().map(|other| other.join());
        joined
            .map(|ended| ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .fold(own, Result::and)
    });
    if answered.is_cancelled() { Ok(()) } else { ended }
}

/// The sum of the cubes' counts or `cap`, whichever is smaller.
///
/// `counter` makes each thread's function from a cube and a cap to its count. That function should
/// give up once the switch is thrown.
pub fn count<C: Clone + Send + Sync, F: FnMut(&C, u128) -> Result<u128, GaveUp>>(
    cubes: &[C],
    cap: u128,
    threads: usize,
    counter: impl Fn(&Cancel) -> F + Sync,
) -> Result<u128, GaveUp> {
    // Also returns the cubes that reached the cap for one cube.
    let add_up = |cubes: &[C], cap_each: u128, cap: u128| {
        let (jobs, sum) = (Jobs::new(cubes), Mutex::new((0_u128, Vec::new())));
        on_threads(threads.min(cubes.len()), |_, answered| {
            let mut count = counter(answered);
            while let Some(cube) = jobs.take() {
                let count = count(cube, cap_each)?;
                let (total, capped) = &mut *sum.lock().expect(NOT_POISONED);
                *total = total.saturating_add(count).min(cap);
                capped.extend((count == cap_each).then(|| cube.clone()));
                if *total == cap {
                    return Ok(Break(()));
                }
            }
            Ok(Continue(()))
        })?;
        Ok(sum.into_inner().expect(NOT_POISONED))
    };
    // With the whole cap each, threads in rich cubes would all count up to it side by side. So a
    // cube first gets a share, and is counted again only if the sum of them all falls short.
    let share = cap.div_ceil(4 * threads as u128);
    let (total, capped) = add_up(cubes, share, cap)?;
    if total == cap || capped.is_empty() {
        return Ok(total);
    }
    let exact = total - share * capped.len() as u128;
    Ok(exact + add_up(&capped, cap - exact, cap - exact)?.0)
}
