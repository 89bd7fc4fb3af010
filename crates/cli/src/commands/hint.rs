//! `ninefold hint`.

use anyhow::Result;
use ninefold::Budget;
use ninefold::explain::Step;
use ninefold::format::Entry;

use super::explain::{EXPLAINED, Known, SOLVED, headed, write_json};
use crate::args::Common;
use crate::picture::{PageArgs, Sheet};
use crate::pipeline::{self, Job, Run};
use crate::reply::{Answered, Reply};
use crate::status::Exit;
use crate::style::Style;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    common: Common,

    #[command(flatten)]
    known: Known,

    /// Only say where to look
    #[arg(long, conflicts_with = "until_placed")]
    nudge: bool,

    /// Go on past steps that only remove candidates, until a digit is placed
    #[arg(long)]
    until_placed: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    if args.common.write.style() != Style::Svg {
        return pipeline::run(&args.common, args);
    }
    Run::new(&args.common, &args.common.read.inputs(), &PageArgs::default())?.go(args)
}

impl Job for Args {
    fn answer(&self, entry: &Entry, budget: &Budget, reply: &mut Reply) -> Answered {
        let mut walk = entry.position().walk(self.known.techniques(), budget)?;
        let (mut steps, mut pictures) = (Vec::new(), Vec::new());
        while let Some((step, picture)) = walk.next_with_picture().transpose()? {
            let is_last = !self.until_placed || !step.placements().is_empty();
            steps.push(step);
            pictures.push(picture);
            if is_last {
                break;
            }
        }
        match (reply.style(), steps.first()) {
            (Style::Json, _) => write_json(reply, entry.puzzle().shape(), &steps),
            (Style::Svg, _) => {
                pictures.into_iter().for_each(|picture| reply.sheet(Sheet::new(picture)));
                reply.remark(if steps.is_empty() { SOLVED.to_owned() } else { one_line(&steps) });
            }
            (_, None) => reply.line(SOLVED),
            (_, Some(step)) if self.nudge => reply.line(step.nudge()),
            (Style::Grid, _) => {
                for (step, picture) in steps.iter().zip(&pictures) {
                    reply.picture(picture);
                    reply.line(headed(step));
                }
            }
            _ => reply.line(one_line(&steps)),
        }
        Ok(EXPLAINED)
    }
}

fn one_line(steps: &[Step]) -> String {
    steps.iter().map(headed).collect::<Vec<_>>().join(" ")
}
