//! Where the search of one puzzle branches: in the two-digit cell with the most reach, as the other
//! engine does (see `sliced/choose.rs`).

use super::board::{Board, ELEMENTS};
use super::settle::without_lowest;
use crate::vector::{Boxes, nine, three};

/// A digit to try in a cell.
#[derive(Clone, Copy)]
pub struct Guess {
    pub place: usize,
    pub element: usize,
    pub digit: u16,
}

/// The guess to make on a settled, open board.
#[inline(always)]
pub fn choose<V: Boxes>(board: &Board) -> Guess {
    let rest = nine!(|place| without_lowest(V::from_array(board.0[place])));
    let closed = nine!(|place| rest[place].is_zero());
    let (by_rows, by_cols) = reach(&closed);

    // A cell's rank is its reach, place and element in one number; the least rank wins.
    let elements = V::from_array(std::array::from_fn(|element| element as u16));
    let mut best = V::splat(NO_PAIR);
    for place in 0..9 {
        let rank =
            by_rows[place / 3] + by_cols[place % 3] + (elements | V::splat((place as u16) << 4));
        let no_pair = closed[place] | !without_lowest(rest[place]).is_zero();
        best = best.min(rank | no_pair);
    }
    match best.least() {
        NO_PAIR => fewest_ways(board),
        rank => {
            let (place, element) = (usize::from(rank >> 4 & 15), usize::from(rank & 15));
            Guess { place, element, digit: lowest(board.0[place][element]) }
        }
    }
}

const NO_PAIR: u16 = u16::MAX;

/// The reach that each cell lacks, in the high byte, as a part for its row and one for its column.
#[inline(always)]
fn reach<V: Boxes>(closed: &[V; 9]) -> ([V; 3], [V; 3]) {
    let one = V::splat(0x100);
    let closed = nine!(|place| closed[place] & one);
    let in_rows = three!(|row| closed[row * 3] + closed[row * 3 + 1] + closed[row * 3 + 2]);
    let by_rows = three!(|row| {
        let [left, right] = in_rows[row].others_in_band();
        let other_rows = in_rows[(row + 1) % 3] + in_rows[(row + 2) % 3];
        left + right + other_rows + other_rows
    });
    // The other rows took in the cell's own column; its open cells make up for that.
    let by_cols = three!(|col| {
        let in_col = closed[col] + closed[col + 3] + closed[col + 6];
        let [above, below] = in_col.others_in_stack();
        let open = in_col ^ V::splat(0x300);
        above + below + open + open
    });
    (by_rows, by_cols)
}

/// With no two-digit cell: the cell with the fewest digits, or the digit with the fewest places in
/// a box. Without the second kind, some puzzles that have no solution take seconds to refute.
#[inline(always)]
fn fewest_ways(board: &Board) -> Guess {
    let mut best = (u32::MAX, Guess { place: 0, element: 0, digit: 0 });
    for element in ELEMENTS {
        // The digits with more than 0, 1, 2 and 3 places in the box.
        let mut over = [0; 4];
        for place in 0..9 {
            let digits = board.0[place][element];
            over = [
                over[0] | digits,
                over[1] | (over[0] & digits),
                over[2] | (over[1] & digits),
                over[3] | (over[2] & digits),
            ];
        }
        for place in 0..9 {
            let digits = board.0[place][element];
            let (two_places, three_places) = (digits & !over[2], digits & !over[3]);
            let count = digits.count_ones();
            let (ways, among) = match () {
                _ if count < 2 => continue,
                _ if two_places != 0 => (2, two_places),
                _ if three_places != 0 => (3, three_places),
                _ => (count, digits),
            };
            if ways * 16 + count < best.0 {
                best = (ways * 16 + count, Guess { place, element, digit: lowest(among) });
            }
        }
    }
    best.1
}

#[inline(always)]
fn lowest(digits: u16) -> u16 {
    digits & digits.wrapping_neg()
}
