//! A Killer Sudoku from a map of its cages and their sums.

use ninefold::{BuildError, Builder, Rule, Verdict};

const CAGES: &str = "
    a a b c c d
    e b b f d d
    e g g f h h
    i i j j k h
    l m m n k o
    l l m n o o";

/// The sums of cages `a`, `b`, `c` and so on.
const SUMS: [u32; 15] = [7, 8, 7, 10, 7, 6, 7, 12, 7, 9, 7, 14, 7, 11, 7];

fn main() -> Result<(), BuildError> {
    let sudoku = Builder::sudoku(6);
    let map = sudoku.shape().cells().zip(CAGES.chars().filter(char::is_ascii_lowercase));
    let cages = ('a'..).zip(SUMS).map(|(name, sum)| {
        Rule::cage(sum, map.clone().filter(|&(_, letter)| letter == name).map(|(cell, _)| cell))
    });
    match sudoku.rules(cages).build()?.check() {
        Verdict::Unique(solution) => println!("One solution:\n{solution}"),
        Verdict::Multiple(one, other) => println!("Open cells: {:?}", one.differences(&other)),
        _ => println!("No solution"),
    }
    Ok(())
}
