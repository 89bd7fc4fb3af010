//! A Sudoku of another size than 9x9, with a line for each row.

use itertools::Itertools;

use super::alphabet::{Givens, characters, is_blank};
use super::block::Block;
use super::sized::{self, SIDES};
use super::{entry, finish, sheet};
use crate::format::sudoku::comma;
use crate::format::{Format, Line, ReadError, Reading};
use crate::{Builder, Symbols};

/// The longest line that could be a row, however it is drawn.
pub(super) const MAX_ROW: usize = 4096;

/// A row's cells, and its line.
pub(super) type Row<'a> = (&'a Line, Vec<&'a str>);

/// The ways to cut a line into cells.
const CUTS: [fn(&str) -> Vec<&str>; 3] = [sheet::cells, spaced_cells, packed_cells];

/// Whether a line is only the drawn edge of a grid or its boxes.
pub fn is_border(line: &str) -> bool {
    let is_stroke = |c: char| "+─━═┄┈╌".contains(c);
    (line.contains("--") || line.contains("==") || line.contains(is_stroke))
        && !line.contains(|c: char| c.is_alphanumeric())
        && !line.contains("..")
}

/// Whether a line holds no cells and is no title: it is empty, a comment or a border.
pub(super) fn is_filler(line: &str) -> bool {
    line.trim_start().starts_with(['#', '%']) || is_border(line) || spaced_cells(line).is_empty()
}

/// Whether a line could be a row of some grid.
pub(super) fn is_row(line: &str) -> bool {
    let is_comment = line.trim_start().starts_with(['#', '%']);
    !is_comment && !is_border(line) && CUTS.iter().any(|&cut| first_row(line, cut).is_some())
}

/// Whether a line is a sheet's row but for one field. So is many a title.
pub(super) fn is_record_with_slip(line: &str) -> bool {
    let cells = if line.len() <= MAX_ROW { sheet::cells(line) } else { Vec::new() };
    SIDES.contains(&cells.len()) && matches!(census(&cells), (2.., 1))
}

/// The grid whose first row is the first line.
pub(super) fn read<'a>(lines: &'a [Line], symbols: Option<&Symbols>) -> Option<Block<'a>> {
    let first = &lines.first()?.text;
    let grid = |side, rows: Vec<Row<'a>>| {
        is_grid(&rows, side).then(|| (rows[rows.len() - 1].0, read_grid(&rows, side, symbols)))
    };
    let in_sheet = || {
        let width = first_row(first, sheet::cells).or_else(|| slipped_width(lines))?;
        match sheet::first_grid(lines, width)? {
            (last, Ok((side, rows))) => grid(side, rows).map(|(_, reading)| (last, reading)),
            (last, Err(error)) => Some((last, Err(error))),
        }
    };
    let typed = |cut| {
        let side = first_row(first, cut)?;
        grid(side, take_rows(lines, side, cut))
    };
    comma_rows(lines)
        .and_then(|rows| grid(rows.len(), rows))
        .or_else(in_sheet)
        .or_else(|| typed(spaced_cells))
        .or_else(|| typed(packed_cells))
}

/// Rows typed as in the comma format, where one that ends in a blank has a comma more. Their
/// uneven widths tell them from a sheet.
fn comma_rows(lines: &[Line]) -> Option<Vec<Row<'_>>> {
    let lines = lines.iter().filter(|line| !line.is_idle());
    let mut rows =
        lines.map(|line| (line, comma::values(&line.text, ',').collect_vec())).peekable();
    let side = Some(rows.peek()?.1.len()).filter(|side| SIDES.contains(side))?;
    let rows = rows.take_while(|(_, cells)| cells.len() == side).take(side).collect_vec();
    let is_even = rows.iter().map(|(line, _)| line.text.matches(',').count()).all_equal();
    (rows.len() == side && !is_even).then_some(rows)
}

/// The width of a first row with a slip in it. It is no title if the grid is short of a row without it.
fn slipped_width(lines: &[Line]) -> Option<usize> {
    let width = |line: &Line| sheet::cells(&line.text).len();
    let side = width(lines.first().filter(|line| is_record_with_slip(&line.text))?);
    (lines.iter().take_while(|line| width(line) == side).count() == side).then_some(side)
}

