//! Jigsaw regions, made by letting neighbouring regions trade cells.

use itertools::Itertools;

use super::Dice;
use super::solution::{blank, built, fill};
use crate::{Builder, Cell, Grid, Puzzle, Shape};

/// Up to this side, search soon fills most layouts. A larger grid is filled first, and then only
/// cells with the same digit are traded, which keeps the solution true.
pub(super) const LARGEST_FILLED_LAST: usize = 9;
const TRADES_PER_CELL: usize = 60;

/// A Jigsaw with no givens, and one of its solutions.
pub(super) fn make(side: usize, dice: &mut Dice) -> Option<(Puzzle, Grid)> {
    let boxed = blank(side);
    let shape = boxed.shape();
    let start = shape.cells().map(|cell| boxed.region_of(cell).unwrap_or(shape.row(cell)));
    let mut regions = Regions { shape, labels: start.collect() };
    let solution = if side > LARGEST_FILLED_LAST { Some(fill(&boxed, dice)?) } else { None };
    for _ in 0..TRADES_PER_CELL * shape.area() {
        regions.trade(solution.as_ref(), dice);
    }
    if (0..side).filter(|&label| regions.is_rectangle(label)).count() > side / 5 {
        return None;
    }
    let puzzle = built(Builder::jigsaw(side, regions.labels));
    let solution = solution.or_else(|| fill(&puzzle, dice))?;
    Some((puzzle, solution))
}

struct Regions {
    shape: Shape,
    labels: Vec<usize>,
}

impl Regions {
    /// Tries to move a cell into the region beside it, and another back.
    fn trade(&mut self, solution: Option<&Grid>, dice: &mut Dice) {
        let given = Cell::new(dice.below(self.shape.area()));
        let beside = dice.pick(&self.shape.neighbours(given).collect_vec());
        let (ours, theirs) = (self.labels[given.index()], self.labels[beside.index()]);
        if ours == theirs {
            return;
        }
        let can_return = |&cell: &Cell| {
            solution.is_none_or(|grid| grid.get(cell) == grid.get(given))
                && self.shape.neighbours(cell).any(|next| self.labels[next.index()] == ours)
        };
        let offers = self.cells(theirs).into_iter().filter(can_return).collect_vec();
        if offers.is_empty() {
            return;
        }
        let taken = dice.pick(&offers);
        let before = self.bonds(given) + self.bonds(taken);
        self.labels.swap(given.index(), taken.index());
        // Free to trade anything, regions with no liking for their own cells grow into snakes.
        let lost = before.saturating_sub(self.bonds(given) + self.bonds(taken));
        let is_whole = |label| self.shape.is_connected(&self.cells(label));
        let is_liked = solution.is_some() || dice.one_in(1 << lost);
        if !(is_liked && is_whole(ours) && is_whole(theirs)) {
            self.labels.swap(given.index(), taken.index());
        }
    }

    fn cells(&self, label: usize) -> Vec<Cell> {
        self.labels.iter().positions(|&other| other == label).map(Cell::new).collect()
    }

    /// How many of a cell's neighbours are in its region.
    fn bonds(&self, cell: Cell) -> usize {
        let label = self.labels[cell.index()];
        self.shape.neighbours(cell).filter(|next| self.labels[next.index()] == label).count()
    }

    fn is_rectangle(&self, label: usize) -> bool {
        let cells = self.cells(label);
        let rows = cells.iter().map(|&cell| self.shape.row(cell)).unique().count();
        rows * cells.iter().map(|&cell| self.shape.col(cell)).unique().count() == cells.len()
    }
}
