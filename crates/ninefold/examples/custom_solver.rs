//! A solver of your own: hidden singles, which finish easy puzzles and get stuck on the rest.

use std::error::Error;
use std::ops::ControlFlow;

use ninefold::solvers::{Event, Narrator, Outcome, Solver, Watch};
use ninefold::{Budget, Builder, Cell, Digit, GaveUp, Position, Puzzle};

struct HiddenSingles;

/// A digit that has only one place left in a house.
fn hidden_single(position: &Position) -> Option<(Cell, Digit)> {
    let (puzzle, candidates) = (position.puzzle(), position.all_candidates());
    let digits = puzzle.shape().digits();
    let houses = puzzle.rules().iter().filter(|rule| rule.is_distinct());
    houses.map(|rule| rule.cells()).filter(|cells| cells.len() == digits.len()).find_map(|cells| {
        (digits - position.grid().digits_in(cells)).iter().find_map(|digit| {
            let mut places = cells.iter().filter(|cell| candidates[cell.index()].contains(digit));
            let &only = places.next()?;
            places.next().is_none().then_some((only, digit))
        })
    })
}

impl Solver for HiddenSingles {
    fn name(&self) -> &str {
        "hidden-singles"
    }

    fn solve(&self, puzzle: &Puzzle, watch: &mut Watch) -> Result<Outcome, GaveUp> {
        let mut position = Position::new(puzzle.clone());
        while let Some((cell, digit)) = hidden_single(&position) {
            position.set(cell, digit).expect("a single is in an empty cell");
            watch.report(Event::Placed(cell, digit))?;
        }
        let grid = position.grid().clone();
        Ok(if position.is_solved() { Outcome::Solved(grid) } else { Outcome::Stuck(grid) })
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle =
        Builder::sudoku(4).givens(&[1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4]).build()?;
    let mut narrator = Narrator::new(&puzzle);
    let mut print = |event, _depth| {
        println!("{}", narrator.tell(event));
        ControlFlow::Continue(())
    };
    match HiddenSingles.solve(&puzzle, &mut Watch::with_observer(&Budget::default(), &mut print))? {
        Outcome::Solved(solution) => println!("Solved:\n{solution}"),
        other => println!("Not solved: {other:?}"),
    }
    Ok(())
}
