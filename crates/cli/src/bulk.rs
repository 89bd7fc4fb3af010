//! Classic puzzles in bulk: from the reader's arrays through the kernel to lines of text, with no
//! puzzle built on the way.

use std::io::Write;

use ninefold::Budget;
use ninefold::batch::{Digits, Solver, Uniqueness};

use crate::ordered::Page;
use crate::status::Status;
use crate::style::Style;

/// What the kernel can be asked about each puzzle.
#[derive(Clone, Copy)]
pub enum Question {
    Solve,
    Check,
    /// With a limit, or none.
    Count(Option<u64>),
}

/// One thread's kernel, and the question that it answers.
pub struct Bulk {
    question: Question,
    solver: Solver,
}

impl Bulk {
    /// The most puzzles to take at once.
    pub const PIECE: usize = 8192;
    /// Fewer puzzles are answered one by one, so that each may use every thread.
    pub const FEWEST: usize = 8;

    /// `None` for a style that needs more than a line for each answer.
    pub fn new(question: Question, style: Style) -> Option<Self> {
        style.is_lines().then(|| Self { question, solver: Solver::new() })
    }

    /// Writes a line for each puzzle.
    pub fn answer(&mut self, puzzles: &[Digits], budget: &Budget, page: &mut Page) {
        page.puzzles += puzzles.len() as u64;
        match self.question {
            Question::Solve => self.solver.solve(puzzles, budget).for_each(|found| match found {
                Ok(Some(solution)) => {
                    page.text.extend(solution.iter().map(|digit| b'0' + digit));
                    page.text.push(b'\n');
                }
                Ok(None) => word(Status::NONE, page),
                Err(_) => word(Status::TIMEOUT, page),
            }),
            Question::Check => self.solver.check(puzzles, budget).for_each(|found| match found {
                Ok(Uniqueness::Unique) => word(Status::UNIQUE, page),
                Ok(Uniqueness::Multiple) => word(Status::MULTIPLE, page),
                Ok(_) => word(Status::NONE, page),
                Err(_) => word(Status::TIMEOUT, page),
            }),
            Question::Count(limit) => {
                self.solver.count(puzzles, limit, budget).for_each(|found| match found {
                    Ok(count) => writeln!(page.text, "{count}").expect("memory can be written"),
                    Err(_) => word(Status::TIMEOUT, page),
                })
            }
        }
    }
}

fn word(status: Status, page: &mut Page) {
    page.text.extend_from_slice(status.word.as_bytes());
    page.text.push(b'\n');
    page.exit = page.exit.max(status.exit);
}
