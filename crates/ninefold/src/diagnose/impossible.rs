//! A puzzle with no solution: which clues are to blame, and what they might have been.

use super::clue::{self, Clue};
use super::{Repair, arithmetic};
use crate::{Budget, GaveUp, Puzzle, RuleKind};

/// A minimal set of clues that cannot hold together, in a puzzle that has no solution.
pub(super) fn contradiction(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<Clue>, GaveUp> {
    let suspects = suspects(puzzle);
    let refutes =
        |clues: &[Clue]| Ok(clue::keep_only(puzzle, clues).solve_within(budget)?.is_none());
    // Each round finds the shortest run of suspects that, with the culprits so far, is too much.
    // Its last clue is needed, and all after it are cleared.
    let (mut culprits, mut left) = (Vec::new(), suspects.len());
    while left > 0 && !refutes(&culprits)? {
        let mut enough = left;
        let mut too_few = 0;
        while too_few + 1 < enough {
            let middle = too_few.midpoint(enough);
            if refutes(&[&culprits, &suspects[..middle]].concat())? {
                enough = middle;
            } else {
                too_few = middle;
            }
        }
        left = enough - 1;
        culprits.push(suspects[left]);
    }
    culprits.sort();
    Ok(culprits)
}

/// Every clue, those in a visible fault first, so that such a fault is the one reported.
fn suspects(puzzle: &Puzzle) -> Vec<Clue> {
    let mut clues = clue::all(puzzle);
    let rules = puzzle.rules().iter().enumerate();
    let mut broken = rules.filter(|(_, rule)| {
        !rule.holds(puzzle.givens()) || arithmetic::out_of_reach(puzzle, rule).is_some()
    });
    if let Some((index, rule)) = broken.next() {
        let culprits = rule.culprits(puzzle.givens());
        clues.sort_by_key(|&clue| match clue {
            Clue::Given(cell) => !culprits.contains(&cell),
            Clue::Rule(other) => other != index,
        });
    }
    clues
}

/// Adds each change to this clue that leaves exactly one solution.
pub(super) fn mend(
    puzzle: &Puzzle,
    clue: Clue,
    budget: &Budget,
    repairs: &mut Vec<Repair>,
) -> Result<(), GaveUp> {
    let changes = changes_to(puzzle, clue);
    // One search often clears all the changes at once.
    if changes.len() > 1 {
        let others: Vec<Clue> =
            clue::all(puzzle).into_iter().filter(|&other| other != clue).collect();
        if clue::keep_only(puzzle, &others).solve_within(budget)?.is_none() {
            return Ok(());
        }
    }
    for change in changes {
        if change.leaves_one_solution(puzzle, budget)? {
            repairs.push(change);
        }
    }
    Ok(())
}

fn changes_to(puzzle: &Puzzle, clue: Clue) -> Vec<Repair> {
    let digits = puzzle.shape().digits();
    match clue {
        Clue::Given(cell) => {
            let others = (digits - puzzle.givens().digits_in(&[cell])).iter().map(Some);
            others.chain([None]).map(|digit| Repair::Given(cell, digit)).collect()
        }
        Clue::Rule(index) => {
            let rule = &puzzle.rules()[index];
            match *rule.kind() {
                RuleKind::Cage(_) | RuleKind::Run(..) => {
                    let sums = arithmetic::other_sums(puzzle, index);
                    sums.map(|sum| Repair::Sum(index, sum)).collect()
                }
                RuleKind::Allowed(marks) => {
                    let missing = (digits - marks).iter();
                    missing.map(|digit| Repair::Mark(rule.cells()[0], digit)).collect()
                }
                _ => Vec::new(),
            }
        }
    }
}
