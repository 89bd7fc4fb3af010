//! Forcing chains that branch: an assumption that ends in a contradiction is false, and whatever
//! follows from every case of a choice is true.

use super::super::prelude::*;
use super::contest::Contest;
use super::graph::{Claim, Graph, Id};
use super::proof::Proof;
use super::spread::{Depth, MAX_MARKS, Spread, Spreader};
use Technique::*;

/// The order that breaks ties between chains of one length.
#[derive(Clone, Copy)]
enum Kind {
    TrueOrFalse,
    Cell,
    House,
    Contradiction,
}

/// Contradictions that one digit leads to by itself.
pub fn nishio(board: &Board, scope: &mut Scope) -> Option<Finding> {
    let graph = Graph::of_single_digits(board, MAX_MARKS)?;
    let mut spreader = Spreader::new(board, &graph, Depth::Dynamic);
    let mut contest = Contest::new(&graph, scope);
    for (id, is_true) in (0..graph.len()).cartesian_product([true, false]) {
        let assumption = Claim::new(id, is_true);
        refute(&graph, &spreader.spread(assumption), Nishio, &mut contest);
    }
    contest.winner(board)
}

/// What the cases of a cell or a house agree on, each by simple chains.
pub fn multiple(board: &Board, scope: &mut Scope) -> Option<Finding> {
    let graph = Graph::new(board, MAX_MARKS)?;
    let mut spreader = Spreader::new(board, &graph, Depth::Static);
    let if_true = (0..graph.len()).map(|id| spreader.spread(Claim::new(id, true))).collect_vec();
    let mut contest = Contest::new(&graph, scope);
    for id in (0..graph.len()).filter(|&id| board.candidates(graph.cell(id)).len() > 2) {
        for choice in choices_at(&graph, id) {
            let in_house = graph.houses[choice].is_some();
            let technique = if in_house { HouseForcingChains } else { CellForcingChains };
            if scope.known.contains(technique) {
                split(&graph, &if_true, choice, technique, &mut contest);
            }
        }
    }
    contest.winner(board)
}

pub fn dynamic(board: &Board, scope: &mut Scope) -> Option<Finding> {
    every_way(board, scope, Depth::Dynamic, DynamicChain)
}

/// Where there are sums or variant rules, this takes long and adds little to what-if chains.
pub fn dynamic_plus(board: &Board, scope: &mut Scope) -> Option<Finding> {
    (!board.map.has_extra_rules).then_some(())?;
    every_way(board, scope, Depth::WithPatterns, DynamicChainPlus)
}

fn every_way(board: &Board, scope: &Scope, depth: Depth, technique: Technique) -> Option<Finding> {
    let graph = Graph::new(board, MAX_MARKS)?;
    let mut spreader = Spreader::new(board, &graph, depth);
    let mut spread_all = |is_true| -> Option<Vec<Spread>> {
        let spread = |id| (!scope.is_over()).then(|| spreader.spread(Claim::new(id, is_true)));
        (0..graph.len()).map(spread).collect()
    };
    let (if_true, if_false) = (spread_all(true)?, spread_all(false)?);
    let mut contest = Contest::new(&graph, scope);
    // Contradictions are cheap to measure, and their lengths rule out most of the rest unmeasured.
    for spread in if_true.iter().interleave(&if_false) {
        refute(&graph, spread, technique, &mut contest);
    }
    for id in 0..graph.len() {
        if board.candidates(graph.cell(id)).len() > 2 {
            let (cases, kind) = ([&if_true[id], &if_false[id]], Kind::TrueOrFalse);
            agree(&graph, &cases, None, (technique, kind), &mut contest);
        }
        for choice in choices_at(&graph, id) {
            split(&graph, &if_true, choice, technique, &mut contest);
        }
    }
    contest.winner(board)
}

/// The choices that start at a candidate, so that each is met once.
fn choices_at(graph: &Graph, id: Id) -> impl Iterator<Item = usize> {
    let starts_here =
        move |&choice: &usize| matches!(graph.choices[choice], [first, _, ..] if first == id);
    graph.choices_of[id].iter().copied().filter(starts_here)
}

fn refute(graph: &Graph, spread: &Spread, technique: Technique, contest: &mut Contest) {
    let Some((clash, assumption)) = spread.clash.zip(spread.claims().next()) else { return };
    let ends = [true, false].map(|is_true| Claim::new(clash, is_true));
    let length = ends.iter().map(|&end| spread.length(graph, end)).sum();
    contest.enter((technique, Kind::Contradiction as u8), length, &[assumption.opposite()], || {
        Proof::Contradiction(spread.line(graph, &ends), graph.marks[clash])
    });
}

fn split(
    graph: &Graph,
    if_true: &[Spread],
    choice: usize,
    technique: Technique,
    contest: &mut Contest,
) {
    let cases = graph.choices[choice].iter().map(|&id| &if_true[id]).collect_vec();
    let house = graph.houses[choice];
    let kind = if house.is_some() { Kind::House } else { Kind::Cell };
    agree(graph, &cases, house, (technique, kind), contest);
}

/// Enters each claim that follows in every case.
fn agree(
    graph: &Graph,
    cases: &[&Spread],
    house: Option<usize>,
    (technique, kind): (Technique, Kind),
    contest: &mut Contest,
) {
    let mut limit = contest.limit(technique);
    let in_order = [true, false].into_iter();
    for claim in
        in_order.flat_map(|is_true| cases[0].claims().filter(move |c| c.is_true() == is_true))
    {
        let floor: Option<usize> = cases.iter().map(|case| case.floor(claim)).sum();
        if floor.is_none_or(|floor| floor > limit) || contest.has(claim) {
            continue;
        }
        let add =
            |sum, case: &&Spread| Some(sum + case.length(graph, claim)).filter(|&s| s <= limit);
        let Some(length) = cases.iter().try_fold(0, add) else { continue };
        contest.enter((technique, kind as u8), length, &[claim], || {
            Proof::Cases(house, cases.iter().map(|case| case.line(graph, &[claim])).collect())
        });
        limit = contest.limit(technique);
    }
}
