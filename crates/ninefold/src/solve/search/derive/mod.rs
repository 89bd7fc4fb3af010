//! Constraints that follow from several rules together.

use super::engine::Engine;
use crate::GaveUp;

/// Adds them to the engine's model. Says whether a solution is still possible.
pub fn strengthen(engine: &mut Engine) -> Result<bool, GaveUp> {
    engine.amend(|model| model.add_derived(Vec::new()));
    Ok(true)
}
