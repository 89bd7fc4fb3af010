//! Whether some cells make one piece.

use std::collections::HashSet;

use crate::{Cell, Shape};

impl Shape {
    /// Whether every cell can be reached from every other across shared edges.
    pub(crate) fn is_connected(self, cells: &[Cell]) -> bool {
        let mut unreached: HashSet<Cell> = cells.iter().skip(1).copied().collect();
        let mut frontier: Vec<Cell> = cells.first().copied().into_iter().collect();
        while let Some(cell) = frontier.pop() {
            frontier.extend(self.neighbours(cell).filter(|next| unreached.remove(next)));
        }
        unreached.is_empty()
    }
}
