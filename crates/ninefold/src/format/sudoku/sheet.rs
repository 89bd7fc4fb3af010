//! A spreadsheet's grid: nine records of nine fields, where an empty field is a blank.
//!
//! The comma format looks much the same, but there a comma ends a value where here it parts two. A
//! row that ends in a blank has eight commas here and nine there, so the records decide.

use std::borrow::Cow;

use itertools::Itertools;

use super::comma;
use super::grids::{self, Block};
use super::row::{self, Part, Row};
use super::spot::Spot;
use super::symbols::{CELLS, SIDE, end_of, field_number, miscounted, not_a_cell};
use crate::format::entry::counted;
use crate::format::{Entry, Format, Line, Reading, Source, fields};

/// Where a grid's cells stand in each record.
#[derive(Clone, Copy)]
pub struct Layout {
    delimiter: u8,
    /// How many fields come before them.
    margin: usize,
    width: usize,
    has_labels: bool,
}

/// The delimiter of a line that has only cells between its delimiters.
pub fn delimiter_of_cells(line: &Line) -> Option<u8> {
    let delimiter = fields::delimiter(line).filter(|_| !line.is_wide())?;
    let fields = fields::split(&line.text, delimiter);
    fields.iter().all(|field| field_number(field).is_some()).then_some(delimiter)
}

/// The delimiter of the sheet, or the puzzle in the comma format, that starts on this line.
pub fn opening_delimiter(source: &mut Source, first: &Line) -> Option<u8> {
    if let Some(delimiter) = delimiter_of_cells(first) {
        return (!is_padding(source, first, delimiter)).then_some(delimiter);
    }
    let Some(delimiter) = fields::delimiter(first) else {
        // The comma format's first value may stand alone on its line. Above a sheet it is a title.
        field_number(first.trimmed())?;
        let next = source.next_busy(first).filter(comma::is_values)?;
        let delimiter = delimiter_of_cells(&next).unwrap_or(b',');
        return Layout::detect(source, &next, delimiter).is_none().then_some(delimiter);
    };
    // A slip in the first row is still to be reported as one.
    let is_row =
        matches!(Layout::bare(delimiter).classify(first), Part::Row(row) if !row.is_good());
    let is_nine_wide = is_row && fields::split(&first.text, delimiter).len() == SIDE;
    (is_nine_wide && comma::is_values(&source.next_busy(first)?)).then_some(delimiter)
}

/// Empty records that lead to no grid's worth of fields are padding round some other table.
fn is_padding(source: &mut Source, first: &Line, delimiter: u8) -> bool {
    let lines = source.starting_at(first).filter(|line| !line.is_idle()).take(2 * CELLS);
    let fields = lines
        .take_while(comma::is_values)
        .map(|line| line.text.split(char::from(delimiter)).count());
    fields::is_empty_record(first) && fields.sum::<usize>() < CELLS - SIDE
}

/// Whether a line that could be a row of a larger table is not: it is a padded title, a row of the
/// comma format, or the start of a sheet with spare columns.
pub fn is_nine_wide(source: &mut Source, line: &Line) -> bool {
    let Some(delimiter) = fields::delimiter(line) else { return false };
    let fields = fields::split(&line.text, delimiter);
    let is_title = fields[0].matches(char::is_alphabetic).count() > 2
        && fields.last().is_some_and(|last| last.is_empty());
    let has_ten = fields.iter().any(|field| field == "10" || field.eq_ignore_ascii_case("a"));
    let values = fields.len() - usize::from(ends_empty(&fields));
    is_title
        || fields.len() == SIDE
        || values == SIDE && !has_ten
        || delimiter_of_cells(line).is_some()
            && Layout::detect(source, line, delimiter).is_some_and(|it| it.width == fields.len())
}

fn ends_empty(record: &[Cow<str>]) -> bool {
    record.last().is_some_and(|field| field.is_empty())
}

