//! Skyscrapers and two-string kites: two lines with two places each for a digit, tied at one end.

use super::prelude::*;
use crate::HouseKind;

/// A row or column with two places for the digit.
#[derive(Clone, Copy)]
struct Strand {
    house: usize,
    kind: HouseKind,
    tied: Cell,
    loose: Cell,
}

/// Two parallel lines, tied by a line that crosses them.
pub fn skyscraper(board: &Board, _: &mut Scope) -> Option<Finding> {
    find(board, Technique::Skyscraper, |a, b, tie| a == b && is_line(tie))
}

/// A row and a column, tied by a box.
pub fn kite(board: &Board, _: &mut Scope) -> Option<Finding> {
    find(board, Technique::TwoStringKite, |a, b, tie| a != b && !is_line(tie))
}

fn is_line(kind: HouseKind) -> bool {
    matches!(kind, HouseKind::Row | HouseKind::Column)
}

fn strands(board: &Board, digit: Digit) -> Vec<Strand> {
    let lines = board.map.houses.iter().enumerate().filter(|(_, house)| is_line(house.kind));
    let pairs = lines.filter_map(|(house, line)| {
        let (a, b) = board.holders(house, digit).collect_tuple()?;
        Some([(a, b), (b, a)].map(|(tied, loose)| Strand { house, kind: line.kind, tied, loose }))
    });
    pairs.flatten().collect()
}

fn find(
    board: &Board,
    technique: Technique,
    has_shape: fn(HouseKind, HouseKind, HouseKind) -> bool,
) -> Option<Finding> {
    board.digits().find_map(|digit| {
        strands(board, digit).into_iter().array_combinations().find_map(|[a, b]: [Strand; 2]| {
            let fits = |&tie: &usize| has_shape(a.kind, b.kind, board.map.houses[tie].kind);
            let tie = board.map.shared_houses(&[a.tied, b.tied]).find(fits)?;
            if ![a.tied, a.loose, b.tied, b.loose].iter().all_unique() {
                return None;
            }
            let ends = [a.loose, b.loose];
            let removals = board.seen_by_all(&ends, digit);
            Finding::removing(technique, removals, move |board| story(board, digit, [a, b], tie))
        })
    })
}

fn story(board: &Board, digit: Digit, [a, b]: [Strand; 2], tie: usize) -> Story {
    let spelled = board.spell(digit);
    let [first, second, tie] = [a.house, b.house, tie].map(|house| board.house_name(house));
    let text = format!(
        "In {first}, {spelled} goes in {}; in {second}, it goes in {}. It cannot be in both {}, \
         which share {tie}, and that puts it in {}.",
        board.any_name([a.loose, a.tied]),
        board.any_name([b.tied, b.loose]),
        board.names([a.tied, b.tied]),
        board.any_name([a.loose, b.loose]),
    );
    Story::new(format!("Look at the places for {spelled} in {first} and {second}."), text)
        .path([a.loose, a.tied, b.tied, b.loose].map(|cell| (cell, digit)))
}
