//! `max` and `min`.

use clap::Args;
use knights::Goal;
use knights_read::Asked;
use knights_write::{
    caption::{Subject, caption},
    json::Json,
    lines::Lines,
    sink::Sink,
};

use super::placements::PlacementWriter;
use crate::{
    console::Console,
    failure::{Failure, Result},
    options::{
        flags::OPTIMUM,
        output::Format::{self, Bfile, Csv, Fen, Pairs, Permutation, Svg, Text},
        question::Question,
        reply::Reply,
    },
};

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("text, json, csv or bfile; or pairs, permutation, fen or svg, for an optimal placement")))]
#[command(mut_arg("k", |k| k.help("With --weights, how many pieces [default: any]").long_help(None).hide_short_help(true)))]
pub struct Optimum {
    #[command(flatten)]
    question: Question<OPTIMUM>,
    /// Also draw an optimal placement
    #[arg(long, help_heading = "Output")]
    show: bool,
    #[command(flatten)]
    reply: Reply,
}

impl Optimum {
    pub fn run(self, goal: Goal, console: &Console) -> Result<()> {
        let format = if self.show {
            self.reply.format(&[Text, Format::Json, Pairs, Permutation, Fen, Svg], "--show")?
        } else {
            self.reply.format(&[Text, Format::Json, Csv, Bfile, Pairs, Permutation, Fen, Svg], "an optimum")?
        };
        let mut counter = self.reply.budget.counter(console)?;
        let posed = self.question.pose(Asked::Optimum, &self.reply.budget.limits, console)?;
        let index = format.index(posed.problem.board())?;
        let is_placement = matches!(format, Pairs | Permutation | Fen | Svg);
        let found = if self.show || is_placement {
            counter.optimal_placement(&posed.problem, goal)?
        } else {
            counter.optimum(&posed.problem, goal)?
        };

        let steps = self.reply.explain(format, || found.steps(), console)?;
        if format == Format::Json {
            Json::new(console, posed.origin, steps.as_deref()).optimum(&found, goal)?;
        } else {
            if !is_placement {
                Lines::new(format.of_lines(), posed.origin, console).optimum::<Failure>(index, &found, goal)?;
            }
            match found.value().as_ref().and_then(knights::Optimum::position) {
                Some(position) => PlacementWriter::new(&posed, format, true, console).write(position)?,
                None if is_placement => console.note("there is no such placement"),
                None => {}
            }
        }
        console.report(&found, || caption(&posed.problem, Subject::Optimum(goal), None));
        Ok(())
    }
}
