//! Tells a spreadsheet from the comma format, and finds the nine columns of its grid.
//!
//! The two look much the same, but in the comma format a comma ends a value, where in a sheet it
//! parts two. A row that ends in a blank has eight commas in a sheet and nine in the comma format,
//! so the width of most records decides.

use std::borrow::Cow;

use itertools::Itertools;

use super::row::{self, Part};
use super::symbols::{CELLS, SIDE, field_number, words};
use super::{comma, sheet};
use crate::format::{Line, Source, fields};

/// Where a grid's cells stand in each record.
#[derive(Clone, Copy)]
pub struct Layout {
    pub delimiter: u8,
    /// How many fields come before them.
    pub margin: usize,
    pub width: usize,
    /// Whether the first field numbers the row.
    pub has_labels: bool,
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
        matches!(sheet::classify(Layout::bare(delimiter), first), Part::Row(row) if !row.is_good());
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

/// Whether a line belongs to a 9x9, though it might pass for the top row of another size.
pub fn opens_classic(source: &mut Source, line: &Line) -> bool {
    let characters = || words(&line.text).map(|word| word.chars().count()).sum::<usize>();
    let is_row = matches!(row::classify(line), Part::Row(row) if row.is_good())
        && (characters() <= SIDE || words(&line.text).count() == SIDE)
        && delimiter_of_cells(line).is_none();
    is_row || row::has_star_bars(&line.text) || is_nine_wide(source, line)
}

/// Whether a line is a padded title, a row of the comma format, or the start of a sheet with spare
/// columns.
fn is_nine_wide(source: &mut Source, line: &Line) -> bool {
    let Some(delimiter) = fields::delimiter(line) else { return false };
    let fields = fields::split(&line.text, delimiter);
    let is_title = ends_empty(&fields) && fields[0].matches(char::is_alphabetic).count() > 2;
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
}
