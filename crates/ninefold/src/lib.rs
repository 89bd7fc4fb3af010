//! Solves, checks, explains and makes Sudoku, its variants and Kakuro.
//!
//! ```
//! use ninefold::{Puzzle, Verdict};
//!
//! let puzzle: Puzzle =
//!     "9.5....8.....6.2..86.9....434.2..5.8...3.6...5.6..1.326....3.91..9.2.....5....3.6".parse()?;
//! match puzzle.check() {
//!     Verdict::Unique(solution) => println!("{solution}"),
//!     Verdict::Multiple(one, other) => println!("open cells: {:?}", one.differences(&other)),
//!     _ => println!("no solution"),
//! }
//! # Ok::<(), ninefold::format::ReadError>(())
//! ```
//!
//! A [`Puzzle`] is cells, digits and [`Rule`]s. Parse one, read many with [`format::Reader`], or
//! put one together with a [`Builder`]. It can [`solve`](Puzzle::solve), [`check`](Puzzle::check)
//! and [`count`](Puzzle::count) itself, within a [`Budget`] if need be. A [`Position`] adds a
//! player's entries and marks.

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
