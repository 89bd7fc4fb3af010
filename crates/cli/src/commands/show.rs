//! `ninefold show`, also called `convert`.

use anyhow::Result;
use ninefold::draw::Picture;
use ninefold::format::{Entry, Format};
use ninefold::{Budget, Candidates, Digit, Position};
use serde::Serialize;

use crate::args::Common;
use crate::picture::{PageArgs, Sheet};
use crate::pipeline::{Job, Run};
use crate::reply::{Answered, Failure, Reply};
use crate::status::{Exit, Status};
use crate::style::Style;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    common: Common,

    /// Add the digits that each empty cell can take
    #[arg(long)]
    candidates: bool,

    /// Keep only the candidates that some solution uses
    #[arg(long)]
    exact: bool,

    #[command(flatten)]
    pages: PageArgs,
}

#[derive(Serialize)]
struct Fields<'a> {
    puzzle: &'a str,
    givens: &'a [u8],
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<Vec<u8>>>,
}

pub fn run(args: &Args) -> Result<Exit> {
    args.pages.check(args.common.write.style())?;
    Run::new(&args.common, &args.common.read.inputs(), &args.pages)?.go(args)
}

impl Job for Args {
    fn answer(&self, entry: &Entry, budget: &Budget, reply: &mut Reply) -> Answered {
        let (puzzle, position) = (entry.puzzle(), entry.position());
        let candidates = match (self.exact, self.candidates) {
            (true, _) => Some(puzzle.exact_candidates(budget)?),
            (false, wanted) => wanted.then(|| position.all_candidates()),
        };
        match (reply.style(), candidates) {
            (Style::Json, candidates) => {
                let numbers = |set: &Candidates| set.iter().map(Digit::get).collect();
                let text = Format::Plain.write(&Position::new(puzzle.clone()))?;
                let fields = Fields {
                    puzzle: text.trim_end_matches('\n'),
                    givens: puzzle.givens().numbers(),
                    title: puzzle.title(),
                    candidates: candidates.map(|all| all.iter().map(numbers).collect()),
                };
                reply.json(Status::READ, fields);
            }
            (Style::Pdf, candidates) => {
                let picture = candidates
                    .into_iter()
                    .fold(Picture::new(position.clone()), Picture::with_candidates);
                let sheet = Sheet::researched(picture, puzzle, budget, reply);
                reply.sheet(sheet);
            }
            (_, None) => reply.puzzle(position, || Picture::new(position.clone()))?,
            (Style::File(format), Some(candidates)) => {
                with_marks(format, position, &candidates, reply)?
            }
            (_, Some(candidates)) => {
                reply.puzzle(position, || {
                    Picture::new(position.clone()).with_candidates(candidates)
                })?;
            }
        }
        Ok(Status::READ)
    }
}

/// Writes candidates as pencil marks, in a format that has them.
fn with_marks(
    format: Format,
    position: &Position,
    candidates: &[Candidates],
    reply: &mut Reply,
) -> Result<(), Failure> {
    let mut marked = position.clone();
    for cell in position.puzzle().cells().filter(|&cell| position.get(cell).is_none()) {
        marked.set_marks(cell, candidates[cell.index()]).expect("an empty cell takes marks");
    }
    match format {
        Format::Plain if position.puzzle().as_classic().is_some() => {
            reply.block(&Format::PencilMarks.write(&marked)?)
        }
        Format::Plain => reply.block(&Format::Ninefold.write(&marked)?),
        Format::PencilMarks | Format::Sukaku | Format::Ninefold => {
            reply.puzzle(&marked, || Picture::new(marked.clone()))?
        }
        _ => {
            return Err(Failure::Error(format!(
                "{format} cannot hold candidates; try pencilmarks or ninefold"
            )));
        }
    }
    Ok(())
}
