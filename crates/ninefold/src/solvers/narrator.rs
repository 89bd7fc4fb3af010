//! A solver's events in words, for a trace.

use itertools::Itertools;

use super::Event;
use crate::{Cell, Digit, Grid, Puzzle};

/// Puts each [`Event`] of one run into words. It follows the grid as it goes, so that it can name
/// the rule that a rejected digit breaks.
///
/// ```
/// use ninefold::solvers::{Event, Narrator};
/// use ninefold::{Cell, Digit, Puzzle};
///
/// let mut narrator = Narrator::new(&Puzzle::blank());
/// assert_eq!(narrator.tell(Event::Guessed(Cell::new(0), Digit::ONE)), "try 1 in r1c1");
/// let rejected = Event::Rejected(Cell::new(1), Digit::ONE);
/// assert_eq!(narrator.tell(rejected), "1 in r1c2 would break row 1");
/// ```
#[derive(Clone, Debug)]
pub struct Narrator {
    puzzle: Puzzle,
    grid: Grid,
    /// The cells filled so far, in order.
    filled: Vec<Cell>,
}

impl Narrator {
    /// A narrator for a run that starts from the puzzle's givens.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), grid: puzzle.givens().clone(), filled: Vec::new() }
    }

    /// The next event, in words.
    ///
    /// # Panics
    ///
    /// If the event has a cell or a digit that the puzzle has not.
    pub fn tell(&mut self, event: Event) -> String {
        let (shape, symbols) = (self.puzzle.shape(), self.puzzle.symbols().clone());
        let put = |cell, digit| format!("{} in {}", symbols.spell(digit), shape.name(cell));
        match event {
            Event::Placed(cell, digit) => {
                self.fill(cell, digit);
                format!("place {}", put(cell, digit))
            }
            Event::Guessed(cell, digit) => {
                self.fill(cell, digit);
                format!("try {}", put(cell, digit))
            }
            Event::Undone(cell, digit) => {
                self.take_back_to(cell);
                format!("take back {}", put(cell, digit))
            }
            Event::Rejected(cell, digit) => {
                format!("{} would break {}", put(cell, digit), self.rule_against(cell, digit))
            }
            Event::RuledOut(cell, digits) => {
                let digits = digits.iter().map(|digit| symbols.spell(digit)).join(" ");
                format!("rule out {digits} in {}", shape.name(cell))
            }
        }
    }

    fn fill(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, digit);
        self.filled.push(cell);
    }

    fn take_back_to(&mut self, guessed: Cell) {
        let since = self.filled.iter().rposition(|&cell| cell == guessed);
        for cell in self.filled.drain(since.unwrap_or(self.filled.len())..) {
            self.grid.set(cell, None);
        }
    }

    fn rule_against(&mut self, cell: Cell, digit: Digit) -> String {
        let before = self.grid.get(cell);
        self.grid.set(cell, digit);
        let broken = self.puzzle.rules_of(cell).find(|rule| !rule.holds(&self.grid));
        self.grid.set(cell, before);
        broken.map_or_else(|| "a rule".to_owned(), |rule| self.puzzle.describe(rule))
    }
}
