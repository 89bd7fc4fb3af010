//! A bare pencil-mark grid has its marks as rules, so one mark too few leaves no solution. For a
//! hint they are handed back to the player, whose mistake it then is.

use itertools::Itertools;

use super::mistakes::OWN_CELL;
use super::{Unexplained, only_solution};
use crate::{Budget, Candidates, Cell, GaveUp, Grid, Position, Puzzle, Rule, RuleKind};

/// The position with marks for rules, and its solution: all the marks if the digits alone settle
/// the solution, or else those of the only cell whose marks can be at fault.
pub(super) fn as_players_marks(
    position: &Position,
    budget: &Budget,
) -> Result<Option<(Position, Grid)>, GaveUp> {
    let rules = position.puzzle().rules().iter();
    let marked = rules.filter_map(marks_of).map(|(cell, _)| cell).collect_vec();
    if marked.is_empty() {
        return Ok(None);
    }
    let solved = |cells: &[Cell]| {
        let freed = free(position, cells);
        match only_solution(freed.puzzle(), budget) {
            Ok(solution) => Ok(Some((freed, solution))),
            Err(Unexplained::GaveUp(gave_up)) => Err(gave_up),
            Err(_) => Ok(None),
        }
    };
    if let Some(found) = solved(&marked)? {
        return Ok(Some(found));
    }
    let repairs = marked.chunks(1).map(solved).flatten_ok().take(2);
    repairs.process_results(|repairs| repairs.exactly_one().ok())
}

fn marks_of(rule: &Rule) -> Option<(Cell, Candidates)> {
    if let RuleKind::Allowed(digits) = rule.kind() {
        Some((rule.cells()[0], *digits))
    } else {
        None
    }
}

/// The position with the allowed digits of some cells as pencil marks, and no longer as rules.
fn free(position: &Position, cells: &[Cell]) -> Position {
    let freed = |rule: &Rule| marks_of(rule).filter(|(cell, _)| cells.contains(cell));
    let mut builder = position.puzzle().to_builder();
    builder.rules_mut().retain(|rule| freed(rule).is_none());
    let puzzle: Puzzle = builder.build().expect("a puzzle with fewer rules can be built");
    let mut loose = Position::with_entries(puzzle, position.grid()).expect(OWN_CELL);
    let own = position.puzzle().cells().map(|cell| (cell, position.marks(cell)));
    let allowed = position.puzzle().rules().iter().filter_map(freed);
    for (cell, marks) in allowed.chain(own.filter(|(_, marks)| !marks.is_empty())) {
        if position.puzzle().givens().get(cell).is_none() {
            loose.set_marks(cell, marks & loose.puzzle().shape().digits()).expect(OWN_CELL);
        }
    }
    loose
}
