//! A player's writing: entries, pencil marks, and the tidying that a careful player does.

use ninefold::{Budget, Candidates, Cell, Digit, Grid, MoveError, Position};

use crate::refusal::Refusal;

/// The marks to show in each cell. With `auto` they are the candidates, less any that the player
/// has crossed out.
pub fn shown_marks(position: &Position, auto: bool) -> Vec<Candidates> {
    let own = position.puzzle().shape().cells().map(|cell| position.marks(cell));
    if !auto {
        return own.collect();
    }
    let combine = |(marks, candidates): (Candidates, Candidates)| match marks & candidates {
        both if both.is_empty() => candidates,
        both => both,
    };
    own.zip(position.all_candidates()).map(combine).collect()
}

/// Writes a digit, and rubs it out of the marks of the cells that can no longer hold it.
pub fn enter(position: &mut Position, cell: Cell, digit: Digit) -> Result<(), MoveError> {
    position.set(cell, digit)?;
    let rules = position.puzzle().rules_of(cell).filter(|rule| rule.is_distinct());
    let peers: Vec<Cell> = rules.flat_map(|rule| rule.cells()).copied().collect();
    for peer in peers {
        if peer != cell && position.marks(peer).contains(digit) {
            position.set_marks(peer, position.marks(peer).without(digit))?;
        }
    }
    Ok(())
}

/// Marks a digit in the empty cells, or rubs it out if they all have it.
pub fn toggle_mark(
    position: &mut Position,
    cells: &[Cell],
    digit: Digit,
    auto: bool,
) -> Result<(), MoveError> {
    let shown = shown_marks(position, auto);
    let empty: Vec<Cell> =
        cells.iter().copied().filter(|&cell| position.get(cell).is_none()).collect();
    let all_have_it = empty.iter().all(|cell| shown[cell.index()].contains(digit));
    let change = if all_have_it { Candidates::without } else { Candidates::with };
    empty
        .into_iter()
        .try_for_each(|cell| position.set_marks(cell, change(shown[cell.index()], digit)))
}

/// Rubs out the top layer of what the cells hold: entries, or else marks, or else colours.
pub fn erase(position: &mut Position, cells: &[Cell]) -> Result<(), MoveError> {
    let own = writable(position, cells);
    if own.iter().any(|&cell| position.get(cell).is_some()) {
        own.into_iter().try_for_each(|cell| position.set(cell, None))
    } else if own.iter().any(|&cell| !position.marks(cell).is_empty()) {
        own.into_iter().try_for_each(|cell| position.set_marks(cell, Candidates::NONE))
    } else {
        cells.iter().try_for_each(|&cell| position.set_colour(cell, None))
    }
}

/// Colours the cells, or clears them if they all have that colour.
pub fn toggle_colour(
    position: &mut Position,
    cells: &[Cell],
    colour: Option<u8>,
) -> Result<(), MoveError> {
    let all_have_it = cells.iter().all(|&cell| position.colour(cell) == colour);
    cells.iter().try_for_each(|&cell| position.set_colour(cell, colour.filter(|_| !all_have_it)))
}

/// Enters a solution's digits in the cells. It is one that keeps the player's entries, if any does.
pub fn reveal(position: &mut Position, cells: &[Cell], budget: &Budget) -> Result<(), Refusal> {
    let solution = solution(position, budget)?;
    for cell in writable(position, cells) {
        solution.get(cell).map_or(Ok(()), |digit| enter(position, cell, digit))?;
    }
    Ok(())
}

fn solution(position: &Position, budget: &Budget) -> Result<Grid, Refusal> {
    let puzzle = position.puzzle();
    if position.entries().next().is_some()
        && let Some(solution) = puzzle.with_givens(position.grid().clone()).solve_within(budget)?
    {
        return Ok(solution);
    }
    puzzle.solve_within(budget)?.ok_or_else(|| Refusal::new("This puzzle has no solution."))
}

/// Those of the cells that have no given.
pub fn writable(position: &Position, cells: &[Cell]) -> Vec<Cell> {
    cells.iter().copied().filter(|&cell| position.puzzle().givens().get(cell).is_none()).collect()
}
