//! A grid as a JSON array: of its cells, or of its rows.

use itertools::Itertools;
use serde_json::Value;

use crate::format::entry::counted;
use crate::format::limits::sudoku_too_large;
use crate::format::sudoku::symbols::{CELLS, SIDE, field_number, miscounted, not_a_cell};
use crate::{Builder, Puzzle, Shape};

/// Whether an array is one grid, and not a list of them.
pub fn is_grid(items: &[Value]) -> bool {
    // A square of too many numbers is a list only if each row could be a whole grid.
    let is_oversized = items.len().isqrt().pow(2) != items.len()
        && items.iter().all(|row| row.as_array().is_some_and(|row| row.len() == items.len()));
    items.iter().all(is_cell) || items.iter().all(is_row) || is_oversized && is_cell(&items[0][0])
}

pub fn read(items: &[Value]) -> Result<Puzzle, String> {
    if items.iter().all(is_cell) { flat(items) } else { nested(items) }
}

pub fn is_cell(value: &Value) -> bool {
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
    if side > Shape::MAX_DIGIT {
        return Err(sudoku_too_large());
    }
    if side * side != cells.len() || side < 4 {
        return Err(miscounted(cells.len(), "a Sudoku", CELLS));
    }
    let numbers: Vec<u8> = cells.iter().map(number).try_collect()?;
    Builder::sudoku(side).givens(&numbers).build().map_err(|error| error.to_string())
}

fn nested(rows: &[Value]) -> Result<Puzzle, String> {
    if rows.len() > Shape::MAX_DIGIT {
        return Err(sudoku_too_large());
    }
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
