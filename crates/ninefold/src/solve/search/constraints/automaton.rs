//! A machine along a list of cells. Unrolled, it is a graph with a layer of edges for each cell,
//! and a digit is kept if it lies on a path from the start to an accepting end.

use std::collections::BTreeMap;

use super::machine::{Machine, Memory};
use crate::lists::Lists;
use crate::solve::search::state::{Narrowed, State};
use crate::{Candidates, Cell};

/// How many digits a machine may read, beyond one for each cell, when it is unrolled once and for
/// all, and when that is done afresh at each run.
const READS_ONCE: usize = 100_000;
const READS_EACH_RUN: usize = 4_000;

const REACHED: u8 = 1;
const ON_A_PATH: u8 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub digits: Candidates,
}

/// Node 0 is the start and node 1 the accepting end.
#[derive(Clone, Debug)]
pub struct Graph {
    pub layers: Lists<Edge>,
    pub nodes: usize,
    pub edges: usize,
}

impl Graph {
    /// The machine's moves over the cells' candidates, unless they are too many.
    pub fn unroll(machine: &Machine, cells: &[Cell], state: &State, reads: usize) -> Option<Self> {
        let mut reads = reads + cells.len();
        let mut graph = Self { layers: Lists::new(), nodes: 2, edges: 0 };
        let mut layer = BTreeMap::from([(Memory::default(), 0)]);
        for (place, &cell) in cells.iter().enumerate() {
            reads = reads.checked_sub(layer.len() * state[cell].len())?;
            let mut edges: Vec<Edge> = Vec::new();
            for (memory, from) in std::mem::take(&mut layer) {
                let first = edges.len();
                for digit in state[cell].iter() {
                    let Some(next) = machine.read(memory, place, digit) else { continue };
                    let fresh = (graph.nodes + layer.len()) as u32;
                    let to = match place + 1 == cells.len() {
                        false => *layer.entry(next).or_insert(fresh),
                        true if machine.accepts(next) => 1,
                        true => continue,
                    };
                    match edges[first..].iter_mut().find(|edge| edge.to == to) {
                        Some(edge) => edge.digits = edge.digits.with(digit),
                        None => edges.push(Edge { from, to, digits: Candidates::only(digit) }),
                    }
                }
            }
            graph.nodes += layer.len();
            graph.edges += edges.len();
            graph.layers.push(edges);
        }
        Some(graph.without_dead_ends())
    }

    fn without_dead_ends(self) -> Self {
        let mut leads_on = vec![false; self.nodes];
        leads_on[1] = true;
        for edge in self.layers.iter().rev().flatten() {
            leads_on[edge.from as usize] |= leads_on[edge.to as usize];
        }
        let mut layers = Lists::new();
        for edges in self.layers.iter() {
            layers.push(edges.iter().copied().filter(|edge| leads_on[edge.to as usize]));
        }
        Self { edges: layers.iter().map(<[Edge]>::len).sum(), layers, ..self }
    }

    fn filter(&self, cells: &[Cell], state: &mut State, flags: &mut Vec<u8>) -> Narrowed {
        flags.clear();
        flags.resize(self.nodes, 0);
        flags[0] = REACHED;
        for (edges, &cell) in self.layers.iter().zip(cells) {
            let digits = state[cell];
            for edge in edges {
                let is_open = !(edge.digits & digits).is_empty();
                flags[edge.to as usize] |= flags[edge.from as usize] & u8::from(is_open);
            }
        }
        flags[1] |= ON_A_PATH;
        for (edges, &cell) in self.layers.iter().zip(cells).rev() {
            let (digits, mut useful) = (state[cell], Candidates::NONE);
            for edge in edges {
                let joins =
                    flags[edge.from as usize] & REACHED | flags[edge.to as usize] & ON_A_PATH;
                let is_used = (joins == REACHED | ON_A_PATH) & !(edge.digits & digits).is_empty();
                flags[edge.from as usize] |= ON_A_PATH * u8::from(is_used);
                useful |= Candidates::from_bits(edge.digits.bits() * u64::from(is_used));
            }
            state.keep(cell, useful)?;
        }
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub struct Automaton {
    pub cells: Box<[Cell]>,
    pub machine: Machine,
    /// Without one, the constraint waits until its cells have few enough candidates.
    graph: Option<Box<Graph>>,
}

impl Automaton {
    /// Unrolls the machine if that fits in `allowance`, which all of a puzzle's automata share.
    pub fn new(machine: Machine, cells: Box<[Cell]>, state: &State, allowance: &mut usize) -> Self {
        let reads = READS_ONCE.min(*allowance);
        let graph = Graph::unroll(&machine, &cells, state, reads).map(Box::new);
        let used = graph.as_ref().map_or(reads, |graph| graph.edges + graph.nodes);
        *allowance = allowance.saturating_sub(used);
        Self { cells, machine, graph }
    }

    pub fn effort(&self) -> usize {
        self.cells.len() + self.graph.as_ref().map_or(4 * READS_EACH_RUN, |graph| graph.edges / 2)
    }

    pub fn propagate(&self, state: &mut State, flags: &mut Vec<u8>) -> Narrowed {
        if let Some(graph) = &self.graph {
            return graph.filter(&self.cells, state, flags);
        }
        let graph = Graph::unroll(&self.machine, &self.cells, state, READS_EACH_RUN);
        graph.map_or(Ok(()), |graph| graph.filter(&self.cells, state, flags))
    }
}