/// Whether some records, most of them `width` fields wide, are in the comma format.
fn is_stream(records: &[Vec<Cow<str>>], width: usize, delimiter: u8) -> bool {
    let has_nine_values = |record: &Vec<_>| record.len() - usize::from(ends_empty(record)) == SIDE;
    let grid = &records[..records.len().min(SIDE)];
    // One row too many, of which the first is empty, is a sheet with a spare row and column.
    let is_padded = records.len() > SIDE
        && records.iter().all(|record| record.len() == width)
        && records[0].iter().all(|field| field.is_empty());
    match width {
        SIDE => grid.iter().all(has_nine_values) && grid.iter().any(|record| ends_empty(record)),
        10 => {
            let mut widest = grid.iter().filter(|record| record.len() == width);
            delimiter == b',' && !is_padded && widest.all(|record| ends_empty(record))
        }
        _ => width < SIDE,
    }
}

impl Layout {
    pub fn bare(delimiter: u8) -> Self {
        Self { delimiter, margin: 0, width: SIDE, has_labels: false }
    }

    /// The layout of the sheet that starts here, unless the lines are in the comma format.
    pub fn detect(source: &mut Source, first: &Line, delimiter: u8) -> Option<Self> {
        let lines = source.starting_at(first).filter(|line| !line.is_idle() && !line.is_wide());
        let lines = lines.take(SIDE + 1).collect_vec();
        let mut records =
            lines.iter().map(|line| fields::split(&line.text, delimiter)).collect_vec();
        let widths = records.iter().take(SIDE).map(Vec::len).counts();
        let width = widths.into_iter().find(|&(_, count)| count > SIDE / 2)?.0;
        if is_stream(&records, width, delimiter) {
            return None;
        }
        records.truncate(SIDE);
        let layout = Self { width, ..Self::bare(delimiter) };
        let is_table = records.len() == SIDE && records.iter().all(|record| record.len() == width);
        // A table whose columns cannot be told is still no stream: its rows will be refused.
        layout.find_margin(&records).or(is_table.then_some(Self::bare(delimiter)))
    }

    /// Finds the nine columns among spare ones, or after the rows' numbers.
    fn find_margin(self, records: &[Vec<Cow<str>>]) -> Option<Self> {
        if self.width == SIDE {
            return Some(self);
        }
        let used =
            records.iter().flat_map(|record| record.iter().positions(|field| !field.is_empty()));
        let (first, last) = used.minmax().into_option().unwrap_or((0, 0));
        let labels = records.iter().filter_map(|record| record[0].parse::<u8>().ok()).collect_vec();
        let counts_up = labels.len() >= SIDE - 1
            && labels.iter().tuple_windows().all(|(a, b)| a.wrapping_add(1) == *b);
        match last - first + 1 {
            10 if counts_up && self.width == 10 => {
                Some(Self { margin: 1, has_labels: true, ..self })
            }
            10.. => None,
            span if span == SIDE || first == 0 => Some(Self { margin: first, ..self }),
            _ if last + 1 == self.width => Some(Self { margin: self.width - SIDE, ..self }),
            _ => (self.width == 10).then_some(self),
        }
    }

    /// Reads and consumes the grids that start here.
    pub fn read(self, source: &mut Source, first: &Line) -> Vec<Reading> {
        let Block { mut rows, last } = grids::gather(source, first, &|line| self.classify(line));
        source.consume(&last);
        if rows.len() % SIDE == 1 && rows.len() > 1 && (rows[0].counts_up() || !rows[0].is_good()) {
            rows.remove(0);
        }
        let Some(rows) = without_spare_rows(&rows) else {
            let cause = "the empty rows leave it unclear where the grid starts; \
                         delete the spare ones, or write 0 in its empty cells";
            return vec![Err(first.error(cause))];
        };
        let as_sheet = |entry: Entry| match entry.format {
            Format::Sdk => Entry { format: Format::Csv, ..entry },
            _ => entry,
        };
        grids::entries(grids::split(&rows)).into_iter().map(|read| read.map(as_sheet)).collect()
    }

