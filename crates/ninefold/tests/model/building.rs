//! Building puzzles and playing in them.

use itertools::Itertools;
use ninefold::{
    Builder, Candidates, Cell, Digit, Direction, Global, Grid, KakuroCell, MoveError, Position,
    Puzzle, Rule, RuleKind, digit_sets,
};

fn refusal(builder: Builder) -> String {
    builder.build().unwrap_err().to_string()
}

fn one_run(sum: u32, length: usize) -> Builder {
    let mut squares = vec![KakuroCell::BLACK; length + 1];
    squares.push(KakuroCell::clue(0, sum));
    squares.extend(vec![KakuroCell::EMPTY; length]);
    Builder::kakuro(2, length + 1, &squares)
}

#[test]
fn digit_sets_are_the_subsets_with_that_size_and_sum_in_order() {
    for (sum, cells) in (0..=46).cartesian_product(0..=10) {
        let subsets = Candidates::up_to(9).iter().combinations(cells).map(Candidates::from_iter);
        let expected = subsets.filter(|set| set.sum() == sum).collect_vec();
        assert_eq!(digit_sets(sum, cells, Candidates::up_to(9)).collect_vec(), expected);
    }
}

#[test]
fn the_usual_boxes_are_as_square_as_they_can_be() {
    for (side, last_of_first_box) in [(4, "r2c2"), (6, "r2c3"), (12, "r3c4"), (64, "r8c8")] {
        let puzzle = Builder::sudoku(side).build().unwrap();
        let first_box = puzzle.cells().filter(|&cell| puzzle.region_of(cell) == Some(0));
        assert_eq!(puzzle.shape().name(first_box.last().unwrap()), last_of_first_box);
    }
    assert_eq!(Builder::sudoku(7).build().unwrap().rules().len(), 14);
}

#[test]
fn a_classic_is_known_however_it_was_built() {
    let boxes = (0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3);
    assert!(Builder::jigsaw(9, boxes).build().unwrap().as_classic().is_some());
    assert!(Builder::sudoku(9).diagonals().build().unwrap().as_classic().is_none());
    assert!(Builder::sudoku(9).global(Global::AntiKing).build().unwrap().as_classic().is_none());
}

#[test]
fn a_samurai_has_369_cells_and_41_boxes() {
    let puzzle = Builder::samurai().build().unwrap();
    assert_eq!(puzzle.cells().count(), 369);
    assert_eq!(puzzle.cells().filter_map(|cell| puzzle.region_of(cell)).unique().count(), 41);
}

#[test]
fn a_senseless_puzzle_is_refused_with_its_cause() {
    assert!(refusal(Builder::sudoku(65)).contains("from 1 to 64"));
    assert!(refusal(Builder::sudoku(0)).contains("from 1 to 64"));
    assert!(refusal(Builder::sudoku(usize::MAX)).contains("from 1 to 64"));
    assert!(refusal(Builder::kakuro(501, 2, &[])).contains("1 to 500"));
    assert_eq!(refusal(Builder::sudoku(4).givens(&[5; 16])), "r1c1 holds 5, but digits go up to 4");
    assert_eq!(
        refusal(Builder::jigsaw(2, "aaab".chars())),
        "the region at r1c1 has 3 cells, but needs 2"
    );
    assert_eq!(
        refusal(one_run(46, 9)),
        "the across run after r2c1 has the sum 46, which is over 45"
    );
    assert_eq!(
        refusal(one_run(45, 10)),
        "the across run after r2c1 has 10 cells, and the most is 9"
    );
    let with = |kind, cells: &[usize]| {
        Builder::sudoku(4).rule(Rule::new(kind, cells.iter().copied().map(Cell::new)))
    };
    assert!(refusal(with(RuleKind::Cage(None), &[0, 16])).contains("off the grid"));
    assert!(refusal(with(RuleKind::Cage(None), &[0, 0])).contains("same cell twice"));
    assert!(refusal(with(RuleKind::Ratio(2), &[0])).contains("needs two cells"));
    assert!(refusal(with(RuleKind::Sandwich(2), &[0, 1, 2, 4])).contains("needs a whole row"));
}

#[test]
fn a_run_offers_the_digits_of_the_sets_that_hold_what_it_has_placed() {
    let mut position = Position::new(one_run(22, 3).build().unwrap());
    assert_eq!(position.candidates(Cell::new(5)).to_string(), "5 6 7 8 9");
    position.set(Cell::new(6), Digit::new(8)).unwrap();
    assert_eq!(position.candidates(Cell::new(5)).to_string(), "5 9");
    assert_eq!(position.candidates(Cell::new(4)), Candidates::NONE);
}

#[test]
fn a_sum_that_is_passed_is_a_clash_before_the_run_is_full() {
    let mut position = Position::new(one_run(6, 3).build().unwrap());
    position.set(Cell::new(5), Digit::new(7)).unwrap();
    assert_eq!(position.conflicts(), [Cell::new(5)]);
    assert!(!position.is_valid() && !position.is_complete());
}

#[test]
fn givens_black_cells_and_large_digits_are_refused_as_moves() {
    let mut position =
        Position::new(one_run(6, 3).given(Cell::new(5), Digit::ONE).build().unwrap());
    assert_eq!(position.set(Cell::new(5), None), Err(MoveError::Given));
    assert_eq!(position.set(Cell::new(0), Digit::ONE), Err(MoveError::NotPlayable));
    assert_eq!(position.set(Cell::new(99), Digit::ONE), Err(MoveError::NotPlayable));
    assert_eq!(position.set(Cell::new(6), Digit::new(10)), Err(MoveError::TooLarge));
    assert!(!position.has_progress());
}

#[test]
fn the_verifier_rejects_a_gap_a_clash_and_a_changed_given() {
    let blank = Builder::sudoku(4).build().unwrap();
    let grid = |numbers: [u8; 16]| Grid::from_numbers(blank.shape(), numbers).unwrap();
    let good = grid([1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]);
    assert!(blank.is_solution(&good));
    assert!(!blank.is_solution(&grid([1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 0])));
    assert!(!blank.is_solution(&grid([1, 2, 3, 4, 2, 3, 4, 1, 3, 4, 1, 2, 4, 1, 2, 3])));
    assert!(
        !blank.to_builder().given(Cell::new(1), Digit::ONE).build().unwrap().is_solution(&good)
    );
    assert!(!Puzzle::blank().is_solution(&good));
}

#[test]
fn two_runs_that_go_one_way_cannot_share_a_cell() {
    let again = Rule::new(RuleKind::Run(Direction::Across, Some(1)), [Cell::new(4)]);
    assert_eq!(refusal(one_run(3, 2).rule(again)), "r2c2 is in two runs that go one way");
}
