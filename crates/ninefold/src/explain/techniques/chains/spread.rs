//! Everything that follows from one assumption, and the first reason found for each claim.

use super::super::prelude::*;
use super::graph::{Claim, Graph, Id};
use super::patterns::{self, Pattern};
use super::proof::{Fact, Line, Reason};

/// How much an assumption may build on its own consequences.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Only choices that had two candidates from the start force anything.
    Static,
    /// So do choices that the assumption has worn down.
    Dynamic,
    /// And when that runs dry, simple patterns remove more.
    WithPatterns,
}

#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    Rival(u32),
    LastOf(u32),
    Pattern(u32),
}

#[derive(Clone, Copy)]
struct Consequence {
    claim: Claim,
    cause: Cause,
    /// At least this many claims lead here, which saves counting them for most.
    floor: u32,
}

pub struct Spread {
    /// In the order found, from the assumption.
    found: Vec<Consequence>,
    /// For each claim, one more than its place in `found`, or 0.
    place: Vec<u16>,
    patterns: Vec<Pattern>,
    /// The candidate found to be both true and false, which ends the spread.
    pub clash: Option<Id>,
}

/// Makes spreads, and keeps its working space between them.
pub struct Spreader<'a> {
    board: &'a Board,
    graph: &'a Graph,
    depth: Depth,
    /// For each choice, how many candidates it has, and their numbers combined by exclusive or.
    full: Vec<(u32, u32)>,
    /// The same for those not yet ruled out, so that the last one can be read off.
    left: Vec<(u32, u32)>,
}

impl<'a> Spreader<'a> {
    pub fn new(board: &'a Board, graph: &'a Graph, depth: Depth) -> Self {
        let tally = |ids: &[Id]| (ids.len() as u32, ids.iter().fold(0, |all, &id| all ^ id as u32));
        let full =
            (0..graph.choices.len()).map(|choice| tally(&graph.choices[choice])).collect_vec();
        Self { board, graph, depth, left: full.clone(), full }
    }

    pub fn spread(&mut self, assumption: Claim) -> Spread {
        let (found, place) = (Vec::with_capacity(self.graph.len()), vec![0; 2 * self.graph.len()]);
        let mut spread = Spread { found, place, patterns: Vec::new(), clash: None };
        self.left.copy_from_slice(&self.full);
        spread.clash = self.run(&mut spread, assumption).err();
        spread
    }

    /// Follows every true claim before any false one, and each kind in the order found.
    fn run(&mut self, spread: &mut Spread, assumption: Claim) -> Result<(), Id> {
        spread.add(assumption, Cause::Assumed, 1)?;
        self.rule_out_rivals(spread, 0)?;
        let mut next = 0;
        loop {
            while let Some(&Consequence { claim, floor, .. }) = spread.found.get(next) {
                next += 1;
                if !claim.is_true() {
                    let known = spread.found.len();
                    self.force_last_ones(spread, claim.id(), floor)?;
                    (known..spread.found.len())
                        .try_for_each(|at| self.rule_out_rivals(spread, at))?;
                }
            }
            if self.depth == Depth::WithPatterns {
                self.apply_patterns(spread)?;
            }
            if next == spread.found.len() {
                return Ok(());
            }
        }
    }

    fn rule_out_rivals(&self, spread: &mut Spread, at: usize) -> Result<(), Id> {
        let Consequence { claim, floor, .. } = spread.found[at];
        let rivals = if claim.is_true() { &self.graph.rivals[claim.id()] } else { &[] };
        let cause = Cause::Rival(claim.id() as u32);
        rivals.iter().try_for_each(|&id| spread.add(Claim::new(id, false), cause, floor + 1))
    }

    fn force_last_ones(&mut self, spread: &mut Spread, gone: Id, floor: u32) -> Result<(), Id> {
        for &choice in &self.graph.choices_of[gone] {
            let (count, ids) = self.left[choice];
            let (count, ids) = (count - 1, ids ^ gone as u32);
            if self.depth != Depth::Static {
                self.left[choice] = (count, ids);
            }
            if count == 1 {
                let cause = Cause::LastOf(choice as u32);
                spread.add(Claim::new(ids as Id, true), cause, floor + 1)?;
            }
        }
        Ok(())
    }

