//! Local search that mends the favourite digits of a large Kakuro with many solutions.
//!
//! Guessing such a grid cell by cell leaves one pocket with too much and a distant one with too
//! little, which no single run shows. Changing a digit in a faulty run only hands the fault to the
//! crossing run, which can hand it on in turn. So this looks for the shortest *chain* of changes
//! that ends in a run that can absorb it, as one looks for an augmenting path in a flow.
//!
//! It proves nothing. The search starts from the mended digits, and checks them.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::branch::Brancher;
use super::constraints::Constraint;
use super::engine::Engine;
use super::model::Model;
use super::parts::Part;
use super::state::State;
use crate::lists::Lists;
use crate::{Candidates, Cell, Digit, GaveUp, digit_sets};

/// How many chains are tried for one fault.
const MOST_CHAINS: usize = 500;

/// Keeps every sum of faults far from overflow.
const MOST_WEIGHT: i32 = 10_000;

/// After so many rounds, each run loses one of its weight.
const ROUNDS_TO_FORGET: u64 = 10;

struct Run<'a> {
    cells: &'a [Cell],
    sum: Option<u32>,
    /// For each set of digits, how many it lacks of the nearest set that would do.
    lacks: Rc<[u8]>,
    /// Grows while the run stays faulty, until it pays to push the fault onto others.
    weight: i32,
}

/// A change of digit, and the run that has yet to absorb it.
#[derive(Clone, Copy)]
struct Link {
    cell: Cell,
    digit: Digit,
    run: Option<usize>,
    /// What the chain adds to the faults of all runs, but for this change's effect on that one.
    harm: i32,
    before: Option<usize>,
}

struct Mender<'a> {
    runs: Vec<Run<'a>>,
    runs_of: Lists<usize>,
    state: &'a State,
    brancher: &'a mut Brancher,
    /// The chains tried so far, shortest first, as a tree.
    links: Vec<Link>,
    /// The changes among them, for each cell, by the crossing run's place among the cell's runs.
    tried: Vec<[Candidates; 2]>,
}

/// Whether a part is a Kakuro: only runs, and at most two through each cell.
pub fn suits(part: &Part, model: &Model) -> bool {
    let is_run = |number: usize| {
        matches!(model.constraints[number], Constraint::Cage(_) | Constraint::Distinct(_))
    };
    let is_crossing =
        |&cell: &Cell| model.groups.of(cell).count() <= 2 && model.stated_on(cell).all(is_run);
    model.shape.largest() <= 9 && part.cells.iter().all(is_crossing)
}

/// Mends the favourite digits of a part that it [`suits`], until no run is faulty or the meter
/// shows `until`. Says whether none is.
pub fn mend(part: &Part, until: u64, engine: &mut Engine) -> Result<bool, GaveUp> {
    let Engine { model, state, meter, brancher, .. } = engine;
    let mut mender = Mender::new(part, model, state, brancher);
    for round in 1_u64.. {
        meter.spend(8 * mender.runs.len())?;
        let faulty = (0..mender.runs.len()).filter(|&run| mender.fault(run) > 0).collect_vec();
        if faulty.is_empty() {
            return Ok(true);
        }
        for run in faulty {
            if meter.effort() >= until {
                return Ok(false);
            }
            if mender.fault(run) > 0 {
                mender.mend(run);
                meter.spend(100 + 40 * mender.links.len())?;
            }
        }
        if round % ROUNDS_TO_FORGET == 0 {
            mender.runs.iter_mut().for_each(|run| run.weight = (run.weight - 1).max(1));
        }
    }
    Ok(false)
}

impl<'a> Mender<'a> {
    fn new(part: &Part, model: &'a Model, state: &'a State, brancher: &'a mut Brancher) -> Self {
        let sum_of = |cells: &[Cell]| {
            model.stated_on(cells[0]).find_map(|number| match &model.constraints[number] {
                Constraint::Cage(cage) if *cage.cells == *cells => cage.sum.try_into().ok(),
                _ => None,
            })
        };
        let mut tables = HashMap::new();
        let groups =
            part.cells.iter().flat_map(|&cell| model.groups.of(cell)).sorted_unstable().dedup();
        let runs = groups.map(|group| &model.groups.cells[group]).map(|cells| {
            let (sum, size) = (sum_of(cells), cells.len());
            let lacks = tables.entry((sum, size)).or_insert_with(|| lacks_table(sum, size));
            Run { cells, sum, lacks: Rc::clone(lacks), weight: 1 }
        });
        let runs = runs.collect_vec();
        let members = runs
            .iter()
            .enumerate()
            .flat_map(|(number, run)| run.cells.iter().map(move |cell| (cell.index(), number)));
        for &cell in runs.iter().flat_map(|run| run.cells) {
            let digit = brancher.digit_to_try(state[cell], cell);
            brancher.remember(cell, digit);
        }
        let area = model.shape.area();
        let (runs_of, tried) = (Lists::gather(area, members), vec![[Candidates::NONE; 2]; area]);
        Self { runs, runs_of, state, brancher, links: Vec::new(), tried }
    }

