//! Picks the easiest of the chains that a search finds.

use super::super::prelude::*;
use super::graph::{Claim, Graph};
use super::proof::Proof;
use crate::explain::finding::Effect;
use crate::explain::level::Effort;

/// A chain costs a tenth more for each of these that its length passes.
const LENGTHS: [usize; 19] =
    [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026, 1538, 2050];

pub struct Contest<'a> {
    graph: &'a Graph,
    paid: Effort,
    best: Option<Entry>,
    /// For each claim, whether a chain that is already paid for has proved it.
    is_free: Vec<bool>,
}

struct Entry {
    /// Effort, then length, then a kind that breaks ties.
    rank: (Effort, usize, u8),
    technique: Technique,
    claims: Vec<Claim>,
    proof: Proof,
}

impl<'a> Contest<'a> {
    pub fn new(graph: &'a Graph, scope: &Scope) -> Self {
        Self { graph, paid: scope.paid, best: None, is_free: vec![false; 2 * graph.len()] }
    }

    /// The greatest length at which a chain of this technique still matters.
    pub fn limit(&self, technique: Technique) -> usize {
        let Some(best) = &self.best else { return usize::MAX };
        let (effort, length, _) = best.rank;
        let Some(tenths) = effort.max(self.paid).checked_sub(technique.effort()) else { return 0 };
        let longest = LENGTHS.get(usize::from(tenths)).copied().unwrap_or(usize::MAX);
        if effort <= self.paid { longest } else { longest.min(length) }
    }

    /// Whether another chain to this claim would add nothing.
    pub fn has(&self, claim: Claim) -> bool {
        self.is_free[claim.index()]
    }

    /// Enters a chain whose length counts the claims in it. The first of equals wins.
    pub fn enter(
        &mut self,
        (technique, kind): (Technique, u8),
        length: usize,
        claims: &[Claim],
        proof: impl FnOnce() -> Proof,
    ) {
        let effort = technique.effort() + LENGTHS.partition_point(|&most| most < length) as Effort;
        if effort <= self.paid {
            claims.iter().for_each(|claim| self.is_free[claim.index()] = true);
        }
        let rank = (effort, length, kind);
        if self.best.as_ref().is_none_or(|best| rank < best.rank) {
            self.best = Some(Entry { rank, technique, claims: claims.to_vec(), proof: proof() });
        }
    }

    /// The easiest chain. In a rating it also removes what the chains that are paid for prove,
    /// which saves finding them one at a time.
    pub fn winner(self, board: &Board) -> Option<Finding> {
        let Entry { rank: (effort, ..), technique, claims, proof } = self.best?;
        let mut effect = Effect::default();
        for claim in claims {
            let mark = self.graph.marks[claim.id()];
            if claim.is_true() { effect.place = Some(mark) } else { effect.remove.push(mark) }
        }
        for (id, &(cell, digit)) in self.graph.marks.iter().enumerate() {
            if self.is_free[Claim::new(id, true).index()] {
                effect.remove.extend(board.all_marks([cell]).filter(|mark| mark.1 != digit));
            } else if self.is_free[Claim::new(id, false).index()] {
                effect.remove.push((cell, digit));
            }
        }
        effect.remove.sort_unstable();
        effect.remove.dedup();
        Some(Finding::new(technique, effect, move |b| proof.story(b)).with_effort(effort))
    }
}
