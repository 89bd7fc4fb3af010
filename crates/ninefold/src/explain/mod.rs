//! Hints, step-by-step explanations and difficulty ratings.
//!
//! One ladder of [techniques](Technique) serves all three, for every kind of puzzle. A rating
//! climbs it in Sudoku Explainer's order, and a hint in the order that players see things.
//!
//! ```
//! use ninefold::explain::Level;
//! use ninefold::{Builder, Position};
//!
//! let givens = [1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4];
//! let puzzle = Builder::sudoku(4).givens(&givens).build()?;
//! assert_eq!(puzzle.rate()?.level(), Level::Easy);
//!
//! let hint = Position::new(puzzle).hint()?.expect("the grid is not full yet");
//! assert_eq!(hint.text(), "In box 1, only r1c2 can hold 2. So r1c2 is 2.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A `Map` says which cells constrain which, and a `Board` holds the candidates. Each file in
// `techniques` looks at a board and may return a `Finding`. The `Ladder` asks them in turn.
mod agenda;
mod bare_marks;
mod board;
mod filters;
mod finding;
mod ladder;
mod level;
mod map;
mod mistakes;
mod picture;
mod plan;
mod rating;
mod step;
mod technique;
mod technique_set;
mod techniques;
mod walk;
mod words;

pub use level::Level;
pub use rating::Rating;
pub(crate) use rating::{Climb, rate_unique, solve_with};
pub use step::{Link, Step};
pub use technique::Technique;
pub use technique_set::Techniques;
pub use walk::Walk;

use crate::{Budget, GaveUp, Grid, Puzzle, Verdict};

/// Why a puzzle has no hint, explanation or rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unexplained {
    /// Logic cannot choose between its solutions.
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// There is nothing to find.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The budget ran out.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

fn only_solution(puzzle: &Puzzle, budget: &Budget) -> Result<Grid, Unexplained> {
    match puzzle.check_within(budget)? {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::Multiple(..) => Err(Unexplained::Multiple),
        Verdict::NoSolution => Err(Unexplained::NoSolution),
    }
}
