//! Finds the solutions of one part, one after another. Search and clause learning take turns.
//!
//! Only the search ever announces a solution. One that the SAT solver finds becomes the search's
//! favourite digits, so the search walks straight to it, checks it, and will not find it again.

use super::constraints::Constraint;
use super::engine::{Engine, Guess};
use super::parts::{Filling, Part};
use super::report::Report;
use super::sat::{Learned, Sat};
use super::tree::{Stop, Tree};
use crate::GaveUp;

/// The SAT solver must be told of each known solution, which stops paying after this many digits.
const MOST_DIGITS_KNOWN: usize = 200_000;

/// Ample for a search that meets no failure.
const EFFORT_PER_CELL: u64 = 10_000;

/// How the time is shared. Each turn is twice as long as the one before.
#[derive(Clone, Copy, Debug)]
pub struct Turns {
    /// The effort that the search gets first.
    pub effort: u64,
    /// The conflicts that the SAT solver gets after that.
    pub conflicts: u64,
}

impl Turns {
    pub const SEARCH_ONLY: Self = Self { effort: u64::MAX / 4, conflicts: 0 };

    /// Clause learning is far better than search on a large Sudoku, and seldom so on sums.
    fn suiting(part: &Part, engine: &Engine) -> Self {
        let on_part = part.cells.iter().flat_map(|&cell| engine.model.stated_on(cell));
        let is_sum = |number: &usize| {
            matches!(engine.model.constraints[*number], Constraint::Cage(_) | Constraint::Linear(_))
        };
        let size = part.cells.len() as u64;
        if 2 * on_part.filter(is_sum).count() > part.cells.len() {
            Self { effort: super::knob("SUMEFF", 300_000_000.) as u64, conflicts: 10_000 }
        } else {
            Self {
                effort: super::knob("EFF", 2_000_000.) as u64
                    + super::knob("EPC", 1e4) as u64 * size,
                conflicts: 20_000,
            }
        }
    }
}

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
    rounds: usize,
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
            rounds: super::knob("BP", 0.) as usize,
            turns,
            turn_ends: engine.meter.effort() + turns.effort,
            learning: if engine.meter.counts_guesses() {
                Learning::Never
            } else {
                Learning::NotYet
            },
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
                    if self.learn(engine, report)? {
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
        self.turn_ends = engine.meter.effort().saturating_add(self.turns.effort);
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

    /// Gives the SAT solver its turn. Says whether there may be another solution.
    fn learn(&mut self, engine: &mut Engine, report: &mut impl Report) -> Result<bool, GaveUp> {
        if self.rounds > 0 {
            self.tree.restart(engine, report)?;
            super::mend::mend(
                &self.part,
                engine.meter.effort() + self.turns.effort * self.rounds as u64,
                engine,
            )?;
            if super::knob("SHOW", 0.) > 0. {
                eprintln!("bp {}", self.rounds);
            }
            self.turns.effort *= 2;
            self.turn_ends = engine.meter.effort() + self.turns.effort;
            return Ok(true);
        }
        if matches!(self.learning, Learning::NotYet) {
            self.learning = self.start_learning(engine)?;
        }
        let Learning::Running(sat) = &mut self.learning else {
            self.turn_ends = u64::MAX;
            return Ok(true);
        };
        match sat.solve(&self.part, &self.assumed, self.turns.conflicts) {
            Learned::NoSolution => {
                self.tree.restart(engine, report)?;
                return Ok(false);
            }
            Learned::Solution(filling) => {
                self.tree.restart(engine, report)?;
                let digits = self.part.cells.iter().zip(filling);
                digits.for_each(|(&cell, digit)| engine.brancher.remember(cell, digit));
                self.turns.effort =
                    self.turns.effort.max(EFFORT_PER_CELL * self.part.cells.len() as u64);
            }
            Learned::NothingYet => {
                engine.meter.check()?;
                let Turns { effort, conflicts } = self.turns;
                self.turns = Turns { effort: 2 * effort, conflicts: 2 * conflicts };
            }
        }
        self.turn_ends = engine.meter.effort() + self.turns.effort;
        Ok(true)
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
