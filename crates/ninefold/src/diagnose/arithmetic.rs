//! Faults in sums that need no search: a sum out of reach, and totals that disagree.

use std::ops::RangeInclusive;

use crate::{Cell, Direction, HouseKind, Puzzle, Rule, RuleKind};

/// The sums that a cage or run of this length can make.
fn reach(puzzle: &Puzzle, rule: &Rule) -> RangeInclusive<u32> {
    let (cells, largest) = (rule.cells().len() as u64, u64::from(puzzle.shape().largest()));
    let least = cells * (cells + 1) / 2;
    let most = (cells * (largest + 1)).saturating_sub(least);
    let clamp = |sum| u32::try_from(sum).unwrap_or(u32::MAX);
    clamp(least)..=clamp(most)
}

/// What a cage or run can make, if its sum is not among that.
pub(super) fn out_of_reach(puzzle: &Puzzle, rule: &Rule) -> Option<RangeInclusive<u32>> {
    let sum = rule.sum()?;
    Some(reach(puzzle, rule)).filter(|reach| !reach.contains(&sum))
}

/// The sums worth trying in place of this rule's own.
pub(super) fn other_sums(puzzle: &Puzzle, index: usize) -> impl Iterator<Item = u32> {
    let rule = &puzzle.rules()[index];
    let own = rule.sum().unwrap_or(0);
    let totals =
        Totals::of(puzzle, &part_around(puzzle, index, &mut vec![false; puzzle.rules().len()]));
    let balances = move |sum: u32| {
        let Some(Totals { across, down, .. }) = totals else { return true };
        let is_across = matches!(rule.kind(), RuleKind::Run(Direction::Across, _));
        let (this_way, other_way) = if is_across { (across, down) } else { (down, across) };
        this_way - u64::from(own) + u64::from(sum) == other_way
    };
    reach(puzzle, rule).filter(move |&sum| sum != own && balances(sum))
}

/// The sums of one connected part of a Kakuro. Both totals count every cell once, so they agree.
#[derive(Clone, Copy)]
pub(super) struct Totals {
    pub first: Cell,
    pub across: u64,
    pub down: u64,
}

/// The rules that shared cells join to this one, leaving out those `seen`, to which it adds them.
fn part_around(puzzle: &Puzzle, start: usize, seen: &mut [bool]) -> Vec<usize> {
    let (mut pending, mut part) = (vec![start], Vec::new());
    while let Some(index) = pending.pop() {
        if !std::mem::replace(&mut seen[index], true) {
            part.push(index);
            let cells = puzzle.rules()[index].cells().iter();
            pending.extend(cells.flat_map(|&cell| puzzle.rule_indices(cell)));
        }
    }
    part
}

impl Totals {
    /// The totals of a part, if each of its cells is in two runs with sums and in nothing else.
    fn of(puzzle: &Puzzle, part: &[usize]) -> Option<Self> {
        let mut totals =
            Self { first: puzzle.rules()[*part.first()?].cells()[0], across: 0, down: 0 };
        for rule in part.iter().map(|&index| &puzzle.rules()[index]) {
            match *rule.kind() {
                _ if rule.cells().iter().any(|&cell| puzzle.rule_indices(cell).len() != 2) => {
                    return None;
                }
                RuleKind::Run(Direction::Across, Some(sum)) => totals.across += u64::from(sum),
                RuleKind::Run(Direction::Down, Some(sum)) => totals.down += u64::from(sum),
                _ => return None,
            }
        }
        Some(totals)
    }

    /// The totals of each part where they disagree.
    pub fn disagreeing(puzzle: &Puzzle) -> Vec<Self> {
        let mut seen = vec![false; puzzle.rules().len()];
        let parts = (0..seen.len()).map(|start| part_around(puzzle, start, &mut seen));
        let totals = parts.filter_map(|part| Self::of(puzzle, &part));
        totals.filter(|totals| totals.across != totals.down).collect()
    }
}

/// What the cages add up to and what the grid does, if the cages cover it.
pub(super) fn cage_totals(puzzle: &Puzzle) -> Option<(u64, u64)> {
    let shape = puzzle.shape();
    let is_cage = |rule: &&Rule| matches!(rule.kind(), RuleKind::Cage(Some(_)));
    let is_row = |rule: &&Rule| *rule.kind() == RuleKind::House(HouseKind::Row);
    let covers = |kind: &dyn Fn(&&Rule) -> bool| {
        shape.cells().all(|cell| puzzle.rules_of(cell).filter(kind).count() == 1)
    };
    let cages = puzzle.rules().iter().filter(is_cage).filter_map(Rule::sum).map(u64::from).sum();
    let grid = shape.rows() as u64 * u64::from(shape.digits().sum());
    let has_full_rows = shape.cols() == shape.digits().len()
        && covers(&is_row)
        && puzzle.rules().iter().filter(is_row).all(|row| row.cells().len() == shape.cols());
    (has_full_rows && covers(&is_cage)).then_some((cages, grid))
}

/// The cages and runs whose sums do not follow from the rest, by their places in the rules.
pub(super) fn free_sums(puzzle: &Puzzle) -> Vec<usize> {
    let are_cages_tied = cage_totals(puzzle).is_some();
    let (mut seen, mut free) = (vec![false; puzzle.rules().len()], Vec::new());
    for start in 0..seen.len() {
        let part = part_around(puzzle, start, &mut seen);
        if Totals::of(puzzle, &part).is_none() {
            free.extend(part.into_iter().filter(|&index| match puzzle.rules()[index].kind() {
                RuleKind::Cage(sum) => sum.is_some() && !are_cages_tied,
                kind => matches!(kind, RuleKind::Run(_, Some(_))),
            }));
        }
    }
    free
}
