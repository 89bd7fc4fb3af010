//! Kakuro runs and Killer cages, which are one rule: different digits that make a sum.
//!
//! | File | Reasons about |
//! |---|---|
//! | `placing` | digits that a sum puts in a cell |
//! | `narrowing` | candidates that a sum has no use for |
//! | `innies`, `cuts` | sums that follow from other sums, in Killer and in Kakuro |
//! | `equation` | what such a sum excludes |

mod cuts;
mod equation;
mod innies;
pub mod narrowing;
pub mod placing;

use super::prelude::*;
use crate::puzzle::sets_up_to_nine;
use crate::{Kind, digit_sets};
pub use innies::Balance;

/// A sum with more digit sets than this is left to its bounds.
const MAX_SETS: usize = 200;
/// A sentence lists no more ways than this.
const MAX_LISTED: usize = 6;

/// A cage or run with empty cells, and what they still have to make.
#[derive(Clone)]
struct Sum {
    rule: usize,
    open: Vec<Cell>,
    needs: u32,
    placed: Candidates,
}

impl Sum {
    fn of(board: &Board, rule: usize) -> Option<Self> {
        let (total, cells) = (board.rule(rule).sum()?, board.rule(rule).cells());
        let (open, placed) = (board.open_in(cells).collect_vec(), board.grid.digits_in(cells));
        let needs = total.checked_sub(placed.sum())?;
        (!open.is_empty()).then_some(Self { rule, open, needs, placed })
    }

    /// The sums that a cell is in.
    fn at(board: &Board, cell: Cell) -> impl Iterator<Item = Self> {
        board.puzzle.rule_indices(cell).iter().filter_map(|&rule| Self::of(board, rule))
    }

    /// The sets of digits that the empty cells could hold, whatever their candidates.
    fn sets(&self, board: &Board) -> Option<Vec<Candidates>> {
        let (unused, count) = (board.puzzle.shape().digits() - self.placed, self.open.len());
        if board.size <= 9 {
            let sets = sets_up_to_nine(self.needs, count).iter().copied();
            return Some(sets.filter(|set| set.is_subset(unused)).collect());
        }
        // The search for sets can be long where few exist, so it is kept to short sums.
        let is_short = board.size <= 16 || count <= 4;
        let sets = is_short.then(|| digit_sets(self.needs, count, unused).take(MAX_SETS + 1))?;
        Some(sets.collect_vec()).filter(|sets| sets.len() <= MAX_SETS)
    }

    fn candidates(&self, board: &Board) -> Vec<Candidates> {
        self.open.iter().map(|&cell| board.candidates(cell)).collect()
    }

    /// `The 17 across at r2c2`, with `needs 9 more from two cells` once some of it is filled.
    fn opening(&self, b: &Board) -> String {
        let (name, count) =
            (prose::capital(&b.rule_name(self.rule)), prose::number(self.open.len()));
        let cells = if self.open.len() == 1 { "cell" } else { "cells" };
        if self.placed.is_empty() {
            format!("{name} has {count} {cells}")
        } else {
            format!("{name} needs {} more from {count} {cells}", self.needs)
        }
    }

    /// A clause that gives the digit sets, or else the digits in them, and says so if candidates
    /// have ruled others out.
    fn ways(&self, b: &Board, sets: &[Candidates]) -> String {
        let subject = match self.open.len() {
            1 => return self.opening(b),
            _ if self.placed.is_empty() => prose::capital(&b.rule_name(self.rule)),
            _ => format!("{}, which", self.opening(b)),
        };
        let is_sifted = self.sets(b).is_some_and(|all| all != sets);
        let aside = if is_sifted { ", given the candidates," } else { "" };
        if sets.len() <= MAX_LISTED {
            format!("{subject}{aside} can only be {}", spell_sets(b, sets))
        } else {
            format!("{subject}{aside} can only use {}", b.spell_all(union(sets)))
        }
    }

    /// A finding that rests on the candidates of this sum's cells alone.
    fn removing(
        &self,
        technique: Technique,
        marks: impl IntoIterator<Item = Mark>,
        tell: impl FnOnce(&Board, &Self) -> Story + Send + 'static,
    ) -> Option<Finding> {
        let mut marks = marks.into_iter().peekable();
        let sum = marks.peek().map(|_| self.clone())?;
        let finding = Finding::removing(technique, marks, move |b| tell(b, &sum))?;
        Some(finding.based_on(Basis::Rule(self.rule)))
    }

    fn story(&self, b: &Board, text: String) -> Story {
        let nudge = format!("Look at the ways to make {}.", b.rule_name(self.rule));
        Story::new(nudge, text).cells(b.rule(self.rule).cells().iter().copied())
    }
}

/// Adds up the same cells in two ways, so that the few left over have a sum of their own.
pub fn region(board: &Board, scope: &mut Scope) -> Option<Finding> {
    match board.puzzle.kind() {
        Kind::Kakuro => cuts::find(board, scope.filters),
        _ => innies::find(board, scope.filters),
    }
}

/// What a finder makes of the first sum that has changed and has something to say.
fn find_in_sums(
    board: &Board,
    scope: &mut Scope,
    look: impl Fn(&Board, &Sum) -> Option<Finding>,
) -> Option<Finding> {
    board.map.has_sums.then_some(())?;
    scope.agenda.find(board, |rule| look(board, &Sum::of(board, rule)?))
}

fn union(sets: &[Candidates]) -> Candidates {
    sets.iter().fold(Candidates::NONE, |all, &set| all | set)
}

/// The digits that are in every set.
fn common(sets: &[Candidates]) -> Candidates {
    sets.iter().fold(union(sets), |all, &set| all & set)
}

/// `1+5 or 2+4`.
fn spell_sets(b: &Board, sets: &[Candidates]) -> String {
    prose::list(sets.iter().map(|set| set.iter().map(|digit| b.spell(digit)).join("+")), "or")
}
