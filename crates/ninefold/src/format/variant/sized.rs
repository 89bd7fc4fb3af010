//! A Sudoku of another size than 9x9 on one line: a character, two figures or a word to a cell.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::alphabet::{Givens, characters, is_blank};
use super::{Decoded, fields, finish, sheet};
use crate::{Builder, Shape, Symbols};

pub(super) const SIDES: RangeInclusive<usize> = 4..=Shape::MAX_DIGIT;

/// Room for the largest grid, however its cells are spaced.
const MAX_LINE: usize = 8 * Shape::MAX_DIGIT.pow(2);

/// A 9x9 with nine pencil marks to a cell has as many characters as a 27x27.
const SUKAKU: usize = 729;

/// The side of a square of so many cells.
pub(super) fn side_of(area: usize) -> Option<usize> {
    Some(area.isqrt()).filter(|side| side * side == area && side >= SIDES.start())
}

pub(super) fn decode(line: &str, symbols: Option<&Symbols>) -> Option<Decoded> {
    let fields = fields(line).filter(|fields| !fields.is_empty())?;
    if fields.iter().all(|word| is_cell(word)) {
        return read_words(&with_empty_fields(line, fields), symbols);
    }
    // An id may come before the cells, and a rating, a comment or the solution after them.
    let longest = fields.iter().rev().max_by_key(|field| field.len())?;
    let is_alone = fields.iter().filter(|field| field.len() == longest.len()).count() <= 2;
    read_characters(longest, symbols).filter(|_| is_alone)
}

/// Between commas, a blank may be written as nothing at all.
fn with_empty_fields<'a>(line: &'a str, fields: Vec<&'a str>) -> Vec<&'a str> {
    if line.matches([',', ';', '\t']).count() < fields.len() || line.len() > MAX_LINE {
        return fields;
    }
    let mut cells = sheet::cells(line);
    if side_of(cells.len()).is_none() {
        cells.pop_if(|last| last.is_empty());
    }
    cells
}

/// Whether a word could be a cell of some grid.
pub(super) fn is_cell(word: &str) -> bool {
    is_blank(word, 0)
        || matches!(word.as_bytes(), [b'0'..=b'9', b'0'..=b'9'])
        || matches!(word.as_bytes(), [byte] if byte.is_ascii_alphanumeric())
}

fn read_characters(text: &str, symbols: Option<&Symbols>) -> Option<Decoded> {
    if text.len() > MAX_LINE {
        return None;
    }
    let words = characters(text);
    let is_rule = text.chars().all(|c| "-_*".contains(c));
    if is_rule || !words.iter().all(|word| is_cell(word)) {
        return None;
    }
    let is_figures = text.bytes().all(|byte| byte.is_ascii_digit());
    if is_figures && text.len().is_multiple_of(2) && side_of(text.len() / 2) > Some(9) {
        let pairs = (0..text.len()).step_by(2).map(|at| &text[at..at + 2]).collect_vec();
        return read_words(&pairs, symbols);
    }
    let side = side_of(words.len())?;
    let has_letters = words.iter().any(|word| !is_blank(word, 9) && word.parse::<u8>().is_err());
    if side < 9 || has_letters {
        return read_words(&words, symbols);
    }
    // With figures alone, this may well be a classic puzzle with a slip, or its pencil marks.
    let has_zero_digit = text.contains('0') && text.contains('.');
    if words.len() == SUKAKU || side < 12 && !has_zero_digit {
        return None;
    }
    let alphabet =
        if has_zero_digit { Symbols::ZeroThenLetters } else { Symbols::DigitsThenLetters };
    read_words(&words, symbols.or(Some(&alphabet).filter(|all| side <= all.capacity())))
}

fn read_words(words: &[&str], symbols: Option<&Symbols>) -> Option<Decoded> {
    let side = side_of(words.len()).filter(|&side| side != 9)?;
    if !SIDES.contains(&side) {
        return Some(finish(Builder::sudoku(side)));
    }
    match Givens::read(words, side, symbols) {
        Ok(givens) => Some(finish(givens.fill(Builder::sudoku(side)))),
        // A short line with other symbols is more likely a title, or a 9x9 that was cut short.
        Err(_) if side < 9 => None,
        Err(stranger) => Some(Err(stranger.message.into())),
    }
}
