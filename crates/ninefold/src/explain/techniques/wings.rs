//! Wings: a few cells with two or three candidates, which put one digit in one of their tips.

use super::prelude::*;

pub fn xy(board: &Board, _: &mut Scope) -> Option<Finding> {
    around_pivot(board, Technique::XyWing, 2)
}

pub fn xyz(board: &Board, _: &mut Scope) -> Option<Finding> {
    around_pivot(board, Technique::XyzWing, 3)
}

fn is_bivalue(board: &Board, cell: Cell) -> bool {
    bits::is_pair(board.candidates(cell).bits())
}

/// A pivot with X, Y and perhaps Z, that sees one cell with X and Z and one with Y and Z.
fn around_pivot(board: &Board, technique: Technique, width: usize) -> Option<Finding> {
    board.open_cells().filter(|&cell| board.candidates(cell).len() == width).find_map(|pivot| {
        let own = board.candidates(pivot);
        let is_tip = |&peer: &Cell| {
            is_bivalue(board, peer) && (board.candidates(peer) & own).len() == width - 1
        };
        let tips = board.map.peers(pivot).iter().copied().filter(is_tip);
        tips.array_combinations().find_map(|[left, right]| {
            let (a, b) = (board.candidates(left), board.candidates(right));
            let digit = (a & b).single().filter(|&digit| own.with(digit) == a | b)?;
            let holders = [left, right, pivot];
            let removals = board.seen_by_all(&holders[..width], digit);
            Finding::removing(technique, removals, move |b| pivot_story(b, holders, digit))
        })
    })
}

fn pivot_story(b: &Board, [left, right, pivot]: [Cell; 3], digit: Digit) -> Story {
    let other = |tip| b.candidates(tip).without(digit).min().expect("a tip has two candidates");
    let case = |tip| format!("If it is {}, {}.", b.spell(other(tip)), b.claim((tip, digit), true));
    let holders = [pivot, left, right].into_iter().filter(|&cell| b.has(cell, digit));
    let text = format!(
        "{} is {}. {} {} Whichever it is, {} is {}.",
        b.name(pivot),
        b.spell_any(b.candidates(pivot)),
        case(left),
        case(right),
        b.any_name(holders),
        b.spell(digit),
    );
    let nudge =
        format!("Look at {} and the cells with two candidates that it sees.", b.name(pivot));
    let (x, y) = (other(left), other(right));
    Story::new(nudge, text).marks(b.all_marks([pivot, left, right])).links(
        [Link::weak((pivot, x), (left, x)), Link::strong((left, x), (left, digit))]
            .into_iter()
            .chain([Link::weak((pivot, y), (right, y)), Link::strong((right, y), (right, digit))]),
    )
}

/// Two cells with the same two candidates, that cannot both take one of them.
pub fn w(board: &Board, _: &mut Scope) -> Option<Finding> {
    let cells = board.open_cells().filter(|&cell| is_bivalue(board, cell));
    let alike = cells.sorted_by_key(|&cell| board.candidates(cell).bits()).collect_vec();
    let groups = alike.chunk_by(|&a, &b| board.candidates(a) == board.candidates(b));
    let mut twins = groups.flat_map(|group| group.iter().copied().array_combinations());
    twins.find_map(|tips: [Cell; 2]| {
        let (x, y) = board.candidates(tips[0]).iter().collect_tuple()?;
        [(x, y), (y, x)].into_iter().find_map(|(digit, bridge)| {
            board.seen_by_all(&tips, digit).next().filter(|_| !board.map.sees(tips[0], tips[1]))?;
            let (house, ends) = bridge_between(board, tips, bridge)?;
            Finding::removing(Technique::WWing, board.seen_by_all(&tips, digit), move |b| {
                w_story(b, house, [tips[0], ends[0], ends[1], tips[1]], digit, bridge)
            })
        })
    })
}

/// A house with two places for a digit, one seen by each tip.
fn bridge_between(board: &Board, tips: [Cell; 2], digit: Digit) -> Option<(usize, [Cell; 2])> {
    (0..board.map.houses.len()).find_map(|house| {
        let (a, b) = board.holders(house, digit).collect_tuple()?;
        let are_seen = |ends: &[Cell; 2]| (0..2).all(|side| board.map.sees(tips[side], ends[side]));
        Some((house, [[a, b], [b, a]].into_iter().find(are_seen)?))
    })
}

fn w_story(b: &Board, house: usize, cells: [Cell; 4], digit: Digit, bridge: Digit) -> Story {
    let [left, near, far, right] = cells;
    let (tips, x, y) = (b.names([left, right]), b.spell(digit), b.spell(bridge));
    let text = format!(
        "{tips} are each {}. They cannot both be {y}, for that would take it from {}, its only \
         places in {}. At least one of them is {x}.",
        b.spell_any(b.candidates(left)),
        b.names([near, far]),
        b.house_name(house),
    );
    let path = [(left, digit)].into_iter().chain(cells.map(|cell| (cell, bridge)));
    Story::new(format!("Compare {tips}."), text).path(path.chain([(right, digit)]))
}
