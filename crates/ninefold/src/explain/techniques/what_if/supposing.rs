//! Follows one supposition, and works out which moves its failure rests on.

use std::collections::VecDeque;

use super::super::prelude::*;
use super::{Ground, Move, Reach, Refutation};
use crate::explain::filters::Filters;

/// A copy of the board to think ahead on. A cell that is settled keeps its one candidate.
pub(super) struct Supposing {
    board: Board,
    moves: Vec<Move>,
    /// Each candidate removed, with the number of the move that removed it.
    removed: Vec<(Mark, usize)>,
    /// What to look at next. Singles go before rules.
    singles: VecDeque<Ground>,
    rules: VecDeque<usize>,
    /// For each rule, whether it is among `rules`.
    is_waiting: Vec<bool>,
    settled: Vec<Cell>,
}

impl Supposing {
    pub fn new(board: &Board) -> Self {
        let (singles, rules) = (VecDeque::new(), VecDeque::new());
        Self {
            board: board.clone(),
            moves: vec![],
            removed: vec![],
            singles,
            rules,
            is_waiting: vec![false; board.puzzle.rules().len()],
            settled: vec![],
        }
    }

    /// Follows a candidate to something impossible, if it can, and leaves the board as it was.
    pub fn refute(
        &mut self,
        mark: Mark,
        reach: Reach,
        filters: &mut Filters,
    ) -> Option<Refutation> {
        let end = self.follow(mark, reach.tried, filters).err();
        let chain = end.and_then(|ground| {
            let moves = self.moves_behind(ground, reach.told)?;
            let board = &self.board;
            let cells =
                if let Ground::Rule(rule) = ground { board.rule(rule).cells() } else { &[] };
            let leaves = board.open_in(cells).map(|cell| (cell, board.candidates(cell))).collect();
            Some(Refutation { supposed: mark, moves, end: Move { ground, leaves } })
        });
        self.removed.drain(..).for_each(|(mark, _)| self.board.toggle(mark));
        self.moves.clear();
        self.singles.clear();
        self.rules.drain(..).for_each(|rule| self.is_waiting[rule] = false);
        self.settled.clear();
        chain
    }

    fn follow(
        &mut self,
        (cell, digit): Mark,
        most: usize,
        filters: &mut Filters,
    ) -> Result<(), Ground> {
        self.make(Ground::Supposed, vec![(cell, Candidates::only(digit))])?;
        while self.moves.len() < most {
            let next = self.singles.pop_front().or_else(|| self.next_rule());
            let Some(ground) = next else { break };
            let leaves = self.consequences(ground, filters).ok_or(ground)?;
            if !leaves.is_empty() {
                self.make(ground, leaves)?;
            }
        }
        Ok(())
    }

    fn next_rule(&mut self) -> Option<Ground> {
        let rule = self.rules.pop_front()?;
        self.is_waiting[rule] = false;
        Some(Ground::Rule(rule))
    }

    /// The cells that a single or a rule narrows, or `None` if it is impossible.
    fn consequences(
        &self,
        ground: Ground,
        filters: &mut Filters,
    ) -> Option<Vec<(Cell, Candidates)>> {
        let board = &self.board;
        let (cell, digits) = match ground {
            Ground::Supposed => return Some(Vec::new()),
            Ground::Rule(rule) => return filters.narrowed_by(board, rule),
            Ground::Cell(cell) => (cell, board.candidates(cell)),
            Ground::House(house, digit) => {
                (board.holders(house, digit).next()?, Candidates::only(digit))
            }
        };
        Some(if self.settled.contains(&cell) { Vec::new() } else { vec![(cell, digits)] })
    }

    /// Narrows some cells, and takes the digit of each that is settled from its peers.
    fn make(&mut self, ground: Ground, leaves: Vec<(Cell, Candidates)>) -> Result<(), Ground> {
        self.moves.push(Move { ground, leaves: leaves.clone() });
        for &(cell, left) in &leaves {
            (self.board.candidates(cell) - left).iter().try_for_each(|d| self.remove((cell, d)))?;
        }
        for (cell, digit) in leaves.iter().filter_map(|&(cell, left)| Some((cell, left.single()?)))
        {
            self.settled.push(cell);
            for index in 0..self.board.map.peers(cell).len() {
                self.remove((self.board.map.peers(cell)[index], digit))?;
            }
        }
        Ok(())
    }

    fn remove(&mut self, (cell, digit): Mark) -> Result<(), Ground> {
        if !self.board.has(cell, digit) {
            return Ok(());
        }
        self.board.toggle((cell, digit));
        self.removed.push(((cell, digit), self.moves.len() - 1));
        let board = &self.board;
        let houses = board.map.seats(cell).iter().map(|seat| seat.house);
        let choices = houses.map(|house| (Ground::House(house, digit), board.places(house, digit)));
        for (ground, left) in choices.chain([(Ground::Cell(cell), board.candidates(cell).bits())]) {
            if left == 0 {
                return Err(ground);
            }
            if !bits::is_several(left) {
                self.singles.push_back(ground);
            }
        }
        for &rule in board.map.extra_rules(cell) {
            if !std::mem::replace(&mut self.is_waiting[rule], true) {
                self.rules.push_back(rule);
            }
        }
        Ok(())
    }

    /// The moves that something depends on, each cut down to the cells that matter, unless they
    /// are more than `most`.
    fn moves_behind(&self, end: Ground, most: usize) -> Option<Vec<Move>> {
        let (mut grounds, mut needed) = (vec![end], Vec::new());
        for removals in self.removed.chunk_by(|a, b| a.1 == b.1).rev() {
            let is_used =
                |&(mark, _): &(Mark, usize)| grounds.iter().any(|&it| self.rests_on(it, mark));
            if !removals.iter().any(is_used) {
                continue;
            }
            if needed.len() == most {
                return None;
            }
            let matters = |&(cell, left): &(Cell, Candidates)| {
                let follows = |&&((at, digit), _): &&(Mark, usize)| {
                    at == cell || (left.single() == Some(digit) && self.board.map.sees(cell, at))
                };
                removals.iter().filter(follows).any(is_used)
            };
            let Move { ground, leaves } = &self.moves[removals[0].1];
            needed.push(Move {
                ground: *ground,
                leaves: leaves.iter().copied().filter(matters).collect(),
            });
            grounds.push(*ground);
        }
        needed.reverse();
        Some(needed)
    }

    /// Whether the loss of a candidate has a part in a ground.
    fn rests_on(&self, ground: Ground, (cell, digit): Mark) -> bool {
        match ground {
            Ground::Supposed => false,
            Ground::Cell(own) => cell == own,
            Ground::House(house, own) => digit == own && self.board.map.place_in(house, cell) != 0,
            Ground::Rule(rule) => self.board.puzzle.rule_indices(cell).contains(&rule),
        }
    }
}
