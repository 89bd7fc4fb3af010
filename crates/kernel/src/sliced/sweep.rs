//! Propagation in all lanes at once: locked candidates, naked singles and hidden singles.
//!
//! A placed spot is never changed here, even in a lane that fails, so that backtracking can keep it.

use super::state::{Grids, Spot, others_in_band, others_in_stack, tally};
use crate::vector::{Lanes, col_of, left_by, logic, meet, row_of, three};

/// What a sweep did to each lane.
pub struct Swept<V> {
    pub failed: V,
    /// A digit was placed, so another sweep may find more.
    pub moved: V,
}

impl<V: Lanes> Grids<V> {
    /// Visits each box once. Later boxes see what earlier ones found.
    #[inline(always)]
    pub fn sweep(&mut self) -> Swept<V> {
        let mut swept = Swept { failed: V::NONE, moved: V::NONE };
        for of_box in 0..9 {
            self.lock_candidates(of_box);
            let (spots, open) = (&mut self.spots[of_box], &mut self.open[of_box]);
            let naked = naked_cells(spots, &mut swept);
            let mut still_open = *open;
            for spot in spots {
                place_if_single(spot, &naked, &mut still_open, &mut swept);
            }
            *open = still_open;
        }
        swept
    }

    /// Keeps each digit to the rows and columns that the neighbouring boxes leave it.
    #[inline(always)]
    fn lock_candidates(&mut self, of_box: usize) {
        let ([left, right], [above, below]) = (others_in_band(of_box), others_in_stack(of_box));
        for digit in 0..9 {
            let rows = left_by(&self.spots[left][digit].rows, &self.spots[right][digit].rows);
            let cols = left_by(&self.spots[above][digit].cols, &self.spots[below][digit].cols);
            let spot = &mut self.spots[of_box][digit];
            spot.rows = three!(|row| spot.rows[row].and_either(rows[row], spot.placed));
            spot.cols = three!(|col| spot.cols[col].and_either(cols[col], spot.placed));
        }
    }
}

/// The cells of a box that just one digit covers. A cell that none covers fails its lane.
#[inline(always)]
fn naked_cells<V: Lanes>(spots: &[Spot<V>; 9], swept: &mut Swept<V>) -> [V; 9] {
    let mut naked = [V::NONE; 9];
    for row in 0..3 {
        let cells = three!(|col| {
            let (odd, twos) = tally(spots, row * 3 + col);
            let several = V::some([twos[0], twos[1], twos[2]]) | twos[3];
            naked[row * 3 + col] = !several;
            odd | several
        });
        swept.failed = swept.failed | !V::all(cells);
    }
    naked
}

/// Narrows a spot to its open cells, or to a naked one, and places the digit if one cell is left.
#[inline(always)]
fn place_if_single<V: Lanes>(
    spot: &mut Spot<V>,
    naked: &[V; 9],
    open: &mut [V; 9],
    swept: &mut Swept<V>,
) {
    let Spot { rows, cols, placed } = *spot;
    let forced = meet(&rows, &three!(|row| meet(&cols, &row_of(naked, row))));
    spot.rows = three!(|row| {
        let can = reaches(&cols, forced, &row_of(naked, row), &row_of(open, row));
        rows[row].and_either(can, placed)
    });
    spot.cols = three!(|col| {
        let can = reaches(&rows, forced, &col_of(naked, col), &col_of(open, col));
        cols[col].and_either(can, placed)
    });

    let (anywhere, spread) = (V::some(spot.rows), V::several(spot.rows) | V::several(spot.cols));
    spot.placed = anywhere & !spread;
    spot.close(spot.placed, open);
    swept.failed = swept.failed.or_both(forced, spread) | !anywhere;
    swept.moved = logic!(moved = swept.moved, now = spot.placed, placed => moved | (now & !placed));
}

/// Whether a digit, along the lines `across` that it may take, reaches a cell of one line: a naked
/// cell if it is `forced` into one, and else an open cell.
#[inline(always)]
fn reaches<V: Lanes>(across: &[V; 3], forced: V, naked: &[V; 3], open: &[V; 3]) -> V {
    let mut reached = meet(across, naked);
    for i in 0..3 {
        reached = reached.or_both(across[i] & !forced, open[i]);
    }
    reached
}
