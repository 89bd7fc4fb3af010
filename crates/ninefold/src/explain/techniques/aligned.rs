//! Aligned exclusion: two or three cells may not between them take every candidate of a cell that
//! they all see. A candidate goes if no way of filling them uses it.

use super::prelude::*;

/// A set of empty cells, by their order in the grid. A grid with more than it can hold is skipped.
type CellSet = u128;

struct Alignment<'a> {
    board: &'a Board,
    cells: Vec<Cell>,
    /// For each of `cells`, its peers with few enough candidates to be emptied.
    witnesses: Vec<CellSet>,
}

pub fn pair(board: &Board, _: &mut Scope) -> Option<Finding> {
    let all = Alignment::new(board, 2)?;
    all.pairs().find_map(|(a, b)| all.exclude([a, b], Technique::AlignedPair))
}

pub fn triple(board: &Board, _: &mut Scope) -> Option<Finding> {
    let all = Alignment::new(board, 3)?;
    all.pairs().find_map(|(a, b)| {
        let thirds = (all.witnesses[a] | all.witnesses[b]) & !(1 << a | 1 << b);
        members(thirds).find_map(|c| all.exclude([a, b, c], Technique::AlignedTriple))
    })
}

fn members(set: CellSet) -> impl Iterator<Item = usize> {
    bits::members(set as u64).chain(bits::members((set >> 64) as u64).map(|index| index + 64))
}

fn is_several(set: CellSet) -> bool {
    set & set.wrapping_sub(1) != 0
}

impl<'a> Alignment<'a> {
    fn new(board: &'a Board, size: usize) -> Option<Self> {
        let cells = board.open_cells().collect_vec();
        if cells.len() > CellSet::BITS as usize {
            return None;
        }
        let witnesses_of = |&cell: &Cell| {
            let peers = board.open_in(board.map.peers(cell));
            let small = peers.filter(|&peer| board.candidates(peer).len() <= size);
            small.map(|peer| 1 << cells.partition_point(|&other| other < peer)).sum()
        };
        Some(Self { board, witnesses: cells.iter().map(witnesses_of).collect(), cells })
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let all = (0..self.cells.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        all.filter(|&(a, b)| is_several(self.witnesses[a] & self.witnesses[b]))
    }

    fn exclude<const N: usize>(&self, base: [usize; N], technique: Technique) -> Option<Finding> {
        let shared = base.iter().fold(CellSet::MAX, |all, &index| all & self.witnesses[index]);
        if !is_several(shared) {
            return None;
        }
        let (board, base) = (self.board, base.map(|index| self.cells[index]));
        let reach = base.iter().fold(Candidates::NONE, |all, &cell| all | board.candidates(cell));
        let witnesses = members(shared).map(|index| self.cells[index]);
        let mut at_risk =
            witnesses.filter(|&cell| board.candidates(cell).is_subset(reach)).peekable();
        at_risk.peek()?;
        let witnesses = at_risk.collect_vec();
        let mut filling = Filling::new(board, base, &witnesses);
        filling.extend(0, Candidates::NONE);
        let unused = base.into_iter().zip(filling.used);
        let removals = unused.flat_map(|(cell, used)| board.marks([cell], reach - used));
        Finding::removing(technique, removals, move |b| story(b, &base, &witnesses))
    }
}

/// Goes through the ways of filling the cells, and notes the digits that each cell takes.
struct Filling<'a, const N: usize> {
    board: &'a Board,
    base: [Cell; N],
    witnesses: &'a [Cell],
    sees: [[bool; N]; N],
    chosen: [Candidates; N],
    used: [Candidates; N],
}

impl<'a, const N: usize> Filling<'a, N> {
    fn new(board: &'a Board, base: [Cell; N], witnesses: &'a [Cell]) -> Self {
        let sees = base.map(|cell| base.map(|other| other != cell && board.map.sees(cell, other)));
        let none = [Candidates::NONE; N];
        Self { board, base, witnesses, sees, chosen: none, used: none }
    }

    fn extend(&mut self, at: usize, taken: Candidates) {
        let mut digits = self.board.candidates(self.base[at]);
        (0..at).filter(|&i| self.sees[at][i]).for_each(|i| digits -= self.chosen[i]);
        for &witness in self.witnesses {
            let left = self.board.candidates(witness) - taken;
            if !bits::is_several(left.bits()) {
                digits -= left;
            }
        }
        if at + 1 < N {
            for digit in digits.iter() {
                self.chosen[at] = Candidates::only(digit);
                self.extend(at + 1, taken.with(digit));
            }
        } else if !digits.is_empty() {
            self.chosen[at] = digits;
            (0..N).for_each(|i| self.used[i] |= self.chosen[i]);
        }
    }
}

fn story(b: &Board, base: &[Cell], witnesses: &[Cell]) -> Story {
    let with_digits =
        |&cell: &Cell| format!("{} ({})", b.name(cell), b.spell_any(b.candidates(cell)));
    let names = b.names(base.iter().copied());
    let text = format!(
        "{names} {} see {}, and must leave a digit for each cell that they see. List the ways of \
         filling them, and strike out those that do not or that break a rule.",
        if base.len() == 2 { "both" } else { "all" },
        words::list(witnesses.iter().map(with_digits), "and"),
    );
    Story::new(format!("List the ways of filling {names} together."), text)
        .marks(b.all_marks(witnesses.iter().copied()))
        .cells(base.iter().copied())
}
