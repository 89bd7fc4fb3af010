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
use super::lists::Lists;
use super::model::Model;
use super::parts::Part;
use super::state::State;
use crate::{Candidates, Cell, Digit, GaveUp, digit_sets};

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
/// shows `until`.
pub fn mend(part: &Part, until: u64, engine: &mut Engine) -> Result<(), GaveUp> {
    let Engine { model, state, meter, brancher, .. } = engine;
    let mut mender = Mender::new(part, model, state, brancher);
    let mut round = 0u64;
    while meter.effort() < until {
        meter.spend(8 * mender.runs.len())?;
        let faulty = (0..mender.runs.len()).filter(|&run| mender.fault(run) > 0).collect_vec();
        if super::knob("SHOW", 0.) > 0. {
            eprint!("{} ", faulty.len());
        }
        round += 1;
        if round % super::knob("DEC", 1e9) as u64 == 0 {
            for r in &mut mender.runs {
                r.weight = (r.weight - 1).max(super::knob("W0", 1.) as i32);
            }
        }
        if faulty.is_empty() {
            break;
        }
        for run in faulty {
            if mender.fault(run) > 0 {
                mender.mend(run);
                meter.spend(40 * mender.links.len())?;
            }
        }
    }
    Ok(())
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
            Run { cells, sum, lacks: Rc::clone(lacks), weight: super::knob("W0", 1.) as i32 }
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

    /// Makes the shortest chain of changes that starts by lessening a run's fault and lessens the
    /// total. Failing that it makes one that does least harm, which moves the fault elsewhere.
    fn mend(&mut self, run: usize) {
        self.links.drain(..).for_each(|link| self.tried[link.cell.index()] = [Candidates::NONE; 2]);
        if self.brancher.below(super::knob("NEU", 2.) as usize) > 0 {
            self.extend(run, None, 0, -1);
        } else {
            self.extend(run, None, 0, 0);
        }
        if self.links.is_empty() {
            self.extend(run, None, 0, super::knob("KI", 1e9) as i32);
            if !self.links.is_empty() {
                let any = self.brancher.below(self.links.len());
                return self.swap(any);
            }
        }
        let (mut best, mut last) = (None, 0);
        while let Some(&link) =
            self.links.get(last).filter(|_| last < super::knob("LEN", 2000.) as usize)
        {
            self.swap_chain(link.before);
            let fault = link.run.map_or(0, |run| self.fault(run));
            self.swap(last);
            let harm = link.harm + link.run.map_or(0, |run| self.fault(run)) - fault;
            if let Some(run) = link.run {
                self.extend(run, Some(last), harm, link.harm);
            }
            self.swap_chain(Some(last));
            let rank = (harm, self.brancher.below(1 << 16), last);
            best = Some(best.map_or(rank, |best| rank.min(best)));
            if harm < 0 {
                break;
            }
            last += 1;
        }
        if best.is_none_or(|b| b.0 >= 0) {
            self.runs[run].weight += super::knob("WI", 1.) as i32;
        }
        self.swap_chain(
            best.filter(|b| b.0 <= super::knob("ACC", 0.) as i32).map(|(.., last)| last),
        );
    }

    /// Adds a link for each untried change in a run that takes the chain's `harm` to no more than
    /// `allowed`.
    fn extend(&mut self, run: usize, before: Option<usize>, harm: i32, allowed: i32) {
        let elsewhere = harm - self.fault(run);
        for &cell in self.runs[run].cells {
            let crossing = self.runs_of[cell.index()].iter().copied().find(|&other| other != run);
            let side = usize::from(crossing > Some(run));
            let untried = (if super::knob("ALL", 0.) > 0. && self.state.is_open(cell) {
                Candidates::up_to(9)
            } else {
                self.state[cell]
            })
            .without(self.brancher.favourite(cell))
                - self.tried[cell.index()][side];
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
    #[inline]
    fn fault(&self, digits: Candidates, sum: u32) -> i32 {
        self.weight
            * (super::knob("FB", 1.) as u32 * u32::from(self.lacks[digits.bits() as usize])
                + super::knob("FA", 1.) as u32 * self.sum.map_or(0, |wanted| wanted.abs_diff(sum)))
                as i32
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
