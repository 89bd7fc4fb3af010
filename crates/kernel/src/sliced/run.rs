//! The loop that keeps lanes busy.
//!
//! A *round* is a few sweeps, after which each lane guesses, goes back or sweeps on. Moving grids
//! in or out costs the same for one lane as for all, so lanes that need it wait for an *exchange*,
//! which is held once their waiting has cost as much as it does. When the puzzles run out, busy
//! lanes give their oldest untried branches to idle ones.

use super::Sliced;
use super::choose::Branch;
use crate::vector::{Bits, Cpu, Lanes, on};
use crate::{Answers, Grid};

const SWEEPS_PER_ROUND: usize = 3;

/// A part of a puzzle's search: its givens, and the digits placed on the way to a branch.
pub struct Job {
    puzzle: usize,
    grid: Grid,
}

/// The engine at work on some puzzles. A lane is searching, holding a solution, or idle.
pub struct Run<'a, C: Cpu> {
    engine: &'a mut Sliced<C>,
    puzzles: &'a [Grid],
    limit: u64,
    answers: &'a mut Answers,
    /// The first puzzle not yet started.
    next: usize,
    searching: C::Lanes,
    holding: C::Lanes,
    /// The lane-rounds spent waiting since the last exchange.
    waited: usize,
}

impl<'a, C: Cpu> Run<'a, C> {
    /// An exchange costs about half a round.
    const EXCHANGE_COST: usize = C::Lanes::COUNT / 2;

    pub fn new(
        engine: &'a mut Sliced<C>,
        puzzles: &'a [Grid],
        limit: u64,
        answers: &'a mut Answers,
    ) -> Self {
        engine.jobs.clear();
        let (searching, holding) = (C::Lanes::NONE, C::Lanes::NONE);
        Run { engine, puzzles, limit, answers, next: 0, searching, holding, waited: 0 }
    }

    /// Works for some rounds. Returns whether there is more to do.
    pub fn work(&mut self, rounds: usize) -> bool {
        (0..rounds).all(|_| on!(C, self.round()))
    }

    /// Asks about the puzzle of each searching lane, marks it as stopped on a yes, and frees the
    /// lanes whose puzzle needs no more work.
    pub fn give_up(&mut self, mut too_long: impl FnMut(usize) -> bool) {
        let mut needed = C::Lanes::NONE;
        for lane in self.searching.iter() {
            let puzzle = self.engine.puzzle_in[lane];
            if !self.answers.is_under(puzzle, self.limit) {
                continue;
            }
            match too_long(puzzle) {
                true => self.answers.set(puzzle, None),
                false => needed.insert(lane),
            }
        }
        self.searching = needed;
    }

    #[inline(always)]
    fn round(&mut self) -> bool {
        let (guess, mut retry) = self.propagate();
        self.waited += C::Lanes::COUNT - self.searching.len();
        let exchange = self.waited >= Self::EXCHANGE_COST;
        if self.holding.any() && (exchange || !self.answers.keeps_solutions()) {
            retry = retry | self.collect();
        }
        self.branch(guess, retry);

        self.share(self.searching & self.engine.trail.full());
        if exchange {
            self.waited = 0;
            self.refill();
        }
        (self.searching | self.holding).any() || self.has_work_queued()
    }

    /// Sweeps, and sorts the lanes by the outcome. Returns those to guess and those to retry.
    #[inline(always)]
    fn propagate(&mut self) -> (C::Lanes, C::Lanes) {
        let (mut failed, mut moving) = (C::Lanes::NONE, self.searching);
        for _ in 0..SWEEPS_PER_ROUND {
            if moving.any() {
                let swept = on!(C, self.engine.grids.sweep());
                failed = failed | (swept.failed & self.searching);
                moving = self.searching & swept.moved & !failed;
            }
        }
        let (alive, unfinished) = (self.searching & !failed, self.engine.grids.unfinished());
        let retry = failed & self.engine.trail.can_retry();
        self.holding = self.holding | (alive & !unfinished);
        self.searching = (alive & unfinished) | retry;
        (alive & unfinished & !moving, retry)
    }

