//! The kernel, the general search and a naive solver agree on classic puzzles.

use std::collections::HashSet;

use ninefold::solvers::{Auto, Outcome, Solver, Watch};
use ninefold::{Budget, Builder, Candidates, Cell, Count, Digit, Grid, Puzzle, Rule, RuleKind};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::data::puzzles;

/// Every solution, trying the cell with the fewest digits that clash with no other.
fn naive(grid: &mut [u8; 81], found: &mut HashSet<Vec<u8>>) {
    let offers = |cell: usize| {
        let (row, col) = (cell / 9, cell % 9);
        let in_box = |i| (row / 3 * 3 + i / 3) * 9 + col / 3 * 3 + i % 3;
        let peers = (0..9).flat_map(|i| [row * 9 + i, i * 9 + col, in_box(i)]);
        peers.fold(0x3fe_u16, |left, peer| left & !(1 << grid[peer]))
    };
    let empty = (0..81).filter(|&cell| grid[cell] == 0).map(|cell| (cell, offers(cell)));
    let Some((cell, digits)) = empty.min_by_key(|(_, digits)| digits.count_ones()) else {
        found.insert(grid.to_vec());
        return;
    };
    for digit in (1..=9).filter(|digit| digits >> digit & 1 == 1) {
        grid[cell] = digit;
        naive(grid, found);
    }
    grid[cell] = 0;
}

/// A full grid with half its digits rubbed out, and at times one wrong digit that clashes with none.
pub fn random_classic(seed: u64) -> Puzzle {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut numbers = [0; 81];
    for corner in [0, 30, 60] {
        let mut digits: Vec<u8> = (1..=9).collect();
        digits.shuffle(&mut random);
        (0..9).for_each(|i| numbers[corner + i / 3 * 9 + i % 3] = digits[i]);
    }
    let puzzle = Puzzle::classic(&numbers).unwrap();
    let (mut givens, shape) = (puzzle.solve().unwrap(), puzzle.shape());
    shape.cells().filter(|_| random.random_bool(0.53)).for_each(|cell| givens.set(cell, None));
    for _ in 0..seed % 3 * 4 {
        let mut typo = givens.clone();
        typo.set(Cell::new(random.random_range(0..81)), Digit::new(random.random_range(1..=9)));
        if puzzle.rules().iter().all(|rule| rule.holds(&typo)) {
            givens = typo;
        }
    }
    puzzle.with_givens(givens)
}

/// The same puzzle with a rule that adds nothing, which keeps it from the kernel.
pub fn disguised(puzzle: &Puzzle) -> Puzzle {
    puzzle.to_builder().rule(Rule::distinct([Cell::new(0), Cell::new(1)])).build().unwrap()
}

#[test]
fn all_three_agree_on_random_puzzles_with_no_one_and_many_solutions() {
    let mut met = HashSet::new();
    for puzzle in (0..150).map(random_classic) {
        let mut expected = HashSet::new();
        naive(&mut puzzle.as_classic().unwrap().clone(), &mut expected);
        met.insert(expected.len().min(2));

        let numbers = |grid: Grid| grid.numbers().to_vec();
        assert_eq!(puzzle.solutions().map(numbers).collect::<HashSet<_>>(), expected);
        let taken =
            |cell| expected.iter().filter_map(|it: &Vec<u8>| Digit::new(it[cell])).collect();
        let taken: Vec<Candidates> = (0..81_usize).map(taken).collect();
        for puzzle in [disguised(&puzzle), puzzle] {
            assert_eq!(puzzle.count(None), Count::Exact(expected.len() as u128));
            assert_eq!(puzzle.exact_candidates(&Budget::default()).unwrap(), taken);
        }
    }
    assert_eq!(met.len(), 3);
}

#[test]
fn allowed_digits_act_as_givens_do() {
    for puzzle in (0..20).map(random_classic) {
        let only = |(cell, digit)| Rule::new(RuleKind::Allowed(Candidates::only(digit)), [cell]);
        let sukaku = Builder::sudoku(9).rules(puzzle.givens().filled().map(only)).build().unwrap();
        assert_eq!(sukaku.count(None), puzzle.count(None));
    }
}

#[test]
fn the_general_search_gets_through_the_pathological_puzzles() {
    for puzzle in puzzles("classic/pathological.txt") {
        match Auto.solve(&puzzle, &mut Watch::new(&Budget::default())).unwrap() {
            Outcome::Solved(solution) => assert!(puzzle.is_solution(&solution)),
            outcome => assert_eq!((outcome, puzzle.solve()), (Outcome::NoSolution, None)),
        }
    }
}
