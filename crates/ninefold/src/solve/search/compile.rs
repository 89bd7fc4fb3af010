//! Turns each kind of rule into constraints. A new kind needs one arm in [`Compiler::add`].

use std::collections::HashMap;

use itertools::Itertools;

use super::constraints::{
    Automaton, Cage, Constraint, Distinct, Equation, LARGEST_EXACT, Machine, Pair, Relation, Table,
    UserRule,
};
use super::meter::Meter;
use super::model::{Groups, Model};
use super::state::{Contradiction, Narrowed, State};
use crate::lists::Lists;
use crate::{Candidates, Cell, Digit, GaveUp, Puzzle, Rule, RuleKind, Shape};

/// Bounds the memory and the time that unrolling a puzzle's automata may take.
const GRAPH_ALLOWANCE: usize = 4_000_000;

/// The model of a puzzle and the candidates to start from, unless some rule can never hold.
pub fn compile(puzzle: &Puzzle, meter: &mut Meter) -> Result<Option<(Model, State)>, GaveUp> {
    let Some(mut compiler) = Compiler::new(puzzle) else { return Ok(None) };
    for rule in puzzle.rules() {
        let before = compiler.constraints.len();
        if compiler.add(rule).is_err() {
            return Ok(None);
        }
        meter.spend(
            1 + compiler.constraints[before..].iter().map(Constraint::effort).sum::<usize>(),
        )?;
    }
    Ok(Some((Model::new(puzzle.shape(), compiler.groups, compiler.constraints), compiler.state)))
}

pub struct Compiler {
    shape: Shape,
    groups: Groups,
    pub state: State,
    pub constraints: Vec<Constraint>,
    tables: HashMap<(Relation, bool), Table>,
    allowance: usize,
}

