//! A step as highlights on a picture of the grid.

use super::{Link, Step, Technique};
use crate::draw::{Arrow, Picture, Role};

impl Step {
    /// Adds this step's causes, links and effects to a picture of the position before it.
    pub fn highlight(&self, picture: Picture) -> Picture {
        let placed = self.placements().iter().chain(self.restorations()).copied();
        let picture = picture
            .highlight_cells(Role::Cause, self.cause_cells().iter().copied())
            .highlight_cells(Role::Placement, self.placements().iter().map(|&(cell, _)| cell))
            .highlight_candidates(Role::Cause, self.cause_candidates().iter().copied())
            .highlight_candidates(Role::Placement, placed);
        let removed = self.removals().iter().copied();
        let picture = match self.technique() {
            Technique::WrongEntry => picture.highlight_cells(Role::Removal, removed.map(|it| it.0)),
            _ => picture.highlight_candidates(Role::Removal, removed),
        };
        let arrow = |&Link { from, to, is_strong }| Arrow { from, to, is_strong };
        self.links().iter().map(arrow).fold(picture, Picture::with_arrow)
    }
}
