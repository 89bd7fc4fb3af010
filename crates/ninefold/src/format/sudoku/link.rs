//! Links that carry a classic Sudoku: 81 cells somewhere in the address, or SudokuWiki's `S9B`.

use percent_encoding::percent_decode_str;

use super::line::{self, is_grid, is_meant_as_puzzle};
use super::spot::{self, Spot};
use super::symbols::CELLS;
use crate::format::{Entry, Format, Line, Reading};
use crate::{Candidates, Position};

/// Sites keep the same 81 cells for a variant, and tell it only by the page's name.
const VARIANT_PAGES: [&str; 11] = [
    "sudokux", "sudoku-x", "xsudoku", "x-sudoku", "diagonal", "windoku", "hyper", "colour",
    "jigsaw", "killer", "str8ts",
];

pub fn is_link(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.")
}

pub fn read(line: &Line) -> Option<Reading> {
    let link =
        line.text.split_whitespace().find(|word| is_link(word) || word.starts_with("S9B"))?;
    let address = percent_decode_str(link).decode_utf8_lossy();
    let mut parts =
        address.split(['/', '?', '&', '=', '#', ',', ';', ':', '"', '<', '>', '(', ')']);
    let is_packed = |part: &str| part.starts_with("S9B") && part.len() > CELLS;
    let part = parts.clone().find(|part| is_grid(part) || is_packed(part));
    let part =
        part.or_else(|| parts.find(|part| part.len() > CELLS / 2 && is_meant_as_puzzle(part)))?;
    let lower = address.replace(part, "").to_lowercase();
    if let Some(page) = VARIANT_PAGES.iter().find(|page| lower.contains(*page)) {
        return Some(Err(
            line.error(format!("the link is to a variant ({page}) and lacks its rules"))
        ));
    }
    let position = match part.strip_prefix("S9B") {
        Some(packed) => unpack(packed)
            .ok_or_else(|| line.error("S9B needs 81 pairs of characters, none over 'ep'")),
        None => line::cells(line, part).map(Position::new),
    };
    Some(position.map(|position| Entry::new(position, line.number, Format::Link)))
}

/// Two base-36 characters a cell: a given, 9 plus an entry, or 18 plus the bits of the marks.
fn unpack(packed: &str) -> Option<Position> {
    let spot =
        |index: usize| match u16::from_str_radix(packed.get(2 * index..2 * index + 2)?, 36).ok()? {
            value @ 0..=9 => Some(Spot::given(value as u8)),
            value @ 10..=18 => Some(Spot::entry(value as u8 - 9)),
            value @ 19..=529 => Some(Spot::Marks(Candidates::from_bits(u64::from(value) - 18))),
            _ => None,
        };
    let spots: Vec<Spot> = (0..CELLS).map(spot).collect::<Option<_>>()?;
    (packed.len() == 2 * CELLS).then(|| spot::game(&spots))
}
