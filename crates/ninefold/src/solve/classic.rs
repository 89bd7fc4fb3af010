//! The way to the kernel, for a classic 9x9 whose cells may also be held to some candidates.

use std::array::from_fn;
use std::cell::RefCell;

use itertools::Itertools;
use ninefold_kernel::{Found, Solver};

use super::search::{Meter, Nobody, Search};
use super::{Budget, GaveUp};
use crate::{Candidates, Cell, Grid, Puzzle, Rule, RuleKind, Shape};

/// A count that stays below this is over before threads could help.
const COUNTED_ALONE: u128 = 100_000;

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::default();
}

/// A puzzle that the kernel can take.
pub enum Classic<'a> {
    Givens(&'a [u8; 81]),
    Candidates([u16; 81]),
}

impl<'a> Classic<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Option<Self> {
        if let Some(givens) = puzzle.as_classic() {
            return Some(Self::Givens(givens));
        }
        let is_allowed = |rule: &&Rule| matches!(rule.kind(), RuleKind::Allowed(_));
        let others = || puzzle.rules().iter().filter(|rule| !is_allowed(rule));
        let has_classic_houses = puzzle.shape() == Shape::CLASSIC
            && others().count() == 27
            && Puzzle::blank().rules().iter().all(|house| others().contains(house));
        has_classic_houses.then(|| Self::Candidates(masks(&|cell| allowed(puzzle, cell))))
    }

    /// Searches until it has found `limit` solutions.
    #[inline]
    pub fn search(&self, limit: u64, budget: &Budget) -> Result<Found, GaveUp> {
        let budget = budget.start();
        budget.check()?;
        self.search_while(limit, || budget.check())
    }

    #[inline]
    fn search_while(
        &self,
        limit: u64,
        check: impl Fn() -> Result<(), GaveUp>,
    ) -> Result<Found, GaveUp> {
        let stop = || check().is_err();
        let found = SOLVER.with_borrow_mut(|solver| match self {
            Self::Givens(givens) => solver.solve_until(givens, limit, stop),
            Self::Candidates(masks) => solver.solve_candidates_until(masks, limit, stop),
        });
        found.ok_or_else(|| check().err().unwrap_or(GaveUp::Cancelled))
    }

    /// The number of solutions or `cap`, whichever is smaller.
    pub fn count(&self, puzzle: &Puzzle, cap: u128, budget: &Budget) -> Result<u128, GaveUp> {
        // No search lives to count to the largest `u64`.
        let limit = |cap: u128| cap.try_into().unwrap_or(u64::MAX);
        let budget = budget.start();
        let alone = if budget.threads() == 1 { cap } else { cap.min(COUNTED_ALONE) };
        let count = self.search(limit(alone), &budget)?.count().into();
        if count < alone || alone == cap {
            return Ok(count);
        }
        if let Self::Givens(givens) = self {
            return super::cubes::count(givens, limit(cap), &budget).map(u128::from);
        }
        let Some(search) = Search::new(puzzle, Meter::new(&budget), &mut Nobody)? else {
            return Ok(0);
        };
        search.count_with(cap, |cap, candidates, meter| {
            let cube = Classic::Candidates(masks(candidates));
            Ok(cube.search_while(limit(cap), || meter.check())?.count().into())
        })
    }

    /// For each cell, the digits that it takes in some solution.
    pub fn exact_candidates(
        &self,
        puzzle: &Puzzle,
        budget: &Budget,
    ) -> Result<Vec<Candidates>, GaveUp> {
        let budget = budget.start();
        let mut taken = vec![Candidates::NONE; 81];
        let vouch = |taken: &mut [Candidates], found: &Found| {
            for solution in found.solutions().iter().map(grid) {
                solution
                    .filled()
                    .for_each(|(cell, it)| taken[cell.index()] |= Candidates::only(it));
            }
        };
        let found = self.search(2, &budget)?;
        vouch(&mut taken, &found);
        let mut masks = masks(&|cell| allowed(puzzle, cell));
        for index in (0..81).filter(|_| found.count() == 2) {
            // Each solution brings a new digit for this cell, until there is none.
            loop {
                masks[index] &= !taken[index].bits() as u16;
                let found = Classic::Candidates(masks).search(1, &budget)?;
                vouch(&mut taken, &found);
                if found.count() == 0 {
                    break;
                }
            }
            masks[index] = taken[index].bits() as u16;
        }
        Ok(taken)
    }
}

/// One of the kernel's solutions.
#[inline]
pub fn grid(numbers: &[u8; 81]) -> Grid {
    Grid::from_numbers(Shape::CLASSIC, numbers).expect("the kernel fills 81 cells with 1 to 9")
}

fn masks(candidates: &dyn Fn(Cell) -> Candidates) -> [u16; 81] {
    from_fn(|index| candidates(Cell::new(index)).bits() as u16)
}

fn allowed(puzzle: &Puzzle, cell: Cell) -> Candidates {
    let digits = puzzle.givens().get(cell).map_or(puzzle.shape().digits(), Candidates::only);
    puzzle.rules_of(cell).fold(digits, |digits, rule| match rule.kind() {
        RuleKind::Allowed(allowed) => digits & *allowed,
        _ => digits,
    })
}
