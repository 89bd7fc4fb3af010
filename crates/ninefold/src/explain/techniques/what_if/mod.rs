//! What-if chains, for puzzles with sums or variant rules: suppose a candidate, follow singles and
//! what each rule then excludes, and reach something impossible.

mod supposing;

use super::prelude::*;
use crate::explain::level::Effort;
use supposing::Supposing;

/// A short chain is rated expert.
const SHORT: Reach = Reach { enough: 3, told: 8, tried: 40 };
const LONG: Reach = Reach { enough: 12, told: 40, tried: 200 };
/// With more candidates than this, only those of the tightest cells are tried.
const MAX_STARTS: usize = 1500;
/// The text gives the candidates of an impossible rule if it has no more empty cells than this.
const MAX_LISTED: usize = 4;

/// Limits on a search, in moves.
#[derive(Clone, Copy)]
struct Reach {
    /// A chain this short ends the search for a shorter one.
    enough: usize,
    /// The longest chain.
    told: usize,
    /// How far a supposition is followed, counting the moves that turn out not to matter.
    tried: usize,
}

/// What a move follows from, or what turns out to be impossible.
#[derive(Clone, Copy)]
enum Ground {
    Supposed,
    Cell(Cell),
    House(usize, Digit),
    Rule(usize),
}

#[derive(Clone)]
struct Move {
    ground: Ground,
    /// The cells that it narrows, with what they are left.
    leaves: Vec<(Cell, Candidates)>,
}

/// The moves that matter on the way from a supposition to something impossible.
struct Refutation {
    supposed: Mark,
    moves: Vec<Move>,
    /// The impossible thing and, if it is a rule, what its empty cells were left.
    end: Move,
}

pub fn short(board: &Board, scope: &mut Scope) -> Option<Finding> {
    find(board, scope, SHORT)
}

pub fn long(board: &Board, scope: &mut Scope) -> Option<Finding> {
    find(board, scope, LONG)
}

fn effort(moves: usize) -> Effort {
    Technique::WhatIf.effort() + (moves / 2) as Effort
}

fn find(board: &Board, scope: &mut Scope, reach: Reach) -> Option<Finding> {
    board.map.has_extra_rules.then_some(())?;
    let cells = board.open_cells().sorted_by_key(|&cell| board.candidates(cell).len());
    let paid_for = (1..=reach.told).take_while(|&moves| effort(moves) <= scope.paid).count();
    let mut supposing = Supposing::new(board);
    let (mut best, mut shortest, mut free) = (None, reach.told + 1, Vec::new());
    for mark in board.all_marks(cells).take(MAX_STARTS) {
        if scope.is_over() || (shortest <= reach.enough && free.is_empty()) {
            break;
        }
        let reach = Reach { told: paid_for.max(shortest - 1), ..reach };
        let Some(found) = supposing.refute(mark, reach, scope.filters) else { continue };
        free.extend((found.moves.len() <= paid_for).then_some(mark));
        if found.moves.len() < shortest {
            (shortest, best) = (found.moves.len(), Some(found));
        }
    }
    let best = best?;
    let (effort, removals) = (effort(best.moves.len()), free.into_iter().chain([best.supposed]));
    let finding = Finding::removing(Technique::WhatIf, removals, move |b| best.story(b));
    Some(finding?.with_effort(effort))
}

impl Refutation {
    fn story(&self, b: &Board) -> Story {
        let start = b.claim(self.supposed, true);
        let moves = self.moves.iter().filter_map(|made| made.sentence(b)).join("");
        let impossible = match self.end.ground {
            Ground::Supposed => unreachable!("a supposition is not impossible by itself"),
            Ground::Cell(cell) => format!("{} has no candidate left", b.name(cell)),
            Ground::House(house, digit) => {
                format!("{} has no place for {}", b.house_name(house), b.spell(digit))
            }
            Ground::Rule(rule) if self.end.leaves.len() <= MAX_LISTED => {
                format!("{} is impossible, as {}", b.rule_name(rule), self.end.states(b))
            }
            Ground::Rule(rule) => format!("{} is impossible with what is left", b.rule_name(rule)),
        };
        let leaves = self.moves.iter().flat_map(|made| &made.leaves);
        Story::new(
            format!("What follows if {start}?"),
            format!("Suppose {start}.{moves} Now {impossible}."),
        )
        .marks(leaves.flat_map(|&(cell, left)| b.marks([cell], left)))
        .cells(self.end.leaves.iter().map(|&(cell, _)| cell))
    }
}

impl Move {
    fn sentence(&self, b: &Board) -> Option<String> {
        let states = self.states(b);
        match self.ground {
            Ground::Supposed => None,
            Ground::Cell(_) => Some(format!(" Then {states} (its last candidate).")),
            Ground::House(house, _) => {
                Some(format!(" Then {states} (the last place in {}).", b.house_name(house)))
            }
            Ground::Rule(rule) => Some(format!(" By {}, {states}.", b.rule_name(rule))),
        }
    }

    /// `r1c1 is 5; r1c2 and r1c3 are 3 or 4`.
    fn states(&self, b: &Board) -> String {
        let state = |digits: Candidates| {
            let cells = self.leaves.iter().filter(|it| it.1 == digits).map(|it| it.0).collect_vec();
            let verb = if cells.len() == 1 { "is" } else { "are" };
            format!("{} {verb} {}", b.names(cells), b.spell_any(digits))
        };
        self.leaves.iter().map(|&(_, digits)| digits).unique().map(state).join("; ")
    }
}
