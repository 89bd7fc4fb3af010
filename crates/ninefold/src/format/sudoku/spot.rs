//! What a file says about one cell, and the position that those sayings add up to.

use super::symbols::CELLS;
use crate::{BuildError, Builder, Candidates, Cell, Digit, Position, Puzzle, Rule, RuleKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spot {
    #[default]
    Blank,
    Given(Digit),
    /// A digit that the player wrote.
    Entry(Digit),
    Marks(Candidates),
}

impl Spot {
    /// A given, or with 0 a blank.
    pub fn given(number: u8) -> Self {
        Digit::new(number).map_or(Self::Blank, Self::Given)
    }

    /// An entry, or with 0 a blank.
    pub fn entry(number: u8) -> Self {
        Digit::new(number).map_or(Self::Blank, Self::Entry)
    }

    /// A cell of a bare pencil-mark grid, where a lone candidate counts as a given.
    pub fn pencilled(marks: Candidates) -> Self {
        marks.single().map_or(Self::Marks(marks), Self::Given)
    }

    /// The same cell in a grid that shows the game and not the puzzle.
    pub fn as_progress(self) -> Self {
        if let Self::Given(digit) = self { Self::Entry(digit) } else { self }
    }

    pub fn number(self) -> u8 {
        if let Self::Given(digit) = self { digit.get() } else { 0 }
    }
}

/// The classic puzzle with these 81 givens, none over 9.
pub fn classic(numbers: impl IntoIterator<Item = u8>) -> Puzzle {
    let mut givens = [0; CELLS];
    givens.iter_mut().zip(numbers).for_each(|(given, number)| *given = number);
    Puzzle::classic(&givens).expect("readers pass only digits and blanks")
}

/// A classic game in progress: its marks are the player's, and may be wrong.
pub fn game(spots: &[Spot]) -> Position {
    let mut position = Position::new(classic(spots.iter().map(|spot| spot.number())));
    play(&mut position, spots.iter().copied().enumerate());
    position
}

/// The same under any rules.
pub fn game_on(builder: Builder, spots: &[Spot]) -> Result<Position, BuildError> {
    let givens: Vec<u8> = spots.iter().map(|spot| spot.number()).collect();
    let mut position = Position::new(builder.givens(&givens).build()?);
    play(&mut position, spots.iter().copied().enumerate());
    Ok(position)
}

/// Writes in entries and marks, each with its cell's number. Saved games repeat the givens among
/// them, so what cannot be written is passed over.
pub fn play(position: &mut Position, moves: impl IntoIterator<Item = (usize, Spot)>) {
    for (index, spot) in moves {
        let _ = match spot {
            Spot::Entry(digit) => position.set(Cell::new(index), digit),
            Spot::Marks(marks) => position.set_marks(Cell::new(index), marks),
            Spot::Blank => position.set(Cell::new(index), None),
            Spot::Given(_) => Ok(()),
        };
    }
}

/// The puzzle of a bare pencil-mark grid. Marks become rules where they leave out a digit that the
/// givens allow, so a grid with nothing rubbed out yet is a classic puzzle.
pub fn restricted(spots: &[Spot]) -> Puzzle {
    let puzzle = classic(spots.iter().map(|spot| spot.number()));
    let offered = Position::new(puzzle.clone()).all_candidates();
    let rules = spots.iter().enumerate().filter_map(|(index, spot)| match *spot {
        Spot::Marks(marks) if !offered[index].is_subset(marks) => {
            Some(Rule::new(RuleKind::Allowed(marks), [Cell::new(index)]))
        }
        _ => None,
    });
    puzzle.to_builder().rules(rules).build().expect("each rule has one cell of the grid")
}

/// The digits in a text.
pub fn digits_in(text: &str) -> Candidates {
    text.chars().filter_map(|c| Digit::new(c.to_digit(10)? as u8)).collect()
}
