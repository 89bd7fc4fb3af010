//! Puzzles that take several lines: gathering those lines, and choosing their reader.

use itertools::Itertools;

use super::alphabet::is_blank;
use super::{jigsaw, rows, samurai, sheet};
use crate::format::limits::sudoku_too_large;
use crate::format::sudoku::symbols::{CELLS, words};
use crate::format::{Entry, Format, Line, ReadError, Reading, Source};
use crate::{Shape, Symbols};

/// Room for the largest grid, with borders and blank lines among its rows.
const TALLEST: usize = 4 * Shape::MAX_DIGIT + 8;

/// The last line of a puzzle, and the puzzle.
pub(super) type Block<'a> = (&'a Line, Reading);

/// Whether a line could be the first of a grid for [`read_rows`].
pub fn may_open_rows(line: &Line) -> bool {
    !is_whole_puzzle(line)
        && (rows::is_row(&line.text) || rows::is_record_with_slip(&line.text) || is_size(line))
}

/// Reads and consumes the grid of another size, or the Samurai board, that starts on a line.
pub fn read_rows(source: &mut Source, first: &Line, symbols: Option<&Symbols>) -> Option<Reading> {
    let lines = source.starting_at(first).take_while(|line| !is_whole_puzzle(line));
    let lines = lines.take(TALLEST).collect_vec();
    let rows = &lines[lines.iter().take(2).take_while(|line| is_size(line)).count()..];
    let (last, reading) = samurai::read_board(rows).or_else(|| rows::read(rows, symbols))?;
    source.consume(last);
    Some(reading.map(|entry| Entry { line: first.number, ..entry }))
}

/// Reads and consumes the lines that only the user can tell from classic puzzles.
pub(super) fn read_ambiguous(
    format: Format,
    source: &mut Source,
    first: &Line,
    symbols: Option<&Symbols>,
) -> Option<Reading> {
    if !matches!(format, Format::Samurai | Format::Jigsaw) || rows::is_filler(&first.text) {
        return None;
    }
    let lines = source.starting_at(first).take_while(|line| !line.is_wide());
    let lines = lines.take(TALLEST).collect_vec();
    let (last, reading) = match format {
        Format::Samurai => samurai::read_board(&lines).or_else(|| samurai::read_grids(&lines))?,
        _ => jigsaw::read_block(&lines, symbols)?,
    };
    source.consume(last);
    Some(reading)
}

/// Consumes a puzzle of one line, or the rows of one, without reading it. Says whether there was one.
pub fn skip_puzzle(source: &mut Source, first: &Line) -> bool {
    let is_row = |line: &Line| rows::is_row(&line.text) && !is_whole_puzzle(line);
    if is_whole_puzzle(first) {
        source.consume(first);
    } else if is_row(first) {
        source.pass_over(|line| !is_row(line) && !rows::is_border(&line.text));
    } else {
        return false;
    }
    true
}

/// Consumes the rows of a Sudoku that is too large, if they start on this line.
pub fn refuse_oversized(source: &mut Source, first: &Line) -> Option<ReadError> {
    let numbers = long_row(first)?;
    let (side, largest) = (numbers.len(), numbers.into_iter().max()?);
    // A smaller grid on one line may be as long as such a row, and so may a 9x9 with a slip.
    let small = if side.abs_diff(CELLS) <= 3 { CELLS } else { side };
    if small.isqrt().pow(2) == small && largest <= small.isqrt() || largest > side {
        return None;
    }
    let is_row = |line: &Line| long_row(line).is_some_and(|row| row.len() == side);
    let lines = source.following(first).filter(|line| !rows::is_filler(&line.text));
    let last = lines.take_while(is_row).nth(side - 2)?;
    source.consume(&last);
    Some(ReadError::new(first.number, sudoku_too_large()))
}

/// The numbers of a row that is too long for any Sudoku, 0 for a blank.
fn long_row(line: &Line) -> Option<Vec<usize>> {
    let text = Some(&line.text).filter(|text| text.len() <= rows::MAX_ROW)?;
    let cells = if text.contains(',') { sheet::cells(text) } else { rows::spaced_cells(text) };
    let number = |cell: &&str| if is_blank(cell, 0) { Some(0) } else { cell.parse().ok() };
    (cells.len() > Shape::MAX_DIGIT).then(|| cells.iter().map(number).collect())?
}

/// Looking ahead stops at such a line, which a pipe's other end may be waiting to have answered.
fn is_whole_puzzle(line: &Line) -> bool {
    let is_long = |word: &str| word.chars().nth(Shape::MAX_DIGIT).is_some();
    line.is_wide() || words(&line.text).any(is_long) && !rows::is_border(&line.text)
}

/// Whether a line is one of the sizes that benchmarks put above a grid, as in `16 16`.
fn is_size(line: &Line) -> bool {
    let is_side = |word: &str| word.len() <= 2 && word.parse::<u8>().is_ok_and(|side| side > 0);
    match line.text.split_whitespace().take(3).collect_vec()[..] {
        [side] => is_side(side),
        [rows, cols] => rows == cols && is_side(rows),
        _ => false,
    }
}
