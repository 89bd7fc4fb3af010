//! Sharing one part between threads. Each has its own engine, and takes *cubes* from one list:
//! sets of guesses that between them cover every solution once.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::engine::{Engine, Guess};
use super::parts::Part;
use crate::{Cancel, GaveUp};

/// Each thread copies the state, so there is a limit however many are asked for.
const MOST_THREADS: usize = 128;
const MOST_CELLS_COPIED: usize = 1_000_000;

pub type Cube = Vec<Guess>;

/// How many threads to use on this puzzle.
pub fn count(engine: &Engine) -> usize {
    engine.meter.threads().min(MOST_THREADS).min(MOST_CELLS_COPIED / engine.model.shape.area())
}

/// Splits a part into about `wanted` cubes, unless it runs out of open cells.
pub fn cubes(part: &Part, wanted: usize, engine: &mut Engine) -> Result<Vec<Cube>, GaveUp> {
    let base = engine.state.mark();
    let (mut to_split, mut whole) = (VecDeque::from([Cube::new()]), Vec::new());
    while to_split.len() + whole.len() < wanted {
        let Some(cube) = to_split.pop_front() else { break };
        if engine.assume(&cube)? {
            match engine.brancher.best_cell(&part.cells, &engine.state) {
                Some(cell) => {
                    let digits = engine.state[cell].iter();
                    to_split.extend(digits.map(|digit| [&cube[..], &[(cell, digit)]].concat()));
                }
                None => whole.push(cube),
            }
        }
        engine.undo(base);
    }
    whole.extend(to_split);
    Ok(whole)
}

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

/// Runs `work` on each thread, with the thread's number and a copy of the engine, until all have
/// ended or one breaks because it has the whole answer.
pub fn run(
    engine: &Engine,
    work: impl Fn(usize, &mut Engine) -> Result<ControlFlow<()>, GaveUp> + Sync,
) -> Result<(), GaveUp> {
    let answered = Cancel::default();
    let one_thread = |number| {
        let mut engine = engine.clone();
        engine.meter.also_stop_on(&answered);
        if work(number, &mut engine)?.is_break() {
            answered.cancel();
        }
        Ok(())
    };
    let ended = std::thread::scope(|scope| {
        let spawn = |number| scope.spawn(move || one_thread(number));
        let others: Vec<_> = (1..count(engine)).map(spawn).collect();
        let own = one_thread(0);
        let joined = others.into_iter().map(|other| other.join());
        joined
            .map(|ended| ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .fold(own, Result::and)
    });
    if answered.is_cancelled() { Ok(()) } else { ended }
}
