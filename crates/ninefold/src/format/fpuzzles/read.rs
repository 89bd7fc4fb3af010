//! Reading f-puzzles JSON: the grid, then each of its other keys.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{FLAGS, NEGATIVES, drawn, look_up, rules};
use crate::format::entry::quoted;
use crate::format::{Entry, Format};
use crate::{Builder, Candidates, Cell, Digit, Position, Puzzle, Rule, RuleKind, Shape};

/// The keys that say nothing about the solutions, or are read with the grid.
const OTHER_KEYS: [&str; 9] = [
    "size",
    "grid",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "fogofwar",
    "foglight",
    "triggereffect",
];

/// The keys of a cell that only colour or annotate it.
const OTHER_CELL_KEYS: [&str; 6] =
    ["c", "cArray", "highlight", "highlightArray", "cornerPencilMarks", "candidates"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Square {
    value: Option<Value>,
    given: Option<bool>,
    /// Absent for the usual box, and `null` for no region.
    #[serde(default, deserialize_with = "present")]
    region: Option<Option<usize>>,
    given_pencil_marks: Option<Vec<Value>>,
    center_pencil_marks: Option<Vec<Value>>,
    parity: Option<String>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

fn present<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<Option<usize>>, D::Error> {
    let region = rules::number(&Value::deserialize(from)?).map_err(serde::de::Error::custom)?;
    Ok(Some(region.map(|region| region as usize)))
}

/// Whether some JSON is meant as an f-puzzles grid.
pub fn is_fpuzzles(json: &Value) -> bool {
    json.get("size").is_some() && json["grid"][0][0].is_object()
}

pub fn read(json: &Value, line: usize) -> Result<Entry, String> {
    let keys = json.as_object().ok_or("this is not an f-puzzles grid")?;
    let side = rules::number(&json["size"]).ok().flatten();
    let boxed = build(Builder::sudoku(side.ok_or("this f-puzzles grid has no `size`")? as usize))?;
    let squares = squares(&json["grid"], boxed.shape())?;
    let frame = with_regions(&boxed, &squares)?;
    let mut builder = frame.to_builder();
    for (cell, square) in frame.cells().zip(&squares) {
        builder =
            with_square(builder, cell, square).map_err(|e| in_cell(frame.shape(), cell, e))?;
    }
    for (key, value) in keys.iter().filter(|(_, value)| !is_unset(value)) {
        builder = with_key(builder, &frame, key, value)?;
    }
    let position = with_progress(build(builder)?, &squares)?;
    let warnings = drawn::warning(keys).into_iter().collect();
    Ok(Entry { warnings, ..Entry::new(position, line, Format::FPuzzles) })
}

fn build(builder: Builder) -> Result<Puzzle, String> {
    builder.build().map_err(|error| error.to_string())
}

fn is_unset(value: &Value) -> bool {
    value.is_null()
        || *value == false
        || *value == ""
        || value.as_array().is_some_and(Vec::is_empty)
}

fn in_cell(shape: Shape, cell: Cell, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", shape.name(cell))
}

fn squares(grid: &Value, shape: Shape) -> Result<Vec<Square>, String> {
    let side = shape.rows();
    let has_side = |list: &Value| list.as_array().is_some_and(|list| list.len() == side);
    if !has_side(grid) || !(0..side).all(|row| has_side(&grid[row])) {
        return Err(format!("`size` is {side}, so `grid` needs {side} rows of {side}"));
    }
    let square = |cell| Square::deserialize(&grid[shape.row(cell)][shape.col(cell)]);
    let malformed = "the cell is not one that f-puzzles writes";
    shape.cells().map(|cell| square(cell).map_err(|_| in_cell(shape, cell, malformed))).collect()
}

fn with_regions(boxed: &Puzzle, squares: &[Square]) -> Result<Puzzle, String> {
    let shape = boxed.shape();
    // Without boxes, the usual regions are the rows.
    let usual = |cell| boxed.region_of(cell).or(Some(shape.row(cell)));
    let regions =
        shape.cells().zip(squares).map(|(cell, square)| square.region.unwrap_or(usual(cell)));
    build(Builder::with_regions(shape.rows(), regions))
}

fn with_square(mut builder: Builder, cell: Cell, square: &Square) -> Result<Builder, String> {
    let shape = builder.shape();
    let mut keys = square.others.iter().filter(|(_, value)| !is_unset(value));
    if let Some((key, _)) = keys.find(|(key, _)| !OTHER_CELL_KEYS.contains(&key.as_str())) {
        return Err(rules::unknown(key));
    }
    if let Some(given) = square.digit(shape)?.filter(|_| square.given == Some(true)) {
        builder = builder.given(cell, given);
    }
    let allowed = digit_set(&square.given_pencil_marks, shape)?;
    let parity = match square.parity.as_deref() {
        Some("odd" | "Odd") => Some(RuleKind::Odd),
        Some("even" | "Even") => Some(RuleKind::Even),
        Some("") | None => None,
        Some(other) => return Err(rules::unknown(other)),
    };
    let kinds =
        (!allowed.is_empty()).then_some(RuleKind::Allowed(allowed)).into_iter().chain(parity);
    Ok(builder.rules(kinds.map(|kind| Rule::new(kind, [cell]))))
}

impl Square {
    fn digit(&self, shape: Shape) -> Result<Option<Digit>, String> {
        let value = self.value.as_ref().filter(|value| !is_unset(value) && **value != 0);
        value.map(|value| rules::digit(value, shape)).transpose()
    }
}

fn digit_set(list: &Option<Vec<Value>>, shape: Shape) -> Result<Candidates, String> {
    list.iter().flatten().map(|value| rules::digit(value, shape)).collect()
}

fn with_key(builder: Builder, frame: &Puzzle, key: &str, value: &Value) -> Result<Builder, String> {
    let malformed = || format!("{} is not as f-puzzles writes it", quoted(key));
    let text = || value.as_str().ok_or_else(malformed);
    let flag = || value.as_bool().ok_or_else(malformed);
    if let Some(global) = look_up(&FLAGS, key) {
        return flag().map(|_| builder.global(global));
    }
    Ok(match key {
        "title" => builder.title(text()?),
        "author" => builder.author(text()?),
        "ruleset" => builder.notes(text()?),
        "diagonal+" => flag().map(|_| builder.rising_diagonal())?,
        "diagonal-" => flag().map(|_| builder.falling_diagonal())?,
        "negative" => {
            let names = Vec::<&str>::deserialize(value).map_err(|_| malformed())?;
            let unknown = |name| rules::unknown(&format!("negative {name}"));
            let global = |name| look_up(&NEGATIVES, name).ok_or_else(|| unknown(name));
            let rules = names.into_iter().filter(|&name| name != "foglight");
            rules.map(global).fold_ok(builder, Builder::global)?
        }
        "metadata" => with_metadata(builder, frame, value.as_object().ok_or_else(malformed)?)?,
        _ if OTHER_KEYS.contains(&key) || drawn::KEYS.contains(&key) => builder,
        _ => builder.rules(rules::read(key, value, frame)?),
    })
}

/// SudokuPad keeps the labels here, and may turn on a rule.
fn with_metadata(
    builder: Builder,
    frame: &Puzzle,
    keys: &Map<String, Value>,
) -> Result<Builder, String> {
    let mut keys = keys.iter().filter(|(_, value)| !is_unset(value));
    keys.try_fold(builder, |builder, (key, value)| match key.as_str() {
        "rules" => with_key(builder, frame, "ruleset", value),
        _ if key == "source" || key.starts_with("msg") => Ok(builder),
        _ => with_key(builder, frame, key, value),
    })
}

/// Digits that are not givens, and centre marks, are the player's.
fn with_progress(puzzle: Puzzle, squares: &[Square]) -> Result<Position, String> {
    let shape = puzzle.shape();
    let mut position = Position::new(puzzle);
    for (cell, square) in shape.cells().zip(squares) {
        if position.get(cell).is_none() {
            let fault = |cause| in_cell(shape, cell, cause);
            let marks = digit_set(&square.center_pencil_marks, shape).map_err(fault)?;
            let entered = position.set(cell, square.digit(shape).map_err(fault)?);
            entered.and(position.set_marks(cell, marks)).map_err(|e| in_cell(shape, cell, e))?;
        }
    }
    Ok(position)
}
