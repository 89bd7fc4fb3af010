//! Detection: which reader takes the next line, and what to make of a line that none takes.

use super::entry::quoted;
use super::kakuro::{self, puzzlink, pzprv3};
use super::sudoku::dataset::Columns;
use super::sudoku::row::{self, Part};
use super::sudoku::sheet::{self, Layout};
use super::sudoku::{comma, json, line, list, progress, symbols, xml};
use super::{Format, Line, ReadError, Reading, Source, others};
use crate::{Puzzle, Symbols};

/// A reader consumes the lines that it reads. `None` means that the line is not of its kind.
type Read = fn(&mut Detector, &mut Source, &Line) -> Option<Vec<Reading>>;

/// The readers in the order that they are tried, from the most telling first line to the least,
/// each with the formats that `--from` picks it by.
const READERS: &[(Read, &[Format])] = {
    use Format::*;
    &[
        (Detector::record, &[DataSet, Csv]),
        (|_, source, line| Some(vec![others::read_native(source, line)?]), &[Ninefold]),
        (|_, source, line| xml::read(source, line), &[OpenSudoku, KSudoku]),
        (|_, source, line| json::read(source, line), &[Json, Ipuz, Gnome, FPuzzles]),
        (Detector::lossy_drawing, &[Grid]),
        (|_, source, line| Some(vec![pzprv3::read(source, line)?]), &[Pzprv3]),
        (|it, source, line| it.one_line(source, line, puzzlink::read(line)?), &[PuzzLink, Pzprv3]),
        (
            |_, source, line| Some(vec![kakuro::table::read(source, line)?]),
            &[Pipe, Kakuro, Puzzlekit, Upc, Grid],
        ),
        (Detector::variant, &[FPuzzlesLink, SudokuPad, Solo, Killer, Jigsaw, Samurai, Sized]),
        (
            |it, source, line| it.one_line(source, line, line::read(line)?),
            &[Line, Sukaku, Hodoku, Link, List, DataSet],
        ),
        (Detector::header, &[DataSet, Csv]),
        (|_, source, line| Some(vec![list::read(source, narrow(line)?)?]), &[List]),
        (Detector::bad_line, &[Line, Sukaku]),
        (Detector::delimited, &[Csv, Comma]),
        (
            |it, source, line| it.one_line(source, line, Err(line::fault(line)?)),
            &[Line, Sukaku, DataSet],
        ),
        (Detector::rows, &[Sdk, Grid, SimpleSudoku, Sdx, PencilMarks]),
    ]
};

fn narrow(line: &Line) -> Option<&Line> {
    (!line.is_wide()).then_some(line)
}

/// What the user has said about the input, and what its lines so far have shown.
#[derive(Default)]
pub(super) struct Detector {
    pub forced: Option<Format>,
    /// The format of the file's extension.
    pub suggested: Option<Format>,
    pub symbols: Option<Symbols>,
    /// Set by a data set's header.
    pub columns: Option<Columns>,
    has_answered: bool,
    /// The line of the last puzzle that stood on one, or of the error in its place.
    last_one_line: Option<usize>,
    last_grid: Option<Puzzle>,
    /// The first line that was passed over as a title, and the latest.
    first_text: Option<Line>,
    last_text: Option<Line>,
}

/// Whether `next` is a complete grid that solves `puzzle`, and so is its answer and no new puzzle.
fn is_answer(puzzle: &Puzzle, next: &Puzzle) -> bool {
    next.as_classic().is_some() && puzzle != next && puzzle.is_solution(next.givens())
}

impl Detector {
    /// Whether the next line may go to the fast path.
    pub fn takes_lines(&self) -> bool {
        let is_forced_to = |format| self.forced.is_none_or(|forced| forced == format);
        let is_samurai = self.forced.is_none() && self.suggested == Some(Format::Samurai);
        self.columns.is_some() || is_forced_to(Format::Line) && !is_samurai
    }

    pub fn note_one_line_puzzle(&mut self, line: usize) {
        (self.has_answered, self.last_one_line, self.last_grid) = (true, Some(line), None);
    }

    /// Uses up at least one line, and gives the puzzles in what it used. `None` is the end.
    pub fn step(&mut self, source: &mut Source) -> Option<Vec<Reading>> {
        let readings = match source.first() {
            Some(line) => {
                let readings = self.read(source, &line);
                source.take_failure(line.number).map_or(readings, |error| vec![Err(error)])
            }
            None => vec![Err(source.take_failure_of_line().or_else(|| self.nothing_found())?)],
        };
        self.has_answered |= !readings.is_empty();
        Some(readings)
    }

    fn read(&mut self, source: &mut Source, line: &Line) -> Vec<Reading> {
        if !self.has_answered && line.text.contains('\0') && line::fault(line).is_none() {
            source.abandon();
            let cause = "this is a binary file, not text in UTF-8, or in UTF-16 with its mark";
            return vec![Err(ReadError::new(line.number, cause))];
        }
        let forced = self.forced;
        let readers =
            READERS.iter().filter(|(_, formats)| forced.is_none_or(|it| formats.contains(&it)));
        if !line.is_idle()
            && let Some(readings) =
                readers.into_iter().find_map(|(read, _)| read(self, source, line))
        {
            return readings;
        }
        source.consume(line);
        if !line.is_idle() && !matches!(row::classify(line), Part::Border) {
            self.first_text.get_or_insert_with(|| line.clone());
            self.last_text = Some(line.clone());
        }
        Vec::new()
    }

