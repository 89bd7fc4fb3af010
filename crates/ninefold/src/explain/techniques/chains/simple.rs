//! Cycles and chains that never branch: a true candidate rules out a rival, whose only partner in
//! some choice is then true, and so on. A search breadth first finds the shortest.

use super::super::prelude::*;
use super::contest::Contest;
use super::graph::{Claim, Graph, Id, Lists};
use super::proof::{Fact, Line, Proof, Reason};
use Technique::*;

/// With more candidates than this, one search takes too long.
const MAX_MARKS: usize = 4000;

/// Which choices a search may use, and what its cycles and chains are called.
#[derive(Clone, Copy)]
struct Pass {
    uses_houses: bool,
    uses_cells: bool,
    cycle: Technique,
    chain: Option<Technique>,
    /// Breaks ties between passes.
    kind: u8,
    /// Whether a chain removes all that its ends rule out, as a player would. A rating takes one.
    takes_all: bool,
}

const X: Pass = Pass {
    uses_houses: true,
    uses_cells: false,
    cycle: XCycle,
    chain: Some(XChain),
    kind: 0,
    takes_all: false,
};
const Y: Pass =
    Pass { uses_houses: false, uses_cells: true, cycle: YCycle, chain: None, kind: 1, ..X };
const MIXED: Pass =
    Pass { uses_cells: true, cycle: MixedCycle, chain: Some(ForcingChain), kind: 2, ..X };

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
        if contest.limit(pass.cycle) == 0 {
            continue;
        }
        let chain = pass.chain.filter(|&chain| scope.known.contains(chain));
        let mut search = Search::new(&graph, pass);
        for start in (0..graph.len()).take_while(|_| !scope.is_over()) {
            search.from_true(start, scope.known.contains(pass.cycle), chain, &mut contest);
            if let Some(chain) = chain.filter(|_| pass.uses_houses) {
                search.from_false(start, chain, &mut contest);
            }
        }
    }
    contest.winner(board)
}

/// `rival` is false, so by `choice`, `next` is true.
#[derive(Clone, Copy)]
struct Hop {
    rival: Id,
    choice: usize,
    next: Id,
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
    pass: Pass,
    /// For each candidate, what its being true makes true.
    hops: Lists<Hop>,
    /// The queue of the search.
    visits: Vec<Visit>,
    is_visited: Vec<bool>,
    is_rival_of_start: Vec<bool>,
}

impl Pass {
    fn allows_rival(self, graph: &Graph, id: Id, rival: Id) -> bool {
        self.uses_cells || graph.cell(id) != graph.cell(rival)
    }

