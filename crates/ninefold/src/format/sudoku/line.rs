//! A Sudoku on one line: 81 cells with perhaps an id before and a rating after, a Sukaku, a line
//! of HoDoKu's library, or a link.

use itertools::Itertools;

use super::spot::{self, Spot};
use super::symbols::{
    CELLS, SIDE, characters, end_of, field_number, is_blank, is_cell, is_digit, is_field_end,
    miscounted, not_a_cell, number, words,
};
use super::{hodoku, link};
use crate::format::entry::quoted;
use crate::format::limits::sudoku_too_large;
use crate::format::{Entry, Format, Line, ReadError, Reading, fields};
use crate::{Puzzle, Shape};

const SUKAKU: usize = CELLS * SIDE;
/// A word with this many cells is more than a row, so it was meant as a whole puzzle.
const MORE_THAN_A_ROW: usize = 20;

/// The puzzle on a line, if it holds a whole one.
pub fn read(line: &Line) -> Option<Reading> {
    let entry = |puzzle, format| Some(Ok(Entry::new(puzzle, line.number, format)));
    if let Some(reading) = hodoku::read(line).or_else(|| link::read(line)) {
        return Some(reading);
    }
    if let Some(word) = choose_word(line) {
        return Some(cells(line, word).map(|puzzle| Entry::new(puzzle, line.number, Format::Line)));
    }
    if let Some(spots) = fields_of(line).find_map(sukaku).or_else(|| spaced_marks(line)) {
        return entry(spot::restricted(&spots), Format::Sukaku);
    }
    let format = if line.trimmed().ends_with(')') { Format::List } else { Format::Line };
    entry(record(line).or_else(|| groups(line))?, format)
}

/// What is wrong with a line that [`read`] passed over, if it was meant as a puzzle.
pub fn fault(line: &Line) -> Option<ReadError> {
    if let Some(word) = fields_of(line).find(|word| is_meant_as_puzzle(word) || is_rounded(word)) {
        return cells(line, word).err();
    }
    // A row of pencil marks may have as many digits, but in few words and with no blanks.
    let (count, lone) = words(&line.text)
        .fold((0, 0), |(count, lone), word| (count + 1, lone + usize::from(is_one_cell(word))));
    let is_spread = lone > CELLS / 2 && lone > count * 9 / 10;
    let is_grouped = || {
        let has_blanks = line.text.contains(['.', '0']) && !is_border(&line.text);
        has_blanks
            && line.text.matches(is_cell).count() > CELLS / 2
            && words(&line.text).all(|word| word.chars().all(is_cell))
    };
    (is_spread || is_grouped()).then(|| {
        match words(&line.text).find(|word| !word.chars().all(is_cell)) {
            Some(word) => line.error_at(word, not_a_cell(word)),
            None => miscount(line, &line.text),
        }
    })
}

/// The puzzle in `word`, which should be 81 cells.
pub fn cells(line: &Line, word: &str) -> Result<Puzzle, ReadError> {
    if is_rounded(word) {
        let cause = "is a number that a spreadsheet has rounded, and the puzzle's digits are lost; \
                     import the column as text";
        return Err(line.error_at(word, format!("{} {cause}", quoted(word))));
    }
    match characters(word).find(|&(c, _)| !is_cell(c)) {
        Some((_, stray)) => Err(line.error_at(stray, not_a_cell(stray))),
        None if is_grid(word) => Ok(spot::classic(word.chars().filter_map(number))),
        None => Err(miscount(line, word)),
    }
}

pub fn is_meant_as_puzzle(word: &str) -> bool {
    let cells = word.chars().filter(|&c| is_cell(c)).count();
    cells >= MORE_THAN_A_ROW && cells * 10 >= word.chars().count() * 8 && !is_border(word)
}

/// Whether a word is like `4.3E+80`.
pub fn is_rounded(word: &str) -> bool {
    let exponent = word.split_once(['E', 'e']).and_then(|(_, power)| power.strip_prefix('+'));
    exponent.is_some_and(|power| power.parse().is_ok_and(|power: usize| power >= MORE_THAN_A_ROW))
        && word.replace(',', ".").parse::<f64>().is_ok()
}

pub fn is_grid(word: &str) -> bool {
    word.chars().all(is_cell) && word.chars().count() == CELLS
}

fn is_border(text: &str) -> bool {
    text.contains(['-', '_', '*']) && !text.contains(is_digit)
}

