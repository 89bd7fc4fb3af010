//! `parse` and `to_string` for puzzles and positions.

use std::fmt;
use std::str::FromStr;

use super::{Entry, Format, ReadError, Reader};
use crate::{Position, Puzzle};

/// Reads one puzzle in any format, and leaves out a player's progress.
///
/// ```
/// let puzzle: ninefold::Puzzle = "
///     . . 1 | 6 3 8 | . . 2
///     4 . 3 | 9 5 . | . . .
///     . . . | 4 7 . | 3 1 9
///     . . 9 | . . 7 | 5 . .
///     . . 4 | . . 5 | . . 8
///     5 1 8 | . . 4 | . . 7
///     8 . . | . 2 . | . 7 4
///     . . 2 | 7 4 . | . . 5
///     . 4 7 | . 8 9 | . 6 ."
///     .parse()?;
/// assert!(puzzle.to_string().starts_with("..1638..24.395...."));
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|position: Position| position.puzzle().clone())
    }
}

/// Reads one puzzle in any format, with the player's progress.
///
/// ```
/// let position: ninefold::Position = format!(":0000:x:5+3{}:::", ".".repeat(79)).parse()?;
/// assert_eq!(position.puzzle().givens().numbers()[..2], [5, 0]);
/// assert_eq!(position.grid().numbers()[..2], [5, 3]);
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).only().map(Entry::into_position)
    }
}

/// The [`Format::Plain`] text, with no newline at its end.
///
/// ```
/// assert_eq!(ninefold::Puzzle::blank().to_string(), ".".repeat(81));
/// ```
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        show(&Position::new(self.clone()), Format::Plain, f)
    }
}

/// The puzzle's plain text, or [`Format::Ninefold`] if there is progress to keep.
///
/// ```
/// use ninefold::{Cell, Digit, Position, Puzzle};
///
/// let mut position = Position::new(Puzzle::blank());
/// position.set(Cell::new(0), Digit::new(4))?;
/// assert_eq!(position.to_string().parse(), Ok(position));
/// # Ok::<(), ninefold::MoveError>(())
/// ```
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        show(self, if self.has_progress() { Format::Ninefold } else { Format::Plain }, f)
    }
}

/// No text holds a custom rule. Such a puzzle shows its digits under a line that stops them from
/// being read back as a puzzle without it.
fn show(position: &Position, format: Format, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match format.write(position) {
        Ok(text) => f.write_str(text.trim_end_matches('\n')),
        Err(_) => write!(f, "Rules: custom\n{}", position.grid()),
    }
}
