//! Tells a watcher what the search does, by reading the trail. Propagators know nothing of it.

use super::engine::Guess;
use super::state::State;
use crate::solve::{Event, Watch};
use crate::{GaveUp, Grid};

/// Hears of the search's moves. The defaults do nothing, and compile to nothing.
pub trait Report {
    /// Propagation has ended, well or badly.
    fn propagated(&mut self, _: &State) -> Result<(), GaveUp> {
        Ok(())
    }

    /// The guess has just been made.
    fn guessed(&mut self, _: Guess, _: &State) -> Result<(), GaveUp> {
        Ok(())
    }

    /// The guess has just been taken back.
    fn undone(&mut self, _: Guess, _: &State) -> Result<(), GaveUp> {
        Ok(())
    }
}

pub struct Nobody;

impl Report for Nobody {}

pub struct Watched<'a, 'b> {
    watch: &'a mut Watch<'b>,
    givens: &'a Grid,
    /// How much of the trail has been reported.
    told: usize,
}

impl<'a, 'b> Watched<'a, 'b> {
    pub fn new(watch: &'a mut Watch<'b>, givens: &'a Grid) -> Self {
        Self { watch, givens, told: 0 }
    }
}

impl Report for Watched<'_, '_> {
    fn propagated(&mut self, state: &State) -> Result<(), GaveUp> {
        let news = &state.trail()[std::mem::replace(&mut self.told, state.mark())..];
        for change in news.iter().filter(|change| self.givens.get(change.cell).is_none()) {
            if !change.removed.is_empty() {
                self.watch.report(Event::RuledOut(change.cell, change.removed))?;
            }
            if change.fixes {
                self.watch.report(Event::Placed(change.cell, state.digit(change.cell)))?;
            }
        }
        Ok(())
    }

    fn guessed(&mut self, (cell, digit): Guess, state: &State) -> Result<(), GaveUp> {
        self.told = state.mark();
        self.watch.report(Event::Guessed(cell, digit))
    }

    fn undone(&mut self, (cell, digit): Guess, state: &State) -> Result<(), GaveUp> {
        self.told = state.mark();
        self.watch.report(Event::Undone(cell, digit))
    }
}
