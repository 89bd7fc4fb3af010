//! The formats of other programs for variants and for other sizes than 9x9, which
//! `docs/variants.md` lists.
//!
//! Each reader gives `None` for a text that is not its own, and never claims a classic 9x9.

mod alphabet;
mod document;
mod fpuzzles;
mod jigsaw;
mod killer;
mod link;
mod lz;
mod parsed;
mod plain;
mod rows;
mod samurai;
mod shapes;
mod sheet;
mod sized;
mod solo;
mod sudokuwiki;

pub(super) use document::{may_open_block, read_as, read_block};
pub(super) use fpuzzles::write as fpuzzles_json;
pub(super) use link::{fpuzzles_link, sudokupad_link};
pub(super) use parsed::{Fault, MAX_RULE_CELLS, Parsed, too_many_cells};
use parsed::{Reading, finish};
pub(super) use plain::{plain, plain_grid};
pub(super) use rows::is_border;
pub(super) use shapes::{box_size, region_pieces, row_and_col};

use crate::{Shape, Symbols};

/// A family of formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    FPuzzles,
    Solo,
    Killer,
    Jigsaw,
    Samurai,
    Sized,
}

impl Dialect {
    /// In the order to try them: those with a sure sign first.
    const ALL: [Self; 6] =
        [Self::FPuzzles, Self::Killer, Self::Solo, Self::Samurai, Self::Jigsaw, Self::Sized];

    fn read_line(self, line: &str, symbols: Option<&Symbols>) -> Option<Reading> {
        let line = line.trim().trim_matches('"');
        let reading = match self {
            Self::FPuzzles => link::read_line(line),
            Self::Solo => solo::read_line(line),
            Self::Killer => killer::read_line(line).or_else(|| sudokuwiki::read_line(line)),
            Self::Jigsaw => jigsaw::read_line(line, symbols),
            Self::Samurai => samurai::read_line(line),
            Self::Sized => sized::read_line(line, symbols),
        };
        Some(reading?.map(|parsed| parsed.written_in(self)))
    }
}

/// The puzzle on one line. `symbols` overrides the guess at its alphabet.
pub(super) fn read_line(line: &str, symbols: Option<&Symbols>) -> Option<Reading> {
    Dialect::ALL.into_iter().find_map(|dialect| dialect.read_line(line, symbols))
}

/// The puzzle in f-puzzles JSON.
pub(super) fn read_json(json: &serde_json::Value) -> Option<Reading> {
    let reading = fpuzzles::is_fpuzzles(json).then(|| fpuzzles::read(json))?;
    Some(reading.map(|parsed| parsed.written_in(Dialect::FPuzzles)))
}

/// The fields of a line, unless it has far more than any grid has cells.
fn fields(line: &str) -> Option<Vec<&str>> {
    let most = 4 * Shape::MAX_DIGIT.pow(2);
    let fields = line.split(|c: char| c.is_whitespace() || ",;|\"".contains(c));
    let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).take(most + 1).collect();
    (fields.len() <= most).then_some(fields)
}
