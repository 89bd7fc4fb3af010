//! A table with a puzzle in each record, and a header that names the puzzle's column.

use std::borrow::Cow;

use itertools::Itertools;

use super::line::{self, is_meant_as_puzzle, is_rounded};
use crate::Symbols;
use crate::format::{Entry, Format, Line, Reading, Source, fields, others};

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
        let delimiter = fields::delimiter(header)?;
        let names = fields::split(&header.text, delimiter);
        let place_of = |wanted| names.iter().position(|name| is_called(name, wanted));
        let places = PUZZLE_NAMES.into_iter().filter_map(place_of).collect_vec();
        let likeliest = *places.first()?;
        let record = source.find_after(header, |line| !fields::is_empty_record(line))?;
        let record = fields::split(&record.text, delimiter);
        let is_puzzle = |field: &Cow<str>| is_meant_as_puzzle(field) || is_rounded(field);
        let borne_out = places.into_iter().find(|&place| record.get(place).is_some_and(is_puzzle));
        // The first record may be the malformed one.
        let is_table = record.len() == names.len() && record.iter().any(is_puzzle);
        let puzzle = borne_out.filter(|_| record.len() > 1).or(is_table.then_some(likeliest))?;
        Some(Self { delimiter, puzzle, header: header.trimmed().to_owned() })
    }

    /// The puzzle in a record. An empty record or a repeated header has none.
    pub fn read(&self, record: &Line, symbols: Option<&Symbols>) -> Option<Reading> {
        if fields::is_empty_record(record) || record.trimmed() == self.header {
            return None;
        }
        let fields = fields::split(&record.text, self.delimiter);
        let Some(field) = fields.get(self.puzzle) else {
            let cause =
                format!("this record has no column {}, where the puzzle is", self.puzzle + 1);
            return Some(Err(record.error(cause)));
        };
        let classic = line::cells(record, field.trim_start_matches('\''));
        let classic = classic.map(|puzzle| Entry::new(puzzle, record.number, Format::DataSet));
        Some(classic.or_else(|error| {
            others::read_field(field, record.number, symbols).unwrap_or(Err(error))
        }))
    }
}
