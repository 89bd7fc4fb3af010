//! A solved Sudoku cut into cages.

use itertools::Itertools;

use crate::generate::Dice;
use crate::generate::solution::built;
use crate::{Builder, Candidates, Cell, Grid, Puzzle, Rule, digit_sets};

/// At most one cell in this many is a cage of its own.
const CELLS_PER_SINGLE: usize = 16;

#[derive(Clone)]
pub(super) struct Cages<'a> {
    solution: &'a Grid,
    /// The sizes to aim at, each listed as often as it should come.
    sizes: &'a [usize],
    cages: Vec<Cage>,
}

#[derive(Clone)]
struct Cage {
    cells: Vec<Cell>,
    sum: u32,
    /// How little the sum gives away.
    vagueness: usize,
}

impl<'a> Cages<'a> {
    pub fn random(solution: &'a Grid, sizes: &'a [usize], dice: &mut Dice) -> Self {
        let mut cages = Self { solution, sizes, cages: Vec::new() };
        cages.cut(solution.shape().cells().collect(), dice);
        cages
    }

    /// The same but for a cell's cage and one or two beside it, which are cut anew.
    pub fn recut(&self, cell: Cell, dice: &mut Dice) -> Self {
        let mut next = self.clone();
        let mut freed = next.take(cell);
        for _ in 0..1 + dice.below(2) {
            let round = freed.iter().flat_map(|&cell| self.solution.shape().neighbours(cell));
            let beside = round.filter(|cell| !freed.contains(cell)).collect_vec();
            if !beside.is_empty() {
                freed.extend(next.take(dice.pick(&beside)));
            }
        }
        next.cut(freed, dice);
        next
    }

    /// Whether the cages are of mixed sizes, with few single cells.
    pub fn look_published(&self) -> bool {
        let sizes = self.cages.iter().map(|cage| cage.cells.len());
        let (singles, others): (Vec<_>, Vec<_>) = sizes.partition(|&size| size == 1);
        let shape = self.solution.shape();
        singles.len() <= shape.area() / CELLS_PER_SINGLE
            && others.iter().unique().count() >= if shape.rows() < 8 { 2 } else { 3 }
    }

    /// Whether another full grid makes the same sums.
    pub fn admit(&self, grid: &Grid) -> bool {
        self.cages.iter().all(|cage| {
            let digits = grid.digits_in(&cage.cells);
            (digits.len(), digits.sum()) == (cage.cells.len(), cage.sum)
        })
    }

    pub fn vagueness(&self) -> usize {
        self.cages.iter().map(|cage| cage.vagueness).sum()
    }

    pub fn to_puzzle(&self) -> Puzzle {
        let rules = self.cages.iter().map(|cage| Rule::cage(cage.sum, cage.cells.clone()));
        let in_order = rules.sorted_by_key(|rule| rule.cells()[0]);
        built(Builder::sudoku(self.solution.shape().rows()).rules(in_order))
    }

    /// Removes a cell's cage, and returns its cells.
    fn take(&mut self, cell: Cell) -> Vec<Cell> {
        let index = self.cages.iter().position(|cage| cage.cells.contains(&cell));
        index.map(|index| self.cages.swap_remove(index).cells).unwrap_or_default()
    }

    /// Grows each cage from the most hemmed-in cell, which leaves few on their own.
    fn cut(&mut self, free: Vec<Cell>, dice: &mut Dice) {
        let (solution, mut free) = (self.solution, dice.shuffled(free));
        let shape = solution.shape();
        let room =
            |free: &[Cell], cell| shape.neighbours(cell).filter(|next| free.contains(next)).count();
        while let Some(first) = free.iter().position_min_by_key(|&cell| room(&free, cell)) {
            let (mut cells, size) = (vec![free.swap_remove(first)], dice.pick(self.sizes));
            loop {
                let can_join = |cell: &Cell| {
                    shape.neighbours(*cell).any(|next| cells.contains(&next))
                        && !cells.iter().any(|&other| solution.get(other) == solution.get(*cell))
                        && (cells.len() < size || room(&free, *cell) == 0)
                };
                let Some(next) = free.iter().position(can_join) else { break };
                cells.push(free.swap_remove(next));
            }
            self.cages.push(Cage::new(cells, solution));
        }
    }
}

impl Cage {
    fn new(cells: Vec<Cell>, solution: &Grid) -> Self {
        let sum = solution.digits_in(&cells).sum();
        let sets = digit_sets(sum, cells.len(), solution.shape().digits());
        let offered = sets.fold(Candidates::NONE, |all, set| all | set).len();
        Self { sum, vagueness: offered * cells.len(), cells }
    }
}
