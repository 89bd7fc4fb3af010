//! Writing: one puzzle in a format, or many in one stream.

use super::json::ipuz;
use super::kakuro::{self, puzzlink};
use super::sudoku::write as sudoku;
use super::xml::opensudoku;
use super::{Format, fpuzzles, native, variant};
use crate::{Kind, Position, Puzzle, Rule, RuleKind};

/// Why a format was refused: writing never drops a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WriteError(String);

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
        if self.format == Format::OpenSudoku { opensudoku::OPENING } else { "" }
    }

    /// One puzzle, as in [`Format::write`]. It ends in a newline.
    pub fn puzzle(&self, position: &Position) -> Result<String, WriteError> {
        spell(self.format, position, position.puzzle(), false)
    }

    /// One solution, as in [`Format::write_solution`]. It ends in a newline.
    pub fn solution(&self, position: &Position) -> Result<String, WriteError> {
        let filled = position.puzzle().with_givens(position.grid().clone());
        spell(self.format, position, &filled, true)
    }

    /// What goes before each puzzle but the first. A puzzle of one line can do without it.
    pub fn separator(&self) -> &'static str {
        // Without a heading, whatever follows a puzzle in the comma format is not read.
        if self.format == Format::Comma { "\n[Puzzle]\n" } else { "\n" }
    }

    /// What the file ends with, which for most formats is nothing.
    pub fn closing(&self) -> &'static str {
        if self.format == Format::OpenSudoku { opensudoku::CLOSING } else { "" }
    }
}

/// `shown` is the puzzle with, as its givens, the digits that a format without entries prints.
fn spell(
    format: Format,
    game: &Position,
    shown: &Puzzle,
    is_solution: bool,
) -> Result<String, WriteError> {
    let text = match format {
        _ if !format.is_writable() => {
            return Err(WriteError(format!("the {format} format can only be read")));
        }
        Format::Plain if shown.as_classic().is_some() => Ok(sudoku::line(shown.givens().numbers())),
        Format::Plain if kakuro::is_plain(shown) => Ok(kakuro::write_pipe(shown)),
        Format::Plain if is_solution => Ok(variant::plain_grid(shown)),
        Format::Plain => variant::plain(shown).map_or_else(|| native::write_line(shown), Ok),
        Format::Pipe => kakuro::check_plain(shown).map(|()| kakuro::write_pipe(shown)),
        Format::PuzzLink => kakuro::check_plain(shown).and_then(|()| puzzlink::write(shown)),
        Format::Ninefold => native::write(game),
        Format::FPuzzles => fpuzzles::write(game),
        Format::FPuzzlesLink => fpuzzles::write_link(game),
        Format::SudokuPad => fpuzzles::write_sudokupad_link(game),
        _ => spell_classic(format, game, shown, is_solution),
    };
    let text =
        text.map_err(|what| WriteError(format!("the {format} format cannot hold {what}")))?;
    Ok(if text.ends_with('\n') { text } else { text + "\n" })
}

/// The formats that hold only a classic 9x9. Fails with what else the puzzle has.
fn spell_classic(
    format: Format,
    game: &Position,
    shown: &Puzzle,
    is_solution: bool,
) -> Result<String, String> {
    // Pencil marks only narrow a puzzle, so its solution does without them.
    let may_narrow =
        is_solution && game.is_complete() || matches!(format, Format::PencilMarks | Format::Sukaku);
    if let Some(lacking) = beyond_classic(shown, may_narrow) {
        return Err(lacking);
    }
    let numbers = shown.givens().numbers();
    Ok(match format {
        Format::Line => sudoku::line(numbers),
        Format::Sdk => sudoku::sdk(numbers),
        Format::Csv => sudoku::csv(numbers),
        Format::Comma => sudoku::comma(numbers),
        Format::List => sudoku::list(numbers),
        Format::SimpleSudoku => {
            sudoku::simple_sudoku(numbers, game.entries().filter(|_| !is_solution))
        }
        Format::OpenSudoku => opensudoku::write(numbers),
        Format::Ipuz => ipuz::write(game, is_solution),
        Format::PencilMarks => sudoku::pencil_marks(&shown.clone().into()),
        Format::Sukaku => sudoku::sukaku(&shown.clone().into()),
        _ => unreachable!("{format} is listed as writable"),
    })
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
