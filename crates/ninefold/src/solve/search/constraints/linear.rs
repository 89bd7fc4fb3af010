//! A weighted sum of cells: arrows, little killers, long cages, and sums that follow from others.

use std::ops::Range;

use itertools::Itertools;

use super::sets::LARGEST_EXACT;
use super::{Cage, Constraint, balance};
use crate::solve::search::model::Groups;
use crate::solve::search::state::{Contradiction, Narrowed, State, least, most, several};
use crate::{Candidates, Cell};

/// In longer sums nobody looks for cells that see each other.
const MOST_CELLS_TO_GROUP: usize = 128;

/// Cells, each times its weight, make a total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Equation {
    /// In order of cell. No cell comes twice, and no weight is 0.
    pub weights: Vec<(Cell, i64)>,
    pub total: i64,
}

impl Equation {
    pub fn new(weights: impl IntoIterator<Item = (Cell, i64)>, total: i64) -> Self {
        let merged = weights.into_iter().sorted_unstable().coalesce(|one, next| {
            if one.0 == next.0 { Ok((one.0, one.1 + next.1)) } else { Err((one, next)) }
        });
        Self { weights: merged.filter(|&(_, weight)| weight != 0).collect(), total }
    }

    /// Subtracts or adds another equation, if that removes every cell of it.
    pub fn take_away(&mut self, other: &Self) {
        let has = |sign: i64| {
            other.weights.iter().all(|&(cell, by)| self.weights.contains(&(cell, sign * by)))
        };
        if let Some(sign) = [1, -1].into_iter().find(|&sign| !other.weights.is_empty() && has(sign))
        {
            self.weights.retain(|&(cell, by)| !other.weights.contains(&(cell, sign * by)));
            self.total -= sign * other.total;
        }
    }

    /// The constraint that filters this equation best.
    pub fn constraint(&self, groups: &Groups, largest: u8) -> Constraint {
        let (mut cells, mut terms) = (Vec::new(), Vec::new());
        for (weight, members) in self.distinct_terms(groups, largest) {
            terms.push((weight, cells.len()..cells.len() + members.len()));
            cells.extend(members);
        }
        let is_plain = largest <= LARGEST_EXACT && terms.iter().all(|term| term.0.abs() == 1);
        match terms[..] {
            [(weight, _)] if is_plain => Constraint::Cage(Cage::new(&cells, weight * self.total)),
            _ => {
                let is_exact = is_plain && cells.len() <= balance::MOST_CELLS;
                Constraint::Linear(Linear { cells, terms, total: self.total, is_exact })
            }
        }
    }

    /// The cells in sets that have one weight and see each other, the largest found first.
    fn distinct_terms(&self, groups: &Groups, largest: u8) -> Vec<(i64, Vec<Cell>)> {
        if self.weights.len() > MOST_CELLS_TO_GROUP {
            return self.weights.iter().map(|&(cell, weight)| (weight, vec![cell])).collect();
        }
        let (mut left, mut terms) = (self.weights.clone(), Vec::new());
        while !left.is_empty() {
            let grown_from = |&(seed, weight): &(Cell, i64)| {
                let mut members = vec![seed];
                for &(cell, _) in left.iter().filter(|other| other.1 == weight && other.0 != seed) {
                    let has_room = members.len() < usize::from(largest);
                    if has_room && members.iter().all(|&member| groups.see(member, cell)) {
                        members.push(cell);
                    }
                }
                (weight, members)
            };
            let seeds = left.iter().take(balance::MOST_CELLS);
            let best = seeds.map(grown_from).max_by_key(|(_, members)| members.len());
            let (weight, members) = best.expect("a cell is left");
            left.retain(|(cell, _)| !members.contains(cell));
            terms.push((weight, members));
        }
        terms
    }
}

/// An equation whose cells are sorted into *terms*: cells of one weight that all see each other.
#[derive(Clone, Debug)]
pub struct Linear {
    pub cells: Vec<Cell>,
    terms: Vec<(i64, Range<usize>)>,
    pub total: i64,
    is_exact: bool,
}

impl Linear {
    #[inline]
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = (i64, &[Cell])> + ExactSizeIterator {
        self.terms.iter().map(|(weight, range)| (*weight, &self.cells[range.clone()]))
    }

