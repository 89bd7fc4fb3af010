//! Lines that hold no puzzle: which are titles to pass over, and which are puzzles gone wrong.

use super::entry::quoted;
use super::sudoku::row::{self, Part};
use super::sudoku::{line, progress, symbols};
use super::{Format, Line, ReadError, Reading, Source};

/// The lines that were passed over.
#[derive(Default)]
pub(super) struct Strays {
    first: Option<Line>,
    /// The latest with words in it, until a grid takes it as its title.
    title: Option<Line>,
}

impl Strays {
    pub fn pass_over(&mut self, line: &Line) {
        if line.is_idle() {
            return;
        }
        self.first.get_or_insert_with(|| line.clone());
        if !matches!(row::classify(line), Part::Border) {
            self.title = Some(line.clone());
        }
    }

    /// Whether the title was SadMan's `[Puzzle]`. It is used up.
    pub fn take_puzzle_heading(&mut self) -> bool {
        self.title.take().is_some_and(|title| progress::is_heading(&title, "puzzle"))
    }

    /// The error for an input with nothing else in it.
    pub fn nothing_found(&self, forced: Option<Format>) -> ReadError {
        let Some(line) = &self.first else {
            return ReadError::new(1, "found no puzzle: the input is empty");
        };
        match forced {
            _ if line.text.contains(char::REPLACEMENT_CHARACTER) => not_text(line),
            Some(format) => not_in(format, line),
            None if line.text.contains("://") => {
                line.error("found no puzzle in this link, and nothing is fetched from the network")
            }
            None => line.error("found no puzzle in any known format"),
        }
    }

    /// What is wrong with a line that comes right after a puzzle of one line. There, anything but
    /// a grid or a remark keeps its place as an error, so that answers line up with their puzzles.
    pub fn fault_among_lines(&self, source: &mut Source, line: &Line) -> Option<ReadError> {
        let text = line.trimmed();
        match row::classify(line) {
            Part::Gap | Part::Border => None,
            _ if is_good_row(line) && source.after(line).is_some_and(|next| is_good_row(&next)) => {
                None
            }
            Part::Row(_) => line::cells(line, text).err(),
            Part::Text if text.chars().all(symbols::is_cell) => line::cells(line, text).err(),
            Part::Text if self.is_remark(line) => None,
            Part::Text => Some(line.error(format!("{} is not a puzzle", quoted(text)))),
        }
    }

    /// Whether a line is a label, a sentence, a heading, or a title like the last one.
    fn is_remark(&self, line: &Line) -> bool {
        let first_word = |line: &Line| symbols::words(&line.text).next().map(str::to_owned);
        let text = line.trimmed();
        let is_prose = text.contains(' ') && text.contains(char::is_lowercase);
        is_prose && (text.contains(": ") || text.ends_with(['.', ':']))
            || progress::is_heading(line, "puzzle")
            || self.title.as_ref().is_some_and(|title| first_word(title) == first_word(line))
    }
}

/// A line of dots above a grid is its border, though alone it may be an empty puzzle.
pub(super) fn skip_dotted_border(source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
    let is_dotted = line.trimmed().starts_with("..") && !line::is_grid(line.trimmed());
    let is_border = is_dotted
        && matches!(row::classify(line), Part::Border)
        && is_good_row(&source.next_busy(line)?);
    is_border.then(|| {
        source.consume(line);
        Vec::new()
    })
}

fn is_good_row(line: &Line) -> bool {
    matches!(row::classify(line), Part::Row(row) if row.is_good())
}

pub(super) fn not_in(format: Format, line: &Line) -> ReadError {
    line.error(format!("found no puzzle in the {format} format"))
}

pub(super) fn not_text(line: &Line) -> ReadError {
    let cause = "this is a binary file, not text in UTF-8 or marked UTF-16; \
                 if it is compressed, unpack it into a pipe";
    ReadError::new(line.number, cause)
}
