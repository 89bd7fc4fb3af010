//! Finding a grid in a spreadsheet, where a row of blanks looks just like a spare row.

use itertools::Itertools;

use super::rows::{MAX_ROW, Row, fits};
use super::sized::SIDES;
use crate::format::{Line, ReadError};

/// A grid's side and its rows.
type Table<'a> = (usize, Vec<Row<'a>>);

/// The fields of a record, where an empty one is a blank.
pub(super) fn cells(line: &str) -> Vec<&str> {
    let fields = line.split([',', ';', '\t']);
    let fields = fields.map(|field| field.trim_matches(|c: char| c.is_whitespace() || c == '"'));
    // A data frame keeps a column with blanks as floats.
    fields.map(|field| field.strip_suffix(".0").unwrap_or(field)).collect()
}

/// The first grid in some records of this width: its last line, and the grid.
pub(super) fn first_grid(
    lines: &[Line],
    width: usize,
) -> Option<(&Line, Result<Table<'_>, ReadError>)> {
    let records = records(lines);
    let last_record = records.last().map_or(&lines[0], |(line, _)| line);
    let Some((side, mut rows)) = choose_rows(&records, width) else {
        let cause = "empty rows leave it unclear where this grid starts: write its blanks as 0";
        // Empty records may also stand above a table of another kind.
        let is_grid = 2 * records.iter().filter(|row| fits(row, width)).count() > records.len();
        return is_grid.then(|| (last_record, Err(ReadError::new(lines[0].number, cause))));
    };
    if side < width {
        rows.iter_mut().for_each(|(_, cells)| cells.truncate(cells.len() - 1));
    }
    let last_row = rows.last().map_or(&lines[0], |(line, _)| line);
    let is_last = records.iter().all(|row| row.0.number <= last_row.number || is_empty(row));
    Some((if is_last { last_record } else { last_row }, Ok((side, rows))))
}

/// The records up to the next title.
fn records(lines: &[Line]) -> Vec<Row<'_>> {
    let lines = lines.iter().take_while(|line| line.text.len() <= MAX_ROW);
    let records = lines.map(|line| (line, cells(&line.text))).filter(|(_, cells)| *cells != [""]);
    let is_title = |cells: &[&str]| cells[0].len() > 2 && cells[1..].concat().is_empty();
    records.take_while(|(_, cells)| !is_title(cells)).collect()
}

fn is_empty((_, cells): &Row) -> bool {
    cells.iter().all(|cell| cell.is_empty())
}

fn choose_rows<'a>(records: &[Row<'a>], width: usize) -> Option<Table<'a>> {
    let above = records.iter().take_while(|record| is_empty(record)).count();
    let unbroken = records[above..].iter().take_while(|record| !is_empty(record)).count();
    let filled = records.iter().filter(|record| !is_empty(record)).cloned().collect_vec();
    let are_whole_grids = records.len().is_multiple_of(width);
    let has_spare_column =
        !are_whole_grids && records.iter().all(|(_, cells)| cells.ends_with(&[""]));
    let mut sides = [width]
        .into_iter()
        .chain(has_spare_column.then_some(width - 1))
        .filter(|side| SIDES.contains(side));
    let fits =
        |side: &usize| filled.len() == *side || unbroken > 0 && unbroken.is_multiple_of(*side);
    match sides.find(fits) {
        Some(side) => Some((side, filled[..side].to_vec())),
        // Some of the empty rows are the grid's own, so it must be plain which is its first.
        None if above > 0 && records.len() > width && !are_whole_grids => None,
        None => Some((width, records.iter().take(width).cloned().collect())),
    }
}
