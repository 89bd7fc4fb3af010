//! How much a Kakuro's sums leave undecided. This is asked after every change of a digit, far too
//! often for the ladder, so it is a lean copy of the ladder's lowest rungs. It only steers: the
//! ladder has the last word.

use std::collections::VecDeque;
use std::sync::LazyLock;

use super::fill::{ALL, Digits, Fill};
use crate::{Candidates, Cell};

/// The digit sets for each number of cells and each sum.
static SETS: LazyLock<Vec<Vec<Vec<Digits>>>> = LazyLock::new(|| {
    let mut sets = vec![vec![Vec::new(); 46]; 10];
    for set in 0..=ALL {
        let digits = Candidates::from_bits(set.into());
        sets[digits.len()][digits.sum() as usize].push(set);
    }
    sets
});

/// What a cell with so many candidates adds to the doubt: about four times their logarithm.
const WEIGHTS: [usize; 11] = [0, 0, 4, 6, 8, 9, 10, 11, 12, 13, 14];

/// A tenth candidate, which only a run with one digit set left takes away. It keeps a cell open
/// until a beginner would look at it.
const UNNOTICED: Digits = ALL + 1;

/// The reasoning allowed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Skill {
    /// A run offers the digits of the sets that make what is left of its sum, and one of a cell's
    /// runs must have only one such set.
    Crossing,
    /// Each set must also fit the candidates of the run's cells.
    Fitting,
}

/// The candidates that are left when reasoning can go no further.
#[derive(Clone)]
pub(super) struct Doubt {
    skill: Skill,
    candidates: Vec<Digits>,
}

impl Doubt {
    pub fn of(fill: &Fill, skill: Skill) -> Self {
        let mut doubt = Self { skill, candidates: vec![0; fill.digits.len()] };
        let extra = if skill == Skill::Crossing { UNNOTICED } else { 0 };
        for (index, run) in fill.runs.iter().enumerate() {
            let offered = SETS[run.len()][usize::from(fill.sum(index))]
                .iter()
                .fold(extra, |all, set| all | set);
            for cell in run {
                let known = &mut doubt.candidates[cell.index()];
                *known = if *known == 0 { offered } else { *known & offered };
            }
        }
        doubt.settle(fill, 0..fill.runs.len());
        doubt
    }

    /// Zero when every cell is decided.
    pub fn amount(&self) -> usize {
        self.candidates.iter().map(|digits| WEIGHTS[digits.count_ones() as usize]).sum()
    }

    pub fn open_cells(&self) -> Vec<Cell> {
        (0..self.candidates.len())
            .filter(|&at| is_open(self.candidates[at]))
            .map(Cell::new)
            .collect()
    }

    /// How many guesses it takes to rule out every digit but the fill's own. Gives nothing if there
    /// is another solution, or if it takes more than `most`.
    pub fn guesses_to_prove(&self, fill: &Fill, most: usize) -> Option<usize> {
        let (mut pending, mut guesses) = (vec![self.clone()], 0);
        while let Some(doubt) = pending.pop() {
            let open = doubt.open_cells().into_iter();
            let Some(cell) = open.min_by_key(|cell| doubt.candidates[cell.index()].count_ones())
            else {
                let is_own = |cell: Cell| {
                    doubt.candidates[cell.index()] == 1 << (fill.digits[cell.index()] - 1)
                };
                if fill.layout.white().all(is_own) {
                    continue;
                }
                return None;
            };
            guesses += 1;
            if guesses > most {
                return None;
            }
            let digits = doubt.candidates[cell.index()];
            let lowest = digits & digits.wrapping_neg();
            for kept in [lowest, digits - lowest] {
                let mut guess = doubt.clone();
                guess.candidates[cell.index()] = kept;
                if guess.settle(fill, fill.runs_of[cell.index()]) {
                    pending.push(guess);
                }
            }
        }
        Some(guesses)
    }

    /// Narrows some runs, and then those that cross a cell that changed. Says whether every cell
    /// still has a candidate.
    fn settle(&mut self, fill: &Fill, runs: impl IntoIterator<Item = usize>) -> bool {
        let mut queue: VecDeque<usize> = runs.into_iter().collect();
        let mut is_queued = vec![false; fill.runs.len()];
        queue.iter().for_each(|&run| is_queued[run] = true);
        while let Some(run) = queue.pop_front() {
            is_queued[run] = false;
            let cells = &fill.runs[run];
            let mut before = [0; 9];
            before
                .iter_mut()
                .zip(cells)
                .for_each(|(slot, cell)| *slot = self.candidates[cell.index()]);
            let Some(after) = narrow(self.skill, &before[..cells.len()], fill.sum(run)) else {
                return false;
            };
            for (place, cell) in
                cells.iter().enumerate().filter(|&(place, _)| after[place] != before[place])
            {
                self.candidates[cell.index()] = after[place];
                for next in fill.runs_of[cell.index()] {
                    let is_news = next != run || !is_open(after[place]);
                    if is_news && !std::mem::replace(&mut is_queued[next], true) {
                        queue.push_back(next);
                    }
                }
            }
        }
        true
    }
}

fn is_open(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) != 0
}

/// What one run leaves of its cells' candidates, unless it cannot be filled.
fn narrow(skill: Skill, cells: &[Digits], sum: u8) -> Option<[Digits; 9]> {
    let (mut placed, mut count) = (0, 0);
    for &digits in cells.iter().filter(|&&digits| !is_open(digits)) {
        (placed, count) = (placed | digits, count + 1);
    }
    let mut kept = [0; 9];
    let sets = SETS[cells.len()][usize::from(sum)].iter().filter(|&&set| set & placed == placed);
    let spared = if sets.clone().count() > 1 { UNNOTICED } else { 0 };
    for &set in sets {
        let mut fitted = [0; 9];
        for (slot, &digits) in fitted.iter_mut().zip(cells) {
            *slot = if is_open(digits) { digits & (set | spared) & !placed } else { digits };
        }
        if skill == Skill::Crossing || fit(&mut fitted[..cells.len()], set) {
            kept.iter_mut().zip(fitted).for_each(|(slot, digits)| *slot |= digits);
        }
    }
    (placed.count_ones() == count && !kept[..cells.len()].contains(&0)).then_some(kept)
}

/// One round of naked and hidden singles among cells that must hold exactly this set.
fn fit(cells: &mut [Digits], set: Digits) -> bool {
    let (mut once, mut twice, mut pinned) = (0, 0, 0);
    for &digits in &*cells {
        if !is_open(digits) {
            if digits == 0 || digits & pinned != 0 {
                return false;
            }
            pinned |= digits;
        }
        twice |= once & digits;
        once |= digits;
    }
    for digits in cells.iter_mut().filter(|digits| is_open(**digits)) {
        let hidden = *digits & !twice;
        *digits = if hidden == 0 { *digits & !pinned } else { hidden };
        if *digits == 0 || is_open(hidden) {
            return false;
        }
    }
    once == set
}
