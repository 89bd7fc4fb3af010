//! Each rule as a statement: its keyword, its values, then its cells, with `/` between groups.

use std::mem::discriminant;

use itertools::Itertools;

use super::words;
use crate::format::entry::quoted;
use crate::format::limits::check_rule_cells;
use crate::format::shapes::region_pieces;
use crate::{
    Candidates, Cell, Diagonal, Digit, Direction, HouseKind, Puzzle, Rule, RuleKind, Symbols,
};

/// Each rule's keyword. The values in this table only stand in for those of a statement.
static KEYWORDS: [(&str, RuleKind); 43] = {
    use RuleKind::*;
    [
        ("row", House(HouseKind::Row)),
        ("column", House(HouseKind::Column)),
        ("box", House(HouseKind::Box)),
        ("region", House(HouseKind::Region)),
        ("diagonal", House(HouseKind::Diagonal)),
        ("disjoint-group", House(HouseKind::DisjointGroup)),
        ("distinct", House(HouseKind::Extra)),
        ("cage", Cage(None)),
        ("run", Run(Direction::Across, None)),
        ("allowed", Allowed(Candidates::NONE)),
        ("odd", Odd),
        ("even", Even),
        ("maximum", Maximum),
        ("minimum", Minimum),
        ("difference", Difference(0)),
        ("ratio", Ratio(0)),
        ("pair-sum", PairSum(0)),
        ("knights-move", KnightsMove),
        ("kings-move", KingsMove),
        ("not-consecutive", NotConsecutive),
        ("not-ratio", NotRatio(0)),
        ("not-xv", NotXOrV),
        ("quadruple", Quadruple(Vec::new())),
        ("clone", Clone),
        ("arrow", Arrow(0)),
        ("indexer", Indexer(0)),
        ("thermometer", Thermometer),
        ("slow-thermometer", SlowThermometer),
        ("palindrome", Palindrome),
        ("between", Between),
        ("lockout", Lockout),
        ("renban", Renban),
        ("nabner", Nabner),
        ("whispers", Whispers(0)),
        ("region-sum", RegionSum(Vec::new())),
        ("entropic", Entropic),
        ("modular", Modular),
        ("zipper", Zipper),
        ("double-arrow", DoubleArrow),
        ("little-killer", LittleKiller(Diagonal::DownRight, 0)),
        ("sandwich", Sandwich(0)),
        ("x-sum", XSum(0)),
        ("skyscraper", Skyscraper(0)),
    ]
};

const DIRECTIONS: [(&str, Direction); 2] =
    [("across", Direction::Across), ("down", Direction::Down)];

const DIAGONALS: [(&str, Diagonal); 4] = [
    ("up-left", Diagonal::UpLeft),
    ("up-right", Diagonal::UpRight),
    ("down-left", Diagonal::DownLeft),
    ("down-right", Diagonal::DownRight),
];

/// The words after a keyword.
pub(super) struct Arguments<'a> {
    values: Vec<&'a str>,
    groups: Vec<Vec<Cell>>,
    frame: &'a Puzzle,
    symbols: &'a Symbols,
}

impl<'a> Arguments<'a> {
    pub fn new(words: &[&'a str], frame: &'a Puzzle, symbols: &'a Symbols) -> Result<Self, String> {
        let start = words.iter().position(|word| words::names_cells(word));
        let (values, cells) =
            words.split_at(start.ok_or("this line names no cells, such as r2c3")?);
        let (mut groups, mut count) = (Vec::new(), 0);
        for text in cells.join(" ").split('/') {
            let mut group = Vec::new();
            for word in text.split_whitespace() {
                let cells = words::cells(word, frame.shape())?;
                count += cells.len();
                check_rule_cells(count)?;
                group.extend(cells);
            }
            // An empty group takes room too.
            count += usize::from(group.is_empty());
            check_rule_cells(count)?;
            groups.push(group);
        }
        Ok(Self { values: values.to_vec(), groups, frame, symbols })
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.groups.concat()
    }

    pub fn values(&self) -> &[&str] {
        &self.values
    }

    /// The values, read as digits.
    pub fn digits(&self) -> Result<Vec<Digit>, String> {
        self.values
            .iter()
            .map(|word| words::digit(word, self.symbols, self.frame.shape()))
            .collect()
    }

    /// The kind of rule, with these values in place of the table's. `None` if they do not suit it.
    fn fill_in(&self, kind: &RuleKind) -> Result<Option<RuleKind>, String> {
        use RuleKind::*;
        let sizes = self.groups.iter().map(Vec::len).collect_vec();
        Ok(Some(match (kind, &self.values[..], &sizes[..]) {
            (Cage(_), [sum], [_]) => Cage(words::sum(sum)?),
            (Run(..), [way, sum], [_]) => Run(choose(&DIRECTIONS, way)?, words::sum(sum)?),
            (Allowed(_), _, [_]) => Allowed(self.digits()?.into_iter().collect()),
            (Quadruple(_), _, [_]) => Quadruple(self.digits()?),
            (Difference(_), [value], [_]) => Difference(words::number(value)?),
            (Ratio(_), [value], [_]) => Ratio(words::number(value)?),
            (PairSum(_), [value], [_]) => PairSum(words::number(value)?),
            (NotRatio(_), [value], [_]) => NotRatio(words::number(value)?),
            (Whispers(_), [value], [_]) => Whispers(words::number(value)?),
            (Sandwich(_), [value], [_]) => Sandwich(words::number(value)?),
            (XSum(_), [value], [_]) => XSum(words::number(value)?),
            (Skyscraper(_), [value], [_]) => Skyscraper(words::number(value)?),
            (Indexer(_), [place], [_]) => Indexer(words::number::<usize>(place)?.wrapping_sub(1)),
            (LittleKiller(..), [way, sum], [_]) => {
                LittleKiller(choose(&DIAGONALS, way)?, words::number(sum)?)
            }
            (Arrow(_), [], [_]) => Arrow(1),
            (Arrow(_), [], [bulb, _]) => Arrow(*bulb),
            (Maximum | Minimum, [], [1, _]) => kind.clone(),
            (Clone, [], [first, second]) if first == second => Clone,
            (RegionSum(_), [], [_]) => RegionSum(region_pieces(self.frame, &self.groups[0])),
            (RegionSum(_), [], _) => RegionSum(sizes.iter().copied().filter(|&n| n > 0).collect()),
            (_, [], [_]) if usage(kind) == "CELLS" => kind.clone(),
            _ => return Ok(None),
        }))
    }
}

fn choose<T: Clone>(table: &[(&str, T)], word: &str) -> Result<T, String> {
    words::look_up(table, word).ok_or_else(|| {
        format!("{} is not one of {}", quoted(word), table.iter().map(|(name, _)| name).join(", "))
    })
}

/// What follows a rule's keyword.
fn usage(kind: &RuleKind) -> &'static str {
    use RuleKind::*;
    match kind {
        Cage(_) | PairSum(_) | Sandwich(_) | XSum(_) => "SUM CELLS",
        Difference(_) | Ratio(_) | NotRatio(_) | Whispers(_) | Skyscraper(_) | Indexer(_) => {
            "NUMBER CELLS"
        }
        Run(..) | LittleKiller(..) => "DIRECTION SUM CELLS",
        Allowed(_) | Quadruple(_) => "DIGITS CELLS",
        Maximum | Minimum => "CELL / CELLS",
        Clone => "CELLS / AS MANY CELLS",
        Arrow(_) => "BULB / SHAFT",
        _ => "CELLS",
    }
}

