//! Solves, checks, explains and makes Sudoku, its variants and Kakuro.

pub mod diagnose;
pub mod draw;
pub mod explain;
pub mod format;
pub mod generate;
mod puzzle;
mod solve;
pub mod solvers;

pub use puzzle::{
    BuildError, Builder, Candidates, Cell, Clash, Custom, CustomRule, Diagonal, Digit, Direction,
    Global, Grid, HouseKind, KakuroCell, Kind, MoveError, Position, Puzzle, Rule, RuleKind, Shape,
    Symbols, digit_sets,
};
pub use solve::{Budget, Cancel, Count, GaveUp, Solutions, Verdict, batch};
