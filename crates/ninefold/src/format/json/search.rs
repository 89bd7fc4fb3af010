//! Finding the puzzles in a JSON value: arrays, texts, and the objects of other programs. Our own
//! `show` and `generate` print objects whose `puzzle` is its plain text.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::{arrays, gnome, ipuz};
use crate::format::entry::quoted;
use crate::format::sudoku::dataset::{PUZZLE_NAMES, is_called};
use crate::format::{Entry, Format, ReadError, Reader, Reading, fpuzzles};

/// Keys that hold rules. An object with one is refused rather than read as a classic puzzle.
const RULE_NAMES: [&str; 9] =
    ["cage", "region", "constraint", "rule", "thermo", "arrow", "diagonal", "zone", "jigsaw"];

/// A string may hold JSON, which may hold strings.
const DEEPEST_STRING: usize = 2;

/// A puzzle that has been found, and not yet built.
pub enum Find {
    /// With its format, and the line of its document.
    Puzzle(Format, Value, usize),
    Error(ReadError),
}

impl Find {
    /// `depth` is how many strings the document itself is inside.
    pub fn read(self, depth: usize) -> Reading {
        let (format, value, line) = match self {
            Self::Puzzle(format, value, line) => (format, value, line),
            Self::Error(error) => return Err(error),
        };
        let entry = |position| Entry::new(position, line, format);
        let read = match (format, &value) {
            (Format::FPuzzles, _) => fpuzzles::read(&value, line),
            (Format::Ipuz, _) => ipuz::read(&value, line),
            (Format::Gnome, _) => gnome::read(&value).map(entry),
            (_, Value::Array(items)) => arrays::read(items).map(|puzzle| entry(puzzle.into())),
            (_, Value::String(text)) if depth < DEEPEST_STRING => {
                Reader::only_within(text, depth + 1)
                    .map(|entry| Entry { line, format, ..entry })
                    .map_err(|error| error.reason().to_owned())
            }
            _ => Err("this JSON is inside too many strings".to_owned()),
        };
        read.map_err(|cause| ReadError::new(line, cause))
    }
}

/// The puzzles in a value, or one error if it has none.
pub fn puzzles(value: Value, line: usize) -> Vec<Find> {
    let mut found = search(value, line);
    if found.is_empty() {
        found.push(Find::Error(ReadError::new(line, "found no puzzle in this JSON")));
    }
    found
}

fn search(value: Value, line: usize) -> Vec<Find> {
    let format = match value {
        Value::String(_) => Format::Json,
        Value::Array(ref items) if !items.is_empty() && arrays::is_grid(items) => Format::Json,
        Value::Array(items) => return items.into_iter().flat_map(|it| puzzles(it, line)).collect(),
        _ if fpuzzles::is_fpuzzles(&value) => Format::FPuzzles,
        _ if ipuz::is_ipuz(&value) => Format::Ipuz,
        _ if gnome::is_gnome(&value) => Format::Gnome,
        Value::Object(object) => return search_object(object, line),
        _ => return Vec::new(),
    };
    vec![Find::Puzzle(format, value, line)]
}

/// Takes the key with a puzzle's name, or else looks through the objects inside.
fn search_object(mut object: Map<String, Value>, line: usize) -> Vec<Find> {
    let is_rule = |key: &str| RULE_NAMES.iter().any(|name| key.to_ascii_lowercase().contains(name));
    if let Some((key, _)) = object.iter().find(|(key, value)| is_rule(key) && has_content(value)) {
        let cause = format!("{} holds rules that cannot be read from this JSON", quoted(key));
        return vec![Find::Error(ReadError::new(line, cause))];
    }
    // A short text under such a name is a title.
    let may_be_puzzle =
        |value: &Value| value.as_str().map_or(has_content(value), |text| text.len() >= 16);
    for name in PUZZLE_NAMES.iter().chain(&["cell", "value", "data"]) {
        let mut members = object.iter_mut();
        if let Some((_, value)) =
            members.find(|(key, it)| is_called(key, name) && may_be_puzzle(it))
        {
            return search(value.take(), line);
        }
    }
    // The parser forgets the order of keys. This one suits those that count up.
    let members = object.into_iter().sorted_by_key(|(key, _)| key.len());
    let nests = |value: &Value| value.is_object() || value[0].is_object();
    members.filter(|(_, value)| nests(value)).flat_map(|(_, value)| search(value, line)).collect()
}

fn has_content(value: &Value) -> bool {
    match value {
        Value::Array(items) => !items.is_empty(),
        _ => value.is_object() || *value == true,
    }
}
