//! How the time is shared between the search and its helpers. Nobody knows beforehand which will
//! finish a puzzle, so they alternate, and each turn is twice as long as the one before.

use super::constraints::Constraint;
use super::engine::Engine;
use super::parts::{Filling, Part};
use super::{mend, wide};

/// A Kakuro with fewer open cells than this has no distant faults to mend.
const LEAST_CELLS_TO_MEND: usize = 200;

/// The turns that a specialist has before the SAT solver gets one.
const HEAD_START: u32 = 6;

/// How much longer a specialist's turn is than the search's, at most.
const MENDING_SHARE: u64 = 12;
const WIDE_SHARE: f32 = 16.0;

/// What follows a turn of the search.
pub enum Helper {
    Mending { effort: u64 },
    Wide { effort: u64 },
    Learning { conflicts: u64 },
}

/// What a helper's turn came to.
pub enum Learned {
    Solution(Filling),
    NoSolution,
    NothingYet,
}

/// A helper that beats both the search and the SAT solver on the puzzles that it suits.
#[derive(Clone, Copy, Debug)]
enum Specialist {
    Mending,
    Wide { share: u64 },
}

/// A hundred million of effort is about a second.
#[derive(Clone, Copy, Debug)]
pub struct Turns {
    effort: u64,
    conflicts: u64,
    specialist: Option<Specialist>,
    /// How many more turns pass before any goes to learning.
    head_start: u32,
}

impl Turns {
    /// The effort of the search's first turn, and the conflicts of the SAT solver's.
    pub const fn new(effort: u64, conflicts: u64) -> Self {
        Self { effort, conflicts, specialist: None, head_start: 0 }
    }

    /// As [`new`](Self::new), with the wide search going first, for `share` times the effort.
    pub const fn wide(effort: u64, share: u64, conflicts: u64) -> Self {
        let specialist = Some(Specialist::Wide { share });
        Self { effort, conflicts, specialist, head_start: HEAD_START }
    }

    const fn mending(effort: u64, conflicts: u64) -> Self {
        Self { effort, conflicts, specialist: Some(Specialist::Mending), head_start: HEAD_START }
    }

    /// Clause learning is far better than search on a large Sudoku. On other puzzles it wins only
    /// where both take seconds.
    pub fn suiting(part: &Part, engine: &Engine) -> Self {
        let (model, size) = (&engine.model, part.cells.len());
        let on_part = part.cells.iter().flat_map(|&cell| model.stated_on(cell));
        let is_sum = |&number: &usize| {
            matches!(model.constraints[number], Constraint::Cage(_) | Constraint::Linear(_))
        };
        // Other searches' guesses would go uncounted.
        let counts_guesses = engine.meter.counts_guesses();
        let wide_share = (WIDE_SHARE * wide::fitness(part, model)) as u64;
        let turns = if size >= LEAST_CELLS_TO_MEND && mend::suits(part, model) {
            Self::mending(1_000_000 + 1_000 * size as u64, 1_000)
        } else if !counts_guesses && wide_share > 0 {
            Self::wide(300_000, wide_share, 20_000)
        } else if model.shape.largest() > 9 && on_part.filter(is_sum).count() < size / 2 {
            Self::new(500_000 + 1_000 * size as u64, 20_000)
        } else {
            Self::new(50_000_000, 100_000)
        };
        if counts_guesses { turns.without_learning() } else { turns }
    }

    pub fn without_learning(self) -> Self {
        Self { conflicts: 0, ..self }
    }

    /// What the search gets.
    pub fn effort(self) -> u64 {
        self.effort
    }

    /// Mending cannot prove anything, so it stops when its head start is over.
    pub fn helpers(self) -> impl Iterator<Item = Helper> {
        let (times, conflicts) = (|share| self.effort.saturating_mul(share), self.conflicts);
        let specialist = self.specialist.and_then(|specialist| match specialist {
            Specialist::Mending if self.head_start == 0 => None,
            Specialist::Mending => Some(Helper::Mending { effort: times(MENDING_SHARE) }),
            Specialist::Wide { share } => Some(Helper::Wide { effort: times(share) }),
        });
        let learns = self.head_start == 0 && conflicts > 0;
        learns.then_some(Helper::Learning { conflicts }).into_iter().chain(specialist)
    }

    pub fn lengthen(&mut self) {
        self.effort = self.effort.saturating_mul(2);
        self.conflicts = self.conflicts.saturating_mul(if self.head_start > 0 { 1 } else { 2 });
        self.head_start = self.head_start.saturating_sub(1);
    }
}