impl Compiler {
    /// Gives `None` if some cells that must differ outnumber the digits.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let shape = puzzle.shape();
        let mut groups = Lists::new();
        for rule in puzzle.rules().iter().filter(|rule| rule.is_distinct()) {
            if rule.cells().len() > shape.largest().into() {
                return None;
            }
            groups.push(rule.cells().iter().copied());
        }
        Some(Self {
            shape,
            groups: Groups::new(shape, groups),
            state: State::new(puzzle),
            constraints: Vec::with_capacity(puzzle.rules().len()),
            tables: HashMap::new(),
            allowance: GRAPH_ALLOWANCE,
        })
    }

    pub fn forget_constraints(&mut self) {
        self.constraints.clear();
        self.allowance = GRAPH_ALLOWANCE;
    }

    pub fn add(&mut self, rule: &Rule) -> Narrowed {
        use RuleKind::*;
        let (cells, digits) = (rule.cells(), self.shape.digits());
        let (first, last) = (cells[0], cells.len() - 1);
        let largest = self.shape.largest();
        let ends_first = || [first, cells[last]].into_iter().chain(cells[1..last].iter().copied());
        let mirrored = || (0..cells.len() / 2).map(|place| (cells[place], cells[last - place]));
        let to_first = || cells[1..].iter().map(|&cell| (cell, first));
        match *rule.kind() {
            // Being a group is all that these ask.
            KnightsMove | KingsMove => {}
            House(_) | Cage(None) | Run(_, None) => self.distinct(cells),
            Cage(Some(sum)) | Run(_, Some(sum)) => self.cage(cells, sum.into())?,

            Allowed(allowed) => self.state.keep(first, allowed)?,
            Odd => self.state.keep(first, digits.filter(|digit| digit.get() % 2 == 1))?,
            Even => self.state.keep(first, digits.filter(|digit| digit.get() % 2 == 0))?,
            Maximum => self.pairs(Relation::Less, to_first())?,
            Minimum => self.pairs(Relation::Less, to_first().map(|(other, it)| (it, other)))?,

            Difference(gap) => self.along(Relation::Apart(gap), cells, 1)?,
            Ratio(ratio) => self.along(Relation::Ratio(ratio), cells, 1)?,
            PairSum(sum) => self.along(Relation::Sum(sum), cells, 1)?,
            NotConsecutive => self.along(Relation::NotConsecutive, cells, 1)?,
            NotRatio(ratio) => self.along(Relation::NotRatio(ratio), cells, 1)?,
            NotXOrV => self.along(Relation::NotXOrV, cells, 1)?,

            Quadruple(ref listed) => self.quadruple(cells, listed)?,
            Clone => self.along(Relation::Equal, cells, cells.len() / 2)?,
            Arrow(bulb) => self.arrow(cells, bulb)?,
            Indexer(place) => {
                let pointer_first = [cells[place]].into_iter().chain(cells.iter().copied());
                self.automaton(Machine::Indexer { pointer: place as i64 + 1 }, pointer_first);
            }

            Thermometer => self.along(Relation::Less, cells, 1)?,
            SlowThermometer => self.along(Relation::AtMost, cells, 1)?,
            Palindrome => self.pairs(Relation::Equal, mirrored())?,
            Between => self.automaton(Machine::Between, ends_first()),
            Lockout => self.automaton(Machine::Lockout { gap: (largest / 2).into() }, ends_first()),
            Renban => self.line(Machine::Renban { length: cells.len() as u32 }, cells),
            Nabner if cells.len() > usize::from(largest).div_ceil(2) => return Err(Contradiction),
            Nabner => self.line(Machine::Nabner, cells),
            Whispers(gap) => self.along(Relation::AtLeastApart(gap), cells, 1)?,
            RegionSum(ref lengths) => {
                let mut rest = cells;
                let pieces = lengths.iter().filter_map(|&length| rest.split_off(..length));
                self.equal_sums(&pieces.collect_vec())?;
            }
            Entropic => self.in_threes(Relation::OtherThird, cells)?,
            Modular => self.in_threes(Relation::OtherRemainder, cells)?,
            Zipper => {
                let centre = (last % 2 == 0).then(|| vec![cells[last / 2]]);
                let pairs = mirrored().map(|(one, other)| vec![one, other]);
                self.equal_sums(&pairs.chain(centre).collect_vec())?;
            }
            DoubleArrow => self.equal_sums(&[&[first, cells[last]][..], &cells[1..last]])?,

            LittleKiller(_, sum) => self.equation(weighted(cells, 1), sum.into())?,
            Sandwich(sum) => {
                self.line(Machine::Sandwich { sum: sum.into(), largest: largest.into() }, cells);
            }
            XSum(sum) => self.line(Machine::XSum { sum: sum.into() }, cells),
            Skyscraper(count) => {
                let (count, largest) = (count.into(), largest.into());
                self.line(Machine::Skyscraper { count, largest }, cells);
            }

            Custom(ref rule) => {
                let rule = UserRule { cells: cells.into(), rule: rule.clone(), shape: self.shape };
                self.constraints.push(Constraint::UserRule(rule));
            }
        }
        Ok(())
    }

    fn distinct(&mut self, cells: &[Cell]) {
        if cells.len() > 2 {
            self.constraints.push(Constraint::Distinct(Distinct { cells: cells.into() }));
        }
    }

    fn cage(&mut self, cells: &[Cell], sum: i64) -> Narrowed {
        if self.shape.largest() <= LARGEST_EXACT {
            self.constraints.push(Constraint::Cage(Cage::new(cells, sum)));
        } else {
            self.distinct(cells);
            self.equation(weighted(cells, 1), sum)?;
        }
        Ok(())
    }

    fn pairs(&mut self, relation: Relation, pairs: impl Iterator<Item = (Cell, Cell)>) -> Narrowed {
        let largest = self.shape.largest();
        for (first, second) in pairs {
            if first == second {
                let with_itself = self.state[first].filter(|it| relation.allows(it, it, largest));
                self.state.keep(first, with_itself)?;
                continue;
            }
            let differ = self.groups.see(first, second);
            let new_table = || Table::new(relation, differ, largest);
            let table = self.tables.entry((relation, differ)).or_insert_with(new_table).clone();
            self.constraints.push(Constraint::Pair(Pair { cells: [first, second], table }));
        }
        Ok(())
    }

    /// Relates each cell to the one `distance` further along.
    fn along(&mut self, relation: Relation, cells: &[Cell], distance: usize) -> Narrowed {
        self.pairs(relation, cells.iter().copied().zip(cells.iter().copied().skip(distance)))
    }

    fn in_threes(&mut self, relation: Relation, cells: &[Cell]) -> Narrowed {
        (1..=2).try_for_each(|distance| self.along(relation, cells, distance))
    }

    pub fn equation(&mut self, weights: impl Iterator<Item = (Cell, i64)>, total: i64) -> Narrowed {
        let equation = Equation::new(weights, total);
        if equation.weights.is_empty() {
            return if total == 0 { Ok(()) } else { Err(Contradiction) };
        }
        self.constraints.push(equation.constraint(&self.groups, self.shape.largest()));
        Ok(())
    }

    /// Ties each piece to the next few. Only the next is needed, but the others prune more.
    fn equal_sums(&mut self, pieces: &[impl AsRef<[Cell]>]) -> Narrowed {
        for (place, piece) in pieces.iter().enumerate() {
            for later in pieces[place + 1..].iter().take(4) {
                self.equation(weighted(piece.as_ref(), 1).chain(weighted(later.as_ref(), -1)), 0)?;
            }
        }
        Ok(())
    }

    fn arrow(&mut self, cells: &[Cell], bulb: usize) -> Narrowed {
        if bulb > 1 && self.shape.largest() > 9 {
            // A digit may take two decimal places, so its neighbours have no fixed weight.
            self.line(Machine::Arrow { bulb }, cells);
            return Ok(());
        }
        let number = cells[..bulb].iter().rev().zip(0..).map(|(&cell, i)| (cell, 10_i64.pow(i)));
        self.equation(number.chain(weighted(&cells[bulb..], -1)), 0)
    }

    fn quadruple(&mut self, cells: &[Cell], listed: &[Digit]) -> Narrowed {
        let wanted: Candidates = listed.iter().copied().collect();
        if listed.len() > cells.len() || !wanted.is_subset(self.shape.digits()) {
            return Err(Contradiction);
        }
        if listed.len() <= 8 {
            self.line(Machine::Holds(listed.to_vec()), cells);
            return Ok(());
        }
        for (times, digit) in listed.iter().dedup_with_count() {
            self.line(Machine::Repeats { digit: digit.get().into(), times: times as i64 }, cells);
        }
        Ok(())
    }

    fn line(&mut self, machine: Machine, cells: &[Cell]) {
        self.automaton(machine, cells.iter().copied());
    }

    fn automaton(&mut self, machine: Machine, cells: impl Iterator<Item = Cell>) {
        let automaton = Automaton::new(machine, cells.collect(), &self.state, &mut self.allowance);
        self.constraints.push(Constraint::Automaton(automaton));
    }
}

fn weighted(cells: &[Cell], weight: i64) -> impl Iterator<Item = (Cell, i64)> {
    cells.iter().map(move |&cell| (cell, weight))
}
