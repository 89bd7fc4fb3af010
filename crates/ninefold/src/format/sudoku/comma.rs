//! The comma format: a value ends at a comma or a newline.
//!
//! A comma with no value before it is a blank, and a newline with none is nothing. Reading stops
//! after 81 cells, and any text may follow.

use itertools::Itertools;

use super::layout::delimiter_of_cells;
use super::line::is_meant_as_puzzle;
use super::progress::is_heading;
use super::spot;
use super::symbols::{CELLS, SIDE, end_of, field_number, miscounted, not_a_cell};
use crate::format::{Entry, Format, Line, ReadError, Reading, Source};

/// Whether a line has nothing but values and their commas.
pub fn is_values(line: &Line) -> bool {
    delimiter_of_cells(line).is_some() || field_number(line.trimmed()).is_some()
}

/// Whether the lines from here on have exactly 81 values, over more lines than one. Then they are
/// no grid of another size, however they are wrapped.
pub fn is_whole(source: &mut Source, first: &Line) -> bool {
    let count = |line: &Line| values(&line.text, ',').count();
    if !first.text.contains(',') || !is_values(first) || count(first) >= CELLS - 1 {
        return false;
    }
    let lines = source.starting_at(first).filter(|line| !line.is_idle());
    lines.take_while(is_values).take(CELLS + 1).map(|line| count(&line)).sum::<usize>() == CELLS
}

/// Reads the puzzle that starts here, and uses up its tail.
pub fn read(source: &mut Source, first: &Line, delimiter: u8) -> Reading {
    let delimiter = char::from(delimiter);
    let (mut numbers, mut counts) = (Vec::new(), Vec::new());
    let mut next = Some(first.clone());
    while let Some(line) = next {
        let mut values = values(&line.text, delimiter);
        let before = numbers.len();
        for value in values.by_ref().take(CELLS - before) {
            let Some(number) = field_number(value) else {
                if !counts.is_empty() && !line.text.contains(delimiter) && value.len() > 2 {
                    return Err(too_few(source, &counts));
                }
                return Err(skip_rest(source, &line, line.error_at(value, not_a_cell(value))));
            };
            numbers.push(number);
        }
        if numbers.len() == CELLS {
            let mut entry = Entry::new(spot::classic(numbers), first.number, Format::Comma);
            let has_more = values.next().is_some_and(|value| field_number(value).is_some());
            entry.warnings.extend(skip_tail(source, &line, has_more));
            return Ok(entry);
        }
        drop(values);
        next = source.next_busy(&line);
        counts.push((line, numbers.len() - before));
    }
    Err(too_few(source, &counts))
}

/// A spreadsheet may have quoted each value, and the nothing after the last comma too.
pub fn values(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    text.split_inclusive(delimiter).filter_map(move |piece| {
        let value = piece.trim_end_matches(delimiter).trim().trim_matches('"').trim();
        (piece.ends_with(delimiter) || !value.is_empty()).then_some(value)
    })
}

fn too_few(source: &mut Source, counts: &[(Line, usize)]) -> ReadError {
    source.consume(&counts[counts.len() - 1].0);
    miscount(counts)
}

/// The error for some lines, each with its number of cells, that do not add up to 81. It points at
/// the odd line if the others have nine, and otherwise at the end.
pub fn miscount(counts: &[(Line, usize)]) -> ReadError {
    let odd = counts.iter().filter(|(_, count)| ![0, SIDE].contains(count)).exactly_one();
    let (line, _) = odd.unwrap_or(&counts[counts.len() - 1]);
    let found = counts.iter().map(|(_, count)| count).sum();
    line.error_at(end_of(&line.text), miscounted(found, "a Sudoku", CELLS))
}

/// Uses up the rest of a malformed puzzle, so that it makes one error.
fn skip_rest(source: &mut Source, line: &Line, error: ReadError) -> ReadError {
    source.consume(line);
    source.pass_over(|line| !line.is_idle() && !is_values(line));
    error
}

/// Passes over the tail, up to any `[Puzzle]` heading, and warns if it seems to have more cells.
fn skip_tail(source: &mut Source, last: &Line, has_more: bool) -> Option<String> {
    let has_cells = |line: &Line| {
        !line.is_idle() && (is_values(line) || line.text.split_whitespace().any(is_meant_as_puzzle))
    };
    let mut suspect = has_more.then_some(last.number);
    source.consume(last);
    source.pass_over(|line| {
        suspect = suspect.or_else(|| has_cells(line).then_some(line.number));
        is_heading(line, "puzzle")
    });
    let number = suspect?;
    Some(format!(
        "line {number} seems to have more cells, but the comma format stops after {CELLS}"
    ))
}