    fn classify(self, line: &Line) -> Part {
        if line.is_idle() || line.is_wide() {
            return row::classify(line);
        }
        let fields = fields::split(&line.text, self.delimiter);
        let filled = fields.iter().filter(|field| !field.is_empty());
        let (cells, strays): (Vec<_>, Vec<_>) =
            filled.partition(|field| field_number(field).is_some());
        match row::classify(line) {
            Part::Row(row) if row.has_marks() && fields.len() == SIDE => return Part::Row(row),
            _ if fields.len() == 1 || !strays.is_empty() && strays.len() >= cells.len() => {
                return Part::Text;
            }
            _ => {}
        }
        let mut spare = fields.iter().enumerate().filter(|(index, field)| {
            let is_outside = !(self.margin..self.margin + SIDE).contains(index);
            is_outside && !field.is_empty() && !(self.has_labels && *index == 0)
        });
        let spots =
            match (strays.first(), spare.next()) {
                (Some(stray), _) => Err(line.error_at(stray, not_a_cell(stray))),
                _ if cells.is_empty() && fields.len() > self.width => Ok([Spot::Blank; SIDE]),
                _ if fields.len() != self.width => Err(line
                    .error_at(end_of(&line.text), miscounted(fields.len(), "a row", self.width))),
                (_, Some((_, field))) => Err(line.error_at(
                    field,
                    format!("the grid is wider than {}", counted(SIDE, "column")),
                )),
                _ => Ok(std::array::from_fn(|col| {
                    Spot::given(field_number(&fields[self.margin + col]).unwrap_or(0))
                })),
            };
        let blank = spots.as_ref().is_ok_and(|spots| spots.contains(&Spot::Blank));
        // A row of zeros was typed, so it is no spare one.
        let blank = blank.then_some(if cells.len() < SIDE { ',' } else { '0' });
        Part::Row(Row { line: line.clone(), spots, blank, words: SIDE })
    }
}

/// Leaves out the empty rows that belong to no grid, or gives `None` if that can be done in more
/// ways than one.
fn without_spare_rows(rows: &[Row]) -> Option<Vec<Row>> {
    let may_be_spare = |row: &Row| row.is_empty() && row.blank == Some(',');
    let filled = rows.iter().filter(|row| !may_be_spare(row)).cloned().collect_vec();
    if rows.len() == SIDE {
        return Some(rows.to_vec());
    }
    if filled.is_empty() || filled.len() == SIDE {
        return Some(filled);
    }
    // From each row on: the fewest grids that cover the filled rows, and in how many ways they do.
    let mut best: Vec<Option<(usize, usize)>> = vec![None; rows.len() + 1];
    best[rows.len()] = Some((0, 1));
    let as_grid = |best: &[Option<(usize, usize)>], at: usize| {
        best.get(at + SIDE).copied().flatten().map(|(grids, ways)| (grids + 1, ways))
    };
    for at in (0..rows.len()).rev() {
        let as_spare = best[at + 1].filter(|_| may_be_spare(&rows[at]));
        best[at] = match (as_spare, as_grid(&best, at)) {
            (Some(a), Some(b)) if a.0 == b.0 => Some((a.0, 2)),
            (a, b) => a.into_iter().chain(b).min(),
        };
    }
    match best[0] {
        None if filled.len().is_multiple_of(SIDE) => return Some(filled),
        None => return Some(rows.to_vec()),
        Some((_, 2..)) => return None,
        Some(_) => {}
    }
    let (mut kept, mut at) = (Vec::new(), 0);
    while at < rows.len() {
        let length = if as_grid(&best, at) == best[at] { SIDE } else { 0 };
        kept.extend_from_slice(&rows[at..at + length]);
        at += length.max(1);
    }
    Some(kept)
}
