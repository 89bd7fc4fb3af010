//! Counting. Independent parts are counted apart and multiplied, at every node of the search.
//!
//! Every count here has a `cap`, and comes to the true count or the cap, whichever is smaller. So
//! nothing overflows, and a count that equals its cap means "at least".

use super::engine::Engine;
use super::gather::gather;
use super::parts::{Part, Splitter};
use super::threads::{self, Cube};
use crate::solve::cubes;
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
        let count = in_cubes(part, cap.div_ceil(product), engine)?;
        Ok(product.saturating_mul(count).min(cap))
    })
}

/// Counts a part on all the threads.
fn in_cubes(part: &Part, cap: u128, engine: &mut Engine) -> Result<u128, GaveUp> {
    let threads = threads::count(engine);
    if threads == 1 {
        return count_here(part, cap, engine);
    }
    let cubes = threads::cubes(part, CUBES_PER_THREAD * threads, engine)?;
    cubes::count(&cubes, cap, threads, |answered| {
        let mut engine = threads::copy(engine, answered);
        let base = engine.state.mark();
        move |cube: &Cube, cap| {
            engine.undo(base);
            if engine.assume(cube)? { count_here(part, cap, &mut engine) } else { Ok(0) }
        }
    })
}

fn count_here(part: &Part, cap: u128, engine: &mut Engine) -> Result<u128, GaveUp> {
    tally(&mut part.cells.clone(), cap, &mut Splitter::new(&engine.model), engine)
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
