//! What each character means in a written Sudoku.

use crate::format::entry::{counted, quoted};

pub const SIDE: usize = 9;
pub const CELLS: usize = SIDE * SIDE;

pub fn is_blank(c: char) -> bool {
    matches!(c, '.' | '0' | '_' | '-' | '*' | 'x' | 'X' | '·' | '•' | '–')
}

pub fn is_digit(c: char) -> bool {
    matches!(c, '1'..='9')
}

pub fn is_cell(c: char) -> bool {
    is_digit(c) || is_blank(c)
}

/// A cell's digit, or 0 for a blank.
pub fn number(c: char) -> Option<u8> {
    if is_digit(c) { Some(c as u8 - b'0') } else { is_blank(c).then_some(0) }
}

/// The number in a field that holds one cell, where nothing at all is a blank too.
pub fn field_number(field: &str) -> Option<u8> {
    // A data frame with gaps saves its whole numbers as `5.0`.
    let mut chars = field.strip_suffix(".0").unwrap_or(field).chars();
    chars.next().map_or(Some(0), number).filter(|_| chars.next().is_none())
}

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// Whether a character may stand between a one-line puzzle and the notes beside it.
pub const fn is_field_end(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | ':' | '|' | '"' | '\'' | '#')
}

/// Whether a character may stand between the cells of a grid.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || is_bar(c) || ",;:!+=~/'\"()[]{}".contains(c) || ('─'..='╿').contains(&c)
}

/// The pieces of a text between its separators.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Each character as a slice, so that an error can point at it.
pub fn characters(text: &str) -> impl Iterator<Item = (char, &str)> + Clone {
    text.char_indices().map(|(at, c)| (c, &text[at..at + c.len_utf8()]))
}

/// The empty slice just past a text, for an error that points at something missing.
pub fn end_of(text: &str) -> &str {
    let text = text.trim_end();
    &text[text.len()..]
}

pub fn not_a_cell(text: &str) -> String {
    format!("{} is neither a digit nor a blank", quoted(text))
}

/// Says that `whole`, such as "a row", has the wrong number of cells.
pub fn miscounted(found: usize, whole: &str, wanted: usize) -> String {
    format!("found {}, but {whole} has {wanted}", counted(found, "cell"))
}
