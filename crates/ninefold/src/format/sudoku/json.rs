//! JSON: arrays, flat or nested, and objects that hold one. Our own `show` and `generate` print
//! objects whose `puzzle` is its plain text.

use std::io::{self, Read};

use itertools::Itertools;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Map, Value};

use super::dataset::{PUZZLE_NAMES, is_called};
use super::symbols::{CELLS, SIDE, field_number, miscounted, not_a_cell};
use super::{gnome, ipuz};
use crate::format::entry::{counted, quoted};
use crate::format::{Entry, Format, Line, ReadError, Reader, Reading, Source, others};
use crate::{Builder, Puzzle, Shape};

/// Parsed JSON takes far more room than its text: 32 bytes a value, and 20 times that an object.
const MOST_VALUES: usize = 2_000_000;
const VALUES_PER_OBJECT: usize = 20;

/// Keys that hold rules. An object with one is refused rather than read as a classic puzzle.
const RULE_NAMES: [&str; 9] =
    ["cage", "region", "constraint", "rule", "thermo", "arrow", "diagonal", "zone", "jigsaw"];

/// Reads the JSON that starts on this line, if any does.
pub fn read(source: &mut Source, first: &Line) -> Option<Vec<Reading>> {
    let opening = first.trimmed().strip_prefix("ipuz(").unwrap_or(first.trimmed());
    let inside = opening.strip_prefix(['{', '['])?.trim_start();
    if inside.starts_with(|c: char| !"\"[]{}n".contains(c) && !c.is_ascii_digit()) {
        return None;
    }
    let (text, last, checked) = extent(source, first, opening)?;
    let values = match checked
        .map_err(|error| syntax_error(first, &error))
        .and_then(|_| parse(first, &text))
    {
        Ok(values) => values,
        // Brackets and commas round bare digits are also how other languages write a grid.
        Err(_) if text.len() < 2048 && !text.contains('"') && !text.contains("null") => {
            return None;
        }
        Err(error) => {
            let is_whole = opening.ends_with(['}', ']']);
            // A line that was cut short takes in the next one or two before the parser objects.
            let is_near_fault = |line: &Line| line.number + 2 >= last.number;
            source.take_text(first, |line| {
                is_near_fault(line) && (is_whole || line.text.starts_with('{'))
            });
            return Some(vec![Err(error)]);
        }
    };
    if matches!(&values[..], [Value::Array(row)] if row.len() < 16 && row.iter().all(is_cell)) {
        return None;
    }
    source.consume(&last);
    Some(values.iter().flat_map(|value| puzzles(value, first.number)).collect())
}

/// The text and the last line of the value that `opening` starts, and whether it is well formed.
/// Nothing is built yet, so a value past the limit costs no memory but its text.
fn extent(
    source: &mut Source,
    first: &Line,
    opening: &str,
) -> Option<(String, Line, serde_json::Result<IgnoredAny>)> {
    let (lines, text) = (source.following(first), format!("{opening}\n"));
    let mut feed = Feed { lines, text, fed: 0, last: first.clone() };
    let checked = Deserializer::from_reader(&mut feed).into_iter().next()?;
    Some((feed.text, feed.last, checked))
}

/// Hands the parser one line after another, so that no more is read than the value needs.
struct Feed<I> {
    lines: I,
    text: String,
    fed: usize,
    last: Line,
}

impl<I: Iterator<Item = Line>> Read for Feed<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.fed == self.text.len()
            && let Some(line) = self.lines.next()
        {
            self.text.extend([&line.text, "\n"]);
            self.last = line;
        }
        let count = (&self.text.as_bytes()[self.fed..]).read(buffer)?;
        self.fed += count;
        Ok(count)
    }
}

fn parse(first: &Line, text: &str) -> Result<Vec<Value>, ReadError> {
    let weight = text.matches([',', '[']).count() + VALUES_PER_OBJECT * text.matches('{').count();
    if weight > MOST_VALUES {
        let cause = "the JSON is past the limit of two million values; write one puzzle a line";
        return Err(ReadError::new(first.number, cause));
    }
    let values =
        Deserializer::from_str(text.trim_end().trim_end_matches([',', ';', ')'])).into_iter();
    values.try_collect().map_err(|error| syntax_error(first, &error))
}

fn syntax_error(first: &Line, error: &serde_json::Error) -> ReadError {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let lines_on = if error.is_eof() { 0 } else { error.line().saturating_sub(1) };
    ReadError::new(first.number + lines_on, format!("bad JSON: {cause}"))
}

/// The puzzles in a value, or one error if it has none.
fn puzzles(value: &Value, line: usize) -> Vec<Reading> {
    let found = search(value, line);
    if found.is_empty() {
        vec![Err(ReadError::new(line, "found no puzzle in this JSON"))]
    } else {
        found
    }
}

