//! Locked candidates: a digit's places in one house all lie in another, or are all seen by a cell.

use super::prelude::*;
use crate::explain::map::Overlap;

/// A digit that must go where two houses overlap, and has other places in the target.
#[derive(Clone, Copy)]
pub struct Lock {
    pub overlap: Overlap,
    pub digit: Digit,
}

pub fn locks(board: &Board) -> impl Iterator<Item = Lock> {
    board.map.overlaps.iter().flat_map(move |&overlap| {
        let places = board.all_places(overlap.source).iter().zip(board.all_places(overlap.target));
        // Testing every digit with no branch is faster than stopping at the first failure.
        let is_locked = |(&source, &target): (&u64, &u64)| {
            (source & !overlap.in_source == 0)
                & bits::is_several(source)
                & (target & !overlap.in_target != 0)
        };
        let locked = places.rev().fold(0, |set, both| set << 1 | u64::from(is_locked(both)));
        Candidates::from_bits(locked).iter().map(move |digit| Lock { overlap, digit })
    })
}

impl Lock {
    pub fn removals(self, board: &Board) -> impl Iterator<Item = Mark> {
        let Overlap { target, in_target, .. } = self.overlap;
        let outside = board.places(target, self.digit) & !in_target;
        board.cells_at(target, outside).map(move |cell| (cell, self.digit))
    }

    /// The candidates that would spoil the lock.
    pub fn spoilers(self, board: &Board) -> impl Iterator<Item = Mark> {
        let Overlap { source, in_source, .. } = self.overlap;
        let outside = board.places(source, self.digit) & !in_source;
        board.cells_at(source, outside).map(move |cell| (cell, self.digit))
    }

    pub fn technique(self, board: &Board, from_box: Technique, from_line: Technique) -> Technique {
        if board.map.houses[self.overlap.source].is_box() { from_box } else { from_line }
    }

    fn story(self, b: &Board) -> Story {
        let Overlap { source, target, .. } = self.overlap;
        let (digit, holders) = (b.spell(self.digit), b.holders(source, self.digit));
        let (source, target) = (b.house_name(source), b.house_name(target));
        let cells = b.any_name(holders.clone());
        let text = format!(
            "In {source}, {digit} can only go in {cells}, which makes it the {digit} of {target} too."
        );
        Story::new(format!("Where can {digit} go in {source}?"), text)
            .marks(holders.map(|cell| (cell, self.digit)))
    }

    /// A house like the source where the removals leave the digit one place, and that place.
    fn single_left(self, board: &Board) -> Option<(usize, Cell)> {
        let (Overlap { source, target, .. }, houses) = (self.overlap, &board.map.houses);
        let alike = board.map.overlaps.iter().filter(|other| {
            other.target == target
                && other.source != source
                && houses[other.source].kind == houses[source].kind
                && other.in_target & self.overlap.in_target == 0
        });
        alike.into_iter().find_map(|other| {
            let places = board.places(other.source, self.digit);
            let left =
                bits::only(places & !other.in_source).filter(|_| bits::is_several(places))?;
            Some((other.source, houses[other.source].cells[left]))
        })
    }
}

pub fn in_overlap(board: &Board, scope: &mut Scope) -> Option<Finding> {
    locks(board).find_map(|lock| {
        let technique = lock.technique(board, Technique::Pointing, Technique::Claiming);
        let removals = scope.known.contains(technique).then(|| lock.removals(board))?;
        let finding = Finding::removing(technique, removals, move |b| lock.story(b))?;
        Some(finding.based_on(Basis::digit_in(lock.overlap.source, lock.digit)))
    })
}

/// A lock that leads straight to a hidden single, and so needs no pencil marks.
pub fn direct(board: &Board, scope: &mut Scope) -> Option<Finding> {
    locks(board).find_map(|lock| {
        let technique = lock.technique(board, Technique::DirectPointing, Technique::DirectClaiming);
        let (house, cell) = lock.single_left(board).filter(|_| scope.known.contains(technique))?;
        let basis = Basis::Places(lock.overlap.source, Some(house), Candidates::only(lock.digit));
        let finding = Finding::placing(technique, (cell, lock.digit), move |b| {
            let mut story = lock.story(b);
            let (digit, house) = (b.spell(lock.digit), b.house_name(house));
            story.text += &format!(" That leaves one place for {digit} in {house}.");
            story
        });
        Some(finding.based_on(basis))
    })
}

/// The general form, for grids where cells see each other through more than boxes and lines.
pub fn common_peer(board: &Board, _: &mut Scope) -> Option<Finding> {
    if board.puzzle.as_classic().is_some() {
        return None;
    }
    (0..board.map.houses.len()).cartesian_product(board.digits()).find_map(|(house, digit)| {
        if !bits::is_several(board.places(house, digit)) {
            return None;
        }
        let holders = board.holders(house, digit).collect_vec();
        let removals = board.seen_by_all(&holders, digit);
        let finding = Finding::removing(Technique::CommonPeer, removals, move |b| {
            let (name, spelled) = (b.house_name(house), b.spell(digit));
            let text = format!(
                "In {name}, {spelled} can only go in {}. A cell that sees all of those cannot hold it.",
                b.any_name(b.holders(house, digit))
            );
            Story::new(format!("Where can {spelled} go in {name}?"), text)
                .marks(b.holders(house, digit).map(|cell| (cell, digit)))
        })?;
        Some(finding.based_on(Basis::digit_in(house, digit)))
    })
}
