//! The questions that can be put to a puzzle, each sent to the engine that suits it.

use super::{Budget, Count, GaveUp, Outcome, Solver, Verdict, Watch};
use crate::{Candidates, Grid, Puzzle};

const UNLIMITED: &str = "work with no limit never gives up";

impl Puzzle {
    /// A solution, if there is one.
    pub fn solve(&self) -> Option<Grid> {
        self.solve_within(&Budget::default()).expect(UNLIMITED)
    }

    /// [`solve`](Self::solve) within a budget.
    pub fn solve_within(&self, budget: &Budget) -> Result<Option<Grid>, GaveUp> {
        self.solutions_within(budget).next().transpose()
    }

    /// Whether there is one solution, several or none.
    pub fn check(&self) -> Verdict {
        self.check_within(&Budget::default()).expect(UNLIMITED)
    }

    /// [`check`](Self::check) within a budget.
    pub fn check_within(&self, budget: &Budget) -> Result<Verdict, GaveUp> {
        let mut solutions = self.solutions_within(budget);
        let Some(first) = solutions.next().transpose()? else { return Ok(Verdict::NoSolution) };
        Ok(match solutions.next().transpose()? {
            Some(second) => Verdict::Multiple(first, second),
            None => Verdict::Unique(first),
        })
    }

    /// How many solutions there are. Counting stops on reaching `limit`.
    pub fn count(&self, limit: Option<u64>) -> Count {
        self.count_within(limit, &Budget::default()).expect(UNLIMITED)
    }

    /// [`count`](Self::count) within a budget.
    pub fn count_within(&self, limit: Option<u64>, budget: &Budget) -> Result<Count, GaveUp> {
        let (mut solutions, mut count) = (self.solutions_within(budget), 0);
        while Some(count) != limit.map(u128::from) {
            if solutions.next().transpose()?.is_none() {
                return Ok(Count::Exact(count));
            }
            count += 1;
        }
        Ok(Count::AtLeast(count))
    }

    /// Each solution, found as it is asked for.
    pub fn solutions(&self) -> impl Iterator<Item = Grid> + use<> {
        self.solutions_within(&Budget::default()).map(|solution| solution.expect(UNLIMITED))
    }

    /// [`solutions`](Self::solutions) within a budget, which they share. An error is the last item.
    pub fn solutions_within(&self, budget: &Budget) -> Solutions {
        let is_valid = self.rules().iter().all(|rule| rule.holds(self.givens()));
        let pending = is_valid.then(|| self.givens().clone()).into_iter().collect();
        Solutions { puzzle: self.clone(), budget: budget.start(), pending }
    }

    /// For each cell in reading order, the digits that it takes in some solution.
    pub fn exact_candidates(&self, budget: &Budget) -> Result<Vec<Candidates>, GaveUp> {
        let mut taken = vec![Candidates::NONE; self.shape().area()];
        for solution in self.solutions_within(budget) {
            for (cell, digit) in solution?.filled() {
                taken[cell.index()] |= Candidates::only(digit);
            }
        }
        Ok(taken)
    }
}

/// The solutions of a puzzle; see [`Puzzle::solutions_within`].
pub struct Solutions {
    puzzle: Puzzle,
    budget: Budget,
    pending: Vec<Grid>,
}

impl Iterator for Solutions {
    type Item = Result<Grid, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(mut grid) = self.pending.pop() {
            if let Err(gave_up) = self.budget.check() {
                self.pending.clear();
                return Some(Err(gave_up));
            }
            let empty: Vec<_> =
                self.puzzle.cells().filter(|&cell| grid.get(cell).is_none()).collect();
            let offers = empty.into_iter().map(|cell| (cell, self.puzzle.offers(&mut grid, cell)));
            let Some((cell, digits)) = offers.min_by_key(|(_, digits)| digits.len()) else {
                return Some(Ok(grid));
            };
            for digit in digits.iter() {
                grid.set(cell, digit);
                self.pending.push(grid.clone());
            }
        }
        None
    }
}

/// The general search behind [`Puzzle::solve`], as a solver that can be watched.
#[derive(Clone, Copy, Debug, Default)]
pub struct Auto;

impl Solver for Auto {
    fn name(&self) -> &str {
        "auto"
    }

    fn solve(&self, puzzle: &Puzzle, watch: &mut Watch) -> Result<Outcome, GaveUp> {
        puzzle.solve_within(watch.budget()).map(Outcome::from)
    }
}
