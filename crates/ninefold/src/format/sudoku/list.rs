//! A list of 81 items in brackets, as a program's source has it: `(- - 1 6 3 8 - - 2 …)`.

use super::spot;
use super::symbols::{CELLS, SIDE, end_of, field_number, miscounted, not_a_cell, words};
use crate::format::{Entry, Format, Line, ReadError, Reading, Source};

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];
/// Fewer items than this in brackets are a remark, such as `(1)`.
const FEWEST_ITEMS: usize = 3;
/// A call, the grid, a row, a box.
const DEEPEST: usize = 4;
/// Room for a line to each item and each bracket, with blank ones between.
const MOST_LINES: usize = 3 * CELLS;

/// The list that opens on this line, if one does.
pub fn read(source: &mut Source, first: &Line) -> Option<Reading> {
    let start = opening(&first.text).filter(|_| !first.is_wide())?;
    let mut list = List { numbers: Vec::new(), counts: Vec::new(), depth: 0, fault: None };
    for (index, line) in
        source.starting_at(first).take(MOST_LINES).enumerate().filter(|(_, line)| !line.is_idle())
    {
        let text = &line.text[if index == 0 { start } else { 0 }..];
        // A list that was never closed must not swallow what follows it.
        let is_foreign = |word: &str| word.chars().count() > 2;
        if index > 0 && (line.is_wide() || words(text).take(1).any(is_foreign))
            || list.numbers.len() > 2 * CELLS
        {
            break;
        }
        list.take(&line, text);
        if !(1..=DEEPEST).contains(&list.depth) {
            break;
        }
    }
    let is_one_row = list.counts.len() == 1 && list.numbers.len() < 2 * SIDE && list.depth == 0;
    if is_one_row || list.numbers.len() < FEWEST_ITEMS {
        return None;
    }
    source.consume(&list.counts.last()?.0);
    Some(list.finish(first))
}

/// Where the brackets open that have nothing but items after them.
fn opening(text: &str) -> Option<usize> {
    text.match_indices(OPENING).map(|(at, _)| at).take(SIDE).find(|&at| {
        let (before, rest) = text.split_at(at);
        let inside = rest.split(CLOSING).next().unwrap_or_default();
        let is_remark = inside.len() < rest.len() && words(inside).count() < FEWEST_ITEMS;
        let is_code = before.contains('=') || !before.contains(|c: char| c.is_ascii_digit());
        is_code
            && !is_remark
            && words(inside).take(FEWEST_ITEMS).all(|word| field_number(word).is_some())
    })
}

struct List {
    numbers: Vec<u8>,
    /// Each line so far, and how many items it has.
    counts: Vec<(Line, usize)>,
    depth: usize,
    fault: Option<ReadError>,
}

impl List {
    fn take(&mut self, line: &Line, text: &str) {
        let before = self.numbers.len();
        for piece in text.split_inclusive(CLOSING) {
            for word in words(piece) {
                let number =
                    if word == "None" || word == "nil" { Some(0) } else { field_number(word) };
                self.numbers.push(number.unwrap_or(0));
                if number.is_none() {
                    self.fault.get_or_insert_with(|| line.error_at(word, not_a_cell(word)));
                }
            }
            self.depth += piece.matches(OPENING).count();
            self.depth = self.depth.saturating_sub(usize::from(piece.ends_with(CLOSING)));
            if self.depth == 0 {
                break;
            }
            if piece.ends_with(CLOSING) && !self.numbers.len().is_multiple_of(SIDE) {
                let cause = miscounted(words(piece).count(), "a row", SIDE);
                self.fault.get_or_insert_with(|| line.error_at(end_of(piece), cause));
            }
        }
        self.counts.push((line.clone(), self.numbers.len() - before));
    }

    fn finish(self, first: &Line) -> Reading {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        if self.numbers.len() != CELLS {
            return Err(super::comma::miscount(&self.counts));
        }
        Ok(Entry::new(spot::classic(self.numbers), first.number, Format::List))
    }
}
