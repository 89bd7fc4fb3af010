//! The rule of 45. Whole houses have a known total, and so do the cages that cover them. The
//! difference is made by *innies*, which those cages miss, and *outies*, where they stick out.

use std::collections::HashSet;

use super::equation::Equation;
use super::*;
use crate::explain::filters::Filters;

/// A player adds up no more empty cells than this, and no more lines.
const MAX_CELLS: usize = 5;
const MAX_LINES: usize = 8;

/// Some houses, weighed against some cages.
#[derive(Clone)]
pub struct Balance {
    houses: Vec<usize>,
    cages: Vec<usize>,
    innies: Vec<Cell>,
    outies: Vec<Cell>,
}

/// What the balance with the fewest empty cells has to say.
pub(super) fn find(board: &Board, filters: &mut Filters) -> Option<Finding> {
    let all = board.map.balances.get_or_init(|| balances(board));
    let open = |it: &Balance| board.open_in(&it.innies).chain(board.open_in(&it.outies)).count();
    let small = all.iter().map(|it| (open(it), it)).filter(|it| (1..=MAX_CELLS).contains(&it.0));
    small.sorted_by_key(|&(count, _)| count).find_map(|(_, balance)| {
        let (houses, cages) = balance.totals(board);
        let equation = Equation::new(board, &balance.innies, &balance.outies, houses - cages);
        let balance = balance.clone();
        equation.finding(board, filters, move |b| balance.story(b))
    })
}

fn balances(board: &Board) -> Vec<Balance> {
    let mut taken = HashSet::new();
    let cages = board.puzzle.rules().iter().positions(|rule| {
        let is_apart =
            rule.sum().is_some() && rule.cells().iter().all(|cell| !taken.contains(cell));
        taken.extend(rule.cells().iter().copied().filter(|_| is_apart));
        is_apart
    });
    let cages = cages.collect_vec();
    // A cage that straddles the edge is left out, or counted, or counted if it is mostly inside.
    let policies: [fn(usize, usize) -> bool; 3] =
        [|_, outside| outside == 0, |inside, _| inside > 0, |inside, outside| inside > outside];
    let all = regions(board).into_iter().sorted_by_key(Vec::len).cartesian_product(policies);
    let all = all.map(|(houses, counts)| Balance::new(board, houses, &cages, counts));
    let with_cages = all.filter(|it| !it.cages.is_empty());
    with_cages.unique_by(|it| (it.innies.clone(), it.outies.clone())).collect()
}

/// Rows or columns side by side, and one, two or three boxes that touch.
fn regions(board: &Board) -> Vec<Vec<usize>> {
    let lines = board.map.squares.iter().flat_map(|square| [&square.rows, &square.columns]);
    let bands = lines.flat_map(|lines| (1..=MAX_LINES).flat_map(|count| lines.windows(count)));
    let boxes = board.map.houses.iter().positions(|house| house.is_box()).collect_vec();
    let mut regions = bands.map(<[usize]>::to_vec).collect_vec();
    for &middle in &boxes {
        let touching = boxes.iter().copied().filter(|&other| touch(board, middle, other));
        let touching = touching.collect_vec();
        let sides = (0..=2).flat_map(|count| touching.iter().copied().combinations(count));
        regions.extend(sides.map(|sides| sides.into_iter().chain([middle]).sorted().collect()));
    }
    let cells = |&house: &usize| &board.map.houses[house].cells;
    regions.into_iter().filter(|houses| houses.iter().flat_map(cells).all_unique()).collect()
}

fn touch(board: &Board, house: usize, other: usize) -> bool {
    let cells = board.map.houses[house].cells.iter();
    let mut around = cells.flat_map(|&cell| board.puzzle.shape().neighbours(cell));
    house != other && around.any(|cell| board.map.place_in(other, cell) != 0)
}

impl Balance {
    fn new(
        board: &Board,
        houses: Vec<usize>,
        cages: &[usize],
        counts: fn(usize, usize) -> bool,
    ) -> Self {
        let mut is_inside = vec![false; board.puzzle.shape().area()];
        let region = houses.iter().flat_map(|&house| &board.map.houses[house].cells);
        region.for_each(|cell| is_inside[cell.index()] = true);
        let cells = |&cage: &usize| board.rule(cage).cells();
        let is_counted = |cage: &usize| {
            let inside = cells(cage).iter().filter(|cell| is_inside[cell.index()]).count();
            counts(inside, cells(cage).len() - inside)
        };
        let cages = cages.iter().copied().filter(is_counted).collect_vec();
        let caged = cages.iter().flat_map(cells).copied();
        let outies = caged.filter(|cell| !std::mem::take(&mut is_inside[cell.index()])).sorted();
        let innies = is_inside.iter().positions(|&is_left| is_left).map(Cell::new).collect();
        Self { houses, cages, innies, outies: outies.collect() }
    }

    /// The total of the houses, and that of the cages.
    fn totals(&self, board: &Board) -> (i64, i64) {
        let each = i64::from(board.puzzle.shape().digits().sum());
        let cages = self.cages.iter().filter_map(|&cage| board.rule(cage).sum());
        (each * self.houses.len() as i64, cages.map(i64::from).sum())
    }

    fn story(&self, b: &Board) -> Story {
        let region = b.house_names(self.houses.iter().copied());
        let (houses, cages) = self.totals(b);
        let named = |cell: &Cell| match b.grid.get(*cell) {
            Some(digit) => format!("the {} in {}", b.spell(digit), b.name(*cell)),
            None => b.name(*cell),
        };
        let side = |cells: &[Cell], verb| {
            let cells = prose::list(cells.iter().map(named), "and");
            (!cells.is_empty()).then(|| format!("{verb} {cells}"))
        };
        let edges = [side(&self.innies, "leave out"), side(&self.outies, "also take in")];
        let sums = self.cages.iter().filter_map(|&cage| b.rule(cage).sum()).join("+");
        let which = match (self.innies.is_empty(), self.outies.is_empty()) {
            (true, _) => "that reach into",
            (_, true) => "wholly inside",
            _ => "mostly inside",
        };
        let text = format!(
            "The digits of {region} make {houses}. The cages {which} that area make {}, but {}.",
            if self.cages.len() > 1 { format!("{sums} = {cages}") } else { sums },
            edges.into_iter().flatten().join(", and "),
        );
        Story::new(format!("Add up the cages in {region}."), text)
            .cells(self.cages.iter().flat_map(|&cage| b.rule(cage).cells().iter().copied()))
    }
}