    fn apply_patterns(&self, spread: &mut Spread) -> Result<(), Id> {
        let mut worn = self.board.clone();
        let ruled_out = spread.claims().filter(|claim| !claim.is_true());
        ruled_out.for_each(|claim| worn.toggle(self.graph.marks[claim.id()]));
        for pattern in patterns::find(self.board, &worn) {
            let cause = Cause::Pattern(spread.patterns.len() as u32);
            spread.patterns.push(pattern.clone());
            for mark in pattern.removals {
                spread.add(Claim::new(self.graph.id(mark), false), cause, 1)?;
            }
        }
        Ok(())
    }
}

impl Spread {
    fn add(&mut self, claim: Claim, cause: Cause, floor: u32) -> Result<(), Id> {
        if self.place[claim.index()] != 0 {
            return Ok(());
        }
        self.found.push(Consequence { claim, cause, floor });
        self.place[claim.index()] = self.found.len() as u16;
        if self.place[claim.opposite().index()] == 0 { Ok(()) } else { Err(claim.id()) }
    }

    pub fn claims(&self) -> impl Iterator<Item = Claim> {
        self.found.iter().map(|consequence| consequence.claim)
    }

    /// If the claim follows without a clash, a number that its [`length`](Self::length) reaches.
    pub fn floor(&self, claim: Claim) -> Option<usize> {
        let place = usize::from(self.place[claim.index()]);
        let is_clash = self.clash.is_some() && place == self.found.len();
        (place != 0 && !is_clash).then(|| self.found[place - 1].floor as usize)
    }

    fn place_of(&self, claim: Claim) -> usize {
        usize::from(self.place[claim.index()]) - 1
    }

    fn for_each_parent(&self, graph: &Graph, at: usize, mut visit: impl FnMut(Claim)) {
        let Consequence { claim, cause, .. } = self.found[at];
        match cause {
            Cause::Assumed => {}
            Cause::Rival(id) => visit(Claim::new(id as Id, true)),
            Cause::LastOf(choice) => {
                let others = graph.choices[choice as usize].iter().filter(|&&id| id != claim.id());
                others.for_each(|&id| visit(Claim::new(id, false)));
            }
            Cause::Pattern(pattern) => {
                let spoilers = self.patterns[pattern as usize].spoilers.iter();
                spoilers.for_each(|&mark| visit(Claim::new(graph.id(mark), false)));
            }
        }
    }

    /// Visits the place of each claim that leads to one of `ends`, those included, last first.
    fn for_each_ancestor(&self, graph: &Graph, ends: &[Claim], mut visit: impl FnMut(usize)) {
        let mut pending = [0u64; 2 * MAX_MARKS / 64];
        let add = |pending: &mut [u64], at: usize| pending[at / 64] |= 1 << (at % 64);
        ends.iter().for_each(|&end| add(&mut pending, self.place_of(end)));
        for word in (0..self.found.len().div_ceil(64)).rev() {
            while let Some(bit) = pending[word].checked_ilog2() {
                pending[word] ^= 1 << bit;
                let at = word * 64 + bit as usize;
                visit(at);
                self.for_each_parent(graph, at, |parent| add(&mut pending, self.place_of(parent)));
            }
        }
    }

    /// How many claims lead to one, counting the assumption and itself.
    pub fn length(&self, graph: &Graph, end: Claim) -> usize {
        let mut count = 0;
        self.for_each_ancestor(graph, &[end], |_| count += 1);
        count
    }

    /// The facts that lead to some claims.
    pub fn line(&self, graph: &Graph, ends: &[Claim]) -> Line {
        let mut line = Line::new();
        self.for_each_ancestor(graph, ends, |at| {
            let (Consequence { claim, cause, .. }, mut parents) = (self.found[at], Vec::new());
            self.for_each_parent(graph, at, |parent| parents.push(graph.marks[parent.id()]));
            let reason = match cause {
                Cause::Assumed => Reason::Assumed,
                Cause::Rival(_) => Reason::Rival,
                Cause::LastOf(choice) => Reason::Last(graph.houses[choice as usize]),
                Cause::Pattern(pattern) => self.patterns[pattern as usize].reason,
            };
            line.push(Fact {
                mark: graph.marks[claim.id()],
                is_true: claim.is_true(),
                reason,
                parents,
            });
        });
        line.reverse();
        line
    }
}

/// With more candidates than this, spreading from each takes too long. A classic grid has 729.
pub const MAX_MARKS: usize = 1024;
