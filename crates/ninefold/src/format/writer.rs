//! Writing: one puzzle in a format, or many in one stream.

use super::sudoku::write as sudoku;
use super::{Format, kakuro, others};
use crate::{Kind, Position, Puzzle, Rule, RuleKind};

const OPENSUDOKU_START: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Ninefold</name>\n";
const OPENSUDOKU_END: &str = "</opensudoku>\n";

/// Why a format was refused: writing never drops a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WriteError(String);

impl WriteError {
    pub(super) fn cannot_hold(format: Format, what: &str) -> Self {
        Self(format!("the {format} format cannot hold {what}"))
    }
}

impl Format {
    /// A puzzle as a file in this format. The player's progress is kept where the format can tell
    /// it from the givens, and is otherwise left out.
    ///
    /// ```
    /// use ninefold::{Builder, Position, format::Format};
    ///
    /// let classic = Position::new(Builder::sudoku(9).build()?);
    /// assert_eq!(Format::Csv.write(&classic)?, ",,,,,,,,\n".repeat(9));
    ///
    /// let x = Position::new(Builder::sudoku(9).diagonals().build()?);
    /// let refusal = Format::Csv.write(&x).unwrap_err();
    /// assert_eq!(refusal.to_string(), "the csv format cannot hold the rule 'diagonal'");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(self, position: &Position) -> Result<String, WriteError> {
        let writer = Writer::new(self);
        Ok([writer.opening(), &writer.puzzle(position)?, writer.closing()].concat())
    }

    /// A solution, or as much of one as the position has, as a file in this format. A format that
    /// cannot tell entries from givens has the filled grid.
    pub fn write_solution(self, position: &Position) -> Result<String, WriteError> {
        let writer = Writer::new(self);
        Ok([writer.opening(), &writer.solution(position)?, writer.closing()].concat())
    }
}

/// Spells the parts of a file of many puzzles: an opening, the puzzles with separators among them,
/// and a closing. It keeps no state and does no output, so threads can share the work.
///
/// ```
/// use ninefold::format::{Format, Reader, Writer};
///
/// let writer = Writer::new(Format::OpenSudoku);
/// let one = writer.puzzle(&ninefold::Puzzle::blank().into())?;
/// let file = [writer.opening(), &one, writer.separator(), &one, writer.closing()].concat();
/// assert_eq!(Reader::new(file.as_bytes()).flatten().count(), 2);
/// # Ok::<(), ninefold::format::WriteError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Writer {
    format: Format,
}

impl Writer {
    /// A writer of this format.
    pub fn new(format: Format) -> Self {
        Self { format }
    }

    /// What the file starts with, which for most formats is nothing.
    pub fn opening(&self) -> &'static str {
        if self.format == Format::OpenSudoku { OPENSUDOKU_START } else { "" }
    }

    /// One puzzle, as in [`Format::write`]. It ends in a newline.
    pub fn puzzle(&self, position: &Position) -> Result<String, WriteError> {
        spell(self.format, position, position.puzzle(), false).map(end_line)
    }

    /// One solution, as in [`Format::write_solution`]. It ends in a newline.
    pub fn solution(&self, position: &Position) -> Result<String, WriteError> {
        let filled = position.puzzle().with_givens(position.grid().clone());
        spell(self.format, position, &filled, true).map(end_line)
    }

    /// What goes before each puzzle but the first. A puzzle of one line can do without it.
    pub fn separator(&self) -> &'static str {
        // Without a heading, whatever follows a puzzle in the comma format is not read.
        if self.format == Format::Comma { "\n[Puzzle]\n" } else { "\n" }
    }

    /// What the file ends with, which for most formats is nothing.
    pub fn closing(&self) -> &'static str {
        if self.format == Format::OpenSudoku { OPENSUDOKU_END } else { "" }
    }
}

fn end_line(text: String) -> String {
    if text.ends_with('\n') { text } else { text + "\n" }
}

