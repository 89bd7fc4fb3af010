//! Which rules the walls of a text grid show, and which are left to be put in words.

use std::collections::HashMap;

use super::lattice::{Edge, Wall, Walls};
use crate::draw::words;
use crate::{Cell, HouseKind, Kind, Puzzle, Rule, RuleKind};

/// The largest sum that fits above a cell.
const MAX_LABEL: u32 = 999;

pub(super) struct Plan<'a> {
    puzzle: &'a Puzzle,
    /// Whether the grid alone tells the whole puzzle. Only such a grid has a light frame, which
    /// is how readers know that it is safe to take back.
    pub is_plain: bool,
    has_every_line: bool,
    /// The first cell of the cage that each caged cell is in.
    cage_of: HashMap<Cell, Cell>,
    sums: HashMap<Cell, String>,
    signs: HashMap<Edge, char>,
    /// Rules that the walls show.
    pub drawn: Vec<&'a Rule>,
    /// Rules that they cannot.
    pub listed: Vec<&'a Rule>,
}

impl<'a> Plan<'a> {
    pub fn new(puzzle: &'a Puzzle, has_candidates: bool) -> Self {
        let mut plan = Self {
            puzzle,
            is_plain: false,
            has_every_line: has_candidates || puzzle.kind() != Kind::Sudoku,
            cage_of: HashMap::new(),
            sums: HashMap::new(),
            signs: HashMap::new(),
            drawn: Vec::new(),
            listed: Vec::new(),
        };
        let rules = puzzle.stated_rules().iter();
        for rule in rules.filter(|rule| !words::goes_without_saying(puzzle, rule)) {
            if plan.try_to_draw(rule) { &mut plan.drawn } else { &mut plan.listed }.push(rule);
        }
        let has_variants = !(plan.drawn.is_empty() && plan.listed.is_empty());
        plan.is_plain = !has_variants && puzzle.globals().is_empty();
        plan
    }

    fn try_to_draw(&mut self, rule: &Rule) -> bool {
        match rule.kind() {
            RuleKind::House(HouseKind::Region) => self.puzzle.shape().is_connected(rule.cells()),
            &RuleKind::Cage(Some(sum)) if sum <= MAX_LABEL => self.add_cage(rule.cells(), sum),
            RuleKind::Difference(1) => self.add_sign(rule.cells(), '○'),
            RuleKind::Ratio(2) => self.add_sign(rule.cells(), '●'),
            RuleKind::PairSum(5) => self.add_sign(rule.cells(), 'V'),
            RuleKind::PairSum(10) => self.add_sign(rule.cells(), 'X'),
            _ => false,
        }
    }

    fn add_cage(&mut self, cells: &[Cell], sum: u32) -> bool {
        let fits = self.puzzle.kind() != Kind::Kakuro
            && !self.signs.keys().any(|edge| edge[1] == Some(cells[0]))
            && !cells.iter().any(|cell| self.cage_of.contains_key(cell))
            && self.puzzle.shape().is_connected(cells);
        if fits {
            self.cage_of.extend(cells.iter().map(|&cell| (cell, cells[0])));
            self.sums.insert(cells[0], sum.to_string());
        }
        fits
    }

    fn add_sign(&mut self, pair: &[Cell], sign: char) -> bool {
        let edge = [Some(pair[0]), Some(pair[1])];
        let fits = self.puzzle.shape().is_connected(pair)
            && !self.signs.contains_key(&edge)
            && !self.sums.contains_key(&pair[1]);
        if fits {
            self.signs.insert(edge, sign);
        }
        fits
    }

    fn inner_wall(&self, a: Cell, b: Cell) -> Wall {
        let cages = (self.cage_of.get(&a), self.cage_of.get(&b));
        let in_one_cage = cages.0.is_some() && cages.0 == cages.1;
        let is_border = self.puzzle.region_of(a) != self.puzzle.region_of(b);
        match (is_border, in_one_cage) {
            (true, true) => Wall::Crossed,
            (true, false) if self.has_every_line => Wall::Heavy,
            (true, false) => self.frame(),
            (false, false) if self.has_every_line || !self.cage_of.is_empty() => Wall::Light,
            (false, _) => Wall::Open,
        }
    }

    fn frame(&self) -> Wall {
        if self.is_plain { Wall::Light } else { Wall::Heavy }
    }
}

impl Walls for Plan<'_> {
    fn wall(&self, edge: Edge) -> Wall {
        let is_drawn =
            |cell: &Cell| self.puzzle.kind() == Kind::Kakuro || self.puzzle.is_playable(*cell);
        match edge.map(|side| side.filter(is_drawn)) {
            [None, None] => Wall::Open,
            [Some(a), Some(b)] => self.inner_wall(a, b),
            _ => self.frame(),
        }
    }

    fn sign(&self, edge: Edge) -> Option<char> {
        self.signs.get(&edge).copied()
    }

    fn label(&self, cell: Cell) -> Option<&str> {
        self.sums.get(&cell).map(String::as_str)
    }
}
