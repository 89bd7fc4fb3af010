//! Killer. A solved grid is cut into cages, and cut again a few cages at a time: where logic gets
//! stuck if the puzzle is too hard, and anywhere if it is too easy.

mod cages;

use super::judge::Fit;
use super::solution::{blank, fill};
use super::{Attempt, Maker};
use crate::explain::Level;
use crate::{Cell, GaveUp, Grid, Puzzle, Verdict};
use cages::Cages;

const RECUTS_PER_CELL: usize = 3;
/// A puzzle that takes more guesses to prove is treated as too hard.
const GUESSES: u64 = 500;
/// One that takes no more than these is hardly ever extreme, and the ladder is slow to say so.
const FEW_GUESSES: u64 = 6;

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
        Some(_) => (&[2, 3, 3, 4, 4, 5, 5], 0),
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
        let mut trouble = self.trouble(&cages.to_puzzle(), &solution)?;
        for _ in 0..RECUTS_PER_CELL * everywhere.len() {
            let Some(now) = &trouble else { break };
            let Some(next) = self.remedy(&cages, now, &everywhere) else { continue };
            let then = self.trouble(&next.to_puzzle(), &solution)?;
            if then.as_ref().is_none_or(|then| then.weight() <= now.weight()) {
                (cages, trouble) = (next, then);
            }
        }
        Ok(trouble.is_none().then(|| (cages.to_puzzle(), solution.clone())))
    }

    /// The most promising of a few other ways to cut the cages.
    fn remedy<'a>(
        &mut self,
        cages: &Cages<'a>,
        trouble: &Trouble,
        all: &[Cell],
    ) -> Option<Cages<'a>> {
        let cells = match trouble {
            Trouble::TooEasy => all,
            Trouble::TooHard(cells) | Trouble::Rival(_, cells) => cells,
        };
        let recuts = (0..4).map(|_| cages.recut(self.dice.pick(cells), &mut self.dice));
        let mut recuts = recuts.filter(Cages::look_published);
        match trouble {
            Trouble::TooEasy => recuts.max_by_key(Cages::vagueness),
            Trouble::TooHard(_) => recuts.min_by_key(Cages::vagueness),
            Trouble::Rival(rival, _) => recuts.find(|next| !next.admit(rival)),
        }
    }

    fn trouble(&self, puzzle: &Puzzle, solution: &Grid) -> Result<Option<Trouble>, GaveUp> {
        self.budget.check()?;
        // Up to hard no technique assumes one solution, so solving the puzzle proves it.
        if self.request.level.is_none_or(|level| level > Level::Hard) {
            let quick = (self.request.level == Some(Level::Extreme))
                .then(|| puzzle.check_by_guesses(FEW_GUESSES));

            let verdict = match quick {
                Some(Ok(Verdict::Unique(_))) => return Ok(Some(Trouble::TooEasy)),
                Some(Ok(verdict)) => Ok(verdict),
                _ => puzzle.check_by_guesses(GUESSES),
            };
            match verdict {
                Ok(Verdict::Unique(_)) => {}
                Ok(Verdict::Multiple(one, other)) => {
                    let rival = if one == *solution { other } else { one };
                    let cells = rival.differences(solution);
                    return Ok(Some(Trouble::Rival(rival, cells)));
                }
                _ => return Ok(Some(Trouble::TooHard(puzzle.cells().collect()))),
            }
        }
        Ok(match self.judge.fit(puzzle)? {
            Fit::Right => None,
            Fit::TooEasy => Some(Trouble::TooEasy),
            Fit::TooHard(open) => Some(Trouble::TooHard(open)),
        })
    }
}

/// What is wrong with some cages.
enum Trouble {
    TooEasy,
    /// With the cells that are out of reach.
    TooHard(Vec<Cell>),
    /// A second solution, and the cells where it differs.
    Rival(Grid, Vec<Cell>),
}

impl Trouble {
    fn weight(&self) -> usize {
        match self {
            Self::TooEasy => 0,
            Self::TooHard(open) => open.len(),
            Self::Rival(..) => usize::MAX,
        }
    }
}
