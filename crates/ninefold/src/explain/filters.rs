//! What one rule, or one equation, leaves of the candidates. The search's propagators work it out.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::board::{Board, Mark};
use crate::solve::RuleFilter;
use crate::{Candidates, Cell};

/// Bounds the memory of remembered answers to some tens of megabytes.
const MOST_REMEMBERED: usize = 100_000;

/// Stands for a rule's number in a question about an equation.
const NO_RULE: u64 = u64::MAX;

type Narrowed = Option<Vec<(Cell, Candidates)>>;

/// Made when first used, which a classic Sudoku never does. Each method answers `None` for a rule
/// that can no longer be met.
#[derive(Default)]
pub(super) struct Filters {
    filter: Option<Option<RuleFilter>>,
    /// Step after step, the same candidates are put to the same rules and equations.
    remembered: FxHashMap<Vec<u64>, Narrowed>,
    /// The question in hand as a key to `remembered`, which saves allocating for a known one.
    question: Vec<u64>,
}

impl Filters {
    /// The cells that a rule narrows, with what it leaves them.
    pub fn narrowed_by(&mut self, board: &Board, rule: usize) -> Narrowed {
        let cells = board.rule(rule).cells();
        self.ask(board, [rule as u64], cells, |filter, left| filter.narrow(rule, cells, left))
    }

    pub fn excluded_by(&mut self, board: &Board, rule: usize) -> Option<Vec<Mark>> {
        Some(losses(board, self.narrowed_by(board, rule)?))
    }

    /// What is excluded if some cells, each times its weight, make a total.
    pub fn excluded_by_sum(
        &mut self,
        board: &Board,
        weights: &[(Cell, i64)],
        total: i64,
    ) -> Option<Vec<Mark>> {
        let cells = weights.iter().map(|&(cell, _)| cell).collect_vec();
        let terms = weights.iter().flat_map(|&(cell, weight)| [cell.index() as u64, weight as u64]);
        let name = [NO_RULE, total as u64].into_iter().chain(terms);
        let narrowed =
            self.ask(board, name, &cells, |filter, left| filter.narrow_sum(weights, total, left));
        Some(losses(board, narrowed?))
    }

    /// What `narrow` leaves of some cells, where `name` tells it from every other such question.
    fn ask(
        &mut self,
        board: &Board,
        name: impl IntoIterator<Item = u64>,
        cells: &[Cell],
        narrow: impl FnOnce(&mut RuleFilter, &mut [Candidates]) -> bool,
    ) -> Narrowed {
        self.question.clear();
        self.question.extend(name);
        self.question.extend(cells.iter().map(|&cell| board.possible(cell).bits()));
        if let Some(answer) = self.remembered.get(&self.question) {
            return answer.clone();
        }
        let answer = self.narrow(board, cells, narrow);
        if self.remembered.len() == MOST_REMEMBERED {
            self.remembered.clear();
        }
        self.remembered.insert(self.question.clone(), answer.clone());
        answer
    }

    fn narrow(
        &mut self,
        board: &Board,
        cells: &[Cell],
        narrow: impl FnOnce(&mut RuleFilter, &mut [Candidates]) -> bool,
    ) -> Narrowed {
        let filter = self.filter.get_or_insert_with(|| RuleFilter::new(&board.puzzle)).as_mut()?;
        let mut left = cells.iter().map(|&cell| board.possible(cell)).collect_vec();
        narrow(filter, &mut left).then(|| {
            let all = cells.iter().copied().zip(left);
            let mut narrowed =
                all.filter(|&(cell, left)| left != board.possible(cell)).collect_vec();
            narrowed.sort_by_key(|&(cell, _)| cell);
            narrowed.dedup();
            narrowed
        })
    }
}

fn losses(board: &Board, narrowed: Vec<(Cell, Candidates)>) -> Vec<Mark> {
    let lost = |(cell, left)| board.marks([cell], board.candidates(cell) - left);
    narrowed.into_iter().flat_map(lost).collect()
}
