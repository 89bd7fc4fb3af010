//! Cycles and chains that never branch: a true candidate rules out a rival, whose only partner in
//! some choice is then true, and so on. A search breadth first finds the shortest.

use super::super::prelude::*;
use super::contest::Contest;
use super::graph::{Claim, Graph, Id};
use super::hops::{Hop, Hops, Leads, Through, line};
use super::proof::Proof;
use Technique::*;

/// With more candidates than this, one search takes too long.
const MAX_MARKS: usize = 4000;

/// One kind of link, and what its cycles and chains are called.
#[derive(Clone, Copy)]
struct Pass {
    through: Through,
    cycle: Technique,
    chain: Option<Technique>,
    /// Whether a chain removes all that its ends rule out, as a player would. A rating takes one.
    takes_all: bool,
}

const X: Pass =
    Pass { through: Through::Houses, cycle: XCycle, chain: Some(XChain), takes_all: false };
const Y: Pass = Pass { through: Through::Cells, cycle: YCycle, chain: None, ..X };
const MIXED: Pass =
    Pass { through: Through::Both, cycle: MixedCycle, chain: Some(ForcingChain), ..X };

pub fn for_ratings(board: &Board, scope: &mut Scope) -> Option<Finding> {
    find(board, scope, &[X, Y, MIXED])
}

pub fn for_hints(board: &Board, scope: &mut Scope) -> Option<Finding> {
    let passes = [X, Pass { chain: Some(XyChain), ..Y }, MIXED];
    find(board, scope, &passes.map(|pass| Pass { takes_all: true, ..pass }))
}

fn find(board: &Board, scope: &Scope, passes: &[Pass]) -> Option<Finding> {
    let graph = Graph::new(board, MAX_MARKS)?;
    let mut contest = Contest::new(&graph, scope);
    for &pass in passes {
        if contest.limit(pass.cycle) > 0 {
            let hops = Hops::new(&graph, pass.through);
            let (visits, is_visited) = (Vec::new(), vec![false; graph.len()]);
            let (graph, leads) = (&graph, &hops.leads());
            Search { graph, hops: &hops, leads, pass, visits, is_visited }.run(scope, &mut contest);
        }
    }
    contest.winner(board)
}

/// A candidate found to be true.
#[derive(Clone, Copy)]
struct Visit {
    /// The earlier visit that it follows from, and how. The first follows from itself.
    from: usize,
    hop: Hop,
    /// How many claims lead here, counting the assumption and this one.
    length: usize,
}

struct Search<'a> {
    graph: &'a Graph,
    hops: &'a Hops<'a>,
    leads: &'a Leads,
    pass: Pass,
    /// The queue of the search.
    visits: Vec<Visit>,
    is_visited: Vec<bool>,
}

