//! `max` and `min`.

use clap::Args;
use knights::Goal;
use knights_read::Asked;
use knights_write::{caption::Subject, json, lines::Lines, sink::Sink};

use super::placements::PlacementWriter;
use crate::{
    console::Console,
    failure::{Failure, Result},
    options::{
        budget::report,
        flags::OPTIMUM,
        output::Format::{Bfile, Csv, Fen, Json, Pairs, Permutation, Svg, Text},
        question::Question,
        reply::Reply,
    },
};

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("text, json, csv or bfile; or pairs, permutation, fen or svg, for such a placement")))]
#[command(mut_arg("k", |k| k.help("With --weights, how many pieces [default: any]").long_help(None).hide_short_help(true)))]
pub struct Optimum {
    #[command(flatten)]
    question: Question<OPTIMUM>,
    /// Also draw such a placement
    #[arg(long, help_heading = "Output")]
    show: bool,
    #[command(flatten)]
    reply: Reply,
}

impl Optimum {
    pub fn run(self, goal: Goal, console: &Console) -> Result<()> {
        let format = if self.show {
            self.reply.format(&[Text, Json, Pairs, Permutation, Fen, Svg], "--show")?
        } else {
            self.reply.format(&[Text, Json, Csv, Bfile, Pairs, Permutation, Fen, Svg], "this number")?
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
        if format == Json {
            json::write(json::optimum(&found, goal).origin(posed.origin), steps.as_deref(), console)?;
        } else {
            if !is_placement {
                Lines::new(format.of_lines(), console).origin(posed.origin).optimum::<Failure>(index, &found, goal)?;
            }
            match found.value().as_ref().and_then(knights::Optimum::position) {
                Some(position) => PlacementWriter::new(&posed, format, console).drawing(true).write(position)?,
                None if is_placement => console.note("there is no such placement"),
                None => {}
            }
        }
        console.caption(&posed.problem, Subject::Optimum(goal), None);
        report(&found, found.remark(), found.verification(), console);
        Ok(())
    }
}
