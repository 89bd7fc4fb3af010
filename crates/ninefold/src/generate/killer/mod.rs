//! Killer. A solved grid is cut into cages, and cut again a few cages at a time: where logic gets
//! stuck if the puzzle is too hard, and anywhere if it is too easy.

mod cages;

use super::judge::Fit;
use super::solution::{blank, fill};
use super::{Attempt, Maker};
use crate::explain::Level;
use crate::{Cell, GaveUp, Puzzle, Verdict};
use cages::Cages;

const RECUTS_PER_CELL: usize = 3;
/// A puzzle that takes more guesses to prove is treated as too hard.
const GUESSES: u64 = 500;

/// How the cages of a level are first cut.
struct Recipe {
    sizes: &'static [usize],
    /// How many cuts for each ten cells are tried, to find sums that give more away.
    sharpening: usize,
}

fn recipe(level: Option<Level>) -> Recipe {
    let (sizes, sharpening): (&[usize], _) = match level {
        Some(Level::Easy) => (&[2, 2, 2, 3, 3, 4], 60),
        Some(Level::Medium) => (&[2, 2, 2, 3, 3, 4], 8),
        Some(Level::Hard) | None => (&[2, 2, 3, 3, 4, 4, 5], 4),
        Some(Level::Expert) => (&[2, 2, 3, 3, 4, 4, 5], 1),
        Some(_) => (&[2, 3, 3, 4, 4, 5], 0),
    };
    Recipe { sizes, sharpening }
}

impl Maker<'_> {
    pub(super) fn killer(&mut self) -> Attempt {
        let Some(solution) = fill(&blank(self.request.rows), &mut self.dice) else {
            return Ok(None);
        };
        let everywhere: Vec<Cell> = solution.shape().cells().collect();
        let Recipe { sizes, sharpening } = recipe(self.request.level);
        let mut cages = Cages::random(&solution, sizes, &mut self.dice);
        for _ in 0..sharpening * everywhere.len() / 10 {
            let next = cages.recut(self.dice.pick(&everywhere), &mut self.dice);
            if next.vagueness() <= cages.vagueness() && next.look_published() {
                cages = next;
            }
        }
        if !cages.look_published() {
            return Ok(None);
        }
        let mut fit = self.killer_fit(&cages.to_puzzle())?;
        for _ in 0..RECUTS_PER_CELL * everywhere.len() {
            let next = match &fit {
                Fit::Right => {
                    return Ok(Some((cages.to_puzzle(), solution.clone())));
                }
                Fit::TooEasy => {
                    self.recuts(&cages, &everywhere).into_iter().max_by_key(Cages::vagueness)
                }
                Fit::TooHard(open) => {
                    self.recuts(&cages, open).into_iter().min_by_key(Cages::vagueness)
                }
            };
            let Some(next) = next else { continue };
            let next_fit = self.killer_fit(&next.to_puzzle())?;
            if excess(&next_fit) <= excess(&fit) {
                (cages, fit) = (next, next_fit);
            }
        }
        Ok(None)
    }

    /// A few other ways to cut the cages round some cells.
    fn recuts<'a>(&mut self, cages: &Cages<'a>, cells: &[Cell]) -> Vec<Cages<'a>> {
        let recuts = (0..4).map(|_| cages.recut(self.dice.pick(cells), &mut self.dice));
        recuts.filter(Cages::look_published).collect()
    }

    fn killer_fit(&self, puzzle: &Puzzle) -> Result<Fit, GaveUp> {
        self.budget.check()?;
        // Up to hard no technique assumes one solution, so solving the puzzle proves it.
        if self.request.level.is_some_and(|level| level <= Level::Hard) {
            return self.judge.fit(puzzle);
        }
        match puzzle.check_by_guesses(GUESSES) {
            Ok(Verdict::Unique(_)) => self.judge.fit(puzzle),
            Ok(Verdict::Multiple(one, other)) => Ok(Fit::TooHard(one.differences(&other))),
            _ => Ok(Fit::TooHard(puzzle.cells().collect())),
        }
    }
}

/// How many cells are out of reach.
fn excess(fit: &Fit) -> usize {
    if let Fit::TooHard(open) = fit { open.len() } else { 0 }
}