impl Search<'_> {
    fn run(&mut self, scope: &Scope, contest: &mut Contest) {
        let Leads { reach, is_refuted, sees_refuted } = self.leads;
        let chain = self.pass.chain.filter(|&chain| scope.known.contains(chain));
        let targets = sees_refuted.iter().positions(|&sees| sees).collect_vec();
        for start in (0..self.graph.len()).take_while(|_| !targets.is_empty() && !scope.is_over()) {
            let is_on_loop = |&other: &Id| reach.leads(start, other) && reach.leads(other, start);
            let wants_cycles = scope.known.contains(self.pass.cycle)
                && reach.leads(start, start)
                && targets.iter().any(is_on_loop);
            self.suppose_true(start, wants_cycles, chain.filter(|_| is_refuted[start]), contest);
            let returns = self.hops.if_false[start].iter().any(|hop| reach.leads(hop.next, start));
            if let Some(chain) = chain.filter(|_| returns && self.pass.through != Through::Cells) {
                self.suppose_false(start, chain, contest);
            }
        }
    }

    fn restart(&mut self) {
        self.visits.drain(..).for_each(|visit| self.is_visited[visit.hop.next] = false);
    }

    fn visit(&mut self, from: usize, hop: Hop, length: usize) {
        if !std::mem::replace(&mut self.is_visited[hop.next], true) {
            self.visits.push(Visit { from, hop, length });
        }
    }

    /// Enters the cycles back to a true candidate, and the shortest chain to one of its rivals.
    fn suppose_true(
        &mut self,
        start: Id,
        wants_cycles: bool,
        mut chain: Option<Technique>,
        contest: &mut Contest,
    ) {
        self.restart();
        self.visit(0, Hop { rival: start, choice: 0, next: start }, 1);
        let (hops, rivals, limit) =
            (self.hops, self.hops.rivals(start), contest.limit(self.pass.cycle));
        let mut at = 0;
        while let Some(&Visit { hop, length, .. }) = self.visits.get(at)
            && length < limit
            && (wants_cycles || chain.is_some())
        {
            if let Some(technique) = chain.take_if(|_| rivals.contains(&hop.next)) {
                self.enter_chain(at, technique, contest);
            }
            for &hop in &hops.if_true[hop.next] {
                if hop.next == start && wants_cycles {
                    self.enter_cycle(at, hop, contest);
                }
                self.visit(at, hop, length + 2);
            }
            at += 1;
        }
    }

    /// Enters the shortest chain that makes a false candidate true.
    fn suppose_false(&mut self, start: Id, technique: Technique, contest: &mut Contest) {
        let (hops, limit, mut at) = (self.hops, contest.limit(technique), 0);
        self.restart();
        hops.if_false[start].iter().for_each(|&hop| self.visit(self.visits.len(), hop, 2));
        while let Some(&Visit { hop, length, .. }) =
            self.visits.get(at).filter(|it| it.length <= limit)
        {
            if hop.next == start {
                let proof = || Proof::Reversal(line(self.graph, None, self.path(at)));
                return contest.enter(
                    self.kind(technique),
                    length,
                    &[Claim::new(start, true)],
                    proof,
                );
            }
            hops.if_true[hop.next].iter().for_each(|&hop| self.visit(at, hop, length + 2));
            at += 1;
        }
    }

    /// Between chains of one length, that of the earlier pass wins.
    fn kind(&self, technique: Technique) -> (Technique, u8) {
        (technique, self.pass.through as u8)
    }

    /// The hops that lead to a visit, last first.
    fn path(&self, end: usize) -> impl Iterator<Item = Hop> + Clone {
        let earlier = |&at: &usize| Some(self.visits[at].from).filter(|&from| from != at);
        let hops = std::iter::successors(Some(end), earlier).map(|at| self.visits[at].hop);
        hops.filter(|hop| hop.rival != hop.next)
    }

    fn enter_chain(&self, end: usize, technique: Technique, contest: &mut Contest) {
        let (start, Visit { hop, length, .. }) = (self.visits[0].hop.next, self.visits[end]);
        let mut claims = vec![Claim::new(start, false)];
        if let Some(first) = self.path(end).last().filter(|_| self.pass.takes_all) {
            let (near, far) = (&self.graph.rivals[first.rival], &self.graph.rivals[hop.next]);
            let common = near.iter().filter(|id| far.contains(id));
            claims = common.map(|&id| Claim::new(id, false)).collect();
        }
        let proof = || Proof::EitherEnd(line(self.graph, None, self.path(end)));
        contest.enter(self.kind(technique), length + 1, &claims, proof);
    }

    /// A cycle removes a digit from the cells outside it that see that digit in both its states.
    fn enter_cycle(&self, end: usize, closing: Hop, contest: &mut Contest) {
        let (graph, leads) = (self.graph, self.leads);
        let hops = std::iter::once(closing).chain(self.path(end));
        if self.path(end).any(|hop| hop.rival == closing.rival) {
            return;
        }
        let is_in = |id| {
            hops.clone().any(|hop| {
                [hop.rival, hop.next].iter().any(|&own| graph.cell(own) == graph.cell(id))
            })
        };
        let sees_true = |id: Id| hops.clone().any(|hop| graph.rivals[id].contains(&hop.next));
        let watched = hops.clone().filter(|hop| leads.sees_refuted[hop.rival]);
        let seeing_false = watched.flat_map(|hop| &graph.rivals[hop.rival]).copied();
        let removed =
            seeing_false.filter(|&id| leads.is_refuted[id] && !is_in(id) && sees_true(id));
        let claims = removed.map(|id| Claim::new(id, false)).collect_vec();
        if !claims.is_empty() {
            let proof = || Proof::Cycle(line(graph, Some(closing.next), hops.clone()));
            contest.enter(self.kind(self.pass.cycle), self.visits[end].length + 1, &claims, proof);
        }
    }
}
