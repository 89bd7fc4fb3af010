//! Rules as setters state them: plain data that can be checked, drawn and saved.

use std::sync::Arc;

use super::{Candidates, Cell, Custom, CustomRule, Digit};

/// A condition on a list of cells.
///
/// ```
/// use ninefold::{Builder, Cell, Rule, RuleKind};
///
/// let rising = Rule::new(RuleKind::Thermometer, (0..4).map(Cell::new));
/// let puzzle = Builder::sudoku(4).rule(rising).build()?;
/// assert_eq!(puzzle.solve().unwrap().numbers()[..4], [1, 2, 3, 4]);
/// # Ok::<(), ninefold::BuildError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    kind: RuleKind,
    cells: Vec<Cell>,
}

/// What a [`Rule`] asks of its cells. N is the largest digit.
///
/// Digits may repeat unless the rule says otherwise, and a line may pass through a cell twice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleKind {
    /// The digits differ, so N cells hold each digit once.
    House(HouseKind),
    /// A Killer cage: the digits differ, and make the sum if there is one.
    Cage(Option<u32>),
    /// A Kakuro run: the same as a cage, with its sum in the cell before it.
    Run(Direction, Option<u32>),

    /// The cell holds one of these digits.
    Allowed(Candidates),
    /// The cell is odd.
    Odd,
    /// The cell is even.
    Even,
    /// The first cell is greater than each of the others.
    Maximum,
    /// The first cell is less than each of the others.
    Minimum,

    /// A white dot: the two cells differ by this much.
    Difference(u32),
    /// A black dot: one of the two cells is this many times the other.
    Ratio(u32),
    /// The two cells make this sum: 10 for an X, 5 for a V.
    PairSum(u32),
    /// The two cells, a knight's move apart, differ.
    KnightsMove,
    /// The two cells, a king's move apart, differ.
    KingsMove,
    /// The two cells do not differ by 1.
    NotConsecutive,
    /// Neither of the two cells is this many times the other.
    NotRatio(u32),
    /// The two cells make neither 5 nor 10.
    NotXOrV,

    /// The cells hold these digits, each as often as it is listed.
    Quadruple(Vec<Digit>),
    /// The second half of the cells repeats the first.
    Clone,
    /// This many cells are the bulb, read as a decimal number, and the rest add up to it.
    Arrow(usize),
    /// The cells are a house. If the one at this place (from 0) holds `v`, the `v`-th holds the
    /// place's own number (from 1).
    Indexer(usize),

    /// The digits rise from the first cell.
    Thermometer,
    /// The digits never fall from the first cell.
    SlowThermometer,
    /// The line reads the same both ways.
    Palindrome,
    /// The inner cells lie strictly between the two ends.
    Between,
    /// The inner cells lie outside the range of the ends, which differ by at least N / 2, rounded
    /// down.
    Lockout,
    /// The digits differ and are consecutive, in any order.
    Renban,
    /// No two digits are equal or consecutive.
    Nabner,
    /// Neighbours on the line differ by at least this much.
    Whispers(u32),
    /// Cut into pieces of these lengths, every piece of the line has the same sum.
    RegionSum(Vec<usize>),
    /// Cells one or two apart are in different thirds of the digits: low, middle and high.
    Entropic,
    /// Cells one or two apart differ modulo 3.
    Modular,
    /// Pairs equally far from the centre have one sum, which a centre cell holds.
    Zipper,
    /// The inner cells add up to the sum of the two ends.
    DoubleArrow,

    /// The cells, which run from the edge in this direction, make this sum.
    LittleKiller(Diagonal, u32),
    /// The cells are a row or column from its clue; those between 1 and N make this sum.
    Sandwich(u32),
    /// The cells are a row or column from its clue; if the first is X, the first X make this sum.
    XSum(u32),
    /// The cells are a row or column from its clue; this many are greater than all before them.
    Skyscraper(u32),

    /// A rule of your own; see [`Rule::custom`].
    Custom(Custom),
}

/// The part that a house plays in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A rectangular box.
    Box,
    /// A Jigsaw region, in place of a box.
    Region,
    /// A long diagonal.
    Diagonal,
    /// The cells at one place in every box or region.
    DisjointGroup,
    /// Any other group of cells that differ.
    Extra,
}

/// The way that a Kakuro run goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

/// The way that a little killer's arrow points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Diagonal {
    /// Up and left.
    UpLeft,
    /// Up and right.
    UpRight,
    /// Down and left.
    DownLeft,
    /// Down and right.
    DownRight,
}

impl Diagonal {
    /// One step, as rows down and columns right.
    pub(crate) const fn step(self) -> (isize, isize) {
        match self {
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }
}

impl Rule {
    /// A rule over some cells. [`Builder::build`](super::Builder::build) checks that they suit it.
    pub fn new(mut kind: RuleKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        use RuleKind::*;
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        // Where order means nothing it is fixed, so that equal rules compare equal.
        match &mut kind {
            House(_) | Cage(_) | Run(..) | Difference(_) | Ratio(_) | PairSum(_) => cells.sort(),
            Maximum | Minimum if !cells.is_empty() => cells[1..].sort(),
            Quadruple(digits) => {
                digits.sort();
                cells.sort();
            }
            _ => {}
        }
        Self { kind, cells }
    }

    /// Cells that hold different digits.
    pub fn distinct(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::new(RuleKind::House(HouseKind::Extra), cells)
    }

    /// A Killer cage.
    pub fn cage(sum: u32, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::new(RuleKind::Cage(Some(sum)), cells)
    }

    /// A rule of your own.
    pub fn custom(rule: impl CustomRule + 'static) -> Self {
        let cells = rule.cells();
        Self { kind: RuleKind::Custom(Custom(Arc::new(rule))), cells }
    }

    /// What the rule asks.
    pub fn kind(&self) -> &RuleKind {
        &self.kind
    }

    /// The cells that it asks it of.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether the rule forbids any repeated digit.
    pub fn is_distinct(&self) -> bool {
        use RuleKind::*;
        matches!(
            self.kind,
            House(_) | Cage(_) | Run(..) | KnightsMove | KingsMove | Thermometer | Renban | Nabner
        )
    }

    /// The sum of a cage or run.
    pub fn sum(&self) -> Option<u32> {
        match self.kind {
            RuleKind::Cage(sum) | RuleKind::Run(_, sum) => sum,
            _ => None,
        }
    }

    /// Whether this is a box or the Jigsaw region that replaces one.
    pub(crate) fn is_region(&self) -> bool {
        matches!(self.kind, RuleKind::House(HouseKind::Box | HouseKind::Region))
    }
}
