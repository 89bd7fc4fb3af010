//! Seeded random puzzles, small enough for brute force, and the brute force.

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    Builder, Candidates, Cell, CustomRule, Diagonal, Digit, Direction, Grid, HouseKind, Puzzle,
    Rule, RuleKind, Shape,
};

/// How many arms [`Maker::rule`] has: one for each kind of rule, with the custom one last.
pub const KINDS: usize = 36;

/// Every solution in order, by the plain check alone.
pub fn brute_force(puzzle: &Puzzle) -> Vec<Grid> {
    fn fill(puzzle: &Puzzle, empty: &[Cell], grid: &mut Grid, found: &mut Vec<Grid>) {
        let Some((&cell, rest)) = empty.split_first() else {
            return found.extend(puzzle.is_solution(grid).then(|| grid.clone()));
        };
        for digit in puzzle.shape().digits().iter() {
            grid.set(cell, digit);
            if puzzle.rules_of(cell).all(|rule| rule.holds(grid)) {
                fill(puzzle, rest, grid, found);
            }
        }
        grid.set(cell, None);
    }
    let empty = puzzle.cells().filter(|&cell| puzzle.givens().get(cell).is_none()).collect_vec();
    let mut found = Vec::new();
    fill(puzzle, &empty, &mut puzzle.givens().clone(), &mut found);
    found
}

/// The cells add up to an even number. It says nothing until they are all filled.
struct EvenSum(Vec<Cell>);

impl CustomRule for EvenSum {
    fn cells(&self) -> Vec<Cell> {
        self.0.clone()
    }

    fn holds(&self, grid: &Grid) -> bool {
        let values = self.0.iter().map(|&cell| Some(u32::from(grid.get(cell)?.get())));
        values.sum::<Option<u32>>().is_none_or(|sum| sum % 2 == 0)
    }
}

/// Makes puzzles around a hidden grid, so that most have a solution.
pub struct Maker {
    random: ChaCha8Rng,
    hidden: Grid,
}

impl Maker {
    /// A grid whose first row is a house, with a few rules of one kind and perhaps one of another.
    pub fn with_kind(kind: usize, seed: u64) -> Puzzle {
        let mut random = ChaCha8Rng::seed_from_u64(seed * KINDS as u64 + kind as u64);
        let largest = *[1, 2, 3, 4, 4, 5, 6, 9, 9, 9, 9, 12, 16, 64].choose(&mut random).unwrap();
        let builder = Builder::new(2, largest, largest);
        let mut numbers = (1..=largest as u8).collect_vec();
        numbers.shuffle(&mut random);
        numbers.extend((0..largest).map(|_| random.random_range(1..=largest as u8)));
        let mut maker =
            Self { random, hidden: Grid::from_numbers(builder.shape(), numbers).unwrap() };

        let other = maker.below(KINDS - 1);
        let kinds = [kind, other, kind].into_iter().take(1 + maker.below(3));
        let mut rules = kinds.map(|kind| maker.fitting_rule(kind)).collect_vec();
        // Two runs that go one way may not share a cell.
        let mut has_run = false;
        rules.retain(|rule| {
            !matches!(rule.kind(), RuleKind::Run(..)) || !std::mem::replace(&mut has_run, true)
        });
        let mut blanks = rules.iter().flat_map(Rule::cells).copied().unique().collect_vec();
        blanks.shuffle(&mut maker.random);
        blanks.truncate(if largest == 1 { 1 } else { 7000_usize.ilog(largest) as usize });
        let house = Rule::distinct((0..largest).map(Cell::new));
        maker.with_blanks(builder.rule(house).rules(rules), &blanks)
    }

    /// A Killer: a small Sudoku cut into cages, a few of them wrong or without a sum.
    pub fn killer(seed: u64) -> Puzzle {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let builder = Builder::sudoku(*[4, 4, 6].choose(&mut random).unwrap());
        let hidden = builder.clone().build().unwrap().random_solution(seed, 1000).unwrap().unwrap();
        let (shape, mut maker) = (builder.shape(), Self { random, hidden });
        let mut cages: Vec<Vec<Cell>> = Vec::new();
        for cell in shape.cells() {
            let fits = |cage: &&mut Vec<Cell>| {
                shape.neighbours(cell).any(|next| cage.contains(&next))
                    && cage.iter().all(|&it| maker.hidden.get(it) != maker.hidden.get(cell))
                    && maker.random.random_bool(0.6)
            };
            match cages.iter_mut().find(fits) {
                Some(cage) => cage.push(cell),
                None => cages.push(vec![cell]),
            }
        }
        let rules = cages.into_iter().map(|it| Rule::new(RuleKind::Cage(maker.clue(&it)), it));
        builder.rules(rules).build().unwrap()
    }

    /// Runs across and down a grid with holes, a few of them wrong or without a sum.
    pub fn kakuro(seed: u64) -> Puzzle {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let builder = Builder::new(4, 4, 5);
        let latin = Builder::latin_square(5).build().unwrap().random_solution(seed, 1000);
        let numbers = latin
            .unwrap()
            .unwrap()
            .numbers()
            .chunks(5)
            .take(4)
            .flat_map(|row| row[..4].to_vec())
            .collect_vec();
        let shape = builder.shape();
        let holes = shape.cells().filter(|_| random.random_bool(0.2)).collect_vec();
        let mut maker = Self { random, hidden: Grid::from_numbers(shape, numbers).unwrap() };
        let mut rules = Vec::new();
        for (line, direction) in (0..4).cartesian_product([Direction::Across, Direction::Down]) {
            let is_across = direction == Direction::Across;
            let at = |i| if is_across { shape.cell(line, i) } else { shape.cell(i, line) };
            let cells = (0..4).map(at).collect_vec();
            for run in cells.split(|cell| holes.contains(cell)).filter(|run| run.len() > 1) {
                rules.push(Rule::new(RuleKind::Run(direction, maker.clue(run)), run.to_vec()));
            }
        }
        holes.into_iter().fold(builder, Builder::hole).rules(rules).build().unwrap()
    }