    pub fn weights(&self) -> impl Iterator<Item = (Cell, i64)> {
        self.terms().flat_map(|(weight, cells)| cells.iter().map(move |&cell| (cell, weight)))
    }

    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    pub fn propagate(&self, state: &mut State, scratch: &mut balance::Scratch) -> Narrowed {
        if self.is_exact {
            return balance::propagate(self, state, scratch);
        }
        self.narrow_bounds(state)?;
        self.match_last_two(state)
    }

    /// No term may exceed its least by more than the total exceeds the least of them all, and
    /// likewise from above.
    fn narrow_bounds(&self, state: &mut State) -> Narrowed {
        let (mut rise, mut fall) = (self.total, -self.total);
        for (weight, cells) in self.terms() {
            let (least, most) = Spread::of(cells, state).range();
            let (least, most) = if weight > 0 { (least, most) } else { (most, least) };
            (rise, fall) = (rise - weight * least, fall + weight * most);
        }
        if rise < 0 || fall < 0 {
            return Err(Contradiction);
        }
        self.terms().try_for_each(|(weight, cells)| {
            let (up, down) = if weight > 0 { (rise, fall) } else { (fall, rise) };
            Spread::of(cells, state).narrow(cells, up / weight.abs(), down / weight.abs(), state)
        })
    }

    /// With two cells open, each digit of one needs its partner in the other.
    fn match_last_two(&self, state: &mut State) -> Narrowed {
        let open = self.weights().filter(|&(cell, _)| state.is_open(cell));
        let Some((one, other)) = open.collect_tuple() else { return Ok(()) };
        let fixed = self.weights().filter(|&(cell, _)| !state.is_open(cell));
        let left = self.total - fixed.map(|(cell, by)| by * least(state[cell])).sum::<i64>();
        for ((cell, weight), (partner, its_weight)) in [(one, other), (other, one)] {
            let matched = state[cell].filter(|digit| {
                let rest = left - weight * i64::from(digit.get());
                let value = rest / its_weight;
                rest % its_weight == 0 && !(state[partner] & between(value, value)).is_empty()
            });
            state.keep(cell, matched)?;
        }
        Ok(())
    }
}

/// The digits from `low` to `high`.
fn between(low: i64, high: i64) -> Candidates {
    let up_to = |value: i64| Candidates::up_to(value.clamp(0, 64) as u8);
    up_to(high) - up_to(low - 1)
}

/// Two ways to bound the sum of distinct cells: by each cell's own extremes, and by the extreme
/// digits that the open ones have between them.
#[derive(Default)]
struct Spread {
    fixed: i64,
    own: (i64, i64),
    pooled: (i64, i64),
    /// The last digit that went into each of the pooled sums.
    last: (i64, i64),
}

impl Spread {
    fn of(cells: &[Cell], state: &State) -> Self {
        let (mut spread, mut pool, mut open) = (Self::default(), Candidates::NONE, 0);
        for digits in cells.iter().map(|&cell| state[cell]) {
            if several(digits) {
                spread.own = (spread.own.0 + least(digits), spread.own.1 + most(digits));
                (pool, open) = (pool | digits, open + 1);
            } else {
                spread.fixed += least(digits);
            }
        }
        let (mut low, mut high) = (pool, pool);
        for _ in 0..open.min(pool.len()) {
            spread.last = (least(low), most(high));
            spread.pooled = (spread.pooled.0 + spread.last.0, spread.pooled.1 + spread.last.1);
            (low, high) = (low - between(1, spread.last.0), high - between(spread.last.1, 64));
        }
        // With fewer digits than cells nothing fits, so any bounds are true.
        spread
    }

    fn range(&self) -> (i64, i64) {
        (self.fixed + self.own.0.max(self.pooled.0), self.fixed + self.own.1.min(self.pooled.1))
    }

    /// Keeps the sum at most `up` above its least, and at most `down` below its most.
    fn narrow(&self, cells: &[Cell], up: i64, down: i64, state: &mut State) -> Narrowed {
        let (low, high) = self.range();
        let (ceiling, floor) = (low - self.fixed + up, high - self.fixed - down);
        for &cell in cells {
            let digits = state[cell];
            if several(digits) {
                let others_least = (self.own.0 - least(digits)).max(self.pooled.0 - self.last.0);
                let others_most = (self.own.1 - most(digits)).min(self.pooled.1 - self.last.1);
                state.keep(cell, between(floor - others_most, ceiling - others_least))?;
            }
        }
        Ok(())
    }
}
