//! The rules that a builder refuses, because their cells do not suit them.

use std::collections::HashSet;
use std::mem::replace;

use itertools::Itertools;

use super::{Builder, Cell, Rule, RuleKind};

/// The longest number that an arrow's bulb can spell, in cells.
const MAX_BULB: usize = 4;

impl Builder {
    /// What is wrong with a rule's cells. The verifier and the engines rely on there being nothing.
    pub(super) fn fault_in(
        &self,
        rule: &Rule,
        is_full_house: impl Fn(&[Cell]) -> bool,
    ) -> Option<&'static str> {
        use RuleKind::*;
        let (cells, count) = (rule.cells(), rule.cells().len());
        let unless = |fine: bool, fault| (!fine).then_some(fault);
        if cells.is_empty() {
            return Some("has no cells");
        }
        if !cells.iter().all(|&cell| self.in_play(cell)) {
            return Some("has a cell that is off the grid");
        }
        if (rule.is_distinct() || matches!(rule.kind(), Quadruple(_))) && has_repeats(cells) {
            return Some("has the same cell twice");
        }
        let digits = self.shape().digits();
        match rule.kind() {
            Allowed(allowed) if !allowed.is_subset(digits) => Some("has a digit that is too large"),
            Quadruple(listed) if !listed.iter().all(|&digit| digits.contains(digit)) => {
                Some("has a digit that is too large")
            }
            Allowed(_) | Odd | Even => unless(count == 1, "needs exactly one cell"),
            Difference(_) | Ratio(_) | PairSum(_) | KnightsMove | KingsMove | NotConsecutive
            | NotRatio(_) | NotXOrV => {
                unless(count == 2 && cells[0] != cells[1], "needs two cells")
            }
            Between | Lockout | DoubleArrow => unless(count >= 2, "needs two ends"),
            Clone => unless(count.is_multiple_of(2), "needs two halves of one size"),
            Arrow(bulb) => unless(
                (1..=MAX_BULB).contains(bulb) && *bulb < count,
                "needs a bulb of one to four cells, and a shaft",
            ),
            RegionSum(lengths) => unless(
                lengths.iter().all(|length| (1..=count).contains(length))
                    && lengths.iter().sum::<usize>() == count,
                "needs pieces that add up to its length",
            ),
            Indexer(place) if *place >= count => Some("points from outside its house"),
            Indexer(_) | Sandwich(_) | XSum(_) | Skyscraper(_) => unless(
                is_full_house(&cells.iter().copied().sorted().collect_vec()),
                "needs a whole row, column or region",
            ),
            _ => None,
        }
    }

    /// A cell that is in two runs the same way. Reasoning from totals counts each cell once.
    pub(super) fn in_parallel_runs(&self) -> Option<Cell> {
        let mut is_taken = vec![[false; 2]; self.shape().area()];
        self.rules.iter().find_map(|rule| {
            let &RuleKind::Run(direction, _) = rule.kind() else { return None };
            let mut take =
                |cell: &Cell| replace(&mut is_taken[cell.index()][direction as usize], true);
            rule.cells().iter().copied().find(&mut take)
        })
    }

    /// The cells of each house that holds every digit.
    pub(super) fn full_houses(&self) -> HashSet<&[Cell]> {
        let houses = self.rules.iter().filter(|rule| matches!(rule.kind(), RuleKind::House(_)));
        houses.map(Rule::cells).filter(|cells| cells.len() == self.shape().digits().len()).collect()
    }
}

fn has_repeats(cells: &[Cell]) -> bool {
    !cells.is_sorted_by(|a, b| a < b) && !cells.iter().all_unique()
}
