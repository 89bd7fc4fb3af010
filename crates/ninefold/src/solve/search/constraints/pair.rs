//! A relation between two cells, as a table.

use std::sync::Arc;

use crate::solve::search::state::{Narrowed, State};
use crate::{Candidates, Cell, Digit};

/// What the digits of two cells must have to do with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Equal,
    Less,
    AtMost,
    Apart(u32),
    AtLeastApart(u32),
    NotConsecutive,
    Ratio(u32),
    NotRatio(u32),
    Sum(u32),
    NotXOrV,
    OtherThird,
    OtherRemainder,
}

impl Relation {
    pub fn allows(self, first: Digit, second: Digit, largest: u8) -> bool {
        let (a, b) = (u32::from(first.get()), u32::from(second.get()));
        let in_ratio = |ratio| a.min(b).checked_mul(ratio) == Some(a.max(b));
        let outer_third = (u32::from(largest) + 1) / 3;
        let third = |v| (v <= outer_third, v + outer_third > u32::from(largest));
        match self {
            Self::Equal => a == b,
            Self::Less => a < b,
            Self::AtMost => a <= b,
            Self::Apart(gap) => a.abs_diff(b) == gap,
            Self::AtLeastApart(gap) => a.abs_diff(b) >= gap,
            Self::NotConsecutive => a.abs_diff(b) != 1,
            Self::Ratio(ratio) => in_ratio(ratio),
            Self::NotRatio(ratio) => !in_ratio(ratio),
            Self::Sum(sum) => a + b == sum,
            Self::NotXOrV => !matches!(a + b, 5 | 10),
            Self::OtherThird => third(a) != third(b),
            Self::OtherRemainder => a % 3 != b % 3,
        }
    }
}

/// For each digit of the first cell, the digits that the second may take.
#[derive(Clone, Debug)]
pub struct Table(Arc<[Candidates]>);

impl Table {
    /// The table of a relation, without equal digits if the two cells must `differ`.
    pub fn new(relation: Relation, differ: bool, largest: u8) -> Self {
        let digits = Candidates::up_to(largest);
        let partners = |a| digits.filter(|b| relation.allows(a, b, largest) && !(differ && a == b));
        Self(digits.iter().map(partners).collect())
    }

    #[inline]
    pub fn partners(&self, first: Digit) -> Candidates {
        self.0[first.index()]
    }
}

/// Two different cells in a relation.
#[derive(Clone, Debug)]
pub struct Pair {
    pub cells: [Cell; 2],
    pub table: Table,
}

impl Pair {
    pub fn propagate(&self, state: &mut State) -> Narrowed {
        let [first, second] = self.cells;
        let (mut firsts, mut seconds) = (Candidates::NONE, Candidates::NONE);
        for digit in state[first].iter() {
            let partners = self.table.partners(digit) & state[second];
            firsts |= Candidates::from_bits(u64::from(!partners.is_empty()) << digit.index());
            seconds |= partners;
        }
        state.keep(first, firsts)?;
        state.keep(second, seconds)
    }
}
