//! GNOME Sudoku's saved game: JSON that lists each cell with something in it.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::spot::{self, Spot};
use super::symbols::{CELLS, SIDE};
use crate::format::{Entry, Format, ReadError, Reading};
use crate::{Digit, Position};

#[derive(Deserialize)]
struct SavedCell {
    /// The row and column, from 0.
    position: (usize, usize),
    value: u8,
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<u8>,
}

pub fn read(object: &Map<String, Value>, line: usize) -> Option<Reading> {
    let cells = object.get("cells").filter(|cells| cells[0].get("position").is_some())?;
    let game = Vec::deserialize(cells).map_err(|error| error.to_string()).and_then(game);
    let game =
        game.map_err(|cause| ReadError::new(line, format!("bad GNOME Sudoku game: {cause}")));
    Some(game.map(|game| Entry::new(game, line, Format::Gnome)))
}

fn game(cells: Vec<SavedCell>) -> Result<Position, String> {
    let mut spots = [Spot::Blank; CELLS];
    for SavedCell { position: (row, col), value, fixed, earmarks } in cells {
        if row >= SIDE || col >= SIDE || value > 9 {
            return Err(format!("{value} at position [{row}, {col}] does not fit a 9x9 grid"));
        }
        spots[row * SIDE + col] = match value {
            0 => Spot::Marks(earmarks.into_iter().filter_map(Digit::new).collect()),
            _ if fixed => Spot::given(value),
            _ => Spot::entry(value),
        };
    }
    Ok(spot::game(&spots))
}
