//! Guessing and backtracking in all lanes at once, without saving any grid.
//!
//! Each placement is tagged with the depth at which it was made. To go back, a lane drops the
//! placements of its current depth and opens the whole box to every unplaced digit; the next sweeps
//! narrow them again. A level lasts only while its branch has an untried digit, so the last digit
//! of a branch belongs to the level below, and a lane that ends at depth 0 is done.

use super::choose::Branch;
use super::number::{copy, differ, equals, keep_first, step};
use super::state::{Grids, Spot};
use crate::vector::{Lanes, by_row, four, nine, three};

/// The most levels that a lane can hold.
const LEVELS: usize = 15;

type Depth<V> = [V; 4];

pub struct Trail<V> {
    depth: Depth<V>,
    /// By box and digit. For a spot not yet placed, the current depth.
    placed_at: [[Depth<V>; 9]; 9],
    /// The untried digits of each level, from level 1.
    untried: [Branch<V>; LEVELS],
}

impl<V: Lanes> Trail<V> {
    pub const EMPTY: Self = Trail {
        depth: [V::NONE; 4],
        placed_at: [[[V::NONE; 4]; 9]; 9],
        untried: [Branch::NONE; LEVELS],
    };

    /// The lanes that have a digit left to try.
    #[inline(always)]
    pub fn can_retry(&self) -> V {
        !equals(&self.depth, 0)
    }

    /// The lanes that must give a level away before they guess again.
    #[inline(always)]
    pub fn full(&self) -> V {
        equals(&self.depth, LEVELS)
    }

    #[inline(always)]
    pub fn clear(&mut self, lanes: V) {
        copy(lanes, &[V::NONE; 4], &mut self.depth);
        for tag in self.placed_at.as_flattened_mut() {
            copy(lanes, &[V::NONE; 4], tag);
        }
    }

    /// Places the first digit of `branch` in the lanes that have one, and takes the lanes in `retry`
    /// back to their latest untried digit.
    #[inline(always)]
    pub fn advance(&mut self, grids: &mut Grids<V>, mut branch: Branch<V>, retry: V) {
        let failed_at = self.depth;
        for (level, untried) in self.untried.iter().enumerate() {
            let lanes = retry & equals(&failed_at, level + 1);
            if lanes.any() {
                branch.take(lanes, untried);
            }
        }

        let mut guess = branch;
        keep_first(&mut guess.digits);
        branch.digits = nine!(|digit| branch.digits[digit] & !guess.digits[digit]);
        let more = V::some(by_row(&branch.digits));
        step(&mut self.depth, more & !retry, retry & !more);
        for (level, untried) in self.untried.iter_mut().enumerate() {
            let lanes = more & equals(&self.depth, level + 1);
            if lanes.any() {
                untried.take(lanes, &branch);
            }
        }
        self.undo_and_place(grids, retry, &failed_at, &guess);
    }

    #[inline(always)]
    fn undo_and_place(
        &mut self,
        grids: &mut Grids<V>,
        retry: V,
        failed_at: &Depth<V>,
        guess: &Branch<V>,
    ) {
        for of_box in 0..9 {
            let in_this_box = guess.band[of_box / 3] & guess.stack[of_box % 3];
            let mut open = [V::ALL; 9];
            for digit in 0..9 {
                let (spot, tag) =
                    (&mut grids.spots[of_box][digit], &mut self.placed_at[of_box][digit]);
                let kept = spot.placed.and_either(!retry, differ(tag, failed_at));
                *tag = four!(|k| kept.select(tag[k], self.depth[k]));

                let (widen, pin) = (retry & !kept, in_this_box & guess.digits[digit]);
                *spot = Spot {
                    rows: three!(|row| pin.select(guess.row[row], spot.rows[row] | widen)),
                    cols: three!(|col| pin.select(guess.col[col], spot.cols[col] | widen)),
                    placed: kept | pin,
                };
                spot.close(spot.placed, &mut open);
            }
            grids.open[of_box] = open;
        }
    }

    /// Whether a placed spot was placed before any level that is still open.
    #[inline(always)]
    pub fn is_at_root(&self, of_box: usize, digit: usize) -> V {
        equals(&self.placed_at[of_box][digit], 0)
    }

    /// Removes level 1 from lanes that have it, and returns its untried digits for others to try.
    #[inline(always)]
    pub fn give_away(&mut self, lanes: V) -> Branch<V> {
        let oldest = self.untried[0];
        for level in 1..LEVELS {
            let (below, above) = self.untried.split_at_mut(level);
            below[level - 1].take(lanes, &above[0]);
        }
        step(&mut self.depth, V::NONE, lanes);
        for tag in self.placed_at.as_flattened_mut() {
            step(tag, V::NONE, lanes & !equals(tag, 0));
        }
        oldest
    }
}
