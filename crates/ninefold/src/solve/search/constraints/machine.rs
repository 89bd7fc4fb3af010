//! Rules that can be checked by reading their cells in order while remembering a little.

use crate::Digit;

/// What a machine remembers: two numbers whose meaning is its own. It starts at zero.
pub type Memory = (u64, i64);

#[derive(Clone, Debug)]
pub enum Machine {
    /// Reads the two ends, then the inner cells. Remembers the smaller and the larger end.
    Between,
    /// As `Between`.
    Lockout { gap: i64 },
    /// Remembers the set of digits.
    Renban { length: u32 },
    /// Remembers the set of digits.
    Nabner,
    /// Remembers which of up to eight listed digits it has seen.
    Holds(Vec<Digit>),
    /// Remembers how often it has seen the digit.
    Repeats { digit: i64, times: i64 },
    /// Reads the bulb, then the shaft. Remembers what the shaft has yet to make.
    Arrow { bulb: usize },
    /// Reads the pointing cell, which it remembers, then the whole house.
    Indexer { pointer: i64 },
    /// Remembers the crusts that it has seen, and the filling's sum so far.
    Sandwich { sum: i64, largest: i64 },
    /// Remembers how many cells have yet to be added, and the sum so far.
    XSum { sum: i64 },
    /// Remembers the tallest so far, and how many were seen.
    Skyscraper { count: i64, largest: u64 },
    /// A weight for each cell, and the range of the sum so far from which the total is in reach.
    Sum(Vec<(i64, std::ops::RangeInclusive<i64>)>),
}

const BOTH_CRUSTS: u64 = 0b11;

impl Machine {
    /// What it remembers after reading a digit at this place, unless that breaks the rule.
    pub fn read(&self, (a, b): Memory, place: usize, digit: Digit) -> Option<Memory> {
        let (value, bit) = (i64::from(digit.get()), 1_u64 << digit.index());
        let ends = ((a as i64).min(value) as u64, (a as i64).max(value));
        match *self {
            Self::Between | Self::Lockout { .. } | Self::Indexer { .. } if place == 0 => {
                Some((value as u64, 0))
            }
            Self::Between if place == 1 => Some(ends),
            Self::Between => (a < value as u64 && value < b).then_some((a, b)),
            Self::Lockout { gap } if place == 1 => (ends.1 - ends.0 as i64 >= gap).then_some(ends),
            Self::Lockout { .. } => (!(a as i64..=b).contains(&value)).then_some((a, b)),
            Self::Renban { length } => {
                let span = (a | bit).ilog2() - (a | bit).trailing_zeros();
                (a & bit == 0 && span < length).then_some((a | bit, 0))
            }
            Self::Nabner => (a & (bit | bit << 1 | bit >> 1) == 0).then_some((a | bit, 0)),
            Self::Holds(ref digits) => {
                let awaited = (0..digits.len()).find(|&i| digits[i] == digit && a >> i & 1 == 0);
                Some((a | awaited.map_or(0, |i| 1 << i), 0))
            }
            Self::Repeats { digit, times } => Some((0, times.min(b + i64::from(value == digit)))),
            Self::Arrow { bulb } if place < bulb => {
                Some((0, b * if value < 10 { 10 } else { 100 } + value))
            }
            Self::Arrow { .. } => (value <= b).then_some((0, b - value)),
            Self::Indexer { pointer } => {
                ((a == place as u64) == (value == pointer)).then_some((a, 0))
            }
            Self::Sandwich { sum, largest } => {
                let crust = u64::from(value == 1) | u64::from(value == largest) << 1;
                let is_filling = crust == 0 && a != 0 && a != BOTH_CRUSTS;
                let (seen, filling) = (a | crust, b + if is_filling { value } else { 0 });
                let fits = if seen == BOTH_CRUSTS { filling == sum } else { filling <= sum };
                (a & crust == 0 && fits).then_some((seen, filling))
            }
            Self::XSum { sum } => {
                let to_add = if place == 0 { value as u64 } else { a };
                let (to_add, so_far) = if to_add == 0 { (0, b) } else { (to_add - 1, b + value) };
                (if to_add == 0 { so_far == sum } else { so_far < sum }).then_some((to_add, so_far))
            }
            Self::Skyscraper { count, .. } => {
                let seen = b + i64::from(value as u64 > a);
                (value as u64 != a && seen <= count).then_some((a.max(value as u64), seen))
            }
            Self::Sum(ref places) => {
                let (weight, in_reach) = &places[place];
                in_reach.contains(&(b + weight * value)).then_some((0, b + weight * value))
            }
        }
    }

    /// Whether the rule is met if it remembers this after the last cell.
    pub fn accepts(&self, (a, b): Memory) -> bool {
        match *self {
            Self::Holds(ref digits) => a.count_ones() as usize == digits.len(),
            Self::Repeats { times, .. } => b == times,
            Self::Arrow { .. } => b == 0,
            Self::Sandwich { .. } => a == BOTH_CRUSTS,
            Self::XSum { .. } => a == 0,
            Self::Skyscraper { count, largest } => (a, b) == (largest, count),
            Self::Between | Self::Lockout { .. } | Self::Renban { .. } | Self::Nabner => true,
            Self::Indexer { .. } | Self::Sum(_) => true,
        }
    }
}