fn is_one_cell(word: &str) -> bool {
    word.chars().exactly_one().is_ok_and(is_cell)
}

fn fields_of(line: &Line) -> impl Iterator<Item = &str> + Clone {
    line.text.split(is_field_end).filter(|word| !word.is_empty())
}

fn miscount(line: &Line, text: &str) -> ReadError {
    let mut cells = characters(text).filter(|&(c, _)| is_cell(c));
    let cause = match cells.clone().count() {
        found if found > Shape::MAX_DIGIT.pow(2) => sudoku_too_large(),
        found => miscounted(found, "a Sudoku", CELLS),
    };
    line.error_at(cells.nth(CELLS).map_or(end_of(text), |(_, extra)| extra), cause)
}

/// The first word of 81 cells, unless that is the solution of a puzzle beside it. The puzzle is
/// then chosen even if it is malformed.
fn choose_word(line: &Line) -> Option<&str> {
    let first = fields_of(line).find(|word| is_grid(word) && !is_border(word))?;
    let is_puzzle = |word: &&str| {
        is_rounded(word) || is_meant_as_puzzle(word) && word.matches(is_blank).count() > SIDE
    };
    Some(if first.contains(is_blank) {
        first
    } else {
        fields_of(line).find(is_puzzle).unwrap_or(first)
    })
}

/// Nine characters for each cell: each digit in its own place, or a blank where it is ruled out.
fn sukaku(word: &str) -> Option<Vec<Spot>> {
    let fits = word.is_ascii() && slips_in_sukaku(word) == Some(0);
    let cell = |index| {
        let text = &word[index * SIDE..][..SIDE];
        let marks = spot::digits_in(text);
        // Our own mark, on a cell with one candidate that is no given.
        if text.contains('_') && word.contains('.') {
            Spot::Marks(marks)
        } else {
            Spot::pencilled(marks)
        }
    };
    fits.then(|| (0..CELLS).map(cell).collect())
}

/// Whether a line is a Sukaku but for a slip or two, and so not the 27x27 that it is as long as.
pub fn is_nearly_sukaku(line: &Line) -> bool {
    let word = line.trimmed();
    slips_in_sukaku(word).is_some_and(|slips| slips < SIDE)
        && word.matches(is_digit).count() > CELLS / 2
}

fn slips_in_sukaku(word: &str) -> Option<usize> {
    let is_slip =
        |&(index, c): &(usize, char)| !is_blank(c) && number(c) != Some((index % SIDE + 1) as u8);
    (word.len() == SUKAKU).then(|| word.chars().enumerate().filter(is_slip).count())
}

/// A word of candidates for each cell.
fn spaced_marks(line: &Line) -> Option<Vec<Spot>> {
    let spot = |word: &str| {
        let marks = spot::digits_in(word);
        (marks.len() == word.len()).then(|| Spot::pencilled(marks))
    };
    let spots: Vec<Spot> = words(&line.text).take(CELLS + 1).map(spot).collect::<Option<_>>()?;
    (spots.len() == CELLS && spots.iter().any(|spot| matches!(spot, Spot::Marks(_))))
        .then_some(spots)
}

/// A record of 81 fields, where an empty one is a blank.
fn record(line: &Line) -> Option<Puzzle> {
    let delimiter = fields::delimiter(line)?;
    if line.text.bytes().filter(|&byte| byte == delimiter).count() != CELLS - 1 {
        return None;
    }
    let fields = fields::split(&line.text, delimiter);
    let numbers: Vec<u8> = fields.iter().map_while(|field| field_number(field)).collect();
    (numbers.len() == CELLS).then(|| spot::classic(numbers))
}

/// 81 cells in groups of one size, such as nine rows with a space or a slash between them.
fn groups(line: &Line) -> Option<Puzzle> {
    let groups = words(&line.text).take(CELLS + 1).collect_vec();
    let joined = groups.concat();
    // A trailing comma makes it the comma format, and nine full sets are a row of pencil marks.
    let is_other =
        line.trimmed().ends_with(',') || groups.iter().all(|&group| group == "123456789");
    let is_even = groups.iter().map(|group| group.chars().count()).all_equal();
    let has_gap = line.text.split(',').any(|field| field.trim().is_empty());
    (is_grid(&joined) && is_even && !is_other && !has_gap && !is_border(&joined))
        .then(|| spot::classic(joined.chars().filter_map(number)))
}
