//! Writes a classic 9x9 in each of its formats. No text ends in a newline.

use itertools::Itertools;

use super::symbols::SIDE;
use crate::{Candidates, Cell, Digit, Position, RuleKind};

fn spell(number: u8, blank: &str) -> String {
    if number == 0 { blank.to_owned() } else { number.to_string() }
}

/// The rows, each with `between` among its cells.
fn rows(numbers: &[u8], blank: &str, between: &str) -> impl Iterator<Item = String> {
    numbers
        .chunks(SIDE)
        .map(move |row| row.iter().map(|&number| spell(number, blank)).join(between))
}

pub fn line(numbers: &[u8]) -> String {
    numbers
        .iter()
        .map(|&number| if number == 0 { '.' } else { char::from(b'0' + number) })
        .collect()
}

pub fn sdk(numbers: &[u8]) -> String {
    rows(numbers, ".", "").join("\n")
}

pub fn csv(numbers: &[u8]) -> String {
    rows(numbers, "", ",").join("\n")
}

pub fn comma(numbers: &[u8]) -> String {
    rows(numbers, " ", ",").map(|row| row + ",").join("\n")
}

pub fn list(numbers: &[u8]) -> String {
    format!("({})", rows(numbers, "-", " ").join("\n "))
}

/// The grid, and a move for each of the player's entries.
pub fn simple_sudoku(numbers: &[u8], entries: impl Iterator<Item = (Cell, Digit)>) -> String {
    let rows = numbers.chunks(SIDE).map(|row| row.chunks(3).map(line).join("|")).collect_vec();
    let grid = rows.chunks(3).map(|band| band.join("\n")).join("\n-----------\n");
    let moves = entries.map(|(cell, digit)| format!("\nI{:02}{digit}", cell.index())).join("");
    if moves.is_empty() { grid } else { format!("{grid}\n{moves}") }
}

/// A cell of a pencil-mark grid.
struct Pencilled {
    marks: Candidates,
    is_filled: bool,
}

/// Each cell's digit, or what its own rule allows, or what the digits placed leave for it.
fn pencilled(game: &Position) -> Vec<Pencilled> {
    let offered = game.all_candidates();
    let cell = |cell| {
        let allowed = game.puzzle().rules_of(cell).filter_map(|rule| match rule.kind() {
            RuleKind::Allowed(digits) => Some(*digits),
            _ => None,
        });
        let allowed = allowed.reduce(|a, b| a & b).filter(|_| game.get(cell).is_none());
        Pencilled {
            marks: allowed.unwrap_or(offered[cell.index()]),
            is_filled: game.get(cell).is_some(),
        }
    };
    game.puzzle().cells().map(cell).collect()
}

/// A lone digit would be read as a given, so an empty cell with one candidate has `?` after it.
pub fn pencil_marks(game: &Position) -> String {
    let word = |cell: &Pencilled| {
        let doubt = if cell.is_filled { "" } else { ["??", "?", ""][cell.marks.len().min(2)] };
        format!("{}{doubt}", cell.marks.iter().join(""))
    };
    let words = pencilled(game).iter().map(word).collect_vec();
    let width = words.iter().map(String::len).max().unwrap_or(1);
    let row = |words: &[String]| {
        let mut boxes = words
            .chunks(3)
            .map(|cells| cells.iter().map(|word| format!("{word:width$}")).join("  "));
        format!("| {} |", boxes.join(" | "))
    };
    let border = format!("+{}", format!("{}+", "-".repeat(3 * width + 6)).repeat(3));
    let bands = words.chunks(3 * SIDE).map(|band| band.chunks(SIDE).map(row).join("\n"));
    format!("{}{border}", bands.map(|band| format!("{border}\n{band}\n")).join(""))
}

/// An empty cell with one candidate is padded with `_`, for the same reason.
pub fn sukaku(game: &Position) -> String {
    let word = |cell: Pencilled| {
        let blank = if !cell.is_filled && cell.marks.len() == 1 { "_" } else { "." };
        let digits = Candidates::up_to(9).iter();
        digits
            .map(|digit| spell(if cell.marks.contains(digit) { digit.get() } else { 0 }, blank))
            .join("")
    };
    pencilled(game).into_iter().map(word).collect()
}
