//! The statement that lays out the grid, with the houses or runs that come with it.

use itertools::Itertools;

use super::statements::{Item, Statement, Statements};
use super::words;
use crate::format::entry::quoted;
use crate::format::variant::{Fault, box_size};
use crate::{Builder, Cell, KakuroCell, Kind, Puzzle, Symbols};

/// Each frame's keyword, with an example.
const USAGE: [(&str, &str); 6] = [
    ("sudoku", "`sudoku 9` or `sudoku 6 boxes 3x2`"),
    ("jigsaw", "`jigsaw 9`"),
    ("latin-square", "`latin-square 9`"),
    ("samurai", "`samurai` alone"),
    ("kakuro", "`kakuro 10x12`"),
    ("grid", "`grid 3x4 digits 6`"),
];

pub(super) fn is_frame(statement: Statement) -> bool {
    words::look_up(&USAGE, statement.keyword).is_some()
}

/// The bare puzzle that a frame statement, and any lines that belong to it, describe.
pub(super) fn read(heading: Statement, rest: &mut Statements) -> Result<Puzzle, Fault> {
    let number = |word| words::number::<usize>(word).map_err(|cause| heading.fault(cause));
    let size = |word| words::size(word).map_err(|cause| heading.fault(cause));
    let side = |word| match words::size(word) {
        Ok((rows, cols)) if rows == cols => Ok(rows),
        _ => number(word),
    };
    let (keyword, usage) =
        *USAGE.iter().find(|(keyword, _)| heading.is(keyword)).expect("the statement is a frame");
    let builder = match (keyword, &heading.words()[..]) {
        ("sudoku", &[n]) => Builder::sudoku(side(n)?),
        ("sudoku", &[n, word, boxes]) if words::same(word, "boxes") => {
            let (side, (height, width)) = (side(n)?, size(boxes)?);
            if height.checked_mul(width) != Some(side) {
                return Err(
                    heading.fault(format!("{height}x{width} boxes do not hold {side} cells"))
                );
            }
            Builder::sudoku_with_boxes(height, width)
        }
        ("jigsaw", &[n]) => return jigsaw(side(n)?, heading, rest),
        ("latin-square", &[n]) => Builder::latin_square(side(n)?),
        ("samurai", []) => Builder::samurai(),
        ("kakuro", &[area]) => return kakuro(size(area)?, heading, rest),
        ("grid", &[area, word, largest]) if words::same(word, "digits") => {
            let (rows, cols) = size(area)?;
            with_holes(Builder::new(rows, cols, number(largest)?), heading, rest)?
        }
        _ => return Err(heading.fault(format!("write this line like {usage}"))),
    };
    build(builder, heading, &[])
}

/// Builds a frame, blaming a mistake on its row of the map if it has one.
fn build(builder: Builder, heading: Statement, map: &[Item]) -> Result<Puzzle, Fault> {
    builder.build().map_err(|error| {
        let item = error.cell().and_then(|cell| map.get(cell.index()));
        Fault::from(error).on_line(item.map_or(heading.line, |item| item.line))
    })
}

fn jigsaw(side: usize, heading: Statement, rest: &mut Statements) -> Result<Puzzle, Fault> {
    let shape = build(Builder::latin_square(side), heading, &[])?.shape();
    let map = rest.map(heading, shape, shape.cells())?;
    let labels = map.iter().map(|item| (!item.is_blank()).then_some(item.word));
    build(Builder::with_regions(side, labels), heading, &map)
}

fn kakuro(
    (rows, cols): (usize, usize),
    heading: Statement,
    rest: &mut Statements,
) -> Result<Puzzle, Fault> {
    let Some(shape) = crate::Shape::new(rows, cols, 9) else {
        return build(Builder::kakuro(rows, cols, &[]), heading, &[]);
    };
    let map = rest.map(heading, shape, shape.cells())?;
    let square = |&item: &Item| kakuro_cell(item, shape).map_err(|cause| item.fault(shape, cause));
    let squares: Vec<KakuroCell> = map.iter().map(square).try_collect()?;
    build(Builder::kakuro(rows, cols, &squares), heading, &map)
}

