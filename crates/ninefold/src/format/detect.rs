//! Detection: each line is offered to the readers in turn, until one takes it.

use std::collections::VecDeque;

use super::kakuro::{puzzlink, pzprv3, table};
use super::stray::{self, Strays};
use super::sudoku::dataset::{self, Columns};
use super::sudoku::layout::{self, Layout};
use super::sudoku::{comma, line, list, progress, sheet};
use super::{Format, Line, Reading, Source, drawing, fpuzzles, json, native, variant, xml};
use crate::{Puzzle, Symbols};

/// A reader consumes the lines that it reads. `None` means that the line is not of its kind.
type Read = fn(&mut Detector, &mut Source, &Line) -> Option<Vec<Reading>>;

/// The readers in the order that they are tried, from the most telling first line to the least,
/// each with the formats that pick it when one is forced.
#[rustfmt::skip]
const READERS: &[(Read, &[Format])] = {
    use Format::*;
    &[
        (Detector::record, &[DataSet, Csv]),
        (|_, source, line| one(native::read(source, line)), &[Ninefold]),
        (|_, source, line| xml::read(source, line), &[OpenSudoku, KSudoku]),
        (Detector::json, &[Json, Ipuz, Gnome, FPuzzles]),
        (Detector::drawing, &[Grid]),
        (|_, source, line| one(pzprv3::read(source, line)), &[Pzprv3]),
        (|it, source, line| it.one_line(source, line, puzzlink::read(line)), &[PuzzLink, Pzprv3]),
        (|_, source, line| one(table::read(source, line)), &[Pipe, Kakuro, Puzzlekit, Upc, Grid]),
        (|_, source, line| stray::skip_dotted_border(source, line), &[]),
        (Detector::packed_link, &[FPuzzles, FPuzzlesLink, SudokuPad]),
        (Detector::variant, &[Link, Solo, Killer, Jigsaw, Samurai, Sized]),
        (Detector::misfit, &[FPuzzlesLink, SudokuPad, Solo, Killer, Jigsaw, Samurai, Sized]),
        (Detector::classic_line, &[Line, Sukaku, Hodoku, Link, List, DataSet]),
        (Detector::header, &[DataSet, Csv]),
        (|_, source, line| one(list::read(source, line)), &[List]),
        (Detector::bad_line, &[Line, Sukaku, DataSet]),
        (Detector::delimited, &[Csv, Comma]),
        (Detector::rows, &[Sdk, Grid, SimpleSudoku, Sdx, PencilMarks]),
    ]
};

fn one(reading: Option<Reading>) -> Option<Vec<Reading>> {
    Some(vec![reading?])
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
    /// How many JSON strings the input is inside.
    pub depth: usize,
    /// What is left of a JSON document. A few bytes can stand for a large grid, so each is built
    /// only when it is asked for.
    unbuilt: VecDeque<json::Find>,
    has_answered: bool,
    /// The line of the last puzzle that stood on one, or of the error in its place.
    last_one_line: Option<usize>,
    last_grid: Option<Puzzle>,
    strays: Strays,
}

impl Detector {
    /// Reads on, and gives the puzzles in what it used up. `None` is the end.
    pub fn step(&mut self, source: &mut Source) -> Option<Vec<Reading>> {
        let readings = if let Some(find) = self.unbuilt.pop_front() {
            vec![find.read(self.depth)]
        } else if let Some(line) = source.first() {
            let readings = self.read(source, &line);
            source.take_failure(line.number).map_or(readings, |error| vec![Err(error)])
        } else {
            let nothing = || (!self.has_answered).then(|| self.strays.nothing_found(self.forced));
            vec![Err(source.take_failure_of_line().or_else(nothing)?)]
        };
        self.has_answered |= !readings.is_empty();
        Some(readings)
    }

    /// Whether the next line may go to the fast path.
    pub fn takes_lines(&self) -> bool {
        self.unbuilt.is_empty()
            && (self.columns.is_some() || self.told().is_none_or(|format| format == Format::Line))
    }

    /// The format that the user has named, or that only the file's name can show.
    fn told(&self) -> Option<Format> {
        self.forced.or(self.suggested.filter(|&format| format == Format::Samurai))
    }

    pub fn note_one_line_puzzle(&mut self, line: usize) {
        (self.has_answered, self.last_one_line, self.last_grid) = (true, Some(line), None);
    }

    /// Whether a line comes right after a puzzle of one line.
    fn is_among_lines(&self, line: &Line) -> bool {
        self.last_one_line.is_some_and(|last| last + 1 == line.number)
    }

    /// Uses up a line, if it gave a reading.
    fn one_line(
        &mut self,
        source: &mut Source,
        line: &Line,
        reading: Option<Reading>,
    ) -> Option<Vec<Reading>> {
        let readings = one(reading)?;
        source.consume(line);
        self.note_one_line_puzzle(line.number);
        Some(readings)
    }

