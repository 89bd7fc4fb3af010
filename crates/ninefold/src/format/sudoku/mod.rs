//! The classic 9x9 Sudoku, in all the ways that it is written.

pub(super) mod comma;
pub(super) mod dataset;
pub(super) mod grids;
mod hodoku;
pub(super) mod layout;
pub(super) mod line;
pub(super) mod link;
pub(super) mod list;
pub(super) mod progress;
pub(super) mod row;
pub(super) mod sheet;
pub(super) mod spot;
pub(super) mod symbols;
pub(super) mod write;