fn kakuro_cell(item: Item, shape: crate::Shape) -> Result<KakuroCell, String> {
    let sum = |word: &str| (!word.is_empty()).then(|| words::number(word)).transpose();
    match item.word.split_once('\\') {
        Some((down, across)) => Ok(KakuroCell::Black { down: sum(down)?, across: sum(across)? }),
        None if item.is_blank() => Ok(KakuroCell::EMPTY),
        None => words::digit(item.word, &Symbols::Numbers, shape)
            .map(|digit| KakuroCell::White(Some(digit)))
            .map_err(|_| {
                format!("{} is not `.`, a digit or a clue like `17\\23`", quoted(item.word))
            }),
    }
}

fn with_holes(
    mut builder: Builder,
    heading: Statement,
    rest: &mut Statements,
) -> Result<Builder, Fault> {
    let shape = build(builder.clone(), heading, &[])?.shape();
    while let Some(holes) = rest.next_if(|statement| statement.is("holes")) {
        for word in holes.words() {
            let cells = words::cells(word, shape).map_err(|cause| holes.fault(cause))?;
            builder = cells.into_iter().fold(builder, Builder::hole);
        }
    }
    Ok(builder)
}

/// A way to open a puzzle's text: a statement, perhaps a map, and the bare puzzle that they make.
pub(super) struct Frame {
    pub statements: Vec<String>,
    pub map: Option<Vec<String>>,
    pub bare: Builder,
}

/// The frames that may suit a puzzle, from the one that says most.
pub(super) fn choices(puzzle: &Puzzle) -> Vec<Frame> {
    let shape = puzzle.shape();
    let (rows, cols, side) = (shape.rows(), shape.cols(), usize::from(shape.largest()));
    let frame = |statement, map, bare| Frame { statements: vec![statement], map, bare };
    match puzzle.kind() {
        Kind::Sudoku if rows != side => vec![frame("samurai".to_owned(), None, Builder::samurai())],
        Kind::Sudoku => {
            let mut frames = Vec::new();
            let regions = || shape.cells().map(|cell| puzzle.region_of(cell));
            if let Some((height, width)) = box_size(puzzle) {
                let mut statement = format!("sudoku {side}");
                if Builder::sudoku(side).build().ok().and_then(|p| box_size(&p)) != box_size(puzzle)
                {
                    statement += &format!(" boxes {height}x{width}");
                }
                frames.push(frame(statement, None, Builder::sudoku_with_boxes(height, width)));
            }
            if regions().any(|region| region.is_some()) {
                let map = regions().map(|region| region.map_or(".".to_owned(), label)).collect();
                let bare = Builder::with_regions(side, regions());
                frames.push(frame(format!("jigsaw {side}"), Some(map), bare));
            }
            frames.push(frame(format!("latin-square {side}"), None, Builder::latin_square(side)));
            frames
        }
        Kind::Kakuro => {
            let squares = shape.cells().map(|cell| puzzle.kakuro_cell(cell)).collect_vec();
            let map = squares.iter().map(spell_kakuro_cell).collect();
            let bare = Builder::kakuro(rows, cols, &squares);
            vec![frame(format!("kakuro {rows}x{cols}"), Some(map), bare)]
        }
        Kind::Other => {
            let holes: Vec<Cell> =
                shape.cells().filter(|&cell| !puzzle.is_playable(cell)).collect();
            let bare = holes.iter().copied().fold(Builder::new(rows, cols, side), Builder::hole);
            let mut grid = frame(format!("grid {rows}x{cols} digits {side}"), None, bare);
            let by_row = holes.chunk_by(|&a, &b| shape.row(a) == shape.row(b));
            grid.statements
                .extend(by_row.map(|row| format!("holes {}", words::spell_cells(row, shape))));
            vec![grid]
        }
    }
}

/// The label of a region or cage: `a` to `z`, `A` to `Z`, then `a1` and so on.
pub(super) fn label(number: usize) -> String {
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let (round, place) = (number / LETTERS.len(), number % LETTERS.len());
    let letter = &LETTERS[place..=place];
    if round == 0 { letter.to_owned() } else { format!("{letter}{round}") }
}

fn spell_kakuro_cell(square: &KakuroCell) -> String {
    let sum = |sum: &Option<u32>| sum.map(|sum| sum.to_string()).unwrap_or_default();
    match square {
        KakuroCell::White(digit) => digit.map_or(".".to_owned(), |digit| digit.to_string()),
        KakuroCell::Black { down, across } => format!("{}\\{}", sum(down), sum(across)),
    }
}
