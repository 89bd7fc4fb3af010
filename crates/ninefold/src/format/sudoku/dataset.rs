//! A table with a puzzle in each record, and a header that names the puzzle's column.

use super::line::{self, is_meant_as_puzzle, is_rounded};
use crate::format::{Entry, Format, Line, Reading, Source, fields};

/// What a puzzle's column or JSON key is called, likeliest first. A plural will do.
pub const PUZZLE_NAMES: [&str; 13] = [
    "puzzle", "quiz", "question", "problem", "givens", "unsolved", "mission", "board", "grid",
    "sudoku", "input", "initial", "clues",
];

/// Where the puzzle stands in each record.
#[derive(Clone, Debug)]
pub struct Columns {
    pub delimiter: u8,
    pub puzzle: usize,
    header: String,
}

/// Whether `name` is `singular` or its plural, in any letter case.
pub fn is_called(name: &str, singular: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.strip_prefix(singular).is_some_and(|ending| matches!(ending, "" | "s" | "zes"))
}

impl Columns {
    /// The columns that a header names. A title may have such a name too, so the first record must
    /// bear it out.
    pub fn of_header(source: &mut Source, header: &Line) -> Option<Self> {
        let delimiter = fields::delimiter(&header.text)?;
        let names = fields::split(&header.text, delimiter);
        let place_of = |wanted: &&str| names.iter().position(|name| is_called(name, wanted));
        let mut places = PUZZLE_NAMES.iter().filter_map(place_of).peekable();
        places.peek()?;
        let record = source.find_after(header, |line| !fields::is_empty_record(line))?;
        let record =
            fields::split(record.text.get(..).filter(|text| text.len() < 1 << 16)?, delimiter);
        let is_puzzle = |field: &str| is_meant_as_puzzle(field) || is_rounded(field);
        let first =
            places.clone().find(|&place| record.get(place).is_some_and(|field| is_puzzle(field)));
        // The first record may be the malformed one.
        let is_table = record.len() == names.len() && record.iter().any(|field| is_puzzle(field));
        let puzzle = first.or(places.next().filter(|_| is_table))?;
        Some(Self { delimiter, puzzle, header: header.trimmed().to_owned() })
    }

    /// The puzzle in a record. An empty record or a repeated header has none.
    pub fn read(&self, record: &Line) -> Option<Reading> {
        if fields::is_empty_record(record) || record.trimmed() == self.header {
            return None;
        }
        let fields = fields::split(&record.text, self.delimiter);
        let puzzle = match fields.get(self.puzzle) {
            Some(field) => line::cells(record, field.trim_start_matches('\'')),
            None => {
                Err(record.error(format!("the puzzle's column, {}, is missing", self.puzzle + 1)))
            }
        };
        Some(puzzle.map(|puzzle| Entry::new(puzzle, record.number, Format::DataSet)))
    }
}
