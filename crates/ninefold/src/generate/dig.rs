//! Sudoku with givens: take them from a full grid while one solution is left, and then put some
//! back where the puzzle is too hard.

use itertools::Itertools;
use ninefold_kernel::Solver;

use super::judge::Fit;
use super::solution::{blank, built, fill};
use super::{Attempt, Dice, Maker, Request, Symmetry, Variety, jigsaw};
use crate::explain::Level;
use crate::{Budget, Builder, Cell, GaveUp, Grid, Puzzle, Verdict};

/// How often a puzzle with too many givens is shaken up before the grid is dropped.
const SHAKES: usize = 20;

impl Maker<'_> {
    pub(super) fn sudoku(&mut self) -> Attempt {
        let Some((blank, solution)) = self.full_grid() else { return Ok(None) };
        let (request, dice) = (self.request, &mut self.dice);
        let mut site = Site::new(request, self.budget, &blank, &solution);
        site.dig(dice)?;
        if let Some(wanted) = request.givens
            && !site.shake_down_to(wanted, dice)?
        {
            return Ok(None);
        }
        if request.is_minimal && !site.is_minimal() {
            return Ok(None);
        }
        let may_add = request.givens.is_none() && !request.is_minimal;
        loop {
            let puzzle = blank.with_givens(site.givens.clone());
            match self.judge.fit(&puzzle)? {
                Fit::Right => return Ok(Some((puzzle, solution))),
                Fit::TooHard(open) if may_add && !open.is_empty() => site.restore(dice.pick(&open)),
                _ => return Ok(None),
            }
        }
    }

    fn full_grid(&mut self) -> Option<(Puzzle, Grid)> {
        let side = self.request.rows;
        let blank = match self.request.variety {
            Variety::Jigsaw => return jigsaw::make(side, &mut self.dice),
            Variety::X => built(Builder::sudoku(side).diagonals()),
            _ => blank(side),
        };
        fill(&blank, &mut self.dice).map(|solution| (blank, solution))
    }
}

/// A grid being dug. Its givens always have one solution.
struct Site<'a> {
    blank: &'a Puzzle,
    solution: &'a Grid,
    givens: Grid,
    symmetry: Symmetry,
    /// Digging stops at this many givens.
    floor: usize,
    guesses: u64,
    kernel: Solver,
    budget: &'a Budget,
}

impl<'a> Site<'a> {
    fn new(request: &Request, budget: &'a Budget, blank: &'a Puzzle, solution: &'a Grid) -> Self {
        // A large grid dug to the bottom is far beyond any player, and slow to prove. So there a
        // given stays unless a short search can do without it.
        let guesses = match request.level {
            _ if request.rows <= 9 || request.is_minimal => 100_000,
            Some(Level::Extreme) => 60,
            Some(Level::Expert) => 8,
            _ => 3,
        };
        let (symmetry, floor) = (request.symmetry(), request.givens.unwrap_or(0));
        Self {
            blank,
            solution,
            givens: solution.clone(),
            symmetry,
            floor,
            guesses,
            kernel: Solver::new(),
            budget,
        }
    }

    fn count(&self) -> usize {
        self.givens.numbers().iter().filter(|&&number| number != 0).count()
    }

    /// Offers to take each given once, in a random order.
    fn dig(&mut self, dice: &mut Dice) -> Result<(), GaveUp> {
        let shape = self.givens.shape();
        let given = self.symmetry.leaders(shape).filter(|&cell| self.givens.get(cell).is_some());
        for leader in dice.shuffled(given) {
            self.budget.check()?;
            self.symmetry.orbit(shape, leader).for_each(|cell| self.givens.set(cell, None));
            if self.count() < self.floor || self.is_unique() != Some(true) {
                self.restore(leader);
            }
        }
        Ok(())
    }

    /// Gives a cell and its images their digits back.
    fn restore(&mut self, cell: Cell) {
        for image in self.symmetry.orbit(self.givens.shape(), cell) {
            self.givens.set(image, self.solution.get(image));
        }
    }

    /// Puts two givens back and digs again, which can free more than two. Says whether that
    /// reached the number wanted.
    fn shake_down_to(&mut self, wanted: usize, dice: &mut Dice) -> Result<bool, GaveUp> {
        let mut idle = 0;
        while self.count() > wanted && idle < SHAKES {
            let (before, count) = (self.givens.clone(), self.count());
            let empty = self.blank.cells().filter(|&cell| before.get(cell).is_none()).collect_vec();
            dice.shuffled(empty).into_iter().take(2).for_each(|cell| self.restore(cell));
            self.dig(dice)?;
            idle = if self.count() < count { 0 } else { idle + 1 };
            if self.count() > count {
                self.givens = before;
            }
        }
        Ok(self.count() == wanted)
    }

    fn is_minimal(&mut self) -> bool {
        self.givens.clone().filled().all(|(cell, digit)| {
            self.givens.set(cell, None);
            let is_needed = self.is_unique() == Some(false);
            self.givens.set(cell, digit);
            is_needed
        })
    }

    /// `None` if it would take too many guesses to tell.
    fn is_unique(&mut self) -> Option<bool> {
        if let (Some(_), Ok(givens)) = (self.blank.as_classic(), self.givens.numbers().try_into()) {
            return Some(self.kernel.solve(givens, 2).count() == 1);
        }
        let verdict = self.blank.with_givens(self.givens.clone()).check_by_guesses(self.guesses);
        Some(matches!(verdict.ok()?, Verdict::Unique(_)))
    }
}
