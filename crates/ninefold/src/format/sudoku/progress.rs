//! What some programs write after a grid: the player's state, moves or pencil marks.

use super::grids::{self, Grid};
use super::layout;
use super::row::{self, Part};
use super::spot::{self, Spot};
use super::symbols::SIDE;
use crate::format::{Entry, Format, Line, ReadError, Reading, Source, fields};
use crate::{Cell, Digit, Position, Puzzle};

/// Whether a line is a grid's first row. A number above a spreadsheet is its title.
pub fn opens_grid(source: &mut Source, line: &Line) -> bool {
    let Part::Row(row) = row::classify(line) else { return false };
    row.is_good()
        || fields::delimiter(line).is_some()
        || source.next_busy(line).is_none_or(|next| layout::delimiter_of_cells(&next).is_none())
}

/// The grids that start at a row, each with the progress that follows it. `is_section` says that
/// they stand under SadMan's `[Puzzle]`.
pub fn read(source: &mut Source, first: &Line, is_section: bool, is_sdx: bool) -> Vec<Reading> {
    let (mut grids, last) = grids::read(source, first);
    source.consume(&last);
    for grid in
        grids.iter_mut().flatten().filter(|grid| is_sdx && grid.format == Format::PencilMarks)
    {
        grid.format = Format::Sdx;
    }
    let mut readings = grids::entries(grids);
    if let [reading] = &mut readings[..] {
        let is_simple = reading.as_ref().is_ok_and(|entry| entry.format == Format::SimpleSudoku);
        if is_section {
            sections(source, reading);
        } else if reading.is_err() && first.text.contains('|') {
            // The moves of a malformed grid are no second error.
            moves(source, &last, &mut Puzzle::blank().into());
        } else if let (true, Ok(entry)) = (is_simple, reading) {
            moves(source, &last, &mut entry.position);
            if !entry.position.has_progress() {
                clipboard(source, &last, entry);
            }
        }
    }
    readings
}

/// Whether a line is `[name]`, in any letter case.
pub fn is_heading(line: &Line, name: &str) -> bool {
    heading(line).is_some_and(|found| found.eq_ignore_ascii_case(name))
}

fn heading(line: &Line) -> Option<&str> {
    let name = line.trimmed().strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(|c| c.is_ascii_alphabetic()).then_some(name)
}

/// SadMan's sections run to the next `[Puzzle]`. `[State]` is the grid with the player's entries,
/// and `[PencilMarks]` has their marks. The others are left out.
fn sections(source: &mut Source, reading: &mut Reading) {
    let mut is_inside = false;
    while let Some(line) = source.first().filter(|line| !is_heading(line, "puzzle")) {
        is_inside |= heading(&line).is_some();
        if !is_inside && !line.is_idle() {
            return;
        }
        source.consume(&line);
        if let (true, Ok(entry)) = (is_heading(&line, "pencilmarks"), reading.as_mut()) {
            mark(source, &line, &mut entry.position);
        }
        if !is_heading(&line, "state") {
            continue;
        }
        match (next_grid(source, &line), reading.as_mut()) {
            (Some((Ok(state), _)), Ok(entry)) => enter(&mut entry.position, &state),
            (Some((Err(error), _)), Ok(_)) => *reading = Err(error),
            _ => {}
        }
    }
}

/// SadMan's marks are a line for each row, with commas between its cells.
fn mark(source: &mut Source, heading: &Line, game: &mut Position) {
    let rows = source.following(heading).filter(|line| !line.is_idle()).take(SIDE);
    for (row, line) in
        rows.take_while(|line| line.text.matches(',').count() == SIDE - 1).enumerate()
    {
        let marks = line.text.split(',').map(|cell| Spot::Marks(spot::digits_in(cell)));
        spot::play(game, (row * SIDE..).zip(marks));
    }
}

/// Simple Sudoku's moves: a letter, the cell's number in two digits, and lastly the digit. `I`
/// enters the digit and `E` rubs it out of the marks.
fn moves(source: &mut Source, grid_end: &Line, game: &mut Position) {
    let mut last = grid_end.clone();
    while let Some((line, (letter, index, number))) = source
        .find_after(&last, row::is_content)
        .and_then(|line| parse_move(&line).map(|found| (line, found)))
    {
        let cell = Cell::new(index);
        let spot = match (letter, Digit::new(number)) {
            (b'I', _) => Some(Spot::entry(number)),
            (b'E', Some(digit)) if game.puzzle().is_playable(cell) => {
                let marks = Some(game.marks(cell)).filter(|marks| !marks.is_empty());
                Some(Spot::Marks(marks.unwrap_or_else(|| game.candidates(cell)).without(digit)))
            }
            _ => None,
        };
        spot::play(game, spot.map(|spot| (index, spot)));
        source.consume(&line);
        last = line;
    }
}

fn parse_move(line: &Line) -> Option<(u8, usize, u8)> {
    let [letter, digits @ ..] = line.trimmed().as_bytes() else { return None };
    let &[tens, units, .., last] = digits else { return None };
    let is_move = letter.is_ascii_uppercase() && *letter != b'X' && digits.len() <= 5;
    (is_move && digits.iter().all(u8::is_ascii_digit))
        .then(|| (*letter, usize::from((tens - b'0') * 10 + units - b'0'), last - b'0'))
}

/// Simple Sudoku copies a game as its givens, perhaps its state, and then its pencil marks.
fn clipboard(source: &mut Source, grid_end: &Line, entry: &mut Entry) {
    let mut last = grid_end.clone();
    let mut game = entry.position.clone();
    for is_state in [true, false] {
        let Some((Ok(grid), end)) = next_grid(source, &last) else { return };
        let keeps = |(cell, digit): (Cell, Digit)| grid.spots[cell.index()] == Spot::Given(digit);
        if !game.grid().filled().all(keeps) {
            return;
        }
        if grid.format == Format::PencilMarks {
            let marks = grid.spots.iter().copied().enumerate();
            spot::play(&mut game, marks.filter(|(_, spot)| matches!(spot, Spot::Marks(_))));
            entry.position = game;
            return source.consume(&end);
        }
        if is_state {
            enter(&mut game, &grid);
        }
        last = end;
    }
}

/// The grid that comes next, with only borders and blank lines before it, and its last line.
fn next_grid(source: &mut Source, after: &Line) -> Option<(Result<Grid, ReadError>, Line)> {
    let first = source.find_after(after, row::is_content)?;
    let Part::Row(_) = row::classify(&first) else { return None };
    let (grids, last) = grids::read(source, &first);
    <[_; 1]>::try_from(grids).ok().map(|[grid]| (grid, last))
}

fn enter(game: &mut Position, state: &Grid) {
    spot::play(game, state.spots.iter().map(|spot| spot.as_progress()).enumerate());
}
