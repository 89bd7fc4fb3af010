//! Which eliminations are worth telling. Nearly every run of a Kakuro can lose a candidate, and
//! few of those losses lead anywhere, so a walk looks ahead to the next digit and keeps the steps
//! that it needs.

use std::collections::HashSet;

use super::{Step, Technique};
use crate::Cell;

/// A walk looks no further ahead than this many steps.
pub(super) const HORIZON: usize = 200;

/// Whether a step holds whatever the candidates are outside the cells that it names.
fn is_local(step: &Step) -> bool {
    use Technique::*;
    matches!(step.technique(), FullHouse | HiddenSingle | NakedSingle | RuleExclusion)
        || matches!(step.technique(), LastInSum | CrossingRuns | OnlyDigitSet | RequiredDigit)
        || matches!(
            step.technique(),
            SumBounds | DigitSets | LockedInSum | Arrangements | RegionSum
        )
}

/// Whether looking further ahead could show this step to be needless.
pub(super) fn may_be_idle(step: &Step) -> bool {
    is_local(step) && step.placements().is_empty()
}

/// The last of some steps, and those that it rests on. A kept step finds its cells just as it
/// did among the rest, so its words stay true.
pub(super) fn needed(mut steps: Vec<Step>) -> Vec<Step> {
    if steps.last().is_none_or(|last| !is_local(last) || last.placements().is_empty()) {
        return steps;
    }
    let mut watched = HashSet::new();
    steps.reverse();
    steps.retain(|step| {
        let is_needed = watched.is_empty() || changed(step).any(|cell| watched.contains(&cell));
        if is_needed {
            watched.extend(changed(step).chain(step.cause_cells().iter().copied()));
        }
        is_needed
    });
    steps.reverse();
    steps
}

fn changed(step: &Step) -> impl Iterator<Item = Cell> {
    step.placements().iter().chain(step.removals()).map(|&(cell, _)| cell)
}
