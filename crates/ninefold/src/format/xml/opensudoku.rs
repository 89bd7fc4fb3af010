//! OpenSudoku's collections of puzzles, and the games that it exports.

use itertools::Itertools;

use super::Element;
use crate::format::entry::quoted;
use crate::format::sudoku::line;
use crate::format::sudoku::spot::{self, Spot};
use crate::format::sudoku::symbols::CELLS;
use crate::format::{Entry, Format, Line, Reading};
use crate::{Candidates, Position};

pub const OPENING: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Ninefold</name>\n";
pub const CLOSING: &str = "</opensudoku>\n";

/// A game's data is 81 digits, or in an exported game a version and then some fields for each cell.
pub(super) fn read(game: &Element) -> Reading {
    // OpenSudoku2 has renamed the attribute.
    let data = game.attributes.get("cells_data").map_or(game.get("data"), String::as_str).trim();
    let position = match data.strip_prefix("version:") {
        Some(rest) => exported(rest.trim_start()).map_err(|cause| game.error(cause))?,
        None => {
            let place = Line::piece(data, game.line);
            line::cells(&place, &place.text)?.into()
        }
    };
    Ok(Entry::new(position, game.line, Format::OpenSudoku))
}

/// A cell's fields are its digit, its marks, and lastly whether the player may change it. Version 4
/// adds other marks, and 5 a colour. Version 2 may have doubled bars.
fn exported(data: &str) -> Result<Position, String> {
    let (version, cells) = data.split_once(char::is_whitespace).unwrap_or((data, ""));
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => {
            return Err(format!(
                "version {} of OpenSudoku's games cannot be read",
                quoted(version)
            ));
        }
    };
    let spot = |fields: &[&str]| {
        Some(
            match (fields[0].trim().parse().ok().filter(|&digit| digit <= 9)?, fields[width - 1]) {
                (0, _) if version == "1" => Spot::Marks(spot::digits_in(fields[1])),
                (0, _) => Spot::Marks(Candidates::from_bits(fields[1].parse().ok()?)),
                (digit, "0") => Spot::given(digit),
                (digit, _) => Spot::entry(digit),
            },
        )
    };
    let fields = cells.split('|').filter(|field| !field.is_empty()).take(CELLS * width + 1);
    let fields = Some(fields.collect_vec()).filter(|fields| fields.len() == CELLS * width);
    let spots: Option<Vec<Spot>> = fields.and_then(|all| all.chunks(width).map(spot).collect());
    Ok(spot::game(&spots.ok_or(format!("the game's data is not 81 cells of {width} fields"))?))
}

pub fn write(numbers: &[u8]) -> String {
    format!("  <game data=\"{}\" />", numbers.iter().join(""))
}
