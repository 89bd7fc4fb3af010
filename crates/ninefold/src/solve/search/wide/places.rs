//! The wide search keeps only the open cells of its part, and knows each by its *place* among them.

use crate::Cell;
use crate::solve::search::parts::Part;
use crate::solve::search::state::State;

pub struct Places<'a> {
    pub part: &'a Part,
    /// The candidates before any guess.
    pub state: &'a State,
}

impl Places<'_> {
    pub fn of(&self, cell: Cell) -> Option<usize> {
        self.part.place_of(cell)
    }

    /// The places of those cells that have one.
    pub fn of_all(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().filter_map(|&cell| self.of(cell)).collect()
    }

    /// Whether each cell is fixed or in the part.
    pub fn cover(&self, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| !self.state.is_open(cell) || self.of(cell).is_some())
    }
}
