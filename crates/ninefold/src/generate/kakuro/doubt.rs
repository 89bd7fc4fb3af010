//! How much a Kakuro's sums leave undecided. This is asked after every change of a digit, far too
//! often for the ladder, so it is a lean copy of the ladder's lowest rungs. It only steers: the
//! ladder has the last word.

use std::collections::VecDeque;

use itertools::Itertools;

use super::fill::Fill;
use super::run::{Digits, LONGEST_RUN, Skill, UNNOTICED, is_open, narrow, sets};
use crate::Cell;

/// What a cell with so many candidates adds to the doubt: about four times their logarithm.
const WEIGHTS: [usize; 11] = [0, 0, 4, 6, 8, 9, 10, 11, 12, 13, 14];

/// The candidates that are left when reasoning can go no further.
#[derive(Clone)]
pub(super) struct Doubt {
    skill: Skill,
    candidates: Vec<Digits>,
}

impl Doubt {
    pub fn of(fill: &Fill, skill: Skill) -> Self {
        let mut doubt = Self { skill, candidates: vec![0; fill.digits.len()] };
        let (extra, mut solver) =
            (if skill == Skill::Crossing { UNNOTICED } else { 0 }, Solver::new(fill));
        for (run, &sum) in fill.runs.iter().zip(&solver.sums) {
            let offered = sets(sum, run.len()).fold(extra, |all, set| all | set);
            for cell in run {
                let known = &mut doubt.candidates[cell.index()];
                *known = if *known == 0 { offered } else { *known & offered };
            }
        }
        solver.settle(&mut doubt, 0..fill.runs.len());
        doubt
    }

    /// Zero when every cell is decided.
    pub fn amount(&self) -> usize {
        self.candidates.iter().map(|digits| WEIGHTS[digits.count_ones() as usize]).sum()
    }

    pub fn open_cells(&self) -> Vec<Cell> {
        self.open().collect()
    }

    fn open(&self) -> impl Iterator<Item = Cell> {
        self.candidates.iter().positions(|&digits| is_open(digits)).map(Cell::new)
    }

    /// How many guesses it takes to rule out every digit but the fill's own. Gives nothing if there
    /// is another solution, or if it takes more than `most`.
    pub fn guesses_to_prove(&self, fill: &Fill, most: usize) -> Option<usize> {
        let (mut pending, mut guesses, mut solver) = (vec![self.clone()], 0, Solver::new(fill));
        while let Some(doubt) = pending.pop() {
            let of = |cell: Cell| doubt.candidates[cell.index()];
            let Some(cell) = doubt.open().min_by_key(|&cell| of(cell).count_ones()) else {
                if fill.layout.white().all(|cell| of(cell) == 1 << (fill.digits[cell.index()] - 1))
                {
                    continue;
                }
                return None;
            };
            guesses += 1;
            if guesses > most {
                return None;
            }
            let (digits, lowest) = (of(cell), of(cell) & of(cell).wrapping_neg());
            for (mut guess, kept) in [(doubt.clone(), lowest), (doubt, digits - lowest)] {
                guess.candidates[cell.index()] = kept;
                if solver.settle(&mut guess, fill.runs_of[cell.index()]) {
                    pending.push(guess);
                }
            }
        }
        Some(guesses)
    }
}

/// Spreads what each run says through one fill, and keeps its working space between times.
struct Solver<'a> {
    fill: &'a Fill,
    sums: Vec<u8>,
    queue: VecDeque<usize>,
    is_queued: Vec<bool>,
}

impl<'a> Solver<'a> {
    fn new(fill: &'a Fill) -> Self {
        let count = fill.runs.len();
        let sums = (0..count).map(|run| fill.sum(run)).collect();
        Self { fill, sums, queue: VecDeque::with_capacity(count), is_queued: vec![false; count] }
    }

    /// Narrows some runs, and then those that cross a cell that changed. Says whether every cell
    /// still has a candidate.
    fn settle(&mut self, doubt: &mut Doubt, runs: impl IntoIterator<Item = usize>) -> bool {
        self.queue.drain(..).for_each(|run| self.is_queued[run] = false);
        runs.into_iter().for_each(|run| self.enqueue(run));
        let fill = self.fill;
        while let Some(run) = self.queue.pop_front() {
            self.is_queued[run] = false;
            let (cells, mut before) = (&fill.runs[run], [0; LONGEST_RUN]);
            for (slot, cell) in before.iter_mut().zip(cells) {
                *slot = doubt.candidates[cell.index()];
            }
            let Some(after) = narrow(doubt.skill, before, cells.len(), self.sums[run]) else {
                return false;
            };
            for (place, cell) in cells.iter().enumerate().filter(|&(at, _)| after[at] != before[at])
            {
                doubt.candidates[cell.index()] = after[place];
                for next in fill.runs_of[cell.index()] {
                    if next != run || !is_open(after[place]) {
                        self.enqueue(next);
                    }
                }
            }
        }
        true
    }

    fn enqueue(&mut self, run: usize) {
        if !std::mem::replace(&mut self.is_queued[run], true) {
            self.queue.push_back(run);
        }
    }
}
