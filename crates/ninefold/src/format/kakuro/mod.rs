//! Kakuro: tables of squares in four spellings, and the two formats of puzz.link.

pub(super) mod puzzlink;
pub(super) mod pzprv3;
pub(super) mod square;
pub(super) mod table;

use itertools::Itertools;

use crate::{Builder, Grid, KakuroCell, Puzzle, Shape};

/// The refusal of a size, which counts the clue row and column.
fn past_limit() -> String {
    format!("the grid is past the limit: a Kakuro has up to {} rows and columns", Shape::MAX_SIDE)
}

fn squares(puzzle: &Puzzle) -> Vec<KakuroCell> {
    puzzle.shape().cells().map(|cell| puzzle.kakuro_cell(cell)).collect()
}

/// Whether a puzzle is all in its squares, with no further rule.
pub(super) fn is_plain(puzzle: &Puzzle) -> bool {
    let shape = puzzle.shape();
    let rebuilt = || Builder::kakuro(shape.rows(), shape.cols(), &squares(puzzle)).build();
    puzzle.kind() == crate::Kind::Kakuro && rebuilt().is_ok_and(|rebuilt| rebuilt == *puzzle)
}

/// The pipe format, with the digits of a grid in the white cells.
pub(super) fn write_pipe(puzzle: &Puzzle, digits: &Grid) -> String {
    let square = |cell| match puzzle.kakuro_cell(cell) {
        KakuroCell::Black { down, across } => {
            format!("{:>2}\\{:>2}", down.unwrap_or(0), across.unwrap_or(0))
        }
        KakuroCell::White(_) => format!("  {}  ", digits.numbers()[cell.index()]),
    };
    let rows = puzzle.shape().cells().chunks(puzzle.shape().cols());
    rows.into_iter().map(|row| row.map(square).join("|")).join("\n")
}
