//! Rules in words, for captions and for whatever a picture cannot show.

use itertools::Itertools;

use crate::{Global, HouseKind, Kind, Puzzle, Rule, RuleKind};

/// A user's text on one line, with nothing that a terminal or an XML parser would act on.
pub(crate) fn harmless(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_harmful =
        |c: char| c.is_control() || reorders(c) || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.split_whitespace().join(" ").replace(is_harmful, "\u{fffd}")
}

/// The title and the setter, if the puzzle has either.
pub(super) fn heading(puzzle: &Puzzle) -> Option<String> {
    let words = |text: Option<&str>| text.map(harmless).filter(|text| !text.is_empty());
    match (words(puzzle.title()), words(puzzle.author())) {
        (Some(title), Some(author)) => Some(format!("{title}, by {author}")),
        (None, Some(author)) => Some(format!("By {author}")),
        (title, None) => title,
    }
}

/// Whether every player takes a rule for granted in this kind of puzzle.
pub(super) fn goes_without_saying(puzzle: &Puzzle, rule: &Rule) -> bool {
    use HouseKind::{Box, Column, Row};
    matches!(
        (puzzle.kind(), rule.kind()),
        (Kind::Sudoku, RuleKind::House(Row | Column | Box)) | (Kind::Kakuro, RuleKind::Run(..))
    )
}

pub(super) fn global_meaning(global: Global) -> &'static str {
    match global {
        Global::AntiKnight => "Anti-knight: cells a knight's move apart differ.",
        Global::AntiKing => "Anti-king: cells a king's move apart differ.",
        Global::DisjointGroups => "Disjoint groups: cells at the same place in their boxes differ.",
        Global::NonConsecutive => "Non-consecutive: neighbours with no dot do not differ by 1.",
        Global::NegativeRatio => "All black dots are given.",
        Global::NegativeXv => "Every X and V is given.",
    }
}

impl RuleKind {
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

/// A kind of rule and what it asks. Rules that differ only in their [`clue`] share one sentence.
pub(super) fn meaning(kind: &RuleKind) -> String {
    let noun = harmless(&kind.noun());
    let mut letters = noun.chars();
    let initial: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{initial}{}: {}.", letters.as_str(), kind.asks())
}

/// The number or digits printed with a rule.
pub(super) fn clue(puzzle: &Puzzle, rule: &Rule) -> Option<String> {
    use RuleKind::*;
    let spell = |digit| puzzle.symbols().spell(digit);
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

/// Where a rule lies, with its clue: `12 in r1c1 r1c2`.
pub(super) fn whereabouts(puzzle: &Puzzle, rule: &Rule) -> String {
    use RuleKind::*;
    let (shape, cells) = (puzzle.shape(), rule.cells());
    let names = |cells: &[_]| cells.iter().map(|&cell| shape.name(cell)).join(" ");
    let split = |at, sign| format!("{} {sign} {}", names(&cells[..at]), names(&cells[at..]));
    let span = || format!("{} to {}", names(&cells[..1]), names(&cells[cells.len() - 1..]));
    let place = match rule.kind() {
        House(HouseKind::Row | HouseKind::Column | HouseKind::Diagonal) => span(),
        LittleKiller(..) | Sandwich(_) | XSum(_) | Skyscraper(_) => span(),
        Indexer(place) => format!("{} in {}", shape.name(cells[*place]), span()),
        Arrow(bulb) => split(*bulb, '='),
        Clone => split(cells.len() / 2, '='),
        Maximum => split(1, '>'),
        Minimum => split(1, '<'),
        _ => names(cells),
    };
    match clue(puzzle, rule) {
        Some(clue) => format!("{clue} in {place}"),
        None => place,
    }
}

/// Rules gathered under their meanings, in the order that each first appears.
pub(super) fn by_meaning<'a>(
    rules: impl IntoIterator<Item = &'a Rule>,
) -> Vec<(String, Vec<&'a Rule>)> {
    let named = rules.into_iter().map(|rule| (meaning(rule.kind()), rule)).collect_vec();
    let order = named.iter().map(|(meaning, _)| meaning.clone()).unique().collect_vec();
    let mut groups = named.into_iter().into_group_map();
    order.iter().filter_map(|meaning| groups.remove_entry(meaning)).collect()
}
