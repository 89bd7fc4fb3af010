//! `ninefold explain`, and what `hint` and `rate` share with it.

use anyhow::Result;
use ninefold::draw::Picture;
use ninefold::explain::{Step, Techniques, Unexplained};
use ninefold::format::Entry;
use ninefold::{Budget, Cell, Digit, Shape};
use serde::Serialize;

use crate::args::Common;
use crate::pipeline::{self, Job};
use crate::reply::{Answered, Failure, Reply, places};
use crate::status::{Exit, Status};
use crate::style::Style;

pub const EXPLAINED: Status = Status::done("explained");
pub const SOLVED: &str = "The puzzle is solved.";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    common: Common,

    #[command(flatten)]
    known: Known,
}

#[derive(clap::Args)]
pub struct Known {
    /// Use only these techniques, families or levels, such as singles,pairs,x-wing or medium
    #[arg(long, value_name = "LIST")]
    techniques: Option<Techniques>,
}

impl Known {
    pub fn techniques(&self) -> Techniques {
        self.techniques.unwrap_or(Techniques::ALL)
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    pipeline::run(&args.common, args)
}

impl Job for Args {
    fn answer(&self, entry: &Entry, budget: &Budget, reply: &mut Reply) -> Answered {
        let mut walk = entry.position().walk(self.known.techniques(), budget)?;
        match reply.style() {
            Style::Json => {
                let steps: Vec<Step> = walk.collect::<Result<_, _>>()?;
                write_json(reply, entry.puzzle().shape(), &steps);
            }
            Style::Grid => {
                for (number, pictured) in (1..).zip(std::iter::from_fn(|| walk.next_with_picture()))
                {
                    let (step, picture) = pictured?;
                    reply.picture(&picture);
                    reply.line(format_args!("{number}. {}", headed(&step)));
                }
                reply.picture(&Picture::new(walk.progress()));
                reply.caption(SOLVED);
            }
            _ => {
                for (number, step) in (1..).zip(walk) {
                    reply.line(format_args!("{number}. {}", headed(&step?)));
                }
                reply.line(SOLVED);
            }
        }
        Ok(EXPLAINED)
    }
}

impl From<Unexplained> for Failure {
    fn from(why: Unexplained) -> Self {
        match why {
            Unexplained::GaveUp(gave_up) => gave_up.into(),
            Unexplained::Multiple => Self::Status(Status::MULTIPLE, "several solutions"),
            _ => Self::NONE,
        }
    }
}

/// A step's text after the name of its technique.
pub fn headed(step: &Step) -> String {
    format!("{}: {step}", step.technique().title())
}

pub fn write_json(reply: &mut Reply, shape: Shape, steps: &[Step]) {
    let steps = steps.iter().map(|step| StepFields::new(shape, step)).collect();
    reply.json(EXPLAINED, Fields { steps });
}

#[derive(Serialize)]
struct Fields<'a> {
    steps: Vec<StepFields<'a>>,
}

/// A row, a column and a digit.
type Mark = [usize; 3];

#[derive(Serialize)]
struct StepFields<'a> {
    technique: &'static str,
    level: &'static str,
    text: &'a str,
    nudge: &'a str,
    place: Vec<Mark>,
    remove: Vec<Mark>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    restore: Vec<Mark>,
    cells: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<LinkFields>,
}

#[derive(Serialize)]
struct LinkFields {
    from: Mark,
    to: Mark,
    strong: bool,
}

impl<'a> StepFields<'a> {
    fn new(shape: Shape, step: &'a Step) -> Self {
        let mark = |(cell, digit): (Cell, Digit)| {
            [shape.row(cell) + 1, shape.col(cell) + 1, digit.get().into()]
        };
        let marks = |all: &[(Cell, Digit)]| all.iter().copied().map(mark).collect();
        let links = step.links().iter().map(|link| LinkFields {
            from: mark(link.from()),
            to: mark(link.to()),
            strong: link.is_strong(),
        });
        Self {
            technique: step.technique().name(),
            level: step.level().name(),
            text: step.text(),
            nudge: step.nudge(),
            place: marks(step.placements()),
            remove: marks(step.removals()),
            restore: marks(step.restorations()),
            cells: places(shape, step.cause_cells()),
            links: links.collect(),
        }
    }
}
