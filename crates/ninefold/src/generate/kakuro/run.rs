//! What one run leaves of its cells' candidates. Most of the time of making a Kakuro is spent here.

use std::array::from_fn;

use crate::puzzle::sets_up_to_nine;

/// A set of digits, with bit `d - 1` for the digit `d`.
pub(super) type Digits = u16;

/// The candidates of a run's cells, and then empty sets.
pub(super) type Run = [Digits; LONGEST_RUN];
pub(super) const LONGEST_RUN: usize = 9;

/// A tenth candidate, which only a run with one digit set left takes away. It keeps a cell open
/// until a beginner would look at it.
pub(super) const UNNOTICED: Digits = 1 << 9;

/// The reasoning allowed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Skill {
    /// A run offers the digits of the sets that make what is left of its sum, and one of a cell's
    /// runs must have only one such set.
    Crossing,
    /// Each set must also fit the candidates of the run's cells.
    Fitting,
}

pub(super) fn is_open(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) != 0
}

/// The digit sets that make a sum in so many cells.
pub(super) fn sets(sum: u8, length: usize) -> impl Iterator<Item = Digits> + Clone {
    sets_up_to_nine(sum.into(), length).iter().map(|set| set.bits() as Digits)
}

/// What a run leaves of its cells' candidates, unless it cannot be filled.
pub(super) fn narrow(skill: Skill, run: Run, length: usize, sum: u8) -> Option<Run> {
    let (mut placed, mut after) = (0, run);
    let cells = &mut after[..length];
    for &digits in cells.iter().filter(|&&digits| !is_open(digits)) {
        placed |= (digits & placed == 0).then_some(digits)?;
    }
    let mut allowed = Digits::MAX;
    if skill == Skill::Crossing {
        let sets = sets(sum, length).filter(|&set| set & placed == placed);
        let spared = if sets.clone().count() > 1 { UNNOTICED } else { 0 };
        allowed = sets.reduce(|all, set| all | set)? | spared;
    }
    for digits in cells.iter_mut() {
        *digits &= if is_open(*digits) { allowed & !placed } else { Digits::MAX };
    }
    if skill == Skill::Fitting {
        fit(cells, sum);
    }
    (!cells.contains(&0)).then_some(after)
}

/// A value for each digit set of one sum. No sum has more than twelve.
type BySet = [Digits; 16];

/// Keeps what survives a round of naked and hidden singles under some digit set. The sets are tried
/// side by side and with no branch, which the compiler turns into vector instructions.
fn fit(cells: &mut [Digits], sum: u8) {
    let mut all: BySet = [0; _];
    all.iter_mut().zip(sets(sum, cells.len())).for_each(|(slot, set)| *slot = set);
    let [mut once, mut twice, mut pinned, mut faults]: [BySet; 4] = [[0; _]; _];
    for &cell in &*cells {
        for at in 0..all.len() {
            let digits = cell & all[at];
            let own = if is_open(digits) { 0 } else { digits };
            faults[at] |= own & pinned[at];
            pinned[at] |= own;
            twice[at] |= once[at] & digits;
            once[at] |= digits;
        }
    }
    let mut fitted: [BySet; LONGEST_RUN] = [[0; _]; _];
    for (&cell, fitted) in cells.iter().zip(&mut fitted) {
        for at in 0..all.len() {
            let digits = cell & all[at];
            let hidden = digits & !twice[at];
            let free = if is_open(digits) { digits & !pinned[at] } else { digits };
            fitted[at] = if hidden == 0 { free } else { hidden };
            faults[at] |= Digits::from((fitted[at] == 0) | is_open(hidden));
        }
    }
    let fits: BySet = from_fn(|at| if faults[at] | (once[at] ^ all[at]) == 0 { !0 } else { 0 });
    for (cell, fitted) in cells.iter_mut().zip(&fitted) {
        *cell = (0..all.len()).fold(0, |kept, at| kept | fitted[at] & fits[at]);
    }
}
