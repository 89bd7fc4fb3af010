//! The ipuz standard's Sudoku: JSON with `puzzle`, and perhaps `saved` and `solution`.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::json;
use super::spot::{self, Spot};
use super::symbols::{SIDE, not_a_cell};
use crate::format::entry::quoted;
use crate::format::{Entry, Format, ReadError, Reading};
use crate::{Builder, Digit, Grid, Position};

type Object = Map<String, Value>;

pub fn read(object: &Object, line: usize) -> Option<Reading> {
    let kinds = object.get("kind")?.as_array()?.iter().filter_map(Value::as_str);
    let kinds =
        kinds.filter_map(|kind| kind.split_once("ipuz.org/")?.1.split('#').next()).collect_vec();
    kinds.first()?;
    let game = game(object, &kinds).map_err(|cause| ReadError::new(line, cause));
    Some(game.map(|game| Entry::new(game, line, Format::Ipuz)))
}

fn game(object: &Object, kinds: &[&str]) -> Result<Position, String> {
    let has_items = |key: &&str| {
        object.get(*key).and_then(Value::as_array).is_some_and(|items| !items.is_empty())
    };
    if let Some(key) = ["cages", "zones"].into_iter().find(has_items) {
        return Err(format!("the ipuz {key} are rules that cannot be read"));
    }
    let givens = cells(object, "puzzle");
    let side = givens.as_ref().map_or(SIDE, |cells| cells.len().isqrt());
    let has_boxes = object.get("boxes").is_none_or(|boxes| *boxes != false)
        && !kinds.contains(&"sudoku/latinsquare");
    let mut builder = if has_boxes { Builder::sudoku(side) } else { Builder::latin_square(side) };
    for kind in kinds.iter().unique() {
        builder = match *kind {
            "sudoku" | "sudoku/latinsquare" | "sudoku/wordoku" => builder,
            "sudoku/diagonalsudoku" => builder.diagonals(),
            _ => return Err(format!("an ipuz puzzle of the kind {} cannot be read", quoted(kind))),
        };
    }
    let text = |key| object.get(key).and_then(Value::as_str);
    builder = text("title").into_iter().fold(builder, Builder::title);
    builder = text("author").into_iter().fold(builder, Builder::author);
    let numbers: Vec<u8> = givens?.iter().map(|cell| number(object, cell)).try_collect()?;
    let mut game =
        Position::new(builder.givens(&numbers).build().map_err(|error| error.to_string())?);
    if object.contains_key("saved") {
        let guesses: Vec<Spot> =
            cells(object, "saved")?.iter().map(|cell| guess(object, cell)).try_collect()?;
        spot::play(&mut game, guesses.into_iter().enumerate());
    }
    Ok(game)
}

fn cells(object: &Object, key: &str) -> Result<Vec<Value>, String> {
    let rows = object.get(key).and_then(|rows| serde_json::from_value(rows.clone()).ok());
    json::square(rows.ok_or_else(|| format!("the ipuz '{key}' is not a list of rows"))?)
}

/// A cell is a symbol of the `charset`, the `empty` value, or an object with one and a style.
fn number(object: &Object, cell: &Value) -> Result<u8, String> {
    let cell = if cell.is_object() { &cell["given"] } else { cell };
    let symbol = cell.as_str().map_or_else(|| cell.to_string(), str::to_owned);
    let charset = object.get("charset").and_then(Value::as_str);
    match charset.map(|charset| charset.chars().position(|c| symbol.chars().eq([c]))) {
        _ if object.get("empty") == Some(cell) => Ok(0),
        Some(Some(index)) => u8::try_from(index + 1).map_err(|_| not_a_cell(&symbol)),
        Some(None) if json::number(cell) != Ok(0) => Err(not_a_cell(&symbol)),
        _ => json::number(cell),
    }
}

/// A list of guesses is the player's marks.
fn guess(object: &Object, cell: &Value) -> Result<Spot, String> {
    match if cell.is_object() { &cell["guess"] } else { cell } {
        Value::Array(marks) => {
            let marks = marks.iter().map(|mark| number(object, mark).map(Digit::new));
            marks.flatten_ok().try_collect().map(Spot::Marks)
        }
        cell => number(object, cell).map(Spot::entry),
    }
}

/// A classic game on one line, so that a file may hold several.
pub fn write(game: &Position, is_solution: bool) -> String {
    let rows = |grid: &Grid| json!(grid.numbers().chunks(SIDE).collect_vec());
    let puzzle = game.puzzle();
    let mut object = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "boxes": true,
        "puzzle": rows(puzzle.givens()),
    });
    for (key, text) in [("title", puzzle.title()), ("author", puzzle.author())] {
        text.into_iter().for_each(|text| object[key] = text.into());
    }
    if is_solution && game.is_complete() {
        object["solution"] = rows(game.grid());
    } else if game.has_progress() {
        let saved = puzzle.cells().map(|cell| match (game.get(cell), game.marks(cell)) {
            (None, marks) if !marks.is_empty() => json!(marks.iter().map(Digit::get).collect_vec()),
            (digit, _) => json!(digit.map_or(0, Digit::get)),
        });
        object["saved"] = json!(saved.collect_vec().chunks(SIDE).collect_vec());
    }
    object.to_string()
}
