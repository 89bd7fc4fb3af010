//! The formats of other programs for variants and for other sizes than 9x9, which
//! `docs/variants.md` lists.
//!
//! Some are a string on one line, and some a block of rows (`block.rs`). Each reader gives `None`
//! for a text that is not its own.

mod alphabet;
mod block;
mod jigsaw;
mod killer;
mod plain;
mod rows;
mod samurai;
mod sheet;
mod sized;
mod solo;
mod sudokuwiki;

pub(super) use alphabet::Givens;
pub(super) use block::{may_open_rows, read_rows, refuse_oversized, skip_puzzle};
pub(super) use plain::{plain, plain_grid};
pub(super) use rows::is_border;

use super::{Entry, Format, Line, ReadError, Reading, Source};
use crate::{Builder, Position, Shape, Symbols};

/// Longer than the largest grid spelled out. Taking such a line apart would cost many times its size.
const LONGEST_STRING: usize = 1 << 20;

/// Why a string is no puzzle.
type Cause = Box<dyn std::error::Error>;
type Decoded = Result<Position, Cause>;
type Decode = fn(&str, Option<&Symbols>) -> Option<Decoded>;

/// The strings in the order that they are tried, those with a sure sign first. Each has its own
/// format, and then the others that pick it when they are forced.
const STRINGS: [(Decode, &[Format]); 6] = [
    (|text, _| killer::decode(text), &[Format::Killer, Format::Jigsaw]),
    (|text, _| sudokuwiki::decode(text), &[Format::Link, Format::Killer, Format::Jigsaw]),
    (|text, _| solo::decode(text), &[Format::Solo]),
    (|text, _| samurai::decode(text), &[Format::Samurai]),
    (jigsaw::decode, &[Format::Jigsaw]),
    (sized::decode, &[Format::Sized]),
];

/// The puzzle on one line. `symbols` overrides the guess at its alphabet.
pub(super) fn read_line(line: &Line, symbols: Option<&Symbols>) -> Option<Reading> {
    read_string(None, line, symbols)
}

/// Reads and consumes the puzzle that starts on a line, in a format that the user has named.
pub(super) fn read_as(
    format: Format,
    source: &mut Source,
    line: &Line,
    symbols: Option<&Symbols>,
) -> Option<Reading> {
    // A row of a 16x16 would read as a whole 4x4.
    if format == Format::Sized
        && let Some(reading) = read_rows(source, line, symbols)
    {
        return Some(reading);
    }
    let alone = read_string(Some(format), line, symbols).inspect(|_| source.consume(line));
    alone.or_else(|| block::read_ambiguous(format, source, line, symbols))
}

fn read_string(forced: Option<Format>, line: &Line, symbols: Option<&Symbols>) -> Option<Reading> {
    let text =
        Some(line.trimmed().trim_matches('"')).filter(|text| text.len() <= LONGEST_STRING)?;
    let (decoded, format) = STRINGS
        .iter()
        .filter(|(_, formats)| forced.is_none_or(|format| formats.contains(&format)))
        .find_map(|(decode, formats)| Some((decode(text, symbols)?, formats[0])))?;
    Some(entry(decoded, line, format))
}

fn entry(decoded: Decoded, first: &Line, format: Format) -> Reading {
    let position = decoded.map_err(|cause| ReadError::new(first.number, cause))?;
    Ok(Entry::new(position, first.number, format))
}

fn finish(builder: Builder) -> Decoded {
    Ok(builder.build()?.into())
}

/// The fields of a line, unless it has far more than any grid has cells.
fn fields(line: &str) -> Option<Vec<&str>> {
    let most = 4 * Shape::MAX_DIGIT.pow(2);
    let fields = line.split(|c: char| c.is_whitespace() || ",;|\"".contains(c));
    let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).take(most + 1).collect();
    (fields.len() <= most).then_some(fields)
}
