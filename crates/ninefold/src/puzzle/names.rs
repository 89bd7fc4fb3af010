//! What messages call each rule.

use std::fmt;

use super::{Direction, HouseKind, Puzzle, Rule, RuleKind};

impl Puzzle {
    /// One of this puzzle's rules as a player would point to it: `row 3`, `the 17 cage at r1c1`.
    pub fn describe(&self, rule: &Rule) -> String {
        use RuleKind::*;
        let (shape, first, noun) = (self.shape(), rule.cells()[0], rule.kind().noun());
        let at = shape.name(first);
        // A Samurai has two houses in some rows, and too many boxes to count.
        let is_one_grid = shape.rows() == usize::from(shape.largest());
        match (rule.kind(), self.region_of(first)) {
            (House(HouseKind::Row), _) if is_one_grid => format!("row {}", shape.row(first) + 1),
            (House(HouseKind::Column), _) if is_one_grid => {
                format!("column {}", shape.col(first) + 1)
            }
            (House(HouseKind::Box), Some(number)) if is_one_grid => format!("box {}", number + 1),
            (House(HouseKind::Row | HouseKind::Column | HouseKind::Diagonal), _) => {
                format!("the {noun} from {at}")
            }
            (Cage(Some(sum)), _) => format!("the {sum} cage at {at}"),
            (Run(direction, Some(sum)), _) => format!("the {sum} {direction} at {at}"),
            (Indexer(place), _) => format!("the {noun} at {}", shape.name(rule.cells()[*place])),
            (Difference(_) | Ratio(_) | PairSum(_) | KnightsMove | KingsMove, _)
            | (NotConsecutive | NotRatio(_) | NotXOrV, _) => {
                format!("the {noun} between {at} and {}", shape.name(rule.cells()[1]))
            }
            _ => format!("the {noun} at {at}"),
        }
    }
}

impl RuleKind {
    /// The usual name for a rule of this kind.
    pub(crate) fn noun(&self) -> String {
        use RuleKind::*;
        let noun = match self {
            House(HouseKind::Row) => "row",
            House(HouseKind::Column) => "column",
            House(HouseKind::Box) => "box",
            House(HouseKind::Region) => "region",
            House(HouseKind::Diagonal) => "diagonal",
            House(HouseKind::DisjointGroup) => "disjoint group",
            House(HouseKind::Extra) => "extra region",
            Cage(_) => "cage",
            Run(Direction::Across, _) => "across run",
            Run(Direction::Down, _) => "down run",
            Allowed(_) => "list of allowed digits",
            Odd => "odd cell",
            Even => "even cell",
            Maximum => "maximum",
            Minimum => "minimum",
            Difference(_) => "white dot",
            Ratio(_) => "black dot",
            PairSum(10) => "X",
            PairSum(5) => "V",
            PairSum(_) => "pair sum",
            KnightsMove => "knight's move",
            KingsMove => "king's move",
            NotConsecutive => "non-consecutive rule",
            NotRatio(_) => "missing black dot",
            NotXOrV => "missing X or V",
            Quadruple(_) => "quadruple",
            Clone => "clone",
            Arrow(_) => "arrow",
            Indexer(_) => "indexer",
            Thermometer => "thermometer",
            SlowThermometer => "slow thermometer",
            Palindrome => "palindrome",
            Between => "between line",
            Lockout => "lockout line",
            Renban => "renban line",
            Nabner => "nabner line",
            Whispers(_) => "whisper line",
            RegionSum(_) => "region sum line",
            Entropic => "entropic line",
            Modular => "modular line",
            Zipper => "zipper line",
            DoubleArrow => "double arrow",
            LittleKiller(..) => "little killer",
            Sandwich(_) => "sandwich",
            XSum(_) => "X-sum",
            Skyscraper(_) => "skyscraper clue",
            Custom(rule) => return rule.name(),
        };
        noun.to_owned()
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Across => "across",
            Self::Down => "down",
        })
    }
}
