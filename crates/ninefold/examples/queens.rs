//! Eight queens: one cell for each column, whose digit is the row that its queen stands in.

use ninefold::{BuildError, Builder, Candidates, Cell, CustomRule, Digit, Grid, Rule};

const SIDE: usize = 8;

struct NoSharedDiagonal;

fn attacks(one: Cell, row: Digit, other: Cell, other_row: Digit) -> bool {
    one != other && one.index().abs_diff(other.index()) == row.index().abs_diff(other_row.index())
}

impl CustomRule for NoSharedDiagonal {
    fn cells(&self) -> Vec<Cell> {
        (0..SIDE).map(Cell::new).collect()
    }

    fn holds(&self, grid: &Grid) -> bool {
        let is_safe =
            |(cell, row)| !grid.filled().any(|(by, by_row)| attacks(by, by_row, cell, row));
        grid.filled().all(is_safe)
    }

    fn narrow(&self, cell: Cell, row: Digit, other: Cell, rows: Candidates) -> Candidates {
        rows.filter(|other_row| !attacks(cell, row, other, other_row))
    }
}

fn main() -> Result<(), BuildError> {
    let puzzle = Builder::new(1, SIDE, SIDE)
        .rule(Rule::distinct(NoSharedDiagonal.cells()))
        .rule(Rule::custom(NoSharedDiagonal))
        .build()?;
    println!("{} solutions, among them:", puzzle.count(None));
    for solution in puzzle.solutions().take(3) {
        println!("{solution}");
    }
    Ok(())
}
