//! SudokuWiki's links to Killer and Jigsaw puzzles.

use itertools::Itertools;

use super::alphabet::{Givens, characters};
use super::link::query_value;
use super::shapes::{groups, inner_edges, join};
use super::{Fault, Reading, finish};
use crate::{Builder, Rule, Shape, Symbols};

const AREA: usize = Shape::CLASSIC.area();

/// The `shape` that says a Jigsaw's regions are in its link.
const OWN_SHAPE: &str = "33";

/// A Killer or a Jigsaw. Links to classic puzzles are left alone.
pub(super) fn read_line(line: &str) -> Option<Reading> {
    let link = line.split_whitespace().find(|word| word.contains("bd="))?;
    let board = query_value(link, "bd")?;
    let map = query_value(link, "jigmap");
    let shape = query_value(link, "shape");
    let page = link.split('?').next()?.to_ascii_lowercase();
    let is_killer = board.contains(',') || page.contains("killer");
    let is_jigsaw = shape.is_some() || page.contains("jigsaw");
    let builder = match &map {
        Some(map) => Builder::jigsaw(9, map.chars()),
        None if shape.is_some_and(|shape| shape != OWN_SHAPE) || is_jigsaw => {
            return Some(Err(Fault::new(
                "this link does not hold its Jigsaw regions: add them as `&jigmap=` and 81 digits",
            )));
        }
        None if page.contains("sudokux") => Builder::sudoku(9).diagonals(),
        None if is_killer => Builder::sudoku(9),
        None => return None,
    };
    let builder =
        if is_killer { with_cages(builder, &board) } else { with_givens(builder, &board) };
    let unread =
        || Fault::new("this SudokuWiki link is cut short, or packed in a way we cannot read");
    Some(builder.ok_or_else(unread).and_then(finish))
}

/// A number of `width` characters for each cell.
fn numbers(text: &str, width: usize, radix: u32) -> Option<Vec<u32>> {
    let number =
        |cell| u32::from_str_radix(text.get(cell * width..(cell + 1) * width)?, radix).ok();
    (text.len() == AREA * width).then(|| (0..AREA).map(number).collect())?
}

/// Plain givens, or each cell's candidates above a bit that says whether it is a given.
fn with_givens(builder: Builder, board: &str) -> Option<Builder> {
    let Some(packed) = numbers(board, 2, 32) else {
        let cells = Some(board).filter(|board| board.len() == AREA).map(characters)?;
        return Some(Givens::read(&cells, 9, Some(&Symbols::Numbers)).ok()?.fill(builder));
    };
    let given = |&cell: &u32| match (cell >> 1, cell & 1) {
        (_, 0) => Some(0),
        (candidates, _) => candidates.is_power_of_two().then(|| candidates.ilog2() as u8 + 1),
    };
    Some(builder.givens(&packed.iter().map(given).collect::<Option<Vec<u8>>>()?))
}

/// Touching cells of one colour are a cage, and one of them holds its sum.
fn with_cages(builder: Builder, board: &str) -> Option<Builder> {
    let (first, second) = board.split_once(',')?;
    let (colours, sums): (Vec<u32>, Vec<u32>) = match numbers(first, 2, 32) {
        Some(packed) => packed.iter().map(|cell| (cell & 7, cell >> 3)).unzip(),
        None => (numbers(first, 1, 10)?, numbers(second, 2, 10)?),
    };
    let labels = join(AREA, inner_edges(9).filter(|&(a, b)| colours[a] == colours[b]));
    groups(&labels).into_iter().try_fold(builder, |builder, cells| {
        let sum = cells.iter().map(|cell| sums[cell.index()]).filter(|&sum| sum != 0);
        let sum = sum.exactly_one().ok()?;
        Some(builder.rule(Rule::cage(sum, cells)))
    })
}