/// A slip in one row is to be reported, but most rows must agree for this to be a grid.
fn is_grid(rows: &[Row], side: usize) -> bool {
    let fitting = rows.iter().filter(|row| fits(row, side)).count();
    SIDES.contains(&side) && side != 9 && 2 * fitting > side && !are_puzzles(rows, side)
}

/// Whether a row has the right length, and mostly cells.
pub(super) fn fits((_, cells): &Row, side: usize) -> bool {
    cells.len() == side && 3 * cells.iter().filter(|cell| !sized::is_cell(cell)).count() <= side
}

/// The length of a row, if a line is one when it is cut in this way.
fn first_row(line: &str, cut: fn(&str) -> Vec<&str>) -> Option<usize> {
    let cells = Some(line).filter(|line| line.len() <= MAX_ROW).map(cut)?;
    let (written, strangers) = SIDES.contains(&cells.len()).then(|| census(&cells))?;
    (8 * strangers <= written).then_some(cells.len())
}

/// How many of a row's cells are written, and how many of those are no digit or blank.
fn census(cells: &[&str]) -> (usize, usize) {
    let written = cells.iter().filter(|cell| !cell.is_empty());
    let is_stranger = |cell: &&&str| Givens::read(&[cell], cells.len(), None).is_err();
    (written.clone().count(), written.filter(is_stranger).count())
}

/// Up to `count` rows from the first line on.
pub(super) fn take_rows(lines: &[Line], count: usize, cut: fn(&str) -> Vec<&str>) -> Vec<Row<'_>> {
    let lines = lines.iter().take(4 * count + 8).take_while(|line| line.text.len() <= MAX_ROW);
    let rows = lines.filter(|line| !is_filler(&line.text)).map(|line| (line, cut(&line.text)));
    rows.take(count).collect()
}

/// Whether the rows are small puzzles, one to a line: sixteen 4x4s look like one 16x16.
fn are_puzzles(rows: &[Row], side: usize) -> bool {
    let Some(small) = sized::side_of(side) else { return false };
    let is_puzzle = |cells: &[&str]| {
        Givens::read(cells, small, None).is_ok_and(|givens| givens.numbers.iter().any(|&n| n != 0))
    };
    let puzzles = rows.iter().filter(|(_, cells)| is_puzzle(cells)).count();
    let empty = rows.iter().filter(|(_, cells)| cells.iter().all(|c| is_blank(c, small))).count();
    2 * puzzles > rows.len() - empty
}

fn read_grid(rows: &[Row], side: usize, symbols: Option<&Symbols>) -> Reading {
    let error = |row: usize, cause| ReadError::new(rows[row].0.number, cause);
    if let Some((row, (_, cells))) = rows.iter().find_position(|(_, cells)| cells.len() != side) {
        let (number, found) = (row + 1, cells.len());
        return Err(error(row, format!("row {number} of this {side}x{side} has {found} cells")));
    }
    if rows.len() < side {
        return Err(error(0, format!("this {side}x{side} stops after {} rows", rows.len())));
    }
    let words = rows.iter().flat_map(|(_, cells)| cells).copied().collect_vec();
    let givens = Givens::read(&words, side, symbols)
        .map_err(|stranger| error(stranger.place / side, stranger.message))?;
    entry(finish(givens.fill(Builder::sudoku(side))), rows[0].0, Format::Sized)
}

/// The words between spaces, commas, brackets and the walls of boxes.
pub(super) fn spaced_cells(line: &str) -> Vec<&str> {
    let is_wall = |c: char| ",;|!:[]\"".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    line.split(|c: char| c.is_whitespace() || is_wall(c)).filter(|w| !w.is_empty()).collect()
}

/// A character to a cell, all together or in groups of one size.
fn packed_cells(line: &str) -> Vec<&str> {
    let groups = spaced_cells(line).into_iter().map(characters).collect_vec();
    match groups.iter().map(Vec::len).all_equal() {
        true => groups.concat(),
        // Uneven groups are a title or a slip: either way, not as many cells as they seem.
        false => spaced_cells(line),
    }
}

/// A character to a cell, however they are grouped.
pub(super) fn loose_cells(line: &str) -> Vec<&str> {
    spaced_cells(line).into_iter().flat_map(characters).collect()
}
