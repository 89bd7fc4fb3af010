//! Finds the solutions of one part, one after another. The search takes turns with its helpers.
//!
//! Only the search ever announces a solution. One that a helper finds becomes the search's
//! favourite digits, so the search walks straight to it, checks it, and will not find it again.

use super::engine::{Engine, Guess};
use super::mend;
use super::parts::{Filling, Part};
use super::report::Report;
use super::sat::{Learned, Sat};
use super::tree::{Stop, Tree};
use super::turns::{Helper, Turns};
use crate::GaveUp;

/// The SAT solver must be told of each known solution, which stops paying after this many digits.
const MOST_DIGITS_KNOWN: usize = 200_000;

/// Ample for a search that meets no failure.
const EFFORT_PER_CELL: u64 = 10_000;

enum Learning {
    NotYet,
    Running(Box<Sat>),
    Never,
}

pub struct Finder {
    part: Part,
    /// The mark at which the part was untouched.
    base: usize,
    assumed: Vec<Guess>,
    tree: Tree,
    turns: Turns,
    turn_ends: u64,

    learning: Learning,
    known: Vec<Filling>,
}

impl Finder {
    /// Starts from the engine's state, which has nothing left to propagate.
    pub fn new(part: &Part, engine: &Engine) -> Self {
        let turns = engine.turns.unwrap_or_else(|| Turns::suiting(part, engine));
        Self {
            part: part.clone(),
            base: engine.state.mark(),
            assumed: Vec::new(),
            tree: Tree::new(),

            turns,
            turn_ends: engine.meter.effort() + turns.effort(),
            learning: Learning::NotYet,
            known: Vec::new(),
        }
    }

    /// Starts again, to look only for solutions with these digits. It may then miss solutions that
    /// it has found before. Returns `false` if there are plainly none.
    pub fn assume(&mut self, guesses: &[Guess], engine: &mut Engine) -> Result<bool, GaveUp> {
        engine.undo(self.base);
        (self.tree, self.assumed) = (Tree::new(), guesses.to_vec());
        engine.assume(guesses)
    }

    /// Puts the engine back as it was.
    pub fn close(self, engine: &mut Engine) {
        engine.undo(self.base);
    }

    /// Moves the engine to another solution. Says whether there was one.
    pub fn next(&mut self, engine: &mut Engine, report: &mut impl Report) -> Result<bool, GaveUp> {
        Ok(self.advance(u64::MAX, engine, report)? == Stop::Solution)
    }

    /// As [`next`](Self::next), but pauses soon after the meter shows `until`.
    pub fn advance(
        &mut self,
        until: u64,
        engine: &mut Engine,
        report: &mut impl Report,
    ) -> Result<Stop, GaveUp> {
        loop {
            let stop = self.tree.advance(&self.part, until.min(self.turn_ends), engine, report)?;
            match stop {
                Stop::Solution => self.note(engine),
                Stop::Paused if engine.meter.effort() < until => {
                    if self.hand_over(engine, report)? {
                        continue;
                    }
                    return Ok(Stop::Exhausted);
                }
                Stop::Paused | Stop::Exhausted => {}
            }
            return Ok(stop);
        }
    }

    fn note(&mut self, engine: &Engine) {
        self.turn_ends = engine.meter.effort().saturating_add(self.turns.effort());
        if self.known.len() * self.part.cells.len() > MOST_DIGITS_KNOWN {
            self.learning = Learning::Never;
        }
        if !matches!(self.learning, Learning::Never) {
            self.known.push(self.part.filling(&engine.state));
        }
        if let (Learning::Running(sat), Some(filling)) = (&mut self.learning, self.known.last()) {
            sat.forbid(&self.part, filling);
        }
    }

    /// Gives the search's helpers their turn. Says whether there may be another solution.
    fn hand_over(&mut self, engine: &mut Engine, report: &mut impl Report) -> Result<bool, GaveUp> {
        let learned = match self.turns.helper() {
            Helper::Mending { effort } if self.known.is_empty() => {
                self.mend(effort, engine, report)?
            }
            Helper::Learning { conflicts } => self.learn(conflicts, engine)?,
            Helper::Mending { .. } | Helper::Nobody => Learned::NothingYet,
        };
        let mut effort = self.turns.effort();
        match learned {
            Learned::NoSolution => return self.tree.restart(engine, report).map(|()| false),
            Learned::Solution(filling) => {
                self.tree.restart(engine, report)?;
                let digits = self.part.cells.iter().zip(filling);
                digits.for_each(|(&cell, digit)| engine.brancher.remember(cell, digit));
                effort = effort.max(EFFORT_PER_CELL * self.part.cells.len() as u64);
            }
            Learned::NothingYet => self.turns.lengthen(),
        }
        engine.meter.check()?;
        self.turn_ends = engine.meter.effort().saturating_add(effort);
        Ok(true)
    }

    fn mend(
        &mut self,
        effort: u64,
        engine: &mut Engine,
        report: &mut impl Report,
    ) -> Result<Learned, GaveUp> {
        self.tree.restart(engine, report)?;
        if !mend::mend(&self.part, engine.meter.effort() + effort, engine)? {
            return Ok(Learned::NothingYet);
        }
        Ok(Learned::Solution(
            self.part.cells.iter().map(|&it| engine.brancher.favourite(it)).collect(),
        ))
    }

    fn learn(&mut self, conflicts: u64, engine: &Engine) -> Result<Learned, GaveUp> {
        if matches!(self.learning, Learning::NotYet) {
            self.learning = self.start_learning(engine)?;
        }
        Ok(match &mut self.learning {
            Learning::Running(sat) => sat.solve(&self.part, &self.assumed, conflicts),
            Learning::NotYet | Learning::Never => Learned::NothingYet,
        })
    }

    fn start_learning(&self, engine: &Engine) -> Result<Learning, GaveUp> {
        let mut untouched = engine.state.clone();
        untouched.undo(self.base);
        let Some(mut sat) = Sat::new(&self.part, &engine.model, untouched, &engine.meter)? else {
            return Ok(Learning::Never);
        };
        self.known.iter().for_each(|filling| sat.forbid(&self.part, filling));
        Ok(Learning::Running(Box::new(sat)))
    }
}
