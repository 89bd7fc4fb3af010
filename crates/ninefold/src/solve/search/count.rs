//! Counting. Independent parts are counted apart and multiplied, at every node of the search.
//!
//! Every count here has a `cap`, and comes to the true count or the cap, whichever is smaller. So
//! nothing overflows, and a count that equals its cap means "at least".

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Mutex;

use super::engine::Engine;
use super::gather::gather;
use super::parts::{Part, Splitter};
use super::threads::{self, Cube, Jobs};
use crate::{Cell, GaveUp};

/// So many solutions are found one by one first, with restarts and clause learning. That settles
/// the puzzles that are hard because they have few.
const FEW: u128 = 64;

/// Cubes differ much in size, and the last one should not keep the other threads waiting long.
const CUBES_PER_THREAD: usize = 128;

/// The product of the counts of some parts.
pub fn count(parts: &[Part], cap: u128, engine: &mut Engine) -> Result<u128, GaveUp> {
    // One part with no solution makes it needless to count any other to the end.
    let (mut product, mut rich) = (1_u128, Vec::new());
    for part in parts {
        match gather(part, cap.div_ceil(product).min(FEW) as usize, engine)?.len() as u128 {
            0 => return Ok(0),
            FEW => rich.push(part),
            exact => product = product.saturating_mul(exact).min(cap),
        }
    }
    let at_least = rich.iter().fold(product, |product, _| product.saturating_mul(FEW));
    if at_least >= cap {
        return Ok(cap);
    }
    rich.into_iter().try_fold(product, |product, part| {
        let count = in_cubes(part, cap.div_ceil(product), engine, |cap, engine| {
            let mut splitter = Splitter::new(&engine.model);
            tally(&mut part.cells.clone(), cap, &mut splitter, engine)
        })?;
        Ok(product.saturating_mul(count).min(cap))
    })
}

/// Adds up what `count_here` makes of each cube of a part, on all the threads.
pub fn in_cubes(
    part: &Part,
    cap: u128,
    engine: &mut Engine,
    count_here: impl Fn(u128, &mut Engine) -> Result<u128, GaveUp> + Sync,
) -> Result<u128, GaveUp> {
    let threads = threads::count(engine);
    if threads == 1 {
        return count_here(cap, engine);
    }
    let cubes = threads::cubes(part, CUBES_PER_THREAD * threads, engine)?;
    // With the whole cap each, threads in rich cubes would all count up to it side by side. So a
    // cube first gets a share, and is counted again only if the sum of them all falls short.
    let share = cap.div_ceil(4 * threads as u128);
    let first = sum_cubes(&cubes, share, cap, engine, &count_here)?;
    if first.total == cap || first.capped.is_empty() {
        return Ok(first.total);
    }
    let exact = first.total - share * first.capped.len() as u128;
    Ok(exact + sum_cubes(&first.capped, cap - exact, cap - exact, engine, &count_here)?.total)
}

#[derive(Default)]
struct Sum {
    total: u128,
    /// The cubes that reached the cap for one cube.
    capped: Vec<Cube>,
}

fn sum_cubes(
    cubes: &[Cube],
    cap_each: u128,
    cap: u128,
    engine: &Engine,
    count_here: &(impl Fn(u128, &mut Engine) -> Result<u128, GaveUp> + Sync),
) -> Result<Sum, GaveUp> {
    const NOT_POISONED: &str = "no thread panics while it holds the lock";
    let (jobs, sum) = (Jobs::new(cubes), Mutex::new(Sum::default()));
    threads::run(engine, |_, engine| {
        let base = engine.state.mark();
        while let Some(cube) = jobs.take() {
            let count = if engine.assume(cube)? { count_here(cap_each, engine)? } else { 0 };
            engine.undo(base);
            let mut sum = sum.lock().expect(NOT_POISONED);
            sum.total = sum.total.saturating_add(count).min(cap);
            sum.capped.extend((count == cap_each).then(|| cube.clone()));
            if sum.total == cap {
                return Ok(Break(()));
            }
        }
        Ok(Continue(()))
    })?;
    Ok(sum.into_inner().expect(NOT_POISONED))
}

/// The ways to fill some cells, which it reorders.
fn tally(
    cells: &mut [Cell],
    cap: u128,
    splitter: &mut Splitter,
    engine: &mut Engine,
) -> Result<u128, GaveUp> {
    engine.meter.spend(4 * cells.len())?;
    let mut parts = splitter.split(cells, &engine.model, &engine.state);
    parts.sort_by_key(|part| part.len());
    let mut product = 1_u128;
    for part in parts {
        let count = || tally_part(part, cap.div_ceil(product), splitter, engine);
        match stacker::maybe_grow(64 << 10, 4 << 20, count)? {
            0 => return Ok(0),
            count => product = product.saturating_mul(count).min(cap),
        }
    }
    Ok(product)
}

fn tally_part(
    cells: &mut [Cell],
    cap: u128,
    splitter: &mut Splitter,
    engine: &mut Engine,
) -> Result<u128, GaveUp> {
    let Some(cell) = engine.brancher.best_cell(cells, &engine.state) else { return Ok(1) };
    let (mark, mut total) = (engine.state.mark(), 0);
    for digit in engine.brancher.in_order(cell, engine.state[cell]) {
        if total < cap && engine.assume(&[(cell, digit)])? {
            total += tally(cells, cap - total, splitter, engine)?;
        }
        engine.undo(mark);
    }
    Ok(total)
}
