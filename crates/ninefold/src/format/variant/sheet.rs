//! Finding a grid in a spreadsheet, where a row of blanks looks just like a spare row.

use itertools::Itertools;

use super::Fault;
use super::rows::{MAX_ROW, Row};
use super::sized::SIDES;

/// The fields of a record, where an empty one is a blank.
pub(super) fn cells(line: &str) -> Vec<&str> {
    let fields = line.split([',', ';', '\t']);
    let fields = fields.map(|field| field.trim_matches(|c: char| c.is_whitespace() || c == '"'));
    // A data frame keeps a column with blanks as floats.
    fields.map(|field| field.strip_suffix(".0").unwrap_or(field)).collect()
}

/// The first grid in some records of this width: its side, its rows, and the lines that it takes.
pub(super) fn first_grid<'a>(
    lines: &[&'a str],
    width: usize,
) -> (usize, Result<(usize, Vec<Row<'a>>), Fault>) {
    let records = records(lines);
    let all_lines = records.last().map_or(1, |(line, _)| line + 1);
    let Some((side, mut rows)) = choose_rows(&records, width) else {
        let cause = "empty rows leave it unclear where this grid starts: write its blanks as 0";
        return (all_lines, Err(Fault::new(cause)));
    };
    if side < width {
        rows.iter_mut().for_each(|(_, cells)| cells.truncate(cells.len() - 1));
    }
    let end = rows.last().map_or(1, |(line, _)| line + 1);
    let is_last = records.iter().all(|record| record.0 < end || is_empty(record));
    (if is_last { all_lines } else { end }, Ok((side, rows)))
}

/// The records up to the next title.
fn records<'a>(lines: &[&'a str]) -> Vec<Row<'a>> {
    let lines = lines.iter().enumerate().take_while(|(_, line)| line.len() <= MAX_ROW);
    let records = lines.map(|(at, line)| (at, cells(line))).filter(|(_, cells)| *cells != [""]);
    let is_title = |cells: &[&str]| cells[0].len() > 2 && cells[1..].concat().is_empty();
    records.take_while(|(_, cells)| !is_title(cells)).collect()
}

fn is_empty((_, cells): &Row) -> bool {
    cells.iter().all(|cell| cell.is_empty())
}

fn choose_rows<'a>(records: &[Row<'a>], width: usize) -> Option<(usize, Vec<Row<'a>>)> {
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
