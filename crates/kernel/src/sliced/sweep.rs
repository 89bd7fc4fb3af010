//! Propagation in all lanes at once: locked candidates, naked singles and hidden singles.
//!
//! A placed spot is never changed here, even in a lane that fails, so that backtracking can keep it.

use super::state::{Grids, Spot, others_in_band, others_in_stack};
use crate::vector::{Lanes, by_col, by_row, left_by, meet, nine, three};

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
        let (mut one, mut two) = ([V::NONE; 3], [V::NONE; 3]);
        for spot in spots {
            for col in 0..3 {
                let here = spot.rows[row] & spot.cols[col];
                two[col] = two[col].or_both(one[col], here);
                one[col] = one[col] | here;
            }
        }
        for col in 0..3 {
            naked[row * 3 + col] = !two[col];
        }
        swept.failed = swept.failed | !V::all(one);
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
    let can = nine!(|place| V::all([spot.rows[place / 3], spot.cols[place % 3], open[place]]));
    let forced = meet(&can, naked);
    let left = nine!(|place| can[place].and_either(naked[place], !forced));
    let (rows, cols) = (by_row(&left), by_col(&left));

    let (anywhere, spread) = (V::some(rows), V::several(rows) | V::several(cols));
    let single = anywhere & !spread;
    swept.failed = swept.failed.or_both(forced, spread) | !(anywhere | spot.placed);
    swept.moved = swept.moved | single;

    *open = nine!(|place| open[place] & !(left[place] & single));
    *spot = Spot {
        rows: three!(|row| rows[row].or_both(spot.rows[row], spot.placed)),
        cols: three!(|col| cols[col].or_both(spot.cols[col], spot.placed)),
        placed: spot.placed | single,
    };
}
