//! The engine for batches and big counts: each bit of a vector, a *lane*, runs a search of its own,
//! so that hundreds advance with nothing but AND, OR and XOR.
//!
//! | Module | Job |
//! |---|---|
//! | [`state`] | the grids of all lanes |
//! | [`sweep`] | propagation |
//! | [`choose`] | where to branch |
//! | [`trail`] | guessing and backtracking |
//! | [`dock`] | grids into lanes and out |
//! | [`run`] | the loop that keeps lanes busy |

mod choose;
mod dock;
mod number;
mod run;
mod state;
mod sweep;
mod trail;

use dock::Dock;
use run::{Job, Run};
use state::Grids;
use trail::Trail;

use crate::engines::Stop;
use crate::vector::{Cpu, Lanes};
use crate::{Answers, Grid};

/// Rounds between looks at the clock and at what each puzzle has cost: about half a millisecond.
const SHIFT: usize = 64;

/// The lane-shifts that a puzzle in a batch may use; the hardest known ones average three.
const PATIENCE: u8 = 48;

/// The memory of the engine.
pub struct Sliced<C: Cpu> {
    grids: Grids<C::Lanes>,
    trail: Trail<C::Lanes>,
    dock: Dock<C::Lanes>,
    /// The puzzle that each busy lane works for.
    puzzle_in: Vec<usize>,
    /// Branches that lanes gave away and no lane has taken yet.
    jobs: Vec<Job>,
    /// The lane-shifts that each puzzle has used.
    effort: Vec<u8>,
}

impl<C: Cpu> Sliced<C> {
    pub fn boxed() -> Box<Self> {
        Box::new(Sliced {
            grids: Grids::IDLE,
            trail: Trail::EMPTY,
            dock: Dock::EMPTY,
            puzzle_in: vec![0; C::Lanes::COUNT],
            jobs: Vec::new(),
            effort: Vec::new(),
        })
    }

    /// Answers the puzzles that end within [`PATIENCE`], and marks the others as stopped.
    ///
    /// Lanes branch on cells alone, which now and then leads one into a huge barren subtree.
    pub fn solve_most(&mut self, puzzles: &[Grid], limit: u64, answers: &mut Answers) {
        let mut effort = std::mem::take(&mut self.effort);
        effort.clear();
        effort.resize(puzzles.len(), 0);
        let mut run = Run::new(self, puzzles, limit, answers);
        while run.work(SHIFT) {
            run.give_up(|puzzle| {
                effort[puzzle] += 1;
                effort[puzzle] == PATIENCE
            });
        }
        self.effort = effort;
    }

    /// Counts the solutions of one puzzle on all lanes; `None` if `stop` said yes first.
    pub fn count(&mut self, puzzle: &Grid, limit: u64, stop: Stop) -> Option<u64> {
        let mut answers = Answers::keeping(0);
        answers.reset(1);
        let mut run = Run::new(self, std::slice::from_ref(puzzle), limit, &mut answers);
        while run.work(SHIFT) {
            if stop() {
                return None;
            }
        }
        answers.count(0)
    }
}
