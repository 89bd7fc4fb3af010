//! Naked and hidden sets: some cells of a house and as many digits belong to each other.

use super::prelude::*;
use Technique::*;

const NAKED: [Technique; 3] = [NakedPair, NakedTriple, NakedQuad];
const HIDDEN: [Technique; 3] = [HiddenPair, HiddenTriple, HiddenQuad];
const DIRECT: [Technique; 2] = [DirectHiddenPair, DirectHiddenTriple];

#[derive(Clone, Copy)]
pub struct Set {
    pub house: usize,
    pub places: u64,
    pub digits: Candidates,
    /// The cells hold nothing else. Otherwise the set is hidden: the digits go nowhere else.
    pub is_naked: bool,
}

/// Offers `visit` each naked set of a size, until it answers.
pub fn find_naked<T>(
    board: &Board,
    size: usize,
    mut visit: impl FnMut(Set) -> Option<T>,
) -> Option<T> {
    houses_with_room(board, size).find_map(|house| {
        let cells = board.map.houses[house].cells.iter().map(|&cell| board.candidates(cell).bits());
        find_locked(cells, (size, size), |places, digits| {
            visit(Set { house, places, digits: Candidates::from_bits(digits), is_naked: true })
        })
    })
}

/// Offers `visit` each hidden set of a size, until it answers.
pub fn find_hidden<T>(
    board: &Board,
    size: usize,
    mut visit: impl FnMut(Set) -> Option<T>,
) -> Option<T> {
    houses_with_room(board, size).find_map(|house| {
        find_locked(board.all_places(house).iter().copied(), (size, size), |digits, places| {
            visit(Set { house, places, digits: Candidates::from_bits(digits), is_naked: false })
        })
    })
}

/// A set that takes all the empty cells of its house says nothing.
fn houses_with_room(board: &Board, size: usize) -> impl Iterator<Item = usize> {
    let houses = 0..board.map.houses.len();
    houses.filter(move |&house| board.open_places(house).count_ones() as usize > size)
}

impl Set {
    pub fn cells(self, board: &Board) -> impl Iterator<Item = Cell> + Clone {
        board.cells_at(self.house, self.places)
    }

    pub fn removals(self, board: &Board) -> impl Iterator<Item = Mark> {
        let (places, digits) = if self.is_naked {
            (board.open_places(self.house) & !self.places, self.digits)
        } else {
            (self.places, board.puzzle.shape().digits() - self.digits)
        };
        board.marks(board.cells_at(self.house, places), digits)
    }

    /// The candidates that would spoil the set.
    pub fn spoilers(self, board: &Board) -> impl Iterator<Item = Mark> {
        Self { is_naked: !self.is_naked, ..self }.removals(board)
    }

    fn finding(self, board: &Board, technique: Technique) -> Option<Finding> {
        let finding = Finding::removing(technique, self.removals(board), move |b| self.story(b))?;
        Some(finding.based_on(match self.is_naked {
            true => Basis::Cells(self.cells(board).collect()),
            false => Basis::Places(self.house, None, self.digits),
        }))
    }

    fn story(self, b: &Board) -> Story {
        let (house, cells) = (b.house_name(self.house), b.names(self.cells(b)));
        let (digits, count) = (b.spell_all(self.digits), prose::number(self.digits.len()));
        let story = if self.is_naked {
            Story::new(
                format!("Look in {house} for {count} cells that share {count} digits."),
                format!(
                    "In {house}, {cells} can hold only {digits}, and use them up between them."
                ),
            )
        } else {
            Story::new(
                format!("Look in {house} for {count} digits that share {count} cells."),
                format!("In {house}, {digits} can go only in {cells}, and fill those cells."),
            )
        };
        story.marks(b.marks(self.cells(b), self.digits))
    }
}

pub fn naked<const SIZE: usize>(board: &Board, _: &mut Scope) -> Option<Finding> {
    find_naked(board, SIZE, |set| set.finding(board, NAKED[SIZE - 2]))
}

pub fn hidden<const SIZE: usize>(board: &Board, _: &mut Scope) -> Option<Finding> {
    find_hidden(board, SIZE, |set| set.finding(board, HIDDEN[SIZE - 2]))
}

/// A hidden set that leads straight to a hidden single in its house, and so needs no pencil marks.
pub fn direct<const SIZE: usize>(board: &Board, _: &mut Scope) -> Option<Finding> {
    find_hidden(board, SIZE, |set| {
        board.digits().find_map(|digit| {
            let places = board.places(set.house, digit);
            let left = bits::only(places & !set.places).filter(|_| bits::is_several(places))?;
            let cell = board.map.houses[set.house].cells[left];
            let finding = Finding::placing(DIRECT[SIZE - 2], (cell, digit), move |b| {
                let mut story = set.story(b);
                story.text += &format!(" That leaves one place there for {}.", b.spell(digit));
                story
            });
            Some(finding.based_on(Basis::Places(set.house, None, set.digits.with(digit))))
        })
    })
}