    fn hops_from(self, graph: &Graph, rival: Id) -> impl Iterator<Item = Hop> {
        let allowed = move |choice: usize| match graph.houses[choice] {
            Some(_) => self.uses_houses,
            None => self.uses_cells,
        };
        let partners = graph.partners(rival).filter(move |&(_, choice)| allowed(choice));
        partners.map(move |(next, choice)| Hop { rival, choice, next })
    }
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph, pass: Pass) -> Self {
        let (mut from_false, mut hops) = (Lists::new(), Lists::new());
        (0..graph.len()).for_each(|id| from_false.push(pass.hops_from(graph, id)));
        for id in 0..graph.len() {
            let rivals =
                graph.rivals[id].iter().filter(|&&rival| pass.allows_rival(graph, id, rival));
            hops.push(
                rivals.flat_map(|&rival| &from_false[rival]).copied().filter(|hop| hop.next != id),
            );
        }
        let none = vec![false; graph.len()];
        Self {
            graph,
            pass,
            hops,
            visits: Vec::new(),
            is_visited: none.clone(),
            is_rival_of_start: none,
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

    /// Supposes `start` true, and enters the cycles back to it and the shortest chain to a rival.
    fn from_true(
        &mut self,
        start: Id,
        cycles: bool,
        mut chain: Option<Technique>,
        contest: &mut Contest,
    ) {
        let (graph, pass) = (self.graph, self.pass);
        self.restart();
        self.visit(0, Hop { rival: start, choice: 0, next: start }, 1);
        let rivals =
            graph.rivals[start].iter().filter(|&&rival| pass.allows_rival(graph, start, rival));
        rivals.clone().for_each(|&rival| self.is_rival_of_start[rival] = true);
        let (limit, mut at) = (contest.limit(pass.cycle), 0);
        while let Some(&Visit { hop, length, .. }) =
            self.visits.get(at).filter(|v| v.length < limit)
        {
            if let Some(technique) = chain.take_if(|_| self.is_rival_of_start[hop.next]) {
                self.enter_chain(at, technique, contest);
            }
            for index in 0..self.hops[hop.next].len() {
                let hop = self.hops[hop.next][index];
                if hop.next == start && cycles {
                    self.enter_cycle(at, hop, contest);
                }
                self.visit(at, hop, length + 2);
            }
            at += 1;
        }
        rivals.for_each(|&rival| self.is_rival_of_start[rival] = false);
    }

    /// Supposes `start` false, and enters the shortest chain that makes it true.
    fn from_false(&mut self, start: Id, technique: Technique, contest: &mut Contest) {
        self.restart();
        for hop in self.pass.hops_from(self.graph, start) {
            self.visit(self.visits.len(), hop, 2);
        }
        let (limit, mut at) = (contest.limit(technique), 0);
        while let Some(&Visit { hop, length, .. }) =
            self.visits.get(at).filter(|v| v.length <= limit)
        {
            if hop.next == start {
                let (kind, claim) = ((technique, self.pass.kind), Claim::new(start, true));
                return contest
                    .enter(kind, length, &[claim], || Proof::Reversal(self.line(self.path(at))));
            }
            for index in 0..self.hops[hop.next].len() {
                self.visit(at, self.hops[hop.next][index], length + 2);
            }
            at += 1;
        }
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
        let proof = || Proof::EitherEnd(self.line(self.path(end)));
        contest.enter((technique, self.pass.kind), length + 1, &claims, proof);
    }

    /// A cycle removes a digit from the cells outside it that see that digit in both its states.
    fn enter_cycle(&self, end: usize, closing: Hop, contest: &mut Contest) {
        let (graph, hops) = (self.graph, std::iter::once(closing).chain(self.path(end)));
        if self.path(end).any(|hop| hop.rival == closing.rival) {
            return;
        }
        let hops = hops.collect_vec();
        let is_outside = |id| {
            hops.iter()
                .all(|hop| ![hop.rival, hop.next].map(|i| graph.cell(i)).contains(&graph.cell(id)))
        };
        let sees_true =
            |id: Id| graph.rivals[id].iter().any(|&r| hops.iter().any(|hop| hop.next == r));
        let seeing_false = hops.iter().flat_map(|hop| &graph.rivals[hop.rival]).copied();
        let removed = seeing_false.filter(|&id| is_outside(id) && sees_true(id));
        let claims = removed.map(|id| Claim::new(id, false)).collect_vec();
        if !claims.is_empty() {
            contest.enter((self.pass.cycle, self.pass.kind), 2 * hops.len(), &claims, || {
                let mut line = self.line(hops.iter().copied());
                let start = graph.marks[closing.next];
                line[0] = Fact { reason: Reason::Rival, parents: vec![start], ..line[0].clone() };
                line.insert(
                    0,
                    Fact { mark: start, is_true: true, reason: Reason::Assumed, parents: vec![] },
                );
                Proof::Cycle(line)
            });
        }
    }

    /// Hops, given last first, as facts that start from the first rival's being false.
    fn line(&self, hops: impl Iterator<Item = Hop>) -> Line {
        let mut line = Line::new();
        for hop in hops.collect_vec().into_iter().rev() {
            let (rival, next) = (self.graph.marks[hop.rival], self.graph.marks[hop.next]);
            let parents = line.last().map(|fact| fact.mark).into_iter().collect_vec();
            let reason = if parents.is_empty() { Reason::Assumed } else { Reason::Rival };
            line.push(Fact { mark: rival, is_true: false, reason, parents });
            let reason = Reason::Last(self.graph.houses[hop.choice]);
            line.push(Fact { mark: next, is_true: true, reason, parents: vec![rival] });
        }
        line
    }
}
