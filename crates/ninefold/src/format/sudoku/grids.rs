//! Grids: nine rows among borders, blank lines and titles.
//!
//! Rows that touch make a paragraph, and paragraphs join until they have nine rows. A count that
//! comes out wrong is one error, so a missing row never shifts the grids that follow.

use itertools::Itertools;

use super::row::{self, Part, Row};
use super::spot::{self, Spot};
use super::symbols::SIDE;
use crate::format::entry::counted;
use crate::format::{Entry, Format, Line, ReadError, Reading, Source};

/// The most rows that are looked at in one go, where nothing parts one grid from the next.
const LONGEST_PARAGRAPH: usize = 1000 * SIDE;
/// A frame with more lines than this is not round one grid.
const TALLEST_FRAME: usize = 40;

/// The rows of some grids, and the last line that belongs to them.
pub struct Block {
    pub rows: Vec<Row>,
    pub last: Line,
}

/// A grid's cells, with how they were written.
pub struct Grid {
    pub spots: Vec<Spot>,
    pub line: usize,
    pub format: Format,
}

impl Grid {
    pub fn into_entry(self) -> Entry {
        let position = match self.format {
            Format::PencilMarks => spot::restricted(&self.spots).into(),
            _ => spot::game(&self.spots),
        };
        Entry::new(position, self.line, self.format)
    }
}

/// The grids that start with a row, and their last line. Nothing is consumed.
pub fn read(source: &mut Source, first: &Line) -> (Vec<Result<Grid, ReadError>>, Line) {
    let Block { rows, last } = gather(source, first, &row::classify);
    let mut rows = true_rows(&rows).into_iter().cloned().collect_vec();
    if rows.len() < SIDE
        && rows.iter().all(|row| row.is_empty() && matches!(row.blank, Some('-' | '_' | '*')))
    {
        // Lines of dashes with no grid round them are only rules across the page.
        rows.clear();
    }
    if rows.len() <= SIDE / 2 && !rows.iter().any(Row::is_good) {
        // Too few to have been a grid, these are puzzles of one line that were cut short.
        return (rows.into_iter().filter_map(|row| row.spots.err()).map(Err).collect(), last);
    }
    (split(&rows), last)
}

/// Cuts rows into grids, or gives one error if their number is wrong.
pub fn split(rows: &[Row]) -> Vec<Result<Grid, ReadError>> {
    let whole = match rows {
        // The start of a grid that was cut off, or a footer.
        [whole @ .., last] if !last.is_good() && !whole.is_empty() && whole.len() % SIDE == 0 => {
            whole
        }
        _ => &rows[..if rows.len().is_multiple_of(SIDE) { rows.len() } else { 0 }],
    };
    let rest = (whole.len() < rows.len()).then(|| Err(miscount(&rows[whole.len()..])));
    whole.chunks(SIDE).map(grid).chain(rest).collect()
}

pub fn entries(grids: Vec<Result<Grid, ReadError>>) -> Vec<Reading> {
    grids.into_iter().map(|grid| grid.map(Grid::into_entry)).collect()
}

/// Joins paragraphs until they make a grid, or the next would make too much of one.
pub fn gather(source: &mut Source, first: &Line, classify: &dyn Fn(&Line) -> Part) -> Block {
    let mut block = paragraph(source, first, classify);
    while true_rows(&block.rows).len() < SIDE {
        let is_busy = |line: &Line| matches!(classify(line), Part::Row(_) | Part::Text);
        let Some(next) = source.find_after(&block.last, is_busy) else { break };
        let more = match classify(&next) {
            Part::Row(_) => paragraph(source, &next, classify),
            _ if next.number > block.last.number + 1 => break,
            _ => match interrupted(source, next, classify) {
                Some(more) => more,
                None => break,
            },
        };
        let rows = [block.rows.clone(), more.rows].concat();
        // A sheet's first band may have spare rows above it.
        let first_filled = block.rows.iter().position(|row| !row.may_be_spare()).unwrap_or(0);
        if true_rows(&rows[first_filled..]).len() > SIDE || rows.len() > TALLEST_FRAME {
            break;
        }
        block = Block { rows, last: more.last };
    }
    block
}

fn paragraph(source: &mut Source, first: &Line, classify: &dyn Fn(&Line) -> Part) -> Block {
    let is_gap = |line: Line| matches!(classify(&line), Part::Gap);
    let is_double_spaced =
        source.following(first).take(5).map(is_gap).eq([true, false, true, false, true]);
    let mut block = Block { rows: Vec::new(), last: first.clone() };
    for line in source.starting_at(first) {
        let is_closed = match classify(&line) {
            Part::Gap if is_double_spaced && line.number == block.last.number + 1 => continue,
            Part::Gap | Part::Text => break,
            Part::Border => block.rows.len() < TALLEST_FRAME && is_closed(&block.rows),
            Part::Row(row) => {
                block.rows.push(row);
                block.rows.len() == LONGEST_PARAGRAPH
            }
        };
        block.last = line;
        if is_closed {
            break;
        }
    }
    block
}

