//! Counts the many solutions of one classic puzzle on several threads.
//!
//! The puzzle is cut into cubes by adding givens, not by narrowing candidates, since the kernel
//! spreads a count over its lanes only when it starts from givens.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use ninefold_kernel::{Grid, Solver};

use super::{Budget, GaveUp};

/// Cubes differ greatly in size, so each thread needs several for the shares to even out.
const CUBES_PER_THREAD: usize = 8;

/// The number of solutions or `limit`, whichever is smaller. The budget must be started.
pub fn count(givens: &Grid, limit: u64, budget: &Budget) -> Result<u64, GaveUp> {
    let cubes = split(givens, budget.threads().saturating_mul(CUBES_PER_THREAD));
    let (taken, counted) = (AtomicUsize::new(0), AtomicU64::new(0));
    let wanted = || limit.saturating_sub(counted.load(Relaxed));
    let work = || {
        let mut solver = Solver::new();
        while let Some(cube) = cubes.get(taken.fetch_add(1, Relaxed)) {
            let stop = || wanted() == 0 || budget.check().is_err();
            match solver.solve_until(cube, wanted(), stop) {
                Some(found) => drop(counted.fetch_add(found.count(), Relaxed)),
                None => return budget.check(),
            }
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let others: Vec<_> =
            (1..budget.threads().min(cubes.len())).map(|_| scope.spawn(work)).collect();
        work()?;
        others.into_iter().try_for_each(|other| other.join().expect("counting does not panic"))
    })?;
    Ok(counted.into_inner().min(limit))
}

/// Fills blanks in every way that leaves a solution, until there are `wanted` ways or more.
fn split(givens: &Grid, wanted: usize) -> Vec<Grid> {
    let (mut solver, mut cubes) = (Solver::new(), vec![*givens]);
    for cell in (0..81).filter(|&cell| givens[cell] == 0) {
        if cubes.len() >= wanted {
            break;
        }
        let with = |mut cube: Grid, digit| {
            cube[cell] = digit;
            cube
        };
        let ways = cubes.into_iter().flat_map(|cube| (1..=9).map(move |digit| with(cube, digit)));
        cubes = ways.filter(|cube| solver.solve(cube, 1).count() == 1).collect();
    }
    cubes
}
