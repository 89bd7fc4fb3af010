//! Exact filtering of a short sum whose terms are sets of distinct digits, added or subtracted.
//!
//! Each term's possible sums are a bit set. Shifting and merging those gives the totals that the
//! terms before and after it can make, and so the sums that it may keep.

use super::cage::OpenCells;
use super::linear::Linear;
use super::sets::{Sets, Walk};
use crate::Candidates;
use crate::bits::members;
use crate::solve::search::state::{Contradiction, Narrowed, State};

/// Running totals are bits of a `u128`, and no more cells than this keep them within it.
pub const MOST_CELLS: usize = 14;

#[derive(Clone, Debug, Default)]
pub struct Scratch(Vec<Part>);

/// What is known of one term.
#[derive(Clone, Debug)]
struct Part {
    open: OpenCells,
    walk: Walk,
    sets: Sets,
    /// A bit for each sum that the open cells can make.
    sums: u64,
    /// A bit for each running total that the earlier terms can make.
    before: u128,
}

impl Part {
    fn new() -> Self {
        Self { open: OpenCells::NONE, walk: Walk::default(), sets: Sets::NONE, sums: 0, before: 0 }
    }

    fn find_sums(&mut self) {
        self.sums = match &*self.open.digits() {
            [] => 1,
            [only] => only.bits() << 1,
            digits => {
                self.sets = self.walk.forwards(digits);
                let size = digits.len() as i64;
                let (least, most) = (size * (size + 1) / 2, size * (19 - size) / 2);
                let can_make = |sum| !(self.sets & Sets::making(sum, digits.len())).is_empty();
                (least..=most).map(|sum| u64::from(can_make(sum)) << sum).sum()
            }
        };
    }

    fn keep_sums(&mut self, sums: u64, state: &mut State) -> Narrowed {
        match self.open.digits() {
            [only] => *only = Candidates::from_bits(sums >> 1),
            digits => {
                let making = members(sums).map(|sum| Sets::making(sum as i64, digits.len()));
                self.walk.backwards(digits, making.fold(Sets::NONE, |all, sets| all | sets));
            }
        }
        self.open.write(state)
    }
}

pub fn propagate(linear: &Linear, state: &mut State, Scratch(parts): &mut Scratch) -> Narrowed {
    if parts.is_empty() {
        parts.resize(MOST_CELLS, Part::new());
    }
    // Totals wrap round: they span fewer than 128 values, so no two share a bit.
    let shift = |totals: u128, by: i64| totals.rotate_left(by as u32 % 128);
    let (mut totals, mut left) = (1, linear.total);
    let (mut least, mut most) = (0, 0);
    for ((weight, cells), part) in linear.terms().zip(parts.iter_mut()) {
        part.open.read(cells, state);
        part.find_sums();
        part.before = totals;
        left -= weight * part.open.fixed_sum;
        totals = members(part.sums).fold(0, |all, sum| all | shift(totals, weight * sum as i64));
        let reach = 9 * weight * part.open.count as i64;
        (least, most) = (least + reach.min(0), most + reach.max(0));
    }
    let mut wanted = shift(1, left) & totals;
    if wanted == 0 || !(least..=most).contains(&left) {
        return Err(Contradiction);
    }
    for ((weight, _), part) in linear.terms().zip(parts.iter_mut()).rev() {
        let (mut useful, mut before) = (0, 0);
        for sum in members(part.sums) {
            let from = shift(wanted, -weight * sum as i64) & part.before;
            useful |= u64::from(from != 0) << sum;
            before |= from;
        }
        if useful != part.sums {
            part.keep_sums(useful, state)?;
        }
        wanted = before;
    }
    Ok(())
}
