//! The patterns that appear once an assumption has worn a board down.

use super::super::prelude::*;
use super::super::sets::Set;
use super::super::{fish, locked, sets};
use super::proof::Reason;

#[derive(Clone)]
pub struct Pattern {
    pub reason: Reason,
    /// The candidates that had to go before it appeared.
    pub spoilers: Vec<Mark>,
    pub removals: Vec<Mark>,
}

/// Every pattern that removes something from `worn`, of the simplest kind that has one.
pub fn find(board: &Board, worn: &Board) -> Vec<Pattern> {
    let kinds = [locks, hidden_pairs, naked_pairs, x_wings];
    let mut found = Vec::new();
    for kind in kinds {
        kind(board, worn, &mut found);
        if !found.is_empty() {
            break;
        }
    }
    found
}

/// Notes a pattern, and answers `None` so that the search for them goes on.
fn note(
    found: &mut Vec<Pattern>,
    reason: Reason,
    spoilers: impl Iterator<Item = Mark>,
    removals: impl Iterator<Item = Mark>,
) -> Option<()> {
    let removals = removals.collect_vec();
    if !removals.is_empty() {
        found.push(Pattern { reason, spoilers: spoilers.collect(), removals });
    }
    None
}

fn locks(board: &Board, worn: &Board, found: &mut Vec<Pattern>) {
    for lock in locked::locks(worn) {
        let technique = lock.technique(board, Technique::Pointing, Technique::Claiming);
        let reason = Reason::Pattern(technique, Some(lock.overlap.source));
        note(found, reason, lock.spoilers(board), lock.removals(worn));
    }
}

fn pairs(board: &Board, worn: &Board, found: &mut Vec<Pattern>, set: Set) -> Option<()> {
    let technique = if set.is_naked { Technique::NakedPair } else { Technique::HiddenPair };
    note(
        found,
        Reason::Pattern(technique, Some(set.house)),
        set.spoilers(board),
        set.removals(worn),
    )
}

fn hidden_pairs(board: &Board, worn: &Board, found: &mut Vec<Pattern>) {
    sets::find_hidden(worn, 2, |set| pairs(board, worn, found, set));
}

fn naked_pairs(board: &Board, worn: &Board, found: &mut Vec<Pattern>) {
    sets::find_naked(worn, 2, |set| pairs(board, worn, found, set));
}

fn x_wings(board: &Board, worn: &Board, found: &mut Vec<Pattern>) {
    let reason = Reason::Pattern(Technique::XWing, None);
    fish::find(worn, (2, 2), |fish| note(found, reason, fish.fins(board), fish.removals(worn)));
}
