//! One puzzle's candidates, laid out for vectors.
//!
//! There are nine vectors, one for each place in a box. A vector has an element for each box, and
//! an element has a bit for each digit:
//!
//! ```text
//!   the grid                 vector 0: the cells marked a      one element
//!   a b c | a b c | a b c    r1c1 r1c4 r1c7  .                 ....... 987654321
//!   d e f | d e f | d e f    r4c1 r4c4 r4c7  .
//!   g h i | g h i | g h i    r7c1 r7c4 r7c7  .
//!   ------+-------+------     .    .    .    .                 (. is always zero)
//! ```
//!
//! So the cells of a box meet without a shuffle, and all boxes and digits are worked on at once.

use crate::{Candidates, Grid, cell_at};

pub const ALL_DIGITS: u16 = 0x1FF;

/// The element that stands for each box.
pub const ELEMENTS: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// Candidates by place and element.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Board(pub [[u16; 16]; 9]);

impl Board {
    pub fn of_givens(grid: &Grid) -> Board {
        const CANDIDATES: [u16; 256] = {
            let (mut table, mut digit) = ([0; 256], 1);
            table[0] = ALL_DIGITS;
            while digit <= 9 {
                table[digit] = 1 << (digit - 1);
                digit += 1;
            }
            table
        };
        Board::from_fn(|cell| CANDIDATES[usize::from(grid[cell])])
    }

    pub fn of_candidates(candidates: &Candidates) -> Board {
        Board::from_fn(|cell| candidates[cell] & ALL_DIGITS)
    }

    fn from_fn(candidates: impl Fn(usize) -> u16) -> Board {
        let mut board = Board([[0; 16]; 9]);
        for (place, elements) in board.0.iter_mut().enumerate() {
            for (of_box, element) in ELEMENTS.into_iter().enumerate() {
                elements[element] = candidates(cell_at(of_box, place));
            }
        }
        board
    }

    /// The digits of a board that has one candidate in each cell.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        let mut grid = [0; 81];
        for (place, elements) in self.0.iter().enumerate() {
            for (of_box, element) in ELEMENTS.into_iter().enumerate() {
                grid[cell_at(of_box, place)] = elements[element].trailing_zeros() as u8 + 1;
            }
        }
        grid
    }
}
