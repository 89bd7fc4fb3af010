//! Jigsaw strings: the givens, then a label for each cell's region.

use itertools::Itertools;

use super::alphabet::{self, Givens, characters, is_blank};
use super::block::Block;
use super::sized::{SIDES, is_cell, side_of};
use super::{Decoded, entry, fields, finish, rows};
use crate::format::shapes::inner_edges;
use crate::format::{Format, Line};
use crate::{Builder, Digit, Puzzle, Symbols};

/// The givens and the map, together or apart, or a map of letters alone.
pub(super) fn decode(line: &str, symbols: Option<&Symbols>) -> Option<Decoded> {
    let fields = fields(line)?;
    let longest = fields.iter().map(|field| field.chars().count()).max()?;
    let grids = fields.iter().filter(|field| field.chars().count() == longest);
    let cells = match grids.collect_vec()[..] {
        _ if longest > 2 * SIDES.end().pow(2) => return None,
        [both] => characters(both),
        [givens, map] if side_of(longest).is_some() => {
            [characters(givens), characters(map)].concat()
        }
        _ => return None,
    };
    if let Some(side) = side_of(cells.len()) {
        let is_lettered = cells.iter().all(|cell| cell.bytes().all(|b| b.is_ascii_alphabetic()));
        let is_map = is_lettered && is_balanced(&cells, side) && is_clustered(&cells, side);
        return is_map.then(|| finish(Builder::jigsaw(side, cells)));
    }
    let (givens, map) = cells.split_at(cells.len() / 2);
    let side = side_of(map.len()).filter(|_| givens.len() == map.len())?;
    let is_jigsaw = cells.iter().all(|cell| is_cell(cell)) && is_map(givens, map, side);
    is_jigsaw.then(|| build(givens, map, side, symbols))
}

/// The givens and the map on lines of their own or in rows, or any map alone. Only the user can
/// tell these from classic puzzles.
pub(super) fn read_block<'a>(lines: &'a [Line], symbols: Option<&Symbols>) -> Option<Block<'a>> {
    let first = rows::take_rows(lines, 1, rows::loose_cells).pop()?.1;
    let in_rows = Some(first.len()).filter(|side| SIDES.contains(side));
    let read = |(side, count): (Option<usize>, usize)| {
        let (side, rows) = (side?, rows::take_rows(lines, count, rows::loose_cells));
        let cells = rows.iter().flat_map(|(_, cells)| cells).copied().collect_vec();
        let (givens, map) = cells.split_at_checked(side * side)?;
        if is_balanced(givens, side) && is_clustered(givens, side) {
            return Some((rows.get(count / 2 - 1)?.0, finish(Builder::jigsaw(side, givens))));
        }
        let last = rows.last()?.0;
        (map.len() == givens.len()).then(|| (last, build(givens, map, side, symbols)))
    };
    let (last, decoded) =
        [(side_of(first.len()), 2), (in_rows, 2 * first.len())].into_iter().find_map(read)?;
    Some((last, entry(decoded, &lines[0], Format::Jigsaw)))
}

/// The givens and the map, if each region can have a character.
pub(super) fn spell(puzzle: &Puzzle) -> Option<String> {
    let label = |cell| {
        let number = Digit::new(u8::try_from(puzzle.region_of(cell)? + 1).ok()?)?;
        Some(Symbols::DigitsThenLetters.spell(number))
    };
    let map: String = puzzle.shape().cells().map(label).collect::<Option<_>>()?;
    Some(format!("{} {map}", alphabet::spell(puzzle.givens(), puzzle.symbols())))
}

fn build(givens: &[&str], map: &[&str], side: usize, symbols: Option<&Symbols>) -> Decoded {
    let regions = Builder::jigsaw(side, map).build()?;
    let givens = Givens::read(givens, side, symbols).map_err(|stranger| stranger.message)?;
    finish(givens.fill(regions.to_builder()))
}

/// Whether what follows the givens is a map, and not their solution or more cells.
fn is_map(givens: &[&str], map: &[&str], side: usize) -> bool {
    let counts = map.iter().counts();
    let has_blanks =
        counts.iter().any(|(label, &count)| matches!(**label, "." | "-" | "_") || count > 2 * side);
    if is_clustered(map, side) {
        // A map with a slip in it is still a map, and the builder will name the slip.
        return !has_blanks;
    }
    let repeats_givens =
        givens.iter().zip(map).all(|(a, b)| a == b || *a == "0" || is_blank(a, side));
    let is_latin = map.chunks(side).all(|row| row.iter().all_unique());
    is_balanced(map, side) && !has_blanks && !repeats_givens && !is_latin
}

fn is_balanced(map: &[&str], side: usize) -> bool {
    map.iter().counts().values().all(|&count| count == side)
}

/// Whether equal labels lie together. Whole regions meet twice as often, and a solution's never.
fn is_clustered(map: &[&str], side: usize) -> bool {
    2 * inner_edges(side).filter(|&(a, b)| map[a] == map[b]).count() >= side * (side - 1)
}
