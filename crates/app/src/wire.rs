//! Cells and digits as the page sends and receives them: plain numbers.

use ninefold::{Candidates, Cell, Digit, Puzzle};

use crate::refusal::Refusal;

pub fn numbers(digits: Candidates) -> Vec<u8> {
    digits.iter().map(Digit::get).collect()
}

pub fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

/// Digits in the puzzle's own symbols.
pub fn spell(puzzle: &Puzzle, digits: Candidates) -> String {
    let symbols: Vec<String> = digits.iter().map(|digit| puzzle.symbols().spell(digit)).collect();
    symbols.join(" ")
}

/// The cells among these numbers that hold a digit.
pub fn playable(puzzle: &Puzzle, indices: &[usize]) -> Vec<Cell> {
    indices.iter().map(|&index| Cell::new(index)).filter(|&cell| puzzle.is_playable(cell)).collect()
}

pub fn digit(puzzle: &Puzzle, number: u8) -> Result<Digit, Refusal> {
    let digit = Digit::new(number).filter(|&digit| puzzle.shape().digits().contains(digit));
    digit.ok_or_else(|| Refusal::new(format!("This puzzle has no digit {number}.")))
}
