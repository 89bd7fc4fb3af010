//! Every width and both engines, against a naive solver that shares nothing with them.

use ninefold_kernel::{Answers, Candidates, Grid, Solver, Width};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn solvers() -> impl Iterator<Item = Solver> {
    Width::available().map(|width| Solver::with_width(width).unwrap())
}

fn houses(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn candidates_of(grid: &Grid) -> Candidates {
    grid.map(|digit| if digit == 0 { 0x1FF } else { 1 << (digit - 1) })
}

/// Plain backtracking, in the cell with the fewest digits left.
fn naive_count(candidates: &Candidates, limit: u64) -> u64 {
    fn search(candidates: &Candidates, open: &[usize], used: [u16; 27], limit: u64) -> u64 {
        let left = |cell: usize| houses(cell).iter().fold(candidates[cell], |d, &h| d & !used[h]);
        let Some(&cell) = open.iter().min_by_key(|&&cell| left(cell).count_ones()) else {
            return 1;
        };
        let rest: Vec<usize> = open.iter().copied().filter(|&other| other != cell).collect();
        let mut count = 0;
        for digit in (0..9).map(|d| 1 << d).filter(|digit| left(cell) & digit != 0) {
            let mut used = used;
            houses(cell).iter().for_each(|&house| used[house] |= digit);
            if count < limit {
                count += search(candidates, &rest, used, limit - count);
            }
        }
        count
    }
    search(candidates, &Vec::from_iter(0..81), [0; 27], limit)
}

fn assert_solutions(candidates: &Candidates, solutions: &[Grid]) {
    for solution in solutions {
        let mut used = [0; 27];
        for (cell, digit) in candidates_of(solution).into_iter().enumerate() {
            assert!(digit.count_ones() == 1 && candidates[cell] & digit != 0, "{solution:?}");
            houses(cell).iter().for_each(|&house| used[house] |= digit);
        }
        assert_eq!(used, [0x1FF; 27], "{solution:?}");
    }
    assert!(solutions.len() < 2 || solutions[0] != solutions[1]);
}

fn full_grid(rng: &mut ChaCha8Rng) -> Grid {
    // The three boxes on the diagonal share no house, so any digits there can be completed.
    let mut grid = [0; 81];
    for corner in [0, 30, 60] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        digits.shuffle(rng);
        (0..9).for_each(|place| grid[corner + place / 3 * 9 + place % 3] = digits[place]);
    }
    Solver::new().solve(&grid, 1).solutions()[0]
}

/// Puzzles with no, one and many solutions.
fn random_puzzles(seed: u64, count: usize) -> Vec<Grid> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut puzzle = || {
        let share = rng.random_range(0.3..0.6);
        let mut grid = full_grid(&mut rng).map(|d| if rng.random_bool(share) { d } else { 0 });
        if rng.random_bool(0.4) {
            grid[rng.random_range(0..81)] = rng.random_range(1..=9);
        }
        grid
    };
    (0..count).map(|_| puzzle()).collect()
}

#[test]
fn one_puzzle_has_the_naive_count_and_the_same_solutions_at_every_width() {
    let mut seen = [0; 3];
    for grid in random_puzzles(1, 600) {
        let (candidates, found) = (candidates_of(&grid), Solver::new().solve(&grid, 50));
        assert_eq!(found.count(), naive_count(&candidates, 50), "{grid:?}");
        assert_solutions(&candidates, found.solutions());
        solvers().for_each(|mut solver| assert_eq!(solver.solve(&grid, 50), found));
        seen[found.solutions().len()] += 1;
    }
    assert!(seen.iter().all(|&puzzles| puzzles > 30), "{seen:?}");
}

#[test]
fn candidates_are_honoured() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for grid in random_puzzles(2, 300) {
        let candidates = candidates_of(&grid).map(|digits| match digits {
            0x1FF if rng.random_bool(0.2) => digits ^ 1 << rng.random_range(0..9),
            _ => digits,
        });
        let expected = naive_count(&candidates, 20);
        for mut solver in solvers() {
            let found = solver.solve_candidates(&candidates.map(|digits| digits | 0xFE00), 20);
            assert_eq!(found.count(), expected);
            assert_solutions(&candidates, found.solutions());
        }
    }
}

#[test]
fn batches_of_every_size_have_the_naive_counts() {
    let grids = random_puzzles(3, 1100);
    let expected: Vec<u64> = grids.iter().map(|g| naive_count(&candidates_of(g), 40)).collect();
    for mut solver in solvers() {
        for (limit, keep) in [(0, 1), (1, 1), (2, 0), (2, 1), (2, 2), (40, 0), (40, 2)] {
            let mut answers = Answers::keeping(keep);
            for size in [1100, 0, 1, 127, 128, 129, 255, 256, 257, 511, 512, 513] {
                solver.solve_batch(&grids[..size], limit, &mut answers);
                assert_eq!(answers.len(), size);
                for (puzzle, grid) in grids[..size].iter().enumerate() {
                    let count = expected[puzzle].min(limit);
                    assert_eq!(answers.count(puzzle), Some(count), "{solver:?} {grid:?}");
                    assert_eq!(answers.solutions(puzzle).len(), keep.min(count as usize));
                    assert_solutions(&candidates_of(grid), answers.solutions(puzzle));
                }
            }
        }
    }
}
