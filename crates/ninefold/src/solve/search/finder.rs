//! Finds the solutions of one part, one after another. The search takes turns with its helpers.
//!
//! Only the search ever announces a solution. One that a helper finds becomes the search's
//! favourite digits, so the search walks straight to it, checks it, and will not find it again.

use super::engine::{Engine, Guess};
use super::mend;
use super::parts::{Filling, Part};
use super::report::Report;
use super::sat::Sat;
use super::tree::{Stop, Tree};
use super::turns::{Helper, Learned, Turns};
use super::wide::Wide;
use crate::GaveUp;

/// Helpers must be told of each known solution, which stops paying after this many digits.
const MOST_DIGITS_KNOWN: usize = 200_000;

/// Enough, as a rule, for a search that meets no failure.
const EFFORT_PER_CELL: u64 = 10_000;

/// A helper that keeps its work from turn to turn, and is set up when first needed.
enum Hired<T> {
    NotYet,
    Running(Box<T>),
    Never,
}

impl<T> Hired<T> {
    /// The helper, unless `start` has found that it does not suit the part.
    fn or_start(
        &mut self,
        start: impl FnOnce() -> Result<Option<T>, GaveUp>,
    ) -> Result<Option<&mut T>, GaveUp> {
        if matches!(self, Self::NotYet) {
            *self = start()?.map_or(Self::Never, |helper| Self::Running(Box::new(helper)));
        }
        Ok(if let Self::Running(helper) = self { Some(helper) } else { None })
    }
}

pub struct Finder {
    part: Part,
    /// The mark at which the part was untouched.
    base: usize,
    assumed: Vec<Guess>,
    tree: Tree,
    turns: Turns,
    turn_ends: u64,
    /// The effort for each cell in which to walk to a helper's solution. It doubles until that works.
    walk: u64,
    wide: Hired<Wide>,
    sat: Hired<Sat>,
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
            walk: EFFORT_PER_CELL,
            wide: Hired::NotYet,
            sat: Hired::NotYet,
            known: Vec::new(),
        }
    }

    /// Starts again, to look only for solutions with these digits. It may then miss solutions that
    /// it has found before. Returns `false` if there are plainly none.
    pub fn assume(&mut self, guesses: &[Guess], engine: &mut Engine) -> Result<bool, GaveUp> {
        engine.undo(self.base);
        (self.tree, self.assumed) = (Tree::new(), guesses.to_vec());
        if let Hired::Running(wide) = &mut self.wide {
            wide.assume(&self.part, guesses);
        }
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

    /// As [`next`](Self::next), but pauses once the meter shows `until` and no helper is at work.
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
        self.walk = EFFORT_PER_CELL;
        self.turn_ends = engine.meter.effort().saturating_add(self.turns.effort());
        if self.known.len() * self.part.cells.len() > MOST_DIGITS_KNOWN {
            (self.sat, self.wide) = (Hired::Never, Hired::Never);
            return;
        }
        let filling = self.part.filling(&engine.state);
        if let Hired::Running(sat) = &mut self.sat {
            sat.forbid(&self.part, &filling);
        }
        self.known.push(filling);
    }

    /// Gives the search's helpers their turn. Says whether there may be another solution.
    fn hand_over(&mut self, engine: &mut Engine, report: &mut impl Report) -> Result<bool, GaveUp> {
        let mut learned = Learned::NothingYet;
        for helper in self.turns.helpers() {
            learned = match helper {
                Helper::Mending { effort } => self.mend(effort, engine, report)?,
                Helper::Wide { effort } => self.search_wide(effort, engine)?,
                Helper::Learning { conflicts } => self.learn(conflicts, engine)?,
            };
            if !matches!(learned, Learned::NothingYet) {
                break;
            }
        }
        let mut effort = self.turns.effort();
        match learned {
            Learned::NoSolution => return self.tree.restart(engine, report).map(|()| false),
            Learned::Solution(filling) => {
                self.tree.restart(engine, report)?;
                let digits = self.part.cells.iter().zip(filling);
                digits.for_each(|(&cell, digit)| engine.brancher.remember(cell, digit));
                effort = effort.max(self.walk.saturating_mul(self.part.cells.len() as u64));
                self.walk = self.walk.saturating_mul(2);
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
        if !self.known.is_empty() {
            return Ok(Learned::NothingYet);
        }
        self.tree.restart(engine, report)?;
        if !mend::mend(&self.part, engine.meter.effort() + effort, engine)? {
            return Ok(Learned::NothingYet);
        }
        Ok(Learned::Solution(
            self.part.cells.iter().map(|&it| engine.brancher.favourite(it)).collect(),
        ))
    }

    fn search_wide(&mut self, effort: u64, engine: &mut Engine) -> Result<Learned, GaveUp> {
        let wide = self.wide.or_start(|| {
            let untouched = engine.state.at(self.base);
            let mut wide = Wide::new(&self.part, &engine.model, &untouched, &engine.meter)?;
            wide.iter_mut().for_each(|wide| wide.assume(&self.part, &self.assumed));
            Ok(wide)
        })?;
        wide.map_or(Ok(Learned::NothingYet), |it| it.solve(&self.known, effort, &mut engine.meter))
    }

    fn learn(&mut self, conflicts: u64, engine: &Engine) -> Result<Learned, GaveUp> {
        let sat = self.sat.or_start(|| {
            let untouched = engine.state.at(self.base);
            let mut sat = Sat::new(&self.part, &engine.model, untouched, &engine.meter)?;
            if let Some(sat) = &mut sat {
                self.known.iter().for_each(|filling| sat.forbid(&self.part, filling));
            }
            Ok(sat)
        })?;
        Ok(sat.map_or(Learned::NothingYet, |sat| sat.solve(&self.part, &self.assumed, conflicts)))
    }
}
