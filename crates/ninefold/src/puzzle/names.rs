//! What messages call each rule, and how they say what it asks.

use std::fmt;

use itertools::Itertools;

use super::{Direction, HouseKind, Puzzle, Rule, RuleKind};
use crate::prose::harmless;

impl Puzzle {
    /// One of this puzzle's rules as a player would point to it: `row 3`, `the 17 cage at r1c1`.
    ///
    /// # Panics
    ///
    /// May panic if the rule is not this puzzle's.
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

    /// The number or digits printed with a rule.
    pub(crate) fn clue_of(&self, rule: &Rule) -> Option<String> {
        use RuleKind::*;
        let spell = |digit| self.symbols().spell(digit);
        match rule.kind() {
            Cage(sum) | Run(_, sum) => sum.map(|sum| sum.to_string()),
            LittleKiller(_, clue) | Sandwich(clue) | XSum(clue) | Skyscraper(clue) => {
                Some(clue.to_string())
            }
            Allowed(digits) => Some(digits.iter().map(spell).join(" ")),
            Quadruple(digits) => Some(digits.iter().copied().map(spell).join(" ")),
            _ => None,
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
            Custom(rule) => return harmless(&rule.name()),
        };
        noun.to_owned()
    }

    /// What a rule of this kind asks, as a clause: `digits rise from the bulb`.
    pub(crate) fn asks(&self) -> String {
        use RuleKind::*;
        match self {
            House(_) => "no digit repeats".into(),
            Cage(_) | Run(..) => "no digit repeats, and the digits make the sum given".into(),
            Allowed(_) => "the cell holds one of those listed".into(),
            Odd => "the digit is odd".into(),
            Even => "the digit is even".into(),
            Maximum => "the cell is greater than those beside it".into(),
            Minimum => "the cell is less than those beside it".into(),
            Difference(gap) => format!("the two digits differ by {gap}"),
            Ratio(ratio) => format!("one digit is {ratio} times the other"),
            PairSum(sum) => format!("the two digits make {sum}"),
            KnightsMove | KingsMove => "the two digits differ".into(),
            NotConsecutive => "the two digits do not differ by 1".into(),
            NotRatio(ratio) => format!("neither digit is {ratio} times the other"),
            NotXOrV => "the two digits make neither 5 nor 10".into(),
            Quadruple(_) => "its digits appear in the cells round it".into(),
            Clone => "the two shapes hold the same digits in the same places".into(),
            Arrow(_) => "the shaft adds up to the number in the bulb".into(),
            Indexer(_) => "its digit says where in the house its own place's number stands".into(),
            Thermometer => "digits rise from the bulb".into(),
            SlowThermometer => "digits never fall from the bulb".into(),
            Palindrome => "it reads the same both ways".into(),
            Between => "digits lie between those at its ends".into(),
            Lockout => "digits lie outside the range of its ends, which are far apart".into(),
            Renban => "the digits are consecutive, in any order".into(),
            Nabner => "no two digits are equal or consecutive".into(),
            Whispers(gap) => format!("neighbours differ by at least {gap}"),
            RegionSum(_) => "it has the same sum in each region".into(),
            Entropic => "any three in a row are low, middle and high".into(),
            Modular => "any three in a row differ modulo 3".into(),
            Zipper => "pairs equally far from the centre have one sum".into(),
            DoubleArrow => "the shaft adds up to the sum of its ends".into(),
            LittleKiller(..) => "the diagonal makes the sum given".into(),
            Sandwich(_) => "the digits between the smallest and the largest make the sum".into(),
            XSum(_) => "the first X digits make the sum, where X is the first".into(),
            Skyscraper(_) => "that many digits are greater than all before them".into(),
            Custom(_) => "a rule of this puzzle's own applies".into(),
        }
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
