//! GNOME Sudoku's saved game: JSON that lists each cell with something in it.

use serde::Deserialize;
use serde_json::Value;

use crate::format::sudoku::spot::{self, Spot};
use crate::format::sudoku::symbols::{CELLS, SIDE};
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

pub fn is_gnome(json: &Value) -> bool {
    json["cells"][0].get("position").is_some()
}

pub fn read(json: &Value) -> Result<Position, String> {
    let cells = Vec::deserialize(&json["cells"]).map_err(|error| error.to_string());
    cells.and_then(game).map_err(|cause| format!("bad GNOME Sudoku game: {cause}"))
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