fn search(value: &Value, line: usize) -> Vec<Reading> {
    let one = |read: Result<Puzzle, String>| match read {
        Ok(puzzle) => vec![Ok(Entry::new(puzzle, line, Format::Json))],
        Err(cause) => vec![Err(ReadError::new(line, cause))],
    };
    match value {
        Value::String(text) => vec![match Reader::new(text.as_bytes()).only() {
            Ok(entry) => Ok(Entry { line, format: Format::Json, ..entry }),
            Err(error) => Err(ReadError::new(line, error.reason())),
        }],
        Value::Array(items) if items.is_empty() => Vec::new(),
        Value::Array(items) if items.iter().all(is_cell) => one(flat(items)),
        Value::Array(items) if items.iter().all(is_row) => one(nested(items)),
        Value::Array(items) => items.iter().flat_map(|item| puzzles(item, line)).collect(),
        Value::Object(object) => {
            let known = others::read_json(value, line);
            let known =
                known.or_else(|| ipuz::read(object, line)).or_else(|| gnome::read(object, line));
            known.map_or_else(|| search_object(object, line), |reading| vec![reading])
        }
        _ => Vec::new(),
    }
}

/// Takes the key with a puzzle's name, or else looks through the objects inside.
fn search_object(object: &Map<String, Value>, line: usize) -> Vec<Reading> {
    let has_content = |value: &Value| match value {
        Value::Array(items) => !items.is_empty(),
        _ => value.is_object() || *value == true,
    };
    let is_rule = |key: &str| RULE_NAMES.iter().any(|name| key.to_ascii_lowercase().contains(name));
    if let Some((key, _)) = object.iter().find(|(key, value)| is_rule(key) && has_content(value)) {
        let cause = format!("{} holds rules that cannot be read from this JSON", quoted(key));
        return vec![Err(ReadError::new(line, cause))];
    }
    let names = PUZZLE_NAMES.iter().chain(&["cell", "value", "data"]);
    let named = names.flat_map(|name| object.iter().filter(|(key, _)| is_called(key, name)));
    // A short text under such a name is a title.
    let mut named = named.filter(|(_, value)| value.as_str().is_none_or(|text| text.len() >= 16));
    if let Some((_, value)) = named.find(|(_, value)| value.is_string() || has_content(value)) {
        return search(value, line);
    }
    let nests = |value: &&Value| value.is_object() || value.get(0).is_some_and(Value::is_object);
    object.values().filter(nests).flat_map(|value| search(value, line)).collect()
}

fn is_cell(value: &Value) -> bool {
    value.as_str().map_or(!value.is_array() && !value.is_object(), |text| text.len() <= 2)
}

fn is_row(value: &Value) -> bool {
    match value {
        Value::Array(cells) => cells.len() <= Shape::MAX_DIGIT && cells.iter().any(is_cell),
        _ => value.as_str().is_some_and(|text| text.len() < 2 * SIDE),
    }
}

/// A cell's number, 0 for a blank.
pub fn number(cell: &Value) -> Result<u8, String> {
    let number = match cell {
        Value::Null => Some(0),
        Value::String(text) => field_number(text.trim()).or_else(|| text.parse().ok()),
        _ => cell.to_string().trim_end_matches(".0").parse().ok(),
    };
    number.ok_or_else(|| not_a_cell(cell.to_string().trim_matches('"')))
}

fn flat(cells: &[Value]) -> Result<Puzzle, String> {
    let side = cells.len().isqrt();
    if side * side != cells.len() || side < 4 {
        return Err(miscounted(cells.len(), "a Sudoku", CELLS));
    }
    let numbers: Vec<u8> = cells.iter().map(number).try_collect()?;
    Builder::sudoku(side).givens(&numbers).build().map_err(|error| error.to_string())
}

fn nested(rows: &[Value]) -> Result<Puzzle, String> {
    let cells = |row: &Value| match row {
        Value::String(text) => {
            text.chars().filter(|c| *c != ' ').map(|c| Value::String(c.into())).collect()
        }
        _ => row.as_array().cloned().unwrap_or_default(),
    };
    flat(&square(rows.iter().map(cells).collect())?)
}

/// The cells of some rows, if there are as many rows as each has cells.
pub fn square(rows: Vec<Vec<Value>>) -> Result<Vec<Value>, String> {
    match rows.iter().find_position(|row| row.len() != rows.len()) {
        Some((index, row)) => {
            let (cells, rows) = (counted(row.len(), "cell"), counted(rows.len(), "row"));
            Err(format!("row {} has {cells}, but the grid has {rows}", index + 1))
        }
        None => Ok(rows.concat()),
    }
}
