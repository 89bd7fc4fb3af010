//! For the status line: how many solutions a puzzle has, why, and what would mend it.

use ninefold::diagnose::Diagnosis;
use ninefold::{Budget, Cell, HouseKind, Position, Puzzle, Rule, RuleKind, Verdict};
use serde::Serialize;

use crate::game::Game;
use crate::overlay::{Overlay, Role};
use crate::refusal::Refusal;

/// Each repair is a button, and the likeliest come first.
const MOST_REPAIRS: usize = 8;

#[derive(Serialize)]
pub struct Finding {
    title: &'static str,
    lines: Vec<String>,
    overlay: Overlay,
    repairs: Vec<Repair>,
}

#[derive(Serialize)]
struct Repair {
    label: String,
    cell: usize,
    game: Game,
}

pub fn verdict(puzzle: &Puzzle, budget: &Budget) -> &'static str {
    use HouseKind::{Box, Column, Row};
    let is_bare = |rule: &Rule| {
        matches!(rule.kind(), RuleKind::House(Row | Column | Box) | RuleKind::Run(_, None))
    };
    if puzzle.givens().filled().next().is_none() && puzzle.rules().iter().all(is_bare) {
        return "blank";
    }
    match puzzle.check_within(budget) {
        Ok(Verdict::Unique(_)) => "unique",
        Ok(Verdict::Multiple(..)) => "multiple",
        Ok(_) => "none",
        Err(_) => "timeout",
    }
}

pub fn diagnose(game: &Game, budget: &Budget) -> Result<Finding, Refusal> {
    let puzzle = game.finished()?.puzzle();
    let diagnosis = Position::new(puzzle.clone()).diagnose(budget)?;
    let (title, role, cells) = match diagnosis.verdict() {
        Verdict::Unique(_) => ("Spare givens", Role::Cause, diagnosis.spare_givens().to_vec()),
        Verdict::Multiple(..) => {
            ("Where the solutions differ", Role::Cause, diagnosis.open_cells().to_vec())
        }
        _ => {
            let clues = diagnosis.contradiction().iter();
            (
                "Why there is no solution",
                Role::Removal,
                clues.flat_map(|clue| clue.cells(puzzle)).collect(),
            )
        }
    };
    let repairs = diagnosis.repairs().iter().take(MOST_REPAIRS).map(|repair| Repair {
        label: repair.describe(puzzle),
        cell: repair.cell(puzzle).index(),
        game: game.with_puzzle(repair.apply(puzzle)),
    });
    Ok(Finding {
        title,
        lines: diagnosis.findings().into_iter().chain(on_repairs(&diagnosis)).collect(),
        overlay: Overlay::default().cells(role, cells),
        repairs: repairs.collect(),
    })
}

fn on_repairs(diagnosis: &Diagnosis) -> Option<String> {
    match diagnosis.repairs().len() {
        0 if matches!(diagnosis.verdict(), Verdict::Unique(_))
            || diagnosis.cut_short().is_some() =>
        {
            None
        }
        0 => Some("No change to a single given or sum leaves exactly one solution.".into()),
        1 => Some("This change leaves exactly one solution:".into()),
        2..=MOST_REPAIRS => {
            Some("Any one of these leaves exactly one solution, likeliest first:".into())
        }
        count => Some(format!("{count} single changes leave exactly one solution. The likeliest:")),
    }
}

/// Points out the player's entries that are in no solution.
pub fn check_entries(position: &Position, budget: &Budget) -> Result<Finding, Refusal> {
    let puzzle = position.puzzle();
    let possible = puzzle.exact_candidates(budget)?;
    if possible.iter().all(|digits| digits.is_empty()) {
        return Err(Refusal::new("This puzzle has no solution to check against."));
    }
    let wrong = position.entries().filter(|&(cell, digit)| !possible[cell.index()].contains(digit));
    let wrong: Vec<Cell> = wrong.map(|(cell, _)| cell).collect();
    let names: Vec<String> = wrong.iter().map(|&cell| puzzle.shape().name(cell)).collect();
    let (title, line) = match names.len() {
        0 if position.entries().next().is_none() => {
            ("Nothing to check", "There are no entries yet.".into())
        }
        0 if possible.iter().any(|digits| digits.len() > 1) => {
            ("So far so good", "Each entry fits at least one of the solutions.".into())
        }
        0 => ("So far so good", "Every entry is right.".into()),
        1 => ("One wrong entry", format!("The entry in {} is wrong.", names[0])),
        _ => ("Wrong entries", format!("These entries are wrong: {}.", names.join(", "))),
    };
    let overlay = Overlay::default().cells(Role::Removal, wrong);
    Ok(Finding { title, lines: vec![line], overlay, repairs: Vec::new() })
}
