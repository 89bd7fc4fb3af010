//! What one rule, or one equation, leaves of the candidates. The search's propagators work it out.

use std::collections::HashMap;

use itertools::Itertools;

use super::board::{Board, Mark};
use crate::solve::RuleFilter;
use crate::{Candidates, Cell};

/// Bounds the memory of remembered answers to some tens of megabytes.
const MOST_REMEMBERED: usize = 100_000;

type Narrowed = Option<Vec<(Cell, Candidates)>>;

/// Made when first used, which a classic Sudoku never does. Each method answers `None` for a rule
/// that can no longer be met.
#[derive(Default)]
pub(super) struct Filters {
    filter: Option<Option<RuleFilter>>,
    /// Step after step, what-if chains put the same candidates to the same rules.
    remembered: HashMap<(usize, Vec<Candidates>), Narrowed>,
}

impl Filters {
    /// The cells that a rule narrows, with what it leaves them.
    pub fn narrowed_by(&mut self, board: &Board, rule: usize) -> Narrowed {
        let cells = board.rule(rule).cells();
        let question = (rule, cells.iter().map(|&cell| board.possible(cell)).collect());
        if let Some(answer) = self.remembered.get(&question) {
            return answer.clone();
        }
        let answer = self.narrow(board, cells, |filter, left| filter.narrow(rule, cells, left));
        if self.remembered.len() == MOST_REMEMBERED {
            self.remembered.clear();
        }
        self.remembered.insert(question, answer.clone());
        answer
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
        let narrowed =
            self.narrow(board, &cells, |filter, left| filter.narrow_sum(weights, total, left));
        Some(losses(board, narrowed?))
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