    #[inline(always)]
    fn branch(&mut self, guess: C::Lanes, retry: C::Lanes) {
        let Sliced { grids, trail, .. } = self.engine;
        if (guess | retry).any() {
            let branch = if guess.any() { on!(C, grids.choose(guess)) } else { Branch::NONE };
            on!(C, trail.advance(grids, branch, retry));
        }
    }

    /// Records the solutions that lanes hold. Returns the lanes that go on to look for another.
    #[inline(always)]
    fn collect(&mut self) -> C::Lanes {
        let Sliced { grids, trail, dock, puzzle_in, .. } = self.engine;
        if self.answers.keeps_solutions() {
            on!(C, dock.unload(grids, None));
        }
        let mut enough = C::Lanes::NONE;
        for lane in self.holding.iter() {
            let puzzle = puzzle_in[lane];
            if self.answers.wants_solution(puzzle, self.limit) {
                dock.get(lane, self.answers.next_solution(puzzle));
            }
            // First and second solutions come in no order, so a branch here would be mispredicted.
            enough.insert_if(lane, self.answers.count_one(puzzle, self.limit));
        }
        let retry = self.holding & !enough & trail.can_retry();
        (self.searching, self.holding) = (self.searching | retry, C::Lanes::NONE);
        retry
    }

    #[inline(always)]
    fn has_work_queued(&self) -> bool {
        self.next < self.puzzles.len() || !self.engine.jobs.is_empty()
    }

    /// Starts the idle lanes on jobs, then on new puzzles, then on branches of the busy ones.
    #[inline(always)]
    fn refill(&mut self) {
        if !self.has_work_queued() {
            self.share(self.searching & self.engine.trail.can_retry());
        }
        let mut started = C::Lanes::NONE;
        for lane in (!self.searching).iter() {
            let Some(puzzle) = self.dock_job(lane).or_else(|| self.dock_puzzle(lane)) else {
                break;
            };
            self.engine.puzzle_in[lane] = puzzle;
            started.insert(lane);
        }
        if started.any() {
            let Sliced { grids, trail, dock, .. } = self.engine;
            trail.clear(started);
            self.searching = self.searching | (started & !on!(C, dock.load(grids, started)));
        }
    }

    #[inline(always)]
    fn dock_job(&mut self, lane: usize) -> Option<usize> {
        loop {
            let job = self.engine.jobs.pop()?;
            if self.answers.is_under(job.puzzle, self.limit) {
                self.engine.dock.put(lane, &job.grid);
                return Some(job.puzzle);
            }
        }
    }

    #[inline(always)]
    fn dock_puzzle(&mut self, lane: usize) -> Option<usize> {
        loop {
            let grid = self.puzzles.get(self.next)?;
            self.next += 1;
            if !grid.iter().fold(false, |bad, &value| bad | (value > 9)) {
                self.engine.dock.put(lane, grid);
                return Some(self.next - 1);
            }
        }
    }

    /// Turns the oldest level of each of `lanes` into a job for each of its untried digits.
    #[inline(always)]
    fn share(&mut self, lanes: C::Lanes) {
        if lanes.any() {
            on!(C, self.engine.share(lanes));
        }
    }
}

impl<C: Cpu> Sliced<C> {
    #[inline(always)]
    fn share(&mut self, lanes: C::Lanes) {
        let Sliced { grids, trail, dock, puzzle_in, jobs, .. } = self;
        dock.unload(grids, Some(trail));
        let branch = trail.give_away(lanes);
        for lane in lanes.iter() {
            let (cell, mut grid) = (branch.cell(lane), [0; 81]);
            dock.get(lane, &mut grid);
            for digit in (0..9).filter(|&digit| branch.digits[digit].has(lane)) {
                grid[cell] = digit as u8 + 1;
                jobs.push(Job { puzzle: puzzle_in[lane], grid });
            }
        }
    }
}