/// Whether a border after these rows is the foot of their frame.
fn is_closed(rows: &[Row]) -> bool {
    let rows = true_rows(rows);
    // A first row that counts up may yet turn out to be the columns' numbers.
    rows.len() == SIDE && !rows[0].counts_up() && rows.iter().all(|row| row.is_good())
}

/// Text in the middle of a grid is a row gone wrong: that one, and the rows right after it.
fn interrupted(source: &mut Source, text: Line, classify: &dyn Fn(&Line) -> Part) -> Option<Block> {
    let next = source.after(&text)?;
    let mut more = paragraph(source, &next, classify);
    let spots = Err(text.error("this line is inside a grid, but is not a row of nine cells"));
    more.rows.first()?;
    more.rows.insert(0, Row { line: text, spots, blank: None, words: 0 });
    Some(more)
}

/// Leaves out the lines that look like rows but are borders, column numbers or a title.
fn true_rows(rows: &[Row]) -> Vec<&Row> {
    let blanks =
        rows.iter().filter(|row| row.is_good() && !row.is_empty()).filter_map(|row| row.blank);
    let blanks = blanks.unique().collect_vec();
    let is_border = |row: &Row| {
        let is_foreign = |blank| !blanks.is_empty() && !blanks.contains(&blank);
        row.is_empty() && row.blank.is_some_and(|blank| "- *".contains(blank) && is_foreign(blank))
    };
    let mut rows = rows.iter().filter(|row| !is_border(row)).collect_vec();
    if has_heading(&rows) {
        rows.remove(0);
    }
    // Where borders are drawn with the blank, only their places tell them from empty rows.
    let places: &[usize] = match rows.len() {
        11 => &[3, 7],
        13 => &[0, 4, 8, 12],
        _ => &[],
    };
    let could_be_border = |row: &Row| row.is_empty() && !matches!(row.blank, Some('0' | ','));
    if places.iter().all(|&place| could_be_border(rows[place])) {
        places.iter().rev().for_each(|&place| _ = rows.remove(place));
    }
    rows
}

/// Whether the first row is the columns' numbers, a table's empty header, or a number as a title.
fn has_heading(rows: &[&Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let is_one_too_many = rows.len() % SIDE == 1;
    if first.counts_up() {
        let indent = |row: &Row| row.line.text.len() - row.line.text.trim_start().len();
        return is_one_too_many
            || !first.has_bars() && (second.has_bars() || indent(first) > indent(second));
    }
    let is_apart = second.line.number > first.line.number + 1;
    let is_empty_header =
        first.is_empty() && first.blank == Some(' ') && is_one_too_many && is_apart;
    is_empty_header
        || !first.is_good()
            && second.is_good()
            && (is_one_too_many || is_apart && !first.has_bars())
}

fn miscount(rows: &[Row]) -> ReadError {
    let bad_row = rows.iter().find_map(|row| row.spots.clone().err());
    bad_row.unwrap_or_else(|| {
        let (first, found) = (rows[0].line.number, counted(rows.len(), "row"));
        let cause = format!("the grid that starts on line {first} has {found}, but needs {SIDE}");
        rows[rows.len().min(SIDE + 1) - 1].line.error(cause)
    })
}

fn grid(rows: &[Row]) -> Result<Grid, ReadError> {
    let mut spots = Vec::new();
    for row in rows {
        spots.extend(row.spots.clone()?);
    }
    check_one_style(rows)?;
    let format = if spots.iter().any(|spot| matches!(spot, Spot::Entry(_))) {
        Format::Sdx
    } else if rows.iter().any(Row::has_marks) {
        Format::PencilMarks
    } else if rows[0].has_bars() {
        let is_tight = rows[0].words == 3 && rows[0].line.text.contains('|');
        if is_tight { Format::SimpleSudoku } else { Format::Grid }
    } else {
        Format::Sdk
    };
    Ok(Grid { spots, line: rows[0].line.number, format })
}

/// A row that reads well only in another style than the rest has lost or gained a character.
fn check_one_style(rows: &[Row]) -> Result<(), ReadError> {
    let writes_blanks = rows.iter().any(|row| row.blank.is_some_and(|blank| blank != ' '));
    let spaced_rows = rows.iter().filter(|row| row.blank == Some(' ')).count();
    let has_marks = rows.iter().any(Row::has_marks);
    let length = |row: &Row| row.line.text.trim_end().len();
    let is_shortest =
        |row: &Row| rows.iter().filter(|other| length(other) <= length(row)).count() == 1;
    let fault = |row: &Row| match () {
        () if writes_blanks && row.has_marks() => Some("found more than 9 cells in this row"),
        () if row.blank == Some(' ') && (writes_blanks || spaced_rows == 1 && is_shortest(row)) => {
            Some("found fewer than 9 cells in this row")
        }
        () if !writes_blanks && has_marks && row.words != SIDE => {
            Some("this row of pencil marks does not have 9 cells")
        }
        () => None,
    };
    rows.iter().find_map(|row| Some(row.line.error(fault(row)?))).map_or(Ok(()), Err)
}
