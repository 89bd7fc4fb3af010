//! The techniques, one file for each family. A finder looks at a board and changes nothing.

pub(super) mod locked;
pub(super) mod sets;
pub(super) mod singles;
pub(super) mod trial;

/// What nearly every finder needs.
mod prelude {
    pub(super) use itertools::Itertools;

    pub(super) use crate::explain::board::{Board, Mark};
    pub(super) use crate::explain::finding::{Finding, Story};
    pub(super) use crate::explain::ladder::Scope;
    pub(super) use crate::explain::{Technique, bits, words};
    pub(super) use crate::{Candidates, Cell, Digit};
}
