//! The plain text of a variant: one line, in the first form that holds all of it.

use super::{alphabet, jigsaw, killer, samurai, solo};
use crate::format::native;
use crate::{Grid, Kind, Puzzle};

/// One line that reads back as this puzzle. Fails with a rule that no format holds.
pub(crate) fn plain(puzzle: &Puzzle) -> Result<String, String> {
    // Each form writes what it can, and reading it back shows whether that was everything.
    let forms: [fn(&Puzzle) -> Option<String>; 4] = [
        |puzzle| Some(plain_grid(puzzle, puzzle.givens())),
        jigsaw::spell,
        killer::spell,
        solo::spell,
    ];
    let lines =
        forms.iter().filter(|_| puzzle.kind() == Kind::Sudoku).filter_map(|form| form(puzzle));
    match lines.into_iter().find(|line| reads_back(line, puzzle)) {
        Some(line) => Ok(line),
        None => native::write_line(puzzle),
    }
}

/// A solution or a partly filled grid on one line, in the puzzle's symbols.
pub(crate) fn plain_grid(puzzle: &Puzzle, grid: &Grid) -> String {
    match puzzle.kind() == Kind::Sudoku && samurai::is_board(grid.shape()) {
        true => samurai::spell(grid),
        false => alphabet::spell(grid, puzzle.symbols()),
    }
}

fn reads_back(line: &str, puzzle: &Puzzle) -> bool {
    let Some(Ok(parsed)) = super::read_line(line, None) else { return false };
    let (read, digits) = (parsed.position.puzzle(), puzzle.shape().digits());
    read == puzzle && digits.iter().all(|d| read.symbols().spell(d) == puzzle.symbols().spell(d))
}
