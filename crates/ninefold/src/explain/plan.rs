//! Which eliminations are worth telling. Nearly every cage or run can lose a candidate, and few of
//! those losses lead anywhere, so a walk looks ahead to the next digit and keeps the steps that it
//! rests on.

use super::board::Board;
use super::finding::{Basis, Finding};
use crate::{Candidates, Cell};

/// A walk looks no further ahead than this many steps.
pub(super) const HORIZON: usize = 200;

/// Whether looking further ahead could show a finding to be needless. With houses alone,
/// eliminations are few enough to tell them all.
pub(super) fn may_be_idle(finding: &Finding, board: &Board) -> bool {
    board.map.has_extra_rules && finding.effect.place.is_none() && is_local(finding)
}

fn is_local(finding: &Finding) -> bool {
    !matches!(finding.basis, Basis::Board)
}

/// The last of some findings, and those that it rests on. A kept one finds its basis just as it
/// did among the rest, so its words stay true.
pub(super) fn needed(mut findings: Vec<Finding>, board: &Board) -> Vec<Finding> {
    let Some(goal) = findings.pop_if(|last| is_local(last) && last.effect.place.is_some()) else {
        return findings;
    };
    let mut watched = vec![Candidates::NONE; board.grid.shape().area()];
    watch(&goal.basis, board, &mut watched);
    let mut kept = vec![goal];
    for finding in findings.into_iter().rev() {
        if finding.effect.remove.iter().any(|&(cell, digit)| watched[cell.index()].contains(digit))
        {
            watch(&finding.basis, board, &mut watched);
            kept.push(finding);
        }
    }
    kept.reverse();
    kept
}

/// Adds the candidates of a basis to those that matter in each cell.
fn watch(basis: &Basis, board: &Board, watched: &mut [Candidates]) {
    let all = board.grid.shape().digits();
    let mut add = |cells: &[Cell], digits| {
        cells.iter().for_each(|cell| watched[cell.index()] |= digits);
    };
    match *basis {
        Basis::Board => watched.fill(all),
        Basis::Cell(cell) => add(&[cell], all),
        Basis::Cells(ref cells) => add(cells, all),
        Basis::Rule(rule) => add(board.rule(rule).cells(), all),
        Basis::Places(house, other, digits) => {
            for house in other.into_iter().chain([house]) {
                add(&board.map.houses[house].cells, digits);
            }
        }
    }
}