    /// How far a run's favourite digits are from right.
    fn fault(&self, run: usize) -> i32 {
        let (digits, sum) = self.held(run, None);
        self.runs[run].fault(digits, sum)
    }

    /// The favourite digits of a run, perhaps without one of its cells, and their sum.
    fn held(&self, run: usize, without: Option<Cell>) -> (Candidates, u32) {
        let cells = self.runs[run].cells.iter().filter(|&&cell| Some(cell) != without);
        let digits = cells.map(|&cell| self.brancher.favourite(cell));
        digits
            .fold((Candidates::NONE, 0), |(all, sum), digit| (all.with(digit), sum + value(digit)))
    }

    /// Makes the shortest chain of changes from a run that lessens the total fault. Failing that it
    /// makes any that does no harm, which moves the fault elsewhere.
    fn mend(&mut self, run: usize) {
        self.links.drain(..).for_each(|link| self.tried[link.cell.index()] = [Candidates::NONE; 2]);
        // Half the chains may start with no gain, or a run that needs two changes would be stuck.
        let allowed = -(self.brancher.below(2) as i32);
        self.extend(run, None, 0, allowed);
        if self.links.is_empty() {
            return self.shake(run);
        }
        match self.best_chain() {
            (..0, last) => self.swap_chain(Some(last)),
            (harm, last) => {
                self.runs[run].weight = MOST_WEIGHT.min(self.runs[run].weight + 1);
                self.swap_chain(Some(last).filter(|_| harm == 0));
            }
        }
    }

    /// Makes any one change in a run.
    fn shake(&mut self, run: usize) {
        self.extend(run, None, 0, i32::MAX);
        let any = self.brancher.below(self.links.len());
        self.swap(any);
    }

    /// Grows the chains breadth first. Returns the least harm found, and that chain's last link.
    fn best_chain(&mut self) -> (i32, usize) {
        let mut best = (i32::MAX, 0, 0);
        for last in 0..MOST_CHAINS {
            let Some(&link) = self.links.get(last).filter(|_| best.0 >= 0) else { break };
            self.swap_chain(link.before);
            let fault = link.run.map_or(0, |run| self.fault(run));
            self.swap(last);
            let harm = link.harm + link.run.map_or(0, |run| self.fault(run)) - fault;
            if let Some(run) = link.run {
                self.extend(run, Some(last), harm, link.harm);
            }
            self.swap_chain(Some(last));
            best = best.min((harm, self.brancher.below(1 << 16), last));
        }
        (best.0, best.2)
    }

    /// Adds a link for each untried change in a run that takes the chain's `harm` to no more than
    /// `allowed`.
    fn extend(&mut self, run: usize, before: Option<usize>, harm: i32, allowed: i32) {
        let elsewhere = harm - self.fault(run);
        for &cell in self.runs[run].cells {
            let crossing = self.runs_of[cell.index()].iter().copied().find(|&other| other != run);
            let side = usize::from(crossing > Some(run));
            let others = self.state[cell].without(self.brancher.favourite(cell));
            let untried = others - self.tried[cell.index()][side];
            if untried.is_empty() || self.chain(before).any(|link| self.links[link].cell == cell) {
                continue;
            }
            let (digits, sum) = self.held(run, Some(cell));
            for digit in untried.iter() {
                let harm = elsewhere + self.runs[run].fault(digits.with(digit), sum + value(digit));
                if harm <= allowed {
                    self.tried[cell.index()][side] |= Candidates::only(digit);
                    self.links.push(Link { cell, digit, run: crossing, harm, before });
                }
            }
        }
    }

    fn chain(&self, last: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(last, |&link| self.links[link].before)
    }

    /// Makes a link's change, or takes it back if it is made.
    fn swap(&mut self, link: usize) {
        let Link { cell, digit, .. } = &mut self.links[link];
        let favourite = self.brancher.favourite(*cell);
        self.brancher.remember(*cell, std::mem::replace(digit, favourite));
    }

    fn swap_chain(&mut self, mut last: Option<usize>) {
        while let Some(link) = last {
            self.swap(link);
            last = self.links[link].before;
        }
    }
}

impl Run<'_> {
    fn fault(&self, digits: Candidates, sum: u32) -> i32 {
        let off = self.sum.map_or(0, |wanted| wanted.abs_diff(sum) as i32);
        self.weight * (2 * i32::from(self.lacks[digits.bits() as usize]) + off)
    }
}

fn lacks_table(sum: Option<u32>, size: usize) -> Rc<[u8]> {
    let sets = sum.map(|sum| digit_sets(sum, size, Candidates::up_to(9)).collect_vec());
    let lacks = |digits: Candidates| match &sets {
        Some(sets) => sets.iter().map(|&set| (set - digits).len()).min().unwrap_or(size),
        None => size.saturating_sub(digits.len()),
    };
    (0..512).map(|bits| lacks(Candidates::from_bits(bits)) as u8).collect()
}

fn value(digit: Digit) -> u32 {
    digit.get().into()
}
