//! New puzzles from a seed, each with exactly one solution.
//!
//! ```
//! use ninefold::explain::Level;
//! use ninefold::generate::{Request, Variety};
//! use ninefold::{Budget, Verdict};
//!
//! let request = Request::new(Variety::Jigsaw).with_size(6, 6).with_level(Level::Medium);
//! let made = request.generate(2026, 0, &Budget::default())?;
//! assert_eq!(made.puzzle().check(), Verdict::Unique(made.solution().clone()));
//! assert_eq!(made.puzzle().rate()?.level(), Level::Medium);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every kind starts from its solution. Sudoku then loses givens, while Killer and Kakuro, which
//! have none, change their cages and digits until logic can solve them. All limits on effort are
//! counts, never times, so that a seed means the same anywhere.

mod dice;
mod dig;
mod jigsaw;
mod judge;
mod kakuro;
mod killer;
mod request;
mod solution;
mod symmetry;
mod variety;

use crate::explain::Level;
use crate::{Budget, GaveUp, Grid, Puzzle};
use dice::Dice;
use judge::Judge;
pub use request::Request;
pub use symmetry::Symmetry;
pub use variety::Variety;

/// A new puzzle and its only solution.
#[derive(Clone, Debug)]
pub struct Generated {
    puzzle: Puzzle,
    solution: Grid,
    level: Option<Level>,
}

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The request contradicts itself or is past a limit, for this reason.
    #[error("{0}")]
    Refused(String),
    /// So many tries all failed. Such a puzzle is rare, or there is none.
    #[error(
        "found no such puzzle in {0} tries: there may be none, so try an easier level, fewer demands or a larger grid"
    )]
    NotFound(usize),
    /// The budget ran out.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

impl Generated {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The level that [`Puzzle::rate`] gives it. If none was asked for it is worked out on each
    /// call, which can take longer than making the puzzle did.
    pub fn level(&self) -> Level {
        self.level.unwrap_or_else(|| judge::level_of(&self.puzzle))
    }
}

impl Request {
    /// Puzzle number `index` of the endless series that a seed stands for.
    ///
    /// It runs on the calling thread. No puzzle depends on another, so share a series among
    /// threads by index.
    pub fn generate(
        &self,
        seed: u64,
        index: u64,
        budget: &Budget,
    ) -> Result<Generated, GenerateError> {
        self.validate()?;
        let budget = budget.start();
        let mut maker = Maker {
            request: self,
            dice: Dice::new(seed, index),
            judge: Judge::new(self, &budget),
            budget: &budget,
        };
        let tries = self.tries();
        for _ in 0..tries {
            budget.check()?;
            let made = match self.variety {
                Variety::Sudoku | Variety::X | Variety::Jigsaw => maker.sudoku()?,
                Variety::Killer => maker.killer()?,
                Variety::Kakuro => maker.kakuro()?,
            };
            if let Some((puzzle, solution)) = made {
                return Ok(Generated { puzzle, solution, level: self.level });
            }
        }
        Err(GenerateError::NotFound(tries))
    }
}

/// What the making of one puzzle works with.
struct Maker<'a> {
    request: &'a Request,
    dice: Dice,
    judge: Judge<'a>,
    budget: &'a Budget,
}

/// One try: a puzzle and its solution, or nothing if this try came to a dead end.
type Attempt = Result<Option<(Puzzle, Grid)>, GaveUp>;