/// The rules that a statement states.
pub(super) fn read(
    keyword: &str,
    words: &[&str],
    frame: &Puzzle,
    symbols: &Symbols,
) -> Result<Vec<Rule>, String> {
    let known = KEYWORDS.iter().find(|(name, _)| words::same(name, keyword));
    let (name, kind) = known.ok_or_else(|| format!("unknown rule {}", quoted(keyword)))?;
    let arguments = Arguments::new(words, frame, symbols)?;
    let misused = || format!("write this rule as `{name} {}`", usage(kind));
    Ok(match arguments.fill_in(kind)?.ok_or_else(misused)? {
        kind @ (RuleKind::Allowed(_) | RuleKind::Odd | RuleKind::Even) => arguments
            .cells()
            .into_iter()
            .unique()
            .map(|cell| Rule::new(kind.clone(), [cell]))
            .collect(),
        kind => vec![Rule::new(kind, arguments.cells())],
    })
}

/// A rule's statement, unless it is not a built-in rule.
pub(super) fn spell(rule: &Rule, frame: &Puzzle, symbols: &Symbols) -> Option<String> {
    let is_like = |kind: &RuleKind| match kind {
        RuleKind::House(_) => kind == rule.kind(),
        _ => discriminant(kind) == discriminant(rule.kind()),
    };
    let (keyword, _) = KEYWORDS.iter().find(|(_, kind)| is_like(kind))?;
    let groups = groups(rule, frame).into_iter();
    let cells = groups.map(|cells| words::spell_cells(cells, frame.shape())).join(" / ");
    let parts = [*keyword, &spell_values(rule.kind(), symbols), cells.trim_end()];
    Some(parts.iter().filter(|part| !part.is_empty()).join(" "))
}

fn spell_values(kind: &RuleKind, symbols: &Symbols) -> String {
    use RuleKind::*;
    match kind {
        Cage(sum) => words::spell_sum(*sum),
        Run(way, sum) => format!("{} {}", words::name_in(&DIRECTIONS, way), words::spell_sum(*sum)),
        Allowed(digits) => digits.iter().map(|digit| symbols.spell(digit)).join(" "),
        Quadruple(digits) => digits.iter().map(|&digit| symbols.spell(digit)).join(" "),
        Difference(value) | Ratio(value) | PairSum(value) | NotRatio(value) | Whispers(value)
        | Sandwich(value) | XSum(value) | Skyscraper(value) => value.to_string(),
        Indexer(place) => (place + 1).to_string(),
        LittleKiller(way, sum) => format!("{} {sum}", words::name_in(&DIAGONALS, way)),
        _ => String::new(),
    }
}

/// A rule's cells, cut where its statement has a `/`.
fn groups<'a>(rule: &'a Rule, frame: &Puzzle) -> Vec<&'a [Cell]> {
    use RuleKind::*;
    let mut cells = rule.cells();
    let cuts = match rule.kind() {
        Maximum | Minimum => vec![1],
        Arrow(bulb) => vec![*bulb],
        Clone => vec![cells.len() / 2],
        // A lone piece still needs its `/`, or it would be cut where it changes region.
        RegionSum(lengths) if *lengths != region_pieces(frame, cells) => {
            lengths[..(lengths.len() - 1).max(1)].to_vec()
        }
        _ => Vec::new(),
    };
    let mut groups = cuts.iter().filter_map(|&length| cells.split_off(..length)).collect_vec();
    groups.push(cells);
    groups
}
