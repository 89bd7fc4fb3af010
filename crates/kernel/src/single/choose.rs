//! Where the search of one puzzle branches.

use super::board::{Board, ELEMENTS, in_elements};
use super::settle::{total, without_lowest};
use crate::vector::{Boxes, nine};

/// A digit to try in a cell.
#[derive(Clone, Copy)]
pub struct Guess {
    pub place: usize,
    pub element: usize,
    pub digit: u16,
}

/// For each element: itself, the others of its band, and the others of its stack.
const NEIGHBOURHOODS: [[[u16; 16]; 3]; 16] = {
    let (mut table, mut element) = ([[[0; 16]; 3]; 16], 0);
    while element < 16 {
        let own = 1 << element;
        let (band, stack) = (0x7 << (element / 4 * 4), 0x111 << (element % 4));
        table[element] =
            [in_elements(own, !0), in_elements(band & !own, !0), in_elements(stack & !own, !0)];
        element += 1;
    }
    table
};

/// The guess to make on a settled, open board: in the two-digit cell that reaches furthest.
#[inline(always)]
pub fn choose<V: Boxes>(board: &Board) -> Guess {
    let cells = nine!(|place| V::from_array(board.0[place]));
    let is_pair = nine!(|place| {
        let rest = without_lowest(cells[place]);
        without_lowest(rest).is_zero() & !rest.is_zero()
    });
    // Twelve bits for each place hold all its boxes.
    let mut pairs = 0;
    for (place, is_pair) in is_pair.iter().enumerate() {
        pairs |= u128::from(is_pair.to_bits()) << (12 * place);
    }
    if pairs == 0 {
        return fewest_ways(board);
    }

    let weights = nine!(|place| V::splat(1) + (is_pair[place] & V::splat(1)));
    let mut best = 0;
    while pairs != 0 {
        let bit = pairs.trailing_zeros() as usize;
        pairs &= pairs - 1;
        let (place, element) = (bit / 12, bit % 12);
        let digits = V::splat(board.0[place][element]);
        let shared = nine!(|peer| weights[peer] & !(cells[peer] & digits).is_zero());
        best = best.max((over_peers(&shared, place, element) as usize) << 8 | bit);
    }
    let (place, element) = ((best & 0xFF) / 12, (best & 0xFF) % 12);
    Guess { place, element, digit: lowest(board.0[place][element]) }
}

/// Adds up the values of the cells that share a house with one cell.
#[inline(always)]
fn over_peers<V: Boxes>(values: &[V; 9], place: usize, element: usize) -> u32 {
    let [own, band, stack] = &NEIGHBOURHOODS[element];
    let (row, col) = (place / 3 * 3, place % 3);
    let in_box = total(values) & V::from_array(*own);
    let in_row = (values[row] + values[row + 1] + values[row + 2]) & V::from_array(*band);
    let in_col = (values[col] + values[col + 3] + values[col + 6]) & V::from_array(*stack);
    (in_box | in_row | in_col).sum()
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
