//! Kakuro. Random digits in a good layout almost never have sums that tell them apart from all
//! others, so digits are changed one at a time, keeping each change that leaves less in doubt.
//! That ends in a puzzle that simple reasoning solves. For a harder one the walk then goes the
//! other way, through puzzles with one solution only.

mod doubt;
mod fill;
mod layout;

use super::judge::Fit;
use super::{Attempt, Maker};
use crate::explain::Level;
use crate::{Cell, GaveUp, Shape};
use doubt::{Doubt, Skill};
use fill::Fill;
use layout::Layout;

/// How many changes may pass with no progress.
const PATIENCE: usize = 400;
/// How many changes each white cell is worth, in making a puzzle harder.
const LOOSENING_PER_CELL: usize = 60;
/// A puzzle that takes more guesses to prove is passed over.
const GUESSES: usize = 200;

/// A change that can be taken back: a cell, and the digit that it had.
type Undo = (Cell, u8);

impl Maker<'_> {
    pub(super) fn kakuro(&mut self) -> Attempt {
        let level = self.request.level;
        let (skill, percent) =
            if level == Some(Level::Easy) { (Skill::Crossing, 68) } else { (Skill::Fitting, 73) };
        let inner = Shape::new(self.request.rows - 1, self.request.cols - 1, 9);
        let Some(layout) = inner.and_then(|shape| Layout::random(shape, percent, &mut self.dice))
        else {
            return Ok(None);
        };
        let mut fill = Fill::random(layout, &mut self.dice);
        if !self.tighten(&mut fill, skill)? {
            return Ok(None);
        }
        let is_right = match self.judge.fit(&fill.to_puzzle().0)? {
            Fit::Right => true,
            Fit::TooEasy => self.loosen(&mut fill)?,
            Fit::TooHard(_) => false,
        };
        Ok(is_right.then(|| fill.to_puzzle()))
    }

    /// Says whether it reached digits that this skill can find. Where no digits will do, the
    /// layout is too open, and gets another black cell.
    fn tighten(&mut self, fill: &mut Fill, skill: Skill) -> Result<bool, GaveUp> {
        loop {
            let open = self.descend(fill, skill)?;
            if open.is_empty() {
                return Ok(true);
            }
            let Some(layout) = fill.layout.relieved(open, &mut self.dice) else { return Ok(false) };
            *fill = Fill::new(layout, std::mem::take(&mut fill.digits));
        }
    }

    /// Changes digits while that lessens the doubt, and returns the cells left in it.
    fn descend(&mut self, fill: &mut Fill, skill: Skill) -> Result<Vec<Cell>, GaveUp> {
        let doubt = Doubt::of(fill, skill);
        let (mut amount, mut open) = (doubt.amount(), doubt.open_cells());
        let (mut least, mut idle) = (amount, 0);
        while !open.is_empty() && idle < PATIENCE {
            self.budget.check()?;
            let (cell, old) = self.change_near(fill, &open);
            let doubt = Doubt::of(fill, skill);
            if doubt.amount() <= amount + self.slack(idle) {
                (amount, open) = (doubt.amount(), doubt.open_cells());
            } else {
                fill.change(cell, old);
            }
            (least, idle) = if amount < least { (amount, 0) } else { (least, idle + 1) };
        }
        Ok(open)
    }

    /// Says whether it reached the level asked for.
    fn loosen(&mut self, fill: &mut Fill) -> Result<bool, GaveUp> {
        let white: Vec<Cell> = fill.layout.white().collect();
        let (mut amount, mut open) = (0, Vec::new());
        for _ in 0..LOOSENING_PER_CELL * white.len() {
            self.budget.check()?;
            let focus = if open.is_empty() || self.dice.one_in(4) { &white } else { &open };
            let (cell, old) = self.change_near(fill, focus);
            let doubt = Doubt::of(fill, Skill::Fitting);
            if doubt.amount() >= amount && doubt.is_unique(fill, GUESSES) {
                let is_news = doubt.amount() > amount || self.request.level == Some(Level::Medium);
                match if is_news { self.judge.fit(&fill.to_puzzle().0)? } else { Fit::TooEasy } {
                    Fit::Right => return Ok(true),
                    Fit::TooEasy => {
                        (amount, open) = (doubt.amount(), doubt.open_cells());
                        continue;
                    }
                    Fit::TooHard(_) => {}
                }
            }
            fill.change(cell, old);
        }
        Ok(false)
    }

    /// Changes a digit in a run through one of some cells.
    fn change_near(&mut self, fill: &mut Fill, cells: &[Cell]) -> Undo {
        let run = fill.runs_of[self.dice.pick(cells).index()][self.dice.below(2)];
        let cell = self.dice.pick(&fill.runs[run]);
        let old = fill.digits[cell.index()];
        fill.change(cell, 1 + (old + self.dice.below(8) as u8) % 9);
        (cell, old)
    }

    /// How much worse a change may make things. A little gets out of dead ends, and it grows
    /// as the changes since the last record mount up.
    fn slack(&mut self, idle: usize) -> usize {
        (2 + idle / 100) * self.dice.seed().trailing_zeros() as usize
    }
}