/// `shown` is the puzzle with, as its givens, the digits that a format without entries prints.
fn spell(
    format: Format,
    game: &Position,
    shown: &Puzzle,
    is_solution: bool,
) -> Result<String, WriteError> {
    let numbers = shown.givens().numbers();
    let classic = |write: &dyn Fn() -> String| {
        // Pencil marks only narrow a puzzle, so its solution does without them.
        let may_narrow = is_solution && game.is_complete()
            || matches!(format, Format::PencilMarks | Format::Sukaku);
        let lacking = beyond_classic(shown, may_narrow);
        lacking.map_or_else(|| Ok(write()), |what| Err(WriteError::cannot_hold(format, &what)))
    };
    let entries =
        game.entries().filter(|_| !is_solution).map(|(cell, digit)| (cell.index(), digit));
    let entries: Vec<_> =
        entries.take(if format == Format::SimpleSudoku { usize::MAX } else { 0 }).collect();
    match format {
        Format::Plain if shown.as_classic().is_some() => Ok(sudoku::line(numbers)),
        Format::Plain | Format::Pipe if kakuro::is_plain(shown) => {
            Ok(kakuro::write_pipe(shown, shown.givens()))
        }
        Format::PuzzLink if kakuro::is_plain(shown) => match shown.givens().filled().next() {
            Some(_) => Err(WriteError::cannot_hold(format, "digits in white cells")),
            None => Ok(kakuro::puzzlink::write(shown)),
        },
        Format::Pipe | Format::PuzzLink => Err(WriteError::cannot_hold(
            format,
            match shown.kind() {
                Kind::Kakuro => "rules other than runs",
                Kind::Sudoku => "a Sudoku",
                Kind::Other => "a puzzle that is not a Kakuro",
            },
        )),
        Format::Line => classic(&|| sudoku::line(numbers)),
        Format::Sdk => classic(&|| sudoku::sdk(numbers)),
        Format::Csv => classic(&|| sudoku::csv(numbers)),
        Format::Comma => classic(&|| sudoku::comma(numbers)),
        Format::List => classic(&|| sudoku::list(numbers)),
        Format::SimpleSudoku => {
            classic(&|| sudoku::simple_sudoku(numbers, entries.iter().copied()))
        }
        Format::OpenSudoku => classic(&|| sudoku::opensudoku_game(numbers)),
        Format::Ipuz => classic(&|| sudoku::ipuz(game, is_solution)),
        Format::PencilMarks => classic(&|| sudoku::pencil_marks(&shown.clone().into())),
        Format::Sukaku => classic(&|| sudoku::sukaku(&shown.clone().into())),
        _ if format.is_writable() => others::write(format, game, is_solution),
        _ => Err(WriteError(format!("the {format} format can only be read"))),
    }
}

/// What a puzzle has that a classic 9x9 has not, if anything.
fn beyond_classic(puzzle: &Puzzle, may_narrow: bool) -> Option<String> {
    let (classic, shape) = (Puzzle::blank(), puzzle.shape());
    if puzzle.as_classic().is_some() {
        return None;
    }
    if puzzle.kind() == Kind::Kakuro {
        return Some("a Kakuro".to_owned());
    }
    if shape != classic.shape() {
        return Some(format!("a {}x{} grid", shape.rows(), shape.cols()));
    }
    let narrows = |rule: &Rule| matches!(rule.kind(), RuleKind::Allowed(_));
    let mut rules = puzzle.rules().iter().filter(|rule| !(may_narrow && narrows(rule)));
    match rules.find(|rule| !classic.rules().contains(rule)) {
        Some(rule) if narrows(rule) => Some("pencil marks that narrow the puzzle".to_owned()),
        Some(rule) => Some(format!("the rule '{}'", rule.kind().noun())),
        None if classic.rules().iter().all(|rule| puzzle.rules().contains(rule)) => None,
        None => Some("a grid without the usual boxes".to_owned()),
    }
}
