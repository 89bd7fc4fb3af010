//! The way from detection to the readers and writers of variants and of our own format.

use itertools::Itertools;

use super::detect::Detector;
use super::sudoku::line::is_nearly_sukaku;
use super::sudoku::row::{self, Part};
use super::sudoku::symbols::{SIDE, words};
use super::sudoku::{comma, layout};
use super::variant::{self, Dialect, Fault, Parsed};
use super::{Entry, Format, Line, ReadError, Reading, Source, WriteError, native};
use crate::{Position, Shape, Symbols};

/// Room for the largest grid, with borders and blank lines among its rows.
const TALLEST_GRID: usize = 4 * Shape::MAX_DIGIT + 8;

const LONGEST_STRING: usize = 1 << 20;

const DIALECTS: [(Format, Dialect); 8] = [
    (Format::FPuzzles, Dialect::FPuzzles),
    (Format::FPuzzlesLink, Dialect::FPuzzles),
    (Format::SudokuPad, Dialect::FPuzzles),
    (Format::Solo, Dialect::Solo),
    (Format::Killer, Dialect::Killer),
    (Format::Jigsaw, Dialect::Jigsaw),
    (Format::Samurai, Dialect::Samurai),
    (Format::Sized, Dialect::Sized),
];

/// `first` is the line that a fault counts from, and `line` the one that the puzzle starts on.
fn convert(parsed: Result<Parsed, Fault>, first: usize, line: usize) -> Reading {
    let Parsed { position, warnings, dialect } =
        parsed.map_err(|fault| ReadError::new(first + fault.line, fault.message))?;
    let format = DIALECTS.iter().find(|(_, known)| dialect == Some(*known));
    Ok(Entry { position, line, warnings, format: format.map_or(Format::Ninefold, |found| found.0) })
}

pub(super) fn read_json(value: &serde_json::Value, line: usize) -> Option<Reading> {
    Some(convert(variant::read_json(value)?, line, line))
}

/// A variant, or a Sudoku of another size, in one field of a record.
pub(super) fn read_field(field: &str, line: usize, symbols: Option<&Symbols>) -> Option<Reading> {
    Some(convert(read_line(field, symbols)?, line, line))
}

/// Only a link, or the f-puzzles payload in one, can be longer than the largest grid spelled out.
/// Taking any other such line apart would cost many times its size.
fn read_line(text: &str, symbols: Option<&Symbols>) -> Option<Result<Parsed, Fault>> {
    let may_be_puzzle =
        text.len() <= LONGEST_STRING || text.contains("://") || text.contains("N4I");
    may_be_puzzle.then(|| variant::read_line(text, symbols))?
}

/// A puzzle in our own format runs to its `end`, or to the next one.
pub(super) fn read_native(source: &mut Source, first: &Line) -> Option<Reading> {
    if !native::is_header(&first.text) {
        return None;
    }
    let (mut text, mut last) = (first.text.clone(), first.clone());
    while !native::is_one_line(&first.text) && !native::is_end(&last.text) {
        let Some(line) = source.after(&last).filter(|line| !native::is_header(&line.text)) else {
            break;
        };
        text.extend(["\n", &line.text]);
        last = line;
    }
    source.consume(&last);
    Some(convert(native::read(&text), first.number, first.number))
}

/// A variant, or a Sudoku of another size, that starts on this line.
pub(super) fn read_variant(
    detector: &mut Detector,
    source: &mut Source,
    line: &Line,
) -> Option<Vec<Reading>> {
    let symbols = detector.symbols.as_ref();
    let told = detector.forced.or(detector.suggested.filter(|&format| format == Format::Samurai));
    if let Some(&(_, dialect)) = DIALECTS.iter().find(|(format, _)| told == Some(*format)) {
        let found =
            variant::read_as(dialect, &source.take_text(line, |_| false), symbols).into_iter();
        return Some(
            found.map(|(at, parsed)| convert(parsed, line.number, line.number + at)).collect(),
        );
    }
    if is_nearly_sukaku(line) || comma::is_whole(source, line) {
        return None;
    }
    let alone = read_line(&line.text, symbols);
    // A row of a 16x16 may read as a whole 4x4, but hardly as one with several givens.
    let is_sure = alone.iter().flatten().any(|parsed| parsed.position.grid().filled().count() >= 4);
    if !is_sure
        && !detector.is_among_lines(line)
        && may_be_row(source, line)
        && let Some(reading) = read_rows(source, line, symbols)
    {
        return Some(vec![reading]);
    }
    detector.one_line(source, line, alone.map(|parsed| convert(parsed, line.number, line.number)))
}

/// Whether a line could be the top row of a grid that is no 9x9.
fn may_be_row(source: &mut Source, line: &Line) -> bool {
    let characters = || words(&line.text).map(|word| word.chars().count()).sum::<usize>();
    let is_classic_row = || {
        matches!(row::classify(line), Part::Row(row) if row.is_good())
            && (characters() <= SIDE || words(&line.text).count() == SIDE)
            && layout::delimiter_of_cells(line).is_none()
    };
    !is_whole_puzzle(line)
        && !is_classic_row()
        && !row::has_star_bars(&line.text)
        && variant::may_open_block(&line.text)
        && !layout::is_nine_wide(source, line)
}

/// Looking ahead stops at such a line, which a pipe's other end may be waiting to have answered.
fn is_whole_puzzle(line: &Line) -> bool {
    let is_long = |word: &str| word.chars().nth(Shape::MAX_DIGIT).is_some();
    line.is_wide() || words(&line.text).any(is_long) && !variant::is_border(&line.text)
}

fn read_rows(source: &mut Source, first: &Line, symbols: Option<&Symbols>) -> Option<Reading> {
    let lines = source.starting_at(first).take_while(|line| !is_whole_puzzle(line));
    let lines = lines.take(TALLEST_GRID).collect_vec();
    let texts = lines.iter().map(|line| line.text.as_str()).collect_vec();
    let (used, parsed) = variant::read_block(&texts, symbols)?;
    source.consume(&lines[used - 1]);
    Some(convert(parsed, first.number, first.number))
}

/// Writes the formats that hold variants. `is_solution` asks for the filled grid in plain text.
pub(super) fn write(
    format: Format,
    game: &Position,
    is_solution: bool,
) -> Result<String, WriteError> {
    let text = match format {
        Format::Plain if is_solution => Ok(variant::plain_grid(game.puzzle(), game.grid())),
        Format::Plain => variant::plain(game.puzzle()),
        Format::FPuzzles => variant::fpuzzles_json(game),
        Format::FPuzzlesLink => variant::fpuzzles_link(game),
        Format::SudokuPad => variant::sudokupad_link(game),
        _ => native::write(game),
    };
    text.map_err(|what| WriteError::cannot_hold(format, &what))
}
