//! An empty grid whose only rules are houses cannot tell one digit from another. Filling one house
//! in order then loses only relabellings, and spares the search from refuting each of them.

use crate::{Digit, Grid, Puzzle, Rule, RuleKind};

impl Puzzle {
    /// This puzzle with a house filled in, if each of its solutions is one relabelling of one
    /// solution of that, and there are two digits or more.
    pub(super) fn with_a_house_pinned(&self) -> Option<Self> {
        use RuleKind::*;
        let largest = usize::from(self.shape().largest());
        let only_differ = |rule: &Rule| {
            matches!(rule.kind(), House(_) | Cage(None) | Run(_, None) | KnightsMove | KingsMove)
        };
        let is_symmetric =
            self.givens().filled().next().is_none() && self.rules().iter().all(only_differ);
        if largest < 2 || !is_symmetric {
            return None;
        }
        // A house through the middle meets the most others.
        let middle = self.shape().cell(self.shape().rows() / 2, self.shape().cols() / 2);
        let house =
            self.rules_of(middle).chain(self.rules()).find(|rule| rule.cells().len() == largest)?;
        let mut givens = self.givens().clone();
        house
            .cells()
            .iter()
            .zip(self.shape().digits().iter())
            .for_each(|(&cell, it)| givens.set(cell, it));
        Some(self.with_givens(givens))
    }

    /// How many ways there are to relabel the digits, or the largest number that fits.
    pub(super) fn relabellings(&self) -> u128 {
        (1..=self.shape().largest().into()).fold(1, u128::saturating_mul)
    }
}

/// A grid with each digit replaced.
pub fn relabelled(grid: &Grid, label: impl Fn(Digit) -> Digit) -> Grid {
    let mut relabelled = grid.clone();
    grid.filled().for_each(|(cell, digit)| relabelled.set(cell, label(digit)));
    relabelled
}