    fn read(&mut self, source: &mut Source, line: &Line) -> Vec<Reading> {
        if !self.has_answered && line.text.contains('\0') && line::fault(line).is_none() {
            source.abandon();
            return vec![Err(stray::not_text(line))];
        }
        let forced = self.forced;
        let is_idle = line.is_idle() && !table::is_top_row(line);
        let found = READERS
            .iter()
            .filter(|(_, formats)| !is_idle && forced.is_none_or(|it| formats.contains(&it)))
            .find_map(|(read, _)| read(self, source, line));
        found.unwrap_or_else(|| {
            source.consume(line);
            self.strays.pass_over(line);
            Vec::new()
        })
    }

    fn header(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        self.columns = Some(Columns::of_header(source, line)?);
        source.consume(line);
        Some(Vec::new())
    }

    fn record(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        let columns = self.columns.as_ref()?;
        let reading = columns.read(&dataset::take_record(source, line), self.symbols.as_ref());
        Some(reading.into_iter().collect())
    }

    fn json(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        self.unbuilt = json::read(source, line)?.into();
        Some(self.unbuilt.pop_front().map(|find| find.read(self.depth)).into_iter().collect())
    }

    fn packed_link(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        self.one_line(source, line, fpuzzles::read_link(line))
    }

    fn variant(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        let symbols = self.symbols.as_ref();
        if let Some(format) = self.told() {
            return one(variant::read_as(format, source, line, symbols));
        }
        if line::is_nearly_sukaku(line) || comma::is_whole(source, line) {
            return None;
        }
        if let Some(error) = variant::refuse_oversized(source, line) {
            return Some(vec![Err(error)]);
        }
        let alone = variant::read_line(line, symbols);
        // A row of a 16x16 may read as a whole 4x4, but hardly as one with several givens.
        let is_sure = alone.iter().flatten().any(|it| it.position.grid().filled().count() >= 4);
        if !is_sure
            && !self.is_among_lines(line)
            && variant::may_open_rows(line)
            && !layout::opens_classic(source, line)
            && let Some(reading) = variant::read_rows(source, line, symbols)
        {
            return Some(vec![reading]);
        }
        self.one_line(source, line, alone)
    }

    /// Where the user has named a variant's format, a puzzle in another keeps its place.
    fn misfit(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        let format = self.told()?;
        variant::skip_puzzle(source, line).then(|| vec![Err(stray::not_in(format, line))])
    }

    fn drawing(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        let reading = drawing::read(source, line, self.symbols.as_ref())?;
        Some(self.without_answers(vec![reading]))
    }

    fn classic_line(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        self.one_line(source, line, line::read(line))
    }

    fn bad_line(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        let is_among_lines = self.is_among_lines(line);
        // The comma format may run on over several long lines.
        if !is_among_lines && self.forced.is_none() && comma::is_values(line) {
            return None;
        }
        let among_lines = || is_among_lines.then(|| self.strays.fault_among_lines(source, line))?;
        let fault = line::fault(line).or_else(among_lines);
        self.one_line(source, line, fault.map(Err))
    }

    fn delimited(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        let forced_comma =
            (self.forced == Some(Format::Comma) && line.text.contains(',')).then_some(b',');
        let delimiter = layout::opening_delimiter(source, line).or(forced_comma)?;
        let layout = match self.forced {
            Some(Format::Comma) => None,
            Some(_) => Layout::detect(source, line, delimiter).or(Some(Layout::bare(delimiter))),
            None => Layout::detect(source, line, delimiter),
        };
        Some(match layout {
            Some(layout) => self.without_answers(sheet::read(layout, source, line)),
            None => vec![comma::read(source, line, delimiter)],
        })
    }

    fn rows(&mut self, source: &mut Source, line: &Line) -> Option<Vec<Reading>> {
        if !progress::opens_grid(source, line) {
            return None;
        }
        let is_section = self.strays.take_puzzle_heading();
        self.last_grid.take_if(|_| is_section);
        let is_sdx = self.forced.or(self.suggested) == Some(Format::Sdx);
        let readings = progress::read(source, line, is_section, is_sdx);
        Some(self.without_answers(readings))
    }

    /// A complete grid that solves the one before it is that puzzle's answer, and no new puzzle.
    fn without_answers(&mut self, mut readings: Vec<Reading>) -> Vec<Reading> {
        let is_answer = |(last, next): (Puzzle, &Puzzle)| {
            next.as_classic().is_some() && last != *next && last.is_solution(next.givens())
        };
        readings.retain(|reading| {
            let next = reading.as_ref().ok().map(|entry| entry.puzzle().clone());
            let last = std::mem::replace(&mut self.last_grid, next);
            !last.zip(self.last_grid.as_ref()).is_some_and(is_answer)
        });
        readings
    }
}
