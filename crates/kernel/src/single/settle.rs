//! Propagation for one puzzle: naked singles, locked candidates and hidden singles.

use super::board::{ALL_DIGITS, Board};
use crate::vector::{Boxes, by_col, by_row, left_by, nine, three};

pub enum Settled {
    Failed,
    Solved,
    Open,
}

/// Every digit, in the nine elements that are boxes.
const WHOLE_BOXES: [u16; 16] = {
    const X: u16 = ALL_DIGITS;
    [X, X, X, 0, X, X, X, 0, X, X, X, 0, 0, 0, 0, 0]
};

/// Removes candidates until none of the three rules removes another.
#[inline(always)]
pub fn settle<V: Boxes>(board: &mut Board) -> Settled {
    let whole = V::from_array(WHOLE_BOXES);
    let mut cells = nine!(|place| V::from_array(board.0[place]));
    let mut before = total(&cells);
    loop {
        // The rows and columns open to each digit in each box. A naked single leaves it just one.
        let naked = nine!(|place| cells[place] & without_lowest(cells[place]).is_zero());
        let forced = V::some(by_row(&naked));
        let rows = narrow(by_row(&cells), by_row(&naked), forced);
        let cols = narrow(by_col(&cells), by_col(&naked), forced);

        let rows = lock(rows, three!(|row| rows[row].others_in_band()));
        let cols = lock(cols, three!(|col| cols[col].others_in_stack()));

        // A digit with one row and one column is a hidden single, and has its cell to itself.
        let unplaced = V::several(rows) | V::several(cols);
        cells = nine!(|place| {
            let digits = cells[place] & rows[place / 3] & cols[place % 3];
            digits & (!unplaced | (digits & !unplaced).is_zero())
        });

        let homeless = !(V::some(rows) & V::some(cols));
        if ((homeless | (forced & unplaced) | has_empty(&cells)) & whole).any() {
            return Settled::Failed;
        }
        let after = total(&cells);
        if !(before ^ after).any() {
            board.0 = nine!(|place| cells[place].to_array());
            return conclude(&cells, unplaced);
        }
        before = after;
    }
}

/// What a board that no longer changes amounts to.
#[inline(always)]
fn conclude<V: Boxes>(cells: &[V; 9], unplaced: V) -> Settled {
    let spare = V::some(by_row(&nine!(|place| without_lowest(cells[place]))));
    if (spare & !unplaced).any() {
        // Two hidden singles want the same cell.
        Settled::Failed
    } else if unplaced.any() {
        Settled::Open
    } else {
        Settled::Solved
    }
}

#[inline(always)]
pub fn without_lowest<V: Boxes>(digits: V) -> V {
    digits & (digits + V::splat(!0))
}

/// Holds the `forced` digits to the lines they `must` take.
#[inline(always)]
fn narrow<V: Boxes>(can: [V; 3], must: [V; 3], forced: V) -> [V; 3] {
    three!(|line| must[line] | (can[line] & !forced))
}

/// Locked candidates: keeps the lines that the two other boxes leave.
#[inline(always)]
fn lock<V: Boxes>(lines: [V; 3], others: [[V; 2]; 3]) -> [V; 3] {
    let left = left_by(&three!(|line| others[line][0]), &three!(|line| others[line][1]));
    three!(|line| lines[line] & left[line])
}

#[inline(always)]
fn has_empty<V: Boxes>(cells: &[V; 9]) -> V {
    let [a, b, c] = three!(|row| cells[row * 3].min(cells[row * 3 + 1]).min(cells[row * 3 + 2]));
    a.min(b).min(c).is_zero()
}

/// Each box's elements added up. Candidates only go, so a sum that stays has lost none.
#[inline(always)]
fn total<V: Boxes>(cells: &[V; 9]) -> V {
    let [a, b, c] = three!(|row| cells[row * 3] + cells[row * 3 + 1] + cells[row * 3 + 2]);
    a + b + c
}
