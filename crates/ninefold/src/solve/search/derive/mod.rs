//! Constraints that follow from several rules together. They change no answer, and are worked out
//! only for a puzzle that propagation alone does not finish.

mod areas;
mod flow;
mod overlaps;

use super::constraints::Constraint;
use super::engine::Engine;
use crate::{GaveUp, Puzzle};

/// Adds them to the engine's model, and propagates. Says whether a solution is still possible.
pub fn strengthen(puzzle: &Puzzle, engine: &mut Engine) -> Result<bool, GaveUp> {
    let Ok(mut equations) = flow::equations(&engine.model, &engine.state) else {
        return Ok(false);
    };
    let Engine { model, state, meter, .. } = engine;
    meter.check()?;
    equations.extend(areas::sums(puzzle, state, meter)?);
    if equations.iter().any(|equation| equation.weights.is_empty()) {
        return Ok(false);
    }
    let largest = model.shape.largest();
    let mut derived: Vec<_> =
        equations.iter().map(|it| it.constraint(&model.groups, largest)).collect();
    let same = areas::leftovers(puzzle, state, meter)?;
    let mut locked = overlaps::of_houses(puzzle, model, state, meter)?;
    if super::knob("LOCKED", 0.) > 0. {
        derived.extend(locked.drain(..).map(Constraint::SameDigits));
    }
    derived.extend(same.into_iter().map(Constraint::SameDigits));

    let has_houses =
        puzzle.rules().iter().any(|rule| matches!(rule.kind(), crate::RuleKind::House(_)));
    engine.amend(|model, state, meter| {
        model.add_derived(derived);
        if has_houses && super::knob("SHADOW", 1.) > 0. {
            overlaps::cast_shadows(model, state, meter)
        } else {
            Ok(())
        }
    })?;
    while engine.propagate()? {
        let mark = engine.state.mark();
        engine.meter.spend(locked.iter().map(|same| same.cells.len()).sum())?;
        if locked.iter().any(|same| same.propagate(&mut engine.state).is_err()) {
            break;
        }
        if engine.state.mark() == mark {
            return Ok(true);
        }
    }
    Ok(false)
}
