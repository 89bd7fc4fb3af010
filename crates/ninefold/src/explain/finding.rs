//! What a technique hands back. Its words are a closure, so that a rating never pays for them.

use itertools::Itertools;

use super::board::{Board, Mark};
use super::level::Effort;
use super::{Link, Technique, Techniques};
use crate::{Candidates, Cell, Digit};

pub(super) struct Finding {
    pub technique: Technique,
    pub effort: Effort,
    pub effect: Effect,
    pub basis: Basis,
    /// To be called with a board whose digits, and candidates within the basis, are as they were.
    pub tell: Box<dyn FnOnce(&Board) -> Story + Send>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Effect {
    pub place: Option<Mark>,
    pub remove: Vec<Mark>,
    pub restore: Option<Mark>,
}

/// The candidates that a finding depends on. It holds, in the same words, whatever the rest are.
pub(super) enum Basis {
    /// All of them, for all that is known.
    Board,
    Cell(Cell),
    Cells(Vec<Cell>),
    /// Those of a rule's cells.
    Rule(usize),
    /// Some digits in one house, or in two.
    Places(usize, Option<usize>, Candidates),
}

impl Basis {
    pub fn digit_in(house: usize, digit: Digit) -> Self {
        Self::Places(house, None, Candidates::only(digit))
    }
}

/// The reason for a step, without its conclusion, and what to highlight.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Story {
    pub text: String,
    pub nudge: String,
    pub cells: Vec<Cell>,
    pub marks: Vec<Mark>,
    pub links: Vec<Link>,
    /// The digits in place are enough to follow it.
    pub is_plain: bool,
}

impl Finding {
    pub fn new(
        technique: Technique,
        effect: Effect,
        tell: impl FnOnce(&Board) -> Story + Send + 'static,
    ) -> Self {
        let (effort, basis) = (technique.effort(), Basis::Board);
        Self { technique, effort, effect, basis, tell: Box::new(tell) }
    }

    pub fn placing(
        technique: Technique,
        mark: Mark,
        tell: impl FnOnce(&Board) -> Story + Send + 'static,
    ) -> Self {
        Self::new(technique, Effect { place: Some(mark), ..Effect::default() }, tell)
    }

    /// A pattern that removes nothing is no finding.
    pub fn removing(
        technique: Technique,
        marks: impl IntoIterator<Item = Mark>,
        tell: impl FnOnce(&Board) -> Story + Send + 'static,
    ) -> Option<Self> {
        let mut remove: Vec<Mark> = marks.into_iter().collect();
        remove.sort_unstable();
        remove.dedup();
        (!remove.is_empty())
            .then(|| Self::new(technique, Effect { remove, ..Effect::default() }, tell))
    }

    pub fn known_in(self, known: Techniques) -> Option<Self> {
        known.contains(self.technique).then_some(self)
    }

    /// The same reasoning as a placement, if it leaves some cell one candidate.
    pub fn into_placement(self, board: &Board) -> Option<Self> {
        let place = self.effect.remove.chunk_by(|a, b| a.0 == b.0).find_map(|marks| {
            let (cell, lost) = (marks[0].0, marks.iter().map(|&(_, digit)| digit).collect());
            Some((cell, (board.candidates(cell) - lost).single()?))
        })?;
        Some(Self { effect: Effect { place: Some(place), ..Effect::default() }, ..self })
    }

    pub fn based_on(self, basis: Basis) -> Self {
        Self { basis, ..self }
    }

    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }
}

impl Story {
    pub fn new(nudge: impl Into<String>, text: impl Into<String>) -> Self {
        Self { text: text.into(), nudge: nudge.into(), ..Self::default() }
    }

    pub fn plain_if(self, is_plain: bool) -> Self {
        Self { is_plain, ..self }
    }

    pub fn cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.cells = self.cells.into_iter().chain(cells).unique().collect();
        self
    }

    /// Highlights candidates, and their cells.
    pub fn marks(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks = self.marks.into_iter().chain(marks).unique().collect();
        let cells = self.marks.iter().map(|&(cell, _)| cell).collect_vec();
        self.cells(cells)
    }

    /// Draws links along a path, strong and weak by turns.
    pub fn path(self, marks: impl IntoIterator<Item = Mark>) -> Self {
        let kinds = [Link::strong, Link::weak].into_iter().cycle();
        self.links(marks.into_iter().tuple_windows().zip(kinds).map(|((a, b), link)| link(a, b)))
    }

    /// Draws links, and highlights their ends.
    pub fn links(mut self, links: impl IntoIterator<Item = Link>) -> Self {
        self.links = self.links.into_iter().chain(links).unique().collect();
        let ends = self.links.iter().flat_map(|link| [link.from, link.to]).collect_vec();
        self.marks(ends)
    }
}
