//! Our own format, which holds any puzzle of built-in rules and any position. It is described in
//! `docs/file-format.md`.
//!
//! ```text
//! ninefold 1
//! sudoku 4
//! givens
//!   1 . . .
//!   . . . .
//!   . . 2 .
//!   . . . 3
//! thermometer r2c1-r2c3
//! end
//! ```

mod cages;
mod frame;
mod read;
mod rules;
mod statements;
mod words;
mod write;

use itertools::Itertools;

pub(crate) use read::read;
pub(crate) use write::{write, write_line};

/// The word that opens a puzzle, and the version that follows it.
const NAME: &str = "ninefold";
const VERSION: &str = "1";

/// Whether a line opens a puzzle in our format, of whatever version.
pub(crate) fn is_header(line: &str) -> bool {
    version(line).is_some()
}

/// Whether a header line has its whole puzzle after it, with semicolons for line ends.
pub(crate) fn is_one_line(header: &str) -> bool {
    let text = header.split('#').next().unwrap_or_default();
    text.split(';').skip(1).any(|part| !part.trim().is_empty())
}

/// Whether a line closes a puzzle.
pub(crate) fn is_end(line: &str) -> bool {
    words::split(line).exactly_one().is_ok_and(|word| word.eq_ignore_ascii_case("end"))
}

fn version(line: &str) -> Option<&str> {
    let mut words = words::split(line);
    words.next().filter(|name| name.eq_ignore_ascii_case(NAME))?;
    words.next().filter(|version| version.starts_with(|c: char| c.is_ascii_digit()))
}