    fn nothing_found(&self) -> Option<ReadError> {
        let format =
            self.forced.map(|format| format!(" in the {format} format")).unwrap_or_default();
        (!self.has_answered).then(|| match &self.first_text {
            None => ReadError::new(1, "found no puzzle: the input is empty"),
            Some(line) if line.text.contains(char::REPLACEMENT_CHARACTER) => ReadError::new(
                line.number,
                "found no puzzle: this is binary, or text that is not UTF-8",
            ),
            Some(line) if line.text.contains("://") => {
                line.error("found no puzzle in this link, and nothing is fetched from the network")
            }
            Some(line) => line.error(format!("found no puzzle{format}")),
        })
    }

    pub fn one_line(
        &mut self,
        source: &mut Source,
        line: &Line,
        reading: Reading,
    ) -> Option<Vec<Reading>> {
        source.consume(line);
        self.note_one_line_puzzle(line.number);
        Some(vec![reading])
    }

    /// Whether a line comes right after a puzzle of one line.
    pub fn is_among_lines(&self, line: &Line) -> bool {
        self.last_one_line.is_some_and(|last| last + 1 == line.number)
    }

    fn header(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        self.columns = Some(Columns::of_header(source, narrow(line)?)?);
        source.consume(line);
        Some(Vec::new())
    }

    fn record(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        let reading = self.columns.as_ref()?.read(narrow(line)?);
        source.consume(line);
        Some(reading.into_iter().collect())
    }

    fn variant(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        others::read_variant(self, source, line)
    }

    /// A variant's drawing has a heavy frame, and a custom rule is only named.
    fn lossy_drawing(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        let is_heavy = line.trimmed().starts_with('┏');
        if !is_heavy && line.trimmed() != "Rules: custom" {
            return None;
        }
        let mut is_closed = false;
        source.take_text(line, |line| {
            let is_past =
                line.trimmed().is_empty() || is_closed && !line.trimmed().starts_with('•');
            is_closed |= line.trimmed().starts_with('┗');
            is_past
        });
        let cause = "this drawing has rules or candidates that cannot be read back; \
                     use the puzzle's plain text";
        Some(vec![Err(ReadError::new(line.number, cause))])
    }

    /// Among puzzles of one line, anything else but a grid or a remark is a malformed one.
    fn bad_line(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        let part = row::classify(line);
        let is_forced = self.forced.is_some() && matches!(part, Part::Row(_));
        let error = match part {
            _ if !self.is_among_lines(line) && !is_forced => return None,
            Part::Row(row) if row.is_good() && !is_forced && starts_grid(source, line) => {
                return None;
            }
            Part::Gap | Part::Border => return None,
            _ if line::fault(line).is_some() => return None,
            Part::Row(_) => line::cells(line, line.trimmed()).err()?,
            Part::Text if self.is_remark(line) => return None,
            Part::Text if line.trimmed().chars().all(symbols::is_cell) => {
                line::cells(line, line.trimmed()).err()?
            }
            Part::Text => line.error(format!("{} is not a puzzle", quoted(line.trimmed()))),
        };
        self.one_line(source, line, Err(error))
    }

    /// Whether text among puzzles is a label, a sentence, or a title like the last one.
    fn is_remark(&self, line: &Line) -> bool {
        let first_word = |line: &Line| symbols::words(&line.text).next().map(str::to_owned);
        let text = line.trimmed();
        let is_prose = text.contains(' ') && text.contains(char::is_lowercase) && !line.is_wide();
        is_prose && (text.contains(": ") || text.ends_with(['.', ':']))
            || self.last_text.as_ref().is_some_and(|title| first_word(title) == first_word(line))
    }

    fn delimited(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        let delimiter = match sheet::delimiter_of_cells(narrow(line)?) {
            Some(delimiter) => delimiter,
            // The first value of the comma format may stand alone on its line.
            None if comma::is_values(line) => {
                let next = source.next_busy(line).filter(comma::is_values)?;
                let delimiter = sheet::delimiter_of_cells(&next).unwrap_or(b',');
                Layout::detect(source, &next, delimiter).is_none().then_some(delimiter)?
            }
            None => {
                (self.forced == Some(Format::Comma) && line.text.contains(',')).then_some(b',')?
            }
        };
        let layout = match self.forced {
            Some(Format::Comma) => None,
            Some(_) => Layout::detect(source, line, delimiter).or(Some(Layout::bare(delimiter))),
            None => Layout::detect(source, line, delimiter),
        };
        Some(match layout {
            Some(layout) => self.without_answers(layout.read(source, line)),
            None if super::fields::is_empty_record(line) && delimiter == b'\t' => return None,
            None => vec![comma::read(source, line, delimiter)],
        })
    }

    fn rows(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        let Part::Row(_) = row::classify(line) else { return None };
        let is_section =
            self.last_text.as_ref().is_some_and(|title| progress::is_heading(title, "puzzle"));
        let is_sdx = self.forced.or(self.suggested) == Some(Format::Sdx);
        let readings = progress::read(source, line, is_section, is_sdx);
        Some(self.without_answers(readings))
    }

    fn without_answers(&mut self, mut readings: Vec<Reading>) -> Vec<Reading> {
        if self.last_text.take().is_some_and(|title| progress::is_heading(&title, "puzzle")) {
            self.last_grid = None;
        }
        readings.retain(|reading| {
            let puzzle = reading.as_ref().ok().map(|entry| entry.puzzle().clone());
            let last = std::mem::replace(&mut self.last_grid, puzzle);
            !last.zip(self.last_grid.as_ref()).is_some_and(|(last, next)| is_answer(&last, next))
        });
        readings
    }
}

/// Whether another row follows this one.
fn starts_grid(source: &mut Source, line: &Line) -> bool {
    source
        .after(line)
        .is_some_and(|next| matches!(row::classify(&next), Part::Row(row) if row.is_good()))
}
