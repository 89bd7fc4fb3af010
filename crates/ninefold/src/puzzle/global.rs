//! Rules that hold all over the grid, and the small rules that spell them out.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Cell, HouseKind, Rule, RuleKind, Shape};

/// A rule that names no cells because it holds everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Global {
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Cells at the same place in their boxes or regions differ.
    DisjointGroups,
    /// Neighbours with no dot between them do not differ by 1.
    NonConsecutive,
    /// Neighbours with no dot between them are in no ratio that a black dot uses (2 if none does).
    NegativeRatio,
    /// Neighbours with no X or V between them make neither 5 nor 10.
    NegativeXv,
}

const KNIGHT: &[(isize, isize)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];
const KING: &[(isize, isize)] = &[(0, 1), (1, -1), (1, 0), (1, 1)];
const NEIGHBOUR: &[(isize, isize)] = &[(0, 1), (1, 0)];

impl Global {
    /// The rules that say the same thing cell by cell, given the marks among `stated`.
    pub(super) fn spell_out(self, shape: Shape, stated: &[Rule]) -> Vec<Rule> {
        use RuleKind::*;
        let pairs = |kind: RuleKind, steps, exempts: fn(&RuleKind) -> bool| {
            let marked: HashSet<&[Cell]> =
                stated.iter().filter(|rule| exempts(rule.kind())).map(Rule::cells).collect();
            let unmarked = pairs_apart(shape, steps).filter(|pair| !marked.contains(&pair[..]));
            unmarked.map(|pair| Rule::new(kind.clone(), pair)).collect::<Vec<_>>()
        };
        let is_dot = |kind: &RuleKind| matches!(kind, Difference(_) | Ratio(_));
        match self {
            Self::AntiKnight => pairs(KnightsMove, KNIGHT, |_| false),
            Self::AntiKing => pairs(KingsMove, KING, |_| false),
            Self::DisjointGroups => disjoint_groups(shape, stated),
            Self::NonConsecutive => pairs(NotConsecutive, NEIGHBOUR, is_dot),
            Self::NegativeRatio => {
                let ratios = ratios_used(shape, stated).into_iter();
                ratios.flat_map(|ratio| pairs(NotRatio(ratio), NEIGHBOUR, is_dot)).collect()
            }
            Self::NegativeXv => pairs(NotXOrV, NEIGHBOUR, |kind| matches!(kind, PairSum(_))),
        }
    }
}

fn pairs_apart(shape: Shape, steps: &[(isize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
    shape.cells().flat_map(move |cell| {
        steps.iter().filter_map(move |&(down, right)| Some([cell, shape.step(cell, down, right)?]))
    })
}

fn ratios_used(shape: Shape, stated: &[Rule]) -> Vec<u32> {
    let ratios = stated.iter().filter_map(|rule| match rule.kind() {
        // No two digits are in a ratio past N, so all of those say the same.
        RuleKind::Ratio(ratio) => Some((*ratio).min(u32::from(shape.largest()) + 1)),
        _ => None,
    });
    let ratios: Vec<u32> = ratios.unique().collect();
    if ratios.is_empty() { vec![2] } else { ratios }
}

fn disjoint_groups(shape: Shape, stated: &[Rule]) -> Vec<Rule> {
    let regions = stated.iter().filter(|rule| rule.is_region());
    let group = |place| regions.clone().filter_map(move |rule| rule.cells().get(place).copied());
    (0..shape.largest().into())
        .map(|place| Rule::new(RuleKind::House(HouseKind::DisjointGroup), group(place)))
        .filter(|rule| !rule.cells().is_empty())
        .collect()
}
