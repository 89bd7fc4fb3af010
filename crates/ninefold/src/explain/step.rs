//! One step of an explanation: what changes, why, and what to draw.

use std::fmt;

use super::board::{Board, Mark};
use super::finding::{Effect, Finding, Story};
use super::{Level, Technique};
use crate::{Candidates, Cell, Digit, MoveError, Position};

/// A deduction or a correction, with its reason in words. It displays as its [text](Self::text).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    level: Level,
    effect: Effect,
    story: Story,
}

/// One implication of a chain, to be drawn as an arrow between two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    pub(super) from: Mark,
    pub(super) to: Mark,
    pub(super) is_strong: bool,
}

impl Link {
    pub(super) fn strong(from: Mark, to: Mark) -> Self {
        Self { from, to, is_strong: true }
    }

    pub(super) fn weak(from: Mark, to: Mark) -> Self {
        Self { from, to, is_strong: false }
    }

    /// Where the arrow starts.
    pub fn from(&self) -> (Cell, Digit) {
        self.from
    }

    /// Where it ends.
    pub fn to(&self) -> (Cell, Digit) {
        self.to
    }

    /// Whether the link forces its end to be true. A weak link rules its end out.
    pub fn is_strong(&self) -> bool {
        self.is_strong
    }
}

impl Step {
    /// Puts a finding in words, on the board where it was found.
    pub(super) fn tell(finding: Finding, board: &Board) -> Self {
        let Finding { technique, effort, effect, tell, .. } = finding;
        let mut story = tell(board);
        story.text = format!("{} So {}.", story.text, board.outcome(&effect));
        Self { technique, level: Level::of(effort), effect, story }
    }

    pub(super) fn correction(technique: Technique, effect: Effect, story: Story) -> Self {
        Self { technique, level: technique.level(), effect, story }
    }

    /// The technique used.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard this step is.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The reason and the conclusion, in plain sentences.
    pub fn text(&self) -> &str {
        &self.story.text
    }

    /// Where to look, without giving the step away.
    pub fn nudge(&self) -> &str {
        &self.story.nudge
    }

    /// The digits to write in.
    pub fn placements(&self) -> &[(Cell, Digit)] {
        self.effect.place.as_slice()
    }

    /// The candidates ruled out or, for [`Technique::WrongEntry`], the entry to rub out. Those
    /// that a placement takes from its peers are not listed.
    pub fn removals(&self) -> &[(Cell, Digit)] {
        &self.effect.remove
    }

    /// For [`Technique::MissingMark`], the pencil mark to put back.
    pub fn restorations(&self) -> &[(Cell, Digit)] {
        self.effect.restore.as_slice()
    }

    /// The cells that the reason is about.
    pub fn cause_cells(&self) -> &[Cell] {
        &self.story.cells
    }

    /// The candidates that the reason is about.
    pub fn cause_candidates(&self) -> &[(Cell, Digit)] {
        &self.story.marks
    }

    /// The links of a chain, in the order that the text follows them.
    pub fn links(&self) -> &[Link] {
        &self.story.links
    }

    /// Whether it takes pencil marks to follow the reason, and not only the digits in place.
    pub fn needs_candidates(&self) -> bool {
        !self.story.is_plain
    }

    /// Makes the step in the position that it was a hint for, so that the next hint moves on. A
    /// cell that loses a candidate and has no pencil marks gets them.
    ///
    /// A mark missing from a bare pencil-mark grid is a fault of the puzzle itself, which no move
    /// can mend.
    pub fn apply(&self, position: &mut Position) -> Result<(), MoveError> {
        for &(cell, digit) in self.removals() {
            if position.get(cell).is_some() {
                position.set(cell, None)?;
            } else {
                position.set_marks(cell, marks_or_candidates(position, cell).without(digit))?;
            }
        }
        for &(cell, digit) in self.restorations() {
            position.set_marks(cell, marks_or_candidates(position, cell).with(digit))?;
        }
        self.placements().iter().try_for_each(|&(cell, digit)| position.set(cell, digit))
    }
}

fn marks_or_candidates(position: &Position, cell: Cell) -> Candidates {
    let marks = position.marks(cell);
    if marks.is_empty() { position.candidates(cell) } else { marks }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}
