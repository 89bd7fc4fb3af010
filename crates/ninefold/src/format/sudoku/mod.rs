//! The classic 9x9 Sudoku, in all the ways that it is written.

pub(super) mod comma;
pub(super) mod dataset;
mod gnome;
pub(super) mod grids;
mod hodoku;
mod ipuz;
pub(super) mod json;
pub(super) mod layout;
pub(super) mod line;
mod link;
pub(super) mod list;
pub(super) mod progress;
pub(super) mod row;
pub(super) mod sheet;
pub(super) mod spot;
pub(super) mod symbols;
pub(super) mod write;
pub(super) mod xml;
