//! How the time is shared between the search and its helpers. Nobody knows beforehand which will
//! finish a puzzle, so they alternate, and each turn is twice as long as the one before.

use super::constraints::Constraint;
use super::engine::Engine;
use super::mend;
use super::parts::Part;

/// A Kakuro with fewer open cells than this has no distant faults to mend.
const LEAST_CELLS_TO_MEND: usize = 200;

/// What follows a turn of the search.
pub enum Helper {
    Mending { effort: u64 },
    Learning { conflicts: u64 },
    Nobody,
}

/// A hundred million of effort is about a second.
#[derive(Clone, Copy, Debug)]
pub struct Turns {
    effort: u64,
    conflicts: u64,
    /// How many more turns go to mending, before any goes to learning.
    mendings: u32,
}

impl Turns {
    /// The effort of the search's first turn, and the conflicts of the SAT solver's.
    pub const fn new(effort: u64, conflicts: u64) -> Self {
        Self { effort, conflicts, mendings: 0 }
    }

    /// Clause learning is far better than search on a large Sudoku. On other puzzles it wins only
    /// where both take seconds.
    pub fn suiting(part: &Part, engine: &Engine) -> Self {
        let (model, size) = (&engine.model, part.cells.len());
        let on_part = part.cells.iter().flat_map(|&cell| model.stated_on(cell));
        let is_sum = |&number: &usize| {
            matches!(model.constraints[number], Constraint::Cage(_) | Constraint::Linear(_))
        };
        let turns = if size >= LEAST_CELLS_TO_MEND && mend::suits(part, model) {
            Self { mendings: 6, ..Self::new(1_000_000 + 1_000 * size as u64, 1_000) }
        } else if model.shape.largest() > 9 && on_part.filter(is_sum).count() < size / 2 {
            Self::new(500_000 + 1_000 * size as u64, 20_000)
        } else {
            Self::new(50_000_000, 100_000)
        };
        if engine.meter.counts_guesses() { turns.without_learning() } else { turns }
    }

    pub fn without_learning(self) -> Self {
        Self { conflicts: 0, ..self }
    }

    /// What the search gets.
    pub fn effort(self) -> u64 {
        self.effort
    }

    pub fn helper(self) -> Helper {
        match self {
            Self { mendings: 1.., effort, .. } => Helper::Mending { effort: 12 * effort },
            Self { conflicts: 0, .. } => Helper::Nobody,
            Self { conflicts, .. } => Helper::Learning { conflicts },
        }
    }

    pub fn lengthen(&mut self) {
        self.effort = self.effort.saturating_mul(2);
        self.conflicts = self.conflicts.saturating_mul(if self.mendings > 0 { 1 } else { 2 });
        self.mendings = self.mendings.saturating_sub(1);
    }
}
