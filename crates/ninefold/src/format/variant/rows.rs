//! A Sudoku of another size than 9x9, with a line for each row.

use itertools::Itertools;

use super::alphabet::{Givens, characters, is_blank};
use super::sized::{self, SIDES};
use super::{Fault, Reading, finish, sheet};
use crate::{Builder, Symbols};

/// The longest line that could be a row, however it is drawn.
pub(super) const MAX_ROW: usize = 4096;

/// A row's cells, and its line.
pub(super) type Row<'a> = (usize, Vec<&'a str>);

/// The ways to cut a line into cells.
const CUTS: [fn(&str) -> Vec<&str>; 3] = [sheet::cells, spaced_cells, packed_cells];

/// Whether a line is only the drawn edge of a grid or its boxes.
pub(crate) fn is_border(line: &str) -> bool {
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

/// The grid whose first row is the first line, and how many lines it takes.
pub(super) fn read_block(lines: &[&str], symbols: Option<&Symbols>) -> Option<(usize, Reading)> {
    let first = lines.first()?;
    let in_sheet = || {
        let (used, grid) = sheet::first_grid(lines, first_row(first, sheet::cells)?);
        match grid {
            Ok((side, rows)) => {
                is_grid(&rows, side).then(|| (used, read_grid(&rows, side, symbols)))
            }
            Err(fault) => Some((used, Err(fault))),
        }
    };
    let typed = |cut| {
        let side = first_row(first, cut)?;
        let rows = take_rows(lines, side, cut);
        is_grid(&rows, side).then(|| (rows[rows.len() - 1].0 + 1, read_grid(&rows, side, symbols)))
    };
    in_sheet().or_else(|| typed(spaced_cells)).or_else(|| typed(packed_cells))
}

/// A slip in one row is to be reported, but most rows must agree for this to be a grid.
fn is_grid(rows: &[Row], side: usize) -> bool {
    let fitting = rows.iter().filter(|(_, cells)| cells.len() == side).count();
    SIDES.contains(&side) && side != 9 && 2 * fitting > side && !are_puzzles(rows, side)
}

/// The length of a row, if a line is one when it is cut in this way.
fn first_row(line: &str, cut: fn(&str) -> Vec<&str>) -> Option<usize> {
    let cells = Some(line).filter(|line| line.len() <= MAX_ROW).map(cut)?;
    let (side, written) = (cells.len(), cells.iter().filter(|cell| !cell.is_empty()).count());
    let strangers = || {
        let reads = |cell: &&str| Givens::read(&[cell], side, None).is_ok();
        cells.iter().filter(|cell| !reads(cell)).count()
    };
    (SIDES.contains(&side) && 8 * strangers() <= written).then_some(side)
}

/// Up to `count` rows from the first line on.
pub(super) fn take_rows<'a>(
    lines: &[&'a str],
    count: usize,
    cut: fn(&str) -> Vec<&str>,
) -> Vec<Row<'a>> {
    let lines = lines.iter().enumerate().take(4 * count + 8);
    let lines = lines.take_while(|(_, line)| line.len() <= MAX_ROW);
    lines
        .filter(|(_, line)| !is_filler(line))
        .map(|(at, line)| (at, cut(line)))
        .take(count)
        .collect()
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
    let size = format!("{side}x{side}");
    if let Some((row, (line, cells))) = rows.iter().find_position(|(_, cells)| cells.len() != side)
    {
        let (row, found) = (row + 1, cells.len());
        return Err(
            Fault::new(format!("row {row} of this {size} has {found} cells")).on_line(*line)
        );
    }
    if rows.len() < side {
        return Err(Fault::new(format!("this {size} stops after {} rows", rows.len())));
    }
    let words = rows.iter().flat_map(|(_, cells)| cells).copied().collect_vec();
    match Givens::read(&words, side, symbols) {
        Ok(givens) => finish(givens.fill(Builder::sudoku(side))),
        Err(stranger) => {
            let line = rows[stranger.place / side].0;
            Err(Fault::from(stranger).on_line(line))
        }
    }
}

/// The words between spaces, commas, brackets and the walls of boxes.
fn spaced_cells(line: &str) -> Vec<&str> {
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
