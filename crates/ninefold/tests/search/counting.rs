//! Counts, with and without limits and threads.

use std::collections::HashSet;

use ninefold::{Budget, Builder, Cell, Count, Digit, Puzzle, Rule, RuleKind};

use crate::classic::{disguised, random_classic};

/// Rows of two cells that differ, and have nothing to do with each other.
fn separate_pairs(rows: usize) -> Puzzle {
    let pair = |row| Rule::distinct([2 * row, 2 * row + 1].map(Cell::new));
    Builder::new(rows, 2, 9).rules((0..rows).map(pair)).build().unwrap()
}

#[test]
fn empty_grids_have_their_known_counts() {
    assert_eq!(Builder::sudoku(6).build().unwrap().count(None), Count::Exact(28_200_960));
    assert_eq!(Builder::latin_square(5).build().unwrap().count(None), Count::Exact(161_280));
}

#[test]
fn independent_parts_multiply() {
    assert_eq!(separate_pairs(20).count(None), Count::Exact(72_u128.pow(20)));
}

#[test]
fn a_count_too_large_to_hold_says_so() {
    assert_eq!(separate_pairs(21).count(None), Count::AtLeast(u128::MAX));
}

#[test]
fn one_impossible_part_makes_any_count_zero() {
    let cells = |indices: [usize; 2]| indices.map(Cell::new);
    let triangle = [[0, 1], [1, 2], [0, 2]].map(|pair| Rule::distinct(cells(pair)));
    let puzzle = Builder::new(20, 20, 2).rules(triangle).build().unwrap();
    assert_eq!(puzzle.count(None), Count::Exact(0));
}

#[test]
fn limits_and_threads_do_not_change_a_count() {
    let latin = Builder::latin_square(5)
        .given(Cell::new(0), Digit::ONE)
        .given(Cell::new(6), Digit::ONE)
        .build()
        .unwrap();

    for puzzle in [latin, disguised(&random_classic(0))] {
        let all = puzzle.count(None).get() as u64;
        for threads in [1, 3] {
            let budget = Budget::default().with_threads(threads);
            let count = |limit| puzzle.count_within(Some(limit), &budget).unwrap();
            assert_eq!(count(all + 1), Count::Exact(all.into()));
            for limit in [0, all / 3, all] {
                assert_eq!(count(limit), Count::AtLeast(limit.into()));
            }
        }
    }
}

#[test]
fn a_big_classic_count_is_the_same_on_any_number_of_threads() {
    let rich = (36..).map(|blanks| {
        let mut givens = Puzzle::blank().solve().unwrap();
        (0..blanks).for_each(|index| givens.set(Cell::new(index), None));
        Puzzle::blank().with_givens(givens)
    });
    let (classic, count) =
        rich.map(|it| (it.clone(), it.count(None))).find(|it| it.1.get() > 100_000).unwrap();
    let any_digit = Rule::new(RuleKind::Allowed(classic.shape().digits()), [Cell::new(0)]);
    for puzzle in [classic.to_builder().rule(any_digit).build().unwrap(), classic] {
        let (budget, all) = (Budget::default().with_threads(3), count.get() as u64);
        for limit in [None, Some(all + 1)] {
            assert_eq!(puzzle.count_within(limit, &budget), Ok(count));
        }
        for limit in [100_001, all] {
            assert_eq!(puzzle.count_within(Some(limit), &budget), Ok(Count::AtLeast(limit.into())));
        }
    }
}

#[test]
fn solutions_come_lazily_and_only_once() {
    for puzzle in [Puzzle::blank(), separate_pairs(100)] {
        let some: HashSet<_> = puzzle.solutions().take(500).collect();
        assert!(some.len() == 500 && some.iter().all(|grid| puzzle.is_solution(grid)));
    }
}