    /// A Jigsaw whose regions are boxes with some cells swapped, and which has few givens or none.
    pub fn jigsaw(seed: u64) -> Puzzle {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut labels = (0..16).map(|cell| cell / 8 * 2 + cell % 4 / 2).collect_vec();
        for _ in 0..random.random_range(0..4) {
            labels.swap(random.random_range(0..16), random.random_range(0..16));
        }
        (0..random.random_range(0..3))
            .map(|_| (Cell::new(random.random_range(0..16)), random.random_range(0..4)))
            .fold(Builder::jigsaw(4, labels), |it, (cell, i)| it.given(cell, Digit::from_index(i)))
            .build()
            .unwrap()
    }

    fn clue(&mut self, cells: &[Cell]) -> Option<u32> {
        let sum = self.hidden.digits_in(cells).sum();
        match self.below(40) {
            0 => Some(sum + 1),
            1..4 => None,
            _ => Some(sum),
        }
    }

    fn with_blanks(&self, builder: Builder, blanks: &[Cell]) -> Puzzle {
        let mut givens = self.hidden.clone();
        blanks.iter().for_each(|&cell| givens.set(cell, None));
        builder.givens(givens.numbers()).build().unwrap()
    }

    fn shape(&self) -> Shape {
        self.hidden.shape()
    }

    fn below(&mut self, end: usize) -> usize {
        self.random.random_range(0..end)
    }

    /// Mostly a rule that the hidden grid meets, if one turns up.
    fn fitting_rule(&mut self, kind: usize) -> Rule {
        let mut rule = self.rule(kind);
        for _ in 0..if self.below(5) == 0 { 0 } else { 200 } {
            if !rule.holds(&self.hidden) {
                rule = self.rule(kind);
            }
        }
        rule
    }

    fn rule(&mut self, kind: usize) -> Rule {
        use RuleKind::*;
        let (area, largest) = (self.shape().area(), self.shape().cols());
        let length = if self.below(10) == 0 { 2 + self.below(18) } else { 2 + self.below(4) };
        let line = (0..length).map(|_| Cell::new(self.below(area))).collect_vec();
        let mut set = self.shape().cells().collect_vec();
        set.shuffle(&mut self.random);
        let (one, two) = (&set[..1], &set[..2]);
        let set = &set[..area.min(length - self.below(2))];
        let mut house = (0..largest).map(Cell::new).collect_vec();
        house.shuffle(&mut self.random);
        let mut number =
            |end: usize| if self.below(30) == 0 { u32::MAX } else { self.below(end) as u32 };
        let (small, sum) = (number(largest + 2), number(largest * length + 2));
        let listed = (0..self.below(length + 1)).map(|_| Digit::from_index(self.below(largest)));
        let listed = listed.collect_vec();
        let cut = 1 + self.below(length - 1);
        let pieces = if self.below(2) == 0 || cut == 1 { vec![cut] } else { vec![1, cut - 1] };
        let (kind, cells): (_, &[Cell]) = match kind {
            0 => (House(HouseKind::Extra), set),
            1 => (Cage(Some(sum)), set),
            2 => (Run(Direction::Down, Some(sum).filter(|sum| sum % 4 != 0)), set),
            3 => {
                (Allowed(Candidates::from_bits(self.random.random()) & self.shape().digits()), one)
            }
            4 => (Odd, one),
            5 => (Even, one),
            6 => (Maximum, &line),
            7 => (Minimum, &line),
            8 => (Difference(small), two),
            9 => (Ratio(small), two),
            10 => (PairSum(sum), two),
            11 => (KnightsMove, two),
            12 => (KingsMove, two),
            13 => (NotConsecutive, two),
            14 => (NotRatio(small), two),
            15 => (NotXOrV, two),
            16 => (Quadruple(listed), set),
            17 => (Clone, &line[length % 2..]),
            18 => (Arrow(cut.min(4)), &line),
            19 => (Indexer(self.below(largest)), &house),
            20 => (Thermometer, set),
            21 => (SlowThermometer, &line),
            22 => (Palindrome, &line),
            23 => (Between, &line),
            24 => (Lockout, &line),
            25 => ([Renban, Nabner][self.below(2)].clone(), set),
            26 => (Whispers(small), &line),
            27 => (RegionSum([pieces, vec![length - cut]].concat()), &line),
            28 => ([Entropic, Modular][self.below(2)].clone(), &line),
            29 => (Zipper, &line[self.below(2)..]),
            30 => (DoubleArrow, &line),
            31 => (LittleKiller(Diagonal::DownLeft, sum), &line),
            32 => (Sandwich(sum), &house),
            33 => (XSum(sum), &house),
            34 => (Skyscraper(small), &house),
            _ => return Rule::custom(EvenSum(line)),
        };
        Rule::new(kind, cells.iter().copied())
    }
}
