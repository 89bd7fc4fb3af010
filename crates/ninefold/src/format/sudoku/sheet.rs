//! A spreadsheet's grids: nine records of nine fields, where an empty field is a blank.

use std::borrow::Cow;

use itertools::Itertools;

use super::grids::{self, Block};
use super::layout::Layout;
use super::row::{self, Part, Row};
use super::spot::Spot;
use super::symbols::{SIDE, end_of, field_number, miscounted, not_a_cell};
use crate::format::{Entry, Format, Line, ReadError, Reading, Source, fields};

/// Reads and consumes the grids that start here.
pub fn read(layout: Layout, source: &mut Source, first: &Line) -> Vec<Reading> {
    let Block { mut rows, last } = grids::gather(source, first, &|line| classify(layout, line));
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

/// A record is a row unless most of what it holds is not cells.
pub fn classify(layout: Layout, line: &Line) -> Part {
    if line.is_idle() || line.is_wide() {
        return row::classify(line);
    }
    let fields = fields::split(&line.text, layout.delimiter);
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    let strays = fields.iter().filter(|field| field_number(field).is_none()).count();
    if strays > 0
        && fields.len() == SIDE
        && let Part::Row(row) = row::classify(line)
        && row.has_marks()
    {
        return Part::Row(row);
    }
    if fields.len() == 1 || strays > 0 && 2 * strays >= filled {
        return Part::Text;
    }
    let spots = spots(layout, line, &fields);
    let has_blank = spots.as_ref().is_ok_and(|spots| spots.contains(&Spot::Blank));
    // A row of zeros was typed, so it is no spare one.
    let blank = has_blank.then_some(if filled < SIDE { ',' } else { '0' });
    Part::Row(Row { line: line.clone(), spots, blank, words: SIDE })
}

fn spots(layout: Layout, line: &Line, fields: &[Cow<str>]) -> Result<[Spot; SIDE], ReadError> {
    if let Some(stray) = fields.iter().find(|field| field_number(field).is_none()) {
        return Err(line.error_at(stray, not_a_cell(stray)));
    }
    // A wide title widens the empty rows under it.
    let is_wide_and_empty = fields.len() > layout.width && fields::is_empty_record(line);
    if fields.len() != layout.width && !is_wide_and_empty {
        let cause = miscounted(fields.len(), "a row", layout.width);
        return Err(line.error_at(end_of(&line.text), cause));
    }
    let (margin, rest) = fields.split_at(layout.margin);
    let mut outside = margin.iter().skip(layout.has_labels.into()).chain(&rest[SIDE..]);
    match outside.find(|field| !field.is_empty()) {
        Some(field) => Err(line.error_at(field, format!("the grid is wider than {SIDE} columns"))),
        None => Ok(std::array::from_fn(|col| Spot::given(field_number(&rest[col]).unwrap_or(0)))),
    }
}

/// Leaves out the empty rows that belong to no grid, or gives `None` if that can be done in more
/// ways than one.
fn without_spare_rows(rows: &[Row]) -> Option<Vec<Row>> {
    let filled = rows.iter().filter(|row| !row.may_be_spare()).cloned().collect_vec();
    if rows.len() == SIDE {
        return Some(rows.to_vec());
    }
    if filled.is_empty() || filled.len() == SIDE {
        return Some(filled);
    }
    let covers = best_covers(rows);
    match covers[0] {
        Some(cover) if cover.is_ambiguous => return None,
        Some(_) => {}
        None if filled.len().is_multiple_of(SIDE) => return Some(filled),
        None => return Some(rows.to_vec()),
    }
    let (mut kept, mut at) = (Vec::new(), 0);
    while at < rows.len() {
        let length = if covers[at]?.starts_here { SIDE } else { 0 };
        kept.extend_from_slice(&rows[at..at + length]);
        at += length.max(1);
    }
    Some(kept)
}

/// A way to put every filled row, from some row on, in a grid of nine rows together.
#[derive(Clone, Copy, Default)]
struct Cover {
    grids: usize,
    starts_here: bool,
    /// Whether another way takes as few grids.
    is_ambiguous: bool,
}

/// From each row on, the cover with the fewest grids.
fn best_covers(rows: &[Row]) -> Vec<Option<Cover>> {
    let mut best = vec![None; rows.len() + SIDE];
    best[rows.len()] = Some(Cover::default());
    for at in (0..rows.len()).rev() {
        let as_spare = best[at + 1].filter(|_| rows[at].may_be_spare());
        let as_spare = as_spare.map(|rest| Cover { starts_here: false, ..rest });
        let as_top =
            best[at + SIDE].map(|rest| Cover { grids: rest.grids + 1, starts_here: true, ..rest });
        best[at] = match (as_spare, as_top) {
            (Some(a), Some(b)) if a.grids == b.grids => Some(Cover { is_ambiguous: true, ..a }),
            (a, b) => a.into_iter().chain(b).min_by_key(|cover| cover.grids),
        };
    }
    best
}
