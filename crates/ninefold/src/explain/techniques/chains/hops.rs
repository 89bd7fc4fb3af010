//! The links that simple chains are made of, and the candidates where such chains can be found.

use super::super::prelude::*;
use super::graph::{Graph, Id, roomy_lists};
use super::proof::{Fact, Line, Reason};
use super::reach::Reach;
use crate::lists::Lists;

/// Which choices a chain may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Through {
    /// This also keeps a chain to one digit.
    Houses,
    Cells,
    Both,
}

/// `rival` is false, so by `choice`, `next` is true.
#[derive(Clone, Copy)]
pub struct Hop {
    pub rival: Id,
    pub choice: usize,
    pub next: Id,
}

pub struct Hops<'a> {
    graph: &'a Graph,
    through: Through,
    /// For each candidate, what its being false makes true.
    pub if_false: Lists<Hop>,
    /// For each candidate, what its being true makes true.
    pub if_true: Lists<Hop>,
}

/// Where a search can succeed.
pub struct Leads {
    pub reach: Reach,
    /// For each candidate, whether it makes one of its own rivals true. Nothing else is removed.
    pub is_refuted: Vec<bool>,
    /// For each candidate, whether a rival is refuted.
    pub sees_refuted: Vec<bool>,
}

impl<'a> Hops<'a> {
    pub fn new(graph: &'a Graph, through: Through) -> Self {
        let barred = |choice: usize| {
            if graph.houses[choice].is_some() { Through::Cells } else { Through::Houses }
        };
        let mut hops = Self { graph, through, if_false: roomy_lists(), if_true: roomy_lists() };
        for rival in 0..graph.len() {
            let partners = graph.partners(rival).filter(|&(_, choice)| through != barred(choice));
            hops.if_false.push(partners.map(|(next, choice)| Hop { rival, choice, next }));
        }
        for id in 0..graph.len() {
            let onward = hops.rivals(id).iter().flat_map(|&rival| &hops.if_false[rival]);
            hops.if_true.push(onward.copied().filter(|hop| hop.next != id));
        }
        hops
    }

    /// The rivals that these chains may use.
    pub fn rivals(&self, id: Id) -> &'a [Id] {
        let (graph, all) = (self.graph, &self.graph.rivals[id]);
        let is_barred =
            |&&rival: &&Id| self.through == Through::Houses && graph.cell(rival) == graph.cell(id);
        &all[all.iter().take_while(is_barred).count()..]
    }

    pub fn leads(&self) -> Leads {
        let ids = 0..self.graph.len();
        let reach = Reach::new(ids.len(), |id| self.if_true[id].iter().map(|hop| hop.next));
        let is_refuted = |id| self.rivals(id).iter().any(|&rival| reach.leads(id, rival));
        let is_refuted = ids.clone().map(is_refuted).collect_vec();
        let mut sees_refuted = vec![false; ids.len()];
        for id in ids.filter(|&id| is_refuted[id]) {
            self.rivals(id).iter().for_each(|&rival| sees_refuted[rival] = true);
        }
        Leads { reach, is_refuted, sees_refuted }
    }
}

/// Hops, given last first, as facts. They start from a true candidate if one is given, and
/// otherwise from the first rival's being false.
pub fn line(graph: &Graph, start: Option<Id>, hops: impl Iterator<Item = Hop>) -> Line {
    let assumed = |id: Id| Fact {
        mark: graph.marks[id],
        is_true: true,
        reason: Reason::Assumed,
        parents: vec![],
    };
    let mut line: Line = start.into_iter().map(assumed).collect();
    for hop in hops.collect_vec().into_iter().rev() {
        let (rival, next) = (graph.marks[hop.rival], graph.marks[hop.next]);
        let parents = line.last().map(|fact| fact.mark).into_iter().collect_vec();
        let reason = if parents.is_empty() { Reason::Assumed } else { Reason::Rival };
        line.push(Fact { mark: rival, is_true: false, reason, parents });
        let reason = Reason::Last(graph.houses[hop.choice]);
        line.push(Fact { mark: next, is_true: true, reason, parents: vec![rival] });
    }
    line
}
