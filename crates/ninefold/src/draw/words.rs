//! Rules in words, for captions and for whatever a picture cannot show.

use itertools::Itertools;

use crate::prose::{capital, harmless};
use crate::{Global, HouseKind, Kind, Puzzle, Rule, RuleKind};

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

/// A kind of rule and what it asks. Rules that differ only in their clue share one sentence.
pub(super) fn meaning(kind: &RuleKind) -> String {
    format!("{}: {}.", capital(&kind.noun()), kind.asks())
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
    match puzzle.clue_of(rule) {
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
