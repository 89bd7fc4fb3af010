//! A Jigsaw Sudoku from a map of its regions.

use ninefold::{BuildError, Builder, Verdict};

const REGIONS: &str = "
    a a a b b b
    a a c c b b
    a c c c d b
    e e c d d d
    e e f f d d
    e e f f f f";

#[rustfmt::skip]
const GIVENS: [u8; 36] = [
    4, 0, 0, 2, 0, 0,
    0, 0, 0, 0, 0, 0,
    1, 0, 0, 0, 0, 6,
    5, 1, 0, 0, 0, 0,
    0, 3, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0,
];

fn main() -> Result<(), BuildError> {
    let puzzle = Builder::jigsaw(6, REGIONS.split_whitespace()).givens(&GIVENS).build()?;
    match puzzle.check() {
        Verdict::Unique(solution) => println!("One solution:\n{solution}"),
        Verdict::Multiple(one, other) => println!("Open cells: {:?}", one.differences(&other)),
        _ => println!("No solution"),
    }
    Ok(())
}
